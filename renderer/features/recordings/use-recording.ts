import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { matchRoutes, useLocation } from 'react-router-dom';
import { getRecordingPlan } from '#shared/recordings/contract.ts';
import { RecordedPage } from '#shared/recordings/pages.ts';
import { useCall } from '../../app/calls.ts';
import { useIsOnline } from '../../app/reach.ts';
import { useWorkspace } from '../../app/workspace.ts';
import type * as Recorder from './recorder.ts';

/** Records while a listed screen is showing, if the server says that this sign-in is recorded. */
export function useRecording(): void {
  const { area, user } = useWorkspace();
  const shown = matchRoutes(area.routes, useLocation().pathname)?.[0]?.route.screen;
  const page = RecordedPage.safeParse(shown?.path).data;
  const isOnline = useIsOnline();
  const mayRecord = page !== undefined && user.hold === null && isOnline;
  const { data: plan } = useCall(getRecordingPlan, {}, { enabled: mayRecord });
  const isOn = mayRecord && plan?.isRecorded === true;

  const [recorder, setRecorder] = useState<typeof Recorder>();
  useEffect(() => {
    if (isOn) void Promise.allSettled([import('./recorder.ts').then(setRecorder)]);
  }, [isOn]);

  // Layout effects run in the commit that puts the next page up, before the recorder can hear of that page.
  const running = useRef<Recorder.Recorder>(undefined);
  useLayoutEffect(() => {
    const started = isOn ? recorder?.startRecorder() : undefined;
    running.current = started;
    return () => started?.stop();
  }, [isOn, recorder]);
  // After every render, so that a recorder which has just started hears of its page too.
  useLayoutEffect(() => {
    if (page) running.current?.notePage(page);
  });
}
