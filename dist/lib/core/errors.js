import { counted, quote } from './words.js';
/** Bad input or usage. Any other exception is a fault in this package. */
export class SegEvalError extends Error {
    name = 'SegEvalError';
    problems;
    constructor(cause) {
        const problems = [typeof cause === 'string' ? { message: cause } : cause].flat();
        super(problems.map(located).join('\n'));
        this.problems = problems;
    }
}
const MOST_PROBLEMS = 20;
/** Gathers problems, so that one run reports many. */
export class Problems {
    first = [];
    count = 0;
    add({ file, line }, message) {
        if (this.count++ < MOST_PROBLEMS)
            this.first.push({ file, line, message });
    }
    throwIfAny() {
        const rest = this.count - this.first.length;
        if (rest > 0)
            this.first.push({ message: `And ${counted(rest, 'more problem')}.` });
        if (this.count > 0)
            throw new SegEvalError(this.first);
    }
}
export function problemsOf(error) {
    if (error instanceof SegEvalError)
        return error.problems;
    throw error;
}
/** For a door's last resort, where a fault of our own must become a message too. */
export const allProblemsOf = (error) => error instanceof SegEvalError
    ? error.problems
    : [{ message: `seg-eval itself failed; please report it: ${quote(messageOf(error))}` }];
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
export function placeOf({ file, line }) {
    if (file === undefined)
        return '';
    const shown = /^[\p{L}\p{N}_./@+-]+$/u.test(file) ? file : quote(file);
    return line === undefined ? shown : `${shown}:${line}`;
}
export const located = (problem) => problem.file === undefined ? problem.message : `${placeOf(problem)}: ${problem.message}`;
