"use strict";
exports.id = 861;
exports.ids = [861,209];
exports.modules = {

/***/ 2861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __webpack_require__(8727);
// EXTERNAL MODULE: ./dist/lib/gate/judge.js + 3 modules
var judge = __webpack_require__(3160);
// EXTERNAL MODULE: ./dist/lib/gate/status.js
var gate_status = __webpack_require__(2550);
// EXTERNAL MODULE: ./dist/lib/pipeline/load.js + 3 modules
var load = __webpack_require__(5887);
// EXTERNAL MODULE: ./dist/lib/pipeline/save-baseline.js
var save_baseline = __webpack_require__(6332);
// EXTERNAL MODULE: ./dist/lib/pipeline/suites.js
var suites = __webpack_require__(3638);
// EXTERNAL MODULE: ./dist/lib/report/outline.js
var outline = __webpack_require__(6713);
// EXTERNAL MODULE: ./dist/lib/settings/schema.js + 1 modules
var schema = __webpack_require__(8571);
// EXTERNAL MODULE: ./dist/lib/settings/validate.js
var validate = __webpack_require__(5644);
// EXTERNAL MODULE: ./dist/lib/sources/git.js
var sources_git = __webpack_require__(1209);
// EXTERNAL MODULE: ./dist/lib/sources/names.js
var names = __webpack_require__(3165);
// EXTERNAL MODULE: ./dist/lib/cli/output.js + 1 modules
var output = __webpack_require__(5305);
;// CONCATENATED MODULE: ./dist/lib/cli/workflow.js
const PREDICTION_STEP = `      - name: Make the predictions
        run: |
          echo "Replace this step with the one that writes your predictions." >&2
          exit 1
`;
const UPLOAD_STEP = `      - name: Keep report.html and the candidate baseline
        if: \${{ !cancelled() && steps.gate.outputs.report-dir }}
        uses: actions/upload-artifact@v7
        with:
          name: seg-eval
          path: \${{ steps.gate.outputs.report-dir }}
`;
const workflowText = ({ defaultBranch, directory, needsPredictionStep, }) => `name: Segmentation${directory && ` (${directory.replace(/[^\w/.-]/g, '-')})`}

on:
  pull_request:
    # Adding or removing the accept-regression label runs the check again.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches: [${JSON.stringify(defaultBranch)}]

permissions:
  contents: read
  pull-requests: write

jobs:
  seg-eval:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${needsPredictionStep ? PREDICTION_STEP : '      # If CI makes the predictions, do that here.\n'}      - id: gate
        uses: org/seg-eval-action@v1
${directory && `        with:\n          working-directory: ${JSON.stringify(directory)}\n`}${UPLOAD_STEP}`;

;// CONCATENATED MODULE: ./dist/lib/cli/init.js
















const SCHEMA_LINE = '# yaml-language-server: $schema=https://raw.githubusercontent.com/org/seg-eval-action/v1/dist/config.schema.json';
function defaultBranchOf(git) {
    const remote = git.answer('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
    const usual = ['main', 'master'].find((branch) => git.commitOf(`refs/heads/${branch}`));
    return remote ?? usual ?? git.answer('symbolic-ref', '--short', 'HEAD') ?? 'main';
}
function refuseExisting(workspace, paths) {
    const existing = paths.filter((path) => workspace.stat(path));
    if (existing.length === 0)
        return;
    throw new errors/* SegEvalError */.YS(`Nothing was written, since init overwrites nothing and found ${(0,words/* quoteAll */._R)(existing)}. Edit what is there, or move it away.`);
}
async function init({ workspace, settings }) {
    const { root } = workspace;
    const top = (0,sources_git.checkoutOf)(workspace, '.');
    const directory = top === root ? '' : (0,names/* pathFrom */.Iw)(top, root);
    const workflowName = `seg-eval${directory && `-${directory.replace(/\W+/g, '-')}`}.yml`;
    const workflow = (0,names/* pathFrom */.Iw)(root, (0,external_node_path_.join)(top, '.github', 'workflows', workflowName));
    refuseExisting(workspace, [...schema/* CONFIG_NAMES */.We, workflow]);
    // An absolute path would not exist on the runner.
    const portable = (path) => (0,names/* pathFrom */.Iw)(root, workspace.absolute(path));
    const given = (0,validate/* suiteSettings */._)(settings);
    const paths = Object.fromEntries(['gold', 'predicted', 'baseline'].map((key) => [key, given[key]?.map(portable).join('\n')]));
    const config = { ...settings, ...paths, baseline: paths.baseline ?? schema/* DEFAULT_BASELINE */.Mz };
    const plan = await (0,suites/* planRun */.nY)(workspace, config);
    const [baseline] = (0,save_baseline/* baselinePaths */.Gl)(workspace, plan);
    refuseExisting(workspace, [baseline]);
    const loaded = await (0,load/* loadSuite */.bu)(workspace, plan.suites[0], (0,output/* progressOnStderr */.tT)());
    (0,load/* refuseSelfComparison */.WR)(loaded);
    (0,judge/* requireSomethingToGate */.Q)(loaded.evaluation);
    const git = new sources_git.Git(root);
    const needsPredictionStep = git.ignores(loaded.predictedFiles[0].path);
    await (0,save_baseline/* saveBaseline */.XY)(workspace, baseline, loaded.evaluation);
    await workspace.write(schema/* DEFAULT_CONFIG */.PV, `${SCHEMA_LINE}\n${(0,dist/* stringify */.As)(config)}`);
    await workspace.write(workflow, workflowText({ defaultBranch: defaultBranchOf(git), directory, needsPredictionStep }));
    const written = [schema/* DEFAULT_CONFIG */.PV, baseline, workflow];
    const predictions = needsPredictionStep
        ? `Git ignores the predictions, so fill in the step that makes them in ${workflow}.`
        : 'Commit gold and the predictions too, or add a step to the workflow that makes them.';
    await (0,output/* printBlocks */.se)([
        ...(0,outline/* outline */.r)((0,gate_status/* resultOf */.Bg)([loaded.evaluation.result], { name: plan.name }), { scoresOnly: true }),
        { kind: 'paragraph', text: `Wrote ${(0,words/* quoteAll */._R)(written)}. Next:` },
        {
            kind: 'list',
            items: [
                `Run \`git add ${written.map(suites/* shellWord */.r7).join(' ')}\`, commit, and open a pull request.`,
                predictions,
                'After any change to the predictions, `seg-eval check` gives the verdict here.',
            ],
        },
    ]);
    return 0;
}


/***/ }),

