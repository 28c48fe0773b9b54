import {
  Button,
  Callout,
  Dialog,
  DialogBody,
  DialogFooter,
  FormGroup,
  type IconName,
  InputGroup,
} from '@blueprintjs/core';
import { type ReactElement, useId, useRef, useState } from 'react';
import type { Receipt } from '#shared/till/receipts.ts';
import { MOST_TENDERS } from '#shared/till/sale.ts';
import {
  likelyCash,
  roundCash,
  settle,
  Tender,
  TENDER_LABELS,
  type TenderMethod,
} from '#shared/till/tenders.ts';
import { formatMoney, parseMoney, plainMoney } from '#shared/values/money.ts';
import { ApiError } from '../../app/api-error.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { toast } from '../../ui/toast.ts';
import { useScanner } from '../scanning/use-scanner.ts';
import { AmountInput } from './AmountInput.tsx';
import type { KeptBaskets } from './baskets.ts';
import type { Quote } from './quote.ts';
import { useSelling } from './use-selling.ts';

const METHODS: [TenderMethod, IconName][] = [
  ['card', 'credit-card'],
  ['cash', 'dollar'],
  ['transfer', 'bank-account'],
];

function TenderChoice({
  owing,
  coin,
  onTender,
}: {
  owing: number;
  coin: number;
  onTender: (tender: Tender) => void;
}): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [reference, setReference] = useState('');
  const [problem, setProblem] = useState<string>();
  const methods = useRef<HTMLDivElement>(null);
  const cashDue = Math.max(roundCash(owing, coin), coin);

  function take(method: TenderMethod, chosen?: number): void {
    const rest = method === 'cash' ? cashDue : owing;
    const amount = chosen ?? (typed.trim() === '' ? rest : parseMoney(typed));
    const { data: tender, error } = Tender.safeParse({ method, amount, reference });
    if (!tender) setProblem(error.issues[0]?.message);
    else if (method !== 'cash' && tender.amount > owing)
      setProblem('That is more than is owing. Only cash can be given change.');
    else if (method === 'cash' && tender.amount % coin !== 0)
      setProblem(`Cash comes in steps of ${coin} cents.`);
    else onTender(tender);
  }

  return (
    <>
      <div className="field-row">
        <FormGroup label="Amount" labelInfo="(if not all of it)" labelFor={`${id}-amount`}>
          <AmountInput
            id={`${id}-amount`}
            autoFocus={!matchMedia('(pointer: coarse)').matches}
            placeholder={plainMoney(owing)}
            value={typed}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.repeat) return;
              event.preventDefault();
              methods.current?.querySelector('button')?.focus();
            }}
            onValueChange={(text) => {
              setTyped(text);
              setProblem(undefined);
            }}
          />
        </FormGroup>
        <FormGroup label="Reference" labelInfo="(optional)" labelFor={`${id}-reference`}>
          <InputGroup
            id={`${id}-reference`}
            autoComplete="off"
            maxLength={60}
            value={reference}
            onValueChange={setReference}
          />
        </FormGroup>
      </div>
      {problem && (
        <p className="field-error" role="alert">
          {problem}
        </p>
      )}
      <div ref={methods} className="till-buttons">
        {METHODS.map(([method, icon]) => (
          <Button
            key={method}
            className="till-big"
            intent="primary"
            variant="outlined"
            icon={icon}
            text={TENDER_LABELS[method]}
            onClick={() => take(method)}
          />
        ))}
      </div>
      <fieldset className="plain-fieldset till-quick-cash">
        <legend>Cash handed over</legend>
        <div className="till-buttons">
          {likelyCash(cashDue).map((amount) => (
            <Button
              key={amount}
              size="large"
              text={formatMoney(amount).replace(/\.00$/, '')}
              onClick={() => take('cash', amount)}
            />
          ))}
        </div>
      </fieldset>
    </>
  );
}

const ALREADY_SOLD =
  'This sale was recorded before it was changed. Find its receipt under Sales, and clear it here.';

const takeFocus = (button: HTMLElement | null): void => button?.focus();

interface Props extends DialogProps {
  baskets: KeptBaskets;
  quote: Quote;
  coin: number;
  onSold: (receipt: Receipt) => void;
}

export function PayDialog({ baskets, quote, coin, onSold, onClose }: Props): ReactElement {
  const { tenders } = baskets.current;
  const { owing, excess, rounding, change } = settle(quote.total, tenders, coin);
  const selling = useSelling(baskets, quote, (receipt) => {
    onSold(receipt);
    onClose();
  });
  const body = useRef<HTMLDivElement>(null);
  // A scan ends with Enter, which would otherwise press whichever button has the focus.
  useScanner(body, () => toast.warning('Go back to the sale to add something to it.'));
  const isPaid = owing === 0 && excess === 0;

  function addTender(tender: Tender): void {
    if (tenders.length < MOST_TENDERS) baskets.change({ tenders: [...tenders, tender] });
    else toast.warning(`A sale can be paid in at most ${MOST_TENDERS} parts.`);
  }

  const standings = { 'To pay': owing, 'Too much entered': excess, Change: change };
  const [label, amount] = Object.entries(standings).find(([, cents]) => cents > 0) ?? [
    'Paid in full',
    quote.total + rounding,
  ];
  return (
    <Dialog
      isOpen
      title="Take payment"
      onClose={selling.isPending ? undefined : onClose}
      canOutsideClickClose={false}
      shouldReturnFocusOnClose={false}
    >
      <DialogBody>
        <div ref={body} className="till-pay">
          <output className="till-standing">
            <span>{label}</span>
            <strong>{formatMoney(amount)}</strong>
          </output>
          {tenders.length > 0 && (
            <ul className="till-tenders">
              <li>
                <span>Total</span>
                <span className="figure">{formatMoney(quote.total)}</span>
              </li>
              {rounding !== 0 && (
                <li>
                  <span>Cash rounding</span>
                  <span className="figure">{formatMoney(rounding)}</span>
                </li>
              )}
              {tenders.map((tender, index) => (
                <li key={index}>
                  <span>
                    {TENDER_LABELS[tender.method]} <small>{tender.reference}</small>
                  </span>
                  <span className="figure">{formatMoney(tender.amount)}</span>
                  <Button
                    size="small"
                    variant="minimal"
                    icon="cross"
                    aria-label={`Undo ${TENDER_LABELS[tender.method]} ${formatMoney(tender.amount)}`}
                    disabled={selling.isPending}
                    onClick={() => baskets.change({ tenders: tenders.toSpliced(index, 1) })}
                  />
                </li>
              ))}
            </ul>
          )}
          {owing > 0 && <TenderChoice key={tenders.length} owing={owing} coin={coin} onTender={addTender} />}
          {selling.error && (
            <Callout intent="danger" role="alert" compact>
              {selling.error instanceof ApiError && selling.error.code === 'key_reused'
                ? ALREADY_SOLD
                : selling.error.message}
            </Callout>
          )}
        </div>
      </DialogBody>
      <DialogFooter
        actions={
          <>
            <Button size="large" text="Back to the sale" disabled={selling.isPending} onClick={onClose} />
            {isPaid && (
              <Button
                ref={takeFocus}
                size="large"
                intent="primary"
                text="Complete sale"
                loading={selling.isPending}
                onClick={() => selling.mutate()}
              />
            )}
          </>
        }
      />
    </Dialog>
  );
}
