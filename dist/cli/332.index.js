"use strict";
exports.id = 332;
exports.ids = [332];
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

/***/ 6332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defaultBaselinePath),
/* harmony export */   baselinePaths: () => (/* binding */ baselinePaths),
/* harmony export */   saveBaseline: () => (/* binding */ saveBaseline)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9798);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3165);



const defaultBaselinePath = ({ isOneOfMany }, { name }) => isOneOfMany
    ? `seg-eval.${name.replace(/[^\w-]/gu, (odd) => `+${odd.codePointAt(0)?.toString(16)}`)}.baseline.json`
    : _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_BASELINE */ .Mz;
/** Where each suite's baseline is to be written. */
function baselinePaths(workspace, plan) {
    const owners = new Map();
    return plan.suites.map((suite) => {
        const [path, ...more] = suite.baseline ?? [defaultBaselinePath(plan, suite)];
        if (more.length > 0 || (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_2__/* .splitGlob */ .VK)(path) || /\.gz$/i.test(path)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`A baseline is written to one plain JSON file. Set \`baseline\` to a path such as ${_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_BASELINE */ .Mz}.`);
        }
        const owner = owners.get(workspace.absolute(path));
        if (owner !== undefined) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
                file: path,
                message: `Is the baseline of both ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(owner)} and ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(suite.name)}. Give each suite its own.`,
            });
        }
        owners.set(workspace.absolute(path), suite.name);
        return path;
    });
}
/** Writes only to a new path or over a baseline file, so that no data is lost to a mistyped path. */
async function saveBaseline(workspace, path, evaluation) {
    const stats = workspace.stat(path);
    if (stats) {
        const [file] = stats.isFile() && stats.size < 500e6 ? await workspace.find(path) : [];
        const text = file ? new TextDecoder().decode(file.read()) : undefined;
        if (text === undefined || (text.trim() !== '' && !(0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isBaselineFile */ .MP)(text))) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
                file: path,
                message: 'Is not a baseline file, so it was left as it is. Set `baseline` to a new path.',
            });
        }
        (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseNewer */ ._$)(text, path);
    }
    await workspace.write(path, (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeBaseline */ .B9)(evaluation));
}


/***/ })

};
;