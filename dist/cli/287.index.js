"use strict";
exports.id = 287;
exports.ids = [287,332,209];
exports.modules = {

/***/ 5287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  history: () => (/* binding */ history_history)
});

// EXTERNAL MODULE: ./dist/lib/pipeline/history.js
var pipeline_history = __webpack_require__(7383);
// EXTERNAL MODULE: ./dist/lib/pipeline/save-baseline.js
var save_baseline = __webpack_require__(6332);
// EXTERNAL MODULE: ./dist/lib/pipeline/suites.js
var suites = __webpack_require__(3638);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/metrics/table.js + 3 modules
var table = __webpack_require__(2314);
// EXTERNAL MODULE: ./dist/lib/report/numbers.js
var numbers = __webpack_require__(8985);
// EXTERNAL MODULE: ./dist/lib/report/outline.js
var outline = __webpack_require__(6713);
;// CONCATENATED MODULE: ./dist/lib/report/history.js




const BARS = '▁▂▃▄▅▆▇█';
function sparkline(values) {
    const present = values.filter((value) => value !== undefined);
    const least = Math.min(...present);
    const range = Math.max(...present) - least;
    const bar = (value) => BARS[range > 0 ? Math.round(((value - least) / range) * (BARS.length - 1)) : 3];
    return values.map((value) => (value === undefined ? ' ' : bar(value))).join('');
}
const LONGEST_SPARKLINE = 60;
function historyTables(points) {
    const ids = table/* METRIC_IDS */.Ah.filter((id) => points.some(({ scores }) => id in scores));
    const recent = points.slice(-LONGEST_SPARKLINE);
    const textAt = (point, id) => (0,numbers/* scoreText */.QO)(point?.scores[id] ?? null);
    return [
        {
            kind: 'table',
            header: ['Date', 'Commit', ...ids.map(outline/* labelOf */.W), 'Subject'],
            rows: points.map((point) => [
                point.date,
                point.commit.slice(0, 7),
                ...ids.map((id) => textAt(point, id)),
                (0,errors/* shortened */.vI)(point.subject, 50),
            ]),
            numeric: ids.map((_, at) => at + 2),
        },
        {
            kind: 'table',
            header: ['Metric', 'From', 'Trend', 'To'],
            rows: ids.map((id) => [
                (0,outline/* labelOf */.W)(id),
                textAt(recent[0], id),
                sparkline(recent.map(({ scores }) => scores[id])),
                textAt(recent.at(-1), id),
            ]),
            numeric: [1, 3],
        },
    ];
}

// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __webpack_require__(601);
// EXTERNAL MODULE: ./dist/lib/cli/output.js + 1 modules
var output = __webpack_require__(5305);
;// CONCATENATED MODULE: ./dist/lib/cli/history.js






async function history_history({ workspace, settings, flags }) {
    const plan = await (0,suites/* layerSettings */.j)(workspace, settings);
    const suite = (0,suites/* onlySuite */.DL)(plan);
    const baseline = suite.baseline?.[0] ?? (0,save_baseline/* defaultBaselinePath */.Q)(plan, suite);
    const points = (0,pipeline_history/* requireHistory */.O)(workspace, baseline);
    if (flags.json)
        (0,output/* print */.yy)((0,log_text/* jsonText */.s$)({ baseline, history: points }, 2));
    else
        await (0,output/* printBlocks */.se)(historyTables(points));
    return 0;
}


/***/ }),

/***/ 8883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q3: () => (/* binding */ compareIds),
  js: () => (/* binding */ duplicateOf),
  Kl: () => (/* binding */ faultOf),
  kA: () => (/* binding */ groupGold),
  XB: () => (/* binding */ normalizeId)
});

// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
;// CONCATENATED MODULE: ./dist/lib/core/id-index.js
/** Finds a row by its id. With its size known from the start, it fills several times faster than a Map. */
class IdIndex {
    ids = [];
    /** A row plus 1, or 0 where the slot is free. At most half are taken. */
    slots;
    constructor(capacity) {
        this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * capacity + 2)));
    }
    get(id) {
        const taken = this.slots[this.slotOf(id)];
        return taken === 0 ? undefined : taken - 1;
    }
    /** The id's row, which is the next one if the id is new. */
    add(id) {
        const slot = this.slotOf(id);
        this.slots[slot] ||= this.ids.push(id);
        return this.slots[slot] - 1;
    }
    slotOf(id) {
        const { slots, ids } = this;
        // FNV-1a.
        let hash = 0x811c9dc5 | 0;
        for (let at = 0; at < id.length; at++)
            hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
        let slot = (hash ^ (hash >>> 15)) & (slots.length - 1);
        while (slots[slot] !== 0 && ids[slots[slot] - 1] !== id)
            slot = (slot + 1) & (slots.length - 1);
        return slot;
    }
}

// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __webpack_require__(6622);
;// CONCATENATED MODULE: ./dist/lib/core/corpus.js



const normalizeId = (id) => (/[\u0300-\uffff]/.test(id) ? id.normalize() : id);
const compareIds = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const faultOf = ({ id, fault }) => `${id === undefined ? 'This record' : `Document ${(0,errors/* quote */.hD)(id)}`} ${fault}`;
const duplicateOf = (first) => `Document ${(0,errors/* quote */.hD)(first.id ?? '')} is also at ${(0,errors/* placeOf */.$t)(first)}. Remove one, or name the key that tells them apart with \`id-field\`.`;
const NO_LENGTH = 'lists its boundaries but not its length. Add a `length` field.';
function groupGold({ entries, ...about }) {
    const problems = new errors/* Problems */.Zw();
    const indexOf = new IdIndex(entries.length);
    const firsts = new Int32Array(entries.length);
    const lengths = new Int32Array(entries.length);
    const several = new Map();
    const at = (row) => (several.size > 0 && several.get(row)) || [entries.at(firsts[row])];
    for (let position = 0; position < entries.length; position++) {
        const id = entries.ids[position];
        const length = entries.plainLength(position) || checkedLength(entries.at(position), problems);
        if (length === undefined || id === undefined)
            continue;
        const count = indexOf.ids.length;
        const row = indexOf.add(id);
        if (row === count) {
            firsts[row] = position;
            lengths[row] = length;
        }
        else {
            several.set(row, at(row));
            addAnnotation(at(row), entries.at(position), problems);
        }
    }
    problems.throwIfAny();
    const { ids } = indexOf;
    return { ids, annotations: { length: ids.length, at }, lengths, hasTypes: entries.hasTypes, indexOf, ...about };
}
function checkedLength(entry, problems) {
    const fault = entry.fault ?? ((0,segmentation/* lengthOf */.Y5)(entry) === segmentation/* UNKNOWN_LENGTH */.aJ ? NO_LENGTH : undefined);
    if (fault === undefined)
        return (0,segmentation/* lengthOf */.Y5)(entry);
    problems.add(entry, faultOf({ id: entry.id, fault }));
    return undefined;
}
function addAnnotation(annotations, entry, problems) {
    const [first] = annotations;
    const twin = annotations.find(({ annotator }) => annotator === entry.annotator || annotator === undefined || entry.annotator === undefined);
    if (twin)
        problems.add(entry, duplicateOf(twin));
    else if ((0,segmentation/* lengthOf */.Y5)(entry) !== (0,segmentation/* lengthOf */.Y5)(first)) {
        const [one, other] = [entry, first].map((each) => `${(0,segmentation/* lengthOf */.Y5)(each)} units from ${(0,errors/* quote */.hD)(each.annotator ?? '')}`);
        problems.add(entry, faultOf({ id: entry.id, fault: `has ${one} but ${other}. Make the lengths agree.` }));
    }
    else {
        annotations.push(entry);
        // A fixed order keeps the order of rows from showing in any score.
        annotations.sort((a, b) => compareIds(a.annotator ?? '', b.annotator ?? ''));
    }
}


/***/ }),

/***/ 450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ pairWithGold),
/* harmony export */   t: () => (/* binding */ matchToGold)
/* harmony export */ });
/* harmony import */ var _corpus_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6622);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5095);




