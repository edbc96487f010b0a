import { metricsOf, regressionsAnywhere } from '../../result/status.js';
import { applyRules } from '../check/judge.js';
/** Whether `later` would fail the gate against `earlier`, on the documents that both have. */
export function regresses(scored, earlier, later) {
    return regressionsAnywhere(applyRules(scored, earlier, later)).length > 0;
}
export function asBaseline({ reading: { gold, runs } }) {
    const total = gold.documents.length;
    return {
        runs: runs.map(({ predictions }) => predictions),
        total,
        comparable: total,
        added: 0,
        removed: 0,
        edited: 0,
        misfits: [],
        lostDurations: 0,
        notices: [],
    };
}
/** Every merge is another chance of a lucky run, so a gain must clear its interval by half as much again. */
const BEYOND_LUCK = 1.5;
/** A real gain is one that the old predictions would fail against. A lucky run would be a bar that no rerun can clear. */
export function isRealGain(scored, old, next) {
    const judgement = applyRules(scored, next, old);
    return [judgement, ...judgement.slices].flatMap(metricsOf).some(([id, { verdict, reason, delta, interval }]) => {
        if (verdict !== 'regressed')
            return false;
        const isPure = judgement.comparison.movements.get(id)?.better === 0;
        if (isPure || !interval || (reason !== 'significant' && reason !== 'large'))
            return true;
        return Math.abs(delta ?? 0) > (BEYOND_LUCK * (interval[1] - interval[0])) / 2;
    });
}
/** The old predictions, with the next for the documents that they lack. Taking all would let a drop ride in on new gold. */
export function withNewGold(old, next) {
    const runs = old.runs.map((run, at) => run.map((earlier, row) => earlier ?? next.runs[at % next.runs.length][row]));
    return { ...next, runs };
}
/** What `update-baseline` would hold by now, had it seen these versions in turn. One that failed counts as accepted. */
export function replay(scored, [first, ...rest]) {
    let [held, previous] = [first, first];
    for (const next of rest) {
        const advances = regresses(scored, held.baseline, next.baseline) ||
            isRealGain(scored, held.baseline, next.baseline) ||
            (held !== previous && regresses(scored, previous.baseline, next.baseline));
        held = advances ? next : { ...held, baseline: withNewGold(held.baseline, next.baseline) };
        previous = next;
    }
    return held;
}
