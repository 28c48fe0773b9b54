import type { ReactElement } from 'react';
import {
  decideCheck,
  requestChanges,
  saveFollowUpNotes,
  saveReviewNotes,
} from '#shared/compliance/contract.ts';
import { COMPLIANCE, MESSAGES } from '#shared/constants.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import type { StartedCheck } from './use-check.ts';

export type ReviewProps = DialogProps & { check: StartedCheck };

export function ChangesDialog({
  check: { complianceId, revision, items },
  onClose,
}: ReviewProps): ReactElement {
  const form = useCallForm(requestChanges, {
    values: {
      complianceId,
      revision,
      items: items.map(({ id }) => ({ itemId: id, request: '' })),
      stocktakeRequest: '',
    },
    onSaved: closing('Sent back to the clinic', onClose),
  });
  return (
    <FormDialog form={form} title="Request changes" submitText="Send back" onClose={onClose}>
      <p className="dialog-lead">
        Say what is wrong beside each item that must be done again, and leave the rest empty. The clinic gets
        at least {COMPLIANCE.daysForChanges} days.
      </p>
      {items.map(({ id, title }, index) => (
        <TextField key={id} name={`items.${index}.request`} label={title} isFirst={index === 0} />
      ))}
      <TextField name="stocktakeRequest" label="Stocktake" help="The clinic then counts everything again." />
    </FormDialog>
  );
}

export function ApproveDialog({
  check: { clinicId, clinicName, complianceId, revision },
  onClose,
}: ReviewProps): ReactElement {
  const form = useCallForm(decideCheck, {
    values: { clinicId, complianceId, revision, action: 'approve' },
    onSaved: closing('Approved', onClose),
  });
  return (
    <FormDialog form={form} title="Approve this check" submitText="Approve" onClose={onClose}>
      <p className="dialog-lead">{clinicName} is told, with your notes. An approval cannot be taken back.</p>
    </FormDialog>
  );
}

export function RejectDialog({
  check: { clinicId, complianceId, revision },
  onClose,
}: ReviewProps): ReactElement {
  const form = useCallForm(decideCheck, {
    values: { clinicId, complianceId, revision, action: 'reject', reason: '' },
    onSaved: closing('Rejected', onClose),
  });
  return (
    <FormDialog form={form} title="Reject this check" submitText="Reject" intent="danger" onClose={onClose}>
      <p className="dialog-lead">
        The period goes on the clinic's record as rejected. To have something done again, request changes.
      </p>
      <ParagraphField
        name="reason"
        label="Reason"
        help={`Left empty, it reads ${MESSAGES.noReason}.`}
        isOptional
        isFirst
      />
    </FormDialog>
  );
}

export const NOTES = [
  { title: "Reviewer's notes", field: 'reviewNotes', call: saveReviewNotes },
  { title: 'Since the last check', field: 'followUpNotes', call: saveFollowUpNotes },
] as const;

export function NotesDialog({
  check,
  notes,
  onClose,
}: ReviewProps & { notes: (typeof NOTES)[number] }): ReactElement {
  const form = useCallForm(notes.call, {
    values: { clinicId: check.clinicId, complianceId: check.complianceId, notes: check[notes.field] },
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={notes.title} submitText="Save notes" onClose={onClose}>
      <ParagraphField name="notes" label="Notes" rows={6} help="The clinic can read these." isFirst />
    </FormDialog>
  );
}
