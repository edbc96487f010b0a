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
/* harmony import */ var _analysis_chunks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7317);
/* harmony import */ var _analysis_diagnosis_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(889);
/* harmony import */ var _analysis_drawing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1344);
/* harmony import */ var _analysis_sides_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8583);
/* harmony import */ var _model_document_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(9881);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3767);
/* harmony import */ var _model_times_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(8688);
/* harmony import */ var _report_documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8457);
/* harmony import */ var _report_numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8985);
/* harmony import */ var _report_scores_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7656);
/* harmony import */ var _run_load_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5137);
/* harmony import */ var _run_local_host_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(212);
/* harmony import */ var _run_lookup_baseline_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3657);
/* harmony import */ var _run_setup_suites_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8687);
/* harmony import */ var _scoring_columns_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4005);
/* harmony import */ var _scoring_evaluation_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(990);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(5453);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(4500);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5636);



















/** The baseline's runs, or why the document has none. */
async function earlier({ workspace }, suite, loaded, row) {
    const host = (0,_run_local_host_js__WEBPACK_IMPORTED_MODULE_9__/* .localHost */ .O)(workspace);
    const found = await (0,_run_lookup_baseline_js__WEBPACK_IMPORTED_MODULE_10__/* .baselineAt */ .Zl)(host, suite, loaded, await (0,_run_lookup_baseline_js__WEBPACK_IMPORTED_MODULE_10__/* .baselineCommit */ .Le)(host, suite));
    if ('absentAt' in found) {
        if (suite.baseline)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SegEvalError */ .YS(`There is no baseline ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_15__/* .quoteAll */ ._R)(suite.baseline)}. Correct the path, or leave it out.`);
        return 'No baseline is drawn. Name one with `--baseline` or `--baseline-ref`.';
    }
    if ('unusable' in found.baseline)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SegEvalError */ .YS(found.baseline.unusable);
    const { runs } = found.baseline;
    return runs.every((run) => run[row]) ? runs : 'The baseline does not hold this document at this length.';
}
function scoresTable({ documents, runs, baseline, options }, row) {
    const tables = [baseline, runs]
        .filter(({ length }) => length > 0)
        .map((side) => (0,_scoring_evaluation_js__WEBPACK_IMPORTED_MODULE_13__/* .scoreRuns */ .lX)([documents[row]], side.map((run) => [run[row]]), options));
    return {
        kind: 'table',
        header: ['Metric', ...(tables.length > 1 ? ['Baseline', 'Now'] : ['Score'])],
        rows: options.metrics.map((id) => [
            (0,_report_scores_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(id),
            ...tables.map((table) => (0,_report_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .scoreText */ .QO)((0,_scoring_columns_js__WEBPACK_IMPORTED_MODULE_12__/* .orNull */ .Xd)((0,_scoring_columns_js__WEBPACK_IMPORTED_MODULE_12__/* .documentScores */ .lh)((0,_scoring_evaluation_js__WEBPACK_IMPORTED_MODULE_13__/* .columnsIn */ .Jb)(table, id))[0]))),
        ]),
        numeric: [1, 2],
    };
}
const isBlank = ({ errorCount, passages, invalid }) => errorCount + passages.length === 0 && !invalid;
/** Against each annotator, beginning with the one against whom it lost most. */
function drawings({ evaluation }, corpus, row) {
    const room = { width: Math.max(40, (process.stdout.columns || 100) - 14), most: Infinity };
    const choice = (0,_analysis_sides_js__WEBPACK_IMPORTED_MODULE_3__/* .choiceFor */ .d2)(corpus, row, (0,_analysis_sides_js__WEBPACK_IMPORTED_MODULE_3__/* .usualMetric */ .ZM)(corpus.options));
    const { references } = corpus.documents[row];
    const annotators = [...new Set([choice.annotator, ...(0,_support_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .range */ .y1)(references.length)])];
    const drawn = annotators.map((annotator) => (0,_analysis_drawing_js__WEBPACK_IMPORTED_MODULE_2__/* .drawDocument */ .o_)(corpus, row, { ...choice, annotator }, room));
    const runs = (0,_analysis_diagnosis_js__WEBPACK_IMPORTED_MODULE_1__/* .runPairOf */ .X)(evaluation, corpus, choice);
    const hasSections = evaluation.gold.task === 'boundaries' && (0,_analysis_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .isAboutChunks */ .SI)(corpus);
    const sections = hasSections ? (0,_analysis_drawing_js__WEBPACK_IMPORTED_MODULE_2__/* .passagesIn */ .Ff)((0,_analysis_sides_js__WEBPACK_IMPORTED_MODULE_3__/* .sidesOf */ .Mm)(corpus, row, choice), Infinity) : [];
    return [
        {
            kind: 'notices',
            items: runs
                ? [`Scores are means over the runs. Drawn from ${(0,_report_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .runsText */ .W2)(runs, corpus.runs.length)}, nearest the mean.`]
                : [],
        },
        ...drawn.flatMap((drawing, at) => [
            ...(drawn.length > 1
                ? [{ kind: 'heading', text: `Annotator ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_15__/* .quote */ .hD)(references[annotators[at]].annotator ?? '')}` }]
                : []),
            ...(0,_report_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .drawingBlocks */ .RT)(drawing),
            ...(isBlank(drawing)
                ? [{ kind: 'paragraph', text: `No boundary is ${corpus.baseline.length > 0 ? 'newly ' : ''}wrong.` }]
                : []),
        ]),
        { kind: 'list', items: sections.map((section) => `Section ${(0,_report_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .passageText */ .wP)(section)}`) },
        (0,_report_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .legendOf */ .BM)(drawn),
    ];
}
async function explain(invocation) {
    const { workspace, settings, operands: [operand], } = invocation;
    const suite = (0,_run_setup_suites_js__WEBPACK_IMPORTED_MODULE_11__/* .onlySuite */ .DL)(await (0,_run_setup_suites_js__WEBPACK_IMPORTED_MODULE_11__/* .planRun */ .nY)(workspace, settings));
    const loaded = await (0,_run_load_js__WEBPACK_IMPORTED_MODULE_8__/* .loadSuite */ .bu)(workspace, suite, (0,_output_js__WEBPACK_IMPORTED_MODULE_14__/* .progressOnStderr */ .tT)());
    const { evaluation } = loaded;
    const ids = evaluation.gold.documents.map(({ id }) => id);
    const row = ids.indexOf((0,_model_document_js__WEBPACK_IMPORTED_MODULE_17__/* .normalizeId */ .XB)(operand));
    if (row < 0) {
        const alike = ids.filter((id) => id.toLowerCase().includes(operand.toLowerCase()));
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SegEvalError */ .YS(`Gold has no document ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_15__/* .quote */ .hD)(operand)}. It has ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_15__/* .quoteAll */ ._R)(alike.length > 0 ? alike : ids, 5)}.`);
    }
    const found = await earlier(invocation, suite, loaded, row);
    const corpus = (0,_analysis_sides_js__WEBPACK_IMPORTED_MODULE_3__/* .corpusOf */ .MH)(evaluation, typeof found === 'string' ? [] : found, loaded.showText);
    const { length, duration } = evaluation.gold.documents[row];
    const extent = evaluation.gold.task !== 'times'
        ? (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_15__/* .counted */ .hS)(length, 'unit')
        : duration === undefined
            ? 'of unknown length'
            : `${(0,_model_times_js__WEBPACK_IMPORTED_MODULE_18__/* .clockText */ .Yi)(duration)} long`;
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_14__/* .printBlocks */ .se)([
        { kind: 'heading', text: `${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_15__/* .quote */ .hD)(ids[row])}: ${extent}, at ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .placeOf */ .$t)(evaluation.runs[0].predictions[row])}` },
        {
            kind: 'notices',
            items: [...(typeof found === 'string' ? [found] : []), ...((0,_analysis_sides_js__WEBPACK_IMPORTED_MODULE_3__/* .lacksText */ .il)(corpus) ? [_report_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_TEXT */ .gd] : [])],
        },
        scoresTable(corpus, row),
        ...drawings(loaded, corpus, row),
    ]);
    return 0;
}


/***/ })

};
;