/** Listens to the server's events, and reads again whatever they are about. */
import { createParser } from 'eventsource-parser';
import { useEffect, useSyncExternalStore } from 'react';
import { listAppointments, listToday } from '#shared/appointments/contract.ts';
import { getApproval, listApprovals } from '#shared/approvals/contract.ts';
import {
  getArticle,
  getManuscript,
  listArticles,
  listEvents,
  listManuscripts,
} from '#shared/articles/contract.ts';
import { countBoard, getCheck, listBoard } from '#shared/compliance/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { getDispenseRequest, listDispenseRequests } from '#shared/dispensing/contract.ts';
import { listStock } from '#shared/drugbook/contract.ts';
import { getKiosks } from '#shared/kiosk/contract.ts';
import { liveEvents, Topic } from '#shared/live/contract.ts';
import { listTasks } from '#shared/notices/contract.ts';
import {
  getBadge,
  getNotification,
  listArrivals,
  listNotifications,
} from '#shared/notifications/contract.ts';
import { getOrder } from '#shared/orders/contract.ts';
import { listPhotos } from '#shared/patient-files/contract.ts';
import { getPatient, getPatientRecord } from '#shared/patients/contract.ts';
import { getRecall } from '#shared/recalls/contract.ts';
import { findResources, getHub, getResourceFilters } from '#shared/resources/contract.ts';
import { getScript, listScripts } from '#shared/scripts/contract.ts';
import { listTransfers } from '#shared/transfers/contract.ts';
import { getOffering, getVisitRecord } from '#shared/visits/contract.ts';
import { platform } from './platform/index.ts';
import { APP_KEY, queryClient } from './query-client.ts';
import { useIsOnline } from './reach.ts';
import { Watchers } from './watchers.ts';

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 30 * DURATION.second;

const AFFECTED: Record<Topic, string[]> = {
  access: [APP_KEY],
  notifications: [
    getBadge.path,
    listNotifications.path,
    getNotification.path,
    listArrivals.path,
    listTasks.path,
    getApproval.path,
    listApprovals.path,
    getOrder.path,
    listStock.path,
    listTransfers.path,
    getRecall.path,
    getDispenseRequest.path,
    listDispenseRequests.path,
    getCheck.path,
    listBoard.path,
    countBoard.path,
  ],
  articles: [
    listArticles,
    listEvents,
    getArticle,
    getManuscript,
    listManuscripts,
    getHub,
    findResources,
    getResourceFilters,
  ].map(({ path }) => path),
  visits: [
    listToday,
    getKiosks,
    listAppointments,
    getVisitRecord,
    getOffering,
    getPatient,
    getPatientRecord,
    listPhotos,
    listScripts,
    getScript,
    listTasks,
  ].map(({ path }) => path),
};

function readAgain(topic: Topic): void {
  // A read that is already on its way may be one that a command waits for, so it is left to finish.
  for (const key of AFFECTED[topic])
    void queryClient.invalidateQueries({ queryKey: [key] }, { cancelRefetch: false });
}

/** Resolves when the stream ends, with whether it ever opened. */
async function listenOnce(signal: AbortSignal, onOpen: () => void): Promise<boolean> {
  const answer = await fetch(liveEvents.path, { headers: platform.headers, signal });
  if (answer.status === 401) readAgain('access');
  if (!answer.ok || !answer.body) return false;
  onOpen();
  const parser = createParser({
    onEvent({ data }) {
      const topic = Topic.safeParse(data).data;
      if (topic) readAgain(topic);
    },
  });
  await answer.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }));
  return true;
}

async function listen(signal: AbortSignal): Promise<void> {
  let wait = FIRST_RETRY_MS;
  for (let isFirst = true; !signal.aborted; isFirst = false) {
    // Whatever happened between two streams was not heard.
    const catchUp = (): void => (isFirst ? undefined : Topic.options.forEach(readAgain));
    const wasOpen = await listenOnce(signal, catchUp).catch(() => false);
    if (!wasOpen && !signal.aborted) platform.doubtReach();
    wait = wasOpen ? FIRST_RETRY_MS : Math.min(wait * 2, LAST_RETRY_MS);
    const pause = Promise.withResolvers<void>();
    setTimeout(pause.resolve, wait);
    await pause.promise;
  }
}

const watchers = new Watchers();
let listensWhileHidden = false;

/** For the one tab that passes notifications to the operating system, which matter most when nobody is looking. */
export function listenWhileHidden(listens: boolean): void {
  listensWhileHidden = listens;
  watchers.tell();
}

function watchAttention(onChange: () => void): () => void {
  const stopWatching = watchers.watch(onChange);
  document.addEventListener('visibilitychange', onChange);
  return () => {
    stopWatching();
    document.removeEventListener('visibilitychange', onChange);
  };
}

/** A hidden tab does not listen: a browser allows only six connections to a server. It reads again when shown. */
export function useLiveEvents(userId: string | undefined): void {
  const isAttending = useSyncExternalStore(watchAttention, () => listensWhileHidden || !document.hidden);
  const isOnline = useIsOnline();
  useEffect(() => {
    const stopping = new AbortController();
    if (userId && isAttending && isOnline) void listen(stopping.signal);
    return () => stopping.abort();
  }, [userId, isAttending, isOnline]);
}
