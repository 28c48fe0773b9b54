/** People type dollars, units and percentages. The form holds cents and thousandths, as the contracts do. */
import { InputGroup } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { parseDecimal } from '#shared/values/decimal.ts';
import { parseMoney, plainMoney } from '#shared/values/money.ts';
import { parseQuantity, type Unit } from '#shared/values/quantity.ts';
import { type FieldProps, inputProps, Labelled, useField } from './Field.tsx';

interface NumberProps extends FieldProps {
  /** The value of an empty box. */
  whenEmpty?: number | null;
  isFirst?: boolean;
}

interface Notation {
  parse: (typed: string) => number | undefined;
  format: (value: number) => string;
  prefix?: string;
  suffix?: string;
}

function ScaledField({
  name,
  whenEmpty = null,
  isFirst,
  parse,
  format,
  prefix,
  suffix,
  ...labels
}: NumberProps & Notation): ReactElement {
  const field = useField(name);
  const [typed, setTyped] = useState(() =>
    Number.isInteger(field.value) && field.value !== whenEmpty ? format(Number(field.value)) : '',
  );
  return (
    <Labelled field={field} {...labels}>
      <InputGroup
        {...inputProps(field)}
        inputMode="decimal"
        autoComplete="off"
        autoFocus={isFirst}
        leftElement={prefix ? <span className="affix">{prefix}</span> : undefined}
        rightElement={suffix ? <span className="affix">{suffix}</span> : undefined}
        value={typed}
        onValueChange={(text) => {
          setTyped(text);
          // What cannot be read becomes NaN, which the schema refuses in its own words.
          field.onChange(text.trim() === '' ? whenEmpty : (parse(text) ?? Number.NaN));
        }}
      />
    </Labelled>
  );
}

const thousandths = (value: number): string => String(value / 1000);

export function MoneyField(props: NumberProps): ReactElement {
  return <ScaledField {...props} parse={parseMoney} format={plainMoney} prefix="$" />;
}

export function QuantityField({ unit, ...props }: NumberProps & { unit: Unit | undefined }): ReactElement {
  return <ScaledField {...props} parse={parseQuantity} format={thousandths} suffix={unit} />;
}

export function RateField(props: NumberProps): ReactElement {
  return <ScaledField {...props} parse={(typed) => parseDecimal(typed, 3)} format={thousandths} suffix="%" />;
}

export function WholeNumberField(props: NumberProps & { suffix?: string }): ReactElement {
  return <ScaledField {...props} parse={(typed) => parseDecimal(typed, 0)} format={String} />;
}
