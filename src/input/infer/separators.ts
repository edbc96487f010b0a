import { compareIds } from '../../model/document.js';
import type { Trial } from '../read-options.js';

const USUAL_MARKS = ['@@', '|', '+', '/', '\u00a6', '\u2016'];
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
