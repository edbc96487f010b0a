import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { renderHtml } from '../../src/report/html.js';
import { sampleCorpus } from '../support/corpora.js';
import { cli } from '../support/doors.js';
import { commit, jsonLines, ROOT, repositoryWith, writeFiles } from '../support/folders.js';
import { check } from '../support/library.js';
import { bad, COMMITTED, good, WITH_FILE } from '../support/scenario.js';
import { browser, focused, openReport, press, THREE, three, titlesFolder, WITH_TEXT } from './report-page.js';

const DEMO = join(ROOT, '__fixtures__/demo');

test('shows the verdict, and sorts, pages and searches the documents', async () => {
  const { page, suite, column } = await openReport(DEMO);
  expect(await page.locator('h1').textContent()).toMatch(/^Failed: B fell by/);
  expect(await page.locator('body').innerText()).not.toContain('seg-eval explain');
  expect((await column(1)).slice(0, 5)).toEqual(suite.comparison.worst.map(({ id }) => id));
  await press(page, 'Document');
  await page.getByRole('combobox', { name: 'Metric' }).selectOption('Pk');
  await expect.poll(() => column(3)).toEqual(suite.documents.slice(0, 25).map(({ scores }) => scores.pk.toFixed(4)));
  await page.getByRole('button', { name: 'Document' }).click();
  await press(page, 'Next');
  await expect.poll(async () => (await column(1))[0]).toBe('lecture-35');
  await press(page, 'Next');
  expect(await focused(page)).toBe('Next');
  await page.getByLabel('Search ids').fill('E-6');
  await expect.poll(() => column(1)).toEqual(['lecture-60']);
});

test('search finds text, spaces aside, and a cause or a slice filters the documents', async () => {
  const { page, column } = await openReport(titlesFolder(), WITH_TEXT);
  expect(await page.locator('.preview').first().textContent()).toMatch(/^It rained all day long. We met Prof/);
  await page.getByLabel('Search ids and text').fill('主教28');
  await expect.poll(() => column(1)).toEqual(['d28']);
  await page.locator('.causes li', { hasText: 'All 15 new extra boundaries follow Prof.' }).getByRole('link').click();
  await expect.poll(async () => (await column(1)).map((id) => id.slice(1) % 2)).toEqual(Array(15).fill(1));
  await page.getByRole('link', { name: /^cs/ }).click();
  await expect.poll(() => column(1)).toEqual([1, 3, 5, 7, 9, 0, 2, 4, 6, 8].map((at) => `d${at}`));
});

test('the address holds the metric, the search and the document, which reads as text', async () => {
  const { page, column } = await openReport(titlesFolder(), WITH_TEXT, {}, 2);
  await page.getByRole('combobox', { name: 'Metric' }).selectOption('Recall');
  await page.getByLabel('Search ids').fill('novak 7');
  await page.getByRole('link', { name: 'd7' }).click();
  await page.reload();
  const text = page.locator('dialog .text');
  expect(await text.textContent()).toBe('It rained all day long. We met Prof. Novak 7 there. Then we all went home.');
  expect(await text.getByRole('button').evaluate((mark) => mark.previousSibling.textContent)).toBe('We met Prof. ');
  expect(await page.locator('dialog').textContent()).toContain('Recall 1.0000 → 1.0000');
  await page.goBack();
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect([await page.getByLabel('Search ids').inputValue(), await column(1)]).toEqual(['novak 7', ['d7']]);
});

test('without show-text the page holds no text', async () => {
  const { file } = await openReport(titlesFolder(), THREE);
  expect(readFileSync(file, 'utf8')).not.toMatch(/Prof|Novak|rained/);
});

