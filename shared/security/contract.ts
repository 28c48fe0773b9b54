import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { ById, Saved, text } from '../api/fields.ts';
import { TypedPassword } from '../auth/password.ts';

const WithPassword = z.object({ password: TypedPassword });
const RecoveryCodes = z.object({ recoveryCodes: z.array(z.string()).describe('Shown this once.') });

export const Device = z.object({
  id: z.uuid(),
  device: z.string(),
  address: z.string(),
  createdAt: z.iso.datetime(),
  lastSeenAt: z.iso.datetime(),
  isCurrent: z.boolean(),
});
export type Device = z.infer<typeof Device>;

export const Security = z.object({
  hasTwoStep: z.boolean(),
  isTwoStepRequired: z.boolean(),
  recoveryCodesLeft: z.int(),
  devices: z.array(Device),
});
export type Security = z.infer<typeof Security>;

export const getSecurity = query({
  summary: 'My two-step sign-in and my signed-in devices',
  path: '/api/v1/security',
  input: NoInput,
  result: Security,
});

export const signOutDevice = command({
  summary: 'End one of my sign-ins',
  method: 'DELETE',
  path: '/api/v1/security/devices/:id',
  input: ById,
  result: Saved,
});

export const beginTwoStep = command({
  summary: 'Make a key for an authenticator app. Nothing changes until a code confirms it',
  path: '/api/v1/security/two-step/begin',
  input: WithPassword,
  result: z.object({ key: z.string(), uri: z.string() }),
});

export const confirmTwoStep = command({
  summary: 'Switch two-step sign-in on with a code from the app, ending my other sign-ins',
  path: '/api/v1/security/two-step/confirm',
  input: z.object({ code: text(20) }),
  result: RecoveryCodes,
});

export const replaceRecoveryCodes = command({
  summary: 'Replace my two-step recovery codes',
  path: '/api/v1/security/two-step/recovery-codes',
  input: WithPassword,
  result: RecoveryCodes,
});

export const stopTwoStep = command({
  summary: 'Switch two-step sign-in off',
  path: '/api/v1/security/two-step/stop',
  input: WithPassword,
  result: Saved,
});
