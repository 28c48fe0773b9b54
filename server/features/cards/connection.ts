/** The network's Stripe account, and the SDK that talks to it. */
import type { Stripe } from 'stripe';
import { z } from 'zod';
import { DURATION } from '#shared/constants.ts';
import type { Services } from '../../context.ts';
import { conflict } from '../../refusal.ts';
import { deadlineIn } from '../../services/outside-calls.ts';
import { sealedSetting } from '../settings/sealed.ts';

const STRIPE_API = 'https://api.stripe.com';
const TIMEOUT_MS = 12 * DURATION.second;

const Connection = z.object({
  secretKey: z.string(),
  publishableKey: z.string(),
  webhookSecret: z.string(),
  apiAddress: z.string(),
  /** Its id and its mode: what is saved in test mode does not exist in live mode. */
  account: z.string(),
  accountName: z.string(),
  isLive: z.boolean(),
});
export type Connection = z.infer<typeof Connection>;

export const stripeSetting = sealedSetting('stripe', Connection);

export function findConnection({ database, secrets }: Services): Promise<Connection | undefined> {
  return stripeSetting.find(database.read, secrets);
}

export function requireOn(connection: Connection | undefined): Connection {
  if (connection) return connection;
  throw conflict('stripe_off', 'Card payments are switched off. A super admin can connect Stripe.');
}

export async function openStripe({
  secretKey,
  apiAddress,
}: Pick<Connection, 'secretKey' | 'apiAddress'>): Promise<Stripe> {
  // It is large, and most servers never need it.
  const sdk = await import('stripe');
  const { protocol, hostname, port } = new URL(apiAddress || STRIPE_API);
  const isSecure = protocol === 'https:';
  return new sdk.Stripe(secretKey, {
    protocol: isSecure ? 'https' : 'http',
    host: hostname,
    port: port || (isSecure ? 443 : 80),
    timeout: TIMEOUT_MS,
    // The SDK's own time limit cannot be cut short when the server stops.
    httpClient: sdk.Stripe.createFetchHttpClient((url, request) =>
      fetch(url, { ...request, redirect: 'manual', signal: deadlineIn(TIMEOUT_MS, request?.signal) }),
    ),
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

/** Undefined unless this is still the connected account. */
export async function openAccount(services: Services, account: string): Promise<Stripe | undefined> {
  const connection = await findConnection(services);
  return connection?.account === account ? openStripe(connection) : undefined;
}
