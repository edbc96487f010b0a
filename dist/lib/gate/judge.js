import { SegEvalError } from '../core/errors.js';
import { METRICS } from '../metrics/table.js';
import { compare } from './compare.js';
import { diagnose, goldNotices } from './diagnosis.js';
import { gatedMetrics } from './rules.js';
import { breaksLimit, failsComparison, metricsOf } from './status.js';
/** Refuses settings under which the gate would pass whatever the predictions. */
export function requireSomethingToGate({ options, result }) {
    const { tolerance, limits } = options;
    const isNull = (id) => result.metrics[id]?.value === null;
    const gated = gatedMetrics(options);
    const named = [...gated.filter((id) => id in tolerance.byMetric), ...limits.map(({ metric }) => metric)];
    const undefinedId = named.find(isNull) ?? (limits.length === 0 && gated.every(isNull) ? gated[0] : undefined);
    if (undefinedId !== undefined) {
        const cause = undefinedId === 'boundary-ratio' ? 'gold has no boundaries' : 'none is longer than its `window`';
        throw new SegEvalError(`No document has a value for \`${undefinedId}\`, since ${cause}. Gate on another metric.`);
    }
    const switchedOff = tolerance.general.kind === 'off' || Object.keys(tolerance.byMetric).length > 0;
    if (gated.length === 0 && limits.length === 0 && !switchedOff) {
        const [id] = options.metrics;
        throw new SegEvalError(`None of these metrics is gated unless \`tolerance\` names it. Name one, as in \`${id}: auto\`, or set \`limits\`.`);
    }
}
/** The suite's result against a baseline, before any acceptance. */
export function judge(evaluation, baseline, source) {
    const compared = compare(evaluation, baseline);
    const result = {
        ...evaluation.result,
        notices: [...goldNotices(evaluation, compared), ...evaluation.result.notices],
        metrics: compared.metrics,
        failures: [...compared.failures],
        comparison: diagnose(evaluation, compared, source),
    };
    return {
        result: { ...result, status: breaksLimit(result) || failsComparison(result) ? 'failed' : 'passed' },
        compared,
    };
}
/** What keeps an edited baseline from standing in for the old one. */
export function weakenings(evaluation, old, edited) {
    const compared = compare(evaluation, old.baseline, edited);
    const regressed = metricsOf(compared).filter(([, { verdict }]) => verdict === 'regressed');
    return [
        ...(regressed.length > 0 ? [`it is worse on ${regressed.map(([id]) => METRICS[id].label).join(', ')}`] : []),
        ...(compared.rows.length < old.rows.length
            ? [`it drops ${old.rows.length - compared.rows.length} of its documents`]
            : []),
    ];
}
export const passesAgainst = (evaluation, baseline) => !failsComparison(compare(evaluation, baseline));
