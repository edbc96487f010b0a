// Splitters and annotators change spaces, and some splitters drop invisible characters such as the zero-width joiner.
// Text that is not found as it was written is therefore looked for again without those.
import type { Span } from '../../../model/segmentation.js';
import { firstWhere } from '../../../support/lists.js';

const INVISIBLE = /[\s\p{Cc}\p{Cf}\p{Co}]+/gu;

export const visibleOnly = (text: string): string => text.replace(INVISIBLE, '');

export interface VisibleText {
  content: string;
  /** Where a span of the visible content lies in the original. */
  originalSpan: (span: Span) => Span;
}

/** The original is divided into pieces of about this size, so that a place can be traced without a long walk. */
const PIECE = /[^]{1,256}/gu;

export function visibleText(original: string): VisibleText {
  const pieces = Array.from(original.matchAll(PIECE), ({ 0: text, index }) => ({ text, index, visibleIndex: 0 }));
  let content = '';
  for (const piece of pieces) {
    piece.visibleIndex = content.length;
    content += visibleOnly(piece.text);
  }
  const originalIndex = (wanted: number): number => {
    const { text, index, visibleIndex } =
      pieces[firstWhere(pieces.length, (at) => pieces[at].visibleIndex > wanted) - 1];
    let at = wanted - visibleIndex;
    for (const gap of text.matchAll(INVISIBLE)) {
      if (gap.index > at) break;
      at += gap[0].length;
    }
    return index + at;
  };
  return {
    content,
    originalSpan: ([start, end]) => (start < end ? [originalIndex(start), originalIndex(end - 1) + 1] : [0, 0]),
  };
}
