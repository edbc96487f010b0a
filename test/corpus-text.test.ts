// A word is planted in the corpus, and must reach no output unless `show-text` is on.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { allProblemsOf } from '../src/model/errors.js';
import { hideCorpusText, showCorpusText } from '../src/support/corpus-text.js';
import { describe as describeValue, quoteCorpus, quoteKey } from '../src/support/wording.js';
import { action, cli } from './support/doors.js';
import { pullRequest } from './support/events.js';
import { filesIn, folderWith, jsonLines } from './support/folders.js';
import { check, evaluate, pk, readCorpus, score } from './support/library.js';
import { hosted, SIDES } from './support/scenario.js';

const WORD = 'zanzibar';
const FIRST = `The ${WORD} patient was ill.`;
const SECOND = 'She is well now.';
const TEXT = `${FIRST} ${SECOND}`;
const one = (record) => jsonLines([{ id: 'a', ...record }]);
const MASSES = one({ masses: [1, 1] });
const CONLLU = '1\tShe\t_\t_\t_\t_\t_\t_\t_\tBeginSeg=Yes\n';
const CHUNKS = one({ text: TEXT, chunks: [FIRST, SECOND] });

/** Each has a fault whose message would quote the planted word. */
const FAULTS = {
  'dropped-word': { 'gold.jsonl': CHUNKS, 'predicted.jsonl': one({ chunks: ['The patient was ill.', SECOND] }) },
  'invented-chunk': {
    'gold.jsonl': one({ text: SECOND, chunks: ['She is', 'well now.'] }),
    'predicted.jsonl': one({ chunks: ['She is', FIRST] }),
  },
  'invented-passage': {
    'gold.jsonl': one({ question: 'Who?', source: 'text', passages: [FIRST] }),
    'predicted.jsonl': jsonLines([{ id: 'text', chunks: ['She is', 'well now.'] }]),
    'text.jsonl': jsonLines([{ id: 'text', text: SECOND }]),
  },
  'text-among-masses': { 'gold.jsonl': MASSES, 'predicted.jsonl': one({ masses: [1, WORD] }) },
  'text-as-a-length': { 'gold.jsonl': MASSES, 'predicted.jsonl': one({ offsets: [1], length: WORD }) },
  'text-as-a-record': { 'gold.jsonl': `${MASSES}${JSON.stringify(FIRST)}\n`, 'predicted.jsonl': MASSES },
  'text-as-a-key': { 'gold.jsonl': `${MASSES}${jsonLines([{ id: 'b', [FIRST]: 1 }])}`, 'predicted.jsonl': MASSES },
  'text-in-conllu': {
    'gold.conllu': `${CONLLU}${FIRST}\n`,
    'predicted.conllu': CONLLU,
  },
};

function suitesOf(cases, top = {}) {
  const files = {};
  const suites = {};
  for (const [name, own] of Object.entries(cases)) {
    suites[name] = {};
    for (const [file, content] of Object.entries(own)) {
      files[`${name}/${file}`] = content;
      suites[name][file.split('.')[0]] = `${name}/${file}`;
    }
  }
  return { ...files, 'seg-eval.yml': stringify({ ...top, suites }) };
}

const contentsOf = (folder) => Object.fromEntries(filesIn(folder).map((path) => [path, readFileSync(path, 'utf8')]));
const holdingTheWord = (outputs) => Object.keys(outputs).filter((name) => outputs[name].includes(WORD));

const many = (record) => jsonLines(Array.from({ length: 30 }, (_, at) => ({ id: `doc-${at}`, ...record })));
const chapters = (...starts) => many({ duration: 600, chapters: starts.map((start) => ({ start, title: FIRST })) });

