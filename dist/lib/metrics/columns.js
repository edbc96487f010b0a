import { ratio } from './table.js';
export function scoreDocuments(gold, predicted, metrics, options) {
    const rows = () => new Float64Array(gold.length);
    const columns = metrics.map((metric) => ({
        metric,
        scores: rows(),
        pooled: (options.average ?? metric.average) === 'micro' ? { parts: rows(), wholes: rows() } : undefined,
    }));
    for (const count of new Set(metrics.map((metric) => metric.count))) {
        const sharing = columns.filter(({ metric }) => metric.count === count);
        for (let row = 0; row < gold.length; row++) {
            const annotations = gold[row];
            if (annotations.length === 1) {
                const counts = count(annotations[0], predicted[row], options);
                for (const column of sharing)
                    column.scores[row] = tally(column, row, counts, annotations[0], predicted[row]);
            }
            else {
                const counts = annotations.map((annotation) => count(annotation, predicted[row], options));
                for (const column of sharing) {
                    const scores = counts.map((each, index) => tally(column, row, each, annotations[index], predicted[row]));
                    column.scores[row] = annotatorsScore(column, row, Float64Array.from(scores));
                }
            }
        }
    }
    return columns;
}
function tally(column, row, counts, gold, predicted) {
    const { metric, pooled } = column;
    const part = metric.part(counts);
    const whole = metric.whole(counts);
    if (pooled) {
        pooled.parts[row] += part;
        pooled.wholes[row] += whole;
    }
    return ratio(metric, part, whole, gold, predicted);
}
const annotatorsScore = ({ pooled }, row, scores) => pooled ? pooledScore(pooled.parts[row], pooled.wholes[row], scores) : mean(scores);
/** With nothing to divide by, the pool is as good as its worst member: 1 only if no member has a boundary. */
const pooledScore = (part, whole, scores) => whole > 0 ? part / whole : scores.reduce((least, score) => Math.min(least, score), scores[0] ?? Number.NaN);
const DIGIT = 2 ** 26;
/** Adds in three digits of fixed point, which is exact, so the order of documents never shows in a score. Skips NaN. */
export function sum(values) {
    let wholes = 0;
    let high = 0;
    let low = 0;
    for (let index = 0; index < values.length; index++) {
        const value = values[index];
        if (Number.isNaN(value))
            continue;
        const whole = Math.floor(value);
        const fraction = (value - whole) * DIGIT;
        const digit = Math.floor(fraction);
        wholes += whole;
        high += digit;
        low += Math.floor((fraction - digit) * DIGIT + 0.5);
    }
    return wholes + (high + low / DIGIT) / DIGIT;
}
export function countScored(scores) {
    let count = 0;
    for (let index = 0; index < scores.length; index++)
        if (!Number.isNaN(scores[index]))
            count++;
    return count;
}
const mean = (scores) => sum(scores) / countScored(scores);
/** The corpus's score, or NaN if no document has one. */
export const averageOf = ({ scores, pooled }) => pooled ? pooledScore(sum(pooled.parts), sum(pooled.wholes), scores) : mean(scores);
export function selectRows(column, rows) {
    const { metric, scores, pooled } = column;
    if (rows.length === scores.length)
        return column;
    const select = (values) => new Float64Array(rows.length).map((_, at) => values[rows[at]]);
    return {
        metric,
        scores: select(scores),
        pooled: pooled && { parts: select(pooled.parts), wholes: select(pooled.wholes) },
    };
}
export const orNull = (value) => (Number.isFinite(value) ? value : null);
