import { expect, test } from 'vitest';
import { readDsn } from '#shared/faults/dsn.ts';
import { faultOf } from '#shared/faults/fault.ts';

const framesOf = (stack) => faultOf(Object.assign(new Error('No Imogen here'), { stack })).frames;

test("frames are read from each browser's stack, without folders, queries or pages", () => {
  const chromium = [
    'Error: No Imogen here',
    '    at async Object.save [as run] (https://clinic.test/assets/index-Dk3.js?for=Imogen:4:70)',
    '    at C:\\Users\\Imogen\\Viridian\\main.js:9:1',
    '    at https://clinic.test/nurse/patients?search=Imogen:1:1',
  ];
  expect(framesOf(chromium.join('\n'))).toEqual([
    { file: 'index-Dk3.js', function: 'Object.save', line: 4, column: 70 },
    { file: 'main.js', function: '', line: 9, column: 1 },
  ]);
  expect(framesOf('save@https://clinic.test/assets/index-Dk3.js:4:70')).toEqual([
    { file: 'index-Dk3.js', function: 'save', line: 4, column: 70 },
  ]);
});

test('nothing is read from a stack whose message has since changed, or from what is no error', () => {
  expect(framesOf('Error: Earlier\n    at Imogen (Imogen.js:1:1)')).toEqual([]);
  expect(faultOf({ name: 'ImogenError' }, '/patients?search=Imogen')).toEqual({
    kind: 'Error',
    code: '',
    frames: [],
    route: '',
  });
});

test("a self-hosted Sentry's path comes before its API", () => {
  expect(readDsn('https://abc:old@errors.test:8443/sentry/7')?.envelopeUrl).toBe(
    'https://errors.test:8443/sentry/api/7/envelope/',
  );
});
