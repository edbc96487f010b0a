"use strict";
exports.id = 887;
exports.ids = [887];
exports.modules = {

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

/***/ 8979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ BrokenRecord)
/* harmony export */ });
/** Holds a broken record's place, so that the records after it still pair by order. */
class BrokenRecord {
    fault;
    constructor(fault) {
        this.fault = fault;
    }
}


/***/ }),

/***/ 7777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fx: () => (/* binding */ ID_KEYS),
  WX: () => (/* binding */ isAnnotatorKey),
  p9: () => (/* binding */ isIdKey),
  h3: () => (/* binding */ isKnownKey),
  H9: () => (/* binding */ isTextKey),
  Pr: () => (/* binding */ meaningOf),
  y7: () => (/* binding */ plainKey)
});

;// CONCATENATED MODULE: ./dist/lib/core/once.js
/** Computes each key's value a single time. `most` bounds how many are remembered. */
function once(compute, most = Number.POSITIVE_INFINITY) {
    const known = new Map();
    return (key) => {
        if (known.has(key))
            return known.get(key);
        if (known.size >= most)
            known.clear();
        const value = compute(key);
        known.set(key, value);
        return value;
    };
}

// EXTERNAL MODULE: ./dist/lib/formats/records/table.js + 3 modules
var table = __webpack_require__(5016);
;// CONCATENATED MODULE: ./dist/lib/formats/keys.js


/** A folder of thousands of files asks about the same few keys in each. */
const REMEMBERED_KEYS = 1000;
/** `docId`, `Doc ID` and `doc-id` are all `doc_id`. */
const plainKey = once((key) => key
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[\s-]+/g, '_')
    .toLowerCase(), REMEMBERED_KEYS);
/** In order of preference. */
const ID_KEYS = 'id doc_id document_id docid dial_id dialogue_id name doc document file filename'.split(' ');
const ANNOTATOR_KEYS = ['annotator', 'coder', 'system'];
const TEXT_KEYS = ['sentences', 'utterances', 'tokens', 'words', 'lines', 'units', 'texts', 'text'];
/** These name a segmentation without saying how it is written. */
const LOOSE_KEYS = ['segments', 'segmentation', 'labels', 'label', 'boundaries'];
const SIDE_WORDS = {
    gold: /(^|_)(gold|golden|references?|ref|true|(ground_)?truth|targets?)(_|$)/,
    predicted: /(^|_)(predicted|predictions?|preds?|hypothesis|hyp)(_|$)/,
};
const FORMAT_KEYS = new Map(table/* RECORD_FORMAT_NAMES */.r$.flatMap((name) => [plainKey(name), ...(table/* RECORD_FORMATS */.ZN[name].synonyms ?? [])].map((key) => [key, name])));
const isIdKey = (key) => ID_KEYS.includes(plainKey(key));
const isAnnotatorKey = (key) => ANNOTATOR_KEYS.includes(plainKey(key));
const isTextKey = (key) => TEXT_KEYS.includes(meaningOf(key).stem);
const meaningOf = once((key) => {
    const plain = plainKey(key.slice(key.lastIndexOf('.') + 1));
    const side = ['predicted', 'gold'].find((each) => SIDE_WORDS[each].test(plain));
    const stem = side ? plain.replace(SIDE_WORDS[side], '_').replace(/^_|_$/g, '') : plain;
    const format = FORMAT_KEYS.get(stem);
    const rank = format ? 2 : LOOSE_KEYS.includes(stem) || (side && stem === '') ? 1 : 0;
    return { stem, side, format, rank: side && rank > 0 ? rank + 2 : rank };
}, REMEMBERED_KEYS);
const isKnownKey = (key) => isIdKey(key) || isAnnotatorKey(key) || isTextKey(key) || meaningOf(key).rank > 0 || plainKey(key) === 'length';


/***/ }),

/***/ 6163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ readFiles)
});

// EXTERNAL MODULE: ./dist/lib/core/corpus.js + 1 modules
var core_corpus = __webpack_require__(8883);
;// CONCATENATED MODULE: ./dist/lib/core/entries.js
/** Beyond this many segments, copying them out at each use costs more than an object does. */
const MOST_PACKED = 100;
/** A slice of this has no holes, unlike `new Array(n)`, and all that reads it is the faster for that. */
const ZEROS = Array.from({ length: MOST_PACKED }, () => 0);
/**
 * A list of entries that packs the usual ones into one array of integers. Kept as objects, a large corpus
 * spends more time in the garbage collector than in scoring.
 */
class Entries {
    /** The entries' ids, which may be changed here. */
    ids = [];
    /** An entry itself, or where it starts in `packed`: its origin, line, number of ends, and ends. */
    rows = [];
    origins = [];
    packed = new Int32Array(0);
    used = 0;
    get length() {
        return this.rows.length;
    }
    push(entry) {
        const { ends, file, annotator } = entry;
        this.ids.push(entry.id);
        if (entry.types || entry.text || entry.fault !== undefined || ends.length > MOST_PACKED) {
            this.rows.push(entry);
            return;
        }
        const origin = this.origins.length > 0 ? this.origins[this.origins.length - 1] : undefined;
        if (origin?.file !== file || origin.annotator !== annotator)
            this.origins.push({ file, annotator });
        const start = this.used;
        this.used += 3 + ends.length;
        if (this.used > this.packed.length) {
            const old = this.packed;
            this.packed = new Int32Array(4 * this.used);
            this.packed.set(old);
        }
        const { packed } = this;
        packed[start] = this.origins.length - 1;
        packed[start + 1] = entry.line ?? 0;
        packed[start + 2] = ends.length;
        for (let at = 0; at < ends.length; at++)
            packed[start + 3 + at] = ends[at];
        this.rows.push(start);
    }
    at(row) {
        const start = this.rows[row];
        const id = this.ids[row];
        if (typeof start !== 'number') {
            start.id = id;
            return start;
        }
        const { packed } = this;
        const { file, annotator } = this.origins[packed[start]];
        const ends = ZEROS.slice(0, packed[start + 2]);
        for (let at = 0; at < ends.length; at++)
            ends[at] = packed[start + 3 + at];
        return {
            ends,
            types: undefined,
            text: undefined,
            id,
            annotator,
            file,
            line: packed[start + 1] || undefined,
            fault: undefined,
        };
    }
    /** The length of an entry that has nothing else to check: no fault, no text, no types. Otherwise 0. */
    plainLength(row) {
        const start = this.rows[row];
        return typeof start === 'number' ? Math.max(0, this.packed[start + 2 + this.packed[start + 2]]) : 0;
    }
    get hasTypes() {
        return this.rows.some((row) => typeof row !== 'number' && row.types !== undefined);
    }
    *[Symbol.iterator]() {
        for (let row = 0; row < this.length; row++)
            yield this.at(row);
    }
}

// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __webpack_require__(6622);
// EXTERNAL MODULE: ./dist/lib/formats/containers/sheet.js
var containers_sheet = __webpack_require__(8979);
// EXTERNAL MODULE: ./dist/lib/formats/keys.js + 1 modules
var formats_keys = __webpack_require__(7777);
;// CONCATENATED MODULE: ./dist/lib/formats/options.js
const formatSetting = ({ side }) => (side ? `${side}-format` : 'format');
const fieldSetting = ({ side }) => (side ? `${side}-field` : 'field');

// EXTERNAL MODULE: ./dist/lib/formats/records/items.js
var records_items = __webpack_require__(9962);
;// CONCATENATED MODULE: ./dist/lib/formats/fields.js





