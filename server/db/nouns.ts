/** What a refusal calls a row of each table that people edit. */
export const NOUNS = {
  installation: 'setting',
  organizations: 'organisation',
  clinics: 'clinic',
  users: 'person',
  suppliers: 'supplier',
  storeProducts: 'product',
  customRoles: 'role',
  accountManagers: 'account manager',
  accountLevels: 'account level',
  articles: 'article',
  resourceHub: 'front page',
  hubspotWebhooks: 'webhook',
  brands: 'brand',
  categories: 'category',
  reportingCategories: 'reporting category',
  families: 'family',
  shopPages: 'page',
  alerts: 'alert',
  priceAdjustments: 'price adjustment',
  bulkDiscounts: 'bulk discount',
  discountGroups: 'discount group',
  vouchers: 'voucher',
  clinicalProducts: 'product',
  prescribers: 'prescriber',
  complianceSettings: 'checklist',
  patients: 'patient',
  visits: 'appointment',
  visitNotes: 'note',
  treatmentTypes: 'treatment type',
  productMethods: 'method',
  treatmentAreas: 'treatment area',
  consentForms: 'form',
  aftercareTemplates: 'template',
  tillItems: 'item',
} as const;

/** Those whose rows are found by a UUID. */
export type RecordTable = Exclude<
  keyof typeof NOUNS,
  'installation' | 'shopPages' | 'complianceSettings' | 'resourceHub'
>;
