"use strict";
exports.id = 157;
exports.ids = [157];
exports.modules = {

/***/ 9798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ writeBaseline),
/* harmony export */   MP: () => (/* binding */ isBaselineFile),
/* harmony export */   _$: () => (/* binding */ refuseNewer),
/* harmony export */   mF: () => (/* binding */ readBaseline),
/* harmony export */   oi: () => (/* binding */ recordedScores),
/* harmony export */   uw: () => (/* binding */ refuseOnlyScores)
/* harmony export */ });
/* harmony import */ var _core_corpus_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _core_rows_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1749);
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6622);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8727);
/* harmony import */ var _formats_containers_json_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9730);
/* harmony import */ var _formats_records_format_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9463);
/* harmony import */ var _formats_records_items_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9962);
/* harmony import */ var _formats_records_masses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5128);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2314);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2099);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2550);












const FORMAT = 'seg-eval-baseline';
const VERSION = 1;
function writeBaseline({ gold, predicted, result }) {
    const scores = Object.fromEntries((0,_status_js__WEBPACK_IMPORTED_MODULE_6__/* .metricsOf */ .Ps)(result).map(([id, { value }]) => [id, value]));
    const header = Object.entries({ format: FORMAT, version: VERSION, scores, settings: result.settings });
    const rows = gold.ids.map((_, row) => row).sort((a, b) => (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .compareIds */ .q3)(gold.ids[a], gold.ids[b]));
    const batches = (0,_core_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .jsonBatches */ .vb)(rows.length, (at) => {
        const row = rows[at];
        const entry = predicted.at(row);
        return {
            id: gold.ids[row],
            masses: (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_8__/* .massesOf */ .GW)(entry),
            types: entry.types,
            gold: (0,_baseline_js__WEBPACK_IMPORTED_MODULE_5__/* .fingerprint */ .Rj)(gold.annotations.at(row)),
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
        return (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
/** The scores at the top of a baseline file, for which its first lines are enough. */
function recordedScores(text) {
    const scores = isBaselineFile(text) && parsedObject(/"scores"\s*:\s*(\{[^{}]*\})/.exec(text)?.[1] ?? '');
    const isScore = ([id, value]) => (0,_metrics_table_js__WEBPACK_IMPORTED_MODULE_4__/* .isMetricId */ .qc)(id) && typeof value === 'number';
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
    const holdsScores = (inner) => (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(inner) &&
        Object.entries(inner).some(([key, score]) => (0,_metrics_table_js__WEBPACK_IMPORTED_MODULE_4__/* .isMetricId */ .qc)(key.toLowerCase()) && !Array.isArray(score));
    const isResult = 'suites' in value && 'status' in value;
    if (isResult || (!text.includes('[') && !('id' in value) && [value, value.scores, value.metrics].some(holdsScores))) {
        throw onlyScores(file);
    }
}
const areTypes = (types, boundaries) => Array.isArray(types) &&
    types.length === boundaries &&
    types.every((set) => Array.isArray(set) &&
        set.length > 0 &&
        set.every((type, at) => typeof type === 'number' && (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_9__/* .isWhole */ .wP)(type, at === 0 ? 1 : Number(set[at - 1]) + 1)));
function documentOf(record) {
    if (!(0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(record) || typeof record.id !== 'string')
        return `Lists ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_10__/* .describe */ .q0)(record)} with no id as a document.`;
    const { id, types, gold } = record;
    const decoded = Array.isArray(record.masses) ? _formats_records_masses_js__WEBPACK_IMPORTED_MODULE_3__/* .masses */ .n.decode(record.masses) : _formats_records_format_js__WEBPACK_IMPORTED_MODULE_11__/* .EMPTY */ .w;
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
        throw (0,_formats_containers_json_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .syntaxError */ .Ip)(error, text, file);
    }
    const { version, documents } = (0,_formats_records_items_js__WEBPACK_IMPORTED_MODULE_9__/* .isObject */ .Gv)(content) ? content : { version: undefined, documents: undefined };
    if (version !== VERSION) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({
            file,
            message: `Has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_10__/* .describe */ .q0)(version)} as its format version. Write the baseline again.`,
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
/* harmony import */ var _core_pairing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6507);
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6622);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8727);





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
            problems.add({ file }, `Lists document ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(document.id)} twice. Write the baseline again.`);
        const annotations = gold.annotations.at(row);
        const fitting = (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_4__/* .atLength */ .QZ)(document, (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_4__/* .lengthOf */ .Y5)(annotations[0]));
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
function baselineFromPredictions({ corpus, goldThen, onInvalid }, gold) {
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
        const length = (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_4__/* .lengthOf */ .Y5)(annotations[0]);
        const fitting = entry && entry.fault === undefined ? (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_4__/* .atLength */ .QZ)(entry, length) : undefined;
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
        // Without the gold of that time, a document that gold lacks may be one that this change took out of it.
        if (!goldThen || gold.indexOf.get(id) !== undefined)
            add(id, entry);
    });
    return alignBaseline(documents, gold);
}


/***/ }),

/***/ 3638:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ onlySuite),
/* harmony export */   U: () => (/* binding */ notSet),
/* harmony export */   j: () => (/* binding */ layerSettings),
/* harmony export */   nY: () => (/* binding */ planRun),
/* harmony export */   r7: () => (/* binding */ shellWord)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8727);
/* harmony import */ var _formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8571);
/* harmony import */ var _settings_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5644);





