/** What the `viridian` command is told, by flags and by its environment. */
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { parseArgs } from 'node:util';
import { DURATION } from '#shared/constants.ts';
import type { Services } from '../context.ts';
import { SQLITE_FILE } from '../db/connections.ts';
import { openServices } from '../server.ts';
import type { Bucket } from '../services/s3-store.ts';

export const OPTIONS = {
  demo: { type: 'boolean', default: false },
  port: { type: 'string', default: '4780' },
  host: { type: 'string', default: '127.0.0.1' },
  data: { type: 'string' },
  'database-url': { type: 'string' },
  's3-bucket': { type: 'string' },
  's3-endpoint': { type: 'string' },
  's3-region': { type: 'string' },
  's3-timeout': { type: 'string', default: '10' },
  'trust-proxy': { type: 'string' },
  'log-level': { type: 'string', default: 'warn' },
  'metrics-port': { type: 'string' },
  'metrics-host': { type: 'string', default: '127.0.0.1' },
  'stop-delay': { type: 'string', default: '0' },
  'stop-grace': { type: 'string', default: '5' },
  version: { type: 'boolean' },
  help: { type: 'boolean' },
} as const;

export type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

const MOST_SECONDS = 3600;

function wholeNumber(flags: Flags, name: keyof Flags, least: number, most: number): number {
  const typed = String(flags[name]);
  if (!/^\d+$/.test(typed) || Number(typed) < least || Number(typed) > most)
    throw new Error(`--${name} must be a number from ${least} to ${most}.`);
  return Number(typed);
}

export const readPort = (flags: Flags, name: keyof Flags): number => wholeNumber(flags, name, 0, 65_535);

/** The flag is in seconds, and the answer in milliseconds. */
export const readDuration = (flags: Flags, name: keyof Flags, least = 0): number =>
  wholeNumber(flags, name, least, MOST_SECONDS) * DURATION.second;

export function chooseDataFolder({ demo, data }: Flags): string {
  if (!demo) return resolve(data ?? join(homedir(), '.viridian'));
  if (data) return resolve(data, 'demo');
  const folder = mkdtempSync(join(tmpdir(), 'viridian-demo-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A demo must not wander into the database or bucket that the environment names for real use. */
const fromEnvironment = ({ demo }: Flags, name: string): string | undefined =>
  (!demo && process.env[name]) || undefined;

export function chooseDatabase(flags: Flags): string | undefined {
  return flags['database-url'] ?? fromEnvironment(flags, 'VIRIDIAN_DATABASE_URL');
}

export function chooseBucket(flags: Flags): Bucket | undefined {
  const name = flags['s3-bucket'] ?? fromEnvironment(flags, 'VIRIDIAN_S3_BUCKET');
  const endpoint = flags['s3-endpoint'] ?? fromEnvironment(flags, 'VIRIDIAN_S3_ENDPOINT');
  const region = flags['s3-region'] ?? fromEnvironment(flags, 'VIRIDIAN_S3_REGION');
  if ([name, endpoint, region].every((given) => given === undefined)) return undefined;

  if (!name) throw new Error('Name the bucket with --s3-bucket.');
  if (!chooseDatabase(flags))
    throw new Error(
      'A bucket needs PostgreSQL, since backups of SQLite take the files from the data folder.',
    );
  if (endpoint !== undefined && !/^https?:$/.test(URL.parse(endpoint)?.protocol ?? ''))
    throw new Error('--s3-endpoint must be an address that starts with https:// or http://.');
  if (!endpoint && !region) throw new Error('Give --s3-endpoint, or --s3-region for a bucket at Amazon.');
  const { VIRIDIAN_S3_ACCESS_KEY: accessKeyId, VIRIDIAN_S3_SECRET_KEY: secretAccessKey } = process.env;
  if (!accessKeyId || !secretAccessKey)
    throw new Error("Put the bucket's keys in VIRIDIAN_S3_ACCESS_KEY and VIRIDIAN_S3_SECRET_KEY.");

  const timeoutMs = readDuration(flags, 's3-timeout', 1);
  return { name, endpoint, region: region || 'us-east-1', accessKeyId, secretAccessKey, timeoutMs };
}

/** Opening a folder with no data would make an empty database there, and answer as if it were the real one. */
export function openExisting(dataFolder: string, databaseUrl: string | undefined): Promise<Services> {
  if (!databaseUrl && !existsSync(join(dataFolder, SQLITE_FILE)))
    throw new Error(`There is no Viridian data in ${dataFolder}. Name its folder with --data.`);
  return openServices({ dataFolder, databaseUrl });
}
