import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { sampleCorpus } from '../support/corpora.js';
import { cli, cliJson } from '../support/doors.js';
import { commit, folderWith, jsonLines, ROOT, repositoryWith, writeFiles } from '../support/folders.js';
import { bad, COMMITTED, good, WITH_FILE } from '../support/scenario.js';

const executablePath = ['chromium', 'google-chrome']
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
const browser = await chromium.launch({
  executablePath,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
afterAll(() => browser.close());

const DEMO = join(ROOT, '__fixtures__/demo');
const THREE = { gold: 'gold.jsonl', baseline: 'earlier.jsonl', predicted: 'predicted.jsonl' };

/** Opens the report of a check. The test fails on any console message, error, dialog or request. */
async function openReport(folder, settings = {}, options = {}) {
  const reports = folderWith();
  const { suite } = await cliJson(folder, 'check', settings, { 'report-dir': reports, 'per-document': true });
  const file = join(reports, 'report.html');
  const page = await browser.newPage(options);
  const events = [];
  for (const name of ['console', 'pageerror', 'dialog', 'request'])
    page.on(name, (event) => events.push(event.url?.() ?? event.text?.() ?? String(event)));
  await page.goto(pathToFileURL(file).href);
  onTestFinished(async () => {
    await page.close();
    expect(events).toEqual([pathToFileURL(file).href]);
  });
  return { page, suite, file, column: (at) => page.locator(`.documents td:nth-child(${at})`).allTextContents() };
}

test('shows the verdict, and sorts, pages and searches the documents', async () => {
  const { page, suite, column } = await openReport(DEMO);
  expect(await page.locator('h1').textContent()).toMatch(/^Failed: B fell by/);
  expect(await page.locator('.charts figure').count()).toBe(2);
  expect((await column(1))[0]).toBe(suite.comparison.worst[0].id);
  await page.getByRole('button', { name: 'Document' }).click();
  await page.getByLabel('Metric').selectOption('Pk');
  await page.getByRole('button', { name: 'Document' }).click();
  expect(await column(4)).toEqual(suite.documents.slice(0, 25).map(({ scores }) => scores.pk.toFixed(4)));
  await page.getByRole('button', { name: 'Document' }).click();
  await page.getByRole('button', { name: 'Next' }).click();
  expect((await column(1))[0]).toBe('lecture-35');
  await page.getByLabel('Search ids').fill('E-6');
  expect(await column(1)).toEqual(['lecture-60']);
});

test('a document opens, zooms and closes by keyboard, with errors marked by kind', async () => {
  const gold = Array(1000).fill(100);
  const file = (masses) => jsonLines([{ id: 'book', masses }]);
  const folder = folderWith({
    'gold.jsonl': file(gold),
    'earlier.jsonl': file(gold),
    'predicted.jsonl': file(gold.toSpliced(500, 4, 101, 199, 50, 50)),
  });
  const { page } = await openReport(folder, THREE);
  await page.getByRole('button', { name: 'book' }).focus();
  await page.keyboard.press('Enter');
  const dialog = page.getByRole('dialog');
  const range = () => dialog.getByRole('status').textContent();
  expect(await dialog.getByRole('listitem').allInnerTexts()).toEqual([
    'near miss after unit 50,101',
    'missed after unit 50,200',
    'extra after unit 50,350',
  ]);
  await page.keyboard.press('+');
  await page.keyboard.press('ArrowLeft');
  expect(await range()).toBe('Units 12,501 to 62,500 of 100,000');
  await dialog.getByRole('button', { name: /^missed/ }).press('Enter');
  const drawn = (track) =>
    dialog
      .locator(`[data-track=${track}] path:not([d=""])`)
      .evaluateAll((paths) => paths.map((path) => path.classList[1]));
  expect([await range(), await drawn('baseline'), await drawn('new')]).toEqual([
    'Units 50,181 to 50,220 of 100,000',
    ['match'],
    ['missed'],
  ]);
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('book');
});

test('markup in an id or in the text stays text', async () => {
  const markup = '</script><img src=x onerror=alert(1)><!--';
  const file = (chunks) => jsonLines([{ id: markup, chunks }]);
  const folder = folderWith({
    'gold.jsonl': file([markup, 'end']),
    'earlier.jsonl': file([markup, 'end']),
    'predicted.jsonl': file([`${markup}end`]),
  });
  const { page, column } = await openReport(folder, { ...THREE, 'show-text': true, name: markup });
  expect(await column(1)).toEqual([markup]);
  await page.locator('.documents .link').click();
  expect([await page.locator('dialog h2').textContent(), await page.locator('q').textContent()]).toEqual([
    markup,
    `${markup} ‖ end`,
  ]);
  expect(await page.locator('img').count()).toBe(0);
});

test('follows the dark scheme, and fits a phone', async () => {
  const { page } = await openReport(DEMO, {}, { colorScheme: 'dark', viewport: { width: 360, height: 700 } });
  expect(
    await page.evaluate(() => [getComputedStyle(document.body).backgroundColor, document.documentElement.scrollWidth]),
  ).toEqual(['rgb(15, 19, 24)', 360]);
});

test('charts the history, and shows each suite, one in error too', async () => {
  const config = 'suites:\n  kept: {}\n  lost: { predicted: lost.jsonl }\n';
  const repository = repositoryWith(COMMITTED);
  for (const predicted of [bad, good]) {
    await cli(writeFiles(repository, { 'predicted.jsonl': predicted }), 'baseline', WITH_FILE);
    commit(repository, {});
  }
  const { page } = await openReport(
    writeFiles(repository, { 'seg-eval.yml': `predicted: predicted.jsonl\n${config}` }),
    { gold: 'gold.jsonl', baseline: 'baseline.json' },
  );
  expect(await page.locator('h1').textContent()).toContain('No file matches');
  await page.getByLabel('Suite').selectOption('kept (Passed)');
  expect(await page.locator('.history circle').count()).toBe(2 * 7);
});

test('73,000 documents stay under 15 MB, with one page of them in the DOM', async () => {
  const large = sampleCorpus(73_000);
  const { page, file, column } = await openReport(
    folderWith({ 'gold.jsonl': large.gold, 'earlier.jsonl': large.good, 'predicted.jsonl': large.bad }),
    THREE,
  );
  expect(statSync(file).size).toBeLessThan(15e6);
  expect(await page.locator('*').count()).toBeLessThan(1000);
  await page.getByLabel('Search ids').fill('doc-72999');
  expect(await column(1)).toEqual(['doc-72999']);
});
