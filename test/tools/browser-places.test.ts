// The HTML report draws each place truly, and leads the reader to it.
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { jsonLines, readIn, writeFiles } from '../support/folders.js';
import { focused, openReport, press, THREE, three, titlesFolder, WITH_TEXT } from './report-page.js';

const SHOWN = { ...THREE, 'show-text': true };
const PHONE = { viewport: { width: 375, height: 600 }, hasTouch: true };

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const oneDocument = (value) => jsonLines([{ id: 'a', ...value }]);
const openFirst = (page) => page.locator('.documents a').first().click();
const status = (page) => page.getByRole('dialog').getByRole('status').textContent();
const title = (page) => page.locator('dialog h2').textContent();
const symbols = (locator) => locator.evaluateAll((marks) => marks.map((mark) => mark.dataset.symbol));

/** Whether an element is what a tap at its centre would hit, so that nothing hides it and it is not scrolled away. */
const isOnScreen = (locator) =>
  locator.first().evaluate((element) => {
    const [{ x, y, width, height }] = element.getClientRects();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

/** These strings of an element's text, and its marks as "mark", in the order in which they stand from right to left. */
const fromTheRight = (locator, strings) =>
  locator.evaluate((element, strings) => {
    const found = Array.from(element.querySelectorAll('.mark'), (mark) => ['mark', mark.getBoundingClientRect().x]);
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode())
      for (const string of strings) {
        const at = walker.currentNode.data.indexOf(string);
        if (at < 0) continue;
        const range = new Range();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + string.length);
        found.push([string, range.getBoundingClientRect().x]);
      }
    return found.sort((a, b) => b[1] - a[1]).map(([string]) => string);
  }, strings);

/** Three long documents, which the model cuts twice after a title and once at a place of its own. */
function longFolder(...sides) {
  const filler = times(60, (at) => `Sentence ${'abc'[at % 3]} is about the weather in the hills.`);
  const file = (isCut) =>
    jsonLines(
      times(3, (at) => {
        const odd = [`The ${['red', 'old', 'big'][at]}`, `${['fox', 'cat', 'dog'][at]} ran far away from home.`];
        const met = (name) => ['Later on we all met Prof.', `${name}${'xyz'[at]} at the station.`];
        const parts = [odd, ...filler.map((each) => [each]), met('Novak'), met('Adler'), ['That was the whole day.']];
        return { id: `d${at}`, chunks: parts.flatMap((part) => (isCut ? part : part.join(' '))) };
      }),
    );
  return three(file, ...sides);
}

describe('a cause', () => {
  test('opens on its error on a phone, and `n` walks its errors from document to document', async () => {
    const { page } = await openReport(longFolder(false, false, true), SHOWN, PHONE);
    await page.locator('.causes li', { hasText: 'follow Prof.' }).getByRole('link').click();
    await openFirst(page);
    const seen = [];
    for (const key of ['n', 'n', 'p', 'p', 'p', 'n']) {
      await expect.poll(() => isOnScreen(page.locator('.text [aria-current=true]'))).toBe(true);
      seen.push(`${await title(page)} ${(await status(page)).slice(0, 6)}`);
      await page.keyboard.press(key);
    }
    expect(seen).toEqual(['d0 1 of 2', 'd0 2 of 2', 'd1 1 of 2', 'd0 2 of 2', 'd0 1 of 2', 'd2 2 of 2']);
    await press(page, 'Show all new errors');
    await expect.poll(() => status(page)).toBe('3 new errors');
  });

  test('of fixed errors leads to the marks that the baseline made', async () => {
    const { page } = await openReport(longFolder(false, true, false), SHOWN);
    await page.locator('.causes li', { hasText: 'follow Prof.' }).getByRole('link').click();
    await openFirst(page);
    expect(await status(page)).toBe('1 of 2 fixed errors of this cause');
    expect(await isOnScreen(page.locator('.text [aria-current=true]'))).toBe(true);
  });

  test('of near misses leads to where the boundaries are now', async () => {
    const file = (masses) => jsonLines(times(20, (at) => ({ id: `d${at}`, masses })));
    const { page } = await openReport(three(file, [9, 9, 9], [9, 9, 9], [10, 9, 8]), THREE);
    await page.getByRole('link', { name: 'Show these' }).click();
    await openFirst(page);
    expect(await page.locator('.errors [aria-current=true]').textContent()).toBe('near miss after unit 10');
  });
});

