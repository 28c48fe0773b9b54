import { Client } from '../support/client.ts';
import { demoLogin } from '../support/steps.ts';

export const rank = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

export const spread = (values) =>
  `median ${Math.round(rank(values, 0.5))} ms, 95th ${Math.round(rank(values, 0.95))} ms, most ${Math.round(rank(values, 1))} ms`;

/** What the tests' helpers need of a server, on the real clock. */
export const worldAt = (url) => ({
  url,
  get now() {
    return new Date().toISOString();
  },
});

/** Signs one of the demo's people in. */
export const signInAt = (url, handle) => new Client(worldAt(url), demoLogin(handle)).signIn();

export async function callerAs({ url }, handle) {
  const client = await signInAt(url, handle);
  return (call, input) => client.call(call, input);
}
