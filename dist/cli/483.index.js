"use strict";
exports.id = 483;
exports.ids = [483];
exports.modules = {

/***/ 9798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ writeBaseline),
/* harmony export */   MP: () => (/* binding */ isBaselineFile),
/* harmony export */   Mz: () => (/* binding */ DEFAULT_BASELINE),
/* harmony export */   _$: () => (/* binding */ refuseNewer),
/* harmony export */   mF: () => (/* binding */ readBaseline),
/* harmony export */   oi: () => (/* binding */ recordedScores),
/* harmony export */   uw: () => (/* binding */ refuseOnlyScores)
/* harmony export */ });
/* harmony import */ var _core_corpus_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _core_rows_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1749);
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6622);
/* harmony import */ var _formats_containers_json_syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9730);
/* harmony import */ var _formats_records_format_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9463);
/* harmony import */ var _formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9962);
/* harmony import */ var _formats_records_masses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5128);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2314);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2099);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2550);











const DEFAULT_BASELINE = 'seg-eval.baseline.json';
const FORMAT = 'seg-eval-baseline';
const VERSION = 1;
function writeBaseline({ gold, predicted, result }) {
    const scores = Object.fromEntries((0,_status_js__WEBPACK_IMPORTED_MODULE_8__/* .metricsOf */ .Ps)(result).map(([id, { value }]) => [id, value]));
    const header = Object.entries({ format: FORMAT, version: VERSION, scores, settings: result.settings });
    const rows = gold.ids.map((_, row) => row).sort((a, b) => (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .compareIds */ .q3)(gold.ids[a], gold.ids[b]));
    const batches = (0,_core_rows_js__WEBPACK_IMPORTED_MODULE_9__/* .jsonBatches */ .vb)(rows.length, (at) => {
        const row = rows[at];
        const entry = predicted.at(row);
        return {
            id: gold.ids[row],
            masses: (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .massesOf */ .GW)(entry),
            types: entry.types,
            gold: (0,_baseline_js__WEBPACK_IMPORTED_MODULE_7__/* .fingerprint */ .Rj)(gold.annotations.at(row)),
        };
    });
    // A bare quotation mark cannot stand in an id, so this matches only between documents.
    const documents = batches.map((batch) => batch.replaceAll(',{"id":', ',\n    {"id":'));
    const top = header.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`).join('');
    return `{\n${top}  "documents": [\n    ${documents.join(',\n    ')}\n  ]\n}\n`;
}
/** The header stands at the end once a tool has sorted the keys. */
const edgesOf = (text) => text.slice(0, 4096) + text.slice(-4096);
/** True of a damaged baseline file too. */
const isBaselineFile = (text) => /"format"\s*:\s*"seg-eval-baseline"/.test(edgesOf(text));
function parsedObject(text) {
    try {
        const value = JSON.parse(text);
        return (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
/** The scores at the top of a baseline file, for which its first lines are enough. */
function recordedScores(text) {
    const scores = isBaselineFile(text) && parsedObject(/"scores"\s*:\s*(\{[^{}]*\})/.exec(text)?.[1] ?? '');
    const isScore = ([id, value]) => (0,_metrics_table_js__WEBPACK_IMPORTED_MODULE_6__/* .isMetricId */ .qc)(id) && typeof value === 'number';
    return scores ? Object.fromEntries(Object.entries(scores).filter(isScore)) : undefined;
}
const onlyScores = (file) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({
    file,
    message: 'Holds scores but no predictions, so documents cannot be compared. To gate on fixed numbers use `limits`, as in `pk <= 0.25`; else write a baseline with `seg-eval baseline`.',
});
function refuseOnlyScores(text, file) {
    const value = text.length < 100_000 ? parsedObject(text) : undefined;
    if (!value)
        return;
    const holdsScores = (inner) => (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(inner) &&
        Object.entries(inner).some(([key, score]) => (0,_metrics_table_js__WEBPACK_IMPORTED_MODULE_6__/* .isMetricId */ .qc)(key.toLowerCase()) && !Array.isArray(score));
    const isResult = 'suites' in value && 'status' in value;
    if (isResult || (!text.includes('[') && !('id' in value) && [value, value.scores, value.metrics].some(holdsScores))) {
        throw onlyScores(file);
    }
}
const areTypes = (types, boundaries) => Array.isArray(types) &&
    types.length === boundaries &&
    types.every((set) => Array.isArray(set) &&
        set.length > 0 &&
        set.every((type, at) => typeof type === 'number' && (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isWhole */ .wP)(type, at === 0 ? 1 : Number(set[at - 1]) + 1)));
function documentOf(record) {
    if (!(0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(record) || typeof record.id !== 'string')
        return `Lists ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0)(record)} with no id as a document.`;
    const { id, types, gold } = record;
    const decoded = Array.isArray(record.masses) ? _formats_records_masses_js__WEBPACK_IMPORTED_MODULE_5__/* .masses */ .n.decode(record.masses) : _formats_records_format_js__WEBPACK_IMPORTED_MODULE_10__/* .EMPTY */ .w;
    if (typeof decoded === 'string')
        return (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .faultOf */ .Kl)({ id, fault: decoded });
    const { ends } = decoded;
    if (types !== undefined && !areTypes(types, ends.length - 1))
        return (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .faultOf */ .Kl)({ id, fault: 'has damaged `types`.' });
    return { id: (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeId */ .XB)(id), ends, types, gold: typeof gold === 'number' ? gold : undefined };
}
function refuseNewer(text, file) {
    const version = Number(/"version"\s*:\s*(\d+)/.exec(edgesOf(text))?.[1]);
    if (!(version > VERSION))
        return;
    const message = `Has format version ${version}, from a newer release; this one reads up to ${VERSION}. Upgrade seg-eval.`;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file, message });
}
function readBaseline(text, file) {
    refuseNewer(text, file);
    let content;
    try {
        content = JSON.parse(text);
    }
    catch (error) {
        throw (0,_formats_containers_json_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .syntaxError */ .Ip)(error, text, file);
    }
    const { version, documents } = (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(content) ? content : { version: undefined, documents: undefined };
    if (version !== VERSION) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({
            file,
            message: `Has ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0)(version)} as its format version. Write the baseline again.`,
        });
    }
    if (!Array.isArray(documents) || documents.length === 0)
        throw onlyScores(file);
    const problems = new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Problems */ .Zw();
    const read = documents.map(documentOf).filter((document) => {
        if (typeof document === 'string')
            problems.add({ file }, `${document} \`seg-eval baseline\` writes the file again.`);
        return typeof document !== 'string';
    });
    problems.throwIfAny();
    return read;
}


