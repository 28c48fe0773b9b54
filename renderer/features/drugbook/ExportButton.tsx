import {
  Button,
  Dialog,
  DialogBody,
  DialogFooter,
  FormGroup,
  HTMLSelect,
  InputGroup,
} from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { registerCsv, registerPdf, type StockedProduct } from '#shared/drugbook/contract.ts';
import { type DateRange, defaultExportRange } from '#shared/values/dates.ts';
import { useDownload } from '../../app/calls.ts';
import { useClinic } from '../../app/workspace.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { useToday } from './today.ts';

interface Props {
  products: StockedProduct[];
  /** What the page is showing, which is what is offered first. */
  shown?: DateRange & { productId: string };
}

function problemWith({ from, to }: DateRange): string | undefined {
  if (!from || !to) return 'Enter both dates.';
  return from > to ? 'The first day must not be after the last.' : undefined;
}

function ExportDialog({ products, shown, onClose }: Props & { onClose: () => void }): ReactElement {
  const clinicId = useClinic().id;
  const today = useToday();
  const [choice, setChoice] = useState(shown ?? { ...defaultExportRange(today), productId: '' });
  const downloads = { 'Save CSV': useDownload(registerCsv), 'Save PDF': useDownload(registerPdf) };
  const problem = problemWith(choice);

  const buttons = Object.entries(downloads).map(([text, download]) => (
    <Button
      key={text}
      text={text}
      icon="download"
      intent={text === 'Save PDF' ? 'primary' : 'none'}
      disabled={problem !== undefined}
      loading={download.isPending}
      onClick={() => download.mutate({ clinicId, ...choice })}
    />
  ));
  return (
    <Dialog isOpen title="Export the drug book" onClose={onClose}>
      <DialogBody>
        <FormGroup label="Product" labelFor="export-product">
          <HTMLSelect
            id="export-product"
            fill
            iconName="caret-down"
            value={choice.productId}
            options={[
              { value: '', label: 'Every product' },
              ...products.map(({ id, name, strength }) => ({ value: id, label: `${name}, ${strength}` })),
            ]}
            onChange={(event) => setChoice({ ...choice, productId: event.target.value })}
          />
        </FormGroup>
        <FieldRow>
          <FormGroup
            label="First day"
            labelFor="export-from"
            intent={problem ? 'danger' : 'none'}
            helperText={problem}
          >
            <InputGroup
              id="export-from"
              type="date"
              max="9999-12-31"
              value={choice.from}
              onValueChange={(from) => setChoice({ ...choice, from })}
            />
          </FormGroup>
          <FormGroup label="Last day" labelFor="export-to">
            <InputGroup
              id="export-to"
              type="date"
              max="9999-12-31"
              value={choice.to}
              onValueChange={(to) => setChoice({ ...choice, to })}
            />
          </FormGroup>
        </FieldRow>
        <p className="dialog-lead">Both files name patients. Keep them as you would the paper register.</p>
      </DialogBody>
      <DialogFooter actions={buttons} />
    </Dialog>
  );
}

export function ExportButton(props: Props): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon="download" text="Export" onClick={() => setIsOpen(true)} />
      {isOpen && <ExportDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
