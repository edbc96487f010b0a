import { hideCorpusText } from '../support/corpus-text.js';
import { counted, quote, quoteCorpus } from '../support/wording.js';

export interface Problem {
  /** What was found and what to do. Names enter it through `quote`, and corpus text through `describe`. */
  message: string;
  file?: string | undefined;
  line?: number | undefined;
}

/** Each error's problems with their marks for corpus text, which the library's users never see. */
const markedProblems = new WeakMap<object, Problem[]>();

/** Bad input or usage. Any other exception is a fault in this package. */
export class SegEvalError extends Error {
  override readonly name = 'SegEvalError';
  readonly problems: Problem[];

  constructor(cause: string | Problem | Problem[]) {
    const marked = [typeof cause === 'string' ? { message: cause } : cause].flat();
    const problems = hideCorpusText(marked);
    super(problems.map(located).join('\n'));
    this.problems = problems;
    markedProblems.set(this, marked);
  }
}

const MOST_CAUSES = 20;

/** A message without the ids, values and places that differ from one document to the next. */
const causeOf = (message: string): string => message.replace(/"(?:[^"\\]|\\.)*"|\([^)]*\)|\[[^\]]*\]|\S*\d\S*/g, '');

/** Gathers problems, so that one run reports every cause, and each once. */
export class Problems {
  private readonly causes = new Map<string, { first: Problem; second?: Problem; count: number }>();

  add({ file, line }: Omit<Problem, 'message'>, message: string): void {
    const cause = causeOf(message);
    const known = this.causes.get(cause);
    if (!known) this.causes.set(cause, { first: { file, line, message }, count: 1 });
    else if (known.count++ === 1) known.second = { file, line, message };
  }

  throwIfAny(): void {
    if (this.causes.size === 0) return;
    const problems = [...this.causes.values()].slice(0, MOST_CAUSES).map(({ first, second, count }): Problem => {
      const next = second?.file === undefined ? '' : ` The next is at ${placeOf(second)}.`;
      const likewise = second ? ` The same fault is in ${counted(count - 1, 'more place')}.${next}` : '';
      return { ...first, message: first.message + likewise };
    });
    const rest = this.causes.size - problems.length;
    throw new SegEvalError(rest > 0 ? [...problems, { message: `And ${counted(rest, 'more cause')}.` }] : problems);
  }
}

/** The problems of bad input, in which `showCorpusText` can still show the text. Any other error is thrown again. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof SegEvalError) return markedProblems.get(error) ?? error.problems;
  throw error;
}

/** Nothing, if the work meets bad input. A fault of our own is still thrown. */
export const unlessBadInput = <T>(work: Promise<T>): Promise<T | undefined> =>
  work.catch((error: unknown) => {
    if (error instanceof SegEvalError) return undefined;
    throw error;
  });

/** The kind of an unexpected error and the code that threw it, which help a bug report and hold no corpus text. */
function originOf(error: unknown): string {
  if (!(error instanceof Error)) return 'an error';
  // The stack starts with the message, whose lines could look like frames.
  const [, frames = ''] = error.stack?.split(`${error.message}\n`) ?? [];
  const place = /^ +at .*?([^/\\]+:\d+:\d+)\)?$/m.exec(frames)?.[1];
  return place === undefined ? error.name : `${error.name} at ${place}`;
}

/** Like `problemsOf`, but a fault of our own becomes a problem too. Its message may quote anything that was read. */
export function allProblemsOf(error: unknown): Problem[] {
  if (error instanceof SegEvalError) return problemsOf(error);
  return [
    { message: `seg-eval itself failed (${originOf(error)}): ${quoteCorpus(messageOf(error))}. Please report it.` },
  ];
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function placeOf({ file, line }: Omit<Problem, 'message'>): string {
  if (file === undefined) return '';
  const shown = /^[\p{L}\p{N}_./@+-]+$/u.test(file) ? file : quote(file);
  return line === undefined ? shown : `${shown}:${line}`;
}

export const located = (problem: Problem): string =>
  problem.file === undefined ? problem.message : `${placeOf(problem)}: ${problem.message}`;