/***/ 3160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S4: () => (/* binding */ judge),
  qW: () => (/* binding */ judgeEdit),
  Q: () => (/* binding */ requireSomethingToGate)
});

// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/metrics/table.js + 3 modules
var table = __webpack_require__(2314);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __webpack_require__(8727);
// EXTERNAL MODULE: ./dist/lib/metrics/columns.js
var columns = __webpack_require__(4173);
// EXTERNAL MODULE: ./dist/lib/gate/rules.js
var rules = __webpack_require__(4949);
// EXTERNAL MODULE: ./node_modules/jstat/dist/jstat.js
var jstat = __webpack_require__(2453);
;// CONCATENATED MODULE: ./dist/lib/gate/statistics.js



/**
 * Each document's pull on the average, or NaN if it has none. For a micro average this linearizes the ratio
 * (the delta method), after which both averages take the same paired t test.
 */
function influences(column) {
    const { scores, pooled } = column;
    if (!pooled)
        return scores;
    const { parts, wholes } = pooled;
    const average = (0,columns/* averageOf */.pQ)(column);
    const counts = (row) => wholes[row] > 0 || parts[row] > 0 || !Number.isNaN(scores[row]);
    const residuals = parts.map((part, row) => (counts(row) ? part - average * wholes[row] : Number.NaN));
    const meanWhole = (0,columns/* sum */.cz)(wholes) / (0,columns/* countScored */.yt)(residuals) || 1;
    return residuals.map((residual) => residual / meanWhole);
}
/** The uncertainty of `now - beforeSign * before`. Nothing, if there are too few documents. */
function pairedMargin(before, now, beforeSign = 1) {
    const earlier = influences(before);
    const later = influences(now);
    let count = 0;
    let mean = 0;
    let squares = 0;
    for (let row = 0; row < later.length; row++) {
        const difference = later[row] - beforeSign * earlier[row];
        if (Number.isNaN(difference))
            continue;
        const step = difference - mean;
        mean += step / ++count;
        squares += step * (difference - mean);
    }
    if (count < rules/* FEWEST_FOR_TEST */.Yz)
        return undefined;
    const standardError = Math.sqrt(squares / (count - 1) / count);
    return (tail) => standardError * jstat.studentt.inv(1 - tail, count - 1);
}