async function loadConfig(workspace, path) {
    const found = (path === undefined ? [_settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV, 'seg-eval.yaml'] : [path]).find((each) => workspace.stat(each)?.isFile());
    if (found === undefined && path === undefined)
        return { top: {}, suites: [] };
    if (found === undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file: path, message: 'Does not exist as a file. Correct `config`, or leave it out.' });
    const [file] = await workspace.find(found);
    const { parseConfig } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(472)]).then(__webpack_require__.bind(__webpack_require__, 5472));
    return { ...parseConfig(await (0,_formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(file, 'utf-8'), file.path), file: file.path };
}
const baselineOf = (suite) => `seg-eval.${suite.replace(/[^\w-]/gu, (odd) => `+${odd.codePointAt(0)?.toString(16)}`)}.baseline.json`;
const shellWord = (word) => /^[\w./@%+=:,][\w./@%+=:,-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
function flagsOf(overrides) {
    const isRepeated = (key) => key === 'config' || (key in _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .suiteSchema */ .Y9.shape && !key.startsWith('baseline'));
    const words = Object.entries(overrides)
        .filter(([key]) => isRepeated(key))
        .flatMap(([key, value]) => [value]
        .flat()
        .flatMap((each) => String(each).split('\n'))
        .filter((each) => each.trim() !== '')
        .map((each) => (/^(true|false)$/i.test(each) ? `--${key}=${each}` : `--${key} ${shellWord(each.trim())}`)));
    return words.map((word) => ` ${word}`).join('');
}
/** Lays valid inputs or flags over the config file. A suite may still lack `gold` or `predicted`. */
async function layerSettings(workspace, overrides) {
    const config = await loadConfig(workspace, _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .runSchema */ .Lx.parse(overrides).config);
    const given = { ...config.top, ...overrides };
    const run = _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .runSchema */ .Lx.parse(given);
    const picked = config.suites.filter(([name]) => name === overrides.name);
    const chosen = picked.length > 0 ? picked : config.suites.length > 0 ? config.suites : [[run.name, {}]];
    const isOneOfMany = config.suites.length > 1;
    const suites = chosen.map(([name, own]) => ({
        ...(0,_settings_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .suiteSettings */ ._)({ ...config.top, ...own, ...overrides }),
        name,
        defaultBaseline: isOneOfMany ? baselineOf(name) : _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_BASELINE */ .Mz,
    }));
    return { ...run, given, configFile: config.file, suites, isOneOfMany };
}
function notSet(setting, suite) {
    const where = suite === undefined ? '' : ` for suite ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(suite)}`;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`\`${setting}\` is not set${where}. Give it as an input or a flag, or in ${_settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV}.`);
}
async function planRun(workspace, overrides) {
    const plan = await layerSettings(workspace, overrides);
    const suites = plan.suites.map((suite) => {
        const { gold, predicted, name } = suite;
        if (!gold || !predicted)
            throw notSet(gold ? 'predicted' : 'gold', plan.isOneOfMany ? name : undefined);
        return {
            ...suite,
            gold,
            predicted,
            flags: flagsOf(overrides) + (plan.isOneOfMany ? ` --name ${shellWord(name)}` : ''),
        };
    });
    return { ...plan, suites };
}
function onlySuite({ suites }) {
    if (suites.length === 1)
        return suites[0];
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`The config file has several suites: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)(suites.map(({ name }) => name))}. Choose one with \`--name\`.`);
}