const isRecord = (record) => (0,records_items/* isObject */.Gv)(record) && !(record instanceof containers_sheet/* BrokenRecord */.N);
/** Reads a key, or a dotted path that may run through lists. */
function valueAt(record, path) {
    if (!(0,records_items/* isObject */.Gv)(record))
        return undefined;
    const direct = record[path];
    if (direct !== undefined || !path.includes('.'))
        return direct;
    const step = (value, key) => ((0,records_items/* isObject */.Gv)(value) ? value[key] : undefined);
    let value = record;
    for (const key of path.split('.')) {
        value = Array.isArray(value) ? value.flat().map((item) => step(item, key)) : step(value, key);
    }
    return value;
}
function keysOf(records) {
    const keys = [];
    const seen = new Set();
    for (const record of records) {
        if (!isRecord(record))
            continue;
        let at = 0;
        for (const key in record)
            if (key !== keys[at++] && seen.size < seen.add(key).size)
                keys.push(key);
    }
    return keys;
}
const isList = (value) => Array.isArray(value) || (typeof value === 'string' && /^([[(]|[\d\s,;|.-]+$|[BMESIO\s,]+$)/.test(value));
const holdsSeveral = (value) => isList(value) && !/^\s*[\d.-]+\s*$/.test(typeof value === 'string' ? value : '');
/** A key as the user named it, whatever its case in the file. */
const spelled = (name, keys, records) => records.some((record) => valueAt(record, name) !== undefined)
    ? name
    : keys.find((key) => (0,formats_keys/* plainKey */.y7)(key) === (0,formats_keys/* plainKey */.y7)(name));
function chooseFields(sheet, file, options) {
    const { records } = sheet;
    const keys = keysOf(records);
    if (keys.length === 0)
        return { keys, rivals: [] };
    const annotator = keys.find(formats_keys/* isAnnotatorKey */.WX);
    const named = options.field === undefined ? undefined : spelled(options.field, keys, records);
    const chosen = named === undefined ? chooseValue(keys, records, file, options) : { value: named, rivals: [] };
    const others = keys.filter((key) => key !== chosen.value && key !== annotator);
    return {
        ...chosen,
        keys,
        id: chooseId(others, sheet, file, options),
        annotator,
        length: others.find((key) => (0,formats_keys/* plainKey */.y7)(key) === 'length'),
        text: others.find((key) => (0,formats_keys/* isTextKey */.H9)(key) && records.some((record) => Array.isArray(valueAt(record, key)))),
    };
}
function chooseValue(keys, records, file, options) {
    const { side, format, excludedField, idField } = options;
    const holds = (key, test) => records.some((record) => test(valueAt(record, key)));
    const taken = [excludedField, idField].flatMap((name) => (name === undefined ? [] : (0,formats_keys/* plainKey */.y7)(name)));
    const eligible = keys.filter((key) => !((0,formats_keys/* isIdKey */.p9)(key) ||
        (0,formats_keys/* isAnnotatorKey */.WX)(key) ||
        taken.includes((0,formats_keys/* plainKey */.y7)(key)) ||
        ['', 'length'].includes((0,formats_keys/* plainKey */.y7)(key))) &&
        (side === undefined || ((0,formats_keys/* meaningOf */.Pr)(key).side ?? side) === side) &&
        (format === 'chunks' || !(0,formats_keys/* isTextKey */.H9)(key)));
    const rankOf = (key) => {
        const meaning = (0,formats_keys/* meaningOf */.Pr)(key);
        const rank = meaning.rank + (format !== undefined && meaning.format === format ? 0.5 : 0);
        // A key such as `target` or `label` may hold anything, and then names no segmentation.
        return meaning.format !== undefined || holds(key, rank > 0 ? isList : holdsSeveral) ? rank : -1;
    };
    const ranks = eligible.map(rankOf);
    const best = Math.max(0, ...ranks);
    const candidates = eligible.filter((_, at) => ranks[at] === best);
    if (candidates.length > 1)
        throw severalFields(candidates, file, options);
    const [value] = candidates;
    const unsure = side === 'predicted' && value !== undefined && (0,formats_keys/* meaningOf */.Pr)(value).side === undefined;
    return { value, rivals: unsure ? eligible.filter((key) => key !== value && holds(key, holdsSeveral)) : [] };
}
function severalFields(keys, file, options) {
    const what = options.side === 'predicted' ? 'systems' : 'segmentations';
    const message = `May hold several ${what}: ${(0,errors/* quoteAll */._R)(keys)}. Choose one with \`${fieldSetting(options)}\`.`;
    return new errors/* SegEvalError */.YS({ file, message });
}
/** Longer values are a document's text, which must stay out of baselines and reports. */
const LONGEST_GUESSED_ID = 100;
function chooseId(keys, sheet, file, { idField }) {
    const { records } = sheet;
    if (sheet.ids)
        return undefined;
    if (idField !== undefined) {
        const named = spelled(idField, keys, records);
        if (named !== undefined)
            return named;
        throw new errors/* SegEvalError */.YS({ file, message: `Has no ${(0,errors/* quote */.hD)(idField)} for \`id-field\`. It has ${(0,errors/* quoteAll */._R)(keys)}.` });
    }
    const valuesOf = (key) => records.filter(isRecord).map((record) => record[key]);
    const isShort = (value) => typeof value === 'number' || (typeof value === 'string' && value.length <= LONGEST_GUESSED_ID);
    for (const name of formats_keys/* ID_KEYS */.fx) {
        const key = keys.find((each) => (0,formats_keys/* plainKey */.y7)(each) === name);
        if (key !== undefined && (!/^doc(ument)?$/.test(name) || valuesOf(key).every(isShort)))
            return key;
    }
    if (records.length < 2)
        return undefined;
    return keys.find((key) => {
        const isFirstColumn = key === sheet.firstColumn && !(0,formats_keys/* isTextKey */.H9)(key) && (0,formats_keys/* meaningOf */.Pr)(key).rank === 0 && key !== 'length';
        if (!isFirstColumn && !/_u?id$/.test((0,formats_keys/* plainKey */.y7)(key)))
            return false;
        const values = valuesOf(key);
        return values.every(isShort) && new Set(values).size === values.length;
    });
}

;// CONCATENATED MODULE: ./dist/lib/formats/records/decode.js


/** `copy` keeps the value as it is, for a caller that still needs it. */
function decodeValue(value, format, context, copy) {
    const items = (0,records_items/* itemsOf */.S3)(value, format);
    if (items)
        return format.decode(copy ? items.slice() : items, context);
    const remedy = typeof value === 'number' ? 'Write it as a list, or in quotation marks.' : 'Give it a list.';
    return `has ${(0,errors/* describe */.q0)(value)} where its segmentation should be. ${remedy}`;
}

;// CONCATENATED MODULE: ./dist/lib/formats/decode-sheet.js






const fieldOf = (record, key) => key === undefined ? undefined : valueAt(record, key);
const segmentationOf = (record, { value }) => value === undefined ? record : valueAt(record, value);
/** `7` and `"7"` are one name. A number too long for JSON to keep its digits is none. */
function nameOf(value) {
    if (typeof value === 'string')
        return value === '' ? undefined : (0,core_corpus/* normalizeId */.XB)(value);
    return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : undefined;
}
const annotatorAt = ({ annotators, records, fields }, row) => nameOf(annotators ? annotators[row] : fieldOf(records[row], fields.annotator));
function sentencesAsText(sentences, length) {
    const fits = Array.isArray(sentences) && sentences.length === length;
    return fits && sentences.every((piece) => typeof piece === 'string')
        ? { unit: 'line', pieces: sentences }
        : undefined;
}
function decodeRecord(record, sheet, format, unit) {
    if (record instanceof containers_sheet/* BrokenRecord */.N)
        return record.fault;
    const { fields } = sheet;
    const value = segmentationOf(record, fields);
    if (value === undefined && fields.value !== undefined) {
        const found = isRecord(record) ? `only ${(0,errors/* quoteAll */._R)(Object.keys(record)) || 'an empty object'}` : (0,errors/* describe */.q0)(record);
        return `has no ${(0,errors/* quote */.hD)(fields.value)}, but ${found}. Give every record the same keys.`;
    }
    return decodeValue(value, format, { length: fieldOf(record, fields.length), unit }, sheet.borrowed === true);
}
/** Appends an entry for each record, and counts each kind of repair. */
function decodeSheet(sheet, format, unit, { entries, repairs }) {
    const { file, records, fields, ids, lines } = sheet;
    for (let row = 0; row < records.length; row++) {
        const record = records[row];
        const givenId = ids ? ids[row] : fieldOf(record, fields.id);
        const id = nameOf(givenId);
        const decoded = id === undefined && (ids !== undefined || (fields.id !== undefined && isRecord(record)))
            ? `has ${(0,errors/* describe */.q0)(givenId)} as its id. Give every record a string, or a number of at most 15 digits.`
            : decodeRecord(record, sheet, format, unit);
        const annotator = annotatorAt(sheet, row);
        if (typeof decoded === 'string') {
            entries.push({
                ends: [],
                types: undefined,
                text: undefined,
                id,
                annotator,
                file,
                line: lines[row],
                fault: decoded,
            });
            continue;
        }
        const { ends, types, repair } = decoded;
        const text = decoded.text ?? sentencesAsText(fieldOf(record, fields.text), (0,segmentation/* lengthOf */.Y5)(decoded));
        entries.push({ ends, types, text, id, annotator, file, line: lines[row], fault: undefined });
        if (repair !== undefined)
            repairs.set(repair, (repairs.get(repair) ?? 0) + 1);
    }
}

// EXTERNAL MODULE: ./dist/lib/formats/layouts/table.js + 3 modules
var table = __webpack_require__(1916);
// EXTERNAL MODULE: ./dist/lib/formats/records/flags.js
var flags = __webpack_require__(3921);
// EXTERNAL MODULE: ./dist/lib/formats/records/spans.js
var records_spans = __webpack_require__(1911);
// EXTERNAL MODULE: ./dist/lib/formats/records/table.js + 3 modules
var records_table = __webpack_require__(5016);
// EXTERNAL MODULE: ./dist/lib/formats/records/tags.js
var tags = __webpack_require__(9173);
;// CONCATENATED MODULE: ./dist/lib/formats/detect.js









const inDoubt = (file, options, found, choices) => new errors/* SegEvalError */.YS({
    file,
    message: `${found} Set \`${formatSetting(options)}\` to ${choices.map((name) => `\`${name}\``).join(' or ')}.`,
});
async function detectContainer(file, text, options) {
    const { format } = options;
    const extension = /\.(\w+)(\.gz)?$/.exec(file.toLowerCase())?.[1];
    if (extension === 'json')
        return 'json';
    if (extension === 'jsonl' || extension === 'ndjson')
        return 'json-lines';
    const isTable = extension === 'csv' || extension === 'tsv';
    if ((0,table/* isLayout */.nW)(format) && extension !== 'csv')
        return format;
    const head = text.slice(0, 1 << 20);
    const layout = format === undefined && extension !== 'csv' && table/* LAYOUT_NAMES */.kX.find((name) => table/* LAYOUTS */.my[name].signature?.test(head));
    if (layout)
        return layout;
    // In a table without a header, the first column could be ids or the first mass.
    if (isTable)
        return /^[\d\s]+$/.test(text) && !text.includes('\t') ? 'value-lines' : 'table';
    if (/^\s*(\{\s*["}]|\[\s*[\d[\]{"-])/.test(text))
        return 'json';
    if (format === undefined && /^1\t[^\t\n]*(\t[^\t\n]*){8}$/m.test(text)) {
        throw inDoubt(file, options, 'Is CoNLL-U without discourse segments.', ['ud-tokens', 'ud-sentences', 'disrpt']);
    }
    if (!/[^\d\s,;.-]/.test(text))
        return 'value-lines';
    const { hasKnownHeader } = await Promise.all(/* import() */[__webpack_require__.e(728), __webpack_require__.e(248)]).then(__webpack_require__.bind(__webpack_require__, 2248));
    if (hasKnownHeader(text))
        return 'table';
    if ((0,records_table/* isRecordFormat */.p9)(format))
        return 'value-lines';
    throw inDoubt(file, options, 'Is text with no sign of how its segments are marked.', ['words', 'paragraphs', 'choi']);
}
function kindOf(items) {
    const [first] = items;
    const isFlag = (item) => (0,flags/* flagOf */.iP)(item) !== undefined && (!Array.isArray(item) || typeof item[0] === 'string');
    if (items.every(isFlag))
        return items.every((item) => (0,records_items/* numberOf */.rl)(item) === 1) ? 'ones' : 'flags';
    if (!Number.isNaN((0,records_items/* numberOf */.rl)(first)))
        return 'numbers';
    if (typeof first === 'string')
        return items.every(tags/* isTag */.d) ? 'tags' : 'strings';
    return items.every((item) => !Number.isNaN((0,records_spans/* spanOf */.ee)(item)[1])) ? 'pairs' : 'lists';
}
/** The commonest kind, so that one bad record is reported as such and does not sway the reading of the rest. */
function commonestKind(lists) {
    const counts = new Map();
    for (const kind of lists.map(kindOf))
        counts.set(kind, (counts.get(kind) ?? 0) + 1);
    // Lists of ones fit masses and flags alike, so they decide nothing.
    counts.delete('ones');
    return ([...counts].sort((a, b) => b[1] - a[1] || Number(b[0] === 'numbers') - Number(a[0] === 'numbers'))[0]?.[0] ?? 'ones');
}
/** Fewer documents than this could all start or end with a 1 by chance. */
const ENOUGH_TO_SHOW_EDGES = 20;
function flagsFormat(lists, texts) {
    if (lists.every((items, at) => Array.isArray(texts[at]) && texts[at].length === items.length + 1))
        return 'gaps';
    const allStart = lists.every((items) => (0,flags/* flagOf */.iP)(items[0]));
    const allEnd = lists.every((items) => (0,flags/* flagOf */.iP)(items.at(-1)));
    return lists.length < ENOUGH_TO_SHOW_EDGES || allStart === allEnd ? undefined : allStart ? 'starts' : 'ends';
}
function looksLikePositions(lists) {
    const counting = lists.filter((items) => items.every((item, at) => [0, 1].includes((0,records_items/* numberOf */.rl)(item) - (at === 0 ? 0 : (0,records_items/* numberOf */.rl)(items[at - 1])))));
    const repeats = counting.some((items) => new Set(items).size < items.length);
    return repeats && counting.length >= 0.9 * lists.length;
}
/** Inclusive spans, read as half-open ones, leave a hole of one unit after each. */
const looksInclusive = (lists) => lists.some((items) => items.length > 1) &&
    lists.every((items) => items.every((item, at) => at === 0 || (0,records_spans/* spanOf */.ee)(item)[0] === (0,records_spans/* spanOf */.ee)(items[at - 1])[1] + 1));
/** Decides the format from the key's name or from all its values, or names the setting that would. */
function detectFormat({ file, key, values, texts }, options) {
    const { stem, format: named } = (0,formats_keys/* meaningOf */.Pr)(key ?? '');
    const doubt = (found, ...choices) => inDoubt(file, options, found, choices);
    if ((0,records_table/* isRecordFormat */.p9)(options.format)) {
        if (options.sharedFormat && [named, options.format].sort().join() === 'ends,starts') {
            throw doubt(`Has a key that says ${named}, while \`format\` says ${options.format}.`, 'ends', 'starts');
        }
        return options.format;
    }
    if (named)
        return named;
    if (stem === 'boundaries') {
        const found = 'Has `boundaries`, which may count the units before each boundary, index the last unit, or be flags.';
        throw doubt(found, 'offsets', 'last-units', 'gaps', 'ends', 'starts');
    }
    const all = values.map((value) => (0,records_items/* itemsOf */.S3)(value, { spelled: typeof value === 'string' }) ?? []);
    const lists = all.filter((items) => items.length > 0);
    // Every record is then faulty in any format, and its own error says more than one about formats.
    if (lists.length === 0)
        return 'masses';
    const kind = commonestKind(lists);
    const isSegments = stem === 'segments';
    if (isSegments && (kind === 'numbers' || kind === 'ones'))
        return 'masses';
    if (isSegments && (kind === 'strings' || kind === 'tags'))
        return 'chunks';
    switch (kind) {
        case 'ones':
        case 'flags': {
            const format = flagsFormat(lists, texts.filter((_, at) => all[at].length > 0));
            if (format)
                return format;
            const found = 'Holds flags, which may mark the gaps between units, the last unit of each segment or the first.';
            throw doubt(found, 'gaps', 'ends', 'starts', ...(kind === 'ones' ? ['masses'] : ['positions']));
        }
        case 'numbers':
            if (!stem.startsWith('label') && !looksLikePositions(lists))
                return 'masses';
            throw doubt("Holds numbers that may be each unit's segment label or each segment's length.", 'positions', 'masses');
        case 'tags':
            return 'tags';
        case 'strings':
            throw doubt("Holds strings that may be each unit's segment label or each segment's text.", 'positions', 'chunks');
        case 'pairs':
            if (!looksInclusive(lists))
                return 'spans';
            throw doubt('Holds spans whose ends may or may not belong to them.', 'inclusive-spans', 'spans');
        case 'lists':
            if (lists.some((items) => items.some((item) => Array.isArray(item) && item.length === 0)))
                return 'sets';
            throw doubt('Holds lists of lists or objects in no evident format.', ...records_table/* RECORD_FORMAT_NAMES */.r$);
    }
}

