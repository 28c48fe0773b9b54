import { mkdirSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { DURATION } from '#shared/constants.ts';
import { isLoopback } from '#shared/desktop/server-address.ts';
import { startChores } from './background.ts';
import { type Clock, type Services, systemClock } from './context.ts';
import { errorCode, openDatabase, POSTGRES_DUPLICATE } from './db/database.ts';
import { requireNotMoved } from './db/moving.ts';
import { createDocuments } from './documents/documents.ts';
import { createFaultReporter } from './features/faults/reporter.ts';
import { finishRestore } from './features/backups/swapping.ts';
import { requireOwnKey } from './features/installation/data-key.ts';
import { findInstallation } from './features/installation/installation.ts';
import { requireOwnFiles } from './features/installation/own-files.ts';
import { issueSetupCode } from './features/installation/setup.ts';
import { createApp, type HttpOptions } from './http/app.ts';
import { prepareToClose } from './http/closing.ts';
import { createAnalyst } from './insights/analyst.ts';
import { log } from './monitoring/log.ts';
import type { Metrics } from './monitoring/metrics.ts';
import { type FileStore, openFileStore } from './services/file-store.ts';
import { createLiveHub } from './services/live-hub.ts';
import { createOutsideCalls } from './services/outside-calls.ts';
import type { Bucket } from './services/s3-store.ts';
import { openSecrets } from './services/secrets.ts';
import { createSharing } from './services/sharing.ts';

const CLOSING_GRACE_MS = 5 * DURATION.second;

export interface ServerOptions extends HttpOptions {
  dataFolder: string;
  /** PostgreSQL. Without it, SQLite in the data folder. */
  databaseUrl?: string;
  /** Without it, files are kept in the data folder. */
  bucket?: Bucket;
  host: string;
  port: number;
  /** Take any free port when `port` is in use. */
  mayChangePort?: boolean;
  isDemo?: boolean;
  /** Lets a super admin share it on the local network. The demo never is. */
  mayShare?: boolean;
  /** Where to serve Prometheus metrics. Without it, none are kept. */
  metrics?: { host: string; port: number };
  /** How long to go on serving once told to stop, so that a load balancer sees that it is not ready. */
  stopDelayMs?: number;
  /** How long calls that are under way then have to finish. */
  stopGraceMs?: number;
  clock?: Clock;
  /** Leave mail delivery and tidying to the caller. */
  withoutChores?: boolean;
}

export interface RunningServer {
  port: number;
  metricsPort: number | undefined;
  /** Set while the installation has no super admin. */
  setupCode: string | null;
  services: Services;
  close(): Promise<void>;
}

/** Fills an empty demo, keeps demos and real data apart, and answers a set-up code if one is needed. */
async function prepareData(
  services: Services,
  { isDemo = false, host }: ServerOptions,
): Promise<string | null> {
  if (isDemo && !isLoopback(host))
    throw new Error('The demo has public passwords, so it listens only on this computer.');

  const installation = await findInstallation(services.database.read);
  if (installation && installation.isDemo !== isDemo) {
    throw new Error(
      isDemo
        ? 'This database holds real data, so it cannot be a demo.'
        : 'This database holds the demo. Add --demo.',
    );
  }
  if (installation) return null;
  if (!isDemo) return services.database.transact((tx) => issueSetupCode(tx, services.secrets));

  const { generateDemo } = await import('./demo/generate.ts');
  await generateDemo(services).catch(async (error: unknown) => {
    const hasAnotherNodeDoneIt =
      errorCode(error) === POSTGRES_DUPLICATE && (await findInstallation(services.database.read))?.isDemo;
    if (!hasAnotherNodeDoneIt) throw error;
  });
  return null;
}

async function listen(app: FastifyInstance, { host, port, mayChangePort }: ServerOptions): Promise<number> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    if (!mayChangePort || !['EADDRINUSE', 'EACCES'].includes(errorCode(error))) throw error;
    await app.listen({ host, port: 0 });
  }
  const [address] = app.addresses();
  return typeof address === 'object' ? address.port : port;
}

export async function chooseFileStore(dataFolder: string, bucket: Bucket | undefined): Promise<FileStore> {
  if (!bucket) return openFileStore(dataFolder);
  const { openS3Store } = await import('./services/s3-store.ts');
  return openS3Store(bucket);
}

export async function openServices({
  dataFolder,
  databaseUrl,
  bucket,
  clock = systemClock,
}: Pick<ServerOptions, 'dataFolder' | 'databaseUrl' | 'bucket' | 'clock'>): Promise<Services> {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  if (!databaseUrl) requireNotMoved(dataFolder);
  finishRestore(dataFolder);
  const secrets = openSecrets(dataFolder);
  const files = await chooseFileStore(dataFolder, bucket);
  const database = await openDatabase(dataFolder, databaseUrl);
  return {
    secrets,
    database,
    clock,
    documents: createDocuments(),
    analyst: createAnalyst(dataFolder, databaseUrl),
    faults: createFaultReporter(database, secrets, clock),
    files,
    live: createLiveHub(database, clock),
    sharing: createSharing(dataFolder, secrets),
    outside: createOutsideCalls(),
    sqliteFolder: databaseUrl ? undefined : dataFolder,
    listening: { port: 0 },
  };
}

export async function closeServices({ documents, database }: Services): Promise<void> {
  await documents.close();
  await database.close();
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const services = await openServices(options);
  let metrics: Metrics | undefined;
  try {
    await requireOwnKey(services);
    if (options.databaseUrl) await requireOwnFiles(services);
    const setupCode = await prepareData(services, options);
    if (options.metrics) {
      const { serveMetrics } = await import('./monitoring/metrics.ts');
      metrics = await serveMetrics(services, options.metrics);
    }
    const stopping = new AbortController();
    const app = await createApp(services, options, { stopping: stopping.signal, count: metrics?.count });
    const finishCalls = prepareToClose(app);
    const port = await listen(app, options);
    services.listening.port = port;
    const report = (error: unknown): void => {
      log.error({ err: error }, 'Background work failed');
      services.faults.report(error);
    };
    const stopChores = options.withoutChores
      ? undefined
      : services.outside.during(() => startChores(services, report));
    if (options.mayShare && !options.isDemo)
      await services.sharing.allow({ answer: (request, response) => app.routing(request, response), report });

    const close = async (): Promise<void> => {
      log.info('Stopping');
      stopping.abort();
      const choresEnded = stopChores?.();
      if (options.stopDelayMs) await pause(options.stopDelayMs);
      await services.sharing.close();
      const graceMs = options.stopGraceMs ?? CLOSING_GRACE_MS;
      services.outside.windDown(graceMs);
      await finishCalls(graceMs);
      await choresEnded;
      metrics?.close();
      await services.analyst.close().catch(report);
      await services.faults.close();
      await closeServices(services);
    };
    return { port, metricsPort: metrics?.port, setupCode, services, close };
  } catch (error) {
    metrics?.close();
    await services.database.close();
    throw error;
  }
}
