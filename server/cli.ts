/** The `viridian` command. */
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { describeVerdict } from '#shared/books/verdict.ts';
import { formatInstant } from '#shared/values/dates.ts';
import { countOf } from '#shared/values/text.ts';
import { VERSION } from '#shared/version.ts';
import type { Services } from './context.ts';
import { SQLITE_FILE } from './db/connections.ts';
import { errorCode, openDatabase } from './db/database.ts';
import { copyDatabase, markAsMoved } from './db/moving.ts';
import { isInUse } from './db/sqlite.ts';
import { rescueAccount } from './features/auth/rescue.ts';
import { verifyRegister } from './features/books/verify.ts';
import { requireOwnKey } from './features/installation/data-key.ts';
import { closeServices, openServices, startServer } from './server.ts';

const DEFAULT_PORT = '4780';

const USAGE = `Usage: viridian serve [options]
       viridian reset-password EMAIL [--data DIR] [--database-url URL]
       viridian verify [--data DIR] [--database-url URL]
       viridian move-to-postgres --database-url URL [--data DIR]
       viridian restore FILE [--data DIR]    (a passphrase goes in VIRIDIAN_PASSPHRASE)

  --demo               Serve an invented network, on this computer only
  --port N             Default ${DEFAULT_PORT}; 0 takes any free port
  --host H             Default 127.0.0.1
  --data DIR           Default ~/.viridian; a demo uses DIR/demo, or else a temporary folder
  --database-url URL   Use PostgreSQL in place of SQLite (or set VIRIDIAN_DATABASE_URL)
  --trust-proxy LIST   Addresses of the reverse proxies in front of this server
  --version, --help`;