/***/ }),

/***/ 8457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ worstBlock),
/* harmony export */   Ix: () => (/* binding */ LEGEND),
/* harmony export */   Sr: () => (/* binding */ stripBlock),
/* harmony export */   vO: () => (/* binding */ quotationsBlock)
/* harmony export */ });
/* unused harmony export lossText */
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8727);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2314);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8985);




const LEGEND = 'A column is a gap between units: `|` boundary, `~` near miss, `+` extra, `x` missed, `^` newly wrong, `(40)` that many more empty gaps.';
function stripBlock({ gold, baseline, predicted, carets, from, to }, length) {
    const rows = [
        ...(from > 0 || to < length ? [`units     ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .grouped */ .zD)(from + 1)} to ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .grouped */ .zD)(to)} of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .grouped */ .zD)(length)}`] : []),
        `gold      ${gold}`,
        ...(baseline === undefined ? [] : [`baseline  ${baseline}`]),
        `new       ${predicted}`,
        ...(carets ? [`          ${carets}`] : []),
    ];
    return { kind: 'drawing', text: rows.join('\n') };
}
const quotationsBlock = (quotations) => ({
    kind: 'list',
    items: quotations.map(({ kind, offset, before, after }) => `${kind === 'near' ? 'near miss' : kind} after unit ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .grouped */ .zD)(offset)}: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(before)} ‖ ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(after)}`),
});
const lossText = ({ metric }, { baseline, value }) => `${_metrics_table_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[metric].label} ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .scoreText */ .QO)(baseline)} → ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .scoreText */ .QO)(value)} (${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .changeText */ .k0)(value - baseline)})`;
function worstBlock(comparison) {
    if (comparison.worst.length === 0)
        return [];
    const blocks = comparison.worst.flatMap((document) => {
        const annotator = document.annotator === undefined ? '' : `, drawn against annotator ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(document.annotator)}`;
        return [
            {
                kind: 'paragraph',
                text: `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(document.id)}: ${lossText(comparison, document)}, at ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(document)}${annotator}`,
            },
            stripBlock(document.strip, document.length),
            quotationsBlock(document.quotations),
        ];
    });
    const { length } = comparison.worst;
    const summary = `The ${length === 1 ? 'document' : (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(length, 'document')} that lost most`;
    return [{ kind: 'details', summary, blocks: [...blocks, { kind: 'footer', text: LEGEND }] }];
}


/***/ }),

/***/ 1719:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   V5: () => (/* binding */ suiteHeadline),
/* harmony export */   cZ: () => (/* binding */ causesOf),
/* harmony export */   ly: () => (/* binding */ STATUS_WORDS)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8727);
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4949);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2550);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2314);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8985);






