"use strict";
exports.id = 934;
exports.ids = [934];
exports.modules = {

/***/ 4066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ compare)
});

// EXTERNAL MODULE: ./dist/lib/metrics/registry.js + 2 modules
var registry = __webpack_require__(7088);
// EXTERNAL MODULE: ./dist/lib/scoring/columns.js
var columns = __webpack_require__(4005);
// EXTERNAL MODULE: ./dist/lib/scoring/evaluation.js
var scoring_evaluation = __webpack_require__(990);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var lists = __webpack_require__(5453);
// EXTERNAL MODULE: ./dist/lib/support/memoize.js
var memoize = __webpack_require__(6652);
// EXTERNAL MODULE: ./dist/lib/model/times.js
var model_times = __webpack_require__(8688);
// EXTERNAL MODULE: ./dist/lib/compare/statistics.js
var statistics = __webpack_require__(7093);
;// CONCATENATED MODULE: ./dist/lib/compare/blocks.js
// With too few documents for a test, long ones are cut at gold boundaries into blocks, for the test alone.







const FEWEST_SEGMENTS = 4;
const MOST_BLOCKS = 200;
/** In units, or in milliseconds. Each reaches just past the boundary that ends it, so that missing that one shows. */
function blocksOf({ references: [{ ends, times }], length, duration }, { nearMiss, collar }) {
    const [cuts, segments] = times ? [times, times.length + 1] : [ends, ends.length];
    const count = Math.max(1, Math.min(MOST_BLOCKS, Math.floor(segments / FEWEST_SEGMENTS)));
    const starts = (0,lists/* range */.y1)(count).map((at) => (at === 0 ? 0 : cuts[Math.floor((at * segments) / count) - 1]));
    if (!times)
        return starts.map((start, at) => [start, Math.min(length, (starts[at + 1] ?? length) + 1 + Math.min(1, nearMiss))]);
    const edges = starts.map((start) => start && start + collar + 1);
    return edges.map((start, at) => [start, edges[at + 1] ?? Math.max(start, duration ?? Infinity)]);
}
const indexesWithin = (sorted, [from, to]) => [
    (0,lists/* firstWhere */.U1)(sorted.length, (at) => sorted[at] > from),
    (0,lists/* firstWhere */.U1)(sorted.length, (at) => sorted[at] >= to),
];
function clip(whole, block, { duration }, step) {
    const [from, to] = block;
    const { ends, types, times, chunks, isUnknown } = whole;
    const [first, last] = indexesWithin(times ?? ends, block);
    if (times) {
        const shifted = times.slice(first, last).map((time) => time - from);
        return (0,model_times/* onGrid */.kj)(shifted, (0,model_times/* gridLength */.Tf)(duration === undefined ? undefined : to - from, step), step);
    }
    const own = ends.slice(first, last + 1);
    for (let at = 0; at < own.length; at++)
        own[at] = Math.min(own[at], to) - from;
    return {
        ends: own,
        types: types?.slice(first, last),
        isUnknown: isUnknown?.slice(first, last + 1),
        chunks: chunks
            ?.filter(([start, end]) => start < to && end > from)
            .map(([start, end]) => [Math.max(start, from) - from, Math.min(end, to) - from]),
    };
}
/** `sides` holds the runs before and now. Nothing, if the documents have too few blocks for a test. */
function scoreBlocks(documents, rows, sides, options) {
    const blocks = rows.flatMap((row) => (documents[row].source === undefined ? blocksOf(documents[row], options) : []).map((span) => ({ row, span })));
    if (blocks.length < statistics/* FEWEST_FOR_TEST */.Yz)
        return undefined;
    const cut = (whole, { row, span }) => clip(whole, span, documents[row], options.timeStep);
    // Each is cut when it is scored, since together they are a copy of the documents.
    const perBlock = (make) => ({
        length: blocks.length,
        at: (at) => make(blocks[at]),
    });
    const gold = perBlock((block) => ({
        references: documents[block.row].references.map((reference) => cut(reference, block)),
    }));
    const [before, now] = sides.map((runs) => (0,scoring_evaluation/* scoreRuns */.lX)(gold, runs.map((run) => perBlock((block) => cut(run[block.row], block))), { ...options, average: 'micro' }));
    return { before, now, owners: blocks.map(({ row }) => row) };
}
/** The uncertainty of a metric's change on whole documents, from how it scatters over their blocks. */
function uncertaintyOfBlocks({ before, now, owners }, id, isMacro, beforeSign) {
    if (registry/* METRICS */.Cb[id].isPerDocument)
        return undefined;
    const scatterIn = (group) => {
        const [earlier, later] = [before, now].map((table) => (0,scoring_evaluation/* columnsIn */.Jb)(table, id).map((column) => (0,columns/* onRows */.j5)(column, group)));
        return (0,statistics/* scatterOf */.Ku)(earlier, later, beforeSign);
    };
    const all = (0,lists/* range */.y1)(owners.length);
    // A macro average is the mean of each document's pooled blocks.
    const groups = isMacro ? [...(0,lists/* groupBy */.$z)(all, (at) => owners[at]).values()] : [all];
    const long = groups.map(scatterIn).filter(({ count }) => count > 1);
    // Documents of one block have no scatter of their own, but have one among them.
    const short = scatterIn(groups.filter(({ length }) => length === 1).flat());
    const measured = short.count > 1 ? [...long, short] : long;
    const blockCount = (0,lists/* total */.X5)(measured.map(({ count }) => count));
    if (blockCount < statistics/* FEWEST_FOR_TEST */.Yz)
        return undefined;
    const freedom = blockCount - measured.length;
    const ofBlock = short.count > 1 ? short.squares / (short.count - 1) : (0,lists/* total */.X5)(long.map(({ squares }) => squares)) / freedom;
    const parts = [
        ...long.map(statistics/* ofMean */.pc),
        { variance: short.count * ofBlock, freedom: short.count > 1 ? short.count - 1 : freedom },
    ];
    const ofSum = (0,statistics/* combined */.yX)(parts);
    return { ...ofSum, variance: ofSum.variance / (long.length + short.count) ** 2 };
}

