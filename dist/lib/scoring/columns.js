import { ratioOf, scoreOfCounts } from '../metrics/registry.js';
import { lacksGrid } from '../model/times.js';
/** Scores one run. A document for which it has nothing gets no score. */
export function scoreDocuments(documents, predicted, metrics, options) {
    const rows = () => new Float64Array(documents.length);
    const columns = metrics.map((metric) => {
        const isPooled = (options.average ?? metric.average) === 'micro';
        return { metric, scores: rows().fill(Number.NaN), pooled: isPooled ? metric.terms.map(rows) : undefined };
    });
    const familiesOf = (among) => [...new Set(among.map(({ metric }) => metric.counter))].map((counter) => ({
        counter,
        members: among.filter(({ metric }) => metric.counter === counter),
    }));
    const [all, gridless] = [familiesOf(columns), familiesOf(columns.filter(({ metric }) => !metric.needsGrid))];
    // A document at a time, while it is in the processor's cache.
    for (let row = 0; row < documents.length; row++) {
        const { references } = documents[row];
        const prediction = predicted[row];
        if (!prediction)
            continue;
        const families = lacksGrid(references[0]) ? gridless : all;
        if (references.length === 1)
            tally(families, row, references[0], prediction, options);
        else
            tallyAnnotators(families, row, references, prediction, options);
    }
    return columns;
}
function tally(families, row, gold, predicted, options) {
    for (let family = 0; family < families.length; family++) {
        const { counter, members } = families[family];
        const counts = counter.count(gold, predicted, options);
        for (let member = 0; member < members.length; member++) {
            const { metric, scores, pooled } = members[member];
            const { terms } = metric;
            scores[row] = scoreOfCounts(metric, counts, gold, predicted);
            if (pooled)
                for (let term = 0; term < terms.length; term++)
                    pooled[term][row] += counts[terms[term]];
        }
    }
}
/** A document's score is the mean over its annotators, or comes from their pooled counts. */
function tallyAnnotators(families, row, references, predicted, options) {
    const columns = families.flatMap(({ members }) => members);
    const byAnnotator = references.map((reference) => {
        tally(families, row, reference, predicted, options);
        return columns.map(({ scores }) => scores[row]);
    });
    columns.forEach(({ scores, pooled }, index) => {
        const own = new Float64Array(byAnnotator.map((each) => each[index]));
        scores[row] = pooled
            ? pooledScore(pooled.map((counts) => counts[row]), own)
            : mean(own);
    });
}
/** With nothing to divide by, the pool is as good as its worst member: 1 only if no member has a boundary. */
const pooledScore = ([part, whole, other], scores) => whole > 0
    ? ratioOf(part, whole, other)
    : scores.reduce((least, score) => (score < least || Number.isNaN(least) ? score : least), Number.NaN);
const DIGIT = 2 ** 26;
/** Adds in three digits of fixed point, which is exact, so the order of documents never shows in a score. Skips NaN. */
function digitsOfSum(values) {
    // Not variables, which would start as integers and undo the compiled loop when they outgrow that.
    const digits = new Float64Array(3);
    for (let index = 0; index < values.length; index++) {
        const value = values[index];
        if (Number.isNaN(value))
            continue;
        const whole = Math.floor(value);
        digits[0] += whole;
        if (whole === value)
            continue;
        const fraction = (value - whole) * DIGIT;
        const high = Math.floor(fraction);
        digits[1] += high;
        digits[2] += Math.floor((fraction - high) * DIGIT + 0.5);
    }
    return digits;
}
/** Apart from the loop, whose compiled code is otherwise undone at each return. */
export function sum(values) {
    const [whole, high, low] = digitsOfSum(values);
    return whole + (high + low / DIGIT) / DIGIT;
}
export function countScored(scores) {
    let count = 0;
    for (let index = 0; index < scores.length; index++)
        if (!Number.isNaN(scores[index]))
            count++;
    return count;
}
const mean = (scores) => sum(scores) / countScored(scores);
/** The column with only these of its rows, which are in order. */
export function onRows(column, rows) {
    if (rows.length === column.scores.length)
        return column;
    const pick = (values) => {
        const picked = new Float64Array(rows.length);
        for (let at = 0; at < rows.length; at++)
            picked[at] = values[rows[at]];
        return picked;
    };
    return { metric: column.metric, scores: pick(column.scores), pooled: column.pooled?.map(pick) };
}
/** The corpus's score, or NaN if no document has one. */
export const averageOf = ({ scores, pooled }) => pooled ? pooledScore(pooled.map(sum), scores) : mean(scores);
export function scoreOver(runs) {
    const averages = Float64Array.from(runs, averageOf);
    if (runs.length === 1)
        return { value: averages[0], spread: undefined };
    const value = mean(averages);
    return {
        value,
        spread: Math.sqrt(averages.reduce((squares, each) => squares + (each - value) ** 2, 0) / (runs.length - 1)),
    };
}
/** Each row's mean over the lists. */
export const meanByRow = (lists) => lists.length === 1
    ? lists[0]
    : lists[0].map((_, row) => lists.reduce((all, list) => all + list[row], 0) / lists.length);
/** Each document's mean score over the runs. */
export const documentScores = (runs) => meanByRow(runs.map(({ scores }) => scores));
export const orNull = (value) => (Number.isFinite(value) ? value : null);
