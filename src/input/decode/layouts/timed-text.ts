import { SegEvalError } from '../../../model/errors.js';
import { describe } from '../../../support/wording.js';
import type { Decoded } from '../decoded.js';
import { chapterLines, timeOf } from '../encodings/chapter-lines.js';
import { boundariesOf, type Chapter } from '../encodings/chapter-order.js';
import type { Chapters } from '../encodings/encoding.js';
import { type Layout, wholeFile } from './layout.js';

/** WebVTT and SubRip: a cue's times, and its title on the line below. */
const CUE = /^[^\S\n]*(\d[\d:.,]*)[^\S\n]*-->[^\S\n]*(\d[\d:.,]*).*\n?(.*)/gm;

const cuesIn = (text: string): Chapter[] =>
  Array.from(text.matchAll(CUE), ([, start, end, title]) => ({
    start: timeOf(start),
    end: timeOf(end),
    title: title.trim(),
  }));

/** Audacity and `.lab`: a start, perhaps an end, and a label. Some locales write a decimal comma. */
const LABEL = /^(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)(?:\s+(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?))?(?:\s+(.*))?$/i;
/** Audacity puts a label's frequencies on a line that starts with a backslash. */
const isComment = (line: string): boolean => /^([#\\]|$)/.test(line);

function labelsIn(lines: string[], file: string): Chapter[] {
  return lines.flatMap((line, at): Chapter[] => {
    if (isComment(line)) return [];
    const [, start, end, title] = LABEL.exec(line) ?? [];
    const label = { start: timeOf(start?.replace(',', '.')), end: timeOf(end?.replace(',', '.')), title };
    if (label.start >= 0) return [{ ...label, isInSeconds: true }];
    const message = `Found ${describe(line)}, and no chapter in the file. Write a time and a title on each line, as in "12:30 Budget" or "750.0 810.5 Budget".`;
    throw new SegEvalError({ file, line: at + 1, message });
  });
}

function chaptersIn(text: string, file: string): Decoded<Chapters> {
  const cues = cuesIn(text).filter(({ start }) => start >= 0);
  if (cues.length > 0 || text.startsWith('WEBVTT')) return boundariesOf(cues, 'records');
  const lines = text.split('\n').map((line) => line.trim());
  const described = lines.every((line) => isComment(line) || LABEL.test(line)) ? [] : chapterLines(lines);
  const chapters = described.length > 0 ? described : labelsIn(lines, file);
  const areBare = chapters.every(({ start, end = start, title }) => !title && !(end > start));
  return boundariesOf(chapters, areBare ? 'times' : 'lines');
}

export const times: Layout = {
  read(text, { file }) {
    const chapters = chaptersIn(text, file);
    if (!chapters.ok) throw new SegEvalError({ file, message: `The list of chapters ${chapters.fault}` });
    return wholeFile(chapters.value);
  },
  signature: {
    test: (head) =>
      /^(WEBVTT|\d+[.,]\d+\t\d+[.,]\d+\t)/.test(head) ||
      (/\b0:00|\b00:00/.test(head) && chapterLines(head.split('\n'))[0]?.start === 0),
  },
};
