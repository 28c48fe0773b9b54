import { DURATION, FIRST_STEPS_DAYS } from '#shared/constants.ts';
import { FirstStep, type FirstSteps, listFirstSteps, tickFirstStep } from '#shared/first-steps/contract.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import { hasRows } from '../../db/lists.ts';
import { holds, signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import type { Asking } from '../notices/task.ts';
import { CHECKS } from './checks.ts';

function runsSomethingNew({ root, actor, now }: Asking): Promise<boolean> {
  const since = addMilliseconds(now, -FIRST_STEPS_DAYS * DURATION.day);
  if (holds(actor, 'Admins')) return hasRows(root.selectFrom('installation').where('createdAt', '>', since));
  if (!holds(actor, 'Business')) return Promise.resolve(false);
  return hasRows(
    root.selectFrom('organizations').where('id', '=', actor.organizationId).where('createdAt', '>', since),
  );
}

async function readFirstSteps(asking: Asking): Promise<FirstSteps> {
  const { db, actor } = asking;
  const steps: FirstSteps['steps'] = [];
  if (!(await runsSomethingNew(asking))) return { steps };

  const ticks = await db.selectFrom('firstStepTicks').select('name').where('userId', '=', actor.id).execute();
  for (const name of FirstStep.options.filter((step) => holds(actor, CHECKS[step].needs))) {
    const isDone = await CHECKS[name].isDone(asking);
    if (isDone !== undefined)
      steps.push({ name, isDone, isTicked: ticks.some((tick) => tick.name === name) });
  }
  return { steps };
}

export const firstStepHandlers: Handler[] = [
  handleQuery(listFirstSteps, {
    access: signedIn,
    run: (context) => readFirstSteps({ ...context, root: context.services.database.read }),
  }),

  handleCommand(tickFirstStep, {
    access: signedIn,
    async run({ tx, actor, input }) {
      const tick = { userId: actor.id, name: input.name };
      const change = input.isTicked
        ? tx
            .insertInto('firstStepTicks')
            .values(tick)
            .onConflict((clash) => clash.doNothing())
        : tx.deleteFrom('firstStepTicks').where((row) => row.and(tick));
      await change.execute();
      return input;
    },
    audit: ({ input }) => ({ summary: `${input.isTicked ? 'Ticked off' : 'Put back'} a set-up step` }),
  }),
];
