/** Forwards the renderer's calls to the server. Tokens are added on the way out and taken out on the way back. */
import { z } from 'zod';
import { DATABASE_DAMAGED, ErrorBody } from '#shared/api/errors.ts';
import { HEADERS } from '#shared/api/request.ts';
import { refreshSession, signIn, signOut } from '#shared/auth/contract.ts';
import { separateTokens } from '#shared/auth/tokens.ts';
import { pairDevice } from '#shared/devices/contract.ts';
import type { Backend } from './backend.ts';
import { applyFirst, type Exchange, on, type Rule } from './exchange.ts';
import type { Sending } from './line.ts';
import { log, logFault } from './log.ts';
import { OFFLINE_ANSWERS } from './offline/answers.ts';
import { verifierFor } from './offline/unlocking.ts';
import { OVERHEARD } from './overhearing.ts';
import { asJson, dataOf, sendAsPerson } from './server-calls.ts';

// Lists of what may pass, so that a page can neither ask for cookies nor see one.
const REQUEST_HEADERS = ['accept', 'content-type', 'range', HEADERS.idempotencyKey];
const RESPONSE_HEADERS = [
  'content-type',
  'content-disposition',
  'cache-control',
  'accept-ranges',
  'content-range',
];

/** Whatever a server sends, it never runs as a page of the app, beside the bridge. */
const INERT = {
  'content-security-policy': "default-src 'none'; sandbox",
  'x-content-type-options': 'nosniff',
};

function pick(headers: Headers, names: string[]): Record<string, string> {
  return Object.fromEntries([...headers].filter(([name]) => names.includes(name)));
}

const pathOf = (answer: Response): string =>
  decodeURIComponent(new URL(answer.url).pathname).replace(/\/+$/, '');

/** The server marks the answers that change a sign-in. The path decides too, in case a proxy drops that mark. */
function sessionChangeOf(answer: Response): string | undefined {
  const call = answer.ok
    ? [signIn, refreshSession, signOut].find(({ path }) => path === pathOf(answer))
    : undefined;
  return answer.headers.get(HEADERS.session) ?? call?.session;
}

async function keepPairing({ pairing, seats }: Backend, answer: Response): Promise<string> {
  const { device, token = '' } = await dataOf(answer, pairDevice.result);
  await pairing.begin(token, device);
  if (device.kind === 'kiosk') await seats.forgetEveryone();
  log(`Paired as a ${device.kind}.`);
  return JSON.stringify({ data: { device } });
}

/** The calls whose body only main can complete. */
const REWRITTEN: Rule<[], Sending>[] = [
  on(refreshSession, ({ seat }) => asJson({ refreshToken: seat?.refreshToken })),
  on(pairDevice, ({ backend, input }) => asJson({ ...input, runsServer: backend.embedded !== undefined })),
];

const passwordOf = on(signIn, ({ input }) => input.password);

/** On a workstation, a person's unsent cart changes wait for them. Anywhere else they leave with them. */
function dropOthersChanges({ copy, seats, pairing }: Backend, leavingId?: string): void {
  if (!pairing.lastKnown) copy?.dropUnsentBut(seats.users.filter(({ id }) => id !== leavingId));
}

async function withoutTokens(exchange: Exchange, answer: Response): Promise<BodyInit | null> {
  const { backend, seat } = exchange;
  if (answer.ok && pathOf(answer) === pairDevice.path) return keepPairing(backend, answer);
  const change = sessionChangeOf(answer);
  if (change === 'ended' && seat === backend.seats.current) await backend.seats.forget();
  if (change !== 'started' && change !== 'renewed') return answer.body;

  const { tokens, rememberMe, rest } = separateTokens(change, await dataOf(answer, z.unknown()));
  if (change === 'started') {
    const password = backend.copy && (await passwordOf(exchange));
    const user = signIn.result.safeParse(rest).data?.user;
    await backend.seats.begin(tokens, {
      rememberMe,
      user,
      verifier: password && (await verifierFor(password)),
    });
    dropOthersChanges(backend);
  } else if (seat) await backend.seats.changeSecrets(seat, tokens);
  return JSON.stringify({ data: rest });
}

async function watchForDamage({ embedded }: Backend, answer: Response): Promise<void> {
  if (!embedded || answer.status !== 500) return;
  if (ErrorBody.safeParse(await answer.clone().json()).data?.code === DATABASE_DAMAGED)
    void embedded.tellOfDamage();
}

async function relay(exchange: Exchange, headers: Headers): Promise<Response> {
  const { backend, method, url, body } = exchange;
  const content = (await applyFirst(REWRITTEN, exchange)) ?? {
    headers: pick(headers, REQUEST_HEADERS),
    body,
  };
  const answer = await sendAsPerson(backend, url.pathname + url.search, { method, ...content });
  await watchForDamage(backend, answer);
  // A server of another version may answer what this one cannot read. The page still gets it.
  if (answer.ok)
    await applyFirst(OVERHEARD, exchange, answer).catch((error: unknown) =>
      logFault('An answer was not understood', error),
    );
  return new Response(await withoutTokens(exchange, answer), {
    status: answer.status,
    headers: pick(answer.headers, RESPONSE_HEADERS),
  });
}

async function answerOrRelay(exchange: Exchange, headers: Headers): Promise<Response> {
  const { line, copy } = exchange.backend;
  const fromCopy = async (): Promise<Response | undefined> =>
    copy && line.reach !== 'up' ? applyFirst(OFFLINE_ANSWERS, exchange, copy) : undefined;
  const kept = await fromCopy();
  if (kept) return kept;

  const wasUp = line.reach === 'up';
  const relaying = relay(exchange, headers);
  const [attempt] = await Promise.allSettled([relaying]);
  const isAnswered = attempt.status === 'fulfilled' && attempt.value.status < 500;
  return (wasUp && !isAnswered && (await fromCopy())) || relaying;
}

/** Rejects when the server cannot be reached, and the copy has no answer. */
export async function forward(backend: Backend, request: Request): Promise<Response> {
  const { method, headers } = request;
  const url = new URL(request.url);
  const seat = backend.seats.current;
  if (url.pathname === signOut.path) dropOthersChanges(backend, seat?.user?.id);
  // Read whole, because Node's fetch turns a 401 to a streamed body into a network failure.
  const body = request.body ? await request.bytes() : undefined;
  const answer = await answerOrRelay(
    { backend, seat, deviceToken: backend.pairing.token, method, url, body },
    headers,
  );
  for (const [name, value] of Object.entries(INERT)) answer.headers.set(name, value);
  return answer;
}
