import { LoopbackVendor } from './vendor.ts';

const KEY = '9f2c41d07be84a5c8d1e6f3a0b7c5d92';

/** Sentry's envelope endpoint, for one project. */
export class Sentry extends LoopbackVendor {
  events = [];
  isHanging = false;

  get dsn() {
    return `${this.address.replace('//', `//${KEY}@`)}/42`;
  }

  async serve(incoming, response) {
    if (!this.isHanging) await super.serve(incoming, response);
  }

  answer({ line, headers, body }) {
    const auth = headers['x-sentry-auth'] ?? '';
    if (line !== 'POST /api/42/envelope/') return [404, { detail: 'no such project' }];
    if (!auth.startsWith('Sentry sentry_version=7') || !auth.includes(`sentry_key=${KEY}`))
      return [403, { detail: 'event submission rejected with_reason: ProjectId' }];

    const [header, itemHeader, item] = body.split('\n');
    const [{ event_id: id }, { type, length }, event] = [header, itemHeader, item].map((json) =>
      JSON.parse(json),
    );
    const isSound = /^[\da-f]{32}$/.test(id) && type === 'event' && length === Buffer.byteLength(item);
    if (!isSound) return [400, { detail: 'invalid event envelope' }];
    this.events.push(event);
    return [200, { id }];
  }
}
