/** Settles who supplies a catalogue's rows, without leaving the file that is being read. */
import { HTMLSelect } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { LISTS } from '#shared/constants.ts';
import type { Preview } from '#shared/imports/contract.ts';
import { listSuppliers } from '#shared/suppliers/contract.ts';
import { useCall } from '../../app/calls.ts';
import { DialogButton } from '../../ui/buttons.tsx';
import { namedOptions } from '../../ui/form/choice-fields.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Rows.tsx';
import { NewSupplierDialog } from '../suppliers/NewSupplierDialog.tsx';

export function UnknownSuppliers({ unknownSuppliers }: Pick<Preview, 'unknownSuppliers'>): ReactElement {
  return (
    <Panel title="Suppliers to add first">
      <ul className="rows">
        {unknownSuppliers.map((name) => (
          <Row
            key={name}
            aside={
              <DialogButton
                size="small"
                intent="primary"
                text="Add"
                aria-label={`Add ${name}`}
                dialog={(props) => <NewSupplierDialog {...props} name={name} />}
              />
            }
          >
            {name}
          </Row>
        ))}
      </ul>
    </Panel>
  );
}

export function WholeFileSupplier({
  supplierId = '',
  onChoose,
}: {
  supplierId: string | undefined;
  onChoose: (supplierId: string | undefined) => void;
}): ReactElement {
  const suppliers = useCall(listSuppliers, { limit: LISTS.maxPageSize }).data?.items;
  return (
    <Panel title="Whose list is this?">
      <div className="panel-body wrapping">
        <span>No column names a supplier, and a new product needs one.</span>
        <HTMLSelect
          aria-label="Supplier of every row"
          iconName="caret-down"
          options={[{ value: '', label: 'Choose' }, ...namedOptions(suppliers)]}
          value={supplierId}
          onChange={({ target }) => onChoose(target.value || undefined)}
        />
        <DialogButton
          icon="plus"
          text="New supplier"
          dialog={(props) => <NewSupplierDialog {...props} onAdded={onChoose} />}
        />
      </div>
    </Panel>
  );
}