/** Sound suites of each kind that has text. `isWorse` gives the predictions that regress. */
const soundSuites = (isWorse) => ({
  sentences: {
    'gold.jsonl': many({ chunks: [FIRST, SECOND] }),
    'predicted.jsonl': many({ chunks: isWorse ? [`The ${WORD}`, `patient was ill. ${SECOND}`] : [FIRST, SECOND] }),
  },
  'first-column-of-sentences': Object.fromEntries(
    Object.entries({ gold: '2 3', predicted: isWorse ? '5' : '2 3' }).map(([side, masses]) => [
      `${side}.csv`,
      [
        'source,domain,masses',
        ...Array.from({ length: 30 }, (_, at) => `${FIRST} ${at},${FIRST} ${at % 2},${masses}`),
      ].join('\n'),
    ]),
  ),
  chapters: { 'gold.jsonl': chapters(0, 200, 400), 'predicted.jsonl': chapters(0, isWorse ? 90 : 200, 400) },
  passages: {
    'gold.jsonl': many({ question: `Who is the ${WORD} patient?`, source: 'text', passages: [FIRST] }),
    'predicted.jsonl': jsonLines([
      { id: 'text', chunks: isWorse ? [`The ${WORD}`, `patient was ill. ${SECOND}`] : [FIRST, SECOND] },
    ]),
    'text.jsonl': jsonLines([{ id: 'text', text: TEXT }]),
  },
});

async function everyOutputOfTheAction(context, files, base = { 'README.md': '' }) {
  const hub = await hosted(context, base);
  const run = await action(hub, pullRequest(hub, files), {});
  const { log, summary, outputs } = run;
  const reports = Object.entries(contentsOf(outputs['report-dir']));
  return {
    suites: JSON.parse(outputs.result).suites,
    outputs: {
      log,
      summary,
      comment: hub.comments[0].body,
      result: outputs.result,
      ...Object.fromEntries(reports.map(([path, text]) => [path.split('/').at(-1), text])),
    },
  };
}

describe('the action', () => {
  test('publishes each fault with its file, and without the text', async (context) => {
    const { suites, outputs } = await everyOutputOfTheAction(context, suitesOf(FAULTS));
    expect(holdingTheWord(outputs)).toEqual([]);
    for (const { name, errors, advice } of suites) {
      expect(errors[0].file, name).toContain(`${name}/`);
      expect(errors[0].message, name).toContain('[text hidden]');
      expect(advice.join(), name).toContain('`show-text`');
    }
    expect(Object.values(outputs).join()).not.toContain('[text hidden #');
  });

  test.for([false, true])('explains a regression with the text only if show-text is on: %s', async (shows, context) => {
    const [base, head] = [false, true].map((isWorse) => suitesOf(soundSuites(isWorse), { 'show-text': shows }));
    const { suites, outputs } = await everyOutputOfTheAction(context, head, base);
    expect(suites.map(({ status }) => status)).toEqual(['failed', 'failed', 'failed', 'failed']);
    const holders = holdingTheWord(outputs);
    expect([holders.length > 0, holders.filter((name) => name.endsWith('baseline.json'))]).toEqual([shows, []]);
  });

  test('quotes the text of each fault under show-text', async (context) => {
    const { suites, outputs } = await everyOutputOfTheAction(context, suitesOf(FAULTS, { 'show-text': true }));
    expect(suites.filter(({ errors }) => !errors[0].message.includes(WORD)).map(({ name }) => name)).toEqual([]);
    expect(holdingTheWord(outputs)).toEqual(expect.arrayContaining(['log', 'summary', 'comment', 'report.html']));
  });
});

test.for([false, true])('the action quotes a crash only if its input show-text is on: %s', async (shows, context) => {
  const crash = `const fs = require('node:fs'), { readFileSync } = fs;
    fs.readFileSync = (path, ...rest) => { if (String(path).endsWith('gold.jsonl')) throw new Error('${FIRST}'); return readFileSync(path, ...rest); };`;
  const workspace = folderWith({ 'gold.jsonl': MASSES, 'predicted.jsonl': MASSES, 'crash.cjs': crash });
  const env = { NODE_OPTIONS: `--require ${join(workspace, 'crash.cjs')}` };
  const { log, summary } = await action(await hosted(context), { workspace }, { ...SIDES, 'show-text': shows }, env);
  expect([log.includes('seg-eval itself failed'), (log + summary).includes(WORD)]).toEqual([true, shows]);
});