;// CONCATENATED MODULE: ./dist/lib/gate/compare.js





const LEAST_COMPARED = 0.9;
const FALSE_ALARMS = 0.05;
const INTERVAL_TAIL = 0.025;
/** Scores one side on the given rows, at each of which it has a segmentation. */
function scoreRows({ gold, options }, side, rows, ids = options.metrics) {
    const pick = (all) => ({ length: rows.length, at: (at) => all.at(rows[at]) });
    return (0,columns/* scoreDocuments */.Lx)(pick(gold.annotations), pick(side), ids.map((id) => table/* METRICS */.Cb[id]), options);
}
/** Applies the gate to the evaluation's predictions, or to `substitute` in their place. */
function compare(evaluation, baseline, substitute) {
    const { predicted, columns, options, result } = evaluation;
    const rows = [];
    baseline.segmentations.forEach((segmentation, row) => {
        if (segmentation && (!substitute || substitute.segmentations[row]))
            rows.push(row);
    });
    const before = scoreRows(evaluation, baseline.segmentations, rows);
    const isScored = !substitute && rows.length === predicted.length;
    const now = isScored ? columns : scoreRows(evaluation, substitute?.segmentations ?? predicted, rows);
    const gated = (0,rules/* gatedMetrics */.z_)(options);
    const test = {
        tail: Math.min(INTERVAL_TAIL, FALSE_ALARMS / gated.length),
        pureLoss: !options.metrics.some((id, index) => gated.includes(id) && anyBetter(before[index], now[index])),
    };
    const metrics = {};
    options.metrics.forEach((id, index) => {
        const change = changeOf(before[index], now[index], (0,rules/* ruleFor */.sG)(id, options.tolerance), test);
        metrics[id] = { ...result.metrics[id], ...change };
    });
    const failures = [];
    if (baseline.total === 0)
        failures.push('The baseline has no prediction for any gold document.');
    else if (rows.length < LEAST_COMPARED * baseline.total - table/* ROUNDING */.fR) {
        const share = `${(0,words/* grouped */.zD)(rows.length)} of the baseline's ${(0,words/* counted */.hS)(baseline.total, 'document')}`;
        failures.push(`Only ${share} could be compared, and the gate needs ${100 * LEAST_COMPARED}%.`);
    }
    else if (gated.length > 0 && gated.every((id) => metrics[id]?.verdict === null)) {
        failures.push('No gated metric has a value on the documents that could be compared.');
    }
    return { baseline, rows, before, now, metrics, failures };
}
const anyBetter = (before, now) => now.scores.some((score, row) => (0,table/* lossOf */.je)(now.metric, before.scores[row], score) < -table/* ROUNDING */.fR);
function changeOf(before, now, rule, test) {
    const baseline = (0,columns/* averageOf */.pQ)(before);
    const value = (0,columns/* averageOf */.pQ)(now);
    const delta = value - baseline;
    if (!Number.isFinite(delta))
        return {};
    const margin = pairedMargin(before, now);
    const half = margin?.(INTERVAL_TAIL);
    const change = {
        baseline,
        delta,
        interval: half === undefined ? null : [delta - half, delta + half],
    };
    const size = (0,table/* lossOf */.je)(now.metric, baseline, value);
    if (size <= table/* ROUNDING */.fR)
        return { ...change, verdict: size < -table/* ROUNDING */.fR ? 'improved' : 'unchanged' };
    // A ratio that crosses 1 moves further than it gets worse, so its loss has an uncertainty of its own.
    const crossesOne = now.metric.better === 'nearer 1' && (baseline - 1) * (value - 1) < 0;
    const lossMargin = crossesOne ? pairedMargin(before, now, -1) : margin;
    const significant = lossMargin && size > lossMargin(test.tail);
    const reason = (0,rules/* breach */.cH)(rule, { size, baseline, significant, pureLoss: test.pureLoss });
    return reason ? { ...change, verdict: 'regressed', reason } : { ...change, verdict: 'tolerated' };
}

