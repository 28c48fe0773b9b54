/** Every query that needs no more than a clinic, as a nurse and as a super admin of the big network. */
import { declaredCalls } from '#shared/api/calls.ts';
import { rank, signInAt } from './calling.ts';
import { generateNetwork } from './network/generating.ts';
import { nurseAt } from './network/widening.ts';
import { launchViridian } from './serving.ts';
import { timeCall } from './timing.ts';

const RUNS = 3;
const SLOWEST = Number(process.argv[2] ?? 8);

await using server = await launchViridian(await generateNetwork('big'));
await server.settle();
const [nurse, admin] = [await signInAt(server.url, nurseAt(3)), await signInAt(server.url, 'super-admin')];
const [{ id: clinicId }] = nurse.user.clinics;

for (const [who, client] of Object.entries({ 'A nurse': nurse, 'A super admin': admin })) {
  const medians = [];
  for (const { name, call } of declaredCalls.filter((each) => each.call.kind === 'query')) {
    const input = [{}, { clinicId }].find((each) => call.input.safeParse(each).success);
    if (!input || (await client.attempt(call, input)).status !== 200) continue;
    const times = [];
    while (times.length < RUNS) times.push((await timeCall(client, call, input)).milliseconds);
    medians.push({ name, time: Math.round(rank(times, 0.5)) });
  }
  const times = medians.map(({ time }) => time);
  console.log(
    `${who}, ${times.length} calls: middle ${rank(times, 0.5)} ms, 95th ${rank(times, 0.95)} ms. Slowest:`,
  );
  for (const { name, time } of medians.toSorted((one, other) => other.time - one.time).slice(0, SLOWEST))
    console.log(`  ${name}: ${time} ms`);
}
