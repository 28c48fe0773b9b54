import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';

/** In the order in which they are best done. */
export const FirstStep = z.enum([
  'backups',
  'mail',
  'shop',
  'clinic',
  'team',
  'prescriber',
  'wording',
  'patients',
  'drugBook',
  'till',
  'doctorRate',
  'payer',
]);
export type FirstStep = z.infer<typeof FirstStep>;

export const FirstSteps = z.object({
  steps: z.array(
    z.object({
      name: FirstStep,
      isDone: z.boolean().describe('The records show that it is.'),
      isTicked: z.boolean().describe('I ticked it off by hand.'),
    }),
  ),
});
export type FirstSteps = z.infer<typeof FirstSteps>;

export const listFirstSteps = query({
  summary: 'My set-up checklist. It is empty unless I run a new installation or a new business',
  path: '/api/v1/first-steps',
  input: NoInput,
  result: FirstSteps,
});

export const tickFirstStep = command({
  summary: 'Tick a step off my set-up checklist, or put it back',
  method: 'PUT',
  path: '/api/v1/first-steps/:name',
  input: z.object({ name: FirstStep, isTicked: z.boolean() }),
  result: z.object({ name: FirstStep, isTicked: z.boolean() }),
});