;// CONCATENATED MODULE: ./dist/lib/formats/assemble.js












const shapeHints = (file, options) => ({
    file,
    format: (0,records_table/* isRecordFormat */.p9)(options.format) ? options.format : undefined,
    field: options.field,
    formatSetting: formatSetting(options),
});
function recordPart(sheet, file, fileId, options) {
    const fields = chooseFields(sheet, file, options);
    const rowsAreAnnotators = sheet.annotators !== undefined && sheet.ids === undefined;
    return Object.assign(sheet, { file, fileId, fields, isOneDocument: sheet.records.length === 1 || rowsAreAnnotators });
}
/** Turns one side's parts into entries. Formats and ids are decided over all the parts, never from one row. */
function assembleCorpus(parts, options) {
    const sheets = parts.filter((part) => 'fields' in part);
    const wantsAnnotator = checkFields(sheets, options);
    const formats = formatsOf(sheets, options);
    const [first] = parts;
    const entries = 'entries' in first ? first.entries : new Entries();
    const repairs = new Map();
    const unnamed = [];
    let named;
    for (const part of parts) {
        const start = part === first ? 0 : entries.length;
        if ('fields' in part) {
            const format = records_table/* RECORD_FORMATS */.ZN[formats.get(part) ?? 'masses'];
            refuseRivals(part, format, options);
            decodeSheet(part, format, options.unit, { entries, repairs });
        }
        else if (part !== first)
            for (const entry of part.entries)
                entries.push(entry);
        if ('fields' in part ? (part.ids ?? part.fields.id) !== undefined : !entries.ids.includes(undefined, start))
            named = part;
        else if (part.isOneDocument)
            entries.ids.fill(part.fileId, start);
        else
            unnamed.push(part);
    }
    if (named && unnamed.length > 0) {
        const message = `Has no ids, while ${(0,errors/* placeOf */.$t)({ file: named.file })} has. Give every record an \`id\`.`;
        throw new errors/* SegEvalError */.YS({ file: unnamed[0].file, message });
    }
    const byOrder = unnamed.length > 0;
    if (byOrder)
        number(entries);
    const side = options.side ? `${options.side} document` : 'document';
    const notices = [...repairs].map(([repair, count]) => `${(0,errors/* counted */.hS)(count, side)} with ${repair}.`);
    const fields = [...new Set(parts.map((part) => ('fields' in part ? part.fields.value : part.field) ?? ''))];
    return selectAnnotator({ entries, byOrder, fields, notices }, wantsAnnotator, options);
}
/** Each annotator's records are numbered by themselves. */
function number(entries) {
    const counts = new Map();
    for (let row = 0; row < entries.length; row++) {
        const { annotator } = entries.at(row);
        const position = (counts.get(annotator) ?? 0) + 1;
        counts.set(annotator, position);
        entries.ids[row] = String(position);
    }
}
/** Refuses records that hold no segmentation. Returns whether the field setting names an annotator, not a key. */
function checkFields(sheets, options) {
    const { field } = options;
    const setting = `\`${fieldSetting(options)}\``;
    const isNamed = ({ fields }) => (0,formats_keys/* plainKey */.y7)(fields.value ?? '') === (0,formats_keys/* plainKey */.y7)(field ?? '');
    if (field !== undefined && sheets.length > 0 && !sheets.some(isNamed)) {
        const annotators = sheets.flatMap((sheet) => sheet.records.flatMap((_, row) => annotatorAt(sheet, row) ?? []));
        if (annotators.includes((0,core_corpus/* normalizeId */.XB)(field)))
            return true;
        const known = (0,errors/* quoteAll */._R)(new Set([...sheets[0].fields.keys, ...annotators])) || 'no keys';
        throw new errors/* SegEvalError */.YS({
            file: sheets[0].file,
            message: `Has no ${(0,errors/* quote */.hD)(field)} for ${setting}. It has ${known}.`,
        });
    }
    const usual = sheets.find((sheet) => sheet.fields.value !== undefined && (field === undefined || isNamed(sheet)));
    for (const sheet of sheets) {
        const { file, fields } = sheet;
        if (fields.keys.length === 0)
            continue;
        // Records without the key that their neighbours have are bad documents, not a layout of their own.
        if (field === undefined ? fields.value === undefined : !isNamed(sheet))
            fields.value = usual?.fields.value;
        if (fields.value !== undefined)
            continue;
        const message = `Has no key that names a segmentation, only ${(0,errors/* quoteAll */._R)(fields.keys)}. Choose one with ${setting}.`;
        throw new errors/* SegEvalError */.YS({ file, message });
    }
    return false;
}
function formatsOf(sheets, options) {
    const formats = new Map();
    const byKey = new Map();
    for (const sheet of sheets) {
        const { value } = sheet.fields;
        if (sheet.format && !(0,records_table/* isRecordFormat */.p9)(options.format))
            formats.set(sheet, sheet.format);
        else if (!byKey.get(value)?.push(sheet))
            byKey.set(value, [sheet]);
    }
    for (const [key, group] of byKey) {
        const isDecided = (0,records_table/* isRecordFormat */.p9)(options.format) || (0,formats_keys/* meaningOf */.Pr)(key ?? '').format !== undefined;
        const column = (read) => isDecided ? [] : group.flatMap((sheet) => sheet.records.map((record) => read(record, sheet)));
        const values = column((record, { fields }) => segmentationOf(record, fields));
        const texts = column((record, { fields }) => fieldOf(record, fields.text));
        const format = detectFormat({ file: group[0].file, key, values, texts }, options);
        for (const sheet of group)
            formats.set(sheet, format);
    }
    return formats;
}
/** A second list that reads as a segmentation of the same documents may be the real predictions, beside a copy of gold. */
function refuseRivals({ file, records, fields }, format, options) {
    const { value, rivals } = fields;
    if (value === undefined || rivals.length === 0)
        return;
    const shapeOf = (record, key) => {
        const list = fieldOf(record, key);
        const decoded = decodeValue(list, format, { unit: options.unit }, true);
        return typeof decoded === 'string' ? undefined : `${(0,segmentation/* lengthOf */.Y5)(decoded)} ${typeof (0,records_items/* itemsOf */.S3)(list, format)?.[0]}`;
    };
    const sample = records.slice(0, 20).filter((record) => shapeOf(record, value) !== undefined);
    const alike = rivals.filter((key) => 2 * sample.filter((record) => shapeOf(record, key) === shapeOf(record, value)).length > sample.length);
    if (alike.length > 0)
        throw severalFields([value, ...alike], file, options);
}
function selectAnnotator(corpus, wantsAnnotator, { field, excludedField }) {
    const name = wantsAnnotator ? field : excludedField;
    if (name === undefined)
        return corpus;
    const entries = new Entries();
    for (const entry of corpus.entries) {
        const isNameless = entry.fault !== undefined && entry.annotator === undefined;
        if (isNameless || (entry.annotator === (0,core_corpus/* normalizeId */.XB)(name)) === wantsAnnotator)
            entries.push(entry);
    }
    if (entries.length === 0)
        return corpus;
    const documents = ({ ids }) => new Set(ids).size;
    const lost = entries.length < corpus.entries.length ? documents(corpus.entries) - documents(entries) : 0;
    const which = `${wantsAnnotator ? 'not' : 'only'} labelled by ${(0,errors/* quote */.hD)(name)}`;
    const notices = lost > 0 ? [`${(0,errors/* counted */.hS)(lost, 'document')} ${which}, left out.`] : [];
    return { ...corpus, entries, notices: [...corpus.notices, ...notices] };
}

