/** The whole catalogue in a spreadsheet, a variant to a row. An empty cell changes nothing, and no row is deleted. */
import type { Named } from '#shared/api/fields.ts';
import type { Variant } from '#shared/catalogue/contract.ts';
import { CATALOGUE_COLUMNS } from '#shared/imports/columns.ts';
import type { RowChange } from '#shared/imports/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import type { Change } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { conflict, found, Refusal } from '../../refusal.ts';
import { claimWholeProduct } from '../catalogue/describing.ts';
import { saveProduct } from '../catalogue/editing.ts';
import { lockProducts } from '../catalogue/products.ts';
import { lockCatalogue } from '../catalogue/arranging.ts';
import {
  type Exporter,
  giveWay,
  type Importer,
  type Plan,
  type Request,
  type RowProblem,
} from '../imports/plan.ts';
import type { TableRow } from '../imports/table.ts';
import { describeValue, type Flat, readFlatCatalogue, toCell } from './flat.ts';
import {
  changedKeys,
  type Entry,
  type Group,
  grouperOf,
  mergedOf,
  pageChecker,
  requireEveryVariant,
} from './groups.ts';
import { faultsOf, fold, titleOf } from './matching.ts';
import { readVocabulary, type Vocabulary } from './names.ts';
import { detailsOf, findSupplier, isListed, keyOfField, KEYS, respell, splitPaths } from './rows.ts';

function supplierIdOf({ lead, shared }: Group, suppliers: Named[]): string {
  const isKept = lead && (shared.supplier === undefined || shared.supplier === lead.flat.supplier);
  return isKept ? lead.product.supplierId : findSupplier(suppliers, shared.supplier).id;
}

function describeEntry(group: Group, entry: Entry): RowChange {
  const { row, given, existing } = entry;
  const merged = mergedOf(group, entry);
  if (!existing) {
    const listing = isListed(merged) ? `In the drug book as ${merged.strength}` : 'Not in the drug book';
    return {
      row,
      name: titleOf(merged),
      action: 'added',
      details: [
        String(merged.code ?? ''),
        `${formatMoney(Number(merged.price))} from ${merged.supplier}`,
        listing,
      ].filter(Boolean),
    };
  }
  const details = changedKeys(given, existing.flat).map((key) => {
    const { name, type } = CATALOGUE_COLUMNS[key];
    return `${name}: ${describeValue(existing.flat[key], type)} to ${describeValue(given[key], type)}`;
  });
  return { row, name: existing.product.title, action: details.length > 0 ? 'changed' : 'unchanged', details };
}

async function applyGroup(
  change: Change,
  group: Group,
  suppliers: Named[],
  vocabulary: Vocabulary,
): Promise<void> {
  const before = group.lead && (await claimWholeProduct(change.tx, group.lead.product.id));
  const supplierId = supplierIdOf(group, suppliers);
  const rows = group.entries.map((entry) => ({
    ...entry,
    details: detailsOf(mergedOf(group, entry), supplierId, !before),
  }));
  const kept = (before?.variants ?? []).map((old): Variant => {
    const { details, given } = rows.find(({ existing }) => existing?.product.id === old.id) ?? {};
    // Stock that the file does not mention may have been sold since the plan was made.
    return details
      ? { ...details, id: old.id, stock: given?.stock === undefined ? old.stock : details.stock }
      : old;
  });
  const [first] = rows;
  if (!first) return;

  const flat = mergedOf(group, first);
  const refOf = async (key: 'brand' | 'family' | 'reportingCategory'): Promise<{ id: string } | null> =>
    flat[key] ? vocabulary[key].findOrAdd(change, String(flat[key])) : null;
  const categories = [];
  for (const path of splitPaths(flat.categories))
    categories.push(await vocabulary.categories.findOrAdd(change, path));
  const filing = {
    brand: await refOf('brand'),
    family: await refOf('family'),
    reportingCategory: await refOf('reportingCategory'),
    categories,
  };
  const { pictures = [], visibleTo = [], contents = [] } = before ?? {};
  await saveProduct(change, {
    before,
    details: { ...first.details, ...filing, pictures, visibleTo, contents },
    variants: [...kept, ...rows.filter(({ existing }) => !existing).map(({ details }) => details)],
  });
}

