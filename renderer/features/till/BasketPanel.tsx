import { Alert, Button, Callout } from '@blueprintjs/core';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { ReadySale } from '#shared/till/contract.ts';
import { formatUnitPrice } from '#shared/till/items.ts';
import { type Discount, fullPriceOf, subtotalOf } from '#shared/till/pricing.ts';
import { NAMED_BUYER_FROM } from '#shared/till/receipts.ts';
import type { SaleLine } from '#shared/till/sale.ts';
import type { Till } from '#shared/till/settings.ts';
import { sum } from '#shared/values/decimal.ts';
import { formatMoney, formatRate } from '#shared/values/money.ts';
import { formatAmount, formatQuantity, ONE_UNIT } from '#shared/values/quantity.ts';
import { useRegion } from '../../app/session.ts';
import { DialogButton } from '../../ui/buttons.tsx';
import { DiscountDialog, WaiveDialog } from './BasketDialogs.tsx';
import { EMPTY_BASKET, isBegun, type KeptBaskets, linesLeftOut, turnTo, withTreatment } from './baskets.ts';
import { Buyer } from './Buyer.tsx';
import { isShort, type Quote, type QuotedLine } from './quote.ts';

const describeDiscount = (discount: Discount): string =>
  `${'rate' in discount ? formatRate(discount.rate) : formatMoney(discount.amount)} off`;

