// A plan and a score do not depend on the number of rows, on their order, or on how good the predictions are.
import fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { RECORD_FORMATS, WRITABLE_FORMATS } from '../../src/input/decode/encodings/record-formats.js';
import { convert } from '../../src/library/metrics.js';
import { readFiles } from '../../src/run/load.js';
import { suiteSettings } from '../../src/settings/validate.js';
import { endsOf, predict, randomGold, seeded, sum } from '../support/corpora.js';
import { seededRuns } from '../support/expectations.js';
import { jsonLines } from '../support/folders.js';

const keysOf = (rows) => Object.keys(rows[0]);
const cellOf = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value));

function delimited(delimiter) {
  const quoted = (cell) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return (rows) =>
    [keysOf(rows), ...rows.map((row) => Object.values(row).map(cellOf))]
      .map((cells) => cells.map(quoted).join(delimiter))
      .join('\n');
}

const CONTAINERS = {
  jsonl: jsonLines,
  json: (rows) => JSON.stringify(rows, null, 1),
  csv: delimited(','),
  tsv: delimited('\t'),
  parquet: (rows) => {
    const columnData = keysOf(rows).map((name) => ({
      name,
      data: rows.map((row) => (typeof row[name] === 'object' ? cellOf(row[name]) : row[name])),
    }));
    return parquetWriteBuffer({ columnData });
  },
};

const textOf = (length) => Array.from({ length }, (_, at) => String.fromCodePoint(0x4e00 + at)).join('');
const chunksOf = (masses) => endsOf(masses).map((end, at) => textOf(end).slice(end - masses[at]));
const timesOf = (masses) =>
  endsOf(masses)
    .slice(0, -1)
    .map((end) => 6 * end - 3);
const UNIT_FORMATS = WRITABLE_FORMATS.filter(
  (format) => RECORD_FORMATS[format].itemAUnit && !['gaps', 'sets'].includes(format),
);

/** Each writes the rows of one document. */
const SHAPES = {
  ...Object.fromEntries(
    WRITABLE_FORMATS.map((format) => [
      format,
      (id, masses) => [{ id, [format]: convert(masses, { to: format }), length: sum(masses) }],
    ]),
  ),
  ...Object.fromEntries(
    UNIT_FORMATS.map((format) => [
      `a row a unit, as ${format}`,
      (id, masses) =>
        Array.from(convert(masses, { to: format }), (label, turn) => ({ doc_id: id, turn, [format]: label })),
    ]),
  ),
  chunks: (id, masses) => [{ id, chunks: chunksOf(masses) }],
  times: (id, masses) => [{ id, times: timesOf(masses), duration: 6 * sum(masses) - 1 }],
  'a row a chunk': (id, masses) => chunksOf(masses).map((text, at) => ({ source: id, chunk_index: at, text })),
  'a row a span': (id, masses) => endsOf(masses).map((end, at) => ({ doc_id: id, start: end - masses[at], end })),
};

const MODELS = {
  perfect: (gold) => gold,
  fair: (gold, random) => predict(gold, random, 0.3),
  silent: (gold) => [sum(gold)],
  shredding: (gold) => Array(sum(gold)).fill(1),
};

function fileOf(path, content) {
  const bytes = new Uint8Array(Buffer.from(content));
  return { path, name: path, identity: path, size: bytes.length, read: () => bytes };
}

const decisionsOf = ({ plans }) =>
  plans.map((plan) => ['rows', 'id', 'field', 'format'].map((name) => plan[name].value));