// EXTERNAL MODULE: ./dist/lib/core/corpus.js + 1 modules
var corpus = __webpack_require__(8883);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __webpack_require__(6622);
// EXTERNAL MODULE: ./dist/lib/metrics/similarity.js
var similarity = __webpack_require__(7943);
// EXTERNAL MODULE: ./dist/lib/gate/marks.js
var marks = __webpack_require__(7604);
// EXTERNAL MODULE: ./dist/lib/gate/status.js
var gate_status = __webpack_require__(2550);
// EXTERNAL MODULE: ./dist/lib/gate/strips.js
var strips = __webpack_require__(2055);
;// CONCATENATED MODULE: ./dist/lib/gate/diagnosis.js









const MOST_WORST = 5;
const MOST_QUOTATIONS = 3;
const STRIP_WIDTH = 72;
/** The metric that tells the story: a regressed one before a gated one, and then the one that lost most. */
function leadMetric(compared) {
    const weight = ([id, { verdict, rule, baseline, delta }]) => [
        Number(verdict === 'regressed'),
        Number(verdict !== null),
        Number(rule !== 'off'),
        Math.max(0, (0,table/* lossOf */.je)(table/* METRICS */.Cb[id], baseline ?? 0, (baseline ?? 0) + (delta ?? 0))),
        Math.abs(delta ?? 0),
    ];
    const heavier = (a, b) => a.map((value, at) => b[at] - value).find(Boolean) ?? 0;
    return (0,gate_status/* metricsOf */.Ps)(compared).sort((a, b) => heavier(weight(a), weight(b)))[0][0];
}
function countBoundaryErrors(evaluation, { rows, baseline, before, now }) {
    const errorsOf = (columns, side) => {
        const { totals } = columns.find(({ metric }) => metric.counter === similarity/* similarity */.k) ?? scoreRows(evaluation, side, rows, ['b'])[0];
        const [missed, extra, near] = ['missed', 'extra', 'near'].map((name) => totals[similarity/* similarity */.k.names.indexOf(name)]);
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
        marked: (0,marks/* markDocument */.v)({ gold: annotation, baseline: baseline.segmentations[row], predicted: entry }, options.nearMiss),
    }))
        .sort((a, b) => b.marked.newlyWrong.length - a.marked.newlyWrong.length);
    const strip = (0,strips/* croppedStrip */.mp)(marked, STRIP_WIDTH);
    const text = options.showText ? (annotation.text ?? entry.text) : undefined;
    return {
        id: gold.ids[row],
        file: entry.file,
        line: entry.line,
        length: (0,segmentation/* lengthOf */.Y5)(entry),
        annotator: gold.annotations.at(row).length > 1 ? annotation.annotator : undefined,
        strip,
        quotations: text ? (0,strips/* quotationsOf */.dX)(marked, text, strip.from, MOST_QUOTATIONS) : [],
    };
}
/** Says which documents changed, and how. */
function diagnose(evaluation, compared, source) {
    const { rows, baseline } = compared;
    const { ids } = evaluation.gold;
    const metric = leadMetric(compared);
    const index = evaluation.options.metrics.indexOf(metric);
    const before = compared.before[index].scores;
    const now = compared.now[index].scores;
    const lossAt = (at) => (0,table/* lossOf */.je)(table/* METRICS */.Cb[metric], before[at], now[at]);
    const worstFirst = (a, b) => lossAt(b) - lossAt(a) || (0,corpus/* compareIds */.q3)(ids[rows[a]], ids[rows[b]]);
    let worst = [];
    let better = 0;
    let worse = 0;
    for (let at = 0; at < rows.length; at++) {
        const loss = lossAt(at);
        if (loss < -table/* ROUNDING */.fR)
            better++;
        if (!(loss > table/* ROUNDING */.fR))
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
function goldNotices({ gold }, { baseline, rows }) {
    const changes = ['added', 'removed', 'edited'].filter((change) => baseline[change] > 0);
    if (changes.length === 0)
        return [];
    const counts = changes.map((change) => `${(0,words/* counted */.hS)(baseline[change], 'document')} ${change}`).join(', ');
    const scope = rows.length < gold.ids.length ? `, on the ${(0,words/* grouped */.zD)(rows.length)} that both have at the same length` : '';
    return [`Gold differs from the baseline's: ${counts}. Both sides are scored against today's gold${scope}.`];
}

;// CONCATENATED MODULE: ./dist/lib/gate/judge.js






/** Refuses settings under which the gate would pass whatever the predictions. */
function requireSomethingToGate({ options, result }) {
    const { tolerance, limits } = options;
    const isNull = (id) => result.metrics[id]?.value === null;
    const gated = (0,rules/* gatedMetrics */.z_)(options);
    const named = [...gated.filter((id) => id in tolerance.byMetric), ...limits.map(({ metric }) => metric)];
    const undefinedId = named.find(isNull) ?? (limits.length === 0 && gated.every(isNull) ? gated[0] : undefined);
    if (undefinedId !== undefined) {
        const cause = undefinedId === 'boundary-ratio' ? 'gold has no boundaries' : 'none is longer than its `window`';
        throw new errors/* SegEvalError */.YS(`No document has a value for \`${undefinedId}\`, since ${cause}. Gate on another metric.`);
    }
    const switchedOff = tolerance.general.kind === 'off' || options.metrics.every((id) => id in tolerance.byMetric);
    if (gated.length === 0 && limits.length === 0 && !switchedOff) {
        const id = options.metrics.find((each) => !(each in tolerance.byMetric));
        throw new errors/* SegEvalError */.YS(`None of these metrics is gated unless \`tolerance\` names it. Name one, as in \`${id}: auto\`, or set \`limits\`.`);
    }
}
/** The comparison with a baseline. The status is left for `withStatus`, once acceptance is known. */
function judge(evaluation, baseline, source) {
    const scored = evaluation.result;
    if ('unusable' in baseline) {
        return { result: { ...scored, failures: [`The baseline, ${source}, cannot be used. ${baseline.unusable}`] } };
    }
    const compared = compare(evaluation, baseline);
    const { metrics, failures } = compared;
    const notices = [...goldNotices(evaluation, compared), ...scored.notices];
    return {
        result: { ...scored, notices, metrics, failures, comparison: diagnose(evaluation, compared, source) },
        compared,
    };
}
function weakenings(evaluation, old, edited) {
    const compared = compare(evaluation, old.baseline, edited);
    const regressed = (0,gate_status/* metricsOf */.Ps)(compared).filter(([, { verdict }]) => verdict === 'regressed');
    return [
        ...(regressed.length > 0 ? [`it is worse on ${regressed.map(([id]) => table/* METRICS */.Cb[id].label).join(', ')}`] : []),
        ...(compared.rows.length < old.rows.length
            ? [`it drops ${old.rows.length - compared.rows.length} of its documents`]
            : []),
    ];
}
/** An edited baseline must hold up against the old one, and the predictions against it. */
function judgeEdit(evaluation, old, edited) {
    if ('unusable' in edited)
        return { failures: [`This change leaves no usable baseline. ${edited.unusable}`], admitsPredictions: false };
    const admitsPredictions = !(0,gate_status/* failsComparison */.bG)(compare(evaluation, edited));
    const faults = old ? weakenings(evaluation, old, edited) : [];
    if (faults.length > 0)
        return { failures: [`This change lowers the baseline itself: ${faults.join(', and ')}.`], admitsPredictions };
    const isAlreadyKnown = admitsPredictions || (old !== undefined && (0,gate_status/* failsComparison */.bG)(old));
    return {
        failures: isAlreadyKnown ? [] : ['This change edits the baseline to one that its own predictions fail against.'],
        admitsPredictions,
    };
}


/***/ }),

