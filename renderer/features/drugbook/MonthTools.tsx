import { InputGroup } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { PlainDate } from '#shared/api/fields.ts';
import { getBalance, registerCsv, registerPdf } from '#shared/drugbook/contract.ts';
import type { StockedProduct } from '#shared/drugbook/records.ts';
import { type DateRange, formatDate } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useCall } from '../../app/calls.ts';
import { useToday } from '../../app/today.ts';
import { useClinic } from '../../app/workspace.ts';
import { DownloadButton } from '../../ui/buttons.tsx';

interface Props {
  product: StockedProduct;
  range: DateRange;
}

/** Below a month of the register: what an inspector asks for on the spot. */
export function MonthTools({ product: { id: productId, unit }, range }: Props): ReactElement {
  const page = { clinicId: useClinic().id, productId };
  const [typed, setTyped] = useState('');
  const day = PlainDate.safeParse(typed).data;
  const { data, error } = useCall(getBalance, { ...page, day }, { enabled: day !== undefined });
  return (
    <div className="panel-footer wrapping">
      <label htmlFor="balance-day">Balance at the end of</label>
      <InputGroup id="balance-day" type="date" max={useToday()} value={typed} onValueChange={setTyped} />
      <output htmlFor="balance-day">
        {day && data && (
          <strong>
            {formatQuantity(data.balance, unit)} on {formatDate(day)}
          </strong>
        )}
        {error?.message}
      </output>
      <span className="spacer" />
      <DownloadButton size="small" text="Month as PDF" call={registerPdf} input={{ ...page, ...range }} />
      <DownloadButton size="small" text="Month as CSV" call={registerCsv} input={{ ...page, ...range }} />
    </div>
  );
}
