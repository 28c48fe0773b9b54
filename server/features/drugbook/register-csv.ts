import type { DrugEntry } from '#shared/drugbook/records.ts';
import { entryTitle } from '#shared/drugbook/wording.ts';
import { toWallClock } from '#shared/values/dates.ts';
import { ONE_UNIT } from '#shared/values/quantity.ts';
import { cellsOf, type Columns, renderCells } from '../../documents/csv.ts';
import type { Report } from '../../documents/feeding.ts';
import type { RegisterDocument } from './register-export.ts';

export async function renderRegisterCsv(
  { clinic, entryCount }: RegisterDocument,
  chunks: AsyncIterable<DrugEntry[]>,
  report: Report,
): Promise<Uint8Array> {
  const clinicTime = (instant: string): string => toWallClock(instant, clinic.timeZone).replace('T', ' ');
  const columns: Columns<DrugEntry> = {
    Clinic: () => clinic.name,
    Entry: (entry) => entry.sequence,
    Happened: (entry) => clinicTime(entry.occurredAt),
    Recorded: (entry) => clinicTime(entry.recordedAt),
    'Time zone': () => clinic.timeZone,
    Product: (entry) => entry.productName,
    Strength: (entry) => entry.strength,
    Kind: entryTitle,
    Batch: (entry) => entry.batchNumber,
    Expiry: (entry) => entry.expiresOn,
    Quantity: (entry) => entry.quantity / ONE_UNIT,
    Balance: (entry) => entry.balance / ONE_UNIT,
    Unit: (entry) => entry.unit,
    Patient: (entry) => entry.patientName,
    Supplier: (entry) => entry.supplierName,
    'Order or script': (entry) => entry.reference,
    Prescriber: (entry) => entry.prescriberName,
    'Recorded by': (entry) => entry.recordedByName,
    Witness: (entry) => (entry.isWitnessWaived ? 'Witnessing is off' : entry.witnessName),
    'Reversed by entry': (entry) => entry.reversedBySequence,
    Note: (entry) => entry.note,
    Hash: (entry) => entry.hash,
  };
  const cells = cellsOf(columns, []);
  for await (const entries of chunks) {
    cells.push(...cellsOf(columns, entries).slice(1));
    report((cells.length - 1) / entryCount);
  }
  return renderCells(cells);
}