const UNMATCHED = -1;
function matchToGold(gold, { entries, byOrder }) {
    const inOrder = byOrder || gold.byOrder || (gold.ids.length === 1 && entries.length === 1);
    const positions = new Int32Array(gold.ids.length).fill(UNMATCHED);
    const outside = new Map();
    const problems = new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Problems */ .Zw();
    for (let position = 0; position < entries.length; position++) {
        const id = entries.ids[position];
        // Most files list both sides in one order, which spares the lookup.
        const row = inOrder || id === gold.ids[position] ? position : id === undefined ? id : gold.indexOf.get(id);
        const inGold = row !== undefined && row < positions.length;
        const twin = inGold ? positions[row] : (outside.get(id ?? position) ?? UNMATCHED);
        if (twin !== UNMATCHED) {
            const entry = entries.at(position);
            if (entries.at(twin).annotator !== entry.annotator)
                throw severalSystems(entries, entry);
            problems.add(entry, (0,_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .duplicateOf */ .js)(entries.at(twin)));
        }
        else if (inGold)
            positions[row] = position;
        else
            outside.set(id ?? position, position);
    }
    problems.throwIfAny();
    return {
        matched: {
            length: positions.length,
            at: (row) => (positions[row] === UNMATCHED ? undefined : entries.at(positions[row])),
        },
        positions,
        outside: Array.from(outside.values(), (position) => entries.at(position)),
    };
}
function severalSystems(entries, { file }) {
    const systems = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteAll */ ._R)(new Set(Array.from(entries, ({ annotator }) => annotator ?? '')));
    return new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file, message: `Holds several systems: ${systems}. Choose one with \`predicted-field\`.` });
}
function pairWithGold(gold, corpus, onInvalid) {
    const { entries } = corpus;
    const { matched, positions, outside } = matchToGold(gold, corpus);
    const { file } = entries.at(0);
    if ((gold.byOrder || corpus.byOrder) && entries.length !== gold.ids.length) {
        const counts = `${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(entries.length, 'prediction')} for ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(gold.ids.length, 'gold document')}`;
        const message = `Found ${counts}. Records without ids pair by order, so add the missing ones or give both sides an \`id\`.`;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file, message });
    }
    refuseOffByOne(gold, matched);
    const problems = new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Problems */ .Zw();
    const broken = outside.filter(({ fault }) => fault !== undefined);
    if (onInvalid === 'error')
        for (const entry of broken)
            problems.add(entry, (0,_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .faultOf */ .Kl)(entry));
    const strays = outside.flatMap(({ id }) => id ?? []);
    const unusable = [];
    const otherText = [];
    const replacements = new Map();
    for (let row = 0; row < positions.length; row++) {
        if (positions[row] !== UNMATCHED && entries.plainLength(positions[row]) === gold.lengths[row])
            continue;
        const entry = matched.at(row);
        const [reference] = gold.annotations.at(row);
        const usable = entry && entry.fault === undefined ? (0,_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .atLength */ .QZ)(entry, gold.lengths[row]) : undefined;
        if (usable?.text && reference.text && (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .firstDifference */ .at)(reference.text, usable.text))
            otherText.push(gold.ids[row]);
        if (usable) {
            if (usable !== entry)
                replacements.set(row, usable);
        }
        else if (onInvalid === 'unsegmented') {
            unusable.push(gold.ids[row]);
            replacements.set(row, {
                ...(entry ?? { ...reference, file, line: undefined }),
                ends: [gold.lengths[row]],
                types: undefined,
                text: undefined,
            });
        }
        else
            problems.add(entry ?? reference, entry ? misfitOf(entry, reference) : missingOf(reference, file, strays));
    }
    problems.throwIfAny();
    const notices = [
        ...listing(unusable, 'document', 'with a missing or unusable prediction, scored as having no boundaries'),
        ...listing(strays, 'prediction', 'for documents outside gold, not scored'),
        ...listing(otherText, 'document', "whose predicted text differs from gold's, at the same length"),
    ];
    const nameless = outside.length - strays.length;
    if (nameless > 0)
        notices.push(`${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(nameless, 'broken record')} in the predictions could not be read.`);
    const at = (row) => (replacements.size > 0 && replacements.get(row)) || entries.at(positions[row]);
    return { predicted: { length: positions.length, at }, outside: new Set(strays), notices };
}
const listing = (ids, noun, which) => ids.length === 0 ? [] : [`${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(ids.length, noun)} ${which}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteAll */ ._R)(ids, 3)}.`];
function missingOf({ id }, predictedFile, strays) {
    const hint = strays.length > 0 ? ` Predicted ids that gold lacks: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteAll */ ._R)(strays, 2)}.` : '';
    const fault = `has no prediction in ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)({ file: predictedFile })} or beside it. Add one, or set \`on-invalid: unsegmented\`.`;
    return (0,_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .faultOf */ .Kl)({ id, fault }) + hint;
}
function misfitOf(entry, reference) {
    if (entry.fault !== undefined)
        return (0,_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .faultOf */ .Kl)(entry);
    const found = (0,_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(entry) === _segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN_LENGTH */ .aJ ? `a boundary at ${entry.ends.at(-2)}` : `${(0,_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(entry)} units`;
    const texts = reference.text && entry.text && (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .firstDifference */ .at)(reference.text, entry.text);
    const remedy = texts
        ? `The text first differs where gold has ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(texts[0])} and the prediction ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(texts[1])}. Segment gold's exact text.`
        : 'Both sides must cover the same units.';
    const fault = `has ${found}, but ${(0,_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(reference)} units in gold (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(reference)}). ${remedy}`;
    return (0,_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .faultOf */ .Kl)({ id: reference.id, fault });
}
/** A wrong format is not a bad prediction, so `on-invalid` does not excuse it. */
function refuseOffByOne(gold, matched) {
    let first;
    let count = 0;
    for (let index = 0; index < matched.length; index++) {
        const entry = matched.at(index);
        if (!entry || entry.fault !== undefined)
            continue;
        const excess = (0,_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(entry) - gold.lengths[index];
        first ??= { entry, excess };
        if (Math.abs(excess) !== 1 || excess !== first.excess || (entry.text && gold.annotations.at(index)[0].text))
            return;
        count++;
    }
    if (!first || (count === 1 && matched.length > 1))
        return;
    const { entry, excess } = first;
    const fault = `has ${(0,_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(entry)} units, but ${(0,_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(entry) - excess} in gold, and every document is off by one. A document of N units has N-1 \`gaps\`, but N \`ends\` or \`starts\`: check \`gold-format\` and \`predicted-format\`.`;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file: entry.file, line: entry.line, message: (0,_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .faultOf */ .Kl)({ id: entry.id, fault }) });
}


