import { SegEvalError } from '../../model/errors.js';
import { lineAt } from '../../support/lines.js';
import { closingQuote } from './printed-lists.js';

/** Says where text that JSON.parse refused goes wrong, which that function does not. */
export async function syntaxError(text: string, file: string): Promise<SegEvalError> {
  const { printParseErrorCode, visit } = await import('jsonc-parser');
  let [offset, reason] = [0, 'it is nested too deep'];
  try {
    const onError = (code: number, at: number): never => {
      [offset, reason] = [
        at,
        printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase(),
      ];
      throw new Error(reason);
    };
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The first fault is all that is wanted.
  }
  const line = lineAt(text, Math.min(offset, text.trimEnd().length));
  return new SegEvalError({ file, line, message: `Is not valid JSON (${reason}). Correct it, or write it again.` });
}

/** An object's key or a list's item. */
export interface Member {
  key: string;
  line: number | undefined;
  members: Member[];
}

const MOST_DEPTH = 100;
const NONE: Member[] = [];

/** What parsing valid JSON loses, down to `depth`: each member's line, their order, and keys given twice. */
export function membersIn(text: string, depth: number, file: string): Member[] {
  const open: Member[] = [{ key: '', line: 1, members: NONE }];
  let level = 0;
  let line = 1;
  let memberIsNext = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 10) line++;
    if (code <= 32) continue;
    const closes = code === 93 || code === 125;
    const start = at;
    if (code === 34) at = closingQuote(text, at);
    if (memberIsNext && !closes) {
      const written = code === 34 ? text.slice(start + 1, at) : '';
      const parent = open[level - 1];
      open[level] = {
        key: written.includes('\\') ? (JSON.parse(`"${written}"`) as string) : written,
        line,
        members: NONE,
      };
      // A list made by `push` takes room for 17, and most have one member.
      if (parent.members === NONE) parent.members = [open[level]];
      else parent.members.push(open[level]);
    }
    const opens = code === 91 || code === 123;
    if (closes) level--;
    else if (opens && ++level > MOST_DEPTH) {
      const message = `Is nested deeper than the limit of ${MOST_DEPTH} levels. Give a flat list of segments for each document.`;
      throw new SegEvalError({ file, line, message });
    }
    memberIsNext = (opens || code === 44) && level <= depth;
  }
  return open[0].members;
}
