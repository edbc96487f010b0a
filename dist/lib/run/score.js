import { meets, ruleFor, ruleText } from '../gate/rules.js';
import { planText } from '../input/plan.js';
import { emptySuite } from '../result/status.js';
import { onRows, orNull, scoreOver } from '../scoring/columns.js';
import { evaluate } from '../scoring/evaluation.js';
import { evaluationOptions, signatureOf } from '../settings/options.js';
function metricResult(id, runs, rules) {
    const { value, spread } = scoreOver(runs);
    return {
        value: orNull(value),
        ...(spread !== undefined && Number.isFinite(spread) && { spread }),
        average: runs[0].pooled ? 'micro' : 'macro',
        baseline: null,
        delta: null,
        interval: null,
        verdict: null,
        rule: ruleText(ruleFor(id, rules)),
        limits: rules.limits
            .filter(({ metric }) => metric === id)
            .map((limit) => ({ operator: limit.operator, bound: limit.bound, met: meets(limit, value) })),
    };
}
export function scoreReading(reading, settings) {
    const { gold, runs, sides } = reading;
    const options = evaluationOptions(settings, gold.task);
    const rules = { metrics: options.metrics, tolerance: settings.tolerance, limits: settings.limits };
    const evaluation = evaluate(gold, runs, options);
    const metricsBy = (resultOf) => Object.fromEntries(Array.from(evaluation.table, ([id, columns]) => [id, resultOf(id, columns)]));
    const result = {
        ...emptySuite(settings.name),
        documentCount: gold.documents.length,
        notices: [...reading.notices, ...evaluation.notices],
        metrics: metricsBy((id, columns) => metricResult(id, columns, rules)),
        slices: evaluation.slices.map(({ name, rows }) => ({
            name,
            documentCount: rows.length,
            metrics: metricsBy((id, columns) => metricResult(id, columns.map((column) => onRows(column, rows)), { ...rules, limits: [] })),
        })),
        settings: signatureOf(settings, gold.task),
        read: {
            gold: planText(sides.gold.plans[0]),
            predicted: planText(sides.predicted.plans[0]),
            task: gold.task,
            annotators: gold.annotators,
            runs: runs.length,
            byOrder: reading.byOrder,
            ...(evaluation.slices.length > 0 && { groupedBy: reading.grouping.value }),
        },
    };
    return { reading, evaluation, rules, showText: settings['show-text'], result };
}
