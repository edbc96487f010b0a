"use strict";
exports.id = 171;
exports.ids = [171];
exports.modules = {

/***/ 8883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Dr: () => (/* binding */ ROW_A_DOCUMENT),
  q3: () => (/* binding */ compareIds),
  js: () => (/* binding */ duplicateOf),
  Kl: () => (/* binding */ faultOf),
  kA: () => (/* binding */ groupGold),
  XB: () => (/* binding */ normalizeId),
  e4: () => (/* binding */ readingText)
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
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __webpack_require__(8727);
;// CONCATENATED MODULE: ./dist/lib/core/corpus.js




const readingText = ({ format, field }) => field === undefined || field === format ? format : `${format} from ${(0,words/* quote */.hD)(field)}`;
const normalizeId = (id) => (/[\u0300-\uffff]/.test(id) ? id.normalize() : id);
const compareIds = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const faultOf = ({ id, fault }) => `${id === undefined ? 'This record' : `Document ${(0,words/* quote */.hD)(id)}`} ${fault}`;
const ROW_A_DOCUMENT = 'Each row or record must hold a whole document: gather rows that hold one unit or segment each into a list.';
function duplicateOf(first) {
    const remedy = first.ends.length === 1
        ? ROW_A_DOCUMENT
        : 'Otherwise tell them apart by `id-field`, or in gold by an `annotator` key.';
    return `Document ${(0,words/* quote */.hD)(first.id ?? '')} is also at ${(0,errors/* placeOf */.$t)(first)}. Remove one. ${remedy}`;
}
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
    return {
        ids,
        annotations: { length: ids.length, at },
        lengths: lengths.subarray(0, ids.length),
        hasTypes: entries.hasTypes,
        indexOf,
        ...about,
    };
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
        const [one, other] = [entry, first].map((each) => `${(0,segmentation/* lengthOf */.Y5)(each)} units from ${(0,words/* quote */.hD)(each.annotator ?? '')}`);
        problems.add(entry, faultOf({ id: entry.id, fault: `has ${one} but ${other}. Make the lengths agree.` }));
    }
    else {
        annotations.push(entry);
        // A fixed order keeps the order of rows from showing in any score.
        annotations.sort((a, b) => compareIds(a.annotator ?? '', b.annotator ?? ''));
    }
}


/***/ }),

/***/ 4182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entryOf),
/* harmony export */   R: () => (/* binding */ Entries)
/* harmony export */ });
/** Every entry is made here, since code that sees only one shape of object runs faster. */
const entryOf = ({ ends, types, text }, { id, annotator, file, line, fault }) => ({ ends, types, text, id, annotator, file, line, fault });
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
        return entryOf({ ends }, { id, annotator, file, line: packed[start + 1] || undefined });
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


/***/ }),

/***/ 6507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ matchToGold),
  D: () => (/* binding */ pairWithGold)
});

// EXTERNAL MODULE: ./dist/lib/core/corpus.js + 1 modules
var core_corpus = __webpack_require__(8883);
// EXTERNAL MODULE: ./dist/lib/core/entries.js
var core_entries = __webpack_require__(4182);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __webpack_require__(6622);
// EXTERNAL MODULE: ./dist/lib/core/text.js
var core_text = __webpack_require__(5095);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __webpack_require__(8727);
;// CONCATENATED MODULE: ./dist/lib/core/misfits.js