/***/ 7604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ markDocument)
/* harmony export */ });
/* harmony import */ var _metrics_edits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6863);

/** How each boundary of a prediction fares. A missed one is marked where gold has it. */
function marksOf(gold, predicted, nearMiss) {
    const marks = new Map();
    for (const edit of (0,_metrics_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .listEdits */ .S3)(gold, predicted, nearMiss)) {
        const { kind } = edit;
        const mark = kind === 'shift' || kind === 'substitution' ? 'near' : kind;
        // In a gap with several types, an error outranks a match.
        if (mark !== 'match' || !marks.has((0,_metrics_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .offsetOf */ .b4)(edit)))
            marks.set((0,_metrics_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .offsetOf */ .b4)(edit), mark);
    }
    return marks;
}
function markDocument(sides, nearMiss) {
    const { gold } = sides;
    const baseline = sides.baseline && marksOf(gold, sides.baseline, nearMiss);
    const predicted = marksOf(gold, sides.predicted, nearMiss);
    const newlyWrong = [];
    for (const [offset, mark] of predicted)
        if (mark !== 'match' && baseline?.get(offset) !== mark)
            newlyWrong.push(offset);
    return { gold, baseline, predicted, newlyWrong };
}


/***/ }),

/***/ 2055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bg: () => (/* binding */ stripsOf),
/* harmony export */   dX: () => (/* binding */ quotationsOf),
/* harmony export */   mp: () => (/* binding */ croppedStrip)
/* harmony export */ });
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6622);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5095);


