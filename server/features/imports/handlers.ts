import { UPLOADS, XLSX } from '#shared/files/kinds.ts';
import { type ImportKind, IMPORTS } from '#shared/imports/columns.ts';
import {
  exportSheet,
  type ImportProblem,
  type Outcome,
  previewImport,
  type Reading as Request,
  runImport,
  uploadSheet,
} from '#shared/imports/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { hasRows } from '../../db/lists.ts';
import { holding, holdingEither, requirePermissions } from '../../http/access.ts';
import {
  handleCommand,
  handleDownload,
  handleQuery,
  type Handler,
  type Reading,
} from '../../http/handler.ts';
import { conflict, invalid, notFound } from '../../refusal.ts';
import type { Actor } from '../auth/actor.ts';
import { catalogueImporter } from '../catalogue-files/catalogue-importer.ts';
import { priceImporter } from '../catalogue-files/price-importer.ts';
import { readUpload, storeFile } from '../files/files.ts';
import { patientImporter } from '../patients/importer.ts';
import type { Importer, Plan } from './plan.ts';
import { typeOfSheet } from './signature.ts';
import type { Table } from './table.ts';

const IMPORTERS = {
  catalogue: catalogueImporter,
  prices: priceImporter,
  patients: patientImporter,
} satisfies Record<ImportKind, Importer>;

const MOST_SHOWN = 100;

const access = holdingEither('Catalogue', 'Patients');

async function openTable({ db, actor, input, services }: Reading<Request, { actor: Actor }>): Promise<Table> {
  requirePermissions(actor, [IMPORTERS[input.kind].needs]);
  const mine = db
    .selectFrom('files')
    .where((file) => file.and({ id: input.fileId, uploadedById: actor.id, isDiscarded: false }))
    .where('contentType', 'in', UPLOADS.sheet.contentTypes);
  if (!(await hasRows(mine))) throw notFound('file');
  const table = await services.documents.readTable({
    bytes: await services.files.read(input.fileId),
    request: input,
  });
  if ('unreadable' in table) throw invalid({ file: table.unreadable });
  return table;
}

/** A row that could not be read is not planned, or its empty cell would be reported a second time. */
function readableRows({ rows, problems, questions }: Table): Table['rows'] {
  const faulty = new Set(problems.map(({ row }) => row));
  return questions.length > 0 || faulty.has(null) ? [] : rows.filter(({ row }) => !faulty.has(row));
}

function problemsOf(kind: ImportKind, table: Table, plan: Plan): ImportProblem[] {
  const headingOf = (key: string): string =>
    table.columns.find(({ holds }) => holds === key)?.heading ?? IMPORTS[kind].columns[key]?.name ?? '';
  const planned = plan.problems.map(({ row, key, message }) => ({
    row,
    column: key ? headingOf(key) : '',
    message,
  }));
  return [...table.problems, ...planned].toSorted((one, other) => (one.row ?? 0) - (other.row ?? 0));
}

function outcomeOf({ changes }: Plan): Outcome {
  const count = (wanted: keyof Outcome): number => changes.filter(({ action }) => action === wanted).length;
  return { added: count('added'), changed: count('changed'), unchanged: count('unchanged') };
}

const placeOf = ({ row, column }: { row: number | null; column: string }): string =>
  [row && `Row ${row}`, column].filter(Boolean).join(', ');

export const importHandlers: Handler[] = [
  handleCommand(uploadSheet, {
    access,
    async prepare(context) {
      const file = await readUpload(context);
      return storeFile(context, file, typeOfSheet(file.bytes));
    },
    run: (_, file) => Promise.resolve(file),
    audit: (_, { id, name }) => ({ summary: `Uploaded ${name} to import`, recordId: id }),
  }),

  handleQuery(previewImport, {
    access,
    async run(context) {
      const { kind } = context.input;
      const table = await openTable(context);
      const plan = await IMPORTERS[kind].plan(context.db, readableRows(table), {
        ...context.input,
        now: context.now,
      });
      const problems = problemsOf(kind, table, plan);
      return {
        ...table,
        ...outcomeOf(plan),
        problems: problems.slice(0, MOST_SHOWN),
        problemCount: problems.length,
        changes: plan.changes.filter(({ action }) => action !== 'unchanged').slice(0, MOST_SHOWN),
        alsoAdded: plan.alsoAdded.slice(0, MOST_SHOWN),
        unknownSuppliers: plan.unknownSuppliers?.slice(0, MOST_SHOWN) ?? [],
      };
    },
    audit: ({ input: { kind, clinicId } }) =>
      kind === 'patients' ? { summary: 'Compared a file with the patients', clinicId } : [],
  }),

  handleCommand(runImport, {
    access,
    prepare: openTable,
    async run(change, table) {
      const { kind } = change.input;
      const [question] = table.questions;
      if (question)
        throw invalid({
          [question.about]: `${placeOf(question)}: "${question.value}" can be read in two ways. Say which is meant.`,
        });
      const request = { ...change.input, now: change.now };
      await IMPORTERS[kind].lock(change.tx, request);
      const plan = await IMPORTERS[kind].plan(change.tx, readableRows(table), request);
      const [first, ...others] = problemsOf(kind, table, plan);
      if (first) {
        const more = others.length > 0 ? ` The preview lists ${countOf(others.length, 'more problem')}.` : '';
        throw conflict('import_refused', `Nothing was imported. ${placeOf(first)}: ${first.message}${more}`);
      }
      await plan.apply(change);
      return outcomeOf(plan);
    },
    audit: ({ input }, { added, changed }) => ({
      summary: `Imported the ${IMPORTS[input.kind].title}: ${added} added, ${changed} changed`,
      recordId: input.fileId,
      clinicId: input.kind === 'patients' ? input.clinicId : undefined,
    }),
  }),

  handleDownload(exportSheet, {
    access: holding('Catalogue'),
    async run({ db, input: { kind, format }, services, now }) {
      const cells = await IMPORTERS[kind].exportCells(db);
      return {
        name: `${IMPORTS[kind].title.replaceAll(' ', '-')}-${now.slice(0, 10)}.${format}`,
        contentType: format === 'csv' ? 'text/csv' : XLSX,
        bytes: await services.documents.render(format === 'csv' ? 'renderCells' : 'renderWorkbook', cells),
      };
    },
    audit: ({ input }) => ({ summary: `Exported the ${IMPORTS[input.kind].title}` }),
  }),
];