/** What only saving can find, such as a new strength for a product that clinics hold. */
function refusalAt({ entries }: Group, error: unknown): unknown {
  if (!(error instanceof Refusal)) return error;
  const [field = '', message = error.message] = Object.entries(error.body.fields ?? {})[0] ?? [];
  const key = keyOfField(field);
  const { row } =
    entries.find(({ given, existing }) => key && given[key] !== existing?.flat[key]) ?? entries[0] ?? {};
  return conflict(
    'import_refused',
    `Nothing was imported. Row ${row}${key ? `, ${CATALOGUE_COLUMNS[key].name}` : ''}: ${message}`,
  );
}

function unknownSuppliersOf(rows: TableRow[], suppliers: Named[]): string[] {
  const known = new Set(['', ...suppliers.map(({ name }) => fold(name))]);
  const spellings = Map.groupBy(
    rows.map(({ values }) => String(values.supplier ?? '')),
    fold,
  );
  return [...spellings].flatMap(([folded, names]) => (known.has(folded) ? [] : names.slice(0, 1)));
}

async function plan(db: Db, rows: TableRow[], { supplierId }: Request): Promise<Plan> {
  const [suppliers, vocabulary] = [
    await db.selectFrom('suppliers').select(['id', 'name']).execute(),
    await readVocabulary(db),
  ];
  const usual =
    supplierId &&
    found(
      suppliers.find(({ id }) => id === supplierId),
      'supplier',
    ).name;
  const catalogue = await readFlatCatalogue(db);
  const { groups, add } = grouperOf(catalogue);
  const codes = new Set(catalogue.map(({ flat }) => fold(flat.code)));
  // A product that its code finds keeps its own supplier, unless the row names another.
  const withSupplier = (given: Flat): Flat =>
    usual && !(given.code && codes.has(fold(given.code))) ? { supplier: usual, ...given } : given;
  const [problems, changes, touched]: [RowProblem[], RowChange[], Set<Group>] = [[], [], new Set()];
  const checkPage = pageChecker();
  const attempt = (row: number, step: () => void): void => void problems.push(...faultsOf(row, step));

  for (const { row, values } of rows) {
    attempt(row, () => add(row, respell(withSupplier(values), suppliers, vocabulary)));
    await giveWay(row, 500);
  }
  for (const group of groups.values()) {
    for (const entry of group.entries) {
      attempt(entry.row, () => {
        detailsOf(mergedOf(group, entry), supplierIdOf(group, suppliers), !group.lead);
        requireEveryVariant(group, entry);
        checkPage(entry.row, mergedOf(group, entry));
        const change = describeEntry(group, entry);
        changes.push(change);
        if (change.action !== 'unchanged') touched.add(group);
      });
      await giveWay(entry.row, 500);
    }
  }

  return {
    problems,
    changes: changes.toSorted((one, other) => one.row - other.row),
    alsoAdded: Object.values(vocabulary).flatMap(({ added }) => added),
    unknownSuppliers: unknownSuppliersOf(rows, suppliers),
    async apply(change) {
      await lockProducts(
        change.tx,
        [...touched].flatMap(({ entries }) => entries.flatMap(({ existing }) => existing?.product.id ?? [])),
      );
      for (const [done, group] of [...touched].entries()) {
        await applyGroup(change, group, suppliers, vocabulary).catch((error: unknown) =>
          Promise.reject(refusalAt(group, error)),
        );
        await giveWay(done, 10);
      }
    },
  };
}

export const catalogueImporter: Importer & Exporter = {
  needs: 'Catalogue',
  lock: lockCatalogue,
  plan,
  exportCells: async (db) => [
    KEYS.map((key) => CATALOGUE_COLUMNS[key].name),
    ...(await readFlatCatalogue(db)).map(({ flat }) =>
      KEYS.map((key) => toCell(flat[key], CATALOGUE_COLUMNS[key].type)),
    ),
  ],
};
