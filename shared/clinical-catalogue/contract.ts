import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { AtClinic, ById, Id, Name, Named, paragraph, Saved, SecondId, Version } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';
import { CustomProductDetails, DrugProduct } from '../drug-products/contract.ts';
import { Zone } from '../face-map/face.ts';

export const TypeDetails = z.object({
  name: Name,
  description: paragraph(500).default(''),
  minutes: z.int().min(5).max(480).describe('How long a booking of it takes.'),
});
export const TreatmentType = TypeDetails.extend({ id: z.uuid(), version: z.int() });
export type TreatmentType = z.infer<typeof TreatmentType>;

export const listTreatmentTypes = query({
  summary: 'List treatment types',
  path: '/api/v1/treatmentTypes',
  input: listInput(['name']),
  result: pageOf(TreatmentType),
});

export const getTreatmentType = query({
  summary: 'Read a treatment type',
  path: '/api/v1/treatmentTypes/:id',
  input: ById,
  result: TreatmentType,
});

export const createTreatmentType = command({
  summary: 'Add a treatment type',
  path: '/api/v1/treatmentTypes',
  input: TypeDetails,
  result: Saved,
});

export const updateTreatmentType = command({
  summary: 'Change a treatment type',
  path: '/api/v1/treatmentTypes/:id/save',
  input: TypeDetails.extend({ id: Id, version: Version }),
  result: Saved,
});

export const deleteTreatmentType = command({
  summary: 'Retire a treatment type that no product, form or aftercare sheet has. Past visits keep it',
  method: 'DELETE',
  path: '/api/v1/treatmentTypes/:id',
  input: ById,
  result: Saved,
});

export const Method = Named.extend({ ...SecondId, version: z.int() });
export type Method = z.infer<typeof Method>;

export const listMethods = query({
  summary: 'List the ways that a product is given',
  path: '/api/v1/admins/product-methods',
  input: listInput(['name']),
  result: pageOf(Method),
});

export const createMethod = command({
  summary: 'Add a method',
  path: '/api/v1/admins/product-methods',
  input: z.object({ name: Name }),
  result: Saved,
});

export const updateMethod = command({
  summary: 'Rename a method',
  method: 'PATCH',
  path: '/api/v1/admins/product-methods/:id',
  input: z.object({ id: Id, version: Version, name: Name }),
  result: Saved,
});

export const deleteMethod = command({
  summary: 'Retire a method. Past treatments keep it',
  method: 'DELETE',
  path: '/api/v1/admins/product-methods/:id',
  input: ById,
  result: Saved,
});

export const AreaDetails = z.object({
  name: Name,
  zone: Zone.nullable()
    .default(null)
    .describe('Where it is on the face map. Null for elsewhere on the body.'),
});

export const TreatmentArea = AreaDetails.extend({
  id: z.uuid(),
  isCustom: z.boolean().describe("An organisation's own."),
  version: z.int(),
});
export type TreatmentArea = z.infer<typeof TreatmentArea>;

export const listAreas = query({
  summary: "The network's treatment areas, with those of the caller's own organisation",
  path: '/api/v1/admins/applicable-areas',
  aliases: [
    '/api/v1/admins/products/applicable-areas',
    '/api/v1/admins/products/all-applicable-areas',
    '/api/v2/products/all-applicable-areas',
    '/api/v1/nurses/get-body-parts',
  ],
  input: listInput(['name']),
  result: pageOf(TreatmentArea),
});

export const AreaRecord = TreatmentArea.extend({ products: z.array(Named) });
export type AreaRecord = z.infer<typeof AreaRecord>;

export const getArea = query({
  summary: 'Read a treatment area, with the products that name it',
  path: '/api/v1/admins/applicable-areas/fetchDetail/:id',
  input: ById,
  result: AreaRecord,
});

export const createArea = command({
  summary: "Add a treatment area: the network's, or a custom one of the caller's organisation",
  path: '/api/v1/admins/applicable-areas/create',
  aliases: ['/api/v2/products/create-custom-applicable-area'],
  input: AreaDetails,
  result: Saved,
});

export const updateArea = command({
  summary: 'Change a treatment area',
  path: '/api/v1/admins/applicable-areas/update/:id',
  aliases: [{ method: 'PUT', path: '/api/v2/products/:id/update-custom-applicable-area' }],
  input: AreaDetails.extend({ id: Id, version: Version }),
  result: Saved,
});

export const deleteArea = command({
  summary: 'Retire a treatment area. Past treatments and scripts keep it',
  method: 'DELETE',
  path: '/api/v1/admins/applicable-areas/delete/:id',
  aliases: ['/api/v2/products/:id/delete-custom-applicable-area'],
  input: ById,
  result: Saved,
});

export const assignArea = command({
  summary: 'Set the products that may be used in a custom area, besides those that may be used anywhere',
  path: '/api/v2/products/:id/assign-custom-treatment-area',
  input: ById.extend({ products: z.array(ById).max(200) }),
  result: Saved,
});

export const ClinicalUse = z.object({
  treatmentTypeId: Id.nullable().default(null),
  methodId: Id.nullable().default(null).describe('The usual one.'),
  areaIds: z.array(Id).max(200).default([]).describe('With none, it may be used anywhere.'),
});
export type ClinicalUse = z.infer<typeof ClinicalUse>;