const STATUS_WORDS = {
    error: 'Error',
    failed: 'Failed',
    accepted: 'Accepted',
    'no-baseline': 'No baseline',
    passed: 'Passed',
};
function labelsOf(ids) {
    const labels = ids.map((id) => _metrics_table_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[id].label);
    if (labels.length > 4)
        return `${labels.length} metrics`;
    return labels.length > 1 ? `${labels.slice(0, -1).join(', ')} and ${labels.at(-1)}` : labels[0];
}
const withVerdict = (suite, wanted) => (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .metricsOf */ .Ps)(suite).flatMap(([id, { verdict }]) => (verdict === wanted ? id : []));
const BROKEN_RULE = {
    'over-tolerance': (rule) => `more than the tolerance of ${rule}`,
    significant: (rule) => `a significant change (rule ${rule})`,
    large: (rule) => `more than the ${_gate_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .LARGE_DROP */ .wZ} that rule ${rule} allows`,
    'pure-loss': (rule) => `and no document got better (rule ${rule})`,
    'few-documents': (rule) => `and with under ${_gate_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .FEWEST_FOR_TEST */ .Yz} documents rule ${rule} allows no loss`,
};
function regression(suite) {
    const regressed = withVerdict(suite, 'regressed');
    const lead = regressed.find((id) => id === suite.comparison?.metric) ?? regressed[0];
    const { baseline, delta, rule, reason } = suite.metrics[lead] ?? {};
    if (typeof baseline !== 'number' || typeof delta !== 'number' || !reason)
        return [];
    const now = baseline + delta;
    const moved = `${_metrics_table_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[lead].label} ${delta > 0 ? 'rose' : 'fell'} by ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .sizeText */ .lP)(delta)}`;
    const others = regressed.filter((id) => id !== lead);
    const rest = others.length > 0 ? `; ${labelsOf(others)} regressed too` : '';
    const range = `from ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctText */ .sW)(baseline, now)} to ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctText */ .sW)(now, baseline)}`;
    return [`${moved}, ${range}, ${BROKEN_RULE[reason](`\`${rule}\``)}${rest}.`];
}
const brokenLimits = (suite) => (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .metricsOf */ .Ps)(suite).flatMap(([id, { value, limits }]) => limits
    .filter(({ met }) => !met)
    .map(({ operator, bound }) => {
    const shown = value === null ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreText */ .QO)(value) : (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctText */ .sW)(value, bound);
    return `${_metrics_table_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[id].label} is ${shown}, outside the limit \`${id} ${operator} ${bound}\`.`;
}));
/** Every reason why a suite did not simply pass, the weightiest first. */
const causesOf = (suite) => suite.status === 'error'
    ? suite.errors.map(_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .located */ .t4)
    : [...brokenLimits(suite), ...regression(suite), ...suite.failures];
function suiteSentence(suite) {
    const [cause] = causesOf(suite);
    if (cause !== undefined)
        return cause;
    if (!suite.comparison) {
        const limits = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .metricsOf */ .Ps)(suite).some(([, metric]) => metric.limits.length > 0) ? ', within the limits' : '';
        return `Scored ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(suite.documentCount, 'document')}${limits}; nothing was compared.`;
    }
    const documents = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(suite.comparison.compared, 'document');
    const improved = withVerdict(suite, 'improved');
    const worse = withVerdict(suite, 'tolerated');
    const tolerated = worse.filter((id) => suite.metrics[id]?.rule !== 'off');
    const changes = [
        ...(improved.length > 0 ? [`${labelsOf(improved)} improved`] : []),
        ...(tolerated.length > 0 ? [`${labelsOf(tolerated)} got worse within tolerance`] : []),
        ...(tolerated.length === 0 && worse.length > 0 ? [`${labelsOf(worse)} got worse, ungated`] : []),
    ];
    return changes.length > 0
        ? `No regression on ${documents}: ${changes.join('; ')}.`
        : `No score changed on ${documents}.`;
}
const suiteHeadline = (suite) => `${STATUS_WORDS[suite.status]}: ${suiteSentence(suite)}`;
/** The verdict and its cause, in one line. */
function headline({ status, suites }) {
    if (suites.length === 1)
        return suiteHeadline(suites[0]);
    if (status === 'passed')
        return `Passed: No regression in ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(suites.length, 'suite')}.`;
    const [gravest] = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .gravestFirst */ .Ln)(suites);
    const alike = suites.filter((suite) => suite.status === gravest.status).length;
    return `${STATUS_WORDS[status]} in ${alike} of ${suites.length} suites. In ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(gravest.name)}: ${suiteSentence(gravest)}`;
}