/***/ }),

/***/ 1749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RO: () => (/* binding */ rowsOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   vb: () => (/* binding */ jsonBatches)
/* harmony export */ });
const rowsOf = (list) => ({ length: list.length, at: (row) => list[row] });
const listOf = (rows) => Array.from({ length: rows.length }, (_, row) => rows.at(row));
const BATCH = 500;
/** The JSON of each batch of items in turn. Made all at once, they would outlive the cheap part of garbage collection. */
function jsonBatches(length, itemAt) {
    const batches = [];
    for (let start = 0; start < length; start += BATCH) {
        const items = [];
        for (let row = start; row < Math.min(length, start + BATCH); row++)
            items.push(itemAt(row));
        batches.push(JSON.stringify(items).slice(1, -1));
    }
    return batches;
}


/***/ }),

/***/ 5696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3832);


const MOST_BYTES = 500_000_000;
const tooLarge = (file) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, message: 'Holds more than the limit of 500 MB. Split it, and name the parts with a glob.' });
async function gunzip(bytes, file) {
    const { gunzipSync } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 8522, 19));
    try {
        return gunzipSync(bytes, { maxOutputLength: MOST_BYTES, chunkSize: 1 << 20 });
    }
    catch (error) {
        if (error instanceof RangeError)
            throw tooLarge(file);
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, message: `Is a damaged gzip file (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}). Compress it again.` });
    }
}
async function decode(bytes, charset, file) {
    // No byte order mark starts lower, and the library takes a tenth of a small run to load.
    const marked = bytes[0] >= 0xef && (await __webpack_require__.e(/* import() */ 669).then(__webpack_require__.bind(__webpack_require__, 4669))).getBOMEncoding(bytes);
    const encoding = marked || charset;
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        const replaced = new TextDecoder(encoding).decode(bytes);
        const message = `Holds bytes that are not valid ${encoding}. Save it as UTF-8 text, or set \`charset\` (such as windows-1252, gb18030 or big5).`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, line: (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .lineAt */ .m)(replaced, replaced.indexOf('\ufffd')), message });
    }
}
function refuseNonData(text, file) {
    if (text.startsWith('version https://git-lfs.github.com/spec/')) {
        const message = 'Is a Git LFS pointer, not the file itself. Check out with `lfs: true`, and keep baselines out of LFS.';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, message });
    }
    const conflict = text.includes('<<<<<<<') && /^>{7}( |$)/m.test(text) ? text.search(/^<{7}( |$)/m) : -1;
    if (conflict >= 0) {
        const message = 'Holds merge conflict markers. Resolve the conflict, or make the file again.';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, line: (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .lineAt */ .m)(text, conflict), message });
    }
    if (text.includes('\0')) {
        const message = 'Holds NUL bytes. Save it as UTF-8 text, or set `charset: utf-16le` if that is what it is.';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, line: (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .lineAt */ .m)(text, text.indexOf('\0')), message });
    }
}
/** A file's text, with `\n` for every line end. */
async function readText({ path, size, read }, charset) {
    if (size > MOST_BYTES)
        throw tooLarge(path);
    const bytes = read();
    const decoded = await decode(bytes[0] === 0x1f && bytes[1] === 0x8b ? await gunzip(bytes, path) : bytes, charset, path);
    const text = decoded.includes('\r') ? decoded.replace(/\r*\n|\r/g, '\n') : decoded;
    refuseNonData(text, path);
    return text;
}