// EXTERNAL MODULE: ./dist/lib/formats/bytes.js
var bytes = __webpack_require__(5696);
// EXTERNAL MODULE: ./dist/lib/formats/lines.js
var lines = __webpack_require__(3832);
;// CONCATENATED MODULE: ./dist/lib/formats/containers/json-shapes.js






const membersOf = (value, depth) => depth > 0 && typeof value === 'object' && value !== null
    ? Object.entries(value).map(([key, inner]) => ({ key, line: undefined, members: membersOf(inner, depth - 1) }))
    : [];
/** Finds the documents in one JSON value. `outline` comes from its text, where there is one. */
function sheetOfValue(value, hints, outline = (depth) => membersOf(value, depth)) {
    const listed = (records, members) => ({
        records,
        lines: members.map(({ line }) => line),
    });
    const below = (key, depth) => {
        const [first, second] = outline(depth).filter((member) => member.key === key);
        if (second)
            throw new errors/* SegEvalError */.YS({
                file: hints.file,
                line: second.line,
                message: `Has ${(0,errors/* quote */.hD)(key)} twice. Join the two.`,
            });
        return first.members;
    };
    if (Array.isArray(value) && !isOneDocument(value, hints))
        return listed(value, outline(1));
    if (!(0,records_items/* isObject */.Gv)(value))
        return { records: [value], lines: [1] };
    const { items } = value;
    if ((0,records_items/* isObject */.Gv)(items) && ('segmentation_type' in value || Object.values(items).every(records_items/* isObject */.Gv))) {
        return segevalSheet(items, below('items', 3));
    }
    if (isOneRecord(value, hints))
        return { records: [value], lines: [1] };
    const lists = Object.keys(value).filter((key) => Array.isArray(value[key]));
    const wrapped = lists.length === 1 ? value[lists[0]] : [];
    if ((0,records_items/* isObject */.Gv)(wrapped[0]) && !isOneDocument(wrapped, hints))
        return listed(wrapped, below(lists[0], 2));
    const members = outline(1);
    const ids = members.map(({ key }) => key);
    return {
        ...listed(ids.map((id) => value[id]), members),
        ids,
    };
}
function segevalSheet(items, documents) {
    const sheet = {
        records: [],
        lines: [],
        ids: [],
        annotators: [],
    };
    const add = (id, { key, line }, record) => {
        sheet.records.push(record);
        sheet.lines.push(line);
        sheet.ids.push(id);
        sheet.annotators.push(key);
    };
    for (const document of documents) {
        const codings = items[document.key];
        if (!(0,records_items/* isObject */.Gv)(codings) || document.members.length === 0) {
            add(document.key, document, new containers_sheet/* BrokenRecord */.N('has no annotator. Write it as `{"annotator": [2, 3, 6]}`.'));
            continue;
        }
        for (const coding of document.members) {
            // Of a document listed twice, parsing keeps only the later annotators.
            add(document.key, coding, Object.hasOwn(codings, coding.key) ? codings[coding.key] : new containers_sheet/* BrokenRecord */.N('is listed twice. Remove one.'));
        }
    }
    return { ...sheet, format: 'masses' };
}
const MOST_KEYS_IN_RECORD = 100;
/** Tells a record from an object of id to value, in which an id may happen to be `name` or `labels`. */
function isOneRecord(value, { field }) {
    const keys = Object.keys(value);
    if (field !== undefined && (Object.hasOwn(value, field) || Object.hasOwn(value, field.split('.')[0])))
        return true;
    if (keys.length > MOST_KEYS_IN_RECORD)
        return false;
    const others = keys.filter((key) => !(0,formats_keys/* isKnownKey */.h3)(key) && typeof value[key] === 'object');
    const hasId = keys.some((key) => (0,formats_keys/* isIdKey */.p9)(key) && typeof value[key] !== 'object');
    if (hasId && others.some((key) => Array.isArray(value[key]) && !(0,records_items/* isObject */.Gv)(value[key][0])))
        return true;
    const named = keys.some((key) => (0,formats_keys/* meaningOf */.Pr)(key).rank > 0 && !(0,records_items/* isObject */.Gv)(value[key]));
    return named && others.length < keys.length - others.length + Number(keys.length === 1);
}
/** Tells one document's list from a list of documents. */
function isOneDocument(list, { file, format, formatSetting }) {
    const [first] = list;
    if (list.length === 0)
        return false;
    if ((0,records_items/* isObject */.Gv)(first)) {
        const holdsList = Object.values(first).some(Array.isArray);
        return !holdsList && (format === 'chunks' || !Number.isNaN((0,records_spans/* spanOf */.ee)(first)[1]));
    }
    if (typeof first === 'string') {
        const isWholeValue = (item) => typeof item === 'string' && /^([\d\s,]{2,}|[BMESIO]{2,})$/.test(item);
        return format === 'positions' || format === 'chunks' || !list.some(isWholeValue);
    }
    if (!Array.isArray(first))
        return true;
    const isDeeper = list.some((item) => Array.isArray(item) && typeof item[0] === 'object');
    if (format !== undefined) {
        const { nested, spelled } = records_table/* RECORD_FORMATS */.ZN[format];
        const isTextAndFlag = spelled === true && first.length === 2 && typeof first[0] === 'string' && first[0].length > 1;
        return !isDeeper && (nested === true || isTextAndFlag);
    }
    const spans = list.map((item) => (0,records_spans/* spanOf */.ee)(item));
    if (spans.every(([start, end], index) => start <= end && (index === 0 || start >= spans[index - 1][1]))) {
        const message = `Could be one document's spans or several documents' masses. Set \`${formatSetting}\`.`;
        throw new errors/* SegEvalError */.YS({ file, message });
    }
    return !isDeeper && list.some((item) => Array.isArray(item) && item.length === 0);
}

