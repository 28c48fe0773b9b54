import { type ReactElement, useState } from 'react';
import { ROLES } from '#shared/access/roles.ts';
import { startInspectionPack } from '#shared/exports/contract.ts';
import { dateIn, defaultExportRange } from '#shared/values/dates.ts';
import { api } from '../../app/api.ts';
import { isFramed } from '../../app/framing.ts';
import { useHolds, useWorkspace } from '../../app/workspace.ts';
import { DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { problemWith, RangeFields } from './RangeFields.tsx';

interface Props {
  clinic: { id: string; name: string; timeZone: string };
}

function PackDialog({ clinic, onClose }: Props & DialogProps): ReactElement {
  const [range, setRange] = useState(() =>
    defaultExportRange(dateIn(new Date().toISOString(), clinic.timeZone), 'year'),
  );
  return (
    <ExportDialog
      title={`Inspection pack for ${clinic.name}`}
      choices={{ 'Save pack': () => api(startInspectionPack, { clinicId: clinic.id, ...range }) }}
      isIncomplete={problemWith(range) !== undefined}
      onClose={onClose}
    >
      <p className="dialog-lead">
        One zip of the register, the stocktakes, the compliance history with its photos, and your staff's
        credentials. It names patients.
      </p>
      <RangeFields range={range} onChange={setRange} />
    </ExportDialog>
  );
}

export function InspectionPackButton({ clinic, size }: Props & { size?: 'small' }): ReactElement | null {
  const isAdmin = ROLES[useWorkspace().user.userType].reach === 'network';
  const mayMake = [useHolds('Drug'), useHolds('Staff'), useHolds('Compliance') || !isAdmin].every(Boolean);
  if (!mayMake || isFramed) return null;
  return (
    <DialogButton
      size={size}
      icon={size ? undefined : 'briefcase'}
      text="Inspection pack"
      aria-label={size && `Inspection pack for ${clinic.name}`}
      dialog={(props) => <PackDialog {...props} clinic={clinic} />}
    />
  );
}
