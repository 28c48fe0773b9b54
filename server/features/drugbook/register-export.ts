import { formatAddress } from '#shared/clinics/address.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { EXPORTS } from '#shared/constants.ts';
import type { DrugEntry } from '#shared/drugbook/records.ts';
import { dateIn, type DateRange, defaultExportRange, instantsOf } from '#shared/values/dates.ts';
import type { Unit } from '#shared/values/quantity.ts';
import type { Region } from '#shared/values/regions.ts';
import type { Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Watch } from '../../documents/feeding.ts';
import { safeName } from '../../documents/zip.ts';
import type { SavedFile } from '../../http/handler.ts';
import { invalid, notFound } from '../../refusal.ts';
import { readInstallation } from '../installation/installation.ts';
import { readHeldProducts } from './batches.ts';
import { balanceBefore, ENTRIES_AT_ONCE, readEntries, selectSpan } from './entries.ts';

export interface RegisterPage {
  id: string;
  name: string;
  strength: string;
  unit: Unit;
  opening: number;
}

/** All of a register but its entries, which follow in chunks. */
export interface RegisterDocument {
  region: Region;
  clinic: { name: string; address: string; timeZone: string };
  range: DateRange;
  printedAt: string;
  /** The end of the clinic's chain when this was printed. */
  head: { sequence: number; hash: string };
  pages: RegisterPage[];
  entryCount: number;
}

export interface RegisterRequest {
  productId?: string;
  range: DateRange;
  format: 'pdf' | 'csv';
}

export function exportRangeOf(
  { from, to }: Partial<DateRange>,
  { timeZone }: Clinic,
  now: string,
  span?: keyof typeof EXPORTS.lookBack,
): DateRange {
  const fallback = defaultExportRange(to ?? dateIn(now, timeZone), span);
  const range = { ...fallback, from: from ?? fallback.from };
  if (range.from > range.to) throw invalid({ from: 'Choose a day on or before the last day.' });
  return range;
}

export async function readPagesAsked(
  db: Db,
  clinicId: string,
  productId: string | undefined,
): Promise<Omit<RegisterPage, 'opening'>[]> {
  const products = (await readHeldProducts(db, clinicId)).filter(({ id }) => !productId || id === productId);
  if (productId && products.length === 0) throw notFound('product');
  return products.map(({ id, name, strength, unit }) => ({ id, name, strength, unit }));
}

async function* inChunks(db: Db, clinicId: string, sequences: number[]): AsyncGenerator<DrugEntry[]> {
  for (let start = 0; start < sequences.length; start += ENTRIES_AT_ONCE)
    yield await readEntries(db, clinicId, sequences.slice(start, start + ENTRIES_AT_ONCE));
}

export async function exportRegister(
  { db, services }: { db: Db; services: Services },
  clinic: Clinic,
  { productId, range, format }: RegisterRequest,
  watch?: Watch,
): Promise<SavedFile> {
  // Read first, and nothing later is printed, so the hash covers exactly what is on the paper.
  const head = await db
    .selectFrom('registerHeads')
    .select(['sequence', 'hash'])
    .where('clinicId', '=', clinic.id)
    .executeTakeFirstOrThrow();

  const pages: RegisterPage[] = [];
  const sequences: number[] = [];
  for (const product of await readPagesAsked(db, clinic.id, productId)) {
    const span = { clinicId: clinic.id, productId: product.id, ...instantsOf(range, clinic.timeZone) };
    const opening = await balanceBefore(db, span, span.start);
    const entries = await selectSpan(db, span).execute();
    const printed = entries.map(({ sequence }) => sequence).filter((sequence) => sequence <= head.sequence);
    if (productId !== undefined || opening > 0 || printed.length > 0) pages.push({ ...product, opening });
    for (const sequence of printed.toSorted((one, other) => one - other)) sequences.push(sequence);
  }

  const { name, timeZone } = clinic;
  const register: RegisterDocument = {
    region: (await readInstallation(db)).region,
    clinic: { name, address: formatAddress(clinic).replace('\n', ', '), timeZone },
    range,
    printedAt: services.clock(),
    head,
    pages,
    entryCount: sequences.length,
  };
  const task = format === 'pdf' ? 'registerPdf' : 'registerCsv';
  return {
    name: `Drug book ${safeName(name)} ${range.from} to ${range.to}${format === 'pdf' ? '.pdf' : EXPORTS.csvExtension}`,
    bytes: await services.documents.feed(task, register, inChunks(db, clinic.id, sequences), watch),
  };
}
