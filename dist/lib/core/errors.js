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
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
export function placeOf({ file, line }) {
    if (file === undefined)
        return '';
    const shown = /^[\p{L}\p{N}_./@+-]+$/u.test(file) ? file : quote(file);
    return line === undefined ? shown : `${shown}:${line}`;
}
export const located = (problem) => problem.file === undefined ? problem.message : `${placeOf(problem)}: ${problem.message}`;
export const shortened = (text, most = 200) => (text.length > most ? `${text.slice(0, most)}…` : text);
export const quote = (text) => JSON.stringify(shortened(text));
export function quoteAll(texts, most = 10) {
    const all = [...texts];
    return all.slice(0, most).map(quote).join(', ') + (all.length > most ? ` and ${all.length - most} more` : '');
}
/** Names a value without walking into it, since it may be huge or deeply nested. */
export function describe(value) {
    if (typeof value === 'string')
        return quote(shortened(value, 40));
    if (typeof value === 'number' || typeof value === 'boolean' || value === null)
        return String(value);
    if (value === undefined)
        return 'nothing';
    return Array.isArray(value) ? 'a list' : 'an object';
}
// Not toLocaleString, whose first call loads locale data for longer than a small run takes.
export const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
export const counted = (count, noun, plural = `${noun}s`) => `${grouped(count)} ${count === 1 ? noun : plural}`;