test("a long document's errors are walked with controls that stay in place", async () => {
  const gold = Array(1000).fill(100);
  const file = (masses) => jsonLines([{ id: 'book', masses }]);
  const { page } = await openReport(three(file, gold, gold, gold.toSpliced(500, 4, 101, 199, 50, 50)), THREE);
  await page.getByRole('link', { name: 'book' }).press('Enter');
  const dialog = page.getByRole('dialog');
  const status = () => dialog.getByRole('status').textContent();
  const ticks = () => dialog.locator('.tick').allTextContents();
  const next = dialog.getByRole('button', { name: 'Next error' });
  const place = await next.boundingBox();
  await next.click();
  await page.keyboard.press('n');
  await expect.poll(status).toBe('2 of 3 new errors');
  expect([await next.boundingBox(), await ticks()]).toEqual([place, expect.arrayContaining(['50,200'])]);
  expect(await dialog.getByRole('listitem').allInnerTexts()).toEqual([
    'near miss after unit 50,101',
    'missed after unit 50,200',
    'extra after unit 50,350',
  ]);
  const extra = await dialog.locator('[data-track=new] .extra').boundingBox();
  await page.mouse.click(extra.x + extra.width / 2, extra.y + extra.height / 2);
  await expect.poll(status).toBe('3 of 3 new errors');
  await press(page, 'Overview');
  await expect.poll(ticks).toContain('100,000');
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  expect(await focused(page)).toBe('book');
});

test('a document opens on the annotator against whom it lost most', async () => {
  const folder = three(
    jsonLines,
    [
      { id: 'a', annotator: 'ann', masses: [3, 7] },
      { id: 'a', annotator: 'bob', masses: [7, 3] },
    ],
    [{ id: 'a', masses: [7, 3] }],
    [{ id: 'a', masses: [3, 7] }],
  );
  const { page } = await openReport(folder, THREE);
  await page.locator('.documents a').click();
  expect(await page.getByLabel('Annotator').inputValue()).toBe('bob');
});

test('a question shows where its passage is cut', async () => {
  const folder = writeFiles(
    three(
      jsonLines,
      ['Rain fell', 'Stocks rose'].map((passage, at) => ({
        id: `q${at}`,
        source: 'a',
        question: 'What?',
        passages: [passage],
      })),
      [{ id: 'a', chunks: ['Rain fell.', 'Stocks rose today.'] }],
      [{ id: 'a', chunks: ['Rain fell. Stocks', 'rose today.'] }],
    ),
    { 'texts/a.txt': 'Rain fell. Stocks rose today.' },
  );
  const { page, column } = await openReport(folder, { ...THREE, text: 'texts', 'show-text': true, metrics: 'intact' });
  await page.getByRole('link', { name: 'Show these' }).click();
  await expect.poll(() => column(1)).toEqual(['q1']);
  await page.locator('.documents a').click();
  expect(await page.locator('dialog h3').textContent()).toBe(
    'Passage 12 to 22 was whole, and is now cut over 2 chunks',
  );
  expect(await page.locator('mark').allTextContents()).toEqual(['Stocks rose', 'Stocks rose']);
});

test('markup in an id or in the text stays text', async () => {
  const markup = '</script><img src=x onerror=alert(1)><!--';
  const file = (chunks) => jsonLines([{ id: markup, chunks }]);
  const folder = three(file, [markup, 'end'], [markup, 'end'], [`${markup}end`]);
  const { page, column } = await openReport(folder, { ...THREE, 'show-text': true, name: markup });
  expect(await column(1)).toEqual([markup]);
  await page.locator('.documents a').click();
  expect([await page.locator('dialog h2').textContent(), await page.locator('dialog .text').textContent()]).toEqual([
    markup,
    `${markup} end`,
  ]);
  expect(await page.locator('img').count()).toBe(0);
});