describe('the command', () => {
  test.each([[[]], [['--json']], [['--markdown']]])('quotes the text on standard error alone: %j', async (flags) => {
    const folder = folderWith(suitesOf(FAULTS));
    const { stdout, stderr } = await cli(folder, 'check', '--report-dir=out', ...flags);
    expect(holdingTheWord({ stdout, ...contentsOf(join(folder, 'out')) })).toEqual([]);
    const quoting = stderr.split('\n').filter((line) => line.includes(WORD));
    expect(new Set(quoting.map((line) => /suite "(.*?)"/.exec(line)[1]))).toEqual(new Set(Object.keys(FAULTS)));
  });

  test('keeps the text out of the JSON of a command that stops', async () => {
    const folder = folderWith(FAULTS['text-among-masses']);
    const { stdout, stderr } = await cli(folder, 'agreement', '--gold=predicted.jsonl', '--json');
    expect([stdout, stderr]).toEqual([expect.stringContaining('[text hidden]'), expect.stringContaining(WORD)]);
    expect(stdout).not.toContain(WORD);
  });

  test('shows the text of one suite and not of another', async () => {
    const config = stringify({ suites: { open: { ...SIDES, 'show-text': true }, closed: SIDES } });
    const { stdout } = await cli(folderWith({ ...FAULTS['dropped-word'], 'seg-eval.yml': config }), 'score', '--json');
    expect(JSON.parse(stdout).suites.map((suite) => JSON.stringify(suite).includes(WORD))).toEqual([true, false]);
  });

  test('names a wrong setting, which is not corpus text', async () => {
    const { stdout } = await cli(folderWith(), 'score', '--json', '--unit=paragraphs');
    expect(stdout).toContain('paragraphs');
  });
});

describe('the library', () => {
  const allOf = (error) => JSON.stringify([error.stack, { ...error }]);
  const cwd = () => folderWith(FAULTS['text-among-masses']);

  test.each([
    ['score', () => score({ cwd: cwd(), ...SIDES })],
    ['check', () => check({ cwd: cwd(), ...SIDES })],
    ['readCorpus', () => readCorpus('predicted.jsonl', { cwd: cwd() })],
    ['evaluate', async () => evaluate({ gold: { a: [2, 3] }, predicted: [{ id: 'a', masses: [2, WORD] }] })],
    ['a metric', async () => pk({ gold: [1, 1], predicted: [1, WORD] })],
    ['a metric given text', async () => pk({ gold: TEXT, predicted: [1, 1] })],
  ])('%s throws an error without the text', async (_, call) => {
    const error = await call().catch((thrown) => thrown);
    expect(error.message).toContain('[text hidden]');
    expect(allOf(error)).not.toContain(WORD);
  });

  test('score quotes it under showText', async () => {
    await expect(score({ cwd: cwd(), ...SIDES, showText: true })).rejects.toThrow(WORD);
  });
});

/** Sound files of many kinds. Each piece between « and » is in turn replaced by corpus text. */
const SOUND_FILES = {
  'a.jsonl': [
    '{"id":"a",«"masses"»:«[2,1]»,"length":«3»}\n{"id":"b","masses":[«1»,2]}\n«{"id":"c","masses":[3]}»',
    '{"id":"a","sentences":[«"One."»,"Two.","Three."],«"labels"»:[«0»,1,0]}',
    '{"id":"a","text":«"One two. Three."»,"spans":[[0,«8»],«[9,15]»]}',
    '{"id":"a","duration":«90»,"chapters":[{"start":«0»,"title":«"One"»},{«"start"»:«30»,"title":"Two"}]}',
    '{"id":"a","tags":[«"B"»,"I","B"]}\n{"id":"b","tags":«"BIB"»}',
  ],
  'a.json': ['{"items":{"a":{"1":[«2»,1],"2":«[1,2]»}},"segmentation_type":«"linear"»}', '[«[2,1]»,[«1»,2]]'],
  'a.csv': [
    'id,«masses»\na,«2 1»\nb,«1 2»',
    'doc_id,turn,«text»,«is_start»\na,«1»,«One.»,«1»\na,2,Two.,«0»\na,3,Three.,1',
    '«One.»,«1»\n«Two.»,0\nThree.,1',
  ],
  'a.tsv': ['«Coder»\t«Masses»\n1\t«2»\t1', '«One.»\t«B»\nTwo.\tI\nThree.\tB'],
  'a.txt': ['«==========»\n«One.»\nTwo.\n==========\nThree.', '«0:00» «One»\n«1:30» Two\n2:00 Three'],
  'a.md': ['# «One»\n\n«Text.»\n\n# Two\n\nMore.'],
  'a.conllu': [
    '«# newdoc id = a»\n«1»\t«One»\t_\t_\t_\t_\t_\t_\t_\t«BeginSeg=Yes»\n\n1\tTwo\t_\t_\t_\t_\t_\t_\t_\tBeginSeg=Yes\n',
  ],
};

