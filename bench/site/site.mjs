// The site beside the executable: the speed of the same searches, and the size of what a first visit fetches.
// Usage: node bench/site/site.mjs [NODES], after building build/gambeta and running scripts/site.sh.
// Speed is in processor time. Each start position is searched to the depth that NODES reach, from an empty table.
// The two builds take turns, and each one's best time counts, since a busy machine only ever slows a search.
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { gzipSync } from 'node:zlib';

const build = new URL('../../build/', import.meta.url);
const { Host, compile, fetchNetwork } = await import(new URL('site/engine/host.js', build));
const budget = Number(process.argv[2] ?? 500_000);
// Otherwise the optimising compiler would work in the background, and its time would count as the search's.
setFlagsFromString('--no-liftoff');
const ROUNDS = 5;
const module = await compile();

async function searchSite(variant, limits) {
  const host = await Host.start(module);
  const refusal = host.supply(await fetchNetwork({ variant }));
  if (refusal) throw new Error(refusal.error);
  let report;
  const before = process.cpuUsage();
  host.call('search', { variant, seed: 1, ...limits }, (message) => {
    if (message?.error) throw new Error(message.error);
    if (message?.lines) report = message;
    return true;
  });
  const { user, system } = process.cpuUsage(before);
  return { ...report, seconds: (user + system) / 1e6 };
}

function searchNative({ name, startFen }, depth) {
  const command = [
    fileURLToPath(new URL('gambeta', build)),
    'bench',
    '--variant',
    name,
    '--fen',
    startFen,
    '--depth',
    depth,
  ];
  const timed = ['-c', 'TIMEFORMAT="%U %S"; time "$@"', 'bash', ...command];
  const { stdout, stderr } = spawnSync('bash', timed, { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } });
  const [user, system] = stderr.split(' ').map(Number);
  return { nodes: Number(stdout.match(/Nodes searched: (\d+)/)[1]), seconds: user + system };
}

let variants;
(await Host.start(module)).call('variants', {}, (answer) => Boolean((variants = answer.variants)));
console.log(
  '| game | depth | nodes | same nodes | native, nodes/s | site, nodes/s | ratio |\n|---|---|---|---|---|---|---|',
);
for (const variant of variants) {
  // This first search also has the code compiled.
  const { depth } = await searchSite(variant.name, { nodes: budget });
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push([await searchSite(variant.name, { depth }), searchNative(variant, depth)]);
  const [site, native] = [0, 1].map((at) => rounds.map((round) => round[at]).sort((a, b) => a.seconds - b.seconds)[0]);
  const [slow, fast] = [site, native].map(({ nodes, seconds }) => Math.round(nodes / seconds));
  const isSame = site.nodes === native.nodes;
  if (!isSame) process.exitCode = 1;
  console.log(
    `| ${[variant.name, depth, site.nodes, isSame ? 'yes' : 'NO', fast, slow, (slow / fast).toFixed(2)].join(' | ')} |`,
  );
}

const kilobytes = (names) =>
  Math.round(
    names.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(`site/${name}`, build))).length, 0) / 1000,
  );
const worker = readFileSync(new URL('site/service-worker.js', build), 'utf8');
const kept = [...worker.matchAll(/'\.\/([^']+)'/g)].map(([, name]) => name);
console.log('\n| fetched | KB with gzip |\n|---|---|');
console.log(`| all that a first visit keeps, networks aside | ${kilobytes(['service-worker.js', ...kept])} |`);
console.log(`| of which the engine | ${kilobytes(['engine/core.wasm', 'engine/core.js'])} |`);
for (const name of readdirSync(new URL('site/networks', build)))
  console.log(`| ${name} | ${kilobytes([`networks/${name}`])} |`);
