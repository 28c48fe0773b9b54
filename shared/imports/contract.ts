import { z } from 'zod';
import { command, download, NoInput, query } from '../api/call.ts';
import { Id, optionalText, Saved } from '../api/fields.ts';
import { CatalogueKind, ImportKind } from './columns.ts';

export const Notation = z.object({
  decimalMark: z.enum(['point', 'comma']).optional(),
  dateOrder: z.enum(['dayFirst', 'monthFirst']).optional(),
});
export type Notation = z.infer<typeof Notation>;

export const Reading = Notation.extend({
  fileId: Id,
  kind: ImportKind,
  clinicId: Id.optional().describe('Where patients go.'),
  supplierId: Id.optional().describe('For the rows of a catalogue that name no supplier.'),
  sheet: optionalText(100).optional().describe('Left out, the one whose headings match best.'),
  mapping: z
    .array(z.string().max(40).nullable())
    .max(500)
    .optional()
    .describe(
      "What each of the file's columns holds, or null to skip it. Left out, it follows the headings.",
    ),
});
export type Reading = z.infer<typeof Reading>;

export const ImportProblem = z.object({
  row: z.int().nullable().describe('As a spreadsheet numbers it.'),
  column: z.string().describe("The file's own heading."),
  message: z.string(),
});
export type ImportProblem = z.infer<typeof ImportProblem>;

export const Question = z.object({
  about: Notation.keyof(),
  row: z.int(),
  column: z.string(),
  value: z.string(),
});
export type Question = z.infer<typeof Question>;

export const Outcome = z.object({ added: z.int(), changed: z.int(), unchanged: z.int() });
export type Outcome = z.infer<typeof Outcome>;

export const RowChange = z.object({
  row: z.int(),
  name: z.string(),
  action: Outcome.keyof(),
  details: z.array(z.string()),
});
export type RowChange = z.infer<typeof RowChange>;

export const Preview = Outcome.extend({
  sheets: z.array(z.string()),
  sheet: z.string(),
  columns: z.array(z.object({ heading: z.string(), example: z.string(), holds: z.string().nullable() })),
  questions: z
    .array(Question)
    .describe('What the file could mean in two ways. Nothing is planned until each is answered.'),
  problems: z.array(ImportProblem).describe('The first 100.'),
  problemCount: z.int(),
  changes: z.array(RowChange).describe('The first 100.'),
  alsoAdded: z
    .array(z.string())
    .describe('Brands, families and categories that the file names for the first time.'),
  unknownSuppliers: z.array(z.string()).describe('Those that the file names, and that must be added first.'),
});
export type Preview = z.infer<typeof Preview>;

export const uploadSheet = command({
  summary: 'Upload a CSV or xlsx file to import. It is forgotten after a day',
  path: '/api/v1/imports/file',
  upload: 'sheet',
  input: NoInput,
  result: Saved.extend({ name: z.string() }),
});

export const previewImport = query({
  summary: 'How a file reads, and what importing it would change',
  method: 'POST',
  path: '/api/v1/imports/preview',
  input: Reading,
  result: Preview,
});

export const runImport = command({
  summary: 'Import a file: all of its rows, or none',
  path: '/api/v1/imports',
  idempotent: true,
  input: Reading,
  result: Outcome,
});

export const exportSheet = download({
  summary: 'The catalogue or the price list, in the form that imports again',
  path: '/api/v1/exports/:kind',
  input: z.object({ kind: CatalogueKind, format: z.enum(['csv', 'xlsx']).default('csv') }),
  contentType: 'application/octet-stream',
});
