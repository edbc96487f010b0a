// Opens HTML reports in Chromium.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { cliJson } from '../support/doors.js';
import { folderWith, jsonLines } from '../support/folders.js';

const executablePath = ['chromium', 'google-chrome']
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
export const browser = await chromium.launch({
  executablePath,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
afterAll(() => browser.close());

export const THREE = { gold: 'gold.jsonl', baseline: 'earlier.jsonl', predicted: 'predicted.jsonl' };

/** Opens the report of a check. The test fails on any console message, error, dialog or request. */
export async function openReport(folder, settings = {}, options = {}, loads = 1) {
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
    expect(events).toEqual(Array(loads).fill(pathToFileURL(file).href));
  });
  return {
    page,
    suite,
    file,
    column: (at) => page.locator(at === 1 ? '.documents a' : `.documents td:nth-child(${at})`).allTextContents(),
  };
}

export const three = (file, gold, earlier, predicted) =>
  folderWith({ 'gold.jsonl': file(gold), 'earlier.jsonl': file(earlier), 'predicted.jsonl': file(predicted) });
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const focused = (page) => page.evaluate(() => document.activeElement.textContent);

/** In every other document the new model cuts after a title. */
export function titlesFolder() {
  const file = (isCut) =>
    jsonLines(
      Array.from({ length: 30 }, (_, at) => {
        const [one, other] = at % 2 ? ['We met Prof.', `Novak ${at} there.`] : ['We met the', `主 教 ${at} there.`];
        const middle = isCut && at % 2 ? [one, other] : [`${one} ${other}`];
        return {
          id: `d${at}`,
          lang: at < 10 ? 'cs' : 'en',
          chunks: ['It rained all day long.', ...middle, 'Then we all went home.'],
        };
      }),
    );
  return three(file, false, false, true);
}
export const WITH_TEXT = { ...THREE, 'show-text': true, 'group-by': 'lang' };
