import { formatAddress } from '#shared/clinics/address.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import type { DrugEntry, RegisterExport } from '#shared/drugbook/contract.ts';
import { dateIn, type DateRange, defaultExportRange, instantsOf } from '#shared/values/dates.ts';
import type { Unit } from '#shared/values/quantity.ts';
import type { Region } from '#shared/values/regions.ts';
import type { Db } from '../../db/database.ts';
import { invalid, notFound } from '../../refusal.ts';
import { readInstallation } from '../installation/installation.ts';
import { readStock } from './batches.ts';
import { balanceBefore, selectSpan } from './entries.ts';

export interface RegisterPage {
  name: string;
  strength: string;
  unit: Unit;
  opening: number;
  closing: number;
  entries: DrugEntry[];
}

export interface RegisterDocument {
  region: Region;
  clinic: { name: string; address: string; timeZone: string };
  range: DateRange;
  printedAt: string;
  /** The end of the clinic's chain when this was printed. */
  head: { sequence: number; hash: string };
  pages: RegisterPage[];
}

export async function collectRegister(
  db: Db,
  clinic: Clinic,
  input: RegisterExport,
  now: string,
): Promise<RegisterDocument> {
  const fallback = defaultExportRange(input.to ?? dateIn(now, clinic.timeZone));
  const range = { ...fallback, from: input.from ?? fallback.from };
  if (range.from > range.to) throw invalid({ from: 'Choose a day on or before the last day.' });

  // Read first, and nothing later is printed, so the hash covers exactly what is on the paper.
  const head = await db
    .selectFrom('registerHeads')
    .select(['sequence', 'hash'])
    .where('clinicId', '=', clinic.id)
    .executeTakeFirstOrThrow();
  const products = (await readStock(db, clinic.id)).filter(
    ({ id }) => !input.productId || id === input.productId,
  );
  if (input.productId && products.length === 0) throw notFound('product');

  const pages: RegisterPage[] = [];
  for (const { id: productId, name, strength, unit } of products) {
    const span = { clinicId: clinic.id, productId, ...instantsOf(range, clinic.timeZone) };
    const opening = await balanceBefore(db, span, span.start);
    const entries = await selectSpan(db, span)
      .where('sequence', '<=', head.sequence)
      .orderBy('sequence')
      .execute();
    const isWorthAPage = input.productId !== undefined || opening > 0 || entries.length > 0;
    if (isWorthAPage)
      pages.push({ name, strength, unit, opening, closing: entries.at(-1)?.balance ?? opening, entries });
  }

  return {
    region: (await readInstallation(db)).region,
    clinic: {
      name: clinic.name,
      address: formatAddress(clinic).replace('\n', ', '),
      timeZone: clinic.timeZone,
    },
    range,
    printedAt: now,
    head,
    pages,
  };
}

export function registerFileName({ clinic, range }: RegisterDocument, extension: string): string {
  // Only what every file system accepts.
  const name = clinic.name
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .slice(0, 50)
    .toWellFormed();
  return `Drug book ${name} ${range.from} to ${range.to}${extension}`;
}
