// A language model's replies are read in the same way, however good they are and in whatever shape they come.
import { describe, expect, test } from 'vitest';
import { valuesOf } from '../support/expectations.js';
import { jsonLines } from '../support/folders.js';
import { scoreFiles } from '../support/reading.js';

const IDS = ['a', 'b'];
const TIMED = { 'gold.jsonl': jsonLines(IDS.map((id) => ({ id, duration: 600, times: [90] }))) };
const COUNTED = { 'gold.jsonl': jsonLines(IDS.map((id) => ({ id, masses: [2, 4] }))) };
const LIST = [{ start: '0:00' }, { start: '1:30' }];
const [BARE, WRAPPED] = [LIST, { chapters: LIST }].map((answer) => JSON.stringify(answer));
const fenced = (json) => `Sure:\n\`\`\`json\n${json}\n\`\`\`\n`;
const LINES = '0:00 Intro\n1:30 Tools';
const REFUSAL = 'Sorry, I cannot do that.';

async function outcomeOf(files, settings) {
  const metrics = files['gold.jsonl'] === TIMED['gold.jsonl'] ? 'near-recall' : 'recall';
  const values = valuesOf(await scoreFiles(files, { onInvalid: 'unsegmented', metrics, ...settings }));
  return { recall: values[metrics], invalid: values.invalid };
}
const predicted = (values, recordOf) => ({
  'predicted.jsonl': jsonLines(values.map((value, at) => recordOf(value, IDS[at]))),
});
const withInvalid = (invalid) => ({ recall: 1 - invalid, invalid });

describe.each([
  ['response', (response, id) => ({ id, response, latency: 1.5 })],
  ["Ollama's record", (response, id) => ({ id, response, context: [90, 512, 700] })],
  [
    "OpenAI's batch",
    (content, id) => ({
      id: `batch_req_${id}`,
      custom_id: id,
      response: { status_code: 200, body: { choices: [{ index: 0, message: { role: 'assistant', content } }] } },
      error: null,
    }),
  ],
  [
    "Anthropic's batch",
    (text, id) => ({ custom_id: id, result: { type: 'succeeded', message: { content: [{ type: 'text', text }] } } }),
  ],
])('in %s', (_, recordOf) => {
  test.each([
    [[WRAPPED, BARE], 0],
    [[WRAPPED, fenced(WRAPPED)], 0],
    [[LINES, LINES], 0],
    [[LINES, WRAPPED], 0],
    [[WRAPPED, REFUSAL], 0.5],
    [[WRAPPED, '{"error": "Busy", "chapters_so_far": []}'], 0.5],
    [[REFUSAL, REFUSAL], 1],
    [['No.', 'No.'], 1],
    [[WRAPPED.slice(0, -4), WRAPPED.slice(0, -4)], 1],
  ])('%j makes `invalid` %s', async (replies, invalid) => {
    expect(await outcomeOf({ ...TIMED, ...predicted(replies, recordOf) })).toEqual(withInvalid(invalid));
  });

  test.each([
    [['{"offsets": [2]}', fenced('[2]')], 0],
    [[fenced('{"last_units": [1]}'), fenced('{"last_units": [1]}')], 0],
    [['[2, 4]', REFUSAL], 0.5],
    [[REFUSAL, REFUSAL], 1],
  ])('%j over units makes `invalid` %s', async (replies, invalid) => {
    expect(await outcomeOf({ ...COUNTED, ...predicted(replies, recordOf) })).toEqual(withInvalid(invalid));
  });
});

test.each([
  ['response', [{ chapters: LIST }, LIST], {}],
  ['parsed', [{ chapters: LIST }, LIST], {}],
  ['llm', [WRAPPED, fenced(BARE)], {}],
  ['response', [WRAPPED, BARE], { predictedField: 'response.chapters' }],
])('bare lists may stand among wrapped ones under %s: %j', async (key, replies, settings) => {
  const files = { ...TIMED, ...predicted(replies, (reply, id) => ({ id, [key]: reply })) };
  expect(await outcomeOf(files, settings)).toEqual(withInvalid(0));
});

test.each([
  ['b.json', '{"error": {"message": "Rate limit"}}', 0.5],
  ['b.json', '{"type": "error", "error": {"type": "overloaded_error"}, "request_id": "r1"}', 0.5],
  ['b.json', '[{"error": {"code": 429}}]', 0.5],
  ['b.json', '{"detail": "Not found"}', 0.5],
  ['b.md', WRAPPED, 0],
  ['b.md', LINES, 0],
  ['b.md', REFUSAL, 0.5],
])('a file %s that holds %j makes `invalid` %s', async (name, text, invalid) => {
  const files = { ...TIMED, 'predicted/a.md': fenced(BARE), [`predicted/${name}`]: text };
  expect(await outcomeOf(files)).toEqual(withInvalid(invalid));
});

test.each([
  [null, {}],
  [{ status_code: 429, body: {} }, { predictedField: 'response.body.choices[].message.content' }],
])('every request may have failed, leaving %j', async (response, settings) => {
  const files = { ...TIMED, ...predicted(IDS, (id) => ({ id, response })) };
  expect(await outcomeOf(files, settings)).toEqual(withInvalid(1));
});

test("a saved reply goes by its file's name, and not by the API's own id", async () => {
  const saved = (id) => JSON.stringify({ id: `chatcmpl-${id}`, choices: [{ message: { content: LINES } }] });
  const files = { ...TIMED, 'predicted/a.json': saved(1), 'predicted/b.json': saved(2) };
  expect(await outcomeOf(files)).toEqual(withInvalid(0));
});

test('several choices for one document are not joined', async () => {
  const recordOf = (count, id) => ({ id, choices: Array(count).fill({ message: { content: LINES } }) });
  expect(await outcomeOf({ ...TIMED, ...predicted([1, 2], recordOf) })).toEqual(withInvalid(0.5));
});

test('a document may be called `error`', async () => {
  const files = { 'gold.json': '{"error": [2, 4]}', 'predicted.json': '{"error": "2 4"}' };
  expect(await outcomeOf(files)).toEqual(withInvalid(0));
});

test("a record's lone number is not offered as its only time", async () => {
  const files = { ...TIMED, ...predicted([1.5, 2.5], (latency, id) => ({ id, latency, note: 'none' })) };
  await expect(scoreFiles(files)).rejects.toThrow('No setting makes gold and the predictions match');
});