/***/ }),

/***/ 9730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Ip: () => (/* binding */ syntaxError),
/* harmony export */   rj: () => (/* binding */ outline)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3832);


/** V8's reason, without the position or the excerpt of the input that follows it. */
const reasonOf = (error) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/( in JSON)? at position \d[\s\S]*|, (\.\.\.)?"[\s\S]*/, ''));
function syntaxError(error, text, file) {
    const position = /at position (\d+)/.exec((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))?.[1];
    // For a stray token V8 gives no position, but quotes from ten characters before it.
    const excerpt = /, (\.\.\.)?"([\s\S]*)"(?:\.\.\.)? is not valid JSON$/.exec((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    const excerptAt = excerpt ? text.indexOf(excerpt[2]) + (excerpt[1] ? 10 : 0) : text.trimEnd().length;
    const line = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .lineAt */ .m)(text, position ? Number(position) : excerptAt);
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
        file,
        line,
        message: `Is not valid JSON (${reasonOf(error)}). Correct it, or write it again.`,
    });
}
const MOST_DEPTH = 100;
const NONE = [];
function closingQuote(text, opening) {
    for (let at = text.indexOf('"', opening + 1);; at = text.indexOf('"', at + 1)) {
        let backslashes = 0;
        while (text[at - backslashes - 1] === '\\')
            backslashes++;
        if (backslashes % 2 === 0)
            return at;
    }
}
/** What parsing valid JSON loses, down to `depth`: each member's line, their order, and keys given twice. */
function outline(text, depth, file) {
    const open = [{ key: '', line: 1, members: NONE }];
    let level = 0;
    let line = 1;
    let memberIsNext = false;
    for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === 10)
            line++;
        if (code <= 32)
            continue;
        const closes = code === 93 || code === 125;
        const start = at;
        if (code === 34)
            at = closingQuote(text, at);
        if (memberIsNext && !closes) {
            const written = code === 34 ? text.slice(start + 1, at) : '';
            const parent = open[level - 1];
            open[level] = {
                key: written.includes('\\') ? JSON.parse(`"${written}"`) : written,
                line,
                members: NONE,
            };
            // A list made by `push` takes room for 17, and most have one member.
            if (parent.members === NONE)
                parent.members = [open[level]];
            else
                parent.members.push(open[level]);
        }
        const opens = code === 91 || code === 123;
        if (closes)
            level--;
        else if (opens && ++level > MOST_DEPTH) {
            const message = `Is nested deeper than the limit of ${MOST_DEPTH} levels. Give a flat list of segments for each document.`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, line, message });
        }
        memberIsNext = (opens || code === 44) && level <= depth;
    }
    return open[0].members;
}


/***/ }),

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

