import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { handlers } from '#server/features/handlers.ts';
import { openApiDocument } from '#server/http/openapi.ts';
import { declaredCalls } from '#shared/api/calls.ts';
import { SURFACE_FILE } from '../releases/archive.ts';
import { breaksBetween, surfaceOf } from '../support/api-surface.ts';

const kept = JSON.parse(readFileSync(SURFACE_FILE, 'utf8'));
const surfaceOfCalls = (calls) => surfaceOf(openApiDocument(calls, handlers));

test('nothing that the API has promised is gone', () => {
  expect(Object.keys(kept).length).toBeGreaterThan(500);
  expect(breaksBetween(kept, surfaceOfCalls(declaredCalls))).toEqual([]);
});

test('a call that is taken out is missed', () => {
  const rest = declaredCalls.filter(({ name }) => name !== 'health');
  expect(breaksBetween(kept, surfaceOfCalls(rest))).toEqual(['GET /api/health is gone']);
});

const line = z.object({ kind: z.enum(['pack', 'vial']), note: z.string().optional() });
const input = z.object({
  id: z.uuid(),
  name: z.string().max(80),
  size: z.int().min(0).optional(),
  lines: z.array(line),
});
const result = z.object({ total: z.int(), owner: z.object({ name: z.string() }).nullable() });

const thing = { kind: 'command', method: 'POST', path: '/things/:id', aliases: [], input, result };
const surfaceWith = (changes) => surfaceOfCalls([{ name: 'thing', call: { ...thing, ...changes } }]);
const breaksAfter = (changes, method = 'POST') =>
  breaksBetween(surfaceWith({ method }), surfaceWith({ method, ...changes }));
const withLines = (changed) => ({ input: input.extend({ lines: z.array(changed) }) });

test.each([
  [{ result: result.omit({ total: true }) }, 'no longer answers .total'],
  [{ result: result.extend({ owner: z.object({}).nullable() }) }, 'no longer answers .owner.name'],
  [{ result: result.extend({ total: z.string() }) }, 'may now answer .total as string'],
  [{ result: result.extend({ total: z.number() }) }, 'may now answer .total as number'],
  [{ result: result.extend({ total: z.int().nullable() }) }, 'may now answer .total as null'],
  [{ result: result.extend({ total: z.int().optional() }) }, 'may now leave out .total'],
  [{ input: input.extend({ name: z.int() }) }, 'no longer takes name as any string(..80)'],
  [{ input: input.extend({ name: z.string().max(79) }) }, 'no longer takes name as any string(..80)'],
  [
    { input: input.extend({ size: z.int().positive().optional() }) },
    'no longer takes size as any integer(0..)',
  ],
  [{ input: input.extend({ lines: z.array(line).max(9) }) }, 'no longer takes lines as any array'],
  [{ input: input.omit({ size: true }) }, 'no longer takes size'],
  [withLines(line.omit({ note: true })), 'no longer takes lines[].note'],
  [withLines(line.extend({ kind: z.enum(['pack']) })), 'no longer takes lines[].kind=vial'],
  [{ input: input.extend({ name: z.enum(['a']) }) }, 'now limits name'],
  [{ input: input.required() }, 'now requires size'],
  [withLines(line.extend({ batch: z.string() })), 'now requires lines[].batch'],
  [{ idempotent: true }, 'now requires header:Idempotency-Key'],
])('break %#: it is found that a call $1', (changes, words) => {
  expect(breaksAfter(changes)).toEqual([`POST /things/{} ${words}`]);
});

test('text with several patterns keeps its bounds, and a tuple its members', () => {
  const takes = (schema) => surfaceWith({ input: input.extend({ value: schema }) })['POST /things/{}'].takes;
  expect(takes(z.string().max(30).regex(/\d/).regex(/^\+/))).toContain('value! string(..30)');
  expect(takes(z.tuple([z.int().min(0), z.int().min(0)]))).toContain('value[] integer(0..)');
});

test("a query's parameters are held too", () => {
  expect(breaksAfter({ input: input.required() }, 'GET')).toEqual(['GET /things/{} now requires query:size']);
});

test.each([
  ['a field in the answer', { result: result.extend({ tax: z.int() }) }],
  ['an optional input', { input: input.extend({ gift: z.object({ to: z.string() }).optional() }) }],
  ['a value', withLines(line.extend({ kind: z.enum(['pack', 'vial', 'box']) }))],
  ['length', { input: input.extend({ name: z.string().max(81) }) }],
  ['fractions to an input', { input: input.extend({ size: z.number().optional() }) }],
  ['null to an input', { input: input.extend({ id: z.uuid().nullable() }) }],
  ['certainty to an answer', { result: result.extend({ owner: z.object({ name: z.string() }) }) }],
  ['a default', { input: input.extend({ name: z.string().default('') }) }],
  ['an optional key', { idempotent: 'optional' }],
  ['an alias', { aliases: [{ method: 'PUT', path: '/things/:id' }] }],
])('adding %s breaks nothing', (_, changes) => {
  expect(breaksAfter(changes)).toEqual([]);
});
