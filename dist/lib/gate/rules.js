import { METRICS, ROUNDING } from '../metrics/table.js';
/** Under `auto`, a drop beyond this fails even where the corpus is too small to prove it. */
export const LARGE_DROP = 0.01;
/** With fewer documents, a test's answer would rest on its assumptions more than on the data. */
export const FEWEST_FOR_TEST = 10;
export const ruleFor = (id, { general, byMetric }) => byMetric[id] ?? (METRICS[id].gated ? general : { kind: 'off' });
export const gatedMetrics = ({ metrics, tolerance }) => metrics.filter((id) => ruleFor(id, tolerance).kind !== 'off');
export const ruleText = (rule) => 'size' in rule ? `${rule.size}${rule.kind === 'percent' ? '%' : ''}` : rule.kind;
/** Why the rule fails the drop, if it does. */
export function breach(rule, { size, baseline, significant, pureLoss }) {
    if ('size' in rule) {
        const allowed = rule.kind === 'percent' ? (rule.size / 100) * baseline : rule.size;
        return size > allowed + ROUNDING ? 'over-tolerance' : undefined;
    }
    if (rule.kind === 'off')
        return undefined;
    if (significant === undefined)
        return 'few-documents';
    if (significant)
        return 'significant';
    if (rule.kind === 'significant')
        return undefined;
    if (size > LARGE_DROP + ROUNDING)
        return 'large';
    return pureLoss ? 'pure-loss' : undefined;
}
export function meets({ operator, bound }, value) {
    if (Math.abs(value - bound) <= ROUNDING)
        return operator.endsWith('=');
    return operator.startsWith('<') ? value < bound : value > bound;
}