;// CONCATENATED MODULE: ./dist/lib/compare/changes.js







/** A metric that few of many documents have is not worth cutting them all for. */
const MOST_CUT = 1000;
/** A side with one run is taken to vary as the other does. */
function betweenRuns(sides) {
    const varied = sides.filter(([{ spread }]) => spread !== undefined);
    const weight = (runs) => 1 / runs.length + (varied.length === 1 ? 1 : 0);
    return varied.map(([{ spread = 0 }, runs]) => ({ variance: spread ** 2 * weight(runs), freedom: runs.length - 1 }));
}
function movementOf(id, before, now, rows) {
    const [earlier, later] = [before, now].map(columns/* documentScores */.lh);
    const movement = { worse: [], better: 0, hasSteadyLoss: false };
    for (const row of rows) {
        const loss = (0,registry/* lossOf */.je)(registry/* METRICS */.Cb[id], earlier[row], later[row]);
        if (loss < -registry/* ROUNDING */.fR)
            movement.better++;
        if (!(loss > registry/* ROUNDING */.fR))
            continue;
        movement.worse.push(row);
        movement.hasSteadyLoss ||= before.every(({ scores }) => Math.abs(scores[row] - earlier[row]) <= registry/* ROUNDING */.fR);
    }
    return movement;
}
/** As how many more documents the other slices' scatter counts. */
const BORROWED = 6;
/** A slice too small for a test of its own borrows from how the documents scatter within all slices. */
function borrowScatter(slices, id) {
    const changes = slices.flatMap(({ changes: own }) => own.get(id) ?? []).filter(({ scatter }) => scatter.count > 1);
    const freedom = (0,lists/* total */.X5)(changes.map(({ scatter }) => scatter.count - 1));
    const usual = (0,lists/* total */.X5)(changes.map(({ scatter }) => scatter.squares)) / freedom;
    for (const change of changes) {
        if (change.uncertainty || freedom < statistics/* FEWEST_FOR_TEST */.Yz)
            continue;
        const { count, squares } = change.scatter;
        const variance = (squares + BORROWED * usual) / (count - 1 + BORROWED) / count + change.runError ** 2;
        change.uncertainty = change.lossUncertainty = { variance, freedom };
    }
}
/** Compares a baseline with the evaluation's own predictions, or with `substitute` in their place. */
function compare(evaluation, baseline, substitute) {
    const { gold: { documents }, options, runs, } = evaluation;
    const predicted = substitute ?? runs.map(({ predictions }) => predictions);
    const isCompared = (row) => baseline.every((run) => run[row]) && predicted.every((run) => run[row]);
    const before = (0,scoring_evaluation/* scoreRuns */.lX)(documents, baseline, options);
    const now = substitute ? (0,scoring_evaluation/* scoreRuns */.lX)(documents, substitute, options) : evaluation.table;
    const blocksIn = (0,memoize/* memoize */.B)((rows) => scoreBlocks(documents, rows, [baseline, predicted], options));
    const changesOn = (rows) => {
        const changes = options.metrics.flatMap((id) => {
            const [earlier, later] = [before, now].map((table) => (0,scoring_evaluation/* columnsIn */.Jb)(table, id).map((column) => (0,columns/* onRows */.j5)(column, rows)));
            const scores = { before: (0,columns/* scoreOver */.V1)(earlier), now: (0,columns/* scoreOver */.V1)(later) };
            const loss = (0,registry/* lossOf */.je)(registry/* METRICS */.Cb[id], scores.before.value, scores.now.value);
            if (!Number.isFinite(loss))
                return [];
            const ofRuns = betweenRuns([
                [scores.before, earlier],
                [scores.now, later],
            ]);
            const uncertaintyOf = (scatter, sign) => {
                const isEnough = scatter.count >= statistics/* FEWEST_FOR_TEST */.Yz;
                const blocks = isEnough || rows.length > MOST_CUT ? undefined : blocksIn(rows);
                const ofDocuments = isEnough
                    ? (0,statistics/* ofMean */.pc)(scatter)
                    : blocks && uncertaintyOfBlocks(blocks, id, !later[0].pooled, sign);
                return ofDocuments && (0,statistics/* combined */.yX)([ofDocuments, ...ofRuns]);
            };
            const scatter = (0,statistics/* scatterOf */.Ku)(earlier, later);
            const uncertainty = uncertaintyOf(scatter, 1);
            // A ratio that crosses 1 moves further than it gets worse.
            const crossesOne = registry/* METRICS */.Cb[id].better === 'nearer 1' && (scores.before.value - 1) * (scores.now.value - 1) < 0;
            const lossUncertainty = crossesOne ? uncertaintyOf((0,statistics/* scatterOf */.Ku)(earlier, later, -1), -1) : uncertainty;
            const runError = Math.sqrt((0,lists/* total */.X5)(ofRuns.map(({ variance }) => variance)));
            return [[id, { ...scores, loss, uncertainty, lossUncertainty, runError, scatter }]];
        });
        return new Map(changes);
    };
    const rows = (0,lists/* range */.y1)(documents.length).filter(isCompared);
    const isWhole = rows.length === documents.length;
    const slices = evaluation.slices.map(({ name, rows: own }) => ({
        name,
        changes: changesOn(isWhole ? own : own.filter(isCompared)),
    }));
    for (const id of options.metrics)
        borrowScatter(slices, id);
    const movementsIn = (sides, among) => new Map(options.metrics.map((id) => [id, movementOf(id, (0,scoring_evaluation/* columnsIn */.Jb)(sides.before, id), (0,scoring_evaluation/* columnsIn */.Jb)(sides.now, id), among)]));
    const blocks = rows.length < statistics/* FEWEST_FOR_TEST */.Yz ? blocksIn(rows) : undefined;
    const blockMovements = blocks && movementsIn(blocks, (0,lists/* range */.y1)(blocks.owners.length));
    return {
        rows,
        before,
        now,
        changes: changesOn(rows),
        movements: movementsIn({ before, now }, rows),
        blockMovements,
        slices,
    };
}


