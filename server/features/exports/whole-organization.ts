/** All that an organisation has recorded: a CSV for each table, as it is stored, and every file that those name. */
import { sql } from 'kysely';
import { NIL } from 'uuid';
import type { Services } from '../../context.ts';
import { confine } from '../../db/confine.ts';
import { type Db, errorCode } from '../../db/database.ts';
import { inBatches } from '../../db/lists.ts';
import { type Cell, yesOrNo } from '../../documents/csv.ts';
import type { Watch } from '../../documents/feeding.ts';
import type { ZippedFile } from '../../documents/zip.ts';
import { EXPORTED, type Exported, LEFT_OUT_COLUMNS } from './organization-tables.ts';
import type { ExportRequest } from './requests.ts';

type Request = Extract<ExportRequest, { kind: 'organization' }>;
type Row = Record<string, unknown>;

const CHUNK = 2000;
const BOM_BYTES = 3;
/** The share of the progress bar that the tables take. */
const TABLES_SHARE = 0.4;

const GUIDE = `Each CSV in "data" is one kind of record. A column whose name ends in "Id" holds the id of a row in another, or of something that is not the organisation's, such as a shop product or a person who has left.
Money is in cents. Quantities of stock are in thousandths of the product's unit. Times are UTC.
Each file in "files" is named by the id that its record gives it.
Passwords, bank numbers and saved cards are left out.
`;

function cellOf(value: unknown): Cell {
  if (typeof value === 'boolean') return yesOrNo(value);
  return typeof value === 'string' || typeof value === 'number' ? value : null;
}

/** In chunks by id, so that no read holds up the server. A table with no id is read a clinic at a time, or whole. */
async function* rowsOf(db: Db, { table, by, where }: Exported, clinicIds: string[]): AsyncGenerator<Row[]> {
  const all = db
    .selectFrom(table)
    .selectAll()
    .where(where?.(db) ?? sql<boolean>`1 = 1`);
  if (by === 'all') return yield await all.execute();
  if (by === 'clinic') {
    for (const id of clinicIds) yield await all.where(sql.ref('clinicId'), '=', id).execute();
    return;
  }
  for (let after: unknown = NIL; after !== undefined;) {
    const rows: Row[] = await all
      .where(sql.ref('id'), '>', after)
      .orderBy(sql.ref('id'))
      .limit(CHUNK)
      .execute();
    yield rows;
    after = rows[CHUNK - 1]?.id;
  }
}

export async function* filesOfOrganization(
  { database, documents, files }: Services,
  { organizationId, clinicIds, needs }: Request,
  watch: Watch,
): AsyncGenerator<ZippedFile> {
  const reach = { userId: NIL, membershipId: NIL, organizationIds: [organizationId], clinicIds };
  const db = confine(database.read, reach);
  yield { name: 'Read me.txt', bytes: Buffer.from(GUIDE) };

  const fileIds = new Set<string>();
  const tables = EXPORTED.filter(({ table }) => table !== 'auditLog' || needs.includes('Audit'));
  for (const [index, exported] of tables.entries()) {
    const parts: Uint8Array[] = [];
    for await (const rows of rowsOf(db, exported, clinicIds)) {
      watch.signal?.throwIfAborted();
      if (!rows[0]) continue;
      const columns = Object.keys(rows[0]).filter((column) => !LEFT_OUT_COLUMNS.includes(column));
      const cells = rows.map((row) => columns.map((column) => cellOf(row[column])));
      const isFirst = parts.length === 0;
      const csv = await documents.render('renderCells', isFirst ? [columns, ...cells] : cells);
      parts.push(isFirst ? csv : csv.subarray(BOM_BYTES));
      for (const id of rows.map((row) => exported.fileOf?.(row))) if (typeof id === 'string') fileIds.add(id);
    }
    if (parts.length > 0) yield { name: `data/${exported.table}.csv`, bytes: Buffer.concat(parts) };
    watch.report?.((TABLES_SHARE * (index + 1)) / tables.length);
  }

  const missing: string[] = [];
  let done = 0;
  for (const ids of inBatches([...fileIds])) {
    for (const { id, name } of await db
      .selectFrom('files')
      .select(['id', 'name'])
      .where('id', 'in', ids)
      .execute()) {
      const bytes = await files
        .read(id)
        .catch((error: unknown) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)));
      if (bytes) yield { name: `files/${id}.${name.split('.').at(-1)}`, bytes };
      else missing.push(`${id} ${name}\n`);
      watch.report?.(TABLES_SHARE + ((1 - TABLES_SHARE) * ++done) / fileIds.size);
    }
  }
  if (missing.length > 0) yield { name: 'Missing files.txt', bytes: Buffer.from(missing.join('')) };
}
