import { firstWhere } from '../support/lists.js';

/** Converts between offsets in code points and JavaScript's indexes, which count an emoji twice. */
export interface CodePoints {
  length: number;
  /** The index at which the code point after `offset` others starts, or the end of the content if there is none. */
  indexOf: (offset: number) => number;
  /** How many code points start before an index. */
  offsetOf: (index: number) => number;
}

/** Reads the content once. After that, places can be converted in any order without walking over the text. */
export function codePointsOf(content: string): CodePoints {
  const secondHalves = Array.from(content.matchAll(/[\udc00-\udfff]/g), ({ index }) => index);
  const count = secondHalves.length;
  return {
    length: content.length - count,
    indexOf: (offset) => Math.min(content.length, offset + firstWhere(count, (at) => secondHalves[at] - at > offset)),
    offsetOf: (index) => index - firstWhere(count, (at) => secondHalves[at] >= index),
  };
}
