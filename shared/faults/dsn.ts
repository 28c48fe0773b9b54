import { readServerAddress } from '../desktop/server-address.ts';

export interface SentryProject {
  host: string;
  projectId: string;
  publicKey: string;
  envelopeUrl: string;
}

/** A DSN is `https://key@host/path/project`, where the path is for a Sentry behind a proxy. */
export function readDsn(dsn: string): SentryProject | undefined {
  const url = URL.parse(dsn);
  if (!url || !/^\w+$/.test(url.username) || 'problem' in readServerAddress(url.href)) return undefined;
  const [, path, projectId] = /^(.*)\/(\d+)\/?$/.exec(url.pathname) ?? [];
  if (projectId === undefined) return undefined;
  const envelopeUrl = `${url.origin}${path}/api/${projectId}/envelope/`;
  return { host: url.host, projectId, publicKey: url.username, envelopeUrl };
}
