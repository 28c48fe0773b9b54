import { Button, InputGroup, NonIdealState } from '@blueprintjs/core';
import { type KeyboardEvent, type ReactElement, type ReactNode, type RefObject, useState } from 'react';
import type { ReadySale } from '#shared/till/contract.ts';
import { barcodeKey, type TillItem } from '#shared/till/items.ts';
import type { OtherCharge } from '#shared/till/sale.ts';
import { formatMoney } from '#shared/values/money.ts';
import { formatAmount } from '#shared/values/quantity.ts';
import { foldForSearch } from '#shared/values/text.ts';
import { useHolds } from '../../app/workspace.ts';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { toast } from '../../ui/toast.ts';
import { useScanner } from '../scanning/use-scanner.ts';
import { OtherChargeDialog } from './BasketDialogs.tsx';
import { priceList } from './screens.ts';

const GROUPS = { service: 'Services', retail: 'Retail' } as const;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function keepInView(tile: HTMLElement | null): void {
  tile?.scrollIntoView({ block: 'nearest' });
}

function Tile({
  item,
  isNext,
  onPick,
}: {
  item: TillItem;
  isNext: boolean;
  onPick: () => void;
}): ReactElement {
  const { name, price, stock } = item;
  return (
    <button
      type="button"
      className="till-tile"
      aria-current={isNext}
      ref={isNext ? keepInView : undefined}
      onClick={onPick}
    >
      <span className="till-tile-name">{name}</span>
      <span className="till-tile-foot">
        <strong>{formatMoney(price)}</strong>
        {stock === 0 && <small className="till-problem">Sold out</small>}
        {Boolean(stock) && <small>{formatAmount(stock ?? 0)} left</small>}
      </span>
    </button>
  );
}

function NothingPriced(): ReactElement {
  return (
    <NonIdealState
      icon="tag"
      title="No services or goods yet"
      description={
        useHolds('Clinic')
          ? 'Give them prices, and they appear here.'
          : 'Ask a manager to fill in the price list.'
      }
      action={<ScreenButton screen={priceList} intent="primary" text="Set prices" />}
    />
  );
}

interface Props {
  items: TillItem[];
  search: RefObject<HTMLInputElement | null>;
  onPick: (item: TillItem) => void;
  onOther: (charge: OtherCharge) => void;
  treatments: ReadySale[];
  onTakeUp: (sale: ReadySale) => void;
  /** Stands above the tiles until something is typed. */
  children: ReactNode;
}

export function Shelf({
  items,
  search,
  onPick,
  onOther,
  treatments,
  onTakeUp,
  children,
}: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const [place, setPlace] = useState(0);
  const [isAddingOther, setIsAddingOther] = useState(false);
  const sellable = items.filter(({ kind }) => kind !== 'dose');
  const words = foldForSearch(typed).split(' ').filter(Boolean);
  const isMatch = (name: string): boolean => words.every((word) => foldForSearch(name).includes(word));
  const matching = sellable.filter(({ name }) => isMatch(name));
  const patient =
    words.length > 0 && matching.length === 0
      ? treatments.find(({ patientName }) => isMatch(patientName))
      : undefined;
  const groups = Object.entries(GROUPS)
    .map(([kind, title]) => ({ title, members: matching.filter((item) => item.kind === kind) }))
    .filter(({ members }) => members.length > 0);
  const next = words.length > 0 ? groups.flatMap(({ members }) => members)[place] : undefined;

  function type(text: string): void {
    setTyped(text);
    setPlace(0);
  }

  function pick(item: TillItem): void {
    type('');
    onPick(item);
  }

  function enter(code: string, otherwise?: TillItem): void {
    const item =
      sellable.find(({ barcode }) => barcode && barcodeKey(barcode) === barcodeKey(code)) ?? otherwise;
    if (item) return pick(item);
    if (patient && code === typed) {
      type('');
      return onTakeUp(patient);
    }
    toast.warning(`Nothing on the price list has the name or barcode ${code}.`);
    // So that the next scan replaces it.
    return search.current?.select();
  }
  useScanner(search, enter);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) {
      event.preventDefault();
      setPlace(Math.max(Math.min(place + step, matching.length - 1), 0));
    } else if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey && words.length > 0)
      enter(typed, next);
    else if (event.key === 'Escape') type('');
  }

  return (
    <section className="till-shelf" aria-label="For sale">
      <div className="till-search">
        <InputGroup
          inputRef={search}
          fill
          size="large"
          leftIcon="barcode"
          aria-label="Search or scan"
          placeholder="Search or scan"
          autoComplete="off"
          autoFocus={!matchMedia('(pointer: coarse)').matches}
          maxLength={200}
          value={typed}
          onValueChange={type}
          onKeyDown={onKeyDown}
        />
        <Button size="large" icon="plus" text="Other charge" onClick={() => setIsAddingOther(true)} />
      </div>
      <output className="visually-hidden">{next && `Enter adds ${next.name}`}</output>
      <div className="till-groups">
        <div hidden={words.length > 0}>{children}</div>
        {groups.map(({ title, members }) => (
          <div key={title}>
            <h2>{title}</h2>
            <div className="till-tiles">
              {members.map((item) => (
                <Tile key={item.id} item={item} isNext={item === next} onPick={() => pick(item)} />
              ))}
            </div>
          </div>
        ))}
        {sellable.length === 0 && <NothingPriced />}
        {sellable.length > 0 && groups.length === 0 && (
          <p className="muted">
            {patient
              ? `Enter opens the treatment of ${patient.patientName}.`
              : 'No name matches. Enter looks it up as a barcode.'}
          </p>
        )}
      </div>
      {isAddingOther && <OtherChargeDialog onAdd={onOther} onClose={() => setIsAddingOther(false)} />}
    </section>
  );
}
