import type { Generated } from 'kysely';
import type { BackupStatus } from '#shared/backups/contract.ts';
import type { Topic } from '#shared/live/contract.ts';
import type { Notification } from '#shared/notifications/contract.ts';
import { byUser, networkWide, readOnly, serverOnly, type Tenancy } from '../tenancy.ts';

export interface ServiceTables {
  /** Each preference or flag that has been changed from its default, as JSON. */
  settings: { key: string; value: string };
  files: {
    id: string;
    name: string;
    contentType: string;
    size: number;
    uploadedById: string;
    isDiscarded: Generated<boolean>;
    createdAt: string;
  };
  notifications: Omit<Notification, 'isRead'> & {
    userId: string;
    isSeen: Generated<boolean>;
    isRead: Generated<boolean>;
    /** Off its owner's list. The row stays, so that its sender's count of readers holds. */
    isCleared: Generated<boolean>;
    /** The words that the operating system may show. */
    systemTitle: string;
    systemBody: string;
    broadcastId: string | null;
    searchText: string;
  };
  /** An event with no user is for everyone. */
  liveEvents: { id: string; userId: string | null; topic: Topic; createdAt: string };
  backups: {
    id: string;
    status: BackupStatus;
    path: Generated<string>;
    size: Generated<number>;
    problem: Generated<string>;
    createdAt: string;
  };
  jobs: { name: string; dueAt: string; lastRunAt: string | null; lastError: Generated<string> };
}

export const serviceTenancy: Record<keyof ServiceTables, Tenancy> = {
  settings: readOnly(networkWide),
  // A file is reached through the record that names it, and fetched by a signed address.
  files: { writes: byUser('uploaded_by_id').writes },
  notifications: byUser(),
  liveEvents: serverOnly,
  jobs: serverOnly,
  backups: serverOnly,
};