/***/ }),

/***/ 9281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ verdictsOf)
});

// EXTERNAL MODULE: ./node_modules/jstat/dist/jstat.js
var jstat = __webpack_require__(2453);
;// CONCATENATED MODULE: ./dist/lib/compare/margin.js

/** Half the width of the interval that leaves `tail` on each side. Apart, so that only a comparison loads jstat. */
const marginOf = ({ variance, freedom }, tail) => variance > 0 ? Math.sqrt(variance) * jstat.studentt.inv(1 - tail, freedom) : 0;

// EXTERNAL MODULE: ./dist/lib/metrics/registry.js + 2 modules
var registry = __webpack_require__(7088);
// EXTERNAL MODULE: ./dist/lib/model/document.js
var model_document = __webpack_require__(9881);
// EXTERNAL MODULE: ./dist/lib/gate/rules.js
var gate_rules = __webpack_require__(4949);
;// CONCATENATED MODULE: ./dist/lib/gate/verdicts.js




/** What a 95% interval leaves on each side. */
const TAIL = 0.025;
/** How often all slices together may fail a model that is as good as before. */
const SLICE_FALSE_ALARMS = 0.05;
const MOST_NAMED = 20;
function judgeChange(change, rule, tail, pure) {
    const { before, now, loss, uncertainty, lossUncertainty, runError } = change;
    const delta = now.value - before.value;
    const margin = uncertainty && marginOf(uncertainty, tail);
    const lossMargin = lossUncertainty === uncertainty ? margin : lossUncertainty && marginOf(lossUncertainty, tail);
    const significant = lossMargin === undefined ? undefined : Math.abs(loss) > lossMargin + registry/* ROUNDING */.fR;
    const interval = margin === undefined ? null : [delta - margin, delta + margin];
    const facts = {
        baseline: before.value,
        ...(before.spread !== undefined && { baselineSpread: before.spread }),
        delta,
        interval,
    };
    if (Math.abs(loss) <= registry/* ROUNDING */.fR)
        return { ...facts, verdict: 'unchanged' };
    const reason = loss > 0 && (0,gate_rules/* breach */.cH)(rule, { size: loss, baseline: before.value, significant, runError, pureLoss: pure.loss });
    if (reason)
        return { ...facts, verdict: 'regressed', reason };
    const withinNoise = significant === false && !(loss > 0 ? pure.loss : pure.gain);
    return { ...facts, verdict: loss > 0 ? 'tolerated' : 'improved', withinNoise };
}
/** Applies each metric's rule, to all compared documents and to each slice of them. */
function verdictsOf({ changes, movements, blockMovements, slices }, rules, documents) {
    const gated = (0,gate_rules/* gatedMetrics */.z_)(rules);
    const purityOf = (id) => {
        // A prediction that is lost often gains on Pk, which must not make up for losing it.
        const among = (id === 'invalid' ? [id] : gated).flatMap((each) => [movements.get(each) ?? [], blockMovements?.get(each) ?? []].flat());
        return {
            loss: among.every(({ better }) => better === 0) && among.some(({ hasSteadyLoss }) => hasSteadyLoss),
            gain: among.every(({ worse }) => worse.length === 0),
        };
    };
    const overall = (id, change) => {
        const rule = (0,gate_rules/* ruleFor */.sG)(id, rules);
        const judged = judgeChange(change, rule, TAIL, purityOf(id));
        const { worse } = movements.get(id);
        if (rule.kind !== 'every-document' || worse.length === 0)
            return judged;
        const ids = worse.map((row) => documents[row].id).sort(model_document/* compareIds */.q3);
        return {
            ...judged,
            withinNoise: false,
            verdict: 'regressed',
            reason: 'every-document',
            worse: { count: ids.length, ids: ids.slice(0, MOST_NAMED) },
        };
    };
    const sliceTail = Math.min(TAIL, SLICE_FALSE_ALARMS / (slices.length * gated.length));
    const inSlice = (id, change) => {
        const neither = { loss: false, gain: false };
        const tested = judgeChange(change, { kind: 'significant' }, sliceTail, neither);
        // Only a significant drop counts in a slice, and then the rule has its say as well.
        return judgeChange(change, tested.reason === 'significant' ? (0,gate_rules/* ruleFor */.sG)(id, rules) : { kind: 'off' }, sliceTail, neither);
    };
    const judgeAll = (all, judge) => Object.fromEntries(Array.from(all, ([id, change]) => [id, judge(id, change)]));
    return {
        metrics: judgeAll(changes, overall),
        slices: new Map(slices.map(({ name, changes: own }) => [name, judgeAll(own, inSlice)])),
    };
}


