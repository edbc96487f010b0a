import { hammingDistance } from './hamming.js';
import { countBoundaries, countNearBoundaries } from './matches.js';
import { countSegments } from './segments.js';
import { countCredit, countSimilarity } from './similarity.js';
import { countWindows } from './windows.js';
const metric = (label, row) => ({
    label,
    better: row.better ?? 'higher',
    average: row.average ?? 'micro',
    gated: row.gated ?? true,
    count: row.count,
    part: row.part,
    whole: row.whole,
    ifEmpty: row.ifEmpty ?? ((noBoundaries) => (noBoundaries ? 1 : 0)),
});
const windowed = (label, part, whole = (c) => c.windows) => metric(label, { count: countWindows, part, whole, better: 'lower', average: 'macro', ifEmpty: () => Number.NaN });
const precision = (label, count) => metric(label, { count, part: (c) => c.hits, whole: (c) => c.predicted, gated: false });
const recall = (label, count) => metric(label, { count, part: (c) => c.hits, whole: (c) => c.gold, gated: false });
const f1 = (label, count) => metric(label, { count, part: (c) => 2 * c.hits, whole: (c) => c.gold + c.predicted });
export const METRICS = {
    pk: windowed('Pk', (c) => c.oneSided),
    wd: windowed('WindowDiff', (c) => c.unequal),
    s: metric('S', { count: countSimilarity, part: (c) => c.slots - c.cost, whole: (c) => c.slots, average: 'macro' }),
    b: metric('B', { count: countSimilarity, part: (c) => c.pairs - c.cost, whole: (c) => c.pairs, average: 'macro' }),
    precision: precision('Precision', countBoundaries),
    recall: recall('Recall', countBoundaries),
    f1: f1('F1', countBoundaries),
    'span-precision': precision('Span precision', countSegments),
    'span-recall': recall('Span recall', countSegments),
    'span-f1': f1('Span F1', countSegments),
    'tag-accuracy': metric('Tag accuracy', { count: countSegments, part: (c) => c.sameTags, whole: (c) => c.units }),
    'near-precision': precision('Near precision', countNearBoundaries),
    'near-recall': recall('Near recall', countNearBoundaries),
    'near-f1': f1('Near F1', countNearBoundaries),
    'b-precision': precision('B-precision', countCredit),
    'b-recall': recall('B-recall', countCredit),
    'b-f1': f1('B-F1', countCredit),
    'wd-weighted': windowed('Weighted WindowDiff', (c) => c.difference),
    'wd-lamprier': windowed('Lamprier WindowDiff', (c) => c.paddedUnequal, (c) => c.paddedWindows),
    ghd: metric('GHD', {
        count: hammingDistance,
        part: (distance) => distance,
        whole: () => 1,
        better: 'lower',
        average: 'macro',
        gated: false,
    }),
    coverage: metric('Coverage', { count: countSegments, part: (c) => c.covered, whole: (c) => c.units }),
    purity: metric('Purity', { count: countSegments, part: (c) => c.pure, whole: (c) => c.units }),
    'boundary-ratio': metric('Boundary ratio', {
        count: countSegments,
        part: (c) => c.predicted - 1,
        whole: (c) => c.gold - 1,
        better: 'nearer 1',
        gated: false,
        ifEmpty: (noBoundaries) => (noBoundaries ? 1 : Number.NaN),
    }),
};
export const METRIC_IDS = Object.keys(METRICS);
export const DEFAULT_METRICS = ['pk', 'wd', 's', 'b', 'precision', 'recall', 'f1'];
export const isMetricId = (id) => typeof id === 'string' && Object.hasOwn(METRICS, id);
/** The Pk of predicting no boundaries at all. It rides along in Pk's sweep. */
export const PK_OF_NOTHING = windowed('Pk of no boundaries', (c) => c.occupied);
/** One pair's score from its counts, or NaN if it has none. */
export const ratio = (of, part, whole, gold, predicted) => whole > 0 ? part / whole : of.ifEmpty(gold.ends.length === 1 && predicted.ends.length === 1);
/** How much worse `now` is than `before`; negative when it is better. */
export function lossOf({ better }, before, now) {
    if (better === 'nearer 1')
        return Math.abs(now - 1) - Math.abs(before - 1);
    return better === 'lower' ? now - before : before - now;
}
/** Differences this small come from floating point, not from the predictions. */
export const ROUNDING = 1e-12;
