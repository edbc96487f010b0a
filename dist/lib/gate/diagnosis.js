import { compareIds } from '../core/corpus.js';
import { lengthOf } from '../core/segmentation.js';
import { counted, grouped } from '../core/words.js';
import { similarity } from '../metrics/similarity.js';
import { lossOf, METRICS, ROUNDING } from '../metrics/table.js';
import { scoreRows } from './compare.js';
import { markDocument } from './marks.js';
import { metricsOf } from './status.js';
import { croppedStrip, quotationsOf } from './strips.js';
const MOST_WORST = 5;
const MOST_QUOTATIONS = 3;
const STRIP_WIDTH = 72;
/** The metric that tells the story: a regressed one before a gated one, and then the one that lost most. */
function leadMetric(compared) {
    const weight = ([id, { verdict, rule, baseline, delta }]) => [
        Number(verdict === 'regressed'),
        Number(verdict !== null),
        Number(rule !== 'off'),
        Math.max(0, lossOf(METRICS[id], baseline ?? 0, (baseline ?? 0) + (delta ?? 0))),
        Math.abs(delta ?? 0),
    ];
    const heavier = (a, b) => a.map((value, at) => b[at] - value).find(Boolean) ?? 0;
    return metricsOf(compared).sort((a, b) => heavier(weight(a), weight(b)))[0][0];
}
function countBoundaryErrors(evaluation, { rows, baseline, before, now }) {
    const errorsOf = (columns, side) => {
        const { totals } = columns.find(({ metric }) => metric.counter === similarity) ?? scoreRows(evaluation, side, rows, ['b'])[0];
        const [missed, extra, near] = ['missed', 'extra', 'near'].map((name) => totals[similarity.names.indexOf(name)]);
        return { missed, extra, near };
    };
    return { baseline: errorsOf(before, baseline.segmentations), now: errorsOf(now, evaluation.predicted) };
}
function drawDocument({ gold, predicted, options }, { baseline }, row) {
    const entry = predicted.at(row);
    const [{ annotation, marked }] = gold.annotations
        .at(row)
        .map((annotation) => ({
        annotation,
        marked: markDocument({ gold: annotation, baseline: baseline.segmentations[row], predicted: entry }, options.nearMiss),
    }))
        .sort((a, b) => b.marked.newlyWrong.length - a.marked.newlyWrong.length);
    const strip = croppedStrip(marked, STRIP_WIDTH);
    const text = options.showText ? (annotation.text ?? entry.text) : undefined;
    return {
        id: gold.ids[row],
        file: entry.file,
        line: entry.line,
        length: lengthOf(entry),
        annotator: gold.annotations.at(row).length > 1 ? annotation.annotator : undefined,
        strip,
        quotations: text ? quotationsOf(marked, text, strip.from, MOST_QUOTATIONS) : [],
    };
}
/** Says which documents changed, and how. */
export function diagnose(evaluation, compared, source) {
    const { rows, baseline } = compared;
    const { ids } = evaluation.gold;
    const metric = leadMetric(compared);
    const index = evaluation.options.metrics.indexOf(metric);
    const before = compared.before[index].scores;
    const now = compared.now[index].scores;
    const lossAt = (at) => lossOf(METRICS[metric], before[at], now[at]);
    const worstFirst = (a, b) => lossAt(b) - lossAt(a) || compareIds(ids[rows[a]], ids[rows[b]]);
    let worst = [];
    let better = 0;
    let worse = 0;
    for (let at = 0; at < rows.length; at++) {
        const loss = lossAt(at);
        if (loss < -ROUNDING)
            better++;
        if (!(loss > ROUNDING))
            continue;
        worse++;
        if (worst.length < MOST_WORST || worstFirst(at, worst[MOST_WORST - 1]) < 0) {
            worst = [...worst, at].sort(worstFirst).slice(0, MOST_WORST);
        }
    }
    return {
        source,
        compared: rows.length,
        gold: { added: baseline.added, removed: baseline.removed, edited: baseline.edited },
        metric,
        better,
        worse,
        boundaries: countBoundaryErrors(evaluation, compared),
        worst: worst.map((at) => ({
            ...drawDocument(evaluation, compared, rows[at]),
            baseline: before[at],
            value: now[at],
        })),
    };
}
export function goldNotices({ gold }, { baseline, rows }) {
    const changes = ['added', 'removed', 'edited'].filter((change) => baseline[change] > 0);
    if (changes.length === 0)
        return [];
    const counts = changes.map((change) => `${counted(baseline[change], 'document')} ${change}`).join(', ');
    const scope = rows.length < gold.ids.length ? `, on the ${grouped(rows.length)} that both have at the same length` : '';
    return [`Gold differs from the baseline's: ${counts}. Both sides are scored against today's gold${scope}.`];
}
