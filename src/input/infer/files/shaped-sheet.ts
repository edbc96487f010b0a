import type { FileShape } from '../../decode/plan.js';
import type { Sheet } from '../../open/sheet.js';

/** One file's rows, and how they were found. */
export interface ShapedSheet {
  sheet: Sheet;
  shape: FileShape;
  /** How many videos the file holds that are no part of gold, because they have no chapters. */
  withoutChapters?: number;
}

/**
 * Numbers the runs of rows between blank lines, for rows of one line each. Blank lines part documents where they look
 * meant: not after every row, and not a single one, unless another ends the file.
 */
export function blocksOf(lines: Sheet['lines'], text: string): number[] {
  let block = 0;
  const blocks = Array.from(lines, (line = 0, row) => (row > 0 && line > (lines[row - 1] ?? 0) + 1 ? ++block : block));
  const areMeant = block + 1 < lines.length && (block > 1 || text.endsWith('\n\n'));
  return areMeant ? blocks : blocks.fill(0);
}
