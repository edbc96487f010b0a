import { SegEvalError } from '../../../model/errors.js';
import { describe } from '../../../support/wording.js';
import { type Chapter, chapterLines, timeOf } from '../encodings/chapter-lines.js';
import type { Chapters } from '../encodings/encoding.js';
import { boundariesAt, boundariesOf } from '../encodings/time-lists.js';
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

function labelsIn(lines: string[], file: string): Chapters {
  const labels = lines.flatMap((line, at): Chapter[] => {
    if (isComment(line)) return [];
    const [, start, end, title] = LABEL.exec(line) ?? [];
    const label = { start: timeOf(start?.replace(',', '.')), end: timeOf(end?.replace(',', '.')), title };
    if (label.start >= 0) return [label];
    const message = `Found ${describe(line)}, and no chapter in the file. Write a time and a title on each line, as in "12:30 Budget" or "750.0 810.5 Budget".`;
    throw new SegEvalError({ file, line: at + 1, message });
  });
  const arePoints = labels.every(({ start, end = start }) => !(end > start));
  return arePoints ? boundariesAt(labels.map(({ start, title }) => ({ start, title }))) : boundariesOf(labels);
}

export const times: Layout = {
  read(text, { file }) {
    const cues = cuesIn(text).filter(({ start }) => start >= 0);
    if (cues.length > 0 || text.startsWith('WEBVTT')) return wholeFile(boundariesOf(cues));
    const lines = text.split('\n').map((line) => line.trim());
    const chapters = lines.every((line) => isComment(line) || LABEL.test(line)) ? [] : chapterLines(lines);
    if (chapters.length === 0) return wholeFile(labelsIn(lines, file));
    return wholeFile(/\p{L}/u.test(text) ? boundariesOf(chapters) : boundariesAt(chapters));
  },
  signature: {
    test: (head) =>
      /^(WEBVTT|\d+[.,]\d+\t\d+[.,]\d+\t)/.test(head) ||
      (/\b0:00|\b00:00/.test(head) && chapterLines(head.split('\n'))[0]?.start === 0),
  },
};
