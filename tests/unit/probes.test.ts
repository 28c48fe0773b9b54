import { expect, onTestFinished, test, vi } from 'vitest';
import { probe } from '#server/monitoring/probes.ts';

test('a question that is never answered is shared for a while, and then asked afresh', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const answers = [new Promise(() => undefined), Promise.resolve('up')];
  const ask = probe(() => answers.shift());

  const heard = [];
  for (let turn = 0; turn < 3; turn++) {
    const asking = ask();
    await vi.advanceTimersByTimeAsync(6000);
    heard.push(await asking);
  }
  expect(heard).toEqual([undefined, undefined, 'up']);
});
