import { expect, test } from 'vitest';
import { cli, cliJson } from '../support/doors.js';
import { folderWith } from '../support/folders.js';

const DATA = { 'g.jsonl': '{"id":"a","masses":[6,3,4]}', 'p.jsonl': '{"id":"a","masses":[4,4,5]}' };
const SIDES = 'gold: g.jsonl\npredicted: p.jsonl\n';

test('flags override a suite, which overrides the top level, which overrides a preset', async () => {
  const config = `${SIDES}preset: choi\nsuites:\n  preset:\n  own:\n    window: nltk\n`;
  const windows = async (text, ...flags) =>
    (await cliJson(folderWith({ ...DATA, 'seg-eval.yml': text }), 'score', ...flags)).result.suites.map(
      ({ settings }) => settings.window,
    );
  expect(await windows(config)).toEqual(['half-up', 'nltk']);
  expect(await windows(`window: 5\n${config}`)).toEqual(['5', 'nltk']);
  expect(await windows(config, '--window', '4')).toEqual(['4', '4']);
  expect(await windows(config, '--name', 'own')).toEqual(['nltk']);
});

test('switches and repeated flags', async () => {
  const folder = folderWith({ ...DATA, 'seg-eval.yml': `${SIDES}count-edge: true` });
  const f1 = async (...flags) => (await cliJson(folder, 'score', ...flags)).suite.metrics.f1.value;
  expect([await f1(), await f1('--count-edge', 'false'), await f1('--metrics', 'pk', '--metrics', 'f1')]).toEqual([
    1 / 3,
    0,
    1 / 3,
  ]);
});

test.each([
  ['tolerence: 0.1', /seg-eval\.yml:3: Unknown setting "tolerence"\. The settings are .*tolerance/],
  [
    'suites:\n  a:\n    window: wide',
    /seg-eval\.yml:5: `window` is "wide"\. It must be auto, half-up, nltk or a whole number/,
  ],
  ['metrics: [pk, windowdiff]', /unknown metric "windowdiff"\. Choose from pk, wd/],
  ['tolerance: 0,005', /two rules.*decimals with a point/],
  ['tolerance: -0.1', /unknown rule "-0.1"/],
  ['limits: pk = 0.2', /such as `pk <= 0.25`/],
  ['charset: klingon', /unknown charset/],
  ['baseline: *.json', /seg-eval\.yml:3: Is not valid YAML.*quotation marks/],
  ['gold: other.jsonl', /seg-eval\.yml:3: Is not valid YAML/],
])('the config line %j is refused', async (line, message) => {
  const { code, stderr } = await cli(folderWith({ ...DATA, 'seg-eval.yml': SIDES + line }), 'score');
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test.each([
  ['', 'Usage: seg-eval COMMAND'],
  ['scores', 'Unknown command "scores"'],
  ['score', '`gold` is not set'],
  ['score --glod a', 'Unknown flag "--glod". The flags are'],
  ['score --gold --json', '`--gold` needs a value'],
  ['score --gold a b', 'a glob in quotation marks'],
  ['score --window 2 --window 3', 'given twice'],
  ['score --config none.yml', 'none.yml: Does not exist'],
  ['explain', 'needs ID'],
])('`seg-eval %s` is bad usage', async (line, message) => {
  const { code, stderr } = await cli(folderWith(), ...line.split(' ').filter(Boolean));
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('help goes to stdout', async () => {
  expect(await cli(folderWith(), '--help')).toMatchObject({ code: 0, stdout: expect.stringContaining('explain ID') });
  expect(await cli(folderWith(), 'check', '--help')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--baseline-ref VALUE'),
  });
});