/** Writes a corpus, reads it, checks every boundary of both sides, and returns the plans. */
async function plansOf({ container, shape, count, model, isShuffled, seed }, settings = {}) {
  const random = seeded(seed);
  const gold = Array.from({ length: count }, () => [2, ...randomGold(random, 3)]);
  const masses = { gold, predicted: gold.map((each) => MODELS[model](each, random)) };
  const files = { text: [] };
  for (const side of ['gold', 'predicted']) {
    const rows = masses[side]
      .flatMap((each, at) => shape(`d${at}`, each, side))
      .map((row) => [isShuffled ? random() : 0, row]);
    files[side] = [
      fileOf(`${side}.${container}`, CONTAINERS[container](rows.sort(([a], [b]) => a - b).map(([, row]) => row))),
    ];
  }
  const reading = await readFiles(files, suiteSettings(settings), { excused: [] });
  const read = reading.gold.documents.map(({ id, references }, row) => [
    id,
    [references[0].ends, reading.runs[0].predictions[row].ends],
  ]);
  expect(Object.fromEntries(read)).toEqual(
    Object.fromEntries(gold.map((each, at) => [`d${at}`, [endsOf(each), endsOf(masses.predicted[at])]])),
  );
  return [decisionsOf(reading.sides.gold), decisionsOf(reading.sides.predicted)];
}

const corpus = (counts) =>
  fc.record({
    count: fc.constantFrom(...counts),
    model: fc.constantFrom(...Object.keys(MODELS)),
    isShuffled: fc.boolean(),
    seed: fc.integer({ min: 1, max: 1e6 }),
  });
const USUAL = { count: 5, model: 'fair', isShuffled: false, seed: 1 };

async function expectSteady(fixed, counts, runs, settings) {
  const usual = await plansOf({ ...fixed, ...USUAL, count: Math.max(5, counts[0]) }, settings);
  const property = fc.asyncProperty(corpus(counts), async (drawn) => {
    expect(await plansOf({ ...fixed, ...drawn }, settings)).toEqual(usual);
  });
  await fc.assert(property, seededRuns(runs));
}

test.each(Object.keys(SHAPES))('%s, in every container', async (name) => {
  for (const container of Object.keys(CONTAINERS))
    await expectSteady({ container, shape: SHAPES[name] }, [1, 2, 19, 20, 41], 12);
});

test.each(WRITABLE_FORMATS)('%s under keys that name no format, where only gold has it set', async (format) => {
  const shape = (id, masses, side) => [
    { id, [side === 'gold' ? 'labels' : 'predictions']: convert(masses, { to: format }), length: sum(masses) },
  ];
  await expectSteady({ container: 'jsonl', shape }, [3, 19, 20, 41], 25, { 'gold-format': format });
});

test.each([999, 1000, 2000])('%i documents of equal length keep the order of their turns', async (count) => {
  const rows = (turns) =>
    Array.from({ length: count }, (_, id) =>
      turns.map((turn) => ({ doc_id: id, turn, is_start: Number(turn % 2 === 0) })),
    ).flat();
  const [gold, predicted] = [
    [0, 1, 2, 3, 4],
    [0, 3, 1, 4, 2],
  ].map((turns, side) => [fileOf(`${side}.csv`, CONTAINERS.csv(rows(turns)))]);
  const { runs } = await readFiles({ gold, predicted, text: [] }, suiteSettings({}), { excused: [] });
  expect(new Set(runs[0].predictions.map(({ ends }) => ends.join()))).toEqual(new Set(['2,4,5']));
});

test('a key that only some records have counts whichever record comes first', async () => {
  const records = [{ metadata: { n: 1 } }, { metadata: { lang: 'de' } }, { metadata: { lang: 'fi' } }, { note: 1 }].map(
    (more, id) => ({ ...more, id, masses: [2, 3] }),
  );
  const property = fc.asyncProperty(fc.shuffledSubarray(records, { minLength: 4 }), async (order) => {
    const [gold, predicted] = [order, order.map(({ id }) => ({ id, masses: [5] }))].map((rows, side) => [
      fileOf(`${side}.jsonl`, jsonLines(rows)),
    ]);
    expect((await readFiles({ gold, predicted, text: [] }, suiteSettings({}), { excused: [] })).grouping.value).toBe(
      'metadata.lang',
    );
  });
  await fc.assert(property, seededRuns(20));
});
