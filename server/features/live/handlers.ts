import { liveEvents } from '#shared/live/contract.ts';
import { signedInDespite } from '../../http/access.ts';
import { type Handler, handleStream, type Subscribe } from '../../http/handler.ts';

export const liveHandlers: Handler[] = [
  handleStream(liveEvents, {
    access: signedInDespite('locked', 'twoStepSetup'),
    run: ({ services, actor }) =>
      Promise.resolve<Subscribe>((listener) => services.live.subscribe(actor.id, listener)),
  }),
];
