import { retrieval } from './chunks.js';
import { hamming } from './hamming.js';
import { exactMatches, nearMatches, validity } from './matches.js';
import { segments } from './segments.js';
import { credit, similarity } from './similarity.js';
import { vocabulary } from './vocabulary.js';
import { paddedWindows, windows } from './windows.js';
/** With a second numerator, the harmonic mean of the two ratios. */
export const ratioOf = (part, whole, other) => other === undefined ? part / whole : (2 * part * other) / ((part + other) * whole);
const USUAL = {
    better: 'higher',
    average: 'micro',
    gated: true,
    tasks: ['boundaries', 'times'],
    needsGrid: true,
    ifNoBoundaries: 1,
    ifOtherwiseEmpty: 0,
};
const WINDOWED = {
    better: 'lower',
    average: 'macro',
    ifNoBoundaries: Number.NaN,
    ifOtherwiseEmpty: Number.NaN,
};
const metric = (label, counter, terms, traits) => ({
    label,
    counter,
    terms: terms.map((name) => counter.names.indexOf(name)),
    ...USUAL,
    ...traits,
});
const traitsOf = (counter) => ({ needsGrid: counter !== nearMatches });
const OF_CHUNKS = { tasks: ['boundaries', 'passages'] };
const OF_WORDS = {
    tasks: ['boundaries'],
    gated: false,
    ifNoBoundaries: Number.NaN,
    ifOtherwiseEmpty: Number.NaN,
};
const precision = (label, counter) => metric(label, counter, ['hits', 'predicted'], { ...traitsOf(counter), gated: false });
const recall = (label, counter) => metric(label, counter, ['hits', 'gold'], { ...traitsOf(counter), gated: false });
const f1 = (label, counter) => metric(label, counter, ['hitsOnBothSides', 'bothSides'], traitsOf(counter));
export const METRICS = {
    pk: metric('Pk', windows, ['oneSided', 'windows'], WINDOWED),
    wd: metric('WindowDiff', windows, ['unequal', 'windows'], WINDOWED),
    s: metric('S', similarity, ['slotsLessCost', 'slots'], { average: 'macro' }),
    b: metric('B', similarity, ['pairsLessCost', 'pairs'], { average: 'macro' }),
    precision: precision('Precision', exactMatches),
    recall: recall('Recall', exactMatches),
    f1: f1('F1', exactMatches),
    'span-precision': precision('Span precision', segments),
    'span-recall': recall('Span recall', segments),
    'span-f1': f1('Span F1', segments),
    'tag-accuracy': metric('Tag accuracy', segments, ['sameTags', 'units']),
    'near-precision': precision('Near precision', nearMatches),
    'near-recall': recall('Near recall', nearMatches),
    'near-f1': f1('Near F1', nearMatches),
    'b-precision': precision('B-precision', credit),
    'b-recall': recall('B-recall', credit),
    'b-f1': f1('B-F1', credit),
    'wd-weighted': metric('Weighted WindowDiff', windows, ['difference', 'windows'], { ...WINDOWED, unbounded: true }),
    'wd-lamprier': metric('Lamprier WindowDiff', paddedWindows, ['unequal', 'windows'], WINDOWED),
    ghd: metric('GHD', hamming, ['distance', 'pairs'], {
        better: 'lower',
        average: 'macro',
        gated: false,
        unbounded: true,
        isPerDocument: true,
    }),
    coverage: metric('Coverage', segments, ['covered', 'units']),
    purity: metric('Purity', segments, ['pure', 'units']),
    'coverage-purity': metric('Coverage-purity', segments, ['covered', 'units', 'pure']),
    'boundary-ratio': metric('Boundary ratio', segments, ['predictedBoundaries', 'goldBoundaries'], {
        better: 'nearer 1',
        gated: false,
        unbounded: true,
        ifOtherwiseEmpty: Number.NaN,
    }),
    intact: metric('Intact', retrieval, ['intact', 'passages'], OF_CHUNKS),
    'chunk-precision': metric('Chunk precision', retrieval, ['found', 'fetched'], {
        tasks: ['passages'],
        average: 'macro',
    }),
    redundancy: metric('Redundancy', retrieval, ['chunkUnits', 'coveredUnits'], {
        ...OF_CHUNKS,
        better: 'lower',
        gated: false,
        unbounded: true,
        ifNoBoundaries: Number.NaN,
    }),
    'oov-recall': metric('OOV recall', vocabulary, ['unknownHits', 'unknown'], OF_WORDS),
    'iv-recall': metric('IV recall', vocabulary, ['knownHits', 'known'], OF_WORDS),
    invalid: metric('Invalid', validity, ['invalid', 'documents'], {
        better: 'lower',
        tasks: ['boundaries', 'times', 'passages'],
        needsGrid: false,
        isPerDocument: true,
    }),
};
export const METRIC_IDS = Object.keys(METRICS);
export const DEFAULT_METRICS = ['pk', 'wd', 's', 'b', 'precision', 'recall', 'f1'];
export const TASK_METRICS = {
    boundaries: DEFAULT_METRICS,
    times: ['near-precision', 'near-recall', 'near-f1', 'pk', 'wd', 'b'],
    passages: ['intact', 'chunk-precision', 'redundancy'],
};
export const isMetricId = (id) => typeof id === 'string' && Object.hasOwn(METRICS, id);
/** The Pk of predicting no boundaries at all. It rides along in Pk's sweep. */
export const PK_OF_NOTHING = metric('Pk of no boundaries', windows, ['occupied', 'windows'], WINDOWED);
const isUndivided = ({ ends, times }, { needsGrid }) => ends.length === 1 && (needsGrid || !times?.length);
/** One pair's score from its counts, or NaN if it has none. */
export function scoreOfCounts(of, counts, gold, predicted) {
    const { terms } = of;
    const whole = counts[terms[1]];
    if (whole > 0)
        return ratioOf(counts[terms[0]], whole, terms.length > 2 ? counts[terms[2]] : undefined);
    return isUndivided(gold, of) && isUndivided(predicted, of) ? of.ifNoBoundaries : of.ifOtherwiseEmpty;
}
/** How much worse `now` is than `before`; negative when it is better. */
export function lossOf({ better }, before, now) {
    if (better === 'nearer 1')
        return Math.abs(now - 1) - Math.abs(before - 1);
    return better === 'lower' ? now - before : before - now;
}
/** Differences this small come from floating point, not from the predictions. */
export const ROUNDING = 1e-12;
