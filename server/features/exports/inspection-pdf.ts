/** The first file of an inspection pack: everything but the register, readable without a spreadsheet. */
import type { Content } from 'pdfmake/interfaces';
import type { Verdict } from '#shared/books/contract.ts';
import { describeVerdict } from '#shared/books/verdict.ts';
import type { Check } from '#shared/compliance/contract.ts';
import { formatPeriod } from '#shared/compliance/periods.ts';
import { describeState } from '#shared/compliance/states.ts';
import type { Stocktake } from '#shared/stocktakes/contract.ts';
import { describeOutcome } from '#shared/stocktakes/variance.ts';
import { dateIn, type DateRange, formatDate, formatInstant, formatShortDate } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { type Region, REGIONS } from '#shared/values/regions.ts';
import { footer, heading, INK, line, muted, renderPdf, RULED_ROWS } from '../../documents/pdf.ts';
import type { CredentialLine } from './inspection-records.ts';

interface Inspection {
  region: Region;
  clinic: { name: string; organizationName: string; address: string; timeZone: string };
  range: DateRange;
  printedAt: string;
  verdict: Verdict;
  checks: Check[];
  stocktakes: Stocktake[];
  credentials: CredentialLine[];
}

const section = (title: string): Content =>
  line(title, { bold: true, fontSize: 12, marginTop: 20, marginBottom: 4 });
const dayOf = (date: string | null): string => (date ? formatShortDate(date) : '');

/** `columns` are widths by heading. They are fixed, because one long word would stretch a flexible one off the sheet. */
function table(columns: Record<string, number>, rows: string[][], empty: string): Content {
  if (rows.length === 0) return muted(empty);
  return {
    layout: RULED_ROWS,
    fontSize: 8.5,
    table: {
      headerRows: 1,
      widths: Object.values(columns),
      body: [
        Object.keys(columns).map((text) => heading(text)),
        ...rows.map((row) => row.map((text) => line(text))),
      ],
    },
  };
}

function checksTable({ checks, clinic: { timeZone } }: Inspection): Content {
  const rows = checks.map((check) => [
    formatPeriod(check.period),
    dayOf(check.dueOn),
    describeState(check),
    [
      ...check.timeline.map(
        ({ at, byName, summary }) => `${dayOf(dateIn(at, timeZone))}, ${byName}: ${summary}`,
      ),
      ...[check.reviewNotes, check.followUpNotes].filter(Boolean).map((notes) => `Reviewer: ${notes}`),
    ].join('\n'),
  ]);
  return table(
    { Period: 80, Due: 58, State: 70, Record: 275 },
    rows,
    'No check was owed or made for this range.',
  );
}

function stocktakeTable({ finalisedAt, finalisedByName, lines }: Stocktake, timeZone: string): Content {
  const rows = lines.map((count) => {
    const amount = (value: number | null): string =>
      value === null ? '' : formatQuantity(value, count.unit);
    return [
      count.productName,
      count.batchNumber,
      amount(count.expected),
      amount(count.counted),
      describeOutcome(count),
    ];
  });
  const title = `Finished ${formatInstant(finalisedAt ?? '', timeZone)} by ${finalisedByName}`;
  return [
    line(title, { bold: true, marginTop: 8 }),
    table(
      { Product: 140, Batch: 100, 'In the book': 70, Counted: 70, Outcome: 95 },
      rows,
      'The clinic held no stock.',
    ),
  ];
}

export function renderInspectionPdf(inspection: Inspection): Promise<Uint8Array> {
  const { region, clinic, range, printedAt, verdict, stocktakes, credentials } = inspection;
  const printed = formatInstant(printedAt, clinic.timeZone);
  return renderPdf(`Inspection pack of ${clinic.name}`, {
    pageSize: REGIONS[region].paperSize,
    footer: footer(`Inspection pack of ${clinic.name}. Printed ${printed}, ${clinic.timeZone} time.`),
    content: [
      line('Inspection pack', { bold: true, fontSize: 22, color: INK.brand }),
      line(`${formatDate(range.from)} to ${formatDate(range.to)}`, { marginBottom: 10 }),
      line(clinic.name, { bold: true, fontSize: 12 }),
      muted(`${clinic.organizationName}\n${clinic.address}`),

      section('Drug book'),
      line(
        'The register is in this pack as a PDF and as a spreadsheet. All of it was verified as the pack was made.',
      ),
      line(describeVerdict(verdict), { bold: true, color: verdict.fault ? INK.warning : INK.text }),
      muted(verdict.entryCount > 0 ? `Hash at entry ${verdict.entryCount}: ${verdict.hash}` : '', {
        fontSize: 8,
      }),

      section(`Staff credentials, as of ${printed}`),
      table(
        { Person: 90, Role: 60, Credential: 115, Number: 80, Expires: 58, State: 64 },
        credentials.map((each) => [
          each.person,
          each.role,
          each.credential,
          each.number,
          dayOf(each.expiresOn),
          each.state,
        ]),
        'No practitioner works at this clinic.',
      ),

      section('Compliance history'),
      checksTable(inspection),

      section('Stocktakes'),
      stocktakes.length > 0
        ? stocktakes.map((stocktake) => stocktakeTable(stocktake, clinic.timeZone))
        : muted('No stocktake was finished in this range.'),
    ],
  });
}