/***/ }),

/***/ 2099:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ju: () => (/* binding */ alignBaseline),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   y: () => (/* binding */ baselineFromPredictions)
/* harmony export */ });
/* harmony import */ var _core_corpus_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _core_pairing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(450);
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6622);




const mix = (hash, value) => {
    const product = Math.imul(hash ^ value, 0x9e3779b1);
    return product ^ (product >>> 15);
};
/** Tells that a document's gold changed. Baseline files hold it, so it can never change. */
function fingerprint(annotations) {
    let total = 0;
    for (const { ends, types } of annotations) {
        // Negative, so that no offset cancels it.
        let hash = -0x61c88647;
        for (const end of ends)
            hash = mix(hash, end);
        if (types)
            for (const atBoundary of types)
                hash = atBoundary.reduce(mix, mix(hash, -1));
        total += hash >>> 2;
    }
    return total % 2 ** 30;
}
function alignBaseline(documents, gold, file) {
    const segmentations = new Array(gold.ids.length).fill(undefined);
    const seen = new Uint8Array(gold.ids.length);
    const lone = documents.length === 1 && gold.ids.length === 1;
    const problems = new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Problems */ .Zw();
    let removed = 0;
    let edited = 0;
    for (const document of documents) {
        const row = lone ? 0 : gold.indexOf.get(document.id);
        if (row === undefined) {
            removed++;
            continue;
        }
        if (seen[row]++)
            problems.add({ file }, `Lists document ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(document.id)} twice. Write the baseline again.`);
        const annotations = gold.annotations.at(row);
        const fitting = (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .atLength */ .QZ)(document, (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .lengthOf */ .Y5)(annotations[0]));
        const isEdited = !fitting || (document.gold !== undefined && document.gold !== fingerprint(annotations));
        if (isEdited)
            edited++;
        // Without ids, changed gold may as well be another document that has moved into this place.
        if (!(isEdited && gold.byOrder))
            segmentations[row] = fitting;
    }
    problems.throwIfAny();
    const added = gold.ids.length - (documents.length - removed);
    return { segmentations, total: documents.length, added, removed, edited, isFile: file !== undefined };
}
function baselineFromPredictions({ corpus, goldThen, alwaysOutside, onInvalid }, gold) {
    const then = goldThen ?? gold;
    const { matched, outside } = (0,_core_pairing_js__WEBPACK_IMPORTED_MODULE_2__/* .matchToGold */ .t)(then, corpus);
    const problems = new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Problems */ .Zw();
    if (onInvalid === 'error') {
        for (const entry of corpus.entries)
            if (entry.fault !== undefined)
                problems.add(entry, (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .faultOf */ .Kl)(entry));
    }
    problems.throwIfAny();
    const documents = [];
    const add = (id, { ends, types }, mark) => {
        documents.push({ id, ends, types, gold: mark });
    };
    then.ids.forEach((id, row) => {
        const entry = matched.at(row);
        const annotations = then.annotations.at(row);
        const length = (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .lengthOf */ .Y5)(annotations[0]);
        const fitting = entry && entry.fault === undefined ? (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .atLength */ .QZ)(entry, length) : undefined;
        // Only the gold of that time can tell a bad prediction from a document that has since been added or changed.
        const wasInvalid = onInvalid === 'unsegmented' && (goldThen !== undefined || entry?.fault !== undefined);
        const segmentation = fitting ?? (wasInvalid ? { ends: [length] } : entry);
        if (segmentation)
            add(id, segmentation, goldThen && fingerprint(annotations));
    });
    outside.forEach((entry, index) => {
        const id = then.byOrder || corpus.byOrder ? `${then.ids.length + index + 1} in order` : entry.id;
        if (id === undefined || entry.fault !== undefined)
            return;
        if (goldThen ? gold.indexOf.get(id) !== undefined : !alwaysOutside.has(id))
            add(id, entry);
    });
    return alignBaseline(documents, gold);
}


/***/ }),

/***/ 3160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S4: () => (/* binding */ judge),
  f4: () => (/* binding */ passesAgainst),
  Q: () => (/* binding */ requireSomethingToGate),
  rm: () => (/* binding */ weakenings)
});

// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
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


/***/ }),

/***/ 7604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ markDocument)
/* harmony export */ });
/* unused harmony export marksOf */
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
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6622);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5095);


const SYMBOLS = { match: '|', near: '~', extra: '+', missed: 'x' };
/** A longer run of empty gaps is drawn as its count, so that a near miss shows at any length of document. */
const LONGEST_RUN = 11;
/** Draws a document from offset `from` on, a gap a column, in strips of at most `width` columns. */
function* stripsOf(marked, from, width) {
    const { gold, baseline, predicted } = marked;
    const length = (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(gold);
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
    const length = (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(gold);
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
    const units = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOf */ .$J)(text);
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


/***/ })

};
;