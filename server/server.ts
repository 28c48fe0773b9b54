import { mkdirSync } from 'node:fs';
import type { FastifyInstance } from 'fastify';
import { DURATION } from '#shared/constants.ts';
import { isLoopback } from '#shared/desktop/server-address.ts';
import { startChores } from './background.ts';
import { type Clock, type Services, systemClock } from './context.ts';
import { errorCode, openDatabase } from './db/database.ts';
import { requireNotMoved } from './db/moving.ts';
import { createDocuments } from './documents/documents.ts';
import { createFaultReporter } from './features/faults/reporter.ts';
import { finishRestore } from './features/backups/swapping.ts';
import { requireOwnKey } from './features/installation/data-key.ts';
import { findInstallation } from './features/installation/installation.ts';
import { issueSetupCode } from './features/installation/setup.ts';
import { createApp, type HttpOptions } from './http/app.ts';
import { createAnalyst } from './insights/analyst.ts';
import { openFileStore } from './services/file-store.ts';
import { createLiveHub } from './services/live-hub.ts';
import { openSecrets } from './services/secrets.ts';
import { createSharing } from './services/sharing.ts';

/** How long calls that are under way have to finish when the server stops. */
const CLOSING_GRACE_MS = 5 * DURATION.second;

export interface ServerOptions extends HttpOptions {
  dataFolder: string;
  /** PostgreSQL. Without it, SQLite in the data folder. */
  databaseUrl?: string;
  host: string;
  port: number;
  /** Take any free port when `port` is in use. */
  mayChangePort?: boolean;
  isDemo?: boolean;
  /** Lets a super admin share it on the local network. The demo never is. */
  mayShare?: boolean;
  clock?: Clock;
  /** Leave mail delivery and tidying to the caller. */
  withoutChores?: boolean;
}

export interface RunningServer {
  port: number;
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
  if (!isDemo) return services.database.transact(issueSetupCode);

  const { generateDemo } = await import('./demo/generate.ts');
  await generateDemo(services);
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

export async function openServices({
  dataFolder,
  databaseUrl,
  clock = systemClock,
}: Pick<ServerOptions, 'dataFolder' | 'databaseUrl' | 'clock'>): Promise<Services> {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  if (!databaseUrl) requireNotMoved(dataFolder);
  finishRestore(dataFolder);
  const secrets = openSecrets(dataFolder);
  const database = await openDatabase(dataFolder, databaseUrl);
  return {
    secrets,
    database,
    clock,
    documents: createDocuments(),
    analyst: createAnalyst(dataFolder, databaseUrl),
    faults: createFaultReporter(database, secrets, clock),
    files: openFileStore(dataFolder),
    live: createLiveHub(database, clock),
    sharing: createSharing(dataFolder, secrets),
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
  try {
    await requireOwnKey(services);
    const setupCode = await prepareData(services, options);
    const app = await createApp(services, options);
    const port = await listen(app, options);
    services.listening.port = port;
    const report = (error: unknown): void => {
      app.log.error(error);
      services.faults.report(error);
    };
    const stopChores = options.withoutChores ? undefined : startChores(services, report);
    if (options.mayShare && !options.isDemo)
      await services.sharing.allow({ answer: (request, response) => app.routing(request, response), report });

    const close = async (): Promise<void> => {
      // A browser opens connections ahead of need, and one that never speaks would hold the server open.
      const deadline = setTimeout(() => app.server.closeAllConnections(), CLOSING_GRACE_MS);
      await services.sharing.close();
      await app.close();
      clearTimeout(deadline);
      await stopChores?.();
      await services.analyst.close().catch(report);
      await services.faults.close();
      await closeServices(services);
    };
    return { port, setupCode, services, close };
  } catch (error) {
    await services.database.close();
    throw error;
  }
}
