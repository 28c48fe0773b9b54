import './visits.css';
import { Button } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { dateIn, formatDate } from '#shared/values/dates.ts';
import type { Chart } from '#shared/visits/chart.ts';
import { getVisitRecord, saveChart, type VisitRecord } from '#shared/visits/contract.ts';
import { api } from '../../app/api.ts';
import { useCall } from '../../app/calls.ts';
import { queryClient } from '../../app/query-client.ts';
import { useParameter, useWorkspace } from '../../app/workspace.ts';
import { DialogButton } from '../../ui/buttons.tsx';
import { LeavingGuard } from '../../ui/form/UnsavedGuard.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { toast } from '../../ui/toast.ts';
import { DeskButtons, VisitBadge } from '../appointments/AppointmentWidgets.tsx';
import { BookDialog } from '../appointments/BookingDialogs.tsx';

import { SignedFormsPanel } from '../consent/SignedFormsPanel.tsx';
import { KioskPanel } from '../kiosk/KioskPanel.tsx';
import { VisitPhotosPanel } from '../patient-files/VisitPhotosPanel.tsx';
import { HistoryPanel } from '../patients/HistoryPanel.tsx';
import { PatientBanner } from '../patients/PatientBanner.tsx';
import { patient as patientScreen } from '../patients/screens.ts';
import { OutsideScriptButton } from '../scripts/OutsideScriptDialog.tsx';
import { RequestButton } from '../scripts/RequestDialog.tsx';
import { ScriptRows } from '../scripts/ScriptWidgets.tsx';
import { PaymentButton } from '../till/PaymentButton.tsx';
import { type Base, type Copy, useAutosave } from './autosave.ts';
import { ChartPanel, storedChart } from './ChartPanel.tsx';
import { ChecklistPanel } from './ChecklistPanel.tsx';
import { CompleteDialog } from './CompleteDialog.tsx';
import { NotesPanel, sendNote, storedNote } from './NotesPanel.tsx';
import { OutcomesPanel } from './OutcomesPanel.tsx';
import { AmendmentsPanel, SummaryPanel } from './SummaryPanels.tsx';
import { Warnings } from './Warnings.tsx';

/** The checklist follows a save, and a refusal is explained by what is now on record. */
function thenReadAgain(saving: Promise<Base>): Promise<Base> {
  return saving.finally(() => queryClient.invalidateQueries({ queryKey: [getVisitRecord.path] }));
}

function ScriptsPanel({ visit }: { visit: VisitRecord }): ReactElement {
  const isAsked = visit.checklist.some(({ name, isMet }) => name === 'script' && !isMet);
  return (
    <Panel title="Scripts">
      <ScriptRows
        scripts={visit.scripts}
        empty={visit.treatedAt ? 'None was used.' : 'There is no current script.'}
      />
      {visit.actions.includes('chart') && (
        <div className="panel-footer wrapping">
          <RequestButton visit={visit} isHidden={isAsked} />
          <OutsideScriptButton
            patient={visit.patient}
            timeZone={visit.timeZone}
            points={visit.chart.treatmentPlans}
          />
        </div>
      )}
    </Panel>
  );
}

function Visit({ visit, onShowAllNotes }: { visit: VisitRecord; onShowAllNotes: () => void }): ReactElement {
  const { id, patient, patientName, status, actions, timeZone, clinicId } = visit;
  const myNote = storedNote(visit, useWorkspace().user.id);
  const [chart, chartSaver] = useAutosave(storedChart(visit), ({ value, version }) =>
    thenReadAgain(api(saveChart, { id, version, ...value })),
  );
  const [note, noteSaver] = useAutosave(myNote, (copy) => thenReadAgain(sendNote(id, copy)));
  const [completing, setCompleting] = useState<Copy<Chart>>();

  async function beginCompleting(): Promise<void> {
    const saved = await Promise.all([chartSaver.flush(), noteSaver.flush()]);
    if (saved.every(Boolean)) setCompleting(chartSaver.read());
    else toast.warning('The chart or your note is not saved. Settle that first.');
  }

  const isCharted = chart.value.treatmentPlans.length > 0;
  const finish = actions.includes('complete') && (
    <Button
      fill
      intent={status === 'ready' ? 'primary' : 'none'}
      text={isCharted ? 'Complete treatment' : 'Finish without treatment'}
      onClick={() => void beginCompleting()}
    />
  );
  const headerActions = (
    <>
      <ScreenButton screen={patientScreen} values={{ patientId: patient.id }} icon="person" text="Record" />
      <DeskButtons appointment={visit} timeZone={timeZone} />
      {status === 'completed' && <PaymentButton clinicId={clinicId} visitId={id} />}
      {status === 'completed' && (
        <DialogButton
          intent="primary"
          icon="calendar"
          text="Book next"
          dialog={(props) => (
            <BookDialog
              {...props}
              clinic={{ id: clinicId, timeZone }}
              patient={patient}
              slot={{ practitionerId: visit.practitionerId ?? '' }}
            />
          )}
        />
      )}
    </>
  );
  const day = formatDate(dateIn(visit.treatedAt ?? visit.startsAt, timeZone));
  const lead = [visit.typeName, day, visit.practitionerName && `with ${visit.practitionerName}`, visit.note]
    .filter(Boolean)
    .join(' · ');

  return (
    <Page
      title={patientName}
      isPrivate
      status={<VisitBadge status={status} />}
      lead={lead}
      actions={headerActions}
    >
      <PatientBanner patient={patient} timeZone={timeZone} />
      <div className="visit">
        <div className="stack">
          {visit.checklist.length > 0 ? (
            <ChecklistPanel visit={visit} footer={finish} />
          ) : (
            <SummaryPanel visit={visit} />
          )}
          {!['completed', 'cancelled'].includes(status) && (
            <KioskPanel
              patient={patient}
              neededIds={visit.checklist.flatMap(({ isMet, form }) => (!isMet && form ? [form.id] : []))}
            />
          )}
          {status === 'completed' && <OutcomesPanel visit={visit} />}
          <ScriptsPanel visit={visit} />
          <HistoryPanel patient={patient} />
          {visit.checklist.length === 0 && (
            <SignedFormsPanel
              patient={status === 'booked' ? patient : undefined}
              forms={visit.signedForms}
              timeZone={timeZone}
            />
          )}
        </div>
        <div className="stack">
          {status !== 'completed' && <Warnings visit={visit} />}
          {status !== 'booked' && <ChartPanel visit={visit} draft={chart} saver={chartSaver} />}
          <AmendmentsPanel visit={visit} />
          <NotesPanel
            visit={visit}
            stored={myNote}
            draft={note}
            saver={noteSaver}
            onShowAll={onShowAllNotes}
          />
          <VisitPhotosPanel visit={visit} />
        </div>
      </div>
      {completing && (
        <CompleteDialog visit={visit} chart={completing} onClose={() => setCompleting(undefined)} />
      )}
      {[chart.error, note.error].some(Boolean) && <LeavingGuard />}
    </Page>
  );
}

const ALL_NOTES = 1000;

export default function VisitPage(): ReactElement {
  const [limitNotes, setLimitNotes] = useState<number>();
  // The page starts afresh for another visit, so what is kept while this loads is this visit's.
  const query = useCall(
    getVisitRecord,
    { id: useParameter('checkinId'), limitNotes },
    { keepPrevious: true },
  );
  return (
    <RecordPage query={query}>
      {(visit) => <Visit visit={visit} onShowAllNotes={() => setLimitNotes(ALL_NOTES)} />}
    </RecordPage>
  );
}