test('follows the dark scheme and fits a phone, where a tap or a key reads a chart', async () => {
  const { page } = await openReport(
    DEMO,
    {},
    { colorScheme: 'dark', hasTouch: true, viewport: { width: 320, height: 700 } },
  );
  expect(
    await page.evaluate(() => [
      getComputedStyle(document.body).backgroundColor,
      Math.max(...Array.from(document.querySelectorAll('html, table'), (each) => each.getBoundingClientRect().right)),
    ]),
  ).toEqual(['rgb(15, 19, 24)', 320]);
  const [changes, scatter] = await page.locator('figure').all();
  await changes.locator('circle').first().tap();
  await expect.poll(() => changes.getByRole('status').textContent()).toMatch(/^Pk \+0.0455, 95% interval \+0.02/);
  await scatter.locator('svg').press('ArrowRight');
  await expect.poll(() => scatter.getByRole('status').textContent()).toBe('lecture-41 0.7500 → 0.2500');
});

test('GHD has a scale of its own, and no interval is claimed where there is none', async () => {
  const file = (masses) => jsonLines([{ id: 'a', masses }]);
  const { page } = await openReport(three(file, [4, 4, 4], [4, 4, 4], [12]), { ...THREE, metrics: 'b,ghd' });
  const chart = page.locator('figure').first();
  const [b, ghd] = await chart.locator('circle').evaluateAll((dots) => dots.map((dot) => dot.getAttribute('cx')));
  expect([await chart.locator('figcaption').textContent(), b]).toEqual(['Change over all documents', ghd]);
});

test('opens on a failing suite beside one in error, and charts the history', async () => {
  const repository = repositoryWith(COMMITTED);
  for (const predicted of [bad, good]) {
    await cli(writeFiles(repository, { 'predicted.jsonl': predicted }), 'baseline', WITH_FILE);
    commit(repository, {});
  }
  const config = 'suites:\n  lost: { predicted: lost.jsonl }\n  worse: { predicted: bad.jsonl }\n';
  const { page } = await openReport(writeFiles(repository, { 'seg-eval.yml': config, 'bad.jsonl': bad }), {
    gold: 'gold.jsonl',
    baseline: 'baseline.json',
  });
  expect(await page.locator('h1').textContent()).toMatch(/^Failed/);
  expect(await page.locator('.history circle').count()).toBe(2 * 7);
  await page.getByRole('link', { name: 'lost' }).click();
  await expect.poll(() => page.locator('h1').textContent()).toContain('No file matches');
});

test("the history's line breaks where scores do not compare", async () => {
  const history = [0.5, 0.4, 0.9].map((b, at) => ({
    commit: '',
    date: '',
    subject: '',
    scores: { b },
    basis: at < 2 ? 'old' : 'new',
  }));
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.setContent(renderHtml(await check({ cwd: DEMO }), [{ history }], false));
  await page.locator('.history').waitFor();
  expect(await page.locator('polyline').evaluateAll((lines) => lines.map(({ points }) => points.length))).toEqual([
    2, 1,
  ]);
});

test('73,000 documents stay under 15 MB, with one page of them in the DOM', async () => {
  const large = sampleCorpus(73_000);
  const { page, file, column } = await openReport(three(String, large.gold, large.good, large.bad), THREE);
  expect(statSync(file).size).toBeLessThan(15e6);
  expect(await page.locator('*').count()).toBeLessThan(1000);
  await page.getByLabel('Search ids').fill('doc-72999');
  await expect.poll(() => column(1), { timeout: 60_000 }).toEqual(['doc-72999']);
});

test('a page over 25 MB leaves out unchanged documents, and says so', async () => {
  const words = '語'.repeat(50_000);
  const file = (last) =>
    jsonLines(Array.from({ length: 100 }, (_, at) => ({ id: `d${at}`, chunks: at < 99 ? [words, words] : last })));
  const {
    page,
    file: report,
    column,
  } = await openReport(three(file, [words, words], [words, words], [words + words]), { ...THREE, 'show-text': true });
  expect([statSync(report).size < 25e6, (await column(1))[0]]).toEqual([true, 'd99']);
  expect(await page.locator('.notices').last().textContent()).toMatch(/leaves out 1\d unchanged documents/);
});
