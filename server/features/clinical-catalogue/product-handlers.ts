import {
  type ClinicalProduct,
  type ClinicalUse,
  createClinicalProduct,
  deleteClinicalProduct,
  getClinicalProduct,
  listClinicalProducts,
  updateClinicalProduct,
} from '#shared/clinical-catalogue/contract.ts';
import { CustomProductDetails } from '#shared/drug-products/contract.ts';
import type { Db } from '../../db/database.ts';
import { among, hasRows, idsOf, matches, readPage, requireAll } from '../../db/lists.ts';
import { readRow } from '../../db/rows.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding, holdingEither } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found, notFound } from '../../refusal.ts';
import {
  addCustomProduct,
  changeProduct,
  describeProduct,
  removeProduct,
  type Row,
} from '../drug-products/products.ts';
import { selectAreas } from './areas.ts';
import { aboutOwned, curating, ofNetworkOr, ownedBy, requireOwner } from './owning.ts';
import { requireLive } from './retirable.ts';

const reading = holdingEither('Catalogue', 'Patients');
const editing = curating('Catalogue', 'CustomProduct');

const isInShop = (db: Db, id: string): Promise<boolean> =>
  hasRows(db.selectFrom('storeProducts').where('clinicalProductId', '=', id));

/** Each with the areas that its own owner chose. Another organisation's custom areas are that one's business. */
async function describeAll(db: Db, rows: Row[]): Promise<ClinicalProduct[]> {
  const ids = idsOf(rows);
  const types = await db.selectFrom('treatmentTypes').select(['id', 'name']).execute();
  const sold = await db
    .selectFrom('storeProducts')
    .select('clinicalProductId')
    .where(among('clinicalProductId', ids))
    .execute();
  const links = await db
    .selectFrom('productAreas')
    .innerJoin('treatmentAreas as area', 'area.id', 'productAreas.areaId')
    .select(['productId', 'areaId', 'area.organizationId'])
    .where(among('productId', ids))
    .where('area.archivedAt', 'is', null)
    .execute();
  return rows.map((row) => ({
    ...row,
    ...describeProduct(row),
    typeName: types.find(({ id }) => id === row.treatmentTypeId)?.name ?? null,
    isInShop: sold.some(({ clinicalProductId }) => clinicalProductId === row.id),
    areaIds: links
      .filter((link) => link.productId === row.id && [null, row.organizationId].includes(link.organizationId))
      .map(({ areaId }) => areaId),
  }));
}

async function keepUse(
  root: Db,
  { id, organizationId }: Pick<Row, 'id' | 'organizationId'>,
  { treatmentTypeId, methodId, areaIds }: ClinicalUse,
): Promise<void> {
  await requireLive(root, 'treatmentTypes', [treatmentTypeId]);
  await requireLive(root, 'productMethods', [methodId]);
  const choosable = idsOf(await selectAreas(root, organizationId).execute());
  if (!areaIds.every((areaId) => choosable.includes(areaId))) throw notFound('treatment area');

  await root
    .updateTable('clinicalProducts')
    .set({ treatmentTypeId, methodId })
    .where('id', '=', id)
    .execute();
  const owners = root.selectFrom('treatmentAreas').select('id').where(ofNetworkOr(organizationId));
  await root.deleteFrom('productAreas').where('productId', '=', id).where('areaId', 'in', owners).execute();
  for (const areaId of new Set(areaIds))
    await root.insertInto('productAreas').values({ productId: id, areaId }).execute();
}

export const clinicalProductHandlers: Handler[] = [
  handleQuery(listClinicalProducts, {
    access: reading,
    async run({ db, input }) {
      const { organizationId = null } = input;
      await requireAll(db, 'organizations', organizationId ? [{ id: organizationId }] : []);
      const products = db
        .selectFrom('clinicalProducts')
        .selectAll()
        .where(ownedBy(organizationId))
        .where(matches('identity', input.search));
      const page = await readPage(products, input, ['identity']);
      return { ...page, items: await describeAll(db, page.items) };
    },
  }),

  handleQuery(getClinicalProduct, {
    access: reading,
    run: async ({ db, input }) =>
      found((await describeAll(db, [await readRow(db, 'clinicalProducts', input.id)]))[0], 'product'),
  }),

  handleCommand(createClinicalProduct, {
    access: holding('Catalogue'),
    async run({ root, input, now }) {
      const product = {
        ...(await addCustomProduct(root, null, CustomProductDetails.parse(input), now)),
        organizationId: null,
      };
      await keepUse(root, product, input);
      return product;
    },
    audit: aboutOwned('Added the treatment product'),
  }),

  handleCommand(updateClinicalProduct, {
    access: editing,
    async run(change) {
      const { tx, root, actor, input } = change;
      const before = await readRow(tx, 'clinicalProducts', input.id);
      requireOwner(actor, before);
      await claimVersion(tx, 'clinicalProducts', input);
      const details = CustomProductDetails.parse(input);
      const changed = CustomProductDetails.keyof().options.find((field) => details[field] !== before[field]);
      if (changed && (await isInShop(root, before.id)))
        throw conflict(
          'in_shop',
          "The shop sells this product. Change this in the shop's catalogue.",
          changed,
        );
      if (changed) await changeProduct(change, before, details);
      await keepUse(root, before, input);
      return { ...before, ...details };
    },
    audit: aboutOwned('Changed the treatment product'),
  }),

  handleCommand(deleteClinicalProduct, {
    access: editing,
    async run(change) {
      const { tx, root, actor, input } = change;
      const product = await readRow(tx, 'clinicalProducts', input.id);
      requireOwner(actor, product);
      const ordered = root.selectFrom('orderLines').where('clinicalProductId', '=', product.id);
      if ((await isInShop(root, product.id)) || (await hasRows(ordered)))
        throw conflict('in_shop', `${product.name} has been in the shop, so it stays. Hide it there.`);
      await removeProduct(change, product);
      return product;
    },
    audit: aboutOwned('Deleted the treatment product'),
  }),
];
