import type { Tenancy } from '../tenancy.ts';
import { type AccountingTables, accountingTenancy } from './accounting.ts';
import { type AccountTables, accountTenancy } from './accounts.ts';
import { type BillingTables, billingTenancy } from './billing.ts';
import { type CardTables, cardTenancy } from './cards.ts';
import { type CatalogueTables, catalogueTenancy } from './catalogue.ts';
import { type ClinicalCatalogueTables, clinicalCatalogueTenancy } from './clinical-catalogue.ts';
import { type ComplianceTables, complianceTenancy } from './compliance.ts';
import { type ContentTables, contentTenancy } from './content.ts';
import { type DeviceTables, deviceTenancy } from './devices.ts';
import { type DrugBookTables, drugBookTenancy } from './drug-book.ts';
import { type InsightTables, insightTenancy } from './insights.ts';
import { type MessageTables, messageTenancy } from './messages.ts';
import { type IntegrationTables, integrationTenancy } from './integrations.ts';
import { type NetworkTables, networkTenancy } from './network.ts';
import { type OfferTables, offerTenancy } from './offers.ts';
import { type OrderingTables, orderingTenancy } from './ordering.ts';
import { type ServiceTables, serviceTenancy } from './services.ts';
import { type StockTables, stockTenancy } from './stock.ts';
import { type TillTables, tillTenancy } from './till.ts';
import { type TreatmentTables, treatmentTenancy } from './treatments.ts';
import { type WayInTables, wayInTenancy } from './ways-in.ts';
import { type PlatformTables, platformTenancy } from './platform.ts';

export interface Tables
  extends
    AccountTables,
    PlatformTables,
    CatalogueTables,
    OfferTables,
    OrderingTables,
    DrugBookTables,
    StockTables,
    ComplianceTables,
    ContentTables,
    ClinicalCatalogueTables,
    TreatmentTables,
    DeviceTables,
    BillingTables,
    CardTables,
    TillTables,
    AccountingTables,
    MessageTables,
    ServiceTables,
    InsightTables,
    IntegrationTables,
    NetworkTables,
    WayInTables {}

/** A table that does not say whose its rows are does not compile. */
export const TENANCY: Record<keyof Tables, Tenancy> = {
  ...accountTenancy,
  ...platformTenancy,
  ...catalogueTenancy,
  ...offerTenancy,
  ...orderingTenancy,
  ...drugBookTenancy,
  ...stockTenancy,
  ...complianceTenancy,
  ...contentTenancy,
  ...clinicalCatalogueTenancy,
  ...treatmentTenancy,
  ...deviceTenancy,
  ...billingTenancy,
  ...cardTenancy,
  ...tillTenancy,
  ...accountingTenancy,
  ...insightTenancy,
  ...integrationTenancy,
  ...serviceTenancy,
  ...messageTenancy,
  ...networkTenancy,
  ...wayInTenancy,
};
