import { randomUUID } from 'node:crypto';
import { LoopbackVendor } from './vendor.ts';

const TRIGGER = '/automation/v4/webhook-triggers/4815162/j6EloSG';

/** A workflow's webhook trigger: it takes JSON at an address that is its only secret, and answers 202. */
export class HubSpot extends LoopbackVendor {
  accepted = [];

  get url() {
    return this.address + TRIGGER;
  }

  answer({ line, headers, body }) {
    const refusal = (message) => ({ status: 'error', message, correlationId: randomUUID() });
    if (line !== `POST ${TRIGGER}`) return [404, refusal(`No webhook at ${line.split(' ')[1]}`)];
    if (headers['content-type'] !== 'application/json') return [415, refusal('Send JSON')];
    this.accepted.push(body);
    return [202, { id: randomUUID() }];
  }
}
