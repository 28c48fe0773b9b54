import { FormGroup, HTMLSelect } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import type { StockedProduct } from '#shared/drugbook/records.ts';
import { startRegisterExport } from '#shared/exports/contract.ts';
import { type DateRange, defaultExportRange } from '#shared/values/dates.ts';
import { api } from '../../app/api.ts';
import { useClinic } from '../../app/workspace.ts';
import { DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { ExportDialog } from '../exports/ExportDialog.tsx';
import { problemWith, RangeFields } from '../exports/RangeFields.tsx';
import { useToday } from '../../app/today.ts';

interface Props {
  products: StockedProduct[];
  /** What the page is showing, which is what is offered first. */
  shown?: { range: DateRange; productId: string };
}

function RegisterDialog({ products, shown, onClose }: Props & DialogProps): ReactElement {
  const clinicId = useClinic().id;
  const today = useToday();
  const [range, setRange] = useState(shown?.range ?? defaultExportRange(today));
  const [productId, setProductId] = useState(shown?.productId ?? '');
  const start = (format: 'pdf' | 'csv') => () =>
    api(startRegisterExport, { clinicId, ...range, productId: productId || undefined, format });

  return (
    <ExportDialog
      title="Export the drug book"
      choices={{ 'Save CSV': start('csv'), 'Save PDF': start('pdf') }}
      isIncomplete={problemWith(range) !== undefined}
      onClose={onClose}
    >
      <FormGroup label="Product" labelFor="export-product">
        <HTMLSelect
          id="export-product"
          fill
          iconName="caret-down"
          value={productId}
          options={[
            { value: '', label: 'Every product' },
            ...products.map(({ id, name, strength }) => ({ value: id, label: `${name}, ${strength}` })),
          ]}
          onChange={(event) => setProductId(event.target.value)}
        />
      </FormGroup>
      <RangeFields range={range} onChange={setRange} />
      <p className="dialog-lead">Both files name patients. Keep them as you would the paper register.</p>
    </ExportDialog>
  );
}

export function ExportButton(props: Props): ReactElement {
  return (
    <DialogButton
      icon="download"
      text="Export"
      dialog={(dialog) => <RegisterDialog {...props} {...dialog} />}
    />
  );
}
