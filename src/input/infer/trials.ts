// The settings that are worth trying on text whose segments are marked in no evident way.

import { compareIds } from '../../model/document.js';
import { holdsForMost, range } from '../../support/lists.js';
import type { FormatName } from '../decode/plan.js';
import { fieldTrials, formatTrials, type Trial } from '../read-options.js';

const USUAL_MARKS = ['@@', '|', '+', '/', '~', '^', '·', '▁', '¦', '‖'];
const TAG = /<[^<>\s]{1,20}>|\[[A-Z_]{2,20}\]/g;

/** The marks that a third or more of these texts hold, each of which may be a `separator`. Tags are also tried together. */
export function separatorTrials(texts: readonly unknown[]): Trial[] {
  const strings = texts.filter((text) => typeof text === 'string');
  const isCommon = (mark: string): boolean =>
    3 * strings.filter((text) => text.includes(mark)).length >= Math.max(1, texts.length);
  const tags = [...new Set(strings.flatMap((text) => text.match(TAG) ?? []))].sort(compareIds);
  const together = tags.length > 1 && tags.length < 5 ? [tags] : [];
  const marks = [...USUAL_MARKS, ...(tags.length < 20 ? tags : [])].filter(isCommon);
  return [...together, ...marks.map((mark) => [mark])].map((separators) => ({ separators }));
}

/** Most of the texts hold a usual mark, which a reading must then not take for text. */
export const isMarked = (texts: readonly unknown[]): boolean =>
  holdsForMost(texts, (text) => typeof text === 'string' && (/@@|\|/.test(text) || text.search(TAG) >= 0));

export const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '');
export const areTabbed = (lines: string[]): boolean => holdsForMost(lines, (line) => line.includes('\t'));

/** A line of tags, or of numbers and symbols among its words. */
function isMarkup(line: string): boolean {
  const words = line.trim().split(/\s+/);
  return words[0].startsWith('<') || 4 * words.filter((word) => /^[\d*+_=({-]/.test(word)).length > words.length;
}

const MOST_COLUMNS = 12;

/** The ways in which text of no evident kind may mark its segments. Any text would read as lines, so that needs prose. */
export function textTrials(text: string): Trial[] {
  const lines = linesOf(text);
  const isTabbed = areTabbed(lines);
  const rows = lines.map((line) => line.trim().split(isTabbed ? '\t' : / +/, MOST_COLUMNS + 1));
  const width = rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1];
  const isGrid = width <= MOST_COLUMNS && holdsForMost(rows, ({ length }) => length === width);
  const columns = fieldTrials(range(isGrid && width > 1 ? width : 0).map((at) => String(at + 1)));
  if (holdsForMost(rows, ([first]) => /^\d+[.:]\d[\d.:]*$/.test(first))) return formatTrials(['times']);
  // Among columns of numbers, several would read as something. Labels stand in the last one.
  if (holdsForMost(lines, isMarkup)) return [...formatTrials(['times']), ...columns.slice(-1)];
  const prose: FormatName[] = isGrid && isTabbed ? [] : ['lines', 'words', 'paragraphs', 'markdown', 'tags'];
  const areTokens = isGrid && rows.length > 1 && holdsForMost(rows, ([first]) => !first.includes(' '));
  const layouts: FormatName[] = isMarked(lines) ? [] : [...prose, ...(areTokens ? (['tokens'] as const) : [])];
  return [...formatTrials([...layouts, 'times']), ...columns, ...separatorTrials(lines)];
}
