import type { Broadcast } from '#shared/broadcasts/contract.ts';
import type { Channel } from '#shared/messages/catalogue.ts';
import { networkWide, readOnly, serverOnly, type Tenancy } from '../tenancy.ts';

export interface MessageTables {
  /** A message that was never reworded has no row. One that was reset has no words, and keeps its version. */
  messageTemplates: {
    channel: Channel;
    name: string;
    subject: string | null;
    body: string | null;
    changedByName: string;
    changedAt: string;
    version: number;
  };
  broadcasts: Omit<Broadcast, 'readCount'> & { searchText: string };
}

export const messageTenancy: Record<keyof MessageTables, Tenancy> = {
  messageTemplates: readOnly(networkWide),
  broadcasts: serverOnly,
};