// EXTERNAL MODULE: ./dist/lib/formats/containers/json-syntax.js
var json_syntax = __webpack_require__(9730);
;// CONCATENATED MODULE: ./dist/lib/formats/containers/json.js




function parsed(line) {
    try {
        return JSON.parse(line);
    }
    catch (error) {
        // Files joined end to end leave byte order marks at the start of lines.
        if (line !== line.trim())
            return parsed(line.trim());
        return new containers_sheet/* BrokenRecord */.N(`is not valid JSON (${(0,json_syntax/* reasonOf */.A3)(error)}). Correct the line, or write the file again.`);
    }
}
function sheetOfLines(text) {
    const sheet = { records: [], lines: [] };
    (0,lines/* eachLine */.I)(text, (line, number) => {
        if (line.charCodeAt(0) !== 123 && line.trim() === '')
            return;
        sheet.records.push(parsed(line));
        sheet.lines.push(number);
    });
    return sheet;
}
/** Reads JSON or JSON Lines by what the text is, since either is often saved under the other's extension. */
function sheetOfJson(text, hints, namedLines) {
    const body = text.trim();
    const firstEnd = body.indexOf('\n');
    if (firstEnd >= 0 && !(parsed(body.slice(0, firstEnd)) instanceof containers_sheet/* BrokenRecord */.N))
        return sheetOfLines(text);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch (error) {
        if (namedLines || /^\{.+\n\s*\{.*\}$/m.test(body.slice(0, 1 << 16)))
            return sheetOfLines(text);
        throw (0,json_syntax/* syntaxError */.Ip)(error, text, hints.file);
    }
    return sheetOfValue(value, hints, (depth) => (0,json_syntax/* outline */.rj)(text, depth, hints.file));
}

;// CONCATENATED MODULE: ./dist/lib/formats/mass-lines.js



/** What JavaScript and Python write for an id without escapes. On a longer list, JSON.parse is the faster. */
// oxlint-disable-next-line no-control-regex -- JSON forbids these characters in a string.
const LINE = /\{"id": ?"[^"\\\0-\x1f]+", ?"masses": ?\[[\d, ]{1,2000}\]\}(?:\n|$)/y;
const SPACE = 32;
const COMMA = 44;
const ZERO = 48;
const CLOSE = 93;
/** The ends of the masses that follow an opening bracket, unless they are not valid JSON or not masses. */
function endsAfter(text, bracket) {
    const ends = [];
    for (let at = bracket + 1, mass = 0, end = 0;; at++) {
        const code = text.charCodeAt(at);
        if (code === COMMA || code === CLOSE) {
            end += mass;
            if (mass === 0 || end > segmentation/* MOST_UNITS */.Yo)
                return undefined;
            ends.push(end);
            if (code === CLOSE)
                return ends;
            mass = 0;
        }
        else if (code === SPACE ? mass > 0 : code === ZERO && mass === 0)
            return undefined;
        else if (code !== SPACE)
            mass = 10 * mass + code - ZERO;
    }
}
/**
 * Reads the commonest large file, lines such as `{"id":"a","masses":[2,3,6]}`, in a third of the time that
 * JSON.parse takes. It knows no errors: if any line is otherwise, it leaves the whole file to the general reader.
 */
function readMassLines(text, file) {
    const entries = new Entries();
    for (let start = 0, line = 1; start < text.length; start = LINE.lastIndex, line++) {
        LINE.lastIndex = start;
        if (!LINE.test(text))
            return undefined;
        const idStart = start + (text.charCodeAt(start + 6) === SPACE ? 8 : 7);
        const idEnd = text.indexOf('"', idStart);
        const ends = endsAfter(text, text.indexOf('[', idEnd));
        if (!ends)
            return undefined;
        const id = (0,core_corpus/* normalizeId */.XB)(text.slice(idStart, idEnd));
        entries.push({ ends, types: undefined, text: undefined, id, annotator: undefined, file, line, fault: undefined });
    }
    return entries;
}

;// CONCATENATED MODULE: ./dist/lib/formats/read.js











const idOfFile = ({ name }) => (0,core_corpus/* normalizeId */.XB)(name.replace(/\.gz$/i, '').replace(/(?<=[^/])\.[a-z][a-z\d]{0,7}$/i, ''));
function sheetOfValueLines(text) {
    const sheet = { records: [], lines: [] };
    (0,lines/* eachLine */.I)(text, (line, number) => {
        if (line.trim() === '')
            return;
        sheet.records.push(line);
        sheet.lines.push(number);
    });
    return sheet;
}
async function sheetOf(container, text, file, options) {
    if (container === 'value-lines')
        return sheetOfValueLines(text);
    if (container !== 'table')
        return sheetOfJson(text, shapeHints(file, options), container === 'json-lines');
    const { sheetOfTable } = await Promise.all(/* import() */[__webpack_require__.e(728), __webpack_require__.e(248)]).then(__webpack_require__.bind(__webpack_require__, 2248));
    return sheetOfTable(text, file, [options.field, options.idField].filter((name) => name !== undefined));
}
const readyPart = (entries, source) => ({
    file: source.path,
    fileId: idOfFile(source),
    isOneDocument: entries.length === 1,
    entries,
});
function textPart(layout, content, source, { unit }) {
    const file = source.path;
    const entries = new Entries();
    for (const { ends, text, id, line } of table/* LAYOUTS */.my[layout].read(content, { file, unit })) {
        entries.push({
            ends,
            types: undefined,
            text,
            id: id && (0,core_corpus/* normalizeId */.XB)(id),
            annotator: undefined,
            file,
            line,
            fault: undefined,
        });
    }
    return entries.length > 0 ? readyPart(entries, source) : undefined;
}
/** Among many files, an empty one is one unusable document. */
const emptyPart = (source, options) => {
    const records = [new containers_sheet/* BrokenRecord */.N('is an empty file. Write it again, or remove it.')];
    return recordPart({ records, lines: [undefined] }, source.path, idOfFile(source), options);
};
async function readPart(source, text, options) {
    if (!/\S/.test(text))
        return undefined;
    const container = await detectContainer(source.path, text, options);
    if ((0,table/* isLayout */.nW)(container))
        return textPart(container, text, source, options);
    const isPlain = options.field === undefined && options.idField === undefined && (options.format ?? 'masses') === 'masses';
    const entries = isPlain && readMassLines(text, source.path);
    if (entries)
        return { ...readyPart(entries, source), field: 'masses' };
    const sheet = await sheetOf(container, text, source.path, options);
    return sheet.records.length > 0 ? recordPart(sheet, source.path, idOfFile(source), options) : undefined;
}
/** Reads one side. `firstText` spares reading the first file again where the caller has looked into it. */
async function readFiles(files, options, firstText) {
    const parts = [];
    const empty = [];
    const problems = new errors/* Problems */.Zw();
    for (const file of files) {
        try {
            const text = (file === files[0] ? firstText : undefined) ?? (await (0,bytes/* readText */.y)(file, options.charset));
            const part = await readPart(file, text, options);
            if (part)
                parts.push(part);
            else
                empty.push(file);
        }
        catch (error) {
            for (const problem of (0,errors/* problemsOf */.GW)(error))
                problems.add(problem, problem.message);
        }
    }
    problems.throwIfAny();
    if (parts.length === 0) {
        throw new errors/* SegEvalError */.YS({ file: files[0].path, message: 'Holds no documents. Check the step that writes it.' });
    }
    // Beside files of many documents, an empty one is a shard that got none.
    const fileADocument = parts.every(({ isOneDocument }) => isOneDocument);
    return assembleCorpus(fileADocument ? [...parts, ...empty.map((file) => emptyPart(file, options))] : parts, options);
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

/***/ 4173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ scoreDocuments),
/* harmony export */   Xd: () => (/* binding */ orNull),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   pQ: () => (/* binding */ averageOf),
/* harmony export */   yt: () => (/* binding */ countScored)
/* harmony export */ });
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2314);

