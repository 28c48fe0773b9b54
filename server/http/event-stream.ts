import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { DURATION } from '#shared/constants.ts';
import type { Subscribe } from './handler.ts';

/** Below the idle limit of common proxies. */
const HEARTBEAT_MS = 25 * DURATION.second;
/** A listener reconnects, and so proves its sign-in again. */
const STREAM_LIFE_MS = 5 * DURATION.minute;

export async function streamEvents(reply: FastifyReply, subscribe: Subscribe): Promise<PassThrough> {
  const events = new PassThrough();
  const write = (text: string): void => {
    if (events.writable) events.write(`${text}\n\n`);
  };
  const end = (): void => void events.end();
  const unsubscribe = await subscribe({ send: (topic) => write(`data: ${topic}`), end });

  const heartbeat = setInterval(() => write(': still here'), HEARTBEAT_MS);
  const deadline = setTimeout(end, STREAM_LIFE_MS);
  events.once('close', () => {
    unsubscribe();
    clearInterval(heartbeat);
    clearTimeout(deadline);
  });
  write(': listening');
  reply.headers({ 'content-type': 'text/event-stream', 'x-accel-buffering': 'no', connection: 'close' });
  return events;
}
