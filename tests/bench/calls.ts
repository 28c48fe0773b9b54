/** The everyday calls of docs/performance.md, on a big network and a small one. Its argument is the database. */
import { startCluster } from '../../build/postgres.ts';
import { rank } from './calling.ts';
import { prepareWork } from './everyday-work.ts';
import { generateNetwork, sqliteFileOf } from './network/generating.ts';
import { loadIntoPostgres } from './network/on-postgres.ts';
import { launch, launchViridian } from './serving.ts';
import { timeCall } from './timing.ts';

const STARTS = 5;
/** Each is also run as often beforehand, untimed, as a server that has been up for a while has. */
const RUNS = { usual: 300, 'Completing a treatment': 60, 'Tracing a batch': 20, 'Recalling it': 5 };

await using cleanUp = new AsyncDisposableStack();
const cluster =
  process.argv[2] === 'postgres' && cleanUp.adopt(startCluster({ isDurable: true }), (it) => it.stop());

async function open(size) {
  const folder = await generateNetwork(size);
  const databaseUrl = cluster && (await loadIntoPostgres(folder, cluster.url, size));
  const starts = [];
  while (starts.length < STARTS) {
    await using server = await launchViridian(folder, databaseUrl);
    starts.push(server.startMs);
    await server.settle();
  }
  const server = cleanUp.use(await launchViridian(folder, databaseUrl));
  const floor = cleanUp.use(await launch('tests/bench/bare-server.ts', databaseUrl || sqliteFileOf(folder)));
  return { server, floor, starts, work: await prepareWork(server.url) };
}

const [small, big] = [await open('small'), await open('big')];
const readBare = async () =>
  (await timeCall({ world: big.floor }, { method: 'GET', path: '/' })).milliseconds;
const rounded = (value) => Number(value.toPrecision(value < 10 ? 2 : 3));

const table = {};
for (const name of Object.keys(big.work)) {
  const runs = RUNS[name] ?? RUNS.usual;
  const rounds = [];
  // In turns, so that whatever else the machine does falls on all three alike.
  while (rounds.length < 2 * runs)
    rounds.push([await big.work[name](), await small.work[name](), await readBare()]);
  const [onBig, onSmall, bare] = [0, 1, 2].map((at) => rounds.slice(runs).map((round) => round[at]));
  table[name] = {
    'Big, median ms': rounded(rank(onBig, 0.5)),
    'Big, 95th': rounded(rank(onBig, 0.95)),
    'Small, median': rounded(rank(onSmall, 0.5)),
    'Big ÷ small': rounded(rank(onBig, 0.5) / rank(onSmall, 0.5)),
    'Bare read': rounded(rank(bare, 0.5)),
  };
}
console.log(`On ${cluster ? 'PostgreSQL' : 'SQLite'}:`);
console.table(table);
for (const [size, { starts, server }] of Object.entries({ big, small }))
  console.log(
    `The ${size} network: ${rounded(rank(starts, 0.5))} ms to the first answer, ${rounded(server.megabytes())} MB after the run`,
  );