function scoreDocuments(gold, predicted, metrics, options) {
    const rows = () => new Float64Array(gold.length);
    const families = [...new Set(metrics.map(({ counter }) => counter))].map((counter) => ({ counter, totals: new Float64Array(counter.names.length), members: [] }));
    const columns = metrics.map((metric) => {
        const { totals, members } = families.find(({ counter }) => counter === metric.counter);
        const pooled = (options.average ?? metric.average) === 'micro' ? { parts: rows(), wholes: rows() } : undefined;
        members.push({ metric, scores: rows(), pooled, totals });
        return members[members.length - 1];
    });
    // A document at a time, while it is in the processor's cache.
    for (let row = 0; row < gold.length; row++) {
        const annotations = gold.at(row);
        if (annotations.length === 1)
            tally(families, row, annotations[0], predicted.at(row), options);
        else
            tallyAnnotators(families, row, annotations, predicted.at(row), options);
    }
    return columns;
}
function tally(families, row, gold, predicted, options) {
    for (let family = 0; family < families.length; family++) {
        const { counter, totals, members } = families[family];
        const counts = counter.count(gold, predicted, options);
        for (let at = 0; at < counts.length; at++)
            totals[at] += counts[at];
        for (let member = 0; member < members.length; member++) {
            const { metric, scores, pooled } = members[member];
            const part = counts[metric.part];
            const whole = counts[metric.whole];
            scores[row] = whole > 0 ? part / whole : (0,_table_js__WEBPACK_IMPORTED_MODULE_0__/* .emptyScore */ .ag)(metric, gold, predicted);
            if (!pooled)
                continue;
            pooled.parts[row] += part;
            pooled.wholes[row] += whole;
        }
    }
}
/** A document's score is the mean over its annotators, or comes from their pooled counts. */
function tallyAnnotators(families, row, annotations, predicted, options) {
    const columns = families.flatMap(({ members }) => members);
    const byAnnotator = annotations.map((annotation) => {
        tally(families, row, annotation, predicted, options);
        return columns.map(({ scores }) => scores[row]);
    });
    columns.forEach(({ scores, pooled }, index) => {
        const own = new Float64Array(byAnnotator.map((each) => each[index]));
        scores[row] = pooled ? pooledScore(pooled.parts[row], pooled.wholes[row], own) : mean(own);
    });
}
/** With nothing to divide by, the pool is as good as its worst member: 1 only if no member has a boundary. */
const pooledScore = (part, whole, scores) => whole > 0 ? part / whole : scores.reduce((least, score) => Math.min(least, score), scores[0] ?? Number.NaN);
const DIGIT = 2 ** 26;
/** Adds in three digits of fixed point, which is exact, so the order of documents never shows in a score. Skips NaN. */
function sum(values) {
    let wholes = 0;
    let high = 0;
    let low = 0;
    for (let index = 0; index < values.length; index++) {
        const value = values[index];
        if (Number.isNaN(value))
            continue;
        const whole = Math.floor(value);
        const fraction = (value - whole) * DIGIT;
        const digit = Math.floor(fraction);
        wholes += whole;
        high += digit;
        low += Math.floor((fraction - digit) * DIGIT + 0.5);
    }
    return wholes + (high + low / DIGIT) / DIGIT;
}
function countScored(scores) {
    let count = 0;
    for (let index = 0; index < scores.length; index++)
        if (!Number.isNaN(scores[index]))
            count++;
    return count;
}
const mean = (scores) => sum(scores) / countScored(scores);
/** The corpus's score, or NaN if no document has one. */
const averageOf = ({ scores, pooled }) => pooled ? pooledScore(sum(pooled.parts), sum(pooled.wholes), scores) : mean(scores);
const orNull = (value) => (Number.isFinite(value) ? value : null);


