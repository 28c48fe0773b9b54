/** The `viridian` command. */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { formatInstant } from '#shared/values/dates.ts';
import { VERSION } from '#shared/version.ts';
import { chooseDatabase, chooseDataFolder, type Flags, openExisting, OPTIONS } from './commands/flags.ts';
import { moveToPostgres } from './commands/move.ts';
import { serve } from './commands/serve.ts';
import { verifyEverything } from './commands/verify.ts';
import { errorCode } from './db/database.ts';
import { rescueAccount } from './features/auth/rescue.ts';
import { explainError } from './outages.ts';
import { closeServices } from './server.ts';

const USAGE = `Usage: viridian serve [options]
       viridian reset-password EMAIL [--data DIR] [--database-url URL]
       viridian verify [--data DIR] [--database-url URL]
       viridian move-to-postgres --database-url URL [--data DIR] [--s3-bucket NAME ...]
       viridian restore FILE [--data DIR]    (a passphrase goes in VIRIDIAN_PASSPHRASE)

  --demo               Serve an invented network, on this computer only
  --port N             Default ${OPTIONS.port.default}; 0 takes any free port
  --host H             Default 127.0.0.1
  --data DIR           Default ~/.viridian; a demo uses DIR/demo, or else a temporary folder
  --database-url URL   Use PostgreSQL in place of SQLite (or set VIRIDIAN_DATABASE_URL)
  --s3-bucket NAME     With PostgreSQL, keep files in this bucket (or set VIRIDIAN_S3_BUCKET).
                       Its keys go in VIRIDIAN_S3_ACCESS_KEY and VIRIDIAN_S3_SECRET_KEY
  --s3-endpoint URL    The S3 server, unless it is Amazon's (or set VIRIDIAN_S3_ENDPOINT)
  --s3-region NAME     The bucket's region (or set VIRIDIAN_S3_REGION)
  --s3-timeout S       Seconds that the S3 server may stay silent; default ${OPTIONS['s3-timeout'].default}
  --trust-proxy LIST   Addresses of the reverse proxies in front of this server
  --log-level LEVEL    info (a line for each call), warn (the default), error or silent
  --metrics-port N     Serve Prometheus metrics on this port
  --metrics-host H     Default 127.0.0.1
  --stop-delay S       Once told to stop, go on serving for S seconds while /api/ready answers 503
  --stop-grace S       Then give calls under way S seconds to finish; default ${OPTIONS['stop-grace'].default}
  --version, --help`;

async function verify(flags: Flags): Promise<void> {
  const services = await openExisting(chooseDataFolder(flags), chooseDatabase(flags));
  try {
    if (!(await verifyEverything(services))) process.exitCode = 1;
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

async function main(): Promise<void> {
  const { values: flags, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (flags.version) return console.log(VERSION);
  if (flags.help) return console.log(USAGE);
  const [command, subject, ...rest] = positionals;
  if (rest.length > 0) throw new Error(USAGE);
  if (command === 'serve' && !subject) return serve(flags, join(import.meta.dirname, '..', 'renderer'));
  if (command === 'verify' && !subject) return verify(flags);
  if (command === 'move-to-postgres' && !subject) return moveToPostgres(flags).then(() => verify(flags));
  if (command === 'reset-password' && subject) return resetPassword(subject, flags);
  if (command === 'restore' && subject) return restore(subject, flags);
  throw new Error(USAGE);
}

try {
  await main();
} catch (error) {
  const message = explainError(error);
  console.error(
    errorCode(error) === 'EADDRINUSE'
      ? 'That port is in use. Choose another with --port, or --metrics-port.'
      : message,
  );
  process.exitCode = 1;
}
