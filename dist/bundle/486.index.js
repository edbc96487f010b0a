"use strict";
exports.id = 486;
exports.ids = [486];
exports.modules = {

/***/ 7486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compare: () => (/* binding */ compare)
/* harmony export */ });
/* harmony import */ var _compare_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4066);
/* harmony import */ var _gate_verdicts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9281);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3767);
/* harmony import */ var _report_log_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(601);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5842);
/* harmony import */ var _report_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8985);
/* harmony import */ var _report_scores_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7656);
/* harmony import */ var _result_status_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9860);
/* harmony import */ var _run_load_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5137);
/* harmony import */ var _run_setup_suites_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8687);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4500);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5636);












function cellOf({ value, spread, delta, interval, significant }) {
    const range = interval ? `, ${interval.map(_report_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .changeText */ .k0).join(' to ')}` : '';
    return ((0,_report_scores_js__WEBPACK_IMPORTED_MODULE_5__/* .withSpread */ .QI)(value, spread) + (delta === null ? '' : ` (${(0,_report_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .changeText */ .k0)(delta)}${range})${significant ? ' †' : ''}`));
}
async function compare({ workspace, settings, flags, operands }) {
    if (operands.length < 2)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS('`compare` needs two or more systems, each a file, a folder or a glob in quotation marks.');
    const suite = (0,_run_setup_suites_js__WEBPACK_IMPORTED_MODULE_7__/* .onlySuite */ .DL)(await (0,_run_setup_suites_js__WEBPACK_IMPORTED_MODULE_7__/* .planRun */ .nY)(workspace, { ...settings, predicted: operands[0] }));
    const first = await (0,_run_load_js__WEBPACK_IMPORTED_MODULE_6__/* .loadSuite */ .bu)(workspace, suite, (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .progressOnStderr */ .tT)());
    const systems = [];
    for (const [at, name] of operands.entries()) {
        const { evaluation, rules, result } = at === 0 ? first : await (0,_run_load_js__WEBPACK_IMPORTED_MODULE_6__/* .loadSuite */ .bu)(workspace, { ...suite, predicted: [name] });
        const { documents } = evaluation.gold;
        if (documents.some(({ id, length }, row) => id !== first.reading.gold.documents[row]?.id || length !== first.reading.gold.documents[row].length))
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS({
                file: name,
                message: `Gives gold other ids or durations than ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(operands[0])} does. Set \`id-field\`, or give gold its \`duration\`.`,
            });
        const changes = at === 0
            ? {}
            : (0,_gate_verdicts_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictsOf */ .W)((0,_compare_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .compare */ .U)(evaluation, first.reading.runs.map(({ predictions }) => predictions)), rules, documents).metrics;
        const metrics = (0,_result_status_js__WEBPACK_IMPORTED_MODULE_10__/* .metricsOf */ .Ps)(result).map(([id, { value, spread, average }]) => {
            const { delta = null, interval = null } = changes[id] ?? {};
            return [id, { value, spread, average, delta, interval, significant: interval && interval[0] * interval[1] > 0 }];
        });
        systems.push({ name, notices: result.notices, metrics: Object.fromEntries(metrics) });
    }
    const { documentCount } = first.result;
    const blocks = [
        {
            kind: 'notices',
            items: systems.flatMap(({ name, notices }) => notices.map((notice) => `In ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(name)}: ${notice}`)),
        },
        {
            kind: 'table',
            header: ['Metric', ...operands.map(_support_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)],
            rows: first.rules.metrics.map((id) => [(0,_report_scores_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(id), ...systems.map(({ metrics }) => cellOf(metrics[id]))]),
            numeric: [],
        },
        {
            kind: 'footer',
            text: `${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(documentCount, 'document')}. In brackets, the change from ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(operands[0])} and its paired 95% interval; † where that excludes zero.`,
        },
    ];
    if (flags.json)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)((0,_report_log_text_js__WEBPACK_IMPORTED_MODULE_11__/* .jsonText */ .s$)({ documentCount, settings: first.result.settings, systems }, 2));
    else if (flags.markdown)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)((0,_report_log_text_js__WEBPACK_IMPORTED_MODULE_11__/* .withoutCommands */ .Df)((0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .renderBlocks */ .Rz)(blocks)));
    else
        await (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printBlocks */ .se)(blocks);
    return 0;
}


/***/ }),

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


/***/ })

};
;