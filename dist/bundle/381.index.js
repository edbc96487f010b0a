"use strict";
exports.id = 381;
exports.ids = [381];
exports.modules = {

/***/ 4381:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inspect: () => (/* binding */ inspect)
/* harmony export */ });
/* harmony import */ var _analysis_places_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8711);
/* harmony import */ var _input_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(696);
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3098);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8195);
/* harmony import */ var _model_times_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8688);
/* harmony import */ var _report_log_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(601);
/* harmony import */ var _run_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5137);
/* harmony import */ var _run_setup_suites_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8687);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5453);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4500);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5636);











const DECISIONS = ['container', 'rows', 'id', 'order', 'field', 'format', 'text', 'unit'];
/** Where a plan lays its values over no text of its own choosing, the unit is the one that gold came with. */
function decisionsOf(plan, { text, references }) {
    const unit = references[0].times
        ? (0,_input_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .choice */ .Yq)('time step', 'gold holds times')
        : (0,_input_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .choice */ .Yq)(text?.unit, text ? "that of gold's text" : 'there is no text');
    const all = { ...plan, unit: plan.unit.value === undefined ? unit : plan.unit };
    return DECISIONS.flatMap((name) => (all[name].reason === '' ? [] : [[name, all[name]]]));
}
function planBlocks(side, { plans, chosen }, document) {
    const picked = chosen === undefined ? '' : `, the rows of ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(chosen)}`;
    return plans.flatMap((plan) => [
        { kind: 'heading', text: `${side}: ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteAll */ ._R)(plan.files, 3)}${picked}` },
        {
            kind: 'table',
            header: ['Decision', 'Value', 'Why'],
            rows: decisionsOf(plan, document).map(([name, { value, reason }]) => [name, value ?? '-', reason]),
            numeric: [],
        },
    ]);
}
function countsOf({ gold: { documents }, runs }) {
    const references = documents.flatMap((document) => document.references);
    const boundaries = (all) => (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .total */ .X5)(all.map(_analysis_places_js__WEBPACK_IMPORTED_MODULE_7__/* .placeCount */ .Nt));
    // The questions on one text share its length and its prediction.
    const lengths = new Map(documents.map(({ id, source = id, length }) => [source, length]));
    return {
        documents: documents.length,
        annotators: new Set(references.map(({ annotator }) => annotator)).size,
        runs: runs.length,
        units: (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .total */ .X5)([...lengths.values()]),
        goldBoundaries: references[0].passages
            ? (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .total */ .X5)(references.map(({ passages }) => passages?.spans.length ?? 0))
            : boundaries(references),
        predictedBoundaries: boundaries([...new Set(runs[0].predictions)]),
    };
}
const MOST_SEGMENTS = 8;
function segmentsOf({ text }, segmentation) {
    const { times, titles } = segmentation;
    const indexOf = text && (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .unitFinder */ .T2)(text);
    const spans = (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_8__/* .chunksOf */ .U_)(segmentation);
    const shown = times
        ? [0, ...times]
            .slice(0, MOST_SEGMENTS)
            .map((time, at) => `from ${(0,_model_times_js__WEBPACK_IMPORTED_MODULE_9__/* .clockText */ .Yi)(time)}${titles?.[at - 1] ? ` ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(titles[at - 1])}` : ''}`)
        : spans.slice(0, MOST_SEGMENTS).map(([start, end]) => {
            const words = indexOf
                ? `: ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)((0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .shortened */ .vI)(text.content.slice(indexOf(start), indexOf(end)).replace(_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .SPACE_RUNS */ .cZ, ' ').trim(), 70))}`
                : '';
            return `units ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(start + 1)} to ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(end)}${words}`;
        });
    const rest = (times ? times.length + 1 : spans.length) - shown.length;
    return rest > 0 ? [...shown, `and ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(rest, 'more segment')}`] : shown;
}
async function inspect({ workspace, settings, flags }) {
    const { reading, result } = await (0,_run_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadSuite */ .bu)(workspace, (0,_run_setup_suites_js__WEBPACK_IMPORTED_MODULE_2__/* .onlySuite */ .DL)(await (0,_run_setup_suites_js__WEBPACK_IMPORTED_MODULE_2__/* .planRun */ .nY)(workspace, settings)), (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .progressOnStderr */ .tT)());
    const { gold, runs, sides, grouping } = reading;
    const [document] = gold.documents;
    const [reference] = document.references;
    const counts = countsOf(reading);
    const pairing = reading.byOrder ? 'by order' : 'by id';
    const first = {
        id: document.id,
        gold: segmentsOf(document, reference.passages ? { ...reference, chunks: reference.passages.spans } : reference),
        predicted: segmentsOf(document, runs[0].predictions[0]),
    };
    if (flags.json) {
        const plansOf = ({ plans }) => plans.map((plan) => ({ files: plan.files, ...Object.fromEntries(decisionsOf(plan, document)) }));
        (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .print */ .yy)((0,_report_log_text_js__WEBPACK_IMPORTED_MODULE_10__/* .jsonText */ .s$)({
            gold: plansOf(sides.gold),
            predicted: plansOf(sides.predicted),
            counts,
            pairing,
            groupBy: grouping,
            first,
            notices: result.notices,
        }, 2));
        return 0;
    }
    const sizes = [
        (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(counts.documents, gold.task === 'passages' ? 'question' : 'document'),
        (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(counts.annotators, 'annotator'),
        (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(counts.runs, 'run'),
        gold.task === 'times'
            ? `${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(counts.units - counts.documents, 'step')} of known duration`
            : (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(counts.units, 'unit'),
    ];
    const inGold = gold.task === 'passages'
        ? (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(counts.goldBoundaries, 'passage')
        : (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(counts.goldBoundaries, 'boundary', 'boundaries');
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .printBlocks */ .se)([
        ...planBlocks('Gold', sides.gold, document),
        ...planBlocks('Predictions', sides.predicted, document),
        {
            kind: 'list',
            items: [
                `${sizes.join(', ')}.`,
                `${inGold} in gold, and ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(counts.predictedBoundaries, 'boundary', 'boundaries')} predicted.`,
                `The sides pair ${pairing}.`,
                `Slices: ${grouping.value} (${grouping.reason}).`,
            ],
        },
        { kind: 'notices', items: result.notices },
        { kind: 'heading', text: `${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(first.id)} in gold` },
        { kind: 'list', items: first.gold },
        { kind: 'heading', text: `${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(first.id)} as predicted` },
        { kind: 'list', items: first.predicted },
    ]);
    return 0;
}


/***/ })

};
;