/***/ }),

/***/ 5887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JW: () => (/* binding */ findAll),
  ru: () => (/* binding */ findRequired),
  bu: () => (/* binding */ loadSuite),
  U1: () => (/* binding */ readAlone),
  WR: () => (/* binding */ refuseSelfComparison),
  f3: () => (/* binding */ shareAFile)
});

// EXTERNAL MODULE: ./dist/lib/core/corpus.js + 1 modules
var core_corpus = __webpack_require__(8883);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/rows.js
var rows = __webpack_require__(1749);
// EXTERNAL MODULE: ./dist/lib/formats/read.js + 10 modules
var read = __webpack_require__(6163);
// EXTERNAL MODULE: ./dist/lib/settings/options.js
var options = __webpack_require__(386);
// EXTERNAL MODULE: ./dist/lib/core/pairing.js
var pairing = __webpack_require__(450);
// EXTERNAL MODULE: ./dist/lib/metrics/columns.js
var metrics_columns = __webpack_require__(4173);
// EXTERNAL MODULE: ./dist/lib/metrics/table.js + 3 modules
var table = __webpack_require__(2314);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __webpack_require__(6622);
// EXTERNAL MODULE: ./dist/lib/metrics/matches.js
var matches = __webpack_require__(8435);
;// CONCATENATED MODULE: ./dist/lib/gate/notices.js





function leftOutNotices(columns) {
    const notice = (among, cause) => {
        const count = among.length === 0 ? 0 : among[0].scores.length - (0,metrics_columns/* countScored */.yt)(among[0].scores);
        const labels = among.map(({ metric }) => metric.label).join(' or ');
        return count === 0
            ? []
            : [`${(0,errors/* counted */.hS)(count, 'document')} ${cause}, so without ${labels}, left out of that average.`];
    };
    const windowed = columns.filter(({ metric }) => metric.counter === table/* METRICS */.Cb.pk.counter);
    const ratios = columns.filter(({ metric, pooled }) => metric === table/* METRICS */.Cb['boundary-ratio'] && !pooled);
    return [...notice(windowed, 'no longer than the window'), ...notice(ratios, 'with no gold boundary')];
}
const pkNotice = (pk, ofNothing) => ofNothing < pk - table/* ROUNDING */.fR
    ? [
        `Predicting no boundaries at all would get a better Pk (${ofNothing.toFixed(4)} against ${pk.toFixed(4)}). Pk favours too few boundaries, so judge by B or F1 too.`,
    ]
    : [];
/** A mix-up of labels moves every boundary, so the first ones show it as well as all would. */
const SAMPLED_BOUNDARIES = 10_000;
/** Start labels read as end labels, or the reverse, put every boundary one unit off. */
function shiftNotice({ annotations }, predicted) {
    const head = ({ ends }) => ({ ends: ends.slice(0, SAMPLED_BOUNDARIES) });
    let [boundaries, earlier, unmoved, later] = [0, 0, 0, 0];
    for (let row = 0; row < predicted.length && boundaries < SAMPLED_BOUNDARIES; row++) {
        const gold = head(annotations.at(row)[0]);
        const prediction = head(predicted.at(row));
        boundaries += (0,segmentation/* boundaryCount */.wo)(gold) + (0,segmentation/* boundaryCount */.wo)(prediction);
        earlier += (0,matches/* countMatches */.b7)(gold, prediction, 0, -1);
        unmoved += (0,matches/* countMatches */.b7)(gold, prediction, 0);
        later += (0,matches/* countMatches */.b7)(gold, prediction, 0, 1);
    }
    const best = Math.max(earlier, later);
    // Far better is twice as many matches, and a gain of 0.2 in F1.
    if (best < Math.max(2 * unmoved, unmoved + 0.1 * boundaries, unmoved + 2))
        return [];
    const f1 = (matches) => ((2 * matches) / boundaries).toFixed(2);
    return [
        `Moving every predicted boundary one unit ${earlier > later ? 'earlier' : 'later'} would raise F1 from about ${f1(unmoved)} to ${f1(best)}. Start and end labels may be mixed up: check \`gold-format\` and \`predicted-format\`.`,
    ];
}
function typesNotice(inGold, inPredictions, { metrics }) {
    if (inGold === inPredictions || !(metrics.includes('s') || metrics.includes('b')))
        return [];
    return [
        `Only ${inGold ? 'gold has' : 'the predictions have'} boundary types. S and B take the other side's boundaries as type 1.`,
    ];
}

