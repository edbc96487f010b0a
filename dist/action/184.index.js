"use strict";
exports.id = 184;
exports.ids = [184];
exports.modules = {

/***/ 5184:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkSuite: () => (/* binding */ checkSuite)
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
// EXTERNAL MODULE: ./dist/lib/metrics/edits.js + 1 modules
var edits = __webpack_require__(6863);
;// CONCATENATED MODULE: ./dist/lib/gate/marks.js

/** How each boundary of a prediction fares. A missed one is marked where gold has it. */
function marksOf(gold, predicted, nearMiss) {
    const marks = new Map();
    for (const edit of (0,edits/* listEdits */.S3)(gold, predicted, nearMiss)) {
        const { kind } = edit;
        const mark = kind === 'shift' || kind === 'substitution' ? 'near' : kind;
        // In a gap with several types, an error outranks a match.
        if (mark !== 'match' || !marks.has((0,edits/* offsetOf */.b4)(edit)))
            marks.set((0,edits/* offsetOf */.b4)(edit), mark);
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

// EXTERNAL MODULE: ./dist/lib/gate/status.js + 1 modules
var gate_status = __webpack_require__(9480);
// EXTERNAL MODULE: ./dist/lib/core/text.js
var core_text = __webpack_require__(5095);
;// CONCATENATED MODULE: ./dist/lib/gate/strips.js


const SYMBOLS = { match: '|', near: '~', extra: '+', missed: 'x' };
/** A longer run of empty gaps is drawn as its count, so that a near miss shows at any length of document. */
const LONGEST_RUN = 19;
/** Draws a document from offset `from` on, a gap a column, in strips of at most `width` columns. */
function* stripsOf(marked, from, width) {
    const { gold, baseline, predicted } = marked;
    const length = (0,segmentation/* lengthOf */.Y5)(gold);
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
    const length = (0,segmentation/* lengthOf */.Y5)(gold);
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
    const units = (0,core_text/* unitsOf */.$J)(text);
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
        marked: markDocument({ gold: annotation, baseline: baseline.segmentations[row], predicted: entry }, options.nearMiss),
    }))
        .sort((a, b) => b.marked.newlyWrong.length - a.marked.newlyWrong.length);
    const strip = croppedStrip(marked, STRIP_WIDTH);
    const text = options.showText ? (annotation.text ?? entry.text) : undefined;
    return {
        id: gold.ids[row],
        file: entry.file,
        line: entry.line,
        length: (0,segmentation/* lengthOf */.Y5)(entry),
        annotator: gold.annotations.at(row).length > 1 ? annotation.annotator : undefined,
        strip,
        quotations: text ? quotationsOf(marked, text, strip.from, MOST_QUOTATIONS) : [],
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

// EXTERNAL MODULE: ./dist/lib/pipeline/suites.js
var suites = __webpack_require__(3638);
;// CONCATENATED MODULE: ./dist/lib/pipeline/advice.js




const baselineFlags = ({ baseline = [] }) => baseline.map((path) => ` --baseline ${(0,suites/* shellWord */.r7)(path)}`).join('');
const baselineCommand = (suite) => `\`seg-eval baseline${suite.flags}${baselineFlags(suite)}\``;
function explainAdvice(suite, { comparison }, { commit }) {
    // Other ids could not be pasted from a report into a shell.
    const worst = comparison?.worst.find(({ id }) => !/^-|[`\p{Cc}]/u.test(id));
    const flags = suite.flags + baselineFlags(suite) + (commit ? ` --baseline-ref ${commit.shortSha}` : '');
    return worst ? [`To see a whole document, run \`seg-eval explain ${(0,suites/* shellWord */.r7)(worst.id)}${flags}\`.`] : [];
}
const refreshStep = (suite, { baseline, paths }) => 'isFile' in baseline && !baseline.isFile
    ? `copy the predictions to ${(0,words/* quoteAll */._R)(paths)}`
    : `run ${baselineCommand(suite)}`;
/** A baseline apart from the predictions guards only what it holds. */
function refreshAdvice(suite, result, found) {
    const gated = (0,gate_status/* metricsOf */.Ps)(result).flatMap(([, { rule, verdict }]) => (rule === 'off' ? [] : verdict));
    const unguarded = [
        ...(gated.includes('improved') && !gated.includes('tolerated') ? ['this gain'] : []),
        ...((result.comparison?.compared ?? 0) < result.documentCount ? ['the documents that were not compared'] : []),
    ];
    if (unguarded.length === 0 || found.paths === suite.predicted || found.edit)
        return [];
    return [`To guard ${unguarded.join(' and ')} from now on, ${refreshStep(suite, found)} and commit the file.`];
}
function acceptAdvice(suite, found, { label, isLabelled, isBaselineReady }) {
    const refresh = refreshStep(suite, found);
    if (label === undefined) {
        return `If the change is intended, ${found.paths === suite.predicted ? 'commit the predictions' : refresh} to make it the new baseline.`;
    }
    if (isLabelled) {
        return `For the ${(0,words/* quote */.hD)(label)} label to take effect, ${refresh} and commit the file. Otherwise every later change would fail for this one's drop.`;
    }
    return `If the change is intended, ${isBaselineReady ? '' : `${refresh}, commit the file and `}add the ${(0,words/* quote */.hD)(label)} label to the pull request.`;
}
const firstRunAdvice = (suite, isFirstCommit) => isFirstCommit
    ? `This change first commits ${(0,words/* quoteAll */._R)(suite.predicted)}. Later changes will be compared with it.`
    : `To compare later changes with these predictions, commit the file that ${baselineCommand(suite)} writes.`;
function noBaselineError(suite, { absentAt }, exists) {
    const create = baselineCommand({ ...suite, baseline: exists ? undefined : suite.baseline });
    if (exists)
        return new errors/* SegEvalError */.YS(`The predictions cannot be their own baseline. Leave \`baseline\` out, and create one with ${create}.`);
    if (suite.baseline) {
        const atBase = absentAt ? ` or at the base commit ${absentAt.shortSha}` : '';
        return new errors/* SegEvalError */.YS(`There is no baseline ${(0,words/* quoteAll */._R)(suite.baseline)} in the workspace${atBase}. Correct the path, or create it with ${create}.`);
    }
    const cause = absentAt
        ? `the predictions are not at the base commit ${absentAt.shortSha}`
        : 'no base commit applies (`baseline-ref` names one)';
    return new errors/* SegEvalError */.YS(`There is no baseline: ${cause}, and there is no ${(0,words/* quote */.hD)(suite.defaultBaseline)}. Create that file with ${create}, and commit it.`);
}

// EXTERNAL MODULE: ./dist/lib/pipeline/load.js + 3 modules
var load = __webpack_require__(5887);
// EXTERNAL MODULE: ./dist/lib/formats/bytes.js
var bytes = __webpack_require__(5696);
// EXTERNAL MODULE: ./dist/lib/formats/read.js + 13 modules
var read = __webpack_require__(9235);
// EXTERNAL MODULE: ./dist/lib/gate/baseline.js
var baseline = __webpack_require__(2099);
// EXTERNAL MODULE: ./dist/lib/gate/baseline-file.js
var baseline_file = __webpack_require__(9798);
// EXTERNAL MODULE: ./dist/lib/settings/options.js
var options = __webpack_require__(386);
;// CONCATENATED MODULE: ./dist/lib/pipeline/open-baseline.js








async function unlessBadInput(reading) {
    try {
        return await reading;
    }
    catch (error) {
        if (error instanceof errors/* SegEvalError */.YS)
            return undefined;
        throw error;
    }
}
async function goldAt(commit, suite, { goldFiles, goldOptions, evaluation }) {
    const files = await (0,load/* findAll */.JW)(commit, suite.gold);
    if (files.length === 0)
        return undefined;
    return (0,load/* sameFiles */.kk)(files, goldFiles) ? evaluation.gold : (0,corpus/* groupGold */.kA)(await (0,read/* readFiles */.U)(files, goldOptions));
}
/** Reads a baseline file or earlier predictions. `commit` is where they came from, if not from the workspace. */
async function openBaseline(files, suite, loaded, commit) {
    const { gold } = loaded.evaluation;
    const [{ path }] = files;
    // A baseline file is UTF-8 whatever the charset of the data. Any fault shows again when it is read as predictions.
    const text = files.length === 1 ? await unlessBadInput((0,bytes/* readText */.y)(files[0], 'utf-8')) : undefined;
    if (text !== undefined && (0,baseline_file/* isBaselineFile */.MP)(text))
        return (0,baseline/* alignBaseline */.Ju)((0,baseline_file/* readBaseline */.mF)(text, path), gold, path);
    if (text !== undefined)
        (0,baseline_file/* refuseOnlyScores */.uw)(text, path);
    const corpus = await (0,read/* readFiles */.U)(files, (0,options/* readOptions */.Tt)(suite, 'predicted'), suite.charset === 'utf-8' ? text : undefined);
    // Gold from a submodule or from LFS cannot be had at another commit, which only makes the comparison stricter.
    const goldThen = commit && (await unlessBadInput(goldAt(commit, suite, loaded)));
    return (0,baseline/* baselineFromPredictions */.y)({ corpus, goldThen, onInvalid: suite['on-invalid'] }, gold);
}
const openOrExplain = (...parameters) => openBaseline(...parameters).catch((error) => ({ unusable: (0,errors/* located */.t4)((0,errors/* problemsOf */.GW)(error)[0]) }));

;// CONCATENATED MODULE: ./dist/lib/pipeline/baseline-lookup.js



async function isCommitted(host, patterns) {
    const head = await host.headCommit(patterns[0]);
    for (const pattern of patterns)
        if (await head?.has(pattern))
            return true;
    return false;
}
const ITSELF = 'The baseline is the checked-out commit and the predictions are as committed there, so nothing can differ.';
const isHead = async (host, commit, paths) => (await host.headCommit(paths[0]))?.shortSha === commit.shortSha;
async function editOf(atBase, here, suite, loaded) {
    if (here.length === 0)
        return { unusable: 'It is deleted.' };
    return (0,load/* sameFiles */.kk)(atBase, here) ? undefined : openOrExplain(here, suite, loaded);
}
async function lookAt(paths, host, suite, loaded) {
    const ref = suite['baseline-ref'];
    const commit = ref === 'workspace' ? undefined : await host.baseCommit(paths[0], ref);
    const here = paths === suite.predicted ? loaded.predictedFiles : await (0,load/* findAll */.JW)(host.workspace, paths);
    const isApart = !(0,load/* shareAFile */.f3)(here, loaded.predictedFiles);
    const atBase = commit ? await (0,load/* findAll */.JW)(commit, paths) : [];
    const named = (0,words/* quoteAll */._R)(paths);
    if (commit && atBase.length > 0) {
        const baseline = await openOrExplain(atBase, suite, loaded, commit);
        const edit = isApart ? await editOf(atBase, here, suite, loaded) : undefined;
        const isItself = !isApart && (await isHead(host, commit, paths)) && (0,load/* sameFiles */.kk)(atBase, here);
        const notices = isItself ? [ITSELF] : [];
        return { baseline, paths, commit, source: `${named} at ${commit.shortSha}`, notices, isKept: isApart, edit };
    }
    if (!isApart || here.length === 0)
        return { absentAt: commit };
    return {
        baseline: await openBaseline(paths.length > 1 ? await (0,load/* findRequired */.ru)(host.workspace, paths, '`baseline`') : here, suite, loaded),
        paths,
        source: `${named} in the workspace`,
        notices: commit ? [`The base commit ${commit.shortSha} has no ${named}, so the baseline is the workspace's.`] : [],
        isKept: host.acceptance !== undefined && (await isCommitted(host, paths)),
    };
}
/** Finds the baseline where a change cannot have lowered it: at the base commit first. */
async function lookUpBaseline(host, suite, loaded) {
    const found = await lookAt(suite.baseline ?? suite.predicted, host, suite, loaded);
    // The file that `seg-eval baseline` writes comes second, or a change could add one to replace the committed predictions.
    return 'absentAt' in found && !suite.baseline ? lookAt([suite.defaultBaseline], host, suite, loaded) : found;
}

;// CONCATENATED MODULE: ./dist/lib/pipeline/check.js





/** Passes only where that is plainly meant, and says what would give later runs a baseline. */
async function withoutBaseline(host, suite, scored, absent) {
    const isExcused = host.toleratesNoBaseline || (!suite.baseline && suite.limits.length > 0);
    const isFirstCommit = !suite.baseline && absent.absentAt !== undefined && (await isCommitted(host, suite.predicted));
    if (!isExcused && !isFirstCommit) {
        throw noBaselineError(suite, absent, (await (0,load/* findAll */.JW)(host.workspace, suite.baseline ?? [])).length > 0);
    }
    return (0,gate_status/* withStatus */.zC)({ ...scored, advice: [firstRunAdvice(suite, isFirstCommit)] });
}
/** Compares a scored suite with its baseline, and applies the gate. */
async function checkSuite(host, suite, loaded) {
    const { evaluation } = loaded;
    (0,load/* refuseSelfComparison */.WR)(loaded);
    requireSomethingToGate(evaluation);
    const found = await lookUpBaseline(host, suite, loaded);
    if ('absentAt' in found)
        return { result: await withoutBaseline(host, suite, evaluation.result, found) };
    const { result, compared } = judge(evaluation, found.baseline, found.source);
    const edit = found.edit && judgeEdit(evaluation, compared, found.edit);
    result.notices = [...found.notices, ...result.notices];
    result.failures = [...result.failures, ...(edit?.failures ?? [])];
    if (!(0,gate_status/* failsComparison */.bG)(result))
        return { result: (0,gate_status/* withStatus */.zC)({ ...result, advice: refreshAdvice(suite, result, found) }), compared };
    const standing = {
        label: host.acceptance?.label,
        isLabelled: (await host.acceptance?.isGiven()) === true,
        isBaselineReady: !found.isKept || edit?.admitsPredictions === true,
    };
    const isAccepted = standing.isLabelled && standing.isBaselineReady;
    if (!isAccepted)
        result.advice = [...explainAdvice(suite, result, found), acceptAdvice(suite, found, standing)];
    return { result: (0,gate_status/* withStatus */.zC)(result, isAccepted), compared };
}


/***/ })

};
;