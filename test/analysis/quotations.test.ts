import { expect, test } from 'vitest';
import { firstWords, lastWords } from '../../src/analysis/clipping.js';
import { indexedText, quotationAt } from '../../src/analysis/quotations.js';
import { directionOf } from '../../src/report/direction.js';

const FAMILY = '👨‍👩‍👧‍👦';

test('text is shortened between words, wherever the limit falls', () => {
  const words = ['Straßenbahn', FAMILY, 'ελληνικά', '🇨🇿', 'المدرسة', 'नमस्ते', 'end'];
  const text = words.join(' ');
  for (let length = 1; length <= text.length; length++)
    for (const clipped of [firstWords(text, length), lastWords(text, length)])
      expect(words).toEqual(expect.arrayContaining(clipped.replace('…', '').split(' ')));
});

test('a very long word is shortened between its visible characters', () => {
  expect(firstWords('e\u0301'.repeat(100), 5)).toBe(`${'e\u0301'.repeat(3)}…`);
  expect(lastWords(FAMILY.repeat(100), 5)).toBe(`…${FAMILY}`);
});

test('a file of words keeps its spaces only where the script has them', () => {
  const quoted = (content, offset) => quotationAt(indexedText({ content, unit: 'character', spacing: 'none' }), offset);
  expect(quoted('over New York today', 9)).toEqual({ before: 'over New Yo', after: 'rk today' });
  expect(quoted('我们 用 New York ， 好', 2)).toEqual({ before: '我们', after: '用New York，好' });
});

test('a quotation drops the controls that embed a direction', () => {
  const text = indexedText({ content: '\u202bשלום עולם\u202c', unit: 'word' });
  expect(quotationAt(text, 1)).toEqual({ before: 'שלום', after: ' עולם' });
});

test('text has the direction of most of its words, not of the first', () => {
  expect(['Google أعلنت عن منتج', 'שלום means peace', '12'].map(directionOf)).toEqual(['rtl', 'ltr', 'ltr']);
});