// Why predictions do not fit gold, in words that point at the cause.
function missingOf({ id }, predictedFile, strays) {
    const hint = strays.length > 0 ? ` Predicted ids that gold lacks: ${(0,words/* quoteAll */._R)(strays, 2)}.` : '';
    const fault = `has no prediction in ${(0,errors/* placeOf */.$t)({ file: predictedFile })} or beside it. Add one, or set \`on-invalid: unsegmented\`.`;
    return (0,core_corpus/* faultOf */.Kl)({ id, fault }) + hint;
}
function lengthRemedy(entry, reference, gold, corpus) {
    const texts = reference.text && entry.text && (0,core_text/* firstDifference */.at)(reference.text, entry.text);
    if (texts) {
        const [one, other] = texts.map((text) => text.normalize());
        const cause = one.slice(0, 5) === other.slice(0, 5) &&
            [reference, entry].some(({ text }) => text?.pieces.some((piece) => piece !== piece.normalize()));
        const remedy = cause ? 'Give both the same Unicode normalization.' : "Segment gold's exact text, with no overlap.";
        return `The text first differs where gold has ${(0,words/* quote */.hD)(texts[0])} and the prediction ${(0,words/* quote */.hD)(texts[1])}. ${remedy}`;
    }
    const [inGold, inPrediction] = [gold, corpus].map(({ reading }, side) => {
        const unit = [reference, entry][side].text?.unit;
        return (0,core_corpus/* readingText */.e4)(reading) + (unit ? `, by ${unit === 'character' ? 'character, whitespace aside' : unit}` : '');
    });
    const settings = reference.text || entry.text ? '`unit` or the format' : 'the format';
    return `Gold was read as ${inGold}, and the prediction as ${inPrediction}. Correct the data, or set ${settings}.`;
}
function misfitOf(entry, reference, gold, corpus) {
    if (entry.fault !== undefined)
        return (0,core_corpus/* faultOf */.Kl)(entry);
    const found = (0,segmentation/* lengthOf */.Y5)(entry) === segmentation/* UNKNOWN_LENGTH */.aJ ? `a boundary at ${entry.ends.at(-2)}` : (0,words/* counted */.hS)((0,segmentation/* lengthOf */.Y5)(entry), 'unit');
    const fault = `has ${found}, but ${(0,words/* counted */.hS)((0,segmentation/* lengthOf */.Y5)(reference), 'unit')} in gold (${(0,errors/* placeOf */.$t)(reference)}).`;
    return `${(0,core_corpus/* faultOf */.Kl)({ id: reference.id, fault })} ${lengthRemedy(entry, reference, gold, corpus)}`;
}
function refuseUnequalCounts(gold, { entries, byOrder }) {
    if (!(gold.byOrder || byOrder) || entries.length === gold.ids.length)
        return;
    const last = Math.min(entries.length, gold.ids.length) - 1;
    let row = 0;
    while (row < last && (0,segmentation/* lengthOf */.Y5)(entries.at(row)) === gold.lengths[row])
        row++;
    const { file, line } = entries.at(row);
    const counts = `${(0,words/* counted */.hS)(entries.length, 'prediction')} for ${(0,words/* counted */.hS)(gold.ids.length, 'gold document')}`;
    const message = `Found ${counts}, and they fit up to about here. Records without ids pair by order, so add the missing ones or give both sides an \`id\`.`;
    throw new errors/* SegEvalError */.YS({ file, line, message });
}
/** With no gap anywhere, any predictions would get a perfect score. */
function refuseGoldWithoutGaps({ ids, lengths, annotations }) {
    if (ids.length === 1 || lengths.some((length) => length > 1))
        return;
    const message = `Every document has one unit, so there is nothing to score. ${core_corpus/* ROW_A_DOCUMENT */.Dr}`;
    throw new errors/* SegEvalError */.YS({ file: annotations.at(0)[0].file, message });
}
/** A wrong format is not a bad prediction, so `on-invalid` does not excuse it. */
function refuseOffByOne(gold, matched) {
    let first;
    let count = 0;
    for (let index = 0; index < matched.length; index++) {
        const entry = matched.at(index);
        if (!entry || entry.fault !== undefined)
            continue;
        const excess = (0,segmentation/* lengthOf */.Y5)(entry) - gold.lengths[index];
        first ??= { entry, excess };
        if (Math.abs(excess) !== 1 || excess !== first.excess || (entry.text && gold.annotations.at(index)[0].text))
            return;
        count++;
    }
    if (!first || (count === 1 && matched.length > 1))
        return;
    const { entry, excess } = first;
    const fault = `has ${(0,segmentation/* lengthOf */.Y5)(entry)} units, but ${(0,segmentation/* lengthOf */.Y5)(entry) - excess} in gold, and every document is off by one. A document of N units has N-1 \`gaps\`, but N \`ends\` or \`starts\`, and \`inclusive-spans\` reach one further than \`spans\`: check \`gold-format\` and \`predicted-format\`.`;
    throw new errors/* SegEvalError */.YS({ file: entry.file, line: entry.line, message: (0,core_corpus/* faultOf */.Kl)({ id: entry.id, fault }) });
}

;// CONCATENATED MODULE: ./dist/lib/core/pairing.js







