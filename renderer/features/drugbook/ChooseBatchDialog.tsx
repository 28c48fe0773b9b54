import { Dialog, DialogBody, InputGroup } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import type { Scan } from '#shared/drugbook/gs1.ts';
import type { StockedProduct } from '#shared/drugbook/records.ts';
import { matchScan } from '#shared/drugbook/scanned-stock.ts';
import { foldForSearch } from '#shared/values/text.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { ScanBox, type Scanned } from '../scanning/ScanBox.tsx';
import { ExpiryTag } from './ExpiryTag.tsx';
import { shelfOf, type ShelvedBatch } from './shelf.ts';
import { useToday } from '../../app/today.ts';

interface Props extends DialogProps {
  title: string;
  products: StockedProduct[];
  onChoose: (batch: ShelvedBatch) => void;
}

/** It shows no amounts, since a blind count may follow. */
export function ChooseBatchDialog({ title, products, onChoose, onClose }: Props): ReactElement {
  const today = useToday();
  const [search, setSearch] = useState('');
  const shelf = shelfOf(products);
  const words = foldForSearch(search).split(' ');
  const shown = shelf.filter(({ product, batchNumber }) =>
    words.every((word) => foldForSearch(`${product.name} ${batchNumber}`).includes(word)),
  );

  function onScan(scan: Scan): Scanned {
    const outcome = matchScan(shelf, scan);
    if ('problem' in outcome) return outcome;
    onChoose(outcome.match);
    return { found: outcome.match.product.name };
  }

  return (
    <Dialog isOpen title={title} onClose={onClose}>
      <DialogBody>
        <ScanBox onScan={onScan} />
        <InputGroup
          type="search"
          leftIcon="search"
          aria-label="Search by product or batch"
          placeholder="Search by product or batch"
          autoFocus
          value={search}
          onValueChange={setSearch}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || shown.length !== 1 || !shown[0]) return;
            event.preventDefault();
            onChoose(shown[0]);
          }}
        />
        <ul className="batch-choices">
          {shown.map((batch) => (
            <li key={batch.id}>
              <button type="button" onClick={() => onChoose(batch)}>
                <span>
                  {batch.product.name} <small>{batch.batchNumber}</small>
                </span>{' '}
                <ExpiryTag batch={batch} today={today} />
              </button>
            </li>
          ))}
        </ul>
        {shown.length === 0 && <p className="quiet">No batch in stock matches.</p>}
      </DialogBody>
    </Dialog>
  );
}