const OPTIONS = {
  demo: { type: 'boolean', default: false },
  port: { type: 'string', default: DEFAULT_PORT },
  host: { type: 'string', default: '127.0.0.1' },
  data: { type: 'string' },
  'database-url': { type: 'string' },
  'trust-proxy': { type: 'string' },
  version: { type: 'boolean' },
  help: { type: 'boolean' },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

function chooseDataFolder({ demo, data }: Flags): string {
  if (!demo) return resolve(data ?? join(homedir(), '.viridian'));
  if (data) return resolve(data, 'demo');
  const folder = mkdtempSync(join(tmpdir(), 'viridian-demo-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A demo must not wander into the database that the environment names for real use. */
function chooseDatabase(flags: Flags): string | undefined {
  return flags['database-url'] ?? (flags.demo ? undefined : process.env.VIRIDIAN_DATABASE_URL);
}

async function serve(flags: Flags): Promise<void> {
  if (!/^\d+$/.test(flags.port) || Number(flags.port) > 65_535)
    throw new Error('--port must be a number from 0 to 65535.');

  const server = await startServer({
    dataFolder: chooseDataFolder(flags),
    databaseUrl: chooseDatabase(flags),
    host: flags.host,
    port: Number(flags.port),
    isDemo: flags.demo,
    trustProxy: flags['trust-proxy'],
    rendererFolder: join(import.meta.dirname, '..', 'renderer'),
  });

  const url = `http://${flags.host.includes(':') ? `[${flags.host}]` : flags.host}:${server.port}`;
  console.log(`Viridian${flags.demo ? "'s demo" : ''} is ready at ${url}`);
  if (server.setupCode)
    console.log(`Set it up with this link, which works once: ${url}/setup?code=${server.setupCode}`);

  let closing: Promise<void> | undefined;
  const stop = (): void => {
    closing ??= server.close();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

/** Opening a folder with no data would make an empty database there, and answer as if it were the real one. */
function openExisting(dataFolder: string, databaseUrl: string | undefined): Promise<Services> {
  if (!databaseUrl && !existsSync(join(dataFolder, SQLITE_FILE)))
    throw new Error(`There is no Viridian data in ${dataFolder}. Name its folder with --data.`);
  return openServices({ dataFolder, databaseUrl });
}

async function verify(flags: Flags): Promise<void> {
  const services = await openExisting(chooseDataFolder(flags), chooseDatabase(flags));
  const { database, documents } = services;
  try {
    const clinics = await database.read
      .selectFrom('clinics')
      .select(['id', 'name'])
      .orderBy('searchText')
      .execute();
    if (clinics.length === 0)
      throw new Error('This database has no clinic, so there is no register to verify.');
    for (const { id, name } of clinics) {
      const verdict = await verifyRegister(database.read, documents, id);
      console.log(`${verdict.fault ? 'FAULT' : 'Sound'}  ${name}: ${describeVerdict(verdict)}`);
      if (verdict.fault) process.exitCode = 1;
      else if (verdict.entryCount > 0) console.log(`       Latest hash: ${verdict.hash}`);
    }
  } finally {
    await closeServices(services);
  }
}

async function resetPassword(email: string, flags: Flags): Promise<void> {
  const { database, clock } = await openExisting(chooseDataFolder(flags), chooseDatabase(flags));
  try {
    const link = await database.transact((root) => rescueAccount({ root, now: clock() }, email));
    console.log(`Two-step sign-in is off for ${email}. This link sets a new password, once, for an hour:`);
    console.log(link);
    console.log('Open it, or choose "I have a link" on the sign-in page and paste it there.');
  } finally {
    await database.close();
  }
}

async function restore(file: string, flags: Flags): Promise<void> {
  if (chooseDatabase(flags)) throw new Error('A backup is restored to SQLite. Name no PostgreSQL database.');
  const { restoreBackup } = await import('./features/backups/restoring.ts');
  const passphrase = process.env.VIRIDIAN_PASSPHRASE ?? '';
  const dataFolder = chooseDataFolder(flags);
  const { createdAt, setAside } = await restoreBackup({ file, passphrase, dataFolder });
  console.log(`The backup of ${formatInstant(createdAt, 'UTC')} UTC is restored to ${dataFolder}.`);
  if (setAside) console.log(`What was there is now in ${setAside}.`);
  console.log('It sends nothing and makes no backups until a super admin opens Settings, Backups.');
}

async function moveToPostgres(flags: Flags): Promise<void> {
  const [dataFolder, databaseUrl] = [chooseDataFolder(flags), chooseDatabase(flags)];
  if (!databaseUrl) throw new Error('Name an empty PostgreSQL database with --database-url.');
  if (isInUse(join(dataFolder, SQLITE_FILE))) throw new Error('Viridian is using this data. Stop it first.');
  const source = await openExisting(dataFolder, undefined);
  try {
    await requireOwnKey(source);
    const target = await openDatabase(dataFolder, databaseUrl);
    const count = await copyDatabase(source.database, target).finally(() => target.close());
    markAsMoved(dataFolder);
    console.log(`Moved ${countOf(count, 'row')}, and read each back as it was written.`);
  } finally {
    await closeServices(source);
  }
  console.log(
    `From now on, serve with --database-url and --data ${dataFolder}, which keeps the files and the key.`,
  );
  await verify(flags);
}

async function main(): Promise<void> {
  const { values: flags, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (flags.version) return console.log(VERSION);
  if (flags.help) return console.log(USAGE);
  const [command, subject, ...rest] = positionals;
  if (rest.length > 0) throw new Error(USAGE);
  if (command === 'serve' && !subject) return serve(flags);
  if (command === 'verify' && !subject) return verify(flags);
  if (command === 'move-to-postgres' && !subject) return moveToPostgres(flags);
  if (command === 'reset-password' && subject) return resetPassword(subject, flags);
  if (command === 'restore' && subject) return restore(subject, flags);
  throw new Error(USAGE);
}

try {
  await main();
} catch (error) {
  const message = error instanceof Error ? error.message || errorCode(error) : String(error);
  console.error(
    errorCode(error) === 'EADDRINUSE' ? 'That port is in use. Choose another with --port.' : message,
  );
  process.exitCode = 1;
}
