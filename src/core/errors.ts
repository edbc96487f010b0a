export interface Problem {
  /** What was found and what to do. Users' text stands in it only through `quote` or `describe`. */
  message: string;
  file?: string | undefined;
  line?: number | undefined;
}

/** Bad input or usage. Any other exception is a fault in this package. */
export class SegEvalError extends Error {
  override readonly name = 'SegEvalError';
  readonly problems: Problem[];

  constructor(cause: string | Problem | Problem[]) {
    const problems = [typeof cause === 'string' ? { message: cause } : cause].flat();
    super(problems.map(located).join('\n'));
    this.problems = problems;
  }
}

const MOST_PROBLEMS = 20;

/** Gathers problems, so that one run reports many. */
export class Problems {
  private readonly first: Problem[] = [];
  count = 0;

  add({ file, line }: Omit<Problem, 'message'>, message: string): void {
    if (this.count++ < MOST_PROBLEMS) this.first.push({ file, line, message });
  }

  throwIfAny(): void {
    const rest = this.count - this.first.length;
    if (rest > 0) this.first.push({ message: `And ${counted(rest, 'more problem')}.` });
    if (this.count > 0) throw new SegEvalError(this.first);
  }
}

export function problemsOf(error: unknown): Problem[] {
  if (error instanceof SegEvalError) return error.problems;
  throw error;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function placeOf({ file, line }: Omit<Problem, 'message'>): string {
  if (file === undefined) return '';
  const shown = /^[\p{L}\p{N}_./@+-]+$/u.test(file) ? file : quote(file);
  return line === undefined ? shown : `${shown}:${line}`;
}

export const located = (problem: Problem): string =>
  problem.file === undefined ? problem.message : `${placeOf(problem)}: ${problem.message}`;

export const shortened = (text: string, most = 200): string => (text.length > most ? `${text.slice(0, most)}…` : text);

export const quote = (text: string): string => JSON.stringify(shortened(text));

export function quoteAll(texts: Iterable<string>, most = 10): string {
  const all = [...texts];
  return all.slice(0, most).map(quote).join(', ') + (all.length > most ? ` and ${all.length - most} more` : '');
}

/** Names a value without walking into it, since it may be huge or deeply nested. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return quote(shortened(value, 40));
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  if (value === undefined) return 'nothing';
  return Array.isArray(value) ? 'a list' : 'an object';
}

// Not toLocaleString, whose first call loads locale data for longer than a small run takes.
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;
