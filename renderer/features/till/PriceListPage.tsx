import './till.css';
import { Button } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { listTillItems, removeTillItem, tillItemsCsv } from '#shared/till/contract.ts';
import { formatUnitPrice, ITEM_KINDS, type ItemKind, type TillItem } from '#shared/till/items.ts';
import { formatAmount } from '#shared/values/quantity.ts';
import { useRegion } from '../../app/session.ts';
import { useClinic } from '../../app/workspace.ts';
import { ActionMenu } from '../../ui/ActionMenu.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton } from '../../ui/buttons.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter, labelsOf } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { EditButton } from '../../ui/list/row-actions.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { EditItemDialog, NewItemDialog } from './ItemDialogs.tsx';
import { QuickStartDialog } from './QuickStartDialog.tsx';
import { StockDialog } from './StockDialog.tsx';

function originOf({ kind, sourceName, barcode }: TillItem): string {
  if (kind === 'retail')
    return [barcode && `Barcode ${barcode}`, sourceName && 'Filled by shop deliveries']
      .filter(Boolean)
      .join(' · ');
  if (kind === 'dose') return 'Charged by the amount on the chart';
  return sourceName ? `Added to each completed ${sourceName} visit` : '';
}

function ItemActions({ item }: { item: TillItem }): ReactElement {
  const { id, name, stock } = item;
  return (
    <>
      {stock !== null && (
        <DialogButton
          size="small"
          text="Stock"
          aria-label={`Stock of ${name}`}
          dialog={(props) => <StockDialog {...props} item={item} />}
        />
      )}
      <EditButton name={name} dialog={(props) => <EditItemDialog {...props} item={item} />} />
      <CommandButton
        size="small"
        text="Remove"
        aria-label={`Remove ${name}`}
        call={removeTillItem}
        input={{ clinicId: useClinic().id, id }}
        warning={`${name} leaves the till, and stays on its receipts. ${stock ? `The ${formatAmount(stock)} in stock will be written off.` : ''}`}
        done={`${name} removed`}
      />
    </>
  );
}

export default function PriceListPage(): ReactElement {
  const list = useList(listTillItems, { clinicId: useClinic().id });
  const { taxFreeName } = useRegion();
  const [adding, setAdding] = useState<ItemKind | 'several'>();
  const close = (): void => setAdding(undefined);
  const quickStart = (
    <Button
      size="small"
      intent="primary"
      icon="tag"
      text="Price what you offer"
      onClick={() => setAdding('several')}
    />
  );
  return (
    <Page
      actions={
        <>
          <ActionMenu
            size="small"
            icon="plus"
            endIcon="caret-down"
            text="Add"
            actions={[
              { text: 'Service', icon: 'heart', onClick: () => setAdding('service') },
              { text: 'Retail item', icon: 'barcode', onClick: () => setAdding('retail') },
              { text: 'Charted product', icon: 'lab-test', onClick: () => setAdding('dose') },
            ]}
          />
          {quickStart}
        </>
      }
    >
      <ListFrame
        {...list}
        noun="prices"
        csv={tillItemsCsv}
        filters={
          <Filter
            name="kind"
            label="Kind"
            all="Every kind"
            options={labelsOf(ITEM_KINDS)}
            value={list.input.kind}
            onChange={list.onChange}
          />
        }
        columns={[
          {
            title: 'Name',
            sort: 'name',
            cell: (item) => <TwoLines below={originOf(item)}>{item.name}</TwoLines>,
          },
          { title: 'Kind', cell: ({ kind }) => ITEM_KINDS[kind].label },
          {
            title: 'Price',
            sort: 'price',
            isFigure: true,
            cell: ({ price, unit, isTaxFree }) => (
              <TwoLines below={isTaxFree && taxFreeName}>{formatUnitPrice(price, unit)}</TwoLines>
            ),
          },
          {
            title: 'In stock',
            sort: 'stock',
            isFigure: true,
            cell: ({ stock }) =>
              stock === 0 ? <Badge tone="warning">Sold out</Badge> : stock && formatAmount(stock),
          },
        ]}
        actions={(item) => <ItemActions item={item} />}
        empty={{
          icon: 'tag',
          title: 'No prices yet',
          description:
            '"Price what you offer" lists your treatments and what you have bought in the shop, so you only type the prices.',
        }}
      />
      {adding === 'several' && <QuickStartDialog onClose={close} />}
      {adding && adding !== 'several' && <NewItemDialog kind={adding} onClose={close} />}
    </Page>
  );
}