const SYMBOLS = { match: '|', near: '~', extra: '+', missed: 'x' };
/** A longer run of empty gaps is drawn as its count, so that a near miss shows at any length of document. */
const LONGEST_RUN = 19;
/** Draws a document from offset `from` on, a gap a column, in strips of at most `width` columns. */
function* stripsOf(marked, from, width) {
    const { gold, baseline, predicted } = marked;
    const length = (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .lengthOf */ .Y5)(gold);
    const inGold = new Set(gold.ends);
    const wrong = new Set(marked.newlyWrong);
    const offsets = Int32Array.from(new Set([...inGold, ...predicted.keys(), ...(baseline?.keys() ?? [])])).sort();
    const start = (at) => {
        const edge = at === 0 ? '[' : '';
        return { from: at, to: at, gold: edge, baseline: baseline && edge, predicted: edge, carets: '' };
    };
    let strip = start(from);
    for (const offset of offsets) {
        if (offset <= from)
            continue;
        const empty = offset - strip.to - 1;
        const run = empty > LONGEST_RUN && length > width ? `..(${empty - 4})..` : '.'.repeat(empty);
        if (strip.to > strip.from && strip.gold.length + run.length >= width) {
            yield strip;
            strip = start(strip.to);
        }
        const column = (mark) => run + (offset === length ? ']' : mark ? SYMBOLS[mark] : '.');
        strip.gold += column(inGold.has(offset) ? 'match' : undefined);
        if (baseline)
            strip.baseline += column(baseline.get(offset));
        strip.predicted += column(predicted.get(offset));
        if (wrong.has(offset))
            strip.carets = `${strip.carets.padEnd(strip.gold.length - 1)}^`;
        strip.to = offset;
    }
    yield strip;
}
/** The whole document if it fits, else the stretch that starts just before its densest cluster of new errors. */
function croppedStrip(marked, width) {
    const { gold, baseline, predicted, newlyWrong } = marked;
    const length = (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .lengthOf */ .Y5)(gold);
    const changed = newlyWrong.length > 0 ? newlyWrong : [...(baseline?.keys() ?? [])].filter((at) => !predicted.has(at));
    let first = changed[0] ?? 0;
    let most = 0;
    for (let left = 0, right = 0; left < changed.length; left++) {
        while (right < changed.length && changed[right] < changed[left] + width - 10)
            right++;
        if (right - left > most)
            [first, most] = [changed[left], right - left];
    }
    // A near miss needs its gold boundary in view, however many units away that is.
    const partner = predicted.get(first) === 'near' ? (gold.ends.findLast((end) => end < first) ?? first) : first;
    const from = Math.max(0, Math.min(first - 8, first - partner > 8 ? partner - 3 : first, length - width + 1));
    const [strip] = stripsOf(marked, from, width);
    const [tight] = strip.to >= first ? [strip] : stripsOf(marked, Math.max(0, first - 8), width);
    return tight;
}
const QUOTED_UNITS = 40;
const QUOTED_CHARACTERS = 60;
/** The words on both sides of each newly wrong boundary. */
function quotationsOf({ newlyWrong, predicted }, text, from = 0, most = Infinity) {
    const units = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOf */ .$J)(text);
    const characters = (start, end) => Array.from(units.slice(Math.max(0, start), end).join('').replace(/\s+/g, ' ').trim());
    return newlyWrong
        .filter((offset) => offset > from)
        .slice(0, most)
        .map((offset) => ({
        kind: predicted.get(offset) ?? '',
        offset,
        before: characters(offset - QUOTED_UNITS, offset)
            .slice(-QUOTED_CHARACTERS)
            .join(''),
        after: characters(offset, offset + QUOTED_UNITS)
            .slice(0, QUOTED_CHARACTERS)
            .join(''),
    }));
}


