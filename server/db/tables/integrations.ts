import type { Generated } from 'kysely';
import type { Role } from '#shared/access/roles.ts';
import type { DeliveryStatus } from '#shared/hubspot/contract.ts';
import type { CrmEvent } from '#shared/hubspot/events.ts';
import type { RecordedPage } from '#shared/recordings/pages.ts';
import { networkWide, readOnly, serverOnly, type Tenancy } from '../tenancy.ts';
import type { Editable } from './columns.ts';

export interface IntegrationTables {
  hubspotWebhooks: Editable & {
    name: string;
    event: CrmEvent;
    /** Whoever has the address can start the workflow. Empty, like `host`, while there is none. */
    sealedUrl: string;
    host: string;
    isOn: boolean;
    /** HubSpot has asked for no calls before this. */
    pausedUntil: string | null;
    deletedAt: string | null;
  };
  hubspotDeliveries: {
    id: string;
    webhookId: string;
    /** What the event is about. A webhook hears of each record once. */
    recordId: string;
    event: CrmEvent;
    subject: string;
    /** The JSON that every attempt sends. */
    payload: string;
    isTest: boolean;
    status: DeliveryStatus;
    attempts: Generated<number>;
    problem: Generated<string>;
    dueAt: string | null;
    searchText: string;
    createdAt: string;
  };
  recordings: {
    id: string;
    /** Ties a recording's parts together, and names nobody. */
    signInHash: string;
    clientKey: string;
    role: Role;
    /** In the order first seen, with commas between. */
    pages: string;
    /** By the recorded computer's own clock. */
    firstEventMs: number;
    durationMs: number;
    partCount: number;
    bytes: number;
    createdAt: string;
    expiresAt: string;
  };
  recordingParts: { recordingId: string; position: number; packedEvents: string };
  recordingClicks: { recordingId: string; page: RecordedPage; across: number; down: number; atMs: number };
  embedSites: {
    id: string;
    name: string;
    origin: string;
    /** Null lets it sign in the owners of every organisation. */
    organizationId: string | null;
    keyHash: string;
    lastUsedAt: string | null;
    createdAt: string;
  };
  embedSecrets: { hash: string; siteId: string; userId: string; membershipId: string; expiresAt: string };
}

export const integrationTenancy: Record<keyof IntegrationTables, Tenancy> = {
  // A clinic's own command, such as a checkout, finds who is listening and queues for them.
  hubspotWebhooks: readOnly(networkWide),
  hubspotDeliveries: { ...serverOnly, writes: 'any' },
  recordings: serverOnly,
  recordingParts: serverOnly,
  recordingClicks: serverOnly,
  embedSites: serverOnly,
  embedSecrets: serverOnly,
};