test('a held key changes the address only a few times, and leaves it right', async () => {
  const gold = Array(400).fill(10);
  const { page } = await openReport(
    three((masses) => oneDocument({ masses }), gold, gold, [4000]),
    THREE,
  );
  await openFirst(page);
  await page.getByText('Keys: n next error').waitFor();
  const writes = await page.evaluate(async () => {
    let count = 0;
    const write = history.replaceState.bind(history);
    history.replaceState = (...values) => write(...values, count++);
    for (let press = 0; press < 300; press++) {
      dispatchEvent(new KeyboardEvent('keydown', { key: 'n' }));
      // The page renders in a microtask.
      await Promise.resolve();
    }
    return count;
  });
  expect([writes < 3, await status(page)]).toEqual([true, '300 of 399 new errors']);
  await expect.poll(() => page.url()).toContain('at=3000');
});

test('the tracks show each right time on every side', async () => {
  const file = (by) => oneDocument({ duration: 7200, times: times(5, (at) => 1000 * (at + 1) + by) });
  const { page } = await openReport(three(file, 0, 0.4, 0.9), THREE);
  await openFirst(page);
  await page.locator('[data-track=new]').waitFor();
  const drawn = await page
    .locator('[data-track] .match')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute('d').split('M').length - 1));
  expect(drawn).toEqual([5, 5, 5]);
});

test('Arabic with Latin words reads from right to left, with each cut beside its word', async () => {
  const parts = ['Google أعلنت عن هاتف iPhone', 'Apple ردت\u200f على ذلك بسرعة كبيرة جدا.'];
  const last = 'ثم انتهى الاجتماع الطويل بعد ساعة.';
  const whole = [parts.join(' '), last];
  const folder = three((chunks) => oneDocument({ chunks }), whole, whole, [...parts, last]);
  const { page } = await openReport(folder, SHOWN, { viewport: { width: 1400, height: 900 } });
  await openFirst(page);
  const order = ['هاتف', 'iPhone', '│', 'Apple', 'ردت'];
  expect(await fromTheRight(page.locator('.excerpt dd').last(), ['Google', ...order])).toEqual(['Google', ...order]);
  expect(await fromTheRight(page.locator('.errors code'), order)).toEqual(order);
  await page.locator('.text .mark:not(.highlighted)').evaluate((mark) => mark.remove());
  expect(await fromTheRight(page.locator('.pane.text'), order)).toEqual(order.with(2, 'mark'));
  expect(await page.locator('body').innerText()).not.toContain('u200f');
});

test('the scatter chart covers the scores, and only a click on a dot opens a document', async () => {
  const gold = Array(21).fill(5);
  const { page } = await openReport(
    three((masses) => oneDocument({ masses }), gold, gold, [10, ...gold.slice(2)]),
    THREE,
  );
  const chart = page.locator('figure svg').last();
  expect(await chart.locator('text').allTextContents()).toEqual(expect.arrayContaining(['0.95', '1']));
  await chart.click({ position: { x: 120, y: 40 } });
  expect(page.url()).not.toContain('document');
  await chart.evaluate((svg) => svg.scrollIntoView());
  const dot = await chart.locator('.dots.worse').boundingBox();
  await page.mouse.click(dot.x + dot.width / 2, dot.y + dot.height / 2);
  expect(await title(page)).toBe('a');
});

test('search shows its hit in the list and in the text, in any case', async () => {
  const chunks = [...times(80, () => 'Ο ήλιος ανέτειλε πάνω από τη θάλασσα.'), 'Ο ΟΔΥΣΣΕΑΣ ΕΦΤΑΣΕ (a+b).'];
  const { page } = await openReport(
    three(() => oneDocument({ chunks }), 0, 0, 0),
    SHOWN,
    PHONE,
  );
  for (const [query, hit] of [
    ['(A+B', '(a+b'],
    ['οδυσσεας εφτασε', 'ΟΔΥΣΣΕΑΣ ΕΦΤΑΣΕ'],
    ['ΟΔΥΣΣΕΑΣ', 'ΟΔΥΣΣΕΑΣ'],
  ]) {
    await page.getByLabel('Search ids and text').fill(query);
    await expect.poll(() => page.locator('.preview .hit').allTextContents()).toEqual([hit]);
  }
  await openFirst(page);
  expect(await isOnScreen(page.locator('dialog .hit'))).toBe(true);
});