test.each(Object.keys(SOUND_FILES))('text in any place of %s reaches neither a result nor an error', async (name) => {
  const leaks = [];
  for (const template of SOUND_FILES[name]) {
    const withTextAt = (place, text) =>
      template.replace(/«(.*?)»/g, (_, own, offset) => (offset === place ? text : own));
    for (const { index } of template.matchAll(/«/g)) {
      for (const planted of [FIRST, JSON.stringify(FIRST)].map((text) => withTextAt(index, text))) {
        const cwd = folderWith({ [`sound/${name}`]: withTextAt(), [`planted/${name}`]: planted });
        for (const [gold, predicted] of [
          ['sound', 'planted'],
          ['planted', 'sound'],
          ['planted', 'planted'],
        ]) {
          const told = await score({ cwd, gold, predicted, perDocument: true }).then(JSON.stringify, String);
          if (told.includes(WORD)) leaks.push(`${planted} => ${told.slice(0, 400)}`);
        }
      }
    }
  }
  expect(leaks).toEqual([]);
});

const sentencesUnder = (heading) => `${heading},masses\n${FIRST},2 3\n${SECOND},4 1\n`;

test.each([
  ['a first column called source', sentencesUnder('source')],
  ['a first column called src', sentencesUnder('src')],
  ['a first column with an unknown name', sentencesUnder('satz')],
  ['a first column without a name', sentencesUnder('')],
  ['the heading of the segmentations', `id,${FIRST}\na,2 3\nb,4 2\n`],
  ['a heading that is given twice', `id,masses,${FIRST},${FIRST}\na,2 3,1,1\n`],
  ['the headings of two columns that could both be read', `id,${FIRST},${TEXT}\na,2 3,3 2\nb,4 2,2 4\n`],
])('sentences in %s reach no report and no baseline', async (_, table) => {
  const cwd = folderWith({ 'gold.csv': table, 'predicted.csv': table });
  const options = { cwd, gold: 'gold.csv', predicted: 'predicted.csv', reportDir: 'out', perDocument: true };
  const told = await score(options).then(JSON.stringify, String);
  expect(holdingTheWord({ told, ...contentsOf(join(cwd, 'out')) })).toEqual([]);
});

describe('a mark', () => {
  test('holds no text, even if nothing replaces it', () => {
    const message = `Found ${quoteCorpus(FIRST)}.`;
    expect([message.includes(WORD), hideCorpusText(message), showCorpusText(message)]).toEqual([
      false,
      'Found [text hidden].',
      `Found "${FIRST}".`,
    ]);
  });

  test('still shows the first and the latest text after very many faults', () => {
    const marks = Array.from({ length: 200_000 }, (_, at) => quoteCorpus(`text ${at}`));
    expect(showCorpusText([marks[0], marks[100_000], marks[199_999]])).toEqual([
      '"text 0"',
      '[text hidden]',
      '"text 199999"',
    ]);
  });

  test('stands for strings from the data, but not for short numbers', () => {
    const values = [WORD, '078-05-1120', '-1', '1:75', '', 3, [WORD]];
    expect(hideCorpusText(values.map(describeValue)).join(' ')).toBe(
      '[text hidden] [text hidden] "-1" "1:75" "" 3 a list',
    );
  });

  test('stands for a key only if the key reads like text', () => {
    const names = ['masses', 'metadata.doc_id', 'Unnamed: 0', 'größe', '边界'];
    expect(names.map(quoteKey)).toEqual(names.map((name) => `"${name}"`));
    for (const text of ['She is ill', '患者昨天入院了']) expect(hideCorpusText(quoteKey(text))).toBe('[text hidden]');
  });

  test('stands for the message of an unexpected error, which a parser may have filled with text', () => {
    const [{ message }] = allProblemsOf(new SyntaxError(`Unexpected\n    at ${WORD}.js:1:1`));
    expect(hideCorpusText(message)).toMatch(/failed \(SyntaxError at corpus-text\.test\.ts:\d+:\d+\): \[text hidden\]/);
  });
});
