import { fstatSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';
import { located, messageOf, type Problem, SegEvalError } from '../model/errors.js';
import { logLine } from '../report/log-text.js';
import type { Block } from '../report/outline-blocks.js';
import { renderTerminal, type Terminal } from '../report/terminal.js';
import type { Progress } from '../run/load.js';
import { hideCorpusText, showCorpusText } from '../support/corpus-text.js';
import { quote } from '../support/wording.js';

/** Into a file, Node's own stream takes a short write on a full disk for success. */
export function write(text: string): void {
  try {
    if (fstatSync(1).isFile()) writeFileSync(1, text);
    else process.stdout.write(text);
  } catch (error) {
    throw new SegEvalError(
      `The output cannot be written (${quote(messageOf(error))}). Free some space, and run the command again.`,
    );
  }
}

export const print = (text: string): void => write(`${text}\n`);

export const tell = (text: string): void => void process.stderr.write(`${text}\n`);

/** Standard error is the one output that quotes corpus text without `show-text`, since no report is made from it. */
export const tellError = (problem: Problem, heading = 'Error'): void =>
  tell(logLine(showCorpusText(`${heading}: ${located(problem)}`)));

/** Arrows and bars are ours and one column wide. Only other text needs the width tables, which are slow to load. */
const MAY_BE_WIDE = /[^ -~↑↓→▁-█]/;

export async function printBlocks(blocks: Block[]): Promise<void> {
  const coloured = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  const isWide = blocks.some(
    (block) => block.kind === 'table' && block.rows.some((cells) => MAY_BE_WIDE.test(cells.join())),
  );
  const terminal: Terminal = {
    paint: (style, text) => (coloured ? styleText(style, text, { validateStream: false }) : text),
    widthOf: isWide ? (await import('string-width')).default : (text) => text.length,
  };
  print(renderTerminal(hideCorpusText(blocks), terminal));
}

const LONG_RUN_BYTES = 20_000_000;

/** Names each stage on stderr, once the input is large enough to keep the user waiting. */
export function progressOnStderr(): Progress {
  let isLong = false;
  return (stage, bytes) => {
    isLong ||= bytes > LONG_RUN_BYTES;
    if (isLong) tell(`${stage}…`);
  };
}