describe('chunks', () => {
  const text = 'Rain fell all day. Stocks rose today. Owls hunt at night. They eat mice. The end.';
  const questions = [
    { id: 'stocks', source: 'a', question: 'What did stocks do?', passages: ['Stocks rose today.'] },
    { id: 'owls', source: 'a', question: 'What do owls like?', passages: ['They eat mice.'] },
  ];
  const chunked = (...spans) => [{ id: 'a', spans }];
  const folder = () =>
    writeFiles(three(jsonLines, questions, chunked([0, 37], [25, 81]), chunked([0, 25], [26, 57], [58, 81])), {
      'texts/a.txt': text,
    });

  test('a whole passage has no red cut, and each edge names its chunk', async () => {
    const { page, column } = await openReport(folder(), { ...SHOWN, text: 'texts' });
    await page.getByLabel('Search ids').fill('the end');
    await expect.poll(() => column(1)).toEqual(['owls', 'stocks']);
    await page.getByRole('link', { name: 'stocks' }).click();
    const [now, before] = [0, 1].map((at) => page.locator('mark.passage').nth(at));
    await now.waitFor();
    expect(await symbols(now.locator('.extra'))).toEqual(['chunk 1 ends', 'chunk 2 starts']);
    expect([await symbols(before.locator('.edge')), await before.locator('.extra').count()]).toEqual([
      ['chunk 2 starts'],
      0,
    ]);
    expect(await page.locator('.found .hit').textContent()).toBe('The end');
  });

  test('without the text, the page still has the search and the sizes', async () => {
    const { page, column } = await openReport(folder(), { ...THREE, text: 'texts', limits: 'longest <= 100' });
    expect([await column(2), await column(3)]).toEqual([
      ['1.0000', '1.0000'],
      ['0.0000', '0.0000'],
    ]);
    await page.locator('.causes li', { hasText: 'no longer found' }).getByRole('link').click();
    await page.getByRole('combobox', { name: 'Metric' }).selectOption('Longest');
    await expect.poll(() => column(4)).toEqual(['-25']);
    await openFirst(page);
    expect(await page.locator('dialog h3').textContent()).toMatch(/was retrieved, and is now whole but not found/);
  });

  test('a newly cut section is named by its heading, which leads to the cut', async () => {
    const sections = ['# Filling\nOpen the lid and pour.', '# Cleaning\nUnplug it first. Then wipe it.'];
    const cut = [sections[0], ...sections[1].split(/ (?=Then)/)];
    const files = writeFiles(
      three((chunks) => oneDocument({ chunks }), sections, sections, cut),
      { 'docs/a.md': sections.join('\n') },
    );
    const { page } = await openReport(files, { ...SHOWN, gold: 'docs', preset: 'sections' });
    await openFirst(page);
    await page.getByText('1 newly cut section').click();
    await page.getByRole('link', { name: 'Section # Cleaning was whole' }).click();
    await page.locator('section[aria-current=true]').waitFor();
    expect(await symbols(page.locator('mark .extra'))).toEqual(['chunk 2 ends', 'chunk 3 starts']);
  });
});

describe('the address', () => {
  test('names its suite, and an unknown suite or cause gets a notice', async () => {
    const config = times(12, (at) => `  s${at}: { predicted: ${at === 3 ? 'predicted' : 'same'}.jsonl }\n`).join('');
    const folder = titlesFolder();
    writeFiles(folder, { 'seg-eval.yml': `suites:\n${config}`, 'same.jsonl': readIn(folder, 'earlier.jsonl') });
    const { page, file } = await openReport(folder, { gold: 'gold.jsonl', baseline: 'earlier.jsonl' });
    expect(await page.locator('.documents a').first().getAttribute('href')).toContain('suite=s3');
    expect(await page.locator('nav tr[aria-current=true] a').textContent()).toBe('s3');
    expect(await page.locator('nav tbody tr').count()).toBe(10);
    await press(page, 'Show all 12 rows');
    await expect.poll(() => page.locator('nav tbody tr').count()).toBe(12);
    await page.goto(`${pathToFileURL(file).href}#suite=gone&document=d1`);
    await page.getByText('This page has no suite gone').waitFor();
    expect(await page.locator('dialog').count()).toBe(0);
    await page.goto(`${pathToFileURL(file).href}#suite=s3&cause=9`);
    await expect.poll(() => isOnScreen(page.getByText('This page has no cause 9'))).toBe(true);
  });

  test("a slice's link leads to its documents, also when shared, and Back returns to the link", async () => {
    const { page } = await openReport(titlesFolder(), WITH_TEXT, PHONE, 2);
    const [link, heading] = [page.getByRole('link', { name: /^cs/ }), page.locator('#documents h2')];
    await link.press('Enter');
    expect([await isOnScreen(heading), await focused(page)]).toEqual([true, 'Documents']);
    const shared = page.url();
    await page.goBack();
    await expect.poll(() => isOnScreen(link)).toBe(true);
    expect(await focused(page)).toMatch(/^cs/);
    await page.goto('about:blank');
    await page.goto(shared);
    await expect.poll(() => isOnScreen(heading)).toBe(true);
  });
});
