// `npm run bench -- [GROUP...]` measures the figures of docs/performance.md. SEED picks other corpora.
import { rmSync, truncateSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ACTION, CLI, flagsOf, runnerEnv } from '../test/support/doors.js';
import { startGitHub } from '../test/support/fake-github.js';
import { folderWith, git, ROOT } from '../test/support/folders.js';
import setUp from '../test/support/scratch.js';
import { chunked, oneDocument, recordings, topics, unitRows, words } from './corpora.js';
import { FORMATS, filesIn } from './formats.js';
import { inTurn, node, peakMegabytes, python, timed } from './measure.js';
import { actionOn, history, rechunkings, retrains } from './pull-request.js';
import { questions } from './questions.js';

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
async function withBaseline(files, earlier = 'earlier.jsonl', ...flags) {
  const folder = folderWith({ ...files, 'empty.cjs': '' });
  const gold = Object.keys(files).find((name) => name.startsWith('gold'));
  await timed(
    node(folder, CLI, 'baseline', `--gold=${gold}`, `--predicted=${earlier}`, '--baseline=baseline.json', ...flags),
  );
  return folder;
}

const corpusFolder = (count, languages) => withBaseline(topics(count, SEED, languages));

/** A run outside a pull request. A regression does not fail it, so that an error cannot be timed as a verdict. */
function action(hub, workspace, settings = JSON_LINES) {
  const inputs = { ...settings, baseline: 'baseline.json', 'baseline-ref': 'workspace', 'fail-on-regression': false };
  return { ...node(workspace, ACTION), env: runnerEnv(hub, { workspace, inputs }) };
}

const library = (folder, settings) =>
  node(folder, '-e', `import('${ROOT}dist/lib/library/index.js').then((l) => l.score(${JSON.stringify(settings)}))`);

/** Times a kind of input through the library and the action, each beside the command. */
async function throughDoors(hub, work, folder, settings) {
  const command = (name) => node(folder, CLI, name, ...flagsOf(settings));
  await timed(node(folder, CLI, 'baseline', '--baseline=baseline.json', ...flagsOf(settings)));
  slower(`${work}, the library`, 'the command', await inTurn(library(folder, settings), command('score'), 3));
  slower(`${work}, the action`, 'the command', await inTurn(action(hub, folder, settings), command('score'), 3));
}

/** The peer's means must equal ours. */
async function beside(work, peer, folder, settings, rounds = 3) {
  if (!(await canImport(peer === 'pandas' ? 'pandas, segeval' : peer)))
    return report(work, '', `${peer} cannot be imported`, '');
  // A peer's long run evens out the machine's drift, and one short run of ours does not.
  const ours = { ...node(folder, CLI, 'score', '--json', ...flagsOf(settings)), repeats: 5 };
  const times = await inTurn(ours, python(folder, bench('peers.py'), peer, settings.gold, settings.predicted), rounds);
  const [result, theirs] = times.outputs.map((text) => JSON.parse(text));
  for (const [id, value] of Object.entries(theirs)) {
    if (Math.abs(result.suites[0].metrics[id].value - value) > 1e-9) throw new Error(`${peer} gives another ${id}`);
  }
  faster(work, peer, times);
}