/***/ 4949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ meets),
/* harmony export */   Y3: () => (/* binding */ ruleText),
/* harmony export */   cH: () => (/* binding */ breach),
/* harmony export */   sG: () => (/* binding */ ruleFor),
/* harmony export */   wZ: () => (/* binding */ LARGE_DROP),
/* harmony export */   z_: () => (/* binding */ gatedMetrics)
/* harmony export */ });
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2314);

/** Under `auto`, a drop beyond this fails even where the corpus is too small to prove it. */
const LARGE_DROP = 0.01;
const ruleFor = (id, { general, byMetric }) => byMetric[id] ?? (_metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id].gated ? general : { kind: 'off' });
const gatedMetrics = ({ metrics, tolerance }) => metrics.filter((id) => ruleFor(id, tolerance).kind !== 'off');
const ruleText = (rule) => 'size' in rule ? `${rule.size}${rule.kind === 'percent' ? '%' : ''}` : rule.kind;
/** Why the rule fails the drop, if it does. */
function breach(rule, { size, baseline, significant, pureLoss }) {
    if ('size' in rule) {
        const allowed = rule.kind === 'percent' ? (rule.size / 100) * baseline : rule.size;
        return size > allowed + _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR ? 'over-tolerance' : undefined;
    }
    if (rule.kind === 'off')
        return undefined;
    if (significant === undefined)
        return 'few-documents';
    if (significant)
        return 'significant';
    if (rule.kind === 'significant')
        return undefined;
    if (size > LARGE_DROP + _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR)
        return 'large';
    return pureLoss ? 'pure-loss' : undefined;
}
function meets({ operator, bound }, value) {
    if (Math.abs(value - bound) <= _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR)
        return operator.endsWith('=');
    return operator.startsWith('<') ? value < bound : value > bound;
}


/***/ }),

/***/ 7383:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory),
/* harmony export */   O: () => (/* binding */ requireHistory)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9798);
/* harmony import */ var _sources_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1209);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3165);





const HEADER_BYTES = 16_384;
/** The scores recorded in each committed version of a baseline file, oldest first. */
function readHistory(workspace, path, most = Number.POSITIVE_INFINITY) {
    const top = (0,_sources_git_js__WEBPACK_IMPORTED_MODULE_3__.repositoryAround)(workspace.absolute(path)) ?? workspace.root;
    const git = new _sources_git_js__WEBPACK_IMPORTED_MODULE_3__.Git(top);
    const limit = Number.isFinite(most) ? [`--max-count=${most}`] : [];
    const log = git.answer(...[
        'log',
        '--follow',
        '--first-parent',
        '--raw',
        '--no-abbrev',
        '--no-show-signature',
        '--format=%x00%H %cs %s',
        ...limit,
    ], ...['--', (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_4__/* .withSlashes */ .sq)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, workspace.absolute(path)))]);
    return (log ?? '')
        .split('\0')
        .flatMap((entry) => {
        const [, commit, date, subject, blob] = /^(\w+) (\S+) (.*)\n[^]*^:\d+ \d+ \w+ (?!0+ )(\w+)/m.exec(entry) ?? [];
        const scores = blob && (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__/* .recordedScores */ .oi)(git.bytes(['cat-file', 'blob', blob], { mostBytes: HEADER_BYTES }).toString());
        return scores ? [{ commit, date, subject, scores }] : [];
    })
        .reverse();
}
function requireHistory(workspace, path) {
    const points = readHistory(workspace, path);
    if (points.length > 0)
        return points;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({
        file: path,
        message: 'Has no committed version that is a baseline file. Commit one, or correct `baseline`.',
    });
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
/* harmony import */ var _formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8571);
/* harmony import */ var _settings_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5644);




async function loadConfig(workspace, path) {
    const [file] = await workspace.find(path ?? _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV);
    if (file)
        return (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(472)]).then(__webpack_require__.bind(__webpack_require__, 5472))).parseConfig(await (0,_formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(file, 'utf-8'), file.path);
    if (path === undefined)
        return { top: {}, suites: [] };
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file: path, message: 'Does not exist. Correct `config`, or leave it out.' });
}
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
    const suites = chosen.map(([name, own]) => ({ ...(0,_settings_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .suiteSettings */ ._)({ ...config.top, ...own, ...overrides }), name }));
    return { ...run, given, suites, isOneOfMany: config.suites.length > 1 };
}
function notSet(setting, suite) {
    const where = suite === undefined ? '' : ` for suite ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(suite)}`;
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
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`The config file has several suites: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteAll */ ._R)(suites.map(({ name }) => name))}. Choose one with \`--name\`.`);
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
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2314);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8985);