/***/ }),

/***/ 2226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IU: () => (/* binding */ applyRules),
/* harmony export */   Q: () => (/* binding */ requireSomethingToGate),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   qW: () => (/* binding */ judgeEdit)
/* harmony export */ });
/* harmony import */ var _analysis_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(889);
/* harmony import */ var _compare_changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4066);
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4949);
/* harmony import */ var _gate_verdicts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9281);
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7088);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3767);
/* harmony import */ var _result_status_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9860);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4500);
/* harmony import */ var _uncompared_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5943);









const NO_VALUE = {
    'boundary-ratio': 'gold has no boundaries',
    'oov-recall': 'the vocabulary has every word',
    'iv-recall': 'the vocabulary has none of the words',
};
/** Refuses settings under which the gate would pass whatever the predictions. */
function requireSomethingToGate({ rules, result, reading }) {
    const { metrics, tolerance, limits } = rules;
    const isNull = (id) => result.metrics[id]?.value === null;
    // `invalid` is gated beside the others, and says nothing of a usable prediction.
    const gated = (0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .gatedMetrics */ .z_)(rules).filter((id) => id !== 'invalid' || metrics.length === 1);
    const named = [...gated.filter((id) => id in tolerance.byMetric), ...limits.map(({ metric }) => metric)];
    const undefinedId = named.find(isNull) ?? (limits.length === 0 && gated.every(isNull) ? gated[0] : undefined);
    if (undefinedId !== undefined) {
        const usual = reading.gold.task === 'times' ? 'no `duration` is known' : 'none is longer than its `window`';
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .SegEvalError */ .YS(`No document has a value for \`${undefinedId}\`, since ${NO_VALUE[undefinedId] ?? usual}. Gate on another metric.`);
    }
    const unnamed = metrics.find((id) => id !== 'invalid' && !(id in tolerance.byMetric));
    if (gated.length === 0 && limits.length === 0 && tolerance.general.kind !== 'off' && unnamed) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .SegEvalError */ .YS(`None of these metrics is gated unless \`tolerance\` names it. Name one, as in \`${unnamed}: auto\`, or set \`limits\`.`);
    }
}
const withChanges = (metrics, changes) => Object.fromEntries((0,_result_status_js__WEBPACK_IMPORTED_MODULE_7__/* .metricsOf */ .Ps)({ metrics }).map(([id, metric]) => [id, { ...metric, ...changes?.[id] }]));
/** Those that regressed come first, and then those that lost most on a gated metric. */
function worstFirst(slices) {
    const lossIn = (slice) => Math.max(...(0,_result_status_js__WEBPACK_IMPORTED_MODULE_7__/* .metricsOf */ .Ps)(slice).map(([id, { baseline, delta, rule }]) => baseline === null || rule === 'off' ? -1 : (0,_metrics_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .lossOf */ .je)(_metrics_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .METRICS */ .Cb[id], baseline, baseline + (delta ?? 0))));
    const hasRegressed = (slice) => Number((0,_result_status_js__WEBPACK_IMPORTED_MODULE_7__/* .regressionsOf */ .W2)(slice).length > 0);
    return slices.toSorted((a, b) => hasRegressed(b) - hasRegressed(a) || lossIn(b) - lossIn(a));
}
/** Applies the rules to the scored predictions, or to `substitute` in their place. */
function applyRules({ evaluation, rules, result }, baseline, substitute) {
    const comparison = (0,_compare_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .compare */ .U)(evaluation, baseline.runs, substitute?.runs);
    const verdicts = (0,_gate_verdicts_js__WEBPACK_IMPORTED_MODULE_3__/* .verdictsOf */ .W)(comparison, rules, evaluation.gold.documents);
    return {
        baseline,
        comparison,
        metrics: withChanges(result.metrics, verdicts.metrics),
        slices: worstFirst(result.slices.map((slice) => ({
            ...slice,
            metrics: withChanges(slice.metrics, verdicts.slices.get(slice.name)),
        }))),
        failures: (0,_uncompared_js__WEBPACK_IMPORTED_MODULE_6__/* .uncomparedFailures */ .w)(baseline, evaluation, (0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .gatedMetrics */ .z_)(rules), verdicts.metrics),
    };
}
function goldNotices({ baseline, comparison }, documentCount) {
    const changes = ['added', 'removed', 'edited'].filter((change) => baseline[change] > 0);
    if (changes.length === 0)
        return [];
    const counts = changes.map((change) => `${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(baseline[change], 'document')} ${change}`).join(', ');
    const { length } = comparison.rows;
    const scope = length < documentCount
        ? `, on the ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .grouped */ .zD)(length)} that both have at the same length`
        : Number.isInteger(baseline.comparable)
            ? ''
            : ', apart from the edited parts';
    return [`Gold differs from the baseline's: ${counts}. Both sides are scored against today's gold${scope}.`];
}
/** The result of comparing with a baseline. Its status is left for `withStatus`, once acceptance is known. */
function judge(scored, baseline, source) {
    const { result, evaluation, showText } = scored;
    if ('unusable' in baseline)
        return { result: { ...result, failures: [`The baseline, ${source}, cannot be used. ${baseline.unusable}`] } };
    const judgement = applyRules(scored, baseline);
    const { metrics, slices, failures, comparison } = judgement;
    const notices = [...goldNotices(judgement, result.documentCount), ...baseline.notices, ...result.notices];
    const { added, removed, edited } = baseline;
    const diagnosis = (0,_analysis_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .diagnose */ .h)({ evaluation, baseline: baseline.runs, comparison, verdicts: judgement, showText });
    const summary = { source, compared: comparison.rows.length, gold: { added, removed, edited }, ...diagnosis };
    return { result: { ...result, notices, metrics, slices, failures, comparison: summary }, judgement };
}
function weakenings(scored, old, edited) {
    const judgement = applyRules(scored, old.baseline, edited);
    const regressed = (0,_result_status_js__WEBPACK_IMPORTED_MODULE_7__/* .regressionsAnywhere */ .mW)(judgement);
    const dropped = old.comparison.rows.length - judgement.comparison.rows.length;
    return [
        ...(regressed.length > 0 ? [`it is worse on ${regressed.map((id) => _metrics_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .METRICS */ .Cb[id].label).join(', ')}`] : []),
        ...(dropped > 0 ? [`it drops ${dropped} of its documents`] : []),
    ];
}
/** An edited baseline must hold up against the old one, and the predictions against it. */
function judgeEdit(scored, old, edited) {
    if ('unusable' in edited)
        return { failures: [`This change leaves no usable baseline. ${edited.unusable}`], admitsPredictions: false };
    const admitsPredictions = !(0,_result_status_js__WEBPACK_IMPORTED_MODULE_7__/* .failsComparison */ .bG)(applyRules(scored, edited));
    const faults = old ? weakenings(scored, old, edited) : [];
    if (faults.length > 0)
        return { failures: [`This change lowers the baseline itself: ${faults.join(', and ')}.`], admitsPredictions };
    const isAlreadyKnown = admitsPredictions || (old !== undefined && (0,_result_status_js__WEBPACK_IMPORTED_MODULE_7__/* .failsComparison */ .bG)(old));
    return {
        failures: isAlreadyKnown ? [] : ['This change edits the baseline to one that its own predictions fail against.'],
        admitsPredictions,
    };
}


