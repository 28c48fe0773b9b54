import { expect, test } from 'vitest';
import { Role } from '#shared/access/roles.ts';
import { offersSupport } from '#shared/account-managers/support.ts';
import { MESSAGE_CATALOGUE } from '#shared/messages/catalogue.ts';
import { fillTemplate, spellVariables } from '#shared/messages/templates.ts';
import { addressProblems, wordingProblems, wordsForSystem } from '#shared/messages/wording.ts';
import { newSince } from '#shared/notifications/arrivals.ts';

const { mail, notification } = MESSAGE_CATALOGUE;
const RESET = mail.find(({ id }) => id === 'reset-password');

test('every default passes the rules that an edit must, and reads without a camelCase word', () => {
  for (const { id, title, standard, variables } of [...mail, ...notification]) {
    const shown = spellVariables(standard);
    expect(wordingProblems(shown, { variables, standard }), id).toEqual({});
    expect(addressProblems({ ...shown }), id).toEqual({});
    expect(`${id} ${title} ${shown.subject} ${shown.body}`).not.toMatch(/[a-z][A-Z]/);
  }
});

test('only a super admin can reword a message whose link expires', () => {
  const expiring = mail.filter(({ variables }) => variables.some(({ name }) => name === 'life'));
  expect(expiring).toHaveLength(6);
  expect(expiring.filter(({ isGuarded }) => !isGuarded)).toEqual([]);
});

test('a variable is understood however it is spaced or capitalised, and nothing else is filled in', () => {
  const body = '{{first name}} {{firstName}} {{ First Name }} [{{constructor}}]';
  expect(fillTemplate({ subject: '', body }, { firstName: 'Ada' }).body).toBe('Ada Ada Ada []');
});

test.each([
  [{ body: '{{link}}\n{{surname}}' }, 'body', 'has no {{surname}}'],
  [{ body: '{{link}}\n{{first name}' }, 'body', 'two pairs of braces'],
  [{ body: '{{link}}\n{{{life}}}' }, 'body', 'two pairs of braces'],
  [{ subject: 'Hello {{}}' }, 'subject', 'two pairs of braces'],
  [{ body: 'Ask us for a link.' }, 'body', 'Keep {{link}}'],
  [{ body: 'https://other.test/?next={{link}}' }, 'body', 'a line of its own'],
  [{ subject: '{{link}}' }, 'subject', 'belongs in the message'],
])('%o is refused', (words, field, problem) => {
  expect(wordingProblems({ ...RESET.standard, ...words }, RESET)).toEqual({
    [field]: expect.stringContaining(problem),
  });
});

test.each([
  'https://other.test',
  'HTTP:\\\\other',
  'www.other.test/pay',
  'other.test',
  'pay@other.test',
  '203.0.113.9/pay',
  'other。test',
  'ｏｔｈｅｒ．ｔｅｓｔ',
  'other\u200B.test',
  'other{{note}}.{{note}}test',
  '{{first name}}.test',
])('%s counts as an outside address', (address) => {
  expect(addressProblems({ body: `See ${address} today.` }).body).toContain(address);
});

test('ordinary words are no address, and an approved address may stay but not grow', () => {
  expect(addressProblems({ body: 'Pay $1,240.50 by 2.30 p.m., e.g. by card. Tel: 02 5550 0142.' })).toEqual(
    {},
  );
  expect(addressProblems({ body: 'New: ours.test' }, 'See ours.test')).toEqual({});
  expect(addressProblems({ body: 'ours.test.other.test' }, 'See ours.test')).toHaveProperty('body');
});

test('no reason, note or typed answer reaches the operating system, wherever an editor puts it', () => {
  const typed = {
    reason: 'Jane Citizen',
    note: 'Jane Citizen',
    problem: 'Jane Citizen',
    unknown: 'Jane Citizen',
  };
  for (const { id, standard, variables } of notification) {
    const values = { ...typed, answer: id === 'enquiry-answered' ? 'Jane Citizen' : 'accepted' };
    for (const words of [standard, { subject: standard.body, body: '{{unknown}}' }])
      expect(JSON.stringify(wordsForSystem(words, variables, values)), id).not.toContain('Jane');
  }
});

test('an old notification that comes into view is not news', () => {
  const unseen = Array.from({ length: 22 }, (_, age) => ({ id: `n${age}`, createdAt: `${99 - age}` }));
  expect(newSince(unseen.slice(1, 21), unseen.slice(0, 20))).toEqual([unseen[0]]);
  expect(newSince(unseen.slice(0, 20), unseen.slice(2, 22))).toEqual([]);
  expect(newSince([], unseen.slice(0, 2))).toEqual([unseen[1], unseen[0]]);
});

test('the support widget is for those at clinics, but for the pages that are named', () => {
  const without = (path) => Role.options.filter((role) => !offersSupport(role, `/area/${path}`));
  expect(without('shop')).toEqual(['superAdmin', 'admin', 'supplier']);
  expect(without('settings/products-list')).toEqual(without('shop'));
  expect(without('compliance/1/review')).toEqual([
    'superAdmin',
    'admin',
    'orgOwner',
    'nurse',
    'basic',
    'supplier',
  ]);
  expect(without('product/1')).toEqual([
    'superAdmin',
    'admin',
    'orgOwner',
    'doctor',
    'nurse',
    'basic',
    'supplier',
  ]);
});
