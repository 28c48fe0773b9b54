/** A clinic's switch, and the business that sells through it. */
import { taxRuleFor } from '#shared/cart/pricing.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { addressOf } from '#shared/patients/patient.ts';
import type { ReceiptText } from '#shared/till/receipts.ts';
import type { Till, TillSettings } from '#shared/till/settings.ts';
import { SMALLEST_COIN } from '#shared/till/tenders.ts';
import { dateIn } from '#shared/values/dates.ts';
import { formatTaxNumber, taxNumberProblem } from '#shared/values/identifiers.ts';
import { type Region, REGIONS } from '#shared/values/regions.ts';
import type { Work } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { conflict, invalid } from '../../refusal.ts';
import { readInstallation } from '../installation/installation.ts';

/** A change at a clinic whose row is locked, so that its tills take turns. */
export interface TillWork extends Work {
  clinic: Clinic;
}

export type ClinicTill = Till & { region: Region; openedOn: string | null };

async function startingSettings(db: Db, { organizationId, salesTaxRate }: Clinic): Promise<TillSettings> {
  const { name, taxNumber } = await db
    .selectFrom('organizations')
    .select(['name', 'taxNumber'])
    .where('id', '=', organizationId)
    .executeTakeFirstOrThrow();
  const atAnotherClinic = await db
    .selectFrom('tills')
    .select(['sellerName', 'taxNumber', 'chargesTax'])
    .where('organizationId', '=', organizationId)
    .orderBy('clinicId')
    .executeTakeFirst();
  const business = atAnotherClinic ?? { sellerName: name, taxNumber, chargesTax: true };
  return { ...business, isOn: false, salesTaxRate, receiptNote: '' };
}

export async function readTill(db: Db, clinic: Clinic): Promise<ClinicTill> {
  const { region } = await readInstallation(db);
  const row = await db.selectFrom('tills').selectAll().where('clinicId', '=', clinic.id).executeTakeFirst();
  const settings = row?.organizationId === clinic.organizationId ? row : await startingSettings(db, clinic);
  return {
    ...settings,
    region,
    taxRate: settings.chargesTax ? taxRuleFor(region, settings).rate : 0,
    smallestCoin: SMALLEST_COIN[region],
    openedOn: settings.isOn && row ? row.openedOn : null,
    version: row?.version ?? 0,
  };
}

export async function readOpenTill(db: Db, clinic: Clinic): Promise<ClinicTill> {
  const till = await readTill(db, clinic);
  if (!till.isOn) throw conflict('till_off', `Point of sale is switched off at ${clinic.name}.`);
  return till;
}

export function headingOf(
  clinic: Clinic,
  till: ClinicTill,
): Omit<ReceiptText, 'buyerName' | 'tenders' | 'change'> {
  const { invoiceTitle, taxName, taxNumberName } = REGIONS[till.region];
  return {
    title: till.chargesTax ? invoiceTitle : 'Receipt',
    sellerName: till.sellerName,
    taxNumber: till.taxNumber && `${taxNumberName} ${till.taxNumber}`,
    clinicName: clinic.name,
    address: addressOf(clinic),
    phone: clinic.phone,
    timeZone: clinic.timeZone,
    taxName: till.chargesTax ? taxName : '',
    saleNumber: '',
    note: till.receiptNote,
  };
}

export async function writeTill(
  { tx, clinic, now }: TillWork,
  {
    isOn,
    sellerName,
    taxNumber,
    chargesTax,
    salesTaxRate,
    receiptNote,
    version,
  }: TillSettings & { version: number },
): Promise<ClinicTill> {
  const { region, ...before } = await readTill(tx, clinic);
  if (before.version !== version)
    throw conflict('stale', 'These settings changed while you were editing, so nothing was saved.');
  const problem = (taxNumber !== '' || (isOn && chargesTax)) && taxNumberProblem(region, taxNumber);
  if (problem) throw invalid({ taxNumber: problem });
  if (region === 'US' && isOn && chargesTax && salesTaxRate === 0)
    throw invalid({ salesTaxRate: 'Enter the rate that your prices include.' });

  const row = {
    organizationId: clinic.organizationId,
    isOn,
    sellerName,
    taxNumber: formatTaxNumber(region, taxNumber),
    chargesTax,
    salesTaxRate,
    receiptNote,
    openedOn: before.openedOn ?? dateIn(now, clinic.timeZone),
    version: version + 1,
  };
  if (version === 0)
    await tx
      .insertInto('tills')
      .values({ clinicId: clinic.id, ...row })
      .execute();
  else await tx.updateTable('tills').set(row).where('clinicId', '=', clinic.id).execute();
  return readTill(tx, clinic);
}