/***/ }),

/***/ 5943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ outgrownFailures),
/* harmony export */   w: () => (/* binding */ uncomparedFailures)
/* harmony export */ });
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7088);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4500);


const LEAST_COMPARED = 0.9;
/** Fewer edited documents than this are an ordinary correction, however small their slice. */
const FEWEST_OF_A_SLICE = 3;
function lostSlices({ misfits, runs }, { slices }) {
    const unfitting = new Set(misfits);
    const isLost = (rows) => {
        const lost = rows.filter((row) => unfitting.has(row)).length;
        return lost >= FEWEST_OF_A_SLICE && lost > rows.filter((row) => runs[0][row]).length;
    };
    return unfitting.size === 0 ? [] : slices.filter(({ rows }) => isLost(rows)).map(({ name }) => name);
}
/** Why a pass would not be earned: too much of the baseline has left the comparison. */
function uncomparedFailures(baseline, evaluation, gated, changes) {
    const { total, comparable, lostDurations } = baseline;
    const isTooFew = (count) => count < LEAST_COMPARED * total - _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR;
    if (total === 0)
        return ['The baseline has no prediction for any gold document.'];
    if (isTooFew(comparable)) {
        const share = Number.isInteger(comparable) ? (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(comparable) : `${Math.floor((100 * comparable) / total)}%`;
        return [
            `Only ${share} of the baseline's ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(total, 'document')} could be compared, and the gate needs ${100 * LEAST_COMPARED}%.`,
        ];
    }
    const onGrid = gated.filter((id) => _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id].needsGrid).map((id) => _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id].label);
    if (onGrid.length > 0 && isTooFew(total - lostDurations))
        return [
            `The predictions no longer give the duration of ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(lostDurations, 'recording')}, so ${onGrid.join(', ')} cannot be compared. Give gold a \`duration\`.`,
        ];
    const slices = lostSlices(baseline, evaluation);
    if (slices.length > 0)
        return [`Most documents of ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteAll */ ._R)(slices)} were edited, and cannot be compared.`];
    const hasValue = gated.length === 0 || gated.some((id) => changes[id]);
    return hasValue ? [] : ['No gated metric has a value on the documents that could be compared.'];
}
/** Fewer new documents than this are an ordinary addition, however small the corpus. */
const FEWEST_TO_OUTGROW = 10;
/** For a baseline that stays as it is. Every later pass would speak for the smaller part of gold. */
function outgrownFailures({ total, added, removed }) {
    const held = total - removed;
    if (added < FEWEST_TO_OUTGROW || added <= held)
        return [];
    return [
        `The baseline holds only ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(held)} of gold's ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(held + added, 'document')}. Bring it up to date.`,
    ];
}


