/** The names in a file, and the records that they stand for. A new brand, family or category is added. */
import type { Named, Ref } from '#shared/api/fields.ts';
import { BrandDetails } from '#shared/brands/contract.ts';
import { CategoryDetails } from '#shared/categories/contract.ts';
import { type Branch, PATH_SEPARATOR, pathTo } from '#shared/categories/tree.ts';
import type { Change } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { addBrand } from '../brands/brands.ts';
import { MOST_LEVELS } from '../categories/branches.ts';
import { addCategory, readCategories } from '../categories/categories.ts';
import { addFamily } from '../families/families.ts';
import {
  addReportingCategory,
  readReportingCategories,
} from '../reporting-categories/reporting-categories.ts';
import type { Key } from './flat.ts';
import { fold, RowFault } from './matching.ts';

type Add = (change: Change, name: string, parent: Ref | null) => Promise<string>;

const joinSteps = (steps: string[]): string => steps.join(` ${PATH_SEPARATOR} `);

class Names {
  readonly #key: Key;
  readonly #add: Add;
  readonly #isNested: boolean;
  /** By folded path. One that is still to be added has no id. */
  readonly #known: Map<string, { name: string; id?: string }>;
  readonly added: string[] = [];

  constructor(key: Key, records: Named[], add: Add, isNested = false) {
    this.#key = key;
    this.#add = add;
    this.#isNested = isNested;
    this.#known = new Map(records.map((record) => [fold(record.name), record]));
  }

  #stepsOf(path: string): string[] {
    return this.#isNested ? path.split(PATH_SEPARATOR).map((step) => step.trim()) : [path];
  }

  /** The name as the catalogue spells it. A nested category may be given by its own name alone, if no other has it. */
  spell(typed: string): string {
    const steps = this.#stepsOf(typed);
    const exact = this.#known.get(fold(joinSteps(steps)));
    if (exact) return exact.name;

    const endings = this.#isNested
      ? [...this.#known].filter(
          ([path, { id }]) => id && path.endsWith(` ${PATH_SEPARATOR} ${fold(joinSteps(steps))}`),
        )
      : [];
    const [ending, another] = endings.map(([, { name }]) => name);
    if (another) throw new RowFault(this.#key, `Say which ${typed} you mean: ${ending}, or ${another}.`);
    if (ending) return ending;

    const schema = this.#isNested ? CategoryDetails.shape.name : BrandDetails.shape.name;
    if (steps.length > MOST_LEVELS || steps.some((step) => !schema.safeParse(step).success))
      throw new RowFault(this.#key, `"${typed.slice(0, 60)}" cannot be used as a name here.`);
    const path = steps.reduce((above, step) => {
      const next = joinSteps([above, step].filter(Boolean));
      if (!this.#known.has(fold(next))) this.#known.set(fold(next), { name: next });
      return this.#known.get(fold(next))?.name ?? next;
    }, '');
    this.added.push(path);
    return path;
  }

  /** For a name that `spell` has answered. */
  async findOrAdd(change: Change, path: string): Promise<Ref> {
    const id = this.#known.get(fold(path))?.id;
    if (id) return { id };
    const steps = this.#stepsOf(path);
    const parent = steps.length > 1 ? await this.findOrAdd(change, joinSteps(steps.slice(0, -1))) : null;
    const made = { name: path, id: await this.#add(change, steps.at(-1) ?? path, parent) };
    this.#known.set(fold(path), made);
    return { id: made.id };
  }
}

export type Vocabulary = Record<'brand' | 'family' | 'categories' | 'reportingCategory', Names>;

const byPath = (tree: Branch[]): Named[] => tree.map(({ id }) => ({ id, name: pathTo(tree, id) }));

export async function readVocabulary(db: Db): Promise<Vocabulary> {
  const namesIn = (table: 'brands' | 'families'): Promise<Named[]> =>
    db.selectFrom(table).select(['id', 'name']).execute();
  return {
    brand: new Names('brand', await namesIn('brands'), (change, name) =>
      addBrand(change, BrandDetails.parse({ name })),
    ),
    family: new Names('family', await namesIn('families'), addFamily),
    categories: new Names(
      'categories',
      byPath(await readCategories(db)),
      (change, name, parent) => addCategory(change, CategoryDetails.parse({ name, parent })),
      true,
    ),
    reportingCategory: new Names(
      'reportingCategory',
      byPath(await readReportingCategories(db)),
      (change, name, parent) => addReportingCategory(change, { name, parent, info: '' }),
      true,
    ),
  };
}
