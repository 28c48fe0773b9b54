import type { Tenancy } from '../tenancy.ts';
import { type AccountTables, accountTenancy } from './accounts.ts';
import { type DrugBookTables, drugBookTenancy } from './drug-book.ts';
import { type NetworkTables, networkTenancy } from './network.ts';
import { type ServiceTables, serviceTenancy } from './services.ts';
import { type WayInTables, wayInTenancy } from './ways-in.ts';
import { type PlatformTables, platformTenancy } from './platform.ts';
import { type ShopTables, shopTenancy } from './shop.ts';

export interface Tables
  extends
    AccountTables,
    PlatformTables,
    ShopTables,
    DrugBookTables,
    ServiceTables,
    NetworkTables,
    WayInTables {}

/** A table that does not say whose its rows are does not compile. */
export const TENANCY: Record<keyof Tables, Tenancy> = {
  ...accountTenancy,
  ...platformTenancy,
  ...shopTenancy,
  ...drugBookTenancy,
  ...serviceTenancy,
  ...networkTenancy,
  ...wayInTenancy,
};