/***/ }),

/***/ 8985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GY: () => (/* binding */ NO_VALUE),
/* harmony export */   QO: () => (/* binding */ scoreText),
/* harmony export */   k0: () => (/* binding */ changeText),
/* harmony export */   lP: () => (/* binding */ sizeText),
/* harmony export */   sW: () => (/* binding */ distinctText)
/* harmony export */ });
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2314);

const NO_VALUE = 'n/a';
const DECIMALS = 4;
const scoreText = (score) => (score === null ? NO_VALUE : score.toFixed(DECIMALS));
/** Takes as many decimals as it needs not to look like zero. */
function sizeText(size) {
    const magnitude = Math.abs(size);
    if (magnitude <= _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR)
        return '0';
    return magnitude.toFixed(magnitude < 10 ** -DECIMALS ? 1 - Math.floor(Math.log10(magnitude)) : DECIMALS);
}
const changeText = (change) => (change > _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR ? '+' : change < -_metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR ? '-' : '') + sizeText(change);
/** Takes as many decimals as it needs not to look like the number it is set against. */
function distinctText(value, other) {
    let decimals = DECIMALS;
    while (decimals < 12 && Math.abs(value - other) > _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR && value.toFixed(decimals) === other.toFixed(decimals))
        decimals++;
    return value.toFixed(decimals);
}


/***/ }),

/***/ 6713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ labelOf),
/* harmony export */   r: () => (/* binding */ outline)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8727);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2550);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2314);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8457);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1719);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8985);