// EXTERNAL MODULE: ./dist/lib/gate/rules.js
var rules = __webpack_require__(4949);
// EXTERNAL MODULE: ./dist/lib/gate/status.js
var gate_status = __webpack_require__(2550);
;// CONCATENATED MODULE: ./dist/lib/gate/evaluation.js





function evaluate(name, gold, predicted, options) {
    const hasPk = options.metrics.includes('pk');
    const chosen = options.metrics.map((id) => table/* METRICS */.Cb[id]);
    const columns = (0,metrics_columns/* scoreDocuments */.Lx)(gold.annotations, predicted, hasPk ? [...chosen, table/* PK_OF_NOTHING */.yd] : chosen, options);
    const pkOfNothing = hasPk ? columns.pop() : undefined;
    const result = { ...(0,gate_status/* emptySuite */.IQ)(name), documentCount: gold.ids.length };
    options.metrics.forEach((id, index) => {
        const value = (0,metrics_columns/* averageOf */.pQ)(columns[index]);
        result.metrics[id] = {
            value: (0,metrics_columns/* orNull */.Xd)(value),
            average: columns[index].pooled ? 'micro' : 'macro',
            baseline: null,
            delta: null,
            interval: null,
            verdict: null,
            rule: (0,rules/* ruleText */.Y3)((0,rules/* ruleFor */.sG)(id, options.tolerance)),
            limits: options.limits
                .filter(({ metric }) => metric === id)
                .map((limit) => ({ operator: limit.operator, bound: limit.bound, met: (0,rules/* meets */.D)(limit, value) })),
        };
    });
    result.notices = [
        ...leftOutNotices(columns),
        ...(pkOfNothing ? pkNotice(result.metrics.pk?.value ?? 0, (0,metrics_columns/* averageOf */.pQ)(pkOfNothing)) : []),
        ...shiftNotice(gold, predicted),
    ];
    return { gold, predicted, options, columns, result };
}

;// CONCATENATED MODULE: ./dist/lib/pipeline/score.js




function pairAndScore(gold, corpus, settings) {
    const { predicted, outside, notices } = (0,pairing/* pairWithGold */.D)(gold, corpus, settings['on-invalid']);
    const evaluation = evaluate(settings.name, gold, predicted, (0,options/* gateOptions */.O6)(settings));
    evaluation.result.notices.unshift(...gold.notices, ...corpus.notices, ...notices);
    evaluation.result.notices.push(...typesNotice(gold.hasTypes, corpus.entries.hasTypes, evaluation.options));
    evaluation.result.settings = (0,options/* signatureOf */.yK)(settings);
    return { evaluation, outside };
}

;// CONCATENATED MODULE: ./dist/lib/pipeline/load.js






/** The files of every pattern, each once. */
async function findAll(source, patterns, ifNone) {
    const files = new Map();
    for (const pattern of patterns) {
        const found = await source.find(pattern);
        if (found.length === 0 && ifNone)
            throw ifNone(pattern);
        for (const file of found)
            if (!files.has(file.path))
                files.set(file.path, file);
    }
    return [...files.values()];
}
const findRequired = (workspace, patterns, what) => findAll(workspace, patterns, (pattern) => {
    const remedy = 'Check the path, which is taken from the working directory, and the step that should write it.';
    return new errors/* SegEvalError */.YS(`No file matches ${(0,errors/* quote */.hD)(pattern)}, given as ${what}. ${remedy}`);
});
function shareAFile(one, other) {
    const identities = new Set(one.map(({ identity }) => identity));
    return other.some(({ identity }) => identities.has(identity));
}
const sizeOf = (files) => files.reduce((total, { size }) => total + size, 0);
async function loadSuite(workspace, suite, progress) {
    const goldFiles = await findRequired(workspace, suite.gold, '`gold`');
    const predictedFiles = await findRequired(workspace, suite.predicted, '`predicted`');
    const bytes = sizeOf(goldFiles) + sizeOf(predictedFiles);
    const shared = shareAFile(goldFiles, predictedFiles);
    const goldOptions = { ...(0,options/* readOptions */.Tt)(suite, 'gold'), excludedField: shared ? suite['predicted-field'] : undefined };
    progress?.('Reading gold', bytes);
    const gold = (0,core_corpus/* groupGold */.kA)(await (0,read/* readFiles */.U)(goldFiles, goldOptions));
    progress?.('Reading predictions', bytes);
    const corpus = await (0,read/* readFiles */.U)(predictedFiles, (0,options/* readOptions */.Tt)(suite, 'predicted'));
    progress?.('Scoring', bytes);
    const scored = pairAndScore(gold, corpus, suite);
    const isSelfComparison = shared &&
        corpus.fields.some((field) => gold.fields.includes(field)) &&
        (0,rows/* listOf */.c3)(scored.evaluation.predicted).some(({ annotator }, row) => gold.annotations.at(row).some((entry) => entry.annotator === annotator));
    return { ...scored, goldFiles, goldOptions, predictedFiles, isSelfComparison };
}
function refuseSelfComparison({ isSelfComparison, predictedFiles }) {
    if (!isSelfComparison)
        return;
    const message = 'Is both gold and predicted, which would always pass. Name two files, or set `gold-field` and `predicted-field`.';
    throw new errors/* SegEvalError */.YS({ file: predictedFiles[0].path, message });
}
/** Reads one side by itself, where every document must be whole. */
async function readAlone(workspace, patterns, options) {
    const files = await findRequired(workspace, patterns, options.side ? `\`${options.side}\`` : 'the path');
    return (0,core_corpus/* groupGold */.kA)(await (0,read/* readFiles */.U)(files, options));
}


/***/ }),

/***/ 386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O6: () => (/* binding */ gateOptions),
/* harmony export */   Tt: () => (/* binding */ readOptions),
/* harmony export */   yK: () => (/* binding */ signatureOf)
/* harmony export */ });
const readOptions = (settings, side) => ({
    side,
    format: (side && settings[`${side}-format`]) ?? settings.format,
    sharedFormat: side !== undefined && settings[`${side}-format`] === undefined,
    field: side && settings[`${side}-field`],
    idField: settings['id-field'],
    unit: settings.unit,
    charset: settings.charset,
});
function gateOptions(settings) {
    const { tolerance, limits, window, average } = settings;
    const named = [...Object.keys(tolerance.byMetric), ...limits.map(({ metric }) => metric)];
    return {
        metrics: [...new Set([...settings.metrics, ...named])],
        tolerance,
        limits,
        window,
        average,
        nearMiss: settings['near-miss'],
        countEdge: settings['count-edge'],
        showText: settings['show-text'],
    };
}
const SCORING_KEYS = ['preset', 'unit', 'window', 'near-miss', 'average', 'count-edge', 'on-invalid'];
/** The settings that a score depends on, so that a figure can be reproduced. */
const signatureOf = (settings) => Object.fromEntries(SCORING_KEYS.flatMap((key) => (settings[key] === undefined ? [] : [[key, String(settings[key])]])));


/***/ })

};
;