// An error offers a setting only if the files then read and line up.
import { expect, test } from 'vitest';
import { jsonLines } from '../support/folders.js';
import { evaluate } from '../support/library.js';
import { scoreFiles } from '../support/reading.js';

const errorOf = (files, settings) =>
  scoreFiles(files, settings).then(
    () => 'no error',
    ({ message }) => message,
  );

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const valueOf = (shown) => (shown.startsWith('`') ? shown.slice(1, -1) : JSON.parse(shown));
const VALUE = /`[\w-]+`|"(?:[^"\\]|\\.)*"|[\d.]*\d/g;
const SETTING = new RegExp(`(?:[Ss]et|and) \`([\\w-]+)\` to ((?:(?:${VALUE.source})(?: or )?)+)`, 'g');

/** The offers of a message, each as the settings that a user would write. */
function offersIn(message) {
  return message.split(' Or ').flatMap((sentence) => {
    const settings = Array.from(sentence.matchAll(SETTING), ([, name, values]) => [
      camelCase(name),
      values.match(VALUE).map(valueOf),
    ]);
    if (settings.length === 1) return settings[0][1].map((value) => ({ [settings[0][0]]: value }));
    return settings.length > 0 ? [Object.fromEntries(settings.map(([name, [value]]) => [name, value]))] : [];
  });
}

const records = (key, ...values) => jsonLines(values.map((value, id) => ({ id, [key]: value })));
const MASSES = records('masses', [2, 2], [1, 2]);

test.each([
  [
    'sentences',
    { 'gold.txt': 'It rains.\nWe stay.\nGo.\n', 'predicted.txt': 'It rains. We stay.\nGo.\n' },
    [{ format: 'lines' }],
  ],
  ['lines of tags', { 'gold.txt': 'B E B E\nS B E\n', 'predicted.jsonl': '[2,2]\n[3]\n' }, [{ goldFormat: 'tags' }]],
  [
    'seconds with labels',
    { 'gold.txt': '0.0 intro\n8.5 verse\n', 'predicted.json': '{"times": [9]}' },
    [{ goldFormat: 'times' }],
  ],
  ['marks', { 'gold.txt': 're|tie|s a|b\n', 'predicted.txt': 'retie|s a|b\n' }, [{ separator: '|' }]],
  [
    'two kinds of mark',
    { 'gold.txt': 'We came <eol> home <eob> late\n', 'predicted.txt': 'We came home <eob> late\n' },
    [{ separator: '<eob>\n<eol>' }, { separator: '<eol>' }],
  ],
  [
    'a column of tags',
    { 'gold.txt': 'Ann\tB-PER\nLee\tI-PER\nran\tO\n', 'predicted.txt': 'Ann\tO\nLee\tB-PER\nran\tI-PER\n' },
    [{ goldField: '2', predictedField: '2' }],
  ],
  [
    'flags that are one short of gold',
    { 'gold.jsonl': records('labels', [0, 1, 0], [1, 0]), 'predicted.jsonl': MASSES },
    [{ goldFormat: 'gaps' }],
  ],
  [
    'scores under an unknown key',
    {
      'gold.jsonl': MASSES,
      'predicted.csv': `doc_id,p\n${['0,.1', '0,.9', '0,.2', '0,.3', '1,.8', '1,.1', '1,.2'].join('\n')}\n`,
    },
    ['ends', 'starts'].map((predictedFormat) => ({ predictedField: 'p', predictedFormat, threshold: 0.5 })),
  ],
])('%s', async (_, files, expected) => {
  const message = await errorOf(files);
  expect(offersIn(message), message).toEqual(expected);
  expect(message).toMatch(/is cut (into \d|at \d)/);
  for (const settings of expected) expect(await errorOf(files, settings)).toBe('no error');
});

const RTTM = 'SPEAKER call 1 0.00 20.00 <NA> <NA> x <NA> <NA>\nSPEAKER call 1 20.00 25.00 <NA> <NA> y <NA> <NA>\n';
test.each([
  ['gold.rttm', RTTM],
  ['gold.xml', '<doc>\n<seg>It rains a lot.</seg>\n<seg>We stay at home.</seg>\n</doc>\n'],
  [
    'gold.jams',
    JSON.stringify({
      annotations: ['beat', 'segment'].map((namespace) => ({ namespace, data: [{ time: 1.5 }, { time: 9.5 }] })),
      sandbox: {},
    }),
  ],
])("a corpus's own markup gets the recipe, and no setting: %s", async (name, text) => {
  const message = await errorOf({ [name]: text, [name.replace('gold', 'predicted')]: text });
  expect([offersIn(message), message]).toEqual([[], expect.stringMatching(/format is not known.*"Other formats"/)]);
});

test('a prediction that is missing is named, and not blamed on the format', async () => {
  const files = { 'gold.jsonl': records('labels', [0, 1, 0], [1, 0], [1, 0]), 'predicted.jsonl': MASSES };
  expect(await errorOf(files)).toContain('the predictions for "2" are missing');
});

test('objects in memory get the same advice', () => {
  expect(() => evaluate({ gold: { a: [0, 1, 0, 0] }, predicted: { a: [2, 2] } })).toThrow(
    'Set `gold-format` to `ends` or `starts` or `positions`. With `ends`, "a" is cut into 2 + 2 units. With `starts`, "a" is cut into 1 + 3 units.',
  );
});