const DIRECTIONS = { lower: '↓', higher: '↑', 'nearer 1': '→1' };
const labelOf = (id) => `${_metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id].label} ${DIRECTIONS[_metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id].better]}`;
function verdictText({ verdict, rule, limits }) {
    const words = verdict === 'tolerated' && rule === 'off' ? 'worse, not gated' : (verdict ?? '');
    const bounds = limits.map(({ operator, bound, met }) => `${met ? 'meets' : 'breaks'} \`${operator} ${bound}\``);
    return [words, ...bounds].filter(Boolean).join(', ');
}
function toneOf({ verdict, limits }) {
    if (verdict === 'regressed' || limits.some(({ met }) => !met))
        return 'worse';
    return verdict === 'improved' ? 'better' : undefined;
}
function nowText({ value, baseline, delta }) {
    const compared = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreText */ .QO)(baseline === null || delta === null ? value : baseline + delta);
    return compared === (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreText */ .QO)(value) ? compared : `${compared} (all: ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreText */ .QO)(value)})`;
}
const intervalText = ({ interval }) => interval?.map(_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .changeText */ .k0).join(' to ') ?? _numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_VALUE */ .GY;
function metricsTable(suite, gated) {
    const metrics = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .metricsOf */ .Ps)(suite);
    const has = (test) => metrics.some(([, metric]) => test(metric));
    const compared = has(({ baseline }) => baseline !== null);
    const all = [
        ['Baseline', compared, ({ baseline }) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreText */ .QO)(baseline)],
        [compared ? 'Now' : 'Score', true, nowText],
        ['Change', compared, ({ delta }) => (delta === null ? _numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_VALUE */ .GY : (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .changeText */ .k0)(delta))],
        ['95% interval', has(({ interval }) => interval?.some(Boolean)), intervalText],
        ['Average', !compared, ({ average }) => average],
        ['Verdict', gated && has(verdictText), verdictText],
    ];
    const columns = all.filter(([, shown]) => shown);
    return {
        kind: 'table',
        header: ['Metric', ...columns.map(([title]) => title)],
        rows: metrics.map(([id, metric]) => [labelOf(id), ...columns.map(([, , cell]) => cell(metric))]),
        tones: metrics.map(([, metric]) => (gated ? toneOf(metric) : undefined)),
        numeric: columns.flatMap(([title], at) => (title === 'Verdict' || title === 'Average' ? [] : at + 1)),
    };
}
function changesText({ metric, better, worse, compared, boundaries: { baseline, now } }) {
    const kinds = [
        ['missed', 'missed'],
        ['extra', 'extra'],
        ['near', 'near misses'],
    ].map(([kind, name]) => {
        const change = now[kind] - baseline[kind];
        return `${name} ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(now[kind])} (${change > 0 ? '+' : ''}${change === 0 ? 'same' : (0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(change)})`;
    });
    const documents = `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(worse)} of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(compared, 'document')} got worse and ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(better)} better`;
    return `By ${_metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[metric].label}, ${documents}. Boundaries: ${kinds.join(', ')}.`;
}
function provenance({ comparison, settings, documentCount, read }) {
    const signature = Object.entries(settings).map(([key, value]) => `${key} ${value}`);
    return [
        documentCount > 0 ? (0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(documentCount, 'document') : '',
        read ? `read as ${read.gold === read.predicted ? read.gold : `${read.gold} (gold) and ${read.predicted}`}` : '',
        comparison ? `baseline ${comparison.source}` : '',
        signature.join(', '),
    ].filter(Boolean);
}
function suiteBlocks(suite, drawn, gated) {
    const { comparison } = suite;
    const hasChanged = comparison && (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .metricsOf */ .Ps)(suite).some(([, { verdict }]) => verdict !== 'unchanged');
    const blocks = [
        { kind: 'list', items: gated || suite.status === 'error' ? (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .causesOf */ .cZ)(suite).slice(1) : [] },
        { kind: 'notices', items: suite.notices },
        (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .metricsOf */ .Ps)(suite).length > 0 && metricsTable(suite, gated),
        hasChanged && comparison.compared > 0 && { kind: 'paragraph', text: changesText(comparison) },
        ...(comparison && drawn ? (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .worstBlock */ .DF)(comparison) : []),
        suite.advice.length > 0 && { kind: 'paragraph', text: suite.advice.join(' ') },
    ];
    return blocks.filter((block) => block !== false && block !== undefined);
}
/** The whole report: a reviewer learns the verdict from the first line and the cause from the first screen. */
function outline(result, detail = {}) {
    const { scoresOnly, drawn = Infinity, sections = Infinity, listed = Infinity } = detail;
    const { status, run } = result;
    const suites = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .gravestFirst */ .Ln)(result.suites);
    const verdict = scoresOnly && status !== 'error' ? [] : [{ kind: 'verdict', status, text: (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(result) }];
    const footer = (parts) => ({ kind: 'footer', text: parts.filter(Boolean).join(' · ') });
    const ofRun = [
        run.commit ? `commit ${run.commit.slice(0, 7)}` : '',
        run.name === 'default' ? '' : `name ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(run.name)}`,
        run.directory ? `in ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(run.directory)}` : '',
        `seg-eval ${run.release}`,
    ];
    if (suites.length === 1 && sections > 0) {
        return [
            ...verdict,
            ...suiteBlocks(suites[0], drawn > 0, !scoresOnly),
            footer([...provenance(suites[0]), ...ofRun]),
        ];
    }
    const shown = suites
        .slice(0, sections)
        .flatMap((suite, at) => [
        { kind: 'heading', text: `Suite ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(suite.name)}` },
        ...(scoresOnly && suite.status !== 'error' ? [] : [{ kind: 'paragraph', text: (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .suiteHeadline */ .V5)(suite) }]),
        ...suiteBlocks(suite, at < drawn, !scoresOnly),
        footer(provenance(suite)),
    ]);
    const rest = suites.slice(sections);
    const overview = [
        { kind: 'heading', text: `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(rest.length, 'suite')} without room here, in full in \`result.json\`` },
        { kind: 'list', items: rest.slice(0, listed).map(({ name, status }) => `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)}: ${_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUS_WORDS */ .ly[status]}`) },
    ];
    return [...verdict, ...shown, ...(rest.length > 0 ? overview : []), footer(ofRun)];
}


/***/ })

};
;