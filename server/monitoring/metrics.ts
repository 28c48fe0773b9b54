/** Prometheus metrics, on a port of their own. Loaded only when they are asked for. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from '@prometheus-io/client';
import type { Services } from '../context.ts';
import { type Backlog, readBacklog } from './backlog.ts';
import type { AnsweredCall } from './call-log.ts';
import { log } from './log.ts';
import { probe } from './probes.ts';

const DURATION_BUCKETS = [0.002, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10];

export interface Metrics {
  port: number;
  count: (call: AnsweredCall) => void;
  close(): void;
}

function callCounter(registry: Registry): Metrics['count'] {
  const calls = new Counter({
    name: 'viridian_calls_total',
    help: 'Calls that this node has answered.',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  const durations = new Histogram({
    name: 'viridian_call_duration_seconds',
    help: 'From the start of a call to the end of its answer.',
    labelNames: ['method', 'route'],
    buckets: DURATION_BUCKETS,
    registers: [registry],
  });
  return ({ method, route, status, ms }) => {
    calls.inc({ method, route, status });
    durations.observe({ method, route }, ms / 1000);
  };
}

/** Made afresh for each scrape, so that a database that is away leaves no stale figure. */
function describeBacklog(backlog: Backlog | undefined): Promise<string> {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge<string> =>
    new Gauge({ name: `viridian_${name}`, help, labelNames, registers: [registry] });

  gauge('database_up', 'Whether the database answered this scrape.').set(backlog ? 1 : 0);
  if (!backlog) return registry.metrics();

  gauge('mail_failed', 'Messages whose attempts have run out.').set(backlog.failedMail);
  const length = gauge('queue_waiting', 'Pieces of work that are waiting.', 'queue');
  const delay = gauge('queue_overdue_seconds', 'How long the oldest piece has been due.', 'queue');
  for (const { queue, waiting, overdueSeconds } of backlog.queues) {
    length.set({ queue }, waiting);
    delay.set({ queue }, overdueSeconds);
  }
  // Not labelled `job`, which is Prometheus's own.
  const lateness = gauge('job_overdue_seconds', 'How long a scheduled job has been due.', 'name');
  const failures = gauge('job_failed', "Whether a scheduled job's last run failed.", 'name');
  for (const { name, overdueSeconds, hasFailed } of backlog.jobs) {
    lateness.set({ name }, overdueSeconds);
    failures.set({ name }, Number(hasFailed));
  }
  return registry.metrics();
}

export async function serveMetrics(
  { database, clock }: Services,
  { host, port }: { host: string; port: number },
): Promise<Metrics> {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const count = callCounter(registry);
  const probeBacklog = probe(() => readBacklog(database.read, clock()));
  const scrape = async (): Promise<string> =>
    `${await describeBacklog(await probeBacklog())}\n${await registry.metrics()}`;

  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end('Try /metrics.\n');
    scrape().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      (err: unknown) => {
        log.error({ err }, 'The metrics could not be read');
        response.writeHead(500).end();
      },
    );
  });
  await once(server.listen(port, host), 'listening');
  const address = server.address();
  return {
    port: typeof address === 'object' && address ? address.port : port,
    count,
    close: () => server.close().closeAllConnections(),
  };
}