export const ClinicalProduct = DrugProduct.extend({
  ...ClinicalUse.shape,
  typeName: z.string().nullable(),
  isInShop: z.boolean().describe("Its name, strength and rules are then edited in the shop's catalogue."),
});
export type ClinicalProduct = z.infer<typeof ClinicalProduct>;

export const listClinicalProducts = query({
  summary: "The network's treatment products, or an organisation's custom ones",
  path: '/api/v1/admins/products',
  aliases: ['/api/v2/products/list/:organizationId'],
  input: listInput(['name']).extend({ organizationId: Id.optional() }),
  result: pageOf(ClinicalProduct),
});

export const getClinicalProduct = query({
  summary: 'Read a treatment product',
  path: '/api/v1/admins/products/fetchDetail/:id',
  aliases: ['/api/v2/products/:id'],
  input: ById,
  result: ClinicalProduct,
});

export const ProductEdit = CustomProductDetails.extend(ClinicalUse.shape);

export const createClinicalProduct = command({
  summary: 'Add a treatment product that every clinic can use, and that the shop does not sell',
  path: '/api/v1/admins/products/create',
  input: ProductEdit,
  result: Saved,
});

export const updateClinicalProduct = command({
  summary: "Change a treatment product: the network's, or a custom one",
  path: '/api/v1/admins/products/update/:id',
  aliases: [{ method: 'PUT', path: '/api/v2/products/:id/update' }],
  input: ProductEdit.extend({ id: Id, version: Version }),
  result: Saved,
});

export const deleteClinicalProduct = command({
  summary: 'Delete a treatment product that nothing names',
  method: 'DELETE',
  path: '/api/v1/admins/products/delete/:id',
  input: ById,
  result: Saved,
});

export const getCatalogueChoices = query({
  summary: 'Every treatment type, method and area that a form can choose from',
  path: '/api/v1/clinical-catalogue/choices',
  input: NoInput,
  result: z.object({ types: z.array(TreatmentType), methods: z.array(Named), areas: z.array(TreatmentArea) }),
});

const SwitchScope = z.object({
  clinicId: Id.optional(),
  organizationId: Id.optional().describe("With no clinic, and this left out, the caller's own."),
});
export type SwitchScope = z.infer<typeof SwitchScope>;

export const Switch = Named.extend({
  detail: z.string(),
  isCustom: z.boolean(),
  isOn: z.boolean().describe('Its switch at this level.'),
  offAt: z.string().nullable().describe('The organisation or franchise above the clinic that has it off.'),
  isAllowedByDoctor: z.boolean(),
});
export type Switch = z.infer<typeof Switch>;

const Switches = z.object({
  switches: z.array(Switch),
  mayChange: z.boolean(),
  isOverseeing: z.boolean().describe("The caller is the clinic's overseeing doctor."),
});
export type Switches = z.infer<typeof Switches>;

const Flip = SwitchScope.extend({ id: Id, isOn: z.boolean() });

export const listProductSwitches = query({
  summary: 'Which products are switched on for an organisation, a franchise or a clinic',
  path: '/api/v1/clinics/productsList',
  aliases: ['/api/v1/franchises/productsList', '/api/v1/organization/:organizationId/products/productsList'],
  input: SwitchScope,
  result: Switches,
});

export const switchProduct = command({
  summary: 'Switch a product on or off. Off at any level above, it is off at the clinic',
  method: 'PATCH',
  path: '/api/v1/clinics/productsList/changeStatus',
  aliases: [
    '/api/v1/franchises/productsList/changeStatus',
    '/api/v1/organization/:organizationId/products/productsList/changeStatus',
  ],
  input: Flip,
  result: Saved,
});

export const listAreaSwitches = query({
  summary: 'Which treatment areas are switched on for an organisation, a franchise or a clinic',
  path: '/api/v1/clinics/applicableAreas',
  aliases: [
    '/api/v1/franchises/applicableAreas',
    '/api/v1/organization/:organizationId/treatments/applicableAreas',
  ],
  input: SwitchScope,
  result: Switches,
});

export const switchArea = command({
  summary: 'Switch a treatment area on or off. Off at any level above, it is off at the clinic',
  method: 'PATCH',
  path: '/api/v1/clinics/applicableAreas/changeStatus',
  aliases: [
    '/api/v1/franchises/applicableAreas/changeStatus',
    '/api/v1/organization/:organizationId/treatments/applicableAreas/changeStatus',
  ],
  input: Flip,
  result: Saved,
});

export const listOversightProducts = query({
  summary: "The products that a clinic's overseeing doctor allows",
  path: '/api/v1/admins/oversight-products',
  aliases: ['/api/v1/admins/clinic/oversight-products'],
  input: AtClinic,
  result: z.object({ products: z.array(Named) }),
});

export const allowProduct = command({
  summary: "As a clinic's overseeing doctor, allow a product there or stop it",
  method: 'PATCH',
  path: '/api/v1/admins/oversight-products',
  input: AtClinic.extend({ id: Id, isOn: z.boolean() }),
  result: Saved,
});
