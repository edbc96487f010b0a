// `npm run bench -- [GROUP...]` prints the table of docs/performance.md. SEED picks other corpora.
import { rmSync, truncateSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { asJsonLines, predict, randomGold, sampleCorpus, seeded } from '../test/support/corpora.js';
import { ACTION, CLI, runnerEnv } from '../test/support/doors.js';
import { startGitHub } from '../test/support/fake-github.js';
import { folderWith, ROOT } from '../test/support/folders.js';
import setUp from '../test/support/scratch.js';
import { FORMATS, filesIn } from './formats.js';
import { inTurn, node, peakMegabytes, python, timed } from './measure.js';

const SEED = Number(process.env.SEED ?? 1);
const LARGE = 73_000;
const bench = (name) => join(ROOT, 'bench', name);

const secondsText = (seconds) =>
  seconds < 1e-3 ? `${(seconds * 1e6).toPrecision(3)} µs` : `${seconds.toPrecision(3)} s`;
const report = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const slower = (work, other, { one, other: theirs, ratio }) =>
  report(work, secondsText(one), `${other}, ${secondsText(theirs)}`, `${ratio.toFixed(2)}x the time`);
const faster = (work, other, { one, other: theirs, ratio }) =>
  report(work, secondsText(one), `${other}, ${secondsText(theirs)}`, `${(1 / ratio).toFixed(1)}x faster`);

const SIDES = ['--gold', 'gold.jsonl', '--predicted', 'predicted.jsonl'];
const score = (folder, ...flags) => node(folder, CLI, 'score', ...SIDES, ...flags);
const check = (folder) => ({
  ...node(folder, CLI, 'check', ...SIDES, '--baseline', 'baseline.json', '--markdown'),
  code: 1,
});
const floor = (folder) => node(folder, bench('floor.cjs'), 'jsonl', 'gold.jsonl', 'predicted.jsonl');

/** A regression in nearly every document, which is the gate's most work. */
async function corpusFolder(count) {
  const { gold, good, bad } = sampleCorpus(count, SEED);
  const folder = folderWith({ 'gold.jsonl': gold, 'predicted.jsonl': bad, 'earlier.jsonl': good, 'empty.cjs': '' });
  await timed(
    node(folder, CLI, 'baseline', '--gold=gold.jsonl', '--predicted=earlier.jsonl', '--baseline=baseline.json'),
  );
  return folder;
}

function action(hub, workspace, commenting = true) {
  const pull = { number: 7, head: { sha: 'f'.repeat(40) }, base: { sha: 'e'.repeat(40) }, labels: [] };
  hub.pulls = [pull];
  const inputs = {
    gold: 'gold.jsonl',
    predicted: 'predicted.jsonl',
    baseline: 'baseline.json',
    'baseline-ref': 'workspace',
  };
  const event = commenting ? { event: 'pull_request', payload: { pull_request: pull } } : {};
  return { ...node(workspace, ACTION), env: runnerEnv(hub, { workspace, inputs, ...event }), code: 1 };
}

const canImport = (module) =>
  timed(python(ROOT, '-c', `import ${module}`)).then(
    () => true,
    () => false,
  );

const GROUPS = {
  async large(hub) {
    const folder = await corpusFolder(LARGE);
    slower('`score`, large corpus', 'the floor', await inTurn(score(folder), floor(folder), 11));
    slower('`check`, with the comment', '`score`', await inTurn(check(folder), score(folder), 11));
    slower(
      'The action, with all reports and the comment',
      '`score`',
      await inTurn(action(hub, folder), score(folder), 7),
    );
    const library = `import('${ROOT}dist/lib/library/index.js').then((l) => l.score({ gold: 'gold.jsonl', predicted: 'predicted.jsonl' }))`;
    slower("The library's `score`", 'the floor', await inTurn(node(folder, '-e', library), floor(folder), 7));
  },

  async peers() {
    const folder = await corpusFolder(LARGE);
    for (const peer of ['segeval', 'nltk']) {
      if (!(await canImport(peer))) {
        report(`\`score\`, large corpus`, '', `${peer} cannot be imported`, '');
        continue;
      }
      const times = await inTurn(
        score(folder, '--json'),
        python(folder, bench('peers.py'), peer, 'gold.jsonl', 'predicted.jsonl'),
        3,
      );
      const [ours, theirs] = times.outputs.map((text) => JSON.parse(text));
      for (const [id, value] of Object.entries(theirs)) {
        if (Math.abs(ours.suites[0].metrics[id].value - value) > 1e-9) throw new Error(`${peer} gives another ${id}`);
      }
      faster('`score`, large corpus', peer, times);
    }
  },

  async pair() {
    if (!(await canImport('segeval'))) return report('Library, one pair', '', 'segeval cannot be imported', '');
    const pair = ['[9,7,11,6,8,9]', '[8,8,5,12,8,9]'];
    for (const [calls, how] of [
      [1, 'in one call'],
      [4, 'in four calls'],
    ]) {
      const runs = [
        node(ROOT, bench('pair.js'), String(calls), ...pair),
        python(ROOT, bench('peers.py'), 'pair', ...pair),
      ];
      faster(
        `Library, Pk, WD, S and B of a 50-unit pair, ${how}`,
        'segeval',
        await inTurn(...runs, 5, ({ stdout }) => Number(stdout)),
      );
    }
  },

  async tenfold() {
    const [large, huge] = [await corpusFolder(LARGE), await corpusFolder(10 * LARGE)];
    slower('`score`, ten times the large corpus', 'the large corpus', await inTurn(score(huge), score(large), 3));
    slower('`check`, ten times the large corpus', 'the large corpus', await inTurn(check(huge), check(large), 3));
    report('Peak memory of that `check`', `${await peakMegabytes(check(huge))} MB`, '', '');
  },

  async long() {
    const random = seeded(SEED);
    const gold = randomGold(random, 1_000_000).map((mass) => mass + 2);
    const folder = folderWith({
      'gold.jsonl': asJsonLines([gold]),
      'predicted.jsonl': asJsonLines([predict(gold, random, 0.3)]),
    });
    slower(
      'One document: 10 million units, a million boundaries',
      'the floor',
      await inTurn(score(folder), floor(folder), 9),
    );
    slower(
      'The same with `metrics: all`',
      'the default metrics',
      await inTurn(score(folder, '--metrics', 'all'), score(folder), 9),
    );
  },

  async small(hub) {
    const folder = await corpusFolder(40);
    const empty = node(folder, 'empty.cjs');
    slower('A small `score`', 'an empty Node process', await inTurn(score(folder), empty, 21));
    slower('A small `check`', 'an empty Node process', await inTurn(check(folder), empty, 21));
    slower('A small action run', 'an empty Node process', await inTurn(action(hub, folder, false), empty, 21));
    slower('The same with a comment', 'an empty Node process', await inTurn(action(hub, folder), empty, 21));
  },

  async formats() {
    const wanted = process.env.FORMATS?.split(',');
    for (const [name, format] of Object.entries(FORMATS).filter(([each]) => wanted?.includes(each) ?? true)) {
      const { files, paths } = filesIn(format, SEED);
      const folder = folderWith(files);
      const ours = node(
        folder,
        CLI,
        'score',
        '--gold',
        paths[0],
        '--predicted',
        paths[1],
        ...(format.format ? ['--format', format.format] : []),
      );
      const size = format.file ? '20,000 files' : '50 MB';
      slower(
        `${name}, ${size}`,
        'reading and splitting',
        await inTurn(ours, node(folder, bench('floor.cjs'), format.split, ...paths), 3),
      );
      rmSync(folder, { recursive: true });
    }
  },

  async refusals() {
    const member = gzipSync(Buffer.alloc(100e6, '\n'));
    const folder = folderWith({
      'large.jsonl': '',
      'bomb.jsonl.gz': Buffer.concat(Array.from({ length: 40 }, () => member)),
      'deep.json': '['.repeat(100_000) + ']'.repeat(100_000),
    });
    truncateSync(join(folder, 'large.jsonl'), 600e6);
    const inputs = {
      'a 600 MB file': 'large.jsonl',
      'a gzip stream of 4 GB': 'bomb.jsonl.gz',
      'JSON nested 100,000 deep': 'deep.json',
    };
    for (const [what, file] of Object.entries(inputs)) {
      const job = { ...node(folder, CLI, 'score', '--gold', file, '--predicted', file), code: 2 };
      report(`Refusing ${what}`, `${secondsText((await timed(job)).seconds)}, ${await peakMegabytes(job)} MB`, '', '');
    }
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
if (!chosen.every((name) => name in GROUPS)) throw new Error(`The groups are ${Object.keys(GROUPS).join(', ')}.`);
const cleanUp = setUp();
const hub = await startGitHub(undefined);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}, seed ${SEED}\n`);
report('Work', 'Measured', 'Beside', 'Ratio');
report('---', '--:', '---', '--:');
try {
  for (const name of chosen) await GROUPS[name](hub);
} finally {
  hub.close();
  cleanUp();
}
