// Arabic and Hebrew run from right to left. A quotation in such a script has to be given its direction.
import { CUT } from '../analysis/quotations.js';

type Direction = 'ltr' | 'rtl';

/** The Unicode blocks of right-to-left scripts, and the right-to-left mark. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The direction of most of the words. A browser goes by the first word, which may be a name in Latin letters. */
export function directionOf(text: string): Direction {
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  const rightToLeft = words.filter((word) => RIGHT_TO_LEFT.test(word)).length;
  return rightToLeft > 0 && 2 * rightToLeft >= words.length ? 'rtl' : 'ltr';
}

const LEFT_TO_RIGHT_MARK = '\u200e';
const MARKS: Record<Direction, string> = { ltr: LEFT_TO_RIGHT_MARK, rtl: '\u200f' };
const ISOLATES: Record<Direction, string> = { ltr: '\u2066', rtl: '\u2067' };
const END_OF_ISOLATE = '\u2069';

/** Gives each boundary the direction of the whole text. Between two foreign words it would else follow theirs. */
export const withDirectedCuts = (text: string, direction: Direction): string =>
  RIGHT_TO_LEFT.test(text) ? text.replaceAll(CUT, MARKS[direction] + CUT + MARKS[direction]) : text;

/**
 * Sets text apart from the line around it with Unicode's invisible controls, since Markdown has no other way.
 * `format` adds any markup. Text without a right-to-left letter is left as it is.
 */
export function isolated(text: string, direction: Direction, format = (plain: string): string => plain): string {
  if (!RIGHT_TO_LEFT.test(text)) return format(text);
  // GitHub gives a paragraph the direction of its first letter, so a mark goes before a quotation that may open one.
  return LEFT_TO_RIGHT_MARK + ISOLATES[direction] + format(withDirectedCuts(text, direction)) + END_OF_ISOLATE;
}
