import { type Kysely, sql } from 'kysely';
import { DEFAULT_MIGRATION_TABLE, Migrator } from 'kysely/migration';
import { type Engine, type Migration, migrationTools } from './migration.ts';
import { MIGRATIONS } from './migrations/index.ts';

export class NewerDatabaseError extends Error {
  constructor() {
    super(
      'This data was saved by a newer version of Viridian. It has not been touched. Update Viridian to open it.',
    );
  }
}

async function appliedMigrations<Tables>(db: Kysely<Tables>): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return [];
  const { rows } = await sql<{
    name: string;
  }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  return rows.map(({ name }) => name);
}

async function requireSoundReferences(tx: Kysely<unknown>): Promise<void> {
  const { rows } = await sql`pragma foreign_key_check`.execute(tx);
  if (rows.length > 0) throw new Error(`A migration broke ${rows.length} references, and was rolled back.`);
}

/** Applies what is pending, all or nothing, after taking a copy where the engine allows one. */
export async function migrate<Tables>(
  db: Kysely<Tables>,
  engine: Engine,
  copyBefore?: (migration: string) => Promise<unknown>,
  migrations: Record<string, Migration> = MIGRATIONS,
): Promise<void> {
  const plain = db.withoutPlugins();
  const applied = await appliedMigrations(plain);
  if (applied.some((name) => !(name in migrations))) throw new NewerDatabaseError();

  const next = Object.keys(migrations).find((name) => !applied.includes(name));
  if (next === undefined) return;
  if (applied.length > 0) await copyBefore?.(next);

  const steps = Object.entries(migrations).map(([name, migration], index, all) => {
    async function up(tx: Kysely<unknown>): Promise<void> {
      await migration(migrationTools(tx, engine));
      // It reads every table, so it runs once, at the end of the one transaction.
      if (engine === 'sqlite' && index === all.length - 1) await requireSoundReferences(tx);
    }
    return [name, { up }];
  });
  const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(steps)) };
  // SQLite alters a table by rebuilding it, which needs foreign keys off.
  if (engine === 'sqlite') await sql`pragma foreign_keys = off`.execute(plain);
  const { error } = await new Migrator({ db: plain, provider }).migrateToLatest();
  if (engine === 'sqlite') await sql`pragma foreign_keys = on`.execute(plain);
  if (error) throw error;
}
