/** All that a kiosk ever shows, whatever its address. It stores nothing, and holds one step of one patient's at a time. */
import './kiosk.css';
import { Alert, Icon, type IconName } from '@blueprintjs/core';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { DEVICES, DURATION } from '#shared/constants.ts';
import type { Device } from '#shared/devices/device.ts';
import { getKioskTurn, type KioskTurn, leaveKiosk, type PaperworkStatus } from '#shared/kiosk/contract.ts';
import { hasStatus } from '../../app/api-error.ts';
import { api } from '../../app/api.ts';
import { useCall } from '../../app/calls.ts';
import { APP_KEY, queryClient } from '../../app/query-client.ts';
import { useIsOnline } from '../../app/reach.ts';
import { scrollToTop } from '../../app/scrolling.ts';
import { useUnsavedWork } from '../../app/unsaved.ts';
import { useDocumentTitle } from '../../ui/document-title.ts';
import { DiscardAlert } from '../../ui/form/UnsavedGuard.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Step } from './KioskSteps.tsx';

const ASK_EVERY_MS = 2 * DURATION.second;
const FAREWELL_MS = 10 * DURATION.second;
const TOUCHES = ['pointerdown', 'keydown', 'input', 'scroll'];

type Notice = [icon: IconName, title: string, text: string];

const WELCOME: Notice = ['form', 'Welcome', 'When the front desk sends your forms, they will appear here.'];
const AWAY: Notice = ['offline', 'This screen is offline', 'Please ask at the front desk.'];
const FAREWELLS: Partial<Record<PaperworkStatus, Notice>> = {
  finished: [
    'tick-circle',
    'Thank you',
    'Your forms are with the clinic, and have been cleared from this screen.',
  ],
  recalled: [
    'info-sign',
    'These forms have been closed',
    'Anything that you signed is kept. The front desk will help you from here.',
  ],
  unconfirmed: ['help', 'Please see the front desk', 'That date of birth is not the one that we have.'],
};

function Resting({ notice: [icon, title, text] }: { notice: Notice }): ReactElement {
  return (
    <output className="kiosk-resting">
      <Icon icon={icon} size={48} />
      <h2>{title}</h2>
      <p>{text}</p>
    </output>
  );
}

/** Asks whether anyone is there, and then gives up. */
function Attendance({ onGone }: { onGone: () => void }): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  const giveUp = useEffectEvent(onGone);
  useEffect(() => {
    const stopping = new AbortController();
    let touchedAt = Date.now();
    const touch = (): void => void (touchedAt = Date.now());
    for (const name of TOUCHES)
      addEventListener(name, touch, { signal: stopping.signal, capture: true, passive: true });
    const timer = setInterval(() => {
      const overdueMs = Date.now() - touchedAt - DEVICES.kioskIdleMs;
      if (overdueMs >= 0) setIsAsking(true);
      if (overdueMs >= DEVICES.kioskWarningMs) giveUp();
    }, DURATION.second);
    return () => {
      stopping.abort();
      clearInterval(timer);
    };
  }, []);
  return (
    <Alert
      isOpen={isAsking}
      intent="primary"
      confirmButtonText="I am still here"
      onClose={() => setIsAsking(false)}
      canOutsideClickCancel
    >
      <p>Are you still there? For your privacy, this screen clears in a minute.</p>
    </Alert>
  );
}

function Turn({ turn, onEnd }: { turn: KioskTurn; onEnd: (status: PaperworkStatus) => void }): ReactElement {
  const { id, stepsDone, stepCount } = turn;
  // After a reload or a restart, whoever is here may not be the person who opened it.
  const [isConfirmed, setIsConfirmed] = useState(false);
  const step =
    isConfirmed || turn.step.kind === 'greeting' ? turn.step : { kind: 'greeting' as const, firstName: '' };
  const isOpen = step.kind !== 'greeting';
  const [isStopping, setIsStopping] = useState(false);
  useUnsavedWork(() => isOpen);
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- Each step is read from its top.
  useEffect(scrollToTop, [stepsDone]);
  return (
    <>
      {isOpen && stepCount > 1 && (
        <p className="kiosk-step muted">
          Step {stepsDone + 1} of {stepCount}
        </p>
      )}
      <Step
        id={id}
        step={step}
        onProgress={({ status }) => (FAREWELLS[status] ? onEnd(status) : setIsConfirmed(status === 'open'))}
        onStop={() => (isOpen ? setIsStopping(true) : onEnd('left'))}
      />
      {isOpen && <Attendance onGone={() => onEnd('left')} />}
      <DiscardAlert
        isOpen={isStopping}
        warning="What you have entered on this page will be cleared. Anything that you have already signed is kept."
        onKeep={() => setIsStopping(false)}
        onDiscard={() => onEnd('left')}
      />
    </>
  );
}

export default function KioskApp({ device }: { device: Device }): ReactElement {
  const { data, error, dataUpdatedAt } = useCall(getKioskTurn, {}, { everyMs: ASK_EVERY_MS });
  const isOnline = useIsOnline();
  const [endedId, setEndedId] = useState<string>();
  const [farewell, setFarewell] = useState<Notice>();
  const isUnpaired = hasStatus(error, 403);
  const turn = isUnpaired ? null : data?.turn;
  // The screen is wiped at once, and the server is told until it has heard.
  const abandonedId = turn?.id === endedId ? endedId : undefined;
  useDocumentTitle(device.clinicName);

  useEffect(() => {
    if (abandonedId && dataUpdatedAt) void Promise.allSettled([api(leaveKiosk, { id: abandonedId })]);
  }, [abandonedId, dataUpdatedAt]);
  useEffect(() => {
    if (isUnpaired) void queryClient.invalidateQueries({ queryKey: [APP_KEY] });
  }, [isUnpaired]);
  useEffect(() => {
    const timer = farewell && setTimeout(() => setFarewell(undefined), FAREWELL_MS);
    return () => clearTimeout(timer);
  }, [farewell]);

  const [shownId, setShownId] = useState(turn?.id);
  if (shownId !== turn?.id) {
    setShownId(turn?.id);
    // It went without the patient doing anything.
    if (!turn && shownId !== endedId && queryClient.isMutating() === 0) setFarewell(FAREWELLS.recalled);
  }

  function end(id: string, status: PaperworkStatus): void {
    setEndedId(id);
    setFarewell(FAREWELLS[status]);
  }
  return (
    <div className="kiosk">
      <header>
        <h1>{device.clinicName}</h1>
        <Logo />
      </header>
      {!isOnline && turn && !abandonedId && (
        <output className="kiosk-away">
          This screen has lost its connection. Your answers are still here: try again in a moment, or ask at
          the desk.
        </output>
      )}
      <main>
        {' '}
        {turn && !abandonedId ? (
          <Turn key={turn.id} turn={turn} onEnd={(status) => end(turn.id, status)} />
        ) : (
          <Resting notice={farewell ?? (isOnline ? WELCOME : AWAY)} />
        )}
      </main>
    </div>
  );
}
