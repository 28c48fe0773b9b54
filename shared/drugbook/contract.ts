import { z } from 'zod';
import { command, download, query } from '../api/call.ts';
import {
  AtClinic,
  ById,
  Cents,
  Email,
  Id,
  Instant,
  Month,
  Name,
  optionalText,
  paragraph,
  PlainDate,
  Quantity,
  QuantityOrZero,
  QueryFlag,
  Saved,
  Year,
} from '../api/fields.ts';
import { Direction, pageOf, Paging } from '../api/lists.ts';
import { TypedPassword } from '../auth/password.ts';
import { PackLabel } from './batch-label.ts';
import { DrugEntry, StockedProduct } from './records.ts';

export const Arrived = z.enum(['beforeCount', 'afterCount']);
export type Arrived = z.infer<typeof Arrived>;

export const CountedSince = z.object({
  arrived: Arrived.nullable()
    .default(null)
    .describe('Needed after 409 `counted_since`. Stock that a count included is not added again.'),
});

const Posted = z.object({ entries: z.array(DrugEntry) });
const Reason = paragraph(1000).min(1);
const Note = paragraph(10_000).default('');

export const listStock = query({
  summary: "The products in a clinic's drug book, with their balances and batches",
  path: '/api/v1/drug_entries/products',
  input: AtClinic,
  result: z.object({ products: z.array(StockedProduct) }),
});

export const listEntries = query({
  summary: "A product's entries for a month, in the order recorded. The default is this month",
  path: '/api/v1/drug_entries/list',
  input: Paging.extend({
    clinicId: Id,
    productId: Id,
    year: Year.optional(),
    month: Month.optional(),
    sort: z.literal(['sequence', 'createdAt']).optional().describe('Both mean the order recorded.'),
    order: Direction.default('asc'),
    id: Id.optional().describe('An entry to read on from, with `next`, or back from, with `prev`.'),
    next: QueryFlag,
    prev: QueryFlag,
  }),
  result: pageOf(DrugEntry).extend({ opening: z.int(), closing: z.int() }),
});

export const getMovement = query({
  summary: 'The entries that were posted together in one act',
  path: '/api/v1/drug_entries/movement/:movementId',
  input: AtClinic.extend({ movementId: Id }),
  result: Posted,
});

export const getVisit = query({
  summary: 'Every dose that a patient was given on the day of one of their entries',
  path: '/api/v1/drug_entries/appointment/detail/:id',
  input: ById,
  result: Posted,
});

export const listSameDayDoses = query({
  summary: 'The doses of a product that a patient already has on a day, so that one is not entered twice',
  path: '/api/v1/drug_entries/check-drug-entries',
  input: AtClinic.extend({
    patientId: Id,
    productId: Id,
    day: PlainDate.optional().describe('Today when left out.'),
  }),
  result: Posted,
});

export const getFirstEntryDate = query({
  summary: "The day on which a clinic's book, or one product's page, begins",
  path: '/api/v1/drug_entries/first-entry-date',
  input: AtClinic.extend({ productId: Id.optional() }),
  result: z.object({ date: z.iso.date().nullable() }),
});

export const getBalance = query({
  summary: "A product's balance at the end of a day",
  path: '/api/v1/drug_entries/getTotalBalance',
  input: AtClinic.extend({ productId: Id, day: PlainDate.optional().describe('Today when left out.') }),
  result: z.object({ balance: z.int() }),
});

export const getBatchSupplier = query({
  summary: 'Who last delivered a batch',
  path: '/api/v1/drug_entries/batches/:batchId/supplier',
  input: AtClinic.extend({ batchId: Id }),
  result: z.object({ supplierName: z.string().describe('Empty for opening or transferred stock.') }),
});

export const Arrival = PackLabel.extend({
  clinicId: Id,
  quantity: Quantity,
  cost: Cents.nullable().default(null).describe('Whole cents for all of it, before tax.'),
  note: Note,
});
export type Arrival = z.infer<typeof Arrival>;

export const recordOpening = command({
  summary: 'Enter stock that a clinic held before it kept its drug book here',
  path: '/api/v1/drug_entries/opening',
  idempotent: true,
  input: Arrival,
  result: Posted,
});

const Supplier = z.object({
  supplierName: Name,
  reference: optionalText(60).default('').describe("The supplier's invoice or return number."),
});

export const receiveStock = command({
  summary: 'Receive stock that was not ordered in the shop',
  path: '/api/v1/drug_entries/receive',
  idempotent: true,
  input: Arrival.extend({
    ...Supplier.shape,
    occurredAt: Instant.nullable().default(null).describe('Null means now.'),
  }),
  result: Posted,
});

