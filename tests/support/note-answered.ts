import { afterEach } from 'vitest';
import { answered } from './client.ts';

// Hands what has answered to the reporter in every-call-answered.ts.
afterEach(({ task }) => {
  task.meta.answered = [...answered];
  answered.clear();
});