const LEGEND = 'A column is a gap between units: `|` boundary, `~` near miss, `+` extra, `x` missed, `^` newly wrong, `(40)` that many more empty gaps.';
function stripBlock({ gold, baseline, predicted, carets, from, to }, length) {
    const rows = [
        ...(from > 0 || to < length ? [`units     ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(from + 1)} to ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(to)} of ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(length)}`] : []),
        `gold      ${gold}`,
        ...(baseline === undefined ? [] : [`baseline  ${baseline}`]),
        `new       ${predicted}`,
        ...(carets ? [`          ${carets}`] : []),
    ];
    return { kind: 'drawing', text: rows.join('\n') };
}
const quotationsBlock = (quotations) => ({
    kind: 'list',
    items: quotations.map(({ kind, offset, before, after }) => `${kind === 'near' ? 'near miss' : kind} after unit ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(offset)}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(before)} ‖ ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(after)}`),
});
const lossText = ({ metric }, { baseline, value }) => `${_metrics_table_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[metric].label} ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .scoreText */ .QO)(baseline)} → ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .scoreText */ .QO)(value)} (${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .changeText */ .k0)(value - baseline)})`;
function worstBlock(comparison) {
    if (comparison.worst.length === 0)
        return [];
    const blocks = comparison.worst.flatMap((document) => {
        const annotator = document.annotator === undefined ? '' : `, drawn against annotator ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(document.annotator)}`;
        return [
            {
                kind: 'paragraph',
                text: `${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(document.id)}: ${lossText(comparison, document)}, at ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(document)}${annotator}`,
            },
            stripBlock(document.strip, document.length),
            quotationsBlock(document.quotations),
        ];
    });
    const { length } = comparison.worst;
    const summary = `The ${length === 1 ? 'document' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(length, 'document')} that lost most`;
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
    'few-documents': (rule) => `and with under 10 documents rule ${rule} allows no loss`,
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
        return `Scored ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(suite.documentCount, 'document')}${limits}; nothing was compared.`;
    }
    const documents = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(suite.comparison.compared, 'document');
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
        return `Passed: No regression in ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(suites.length, 'suite')}.`;
    const [gravest] = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .gravestFirst */ .Ln)(suites);
    const alike = suites.filter((suite) => suite.status === gravest.status).length;
    return `${STATUS_WORDS[status]} in ${alike} of ${suites.length} suites. In ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(gravest.name)}: ${suiteSentence(gravest)}`;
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
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2550);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2314);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8457);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1719);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8985);






