import { counted } from '../core/errors.js';
import { boundaryCount } from '../core/segmentation.js';
import { averageOf, countScored, orNull, scoreDocuments } from '../metrics/columns.js';
import { countMatches } from '../metrics/matches.js';
import { METRICS, PK_OF_NOTHING, ROUNDING } from '../metrics/table.js';
import { meets, ruleFor, ruleText } from './rules.js';
import { emptySuite } from './status.js';
export function evaluate(name, gold, predicted, options) {
    const hasPk = options.metrics.includes('pk');
    const chosen = options.metrics.map((id) => METRICS[id]);
    const columns = scoreDocuments(gold.annotations, predicted, hasPk ? [...chosen, PK_OF_NOTHING] : chosen, options);
    const pkOfNothing = hasPk ? columns.pop() : undefined;
    const result = { ...emptySuite(name), documentCount: gold.ids.length };
    options.metrics.forEach((id, index) => {
        const value = averageOf(columns[index]);
        result.metrics[id] = {
            value: orNull(value),
            average: columns[index].pooled ? 'micro' : 'macro',
            baseline: null,
            delta: null,
            interval: null,
            verdict: null,
            rule: ruleText(ruleFor(id, options.tolerance)),
            limits: options.limits
                .filter(({ metric }) => metric === id)
                .map((limit) => ({ operator: limit.operator, bound: limit.bound, met: meets(limit, value) })),
        };
    });
    result.notices = [
        ...leftOutNotices(columns),
        ...(pkOfNothing ? pkNotice(result.metrics.pk?.value ?? 0, averageOf(pkOfNothing)) : []),
        ...shiftNotice(gold, predicted),
        ...typesNotice(gold, predicted, options),
    ];
    return { gold, predicted, options, columns, result };
}
function leftOutNotices(columns) {
    const notice = (among, cause) => {
        const count = among.length === 0 ? 0 : among[0].scores.length - countScored(among[0].scores);
        const labels = among.map(({ metric }) => metric.label).join(' or ');
        return count === 0
            ? []
            : [`${counted(count, 'document')} ${cause}, so without ${labels}, left out of that average.`];
    };
    const windowed = columns.filter(({ metric }) => metric.count === METRICS.pk.count);
    const ratios = columns.filter(({ metric, pooled }) => metric === METRICS['boundary-ratio'] && !pooled);
    return [...notice(windowed, 'no longer than the window'), ...notice(ratios, 'with no gold boundary')];
}
const pkNotice = (pk, ofNothing) => ofNothing < pk - ROUNDING
    ? [
        `Predicting no boundaries at all would get a better Pk (${ofNothing.toFixed(4)} against ${pk.toFixed(4)}). Pk favours too few boundaries, so judge by B or F1 too.`,
    ]
    : [];
/** Start labels read as end labels, or the reverse, put every boundary one unit off. */
function shiftNotice({ annotations }, predicted) {
    const matchesWhenMoved = (shift) => {
        let matches = 0;
        for (let row = 0; row < predicted.length; row++)
            matches += countMatches(annotations[row][0], predicted[row], 0, shift);
        return matches;
    };
    let boundaries = 0;
    for (let row = 0; row < predicted.length; row++)
        boundaries += boundaryCount(annotations[row][0]) + boundaryCount(predicted[row]);
    const matches = matchesWhenMoved(0);
    // Twice as many matches, and a gain of 0.2 in F1.
    const farBetter = Math.max(2 * matches, matches + 0.1 * boundaries, matches + 2);
    if (2 * farBetter > boundaries)
        return [];
    const [earlier, later] = [-1, 1].map(matchesWhenMoved);
    const best = Math.max(earlier, later);
    if (best < farBetter)
        return [];
    const moved = `Moving every predicted boundary one unit ${earlier > later ? 'earlier' : 'later'}`;
    return [
        `${moved} would make ${counted(best, 'match', 'matches')} instead of ${matches}. Start and end labels may be mixed up: check \`gold-format\` and \`predicted-format\`.`,
    ];
}
function typesNotice({ annotations }, predicted, { metrics }) {
    if (!metrics.includes('s') && !metrics.includes('b'))
        return [];
    const inGold = annotations.some(([{ types }]) => types !== undefined);
    if (inGold === predicted.some(({ types }) => types !== undefined))
        return [];
    return [
        `Only ${inGold ? 'gold has' : 'the predictions have'} boundary types. S and B take the other side's boundaries as type 1.`,
    ];
}
