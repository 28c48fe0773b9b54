import type { Clinic } from '#shared/clinics/contract.ts';
import { formatPeriod } from '#shared/compliance/periods.ts';
import { batchKeyOf } from '#shared/drugbook/batch-label.ts';
import {
  countFoundBatch,
  finaliseStocktake,
  getStocktake,
  getStocktakeStatus,
  listUnsetProducts,
  saveCounts,
  type Stocktake,
} from '#shared/stocktakes/contract.ts';
import { hasVariance } from '#shared/stocktakes/variance.ts';
import { nameSome } from '#shared/values/text.ts';
import type { Db } from '../../db/database.ts';
import { atClinic, atOwnClinicOr, holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, invalid, notFound } from '../../refusal.ts';
import type { AuditNote } from '../audit/audit.ts';
import type { Actor } from '../auth/actor.ts';
import { claimCheck, recordStep } from '../compliance/checks.ts';
import { type CheckRow, periodOf } from '../compliance/standings.ts';
import { requireEnterable, selectEnterable } from '../drug-products/products.ts';
import { findOrAddBatch, readBatch } from '../drugbook/batches.ts';
import { lockRegister } from '../drugbook/register-head.ts';
import { finalise, requireUnfinished, saveCount } from './counting.ts';
import { describeEarlier, describeStocktake, findStocktake, type StocktakeRow } from './stocktakes.ts';

async function claimStocktake(
  tx: Db,
  complianceId: string,
): Promise<{ check: CheckRow; clinic: Clinic; stocktake: StocktakeRow }> {
  const { check, clinic } = await claimCheck(tx, { complianceId }, 'edit');
  const stocktake = requireUnfinished(await findStocktake(tx, { clinicId: clinic.id, complianceId }));
  return { check, clinic, stocktake };
}

/** A sign-in inside another site learns no patient's name. */
function shownTo({ embedSiteId }: Actor, stocktake: Stocktake): Stocktake {
  if (embedSiteId === null) return stocktake;
  const lines = stocktake.lines.map((line) => ({ ...line, heldFor: line.heldFor && 'a patient' }));
  return { ...stocktake, lines };
}

const auditCounting = (_: unknown, { id, clinicId }: StocktakeRow): AuditNote => ({
  summary: 'Saved a stocktake count',
  recordId: id,
  clinicId,
});

export const stocktakeHandlers: Handler[] = [
  handleQuery(getStocktake, {
    access: atOwnClinicOr('Compliance'),
    async run({ db, input, actor }) {
      const stocktake = await findStocktake(db, input);
      const earlier = (await describeEarlier(db, stocktake)).map((each) => shownTo(actor, each));
      return { ...shownTo(actor, await describeStocktake(db, stocktake)), earlier };
    },
  }),

  handleQuery(getStocktakeStatus, {
    access: atOwnClinicOr('Compliance'),
    async run({ db, clinic, input }) {
      if (![clinic.organizationId, clinic.franchiseId].includes(input.orgId)) throw notFound('organisation');
      const { lines, finalisedAt } = await describeStocktake(db, await findStocktake(db, input));
      return {
        lineCount: lines.length,
        countedCount: lines.filter(({ counted }) => counted !== null).length,
        isFinal: finalisedAt !== null,
      };
    },
  }),

  handleQuery(listUnsetProducts, {
    access: atClinic('Drug'),
    async run({ db, clinic }) {
      const ordered = db
        .selectFrom('orderLines')
        .select('clinicalProductId')
        .where('clinicId', '=', clinic.id)
        .whereRef('cancelledQuantity', '<', 'quantity');
      const entered = db
        .selectFrom('drugEntries')
        .select('drugEntries.id')
        .where('drugEntries.clinicId', '=', clinic.id);
      const products = await selectEnterable(db, clinic.id)
        .where((row) => row('organizationId', 'is not', null).or('id', 'in', ordered))
        .where((row) => row.not(row.exists(entered.where('productId', '=', row.ref('clinicalProducts.id')))))
        .orderBy('identity')
        .execute();
      return { products };
    },
  }),

  handleCommand(saveCounts, {
    access: holding('Drug'),
    async run(work) {
      const { tx, input } = work;
      const { stocktake } = await claimStocktake(tx, input.complianceId);
      for (const count of input.counts) {
        const { productId } = await readBatch(tx, stocktake.clinicId, count.batchId);
        if (productId !== input.productId) throw notFound('batch');
        await saveCount(work, stocktake, count);
      }
      return stocktake;
    },
    audit: auditCounting,
  }),

  handleCommand(countFoundBatch, {
    access: holding('Drug'),
    async run(work) {
      const { tx, input } = work;
      const { stocktake, clinic } = await claimStocktake(tx, input.complianceId);
      if (!batchKeyOf(input.batchNumber)) throw invalid({ batchNumber: 'Enter the batch on the pack.' });
      await lockRegister(tx, clinic.id);
      await requireEnterable(tx, clinic.id, input.productId);
      const batchId = await findOrAddBatch(work, { ...input, clinicId: clinic.id }, 'expiresOn');
      await saveCount(work, stocktake, { batchId, counted: input.counted });
      return stocktake;
    },
    audit: auditCounting,
  }),

  handleCommand(finaliseStocktake, {
    access: holding('Drug'),
    async run(work) {
      const { tx, input } = work;
      const { check, clinic, stocktake } = await claimStocktake(tx, input.complianceId);
      const final = await finalise(work, clinic, stocktake, `For ${formatPeriod(periodOf(check))}`);
      const outcome = await describeStocktake(tx, final);
      const differing = outcome.lines
        .filter(hasVariance)
        .map(({ productName, batchNumber }) => ({ name: `${productName} (${batchNumber})` }));
      if (input.onlyIfMatching && differing.length > 0)
        throw conflict('differs', `These do not match the book: ${nameSome(differing, 20)}.`);
      await recordStep(work, check, 'Finished the stocktake');
      return { ...final, ...shownTo(work.actor, outcome) };
    },
    audit: (_, { id, clinicId }) => ({ summary: 'Finished a stocktake', recordId: id, clinicId }),
  }),
];
