import type { ReactElement } from 'react';
import { ORGANIZATION_EXPORT_NEEDS, startOrganizationExport } from '#shared/exports/contract.ts';
import { api } from '../../app/api.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { DialogButton } from '../../ui/buttons.tsx';
import { ExportDialog } from './ExportDialog.tsx';

export function OrganizationExportButton({ id, name }: { id: string; name: string }): ReactElement | null {
  const { permissions } = useWorkspace().user;
  if (!ORGANIZATION_EXPORT_NEEDS.every((needed) => permissions.includes(needed))) return null;
  return (
    <DialogButton
      icon="export"
      text="Export all data"
      dialog={(props) => (
        <ExportDialog
          {...props}
          title={`All the data of ${name}`}
          choices={{ 'Save zip': () => api(startOrganizationExport, { id }) }}
        >
          <p className="dialog-lead">
            One zip of the patients, treatments, drug books, orders, invoices, sales and staff as CSV, with
            every photo and document. It is not encrypted, so keep it as you would the records themselves.
          </p>
        </ExportDialog>
      )}
    />
  );
}