const JSON_LINES = { gold: 'gold.jsonl', predicted: 'predicted.jsonl' };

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
    slower('The action, with all reports', '`score`', await inTurn(action(hub, folder), score(folder), 7));
    slower("The library's `score`", 'the floor', await inTurn(library(folder, JSON_LINES), floor(folder), 7));
    const sliced = await corpusFolder(LARGE, 20);
    slower('`check`, with 20 slices and causes', '`score`', await inTurn(check(sliced), score(sliced), 7));
  },

  async 'pull-request'() {
    const cases = {
      '700 documents, 200 versions': [retrains(700, SEED), 200],
      '700 documents in 20 slices, 200 versions': [retrains(700, SEED, 20), 200],
      '73,000 documents, 20 versions': [retrains(LARGE, SEED), 20],
      '73,000 documents in 20 slices, 20 versions': [retrains(LARGE, SEED, 20), 20],
      '700 questions with `retrieved`, 200 versions': [rechunkings(700, SEED), 200],
    };
    for (const [name, [model, versions]] of Object.entries(cases)) {
      const changes = {
        'new predictions': { 'data/predicted.jsonl': model.next() },
        'the same predictions': { 'notes.md': '' },
      };
      const { repository } = history(model, versions);
      for (const [change, files] of Object.entries(changes).reverse()) {
        const { run, close } = await actionOn(repository, files);
        slower(`The action, ${name}, ${change}`, '`score`', await inTurn(run, node(run.cwd, CLI, 'score'), 3));
        close();
        git(repository, 'branch', '--quiet', '-D', 'topic');
      }
    }
  },

  async versions() {
    for (const count of [700, 7300, LARGE]) {
      const folder = history(retrains(count, SEED), 20).offer();
      const checking = { ...node(folder, CLI, 'check', '--baseline-ref=HEAD'), code: [0, 1] };
      slower(
        `\`check\`, ${count} documents, 20 versions`,
        '`score`',
        await inTurn(checking, node(folder, CLI, 'score'), 5),
      );
    }
  },

  async peers() {
    const folder = await corpusFolder(LARGE);
    for (const peer of ['segeval', 'nltk']) await beside('`score`, large corpus', peer, folder, JSON_LINES);
    await beside('`score`, ten times the large corpus', 'segeval', folderWith(topics(10 * LARGE, SEED)), JSON_LINES, 1);
  },

  async rows(hub) {
    const folder = folderWith(unitRows(1e6, SEED));
    for (const kind of ['csv', 'parquet']) {
      const settings = { gold: `gold.${kind}`, predicted: `predicted.${kind}`, format: 'starts' };
      await beside(`A million rows in ${kind}`, 'pandas', folder, settings);
      await throughDoors(hub, `A million rows in ${kind}`, folder, settings);
    }
  },

  async times(hub) {
    const folder = folderWith(recordings(10_000, SEED));
    await beside('10,000 recordings', 'chunkseg', folder, JSON_LINES);
    await throughDoors(hub, '10,000 recordings', folder, JSON_LINES);
  },

  async chunks(hub) {
    const kinds = {
      'with offsets': { hasOffsets: true },
      'without offsets': {},
      'of repeating text': { isRepetitive: true },
    };
    for (const [kind, options] of Object.entries(kinds)) {
      const [folder, tenth] = [5e7, 5e6].map((bytes) => folderWith(chunked(bytes, SEED, options)));
      slower(`50 MB in chunks ${kind}`, 'the floor', await inTurn(score(folder), floor(folder), 5));
      if (options.isRepetitive) slower('The same', 'a tenth of it', await inTurn(score(folder), score(tenth), 3));
      if (options.hasOffsets) await throughDoors(hub, '50 MB in chunks', folder, JSON_LINES);
    }
  },

  async questions(hub) {
    const settings = { ...JSON_LINES, text: 'texts' };
    const scoring = (folder, metric) => score(folder, '--text=texts', `--metrics=${metric}`);
    const folder = folderWith(questions(SEED, { bytes: 5e7, texts: 500, count: 5000, passages: 'offsets' }));
    const work = '`retrieved` on 50 MB with 5,000 questions';
    slower(work, '`intact` alone', await inTurn(scoring(folder, 'retrieved'), scoring(folder, 'intact'), 5));
    await throughDoors(hub, work, folder, settings);
    const kinds = { 'as quotes': { passages: 'quotes' }, 'with one emoji': { passages: 'offsets', hasEmoji: true } };
    for (const [kind, options] of Object.entries(kinds)) {
      const [whole, tenth] = [10, 1].map((size) =>
        scoring(folderWith(questions(SEED, { bytes: size * 2e6, texts: 1, count: size * 1000, ...options })), 'intact'),
      );
      slower(`10,000 passages in one text of 20 MB, ${kind}`, 'a tenth of both', await inTurn(whole, tenth, 3));
    }
  },

  async memory() {
    const reports = (job) => ({ ...job, args: [...job.args, '--report-dir=report'] });
    const long = reports(check(await withBaseline(oneDocument(2e6, SEED))));
    report('`check` with reports, one document of 2 million boundaries', `${await peakMegabytes(long)} MB`, '', '');
    const folder = await withBaseline(words(5e7, SEED), 'earlier.txt', '--preset=sighan');
    const ofWords = {
      ...node(
        folder,
        CLI,
        'check',
        '--gold=gold.txt',
        '--predicted=predicted.txt',
        '--preset=sighan',
        '--baseline=baseline.json',
      ),
      code: 1,
    };
    report('`check` with reports, 50 MB of `words` a side', `${await peakMegabytes(reports(ofWords))} MB`, '', '');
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
    const folder = folderWith(oneDocument(1e6, SEED));
    const sparse = folderWith(oneDocument(2e5, SEED, 500));
    slower(
      '`near-miss: 3000`, on sparse boundaries',
      '`near-miss: 1`',
      await inTurn(score(sparse, '--near-miss=3000'), score(sparse), 5),
    );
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
    slower('A small action run', 'an empty Node process', await inTurn(action(hub, folder), empty, 21));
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
