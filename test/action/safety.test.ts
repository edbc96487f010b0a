import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.js';
import { action } from '../support/doors.js';
import { pullRequest } from '../support/events.js';
import { seededRuns } from '../support/expectations.js';
import { BASIC, TOKEN } from '../support/fake-github.js';
import { filesIn, folderWith, jsonLines, ROOT, stateOf } from '../support/folders.js';
import { check } from '../support/library.js';
import { bad, hosted, SIDES } from '../support/scenario.js';

const HOSTILE = [
  '@octocat',
  '#1',
  'a|b',
  '`a``b',
  '</details>',
  '::error::x',
  '##[error]x',
  'a\n::warning::y\n\n# b',
  '"` @octocat `"',
  '[x](http://a.example)',
];

/** What a reader's browser would get outside code: the words, and the markup. */
function outsideCode(markdown) {
  const tokens = new MarkdownIt({ html: true, linkify: true })
    .parse(markdown, {})
    .flatMap((token) => token.children ?? token);
  const words = tokens.filter(({ type }) => type === 'text').map(({ content }) => content);
  const markup = tokens
    .filter(({ type }) => /^html|^link|^image/.test(type))
    .map(({ type, content }) => content.trim() || type);
  return {
    words: words.join(' '),
    markup,
    code: tokens.filter(({ type }) => type === 'code_inline').map(({ content }) => content),
  };
}

function expectInert(markdown) {
  const { words, markup } = outsideCode(markdown);
  expect(words).not.toMatch(/[@#<|]/);
  const ours = /^(<!-- seg-eval:\w+ -->|<\/?sub>|<\/details>|<details><summary>[\w ]+<\/summary>)$/;
  expect(markup.filter((each) => !ours.test(each))).toEqual([]);
  expect(markup.filter((each) => each === '</details>')).toHaveLength(
    markup.filter((each) => each.startsWith('<details>')).length,
  );
}

function expectOnlyOurCommands(log) {
  expect(log).not.toContain('##[');
  expect(log.match(/^\s*::.*/gm).filter((line) => !/^::(error|warning) (title=seg-eval|file=)/.test(line))).toEqual([]);
}

test.for([[HOSTILE.slice(0, 5)], [HOSTILE.slice(5)]])(
  'ids and text that look like markup or commands stay text: %#',
  async ([ids], context) => {
    const documents = (cut) =>
      jsonLines(ids.map((id) => ({ id, chunks: cut ? [`one ${id}`, `${id} two`] : [`one ${id} ${id} two`] })));
    const hub = await hosted(context, { 'gold.jsonl': documents(true), 'predicted.jsonl': documents(true) });
    const inputs = { ...SIDES, 'show-text': true, name: ids[4] };
    const failed = await action(hub, pullRequest(hub, { 'predicted.jsonl': documents(false) }), inputs);
    expect(outsideCode(hub.comments[0].body).code).toEqual(
      expect.arrayContaining(ids.map((id) => id.replaceAll('\n', '\\n'))),
    );
    const broken = await action(
      hub,
      pullRequest(hub, { 'predicted.jsonl': ids.join('\n') + documents(false) }),
      inputs,
    );
    expect([failed.status, broken.status]).toEqual(['failed', 'error']);
    for (const markdown of [failed.summary, broken.summary, hub.comments[0].body]) expectInert(markdown);
    for (const { log } of [failed, broken]) expectOnlyOurCommands(log);
  },
);

test('so does every string of a forged result', async () => {
  const result = await check({ cwd: join(ROOT, '__fixtures__/demo') });
  const hostile = fc.array(
    fc.constantFrom(...HOSTILE, '`', '"', '\\', ' ', '\n', '```\n', '<img src=x>', 'www.a.example', 'a'),
    { minLength: 1, maxLength: 5 },
  );
  const property = fc.property(hostile, fc.boolean(), (pieces, several) => {
    const isEnum = (key) => ['status', 'verdict', 'reason', 'metric', 'average'].includes(key);
    const forged = JSON.parse(JSON.stringify(result), (key, value) =>
      typeof value === 'string' && !isEnum(key) ? pieces.join('') : value,
    );
    forged.suites[0].notices = forged.suites[0].failures = [pieces.join('')];
    expectInert(renderMarkdown({ ...forged, suites: several ? [...forged.suites, ...forged.suites] : forged.suites }));
  });
  fc.assert(property, seededRuns(400));
});

test('the token appears nowhere, and the checkout is unchanged', async (context) => {
  const hub = await hosted(context);
  const job = pullRequest(hub, { 'predicted.jsonl': bad });
  const before = stateOf(job.workspace);
  const onDisk = [];
  // Looks while the fetch is under way too, since its scratch repository is gone by the end.
  const temporary = folderWith();
  hub.fault = () => void onDisk.push(...filesIn(temporary).map((path) => readFileSync(path, 'latin1')));

  const run = await action(hub, job, SIDES, { RUNNER_TEMP: temporary });
  expect([run.status, hub.requests.some(({ path }) => path.endsWith('git-upload-pack'))]).toEqual(['failed', true]);
  expect(stateOf(job.workspace)).toEqual(before);
  const everything = [run.log, run.summary, JSON.stringify(run.outputs), hub.comments[0].body, ...onDisk].join();
  expect([onDisk.length > 4, everything.includes(TOKEN), everything.includes(BASIC)]).toEqual([true, false, false]);
});
