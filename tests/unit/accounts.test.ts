import { expect, test } from 'vitest';
import { overallState, stateOn, warningDue } from '#shared/credentials/rules.ts';
import { pathOfPastedLink } from '#shared/links/links.ts';
import { fillTemplate } from '#shared/messages/templates.ts';
import { isAhpraNumber, isBsb, isNpi, isRoutingNumber } from '#shared/values/identifiers.ts';

test.each([
  ['2026-05-02', 'current', undefined],
  ['2026-05-01', 'expiring', 60],
  ['2026-04-02', 'expiring', 60],
  ['2026-04-01', 'expiring', 30],
  ['2026-03-09', 'expiring', 7],
  ['2026-03-02', 'expiring', 7],
  ['2026-03-01', 'expired', -1],
  ['2020-01-01', 'expired', -1],
])('on 2 March 2026, a credential good to %s is %s, with warning %s due', (expiresOn, state, warning) => {
  expect([stateOn('2026-03-02', expiresOn), warningDue('2026-03-02', expiresOn)]).toEqual([state, warning]);
});

test('a practitioner is as current as their worst credential, and needs a registration', () => {
  const [registration, course] = [
    { kind: 'registration', expiresOn: '2027-01-01' },
    { kind: 'training', expiresOn: null },
  ];
  expect(overallState('2026-03-02', [course])).toBe('missing');
  expect(overallState('2026-03-02', [registration, course])).toBe('current');
  expect(overallState('2026-03-02', [registration, { kind: 'insurance', expiresOn: '2026-01-01' }])).toBe(
    'expired',
  );
});

test.each([
  [isBsb, '062-000', '06200'],
  [isAhpraNumber, 'nmw 000-1234567', 'NM00001234567'],
  [isNpi, '1234 567 893', '1234567890'],
  [isRoutingNumber, '021000021', '021000022'],
])('%o takes %s and refuses %s', (isValid, good, bad) => {
  expect([isValid(good), isValid(bad)]).toEqual([true, false]);
});

test.each([
  ['See https://clinic.test/set-password/a-B_9. Thanks', '/set-password/a-B_9'],
  [' /register?ref=abc\n', '/register?ref=abc'],
  ['https://elsewhere.test/login', undefined],
])('the pasted text %j opens %s', (pasted, path) => {
  expect(pathOfPastedLink(pasted)).toBe(path);
});

test("a person's text stays text in a message, and cannot add a header or a variable", () => {
  const filled = fillTemplate(
    { subject: 'From {{name}}', body: '{{name}} {{link}}' },
    { name: '{{link}}\r\nBcc: $&', link: 'L' },
  );
  expect(filled).toEqual({ subject: 'From {{link}} Bcc: $&', body: '{{link}}\r\nBcc: $& L' });
});