/***/ }),

/***/ 1209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git),
/* harmony export */   checkoutOf: () => (/* binding */ checkoutOf)
/* harmony export */ });
/* unused harmony export checkoutBelow */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



const TIMEOUT_MS = 300_000;
const isTop = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.git'));
/** The top of the repository that holds a folder, whether or not git is installed. */
function repositoryAround(folder) {
    if (isTop(folder))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder) === folder ? undefined : repositoryAround((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder));
}
/**
 * The checkout that holds a path: the first on the way down from `start`, else `start`.
 * Looking up from the path instead would let a change pose as a checkout, with a link back to the top.
 */
function checkoutBelow(start, path) {
    const parts = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(start, path).split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep);
    const folders = parts[0] === '..' ? [] : parts.map((_, depth) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(start, ...parts.slice(0, depth)));
    return folders.find(isTop) ?? start;
}
/** For the command, which runs anywhere inside a checkout, or above one. */
const checkoutOf = ({ root }, path) => checkoutBelow(repositoryAround(root) ?? root, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, path));
/** One repository on disk. */
class Git {
    directory;
    constructor(directory) {
        this.directory = directory;
    }
    bytes(args, { input, env, mostBytes } = {}) {
        const { status, stdout, stderr, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
            cwd: this.directory,
            input,
            maxBuffer: mostBytes ?? Number.POSITIVE_INFINITY,
            timeout: TIMEOUT_MS,
            // A partial clone would otherwise fetch into the checkout, an object at a time.
            env: {
                ...process.env,
                GIT_TERMINAL_PROMPT: '0',
                GIT_NO_LAZY_FETCH: '1',
                GIT_ALLOW_PROTOCOL: '',
                GIT_LITERAL_PATHSPECS: '1',
                ...env,
            },
        });
        if (status === 0 || (mostBytes !== undefined && stdout?.length > 0))
            return stdout;
        throw new Error(`git: ${error?.message ?? stderr.toString().trim().split('\n').at(-1)}`);
    }
    /** The output, or nothing if git fails or is not there. */
    answer(...args) {
        try {
            return this.bytes(args).toString().trim();
        }
        catch {
            return undefined;
        }
    }
    commitOf(ref) {
        return this.answer('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
    }
    ignores(path) {
        return Boolean(this.answer('ls-files', '--others', '--ignored', '--exclude-standard', '--', path));
    }
    /** From the commit itself, since a shallow clone hides them from `rev-parse`. */
    parentsOf(commit) {
        const header = this.answer('cat-file', 'commit', commit)?.split('\n\n')[0];
        return header?.match(/(?<=^parent )\w+$/gm) ?? [];
    }
    async list(tree, recursive) {
        const lines = this.bytes(['ls-tree', '-z', '--full-tree', ...(recursive ? ['-r'] : []), tree])
            .toString()
            .split('\0');
        return lines.slice(0, -1).map((line) => {
            const [mode, , id] = line.split(/[ \t]/, 3);
            return { mode, id, path: line.slice(line.indexOf('\t') + 1) };
        });
    }
    async read(ids) {
        const output = this.bytes(['cat-file', '--batch'], { input: `${ids.join('\n')}\n` });
        const blobs = new Map();
        for (let at = 0; at < output.length;) {
            const start = output.indexOf(10, at) + 1;
            const [id, type, size] = output.toString('latin1', at, start - 1).split(' ');
            if (type === 'blob')
                blobs.set(id, output.subarray(start, start + Number(size)));
            at = type === 'missing' ? start : start + Number(size) + 1;
        }
        return blobs;
    }
}


/***/ })

};
;