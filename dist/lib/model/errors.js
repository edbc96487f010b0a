import { counted, quote } from '../support/wording.js';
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
const MOST_CAUSES = 20;
/** A message without the ids, values and places that differ from one document to the next. */
const causeOf = (message) => message.replace(/"(?:[^"\\]|\\.)*"|\([^)]*\)|\S*\d\S*/g, '');
/** Gathers problems, so that one run reports every cause, and each once. */
export class Problems {
    causes = new Map();
    add({ file, line }, message) {
        const cause = causeOf(message);
        const known = this.causes.get(cause);
        if (!known)
            this.causes.set(cause, { first: { file, line, message }, count: 1 });
        else if (known.count++ === 1)
            known.second = { file, line, message };
    }
    throwIfAny() {
        if (this.causes.size === 0)
            return;
        const problems = [...this.causes.values()].slice(0, MOST_CAUSES).map(({ first, second, count }) => {
            const next = second?.file === undefined ? '' : `, next at ${placeOf(second)}`;
            const likewise = second ? ` Likewise in ${counted(count - 1, 'more place')}${next}.` : '';
            return { ...first, message: first.message + likewise };
        });
        const rest = this.causes.size - problems.length;
        throw new SegEvalError(rest > 0 ? [...problems, { message: `And ${counted(rest, 'more cause')}.` }] : problems);
    }
}
export function problemsOf(error) {
    if (error instanceof SegEvalError)
        return error.problems;
    throw error;
}
/** Nothing, if the work meets bad input. A fault of our own is still thrown. */
export const unlessBadInput = (work) => work.catch((error) => {
    if (error instanceof SegEvalError)
        return undefined;
    throw error;
});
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