const DIRECTIONS = { lower: '↓', higher: '↑', 'nearer 1': '→1' };
const labelOf = (id) => `${_metrics_table_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[id].label} ${DIRECTIONS[_metrics_table_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[id].better]}`;
function verdictText({ verdict, rule, limits }) {
    const words = verdict === 'tolerated' && rule === 'off' ? 'worse, not gated' : (verdict ?? '');
    const bounds = limits.map(({ operator, bound, met }) => `${met ? 'meets' : 'breaks'} \`${operator} ${bound}\``);
    return [words, ...bounds].filter(Boolean).join(', ');
}
function nowText({ value, baseline, delta }) {
    const compared = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(baseline === null || delta === null ? value : baseline + delta);
    return compared === (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(value) ? compared : `${compared} (all: ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(value)})`;
}
const intervalText = ({ interval }) => interval?.map(_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .changeText */ .k0).join(' to ') ?? _numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_VALUE */ .GY;
function metricsTable(suite, gated) {
    const metrics = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_5__/* .metricsOf */ .Ps)(suite);
    const has = (test) => metrics.some(([, metric]) => test(metric));
    const compared = has(({ baseline }) => baseline !== null);
    const all = [
        ['Baseline', compared, ({ baseline }) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(baseline)],
        [compared ? 'Now' : 'Score', true, nowText],
        ['Change', compared, ({ delta }) => (delta === null ? _numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_VALUE */ .GY : (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .changeText */ .k0)(delta))],
        ['95% interval', has(({ interval }) => interval?.some(Boolean)), intervalText],
        ['Average', !compared, ({ average }) => average],
        ['Verdict', gated && has(verdictText), verdictText],
    ];
    const columns = all.filter(([, shown]) => shown);
    return {
        kind: 'table',
        header: ['Metric', ...columns.map(([title]) => title)],
        rows: metrics.map(([id, metric]) => [labelOf(id), ...columns.map(([, , cell]) => cell(metric))]),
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
        return `${name} ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(now[kind])} (${change > 0 ? '+' : ''}${change === 0 ? 'same' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(change)})`;
    });
    const documents = `${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(worse)} of ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(compared, 'document')} got worse and ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(better)} better`;
    return `By ${_metrics_table_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[metric].label}, ${documents}. Boundaries: ${kinds.join(', ')}.`;
}
function provenance({ comparison, settings, documentCount }) {
    const signature = Object.entries(settings).map(([key, value]) => `${key} ${value}`);
    return [
        documentCount > 0 ? (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(documentCount, 'document') : '',
        comparison ? `baseline ${comparison.source}` : '',
        signature.join(', '),
    ].filter(Boolean);
}
function suiteBlocks(suite, drawn, gated) {
    const { comparison } = suite;
    const hasChanged = comparison && (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_5__/* .metricsOf */ .Ps)(suite).some(([, { verdict }]) => verdict !== 'unchanged');
    const blocks = [
        { kind: 'list', items: gated || suite.status === 'error' ? (0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .causesOf */ .cZ)(suite).slice(1) : [] },
        { kind: 'notices', items: suite.notices },
        (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_5__/* .metricsOf */ .Ps)(suite).length > 0 && metricsTable(suite, gated),
        hasChanged && comparison.compared > 0 && { kind: 'paragraph', text: changesText(comparison) },
        ...(comparison && drawn ? (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .worstBlock */ .DF)(comparison) : []),
        suite.advice.length > 0 && { kind: 'paragraph', text: suite.advice.join(' ') },
    ];
    return blocks.filter((block) => block !== false && block !== undefined);
}
/** The whole report: a reviewer learns the verdict from the first line and the cause from the first screen. */
function outline(result, detail = {}) {
    const { scoresOnly, drawn = Infinity, sections = Infinity, listed = Infinity } = detail;
    const { status, run } = result;
    const suites = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_5__/* .gravestFirst */ .Ln)(result.suites);
    const verdict = scoresOnly && status !== 'error' ? [] : [{ kind: 'verdict', status, text: (0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(result) }];
    const footer = (parts) => ({ kind: 'footer', text: parts.filter(Boolean).join(' · ') });
    const ofRun = [
        run.commit ? `commit ${run.commit.slice(0, 7)}` : '',
        run.name === 'default' ? '' : `name ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(run.name)}`,
        run.directory ? `in ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(run.directory)}` : '',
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
        { kind: 'heading', text: `Suite ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(suite.name)}` },
        ...(scoresOnly && suite.status !== 'error' ? [] : [{ kind: 'paragraph', text: (0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .suiteHeadline */ .V5)(suite) }]),
        ...suiteBlocks(suite, at < drawn, !scoresOnly),
        footer(provenance(suite)),
    ]);
    const rest = suites.slice(sections);
    const overview = [
        { kind: 'heading', text: `${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(rest.length, 'suite')} without room here, in full in \`result.json\`` },
        { kind: 'list', items: rest.slice(0, listed).map(({ name, status }) => `${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)}: ${_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .STATUS_WORDS */ .ly[status]}`) },
    ];
    return [...verdict, ...shown, ...(rest.length > 0 ? overview : []), footer(ofRun)];
}


/***/ }),

/***/ 1209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git),
/* harmony export */   repositoryAround: () => (/* binding */ repositoryAround)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



const TIMEOUT_MS = 300_000;
/** The top of the repository that holds a path, whether or not the path exists or git is installed. */
function repositoryAround(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, '.git')))
        return path;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path) === path ? undefined : repositoryAround((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path));
}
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
        return header?.match(/(?<=^parent )\w+$/gm) ?? (header === undefined ? undefined : []);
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