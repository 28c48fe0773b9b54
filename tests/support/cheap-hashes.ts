import { expect } from 'vitest';
import { COST } from '#server/features/auth/passwords.ts';

// The API tests hash thousands of passwords. Only the tests of signing in, and the journeys, pay the real cost.
if (!expect.getState().testPath.endsWith('/auth.test.ts')) Object.assign(COST, { N: 2 ** 8, p: 1 });