const UNMATCHED = -1;
function matchToGold(gold, { entries, byOrder }) {
    const inOrder = byOrder || gold.byOrder || (gold.ids.length === 1 && entries.length === 1);
    const positions = new Int32Array(gold.ids.length).fill(UNMATCHED);
    const outside = new Map();
    const problems = new errors/* Problems */.Zw();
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
            problems.add(entry, (0,core_corpus/* duplicateOf */.js)(entries.at(twin)));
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
    const systems = (0,words/* quoteAll */._R)(new Set(Array.from(entries, ({ annotator }) => annotator ?? '')));
    return new errors/* SegEvalError */.YS({ file, message: `Holds several systems: ${systems}. Choose one with \`predicted-field\`.` });
}
function pairWithGold(gold, corpus, onInvalid) {
    const { entries } = corpus;
    const { matched, positions, outside } = matchToGold(gold, corpus);
    const { file } = entries.at(0);
    refuseGoldWithoutGaps(gold);
    refuseUnequalCounts(gold, corpus);
    refuseOffByOne(gold, matched);
    const problems = new errors/* Problems */.Zw();
    const broken = outside.filter(({ fault }) => fault !== undefined);
    if (onInvalid === 'error')
        for (const entry of broken)
            problems.add(entry, (0,core_corpus/* faultOf */.Kl)(entry));
    const strays = outside.flatMap(({ id }) => id ?? []);
    const unusable = [];
    const otherText = [];
    const replacements = new Map();
    for (let row = 0; row < positions.length; row++) {
        if (positions[row] !== UNMATCHED && entries.plainLength(positions[row]) === gold.lengths[row])
            continue;
        const entry = matched.at(row);
        const [reference] = gold.annotations.at(row);
        const usable = entry && entry.fault === undefined ? (0,segmentation/* atLength */.QZ)(entry, gold.lengths[row]) : undefined;
        if (usable?.text && reference.text && (0,core_text/* firstDifference */.at)(reference.text, usable.text))
            otherText.push(gold.ids[row]);
        if (usable) {
            if (usable !== entry)
                replacements.set(row, usable);
        }
        else if (onInvalid === 'unsegmented') {
            unusable.push(gold.ids[row]);
            replacements.set(row, (0,core_entries/* entryOf */.M)({ ends: [gold.lengths[row]] }, { id: gold.ids[row], file: entry?.file ?? file, line: entry?.line }));
        }
        else
            problems.add(entry ?? reference, entry ? misfitOf(entry, reference, gold, corpus) : missingOf(reference, file, strays));
    }
    problems.throwIfAny();
    const notices = [
        ...listing(unusable, 'document', 'with a missing or unusable prediction, scored as having no boundaries'),
        ...listing(strays, 'prediction', 'for documents outside gold, not scored'),
        ...listing(otherText, 'document', "whose predicted text differs from gold's, at the same length"),
    ];
    const nameless = outside.length - strays.length;
    if (nameless > 0)
        notices.push(`${(0,words/* counted */.hS)(nameless, 'broken record')} in the predictions could not be read.`);
    const at = (row) => (replacements.size > 0 && replacements.get(row)) || entries.at(positions[row]);
    const predicted = { length: positions.length, at };
    if (corpus.unread.length > 0)
        refuseCopyOfGold(gold, predicted, corpus);
    if (gold.byOrder !== corpus.byOrder) {
        notices.push(`Only ${gold.byOrder ? 'the predictions have' : 'gold has'} ids, so documents are paired by order. If both sides have them, name their key with \`id-field\`.`);
    }
    return { predicted, notices };
}
/** Scripts often write their input back out beside their output, and the guessed field may be that input. */
function refuseCopyOfGold(gold, predicted, { reading, unread }) {
    if (!gold.ids.every((_, row) => (0,segmentation/* sameSegmentation */.dG)(gold.annotations.at(row)[0], predicted.at(row))))
        return;
    const message = `Has ${(0,words/* quote */.hD)(reading.field ?? '')} equal to gold in every document, beside ${(0,words/* quoteAll */._R)(unread)}. Say which holds the predictions with \`predicted-field\`.`;
    throw new errors/* SegEvalError */.YS({ file: predicted.at(0).file, message });
}
const listing = (ids, noun, which) => ids.length === 0 ? [] : [`${(0,words/* counted */.hS)(ids.length, noun)} ${which}: ${(0,words/* quoteAll */._R)(ids, 3)}.`];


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
/* harmony export */   u: () => (/* binding */ MOST_BYTES),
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
        const message = `Holds bytes that are not valid ${encoding}. Save it as UTF-8 text, or set \`charset\` (such as windows-1252, gb18030 or big5), which applies to both sides.`;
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
    if (/\.(xlsx?|ods|parquet|zip)$/i.test(path))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file: path, message: 'Is not a text file. Export it as CSV or JSON Lines.' });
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
/* harmony export */   Jp: () => (/* binding */ membersIn)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8727);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3832);



/** V8's reason, without the position or the excerpt of the input that follows it. */
const reasonOf = (error) => (0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/( in JSON)? at position \d[\s\S]*|, (\.\.\.)?"[\s\S]*/, ''));
function syntaxError(error, text, file) {
    const position = /at position (\d+)/.exec((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))?.[1];
    // For a stray token V8 gives no position, but quotes from ten characters before it.
    const excerpt = /, (\.\.\.)?"([\s\S]*)"(?:\.\.\.)? is not valid JSON$/.exec((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    const excerptAt = excerpt ? text.indexOf(excerpt[2]) + (excerpt[1] ? 10 : 0) : text.trimEnd().length;
    const line = (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .lineAt */ .m)(text, position ? Number(position) : excerptAt);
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
function membersIn(text, depth, file) {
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

/***/ 4949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ meets),
/* harmony export */   Y3: () => (/* binding */ ruleText),
/* harmony export */   Yz: () => (/* binding */ FEWEST_FOR_TEST),
/* harmony export */   cH: () => (/* binding */ breach),
/* harmony export */   sG: () => (/* binding */ ruleFor),
/* harmony export */   wZ: () => (/* binding */ LARGE_DROP),
/* harmony export */   z_: () => (/* binding */ gatedMetrics)
/* harmony export */ });
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2314);

/** Under `auto`, a drop beyond this fails even where the corpus is too small to prove it. */
const LARGE_DROP = 0.01;
/** With fewer documents, a test's answer would rest on its assumptions more than on the data. */
const FEWEST_FOR_TEST = 10;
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


/***/ })

};
;