export const returnStock = command({
  summary: 'Send stock back to its supplier',
  path: '/api/v1/drug_entries/return',
  idempotent: true,
  input: Supplier.extend({ clinicId: Id, batchId: Id, quantity: Quantity, reason: Reason }),
  result: Posted,
});

export const setQuarantine = command({
  summary: 'Put a whole batch in quarantine, as after a fridge failure, or release it',
  path: '/api/v1/drug_entries/quarantine',
  idempotent: true,
  input: AtClinic.extend({ batchId: Id, isQuarantined: z.boolean(), reason: Reason }),
  result: Saved,
});

export const Dose = AtClinic.extend({
  patientId: Id,
  draws: z
    .array(z.object({ batchId: Id, quantity: Quantity }))
    .min(1)
    .max(10)
    .describe('How much came from each batch of one product.'),
  prescriberName: optionalText(120).default('').describe('Needed for a prescription-only product.'),
  reference: optionalText(60).default('').describe("The script's number."),
  occurredAt: Instant.nullable().default(null).describe('Null means now.'),
  note: Note,
});
export type Dose = z.infer<typeof Dose>;

export const recordDose = command({
  summary: 'Record a dose given to a patient',
  path: '/api/v1/drug_entries/create',
  idempotent: true,
  input: Dose,
  result: Posted,
});

export const correctDose = command({
  summary: 'Correct a dose: a linked reversal with its reason, then the new entry',
  method: 'PUT',
  path: '/api/v1/drug_entries/update',
  aliases: [{ method: 'POST', path: '/api/v1/drug_entries/update' }],
  idempotent: true,
  input: Dose.extend({ entryId: Id, reason: Reason }),
  result: Posted,
});

export const reverseEntry = command({
  summary: 'Reverse an entry, with the others that were posted with it',
  path: '/api/v1/drug_entries/reverse',
  idempotent: true,
  input: AtClinic.extend({ entryId: Id, reason: Reason }),
  result: Posted,
});

export const Witness = z.object({ email: Email, password: TypedPassword });
export type Witness = z.infer<typeof Witness>;

export const discardStock = command({
  summary: 'Discard stock before a witness, who enters their own password. With none, it waits in quarantine',
  path: '/api/v1/drug_entries/discard',
  idempotent: true,
  input: AtClinic.extend({
    batchId: Id,
    quantity: Quantity,
    reason: Reason,
    witness: Witness.nullable().default(null),
  }),
  result: Posted.extend({
    waitingId: z.uuid().nullable().describe('Set, with no entries, when the stock waits.'),
  }),
});

export const witnessDiscard = command({
  summary: 'Complete a discard that has waited for its witness',
  path: '/api/v1/drug_entries/discard/:id/witness',
  idempotent: true,
  input: AtClinic.extend({ id: Id, witness: Witness }),
  result: Posted,
});

export const cancelDiscard = command({
  summary: 'Release stock that was put in quarantine by mistake',
  path: '/api/v1/drug_entries/discard/:id/cancel',
  idempotent: true,
  input: AtClinic.extend({ id: Id, reason: Reason }),
  result: Saved,
});

export const mixVial = command({
  summary: "Record that a vial has been mixed, which starts its product's clock",
  path: '/api/v1/drug_entries/mixed-vials',
  idempotent: true,
  input: AtClinic.extend({ batchId: Id, quantity: Quantity }),
  result: Saved,
});

export const cancelMix = command({
  summary: 'Undo a mix that was recorded by mistake, while the vial is unused and within its time',
  path: '/api/v1/drug_entries/mixed-vials/:id/cancel',
  idempotent: true,
  input: AtClinic.extend({ id: Id }),
  result: Saved,
});

export const countBatch = command({
  summary: "Count a batch. The entry's quantity is the variance",
  path: '/api/v1/drug_entries/count',
  idempotent: true,
  input: AtClinic.extend({ batchId: Id, counted: QuantityOrZero, note: Note }),
  result: Posted,
});

export const RegisterExport = AtClinic.extend({
  productId: Id.optional().describe('Every product when left out.'),
  from: PlainDate.optional().describe('One month before `to` when left out.'),
  to: PlainDate.optional().describe('Today when left out.'),
});
export type RegisterExport = z.infer<typeof RegisterExport>;

export const registerPdf = download({
  summary: 'The drug book as a printable register',
  path: '/api/v1/drug_entries/pdf',
  aliases: [{ method: 'POST', path: '/api/v1/drug_entries/export-custom-pdf' }],
  input: RegisterExport,
  contentType: 'application/pdf',
});

export const registerCsv = download({
  summary: 'The drug book as a spreadsheet',
  path: '/api/v1/drug_entries/csv',
  input: RegisterExport,
  contentType: 'text/csv',
});
