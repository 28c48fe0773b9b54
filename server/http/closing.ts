import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { DURATION } from '#shared/constants.ts';

const IDLE_SWEEP_MS = 50;
/** Long enough for a call that was already on its way. */
const FIRST_WORD_MS = DURATION.second;

/** Call it before listening. Answers how to close the server, once its calls have finished or their time is up. */
export function prepareToClose(app: FastifyInstance): (graceMs: number) => Promise<void> {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  return async (graceMs) => {
    const timers = [
      // A call that was under way leaves its connection open for a next one.
      setInterval(() => app.server.closeIdleConnections(), IDLE_SWEEP_MS),
      // A browser opens connections ahead of need, and one that never speaks would hold the server open.
      setTimeout(() => {
        for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
      }, FIRST_WORD_MS),
      setTimeout(() => app.server.closeAllConnections(), graceMs),
    ];
    try {
      await app.close();
    } finally {
      for (const timer of timers) clearTimeout(timer);
    }
  };
}
