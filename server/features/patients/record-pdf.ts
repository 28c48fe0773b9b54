import type { Content } from 'pdfmake/interfaces';
import type { SignedForm } from '#shared/consent/form.ts';
import type { PatientFileKind } from '#shared/patient-files/contract.ts';
import type { TimelineEvent } from '#shared/patients/contract.ts';
import { addressOf, GENDER_LABELS, type Patient } from '#shared/patients/patient.ts';
import { type Script, SCRIPT_STATES } from '#shared/scripts/script.ts';
import { formatDate, formatInstant } from '#shared/values/dates.ts';
import { fullName } from '#shared/values/text.ts';
import { type Chart, describeDoses } from '#shared/visits/chart.ts';
import { type Amendment, type Outcome, OUTCOMES, type VisitNote } from '#shared/visits/contract.ts';
import type { StoredVisitStatus } from '#shared/visits/states.ts';
import {
  facts,
  masthead,
  renderOnLetterhead,
  ruledTable,
  sectionTitle,
} from '../../documents/clinic-paper.ts';
import type { Letterhead } from '../../documents/letterhead.ts';
import { heading, line, muted } from '../../documents/pdf.ts';
import { signedFormContent } from '../consent/signed-form-pdf.ts';
import { itemsTable, scriptFacts } from '../scripts/script-pdf.ts';
import { chartContent } from '../visits/chart-pdf.ts';

export interface RecordedVisit {
  status: StoredVisitStatus;
  at: string;
  practitionerName: string;
  chart: Chart;
  notes: VisitNote[];
  amendments: Amendment[];
  outcomes: Outcome[];
  photos: { kind: PatientFileKind; bytes: Uint8Array }[];
}

interface WholeRecord {
  letterhead: Letterhead;
  printedAt: string;
  patient: Patient;
  visits: RecordedVisit[];
  scripts: Script[];
  signedForms: SignedForm[];
  documents: { name: string; createdAt: string; addedByName: string }[];
  timeline: TimelineEvent[];
}

const PHOTOS_IN_A_ROW = 3;
const PHOTO_SIDE = 160;

function photoRows(photos: RecordedVisit['photos']): Content[] {
  const rows = Map.groupBy(photos, (_, index) => Math.floor(index / PHOTOS_IN_A_ROW));
  return Array.from(rows.values(), (row) => ({
    unbreakable: true,
    marginTop: 8,
    columnGap: 10,
    columns: row.map(({ kind, bytes }) => ({
      width: PHOTO_SIDE,
      stack: [
        heading(kind === 'before' ? 'Before' : 'After'),
        {
          image: `data:image/jpeg;base64,${Buffer.from(bytes).toString('base64')}`,
          fit: [PHOTO_SIDE, PHOTO_SIDE],
        },
      ],
    })),
  }));
}

function visitContent(visit: RecordedVisit, timeZone: string): Content[] {
  const { status, at, practitionerName, chart, notes, amendments, outcomes, photos } = visit;
  const remark = (title: string, byName: string, when: string, ...paragraphs: string[]): Content => [
    muted(`${title}, ${byName}, ${formatInstant(when, timeZone)}`, { marginTop: 8, fontSize: 8.5 }),
    ...paragraphs.filter(Boolean).map((paragraph) => line(paragraph)),
  ];
  const isGiven = status === 'completed';
  const caption = [
    sectionTitle(
      `Visit on ${formatInstant(at, timeZone)}${practitionerName && `, with ${practitionerName}`}`,
    ),
    ...(isGiven
      ? []
      : [
          muted(
            `${status === 'cancelled' ? 'Cancelled' : 'Not completed'}. Any chart below is a plan, and was not given.`,
          ),
        ]),
  ];
  return [
    chart.treatmentPlans.length > 0
      ? chartContent(chart, caption)
      : [...caption, muted('Nothing is charted.')],
    ...notes.map((note) =>
      remark('Note', note.authorName, note.createdAt, note.proceduralNote, note.additionalNote),
    ),
    ...amendments.map(({ byName, createdAt, reason, before }) =>
      remark(
        'Amended',
        byName,
        createdAt,
        reason,
        `Before: ${describeDoses(before.treatmentPlans) || 'nothing was charted'}`,
      ),
    ),
    ...outcomes.map(({ kind, byName, createdAt, description, actionTaken }) =>
      remark(
        OUTCOMES[kind].label,
        byName,
        createdAt,
        description,
        actionTaken && `Action taken: ${actionTaken}`,
      ),
    ),
    ...photoRows(photos),
  ];
}

export function renderRecordPdf(record: WholeRecord): Promise<Uint8Array> {
  const { letterhead, printedAt, patient, visits, scripts, signedForms, documents, timeline } = record;
  const time = (instant: string): string => formatInstant(instant, letterhead.timeZone);
  return renderOnLetterhead(letterhead, `Record of ${fullName(patient)}`, [
    masthead(letterhead, 'Patient record', `As at ${time(printedAt)}`),
    facts({
      Name: fullName(patient),
      Born: formatDate(patient.birthDate),
      Gender: patient.gender && GENDER_LABELS[patient.gender],
      'Patient number': patient.number,
      Phone: patient.phone,
      Email: patient.email,
      Address: addressOf(patient),
      Allergies: patient.allergies || 'None recorded',
      Medicines: patient.medications || 'None recorded',
      'Medical history': patient.medicalHistory || 'None recorded',
      'Photos in marketing': patient.photoConsentAt
        ? `Allowed since ${time(patient.photoConsentAt)}`
        : 'Not allowed',
    }),
    sectionTitle('Timeline'),
    ruledTable(
      { When: 0.22, What: 0.58, Who: 0.2 },
      timeline.toReversed().map(({ at, summary, byName }) => [time(at), summary, byName]),
    ),
    ...visits.flatMap((visit) => visitContent(visit, letterhead.timeZone)),
    ...scripts.flatMap((script) => [
      sectionTitle(`Script ${script.number}: ${SCRIPT_STATES[script.status].label}`),
      facts({
        Prescriber: script.prescriberName,
        ...scriptFacts(script),
        'Consultation notes': script.consultationNotes,
        Reason: script.reason,
      }),
      itemsTable(script),
    ]),
    ...signedForms.flatMap((form) => [
      sectionTitle(`${form.name}, signed ${time(form.signedAt)}`),
      ...signedFormContent(form),
    ]),
    ...(documents.length > 0
      ? [
          sectionTitle('Documents, which are saved separately'),
          ruledTable(
            { Added: 0.22, Name: 0.58, By: 0.2 },
            documents.map(({ createdAt, name, addedByName }) => [time(createdAt), name, addedByName]),
          ),
        ]
      : []),
  ]);
}
