import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DURATION } from '#shared/constants.ts';
import { log, LOG_LEVELS } from '../monitoring/log.ts';
import { startServer } from '../server.ts';
import { KEY_FILE } from '../services/secrets.ts';
import {
  chooseBucket,
  chooseDatabase,
  chooseDataFolder,
  type Flags,
  readDuration,
  readPort,
} from './flags.ts';

const LAST_WAIT_MS = 15 * DURATION.second;

const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** A node with a bucket may well be thrown away with its disk, and a key made there would go with it. */
function requireGivenKey(dataFolder: string): void {
  if (!process.env.VIRIDIAN_KEY && !existsSync(join(dataFolder, KEY_FILE)))
    throw new Error(
      'Give every node the same data key in VIRIDIAN_KEY. For a new database, make one with: openssl rand -base64 32',
    );
}

/** A database or bucket that has gone silent would hold a job for ever. Any job can be cut off and run again. */
function giveUpStopping(): void {
  log.error('Gave up waiting to stop');
  process.exit(1);
}

export async function serve(flags: Flags, rendererFolder: string): Promise<void> {
  const level = LOG_LEVELS.find((known) => known === flags['log-level']);
  if (!level) throw new Error(`--log-level must be one of: ${LOG_LEVELS.join(', ')}.`);
  log.level = level;

  const [dataFolder, bucket] = [chooseDataFolder(flags), chooseBucket(flags)];
  const [stopDelayMs, stopGraceMs] = [readDuration(flags, 'stop-delay'), readDuration(flags, 'stop-grace')];
  if (bucket && !flags.demo) requireGivenKey(dataFolder);
  const server = await startServer({
    dataFolder,
    databaseUrl: chooseDatabase(flags),
    bucket,
    host: flags.host,
    port: readPort(flags, 'port'),
    isDemo: flags.demo,
    trustProxy: flags['trust-proxy'],
    rendererFolder,
    metrics:
      flags['metrics-port'] === undefined
        ? undefined
        : { host: flags['metrics-host'], port: readPort(flags, 'metrics-port') },
    stopDelayMs,
    stopGraceMs,
  });

  let closing: Promise<void> | undefined;
  const stop = (): void => {
    closing ??= server.close();
    setTimeout(giveUpStopping, stopDelayMs + stopGraceMs + LAST_WAIT_MS).unref();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  // Node would print the error's message and fields.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'The server crashed');
    process.exit(1);
  });

  const url = urlOf(flags.host, server.port);
  console.log(`Viridian${flags.demo ? "'s demo" : ''} is ready at ${url}`);
  if (server.setupCode)
    console.log(`Set it up with this link, which works once: ${url}/setup?code=${server.setupCode}`);
  if (server.metricsPort)
    console.log(`Metrics are at ${urlOf(flags['metrics-host'], server.metricsPort)}/metrics`);
}
