/** The insights figures of docs/performance.md, from the built server on SQLite. */
import { setTimeout as pause } from 'node:timers/promises';
import { askAssistant } from '#shared/assistant/contract.ts';
import { myDetails } from '#shared/auth/contract.ts';
import { getCart, putInCart } from '#shared/cart/contract.ts';
import * as insights from '#shared/insights/contract.ts';
import { isOpenTo, ReportName } from '#shared/insights/reports.ts';
import { checkOut } from '#shared/orders/contract.ts';
import { browseShop } from '#shared/shop/contract.ts';
import { callerAs, rank, spread } from './calling.ts';
import { generateNetwork } from './network/generating.ts';
import { nurseAt } from './network/widening.ts';
import { launchViridian } from './serving.ts';

const RUNS = 7;
const CHECKOUTS = 40;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

await using server = await launchViridian(await generateNetwork('big'));
await server.settle();
const [admin, supplier, buyer] = await Promise.all(
  ['super-admin', 'supplier', nurseAt(3)].map((who) => callerAs(server, who)),
);
const [{ id: clinicId }] = (await buyer(myDetails, {})).clinics;

const overtime = (input) => timed(() => admin(insights.getFigures, { report: 'overtime', ...input }));
console.log(`One clinic's first call after a start: ${Math.round(await overtime({ clinicId }))} ms`);
console.log(`The network's first call after a start: ${Math.round(await overtime({}))} ms`);

const reports = (names, input) => names.map((report) => [report, insights.getFigures, { report, ...input }]);
const everyCall = (input) => [
  ...reports(ReportName.options, input),
  ['filters', insights.listFilterGroups, input],
  ['filters-search', insights.searchFilterGroup, { ...input, group: 'nurse', search: '1' }],
  ['comparison-config-defaults', insights.getComparisons, input],
  ['patients due back', insights.listCountedPatients, { ...input, show: 'dueBack' }],
  ['patients seen', insights.listCountedPatients, input],
  ['dashboard', insights.getDashboard, input],
];

async function measure(title, call, calls) {
  const medians = [];
  for (const [name, declared, input] of calls) {
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await timed(() => call(declared, input)));
    medians.push([name, Math.round(rank(times, 0.5))]);
  }
  const slowest = medians.toSorted(([, one], [, other]) => other - one).slice(0, 6);
  console.log(
    `${title}, ${calls.length} calls: middle ${rank(
      medians.map(([, time]) => time),
      0.5,
    )} ms. Slowest:`,
  );
  for (const [name, time] of slowest) console.log(`  ${name}: ${time} ms`);
}

await measure('One clinic', admin, everyCall({ clinicId }));
await measure('The network', admin, [
  ...everyCall({}),
  ['assistant', askAssistant, { openai_msg: { message: { message: 'toxin units by nurse this year' } } }],
]);
await measure(
  'The network, by gender, age and state',
  admin,
  reports(ReportName.options, { gender: 'female', age: '25-34,35-44', clinic_state: 'NSW,VIC' }),
);
await measure(
  'A supplier',
  supplier,
  reports(ReportName.options.filter((name) => isOpenTo({ isSupplier: true }, name))),
);

console.log(`The server now holds ${Math.round(server.megabytes())} MB`);

const { items: sundries } = await buyer(browseShop, { clinicId, search: 'net-' });
async function checkouts() {
  const times = [];
  for (let count = 0; count < CHECKOUTS; count++) {
    for (const { id } of sundries.slice(0, 3))
      await buyer(putInCart, { clinicId, productStoreId: id, quantity: 12 });
    const { totals } = await buyer(getCart, { clinicId });
    times.push(await timed(() => buyer(checkOut, { clinicId, expectedTotal: totals.total })));
    await pause(50);
  }
  return times;
}
await checkouts();
console.log(`A checkout alone: ${spread(await checkouts())}`);
const stopping = new AbortController();
const asking = (async () => {
  for (let at = 0; !stopping.signal.aborted; at++)
    await admin(insights.getFigures, { report: ReportName.options[at % ReportName.options.length] });
})();
console.log(`A checkout while network-wide calls run back to back: ${spread(await checkouts())}`);
stopping.abort();
await asking;
