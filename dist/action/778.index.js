"use strict";
exports.id = 778;
exports.ids = [778];
exports.modules = {

/***/ 7778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkSuite: () => (/* binding */ checkSuite)
});

// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/gate/baseline-file.js
var baseline_file = __webpack_require__(9798);
// EXTERNAL MODULE: ./dist/lib/metrics/table.js + 3 modules
var table = __webpack_require__(2314);
// EXTERNAL MODULE: ./dist/lib/metrics/columns.js
var columns = __webpack_require__(4173);
// EXTERNAL MODULE: ./dist/lib/gate/rules.js
var rules = __webpack_require__(4949);
// EXTERNAL MODULE: ./node_modules/jstat/dist/jstat.js
var jstat = __webpack_require__(2453);
;// CONCATENATED MODULE: ./dist/lib/gate/statistics.js


/** With fewer documents, a test's answer would rest on its assumptions more than on the data. */
const FEWEST_FOR_TEST = 10;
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
/** The uncertainty of `nowSign * now - beforeSign * before`. Nothing, if there are too few documents. */
function pairedMargin(before, now, beforeSign = 1, nowSign = 1) {
    const earlier = influences(before);
    const later = influences(now);
    let count = 0;
    let mean = 0;
    let squares = 0;
    for (let row = 0; row < later.length; row++) {
        const difference = nowSign * later[row] - beforeSign * earlier[row];
        if (Number.isNaN(difference))
            continue;
        const step = difference - mean;
        mean += step / ++count;
        squares += step * (difference - mean);
    }
    if (count < FEWEST_FOR_TEST)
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
    if (rows.length < LEAST_COMPARED * baseline.total - table/* ROUNDING */.fR || rows.length === 0) {
        const share = `${(0,errors/* grouped */.zD)(rows.length)} of the baseline's ${(0,errors/* counted */.hS)(baseline.total, 'document')}`;
        failures.push(`Only ${share} could be compared, and the gate needs 90%.`);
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
    const lossMargin = crossesOne ? pairedMargin(before, now, -1, 1) : margin;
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
const LONGEST_RUN = 11;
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
    const counts = changes.map((change) => `${(0,errors/* counted */.hS)(baseline[change], 'document')} ${change}`).join(', ');
    const scope = rows.length < gold.ids.length ? `, on the ${(0,errors/* grouped */.zD)(rows.length)} that both have at the same length` : '';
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
    const switchedOff = tolerance.general.kind === 'off' || Object.keys(tolerance.byMetric).length > 0;
    if (gated.length === 0 && limits.length === 0 && !switchedOff) {
        const [id] = options.metrics;
        throw new errors/* SegEvalError */.YS(`None of these metrics is gated unless \`tolerance\` names it. Name one, as in \`${id}: auto\`, or set \`limits\`.`);
    }
}
/** The suite's result against a baseline, before any acceptance. */
function judge(evaluation, baseline, source) {
    const compared = compare(evaluation, baseline);
    const result = {
        ...evaluation.result,
        notices: [...goldNotices(evaluation, compared), ...evaluation.result.notices],
        metrics: compared.metrics,
        failures: [...compared.failures],
        comparison: diagnose(evaluation, compared, source),
    };
    return {
        result: { ...result, status: (0,gate_status/* breaksLimit */.mo)(result) || (0,gate_status/* failsComparison */.bG)(result) ? 'failed' : 'passed' },
        compared,
    };
}
/** What keeps an edited baseline from standing in for the old one. */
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
const passesAgainst = (evaluation, baseline) => !(0,gate_status/* failsComparison */.bG)(compare(evaluation, baseline));

// EXTERNAL MODULE: ./dist/lib/formats/bytes.js
var bytes = __webpack_require__(5696);
// EXTERNAL MODULE: ./dist/lib/formats/read.js + 10 modules
var read = __webpack_require__(6163);
// EXTERNAL MODULE: ./dist/lib/gate/baseline.js
var baseline = __webpack_require__(2099);
// EXTERNAL MODULE: ./dist/lib/settings/options.js
var options = __webpack_require__(386);
// EXTERNAL MODULE: ./dist/lib/pipeline/load.js + 3 modules
var load = __webpack_require__(5887);
;// CONCATENATED MODULE: ./dist/lib/pipeline/baseline-lookup.js








const sameFiles = (one, other) => one.length === other.length &&
    one.every((file, at) => file.name === other[at].name &&
        file.size === other[at].size &&
        Buffer.compare(file.read(), other[at].read()) === 0);
async function goldAt(commit, suite, loaded) {
    // Gold from a submodule or from LFS cannot be had at another commit, which costs only the count of its edits.
    try {
        const files = await (0,load/* findAll */.JW)(commit, suite.gold);
        if (files.length === 0)
            return undefined;
        return sameFiles(files, loaded.goldFiles)
            ? loaded.evaluation.gold
            : (0,corpus/* groupGold */.kA)(await (0,read/* readFiles */.U)(files, loaded.goldOptions));
    }
    catch (error) {
        (0,errors/* problemsOf */.GW)(error);
        return undefined;
    }
}
async function baseline_lookup_open(files, suite, loaded, commit) {
    const { gold } = loaded.evaluation;
    const [{ path }] = files;
    // A baseline file is UTF-8 whatever the charset of the data.
    const text = files.length === 1
        ? await (0,bytes/* readText */.y)(files[0], 'utf-8').catch((error) => (suite.charset === 'utf-8' ? Promise.reject(error) : ''))
        : '';
    if ((0,baseline_file/* isBaselineFile */.MP)(text))
        return (0,baseline/* alignBaseline */.Ju)((0,baseline_file/* readBaseline */.mF)(text, path), gold, path);
    (0,baseline_file/* refuseOnlyScores */.uw)(text, path);
    const corpus = await (0,read/* readFiles */.U)(files, (0,options/* readOptions */.Tt)(suite, 'predicted'), suite.charset === 'utf-8' ? text || undefined : undefined);
    const goldThen = commit && (await goldAt(commit, suite, loaded));
    return (0,baseline/* baselineFromPredictions */.y)({ corpus, goldThen, alwaysOutside: loaded.outside, onInvalid: suite['on-invalid'] }, gold);
}
const orUnusable = (opening) => opening.catch((error) => ({ unusable: (0,errors/* located */.t4)((0,errors/* problemsOf */.GW)(error)[0]) }));
async function isCommitted(host, patterns) {
    const head = await host.headCommit(patterns[0]);
    for (const pattern of patterns)
        if (await head?.has(pattern))
            return true;
    return false;
}
/** Finds the baseline where a change cannot have lowered it: at the base commit first. */
async function lookUpBaseline(host, suite, loaded) {
    const patterns = suite.baseline ?? suite.predicted;
    const ref = suite['baseline-ref'];
    const commit = ref === 'workspace' ? undefined : await host.baseCommit(patterns[0], ref);
    const here = suite.baseline ? await (0,load/* findAll */.JW)(host.workspace, suite.baseline) : loaded.predictedFiles;
    const isApart = !(0,load/* shareAFile */.f3)(here, loaded.predictedFiles);
    const atBase = commit ? await (0,load/* findAll */.JW)(commit, patterns) : [];
    if (commit && atBase.length > 0) {
        const baseline = await orUnusable(baseline_lookup_open(atBase, suite, loaded, commit));
        const editOf = async () => {
            if (here.length === 0)
                return { unusable: 'It is deleted.' };
            return sameFiles(atBase, here) ? undefined : orUnusable(baseline_lookup_open(here, suite, loaded));
        };
        const kept = isApart ? { edit: await editOf() } : undefined;
        return { baseline, source: `${(0,errors/* quoteAll */._R)(patterns)} at ${commit.shortSha}`, commit, notices: [], kept };
    }
    if (!isApart || here.length === 0)
        return { absentAt: commit };
    const files = patterns.length > 1 ? await (0,load/* findRequired */.ru)(host.workspace, patterns, '`baseline`') : here;
    return {
        baseline: await baseline_lookup_open(files, suite, loaded),
        source: `${(0,errors/* quoteAll */._R)(patterns)} in the workspace`,
        notices: commit
            ? [`The base commit ${commit.shortSha} has no ${(0,errors/* quoteAll */._R)(patterns)}, so the baseline is the workspace's.`]
            : [],
        kept: host.acceptance && (await isCommitted(host, patterns)) ? { edit: undefined } : undefined,
    };
}

// EXTERNAL MODULE: ./dist/lib/pipeline/suites.js
var suites = __webpack_require__(3638);
;// CONCATENATED MODULE: ./dist/lib/pipeline/check.js







const baselineCommand = ({ flags, baseline }) => `\`seg-eval baseline${flags}${baseline?.length === 1 ? ` --baseline ${(0,suites/* shellWord */.r7)(baseline[0])}` : ''}\``;
/** Compares a scored suite with its baseline, and applies the gate. */
async function checkSuite(host, suite, loaded) {
    const { evaluation } = loaded;
    (0,load/* refuseSelfComparison */.WR)(loaded);
    requireSomethingToGate(evaluation);
    const found = await lookUpBaseline(host, suite, loaded);
    if ('absentAt' in found)
        return { result: await withoutBaseline(host, suite, evaluation.result, found) };
    const { baseline, source, kept } = found;
    const { result, compared } = 'unusable' in baseline
        ? {
            result: { ...evaluation.result, failures: [`The baseline, ${source}, cannot be used. ${baseline.unusable}`] },
        }
        : judge(evaluation, baseline, source);
    result.notices = [...found.notices, ...result.notices];
    const edit = kept?.edit;
    const followsChange = edit !== undefined && !('unusable' in edit) && passesAgainst(evaluation, edit);
    if (edit)
        result.failures.push(...editFailures(evaluation, compared, edit, followsChange));
    const failed = (0,gate_status/* failsComparison */.bG)(result);
    const isLabelled = failed && (await host.acceptance?.isGiven()) === true;
    const isAccepted = isLabelled && (!kept || followsChange);
    result.status = (0,gate_status/* breaksLimit */.mo)(result) || (failed && !isAccepted) ? 'failed' : isAccepted ? 'accepted' : 'passed';
    if (failed && !isAccepted)
        result.advice = adviceOn(host, suite, result, { ...found, isLabelled, followsChange });
    return { result, compared };
}
function editFailures(evaluation, old, edit, followsChange) {
    if ('unusable' in edit)
        return [`This change leaves no usable baseline. ${edit.unusable}`];
    const faults = old ? weakenings(evaluation, old, edit) : [];
    if (faults.length > 0)
        return [`This change lowers the baseline itself: ${faults.join(', and ')}.`];
    const isNews = !followsChange && !(old && (0,gate_status/* failsComparison */.bG)(old));
    return isNews ? ['This change edits the baseline to one that its own predictions fail against.'] : [];
}
function adviceOn({ acceptance }, suite, { comparison }, { baseline, kept, commit, isLabelled, followsChange }) {
    const label = `the ${(0,errors/* quoteAll */._R)([acceptance?.label ?? ''])} label`;
    const isPredictions = 'isFile' in baseline && !baseline.isFile;
    const refresh = isPredictions
        ? `copy the predictions to ${(0,errors/* quoteAll */._R)(suite.baseline ?? [])}`
        : `run ${baselineCommand(suite)}`;
    const worst = comparison?.worst[0];
    const baselineFlags = [
        ...(suite.baseline ?? []).map((path) => ` --baseline ${(0,suites/* shellWord */.r7)(path)}`),
        commit ? ` --baseline-ref ${commit.shortSha}` : '',
    ].join('');
    const advice = worst
        ? [`To see a whole document, run \`seg-eval explain ${(0,suites/* shellWord */.r7)(worst.id)}${suite.flags}${baselineFlags}\`.`]
        : [];
    if (isLabelled)
        return [
            ...advice,
            `For ${label} to take effect, ${refresh} and commit the file. Otherwise every later change would fail for this one's drop.`,
        ];
    if (!acceptance)
        return [
            ...advice,
            `If the change is intended, ${suite.baseline ? refresh : 'commit the predictions'} to make it the new baseline.`,
        ];
    const steps = kept && !followsChange ? `${refresh}, commit the file and add ${label}` : `add ${label}`;
    return [...advice, `If the change is intended, ${steps} to the pull request.`];
}
async function withoutBaseline(host, suite, scored, { absentAt }) {
    const isMeant = host.toleratesNoBaseline ||
        (!suite.baseline &&
            (suite.limits.length > 0 || (absentAt !== undefined && (await isCommitted(host, suite.predicted)))));
    if (isMeant)
        return { ...scored, status: (0,gate_status/* breaksLimit */.mo)(scored) ? 'failed' : 'no-baseline' };
    const atBase = absentAt ? `at the base commit ${absentAt.shortSha}` : '';
    if (suite.baseline) {
        const where = `${atBase && `${atBase} or `}in the workspace, apart from the predictions themselves`;
        throw new errors/* SegEvalError */.YS(`There is no baseline ${(0,errors/* quoteAll */._R)(suite.baseline)} ${where}. Correct the path, or create it with ${baselineCommand(suite)}.`);
    }
    const cause = absentAt
        ? `the predictions are not committed ${atBase}`
        : 'no base commit applies (`baseline-ref` names one)';
    const create = host.workspace.stat(baseline_file/* DEFAULT_BASELINE */.Mz)
        ? 'To use the file that is here,'
        : `Create one with ${baselineCommand(suite)}, commit it, and`;
    throw new errors/* SegEvalError */.YS(`There is no baseline: \`baseline\` is not set, and ${cause}. ${create} set \`baseline\` to ${baseline_file/* DEFAULT_BASELINE */.Mz}.`);
}


/***/ })

};
;