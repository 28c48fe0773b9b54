import { Button, InputGroup, NonIdealState } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { batchKeyOf } from '#shared/drugbook/batch-label.ts';
import {
  type Holding,
  openRecall,
  searchRecallable,
  traceBatch,
  type TracedProduct,
} from '#shared/recalls/contract.ts';
import { sum } from '#shared/values/decimal.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds, useLinks } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickListField } from '../../ui/form/choice-fields.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { PickerField } from '../../ui/form/PickerField.tsx';
import { ParagraphField } from '../../ui/form/text-fields.tsx';
import { DataTable } from '../../ui/list/DataTable.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useUrlState } from '../../ui/url-state.ts';
import { ScanBox } from '../scanning/ScanBox.tsx';
import { describeStock, TracedPatients } from './RecallWidgets.tsx';
import { recall } from './screens.ts';

const USUAL_INSTRUCTIONS =
  'Take the batch off the shelf, and return it to its supplier.\nContact each patient who had it, and ask whether they have had any problem.';

const nameOf = ({ name, strength, isCustom }: TracedProduct): string =>
  `${name}, ${strength}${isCustom ? ' (custom)' : ''}`;

interface Found {
  batchNumber: string;
  products: TracedProduct[];
}

function ProductPicker(): ReactElement {
  const [search, setSearch] = useState('');
  return (
    <PickerField
      name="productIds.0"
      label="Product"
      matches={useCall(searchRecallable, { search })}
      onSearch={setSearch}
      describe={({ id, name, strength }) => ({ id, name: `${name}, ${strength}` })}
    />
  );
}

function RecallDialog({ batchNumber, products, onClose }: Found & DialogProps): ReactElement {
  const links = useLinks();
  const navigate = useNavigate();
  const form = useCallForm(openRecall, {
    values: {
      batchNumber,
      productIds: products.length > 1 ? [] : [products[0]?.id ?? ''],
      reason: '',
      instructions: USUAL_INSTRUCTIONS,
    },
    onSaved: ({ id }) => navigate(links.to(recall, { id })),
  });
  return (
    <FormDialog
      form={form}
      title={`Recall batch ${batchNumber}`}
      submitText="Freeze and notify"
      intent="danger"
      onClose={onClose}
    >
      <p className="dialog-lead">
        The batch is frozen everywhere at once, and every clinic that has had it is told in the app and by
        mail.
      </p>
      {products.length === 0 ? (
        <ProductPicker />
      ) : (
        <TickListField
          name="productIds"
          label="Product"
          options={products.map((product) => ({ value: product.id, label: nameOf(product) }))}
        />
      )}
      <ParagraphField name="reason" label="Why it is recalled" rows={2} isFirst />
      <ParagraphField name="instructions" label="What each clinic must do" />
    </FormDialog>
  );
}

function ProductPanel({ product, holdings }: { product: TracedProduct; holdings: Holding[] }): ReactElement {
  const links = useLinks();
  const patients = countOf(sum(holdings.map(({ patientCount }) => patientCount)), 'patient');
  const aside = product.recallId ? (
    <Link to={links.to(recall, { id: product.recallId })}>Already recalled</Link>
  ) : (
    <span className="muted">{`${countOf(holdings.length, 'clinic')}, ${patients}`}</span>
  );
  return (
    <Panel title={nameOf(product)} aside={aside}>
      <DataTable
        rows={holdings.map((holding) => ({ ...holding, id: holding.clinicId }))}
        columns={[
          { title: 'Clinic', cell: ({ clinicName }) => clinicName },
          { title: 'Stock', cell: (holding) => describeStock([holding]) },
          { title: 'Patients', isFigure: true, cell: ({ patientCount }) => patientCount },
        ]}
      />
    </Panel>
  );
}

const View = z.object({ batch: z.string().max(40).default('') });

export default function TracePage(): ReactElement {
  const [{ batch: batchNumber }, change] = useUrlState(View);
  const [typed, setTyped] = useState(batchNumber);
  const isAsked = batchKeyOf(batchNumber) !== '';
  const traced = useCall(traceBatch, { batchNumber }, { enabled: isAsked });
  const recallable = traced.data?.products.filter(({ recallId }) => recallId === null) ?? [];
  // Held from the moment of opening, since saving takes its products off the list.
  const [recalling, setRecalling] = useState<Found>();

  function look(batch: string): void {
    setTyped(batch);
    change({ batch: batch.trim().toUpperCase(), search: undefined });
  }

  const isUnseen = traced.data?.products.length === 0;
  const action = useHolds('Compliance') && (recallable.length > 0 || isUnseen) && (
    <Button
      intent="danger"
      icon="warning-sign"
      text={isUnseen ? 'Recall it before it arrives' : 'Recall this batch'}
      onClick={() => setRecalling({ batchNumber, products: recallable })}
    />
  );
  return (
    <Page lead="Every clinic that has held a batch, and every patient who had it." actions={action}>
      <div className="stack">
        <form
          className="trace-form"
          onSubmit={(event) => {
            event.preventDefault();
            look(typed);
          }}
        >
          <InputGroup
            leftIcon="search"
            aria-label="Batch number"
            placeholder="Batch number"
            maxLength={40}
            autoFocus
            value={typed}
            onValueChange={setTyped}
          />
          <Button type="submit" intent={isAsked ? 'none' : 'primary'} text="Trace" />
          <ScanBox
            onScan={(scan) => {
              if (!scan.batchNumber) return { problem: 'This barcode has no batch.' };
              look(scan.batchNumber);
              return { found: '' };
            }}
          />
        </form>
        {!isAsked && (
          <Panel>
            <NonIdealState
              icon="search"
              title="Which batch?"
              description="Type its number from the pack or the recall notice, or scan the pack's barcode."
            />
          </Panel>
        )}
        {isAsked && (
          <Loaded query={traced}>
            {({ products, holdings }) =>
              products.length === 0 ? (
                <Panel>
                  <NonIdealState
                    icon="search"
                    title={`No clinic has had batch ${batchNumber}`}
                    description="Spaces and hyphens make no difference. Check O against 0, and I against 1."
                  />
                </Panel>
              ) : (
                <>
                  {products.map((product) => (
                    <ProductPanel
                      key={product.id}
                      product={product}
                      holdings={holdings.filter(({ productId }) => productId === product.id)}
                    />
                  ))}
                  <TracedPatients key={batchNumber} batchNumber={batchNumber} productIds={[]} />
                </>
              )
            }
          </Loaded>
        )}
      </div>
      {recalling && <RecallDialog {...recalling} onClose={() => setRecalling(undefined)} />}
    </Page>
  );
}
