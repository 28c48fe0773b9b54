import { afterAll, expect } from 'vitest';
import { COST } from '#server/features/auth/passwords.ts';

const realCost = { ...COST };

// The API tests hash thousands of passwords. Only the tests of signing in pay the real cost.
if (!expect.getState().testPath.endsWith('/auth.test.ts')) Object.assign(COST, { N: 2 ** 8, p: 1 });

// The worker's next file shares this module.
afterAll(() => void Object.assign(COST, realCost));