/***/ }),

/***/ 4934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AC: () => (/* binding */ isRealGain),
/* harmony export */   SB: () => (/* binding */ asBaseline),
/* harmony export */   eZ: () => (/* binding */ replay),
/* harmony export */   ph: () => (/* binding */ withNewGold),
/* harmony export */   ws: () => (/* binding */ regresses)
/* harmony export */ });
/* harmony import */ var _result_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9860);
/* harmony import */ var _check_judge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2226);


/** Whether `later` would fail the gate against `earlier`, on the documents that both have. */
function regresses(scored, earlier, later) {
    return (0,_result_status_js__WEBPACK_IMPORTED_MODULE_1__/* .regressionsAnywhere */ .mW)((0,_check_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .applyRules */ .IU)(scored, earlier, later)).length > 0;
}
function asBaseline({ reading: { gold, runs } }) {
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
function isRealGain(scored, old, next) {
    const judgement = (0,_check_judge_js__WEBPACK_IMPORTED_MODULE_0__/* .applyRules */ .IU)(scored, next, old);
    return [judgement, ...judgement.slices].flatMap(_result_status_js__WEBPACK_IMPORTED_MODULE_1__/* .metricsOf */ .Ps).some(([id, { verdict, reason, delta, interval }]) => {
        if (verdict !== 'regressed')
            return false;
        const isPure = judgement.comparison.movements.get(id)?.better === 0;
        if (isPure || !interval || (reason !== 'significant' && reason !== 'large'))
            return true;
        return Math.abs(delta ?? 0) > (BEYOND_LUCK * (interval[1] - interval[0])) / 2;
    });
}
/** The old predictions, with the next for the documents that they lack. Taking all would let a drop ride in on new gold. */
function withNewGold(old, next) {
    const runs = old.runs.map((run, at) => run.map((earlier, row) => earlier ?? next.runs[at % next.runs.length][row]));
    return { ...next, runs };
}
/** What `update-baseline` would hold by now, had it seen these versions in turn. One that failed counts as accepted. */
function replay(scored, [first, ...rest]) {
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


/***/ })

};
;