// Within these, a run fits a heap of 2 GB, which Node takes on a runner with 7 GB. Each is checked before the memory is spent.
import { SegEvalError } from '../../model/errors.js';
import { range } from '../../support/lists.js';

const LIMITS = {
  bytes: [200e6, '200 MB'],
  documents: [800_000, '800,000 documents'],
  values: [20e6, '20 million values'],
  segments: [10e6, '10 million segments'],
} as const;

export const MOST_BYTES = LIMITS.bytes[0];
export const MOST_VALUES = LIMITS.values[0];

export class LimitError extends SegEvalError {
  constructor(kind: keyof typeof LIMITS, file: string) {
    const remedy = 'Divide the corpus among several suites, or leave out what is not scored.';
    super({ file, message: `Brings gold or the predictions over the limit of ${LIMITS[kind][1]}. ${remedy}` });
  }
}

/** What one side has used of one limit. */
export class Allowance {
  used = 0;
  private readonly most: number;

  constructor(private readonly kind: keyof typeof LIMITS) {
    [this.most] = LIMITS[kind];
  }

  spend(amount: number, file: string): void {
    this.used += amount;
    if (this.used > this.most) throw new LimitError(this.kind, file);
  }
}

export type FileAllowances = Record<'bytes' | 'values', Allowance>;

/** A list or an object counts as this many values, beside those that it holds. */
const NESTING = 2;

/** A long text is counted in this many stretches from all over it, each of this length. */
const [STRETCHES, STRETCH] = [1000, 1000];

/** About how many values a text holds, which any of `marks` may end. */
export function valuesIn(text: string, marks: string[]): number {
  const stride = text.length / STRETCHES;
  const sample =
    stride > STRETCH
      ? range(STRETCHES)
          .map((at) => text.slice(at * stride, at * stride + STRETCH))
          .join('')
      : text;
  let count = 0;
  for (const mark of marks) {
    const weight = mark === '[' || mark === '{' ? NESTING : 1;
    for (let at = sample.indexOf(mark); at >= 0; at = sample.indexOf(mark, at + 1)) count += weight;
  }
  return (count * text.length) / sample.length;
}
