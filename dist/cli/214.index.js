"use strict";
exports.id = 214;
exports.ids = [214];
exports.modules = {

/***/ 214:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explain: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _core_corpus_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _core_rows_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(1749);
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(6622);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(8727);
/* harmony import */ var _gate_marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7604);
/* harmony import */ var _gate_strips_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2055);
/* harmony import */ var _metrics_columns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4173);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2314);
/* harmony import */ var _pipeline_baseline_lookup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8058);
/* harmony import */ var _pipeline_load_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5887);
/* harmony import */ var _pipeline_local_host_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7515);
/* harmony import */ var _pipeline_suites_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3638);
/* harmony import */ var _report_documents_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8457);
/* harmony import */ var _report_numbers_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8985);
/* harmony import */ var _report_outline_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6713);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5305);

















/** The document's earlier segmentation, or why there is none. */
async function earlier({ workspace }, suite, loaded, row) {
    const found = await (0,_pipeline_baseline_lookup_js__WEBPACK_IMPORTED_MODULE_6__/* .lookUpBaseline */ .s)((0,_pipeline_local_host_js__WEBPACK_IMPORTED_MODULE_8__/* .localHost */ .O)(workspace), suite, loaded);
    if ('absentAt' in found) {
        if (suite.baseline)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS(`There is no baseline ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_14__/* .quoteAll */ ._R)(suite.baseline)}. Correct the path, or leave it out.`);
        return 'No baseline is drawn. Name one with `--baseline` or `--baseline-ref`.';
    }
    if ('unusable' in found.baseline)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS(found.baseline.unusable);
    return found.baseline.segmentations[row] ?? 'The baseline does not hold this document at this length.';
}
function scoresTable({ gold, predicted, options }, row, baseline) {
    const sides = baseline ? [baseline, predicted.at(row)] : [predicted.at(row)];
    const metrics = options.metrics.map((id) => _metrics_table_js__WEBPACK_IMPORTED_MODULE_5__/* .METRICS */ .Cb[id]);
    const columns = (0,_metrics_columns_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreDocuments */ .Lx)((0,_core_rows_js__WEBPACK_IMPORTED_MODULE_15__/* .rowsOf */ .RO)(sides.map(() => gold.annotations.at(row))), (0,_core_rows_js__WEBPACK_IMPORTED_MODULE_15__/* .rowsOf */ .RO)(sides), metrics, options);
    return {
        kind: 'table',
        header: ['Metric', ...(baseline ? ['Baseline', 'Now'] : ['Score'])],
        rows: options.metrics.map((id, index) => [
            (0,_report_outline_js__WEBPACK_IMPORTED_MODULE_12__/* .labelOf */ .W)(id),
            ...Array.from(columns[index].scores, (score) => (0,_report_numbers_js__WEBPACK_IMPORTED_MODULE_11__/* .scoreText */ .QO)((0,_metrics_columns_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(score))),
        ]),
        numeric: [1, 2],
    };
}
function drawings({ gold, predicted, options }, row, baseline) {
    const width = Math.max(40, (process.stdout.columns || 100) - 14);
    return gold.annotations.at(row).flatMap((annotation, _, all) => {
        const marked = (0,_gate_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .markDocument */ .v)({ gold: annotation, baseline, predicted: predicted.at(row) }, options.nearMiss);
        const text = options.showText ? (annotation.text ?? predicted.at(row).text) : undefined;
        return [
            ...(all.length > 1 ? [{ kind: 'heading', text: `Annotator ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_14__/* .quote */ .hD)(annotation.annotator ?? '')}` }] : []),
            ...Array.from((0,_gate_strips_js__WEBPACK_IMPORTED_MODULE_3__/* .stripsOf */ .bg)(marked, 0, width), (strip) => (0,_report_documents_js__WEBPACK_IMPORTED_MODULE_10__/* .stripBlock */ .Sr)(strip, (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_16__/* .lengthOf */ .Y5)(annotation))),
            (0,_report_documents_js__WEBPACK_IMPORTED_MODULE_10__/* .quotationsBlock */ .vO)(text ? (0,_gate_strips_js__WEBPACK_IMPORTED_MODULE_3__/* .quotationsOf */ .dX)(marked, text) : []),
        ];
    });
}
async function explain(invocation) {
    const { workspace, settings, operand } = invocation;
    const suite = (0,_pipeline_suites_js__WEBPACK_IMPORTED_MODULE_9__/* .onlySuite */ .DL)(await (0,_pipeline_suites_js__WEBPACK_IMPORTED_MODULE_9__/* .planRun */ .nY)(workspace, settings));
    const loaded = await (0,_pipeline_load_js__WEBPACK_IMPORTED_MODULE_7__/* .loadSuite */ .bu)(workspace, suite, (0,_output_js__WEBPACK_IMPORTED_MODULE_13__/* .progressOnStderr */ .tT)());
    const { evaluation } = loaded;
    const { ids, indexOf } = evaluation.gold;
    const row = indexOf.get((0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeId */ .XB)(operand));
    if (row === undefined) {
        const alike = ids.filter((id) => id.toLowerCase().includes(operand.toLowerCase()));
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS(`Gold has no document ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_14__/* .quote */ .hD)(operand)}. It has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_14__/* .quoteAll */ ._R)(alike.length > 0 ? alike : ids, 5)}.`);
    }
    const found = await earlier(invocation, suite, loaded, row);
    const baseline = typeof found === 'string' ? undefined : found;
    const entry = evaluation.predicted.at(row);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_13__/* .printBlocks */ .se)([
        { kind: 'heading', text: `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_14__/* .quote */ .hD)(ids[row])}: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_14__/* .counted */ .hS)((0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_16__/* .lengthOf */ .Y5)(entry), 'unit')}, at ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(entry)}` },
        { kind: 'notices', items: typeof found === 'string' ? [found] : [] },
        scoresTable(evaluation, row, baseline),
        ...drawings(evaluation, row, baseline),
        { kind: 'footer', text: _report_documents_js__WEBPACK_IMPORTED_MODULE_10__/* .LEGEND */ .Ix },
    ]);
    return 0;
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

/***/ 8058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ isCommitted),
  s: () => (/* binding */ lookUpBaseline)
});

// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __webpack_require__(8727);
// EXTERNAL MODULE: ./dist/lib/pipeline/load.js + 3 modules
var load = __webpack_require__(5887);
// EXTERNAL MODULE: ./dist/lib/core/corpus.js + 1 modules
var corpus = __webpack_require__(8883);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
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


/***/ })

};
;