function showWhenAdded(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

/** `onChange` is given nothing when the line is removed. */
function BasketLine({
  line,
  onChange,
}: {
  line: QuotedLine;
  onChange: (changed?: SaleLine) => void;
}): ReactElement {
  const { source, item, name, unit, unitPrice, quantity, discount } = line;
  const count = (by: number): void =>
    onChange(quantity + by > 0 ? { ...source, quantity: quantity + by } : undefined);
  return (
    <li ref={showWhenAdded}>
      <div className="till-line">
        <span>{name}</span>
        <strong className="figure">{formatMoney(subtotalOf(line))}</strong>
      </div>
      <div className="till-line-controls">
        {item && item.kind !== 'dose' && (
          <span className="till-stepper">
            <Button
              size="small"
              icon="minus"
              aria-label={`One less ${name}`}
              onClick={() => count(-ONE_UNIT)}
            />
            <span>{formatAmount(quantity)}</span>
            <Button
              size="small"
              icon="plus"
              aria-label={`One more ${name}`}
              onClick={() => count(ONE_UNIT)}
            />
          </span>
        )}
        <small className="spacer">
          {item?.kind === 'dose' && `${formatQuantity(quantity, unit)} `}
          {item && `× ${formatUnitPrice(unitPrice, unit)}`}
          {discount && <span className="till-saving"> {describeDiscount(discount)}</span>}
          {isShort(line) && <span className="till-problem"> {formatAmount(item?.stock ?? 0)} in stock</span>}
        </small>
        <DialogButton
          size="small"
          variant="minimal"
          icon="percentage"
          text=""
          aria-label={`Discount ${name}`}
          dialog={(props) => (
            <DiscountDialog
              {...props}
              subject={name}
              price={fullPriceOf(line)}
              discount={discount}
              onChoose={(chosen) => onChange({ ...source, discount: chosen })}
            />
          )}
        />
        <Button
          size="small"
          variant="minimal"
          icon="cross"
          aria-label={`Remove ${name}`}
          onClick={() => onChange()}
        />
      </div>
    </li>
  );
}

function useShortcut(onPress: () => void): void {
  const press = useEffectEvent(onPress);
  useEffect(() => {
    function listen(event: KeyboardEvent): void {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || document.querySelector('.bp6-dialog'))
        return;
      event.preventDefault();
      press();
    }
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, []);
}

interface Props {
  baskets: KeptBaskets;
  quote: Quote;
  till: Till;
  /** The one that this sale pays for. */
  treatment: ReadySale | undefined;
  isPaidElsewhere: boolean;
  onPay: () => void;
  /** After a change that leaves the focus with nowhere to be. */
  onDone: () => void;
}

export function BasketPanel({
  baskets,
  quote,
  till,
  treatment,
  isPaidElsewhere,
  onPay,
  onDone,
}: Props): ReactElement {
  const { current, change, update } = baskets;
  const { lines, visitId, discount, tenders, attemptKey } = current;
  const { taxName, currency } = useRegion();
  const [isClearing, setIsClearing] = useState(false);
  const subtotal = sum(quote.lines.map(subtotalOf));
  // An unanswered try may itself be what took the stock or paid for the treatment, so it can always be repeated.
  const mayPay =
    quote.lines.length > 0 && (attemptKey !== null || !(isPaidElsewhere || quote.lines.some(isShort)));
  useShortcut(() => (mayPay ? onPay() : undefined));

  function replace(source: SaleLine, changed?: SaleLine): void {
    change({ lines: lines.flatMap((line) => (line === source ? (changed ?? []) : line)) });
    if (!changed) onDone();
  }

  function clear(): void {
    setIsClearing(false);
    change(EMPTY_BASKET);
    onDone();
  }

  const paid = formatMoney(sum(tenders.map(({ amount }) => amount)));
  const warnings = [
    attemptKey !== null &&
      'There is no answer yet to completing this sale. Complete it again: it is recorded once.',
    isPaidElsewhere && attemptKey === null && 'This treatment has now been paid for. Clear this sale.',
    ...(treatment?.unpriced ?? []).map(
      (dose) => `${dose} has no price. Give it one in the price list, or add another charge.`,
    ),
    quote.lines.length < lines.length && 'Something has left the price list, and so this sale.',
    tenders.length > 0 && `${paid} has already been entered as paid.`,
    currency === 'AUD' &&
      quote.tax > 0 &&
      quote.total >= NAMED_BUYER_FROM &&
      !current.patientId &&
      'Add the patient: a tax invoice this large must name its buyer.',
  ].filter((warning) => warning !== false);

  return (
    <section className="panel till-sale" aria-label="This sale">
      <div className="till-buyer">
        <Buyer
          basket={current}
          onChange={(patientId) => {
            change({ patientId });
            onDone();
          }}
        />
        {visitId && !isPaidElsewhere && (
          <DialogButton
            size="small"
            text="Do not charge"
            dialog={(props) => <WaiveDialog {...props} visitId={visitId} onWaived={clear} />}
          />
        )}
      </div>
      <div className="till-lines">
        {warnings.map((warning) => (
          <Callout key={warning} intent="warning" compact>
            {warning}
          </Callout>
        ))}
        {treatment && linesLeftOut(current, treatment).length > 0 && (
          <Callout compact>
            <div className="actions">
              Some of the treatment is not in this sale.
              <span className="spacer" />
              <Button
                size="small"
                text="Add it"
                onClick={() => update((before) => withTreatment(before, treatment))}
              />
            </div>
          </Callout>
        )}
        {quote.lines.length === 0 && (
          <p className="till-empty">
            Choose a tile, type a name, or scan a barcode. Ctrl+Enter takes payment.
          </p>
        )}
        <ul>
          {quote.lines.map((line, index) => (
            <BasketLine key={index} line={line} onChange={(changed) => replace(line.source, changed)} />
          ))}
        </ul>
      </div>
      <div className="till-totals">
        {discount && (
          <p className="till-line till-saving">
            <span>{describeDiscount(discount)}</span>
            <span className="figure">{formatMoney(quote.total - subtotal)}</span>
          </p>
        )}
        <p className="till-line till-total">
          <span>
            Total{' '}
            {till.chargesTax && (
              <small>
                {taxName} included: {formatMoney(quote.tax)}
              </small>
            )}
          </span>
          <output className="figure">{formatMoney(quote.total)}</output>
        </p>
        <div className="till-buttons">
          <DialogButton
            text="Discount"
            disabled={quote.lines.length === 0}
            dialog={(props) => (
              <DiscountDialog
                {...props}
                subject="the sale"
                price={subtotal}
                discount={discount}
                onChoose={(chosen) => change({ discount: chosen })}
              />
            )}
          />
          <Button
            text="Hold"
            disabled={!isBegun(current)}
            onClick={() => {
              update((before) => turnTo(before, EMPTY_BASKET));
              onDone();
            }}
          />
          <Button
            text="Clear"
            disabled={!isBegun(current) && tenders.length === 0}
            onClick={() => setIsClearing(true)}
          />
        </div>
        <Button
          className="till-big"
          intent="primary"
          fill
          text="Take payment"
          aria-keyshortcuts="Control+Enter"
          disabled={!mayPay}
          onClick={onPay}
        />
      </div>
      <Alert
        isOpen={isClearing}
        intent="danger"
        confirmButtonText="Clear sale"
        cancelButtonText="Keep it"
        onConfirm={clear}
        onCancel={() => setIsClearing(false)}
        canEscapeKeyCancel
      >
        <p>
          This sale is thrown away.{' '}
          {visitId && !isPaidElsewhere && 'The treatment goes back to Ready to pay. '}
          {tenders.length > 0 && `Give back the ${paid} that was entered as paid.`}
        </p>
      </Alert>
    </section>
  );
}
