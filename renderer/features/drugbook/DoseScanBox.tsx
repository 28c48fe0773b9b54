import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Dose } from '#shared/drugbook/contract.ts';
import type { Scan } from '#shared/drugbook/gs1.ts';
import { whyUnusable } from '#shared/drugbook/ledger-rules.ts';
import type { StockedProduct } from '#shared/drugbook/records.ts';
import { matchScan } from '#shared/drugbook/scanned-stock.ts';
import { dateIn } from '#shared/values/dates.ts';
import { useClinic } from '../../app/workspace.ts';
import { ScanBox, type Scanned } from '../scanning/ScanBox.tsx';
import { shelfOf } from './shelf.ts';

interface Props {
  products: StockedProduct[];
  onProduct?: (id: string) => void;
}

/** Sets the batch of a dose's last row. A pack of another product starts the dose again. */
export function DoseScanBox({ products, onProduct }: Props): ReactElement {
  const { timeZone } = useClinic();
  const { getValues, setValue, setFocus } = useFormContext<Dose>();

  /** Otherwise a quick Enter would put the refused pack's dose down to the batch that was offered first. */
  function refuse(problem: string): Scanned {
    setValue(`draws.${getValues('draws').length - 1}.batchId`, '');
    return { problem };
  }

  function onScan(scan: Scan): Scanned {
    const outcome = matchScan(shelfOf(products), scan);
    if ('problem' in outcome) return refuse(outcome.problem);
    const { id: batchId, product } = outcome.match;
    const { draws, occurredAt, patientId } = getValues();
    const problem = whyUnusable(
      outcome.match,
      dateIn(occurredAt || new Date().toISOString(), timeZone),
      occurredAt,
    );
    if (problem) return refuse(`${problem} Do not use it.`);

    const isSameProduct = draws.some((draw) => product.batches.some(({ id }) => id === draw.batchId));
    const row = isSameProduct ? draws.length - 1 : 0;
    if (isSameProduct) setValue(`draws.${row}.batchId`, batchId, { shouldDirty: true });
    else setValue('draws', [{ batchId, quantity: 0 }], { shouldDirty: true });
    onProduct?.(product.id);
    // The row of a newly chosen product is not on screen until the next render.
    if (patientId && !isSameProduct) requestAnimationFrame(() => setFocus('draws.0.quantity'));
    else if (patientId) setFocus(`draws.${row}.quantity`);
    return { found: product.name };
  }
  return <ScanBox onScan={onScan} />;
}
