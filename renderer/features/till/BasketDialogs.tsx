/** The small questions that a sale asks on its way to being paid. */
import { Button, Dialog, DialogBody, DialogFooter, FormGroup, InputGroup } from '@blueprintjs/core';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { Rate } from '#shared/api/fields.ts';
import { waiveVisit } from '#shared/till/contract.ts';
import type { Discount } from '#shared/till/pricing.ts';
import { OtherCharge } from '#shared/till/sale.ts';
import { parseDecimal } from '#shared/values/decimal.ts';
import { formatMoney, formatRate, parseMoney } from '#shared/values/money.ts';
import { useRegion } from '../../app/session.ts';
import { useClinic } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Tick } from '../../ui/form/choice-fields.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { AmountInput } from './AmountInput.tsx';

const USUAL_RATES = [5000, 10_000, 15_000, 20_000, 50_000];

interface QuestionProps extends DialogProps {
  title: string;
  submitText: string;
  /** Answers what is wrong, if anything is. */
  onSubmit: () => string | undefined;
  otherAction?: ReactNode;
  children: ReactNode;
}

function Question({
  title,
  submitText,
  onSubmit,
  otherAction,
  onClose,
  children,
}: QuestionProps): ReactElement {
  const [problem, setProblem] = useState<string>();
  return (
    <Dialog isOpen title={title} onClose={onClose} canOutsideClickClose={false}>
      <form
        onChange={() => setProblem(undefined)}
        onSubmit={(event) => {
          event.preventDefault();
          const fault = onSubmit();
          if (fault) setProblem(fault);
          else onClose();
        }}
      >
        <DialogBody>
          {children}
          {problem && (
            <p className="field-error" role="alert">
              {problem}
            </p>
          )}
        </DialogBody>
        <DialogFooter
          actions={
            <>
              <Button text="Cancel" onClick={onClose} />
              <Button type="submit" intent="primary" text={submitText} />
            </>
          }
        >
          {otherAction}
        </DialogFooter>
      </form>
    </Dialog>
  );
}

function readDiscount(typed: string, price: number): Discount | undefined {
  if (typed.trim().endsWith('%')) {
    const rate = Rate.safeParse(parseDecimal(typed.replace('%', ''), 3)).data;
    return rate ? { rate } : undefined;
  }
  const amount = parseMoney(typed);
  return amount && amount <= price ? { amount } : undefined;
}

interface DiscountProps extends DialogProps {
  subject: string;
  price: number;
  discount: Discount | null;
  onChoose: (discount: Discount | null) => void;
}

export function DiscountDialog({ subject, price, discount, onChoose, onClose }: DiscountProps): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState('');

  function choose(chosen: Discount | null): void {
    onChoose(chosen);
    onClose();
  }

  function submit(): string | undefined {
    const read = readDiscount(typed, price);
    if (read) onChoose(read);
    return read ? undefined : `Enter a percentage up to 100%, or an amount up to ${formatMoney(price)}.`;
  }

  return (
    <Question
      title={`Discount ${subject}`}
      submitText="Apply"
      onSubmit={submit}
      onClose={onClose}
      otherAction={discount && <Button text="No discount" onClick={() => choose(null)} />}
    >
      <FormGroup
        label="Amount or percentage"
        labelFor={id}
        helperText="25 takes off $25.00, and 25% takes off a quarter."
      >
        <InputGroup id={id} autoFocus autoComplete="off" value={typed} onValueChange={setTyped} />
      </FormGroup>
      <div className="till-buttons till-rates">
        {USUAL_RATES.map((rate) => (
          <Button key={rate} size="large" text={formatRate(rate)} onClick={() => choose({ rate })} />
        ))}
      </div>
    </Question>
  );
}

export function OtherChargeDialog({
  onAdd,
  onClose,
}: DialogProps & { onAdd: (charge: OtherCharge) => void }): ReactElement {
  const id = useId();
  const [name, setName] = useState('');
  const [price, setPrice] = useState('');
  const [isTaxFree, setIsTaxFree] = useState(false);

  function submit(): string | undefined {
    const { data, error } = OtherCharge.safeParse({ name, price: parseMoney(price), isTaxFree });
    if (data) onAdd(data);
    const [issue] = error?.issues ?? [];
    return issue?.path[0] === 'name' ? 'Say in plain words what the charge is for.' : issue?.message;
  }

  return (
    <Question title="Other charge" submitText="Add" onSubmit={submit} onClose={onClose}>
      <FormGroup label="What it is for" labelFor={`${id}-name`}>
        <InputGroup
          id={`${id}-name`}
          autoFocus
          autoComplete="off"
          maxLength={120}
          value={name}
          onValueChange={setName}
        />
      </FormGroup>
      <FormGroup label="Price" labelFor={`${id}-price`}>
        <AmountInput id={`${id}-price`} value={price} onValueChange={setPrice} />
      </FormGroup>
      <Tick label={useRegion().taxFreeName} checked={isTaxFree} onChange={setIsTaxFree} />
    </Question>
  );
}

export function WaiveDialog({
  visitId,
  onWaived,
  onClose,
}: DialogProps & { visitId: string; onWaived: () => void }): ReactElement {
  const form = useCallForm(waiveVisit, {
    values: { clinicId: useClinic().id, visitId, reason: '' },
    onSaved: onWaived,
  });
  return (
    <FormDialog form={form} title="No charge for this treatment" submitText="Do not charge" onClose={onClose}>
      <p className="dialog-lead">
        This sale is cleared, and the treatment stops waiting to be paid. The reason goes on the patient's
        timeline.
      </p>
      <TextField
        name="reason"
        label="Reason"
        suggestions={['Free top-up', 'Paid in advance', 'Paid elsewhere']}
        isFirst
      />
    </FormDialog>
  );
}
