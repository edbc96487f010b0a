#!/usr/bin/env node
/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 181:
/***/ ((module) => {

module.exports = require("buffer");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = require("fs");

/***/ }),

/***/ 3339:
/***/ ((module) => {

module.exports = require("module");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = require("node:buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = require("node:child_process");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = require("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = require("node:fs");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = require("node:path");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = require("node:process");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = require("node:stream");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = require("node:util");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = require("node:zlib");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = require("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = require("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = require("stream");

/***/ }),

/***/ 7016:
/***/ ((module) => {

module.exports = require("url");

/***/ }),

/***/ 5305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  yy: () => (/* binding */ print),
  se: () => (/* binding */ printBlocks),
  tT: () => (/* binding */ progressOnStderr),
  qz: () => (/* binding */ tell)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
// EXTERNAL MODULE: ./dist/lib/report/blocks.js
var blocks = __nccwpck_require__(3073);
// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __nccwpck_require__(601);
;// CONCATENATED MODULE: ./dist/lib/report/terminal.js


const STATUS_STYLES = {
    error: 'red',
    failed: 'red',
    accepted: 'yellow',
    'no-baseline': 'yellow',
    passed: 'green',
};
function renderTable(table, { paint, widthOf }) {
    const { header, rows, numeric } = table;
    const all = [header, ...rows].map((cells) => cells.map(log_text/* logLine */.BP));
    const widths = header.map((_, at) => all.reduce((most, cells) => Math.max(most, widthOf(cells[at])), 0));
    const lines = all.map((cells, row) => cells
        .map((cell, at) => {
        const pad = ' '.repeat(widths[at] - widthOf(cell));
        const tone = (0,blocks/* toneAt */.M9)(table, row - 1, at);
        const shown = tone ? paint(tone === 'worse' ? 'red' : 'green', cell) : cell;
        return numeric.includes(at) ? pad + shown : shown + pad;
    })
        .join('  ')
        .trimEnd());
    return [paint('bold', lines[0]), ...lines.slice(1)].join('\n');
}
function renderBlock(block, terminal) {
    const { paint } = terminal;
    switch (block.kind) {
        case 'verdict':
            return paint(STATUS_STYLES[block.status], (0,log_text/* logLine */.BP)(block.text));
        case 'heading':
            return paint('bold', (0,log_text/* logLine */.BP)(block.text));
        case 'paragraph':
            return (0,log_text/* logLine */.BP)(block.text);
        case 'footer':
            return block.text && paint('dim', (0,log_text/* logLine */.BP)(block.text));
        case 'drawing':
            return block.text
                .split('\n')
                .map((line) => `  ${(0,log_text/* logLine */.BP)(line).replace(/[+x^]+(?![a-z])/g, (marks) => paint('red', marks))}`)
                .join('\n');
        case 'notices':
            return block.items.map((item) => `${paint('yellow', 'Note:')} ${(0,log_text/* logLine */.BP)(item)}`).join('\n');
        case 'list':
            return block.items.map((item) => `- ${(0,log_text/* logLine */.BP)(item)}`).join('\n');
        case 'details':
            return `${paint('bold', (0,log_text/* logLine */.BP)(block.summary))}\n\n${renderTerminal(block.blocks, terminal)}`;
        case 'table':
            return renderTable(block, terminal);
    }
}
const PLAIN = { paint: (_, text) => text, widthOf: (text) => text.length };
function renderTerminal(blocks, terminal = PLAIN) {
    const parts = blocks
        .map((block) => ({ kind: block.kind, text: renderBlock(block, terminal) }))
        .filter(({ text }) => text);
    // A drawing stays with the line that introduces it.
    const gapBefore = (at) => at === 0 ? '' : parts[at].kind === 'drawing' && parts[at - 1].kind === 'paragraph' ? '\n' : '\n\n';
    return parts.map(({ text }, at) => gapBefore(at) + text).join('');
}

;// CONCATENATED MODULE: ./dist/lib/cli/output.js


const print = (text) => void process.stdout.write(`${text}\n`);
const tell = (text) => void process.stderr.write(`${text}\n`);
/** Arrows and bars are ours and one column wide. Only other text needs the width tables, which are slow to load. */
const MAY_BE_WIDE = /[^ -~↑↓→▁-█]/;
async function printBlocks(blocks) {
    const coloured = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
    const isWide = blocks.some((block) => block.kind === 'table' && block.rows.some((cells) => MAY_BE_WIDE.test(cells.join())));
    const terminal = {
        paint: (style, text) => (coloured ? (0,external_node_util_.styleText)(style, text, { validateStream: false }) : text),
        widthOf: isWide ? (await __nccwpck_require__.e(/* import() */ 668).then(__nccwpck_require__.bind(__nccwpck_require__, 4668))).default : (text) => text.length,
    };
    print(renderTerminal(blocks, terminal));
}
const LONG_RUN_BYTES = 20_000_000;
/** Names each stage on stderr, once the input is large enough to keep the user waiting. */
function progressOnStderr() {
    let isLong = false;
    return (stage, bytes) => {
        isLong ||= bytes > LONG_RUN_BYTES;
        if (isLong)
            tell(`${stage}…`);
    };
}


/***/ }),

/***/ 8883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Dr: () => (/* binding */ ROW_A_DOCUMENT),
  q3: () => (/* binding */ compareIds),
  js: () => (/* binding */ duplicateOf),
  Kl: () => (/* binding */ faultOf),
  kA: () => (/* binding */ groupGold),
  XB: () => (/* binding */ normalizeId),
  e4: () => (/* binding */ readingText)
});

// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __nccwpck_require__(6995);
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
var segmentation = __nccwpck_require__(6622);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __nccwpck_require__(8727);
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entryOf),
/* harmony export */   R: () => (/* binding */ Entries)
/* harmony export */ });
/** Every entry is made here, since code that sees only one shape of object runs faster. */
const entryOf = ({ ends, types, text }, { id, annotator, file, line, fault }) => ({ ends, types, text, id, annotator, file, line, fault });
/** Beyond this many segments, copying them out at each use costs more than an object does. */
const MOST_PACKED = 100;
/** A slice of this has no holes, unlike `new Array(n)`, and all that reads it is the faster for that. */
const ZEROS = Array.from({ length: MOST_PACKED }, () => 0);
const NOTHING_PACKED = new Int32Array(0);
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
    packed = NOTHING_PACKED;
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

/***/ 6995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   NY: () => (/* binding */ allProblemsOf),
/* harmony export */   YS: () => (/* binding */ SegEvalError),
/* harmony export */   Zw: () => (/* binding */ Problems),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   t4: () => (/* binding */ located)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8727);

/** Bad input or usage. Any other exception is a fault in this package. */
class SegEvalError extends Error {
    name = 'SegEvalError';
    problems;
    constructor(cause) {
        const problems = [typeof cause === 'string' ? { message: cause } : cause].flat();
        super(problems.map(located).join('\n'));
        this.problems = problems;
    }
}
const MOST_PROBLEMS = 20;
/** Gathers problems, so that one run reports many. */
class Problems {
    first = [];
    count = 0;
    add({ file, line }, message) {
        if (this.count++ < MOST_PROBLEMS)
            this.first.push({ file, line, message });
    }
    throwIfAny() {
        const rest = this.count - this.first.length;
        if (rest > 0)
            this.first.push({ message: `And ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(rest, 'more problem')}.` });
        if (this.count > 0)
            throw new SegEvalError(this.first);
    }
}
function problemsOf(error) {
    if (error instanceof SegEvalError)
        return error.problems;
    throw error;
}
/** For a door's last resort, where a fault of our own must become a message too. */
const allProblemsOf = (error) => error instanceof SegEvalError
    ? error.problems
    : [{ message: `seg-eval itself failed; please report it: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(messageOf(error))}` }];
const messageOf = (error) => (error instanceof Error ? error.message : String(error));
function placeOf({ file, line }) {
    if (file === undefined)
        return '';
    const shown = /^[\p{L}\p{N}_./@+-]+$/u.test(file) ? file : (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(file);
    return line === undefined ? shown : `${shown}:${line}`;
}
const located = (problem) => problem.file === undefined ? problem.message : `${placeOf(problem)}: ${problem.message}`;


/***/ }),

/***/ 6507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  t: () => (/* binding */ matchToGold),
  D: () => (/* binding */ pairWithGold)
});

// EXTERNAL MODULE: ./dist/lib/core/corpus.js + 1 modules
var core_corpus = __nccwpck_require__(8883);
// EXTERNAL MODULE: ./dist/lib/core/entries.js
var core_entries = __nccwpck_require__(4182);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __nccwpck_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __nccwpck_require__(6622);
// EXTERNAL MODULE: ./dist/lib/core/text.js
var core_text = __nccwpck_require__(5095);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __nccwpck_require__(8727);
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
    notices.push(...checkForCopyOfGold(gold, predicted, corpus));
    if (gold.byOrder !== corpus.byOrder) {
        notices.push(`Only ${gold.byOrder ? 'the predictions have' : 'gold has'} ids, so documents are paired by order. If both sides have them, name their key with \`id-field\`.`);
    }
    return { predicted, notices };
}
/** On fewer documents than this, a good model may well be perfect. */
const TOO_MANY_TO_BE_PERFECT = 10;
/** Scripts often write their input back out beside their output, and the field that was read may be that input. */
function checkForCopyOfGold(gold, predicted, { reading, unread }) {
    if (!gold.ids.every((_, row) => (0,segmentation/* sameSegmentation */.dG)(gold.annotations.at(row)[0], predicted.at(row))))
        return [];
    if (unread.length > 0) {
        const message = `Has ${(0,words/* quote */.hD)(reading.field ?? '')} equal to gold in every document, beside ${(0,words/* quoteAll */._R)(unread)}. Say which holds the predictions with \`predicted-field\`.`;
        throw new errors/* SegEvalError */.YS({ file: predicted.at(0).file, message });
    }
    return gold.ids.length < TOO_MANY_TO_BE_PERFECT
        ? []
        : ['The predictions equal gold in every document. Check that they are not a copy of it.'];
}
const listing = (ids, noun, which) => ids.length === 0 ? [] : [`${(0,words/* counted */.hS)(ids.length, noun)} ${which}: ${(0,words/* quoteAll */._R)(ids, 3)}.`];


/***/ }),

/***/ 9243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ RELEASE)
/* harmony export */ });
/** The version in package.json; a test keeps the two equal. */
const RELEASE = '1.0.0';


/***/ }),

/***/ 1749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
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

/***/ 6622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ massesOf),
/* harmony export */   QZ: () => (/* binding */ atLength),
/* harmony export */   Y5: () => (/* binding */ lengthOf),
/* harmony export */   Yo: () => (/* binding */ MOST_UNITS),
/* harmony export */   aJ: () => (/* binding */ UNKNOWN_LENGTH),
/* harmony export */   ch: () => (/* binding */ TOO_LONG),
/* harmony export */   dG: () => (/* binding */ sameSegmentation),
/* harmony export */   iH: () => (/* binding */ UNTYPED),
/* harmony export */   wo: () => (/* binding */ boundaryCount)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8727);

const MOST_UNITS = 2 ** 31 - 1;
const TOO_LONG = `has more than the limit of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(MOST_UNITS)} units. Split it, or count a larger unit.`;
const UNTYPED = [1];
const lengthOf = ({ ends }) => ends[ends.length - 1];
const boundaryCount = ({ ends }) => ends.length - 1;
function massesOf({ ends }) {
    const masses = ends.slice();
    for (let index = 1; index < ends.length; index++)
        masses[index] -= ends[index - 1];
    return masses;
}
function sameSegmentation(a, b) {
    if (a.ends.length !== b.ends.length)
        return false;
    for (let index = 0; index < a.ends.length; index++)
        if (a.ends[index] !== b.ends[index])
            return false;
    return a.types === b.types || JSON.stringify(a.types) === JSON.stringify(b.types);
}
/** Stands last in `ends` where a format lists only the boundaries, until gold supplies the length. */
const UNKNOWN_LENGTH = -1;
/** The segmentation with an unknown length filled in, or nothing if it cannot have that length. */
function atLength(segmentation, length) {
    const own = lengthOf(segmentation);
    if (own !== UNKNOWN_LENGTH)
        return own === length ? segmentation : undefined;
    const listed = segmentation.ends.slice(0, -1);
    const last = listed.at(-1) ?? 0;
    if (last > length)
        return undefined;
    return { ...segmentation, ends: last === length ? listed : [...listed, length] };
}


/***/ }),

/***/ 5095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ unitsOf),
/* harmony export */   QN: () => (/* binding */ UNITS),
/* harmony export */   Wh: () => (/* binding */ beginsCharacter),
/* harmony export */   at: () => (/* binding */ firstDifference),
/* harmony export */   jK: () => (/* binding */ countUnits),
/* harmony export */   xC: () => (/* binding */ isSpace)
/* harmony export */ });
const UNITS = ['line', 'word', 'character'];
const SPACES = new Uint8Array(0x10000);
for (const space of '\t\n\v\f\r \u0085\u00a0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff')
    SPACES[space.charCodeAt(0)] = 1;
SPACES.fill(1, 0x2000, 0x200b);
const isSpace = (code) => SPACES[code] === 1;
/** A low surrogate belongs to the code point that began before it. */
const beginsCharacter = (code) => (code & 0xfc00) !== 0xdc00;
/** Counts the units of a piece, and reports the index at which each begins. */
function countUnits(piece, unit, visit) {
    if (unit === 'line') {
        visit?.(0);
        return 1;
    }
    const everyCharacter = unit === 'character';
    let count = 0;
    let afterSpace = true;
    for (let index = 0; index < piece.length; index++) {
        const code = piece.charCodeAt(index);
        const space = isSpace(code);
        if (!space && (everyCharacter ? beginsCharacter(code) : afterSpace)) {
            count++;
            visit?.(index);
        }
        afterSpace = space;
    }
    return count;
}
/** The text of each unit, with the space that follows it. */
function unitsOf({ unit, pieces }) {
    const units = [];
    for (const piece of pieces) {
        const starts = [];
        countUnits(piece, unit, (index) => starts.push(index));
        const spaced = unit === 'character' ? piece : `${piece} `;
        for (let index = 0; index < starts.length; index++)
            units.push(spaced.slice(starts[index], starts[index + 1]));
    }
    return units;
}
/** What each text holds around the first place where they differ, whitespace aside. */
function firstDifference(one, other) {
    const { pieces } = other;
    if (one.pieces.length === pieces.length && one.pieces.every((piece, index) => piece === pieces[index]))
        return;
    const a = one.pieces.join(' ');
    const b = pieces.join(' ');
    for (let i = 0, j = 0;; i++, j++) {
        while (i < a.length && isSpace(a.charCodeAt(i)))
            i++;
        while (j < b.length && isSpace(b.charCodeAt(j)))
            j++;
        if (i === a.length && j === b.length)
            return;
        if (a.charCodeAt(i) !== b.charCodeAt(j))
            return [around(a, i), around(b, j)];
    }
}
const around = (text, index) => text.slice(Math.max(0, index - 15), index + 25);


/***/ }),

/***/ 8727:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   _R: () => (/* binding */ quoteAll),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   vI: () => (/* binding */ shortened),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
const shortened = (text, most = 200) => (text.length > most ? `${text.slice(0, most)}…` : text);
const quote = (text) => JSON.stringify(shortened(text));
function quoteAll(texts, most = 10) {
    const all = [...texts];
    return all.slice(0, most).map(quote).join(', ') + (all.length > most ? ` and ${all.length - most} more` : '');
}
/** Names a value without walking into it, since it may be huge or deeply nested. */
function describe(value) {
    if (typeof value === 'string')
        return quote(shortened(value, 40));
    if (typeof value === 'number' || typeof value === 'boolean' || value === null)
        return String(value);
    if (value === undefined)
        return 'nothing';
    return Array.isArray(value) ? 'a list' : 'an object';
}
// Not toLocaleString, whose first call loads locale data for longer than a small run takes.
const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
const counted = (count, noun, plural = `${noun}s`) => `${grouped(count)} ${count === 1 ? noun : plural}`;


/***/ }),

/***/ 5696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ MOST_BYTES),
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6995);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3832);


const MOST_BYTES = 500_000_000;
const tooLarge = (file) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, message: 'Holds more than the limit of 500 MB. Split it, and name the parts with a glob.' });
async function gunzip(bytes, file) {
    const { gunzipSync } = await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 8522, 19));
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
    const marked = bytes[0] >= 0xef && (await __nccwpck_require__.e(/* import() */ 669).then(__nccwpck_require__.bind(__nccwpck_require__, 4669))).getBOMEncoding(bytes);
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
    if (/\.(xlsx?|ods|parquet|zip)$/i.test(path))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file: path, message: 'Is not a text file. Export it as CSV or JSON Lines.' });
    const bytes = read();
    const decoded = await decode(bytes[0] === 0x1f && bytes[1] === 0x8b ? await gunzip(bytes, path) : bytes, charset, path);
    const text = decoded.includes('\r') ? decoded.replace(/\r*\n|\r/g, '\n') : decoded;
    refuseNonData(text, path);
    return text;
}


/***/ }),

/***/ 9730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Ip: () => (/* binding */ syntaxError),
/* harmony export */   Jp: () => (/* binding */ membersIn)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8727);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3832);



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

/***/ 8979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ BrokenRecord),
/* harmony export */   w: () => (/* binding */ sheetOfLines)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3832);

/** Holds a broken record's place, so that the records after it still pair by order. */
class BrokenRecord {
    fault;
    constructor(fault) {
        this.fault = fault;
    }
}
/** A record a line, blank lines aside. */
function sheetOfLines(text, recordOf) {
    const sheet = { records: [], lines: [] };
    (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .eachLine */ .I)(text, (line, number) => {
        if (line.trim() === '')
            return;
        sheet.records.push(recordOf(line));
        sheet.lines.push(number);
    });
    return sheet;
}


/***/ }),

/***/ 5353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  fx: () => (/* binding */ ID_KEYS),
  WX: () => (/* binding */ isAnnotatorKey),
  p9: () => (/* binding */ isIdKey),
  h3: () => (/* binding */ isKnownKey),
  H9: () => (/* binding */ isTextKey),
  Pr: () => (/* binding */ meaningOf),
  y7: () => (/* binding */ plainKey)
});

;// CONCATENATED MODULE: ./dist/lib/core/memoize.js
/** Computes each key's value a single time. `most` bounds how many are remembered. */
function memoize(compute, most = Number.POSITIVE_INFINITY) {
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
var table = __nccwpck_require__(5016);
;// CONCATENATED MODULE: ./dist/lib/formats/keys.js


/** A folder of thousands of files asks about the same few keys in each. */
const REMEMBERED_KEYS = 1000;
/** `docId`, `Doc ID` and `doc-id` are all `doc_id`. */
const plainKey = memoize((key) => key
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[\s-]+/g, '_')
    .toLowerCase(), REMEMBERED_KEYS);
/** In order of preference. */
const ID_KEYS = 'id doc_id document_id docid dial_id dialogue_id name doc document file filename'.split(' ');
const ANNOTATOR_KEYS = ['annotator', 'coder', 'rater', 'system'];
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
const meaningOf = memoize((key) => {
    const plain = plainKey(key.slice(key.lastIndexOf('.') + 1));
    const side = ['predicted', 'gold'].find((each) => SIDE_WORDS[each].test(plain));
    const stem = side ? plain.replace(SIDE_WORDS[side], '_').replace(/^_|_$/g, '') : plain;
    const format = FORMAT_KEYS.get(stem);
    const namesSegmentation = format !== undefined || LOOSE_KEYS.includes(stem) || (side !== undefined && stem === '');
    return { stem, side, format, namesSegmentation };
}, REMEMBERED_KEYS);
const isKnownKey = (key) => isIdKey(key) ||
    isAnnotatorKey(key) ||
    isTextKey(key) ||
    meaningOf(key).namesSegmentation ||
    plainKey(key) === 'length';


/***/ }),

/***/ 1916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  my: () => (/* binding */ LAYOUTS),
  kX: () => (/* binding */ LAYOUT_NAMES),
  nW: () => (/* binding */ isLayout)
});

// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __nccwpck_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __nccwpck_require__(8727);
// EXTERNAL MODULE: ./dist/lib/formats/lines.js
var lines = __nccwpck_require__(3832);
// EXTERNAL MODULE: ./dist/lib/formats/sections.js
var sections = __nccwpck_require__(6987);
;// CONCATENATED MODULE: ./dist/lib/formats/layouts/conllu.js




const TOKEN = /^(\d+(?:[-.]\d+)?) *\t([^\t]*)\t/;
function visitRows(text, file, visitor) {
    const problems = new errors/* Problems */.Zw();
    (0,lines/* eachLine */.I)(text, (padded, line) => {
        const row = padded.trim();
        if (row === '')
            return visitor.blank?.();
        if (row.startsWith('#'))
            return visitor.comment?.(row, line);
        const token = TOKEN.exec(row);
        if (!token) {
            const remedy = 'A CoNLL-U row is an id, a word and further columns, with tabs between them.';
            problems.add({ file, line }, `Found ${(0,words/* describe */.q0)(row)}. ${remedy}`);
        }
        else if (!token[1].includes('.'))
            visitor.token(token[1], token[2], row);
    });
    problems.throwIfAny();
}
const BEGINS_SEGMENT = /[\t|] *(?:Seg=B-seg|BeginSeg=Yes)(?:\|[^\t]*)?$/m;
const disrpt = {
    signature: new RegExp(`^\\d+\\t.*${BEGINS_SEGMENT.source}`, 'm'),
    read(text, { file, unit = 'line' }) {
        const documents = [];
        let builder = new sections/* SectionBuilder */.J(unit);
        let place = { id: undefined, line: 1 };
        const finish = () => {
            const document = builder.finish();
            if (document)
                documents.push({ ...document, ...place });
        };
        visitRows(text, file, {
            token(id, form, row) {
                if (id.includes('-'))
                    return;
                if (BEGINS_SEGMENT.test(row))
                    builder.cut();
                builder.add(form);
            },
            comment(row, line) {
                const start = /^#\s*newdoc(?:[ _]id\s*=\s*(.+))?$/.exec(row);
                if (!start)
                    return;
                finish();
                builder = new sections/* SectionBuilder */.J(unit);
                place = { id: start[1], line };
            },
        });
        finish();
        return documents;
    },
};
/** As the official UD scorer sees a file: one run of characters, in which a multi-word range is one token. */
const universalDependencies = (segments) => ({
    read(text, { file }) {
        const builder = new sections/* SectionBuilder */.J('character');
        let rangeEnd = 0;
        visitRows(text, file, {
            token(id, form) {
                const dash = id.indexOf('-');
                if (dash >= 0)
                    rangeEnd = Number(id.slice(dash + 1));
                else if (rangeEnd > 0 && Number(id) <= rangeEnd)
                    return;
                builder.add(form);
                if (segments === 'tokens')
                    builder.cut();
            },
            blank() {
                rangeEnd = 0;
                builder.cut();
            },
        });
        const document = builder.finish();
        return document ? [{ ...document, line: 1 }] : [];
    },
});
const udTokens = universalDependencies('tokens');
const udSentences = universalDependencies('sentences');

;// CONCATENATED MODULE: ./dist/lib/formats/layouts/separated.js


/** A sentence a line, with separator lines between segments. */
const separatedBy = (isSeparator, ignored) => ({
    read(text, { unit }) {
        const builder = new sections/* SectionBuilder */.J(unit ?? 'line');
        (0,lines/* eachLine */.I)(text, (padded) => {
            const line = padded.trim();
            if (isSeparator(line))
                builder.cut();
            else if (line !== '' && line !== ignored)
                builder.add(line);
        });
        const document = builder.finish();
        return document ? [{ ...document, line: 1 }] : [];
    },
});
const choi = { ...separatedBy((line) => line === '=========='), signature: /^[^\S\n]*={10}[^\S\n]*$/m };
const wiki = {
    ...separatedBy((line) => line.startsWith('========,'), '***LIST***.'),
    signature: /^[^\S\n]*={8},\d+,/m,
};
const paragraphs = separatedBy((line) => line === '');

// EXTERNAL MODULE: ./dist/lib/core/text.js
var core_text = __nccwpck_require__(5095);
;// CONCATENATED MODULE: ./dist/lib/formats/layouts/words.js


/** SIGHAN: a document a line, with whitespace between its words. */
const words_words = {
    read(text) {
        const documents = [];
        // One growing list, copied at its exact size for each line.
        const ends = [];
        (0,lines/* eachLine */.I)(text, (piece, line) => {
            let count = 0;
            let length = 0;
            let inWord = false;
            for (let index = 0; index < piece.length; index++) {
                const code = piece.charCodeAt(index);
                const space = (0,core_text/* isSpace */.xC)(code);
                if (space && inWord)
                    ends[count++] = length;
                if (!space && (0,core_text/* beginsCharacter */.Wh)(code))
                    length++;
                inWord = !space;
            }
            if (inWord)
                ends[count++] = length;
            if (count > 0)
                documents.push({ ends: ends.slice(0, count), text: { unit: 'character', pieces: [piece] }, line });
        });
        return documents;
    },
};

;// CONCATENATED MODULE: ./dist/lib/formats/layouts/table.js



const LAYOUTS = { choi: choi, wiki: wiki, paragraphs: paragraphs, words: words_words, disrpt: disrpt, 'ud-tokens': udTokens, 'ud-sentences': udSentences };
const LAYOUT_NAMES = Object.keys(LAYOUTS);
const isLayout = (name) => typeof name === 'string' && Object.hasOwn(LAYOUTS, name);


/***/ }),

/***/ 3832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ eachLine),
/* harmony export */   m: () => (/* binding */ lineAt)
/* harmony export */ });
/** Visits each line with its number, without holding them all. Line ends are already normalized. */
function eachLine(text, visit) {
    for (let start = 0, number = 1; start < text.length; number++) {
        let end = text.indexOf('\n', start);
        if (end < 0)
            end = text.length;
        visit(text.slice(start, end), number);
        start = end + 1;
    }
}
function lineAt(text, index) {
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}


/***/ }),

/***/ 9235:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  U: () => (/* binding */ readFiles)
});

// EXTERNAL MODULE: ./dist/lib/core/corpus.js + 1 modules
var core_corpus = __nccwpck_require__(8883);
// EXTERNAL MODULE: ./dist/lib/core/entries.js
var core_entries = __nccwpck_require__(4182);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __nccwpck_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __nccwpck_require__(8727);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __nccwpck_require__(6622);
// EXTERNAL MODULE: ./dist/lib/formats/containers/sheet.js
var containers_sheet = __nccwpck_require__(8979);
// EXTERNAL MODULE: ./dist/lib/formats/keys.js + 1 modules
var formats_keys = __nccwpck_require__(5353);
// EXTERNAL MODULE: ./dist/lib/formats/records/items.js
var records_items = __nccwpck_require__(9962);
;// CONCATENATED MODULE: ./dist/lib/formats/record-values.js




const isRecord = (record) => (0,records_items/* isObject */.Gv)(record) && !(record instanceof containers_sheet/* BrokenRecord */.N);
/** Reads a key, or a dotted path that may run through lists. */
function valueAt(record, path) {
    if (path === undefined || !(0,records_items/* isObject */.Gv)(record))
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
/** Every key that any record has. */
function keysOf(records) {
    const keys = new Set();
    for (const record of records)
        if (isRecord(record))
            for (const key in record)
                keys.add(key);
    return [...keys];
}
/** The key or path that a setting names, whatever its case in the file. */
const keyNamed = (name, keys, records) => records.some((record) => valueAt(record, name) !== undefined)
    ? name
    : keys.find((key) => (0,formats_keys/* plainKey */.y7)(key) === (0,formats_keys/* plainKey */.y7)(name));
const listOfKeys = (keys) => (0,words/* quoteAll */._R)(keys) || 'no keys';

;// CONCATENATED MODULE: ./dist/lib/formats/records/decode.js


/** `copy` keeps the value as it is, for a caller that still needs it. */
function decodeValue(value, format, context, copy) {
    const items = (0,records_items/* itemsOf */.S3)(value, format);
    if (items)
        return format.decode(copy ? items.slice() : items, context);
    const remedy = typeof value === 'number' ? 'Write it as a list, or in quotation marks.' : 'Give it a list.';
    return `has ${(0,words/* describe */.q0)(value)} where its segmentation should be. ${remedy}`;
}

;// CONCATENATED MODULE: ./dist/lib/formats/decode-sheet.js







const segmentationOf = (record, { value }) => value === undefined ? record : valueAt(record, value);
/** `7` and `"7"` are one name. A number too long for JSON to keep its digits is none. */
function nameOf(value) {
    if (typeof value === 'string')
        return value === '' ? undefined : (0,core_corpus/* normalizeId */.XB)(value);
    return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : undefined;
}
const annotatorAt = ({ annotators, records, fields }, row) => nameOf(annotators ? annotators[row] : valueAt(records[row], fields.annotator));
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
        const found = isRecord(record) ? `only ${listOfKeys(Object.keys(record))}` : (0,words/* describe */.q0)(record);
        return `has no ${(0,words/* quote */.hD)(fields.value)}, but ${found}. Give every record the same keys.`;
    }
    return decodeValue(value, format, { length: valueAt(record, fields.length), unit }, sheet.borrowed === true);
}
/** Appends an entry for each record, and counts each kind of repair. */
function decodeSheet(sheet, format, unit, { entries, repairs }) {
    const { file, records, fields, ids, lines } = sheet;
    for (let row = 0; row < records.length; row++) {
        const record = records[row];
        const givenId = ids ? ids[row] : valueAt(record, fields.id);
        const id = nameOf(givenId);
        const decoded = id === undefined && (ids !== undefined || (fields.id !== undefined && isRecord(record)))
            ? `has ${(0,words/* describe */.q0)(givenId)} as its id. Give every record a string, or a number of at most 15 digits.`
            : decodeRecord(record, sheet, format, unit);
        const place = { id, annotator: annotatorAt(sheet, row), file, line: lines[row] };
        if (typeof decoded === 'string') {
            entries.push((0,core_entries/* entryOf */.M)({ ends: [] }, { ...place, fault: decoded }));
            continue;
        }
        const { ends, types, repair } = decoded;
        const text = decoded.text ?? sentencesAsText(valueAt(record, fields.text), (0,segmentation/* lengthOf */.Y5)(decoded));
        entries.push((0,core_entries/* entryOf */.M)({ ends, types, text }, place));
        if (repair !== undefined)
            repairs.set(repair, (repairs.get(repair) ?? 0) + 1);
    }
}

;// CONCATENATED MODULE: ./dist/lib/formats/options.js

const formatSetting = ({ side }) => (side ? `${side}-format` : 'format');
const fieldSetting = ({ side }) => (side ? `${side}-field` : 'field');
const inDoubt = (file, options, found, choices) => new errors/* SegEvalError */.YS({
    file,
    message: `${found} Set \`${formatSetting(options)}\` to ${choices.map((name) => `\`${name}\``).join(' or ')}.`,
});

// EXTERNAL MODULE: ./dist/lib/formats/records/flags.js
var flags = __nccwpck_require__(3921);
// EXTERNAL MODULE: ./dist/lib/formats/records/spans.js
var records_spans = __nccwpck_require__(1911);
// EXTERNAL MODULE: ./dist/lib/formats/records/table.js + 3 modules
var table = __nccwpck_require__(5016);
// EXTERNAL MODULE: ./dist/lib/formats/records/tags.js
var tags = __nccwpck_require__(9173);
;// CONCATENATED MODULE: ./dist/lib/formats/detect-format.js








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
/** Fewer documents than this could all show a pattern by chance. */
const ENOUGH_DOCUMENTS = 20;
function flagsFormat(lists, texts) {
    if (lists.every((items, at) => Array.isArray(texts[at]) && texts[at].length === items.length + 1))
        return 'gaps';
    const allStart = lists.every((items) => (0,flags/* flagOf */.iP)(items[0]));
    const allEnd = lists.every((items) => (0,flags/* flagOf */.iP)(items.at(-1)));
    return lists.length < ENOUGH_DOCUMENTS || allStart === allEnd ? undefined : allStart ? 'starts' : 'ends';
}
function looksLikePositions(lists) {
    const counting = lists.filter((items) => items.every((item, at) => [0, 1].includes((0,records_items/* numberOf */.rl)(item) - (at === 0 ? 0 : (0,records_items/* numberOf */.rl)(items[at - 1])))));
    const repeats = counting.some((items) => new Set(items).size < items.length);
    return repeats && counting.length >= 0.9 * lists.length;
}
const rises = (items) => items.every((item, at) => at === 0 || (0,records_items/* numberOf */.rl)(item) > (0,records_items/* numberOf */.rl)(items[at - 1]));
/** A few lists of masses may rise by chance, as 2 3 6 does. */
const looksLikeOffsets = (lists) => lists.every(rises) && new Set(lists.filter(({ length }) => length > 1).map(String)).size >= ENOUGH_DOCUMENTS;
/** Inclusive spans, read as half-open ones, leave a hole of one unit after each. */
const looksInclusive = (lists) => lists.some((items) => items.length > 1) &&
    lists.every((items) => items.every((item, at) => at === 0 || (0,records_spans/* spanOf */.ee)(item)[0] === (0,records_spans/* spanOf */.ee)(items[at - 1])[1] + 1));
/** Decides the format from the key's name or from all its values, or names the setting that would. */
function detectFormat({ file, key, values, texts }, options) {
    const { stem, format: named } = (0,formats_keys/* meaningOf */.Pr)(key ?? '');
    const doubt = (found, ...choices) => inDoubt(file, options, found, choices);
    if ((0,table/* isRecordFormat */.p9)(options.format)) {
        if (options.sharedFormat &&
            named !== options.format &&
            [named, options.format].every((name) => name === 'ends' || name === 'starts')) {
            throw doubt(`Has a key that says ${named}, while \`format\` says ${options.format}.`, 'ends', 'starts');
        }
        return options.format;
    }
    // Two names are also in use for other things, so their values are looked at.
    if (named && named !== 'positions' && named !== 'tags')
        return named;
    if (!named && /^boundaries$|(^|_)(boundary|cuts?|breaks?|splits?|breakpoints)(_|$)/.test(stem)) {
        const found = `Has ${(0,words/* quote */.hD)(key ?? '')}, which may count the units before each boundary, index the last unit, or be flags.`;
        throw doubt(found, 'offsets', 'last-units', 'gaps', 'ends', 'starts', 'masses');
    }
    const all = values().map((value) => (0,records_items/* itemsOf */.S3)(value, { spelled: typeof value === 'string' }) ?? []);
    const lists = all.filter((items) => items.length > 0);
    if (named === 'positions' &&
        lists.every(rises) &&
        lists.some((items) => (0,records_items/* numberOf */.rl)(items.at(-1)) > items.length && items.length > 1)) {
        throw doubt('Has positions that only rise, as the offsets of boundaries do.', 'offsets', 'last-units', 'positions');
    }
    const isBeginsAndOthers = (items) => items.every((item) => /^[BO](-|$)/i.test(typeof item === 'string' ? item : ''));
    if (named === 'tags' && lists.every(isBeginsAndOthers) && lists.some((items) => new Set(items).size > 1)) {
        throw doubt('Has only the tags B and O, where O may be a segment of one unit or any unit but the first.', 'starts', 'tags');
    }
    if (named)
        return named;
    // Every record is then faulty in any format, and its own error says more than one about formats.
    if (lists.length === 0)
        return 'masses';
    const kind = commonestKind(lists);
    const isSegments = stem === 'segments';
    if (isSegments && (kind === 'numbers' || kind === 'ones'))
        return 'masses';
    if ((options.format === 'words' && kind === 'strings') || (isSegments && (kind === 'strings' || kind === 'tags')))
        return 'chunks';
    switch (kind) {
        case 'ones':
        case 'flags': {
            const format = flagsFormat(lists, texts().filter((_, at) => all[at].length > 0));
            if (format)
                return format;
            const found = 'Holds flags, which may mark the gaps between units, the last unit of each segment or the first.';
            throw doubt(found, 'gaps', 'ends', 'starts', ...(kind === 'ones' ? ['masses'] : ['positions']));
        }
        case 'numbers':
            if (looksLikeOffsets(lists))
                throw doubt('Holds numbers that rise in every document.', 'offsets', 'last-units', 'masses');
            if (!/label|topic|cluster|speaker/.test(stem) && !looksLikePositions(lists))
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
            throw doubt('Holds lists of lists or objects in no evident format.', ...table/* RECORD_FORMAT_NAMES */.r$);
    }
}

;// CONCATENATED MODULE: ./dist/lib/formats/id-field.js




/** Longer values are a document's text, which must stay out of baselines and reports. */
const LONGEST_GUESSED_ID = 100;
const isShort = (value) => typeof value === 'number' || (typeof value === 'string' && value.length <= LONGEST_GUESSED_ID);
/** The key that holds the ids, out of those that hold nothing else. */
function chooseId(keys, sheet, file, idField) {
    const { records } = sheet;
    if (sheet.ids)
        return undefined;
    if (idField !== undefined) {
        const named = keyNamed(idField, keys, records);
        if (named !== undefined)
            return named;
        throw new errors/* SegEvalError */.YS({ file, message: `Has no ${(0,words/* quote */.hD)(idField)} for \`id-field\`. It has ${listOfKeys(keys)}.` });
    }
    const valuesOf = (key) => records.filter(isRecord).map((record) => record[key]);
    for (const name of formats_keys/* ID_KEYS */.fx) {
        const key = keys.find((each) => (0,formats_keys/* plainKey */.y7)(each) === name);
        if (key !== undefined && (!/^doc(ument)?$/.test(name) || valuesOf(key).every(isShort)))
            return key;
    }
    return keys.find((key) => {
        const isFirstColumn = key === sheet.firstColumn && !(0,formats_keys/* isTextKey */.H9)(key) && !(0,formats_keys/* meaningOf */.Pr)(key).namesSegmentation && key !== 'length';
        if (!isFirstColumn && !/(_|^g?u+)id$|^(key|title|source|url|path|slug)$/.test((0,formats_keys/* plainKey */.y7)(key)))
            return false;
        // Mostly distinct is enough: a few repeats are duplicates to report, while many mean that it is no id.
        const values = valuesOf(key);
        return values.every(isShort) && new Set(values).size > Math.max(1, values.length / 2);
    });
}

;// CONCATENATED MODULE: ./dist/lib/formats/fields.js







function chooseFields(sheet, file, options) {
    const { records } = sheet;
    const keys = keysOf(records);
    if (keys.length === 0)
        return { keys, rivals: [] };
    const annotator = keys.find(formats_keys/* isAnnotatorKey */.WX);
    const named = options.field === undefined ? undefined : keyNamed(options.field, keys, records);
    const chosen = named === undefined ? chooseValue(keys, records, file, options) : { value: named, rivals: [] };
    const others = keys.filter((key) => key !== chosen.value && key !== annotator);
    return {
        ...chosen,
        keys,
        id: chooseId(others, sheet, file, options.idField),
        annotator,
        length: others.find((key) => (0,formats_keys/* plainKey */.y7)(key) === 'length'),
        text: others.find((key) => (0,formats_keys/* isTextKey */.H9)(key) && records.some((record) => Array.isArray(valueAt(record, key)))),
    };
}
function mayHoldValue(key, { side, format, excludedField, idField }) {
    const isTaken = ['', 'length', excludedField, idField].some((name) => name !== undefined && (0,formats_keys/* plainKey */.y7)(name) === (0,formats_keys/* plainKey */.y7)(key));
    const isOtherSide = side !== undefined && ((0,formats_keys/* meaningOf */.Pr)(key).side ?? side) !== side;
    const isMereText = (0,formats_keys/* isTextKey */.H9)(key) && format !== 'chunks' && format !== 'words';
    return !(isTaken || isOtherSide || isMereText || (0,formats_keys/* isIdKey */.p9)(key) || (0,formats_keys/* isAnnotatorKey */.WX)(key));
}
/** A lone number such as a year or a score is no list, unless it has the leading zero of a string of flags. */
const isSeveral = (value) => (0,records_items/* looksLikeList */.ov)(value) && !(typeof value === 'string' && /^\s*-?(0|[1-9]\d*)(\.\d*)?\s*$/.test(value));
function chooseValue(keys, records, file, options) {
    const holds = (key, test) => records.some((record) => test(valueAt(record, key)));
    const eligible = keys.filter((key) => mayHoldValue(key, options));
    // A key such as `target` or `label` may hold anything, and then names no segmentation.
    const named = eligible.filter((key) => (0,formats_keys/* meaningOf */.Pr)(key).format || ((0,formats_keys/* meaningOf */.Pr)(key).namesSegmentation && holds(key, records_items/* looksLikeList */.ov)));
    const ofSide = named.filter((key) => (0,formats_keys/* meaningOf */.Pr)(key).side);
    const among = ofSide.length > 0 ? ofSide : named;
    const surestFirst = [
        () => among.filter((key) => options.format !== undefined && (0,formats_keys/* meaningOf */.Pr)(key).format === options.format),
        () => among.filter((key) => (0,formats_keys/* meaningOf */.Pr)(key).format),
        () => among,
        () => eligible.filter((key) => holds(key, isSeveral)),
        () => eligible.filter(formats_keys/* isTextKey */.H9),
    ];
    let candidates = [];
    for (const tier of surestFirst)
        if (candidates.length === 0)
            candidates = tier();
    if (candidates.length > 1)
        throw severalFields(candidates, file, options);
    const [value] = candidates;
    if (options.side !== 'predicted' || value === undefined || (0,formats_keys/* meaningOf */.Pr)(value).side)
        return { value, rivals: [] };
    const others = eligible.filter((key) => key !== value);
    const mayBeOutput = (key) => /output|result|response|answer|completion|error/.test((0,formats_keys/* plainKey */.y7)(key)) ||
        holds(key, (each) => isSeveral(each) || (0,records_items/* isObject */.Gv)(each));
    const rivals = others.filter(mayBeOutput);
    // A model that failed leaves `prediction: null` beside the copy of gold that was its input.
    const ownSide = others.filter((key) => (0,formats_keys/* meaningOf */.Pr)(key).side && ((0,formats_keys/* meaningOf */.Pr)(key).namesSegmentation || rivals.includes(key)));
    if (ownSide.length > 0)
        throw severalFields([value, ...ownSide], file, options);
    return { value, rivals };
}
function severalFields(keys, file, options) {
    const what = options.side === 'predicted' ? 'systems' : 'segmentations';
    const message = `May hold several ${what}: ${(0,words/* quoteAll */._R)(keys)}. Choose one with \`${fieldSetting(options)}\`.`;
    return new errors/* SegEvalError */.YS({ file, message });
}

;// CONCATENATED MODULE: ./dist/lib/formats/field-checks.js











const reads = ({ fields: { value } }, key) => value !== undefined && (key === undefined || (0,formats_keys/* plainKey */.y7)(value) === (0,formats_keys/* plainKey */.y7)(key));
/** The annotator that the field setting names, where it names no key. Refuses a setting that names neither. */
function namedAnnotator(sheets, file, options) {
    const { field } = options;
    if (field === undefined || sheets.some((sheet) => reads(sheet, field)))
        return undefined;
    const annotators = sheets.flatMap((sheet) => sheet.records.flatMap((_, row) => annotatorAt(sheet, row) ?? []));
    if (annotators.includes((0,core_corpus/* normalizeId */.XB)(field)))
        return (0,core_corpus/* normalizeId */.XB)(field);
    const known = listOfKeys(new Set([...(sheets[0]?.fields.keys ?? []), ...annotators]));
    throw new errors/* SegEvalError */.YS({
        file,
        message: `Has no ${(0,words/* quote */.hD)(field)} for \`${fieldSetting(options)}\`. It has ${known}.`,
    });
}
/** Gives files that lack the key their neighbours' one, so that their records count as bad documents. */
function shareValueKey(sheets, key, options) {
    const usual = sheets.find((sheet) => reads(sheet, key));
    for (const sheet of sheets) {
        const { file, fields } = sheet;
        if (fields.keys.length === 0 || reads(sheet, key))
            continue;
        const message = `Has no key that names a segmentation, only ${listOfKeys(fields.keys)}. Choose one with \`${fieldSetting(options)}\`.`;
        if (!usual)
            throw new errors/* SegEvalError */.YS({ file, message });
        fields.value = usual.fields.value;
    }
}
const SAMPLED_RECORDS = 20;
/** A second list that reads as a segmentation of the same documents is a second system. */
function refuseRivals({ file, records, fields }, format, options) {
    const { value, rivals } = fields;
    if (value === undefined || rivals.length === 0)
        return;
    const shapeOf = (record, key) => {
        const list = valueAt(record, key);
        const decoded = decodeValue(list, format, { unit: options.unit }, true);
        return typeof decoded === 'string' ? undefined : `${(0,segmentation/* lengthOf */.Y5)(decoded)} ${typeof (0,records_items/* itemsOf */.S3)(list, format)?.[0]}`;
    };
    const sample = records.slice(0, SAMPLED_RECORDS).filter((record) => shapeOf(record, value) !== undefined);
    const alike = rivals.filter((key) => 2 * sample.filter((record) => shapeOf(record, key) === shapeOf(record, value)).length > sample.length);
    if (alike.length > 0)
        throw severalFields([value, ...alike], file, options);
}

;// CONCATENATED MODULE: ./dist/lib/formats/assemble.js











const shapeHints = (file, options) => ({
    file,
    format: (0,table/* isRecordFormat */.p9)(options.format) ? options.format : undefined,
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
    const [first] = parts;
    const sheets = parts.filter((part) => 'fields' in part);
    const annotator = namedAnnotator(sheets, first.file, options);
    shareValueKey(sheets, annotator === undefined ? options.field : undefined, options);
    const formatOf = formatFinder(sheets, options);
    const entries = 'entries' in first ? first.entries : new core_entries/* Entries */.R();
    const repairs = new Map();
    const unnamed = [];
    let named;
    for (const part of parts) {
        const start = part === first ? 0 : entries.length;
        if ('fields' in part) {
            const format = table/* RECORD_FORMATS */.ZN[formatOf(part)];
            refuseRivals(part, format, options);
            decodeSheet(part, format, options.unit, { entries, repairs });
        }
        else if (part !== first)
            for (const entry of part.entries)
                entries.push(entry);
        const hasIds = 'fields' in part ? (part.ids ?? part.fields.id) !== undefined : !entries.ids.includes(undefined, start);
        if (hasIds)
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
    const noun = options.side ? `${options.side} document` : 'document';
    const corpus = {
        entries,
        byOrder,
        reading: 'fields' in first ? { format: formatOf(first), field: first.fields.value } : first.reading,
        unread: [...new Set(sheets.flatMap(({ fields }) => fields.rivals))],
        notices: [...repairs].map(([repair, count]) => `${(0,words/* counted */.hS)(count, noun)} with ${repair}.`),
    };
    if (annotator !== undefined)
        return selectAnnotator(corpus, annotator, true);
    const excluded = options.excludedField && (0,core_corpus/* normalizeId */.XB)(options.excludedField);
    const isAnnotator = excluded && sheets.some((sheet) => sheet.records.some((_, row) => annotatorAt(sheet, row) === excluded));
    return isAnnotator ? selectAnnotator(corpus, excluded, false) : corpus;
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
/** Sheets that use one key have one format, which is detected from all their values before any is decoded. */
function formatFinder(sheets, options) {
    const implied = ({ format }) => (0,table/* isRecordFormat */.p9)(options.format) ? undefined : format;
    const undecided = sheets.filter((sheet) => !implied(sheet));
    const detected = new Map();
    for (const key of new Set(undecided.map(({ fields }) => fields.value))) {
        const group = undecided.filter(({ fields }) => fields.value === key);
        const sample = {
            file: group[0].file,
            key,
            values: () => group.flatMap(({ records, fields }) => records.map((record) => segmentationOf(record, fields))),
            texts: () => group.flatMap(({ records, fields }) => records.map((record) => valueAt(record, fields.text))),
        };
        detected.set(key, detectFormat(sample, options));
    }
    return (sheet) => implied(sheet) ?? detected.get(sheet.fields.value);
}
/** Keeps one annotator's entries, or all the others'. */
function selectAnnotator(corpus, name, keeps) {
    const entries = new core_entries/* Entries */.R();
    for (const entry of corpus.entries) {
        const isNameless = entry.fault !== undefined && entry.annotator === undefined;
        if (isNameless || (entry.annotator === name) === keeps)
            entries.push(entry);
    }
    if (entries.length === 0)
        return corpus;
    const lost = new Set(corpus.entries.ids).size - new Set(entries.ids).size;
    const notices = lost > 0 ? [`${(0,words/* counted */.hS)(lost, 'document')} ${keeps ? 'not' : 'only'} labelled by ${(0,words/* quote */.hD)(name)}, left out.`] : [];
    return { ...corpus, entries, notices: [...corpus.notices, ...notices] };
}

// EXTERNAL MODULE: ./dist/lib/formats/bytes.js
var bytes = __nccwpck_require__(5696);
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
                message: `Has ${(0,words/* quote */.hD)(key)} twice. Join the two.`,
            });
        return first.members;
    };
    if (Array.isArray(value) && !isOneDocument(value, hints))
        return listed(value, outline(1));
    if (!(0,records_items/* isObject */.Gv)(value))
        return { records: [value], lines: [1] };
    const { items } = value;
    const isCodings = (codings) => (0,records_items/* isObject */.Gv)(codings) && !Object.keys(codings).some((key) => (0,formats_keys/* meaningOf */.Pr)(key).format);
    if ((0,records_items/* isObject */.Gv)(items) && ('segmentation_type' in value || Object.values(items).every(isCodings))) {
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
    const isListInString = (key) => typeof value[key] === 'string' && (0,records_items/* looksLikeList */.ov)(value[key]);
    const idKey = keys.find((key) => (0,formats_keys/* isIdKey */.p9)(key) && typeof value[key] !== 'object');
    if (idKey !== undefined && (idKey === 'id' || !keys.every(isListInString)))
        return true;
    const others = keys.filter((key) => !(0,formats_keys/* isKnownKey */.h3)(key) && (typeof value[key] === 'object' || isListInString(key)));
    return (keys.some((key) => (0,formats_keys/* meaningOf */.Pr)(key).namesSegmentation && !(0,records_items/* isObject */.Gv)(value[key])) && 2 * others.length < keys.length);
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
        const { nested, spelled } = table/* RECORD_FORMATS */.ZN[format];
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
var json_syntax = __nccwpck_require__(9730);
;// CONCATENATED MODULE: ./dist/lib/formats/containers/json.js



/** Python writes NaN and Infinity, which JSON lacks, so a score beside the segmentation may be one. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        // Files joined end to end also leave byte order marks at the start of lines, which trimming removes.
        const mended = text
            .trim()
            .replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity)/g, (token, odd) => (odd ? 'null' : token));
        try {
            return JSON.parse(mended);
        }
        catch {
            throw error;
        }
    }
}
function parsed(line) {
    try {
        return parseJson(line);
    }
    catch (error) {
        return new containers_sheet/* BrokenRecord */.N(`is not valid JSON (${(0,json_syntax/* reasonOf */.A3)(error)}). Correct the line, or write the file again.`);
    }
}
/** Reads JSON or JSON Lines by what the text is, since either is often saved under the other's extension. */
function sheetOfJson(text, hints, namedLines) {
    const body = text.trim();
    const firstEnd = body.indexOf('\n');
    if (firstEnd >= 0 && !(parsed(body.slice(0, firstEnd)) instanceof containers_sheet/* BrokenRecord */.N))
        return (0,containers_sheet/* sheetOfLines */.w)(text, parsed);
    let value;
    try {
        value = parseJson(text);
    }
    catch (error) {
        if (namedLines || /^\{.+\n\s*\{.*\}$/m.test(body.slice(0, 1 << 16)))
            return (0,containers_sheet/* sheetOfLines */.w)(text, parsed);
        throw (0,json_syntax/* syntaxError */.Ip)(error, text, hints.file);
    }
    return sheetOfValue(value, hints, (depth) => (0,json_syntax/* membersIn */.Jp)(text, depth, hints.file));
}

// EXTERNAL MODULE: ./dist/lib/formats/layouts/table.js + 3 modules
var layouts_table = __nccwpck_require__(1916);
;// CONCATENATED MODULE: ./dist/lib/formats/detect-container.js



async function detectContainer(file, text, options) {
    const { format } = options;
    const extension = /\.(\w+)(\.gz)?$/.exec(file.toLowerCase())?.[1];
    if (extension === 'json')
        return 'json';
    if (extension === 'jsonl' || extension === 'ndjson')
        return 'json-lines';
    const isTable = extension === 'csv' || extension === 'tsv';
    const hasHeader = async () => (await Promise.all(/* import() */[__nccwpck_require__.e(728), __nccwpck_require__.e(872)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7872))).findHeader(text, []).knownNames > 0;
    // A table read as running text would have its header and its ids scored as words.
    if ((0,layouts_table/* isLayout */.nW)(format))
        return extension === 'csv' || (isTable && format === 'words' && (await hasHeader())) ? 'table' : format;
    const head = text.slice(0, 1 << 20);
    const layout = format === undefined && extension !== 'csv' && layouts_table/* LAYOUT_NAMES */.kX.find((name) => layouts_table/* LAYOUTS */.my[name].signature?.test(head));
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
    if (await hasHeader())
        return 'table';
    if ((0,table/* isRecordFormat */.p9)(format))
        return 'value-lines';
    throw inDoubt(file, options, 'Is text with no sign of how its segments are marked.', ['words', 'paragraphs', 'choi']);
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
    const entries = new core_entries/* Entries */.R();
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
        entries.push((0,core_entries/* entryOf */.M)({ ends }, { id, file, line }));
    }
    return entries;
}

;// CONCATENATED MODULE: ./dist/lib/formats/read.js










const idOfFile = ({ name }) => (0,core_corpus/* normalizeId */.XB)(name.replace(/\.gz$/i, '').replace(/(?<=[^/])\.[a-z][a-z\d]{0,7}$/i, ''));
/** Loaded on first use, and kept, since asking the loader for each of thousands of files is slow. */
let tables;
async function sheetOf(container, text, file, options) {
    if (container === 'value-lines')
        return (0,containers_sheet/* sheetOfLines */.w)(text, (line) => line);
    if (container !== 'table')
        return sheetOfJson(text, shapeHints(file, options), container === 'json-lines');
    tables ??= await Promise.all(/* import() */[__nccwpck_require__.e(728), __nccwpck_require__.e(248)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2248));
    return tables.sheetOfTable(text, file, [options.field, options.idField].filter((name) => name !== undefined));
}
const readyPart = (entries, source, reading) => ({
    reading,
    file: source.path,
    fileId: idOfFile(source),
    isOneDocument: entries.length === 1,
    entries,
});
function textPart(layout, content, source, { unit }) {
    const file = source.path;
    const entries = new core_entries/* Entries */.R();
    for (const document of layouts_table/* LAYOUTS */.my[layout].read(content, { file, unit })) {
        entries.push((0,core_entries/* entryOf */.M)(document, { id: document.id && (0,core_corpus/* normalizeId */.XB)(document.id), file, line: document.line }));
    }
    return entries.length > 0 ? readyPart(entries, source, { format: layout }) : undefined;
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
    if ((0,layouts_table/* isLayout */.nW)(container))
        return textPart(container, text, source, options);
    const isPlain = options.field === undefined && options.idField === undefined && (options.format ?? 'masses') === 'masses';
    const entries = isPlain && readMassLines(text, source.path);
    if (entries)
        return readyPart(entries, source, { format: 'masses', field: 'masses' });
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

/***/ 3921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   eK: () => (/* binding */ starts),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   rW: () => (/* binding */ ends),
/* harmony export */   sh: () => (/* binding */ gaps)
/* harmony export */ });
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6622);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9463);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9962);



/** Whether the item marks a boundary, or nothing if it is no flag. */
function flagOf(item) {
    if (item === 0 || item === '0')
        return false;
    if (item === 1 || item === '1')
        return true;
    const flag = Array.isArray(item) ? item.at(-1) : item;
    if (typeof flag === 'boolean')
        return flag;
    if (typeof flag === 'string' && /^(true|false|yes|no|B(-\w+)?|O)$/i.test(flag))
        return /^[tyb]/i.test(flag);
    const number = (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl)(flag);
    return number === 1 ? true : number === 0 || number === -1 || number === -100 ? false : undefined;
}
const isTextAndFlag = (item) => Array.isArray(item) && item.length > 1 && typeof item[0] === 'string';
/** Flag i marks the boundary at i + `shift`, and a document has `surplus` more units than flags. */
const flags = (shift, surplus) => ({
    spelled: true,
    itemAUnit: true,
    decode(items) {
        const length = items.length + surplus;
        if (length === 0)
            return _format_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY */ .w;
        const ends = [];
        for (let index = 0; index < items.length; index++) {
            const flag = flagOf(items[index]);
            if (flag === undefined)
                return (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .badItem */ .De)(items, index, 'a flag is 0 or 1');
            if (flag && index + shift > 0 && index + shift < length)
                ends.push(index + shift);
        }
        ends.push(length);
        const hasText = surplus === 0 && items.every(isTextAndFlag);
        return { ends, text: hasText ? { unit: 'line', pieces: items.map(([text]) => text) } : undefined };
    },
    encode(segmentation) {
        const items = new Array((0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(segmentation) - surplus).fill(0);
        for (const edge of [0, ...segmentation.ends])
            if (edge - shift in items)
                items[edge - shift] = 1;
        return surplus > 0 ? items.join('') : items;
    },
});
const gaps = flags(1, 1);
const ends = flags(1, 0);
const starts = flags(0, 0);


/***/ }),

/***/ 9463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ EMPTY)
/* harmony export */ });
const EMPTY = 'is empty. A document without boundaries is one segment of its whole length.';


/***/ }),

/***/ 9962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   De: () => (/* binding */ badItem),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   ov: () => (/* binding */ looksLikeList),
/* harmony export */   rl: () => (/* binding */ numberOf),
/* harmony export */   wP: () => (/* binding */ isWhole)
/* harmony export */ });
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6622);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8727);


const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** A number as JSON or a table cell writes it; NaN for anything else. */
function numberOf(item) {
    if (typeof item === 'number')
        return item;
    if (typeof item !== 'string')
        return Number.NaN;
    if (/^\s*[+-]?\d+(\.\d*)?(e[+-]?\d+)?\s*$/i.test(item))
        return Number(item);
    // East Asian keyboards type full-width digits.
    return /^[０-９]+$/.test(item) ? Number(item.normalize('NFKC')) : Number.NaN;
}
const isWhole = (value, least) => value >= least && value <= _core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_UNITS */ .Yo && value % 1 === 0;
const badItem = (items, index, expected) => numberOf(items[index]) > _core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_UNITS */ .Yo
    ? _core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__/* .TOO_LONG */ .ch
    : `has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0)(items[index])} as item ${index + 1}, where ${expected}. Correct it, or set the format.`;
const looksLikeList = (value) => Array.isArray(value) || (typeof value === 'string' && /^([[(]|[\d\s,;|.-]+$|[BMESIO\s,]+$)/.test(value));
function parsedList(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** The items of a list, or of a string that holds one: JSON, Python's or numpy's print, or bare items. */
function itemsOf(value, format) {
    if (Array.isArray(value))
        return value;
    // A number has lost any leading zeros, so it cannot stand for a spelled string.
    if (typeof value === 'number')
        return format.spelled ? undefined : [value];
    if (typeof value !== 'string')
        return undefined;
    const text = value.trim();
    if (format.holdsText && !/^\[[\s[]*["']/.test(text))
        return text.split(/\s+/);
    if (!/^[[(]/.test(text))
        return format.spelled && /^([01]+|[BMESIO]+)$/i.test(text) ? text.split('') : splitItems(text);
    const json = text.replaceAll('(', '[').replaceAll(')', ']').replaceAll("'", '"');
    const parsed = (text.startsWith('[') ? parsedList(text) : undefined) ?? parsedList(json);
    return parsed ?? (json.endsWith(']') ? splitItems(json.slice(1, -1).replaceAll('"', '').trim()) : undefined);
}
function splitItems(text) {
    // Plain whole numbers are most cells by far, and the JSON parser reads them fastest.
    const numbers = /^[\d, ]*$/.test(text) && parsedList(`[${text.includes(',') ? text : text.replaceAll(' ', ',')}]`);
    return (numbers ||
        text
            .replace(/[,;|]$/, '')
            .trim()
            .split(/\s*[,;|]\s*|\s+/));
}


/***/ }),

/***/ 5128:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ masses)
/* harmony export */ });
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6622);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9463);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9962);



const masses = {
    synonyms: ['lengths', 'segment_lengths', 'segment_sizes', 'sizes'],
    // In place, since a second list a document is a large share of a run's time and memory.
    decode(items) {
        if (items.length === 0)
            return _format_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY */ .w;
        let end = 0;
        for (let index = 0; index < items.length; index++) {
            const mass = (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(items[index]);
            if (!(0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isWhole */ .wP)(mass, 1))
                return (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .badItem */ .De)(items, index, 'a mass is a whole number of 1 or more');
            end += mass;
            items[index] = end;
        }
        return end > _core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_UNITS */ .Yo ? _core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .TOO_LONG */ .ch : { ends: items };
    },
    encode: _core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .massesOf */ .GW,
};


/***/ }),

/***/ 8054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ offsets),
/* harmony export */   __: () => (/* binding */ closedAt),
/* harmony export */   wx: () => (/* binding */ lastUnits)
/* harmony export */ });
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6622);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8727);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9962);



/** Ends the listed boundaries at the record's `length`, or leaves that to gold. */
function closedAt(boundaries, field) {
    const open = { ends: [...boundaries, _core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_LENGTH */ .aJ] };
    if (field === undefined || field === null || field === '')
        return open;
    const length = (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(field);
    if (length > _core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_UNITS */ .Yo)
        return _core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__/* .TOO_LONG */ .ch;
    if (!(0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isWhole */ .wP)(length, 1))
        return `has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0)(field)} as its \`length\`. Give a whole number of 1 or more.`;
    return ((0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_0__/* .atLength */ .QZ)(open, length) ?? `reaches ${boundaries.at(-1)}, past its \`length\` of ${length}. Correct one of them.`);
}
/** Item i stands for the boundary at i + `shift`. */
const listed = (shift) => ({
    needsLength: true,
    decode(items, { length }) {
        const boundaries = [];
        let least = 0;
        for (let index = 0; index < items.length; index++) {
            const value = (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(items[index]);
            if (!(0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isWhole */ .wP)(value, least))
                return (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .badItem */ .De)(items, index, 'each item is a whole number above the one before');
            if (value + shift > 0)
                boundaries.push(value + shift);
            least = value + 1;
        }
        return closedAt(boundaries, length);
    },
    encode: ({ ends }) => ends.slice(0, -1).map((end) => end - shift),
});
const offsets = listed(0);
const lastUnits = listed(1);


/***/ }),

/***/ 1911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   iV: () => (/* binding */ spans),
/* harmony export */   kA: () => (/* binding */ inclusiveSpans)
/* harmony export */ });
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6622);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9463);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9962);
/* harmony import */ var _offsets_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8054);




/** The span's two numbers as written; `length` becomes an end of the given kind. NaN where there is none. */
function spanOf(item, inclusive = false) {
    if (Array.isArray(item) && item.length === 2)
        return [(0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(item[0]), (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(item[1])];
    if (!(0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item))
        return [Number.NaN, Number.NaN];
    const start = (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(item.start ?? item.begin);
    return [start, item.end === undefined ? start + (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(item.length) - Number(inclusive) : (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(item.end)];
}
const HOLE = 'units that no span covers, which joined a neighbouring span';
const spansOf = (inclusive) => ({
    nested: true,
    decode(items, { length }) {
        if (items.length === 0)
            return _format_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY */ .w;
        const origin = inclusive ? spanOf(items[0])[0] : 0;
        const ends = [];
        let reached = 0;
        let hole = false;
        for (let index = 0; index < items.length; index++) {
            const span = spanOf(items[index], inclusive);
            const start = span[0] - origin;
            const end = span[1] - origin + Number(inclusive);
            if (end > _core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_UNITS */ .Yo)
                return _core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .TOO_LONG */ .ch;
            if (start < reached && index > 0) {
                return `has span ${index + 1} starting at ${span[0]}, before the end of the one before. Spans must be in order and must not overlap.`;
            }
            if (!(0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isWhole */ .wP)(start, 0) || !(0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isWhole */ .wP)(end, start + 1)) {
                return (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .badItem */ .De)(items, index, 'a span is a start and a later end, in whole numbers');
            }
            if (index > 0)
                ends.push(start);
            hole ||= start > reached;
            reached = end;
        }
        const closed = (0,_offsets_js__WEBPACK_IMPORTED_MODULE_0__/* .closedAt */ .__)([reached], length);
        if (typeof closed === 'string')
            return closed;
        ends.push((0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .lengthOf */ .Y5)(closed) === _core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN_LENGTH */ .aJ ? reached : (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .lengthOf */ .Y5)(closed));
        return { ends, repair: hole || (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .lengthOf */ .Y5)(closed) > reached ? HOLE : undefined };
    },
    encode: ({ ends }) => ends.map((end, index) => [(ends[index - 1] ?? 0) + Number(inclusive), end]),
});
const spans = spansOf(false);
const inclusiveSpans = spansOf(true);


/***/ }),

/***/ 5016:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  ZN: () => (/* binding */ RECORD_FORMATS),
  r$: () => (/* binding */ RECORD_FORMAT_NAMES),
  Wp: () => (/* binding */ WRITABLE_FORMATS),
  p9: () => (/* binding */ isRecordFormat)
});

// EXTERNAL MODULE: ./dist/lib/formats/sections.js
var sections = __nccwpck_require__(6987);
// EXTERNAL MODULE: ./dist/lib/formats/records/format.js
var format = __nccwpck_require__(9463);
// EXTERNAL MODULE: ./dist/lib/formats/records/items.js
var records_items = __nccwpck_require__(9962);
;// CONCATENATED MODULE: ./dist/lib/formats/records/chunks.js



const chunks = {
    holdsText: true,
    decode(items, { unit }) {
        const builder = new sections/* SectionBuilder */.J(unit ?? (Array.isArray(items[0]) ? 'line' : 'character'));
        for (let index = 0; index < items.length; index++) {
            const item = items[index];
            const chunk = (0,records_items/* isObject */.Gv)(item) ? (item.text ?? item.page_content) : item;
            if (Array.isArray(chunk) && chunk.every((piece) => typeof piece !== 'object')) {
                for (const piece of chunk)
                    builder.add(String(piece));
            }
            else if (typeof chunk !== 'string' || Array.isArray(items[0])) {
                return (0,records_items/* badItem */.De)(items, index, 'the chunks are all strings or all lists of strings');
            }
            else if (unit !== 'line')
                builder.add(chunk);
            else
                for (const line of chunk.split('\n'))
                    if (line.trim() !== '')
                        builder.add(line);
            builder.cut();
        }
        return builder.finish() ?? format/* EMPTY */.w;
    },
};

// EXTERNAL MODULE: ./dist/lib/formats/records/flags.js
var flags = __nccwpck_require__(3921);
// EXTERNAL MODULE: ./dist/lib/formats/records/masses.js
var masses = __nccwpck_require__(5128);
// EXTERNAL MODULE: ./dist/lib/formats/records/offsets.js
var offsets = __nccwpck_require__(8054);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var core_segmentation = __nccwpck_require__(6622);
;// CONCATENATED MODULE: ./dist/lib/formats/records/positions.js



/** `3`, `"3"` and `"3.0"` are one label, but `"1.1"` and `"1.10"` are two. */
const spelling = (label) => String(label)
    .trim()
    .replace(/^(\d+)\.0+$/, '$1');
const positions = {
    synonyms: ['segment_ids', 'segment_id', 'topic_ids', 'topic_id'],
    itemAUnit: true,
    decode(items) {
        if (items.length === 0)
            return format/* EMPTY */.w;
        const ends = [];
        for (let index = 0; index < items.length; index++) {
            const label = items[index];
            if (typeof label === 'string' ? label === '' : !Number.isFinite(label)) {
                return (0,records_items/* badItem */.De)(items, index, 'a position is a number or a string');
            }
            if (index === 0 || label === items[index - 1])
                continue;
            const bothNumbers = typeof label === 'number' && typeof items[index - 1] === 'number';
            if (bothNumbers || spelling(label) !== spelling(items[index - 1]))
                ends.push(index);
        }
        ends.push(items.length);
        return { ends };
    },
    encode: (segmentation) => (0,core_segmentation/* massesOf */.GW)(segmentation).flatMap((mass, index) => new Array(mass).fill(index + 1)),
};

;// CONCATENATED MODULE: ./dist/lib/formats/records/sets.js


const MOST_TYPES = 1000;
const sets = {
    synonyms: ['boundary_string'],
    nested: true,
    itemAUnit: true,
    decode(items) {
        const ends = [];
        const types = [];
        for (let index = 0; index < items.length; index++) {
            const item = items[index];
            if (Array.isArray(item) && item.length === 0)
                continue;
            const listed = Array.isArray(item) && item.length <= MOST_TYPES ? item.map(records_items/* numberOf */.rl) : [Number.NaN];
            if (!listed.every((type) => (0,records_items/* isWhole */.wP)(type, 0))) {
                return (0,records_items/* badItem */.De)(items, index, `a set is a list of at most ${MOST_TYPES} whole numbers`);
            }
            const present = (listed.length > 1 ? [...new Set(listed)].sort((a, b) => a - b) : listed).filter(Boolean);
            if (present.length === 0)
                continue;
            ends.push(index + 1);
            types.push(present);
        }
        ends.push(items.length + 1);
        return { ends, types: types.some((present) => present.length > 1 || present[0] !== 1) ? types : undefined };
    },
    encode(segmentation) {
        const { ends, types } = segmentation;
        const items = Array.from({ length: (0,core_segmentation/* lengthOf */.Y5)(segmentation) - 1 }, () => []);
        for (let index = 0; index < ends.length - 1; index++)
            items[ends[index] - 1] = [...(types?.[index] ?? core_segmentation/* UNTYPED */.iH)];
        return items;
    },
};

// EXTERNAL MODULE: ./dist/lib/formats/records/spans.js
var spans = __nccwpck_require__(1911);
// EXTERNAL MODULE: ./dist/lib/formats/records/tags.js
var tags = __nccwpck_require__(9173);
;// CONCATENATED MODULE: ./dist/lib/formats/records/table.js








const table = {
    masses: masses/* masses */.n,
    positions: positions,
    gaps: flags/* gaps */.sh,
    ends: flags/* ends */.rW,
    starts: flags/* starts */.eK,
    sets: sets,
    offsets: offsets/* offsets */.FB,
    'last-units': offsets/* lastUnits */.wx,
    spans: spans/* spans */.iV,
    'inclusive-spans': spans/* inclusiveSpans */.kA,
    tags: tags/* tags */._,
    chunks: chunks,
};
const RECORD_FORMATS = table;
const RECORD_FORMAT_NAMES = Object.keys(table);
const isRecordFormat = (name) => typeof name === 'string' && Object.hasOwn(table, name);
const WRITABLE_FORMATS = RECORD_FORMAT_NAMES.filter((name) => RECORD_FORMATS[name].encode);


/***/ }),

/***/ 9173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ tags),
/* harmony export */   d: () => (/* binding */ isTag)
/* harmony export */ });
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6622);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9463);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9962);



const BEGINS = 1;
const ENDS = 2;
/** BMEO writes O for a single unit, where BMES writes S. */
const ROLES = new Map(Object.entries({ B: BEGINS, M: 0, I: 0, E: ENDS, S: BEGINS | ENDS, O: BEGINS | ENDS }).flatMap(([tag, role]) => [
    [tag, role],
    [tag.toLowerCase(), role],
]));
/** `B-SEG` is a B. */
const roleOf = (item) => ROLES.get(item) ?? (typeof item === 'string' && item[1] === '-' ? ROLES.get(item[0]) : undefined);
const isTag = (item) => roleOf(item) !== undefined;
const ILL_FORMED = 'ill-formed tag sequences, read with a boundary before each B or S and after each E or S';
const tags = {
    spelled: true,
    itemAUnit: true,
    decode(items) {
        if (items.length === 0)
            return _format_js__WEBPACK_IMPORTED_MODULE_0__/* .EMPTY */ .w;
        const ends = [];
        let previous = ENDS;
        let marksEnds = false;
        let unbegun = false;
        let unended = false;
        for (let index = 0; index < items.length; index++) {
            const role = roleOf(items[index]);
            if (role === undefined)
                return (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .badItem */ .De)(items, index, 'a tag is one of B, M, I, E, S and O');
            const begins = (role & BEGINS) !== 0;
            const ended = (previous & ENDS) !== 0;
            if (index > 0 && (begins || ended))
                ends.push(index);
            unbegun ||= ended && !begins;
            unended ||= begins && !ended;
            marksEnds ||= (role & ENDS) !== 0;
            previous = role;
        }
        ends.push(items.length);
        // BI never marks an end, so a missing one is ill-formed only in the other schemes.
        const illFormed = unbegun || (marksEnds && (unended || (previous & ENDS) === 0));
        return { ends, repair: illFormed ? ILL_FORMED : undefined };
    },
    encode: (segmentation) => (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .massesOf */ .GW)(segmentation)
        .map((mass) => (mass === 1 ? 'S' : `B${'M'.repeat(mass - 2)}E`))
        .join(''),
};


/***/ }),

/***/ 6987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ SectionBuilder)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5095);

/** Builds a segmentation from pieces of text and the cuts between them. Empty sections are dropped. */
class SectionBuilder {
    ends = [];
    text;
    length = 0;
    lastCut = 0;
    constructor(unit) {
        this.text = { unit, pieces: [] };
    }
    add(piece) {
        this.text.pieces.push(piece);
        this.length += (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .countUnits */ .jK)(piece, this.text.unit);
    }
    cut() {
        if (this.length > this.lastCut)
            this.ends.push(this.length);
        this.lastCut = this.length;
    }
    /** Nothing, if the document has no units. */
    finish() {
        this.cut();
        return this.length > 0 ? { ends: this.ends, text: this.text } : undefined;
    }
}


/***/ }),

/***/ 9798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ writeBaseline),
/* harmony export */   MP: () => (/* binding */ isBaselineFile),
/* harmony export */   _$: () => (/* binding */ refuseNewer),
/* harmony export */   mF: () => (/* binding */ readBaseline),
/* harmony export */   oi: () => (/* binding */ recordedScores),
/* harmony export */   uw: () => (/* binding */ refuseOnlyScores)
/* harmony export */ });
/* harmony import */ var _core_corpus_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8883);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6995);
/* harmony import */ var _core_rows_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(1749);
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(6622);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(8727);
/* harmony import */ var _formats_containers_json_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9730);
/* harmony import */ var _formats_records_format_js__WEBPACK_IMPORTED_MODULE_11__ = __nccwpck_require__(9463);
/* harmony import */ var _formats_records_items_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(9962);
/* harmony import */ var _formats_records_masses_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5128);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(2314);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2099);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(2550);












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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ju: () => (/* binding */ alignBaseline),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   y: () => (/* binding */ baselineFromPredictions)
/* harmony export */ });
/* harmony import */ var _core_corpus_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8883);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6995);
/* harmony import */ var _core_pairing_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6507);
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6622);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8727);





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
        const fitting = (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_4__/* .atLength */ .QZ)(document, gold.lengths[row]);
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
        const length = then.lengths[row];
        const fitting = entry && entry.fault === undefined ? (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_4__/* .atLength */ .QZ)(entry, length) : undefined;
        // Only the gold of that time can tell a bad prediction from a document that has since been added or changed.
        const wasInvalid = onInvalid === 'unsegmented' && (goldThen !== undefined || entry?.fault !== undefined);
        const segmentation = fitting ?? (wasInvalid ? { ends: [length] } : entry);
        if (segmentation)
            add(id, segmentation, goldThen && fingerprint(goldThen.annotations.at(row)));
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

/***/ 4949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ meets),
/* harmony export */   Y3: () => (/* binding */ ruleText),
/* harmony export */   Yz: () => (/* binding */ FEWEST_FOR_TEST),
/* harmony export */   cH: () => (/* binding */ breach),
/* harmony export */   sG: () => (/* binding */ ruleFor),
/* harmony export */   wZ: () => (/* binding */ LARGE_DROP),
/* harmony export */   z_: () => (/* binding */ gatedMetrics)
/* harmony export */ });
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2314);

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


/***/ }),

/***/ 2550:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   IQ: () => (/* binding */ emptySuite),
/* harmony export */   Ln: () => (/* binding */ gravestFirst),
/* harmony export */   Ps: () => (/* binding */ metricsOf),
/* harmony export */   WG: () => (/* binding */ errorResult),
/* harmony export */   bG: () => (/* binding */ failsComparison),
/* harmony export */   mo: () => (/* binding */ breaksLimit),
/* harmony export */   zC: () => (/* binding */ withStatus)
/* harmony export */ });
/* harmony import */ var _core_release_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9243);

const GRAVEST_FIRST = ['error', 'failed', 'accepted', 'no-baseline', 'passed'];
const gravestFirst = (suites) => suites.toSorted((a, b) => GRAVEST_FIRST.indexOf(a.status) - GRAVEST_FIRST.indexOf(b.status));
const resultOf = (suites, run) => ({
    version: 1,
    status: gravestFirst(suites)[0].status,
    suites,
    run: { ...run, release: _core_release_js__WEBPACK_IMPORTED_MODULE_0__/* .RELEASE */ .g },
});
const emptySuite = (name, errors = []) => ({
    name,
    status: errors.length > 0 ? 'error' : 'no-baseline',
    documentCount: 0,
    notices: [],
    metrics: {},
    failures: [],
    errors,
    advice: [],
    settings: {},
});
const errorResult = (errors, run) => resultOf([emptySuite(run.name, errors)], run);
const metricsOf = ({ metrics }) => Object.entries(metrics);
const breaksLimit = (suite) => metricsOf(suite).some(([, { limits }]) => limits.some(({ met }) => !met));
const failsComparison = (suite) => suite.failures.length > 0 || metricsOf(suite).some(([, { verdict }]) => verdict === 'regressed');
/** Gives a suite the status that its limits and its comparison call for. Acceptance waives only the comparison. */
function withStatus(suite, isAccepted = false) {
    const status = () => {
        if (breaksLimit(suite))
            return 'failed';
        if (failsComparison(suite))
            return isAccepted ? 'accepted' : 'failed';
        return suite.comparison ? 'passed' : 'no-baseline';
    };
    return { ...suite, status: status() };
}


/***/ }),

/***/ 4173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ scoreDocuments),
/* harmony export */   Xd: () => (/* binding */ orNull),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   pQ: () => (/* binding */ averageOf),
/* harmony export */   yt: () => (/* binding */ countScored)
/* harmony export */ });
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2314);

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
    // Not variables, which would start as integers and undo the compiled loop when they outgrow that.
    const digits = new Float64Array(3);
    for (let index = 0; index < values.length; index++) {
        const value = values[index];
        if (Number.isNaN(value))
            continue;
        const whole = Math.floor(value);
        const fraction = (value - whole) * DIGIT;
        const high = Math.floor(fraction);
        digits[0] += whole;
        digits[1] += high;
        digits[2] += Math.floor((fraction - high) * DIGIT + 0.5);
    }
    return digits[0] + (digits[1] + digits[2] / DIGIT) / DIGIT;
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

/***/ 7130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   hJ: () => (/* binding */ counter),
/* harmony export */   iV: () => (/* binding */ hitCounts),
/* harmony export */   v7: () => (/* binding */ HIT_NAMES)
/* harmony export */ });
const counter = (names, count) => ({
    names,
    count,
});
/** What precision, recall and F1 are made of. */
const HIT_NAMES = ['hits', 'gold', 'predicted', 'hitsOnBothSides', 'bothSides'];
const hitCounts = (hits, gold, predicted) => [
    hits,
    gold,
    predicted,
    2 * hits,
    gold + predicted,
];


/***/ }),

/***/ 6863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  RW: () => (/* binding */ countEdits),
  S3: () => (/* binding */ listEdits),
  b4: () => (/* binding */ offsetOf)
});

// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __nccwpck_require__(6622);
;// CONCATENATED MODULE: ./dist/lib/metrics/substitutions.js
/**
 * Pairs each item of the shorter list with one of the longer, at the least total difference of types.
 * Both lists are sorted by type, and some best pairing never crosses, so a table finds it without trying orders.
 */
function pairTypes(one, other, typeOf) {
    const [few, many] = one.length <= other.length ? [one, other] : [other, one];
    if (few.length === 0)
        return [];
    const spare = many.length - few.length;
    // cost[i][skipped] pairs the first i of `few` among the first i + skipped of `many`.
    const cost = [new Float64Array(spare + 1)];
    few.forEach((item, i) => {
        const row = new Float64Array(spare + 1);
        for (let skipped = 0; skipped <= spare; skipped++) {
            const paired = cost[i][skipped] + Math.abs(typeOf(item) - typeOf(many[i + skipped]));
            row[skipped] = skipped > 0 ? Math.min(paired, row[skipped - 1]) : paired;
        }
        cost.push(row);
    });
    const pairs = [];
    for (let i = few.length, skipped = spare; i > 0; i--) {
        while (skipped > 0 && cost[i][skipped] === cost[i][skipped - 1])
            skipped--;
        pairs.push([few[i - 1], many[i - 1 + skipped]]);
    }
    return pairs;
}

;// CONCATENATED MODULE: ./dist/lib/metrics/edits.js


const PAIRED = 0;
const GOLD = 1;
const PREDICTED = 2;
// The unmatched boundaries, by offset and then type. Reused, since allocating them would cost more than the sweep.
let offsets = new Int32Array(64);
let types = new Int32Array(64);
let sides = new Uint8Array(64);
let size = 0;
function reserve(capacity) {
    size = 0;
    if (capacity <= sides.length)
        return;
    offsets = new Int32Array(2 * capacity);
    types = new Int32Array(2 * capacity);
    sides = new Uint8Array(2 * capacity);
}
function addUnmatched(offset, type, side) {
    offsets[size] = offset;
    types[size] = type;
    sides[size++] = side;
}
const boundaryAt = (index) => ({ offset: offsets[index], type: types[index] });
/** Fournier's boundary edit distance. Pass `edits` to have each edit listed as well as counted. */
function countEdits(gold, predicted, nearMiss, edits) {
    const counts = { matches: 0, shifts: 0, shiftDistance: 0, substitutions: 0, typeDistance: 0, missed: 0, extra: 0 };
    const typed = gold.types !== undefined || predicted.types !== undefined;
    counts.matches =
        typed || edits ? findMatches(gold, predicted, edits) : countUntypedMatches(gold.ends, predicted.ends);
    for (let distance = 1; distance <= nearMiss && size > 1;) {
        const next = findShifts(distance, nearMiss, typed, counts, edits);
        if (distance < nearMiss)
            dropPaired();
        distance = next;
    }
    if (typed)
        findSubstitutions(counts, edits);
    for (let index = 0; index < size; index++) {
        counts.missed += sides[index] & 1;
        counts.extra += sides[index] >> 1;
        if (!edits || sides[index] === PAIRED)
            continue;
        const boundary = boundaryAt(index);
        edits.push(sides[index] === GOLD ? { kind: 'missed', gold: boundary } : { kind: 'extra', predicted: boundary });
    }
    return counts;
}
/** `findMatches` for nearly all corpora, without its branches, which are too irregular to predict. */
function countUntypedMatches(g, p) {
    reserve(g.length + p.length);
    let matches = 0;
    for (let i = 0, j = 0; i < g.length - 1 || j < p.length - 1;) {
        const inGold = +(g[i] <= p[j]);
        const inPredicted = +(p[j] <= g[i]);
        addUnmatched(inGold * g[i] + (1 - inGold) * p[j], 1, inGold * GOLD + inPredicted * PREDICTED);
        size -= inGold & inPredicted;
        matches += inGold & inPredicted;
        i += inGold;
        j += inPredicted;
    }
    return matches;
}
const NONE = [];
function findMatches(gold, predicted, edits) {
    reserve((gold.types ?? gold.ends).flat().length + (predicted.types ?? predicted.ends).flat().length);
    const g = gold.ends;
    const p = predicted.ends;
    const length = g[g.length - 1];
    for (let i = 0, j = 0, matches = 0;;) {
        const offset = Math.min(g[i], p[j]);
        if (offset === length)
            return matches;
        const inGold = g[i] === offset ? (gold.types?.[i] ?? segmentation/* UNTYPED */.iH) : NONE;
        const inPredicted = p[j] === offset ? (predicted.types?.[j] ?? segmentation/* UNTYPED */.iH) : NONE;
        if (inGold !== NONE)
            i++;
        if (inPredicted !== NONE)
            j++;
        for (let a = 0, b = 0; a < inGold.length || b < inPredicted.length;) {
            if (b === inPredicted.length || (a < inGold.length && inGold[a] < inPredicted[b])) {
                addUnmatched(offset, inGold[a++], GOLD);
            }
            else if (a === inGold.length || inPredicted[b] < inGold[a])
                addUnmatched(offset, inPredicted[b++], PREDICTED);
            else {
                edits?.push({ kind: 'match', gold: { offset, type: inGold[a] }, predicted: { offset, type: inGold[a] } });
                matches++;
                a++;
                b++;
            }
        }
    }
}
/** Pairs boundaries exactly `distance` apart, left to right. Returns the next distance up to `limit` worth trying. */
function findShifts(distance, limit, typed, counts, edits) {
    let next = Number.POSITIVE_INFINITY;
    // For each side, the first of its boundaries that lies further away.
    const beyond = [0, 0, 0];
    for (let left = 0, right = 0; left < size; left++) {
        if (sides[left] === PAIRED)
            continue;
        const target = offsets[left] + distance;
        while (right < size && (offsets[right] < target || (offsets[right] === target && types[right] < types[left])))
            right++;
        if (right === size)
            break;
        const opposite = offsets[right] === target && types[right] === types[left] && (sides[left] | sides[right]) === (GOLD | PREDICTED);
        if (opposite && !(typed && holdsBothSides(left) && holdsBothSides(right))) {
            counts.shifts++;
            counts.shiftDistance += distance;
            pair('shift', left, right, edits);
        }
        else if (distance < limit) {
            const other = sides[left] ^ (GOLD | PREDICTED);
            while (beyond[other] < size && (offsets[beyond[other]] <= target || sides[beyond[other]] !== other))
                beyond[other]++;
            if (beyond[other] < size)
                next = Math.min(next, offsets[beyond[other]] - offsets[left]);
        }
    }
    return next;
}
function pair(kind, one, other, edits) {
    const goldFirst = sides[one] === GOLD;
    edits?.push({ kind, gold: boundaryAt(goldFirst ? one : other), predicted: boundaryAt(goldFirst ? other : one) });
    sides[one] = PAIRED;
    sides[other] = PAIRED;
}
function holdsBothSides(index) {
    let seen = 0;
    for (let at = index; at >= 0 && offsets[at] === offsets[index]; at--)
        seen |= sides[at];
    for (let at = index; at < size && offsets[at] === offsets[index]; at++)
        seen |= sides[at];
    return seen === (GOLD | PREDICTED);
}
function dropPaired() {
    const before = size;
    size = 0;
    for (let at = 0; at < before; at++)
        if (sides[at] !== PAIRED)
            addUnmatched(offsets[at], types[at], sides[at]);
}
function findSubstitutions(counts, edits) {
    for (let start = 0, end = 0; start < size; start = end) {
        const inGold = [];
        const inPredicted = [];
        for (; end < size && offsets[end] === offsets[start]; end++) {
            if (sides[end] !== PAIRED)
                (sides[end] === GOLD ? inGold : inPredicted).push(end);
        }
        for (const [one, other] of pairTypes(inGold, inPredicted, (index) => types[index])) {
            counts.substitutions++;
            counts.typeDistance += Math.abs(types[one] - types[other]);
            pair('substitution', one, other, edits);
        }
    }
}
const offsetOf = (edit) => (edit.kind === 'missed' ? edit.gold : edit.predicted).offset;
function listEdits(gold, predicted, nearMiss) {
    const edits = [];
    countEdits(gold, predicted, nearMiss, edits);
    return edits.sort((a, b) => offsetOf(a) - offsetOf(b));
}


/***/ }),

/***/ 8435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Nk: () => (/* binding */ exactMatches),
/* harmony export */   Y7: () => (/* binding */ nearMatches),
/* harmony export */   b7: () => (/* binding */ countMatches)
/* harmony export */ });
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6622);
/* harmony import */ var _counter_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7130);


/**
 * The size of a maximum one-to-one matching in which a predicted boundary, moved by `shift`, is within `reach` of
 * a gold one. On a line, pairing from the left is optimal; pairing the closest first is not.
 */
function countMatches(gold, predicted, reach, shift = 0) {
    const g = gold.ends;
    const p = predicted.ends;
    let matches = 0;
    for (let i = 0, j = 0; i < g.length - 1 && j < p.length - 1;) {
        const ahead = p[j] + shift - g[i];
        // Sums, since branches on these would often be mispredicted.
        const passesGold = +(ahead >= -reach);
        const passesPredicted = +(ahead <= reach);
        i += passesGold;
        j += passesPredicted;
        matches += passesGold & passesPredicted;
    }
    return matches;
}
const exactMatches = (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .counter */ .hJ)(_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .HIT_NAMES */ .v7, (gold, predicted, { countEdge }) => {
    const edge = countEdge ? 1 : 0;
    return (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .hitCounts */ .iV)(countMatches(gold, predicted, 0) + edge, (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .boundaryCount */ .wo)(gold) + edge, (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .boundaryCount */ .wo)(predicted) + edge);
});
const nearMatches = (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .counter */ .hJ)(_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .HIT_NAMES */ .v7, (gold, predicted, { nearMiss }) => (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .hitCounts */ .iV)(countMatches(gold, predicted, nearMiss), (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .boundaryCount */ .wo)(gold), (0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .boundaryCount */ .wo)(predicted)));


/***/ }),

/***/ 7943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ credit),
/* harmony export */   k: () => (/* binding */ similarity)
/* harmony export */ });
/* harmony import */ var _core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6622);
/* harmony import */ var _counter_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7130);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6863);



function typesIn(...sides) {
    const present = new Set();
    for (const { ends, types } of sides) {
        for (const atBoundary of types ?? (ends.length > 1 ? [_core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .UNTYPED */ .iH] : []))
            for (const type of atBoundary)
                present.add(type);
    }
    return [...present].sort((a, b) => a - b);
}
function countSimilarity(gold, predicted, { nearMiss }) {
    const edits = (0,_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .countEdits */ .RW)(gold, predicted, nearMiss);
    const types = gold.types || predicted.types ? typesIn(gold, predicted) : _core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .UNTYPED */ .iH;
    const typeRange = types[types.length - 1] - types[0] + 1;
    const additions = edits.missed + edits.extra;
    const cost = additions + edits.shiftDistance / (nearMiss + 1) + edits.typeDistance / typeRange;
    const slots = ((0,_core_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .lengthOf */ .Y5)(gold) - 1) * types.length;
    const pairs = additions + edits.matches + edits.shifts + edits.substitutions;
    return [slots, slots - cost, pairs, pairs - cost, edits.missed, edits.extra, edits.shifts + edits.substitutions];
}
const similarity = (0,_counter_js__WEBPACK_IMPORTED_MODULE_2__/* .counter */ .hJ)([
    'slots', // S's denominator: the gaps, once for each type present.
    'slotsLessCost',
    'pairs', // B's denominator: matches and edits.
    'pairsLessCost',
    'missed',
    'extra',
    'near',
], countSimilarity);
/** Hits with partial credit for near misses, whatever the boundaries' types. */
const credit = (0,_counter_js__WEBPACK_IMPORTED_MODULE_2__/* .counter */ .hJ)(_counter_js__WEBPACK_IMPORTED_MODULE_2__/* .HIT_NAMES */ .v7, (gold, predicted, { nearMiss }) => {
    const edits = (0,_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .countEdits */ .RW)({ ends: gold.ends }, { ends: predicted.ends }, nearMiss);
    const hits = edits.matches + edits.shifts - edits.shiftDistance / (nearMiss + 1);
    return (0,_counter_js__WEBPACK_IMPORTED_MODULE_2__/* .hitCounts */ .iV)(hits, hits + edits.missed, hits + edits.extra);
});


/***/ }),

/***/ 2314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Cq: () => (/* binding */ DEFAULT_METRICS),
  Cb: () => (/* binding */ METRICS),
  Ah: () => (/* binding */ METRIC_IDS),
  yd: () => (/* binding */ PK_OF_NOTHING),
  fR: () => (/* binding */ ROUNDING),
  ag: () => (/* binding */ emptyScore),
  qc: () => (/* binding */ isMetricId),
  je: () => (/* binding */ lossOf)
});

// EXTERNAL MODULE: ./dist/lib/metrics/counter.js
var counter = __nccwpck_require__(7130);
;// CONCATENATED MODULE: ./dist/lib/metrics/hamming.js

const INSERT_OR_DELETE = 2;
/** A shift costs 1 a unit, so from this distance on, deleting and inserting is no dearer. */
const REACH = 2 * INSERT_OR_DELETE;
/**
 * Generalized Hamming distance with nltk's default costs. It starts from deleting and inserting every boundary and
 * finds the shifts that save most. Each gold boundary has only a few in reach, so the table is a narrow band.
 */
function hammingDistance(gold, predicted) {
    const g = gold.ends;
    const p = predicted.ends;
    // saved[j] is the most that the gold boundaries so far can save with the first j predicted ones.
    const saved = [0];
    let first = 0;
    for (let i = 0; i < g.length - 1; i++) {
        while (saved.length < p.length && p[saved.length - 1] < g[i] + REACH)
            saved.push(saved[saved.length - 1]);
        while (first < saved.length - 1 && p[first] <= g[i] - REACH)
            first++;
        let diagonal = saved[first];
        for (let j = first; j < saved.length - 1; j++) {
            const shifted = diagonal + REACH - Math.abs(g[i] - p[j]);
            diagonal = saved[j + 1];
            saved[j + 1] = Math.max(shifted, diagonal, saved[j]);
        }
    }
    return INSERT_OR_DELETE * (g.length + p.length - 2) - saved[saved.length - 1];
}
const hamming = (0,counter/* counter */.hJ)(['distance', 'pairs'], (gold, predicted) => [hammingDistance(gold, predicted), 1]);

// EXTERNAL MODULE: ./dist/lib/metrics/matches.js
var matches = __nccwpck_require__(8435);
;// CONCATENATED MODULE: ./dist/lib/metrics/segments.js

/** Walks the pieces into which both sides' boundaries together cut the document. */
function countSegments(gold, predicted) {
    const g = gold.ends;
    const p = predicted.ends;
    let hits = 0;
    let otherTags = 0;
    let covered = 0;
    let pure = 0;
    let longestInGold = 0;
    let longestInPredicted = 0;
    let start = 0;
    let sharedStart = true;
    for (let i = 0, j = 0; i < g.length;) {
        const end = Math.min(g[i], p[j]);
        const sharedEnd = g[i] === p[j];
        const size = end - start;
        if (sharedStart && sharedEnd)
            hits++;
        // A boundary on one side only changes the tags of the two units that touch it.
        else
            otherTags += Math.min(size, sharedStart || sharedEnd ? 1 : 2);
        longestInGold = Math.max(longestInGold, size);
        longestInPredicted = Math.max(longestInPredicted, size);
        if (g[i] === end) {
            covered += longestInGold;
            longestInGold = 0;
            i++;
        }
        if (p[j] === end) {
            pure += longestInPredicted;
            longestInPredicted = 0;
            j++;
        }
        start = end;
        sharedStart = sharedEnd;
    }
    return [...(0,counter/* hitCounts */.iV)(hits, g.length, p.length), start, start - otherTags, covered, pure, g.length - 1, p.length - 1];
}
const segments = (0,counter/* counter */.hJ)([
    ...counter/* HIT_NAMES */.v7, // Of segments whose two ends both match.
    'units',
    'sameTags', // Units that both sides tag alike, out of begin, middle, end and single.
    'covered', // Each gold segment's largest overlap with a predicted one, summed.
    'pure', // The same with the sides swapped.
    'goldBoundaries',
    'predictedBoundaries',
], countSegments);

// EXTERNAL MODULE: ./dist/lib/metrics/similarity.js
var similarity = __nccwpck_require__(7943);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __nccwpck_require__(6622);
;// CONCATENATED MODULE: ./dist/lib/metrics/windows.js


function roundHalfToEven(value) {
    const rounded = Math.round(value);
    return rounded - value === 0.5 && rounded % 2 === 1 ? rounded - 1 : rounded;
}
function windowFor(gold, rule) {
    if (typeof rule === 'number')
        return rule;
    const length = (0,segmentation/* lengthOf */.Y5)(gold);
    const segments = gold.ends.length;
    if (rule === 'nltk')
        return Math.max(1, roundHalfToEven((length - 1) / (2 * Math.max(1, segments - 1))));
    const half = length / (2 * segments);
    return Math.max(2, rule === 'auto' ? roundHalfToEven(half) : Math.round(half));
}
/** Math.min branches, and which event comes next is too irregular for the processor to predict. */
const least = (a, b) => b ^ ((a ^ b) & -+(a < b));
/**
 * Window i holds the offsets in (i, i + k], so a boundary at b enters at window b - k and leaves at window b.
 * The sweep jumps from one such event to the next, since the counts hold still between them.
 */
function countWindows(gold, predicted, { window }) {
    const g = gold.ends;
    const p = predicted.ends;
    const length = g[g.length - 1];
    const k = Math.min(length, windowFor(gold, window)) | 0;
    const windows = length - k;
    let oneSided = 0;
    let unequal = 0;
    let difference = 0;
    let occupied = 0;
    let paddedUnequal = 0;
    let goldEntered = 0;
    let goldLeft = 0;
    let predictedEntered = 0;
    let predictedLeft = 0;
    for (let at = windows > 0 ? -k : length; at < length;) {
        // The last of `ends` is the length: it never enters, and its leaving ends the sweep.
        const goldEnters = goldEntered < g.length - 1 ? g[goldEntered] - k : length;
        const predictedEnters = predictedEntered < p.length - 1 ? p[predictedEntered] - k : length;
        const goldLeaves = g[goldLeft];
        const predictedLeaves = p[predictedLeft];
        const next = least(least(goldEnters, predictedEnters), least(goldLeaves, predictedLeaves));
        const inGold = goldEntered - goldLeft;
        const inPredicted = predictedEntered - predictedLeft;
        const run = Math.max(0, Math.min(next, windows) - Math.max(at, 0));
        const differs = +(inGold !== inPredicted);
        oneSided += run * (+(inGold > 0) ^ +(inPredicted > 0));
        unequal += run * differs;
        difference += run * Math.abs(inGold - inPredicted);
        occupied += run * +(inGold > 0);
        paddedUnequal += (next - at) * differs;
        goldEntered += +(goldEnters === next);
        predictedEntered += +(predictedEnters === next);
        goldLeft += +(goldLeaves === next);
        predictedLeft += +(predictedLeaves === next);
        at = next;
    }
    // segeval divides Lamprier's N + k windows by one more than that.
    const paddedWindows = windows > 0 ? length + k + 1 : 0;
    return [windows, oneSided, unequal, difference, occupied, paddedWindows, paddedUnequal];
}
const windows = (0,counter/* counter */.hJ)([
    'windows', // N - k. Every count is 0 when no window fits.
    'oneSided', // Windows in which only one side has a boundary.
    'unequal', // Windows whose two boundary counts differ.
    'difference', // The sum of those differences.
    'occupied', // Windows that hold a gold boundary: what predicting nothing would get wrong.
    'paddedWindows', // With k empty units added at both ends.
    'paddedUnequal',
], countWindows);

;// CONCATENATED MODULE: ./dist/lib/metrics/table.js





const USUAL = { better: 'higher', average: 'micro', gated: true, ifNoBoundaries: 1, ifOtherwiseEmpty: 0 };
const WINDOWED = {
    better: 'lower',
    average: 'macro',
    ifNoBoundaries: Number.NaN,
    ifOtherwiseEmpty: Number.NaN,
};
const metric = (label, counter, [part, whole], traits) => ({
    label,
    counter,
    part: counter.names.indexOf(part),
    whole: counter.names.indexOf(whole),
    ...USUAL,
    ...traits,
});
const precision = (label, counter) => metric(label, counter, ['hits', 'predicted'], { gated: false });
const recall = (label, counter) => metric(label, counter, ['hits', 'gold'], { gated: false });
const f1 = (label, counter) => metric(label, counter, ['hitsOnBothSides', 'bothSides']);
const METRICS = {
    pk: metric('Pk', windows, ['oneSided', 'windows'], WINDOWED),
    wd: metric('WindowDiff', windows, ['unequal', 'windows'], WINDOWED),
    s: metric('S', similarity/* similarity */.k, ['slotsLessCost', 'slots'], { average: 'macro' }),
    b: metric('B', similarity/* similarity */.k, ['pairsLessCost', 'pairs'], { average: 'macro' }),
    precision: precision('Precision', matches/* exactMatches */.Nk),
    recall: recall('Recall', matches/* exactMatches */.Nk),
    f1: f1('F1', matches/* exactMatches */.Nk),
    'span-precision': precision('Span precision', segments),
    'span-recall': recall('Span recall', segments),
    'span-f1': f1('Span F1', segments),
    'tag-accuracy': metric('Tag accuracy', segments, ['sameTags', 'units']),
    'near-precision': precision('Near precision', matches/* nearMatches */.Y7),
    'near-recall': recall('Near recall', matches/* nearMatches */.Y7),
    'near-f1': f1('Near F1', matches/* nearMatches */.Y7),
    'b-precision': precision('B-precision', similarity/* credit */._),
    'b-recall': recall('B-recall', similarity/* credit */._),
    'b-f1': f1('B-F1', similarity/* credit */._),
    'wd-weighted': metric('Weighted WindowDiff', windows, ['difference', 'windows'], { ...WINDOWED, unbounded: true }),
    'wd-lamprier': metric('Lamprier WindowDiff', windows, ['paddedUnequal', 'paddedWindows'], WINDOWED),
    ghd: metric('GHD', hamming, ['distance', 'pairs'], {
        better: 'lower',
        average: 'macro',
        gated: false,
        unbounded: true,
    }),
    coverage: metric('Coverage', segments, ['covered', 'units']),
    purity: metric('Purity', segments, ['pure', 'units']),
    'boundary-ratio': metric('Boundary ratio', segments, ['predictedBoundaries', 'goldBoundaries'], {
        better: 'nearer 1',
        gated: false,
        unbounded: true,
        ifOtherwiseEmpty: Number.NaN,
    }),
};
const METRIC_IDS = Object.keys(METRICS);
const DEFAULT_METRICS = ['pk', 'wd', 's', 'b', 'precision', 'recall', 'f1'];
const isMetricId = (id) => typeof id === 'string' && Object.hasOwn(METRICS, id);
/** The Pk of predicting no boundaries at all. It rides along in Pk's sweep. */
const PK_OF_NOTHING = metric('Pk of no boundaries', windows, ['occupied', 'windows'], WINDOWED);
/** A pair's score when the metric's denominator is 0, or NaN if it then has none. */
const emptyScore = (of, gold, predicted) => gold.ends.length === 1 && predicted.ends.length === 1 ? of.ifNoBoundaries : of.ifOtherwiseEmpty;
/** How much worse `now` is than `before`; negative when it is better. */
function lossOf({ better }, before, now) {
    if (better === 'nearer 1')
        return Math.abs(now - 1) - Math.abs(before - 1);
    return better === 'lower' ? now - before : before - now;
}
/** Differences this small come from floating point, not from the predictions. */
const ROUNDING = 1e-12;


/***/ }),

/***/ 5887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  JW: () => (/* binding */ findAll),
  ru: () => (/* binding */ findRequired),
  bu: () => (/* binding */ loadSuite),
  U1: () => (/* binding */ readAlone),
  WR: () => (/* binding */ refuseSelfComparison),
  kk: () => (/* binding */ sameFiles),
  f3: () => (/* binding */ shareAFile)
});

// EXTERNAL MODULE: ./dist/lib/core/corpus.js + 1 modules
var core_corpus = __nccwpck_require__(8883);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __nccwpck_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/rows.js
var rows = __nccwpck_require__(1749);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __nccwpck_require__(8727);
// EXTERNAL MODULE: ./dist/lib/formats/read.js + 13 modules
var read = __nccwpck_require__(9235);
// EXTERNAL MODULE: ./dist/lib/settings/options.js
var options = __nccwpck_require__(386);
// EXTERNAL MODULE: ./dist/lib/core/pairing.js + 1 modules
var pairing = __nccwpck_require__(6507);
// EXTERNAL MODULE: ./dist/lib/metrics/columns.js
var metrics_columns = __nccwpck_require__(4173);
// EXTERNAL MODULE: ./dist/lib/metrics/table.js + 3 modules
var table = __nccwpck_require__(2314);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __nccwpck_require__(6622);
// EXTERNAL MODULE: ./dist/lib/metrics/matches.js
var matches = __nccwpck_require__(8435);
;// CONCATENATED MODULE: ./dist/lib/gate/notices.js





function leftOutNotices(columns) {
    const notice = (among, cause) => {
        const count = among.length === 0 ? 0 : among[0].scores.length - (0,metrics_columns/* countScored */.yt)(among[0].scores);
        const labels = among.map(({ metric }) => metric.label).join(' or ');
        return count === 0
            ? []
            : [`${(0,words/* counted */.hS)(count, 'document')} ${cause}, so without ${labels}, left out of that average.`];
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
var rules = __nccwpck_require__(4949);
// EXTERNAL MODULE: ./dist/lib/gate/status.js
var gate_status = __nccwpck_require__(2550);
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
    const { predicted, notices } = (0,pairing/* pairWithGold */.D)(gold, corpus, settings['on-invalid']);
    const evaluation = evaluate(settings.name, gold, predicted, (0,options/* gateOptions */.O6)(settings));
    evaluation.result.notices.unshift(...gold.notices, ...corpus.notices, ...notices);
    evaluation.result.notices.push(...typesNotice(gold.hasTypes, corpus.entries.hasTypes, evaluation.options));
    evaluation.result.settings = (0,options/* signatureOf */.yK)(settings);
    evaluation.result.read = { gold: (0,core_corpus/* readingText */.e4)(gold.reading), predicted: (0,core_corpus/* readingText */.e4)(corpus.reading) };
    return evaluation;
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
    return new errors/* SegEvalError */.YS(`No file matches ${(0,words/* quote */.hD)(pattern)}, given as ${what}. ${remedy}`);
});
function shareAFile(one, other) {
    const identities = new Set(one.map(({ identity }) => identity));
    return other.some(({ identity }) => identities.has(identity));
}
const sameFiles = (one, other) => one.length === other.length &&
    one.every((file, at) => file.name === other[at].name &&
        file.size === other[at].size &&
        Buffer.compare(file.read(), other[at].read()) === 0);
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
    const evaluation = pairAndScore(gold, corpus, suite);
    const isSelfComparison = shared &&
        corpus.reading.field === gold.reading.field &&
        (0,rows/* listOf */.c3)(evaluation.predicted).some(({ annotator }, row) => gold.annotations.at(row).some((entry) => entry.annotator === annotator));
    return { evaluation, goldFiles, goldOptions, predictedFiles, isSelfComparison };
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

/***/ 7515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ localHost)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8727);


/** For the command and the library: there is a base commit only when `baseline-ref` names one. */
function localHost(workspace) {
    const commitAt = async (path, ref) => {
        const { checkoutOf, Git } = await __nccwpck_require__.e(/* import() */ 209).then(__nccwpck_require__.bind(__nccwpck_require__, 1209));
        const { Commit } = await __nccwpck_require__.e(/* import() */ 312).then(__nccwpck_require__.bind(__nccwpck_require__, 1312));
        const top = checkoutOf(workspace, path);
        const git = new Git(top);
        const sha = git.commitOf(ref);
        if (sha)
            return new Commit({ sha, stores: [git], top, workingDirectory: workspace.root });
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`Git finds no commit named ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(ref)} here, so nothing was compared. Fetch it, or correct \`baseline-ref\`.`);
    };
    return {
        workspace,
        baseCommit: async (path, ref) => (ref === undefined ? undefined : commitAt(path, ref)),
        headCommit: async (path) => commitAt(path, 'HEAD').catch(() => undefined),
    };
}


/***/ }),

/***/ 6332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ baselinePaths),
/* harmony export */   Rz: () => (/* binding */ updateBaseline),
/* harmony export */   XY: () => (/* binding */ saveBaseline)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8727);
/* harmony import */ var _formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5696);
/* harmony import */ var _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9798);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2550);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3165);






/** Where each suite's baseline is to be written. */
function baselinePaths(workspace, plan) {
    const owners = new Map();
    return plan.suites.map((suite) => {
        const [path, ...more] = suite.baseline ?? [suite.defaultBaseline];
        if (more.length > 0 || (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_3__/* .splitGlob */ .VK)(path) || /\.gz$/i.test(path)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`A baseline is written to one plain JSON file. Set \`baseline\` to a path such as ${suite.defaultBaseline}.`);
        }
        const owner = owners.get(workspace.absolute(path));
        if (owner !== undefined) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
                file: path,
                message: `Is the baseline of both ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(owner)} and ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(suite.name)}. Give each suite its own.`,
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
        const [file] = stats.isFile() && stats.size <= _formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_BYTES */ .u ? await workspace.find(path) : [];
        const text = file ? new TextDecoder().decode(file.read()) : undefined;
        if (text === undefined || (text.trim() !== '' && !(0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__/* .isBaselineFile */ .MP)(text))) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
                file: path,
                message: 'Is not a baseline file, so it was left as it is. Set `baseline` to a new path.',
            });
        }
        (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseNewer */ ._$)(text, path);
    }
    await workspace.write(path, (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__/* .writeBaseline */ .B9)(evaluation));
}
/** A tolerated drop leaves the baseline alone, so that such drops cannot pile up. */
const mayBecomeBaseline = (suite) => suite.status === 'no-baseline' ||
    suite.status === 'accepted' ||
    (suite.status === 'passed' &&
        (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_5__/* .metricsOf */ .Ps)(suite).every(([, { verdict, rule }]) => verdict !== 'tolerated' || rule === 'off'));
/** Rewrites the baseline if the result allows, and says which in the result. */
async function updateBaseline(workspace, path, evaluation, result) {
    const noting = (what) => ({
        ...result,
        notices: [...result.notices, `The baseline ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(path)} ${what}.`],
    });
    if (!mayBecomeBaseline(result))
        return noting('was not updated, since the gate failed or a gated metric got worse');
    await saveBaseline(workspace, path, evaluation);
    return { ...noting('now holds these predictions, in the workspace'), advice: [] };
}


/***/ }),

/***/ 3638:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ onlySuite),
/* harmony export */   U: () => (/* binding */ notSet),
/* harmony export */   j: () => (/* binding */ layerSettings),
/* harmony export */   nY: () => (/* binding */ planRun),
/* harmony export */   r7: () => (/* binding */ shellWord)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8727);
/* harmony import */ var _formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5696);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8571);
/* harmony import */ var _settings_syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(4865);
/* harmony import */ var _settings_validate_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5644);






async function loadConfig(workspace, path) {
    const found = (path === undefined ? _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_NAMES */ .We : [path]).find((each) => workspace.stat(each)?.isFile());
    if (found === undefined && path === undefined)
        return { top: {}, suites: [] };
    if (found === undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file: path, message: 'Does not exist as a file. Correct `config`, or leave it out.' });
    const [file] = await workspace.find(found);
    const { parseConfig } = await Promise.all(/* import() */[__nccwpck_require__.e(815), __nccwpck_require__.e(472)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5472));
    return { ...parseConfig(await (0,_formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(file, 'utf-8'), file.path), file: file.path };
}
const baselineOf = (suite) => `seg-eval.${suite.replace(/[^\w-]/gu, (odd) => `+${odd.codePointAt(0)?.toString(16)}`)}.baseline.json`;
const shellWord = (word) => /^[\w./@%+=:,][\w./@%+=:,-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
function flagsOf(overrides) {
    const isRepeated = (key) => key === 'config' || (key in _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .suiteSchema */ .Y9.shape && !key.startsWith('baseline'));
    return Object.entries(overrides)
        .filter(([key]) => isRepeated(key))
        .flatMap(([key, value]) => (0,_settings_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)([value].flat().map(String)).map((each) => /^(true|false)$/i.test(each) ? ` --${key}=${each}` : ` --${key} ${shellWord(each)}`))
        .join('');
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
        ...(0,_settings_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .suiteSettings */ ._)({ ...config.top, ...own, ...overrides }),
        name,
        defaultBaseline: isOneOfMany ? baselineOf(name) : _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_BASELINE */ .Mz,
    }));
    return { ...run, given, configFile: config.file, suites, isOneOfMany };
}
function notSet(setting, suite) {
    const where = suite === undefined ? '' : ` for suite ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(suite)}`;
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
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`The config file has several suites: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .quoteAll */ ._R)(suites.map(({ name }) => name))}. Choose one with \`--name\`.`);
}


/***/ }),

/***/ 3073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M9: () => (/* binding */ toneAt),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   kw: () => (/* binding */ splitMessage)
/* harmony export */ });
/** Control characters, line separators and the marks that reorder text, spelled out. */
const visible = (text) => text.replace(/[\p{Cc}\p{Cs}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu, (character) => character < ' '
    ? JSON.stringify(character).slice(1, -1)
    : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
/** Messages put users' text in JSON's quotation marks, and names and commands in backticks. */
const LITERAL = /("(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4}|[\u007f-\u009f])*"|`[^`]+`)/u;
const splitMessage = (message) => message.split(LITERAL).map((part, index) => {
    const literal = index % 2 === 1;
    const text = !literal ? part : part.startsWith('"') ? JSON.parse(part) : part.slice(1, -1);
    return { text: visible(text), literal };
});
const toneAt = ({ header, tones }, row, column) => column === header.length - 1 ? tones?.[row] : undefined;


/***/ }),

/***/ 8457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ worstBlock),
/* harmony export */   Ix: () => (/* binding */ LEGEND),
/* harmony export */   Sr: () => (/* binding */ stripBlock),
/* harmony export */   vO: () => (/* binding */ quotationsBlock)
/* harmony export */ });
/* unused harmony export lossText */
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8727);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2314);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8985);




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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   V5: () => (/* binding */ suiteHeadline),
/* harmony export */   cZ: () => (/* binding */ causesOf),
/* harmony export */   ly: () => (/* binding */ STATUS_WORDS)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8727);
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4949);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(2550);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2314);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8985);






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

/***/ 601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ logLine),
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   s$: () => (/* binding */ jsonText)
/* harmony export */ });
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3073);

/** GitHub's runner obeys `##[command]` anywhere in a line of the log, and `::command::` at its start. */
const withoutCommands = (text) => text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::/gm, '$1\\::');
const logLine = (text) => withoutCommands((0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text));
/** The same for JSON, by escapes that leave its meaning alone. */
const jsonText = (value, indent) => JSON.stringify(value, null, indent).replace(/#(?=#\[)|[\u007f-\u009f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);


/***/ }),

/***/ 5842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GJ: () => (/* binding */ COMMENT_BYTES),
/* harmony export */   Gc: () => (/* binding */ renderMarkdown),
/* harmony export */   R$: () => (/* binding */ SUMMARY_BYTES)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8727);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3073);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6713);



/** GitHub refuses comments over 65,536 characters, and drops summaries over 1 MiB. */
const COMMENT_BYTES = 59_000;
const SUMMARY_BYTES = 1_000_000;
const ICONS = { error: '⚠️', failed: '❌', accepted: '☑️', 'no-baseline': 'ℹ️', passed: '✅' };
const TONE_ICONS = { worse: '❌ ', better: '✅ ', none: '' };
const fenceFor = (text, least) => '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
function code(text) {
    const fence = fenceFor(text, 1);
    const pad = /^[` ]|[` ]$|^$/.test(text) ? ' ' : '';
    return `${fence}${pad}${text}${pad}${fence}`;
}
const PLAIN_WORD = /^(?:[\p{L}\p{M}\p{N}.,;:()'%+…·‖→↑↓-]*|n\/a)$/u;
const LINKS_OR_EMOJI = /www\.|gh-\d|:.+:|\.\p{L}/iu;
/** Any word that Markdown or GitHub could act on becomes code, since escaping does not stop mentions and links. */
function words(text) {
    return text.replace(/\S+/g, (word) => {
        if (PLAIN_WORD.test(word) && !LINKS_OR_EMOJI.test(word))
            return word;
        const [, inner, punctuation] = /^(.+?)([.,;:]?)$/su.exec(word) ?? [];
        return code(inner) + punctuation;
    });
}
const LONGEST_MESSAGE = 2000;
const prose = (text) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .splitMessage */ .kw)((0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(text, LONGEST_MESSAGE))
    .map((part) => (part.literal ? code(part.text) : words(part.text)))
    // Code spans that touch would run together into one longer fence.
    .reduce((line, part) => line + (line.endsWith('`') && part.startsWith('`') ? ' ' : '') + part, '')
    .trim();
function renderBlock(block) {
    switch (block.kind) {
        case 'verdict':
            return `${ICONS[block.status]} ${prose(block.text).replace(/^[\w ]+[:.]/, '**$&**')}`;
        case 'heading':
            return `#### ${prose(block.text)}`;
        case 'paragraph':
            return prose(block.text);
        case 'footer':
            return block.text && `<sub>${prose(block.text)}</sub>`;
        case 'drawing': {
            const text = block.text.split('\n').map(_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK).join('\n');
            return `${fenceFor(text, 3)}text\n${text}\n${fenceFor(text, 3)}`;
        }
        case 'notices':
            return block.items.length === 0
                ? ''
                : `> [!NOTE]\n${block.items.map((item) => `> ${prose(item)}`).join('\n>\n')}`;
        case 'list':
            return block.items.map((item) => `- ${prose(item)}`).join('\n');
        case 'details':
            return `<details><summary>${prose(block.summary)}</summary>\n\n${renderBlocks(block.blocks)}\n\n</details>`;
        case 'table': {
            const line = (cells) => `| ${cells.join(' | ')} |`;
            const row = (cells, at) => line(cells.map((text, column) => TONE_ICONS[(0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .toneAt */ .M9)(block, at, column) ?? 'none'] + prose(text).replaceAll('|', '\\|')));
            const rule = line(block.header.map((_, column) => (block.numeric.includes(column) ? '--:' : ':--')));
            return [row(block.header, -1), rule, ...block.rows.map(row)].join('\n');
        }
    }
}
const renderBlocks = (blocks) => blocks.map(renderBlock).filter(Boolean).join('\n\n');
/** From everything down to the verdict alone: first the drawings go, then whole suites, the least grave first. */
function* lessAndLess(suites) {
    const halves = (count) => (count > 0 ? [count, ...halves(count >> 1)] : [0]);
    for (const drawn of halves(suites))
        yield { drawn };
    for (const sections of halves(suites >> 1))
        yield { drawn: 0, sections };
    for (const listed of halves(suites >> 1))
        yield { drawn: 0, sections: 0, listed };
}
/** The report in at most `mostBytes`, which it reaches by dropping whole sections. */
function renderMarkdown(result, mostBytes = COMMENT_BYTES, scoresOnly = false) {
    let markdown = '';
    for (const detail of lessAndLess(result.suites.length)) {
        markdown = `${renderBlocks((0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .outline */ .r)(result, { ...detail, scoresOnly }))}\n`;
        if (new TextEncoder().encode(markdown).length <= mostBytes)
            break;
    }
    return markdown;
}


/***/ }),

/***/ 8985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GY: () => (/* binding */ NO_VALUE),
/* harmony export */   QO: () => (/* binding */ scoreText),
/* harmony export */   k0: () => (/* binding */ changeText),
/* harmony export */   lP: () => (/* binding */ sizeText),
/* harmony export */   sW: () => (/* binding */ distinctText)
/* harmony export */ });
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2314);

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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ labelOf),
/* harmony export */   r: () => (/* binding */ outline)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8727);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(2550);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2314);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8457);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1719);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8985);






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
const LIMITS_ADVICE = 'No label waives a limit: improve the predictions, or change `limits`.';
function suiteBlocks(suite, drawn, gated) {
    const { comparison } = suite;
    const advice = gated && (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .breaksLimit */ .mo)(suite) ? [LIMITS_ADVICE, ...suite.advice] : suite.advice;
    const hasChanged = comparison && (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .metricsOf */ .Ps)(suite).some(([, { verdict }]) => verdict !== 'unchanged');
    const blocks = [
        { kind: 'list', items: gated || suite.status === 'error' ? (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .causesOf */ .cZ)(suite).slice(1) : [] },
        { kind: 'notices', items: suite.notices },
        (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .metricsOf */ .Ps)(suite).length > 0 && metricsTable(suite, gated),
        hasChanged && comparison.compared > 0 && { kind: 'paragraph', text: changesText(comparison) },
        ...(comparison && drawn ? (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .worstBlock */ .DF)(comparison) : []),
        advice.length > 0 && { kind: 'paragraph', text: advice.join(' ') },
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


/***/ }),

/***/ 386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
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


/***/ }),

/***/ 5552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ PRESET_NAMES),
/* harmony export */   f: () => (/* binding */ PRESETS)
/* harmony export */ });
const SPAN_METRICS = 'span-precision, span-recall, span-f1';
/** Settings that reproduce an official scorer. Explicit settings override them. */
const PRESETS = {
    choi: { unit: 'word', window: 'half-up' },
    sighan: { format: 'words', metrics: SPAN_METRICS },
    disrpt: { format: 'disrpt', 'count-edge': true, metrics: 'precision, recall, f1' },
    'ud-tokens': { format: 'ud-tokens', metrics: SPAN_METRICS },
    'ud-sentences': { format: 'ud-sentences', metrics: SPAN_METRICS },
};
const PRESET_NAMES = Object.keys(PRESETS);


/***/ }),

/***/ 8571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  YD: () => (/* binding */ COMMAND_SHAPE),
  We: () => (/* binding */ CONFIG_NAMES),
  XP: () => (/* binding */ CONFIG_SHAPE),
  Mz: () => (/* binding */ DEFAULT_BASELINE),
  PV: () => (/* binding */ DEFAULT_CONFIG),
  Lx: () => (/* binding */ runSchema),
  Y9: () => (/* binding */ suiteSchema)
});

// UNUSED EXPORTS: ACTION_SHAPE, actionSchema

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 3 modules
var schemas = __nccwpck_require__(3619);
// EXTERNAL MODULE: ./dist/lib/core/text.js
var core_text = __nccwpck_require__(5095);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __nccwpck_require__(8727);
// EXTERNAL MODULE: ./dist/lib/formats/layouts/table.js + 3 modules
var table = __nccwpck_require__(1916);
// EXTERNAL MODULE: ./dist/lib/formats/records/table.js + 3 modules
var records_table = __nccwpck_require__(5016);
;// CONCATENATED MODULE: ./dist/lib/metrics/options.js
const WINDOW_RULES = ['auto', 'half-up', 'nltk'];
const AVERAGES = ['macro', 'micro'];
const DEFAULT_OPTIONS = { window: 'auto', nearMiss: 1, countEdge: false };

// EXTERNAL MODULE: ./dist/lib/metrics/table.js + 3 modules
var metrics_table = __nccwpck_require__(2314);
// EXTERNAL MODULE: ./dist/lib/settings/presets.js
var presets = __nccwpck_require__(5552);
// EXTERNAL MODULE: ./dist/lib/settings/syntax.js
var syntax = __nccwpck_require__(4865);
// EXTERNAL MODULE: ./dist/lib/settings/values.js
var values = __nccwpck_require__(8668);
;// CONCATENATED MODULE: ./dist/lib/settings/schema.js










const DEFAULT_BASELINE = 'seg-eval.baseline.json';
const DEFAULT_CONFIG = 'seg-eval.yml';
const CONFIG_NAMES = [DEFAULT_CONFIG, 'seg-eval.yaml'];
const paths = (0,values/* parsed */.Yz)(values/* strings */.P$, 'a path, or a list of paths', (value) => {
    if ((0,syntax/* linesOf */.Dx)(value).length === 0)
        throw new syntax/* Malformed */.sG('is empty. Name a file, folder or glob.');
    return (0,syntax/* linesOf */.Dx)(value);
}, 'list');
const format = (0,values/* oneOf */.yL)([...records_table/* RECORD_FORMAT_NAMES */.r$, ...table/* LAYOUT_NAMES */.kX]);
const tolerance = (0,values/* parsed */.Yz)(schemas/* union */.KCZ([values/* strings */.P$, schemas/* number */.aig(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]))]), 'a rule, or a rule for each metric', syntax/* parseTolerance */.BL, 'list');
const schema_window = {
    type: schemas/* union */.KCZ([schemas/* enum */.k5n(WINDOW_RULES), (0,values/* wholeNumber */.rD)(1).type]),
    accepts: `${WINDOW_RULES.join(', ')} or a whole number of 1 or more`,
};
const charset = (0,values/* parsed */.Yz)(schemas/* string */.YjP(), 'the name of a charset', (label) => {
    try {
        return new TextDecoder(label).encoding;
    }
    catch {
        throw new syntax/* Malformed */.sG(`names the unknown charset ${(0,words/* quote */.hD)(label)}. Choose one such as utf-8, windows-1252, gb18030 or big5.`);
    }
});
/** The settings that each suite may have to itself. */
const suiteSchema = schemas/* object */.Ikc({
    gold: (0,values/* optional */.lq)(paths, 'The reference segmentations: a file, folder or glob, or several. Required.'),
    predicted: (0,values/* optional */.lq)(paths, 'The segmentations to judge: a file, folder or glob, or several. Required.'),
    baseline: (0,values/* optional */.lq)(paths, 'A baseline file, or any earlier predictions. Default: `predicted` at the base commit, else `seg-eval.baseline.json`.'),
    'baseline-ref': (0,values/* optional */.lq)(values/* text */.Qq, "Where to read the baseline: a git ref, or `workspace`. Default: the event's base commit."),
    metrics: (0,values/* withDefault */.IQ)((0,values/* parsed */.Yz)(values/* strings */.P$, 'a list of metrics', syntax/* parseMetrics */.Bm, 'list'), metrics_table/* DEFAULT_METRICS */.Cq.join(', '), 'Metric ids, or `all`.'),
    tolerance: (0,values/* withDefault */.IQ)(tolerance, 'auto', 'When a drop fails: one rule, or one a metric, as in `b: 0.005, pk: 2%, wd: significant, s: off`.'),
    limits: (0,values/* withDefault */.IQ)((0,values/* parsed */.Yz)(values/* strings */.P$, 'a list of bounds', syntax/* parseLimits */.kd, 'list'), '', 'Bounds that hold whatever the baseline, as in `pk <= 0.25, b >= 0.6`.'),
    window: (0,values/* withDefault */.IQ)(schema_window, DEFAULT_OPTIONS.window, 'The window of Pk and WindowDiff: `auto`, `half-up`, `nltk` or a number.'),
    'near-miss': (0,values/* withDefault */.IQ)((0,values/* wholeNumber */.rD)(0), DEFAULT_OPTIONS.nearMiss, 'How many units off a boundary may be and still be near.'),
    average: (0,values/* optional */.lq)((0,values/* oneOf */.yL)(AVERAGES), '`macro` or `micro`, for all metrics. Default: by metric.'),
    'count-edge': (0,values/* withDefault */.IQ)(values/* flag */.Jt, DEFAULT_OPTIONS.countEdge, 'Count one edge of each document as a matched boundary in `precision`, `recall` and `f1`.'),
    preset: (0,values/* optional */.lq)((0,values/* oneOf */.yL)(presets/* PRESET_NAMES */.d), `Reproduce an official scorer: ${presets/* PRESET_NAMES */.d.map((name) => `\`${name}\``).join(', ')}.`),
    format: (0,values/* optional */.lq)(format, 'How both sides write their segmentations. Default: detected.'),
    'gold-format': (0,values/* optional */.lq)(format, 'The format of gold alone.'),
    'predicted-format': (0,values/* optional */.lq)(format, 'The format of the predictions alone.'),
    'gold-field': (0,values/* optional */.lq)(values/* text */.Qq, 'The key, column or annotator that holds gold. Default: detected.'),
    'predicted-field': (0,values/* optional */.lq)(values/* text */.Qq, 'The key, column or system that holds the predictions. Default: detected.'),
    'id-field': (0,values/* optional */.lq)(values/* text */.Qq, 'The key or column that holds the ids. Default: detected.'),
    unit: (0,values/* optional */.lq)((0,values/* oneOf */.yL)(core_text/* UNITS */.QN), '`line`, `word` or `character`, for files that hold text. Default: by format.'),
    charset: (0,values/* withDefault */.IQ)(charset, 'utf-8', 'The charset of files without a byte order mark.'),
    'on-invalid': (0,values/* withDefault */.IQ)((0,values/* oneOf */.yL)(['error', 'unsegmented']), 'error', '`unsegmented` takes a missing or unusable prediction as one with no boundaries.'),
    'show-text': (0,values/* withDefault */.IQ)(values/* flag */.Jt, false, 'Quote corpus text in the report.'),
});
/** The settings of a whole run. */
const runSchema = schemas/* object */.Ikc({
    name: (0,values/* withDefault */.IQ)(values/* text */.Qq, 'default', 'Names the suite and keys the comment. With `suites`, the name of one runs it alone.'),
    config: (0,values/* optional */.lq)(values/* text */.Qq, `The config file. Default: \`${DEFAULT_CONFIG}\`, if present.`),
    'report-dir': (0,values/* optional */.lq)(values/* text */.Qq, 'A folder for `result.json`, `report.md`, `report.html` and the candidate baseline.'),
});
const actionSchema = schemas/* object */.Ikc({
    'github-token': (0,values/* optional */.lq)(values/* text */.Qq, "Reads the base commit and labels, and writes the comment. Default: the workflow's token."),
    'working-directory': (0,values/* withDefault */.IQ)(values/* text */.Qq, '.', 'The folder from which all paths are read.'),
    'fail-on-regression': (0,values/* withDefault */.IQ)(values/* flag */.Jt, true, 'With `false`, report without failing. Bad input fails regardless.'),
    comment: (0,values/* withDefault */.IQ)((0,values/* oneOf */.yL)(['always', 'on-change', 'on-failure', 'never']), 'always', 'When to start a comment: `always`, `on-change`, `on-failure` or `never`.'),
    'accept-label': (0,values/* withDefault */.IQ)(values/* text */.Qq, 'accept-regression', 'The pull request label that accepts a drop.'),
    'update-baseline': (0,values/* withDefault */.IQ)(values/* flag */.Jt, false, 'Rewrite the baseline file in the workspace when it is safe to.'),
    publish: (0,values/* optional */.lq)(values/* text */.Qq, 'A `result.json` to post as a comment, from a `workflow_run` job.'),
});
/** These decide where the config file is, or are secret, so they cannot stand in it. */
const NOT_IN_CONFIG = ['config', 'github-token', 'working-directory', 'publish'];
const COMMAND_SHAPE = { ...suiteSchema.shape, ...runSchema.shape };
const ACTION_SHAPE = { ...COMMAND_SHAPE, ...actionSchema.shape };
const CONFIG_SHAPE = Object.fromEntries(Object.entries(ACTION_SHAPE).filter(([key]) => !NOT_IN_CONFIG.includes(key)));


/***/ }),

/***/ 4865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ parseTolerance),
/* harmony export */   Bm: () => (/* binding */ parseMetrics),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   kd: () => (/* binding */ parseLimits),
/* harmony export */   sG: () => (/* binding */ Malformed)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8727);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2314);


/** A value that does not follow a setting's syntax. The message ends a sentence about the setting. */
class Malformed extends Error {
}
const linesOf = (value, separator = /\n/) => [value]
    .flat()
    .flatMap((text) => text.split(separator))
    .map((item) => item.trim())
    .filter((item) => item !== '');
const itemsOf = (value) => linesOf(value, /[,\n]/);
function metricOf(name) {
    const id = name.toLowerCase();
    if ((0,_metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .isMetricId */ .qc)(id))
        return id;
    throw new Malformed(`names the unknown metric ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)}. Choose from ${_metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .METRIC_IDS */ .Ah.join(', ')}.`);
}
function parseMetrics(value) {
    const ids = itemsOf(value).flatMap((name) => (name.toLowerCase() === 'all' ? _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .METRIC_IDS */ .Ah : metricOf(name)));
    if (ids.length === 0)
        throw new Malformed(`is empty. Choose from ${_metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .METRIC_IDS */ .Ah.join(', ')}.`);
    return [...new Set(ids)];
}
const NUMBER = String.raw `(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?`;
/** Papers print these scores from 0 to 100, and a rule on that scale could never fail. */
function requireFraction(id, size, alternative = '') {
    if (size <= 1 || (id !== undefined && _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id].unbounded))
        return;
    throw new Malformed(`has ${size}, but scores run from 0 to 1. Write ${size / 100}${alternative}.`);
}
function ruleOf(text) {
    const word = text.toLowerCase();
    if (word === 'auto' || word === 'significant' || word === 'off')
        return { kind: word };
    const match = new RegExp(`^(${NUMBER}) ?(%?)$`).exec(word);
    if (match)
        return { kind: match[2] ? 'percent' : 'amount', size: Number(match[1]) };
    throw new Malformed(`has the unknown rule ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}. Choose auto, significant, off, an amount such as 0.005, or a share such as 2%.`);
}
function parseTolerance(value) {
    const items = typeof value === 'object' && !Array.isArray(value)
        ? Object.entries(value).map(([id, rule]) => `${id}: ${rule}`)
        : itemsOf(typeof value === 'number' ? String(value) : value);
    const rules = new Map();
    for (const item of items) {
        const [, name, rule] = /^(?:(.*?)\s*[:=]\s*)?(.*)$/s.exec(item) ?? [];
        const id = name === undefined ? undefined : metricOf(name);
        if (rules.has(id))
            throw new Malformed(`has two rules for ${id ?? 'all metrics'}. Keep one, and write decimals with a point.`);
        const parsed = ruleOf(rule);
        if (parsed.kind === 'amount')
            requireFraction(id, parsed.size, ` or ${parsed.size}%`);
        rules.set(id, parsed);
    }
    const byMetric = Object.fromEntries([...rules].filter(([id]) => id !== undefined));
    return { general: rules.get(undefined) ?? { kind: 'auto' }, byMetric };
}
const parseLimits = (value) => itemsOf(value).map((item) => {
    const plain = item.replace('≤', '<=').replace('≥', '>=');
    const match = new RegExp(`^([\\w-]+)\\s*([<>]=?)\\s*(${NUMBER})$`).exec(plain);
    if (!match)
        throw new Malformed(`has ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(item)}. Write a metric, a comparison and a number, such as \`pk <= 0.25\`.`);
    requireFraction(metricOf(match[1]), Number(match[3]));
    return { metric: metricOf(match[1]), operator: match[2], bound: Number(match[3]) };
});


/***/ }),

/***/ 5644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ suiteSettings),
/* harmony export */   e: () => (/* binding */ validLayer)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3945);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(3619);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8727);
/* harmony import */ var _presets_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5552);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8571);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8668);






/** Refuses unknown keys and values, and drops what is left blank. */
function validLayer(layer, shape, locate = () => ({})) {
    const problems = new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Problems */ .Zw();
    const given = Object.entries(layer).filter(([, value]) => value !== undefined && value !== null && value !== '');
    for (const [key, value] of given) {
        if (!Object.hasOwn(shape, key)) {
            problems.add(locate(key), `Unknown setting ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(key)}. The settings are ${Object.keys(shape).join(', ')}.`);
            continue;
        }
        const issue = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .safeParse */ .xL(shape[key], value).error?.issues[0];
        if (!issue)
            continue;
        const fault = issue.code === 'custom' ? issue.message : `is ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .describe */ .q0)(value)}. It must be ${_values_js__WEBPACK_IMPORTED_MODULE_3__/* .about */ .Cv.get(shape[key])?.accepts}.`;
        problems.add(locate(key), `\`${key}\` ${fault}`);
    }
    problems.throwIfAny();
    return Object.fromEntries(given);
}
/** Applies the preset and the defaults beneath valid settings. */
function suiteSettings(layer) {
    const { preset } = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .parse */ .qg(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .pick */ .UpN(_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .suiteSchema */ .Y9, { preset: true }), layer);
    return zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .parse */ .qg(_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .suiteSchema */ .Y9, { ...(preset && _presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESETS */ .f[preset]), ...layer });
}


/***/ }),

/***/ 8668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ about),
/* harmony export */   IQ: () => (/* binding */ withDefault),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   P$: () => (/* binding */ strings),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Yz: () => (/* binding */ parsed),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9396);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3619);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8532);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3759);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4865);


const about = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .registry */ .u5();
/** Inputs and flags are strings while YAML and callers give numbers and booleans, so each kind takes both. */
function parsed(input, accepts, parse, kind) {
    const transform = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .transform */ .pdi((value, context) => {
        try {
            return parse(value);
        }
        catch (error) {
            if (!(error instanceof _syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .Malformed */ .sG))
                throw error;
            context.issues.push({ code: 'custom', message: error.message, input: value });
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .NEVER */ .tm;
        }
    });
    return { type: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(input, transform), accepts, kind };
}
const strings = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())]);
const text = parsed(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._minLength */ .m9(1)), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()]), 'text', String);
const flag = parsed(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._regex */ .Fk(/^([Tt]rue|TRUE|[Ff]alse|FALSE)$/))]), 'true or false', (value) => String(value).toLowerCase() === 'true', 'switch');
const wholeNumber = (least) => parsed(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._gte */ .qm(least), zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._lte */ .Zm(999_999_999)),
    zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._regex */ .Fk(least === 0 ? /^\d{1,9}$/ : /^[1-9]\d{0,8}$/)),
]), `a whole number of ${least} or more`, Number);
const oneOf = (values) => ({
    type: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(values),
    accepts: `one of ${values.join(', ')}`,
});
function optional({ type, ...value }, description) {
    const schema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(type);
    about.add(schema, { ...value, description });
    return schema;
}
function withDefault({ type, ...value }, fallback, description) {
    const schema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .prefault */ .SdS(type, fallback);
    about.add(schema, { description: `${description} Default: ${fallback === '' ? 'none' : fallback}.`, ...value });
    return schema;
}


/***/ }),

/***/ 3165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   LB: () => (/* binding */ inNaturalOrder),
/* harmony export */   VK: () => (/* binding */ splitGlob),
/* harmony export */   oA: () => (/* binding */ isStray),
/* harmony export */   sq: () => (/* binding */ withSlashes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);

/** What lies in a data folder without being data: dotfiles, a README or licence, and what editors and systems leave. */
const isStray = (name) => /(^|\/)(\.|__MACOSX(\/|$)|~\$)|~$|(^|\/)(readme(\.\w+)?|thumbs\.db|desktop\.ini)$/i.test(name) ||
    /(^|\/)LICEN[CS]E(\.txt|\.md)?$/.test(name);
/** `shard-2` before `shard-10`, since records without ids pair by order. */
function inNaturalOrder(files) {
    const keyed = files.map((file) => ({
        file,
        key: `${file.name.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${file.name}`,
    }));
    return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ file }) => file);
}
/** Forward slashes, as git and globs want them, whichever way the user typed the path. */
const withSlashes = (pattern) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(pattern.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
const pathFrom = (folder, path) => withSlashes((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path));
function splitGlob(pattern) {
    const parts = pattern.split('/');
    const first = parts.findIndex((part) => /[*?]|\[.*\]|\{/.test(part));
    if (first < 0)
        return undefined;
    const rest = parts.slice(first).join('/');
    return { base: parts.slice(0, first).join('/') || (first > 0 ? '/' : '.'), patterns: [rest, `${rest}/**/*`] };
}


/***/ }),

/***/ 3759:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ _number),
/* harmony export */   Fk: () => (/* binding */ _regex),
/* harmony export */   LK: () => (/* binding */ _int),
/* harmony export */   Rl: () => (/* binding */ _string),
/* harmony export */   Zm: () => (/* binding */ _lte),
/* harmony export */   _L: () => (/* binding */ _boolean),
/* harmony export */   m9: () => (/* binding */ _minLength),
/* harmony export */   mI: () => (/* binding */ meta),
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   qm: () => (/* binding */ _gte)
/* harmony export */ });
/* unused harmony exports _coercedString, _email, _guid, _uuid, _uuidv4, _uuidv6, _uuidv7, _url, _emoji, _nanoid, _cuid, _cuid2, _ulid, _xid, _ksuid, _ipv4, _ipv6, _mac, _cidrv4, _cidrv6, _base64, _base64url, _e164, _creditCard, _iban, _jwt, TimePrecision, _isoDateTime, _isoDate, _isoTime, _isoDuration, _coercedNumber, _float32, _float64, _int32, _uint32, _coercedBoolean, _bigint, _coercedBigint, _int64, _uint64, _symbol, _undefined, _null, _any, _unknown, _never, _void, _date, _coercedDate, _nan, _lt, _max, _gt, _min, _positive, _negative, _nonpositive, _nonnegative, _multipleOf, _maxSize, _minSize, _size, _maxLength, _length, _lowercase, _uppercase, _includes, _startsWith, _endsWith, _property, _properties, _mime, _overwrite, _normalize, _trim, _toLowerCase, _toUpperCase, _slugify, _array, _union, _xor, _discriminatedUnion, _intersection, _tuple, _record, _map, _set, _enum, _nativeEnum, _literal, _file, _transform, _optional, _nullable, _default, _nonoptional, _success, _catch, _pipe, _readonly, _templateLiteral, _lazy, _promise, _custom, _refine, _superRefine, _check, _stringbool, _stringFormat */
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4890);
/* harmony import */ var _registries_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9396);
/* harmony import */ var _util_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4723);




function snapshotChecks(def) {
    if (def.checks)
        def.checks = [...def.checks];
    return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class, params) {
    return new Class(snapshotChecks({ type: "string", ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedString(Class, params) {
    return new Class(snapshotChecks({ type: "string", coerce: true, ...util.normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class, params) {
    return new Class({
        type: "string",
        format: "email",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class, params) {
    return new Class({
        type: "string",
        format: "guid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v4",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v6",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v7",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _url(Class, params) {
    return new Class({
        type: "string",
        format: "url",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _emoji(Class, params) {
    return new Class({
        type: "string",
        format: "emoji",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class, params) {
    return new Class({
        type: "string",
        format: "nanoid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link _cuid2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
// @__NO_SIDE_EFFECTS__
function _cuid(Class, params) {
    return new Class({
        type: "string",
        format: "cuid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class, params) {
    return new Class({
        type: "string",
        format: "cuid2",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class, params) {
    return new Class({
        type: "string",
        format: "ulid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class, params) {
    return new Class({
        type: "string",
        format: "xid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class, params) {
    return new Class({
        type: "string",
        format: "ksuid",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class, params) {
    return new Class({
        type: "string",
        format: "ipv4",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class, params) {
    return new Class({
        type: "string",
        format: "ipv6",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _mac(Class, params) {
    return new Class({
        type: "string",
        format: "mac",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class, params) {
    return new Class({
        type: "string",
        format: "cidrv4",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class, params) {
    return new Class({
        type: "string",
        format: "cidrv6",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class, params) {
    return new Class({
        type: "string",
        format: "base64",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class, params) {
    return new Class({
        type: "string",
        format: "base64url",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class, params) {
    return new Class({
        type: "string",
        format: "e164",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _creditCard(Class, params) {
    return new Class({
        type: "string",
        format: "credit_card",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _iban(Class, params) {
    return new Class({
        type: "string",
        format: "iban",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class, params) {
    return new Class({
        type: "string",
        format: "jwt",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
const TimePrecision = {
    Any: null,
    Minute: -1,
    Second: 0,
    Millisecond: 3,
    Microsecond: 6,
};
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class, params) {
    return new Class({
        type: "string",
        format: "datetime",
        check: "string_format",
        offset: false,
        local: false,
        precision: null,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class, params) {
    return new Class({
        type: "string",
        format: "date",
        check: "string_format",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class, params) {
    return new Class({
        type: "string",
        format: "time",
        check: "string_format",
        precision: null,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class, params) {
    return new Class({
        type: "string",
        format: "duration",
        check: "string_format",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _number(Class, params) {
    return new Class(snapshotChecks({ type: "number", checks: [], ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedNumber(Class, params) {
    return new Class(snapshotChecks({ type: "number", coerce: true, checks: [], ...util.normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "safeint",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _float32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "float32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _float64(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "float64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _int32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "int32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uint32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "uint32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class, params) {
    return new Class({
        type: "boolean",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedBoolean(Class, params) {
    return new Class({
        type: "boolean",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _bigint(Class, params) {
    return new Class({
        type: "bigint",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedBigint(Class, params) {
    return new Class({
        type: "bigint",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _int64(Class, params) {
    return new Class({
        type: "bigint",
        check: "bigint_format",
        abort: false,
        format: "int64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uint64(Class, params) {
    return new Class({
        type: "bigint",
        check: "bigint_format",
        abort: false,
        format: "uint64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _symbol(Class, params) {
    return new Class({
        type: "symbol",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _undefined(Class, params) {
    return new Class({
        type: "undefined",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _null(Class, params) {
    return new Class({
        type: "null",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _any(Class) {
    return new Class({
        type: "any",
    });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class) {
    return new Class({
        type: "unknown",
    });
}
// @__NO_SIDE_EFFECTS__
function _never(Class, params) {
    return new Class({
        type: "never",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _void(Class, params) {
    return new Class({
        type: "void",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _date(Class, params) {
    return new Class({
        type: "date",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedDate(Class, params) {
    return new Class({
        type: "date",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _nan(Class, params) {
    return new Class({
        type: "nan",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
    return new checks.$ZodCheckLessThan({
        check: "less_than",
        ...util.normalizeParams(params),
        value,
        inclusive: false,
    });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckLessThan */ .sm({
        check: "less_than",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        value,
        inclusive: true,
    });
}

// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
    return new checks.$ZodCheckGreaterThan({
        check: "greater_than",
        ...util.normalizeParams(params),
        value,
        inclusive: false,
    });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckGreaterThan */ .J_({
        check: "greater_than",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        value,
        inclusive: true,
    });
}

// @__NO_SIDE_EFFECTS__
function _positive(params) {
    return _gt(0, params);
}
// negative
// @__NO_SIDE_EFFECTS__
function _negative(params) {
    return _lt(0, params);
}
// nonpositive
// @__NO_SIDE_EFFECTS__
function _nonpositive(params) {
    return _lte(0, params);
}
// nonnegative
// @__NO_SIDE_EFFECTS__
function _nonnegative(params) {
    return _gte(0, params);
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
    return new checks.$ZodCheckMultipleOf({
        check: "multiple_of",
        ...util.normalizeParams(params),
        value,
    });
}
// @__NO_SIDE_EFFECTS__
function _maxSize(maximum, params) {
    return new checks.$ZodCheckMaxSize({
        check: "max_size",
        ...util.normalizeParams(params),
        maximum,
    });
}
// @__NO_SIDE_EFFECTS__
function _minSize(minimum, params) {
    return new checks.$ZodCheckMinSize({
        check: "min_size",
        ...util.normalizeParams(params),
        minimum,
    });
}
// @__NO_SIDE_EFFECTS__
function _size(size, params) {
    return new checks.$ZodCheckSizeEquals({
        check: "size_equals",
        ...util.normalizeParams(params),
        size,
    });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
    const ch = new checks.$ZodCheckMaxLength({
        check: "max_length",
        ...util.normalizeParams(params),
        maximum,
    });
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckMinLength */ .Kk({
        check: "min_length",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        minimum,
    });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
    return new checks.$ZodCheckLengthEquals({
        check: "length_equals",
        ...util.normalizeParams(params),
        length,
    });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
    return new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheckRegex */ .DG({
        check: "string_format",
        format: "regex",
        ..._util_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeParams */ .A2(params),
        pattern,
    });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
    return new checks.$ZodCheckLowerCase({
        check: "string_format",
        format: "lowercase",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
    return new checks.$ZodCheckUpperCase({
        check: "string_format",
        format: "uppercase",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
    return new checks.$ZodCheckIncludes({
        check: "string_format",
        format: "includes",
        ...util.normalizeParams(params),
        includes,
    });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
    return new checks.$ZodCheckStartsWith({
        check: "string_format",
        format: "starts_with",
        ...util.normalizeParams(params),
        prefix,
    });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
    return new checks.$ZodCheckEndsWith({
        check: "string_format",
        format: "ends_with",
        ...util.normalizeParams(params),
        suffix,
    });
}
// @__NO_SIDE_EFFECTS__
function _property(property, schema, params) {
    return new checks.$ZodCheckProperty({
        check: "property",
        property,
        schema,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _properties(shape, params) {
    return new checks.$ZodCheckProperties({
        check: "properties",
        shape,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _mime(types, params) {
    return new checks.$ZodCheckMimeType({
        check: "mime_type",
        mime: types,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
    return new checks.$ZodCheckOverwrite({
        check: "overwrite",
        tx,
    });
}
// normalize
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
    return _overwrite((input) => input.normalize(form));
}
// trim
// @__NO_SIDE_EFFECTS__
function _trim() {
    return _overwrite((input) => input.trim());
}
// toLowerCase
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
    return _overwrite((input) => input.toLowerCase());
}
// toUpperCase
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
    return _overwrite((input) => input.toUpperCase());
}
// slugify
// @__NO_SIDE_EFFECTS__
function _slugify() {
    return _overwrite((input) => util.slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class, element, params) {
    return new Class({
        type: "array",
        element,
        // get element() {
        //   return element;
        // },
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _union(Class, options, params) {
    return new Class({
        type: "union",
        options,
        ...util.normalizeParams(params),
    });
}
function _xor(Class, options, params) {
    return new Class({
        type: "union",
        options,
        inclusive: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _discriminatedUnion(Class, discriminator, options, params) {
    return new Class({
        type: "union",
        options: options,
        discriminator,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _intersection(Class, left, right) {
    return new Class({
        type: "intersection",
        left,
        right,
    });
}
// export function _tuple(
//   Class: util.SchemaClass<schemas.$ZodTuple>,
//   items: [],
//   params?: string | $ZodTupleParams
// ): schemas.$ZodTuple<[], null>;
// @__NO_SIDE_EFFECTS__
function _tuple(Class, items, _paramsOrRest, _params) {
    const hasRest = _paramsOrRest instanceof schemas.$ZodType;
    const params = hasRest ? _params : _paramsOrRest;
    const rest = hasRest ? _paramsOrRest : null;
    return new Class({
        type: "tuple",
        items,
        rest,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _record(Class, keyType, valueType, params) {
    return new Class({
        type: "record",
        keyType,
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _map(Class, keyType, valueType, params) {
    return new Class({
        type: "map",
        keyType,
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _set(Class, valueType, params) {
    return new Class({
        type: "set",
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _enum(Class, values, params) {
    const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
    // if (Array.isArray(values)) {
    //   for (const value of values) {
    //     entries[value] = value;
    //   }
    // } else {
    //   Object.assign(entries, values);
    // }
    // const entries: util.EnumLike = {};
    // for (const val of values) {
    //   entries[val] = val;
    // }
    return new Class({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
/** @deprecated This API has been merged into `z.enum()`. Use `z.enum()` instead.
 *
 * ```ts
 * enum Colors { red, green, blue }
 * z.enum(Colors);
 * ```
 */
function _nativeEnum(Class, entries, params) {
    return new Class({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _literal(Class, value, params) {
    return new Class({
        type: "literal",
        values: Array.isArray(value) ? value : [value],
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _file(Class, params) {
    return new Class({
        type: "file",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _transform(Class, fn) {
    return new Class({
        type: "transform",
        transform: fn,
    });
}
// @__NO_SIDE_EFFECTS__
function _optional(Class, innerType) {
    return new Class({
        type: "optional",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _nullable(Class, innerType) {
    return new Class({
        type: "nullable",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _default(Class, innerType, defaultValue) {
    return new Class({
        type: "default",
        innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : util.shallowClone(defaultValue);
        },
    });
}
// @__NO_SIDE_EFFECTS__
function _nonoptional(Class, innerType, params) {
    return new Class({
        type: "nonoptional",
        innerType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _success(Class, innerType) {
    return new Class({
        type: "success",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _catch(Class, innerType, catchValue) {
    return new Class({
        type: "catch",
        innerType,
        catchValue: (typeof catchValue === "function" ? catchValue : util.constantCatch(catchValue)),
    });
}
// @__NO_SIDE_EFFECTS__
function _pipe(Class, in_, out) {
    return new Class({
        type: "pipe",
        in: in_,
        out,
    });
}
// @__NO_SIDE_EFFECTS__
function _readonly(Class, innerType) {
    return new Class({
        type: "readonly",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _templateLiteral(Class, parts, params) {
    return new Class({
        type: "template_literal",
        parts,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _lazy(Class, getter) {
    return new Class({
        type: "lazy",
        getter,
    });
}
// @__NO_SIDE_EFFECTS__
function _promise(Class, innerType) {
    return new Class({
        type: "promise",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _custom(Class, fn, _params) {
    const norm = util.normalizeParams(_params);
    norm.abort ?? (norm.abort = true); // default to abort:false
    const schema = new Class({
        type: "custom",
        check: "custom",
        fn: fn,
        ...norm,
    });
    return schema;
}
// same as _custom but defaults to abort:false
// @__NO_SIDE_EFFECTS__
function _refine(Class, fn, _params) {
    const schema = new Class({
        type: "custom",
        check: "custom",
        fn: fn,
        ...util.normalizeParams(_params),
    });
    return schema;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
    const ch = _check((payload) => {
        payload.addIssue = (issue) => {
            if (typeof issue === "string") {
                payload.issues.push(util.issue(issue, payload.value, ch._zod.def));
            }
            else {
                // for Zod 3 backwards compatibility
                const _issue = issue;
                if (_issue.fatal)
                    _issue.continue = false;
                _issue.code ?? (_issue.code = "custom");
                if (!("input" in _issue))
                    _issue.input = payload.value;
                _issue.inst ?? (_issue.inst = ch);
                _issue.continue ?? (_issue.continue = !ch._zod.def.abort); // abort is always undefined, so this is always true...
                payload.issues.push(util.issue(_issue));
            }
        };
        return fn(payload.value, payload);
    }, params);
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
    const ch = new checks.$ZodCheck({
        check: "custom",
        ...util.normalizeParams(params),
    });
    ch._zod.check = fn;
    return ch;
}
// @__NO_SIDE_EFFECTS__
function describe(description) {
    const ch = new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheck */ .QP({ check: "describe" });
    ch._zod.onattach = [
        (inst) => {
            const existing = _registries_js__WEBPACK_IMPORTED_MODULE_2__/* .globalRegistry */ .fd.get(inst) ?? {};
            _registries_js__WEBPACK_IMPORTED_MODULE_2__/* .globalRegistry */ .fd.add(inst, { ...existing, description });
        },
    ];
    ch._zod.check = () => { }; // no-op check
    return ch;
}
// @__NO_SIDE_EFFECTS__
function meta(metadata) {
    const ch = new _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .$ZodCheck */ .QP({ check: "meta" });
    ch._zod.onattach = [
        (inst) => {
            const existing = _registries_js__WEBPACK_IMPORTED_MODULE_2__/* .globalRegistry */ .fd.get(inst) ?? {};
            _registries_js__WEBPACK_IMPORTED_MODULE_2__/* .globalRegistry */ .fd.add(inst, { ...existing, ...metadata });
        },
    ];
    ch._zod.check = () => { }; // no-op check
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _stringbool(Classes, _params) {
    const params = util.normalizeParams(_params);
    let truthyArray = params.truthy ?? ["true", "1", "yes", "on", "y", "enabled"];
    let falsyArray = params.falsy ?? ["false", "0", "no", "off", "n", "disabled"];
    if (params.case !== "sensitive") {
        truthyArray = truthyArray.map((v) => (typeof v === "string" ? v.toLowerCase() : v));
        falsyArray = falsyArray.map((v) => (typeof v === "string" ? v.toLowerCase() : v));
    }
    const truthySet = new Set(truthyArray);
    const falsySet = new Set(falsyArray);
    const _Codec = Classes.Codec ?? schemas.$ZodCodec;
    const _Boolean = Classes.Boolean ?? schemas.$ZodBoolean;
    const _String = Classes.String ?? schemas.$ZodString;
    const stringSchema = new _String({ type: "string", error: params.error });
    const booleanSchema = new _Boolean({ type: "boolean", error: params.error });
    const codec = new _Codec({
        type: "pipe",
        in: stringSchema,
        out: booleanSchema,
        transform: ((input, payload) => {
            let data = input;
            if (params.case !== "sensitive")
                data = data.toLowerCase();
            if (truthySet.has(data)) {
                return true;
            }
            else if (falsySet.has(data)) {
                return false;
            }
            else {
                payload.issues.push({
                    code: "invalid_value",
                    expected: "stringbool",
                    values: [...truthySet, ...falsySet],
                    input: payload.value,
                    inst: codec,
                    continue: false,
                });
                return {};
            }
        }),
        reverseTransform: ((input, _payload) => {
            if (input === true) {
                return truthyArray[0] || "true";
            }
            else {
                return falsyArray[0] || "false";
            }
        }),
        error: params.error,
    });
    codec._zod.bag.truthy = truthyArray;
    codec._zod.bag.falsy = falsyArray;
    codec._zod.bag.case = params.case ?? "insensitive";
    return codec;
}
// @__NO_SIDE_EFFECTS__
function _stringFormat(Class, format, fnOrRegex, _params = {}) {
    const params = util.normalizeParams(_params);
    const def = {
        check: "string_format",
        type: "string",
        format,
        fn: typeof fnOrRegex === "function" ? fnOrRegex : (val) => fnOrRegex.test(val),
        ...params,
    };
    if (fnOrRegex instanceof RegExp) {
        def.pattern = fnOrRegex;
    }
    const inst = new Class(def);
    return inst;
}


/***/ }),

/***/ 4890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ $ZodCheckRegex),
/* harmony export */   J_: () => (/* binding */ $ZodCheckGreaterThan),
/* harmony export */   KH: () => (/* binding */ $ZodCheckNumberFormat),
/* harmony export */   Kk: () => (/* binding */ $ZodCheckMinLength),
/* harmony export */   QP: () => (/* binding */ $ZodCheck),
/* harmony export */   sm: () => (/* binding */ $ZodCheckLessThan)
/* harmony export */ });
/* unused harmony exports $ZodCheckMultipleOf, $ZodCheckBigIntFormat, $ZodCheckMaxSize, $ZodCheckMinSize, $ZodCheckSizeEquals, $ZodCheckMaxLength, $ZodCheckLengthEquals, $ZodCheckStringFormat, $ZodCheckLowerCase, $ZodCheckUpperCase, $ZodCheckIncludes, $ZodCheckStartsWith, $ZodCheckEndsWith, $ZodCheckProperty, $ZodCheckProperties, $ZodCheckMimeType, $ZodCheckOverwrite */
/* harmony import */ var _core_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8532);
/* harmony import */ var _util_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4723);
// import { $ZodType } from "./schemas.js";



const $ZodCheck = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheck", (inst, def) => {
    var _a;
    inst._zod ?? (inst._zod = {});
    inst._zod.def = def;
    (_a = inst._zod).onattach ?? (_a.onattach = []);
});
/** Default `when` for size-based checks: run only on non-nullish values with a `size`. */
const _whenHasSize = (payload) => {
    const val = payload.value;
    return !util.nullish(val) && val.size !== undefined;
};
/** Default `when` for length-based checks: run only on non-nullish values with a `length`. */
const _whenHasLength = (payload) => {
    const val = payload.value;
    return !_util_js__WEBPACK_IMPORTED_MODULE_1__/* .nullish */ .cl(val) && val.length !== undefined;
};
const numericOriginMap = {
    number: "number",
    bigint: "bigint",
    object: "date",
};
const $ZodCheckLessThan = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckLessThan", (inst, def) => {
    $ZodCheck.init(inst, def);
    const origin = numericOriginMap[typeof def.value];
    inst._zod.check = (payload) => {
        if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
            return;
        }
        payload.issues.push({
            origin: numericOriginMap[typeof payload.value] ?? origin,
            code: "too_big",
            maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
            input: payload.value,
            inclusive: def.inclusive,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckGreaterThan = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckGreaterThan", (inst, def) => {
    $ZodCheck.init(inst, def);
    const origin = numericOriginMap[typeof def.value];
    inst._zod.check = (payload) => {
        if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
            return;
        }
        payload.issues.push({
            origin: numericOriginMap[typeof payload.value] ?? origin,
            code: "too_small",
            minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
            input: payload.value,
            inclusive: def.inclusive,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckMultipleOf = 
/*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMultipleOf", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        if (typeof payload.value !== typeof def.value)
            throw new Error("Cannot mix number and bigint in multiple_of check.");
        const isMultiple = typeof payload.value === "bigint"
            ? // `value % 0n` throws, and nothing is a multiple of zero — the number branch already fails this way via NaN
                def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
            : util.floatSafeRemainder(payload.value, def.value) === 0;
        if (isMultiple)
            return;
        payload.issues.push({
            origin: typeof payload.value,
            code: "not_multiple_of",
            divisor: def.value,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckNumberFormat = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckNumberFormat", (inst, def) => {
    $ZodCheck.init(inst, def); // no format checks
    def.format = def.format || "float64";
    const isInt = def.format?.includes("int");
    const origin = isInt ? "int" : "number";
    const [minimum, maximum] = _util_js__WEBPACK_IMPORTED_MODULE_1__/* .NUMBER_FORMAT_RANGES */ .zH[def.format];
    inst._zod.check = (payload) => {
        const input = payload.value;
        if (isInt) {
            if (!Number.isInteger(input)) {
                // invalid_format issue
                // payload.issues.push({
                //   expected: def.format,
                //   format: def.format,
                //   code: "invalid_format",
                //   input,
                //   inst,
                // });
                // invalid_type issue
                payload.issues.push({
                    expected: origin,
                    format: def.format,
                    code: "invalid_type",
                    continue: false,
                    input,
                    inst,
                });
                return;
                // not_multiple_of issue
                // payload.issues.push({
                //   code: "not_multiple_of",
                //   origin: "number",
                //   input,
                //   inst,
                //   divisor: 1,
                // });
            }
            if (!Number.isSafeInteger(input)) {
                if (input > 0) {
                    // too_big
                    payload.issues.push({
                        input,
                        code: "too_big",
                        maximum: Number.MAX_SAFE_INTEGER,
                        note: "Integers must be within the safe integer range.",
                        inst,
                        origin,
                        inclusive: true,
                        continue: !def.abort,
                    });
                }
                else {
                    // too_small
                    payload.issues.push({
                        input,
                        code: "too_small",
                        minimum: Number.MIN_SAFE_INTEGER,
                        note: "Integers must be within the safe integer range.",
                        inst,
                        origin,
                        inclusive: true,
                        continue: !def.abort,
                    });
                }
                return;
            }
        }
        if (input < minimum) {
            payload.issues.push({
                origin: "number",
                input,
                code: "too_small",
                minimum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
        if (input > maximum) {
            payload.issues.push({
                origin: "number",
                input,
                code: "too_big",
                maximum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
    };
});
const $ZodCheckBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckBigIntFormat", (inst, def) => {
    $ZodCheck.init(inst, def); // no format checks
    const [minimum, maximum] = util.BIGINT_FORMAT_RANGES[def.format];
    inst._zod.check = (payload) => {
        const input = payload.value;
        if (input < minimum) {
            payload.issues.push({
                origin: "bigint",
                input,
                code: "too_small",
                minimum: minimum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
        if (input > maximum) {
            payload.issues.push({
                origin: "bigint",
                input,
                code: "too_big",
                maximum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodCheckMaxSize = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMaxSize", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size <= def.maximum)
            return;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            code: "too_big",
            maximum: def.maximum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMinSize = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMinSize", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size >= def.minimum)
            return;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            code: "too_small",
            minimum: def.minimum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckSizeEquals = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckSizeEquals", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size === def.size)
            return;
        const tooBig = size > def.size;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            ...(tooBig ? { code: "too_big", maximum: def.size } : { code: "too_small", minimum: def.size }),
            inclusive: true,
            exact: true,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMaxLength = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMaxLength", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // Strings are measured in Unicode code points, not UTF-16 units. A code point is at most two units, so a string that already fits in units fits in code points; only an overflow has to be counted.
        const length = typeof input === "string" && units > def.maximum ? util.codePointLength(input) : units;
        if (length <= def.maximum)
            return;
        const origin = util.getLengthableOrigin(input);
        payload.issues.push({
            origin,
            code: "too_big",
            maximum: def.maximum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMinLength = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckMinLength", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // A code point is one or two UTF-16 units, so fewer units than the floor can never reach it and twice the floor always clears it. Only in between is the exact count in doubt.
        const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2
            ? _util_js__WEBPACK_IMPORTED_MODULE_1__/* .codePointLength */ .O7(input)
            : units;
        if (length >= def.minimum)
            return;
        const origin = _util_js__WEBPACK_IMPORTED_MODULE_1__/* .getLengthableOrigin */ .Rc(input);
        payload.issues.push({
            origin,
            code: "too_small",
            minimum: def.minimum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckLengthEquals = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckLengthEquals", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // A code point is one or two UTF-16 units, so outside `[length, length * 2]` units the target is missed either way — and missed in the same direction in both measures.
        const length = typeof input === "string" && units >= def.length && units <= def.length * 2
            ? util.codePointLength(input)
            : units;
        if (length === def.length)
            return;
        const origin = util.getLengthableOrigin(input);
        const tooBig = length > def.length;
        payload.issues.push({
            origin,
            ...(tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length }),
            inclusive: true,
            exact: true,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckStringFormat = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckStringFormat", (inst, def) => {
    var _a, _b;
    $ZodCheck.init(inst, def);
    if (def.pattern)
        (_a = inst._zod).check ?? (_a.check = (payload) => {
            def.pattern.lastIndex = 0;
            if (def.pattern.test(payload.value))
                return;
            payload.issues.push({
                origin: "string",
                code: "invalid_format",
                format: def.format,
                input: payload.value,
                ...(def.pattern ? { pattern: def.pattern.toString() } : {}),
                inst,
                continue: !def.abort,
            });
        });
    else
        (_b = inst._zod).check ?? (_b.check = () => { });
});
const $ZodCheckRegex = /*@__PURE__*/ _core_js__WEBPACK_IMPORTED_MODULE_0__/* .$constructor */ .xI("$ZodCheckRegex", (inst, def) => {
    $ZodCheckStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        def.pattern.lastIndex = 0;
        if (def.pattern.test(payload.value))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "regex",
            input: payload.value,
            pattern: def.pattern.toString(),
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckLowerCase = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckLowerCase", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.lowercase);
    $ZodCheckStringFormat.init(inst, def);
})));
const $ZodCheckUpperCase = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckUpperCase", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.uppercase);
    $ZodCheckStringFormat.init(inst, def);
})));
const $ZodCheckIncludes = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckIncludes", (inst, def) => {
    $ZodCheck.init(inst, def);
    const escapedRegex = util.escapeRegex(def.includes);
    // `String.prototype.includes(sub, position)` matches `sub` at `position`
    // OR LATER, so the pattern must allow at least `position` leading chars
    // (`{N,}`), not exactly `position` chars (`{N}`).
    const pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
    def.pattern = pattern;
    inst._zod.check = (payload) => {
        if (payload.value.includes(def.includes, def.position))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "includes",
            includes: def.includes,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckStartsWith = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckStartsWith", (inst, def) => {
    $ZodCheck.init(inst, def);
    const pattern = new RegExp(`^${util.escapeRegex(def.prefix)}.*`);
    def.pattern ?? (def.pattern = pattern);
    inst._zod.check = (payload) => {
        if (payload.value.startsWith(def.prefix))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "starts_with",
            prefix: def.prefix,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckEndsWith = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckEndsWith", (inst, def) => {
    $ZodCheck.init(inst, def);
    const pattern = new RegExp(`.*${util.escapeRegex(def.suffix)}$`);
    def.pattern ?? (def.pattern = pattern);
    inst._zod.check = (payload) => {
        if (payload.value.endsWith(def.suffix))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "ends_with",
            suffix: def.suffix,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
///////////////////////////////////
/////    $ZodCheckProperty    /////
///////////////////////////////////
function handleCheckPropertyResult(result, payload, property) {
    if (result.issues.length) {
        payload.issues.push(...util.prefixIssues(property, result.issues));
    }
}
const $ZodCheckProperty = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckProperty", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        const result = def.schema._zod.run({
            value: payload.value[def.property],
            issues: [],
        }, {});
        if (result instanceof Promise) {
            return result.then((result) => handleCheckPropertyResult(result, payload, def.property));
        }
        handleCheckPropertyResult(result, payload, def.property);
        return;
    };
})));
const $ZodCheckProperties = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckProperties", (inst, def) => {
    $ZodCheck.init(inst, def);
    util.hide(inst, Symbol.iterator, function* () {
        yield inst;
    });
    // key and schema snapshotted together: reading one live and the other cached lets a later mutation of the caller's shape object pair a stale key with a missing schema
    let entries;
    inst._zod.check = (payload) => {
        // the base schema already typed the value, so only a nullish one is rejected here: the properties read on a primitive too, matching z.property() on a string's length
        if (payload.value == null) {
            payload.issues.push({ expected: "object", code: "invalid_type", input: payload.value, inst });
            return undefined;
        }
        entries ?? (entries = Reflect.ownKeys(def.shape).map((key) => [key, def.shape[key]]));
        const input = payload.value;
        let proms;
        for (const [key, schema] of entries) {
            const result = schema._zod.run({ value: input[key], issues: [] }, {});
            if (result instanceof Promise) {
                proms ?? (proms = []);
                proms.push(result.then((result) => handleCheckPropertyResult(result, payload, key)));
            }
            else {
                handleCheckPropertyResult(result, payload, key);
            }
        }
        if (proms)
            return Promise.all(proms).then(() => undefined);
        return undefined;
    };
})));
const $ZodCheckMimeType = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMimeType", (inst, def) => {
    $ZodCheck.init(inst, def);
    const mimeSet = new Set(def.mime);
    inst._zod.check = (payload) => {
        if (mimeSet.has(payload.value.type))
            return;
        payload.issues.push({
            code: "invalid_value",
            values: def.mime,
            input: payload.value.type,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckOverwrite = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckOverwrite", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        payload.value = def.tx(payload.value);
    };
})));


/***/ }),

/***/ 8532:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ config),
/* harmony export */   GT: () => (/* binding */ $ZodAsyncError),
/* harmony export */   cV: () => (/* binding */ $ZodEncodeError),
/* harmony export */   cr: () => (/* binding */ globalConfig),
/* harmony export */   tm: () => (/* binding */ NEVER),
/* harmony export */   xI: () => (/* binding */ $constructor)
/* harmony export */ });
/* unused harmony export $brand */
/* harmony import */ var _util_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4723);
var _a;

/** A special constant with type `never` */
const NEVER = /*@__PURE__*/ Object.freeze({
    status: "aborted",
});
/* Shared descriptor for installing `_zod`; defineProperty reads it
 * synchronously, so reusing one object avoids a per-instance allocation. */
const _zodDesc = { value: undefined, enumerable: false };
// null where suppressing the capture would be unrecoverable: `parse()` puts the frames back with `captureStackTrace`, so without it the throw would lose its stack. also latched to null once `stackTraceLimit` proves unassignable, which a realm can do at any point by hardening Error
let _E = "captureStackTrace" in Error ? Error : null;
// v8 captures a stack trace inside the Error constructor, which dominates a failed parse; costs only the frames, and parse() restores those. the constructor must RUN: Object.create is cheaper and passes instanceof, but Error.isError and util.types.isNativeError check an internal slot
function newError(Definition) {
    const E = _E;
    if (E) {
        const saved = E.stackTraceLimit;
        if (typeof saved === "number") {
            try {
                E.stackTraceLimit = 0;
            }
            catch {
                _E = null;
                return new Definition();
            }
            try {
                return new Definition();
            }
            finally {
                E.stackTraceLimit = saved;
            }
        }
    }
    return new Definition();
}
function $constructor(name, initializer, 
/** This trait's members, installed once on every prototype that composes it. They cannot be declared in the initializer above: that runs per instance, and the prototype is shared. */
proto, params) {
    // Prototype for this constructor's `_zod` internals. Lazily-derived fields (`values`, `pattern`, `optin`, …) install here once rather than as an accessor on every instance.
    const zodProto = {};
    // Assigning the fields in the constructor body is what gives instances in-object slots; building the object literally and reparenting it costs a second allocation and a generic property copy.
    function Internals(def) {
        this.def = def;
        this.constr = _;
        this.traits = new Set();
    }
    Internals.prototype = zodProto;
    const protoMembers = proto;
    // One trait's members land on every prototype whose chain composes it, so the answer is per prototype rather than per trait.
    const initialized = protoMembers && new WeakSet();
    function init(inst, def) {
        if (!inst._zod) {
            _zodDesc.value = new Internals(def);
            try {
                Object.defineProperty(inst, "_zod", _zodDesc);
            }
            finally {
                // Cleared even on throw, so the shared descriptor never leaks one instance's internals into the next.
                _zodDesc.value = undefined;
            }
        }
        else if (inst._zod.traits.has(name)) {
            return;
        }
        inst._zod.traits.add(name);
        initializer(inst, def);
        if (initialized) {
            // `super(def)` from a user subclass gives `this` a prototype the subclass owns, and installing there would overwrite whatever the subclass declared. `constr` built the instance, so its prototype is the one below the subclass's that should carry the members. A receiver whose chain never reaches that prototype installs on its own, which for a plain object handed straight to `init` means `Object.prototype` — unchanged from before.
            const own = Object.getPrototypeOf(inst);
            const ctorProto = inst._zod.constr.prototype;
            let up = own;
            while (up && up !== ctorProto)
                up = Object.getPrototypeOf(up);
            const target = up ?? own;
            if (!initialized.has(target)) {
                initialized.add(target);
                (0,_util_js__WEBPACK_IMPORTED_MODULE_0__/* .members */ .ol)(target, protoMembers);
            }
        }
        // support prototype modifications; for-in avoids the array allocation of Object.keys on the (usually empty) prototype
        const proto = _.prototype;
        for (const k in proto) {
            if (!Object.prototype.hasOwnProperty.call(proto, k))
                continue;
            if (!(k in inst)) {
                inst[k] = proto[k].bind(inst);
            }
        }
    }
    // doesn't work if Parent has a constructor with arguments
    const Parent = params?.Parent ?? Object;
    class Definition extends Parent {
    }
    Object.defineProperty(Definition, "name", { value: name });
    function _(def) {
        const inst = params?.Parent ? newError(Definition) : this;
        init(inst, def);
        const deferred = inst._zod.deferred;
        if (deferred) {
            for (const fn of deferred) {
                fn();
            }
            // Released: initializers run once, and the list would otherwise be retained for the schema's lifetime.
            inst._zod.deferred = undefined;
        }
        // Global post-processor hook. Internal: installed by `import "zod/compile"` to enable AOT compilation for every constructed schema. Runs last, once the instance is fully built, because it hands the instance to compile(). The post-processor is expected to be reentrancy-guarded by its own implementation.
        const pp = globalThis.__zod_globalConfig?.postProcessor;
        if (pp)
            pp(inst);
        return inst;
    }
    Object.defineProperty(_, "init", { value: init });
    Object.defineProperty(_, Symbol.hasInstance, {
        value: (inst) => {
            if (params?.Parent && inst instanceof params.Parent)
                return true;
            return inst?._zod?.traits?.has(name);
        },
    });
    Object.defineProperty(_, "name", { value: name });
    return _;
}
//////////////////////////////   UTILITIES   ///////////////////////////////////////
const $brand = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("zod_brand")));
class $ZodAsyncError extends Error {
    constructor() {
        super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
    }
}
class $ZodEncodeError extends Error {
    constructor(name) {
        super(`Encountered unidirectional transform during encode: ${name}`);
        this.name = "ZodEncodeError";
    }
}
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
const globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
    if (newConfig)
        Object.assign(globalConfig, newConfig);
    return globalConfig;
}


/***/ }),

/***/ 3945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  qg: () => (/* binding */ parse),
  EJ: () => (/* binding */ parseAsync),
  xL: () => (/* binding */ safeParse),
  bp: () => (/* binding */ safeParseAsync)
});

// UNUSED EXPORTS: _decode, _decodeAsync, _encode, _encodeAsync, _parse, _parseAsync, _safeDecode, _safeDecodeAsync, _safeEncode, _safeEncodeAsync, _safeParse, _safeParseAsync, decode, decodeAsync, encode, encodeAsync, safeDecode, safeDecodeAsync, safeEncode, safeEncodeAsync, validate, validateAsync

// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core_core = __nccwpck_require__(8532);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/util.js
var util = __nccwpck_require__(4723);
;// CONCATENATED MODULE: ./node_modules/zod/v4/core/errors.js


/* Computing the message eagerly is expensive (pretty-printed JSON of all
 * issues), so defer it until first read. The accessor functions and
 * descriptors are shared across instances to keep error construction
 * cheap; the computed message is cached on the internals object. The
 * setter preserves plain assignment semantics for consumers that
 * overwrite `message`. */
function _getMessage() {
    const internals = this._zod;
    internals.message ?? (internals.message = JSON.stringify(internals.def, util/* jsonStringifyReplacer */.k8, 2));
    return internals.message;
}
function _setMessage(value) {
    this._zod.message = value;
}
const _messageDesc = {
    get: _getMessage,
    set: _setMessage,
    enumerable: true,
    configurable: true,
};
const _issuesDesc = { value: undefined, enumerable: false };
/* Prototypes that already carry the lazy `toString`. Seeded with the
 * intrinsics so that `init` on a foreign object — it accepts any object —
 * can never install an accessor onto a prototype we do not own. */
const _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
const initializer = (inst, def) => {
    inst.name = "$ZodError";
    // `_zod` is already non-enumerable: $constructor's init defined it with this same descriptor
    _issuesDesc.value = def;
    Object.defineProperty(inst, "issues", _issuesDesc);
    // Clear the shared slot; a retained `value` pins the last error's issues.
    _issuesDesc.value = undefined;
    Object.defineProperty(inst, "message", _messageDesc);
    /* `toString` lives as a non-enumerable lazy getter on the shared
     * prototype; on first access it caches a per-instance closure so
     * detached usage still works. */
    const proto = Object.getPrototypeOf(inst);
    if (!_installedToString.has(proto)) {
        _installedToString.add(proto);
        Object.defineProperty(proto, "toString", {
            configurable: true,
            enumerable: false,
            get() {
                const value = () => this.message;
                Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
                return value;
            },
            set(value) {
                Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
            },
        });
    }
};
const $ZodError = (0,core_core/* $constructor */.xI)("$ZodError", initializer);
const $ZodRealError = (0,core_core/* $constructor */.xI)("$ZodError", initializer, undefined, {
    Parent: Error,
});
/** Get-or-create `obj[key]` as an own data property. A path segment naming an inherited member
 * ("toString", "constructor") would otherwise read through to the prototype, and assigning
 * "__proto__" would hit the setter instead of creating a key. */
function node(obj, key, make) {
    if (!Object.prototype.hasOwnProperty.call(obj, key)) {
        if (key === "__proto__") {
            Object.defineProperty(obj, key, { value: make(), writable: true, enumerable: true, configurable: true });
        }
        else {
            obj[key] = make();
        }
    }
    return obj[key];
}
function flattenError(error, mapper = (issue) => issue.message) {
    const fieldErrors = {};
    const formErrors = [];
    for (const sub of error.issues) {
        if (sub.path.length > 0) {
            node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
        }
        else {
            formErrors.push(mapper(sub));
        }
    }
    return { formErrors, fieldErrors };
}
function formatError(error, mapper = (issue) => issue.message) {
    const fieldErrors = { _errors: [] };
    const processError = (error, path = []) => {
        for (const issue of error.issues) {
            if (issue.code === "invalid_union" && issue.errors.length) {
                issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
            }
            else if (issue.code === "invalid_key") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else if (issue.code === "invalid_element") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else {
                const fullpath = [...path, ...issue.path];
                if (fullpath.length === 0) {
                    fieldErrors._errors.push(mapper(issue));
                }
                else {
                    let curr = fieldErrors;
                    let i = 0;
                    while (i < fullpath.length) {
                        const el = fullpath[i];
                        const terminal = i === fullpath.length - 1;
                        // `_errors` is reserved by this legacy format, so merge a matching path segment into the current node instead of treating its array as a child.
                        if (el === "_errors") {
                            if (terminal)
                                curr._errors.push(mapper(issue));
                            i++;
                            continue;
                        }
                        // A path element may collide with an inherited property name such as
                        // "__proto__" or "constructor". Truthiness checks read the prototype
                        // (so no node is created, then ._errors.push throws), and bracket
                        // assignment of "__proto__" hits the setter instead of creating an
                        // own key. Guard the read with hasOwnProperty and create the node
                        // with defineProperty so any path element becomes a real own key.
                        if (!Object.prototype.hasOwnProperty.call(curr, el)) {
                            Object.defineProperty(curr, el, {
                                value: { _errors: [] },
                                enumerable: true,
                                writable: true,
                                configurable: true,
                            });
                        }
                        const node = curr[el];
                        if (terminal) {
                            node._errors.push(mapper(issue));
                        }
                        curr = node;
                        i++;
                    }
                }
            }
        }
    };
    processError(error);
    return fieldErrors;
}
function treeifyError(error, mapper = (issue) => issue.message) {
    const result = { errors: [] };
    const processError = (error, path = []) => {
        var _a;
        for (const issue of error.issues) {
            if (issue.code === "invalid_union" && issue.errors.length) {
                // regular union error
                issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
            }
            else if (issue.code === "invalid_key") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else if (issue.code === "invalid_element") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else {
                const fullpath = [...path, ...issue.path];
                if (fullpath.length === 0) {
                    result.errors.push(mapper(issue));
                    continue;
                }
                let curr = result;
                let i = 0;
                while (i < fullpath.length) {
                    const el = fullpath[i];
                    const terminal = i === fullpath.length - 1;
                    if (typeof el === "string") {
                        curr.properties ?? (curr.properties = {});
                        // el may collide with an inherited property name ("__proto__",
                        // "constructor", ...); ??= reads the prototype so the node is never
                        // created and curr.errors.push throws. Guard with hasOwnProperty and
                        // create the node with defineProperty so "__proto__" becomes a real
                        // own key rather than invoking the prototype setter.
                        if (!Object.prototype.hasOwnProperty.call(curr.properties, el)) {
                            Object.defineProperty(curr.properties, el, {
                                value: { errors: [] },
                                enumerable: true,
                                writable: true,
                                configurable: true,
                            });
                        }
                        curr = curr.properties[el];
                    }
                    else {
                        curr.items ?? (curr.items = []);
                        (_a = curr.items)[el] ?? (_a[el] = { errors: [] });
                        curr = curr.items[el];
                    }
                    if (terminal) {
                        curr.errors.push(mapper(issue));
                    }
                    i++;
                }
            }
        }
    };
    processError(error);
    return result;
}
/** Format a ZodError as a human-readable string in the following form.
 *
 * From
 *
 * ```ts
 * ZodError {
 *   issues: [
 *     {
 *       expected: 'string',
 *       code: 'invalid_type',
 *       path: [ 'username' ],
 *       message: 'Invalid input: expected string'
 *     },
 *     {
 *       expected: 'number',
 *       code: 'invalid_type',
 *       path: [ 'favoriteNumbers', 1 ],
 *       message: 'Invalid input: expected number'
 *     }
 *   ];
 * }
 * ```
 *
 * to
 *
 * ```
 * username
 *   ✖ Expected number, received string at "username
 * favoriteNumbers[0]
 *   ✖ Invalid input: expected number
 * ```
 */
function toDotPath(_path) {
    const segs = [];
    const path = _path.map((seg) => (typeof seg === "object" ? seg.key : seg));
    for (const seg of path) {
        if (typeof seg === "number")
            segs.push(`[${seg}]`);
        else if (typeof seg === "symbol")
            segs.push(`[${JSON.stringify(String(seg))}]`);
        else if (/[^\w$]/.test(seg))
            segs.push(`[${JSON.stringify(seg)}]`);
        else {
            if (segs.length)
                segs.push(".");
            segs.push(seg);
        }
    }
    return segs.join("");
}
function prettifyError(error) {
    const lines = [];
    // sort by path length
    const issues = [...error.issues].sort((a, b) => (a.path ?? []).length - (b.path ?? []).length);
    // Process each issue
    for (const issue of issues) {
        lines.push(`✖ ${issue.message}`);
        if (issue.path?.length)
            lines.push(`  → at ${toDotPath(issue.path)}`);
    }
    // Convert Map to formatted string
    return lines.join("\n");
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/parse.js



// Always both keys, so the `_params` read site in `_parse` sees one object shape rather than two.
function finalizeParams(callee, params) {
    return { callee: params?.callee ?? callee, Err: params?.Err };
}
const _parse = (_Err) => {
    const fn = (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
        const result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise) {
            throw new core_core/* $ZodAsyncError */.GT();
        }
        if (result.issues.length) {
            const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())));
            util/* captureStackTrace */.gx(e, _params?.callee ?? fn);
            throw e;
        }
        return result.value;
    };
    return fn;
};
const parse = /* @__PURE__*/ _parse($ZodRealError);
const _parseAsync = (_Err) => {
    const fn = async (schema, value, _ctx, params) => {
        const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
        let result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise)
            result = await result;
        if (result.issues.length) {
            const e = new (params?.Err ?? _Err)(result.issues.map((iss) => util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())));
            util/* captureStackTrace */.gx(e, params?.callee ?? fn);
            throw e;
        }
        return result.value;
    };
    return fn;
};
const parseAsync = /* @__PURE__*/ _parseAsync($ZodRealError);
const _safeParse = (_Err) => (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
        throw new core_core/* $ZodAsyncError */.GT();
    }
    return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
const safeParse = /* @__PURE__*/ _safeParse($ZodRealError);
// the error is built on the first read of `error`: finalizing the issues and constructing the instance is most of a failing parse, and a caller that only branches on `success` never pays it. a getter in the literal keeps this small; the alternative, one shared accessor descriptor plus a hidden state slot, reads ~15% faster but costs ~75 B gzipped in every bundle
function failure(Err, issues, ctx) {
    let error;
    return {
        success: false,
        get error() {
            if (!error) {
                error = new Err(issues.map((iss) => util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())));
                // finalizeIssue drops `input`, so the built error holds nothing; keeping the raw issues past this point pins the parsed value for the life of the result
                issues = undefined;
                ctx = undefined;
            }
            return error;
        },
        set error(e) {
            error = e;
            // a replacement makes the getter's branch unreachable, so the captures have to go here too
            issues = undefined;
            ctx = undefined;
        },
    };
}
const _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
        result = await result;
    return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
const safeParseAsync = /* @__PURE__*/ _safeParseAsync($ZodRealError);
// registry mirrors of the compiler's sentinels, so this module never imports the compiler
const COMPILE_INVALID = /* @__PURE__ */ (/* unused pure expression or super */ null && (Symbol.for("zod.compile.invalid")));
const COMPILE_FALLBACK = /* @__PURE__ */ (/* unused pure expression or super */ null && (Symbol.for("zod.compile.fallback")));
// Deliberately tiny, because v8 will not inline a body carrying the fallback's object literals and throw. Everything that is not the compiled happy path lives in validateFallback, and that split is worth ~35% on a compiled schema.
const validate = ((schema, value, _ctx) => {
    const validator = schema._zod.bag.validator;
    if (validator !== undefined) {
        if (validator(value) !== COMPILE_INVALID)
            return true;
        // a definite sentinel means the runtime would reject, so skip the re-parse; a ctx can still change the answer
        if (validator.definite === true && _ctx === undefined)
            return false;
    }
    return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
    const ctx = _ctx
        ? { ..._ctx, async: false, abortEarly: true }
        : { async: false, abortEarly: true };
    const fallbackRun = schema._zod.bag.fallbackRun;
    let result;
    if (fallbackRun) {
        // skip nested fast paths on the fallback, so user callbacks keep the at-most-twice bound
        ctx[COMPILE_FALLBACK] = true;
        result = fallbackRun({ value, issues: [] }, ctx);
    }
    else {
        result = schema._zod.run({ value, issues: [] }, ctx);
    }
    if (result instanceof Promise) {
        throw new core.$ZodAsyncError();
    }
    return result.issues.length === 0;
}
// no fast path: the compiler keeps async parses on the runtime, because a promise-returning callback that is not declared async compiles to a throw
const validateAsync = async (schema, value, _ctx) => {
    const ctx = _ctx
        ? { ..._ctx, async: true, abortEarly: true }
        : { async: true, abortEarly: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
        result = await result;
    return result.issues.length === 0;
};
const _encode = (_Err) => {
    const parse = _parse(_Err);
    const fn = (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
        return parse(schema, value, ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const encode = /* @__PURE__*/ _encode($ZodRealError);
const _decode = (_Err) => {
    const parse = _parse(_Err);
    const fn = (schema, value, _ctx, _params) => {
        return parse(schema, value, _ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const decode = /* @__PURE__*/ _decode($ZodRealError);
const _encodeAsync = (_Err) => {
    const parseAsync = _parseAsync(_Err);
    const fn = async (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
        return (await parseAsync(schema, value, ctx, finalizeParams(fn, _params)));
    };
    return fn;
};
const encodeAsync = /* @__PURE__*/ _encodeAsync($ZodRealError);
const _decodeAsync = (_Err) => {
    const parseAsync = _parseAsync(_Err);
    const fn = async (schema, value, _ctx, _params) => {
        return await parseAsync(schema, value, _ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const decodeAsync = /* @__PURE__*/ _decodeAsync($ZodRealError);
const _safeEncode = (_Err) => (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return _safeParse(_Err)(schema, value, ctx);
};
const safeEncode = /* @__PURE__*/ _safeEncode($ZodRealError);
const _safeDecode = (_Err) => (schema, value, _ctx) => {
    return _safeParse(_Err)(schema, value, _ctx);
};
const safeDecode = /* @__PURE__*/ _safeDecode($ZodRealError);
const _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return _safeParseAsync(_Err)(schema, value, ctx);
};
const safeEncodeAsync = /* @__PURE__*/ _safeEncodeAsync($ZodRealError);
const _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
    return _safeParseAsync(_Err)(schema, value, _ctx);
};
const safeDecodeAsync = /* @__PURE__*/ _safeDecodeAsync($ZodRealError);


/***/ }),

/***/ 9396:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   fd: () => (/* binding */ globalRegistry),
/* harmony export */   u5: () => (/* binding */ registry)
/* harmony export */ });
/* unused harmony exports $output, $input, $ZodRegistry */
var _a;
const $output = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("ZodOutput")));
const $input = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("ZodInput")));
class $ZodRegistry {
    constructor() {
        this._map = new WeakMap();
        this._idmap = new Map();
    }
    add(schema, ..._meta) {
        const meta = _meta[0];
        this._map.set(schema, meta);
        if (meta && typeof meta === "object" && "id" in meta) {
            this._idmap.set(meta.id, schema);
        }
        return this;
    }
    clear() {
        this._map = new WeakMap();
        this._idmap = new Map();
        return this;
    }
    remove(schema) {
        const meta = this._map.get(schema);
        if (meta && typeof meta === "object" && "id" in meta) {
            this._idmap.delete(meta.id);
        }
        this._map.delete(schema);
        return this;
    }
    get(schema) {
        // return this._map.get(schema) as any;
        // inherit metadata
        const p = schema._zod.parent;
        if (p) {
            const pm = { ...(this.get(p) ?? {}) };
            delete pm.id; // do not inherit id
            const f = { ...pm, ...this._map.get(schema) };
            return Object.keys(f).length ? f : undefined;
        }
        return this._map.get(schema);
    }
    has(schema) {
        return this._map.has(schema);
    }
}
// registries
function registry() {
    return new $ZodRegistry();
}
(_a = globalThis).__zod_globalRegistry ?? (_a.__zod_globalRegistry = registry());
const globalRegistry = globalThis.__zod_globalRegistry;


/***/ }),

/***/ 4723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ normalizeParams),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   NM: () => (/* binding */ optionalKeys),
/* harmony export */   O7: () => (/* binding */ codePointLength),
/* harmony export */   PO: () => (/* binding */ cached),
/* harmony export */   QH: () => (/* binding */ aborted),
/* harmony export */   Qd: () => (/* binding */ isPlainObject),
/* harmony export */   Rc: () => (/* binding */ getLengthableOrigin),
/* harmony export */   Up: () => (/* binding */ pick),
/* harmony export */   Vy: () => (/* binding */ assignProp),
/* harmony export */   X: () => (/* binding */ installLazyProp),
/* harmony export */   cl: () => (/* binding */ nullish),
/* harmony export */   d3: () => (/* binding */ attachSchema),
/* harmony export */   gx: () => (/* binding */ captureStackTrace),
/* harmony export */   hi: () => (/* binding */ sizeCaps),
/* harmony export */   iR: () => (/* binding */ finalizeIssue),
/* harmony export */   jD: () => (/* binding */ hide),
/* harmony export */   k8: () => (/* binding */ jsonStringifyReplacer),
/* harmony export */   lQ: () => (/* binding */ prefixIssues),
/* harmony export */   o8: () => (/* binding */ clone),
/* harmony export */   ol: () => (/* binding */ members),
/* harmony export */   p6: () => (/* binding */ cleanRegex),
/* harmony export */   qQ: () => (/* binding */ propertyKeyTypes),
/* harmony export */   qh: () => (/* binding */ own),
/* harmony export */   rL: () => (/* binding */ explicitlyAborted),
/* harmony export */   sD: () => (/* binding */ escapeRegex),
/* harmony export */   v5: () => (/* binding */ defineLazyInternal),
/* harmony export */   w5: () => (/* binding */ getEnumValues),
/* harmony export */   yG: () => (/* binding */ shallowClone),
/* harmony export */   zH: () => (/* binding */ NUMBER_FORMAT_RANGES)
/* harmony export */ });
/* unused harmony exports assertEqual, assertNotEqual, toZod, assertIs, assertNever, assert, joinValues, floatSafeRemainder, defineLazy, objectClone, rawShape, mergeDefs, cloneDef, getElementAtPath, promiseAllObject, randomString, esc, slugify, allowsEval, numKeys, getParsedType, primitiveTypes, createTransparentProxy, stringifyPrimitive, BIGINT_FORMAT_RANGES, omit, extend, safeExtend, merge, partial, required, unwrapMessage, getSizableOrigin, parsedType, issue, cleanEnum, base64ToUint8Array, uint8ArrayToBase64, base64urlToUint8Array, uint8ArrayToBase64url, hexToUint8Array, uint8ArrayToHex, Class, derived, CONSTANT_CATCH, constantCatch */

// functions
function assertEqual(val) {
    return val;
}
function assertNotEqual(val) {
    return val;
}
function toZod() {
    return (schema) => schema;
}
function assertIs(_arg) { }
function assertNever(_x) {
    throw new Error("Unexpected value in exhaustive check");
}
function assert(_) { }
function getEnumValues(entries) {
    const numericValues = Object.values(entries).filter((v) => typeof v === "number");
    const values = Object.entries(entries)
        .filter(([k, _]) => numericValues.indexOf(+k) === -1)
        .map(([_, v]) => v);
    return values;
}
function joinValues(array, separator = "|") {
    return array.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
    if (typeof value === "bigint")
        return value.toString();
    return value;
}
// the accessor lives on a shared prototype: an own accessor makes every box a dictionary-mode object (~360 B and a slow load per read against ~100 B and an inlined getter here)
class Cached {
    constructor(getter) {
        this._getter = getter;
        this._value = undefined;
    }
    get value() {
        const getter = this._getter;
        if (getter !== undefined) {
            this._value = getter();
            this._getter = undefined;
        }
        return this._value;
    }
}
function cached(getter) {
    return new Cached(getter);
}
function nullish(input) {
    return input === null || input === undefined;
}
function cleanRegex(source) {
    const start = source.startsWith("^") ? 1 : 0;
    const end = source.endsWith("$") ? source.length - 1 : source.length;
    return source.slice(start, end);
}
function floatSafeRemainder(val, step) {
    const ratio = val / step;
    const roundedRatio = Math.round(ratio);
    // `val` and `step` each round to a double before the division rounds again, so a true decimal multiple's quotient can sit up to 1.5 of these scaled epsilons from the integer. A 1x tolerance therefore rejected 2.03 as a multiple of 0.07; 4x covers the worst case with margin.
    const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
    if (Math.abs(ratio - roundedRatio) < tolerance)
        return 0;
    return ratio - roundedRatio;
}
const EVALUATING = /* @__PURE__*/ (/* unused pure expression or super */ null && (Symbol("evaluating")));
function defineLazy(object, key, getter) {
    let value = undefined;
    Object.defineProperty(object, key, {
        get() {
            if (value === EVALUATING) {
                // Circular reference detected, return undefined to break the cycle
                return undefined;
            }
            if (value === undefined) {
                value = EVALUATING;
                value = getter();
            }
            return value;
        },
        set(v) {
            Object.defineProperty(object, key, {
                value: v,
                // configurable: true,
            });
            // object[key] = v;
        },
        configurable: true,
    });
}
function objectClone(obj) {
    return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target, prop, value) {
    Object.defineProperty(target, prop, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
    });
}
/**
 * Whichever object a def's `shape` currently answers from: the one the caller passed until the first read, the frozen copy after it.
 *
 * Its keys and descriptors read without invoking anything, which is what lets a discriminated union check its discriminator, and the cycle walk read a shape, without resolving a getter that references the schema being constructed. A def that answers `shape` from an accessor of its own has none.
 */
function rawShape(def) {
    const desc = Object.getOwnPropertyDescriptor(def, "shape");
    return desc?.get ? desc.get.raw : desc?.value;
}
// where a builder reads its source's keys and descriptors, resolving only a shape a def answers for itself. A shape resolves by object spread, so only its enumerable keys are ever part of it.
function sourceShape(schema) {
    return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
// a key whose value is not settled yet, self-caching so every read after the first gets the same one
function deferProp(target, key, getter) {
    Object.defineProperty(target, key, {
        get() {
            const value = getter();
            assignProp(this, key, value);
            return value;
        },
        enumerable: true,
        configurable: true,
    });
}
// Writes a settled key. A plain assignment is much cheaper than `defineProperty` and produces the same descriptor, but it runs whatever setter already answers to the key — an accessor this shape deferred, or an inherited one, which `__proto__` has on every object and prototype pollution can add for any name.
function putProp(target, key, value) {
    if (key in target)
        assignProp(target, key, value);
    else
        target[key] = value;
}
/**
 * Copies `keys` of `source`'s shape onto `target`, each value passed through `wrap`.
 *
 * A key the source has resolved is copied through now, so the derived shape states it outright and nothing has to resolve it to learn what it holds. A key the source still defers stays deferred, and reads back through the source's own `shape`, so it resolves once and both shapes get that one schema.
 */
function mirrorShape(target, source, keys, wrap) {
    const raw = sourceShape(source);
    for (const key of keys) {
        const desc = Object.getOwnPropertyDescriptor(raw, key);
        if (!desc.enumerable)
            continue;
        if (desc.get) {
            deferProp(target, key, () => {
                const value = source._zod.def.shape[key];
                return wrap ? wrap(value, key) : value;
            });
        }
        else
            putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
    }
}
// same, for a plain shape a caller passed rather than a schema's
function mirrorProps(target, source) {
    for (const key of Reflect.ownKeys(source)) {
        const desc = Object.getOwnPropertyDescriptor(source, key);
        if (!desc.enumerable)
            continue;
        if (desc.get)
            deferProp(target, key, () => source[key]);
        else
            putProp(target, key, desc.value);
    }
}
function mergeDefs(...defs) {
    const mergedDescriptors = {};
    for (const def of defs) {
        const descriptors = Object.getOwnPropertyDescriptors(def);
        Object.assign(mergedDescriptors, descriptors);
    }
    return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema) {
    return mergeDefs(schema._zod.def);
}
function getElementAtPath(obj, path) {
    if (!path)
        return obj;
    return path.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
    const keys = Object.keys(promisesObj);
    const promises = keys.map((key) => promisesObj[key]);
    return Promise.all(promises).then((results) => {
        const resolvedObj = {};
        for (let i = 0; i < keys.length; i++) {
            resolvedObj[keys[i]] = results[i];
        }
        return resolvedObj;
    });
}
function randomString(length = 10) {
    const chars = "abcdefghijklmnopqrstuvwxyz";
    let str = "";
    for (let i = 0; i < length; i++) {
        str += chars[Math.floor(Math.random() * chars.length)];
    }
    return str;
}
function esc(str) {
    return JSON.stringify(str);
}
function slugify(input) {
    return input
        .toLowerCase()
        .trim()
        .replace(/[^\w\s-]/g, "")
        .replace(/[\s_-]+/g, "-")
        .replace(/^-+|-+$/g, "");
}
const captureStackTrace = ("captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => { });
function isObject(data) {
    return typeof data === "object" && data !== null && !Array.isArray(data);
}
const allowsEval = /* @__PURE__*/ (/* unused pure expression or super */ null && (cached(() => {
    // Skip the probe under `jitless`: strict CSPs report the caught `new Function` as a `securitypolicyviolation` even though the throw is swallowed.
    if (globalConfig.jitless) {
        return false;
    }
    // @ts-ignore
    if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
        return false;
    }
    try {
        const F = Function;
        new F("");
        return true;
    }
    catch (_) {
        return false;
    }
})));
function isPlainObject(o) {
    if (isObject(o) === false)
        return false;
    // modified constructor
    const ctor = o.constructor;
    if (ctor === undefined)
        return true;
    if (typeof ctor !== "function")
        return true;
    // modified prototype
    const prot = ctor.prototype;
    if (isObject(prot) === false)
        return false;
    // ctor doesn't have static `isPrototypeOf`
    if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
        return false;
    }
    return true;
}
function shallowClone(o) {
    if (isPlainObject(o))
        return { ...o };
    if (Array.isArray(o))
        return [...o];
    if (o instanceof Map)
        return new Map(o);
    if (o instanceof Set)
        return new Set(o);
    return o;
}
function numKeys(data) {
    let keyCount = 0;
    for (const key in data) {
        if (Object.prototype.hasOwnProperty.call(data, key)) {
            keyCount++;
        }
    }
    return keyCount;
}
const getParsedType = (data) => {
    const t = typeof data;
    switch (t) {
        case "undefined":
            return "undefined";
        case "string":
            return "string";
        case "number":
            return Number.isNaN(data) ? "nan" : "number";
        case "boolean":
            return "boolean";
        case "function":
            return "function";
        case "bigint":
            return "bigint";
        case "symbol":
            return "symbol";
        case "object":
            if (Array.isArray(data)) {
                return "array";
            }
            if (data === null) {
                return "null";
            }
            if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
                return "promise";
            }
            if (typeof Map !== "undefined" && data instanceof Map) {
                return "map";
            }
            if (typeof Set !== "undefined" && data instanceof Set) {
                return "set";
            }
            if (typeof Date !== "undefined" && data instanceof Date) {
                return "date";
            }
            // @ts-ignore
            if (typeof File !== "undefined" && data instanceof File) {
                return "file";
            }
            return "object";
        default:
            throw new Error(`Unknown data type: ${t}`);
    }
};
const propertyKeyTypes = /* @__PURE__*/ new Set(["string", "number", "symbol"]);
const primitiveTypes = /* @__PURE__*/ new Set([
    "string",
    "number",
    "bigint",
    "boolean",
    "symbol",
    "undefined",
]);
function escapeRegex(str) {
    return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
// zod-specific utils
function clone(inst, def, params) {
    const cl = new inst._zod.constr(def ?? inst._zod.def);
    if (!def || params?.parent)
        cl._zod.parent = inst;
    return cl;
}
function normalizeParams(_params) {
    const params = _params;
    if (!params)
        return {};
    if (typeof params === "string")
        return { error: () => params };
    if (params?.message !== undefined) {
        if (params?.error !== undefined)
            throw new Error("Cannot specify both `message` and `error` params");
        params.error = params.message;
    }
    delete params.message;
    if (typeof params.error === "string")
        return { ...params, error: () => params.error };
    return params;
}
function createTransparentProxy(getter) {
    let target;
    return new Proxy({}, {
        get(_, prop, receiver) {
            target ?? (target = getter());
            return Reflect.get(target, prop, receiver);
        },
        set(_, prop, value, receiver) {
            target ?? (target = getter());
            return Reflect.set(target, prop, value, receiver);
        },
        has(_, prop) {
            target ?? (target = getter());
            return Reflect.has(target, prop);
        },
        deleteProperty(_, prop) {
            target ?? (target = getter());
            return Reflect.deleteProperty(target, prop);
        },
        ownKeys(_) {
            target ?? (target = getter());
            return Reflect.ownKeys(target);
        },
        getOwnPropertyDescriptor(_, prop) {
            target ?? (target = getter());
            return Reflect.getOwnPropertyDescriptor(target, prop);
        },
        defineProperty(_, prop, descriptor) {
            target ?? (target = getter());
            return Reflect.defineProperty(target, prop, descriptor);
        },
    });
}
function stringifyPrimitive(value) {
    if (typeof value === "bigint")
        return value.toString() + "n";
    if (typeof value === "string")
        return `"${value}"`;
    return `${value}`;
}
function optionalKeys(shape) {
    return Object.keys(shape).filter((k) => {
        return shape[k]._zod.optin !== undefined && shape[k]._zod.optout === "optional";
    });
}
// Wrapped in a `@__PURE__` IIFE: esbuild never tree-shakes a top-level initializer that contains a member access on `Number`, so the bare object literal survived into every bundle.
const NUMBER_FORMAT_RANGES = /*@__PURE__*/ (() => ({
    safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
    int32: [-2147483648, 2147483647],
    uint32: [0, 4294967295],
    float32: [-3.4028234663852886e38, 3.4028234663852886e38],
    float64: [-Number.MAX_VALUE, Number.MAX_VALUE],
}))();
const BIGINT_FORMAT_RANGES = {
    int64: [/* @__PURE__*/ BigInt("-9223372036854775808"), /* @__PURE__*/ BigInt("9223372036854775807")],
    uint64: [/* @__PURE__*/ BigInt(0), /* @__PURE__*/ BigInt("18446744073709551615")],
};
function pick(schema, mask) {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(".pick() cannot be used on object schemas containing refinements");
    }
    const newShape = {};
    mirrorShape(newShape, schema, maskedKeys(schema, mask));
    return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
// the mask keys that select something, checked against the source's shape without resolving it
function maskedKeys(schema, mask) {
    const raw = sourceShape(schema);
    const keys = [];
    // `for...in` skips symbols, so a symbol in the mask would select nothing
    for (const key of Reflect.ownKeys(mask)) {
        if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
            throw new Error(`Unrecognized key: "${String(key)}"`);
        }
        if (mask[key])
            keys.push(key);
    }
    return keys;
}
function omit(schema, mask) {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(".omit() cannot be used on object schemas containing refinements");
    }
    const omitted = new Set(maskedKeys(schema, mask));
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
    return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema, shape) {
    if (!isPlainObject(shape)) {
        throw new Error("Invalid input to extend: expected a plain object");
    }
    const checks = schema._zod.def.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        // Only throw if new shape overlaps with existing shape. Use getOwnPropertyDescriptor to check key existence without accessing values
        const existingShape = sourceShape(schema);
        for (const key of Reflect.ownKeys(shape)) {
            if (Object.getOwnPropertyDescriptor(existingShape, key) !== undefined) {
                throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
            }
        }
    }
    return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
// the source's keys, then the caller's overlaid on top
function extended(schema, shape) {
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
    mirrorProps(newShape, shape);
    return newShape;
}
function safeExtend(schema, shape) {
    if (!isPlainObject(shape)) {
        throw new Error("Invalid input to safeExtend: expected a plain object");
    }
    return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a, b) {
    if (!b?._zod?.def) {
        throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
    }
    if (a._zod.def.checks?.length) {
        throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
    }
    const newShape = {};
    mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
    mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
    const def = mergeDefs(a._zod.def, {
        shape: newShape,
        get catchall() {
            return b._zod.def.catchall;
        },
        checks: b._zod.def.checks ?? [],
    });
    return clone(a, def);
}
function partial(Class, schema, mask, name = "partial") {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
    }
    const selected = mask ? new Set(maskedKeys(schema, mask)) : undefined;
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class &&
        ((value, key) => (selected && !selected.has(key) ? value : new Class({ type: "optional", innerType: value }))));
    return clone(schema, mergeDefs(schema._zod.def, { shape: newShape, checks: [] }));
}
function required(Class, schema, mask) {
    const selected = mask ? new Set(maskedKeys(schema, mask)) : undefined;
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => 
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class({ type: "nonoptional", innerType: value }));
    return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
// invalid_type | too_big | too_small | invalid_format | not_multiple_of | unrecognized_keys | invalid_union | invalid_key | invalid_element | invalid_value | custom
function aborted(x, startIndex = 0) {
    if (x.aborted === true)
        return true;
    for (let i = startIndex; i < x.issues.length; i++) {
        if (x.issues[i]?.continue !== true) {
            return true;
        }
    }
    return false;
}
// Checks for explicit abort (continue === false), as opposed to implicit abort (continue === undefined). Used to respect `abort: true` in .refine() even for checks that have a `when` function.
function explicitlyAborted(x, startIndex = 0) {
    if (x.aborted === true)
        return true;
    for (let i = startIndex; i < x.issues.length; i++) {
        if (x.issues[i]?.continue === false) {
            return true;
        }
    }
    return false;
}
function prefixIssues(path, issues) {
    return issues.map((iss) => {
        var _a;
        (_a = iss).path ?? (_a.path = []);
        iss.path.unshift(path);
        return iss;
    });
}
function unwrapMessage(message) {
    return typeof message === "string" ? message : message?.message;
}
/* A check holds no link back to the schema it is attached to — the same check instance is shared by every clone of that schema — so the owner is stamped onto the issues a check just raised, at the only point where both are in scope. Runs on the failure path only; `start` is the issue count from before the check ran. */
/** The leading size checks of `defChecks` that set an upper bound, each paired with it. */
function sizeCaps(defChecks) {
    const caps = [];
    for (const ch of defChecks ?? []) {
        const d = ch._zod.def;
        // a later check may rewrite the value
        if (!/_(length|size)$|_equals$/.test(d.check))
            break;
        const max = d.maximum ?? d.length ?? d.size;
        if (max >= 0)
            caps.push([max, ch]);
    }
    return caps;
}
function attachSchema(issues, start, inst) {
    var _a;
    for (let i = start; i < issues.length; i++) {
        (_a = issues[i]).schema ?? (_a.schema = inst);
    }
}
function finalizeIssue(iss, ctx, config) {
    var _a;
    // A schema that raised an issue itself owns it outright, and outranks any stamp an enclosing check left in `attachSchema`. String formats and z.custom() are schema and check at once, so when they act as a check they defer to that stamp instead.
    const traits = iss.inst?._zod?.traits;
    if (traits?.has("$ZodType")) {
        if (traits.has("$ZodCheck"))
            (_a = iss).schema ?? (_a.schema = iss.inst);
        else
            iss.schema = iss.inst;
    }
    // Decreasing specificity, first map to return a message wins. `inst` is whatever raised the issue, so a check's own map outranks the owning schema's.
    const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : undefined;
    const message = iss.message
        ? iss.message
        : (unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ??
            unwrapMessage(schemaError?.(iss)) ??
            unwrapMessage(ctx?.error?.(iss)) ??
            unwrapMessage(config.customError?.(iss)) ??
            unwrapMessage(config.localeError?.(iss)) ??
            "Invalid input");
    // an explicit own-key copy beats object rest with excluded keys, which v8 routes through a generic runtime call; Object.keys rather than for-in so an issue pushed with a prototype does not leak inherited keys, and an own __proto__ key is dropped rather than assigned through the setter
    const full = {};
    for (const k of Object.keys(iss)) {
        if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
            continue;
        full[k] = iss[k];
    }
    full.path ?? (full.path = []);
    full.message = message;
    if (ctx?.reportInput) {
        full.input = iss.input;
    }
    return full;
}
function getSizableOrigin(input) {
    if (input instanceof Set)
        return "set";
    if (input instanceof Map)
        return "map";
    // @ts-ignore
    if (input instanceof File)
        return "file";
    return "unknown";
}
const highSurrogate = /[\uD800-\uDBFF]/;
// Code points in `str`: a surrogate pair counts once, a lone surrogate as itself. Hand-rolled because the string iterator allocates and runs ~250x slower on this path; the regex probe exits ~50x quicker for a string with no astral characters.
function codePointLength(str) {
    const units = str.length;
    if (!highSurrogate.test(str))
        return units;
    let count = units;
    for (let i = 0; i < units - 1; i++) {
        if ((str.charCodeAt(i) & 0xfc00) === 0xd800 && (str.charCodeAt(i + 1) & 0xfc00) === 0xdc00) {
            count--;
            i++;
        }
    }
    return count;
}
function getLengthableOrigin(input) {
    if (Array.isArray(input))
        return "array";
    if (typeof input === "string")
        return "string";
    return "unknown";
}
function parsedType(data) {
    const t = typeof data;
    switch (t) {
        case "number": {
            return Number.isNaN(data) ? "nan" : "number";
        }
        case "object": {
            if (data === null) {
                return "null";
            }
            if (Array.isArray(data)) {
                return "array";
            }
            const obj = data;
            if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
                return obj.constructor.name;
            }
        }
    }
    return t;
}
function issue(...args) {
    const [iss, input, inst] = args;
    if (typeof iss === "string") {
        return {
            message: iss,
            code: "custom",
            input,
            inst,
        };
    }
    return { ...iss };
}
function cleanEnum(obj) {
    return Object.entries(obj)
        .filter(([k, _]) => {
        // return true if NaN, meaning it's not a number, thus a string key
        return Number.isNaN(Number.parseInt(k, 10));
    })
        .map((el) => el[1]);
}
// Codec utility functions
function base64ToUint8Array(base64) {
    const binaryString = atob(base64);
    const bytes = new Uint8Array(binaryString.length);
    for (let i = 0; i < binaryString.length; i++) {
        bytes[i] = binaryString.charCodeAt(i);
    }
    return bytes;
}
function uint8ArrayToBase64(bytes) {
    let binaryString = "";
    for (let i = 0; i < bytes.length; i++) {
        binaryString += String.fromCharCode(bytes[i]);
    }
    return btoa(binaryString);
}
function base64urlToUint8Array(base64url) {
    const base64 = base64url.replace(/-/g, "+").replace(/_/g, "/");
    const padding = "=".repeat((4 - (base64.length % 4)) % 4);
    return base64ToUint8Array(base64 + padding);
}
function uint8ArrayToBase64url(bytes) {
    return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
    const cleanHex = hex.replace(/^0x/, "");
    if (cleanHex.length % 2 !== 0) {
        throw new Error("Invalid hex string length");
    }
    const bytes = new Uint8Array(cleanHex.length / 2);
    for (let i = 0; i < cleanHex.length; i += 2) {
        bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
    }
    return bytes;
}
function uint8ArrayToHex(bytes) {
    return Array.from(bytes)
        .map((b) => b.toString(16).padStart(2, "0"))
        .join("");
}
// instanceof
class Class {
    constructor(..._args) { }
}
//////////    PROTOTYPE INSTALLERS     //////////
//
// Members live on the prototype and materialize per instance on first read, which keeps own-property count under the step where V8 stops using inline slots. Changing anything here means re-measuring runtime, memory and bundle size together — see "The three axes" in AGENTS.md.
/**
 * Installs a trait's members on its prototype. Each value builds that member for the instance on first read; the built value shadows the accessor as an own property, so a detached `const { parse } = schema` keeps working.
 *
 * Call this from a `proto` initializer, which runs once per prototype — never per instance.
 */
function members(proto, table) {
    for (const key in table) {
        const desc = Object.getOwnPropertyDescriptor(table, key);
        // a getter installs as written, so it stays live: `description` reads through to the registry on every access. not enumerable: an object literal's is, and a prototype member never was
        if (desc.get)
            Object.defineProperty(proto, key, { ...desc, enumerable: false });
        // a method materializes bound on first read, which is what keeps a detached member working: `const opt = schema.optional; opt()`
        else
            defineBound(proto, key, desc.value);
    }
}
/** Shadows a prototype member with an own value, so a getter that builds from the instance runs once. */
function own(inst, key, value, enumerable = true) {
    Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
    return value;
}
/** Like {@link own}, for a member that was never an own data property and has to stay out of `Object.keys`. */
function hide(inst, key, value) {
    return own(inst, key, value, false);
}
/** Adds members a table derives from the instance: each builds on first read and shadows as own data, and assignment shadows the same way, as when these were own properties. */
function derived(computes, table) {
    for (const key in computes) {
        const compute = computes[key];
        // an object literal's accessor is configurable and enumerable, and `members` copies the descriptor as written
        Object.defineProperty(table, key, {
            configurable: true,
            enumerable: true,
            get() {
                return own(this, key, compute(this));
            },
            set(value) {
                own(this, key, value);
            },
        });
    }
    return table;
}
function defineBound(proto, key, fn) {
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // vitest's spyOn calls a prototype getter bare to find the function it wraps, so a nullish receiver answers the raw method
            return this == null ? fn : own(this, key, fn.bind(this));
        },
        set(value) {
            own(this, key, value);
        },
    });
}
/** Returns the prototype to install on, or `undefined` if this group is already installed on it. */
function claim(inst, sentinel) {
    const proto = Object.getPrototypeOf(inst);
    // Runs on every construction, so `in` rather than the costlier `hasOwnProperty.call`. Sentinels are keys the group itself defines.
    return sentinel in proto ? undefined : proto;
}
// The internals whose init chain is installing. A second call for the same one is a derived constructor overriding its base, so it must not construct another schema in between or the override is dropped.
let installing;
// Set while a getter is running, so a value that resolved through a recursion break is not memoized. One shared descriptor shadows the key for the duration, which costs no per-key allocation.
let broke = false;
const breaker = {
    configurable: true,
    get() {
        broke = true;
        return undefined;
    },
};
/**
 * Installs a lazily-derived internal on the `_zod` prototype of `inst`'s
 * constructor, computed from the internals object itself and cached there on
 * first read. One accessor per constructor rather than one per instance.
 */
function defineLazyInternal(inst, key, compute) {
    const proto = Object.getPrototypeOf(inst._zod);
    if (key in proto && installing !== inst._zod) {
        // A repeat construction: everything is installed already. Cleared here so the reference is not held past the first construction of every type.
        installing = undefined;
        return;
    }
    installing = inst._zod;
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // Shadowed before computing so a re-entrant read from a recursive schema resolves to undefined instead of running the getter again.
            Object.defineProperty(this, key, breaker);
            const outer = broke;
            broke = false;
            try {
                const value = compute(this);
                // A result that resolved through a recursion break is recomputed once the graph is complete; everything else memoizes, undefined included.
                if (broke)
                    delete this[key];
                else
                    Object.defineProperty(this, key, { configurable: true, writable: true, value });
                broke = broke || outer;
                return value;
            }
            catch (err) {
                // A compute that threw memoizes nothing, so a later read runs it again and fails the same way. The shadow goes with it, since leaving it installed would answer undefined for every later read.
                delete this[key];
                broke = broke || outer;
                throw err;
            }
        },
        set(value) {
            Object.defineProperty(this, key, { configurable: true, writable: true, value });
        },
    });
}
/**
 * Installs `key` on `inst`'s prototype, computed by `make` on first read and cached there as an own
 * data property. One accessor per constructor rather than one per instance, because an own accessor
 * puts every instance after the first into v8 dictionary mode. The key doubles as the sentinel.
 */
function installLazyProp(inst, key, make, enumerable) {
    const proto = claim(inst, key);
    if (!proto)
        return;
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // Shadowed before computing, so a re-entrant read from a self-referential shape resolves to undefined instead of running the getter again. A data property rather than an accessor: an own accessor is the dictionary-mode transition this exists to avoid.
            const desc = { configurable: true, writable: true, enumerable, value: undefined };
            Object.defineProperty(this, key, desc);
            // a compute that throws leaves the shadow behind, so later reads answer undefined instead of re-throwing; `defineLazy` did the same, and `defineLazyInternal`'s delete-on-catch would cost bytes in every bundle for a case only a throwing user getter reaches
            desc.value = make(this);
            Object.defineProperty(this, key, desc);
            return desc.value;
        },
        set(value) {
            Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
        },
    });
}
/** Marks the thunk `_catch` synthesises for a constant catch value. `Function.length` cannot tell that thunk from a user callback — rest and defaulted parameters both report arity 0 — and a user callback reads `ctx.error`, whose issues only finalize correctly against the caller's per-parse error map. Provenance can say what arity cannot. A plain string key rather than `Symbol.for`, whose call at module scope no bundler can prove pure — the same shape that anchored `urlCanParse` into every build. */
const CONSTANT_CATCH = "~constantCatch";
/** Wraps a constant catch value in a thunk tagged with {@link CONSTANT_CATCH}. */
function constantCatch(value) {
    const fn = () => value;
    fn[CONSTANT_CATCH] = true;
    return fn;
}


/***/ }),

/***/ 3619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  YOg: () => (/* binding */ array),
  zMY: () => (/* binding */ schemas_boolean),
  k5n: () => (/* binding */ _enum),
  Whr: () => (/* binding */ schemas_int),
  aig: () => (/* binding */ schemas_number),
  Ikc: () => (/* binding */ object),
  lqM: () => (/* binding */ optional),
  UpN: () => (/* binding */ pick),
  FsL: () => (/* binding */ pipe),
  SdS: () => (/* binding */ prefault),
  g1P: () => (/* binding */ record),
  YjP: () => (/* binding */ schemas_string),
  pdi: () => (/* binding */ transform),
  KCZ: () => (/* binding */ union)
});

// UNUSED EXPORTS: ZodMiniAny, ZodMiniArray, ZodMiniBase64, ZodMiniBase64URL, ZodMiniBigInt, ZodMiniBigIntFormat, ZodMiniBoolean, ZodMiniCIDRv4, ZodMiniCIDRv6, ZodMiniCUID, ZodMiniCUID2, ZodMiniCatch, ZodMiniCodec, ZodMiniCreditCard, ZodMiniCustom, ZodMiniCustomStringFormat, ZodMiniDate, ZodMiniDefault, ZodMiniDiscriminatedUnion, ZodMiniE164, ZodMiniEmail, ZodMiniEmoji, ZodMiniEnum, ZodMiniExactOptional, ZodMiniFile, ZodMiniFunction, ZodMiniGUID, ZodMiniIBAN, ZodMiniIPv4, ZodMiniIPv6, ZodMiniIntersection, ZodMiniJWT, ZodMiniKSUID, ZodMiniLazy, ZodMiniLiteral, ZodMiniMAC, ZodMiniMap, ZodMiniNaN, ZodMiniNanoID, ZodMiniNever, ZodMiniNonOptional, ZodMiniNull, ZodMiniNullable, ZodMiniNumber, ZodMiniNumberFormat, ZodMiniObject, ZodMiniOptional, ZodMiniPipe, ZodMiniPrefault, ZodMiniPromise, ZodMiniReadonly, ZodMiniRecord, ZodMiniSet, ZodMiniString, ZodMiniStringFormat, ZodMiniSuccess, ZodMiniSymbol, ZodMiniTemplateLiteral, ZodMiniTransform, ZodMiniTuple, ZodMiniType, ZodMiniULID, ZodMiniURL, ZodMiniUUID, ZodMiniUndefined, ZodMiniUnion, ZodMiniUnknown, ZodMiniVoid, ZodMiniXID, ZodMiniXor, _default, _function, any, base64, base64url, bigint, catch, catchall, check, cidrv4, cidrv6, codec, creditCard, cuid, cuid2, currencyCode, custom, date, describe, discriminatedUnion, e164, email, emoji, exactOptional, exactPartial, extend, file, float32, float64, function, guid, hash, hex, hostname, httpUrl, iban, instanceof, int32, int64, intersection, invertCodec, ipv4, ipv6, json, jwt, keyof, ksuid, lazy, literal, looseObject, looseRecord, mac, map, merge, meta, nan, nanoid, nativeEnum, never, nonoptional, null, nullable, nullish, omit, partial, partialRecord, promise, readonly, refine, required, safeExtend, set, strictObject, stringFormat, stringbool, success, superRefine, symbol, templateLiteral, tuple, uint32, uint64, ulid, undefined, unknown, url, uuid, uuidv4, uuidv6, uuidv7, void, xid, xor

// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core_core = __nccwpck_require__(8532);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/checks.js
var core_checks = __nccwpck_require__(4890);
;// CONCATENATED MODULE: ./node_modules/zod/v4/core/regexes.js

/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link cuid2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const cuid = /^[cC][0-9a-z]{6,}$/;
const cuid2 = /^[0-9a-z]+$/;
const ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
const xid = /^[0-9a-vA-V]{20}$/;
const ksuid = /^[A-Za-z0-9]{27}$/;
const nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
    return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
/** ISO 8601-1 duration regex. Does not support the 8601-2 extensions like negative durations or fractional/negative components. */
const duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
/** Implements ISO 8601-2 extensions like explicit +- prefixes, mixing weeks with other units, and fractional/negative components. */
const extendedDuration = /^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/;
/** A regex for any UUID-like identifier: 8-4-4-4-12 hex pattern */
const guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
/** Returns a regex for validating an RFC 9562/4122 UUID.
 *
 * @param version Optionally specify a version 1-8. If no version is specified, all versions are supported. */
const uuid = (version) => {
    if (!version)
        return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
    return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
const uuid4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(4)));
const uuid6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(6)));
const uuid7 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(7)));
/** Practical email validation */
const email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
/** Equivalent to the HTML5 input[type=email] validation implemented by browsers. Source: https://developer.mozilla.org/en-US/docs/Web/HTML/Element/input/email */
const html5Email = /^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
/** The classic emailregex.com regex for RFC 5322-compliant emails */
const rfc5322Email = /^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/;
/** A loose regex that allows Unicode characters, enforces length limits, and that's about it. */
const unicodeEmail = /^[^\s@"]{1,64}@[^\s@]{1,255}$/u;
const idnEmail = (/* unused pure expression or super */ null && (unicodeEmail));
const browserEmail = /^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
// from https://thekevinscott.com/emojis-in-javascript/#writing-a-regular-expression
// Single character class, not an alternation: the two properties overlap (U+1F9B0-U+1F9B3), so `(A|B)+` backtracks exponentially on a failed match. The leading lookahead then demands one anchor — a pictograph, a regional indicator, or the enclosing keycap — because `\p{Emoji_Component}` on its own covers ASCII digits, `#`, `*`, ZWJ, variation selectors and skin tone modifiers, none of which is an emoji without a base.
const _emoji = (/* unused pure expression or super */ null && (`^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`));
function emoji() {
    return new RegExp(_emoji, "u");
}
const ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
const ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
const mac = (delimiter) => {
    const escapedDelim = util.escapeRegex(delimiter ?? ":");
    return new RegExp(`^(?:[0-9A-F]{2}${escapedDelim}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${escapedDelim}){5}[0-9a-f]{2}$`);
};
const cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
const cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
// https://stackoverflow.com/questions/7860392/determine-if-string-is-in-base64-using-javascript
const base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
const base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
// based on https://stackoverflow.com/questions/106179/regular-expression-to-match-dns-hostname-or-ip-address
// export const hostname: RegExp = /^([a-zA-Z0-9-]+\.)*[a-zA-Z0-9-]+$/;
const hostname = /^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/;
const domain = /^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/;
const httpProtocol = /^https?$/;
// https://blog.stevenlevithan.com/archives/validate-phone-number#r4-3 (regex sans spaces) E.164: leading digit must be 1-9; total digits (excluding '+') between 7-15
const e164 = /^\+[1-9]\d{6,14}$/;
// Credit card shape: 12–19 digits, optionally separated by single spaces or single hyphens. ISO/IEC 7812 caps the PAN at 19 digits; 12 is the shortest issued length (Maestro).
const creditCard = /^\d(?:[ -]?\d){11,18}$/;
// ISO 4217 alpha codes from the SIX list, regenerated by scripts/update-iso-4217.ts
const currencyCode = /^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/;
// iban electronic format: 2-letter country, check digits 02-98 (the only values `98 - remainder` can produce), 11-30 bban characters
const iban = /^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/;
const dateSource = (/* unused pure expression or super */ null && (`(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`));
/** Anchors a pattern source. The interpolation lives here rather than at the call site because
 * esbuild will not drop a `@__PURE__` call whose own argument interpolates a variable, but it
 * will drop `anchor(dateSource)`. Keeping it inline pinned `date` into every bundle. */
function regexes_anchor(source) {
    return new RegExp(`^${source}$`);
}
const date = /*@__PURE__*/ (/* unused pure expression or super */ null && (regexes_anchor(dateSource)));
function timeSource(args) {
    const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
    const regex = typeof args.precision === "number"
        ? args.precision === -1
            ? `${hhmm}`
            : args.precision === 0
                ? `${hhmm}:[0-5]\\d`
                : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}`
        : args.seconds
            ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?`
            : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
    return regex;
}
function time(args) {
    return new RegExp(`^${timeSource(args)}$`);
}
// Adapted from https://stackoverflow.com/a/3143231
function datetime(args) {
    const opts = ["Z"];
    // if (args.offset) opts.push(`([+-]\\d{2}:\\d{2})`);
    if (args.offset)
        opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
    // RFC 3339 mandates seconds wherever the time carries a `Z` or an offset, so only the unqualified form `local` adds may omit them
    const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
    const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
    return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
// the unbounded form of `string()` as a literal, so every plain string shares one instance instead of building its own
const anyString = /^[\s\S]{0,}$/;
const string = (params) => {
    const regex = params ? `[\\s\\S]{${params?.minimum ?? 0},${params?.maximum ?? ""}}` : `[\\s\\S]*`;
    return new RegExp(`^${regex}$`);
};
const bigint = /^-?\d+n?$/;
const integer = /^-?\d+$/;
const number = /^-?\d+(?:\.\d+)?$/;
const regexes_boolean = /^(?:true|false)$/i;
const _null = /^null$/i;

const _undefined = /^undefined$/i;

// regex for string with no uppercase letters
const lowercase = /^[^A-Z]*$/;
// regex for string with no lowercase letters
const uppercase = /^[^a-z]*$/;
// regex for hexadecimal strings (any length)
const hex = /^[0-9a-fA-F]*$/;
// Hash regexes for different algorithms and encodings
// Helper function to create base64 regex with exact length and padding
function fixedBase64(bodyLength, padding) {
    return new RegExp(`^[A-Za-z0-9+/]{${bodyLength}}${padding}$`);
}
// Helper function to create base64url regex with exact length (no padding)
function fixedBase64url(length) {
    return new RegExp(`^[A-Za-z0-9_-]{${length}}$`);
}
// MD5 (16 bytes): base64 = 24 chars total (22 + "==")
const md5_hex = /^[0-9a-fA-F]{32}$/;
const md5_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(22, "==")));
const md5_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(22)));
// SHA1 (20 bytes): base64 = 28 chars total (27 + "=")
const sha1_hex = /^[0-9a-fA-F]{40}$/;
const sha1_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(27, "=")));
const sha1_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(27)));
// SHA256 (32 bytes): base64 = 44 chars total (43 + "=")
const sha256_hex = /^[0-9a-fA-F]{64}$/;
const sha256_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(43, "=")));
const sha256_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(43)));
// SHA384 (48 bytes): base64 = 64 chars total (no padding)
const sha384_hex = /^[0-9a-fA-F]{96}$/;
const sha384_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(64, "")));
const sha384_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(64)));
// SHA512 (64 bytes): base64 = 88 chars total (86 + "==")
const sha512_hex = /^[0-9a-fA-F]{128}$/;
const sha512_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(86, "==")));
const sha512_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(86)));

// EXTERNAL MODULE: ./node_modules/zod/v4/core/util.js
var core_util = __nccwpck_require__(4723);
;// CONCATENATED MODULE: ./node_modules/zod/v4/core/versions.js
const version = {
    major: 4,
    minor: 6,
    patch: 7,
};

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/schemas.js







const $ZodType = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodType", (inst, def) => {
    var _a;
    inst ?? (inst = {});
    inst._zod.def = def; // set _def property
    inst._zod.bag = inst._zod.bag || {}; // initialize _bag object
    inst._zod.version = version;
    const defChecks = inst._zod.def.checks;
    // if inst is itself a checks.$ZodCheck, run it as a check
    const checks = inst._zod.traits.has("$ZodCheck")
        ? [inst, ...(defChecks ?? [])]
        : defChecks?.length
            ? [...defChecks]
            : [];
    for (const ch of checks) {
        for (const fn of ch._zod.onattach) {
            fn(inst);
        }
    }
    if (checks.length === 0) {
        // deferred initializer inst._zod.parse is not yet defined
        (_a = inst._zod).deferred ?? (_a.deferred = []);
        inst._zod.deferred?.push(() => {
            inst._zod.run = inst._zod.parse;
        });
    }
    else {
        const runChecks = (payload, checks, ctx) => {
            if (payload.memo)
                return payload;
            let isAborted = core_util/* aborted */.QH(payload);
            let asyncResult;
            for (const ch of checks) {
                if (ch._zod.def.when) {
                    if (core_util/* explicitlyAborted */.rL(payload))
                        continue;
                    const shouldRun = ch._zod.def.when(payload);
                    if (!shouldRun)
                        continue;
                }
                else if (isAborted) {
                    continue;
                }
                const currLen = payload.issues.length;
                const _ = ch._zod.check(payload);
                if (_ instanceof Promise && ctx?.async === false) {
                    throw new core_core/* $ZodAsyncError */.GT();
                }
                if (asyncResult || _ instanceof Promise) {
                    asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
                        await _;
                        const nextLen = payload.issues.length;
                        if (nextLen === currLen)
                            return;
                        core_util/* attachSchema */.d3(payload.issues, currLen, inst);
                        if (!isAborted)
                            isAborted = core_util/* aborted */.QH(payload, currLen);
                    });
                }
                else {
                    const nextLen = payload.issues.length;
                    if (nextLen === currLen)
                        continue;
                    core_util/* attachSchema */.d3(payload.issues, currLen, inst);
                    if (!isAborted)
                        isAborted = core_util/* aborted */.QH(payload, currLen);
                }
            }
            if (asyncResult) {
                return asyncResult.then(() => {
                    return payload;
                });
            }
            return payload;
        };
        const handleCanaryResult = (canary, payload, ctx) => {
            // abort if the canary is aborted
            if (core_util/* aborted */.QH(canary)) {
                canary.aborted = true;
                return canary;
            }
            // run checks first, then
            const checkResult = runChecks(payload, checks, ctx);
            if (checkResult instanceof Promise) {
                if (ctx.async === false)
                    throw new core_core/* $ZodAsyncError */.GT();
                return checkResult.then((checkResult) => inst._zod.parse(checkResult, ctx));
            }
            return inst._zod.parse(checkResult, ctx);
        };
        inst._zod.run = (payload, ctx) => {
            if (ctx.skipChecks) {
                return inst._zod.parse(payload, ctx);
            }
            if (ctx.direction === "backward") {
                // run canary initial pass (no checks)
                const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
                if (canary instanceof Promise) {
                    return canary.then((canary) => {
                        return handleCanaryResult(canary, payload, ctx);
                    });
                }
                return handleCanaryResult(canary, payload, ctx);
            }
            // forward
            const result = inst._zod.parse(payload, ctx);
            if (result instanceof Promise) {
                if (ctx.async === false)
                    throw new core_core/* $ZodAsyncError */.GT();
                return result.then((result) => runChecks(result, checks, ctx));
            }
            return runChecks(result, checks, ctx);
        };
    }
}, {
    // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
    get "~standard"() {
        return core_util/* hide */.jD(this, "~standard", standardProps(this));
    },
    set "~standard"(value) {
        core_util/* own */.qh(this, "~standard", value);
    },
});
/** The Standard Schema surface for `inst`. Shared so wrappers can extend it without forcing it. */
// a Standard Schema result only reports issues, so a failure finalizes them straight off the raw payload: no ZodError, and no lazy result to read through
const toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())) } : { value: r.value };
async function validateAsync(inst, value) {
    const ctx = { async: true };
    return toStandardResult((await inst._zod.run({ value, issues: [] }, ctx)), ctx);
}
function standardProps(inst) {
    return {
        validate: (value) => {
            const ctx = { async: false };
            try {
                const r = inst._zod.run({ value, issues: [] }, ctx);
                if (!(r instanceof Promise))
                    return toStandardResult(r, ctx);
            }
            catch (_) { }
            // async function so a synchronously throwing check rejects instead of escaping validate
            return validateAsync(inst, value);
        },
        vendor: "zod",
        version: 1,
    };
}

const $ZodString = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodString", (inst, def) => {
    $ZodType.init(inst, def);
    // a format's own pattern, else unbounded; a template literal derives the check-aware form itself
    inst._zod.pattern = def.pattern ?? anyString;
    inst._zod.parse = (payload, _) => {
        if (def.coerce)
            try {
                payload.value = String(payload.value);
            }
            catch (_) { }
        if (typeof payload.value === "string")
            return payload;
        payload.issues.push({
            expected: "string",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
});
const $ZodStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodStringFormat", (inst, def) => {
    // check initialization must come first
    checks.$ZodCheckStringFormat.init(inst, def);
    $ZodString.init(inst, def);
})));
const $ZodGUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodGUID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.guid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodUUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodUUID", (inst, def) => {
    if (def.version) {
        const versionMap = {
            v1: 1,
            v2: 2,
            v3: 3,
            v4: 4,
            v5: 5,
            v6: 6,
            v7: 7,
            v8: 8,
        };
        const v = versionMap[def.version];
        if (v === undefined)
            throw new Error(`Invalid UUID version: "${def.version}"`);
        def.pattern ?? (def.pattern = regexes.uuid(v));
    }
    else
        def.pattern ?? (def.pattern = regexes.uuid());
    $ZodStringFormat.init(inst, def);
})));
const $ZodEmail = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodEmail", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.email);
    $ZodStringFormat.init(inst, def);
})));
/** The `://` guard rejected the input before the URL constructor saw it. */
const URL_BAD_FORMAT = 1;
/** The URL parser rejected the input. */
const URL_UNPARSEABLE = 2;
function canParseURL(input) {
    try {
        if (typeof URL !== "undefined" && typeof URL.canParse === "function")
            return URL.canParse(input);
        new URL(input);
        return true;
    }
    catch {
        return false;
    }
}
function validateURL(trimmed, def) {
    if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
        return canParseURL(trimmed) || URL_UNPARSEABLE;
    }
    return parseURLObject(trimmed, def);
}
/** Parses a URL while preserving the non-normalizing HTTP guard. */
function parseURLObject(trimmed, def) {
    // When normalize is off, require :// for http/https URLs. This prevents strings like "http:example.com" or "https:/path" from being silently accepted
    if (!def.normalize && def.protocol?.source === regexes.httpProtocol.source && !/^https?:\/\//i.test(trimmed)) {
        return URL_BAD_FORMAT;
    }
    try {
        if (typeof URL !== "undefined") {
            const URLStatic = URL;
            if (typeof URLStatic.parse === "function")
                return URLStatic.parse(trimmed) ?? URL_UNPARSEABLE;
        }
        // @ts-ignore
        return new URL(trimmed);
    }
    catch {
        return URL_UNPARSEABLE;
    }
}
const asciiTabOrNewline = /[\t\n\r]/g;
/** The URL parser deletes every ASCII tab, LF and CR from its input before it parses, so `new URL("https://exa\nmple.com")` reports on `example.com`. Applying the same deletion to the returned value closes the half of that divergence which can move the host; the parser's other rewrite, stripping C0 controls at the edges, cannot. */
function stripTabAndNewline(value) {
    return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
    hostname.lastIndex = 0;
    return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
    protocol.lastIndex = 0;
    return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
const $ZodURL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodURL", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        try {
            // Trim whitespace from input
            const trimmed = payload.value.trim();
            const url = validateURL(trimmed, def);
            if (url === URL_BAD_FORMAT) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid URL format",
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
                return;
            }
            if (url === URL_UNPARSEABLE) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
                return;
            }
            if (url === true) {
                payload.value = stripTabAndNewline(trimmed);
                return;
            }
            if (def.hostname && !urlHostnameOk(url, def.hostname)) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid hostname",
                    pattern: def.hostname.source,
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
            }
            if (def.protocol && !urlProtocolOk(url, def.protocol)) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid protocol",
                    pattern: def.protocol.source,
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
            }
            // Set the output value based on normalize flag
            payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
            return;
        }
        catch (_) {
            payload.issues.push({
                code: "invalid_format",
                format: "url",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodEmoji = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodEmoji", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.emoji());
    $ZodStringFormat.init(inst, def);
})));
const $ZodNanoID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNanoID", (inst, def) => {
    if (def.length !== undefined && (!Number.isInteger(def.length) || def.length < 1))
        throw new Error(`Invalid nanoid length: ${def.length}`);
    def.pattern ?? (def.pattern = def.length === undefined ? regexes.nanoid : regexes.nanoidOfLength(def.length));
    $ZodStringFormat.init(inst, def);
})));
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link $ZodCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const $ZodCUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCUID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cuid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodCUID2 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCUID2", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cuid2);
    $ZodStringFormat.init(inst, def);
})));
const $ZodULID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodULID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ulid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodXID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodXID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.xid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodKSUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodKSUID", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ksuid);
    $ZodStringFormat.init(inst, def);
})));
const $ZodISODateTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISODateTime", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.datetime(def));
    $ZodStringFormat.init(inst, def);
})));
const $ZodISODate = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISODate", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.date);
    $ZodStringFormat.init(inst, def);
})));
const $ZodISOTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISOTime", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.time(def));
    $ZodStringFormat.init(inst, def);
})));
const $ZodISODuration = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodISODuration", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.duration);
    $ZodStringFormat.init(inst, def);
})));
const $ZodIPv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIPv4", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ipv4);
    $ZodStringFormat.init(inst, def);
})));
/** An IPv6 address is written with hex digits, colons and dots, and nothing else. The guard is what makes the check below an IPv6 check: `new URL("http://[...]")` parses an authority, not an address, so `@` and `\` re-delimit it and `"::@1\\"` validates against the host `0.0.0.1`. The URL parser also deletes ASCII tab, LF and CR rather than failing, which is how `"::1\n"` validated as `::1`. */
const ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
    if (!ipv6Alphabet.test(value))
        return false;
    return canParseURL(`http://[${value}]`);
}
const $ZodIPv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIPv6", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.ipv6);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (!isValidIPv6(payload.value)) {
            payload.issues.push({
                code: "invalid_format",
                format: "ipv6",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodMAC = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodMAC", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.mac(def.delimiter));
    $ZodStringFormat.init(inst, def);
})));
const $ZodCIDRv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCIDRv4", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cidrv4);
    $ZodStringFormat.init(inst, def);
})));
function isValidCIDRv6(value) {
    const parts = value.split("/");
    if (parts.length !== 2)
        return false;
    const [address, prefix] = parts;
    if (!prefix)
        return false;
    const prefixNum = Number(prefix);
    if (`${prefixNum}` !== prefix)
        return false;
    if (prefixNum < 0 || prefixNum > 128)
        return false;
    return isValidIPv6(address);
}
const $ZodCIDRv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCIDRv6", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.cidrv6); // not used for validation
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (!isValidCIDRv6(payload.value)) {
            payload.issues.push({
                code: "invalid_format",
                format: "cidrv6",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
//////////////////////////////   ZodBase64   //////////////////////////////
function isValidBase64(data) {
    if (data === "")
        return true;
    // atob ignores whitespace, so reject it up front.
    if (/\s/.test(data))
        return false;
    if (data.length % 4 !== 0)
        return false;
    try {
        // @ts-ignore
        atob(data);
        return true;
    }
    catch {
        return false;
    }
}
// lax on purpose: the quantified regexes.base64 overflows the regex stack on multi-MB input and its leading ^$| alternation leaks through template-literal composition; isValidBase64 enforces length and padding
const base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
const $ZodBase64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBase64", (inst, def) => {
    def.pattern ?? (def.pattern = base64Charset);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidBase64(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "base64",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodBase64URL   //////////////////////////////
// lax on purpose: the quantified regexes.base64url overflows the regex stack on multi-MB input; isValidBase64 enforces length on the padded string
const base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
    if (!base64urlCharset.test(data))
        return false;
    const base64 = data.replace(/[-_]/g, (c) => (c === "-" ? "+" : "/"));
    const padded = base64.padEnd(Math.ceil(base64.length / 4) * 4, "=");
    return isValidBase64(padded);
}
const $ZodBase64URL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBase64URL", (inst, def) => {
    def.pattern ?? (def.pattern = base64urlCharset);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidBase64URL(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "base64url",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodE164 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodE164", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.e164);
    $ZodStringFormat.init(inst, def);
})));
//////////////////////////////   ZodCreditCard   //////////////////////////////
const CC_SANITIZE = /[- ]/g;
/** Luhn checksum on a digit-only string. Adapted from valibot (MIT). */
function isLuhnAlgo(digits) {
    let length = digits.length;
    let bit = 1;
    let sum = 0;
    while (length) {
        const value = digits.charCodeAt(--length) - 48;
        bit ^= 1;
        sum += bit ? [0, 2, 4, 6, 8, 1, 3, 5, 7, 9][value] : value;
    }
    return sum % 10 === 0;
}
function isValidCreditCard(input) {
    if (!regexes.creditCard.test(input))
        return false;
    return isLuhnAlgo(input.replace(CC_SANITIZE, ""));
}
const $ZodCreditCard = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCreditCard", (inst, def) => {
    // Shape only — the Luhn check below is not expressible as a pattern, so consumers of `pattern` (JSON Schema, template literals) get the length and separator rules alone.
    def.pattern ?? (def.pattern = regexes.creditCard);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidCreditCard(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "credit_card",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodIBAN   //////////////////////////////
// iso 7064 mod 97-10 checksum without BigInt
function isIso7064Mod97(iban) {
    let remainder = 0;
    const len = iban.length;
    for (let i = 4; i < len; i++) {
        const code = iban.charCodeAt(i);
        remainder = (code >= 65 ? remainder * 100 + (code - 55) : remainder * 10 + (code - 48)) % 97;
    }
    for (let i = 0; i < 4; i++) {
        const code = iban.charCodeAt(i);
        remainder = (code >= 65 ? remainder * 100 + (code - 55) : remainder * 10 + (code - 48)) % 97;
    }
    return remainder === 1;
}
function isValidIBAN(input) {
    if (!regexes.iban.test(input))
        return false;
    return isIso7064Mod97(input);
}
const $ZodIBAN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIBAN", (inst, def) => {
    // shape only — checksum is not expressible as a pattern
    def.pattern ?? (def.pattern = regexes.iban);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidIBAN(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "iban",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodJWT   //////////////////////////////
function isValidJWT(token, algorithm = null) {
    try {
        const tokensParts = token.split(".");
        if (tokensParts.length !== 3)
            return false;
        const [header] = tokensParts;
        if (!header)
            return false;
        // @ts-ignore
        const parsedHeader = JSON.parse(atob(header));
        if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
            return false;
        if (!parsedHeader.alg)
            return false;
        if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
            return false;
        return true;
    }
    catch {
        return false;
    }
}
const $ZodJWT = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodJWT", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidJWT(payload.value, def.alg))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "jwt",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCustomStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCustomStringFormat", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (def.fn(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: def.format,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodNumber = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodNumber", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = number;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = Number(payload.value);
            }
            catch (_) { }
        const input = payload.value;
        if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
            return payload;
        }
        const received = typeof input === "number"
            ? Number.isNaN(input)
                ? "NaN"
                : !Number.isFinite(input)
                    ? String(input)
                    : undefined
            : undefined;
        payload.issues.push({
            expected: "number",
            code: "invalid_type",
            input,
            inst,
            ...(received ? { received } : {}),
        });
        return payload;
    };
});
const $ZodNumberFormat = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodNumberFormat", (inst, def) => {
    core_checks/* $ZodCheckNumberFormat */.KH.init(inst, def);
    $ZodNumber.init(inst, def); // no format checks
});
const $ZodBoolean = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodBoolean", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes_boolean;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = Boolean(payload.value);
            }
            catch (_) { }
        const input = payload.value;
        if (typeof input === "boolean")
            return payload;
        payload.issues.push({
            expected: "boolean",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
});
const $ZodBigInt = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBigInt", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.bigint;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = BigInt(payload.value);
            }
            catch (_) { }
        if (typeof payload.value === "bigint")
            return payload;
        payload.issues.push({
            expected: "bigint",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
})));
const $ZodBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBigIntFormat", (inst, def) => {
    checks.$ZodCheckBigIntFormat.init(inst, def);
    $ZodBigInt.init(inst, def); // no format checks
})));
const $ZodSymbol = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSymbol", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "symbol")
            return payload;
        payload.issues.push({
            expected: "symbol",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodUndefined = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodUndefined", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.undefined;
    inst._zod.values = new Set([undefined]);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "undefined")
            return payload;
        payload.issues.push({
            expected: "undefined",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodNull = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNull", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.null;
    inst._zod.values = new Set([null]);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (input === null)
            return payload;
        payload.issues.push({
            expected: "null",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodAny = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodAny", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload) => payload;
})));
const $ZodUnknown = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodUnknown", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload) => payload;
})));
const $ZodNever = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNever", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        payload.issues.push({
            expected: "never",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
})));
const $ZodVoid = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodVoid", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "undefined")
            return payload;
        payload.issues.push({
            expected: "void",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodDate = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodDate", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce) {
            try {
                payload.value = new Date(payload.value);
            }
            catch (_err) { }
        }
        const input = payload.value;
        const isDate = input instanceof Date;
        const isValidDate = isDate && !Number.isNaN(input.getTime());
        if (isValidDate)
            return payload;
        payload.issues.push({
            expected: "date",
            code: "invalid_type",
            input,
            ...(isDate ? { received: "Invalid Date" } : {}),
            inst,
        });
        return payload;
    };
})));
// an oversized container fails its leading size checks before any element is parsed
function capSize(inst, size) {
    const caps = core_util/* sizeCaps */.hi(inst._zod.def.checks);
    if (!caps.length)
        return;
    const cap = Math.min(...caps.map((c) => c[0]));
    const parse = inst._zod.parse;
    inst._zod.parse = (payload, ctx) => {
        const n = size(payload.value);
        if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
            for (const [max, ch] of core_util/* sizeCaps */.hi(inst._zod.def.checks)) {
                if (n > max && ch._zod.def.when(payload)) {
                    const start = payload.issues.length;
                    ch._zod.check(payload);
                    // the value is still the raw input, so no later check may read it
                    payload.issues[start].continue = false;
                    core_util/* attachSchema */.d3(payload.issues, start, inst);
                    return payload;
                }
            }
        }
        return parse(payload, ctx);
    };
}
const arraySize = (input) => (Array.isArray(input) ? input.length : -1);
const mapSize = (input) => (input instanceof Map ? input.size : -1);
const setSize = (input) => (input instanceof Set ? input.size : -1);
function handleArrayResult(result, final, index) {
    if (result.issues.length) {
        final.issues.push(...core_util/* prefixIssues */.lQ(index, result.issues));
    }
    final.value[index] = result.value;
}
const $ZodArray = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodArray", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core_core/* globalConfig */.cr.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
            payload.issues.push({
                expected: "array",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
        const proms = [];
        const abortEarly = ctx?.abortEarly;
        for (let i = 0; i < input.length; i++) {
            const item = input[i];
            const result = def.element._zod.run({
                value: item,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                proms.push(result.then((result) => handleArrayResult(result, payload, i)));
            }
            else {
                handleArrayResult(result, payload, i);
                // the element's payload is authoritative here, since handleArrayResult forwards every issue; an object's is not, because it drops a failed absent optional
                if (abortEarly && result.issues.length !== 0 && core_util/* aborted */.QH(result))
                    break;
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => payload);
        }
        return payload; //handleArrayResultsAsync(parseResults, final);
    };
    capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
    const isPresent = key in input;
    const isOptionalOut = optout === "optional";
    // The middle rung means "absence permitted, nothing supplied in its place", so an absent key contributes nothing — whatever the schema made of `undefined` is invented, not substituted. Only `optional` reaches this with a value: `defaulted` substitutes, and a schema that isn't optional-out has to keep the key.
    if (!isPresent && isOptionalOut && optin === "optional") {
        return;
    }
    if (result.issues.length) {
        // For optional-in/out schemas, ignore errors on absent keys.
        if (optin !== undefined && isOptionalOut && !isPresent) {
            return;
        }
        final.issues.push(...core_util/* prefixIssues */.lQ(key, result.issues));
    }
    if (!isPresent && optin === undefined) {
        if (!result.issues.length) {
            final.issues.push({
                code: "invalid_type",
                expected: "nonoptional",
                input: undefined,
                path: [key],
            });
        }
        return;
    }
    if (result.value === undefined) {
        if (isPresent || (optin === "defaulted" && !isOptionalOut)) {
            final.value[key] = undefined;
        }
    }
    else {
        final.value[key] = result.value;
    }
}
// one shared instance; a fresh [] per schema cost 56 bytes retained
const NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
    const keys = Object.keys(def.shape);
    const ownSymbols = Object.getOwnPropertySymbols(def.shape);
    const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
    // aliases `keys` when there are no symbols, so a string-only shape keeps one array
    const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
    for (const k of allKeys) {
        if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
            throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
        }
    }
    const okeys = core_util/* optionalKeys */.NM(def.shape);
    return {
        ...def,
        allKeys,
        symbolKeys,
        // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
        keySet: new Set(keys),
        numKeys: keys.length,
        optionalKeys: new Set(okeys),
    };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
    const unrecognized = [];
    const keySet = def.keySet;
    const _catchall = def.catchall._zod;
    const t = _catchall.def.type;
    const optin = _catchall.optin;
    const optout = _catchall.optout;
    // starts at 0, not the current length: the shape phase already ran and may have aborted
    let seen = 0;
    for (const key in input) {
        if (abortEarly && payload.issues.length !== seen) {
            if (core_util/* aborted */.QH(payload, seen))
                break;
            seen = payload.issues.length;
        }
        // Must precede the __proto__ branch: a declared key is not unrecognized, even though the shape loop deliberately strips __proto__ from the parsed output.
        if (keySet.has(key))
            continue;
        // Don't copy an undeclared __proto__ into the result; assignment to a plain {} would replace the result prototype. But in strict mode it is still an unknown key, so report it before skipping.
        if (key === "__proto__") {
            if (t === "never")
                unrecognized.push(key);
            continue;
        }
        if (t === "never") {
            unrecognized.push(key);
            continue;
        }
        const r = _catchall.run({ value: input[key], issues: [] }, ctx);
        if (r instanceof Promise) {
            proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
        }
        else {
            handlePropertyResult(r, payload, key, input, optin, optout);
        }
    }
    if (unrecognized.length) {
        payload.issues.push({
            code: "unrecognized_keys",
            keys: unrecognized,
            input,
            inst,
            // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
            continue: true,
        });
    }
    if (!proms.length)
        return payload;
    return Promise.all(proms).then(() => {
        return payload;
    });
}
const $ZodObject = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodObject", (inst, def) => {
    // requires cast because technically $ZodObject doesn't extend
    $ZodType.init(inst, def);
    const desc = Object.getOwnPropertyDescriptor(def, "shape");
    // a cloned def carries its source's accessor, which knows the shape it answers from; adopting that keeps the clone's keys readable without running it
    const sh = desc?.get ? desc.get.raw : (def.shape ?? {});
    if (sh) {
        // Freezes the shape on first read, so its getters resolve once and every later read sees the same schemas.
        const get = () => {
            const newSh = { ...sh };
            Object.defineProperty(def, "shape", { value: newSh });
            get.raw = newSh;
            return newSh;
        };
        get.raw = sh;
        Object.defineProperty(def, "shape", { get });
    }
    const _normalized = core_util/* cached */.PO(() => normalizeDef(def));
    core_util/* defineLazyInternal */.v5(inst, "propValues", (zod) => {
        const shape = zod.def.shape;
        const propValues = {};
        for (const key in shape) {
            const field = shape[key]._zod;
            if (field.values) {
                if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
                    core_util/* assignProp */.Vy(propValues, key, new Set());
                }
                for (const v of field.values)
                    propValues[key].add(v);
                // An omittable slot reads back as undefined at a discriminator lookup, so it has to claim undefined: two options that can both omit the key are not discriminable on it.
                if (field.optin !== undefined)
                    propValues[key].add(undefined);
            }
        }
        return propValues;
    });
    const isObject = core_util/* isObject */.Gv;
    const catchall = def.catchall;
    let value;
    const memo = core_core/* globalConfig */.cr.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject(input)) {
            payload.issues.push({
                expected: "object",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
        const proms = [];
        const shape = value.shape;
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const key of value.allKeys) {
            if (abortEarly && payload.issues.length !== seen) {
                if (core_util/* aborted */.QH(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            if (key === "__proto__")
                continue;
            const el = shape[key];
            const optin = el._zod.optin;
            const optout = el._zod.optout;
            const r = el._zod.run({ value: input[key], issues: [] }, ctx);
            if (r instanceof Promise) {
                proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
            }
            else {
                handlePropertyResult(r, payload, key, input, optin, optout);
            }
        }
        if (!catchall) {
            return proms.length ? Promise.all(proms).then(() => payload) : payload;
        }
        return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
    };
});
const $ZodObjectJIT = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodObjectJIT", (inst, def) => {
    // requires cast because technically $ZodObject doesn't extend
    $ZodObject.init(inst, def);
    const superParse = inst._zod.parse;
    const _normalized = util.cached(() => normalizeDef(def));
    const memo = core.globalConfig.memoizer;
    const generateFastpass = (shape) => {
        const normalized = _normalized.value;
        const syms = normalized.symbolKeys;
        // a symbol has no source literal, so it is read as `syms[i]` off the closed-over scope
        const doc = new Doc(["payload", "ctx"], { shape, inst, memo, syms });
        const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
        // prefixes in place, like util.prefixIssues. newResult must land before the early return: a catchall runs after this and would otherwise write onto the caller's input
        const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
        doc.write(`const input = payload.value;`);
        const ids = Object.create(null);
        let counter = 0;
        for (const key of normalized.allKeys) {
            ids[key] = `key_${counter++}`;
        }
        // A: preserve key order {
        doc.write(memo ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
        for (const key of normalized.allKeys) {
            if (key === "__proto__")
                continue;
            const id = ids[key];
            const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : util.esc(key);
            const isPresent = `${k} in input`;
            const schema = shape[key];
            const optin = schema?._zod?.optin;
            const isOptionalIn = optin !== undefined;
            const isOptionalOut = schema?._zod?.optout === "optional";
            doc.write(`const ${id} = ${parseStr(k)};`);
            if (isOptionalIn && isOptionalOut) {
                // For optional-in/out schemas, ignore errors on absent keys — and, like the interpreted path, drop the value produced alongside them. The middle rung goes further: it permits absence without supplying anything in its place, so an absent key contributes nothing at all.
                const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
                doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
            }
            else if (!isOptionalIn) {
                doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
            }
            else {
                doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
                if (optin === "defaulted") {
                    doc.write(`newResult[${k}] = ${id}.value;`);
                }
                else {
                    doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
                }
            }
        }
        doc.write(`payload.value = newResult;`);
        doc.write(`return payload;`);
        // closing `shape` in is what pays: turbofan specializes the parser against that one shape object, so every `shape[k]._zod.run` folds to a known callee. as a parameter it stays a generic load and measures 13% slower even with the forwarding frame gone
        return doc.compile();
    };
    let fastpass;
    const isObject = util.isObject;
    const jit = !core.globalConfig.jitless;
    const allowsEval = util.allowsEval;
    const fastEnabled = jit && allowsEval.value; // && !def.catchall;
    const catchall = def.catchall;
    let value;
    inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject(input)) {
            payload.issues.push({
                expected: "object",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
            // always synchronous
            if (!fastpass)
                fastpass = generateFastpass(def.shape);
            payload = fastpass(payload, ctx);
            if (!catchall)
                return payload;
            return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
        }
        return superParse(payload, ctx);
    };
})));
function handleUnionResults(results, final, inst, ctx) {
    for (const result of results) {
        if (result.issues.length === 0) {
            final.value = result.value;
            return final;
        }
    }
    const nonaborted = results.filter((r) => !core_util/* aborted */.QH(r));
    if (nonaborted.length === 1) {
        final.value = nonaborted[0].value;
        return nonaborted[0];
    }
    final.issues.push({
        code: "invalid_union",
        input: final.value,
        inst,
        errors: results.map((result) => result.issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W()))),
    });
    return final;
}
const $ZodUnion = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodUnion", (inst, def) => {
    $ZodType.init(inst, def);
    core_util/* defineLazyInternal */.v5(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted")
        ? "defaulted"
        : zod.def.options.some((o) => o._zod.optin !== undefined)
            ? "optional"
            : undefined);
    core_util/* defineLazyInternal */.v5(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : undefined);
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => {
        if (zod.def.options.every((o) => o._zod.values)) {
            return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
        }
        return undefined;
    });
    core_util/* defineLazyInternal */.v5(inst, "pattern", (zod) => {
        if (zod.def.options.every((o) => o._zod.pattern)) {
            const patterns = zod.def.options.map((o) => o._zod.pattern);
            return new RegExp(`^(${patterns.map((p) => core_util/* cleanRegex */.p6(p.source)).join("|")})$`);
        }
        return undefined;
    });
    const first = def.options.length === 1 ? def.options[0]._zod.run : null;
    inst._zod.parse = (payload, ctx) => {
        if (first) {
            return first(payload, ctx);
        }
        let async = false;
        const results = [];
        for (const option of def.options) {
            const result = option._zod.run({
                value: payload.value,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                results.push(result);
                async = true;
            }
            else {
                if (result.issues.length === 0)
                    return result;
                results.push(result);
            }
        }
        if (!async)
            return handleUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results) => {
            return handleUnionResults(results, payload, inst, ctx);
        });
    };
});
function handleExclusiveUnionResults(results, final, inst, ctx) {
    const matches = [];
    for (let i = 0; i < results.length; i++) {
        if (results[i].issues.length === 0)
            matches.push(i);
    }
    if (matches.length === 1) {
        final.value = results[matches[0]].value;
        return final;
    }
    if (matches.length === 0) {
        // No matches - same as regular union
        final.issues.push({
            code: "invalid_union",
            input: final.value,
            inst,
            errors: results.map((result) => result.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config()))),
        });
    }
    else {
        // Multiple matches - exclusive union failure
        final.issues.push({
            code: "invalid_union",
            input: final.value,
            inst,
            errors: [],
            inclusive: false,
            matches,
        });
    }
    return final;
}
const $ZodXor = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodXor", (inst, def) => {
    $ZodUnion.init(inst, def);
    def.inclusive = false;
    const first = def.options.length === 1 ? def.options[0]._zod.run : null;
    inst._zod.parse = (payload, ctx) => {
        if (first) {
            return first(payload, ctx);
        }
        let async = false;
        const results = [];
        for (const option of def.options) {
            const result = option._zod.run({
                value: payload.value,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                results.push(result);
                async = true;
            }
            else {
                results.push(result);
            }
        }
        if (!async)
            return handleExclusiveUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results) => {
            return handleExclusiveUnionResults(results, payload, inst, ctx);
        });
    };
})));
/** Returns the option whose discriminator claims `value`, or throws if ambiguous. */
function getDiscriminatedOption(union, value) {
    const internals = union._zod;
    let map = internals.bag.optionsMap;
    if (!map) {
        map = discriminatorMap(internals.def);
        internals.bag.optionsMap = map;
    }
    const option = map.get(value);
    if (option === null)
        throw new Error(`Ambiguous discriminator value "${String(value)}"`);
    return option;
}
function discriminatorMap(def) {
    const map = new Map();
    for (const option of def.options) {
        const values = option._zod.propValues?.[def.discriminator];
        if (!values || values.size === 0)
            throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);
        for (const value of values) {
            if (map.has(value)) {
                if (value !== undefined)
                    throw new Error(`Duplicate discriminator value "${String(value)}"`);
                // keep the collision marked so a later member cannot reclaim it
                map.set(value, null);
            }
            else {
                map.set(value, option);
            }
        }
    }
    return map;
}
const $ZodDiscriminatedUnion = 
/*@__PURE__*/
(/* unused pure expression or super */ null && (core.$constructor("$ZodDiscriminatedUnion", (inst, def) => {
    def.inclusive = false;
    $ZodUnion.init(inst, def);
    const _super = inst._zod.parse;
    util.defineLazyInternal(inst, "propValues", (zod) => {
        const propValues = {};
        let undefinedCount = 0;
        for (const option of zod.def.options) {
            const pv = option._zod.propValues;
            if (!pv || Object.keys(pv).length === 0)
                throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}"`);
            if (pv[zod.def.discriminator]?.has(undefined))
                undefinedCount++;
            for (const [k, v] of Object.entries(pv)) {
                if (!Object.prototype.hasOwnProperty.call(propValues, k)) {
                    util.assignProp(propValues, k, new Set());
                }
                for (const val of v) {
                    propValues[k].add(val);
                }
            }
        }
        if (!zod.def.unionFallback && undefinedCount > 1)
            propValues[zod.def.discriminator]?.delete(undefined);
        return propValues;
    });
    // Checked now rather than in the lookup map below, so an option that lacks the discriminator fails at the `discriminatedUnion` call instead of on the first object parsed. Options whose shape cannot be enumerated without resolving it — pipes and lazies — are left to the map.
    def.options.forEach((option, i) => {
        const propShape = util.rawShape(option._zod.def);
        if (propShape && !Object.prototype.hasOwnProperty.call(propShape, def.discriminator)) {
            throw new Error(`Invalid discriminated union option at index "${i}"`);
        }
    });
    const disc = util.cached(() => discriminatorMap(def));
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!util.isObject(input)) {
            payload.issues.push({
                code: "invalid_type",
                expected: "object",
                input,
                inst,
            });
            return payload;
        }
        const value = input?.[def.discriminator];
        const opt = disc.value.get(value);
        // forward metadata cannot choose an encoder for an absent tag
        if (opt && (value !== undefined || ctx.direction !== "backward")) {
            return opt._zod.run(payload, ctx);
        }
        // Fall back to union matching when the fast discriminator path fails:
        // - explicitly enabled via unionFallback, or
        // - during backward direction (encode), since codec-based discriminators have different values in forward vs backward directions
        if (def.unionFallback || ctx.direction === "backward") {
            return _super(payload, ctx);
        }
        // no matching discriminator
        payload.issues.push({
            code: "invalid_union",
            errors: [],
            note: "No matching discriminator",
            discriminator: def.discriminator,
            options: Array.from(disc.value.keys()).filter((value) => disc.value.get(value) !== null),
            input,
            path: [def.discriminator],
            inst,
        });
        return payload;
    };
})));
const $ZodIntersection = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIntersection", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        const left = def.left._zod.run({ value: input, issues: [] }, ctx);
        const right = def.right._zod.run({ value: input, issues: [] }, ctx);
        const async = left instanceof Promise || right instanceof Promise;
        if (async) {
            return Promise.all([left, right]).then(([left, right]) => {
                return handleIntersectionResults(payload, left, right);
            });
        }
        return handleIntersectionResults(payload, left, right);
    };
})));
function mergeValues(a, b) {
    // const aType = parse.t(a);
    // const bType = parse.t(b);
    if (a === b) {
        return { valid: true, data: a };
    }
    if (a instanceof Date && b instanceof Date && +a === +b) {
        return { valid: true, data: a };
    }
    if (util.isPlainObject(a) && util.isPlainObject(b)) {
        const bKeys = Object.keys(b);
        const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
        const newObj = { ...a, ...b };
        if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
            delete newObj.__proto__;
        for (const key of sharedKeys) {
            if (key === "__proto__")
                continue;
            const sharedValue = mergeValues(a[key], b[key]);
            if (!sharedValue.valid) {
                return {
                    valid: false,
                    mergeErrorPath: [key, ...sharedValue.mergeErrorPath],
                };
            }
            newObj[key] = sharedValue.data;
        }
        return { valid: true, data: newObj };
    }
    if (Array.isArray(a) && Array.isArray(b)) {
        if (a.length !== b.length) {
            return { valid: false, mergeErrorPath: [] };
        }
        const newArray = [];
        for (let index = 0; index < a.length; index++) {
            const itemA = a[index];
            const itemB = b[index];
            const sharedValue = mergeValues(itemA, itemB);
            if (!sharedValue.valid) {
                return {
                    valid: false,
                    mergeErrorPath: [index, ...sharedValue.mergeErrorPath],
                };
            }
            newArray.push(sharedValue.data);
        }
        return { valid: true, data: newArray };
    }
    return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result, left, right) {
    // Track which side(s) reject each key. A key rejection is reported only when BOTH sides reject it, so a key owned by one branch survives the other's key schema. strictObject reports these as unrecognized_keys; a record with an open key schema reports one invalid_key per key.
    const unrecKeys = new Map();
    let unrecIssue;
    const keyIssues = new Map();
    const collect = (iss, side) => {
        let keys;
        if (iss.code === "unrecognized_keys" && !iss.path?.length) {
            unrecIssue ?? (unrecIssue = iss);
            keys = iss.keys;
        }
        else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
            const k = String(iss.path[0]);
            if (!keyIssues.has(k))
                keyIssues.set(k, iss);
            keys = [k];
        }
        else {
            return false;
        }
        for (const k of keys) {
            if (!unrecKeys.has(k))
                unrecKeys.set(k, {});
            unrecKeys.get(k)[side] = true;
        }
        return true;
    };
    for (const iss of left.issues) {
        if (!collect(iss, "l"))
            result.issues.push(iss);
    }
    for (const iss of right.issues) {
        if (!collect(iss, "r"))
            result.issues.push(iss);
    }
    // Report only keys rejected by BOTH sides
    const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
    if (bothKeys.length) {
        const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
        if (aggregated.length)
            result.issues.push({ ...unrecIssue, keys: aggregated });
        for (const k of bothKeys) {
            if (!aggregated.includes(k) && keyIssues.has(k))
                result.issues.push(keyIssues.get(k));
        }
    }
    const merged = mergeValues(left.value, right.value);
    if (!merged.valid) {
        if (util.aborted(result))
            return result;
        throw new Error(`Unmergable intersection. Error path: ` + `${JSON.stringify(merged.mergeErrorPath)}`);
    }
    result.value = merged.data;
    return result;
}
const $ZodTuple = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodTuple", (inst, def) => {
    $ZodType.init(inst, def);
    const items = def.items;
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
            payload.issues.push({
                input,
                inst,
                expected: "tuple",
                code: "invalid_type",
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
        const proms = [];
        const optinStart = getTupleOptStart(items, "optin");
        const optoutStart = getTupleOptStart(items, "optout");
        if (!def.rest) {
            if (input.length < optinStart) {
                payload.issues.push({
                    code: "too_small",
                    minimum: optinStart,
                    inclusive: true,
                    input,
                    inst,
                    origin: "array",
                });
                return payload;
            }
            if (input.length > items.length) {
                payload.issues.push({
                    code: "too_big",
                    maximum: items.length,
                    inclusive: true,
                    input,
                    inst,
                    origin: "array",
                });
            }
        }
        // Run every item in parallel, collecting results into an indexed array. The post-processing in `handleTupleResults` walks them in order so it can decide whether an absent optional-output error can truncate the tail or must be reported to preserve required output.
        const itemResults = new Array(items.length);
        // only tracked when there is a rest loop to skip
        const abortEarly = def.rest ? ctx?.abortEarly : undefined;
        let itemAborted = false;
        for (let i = 0; i < items.length; i++) {
            const r = items[i]._zod.run({ value: input[i], issues: [] }, ctx);
            if (r instanceof Promise) {
                proms.push(r.then((rr) => {
                    itemResults[i] = rr;
                }));
            }
            else {
                itemResults[i] = r;
                if (abortEarly && !itemAborted && r.issues.length)
                    itemAborted = util.aborted(r);
            }
        }
        // sound because rest is non-empty exactly when every fixed index is present, the one case handleTupleResults cannot discard an item's issues
        if (def.rest && !itemAborted) {
            let i = items.length - 1;
            const rest = input.slice(items.length);
            let seen = payload.issues.length;
            for (const el of rest) {
                if (abortEarly && payload.issues.length !== seen) {
                    if (util.aborted(payload, seen))
                        break;
                    seen = payload.issues.length;
                }
                i++;
                const result = def.rest._zod.run({ value: el, issues: [] }, ctx);
                if (result instanceof Promise) {
                    proms.push(result.then((r) => handleTupleResult(r, payload, i)));
                }
                else {
                    handleTupleResult(result, payload, i);
                }
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
        }
        return handleTupleResults(itemResults, payload, items, input, optoutStart);
    };
})));
function getTupleOptStart(items, key) {
    for (let i = items.length - 1; i >= 0; i--) {
        // optin is a three-rung ladder so any rung above `undefined` permits an absent slot; optout stays two-valued.
        const omittable = key === "optin" ? items[i]._zod.optin !== undefined : items[i]._zod.optout === "optional";
        if (!omittable)
            return i + 1;
    }
    return 0;
}
function handleTupleResult(result, final, index) {
    if (result.issues.length) {
        final.issues.push(...util.prefixIssues(index, result.issues));
    }
    final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
    // Walk results in order. Mirror $ZodObject's swallow-on-absent-optional rule, but only after `optoutStart`: the first index where the output tuple tail can be absent.
    for (let i = 0; i < items.length; i++) {
        const r = itemResults[i];
        const isPresent = i < input.length;
        // The array analog of `handlePropertyResult`'s absent-key early return: the middle rung permits absence without supplying anything in its place, so the tail truncates here instead of materializing whatever the item made of `undefined`.
        if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
            final.value.length = i;
            break;
        }
        if (r.issues.length) {
            if (!isPresent && i >= optoutStart) {
                final.value.length = i;
                break;
            }
            final.issues.push(...util.prefixIssues(i, r.issues));
        }
        final.value[i] = r.value;
    }
    // Drop trailing slots that produced `undefined` for absent input
    // (the array analog of an absent optional key on an object). The
    // `i >= input.length` floor is critical: an explicit `undefined`
    // *inside* the input must be preserved even when the schema is
    // optional-out (e.g. `z.string().or(z.undefined())` accepting an
    // explicit undefined value).
    for (let i = final.value.length - 1; i >= input.length; i--) {
        if (items[i]._zod.optout === "optional" && final.value[i] === undefined) {
            final.value.length = i;
        }
        else {
            break;
        }
    }
    return final;
}
const $ZodRecord = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodRecord", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core_core/* globalConfig */.cr.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!core_util/* isPlainObject */.Qd(input)) {
            payload.issues.push({
                expected: "record",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        // no guard in either loop below: a record's invalid_key aborts but an enclosing intersection can reconcile it, so a stopped loop hides keys the sibling does not own and the intersection then rejects nothing
        const proms = [];
        const values = def.keyType._zod.values;
        if (values && !def.partial) {
            payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
            const recordKeys = new Set();
            for (const key of values) {
                if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
                    recordKeys.add(typeof key === "number" ? key.toString() : key);
                    // A declared __proto__ is stripped but is not an unrecognized key.
                    if (key === "__proto__")
                        continue;
                    const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
                    if (keyResult instanceof Promise) {
                        throw new Error("Async schemas not supported in object keys currently");
                    }
                    if (keyResult.issues.length) {
                        payload.issues.push({
                            code: "invalid_key",
                            origin: "record",
                            issues: keyResult.issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())),
                            input: key,
                            path: [key],
                            inst,
                        });
                        continue;
                    }
                    const outKey = keyResult.value;
                    if (outKey === "__proto__")
                        continue;
                    const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
                    if (result instanceof Promise) {
                        proms.push(result.then((result) => {
                            if (result.issues.length) {
                                payload.issues.push(...core_util/* prefixIssues */.lQ(key, result.issues));
                            }
                            payload.value[outKey] = result.value;
                        }));
                    }
                    else {
                        if (result.issues.length) {
                            payload.issues.push(...core_util/* prefixIssues */.lQ(key, result.issues));
                        }
                        payload.value[outKey] = result.value;
                    }
                }
            }
            let unrecognized;
            for (const key in input) {
                if (!recordKeys.has(key)) {
                    if (def.mode === "loose") {
                        // skip __proto__ so it can't replace the result prototype via the assignment setter on the plain {} we build into
                        if (key === "__proto__")
                            continue;
                        payload.value[key] = input[key];
                    }
                    else {
                        unrecognized = unrecognized ?? [];
                        unrecognized.push(key);
                    }
                }
            }
            if (unrecognized && unrecognized.length > 0) {
                payload.issues.push({
                    code: "unrecognized_keys",
                    input,
                    inst,
                    keys: unrecognized,
                    continue: true,
                });
            }
        }
        else {
            payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
            // An enumerable key schema declares which keys the record owns, so a key outside the set is unrecognized. A non-enumerable one (regex, refine) is a constraint every key must satisfy, so a failing key is invalid. Only the former is reconcilable against the other side of an intersection.
            let unrecognized;
            // Reflect.ownKeys for Symbol-key support; filter non-enumerable to match z.object()
            for (const key of Reflect.ownKeys(input)) {
                if (key === "__proto__")
                    continue;
                if (!Object.prototype.propertyIsEnumerable.call(input, key))
                    continue;
                let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
                if (keyResult instanceof Promise) {
                    throw new Error("Async schemas not supported in object keys currently");
                }
                // Numeric string fallback: if key is a numeric string and failed, retry with Number(key). This handles z.number(), z.literal([1, 2, 3]), and unions containing numeric literals
                const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
                if (checkNumericKey) {
                    const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
                    if (retryResult instanceof Promise) {
                        throw new Error("Async schemas not supported in object keys currently");
                    }
                    if (retryResult.issues.length === 0) {
                        keyResult = retryResult;
                    }
                }
                if (keyResult.issues.length) {
                    if (def.mode === "loose") {
                        // Pass through unchanged
                        payload.value[key] = input[key];
                    }
                    else if (values) {
                        unrecognized = unrecognized ?? [];
                        unrecognized.push(key);
                    }
                    else {
                        // Default "strict" behavior: error on invalid key
                        payload.issues.push({
                            code: "invalid_key",
                            origin: "record",
                            issues: keyResult.issues.map((iss) => core_util/* finalizeIssue */.iR(iss, ctx, core_core/* config */.$W())),
                            input: key,
                            path: [key],
                            inst,
                        });
                    }
                    continue;
                }
                // the guard above tests the raw input key, but the key schema can normalize an ordinary key into __proto__; re-check the key we actually write under
                const outKey = keyResult.value;
                if (outKey === "__proto__")
                    continue;
                const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
                if (result instanceof Promise) {
                    proms.push(result.then((result) => {
                        if (result.issues.length) {
                            payload.issues.push(...core_util/* prefixIssues */.lQ(key, result.issues));
                        }
                        payload.value[outKey] = result.value;
                    }));
                }
                else {
                    if (result.issues.length) {
                        payload.issues.push(...core_util/* prefixIssues */.lQ(key, result.issues));
                    }
                    payload.value[outKey] = result.value;
                }
            }
            if (unrecognized && unrecognized.length > 0) {
                payload.issues.push({
                    code: "unrecognized_keys",
                    input,
                    inst,
                    keys: unrecognized,
                    continue: true,
                });
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => payload);
        }
        return payload;
    };
});
const $ZodMap = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodMap", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!(input instanceof Map)) {
            payload.issues.push({
                expected: "map",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        const proms = [];
        payload.value = memo ? memo.alloc(inst, payload, new Map(), ctx) : new Map();
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const [key, value] of input) {
            if (abortEarly && payload.issues.length !== seen) {
                if (util.aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
            const valueResult = def.valueType._zod.run({ value: value, issues: [] }, ctx);
            if (keyResult instanceof Promise || valueResult instanceof Promise) {
                proms.push(Promise.all([keyResult, valueResult]).then(([keyResult, valueResult]) => {
                    handleMapResult(keyResult, valueResult, payload, key, input, inst, ctx);
                }));
            }
            else {
                handleMapResult(keyResult, valueResult, payload, key, input, inst, ctx);
            }
        }
        if (proms.length)
            return Promise.all(proms).then(() => payload);
        return payload;
    };
    capSize(inst, mapSize);
})));
function handleMapResult(keyResult, valueResult, final, key, input, inst, ctx) {
    if (keyResult.issues.length) {
        if (util.propertyKeyTypes.has(typeof key)) {
            final.issues.push(...util.prefixIssues(key, keyResult.issues));
        }
        else {
            final.issues.push({
                code: "invalid_key",
                origin: "map",
                input,
                inst,
                issues: keyResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
            });
        }
    }
    if (valueResult.issues.length) {
        if (util.propertyKeyTypes.has(typeof key)) {
            final.issues.push(...util.prefixIssues(key, valueResult.issues));
        }
        else {
            final.issues.push({
                origin: "map",
                code: "invalid_element",
                input,
                inst,
                key: key,
                issues: valueResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
            });
        }
    }
    final.value.set(keyResult.value, valueResult.value);
}
const $ZodSet = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSet", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!(input instanceof Set)) {
            payload.issues.push({
                input,
                inst,
                expected: "set",
                code: "invalid_type",
            });
            return payload;
        }
        const proms = [];
        payload.value = memo ? memo.alloc(inst, payload, new Set(), ctx) : new Set();
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const item of input) {
            if (abortEarly && payload.issues.length !== seen) {
                if (util.aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            const result = def.valueType._zod.run({ value: item, issues: [] }, ctx);
            if (result instanceof Promise) {
                proms.push(result.then((result) => handleSetResult(result, payload)));
            }
            else
                handleSetResult(result, payload);
        }
        if (proms.length)
            return Promise.all(proms).then(() => payload);
        return payload;
    };
    capSize(inst, setSize);
})));
function handleSetResult(result, final) {
    if (result.issues.length) {
        final.issues.push(...result.issues);
    }
    final.value.add(result.value);
}
const $ZodEnum = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodEnum", (inst, def) => {
    $ZodType.init(inst, def);
    const values = core_util/* getEnumValues */.w5(def.entries);
    const valuesSet = new Set(values);
    inst._zod.values = valuesSet;
    core_util/* defineLazyInternal */.v5(inst, "pattern", (zod) => {
        const patternValues = core_util/* getEnumValues */.w5(zod.def.entries).filter((k) => core_util/* propertyKeyTypes */.qQ.has(typeof k));
        // unmatchable fallback, RE2-safe: an empty alternation would compile to /^()$/, which matches ""
        return new RegExp(patternValues.length ? `^(${patternValues.map((o) => core_util/* escapeRegex */.sD(o.toString())).join("|")})$` : "^[^\\s\\S]$");
    });
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (valuesSet.has(input)) {
            return payload;
        }
        payload.issues.push({
            code: "invalid_value",
            values,
            input,
            inst,
        });
        return payload;
    };
});
const $ZodLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodLiteral", (inst, def) => {
    $ZodType.init(inst, def);
    const values = new Set(def.values);
    inst._zod.values = values;
    util.defineLazyInternal(inst, "pattern", (zod) => {
        const vals = zod.def.values;
        // unmatchable fallback, RE2-safe: an empty alternation would compile to /^()$/, which matches ""
        return new RegExp(vals.length
            ? `^(${vals
                .map((o) => typeof o === "string" ? util.escapeRegex(o) : o ? util.escapeRegex(o.toString()) : String(o))
                .join("|")})$`
            : "^[^\\s\\S]$");
    });
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (values.has(input)) {
            return payload;
        }
        payload.issues.push({
            code: "invalid_value",
            values: def.values,
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodFile = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodFile", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        // @ts-ignore
        if (input instanceof File)
            return payload;
        payload.issues.push({
            expected: "file",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodTransform = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodTransform", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.optin = "optional";
    core_core/* globalConfig */.cr.memoizer?.guard(inst);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            throw new core_core/* $ZodEncodeError */.cV(inst.constructor.name);
        }
        const _out = def.transform(payload.value, payload);
        if (ctx.async) {
            const output = _out instanceof Promise ? _out : Promise.resolve(_out);
            return output.then((output) => {
                payload.value = output;
                return payload;
            });
        }
        if (_out instanceof Promise) {
            throw new core_core/* $ZodAsyncError */.GT();
        }
        payload.value = _out;
        return payload;
    };
});
function handleOptionalResult(payload, result) {
    // A substituting schema that still failed has no usable answer; yield undefined. Its issues are simply dropped: it ran on a payload of its own, so there is no shared array to truncate and nothing of the caller's to lose with it.
    payload.value = result.issues.length ? undefined : result.value;
    return payload;
}
const $ZodOptional = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodOptional", (inst, def) => {
    $ZodType.init(inst, def);
    // .optional() propagates absence rather than substituting for it, so a defaulted inner keeps its rung.
    core_util/* defineLazyInternal */.v5(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
    inst._zod.optout = "optional";
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => {
        const values = zod.def.innerType._zod.values;
        return values ? new Set([...values, undefined]) : undefined;
    });
    core_util/* defineLazyInternal */.v5(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${core_util/* cleanRegex */.p6(pattern.source)})?$`) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        if (payload.value === undefined) {
            // Only the top rung substitutes a value for absence; everything else leaves it intact, which is what .optional() means.
            if (def.innerType._zod.optin !== "defaulted")
                return payload;
            // Its own payload, for the same reason $ZodCatch gets one: a pipe forwards an unrecognized key through the caller's issues array, and this must not read that as the substituting schema failing and drop it.
            const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
            if (result instanceof Promise)
                return result.then((result) => handleOptionalResult(payload, result));
            return handleOptionalResult(payload, result);
        }
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodExactOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodExactOptional", (inst, def) => {
    // Call parent init - inherits optin/optout = "optional"
    $ZodOptional.init(inst, def);
    // Override values/pattern to NOT add undefined
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    util.defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
    // Override parse to just delegate (no undefined handling)
    inst._zod.parse = (payload, ctx) => {
        return def.innerType._zod.run(payload, ctx);
    };
})));
const $ZodNullable = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNullable", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
    util.defineLazyInternal(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${util.cleanRegex(pattern.source)}|null)$`) : undefined;
    });
    util.defineLazyInternal(inst, "values", (zod) => {
        return zod.def.innerType._zod.values ? new Set([...zod.def.innerType._zod.values, null]) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        // Forward direction (decode): allow null to pass through
        if (payload.value === null)
            return payload;
        return def.innerType._zod.run(payload, ctx);
    };
})));
const $ZodDefault = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodDefault", (inst, def) => {
    $ZodType.init(inst, def);
    // inst._zod.qin = "true";
    inst._zod.optin = "defaulted";
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply defaults for undefined input
        if (payload.value === undefined) {
            payload.value = def.defaultValue;
            /**
             * $ZodDefault returns the default value immediately in forward direction.
             * It doesn't pass the default value into the validator ("prefault"). There's no reason to pass the default value through validation. The validity of the default is enforced by TypeScript statically. Otherwise, it's the responsibility of the user to ensure the default is valid. In the case of pipes with divergent in/out types, you can specify the default on the `in` schema of your ZodPipe to set a "prefault" for the pipe.   */
            return payload;
        }
        // Forward direction: continue with default handling
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleDefaultResult(result, def));
        }
        return handleDefaultResult(result, def);
    };
})));
function handleDefaultResult(payload, def) {
    if (payload.value === undefined) {
        payload.value = def.defaultValue;
    }
    return payload;
}
const $ZodPrefault = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodPrefault", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.optin = "defaulted";
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply prefault for undefined input
        if (payload.value === undefined) {
            payload.value = def.defaultValue;
        }
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodNonOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNonOptional", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "values", (zod) => {
        const v = zod.def.innerType._zod.values;
        return v ? new Set([...v].filter((x) => x !== undefined)) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleNonOptionalResult(result, inst));
        }
        return handleNonOptionalResult(result, inst);
    };
})));
function handleNonOptionalResult(payload, inst) {
    if (!payload.issues.length && payload.value === undefined) {
        payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: payload.value,
            inst,
        });
    }
    return payload;
}
const $ZodSuccess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSuccess", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            throw new core.$ZodEncodeError("ZodSuccess");
        }
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => {
                payload.value = result.issues.length === 0;
                return payload;
            });
        }
        payload.value = result.issues.length === 0;
        return payload;
    };
})));
function handleCatchResult(payload, result, def, ctx) {
    if (!result.issues.length) {
        payload.value = result.value;
        // The value carries up, so the flag describing it has to carry with it: a back-edge into a node still being parsed must not be frozen by an enclosing readonly, and its checks belong to the node itself. Guarded so the ordinary case adds no own property.
        if (result.memo)
            payload.memo = true;
        return payload;
    }
    // Spread the inner's own payload, not ours: `value` has to stay the input the catch was handed, and the inner ran on a payload of its own so its issues are already private to this call.
    payload.value = def.catchValue({
        ...result,
        value: payload.value,
        error: {
            issues: result.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
        },
        input: payload.value,
    });
    return payload;
}
const $ZodCatch = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCatch", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply catch logic
        const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleCatchResult(payload, result, def, ctx));
        }
        return handleCatchResult(payload, result, def, ctx);
    };
})));
const $ZodNaN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNaN", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "number" || !Number.isNaN(payload.value)) {
            payload.issues.push({
                input: payload.value,
                inst,
                expected: "nan",
                code: "invalid_type",
            });
            return payload;
        }
        return payload;
    };
})));
const $ZodPipe = /*@__PURE__*/ core_core/* $constructor */.xI("$ZodPipe", (inst, def) => {
    $ZodType.init(inst, def);
    core_util/* defineLazyInternal */.v5(inst, "values", (zod) => zod.def.in._zod.values);
    core_util/* defineLazyInternal */.v5(inst, "optin", (zod) => zod.def.in._zod.optin);
    core_util/* defineLazyInternal */.v5(inst, "optout", (zod) => zod.def.out._zod.optout);
    core_util/* defineLazyInternal */.v5(inst, "propValues", (zod) => zod.def.in._zod.propValues);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            const right = def.out._zod.run(payload, ctx);
            if (right instanceof Promise) {
                return right.then((right) => handlePipeResult(right, def.in, ctx));
            }
            return handlePipeResult(right, def.in, ctx);
        }
        const left = def.in._zod.run(payload, ctx);
        if (left instanceof Promise) {
            return left.then((left) => handlePipeResult(left, def.out, ctx));
        }
        return handlePipeResult(left, def.out, ctx);
    };
});
function handlePipeResult(left, next, ctx) {
    // Any issue stops the pipe, so a failing refinement never feeds its transform. An unrecognized key is the exception: it describes the input's extra properties, not the value being piped, and an enclosing intersection may yet reconcile it.
    if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
        // prevent further checks
        left.aborted = true;
        return left;
    }
    return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
const $ZodCodec = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCodec", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
    inst._zod.parse = (payload, ctx) => {
        const direction = ctx.direction || "forward";
        if (direction === "forward") {
            const left = def.in._zod.run(payload, ctx);
            if (left instanceof Promise) {
                return left.then((left) => handleCodecAResult(left, def, ctx));
            }
            return handleCodecAResult(left, def, ctx);
        }
        else {
            const right = def.out._zod.run(payload, ctx);
            if (right instanceof Promise) {
                return right.then((right) => handleCodecAResult(right, def, ctx));
            }
            return handleCodecAResult(right, def, ctx);
        }
    };
})));
function handleCodecAResult(result, def, ctx) {
    if (result.issues.length) {
        // prevent further checks
        result.aborted = true;
        return result;
    }
    const direction = ctx.direction || "forward";
    if (direction === "forward") {
        const transformed = def.transform(result.value, result);
        if (transformed instanceof Promise) {
            return transformed.then((value) => handleCodecTxResult(result, value, def.out, ctx));
        }
        return handleCodecTxResult(result, transformed, def.out, ctx);
    }
    else {
        const transformed = def.reverseTransform(result.value, result);
        if (transformed instanceof Promise) {
            return transformed.then((value) => handleCodecTxResult(result, value, def.in, ctx));
        }
        return handleCodecTxResult(result, transformed, def.in, ctx);
    }
}
function handleCodecTxResult(left, value, nextSchema, ctx) {
    // Check if transform added any issues
    if (left.issues.length) {
        left.aborted = true;
        return left;
    }
    return nextSchema._zod.run({ value, issues: left.issues }, ctx);
}
const $ZodPreprocess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPreprocess", (inst, def) => {
    $ZodPipe.init(inst, def);
})));
const $ZodReadonly = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodReadonly", (inst, def) => {
    $ZodType.init(inst, def);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
    util.defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    util.defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
    util.defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then(handleReadonlyResult);
        }
        return handleReadonlyResult(result);
    };
})));
function handleReadonlyResult(payload) {
    // A repeat visit hands back a node that is still being built; freezing it here would make the rest of its keys fail to assign.
    if (!payload.memo)
        payload.value = Object.freeze(payload.value);
    return payload;
}
// a leaf's pattern source with its own checks folded in: the last pattern-carrying check wins, else length bounds narrow the catch-all, else an integer format narrows the number form. the fold lives here instead of on `_zod.pattern` so a bundle without template literals never pays for it
function leafPattern(schema) {
    const def = schema._zod.def;
    let pattern = def.pattern;
    let isInt = !!def.format?.includes("int");
    let minimum;
    let maximum;
    for (const ch of def.checks ?? []) {
        const d = ch._zod.def;
        if (d.pattern)
            pattern = d.pattern;
        isInt || (isInt = !!d.format?.includes("int"));
        const lo = d.minimum ?? d.length;
        const hi = d.maximum ?? d.length;
        if (lo !== undefined && (minimum === undefined || lo > minimum))
            minimum = lo;
        if (hi !== undefined && (maximum === undefined || hi < maximum))
            maximum = hi;
    }
    if (pattern)
        return pattern.source;
    // an empty range matches nothing at runtime, and `{8,5}` is not a legal quantifier
    if (minimum !== undefined && maximum !== undefined && minimum > maximum)
        return "(?!)";
    if (minimum !== undefined || maximum !== undefined)
        return regexes.string({ minimum, maximum }).source;
    const own = schema._zod.pattern;
    return (isInt && own === regexes.number ? regexes.integer : own)?.source;
}
// a part's pattern source. a wrapper's pattern embeds its inner pattern's source verbatim, so the folded form is substituted in place without knowing the wrapper's own composition; a union's options are joined the way the union builds its own pattern
function partPattern(schema) {
    const def = schema._zod.def;
    const own = schema._zod.pattern?.source;
    // lazy resolves its inner on the internals, not the def
    const inner = def.innerType ?? schema._zod.innerType;
    if (inner) {
        const before = inner._zod.pattern?.source;
        const after = partPattern(inner);
        if (own && before && after && after !== before) {
            return own.replace(util.cleanRegex(before), () => util.cleanRegex(after));
        }
        return own;
    }
    if (def.options) {
        const sources = def.options.map(partPattern);
        if (sources.every(Boolean))
            return `^(${sources.map((s) => util.cleanRegex(s)).join("|")})$`;
    }
    return leafPattern(schema);
}
const $ZodTemplateLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodTemplateLiteral", (inst, def) => {
    $ZodType.init(inst, def);
    const regexParts = [];
    for (const part of def.parts) {
        if (typeof part === "object" && part !== null) {
            // is Zod schema
            const source = partPattern(part);
            if (!source) {
                throw new Error(`Invalid template literal part, no pattern found: ${[...part._zod.traits].shift()}`);
            }
            regexParts.push(util.cleanRegex(source));
        }
        else if (part === null || util.primitiveTypes.has(typeof part)) {
            regexParts.push(util.escapeRegex(`${part}`));
        }
        else {
            throw new Error(`Invalid template literal part: ${part}`);
        }
    }
    inst._zod.pattern = new RegExp(`^${regexParts.join("")}$`);
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "string") {
            payload.issues.push({
                input: payload.value,
                inst,
                expected: "string",
                code: "invalid_type",
            });
            return payload;
        }
        inst._zod.pattern.lastIndex = 0;
        if (!inst._zod.pattern.test(payload.value)) {
            payload.issues.push({
                input: payload.value,
                inst,
                code: "invalid_format",
                format: def.format ?? "template_literal",
                pattern: inst._zod.pattern.source,
            });
            return payload;
        }
        return payload;
    };
})));
const $ZodFunction = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodFunction", (inst, def) => {
    $ZodType.init(inst, def);
    // Defined, not assigned: the classic prototype exposes `_def` as a getter with no setter.
    Object.defineProperty(inst, "_def", { value: def });
    inst._zod.def = def;
    inst.implement = (func) => {
        if (typeof func !== "function") {
            throw new Error("implement() must be called with a function");
        }
        // Defined inline so the closure stays anonymous: binding it to a `const` first names it, which costs 256 bytes per implemented function.
        return Object.defineProperty(function (...args) {
            const parsedArgs = inst._def.input ? parse(inst._def.input, args) : args;
            const result = Reflect.apply(func, this, parsedArgs);
            if (inst._def.output) {
                return parse(inst._def.output, result);
            }
            return result;
        }, "_zod", { value: inst._zod, enumerable: false });
    };
    inst.implementAsync = (func) => {
        if (typeof func !== "function") {
            throw new Error("implementAsync() must be called with a function");
        }
        return Object.defineProperty(async function (...args) {
            const parsedArgs = inst._def.input ? await parseAsync(inst._def.input, args) : args;
            const result = await Reflect.apply(func, this, parsedArgs);
            if (inst._def.output) {
                return await parseAsync(inst._def.output, result);
            }
            return result;
        }, "_zod", { value: inst._zod, enumerable: false });
    };
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "function") {
            payload.issues.push({
                code: "invalid_type",
                expected: "function",
                input: payload.value,
                inst,
            });
            return payload;
        }
        // Check if output is a promise type to determine if we should use async implementation
        const hasPromiseOutput = inst._def.output && inst._def.output._zod.def.type === "promise";
        if (hasPromiseOutput) {
            payload.value = inst.implementAsync(payload.value);
        }
        else {
            payload.value = inst.implement(payload.value);
        }
        return payload;
    };
    inst.input = (...args) => {
        const F = inst.constructor;
        if (Array.isArray(args[0])) {
            return new F({
                type: "function",
                input: new $ZodTuple({
                    type: "tuple",
                    items: args[0],
                    rest: args[1],
                }),
                output: inst._def.output,
            });
        }
        return new F({
            type: "function",
            input: args[0],
            output: inst._def.output,
        });
    };
    inst.output = (output) => {
        const F = inst.constructor;
        return new F({
            type: "function",
            input: inst._def.input,
            output,
        });
    };
    return inst;
})));
const $ZodPromise = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPromise", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        return Promise.resolve(payload.value).then((inner) => def.innerType._zod.run({ value: inner, issues: [] }, ctx));
    };
})));
const $ZodLazy = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodLazy", (inst, def) => {
    $ZodType.init(inst, def);
    // Cache the resolved inner type on the shared `def` so all clones of this lazy (e.g. via `.describe()`/`.meta()`) share the same inner instance, preserving identity for cycle detection on recursive schemas.
    util.defineLazy(inst._zod, "innerType", () => {
        const d = def;
        if (!d._cachedInner)
            d._cachedInner = def.getter();
        return d._cachedInner;
    });
    util.defineLazyInternal(inst, "pattern", (zod) => zod.innerType?._zod?.pattern);
    util.defineLazyInternal(inst, "propValues", (zod) => zod.innerType?._zod?.propValues);
    util.defineLazyInternal(inst, "optin", (zod) => zod.innerType?._zod?.optin ?? undefined);
    util.defineLazyInternal(inst, "optout", (zod) => zod.innerType?._zod?.optout ?? undefined);
    inst._zod.parse = (payload, ctx) => {
        const inner = inst._zod.innerType;
        return inner._zod.run(payload, ctx);
    };
})));
const $ZodCustom = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCustom", (inst, def) => {
    checks.$ZodCheck.init(inst, def);
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _) => {
        return payload;
    };
    inst._zod.check = (payload) => {
        const input = payload.value;
        const r = def.fn(input);
        if (r instanceof Promise) {
            return r.then((r) => handleRefineResult(r, payload, input, inst));
        }
        handleRefineResult(r, payload, input, inst);
        return;
    };
})));
function handleRefineResult(result, payload, input, inst) {
    if (!result) {
        const _iss = {
            code: "custom",
            input,
            inst, // incorporates params.error into issue reporting
            path: [...(inst._zod.def.path ?? [])], // incorporates params.error into issue reporting
            continue: !inst._zod.def.abort,
            // params: inst._zod.def.params,
        };
        if (inst._zod.def.params)
            _iss.params = inst._zod.def.params;
        payload.issues.push(util.issue(_iss));
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __nccwpck_require__(3759);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/parse.js + 1 modules
var core_parse = __nccwpck_require__(3945);
;// CONCATENATED MODULE: ./node_modules/zod/v4/mini/schemas.js




const ZodMiniType = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniType", (inst, def) => {
    if (!inst._zod)
        throw new Error("Uninitialized schema in ZodMiniType.");
    $ZodType.init(inst, def);
    inst.def = def;
    inst.type = def.type;
}, {
    // `with` is an alias for `check`: the same function object, not a wrapper.
    get with() {
        return this.check;
    },
    set with(value) {
        core_util/* own */.qh(this, "with", value);
    },
    parse(data, params) {
        return core_parse/* parse */.qg(this, data, params, { callee: this.parse });
    },
    parseAsync(data, params) {
        return core_parse/* parseAsync */.EJ(this, data, params, { callee: this.parseAsync });
    },
    safeParse(data, params) {
        return core_parse/* safeParse */.xL(this, data, params);
    },
    safeParseAsync(data, params) {
        return core_parse/* safeParseAsync */.bp(this, data, params);
    },
    check(...checks) {
        const def = this.def;
        return this.clone({
            ...def,
            checks: [
                ...(def.checks ?? []),
                ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch),
            ],
        }, { parent: true });
    },
    clone(_def, params) {
        return core_util/* clone */.o8(this, _def, params);
    },
    brand() {
        return this;
    },
    register(reg, meta) {
        reg.add(this, meta);
        return this;
    },
    apply(fn, ...args) {
        return args.length === 0 ? fn(this) : fn(this, ...args);
    },
});
const ZodMiniString = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniString", (inst, def) => {
    $ZodString.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function schemas_string(params) {
    return api/* _string */.Rl(ZodMiniString, params);
}
const ZodMiniStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniStringFormat", (inst, def) => {
    core.$ZodStringFormat.init(inst, def);
    ZodMiniString.init(inst, def);
})));
const ZodMiniEmail = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniEmail", (inst, def) => {
    core.$ZodEmail.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_email(params) {
    return core._email(ZodMiniEmail, params);
}
const ZodMiniGUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniGUID", (inst, def) => {
    core.$ZodGUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_guid(params) {
    return core._guid(ZodMiniGUID, params);
}
const ZodMiniUUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniUUID", (inst, def) => {
    core.$ZodUUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_uuid(params) {
    return core._uuid(ZodMiniUUID, params);
}
// @__NO_SIDE_EFFECTS__
function uuidv4(params) {
    return core._uuidv4(ZodMiniUUID, params);
}
// ZodMiniUUIDv6
// @__NO_SIDE_EFFECTS__
function uuidv6(params) {
    return core._uuidv6(ZodMiniUUID, params);
}
// ZodMiniUUIDv7
// @__NO_SIDE_EFFECTS__
function uuidv7(params) {
    return core._uuidv7(ZodMiniUUID, params);
}
const ZodMiniURL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniURL", (inst, def) => {
    core.$ZodURL.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function url(params) {
    return core._url(ZodMiniURL, params);
}
// @__NO_SIDE_EFFECTS__
function httpUrl(params) {
    return core._url(ZodMiniURL, {
        protocol: regexes.httpProtocol,
        hostname: regexes.domain,
        ...util.normalizeParams(params),
    });
}
const ZodMiniEmoji = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniEmoji", (inst, def) => {
    core.$ZodEmoji.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_emoji(params) {
    return core._emoji(ZodMiniEmoji, params);
}
const ZodMiniNanoID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNanoID", (inst, def) => {
    core.$ZodNanoID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_nanoid(params) {
    return core._nanoid(ZodMiniNanoID, params);
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link ZodMiniCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const ZodMiniCUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCUID", (inst, def) => {
    core.$ZodCUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
/**
 * Validates a CUID v1 string.
 *
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link cuid2 | `z.cuid2()`} instead.
 * See https://github.com/paralleldrive/cuid.
 */
// @__NO_SIDE_EFFECTS__
function schemas_cuid(params) {
    return core._cuid(ZodMiniCUID, params);
}
const ZodMiniCUID2 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCUID2", (inst, def) => {
    core.$ZodCUID2.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_cuid2(params) {
    return core._cuid2(ZodMiniCUID2, params);
}
const ZodMiniULID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniULID", (inst, def) => {
    core.$ZodULID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ulid(params) {
    return core._ulid(ZodMiniULID, params);
}
const ZodMiniXID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniXID", (inst, def) => {
    core.$ZodXID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_xid(params) {
    return core._xid(ZodMiniXID, params);
}
const ZodMiniKSUID = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniKSUID", (inst, def) => {
    core.$ZodKSUID.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ksuid(params) {
    return core._ksuid(ZodMiniKSUID, params);
}
const ZodMiniIPv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIPv4", (inst, def) => {
    core.$ZodIPv4.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ipv4(params) {
    return core._ipv4(ZodMiniIPv4, params);
}
const ZodMiniIPv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIPv6", (inst, def) => {
    core.$ZodIPv6.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_ipv6(params) {
    return core._ipv6(ZodMiniIPv6, params);
}
const ZodMiniCIDRv4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCIDRv4", (inst, def) => {
    core.$ZodCIDRv4.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_cidrv4(params) {
    return core._cidrv4(ZodMiniCIDRv4, params);
}
const ZodMiniCIDRv6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCIDRv6", (inst, def) => {
    core.$ZodCIDRv6.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_cidrv6(params) {
    return core._cidrv6(ZodMiniCIDRv6, params);
}
const ZodMiniMAC = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniMAC", (inst, def) => {
    core.$ZodMAC.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_mac(params) {
    return core._mac(ZodMiniMAC, params);
}
const ZodMiniBase64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBase64", (inst, def) => {
    core.$ZodBase64.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_base64(params) {
    return core._base64(ZodMiniBase64, params);
}
const ZodMiniBase64URL = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBase64URL", (inst, def) => {
    core.$ZodBase64URL.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_base64url(params) {
    return core._base64url(ZodMiniBase64URL, params);
}
const ZodMiniE164 = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniE164", (inst, def) => {
    core.$ZodE164.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_e164(params) {
    return core._e164(ZodMiniE164, params);
}
const ZodMiniCreditCard = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCreditCard", (inst, def) => {
    core.$ZodCreditCard.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_creditCard(params) {
    return core._creditCard(ZodMiniCreditCard, params);
}
const ZodMiniIBAN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIBAN", (inst, def) => {
    core.$ZodIBAN.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_iban(params) {
    return core._iban(ZodMiniIBAN, params);
}
const ZodMiniJWT = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniJWT", (inst, def) => {
    core.$ZodJWT.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function jwt(params) {
    return core._jwt(ZodMiniJWT, params);
}
const ZodMiniCustomStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCustomStringFormat", (inst, def) => {
    core.$ZodCustomStringFormat.init(inst, def);
    ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function stringFormat(format, fnOrRegex, _params = {}) {
    return core._stringFormat(ZodMiniCustomStringFormat, format, fnOrRegex, _params);
}
// @__NO_SIDE_EFFECTS__
function schemas_hostname(_params) {
    return core._stringFormat(ZodMiniCustomStringFormat, "hostname", regexes.hostname, _params);
}
// @__NO_SIDE_EFFECTS__
function schemas_hex(_params) {
    return core._stringFormat(ZodMiniCustomStringFormat, "hex", regexes.hex, _params);
}
// @__NO_SIDE_EFFECTS__
function schemas_currencyCode(_params) {
    return core._stringFormat(ZodMiniCustomStringFormat, "currency_code", regexes.currencyCode, _params);
}
// @__NO_SIDE_EFFECTS__
function hash(alg, params) {
    const enc = params?.enc ?? "hex";
    const format = `${alg}_${enc}`;
    const regex = core.regexes[format];
    // check for unrecognized format
    if (!regex)
        throw new Error(`Unrecognized hash format: ${format}`);
    return core._stringFormat(ZodMiniCustomStringFormat, format, regex, params);
}
const ZodMiniNumber = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniNumber", (inst, def) => {
    $ZodNumber.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function schemas_number(params) {
    return api/* _number */.F7(ZodMiniNumber, params);
}
const ZodMiniNumberFormat = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniNumberFormat", (inst, def) => {
    $ZodNumberFormat.init(inst, def);
    ZodMiniNumber.init(inst, def);
});
function schemas_int(params) {
    return api/* _int */.LK(ZodMiniNumberFormat, params);
}
function float32(params) {
    return core._float32(ZodMiniNumberFormat, params);
}
function float64(params) {
    return core._float64(ZodMiniNumberFormat, params);
}
function int32(params) {
    return core._int32(ZodMiniNumberFormat, params);
}
function uint32(params) {
    return core._uint32(ZodMiniNumberFormat, params);
}
const ZodMiniBoolean = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniBoolean", (inst, def) => {
    $ZodBoolean.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function schemas_boolean(params) {
    return api/* _boolean */._L(ZodMiniBoolean, params);
}
const ZodMiniBigInt = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBigInt", (inst, def) => {
    core.$ZodBigInt.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_bigint(params) {
    return core._bigint(ZodMiniBigInt, params);
}
const ZodMiniBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniBigIntFormat", (inst, def) => {
    core.$ZodBigIntFormat.init(inst, def);
    ZodMiniBigInt.init(inst, def);
})));
function int64(params) {
    return core._int64(ZodMiniBigIntFormat, params);
}
function uint64(params) {
    return core._uint64(ZodMiniBigIntFormat, params);
}
const ZodMiniSymbol = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniSymbol", (inst, def) => {
    core.$ZodSymbol.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function symbol(params) {
    return core._symbol(ZodMiniSymbol, params);
}
const ZodMiniUndefined = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniUndefined", (inst, def) => {
    core.$ZodUndefined.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_undefined(params) {
    return core._undefined(ZodMiniUndefined, params);
}

const ZodMiniNull = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNull", (inst, def) => {
    core.$ZodNull.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_null(params) {
    return core._null(ZodMiniNull, params);
}

const ZodMiniAny = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniAny", (inst, def) => {
    core.$ZodAny.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function any() {
    return core._any(ZodMiniAny);
}
const ZodMiniUnknown = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniUnknown", (inst, def) => {
    core.$ZodUnknown.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function unknown() {
    return core._unknown(ZodMiniUnknown);
}
const ZodMiniNever = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNever", (inst, def) => {
    core.$ZodNever.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function never(params) {
    return core._never(ZodMiniNever, params);
}
const ZodMiniVoid = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniVoid", (inst, def) => {
    core.$ZodVoid.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function _void(params) {
    return core._void(ZodMiniVoid, params);
}

const ZodMiniDate = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniDate", (inst, def) => {
    core.$ZodDate.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function schemas_date(params) {
    return core._date(ZodMiniDate, params);
}
const ZodMiniArray = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniArray", (inst, def) => {
    $ZodArray.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
    return new ZodMiniArray({
        type: "array",
        element: element,
        ...core_util/* normalizeParams */.A2(params),
    });
}
// .keyof
// @__NO_SIDE_EFFECTS__
function keyof(schema) {
    const shape = schema._zod.def.shape;
    return _enum(Object.keys(shape));
}
const ZodMiniObject = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniObject", (inst, def) => {
    $ZodObject.init(inst, def);
    ZodMiniType.init(inst, def);
    core_util/* installLazyProp */.X(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
    const def = {
        type: "object",
        shape: shape ?? {},
        ...core_util/* normalizeParams */.A2(params),
    };
    return new ZodMiniObject(def);
}
// strictObject
// @__NO_SIDE_EFFECTS__
function strictObject(shape, params) {
    return new ZodMiniObject({
        type: "object",
        shape,
        catchall: never(),
        ...util.normalizeParams(params),
    });
}
// looseObject
// @__NO_SIDE_EFFECTS__
function looseObject(shape, params) {
    return new ZodMiniObject({
        type: "object",
        shape,
        catchall: unknown(),
        ...util.normalizeParams(params),
    });
}
// object methods
// @__NO_SIDE_EFFECTS__
function extend(schema, shape) {
    return util.extend(schema, shape);
}
// @__NO_SIDE_EFFECTS__
function safeExtend(schema, shape) {
    return util.safeExtend(schema, shape);
}
/**
 * @deprecated Use [`z.extend(A, B.shape)`](https://zod.dev/api?id=extend) instead.
 */
// @__NO_SIDE_EFFECTS__
function merge(a, b) {
    return util.merge(a, b);
}
// @__NO_SIDE_EFFECTS__
function pick(schema, mask) {
    return core_util/* pick */.Up(schema, mask);
}
// .omit
// @__NO_SIDE_EFFECTS__
function omit(schema, mask) {
    return util.omit(schema, mask);
}
// @__NO_SIDE_EFFECTS__
function partial(schema, mask) {
    const def = schema._zod.def;
    if (def.type !== "tuple")
        return util.partial(ZodMiniOptional, schema, mask);
    // a refinement was authored against the full arity; partialing would run it on a shorter array
    if (def.checks?.length)
        throw new Error(".partial() cannot be used on tuple schemas containing refinements");
    return util.clone(schema, {
        ...def,
        items: def.items.map((item) => new ZodMiniOptional({ type: "optional", innerType: item })),
    });
}
// @__NO_SIDE_EFFECTS__
function exactPartial(schema, mask) {
    return util.partial(ZodMiniExactOptional, schema, mask, "exactPartial");
}
// @__NO_SIDE_EFFECTS__
function required(schema, mask) {
    return util.required(ZodMiniNonOptional, schema, mask);
}
// @__NO_SIDE_EFFECTS__
function catchall(inst, catchall) {
    // `mergeDefs` rather than a spread: spreading reads `shape`, and resolving it can mint a whole fresh subtree
    return inst.clone(util.mergeDefs(inst._zod.def, { catchall: catchall }));
}
const ZodMiniUnion = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniUnion", (inst, def) => {
    $ZodUnion.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
    return new ZodMiniUnion({
        type: "union",
        options: options,
        ...core_util/* normalizeParams */.A2(params),
    });
}
const ZodMiniXor = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniXor", (inst, def) => {
    ZodMiniUnion.init(inst, def);
    core.$ZodXor.init(inst, def);
})));
/** Creates an exclusive union (XOR) where exactly one option must match.
 * Unlike regular unions that succeed when any option matches, xor fails if
 * zero or more than one option matches the input. */
function xor(options, params) {
    return new ZodMiniXor({
        type: "union",
        options: options,
        inclusive: false,
        ...util.normalizeParams(params),
    });
}
const ZodMiniDiscriminatedUnion = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniDiscriminatedUnion", (inst, def) => {
    core.$ZodDiscriminatedUnion.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function discriminatedUnion(discriminator, options, params) {
    return new ZodMiniDiscriminatedUnion({
        type: "union",
        options: options,
        discriminator,
        ...util.normalizeParams(params),
    });
}
const ZodMiniIntersection = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniIntersection", (inst, def) => {
    core.$ZodIntersection.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function intersection(left, right) {
    return new ZodMiniIntersection({
        type: "intersection",
        left: left,
        right: right,
    });
}
const ZodMiniTuple = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniTuple", (inst, def) => {
    core.$ZodTuple.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function tuple(items, _paramsOrRest, _params) {
    const hasRest = _paramsOrRest instanceof core.$ZodType;
    const params = hasRest ? _params : _paramsOrRest;
    const rest = hasRest ? _paramsOrRest : null;
    return new ZodMiniTuple({
        type: "tuple",
        items: items,
        rest,
        ...util.normalizeParams(params),
    });
}
const ZodMiniRecord = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniRecord", (inst, def) => {
    $ZodRecord.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
    // v3-compat: z.record(valueType, params?) — defaults keyType to z.string()
    if (!valueType || !valueType._zod) {
        return new ZodMiniRecord({
            type: "record",
            keyType: schemas_string(),
            valueType: keyType,
            ...core_util/* normalizeParams */.A2(valueType),
        });
    }
    return new ZodMiniRecord({
        type: "record",
        keyType,
        valueType: valueType,
        ...core_util/* normalizeParams */.A2(params),
    });
}
// @__NO_SIDE_EFFECTS__
function partialRecord(keyType, valueType, params) {
    return new ZodMiniRecord({
        type: "record",
        keyType,
        valueType: valueType,
        ...util.normalizeParams(params),
        partial: true,
    });
}
function looseRecord(keyType, valueType, params) {
    return new ZodMiniRecord({
        type: "record",
        keyType,
        valueType: valueType,
        mode: "loose",
        ...util.normalizeParams(params),
    });
}
const ZodMiniMap = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniMap", (inst, def) => {
    core.$ZodMap.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function map(keyType, valueType, params) {
    return new ZodMiniMap({
        type: "map",
        keyType: keyType,
        valueType: valueType,
        ...util.normalizeParams(params),
    });
}
const ZodMiniSet = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniSet", (inst, def) => {
    core.$ZodSet.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function set(valueType, params) {
    return new ZodMiniSet({
        type: "set",
        valueType: valueType,
        ...util.normalizeParams(params),
    });
}
const ZodMiniEnum = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniEnum", (inst, def) => {
    $ZodEnum.init(inst, def);
    ZodMiniType.init(inst, def);
    // reuse the parsed value set so a numeric TS enum's reverse-mapping keys stay out
    inst.options = [...inst._zod.values];
});
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
    const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
    return new ZodMiniEnum({
        type: "enum",
        entries,
        ...core_util/* normalizeParams */.A2(params),
    });
}

// @__NO_SIDE_EFFECTS__
/** @deprecated This API has been merged into `z.enum()`. Use `z.enum()` instead.
 *
 * ```ts
 * enum Colors { red, green, blue }
 * z.enum(Colors);
 * ```
 */
function nativeEnum(entries, params) {
    return new ZodMiniEnum({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
const ZodMiniLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniLiteral", (inst, def) => {
    core.$ZodLiteral.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function literal(value, params) {
    return new ZodMiniLiteral({
        type: "literal",
        values: Array.isArray(value) ? value : [value],
        ...util.normalizeParams(params),
    });
}
const ZodMiniFile = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniFile", (inst, def) => {
    core.$ZodFile.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function file(params) {
    return core._file(ZodMiniFile, params);
}
const ZodMiniTransform = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniTransform", (inst, def) => {
    $ZodTransform.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function transform(fn) {
    return new ZodMiniTransform({
        type: "transform",
        transform: fn,
    });
}
const ZodMiniOptional = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniOptional", (inst, def) => {
    $ZodOptional.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
    return new ZodMiniOptional({
        type: "optional",
        innerType: innerType,
    });
}
const ZodMiniExactOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniExactOptional", (inst, def) => {
    core.$ZodExactOptional.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function exactOptional(innerType) {
    return new ZodMiniExactOptional({
        type: "optional",
        innerType: innerType,
    });
}
const ZodMiniNullable = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNullable", (inst, def) => {
    core.$ZodNullable.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
    return new ZodMiniNullable({
        type: "nullable",
        innerType: innerType,
    });
}
// nullish
// @__NO_SIDE_EFFECTS__
function nullish(innerType) {
    return optional(nullable(innerType));
}
const ZodMiniDefault = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniDefault", (inst, def) => {
    core.$ZodDefault.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function _default(innerType, defaultValue) {
    return new ZodMiniDefault({
        type: "default",
        innerType: innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : util.shallowClone(defaultValue);
        },
    });
}
const ZodMiniPrefault = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniPrefault", (inst, def) => {
    $ZodPrefault.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function prefault(innerType, defaultValue) {
    return new ZodMiniPrefault({
        type: "prefault",
        innerType: innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : core_util/* shallowClone */.yG(defaultValue);
        },
    });
}
const ZodMiniNonOptional = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNonOptional", (inst, def) => {
    core.$ZodNonOptional.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function nonoptional(innerType, params) {
    return new ZodMiniNonOptional({
        type: "nonoptional",
        innerType: innerType,
        ...util.normalizeParams(params),
    });
}
const ZodMiniSuccess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniSuccess", (inst, def) => {
    core.$ZodSuccess.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function success(innerType) {
    return new ZodMiniSuccess({
        type: "success",
        innerType: innerType,
    });
}
const ZodMiniCatch = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCatch", (inst, def) => {
    core.$ZodCatch.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function _catch(innerType, catchValue) {
    return new ZodMiniCatch({
        type: "catch",
        innerType: innerType,
        catchValue: (typeof catchValue === "function" ? catchValue : core.util.constantCatch(catchValue)),
    });
}

const ZodMiniNaN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniNaN", (inst, def) => {
    core.$ZodNaN.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function nan(params) {
    return core._nan(ZodMiniNaN, params);
}
const ZodMiniPipe = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniPipe", (inst, def) => {
    $ZodPipe.init(inst, def);
    ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function pipe(in_, out) {
    return new ZodMiniPipe({
        type: "pipe",
        in: in_,
        out: out,
    });
}
const ZodMiniCodec = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCodec", (inst, def) => {
    ZodMiniPipe.init(inst, def);
    core.$ZodCodec.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function codec(in_, out, params) {
    return new ZodMiniCodec({
        type: "pipe",
        in: in_,
        out: out,
        transform: params.decode,
        reverseTransform: params.encode,
    });
}
// @__NO_SIDE_EFFECTS__
function invertCodec(codec) {
    const def = codec._zod.def;
    return new ZodMiniCodec({
        type: "pipe",
        in: def.out,
        out: def.in,
        transform: def.reverseTransform,
        reverseTransform: def.transform,
    });
}
const ZodMiniReadonly = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniReadonly", (inst, def) => {
    core.$ZodReadonly.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function readonly(innerType) {
    return new ZodMiniReadonly({
        type: "readonly",
        innerType: innerType,
    });
}
const ZodMiniTemplateLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniTemplateLiteral", (inst, def) => {
    core.$ZodTemplateLiteral.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function templateLiteral(parts, params) {
    return new ZodMiniTemplateLiteral({
        type: "template_literal",
        parts,
        ...util.normalizeParams(params),
    });
}
const ZodMiniLazy = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniLazy", (inst, def) => {
    core.$ZodLazy.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// export function lazy<T extends object>(getter: () => T): T {
//   return util.createTransparentProxy<T>(getter);
// }
// @__NO_SIDE_EFFECTS__
function _lazy(getter) {
    return new ZodMiniLazy({
        type: "lazy",
        getter: getter,
    });
}

const ZodMiniPromise = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniPromise", (inst, def) => {
    core.$ZodPromise.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function promise(innerType) {
    return new ZodMiniPromise({
        type: "promise",
        innerType: innerType,
    });
}
const ZodMiniCustom = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniCustom", (inst, def) => {
    core.$ZodCustom.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// custom checks
// @__NO_SIDE_EFFECTS__
function check(fn, params) {
    const ch = new core.$ZodCheck({
        check: "custom",
        ...util.normalizeParams(params),
    });
    ch._zod.check = fn;
    return ch;
}
// ZodCustom custom schema
// @__NO_SIDE_EFFECTS__
function custom(fn, _params) {
    return core._custom(ZodMiniCustom, fn ?? (() => true), _params);
}
// refine
// @__NO_SIDE_EFFECTS__
function refine(fn, _params = {}) {
    return core._refine(ZodMiniCustom, fn, _params);
}
// superRefine
// @__NO_SIDE_EFFECTS__
function superRefine(fn, params) {
    return core._superRefine(fn, params);
}
// Re-export describe and meta from core
const describe = api/* describe */.q0;
const meta = api/* meta */.mI;
// instanceof
class Class {
    constructor(..._args) { }
}
// @__NO_SIDE_EFFECTS__
function _instanceof(cls, params = {}) {
    const inst = custom((data) => data instanceof cls, params);
    inst._zod.bag.Class = cls;
    // Override check to emit invalid_type instead of custom
    inst._zod.check = (payload) => {
        if (!(payload.value instanceof cls)) {
            payload.issues.push({
                code: "invalid_type",
                expected: cls.name,
                input: payload.value,
                inst,
                path: [...(inst._zod.def.path ?? [])],
            });
        }
    };
    return inst;
}

// stringbool
const stringbool = (...args) => core._stringbool({
    Codec: ZodMiniCodec,
    Boolean: ZodMiniBoolean,
    String: ZodMiniString,
}, ...args);
// @__NO_SIDE_EFFECTS__
function json() {
    const jsonSchema = _lazy(() => {
        return union([schemas_string(), schemas_number(), schemas_boolean(), schemas_null(), array(jsonSchema), record(schemas_string(), jsonSchema)]);
    });
    return jsonSchema;
}
const ZodMiniFunction = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniFunction", (inst, def) => {
    core.$ZodFunction.init(inst, def);
    ZodMiniType.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function _function(params) {
    return new ZodMiniFunction({
        type: "function",
        input: Array.isArray(params?.input) ? tuple(params?.input) : (params?.input ?? array(unknown())),
        output: params?.output ?? unknown(),
    });
}



/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = (chunkId) => {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};

// EXTERNAL MODULE: ./dist/lib/core/errors.js
var core_errors = __nccwpck_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/release.js
var release = __nccwpck_require__(9243);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __nccwpck_require__(8727);
// EXTERNAL MODULE: ./dist/lib/gate/status.js
var gate_status = __nccwpck_require__(2550);
// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __nccwpck_require__(601);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./dist/lib/sources/names.js
var sources_names = __nccwpck_require__(3165);
;// CONCATENATED MODULE: ./dist/lib/sources/workspace.js




const codeOf = (error) => error.code;
function attempt(file, verb, action) {
    try {
        return action();
    }
    catch (error) {
        if (codeOf(error) === undefined)
            throw error;
        throw new core_errors/* SegEvalError */.YS({
            file,
            message: `Cannot be ${verb} (${codeOf(error)}). Check the path and its permissions.`,
        });
    }
}
/** The files on disk. Paths are taken from `root`, which is a parameter so that no bundler can resolve them early. */
class Workspace {
    root;
    constructor(root) {
        this.root = root;
    }
    absolute(path) {
        return (0,external_node_path_.resolve)(this.root, path);
    }
    stat(path) {
        return attempt(path, 'read', () => (0,external_node_fs_.statSync)(this.absolute(path), { bigint: true, throwIfNoEntry: false }));
    }
    async find(typed) {
        const inside = (0,external_node_path_.isAbsolute)(typed) && !(0,external_node_path_.relative)(this.root, typed).startsWith('..');
        const pattern = (0,sources_names/* withSlashes */.sq)(inside ? (0,external_node_path_.relative)(this.root, typed) : typed);
        const stats = this.stat(pattern);
        if (stats)
            return stats.isDirectory()
                ? (0,sources_names/* inNaturalOrder */.LB)(this.walk(pattern, ''))
                : [this.file(pattern, external_node_path_.posix.basename(pattern), stats)];
        const glob = (0,sources_names/* splitGlob */.VK)(pattern);
        if (!glob)
            return [];
        const { globSync } = await Promise.all(/* import() */[__nccwpck_require__.e(6), __nccwpck_require__.e(382)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3382));
        const names = globSync(glob.patterns, { cwd: this.absolute(glob.base), expandDirectories: false });
        return (0,sources_names/* inNaturalOrder */.LB)(names.filter((name) => !(0,sources_names/* isStray */.oA)(name)).flatMap((name) => this.below(glob.base, name)));
    }
    /** Writes whole or not at all. */
    async write(path, text) {
        const { writeFileSync } = await __nccwpck_require__.e(/* import() */ 847).then(__nccwpck_require__.bind(__nccwpck_require__, 5847));
        attempt(path, 'written', () => writeFileSync(this.absolute(path), text, { fsync: false }));
    }
    file(path, name, { size, dev, ino }) {
        const read = () => attempt(path, 'read', () => (0,external_node_fs_.readFileSync)(this.absolute(path)));
        return { path, name, size: Number(size), identity: ino > 0 ? `${dev}:${ino}` : this.absolute(path), read };
    }
    walk(base, folder) {
        const path = external_node_path_.posix.join(base, folder);
        const names = attempt(path, 'read', () => (0,external_node_fs_.readdirSync)(this.absolute(path)));
        return names
            .filter((name) => !(0,sources_names/* isStray */.oA)(name))
            .flatMap((name) => this.below(base, folder ? `${folder}/${name}` : name));
    }
    below(base, name) {
        const path = base === '.' ? name : `${base}/${name}`;
        const stats = attempt(path, 'read', () => (0,external_node_fs_.statSync)(this.absolute(path), { bigint: true }));
        return stats.isDirectory() ? this.walk(base, name) : [this.file(path, name, stats)];
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
// EXTERNAL MODULE: ./dist/lib/settings/schema.js + 1 modules
var schema = __nccwpck_require__(8571);
// EXTERNAL MODULE: ./dist/lib/settings/validate.js
var validate = __nccwpck_require__(5644);
// EXTERNAL MODULE: ./dist/lib/settings/values.js
var values = __nccwpck_require__(8668);
;// CONCATENATED MODULE: ./dist/lib/cli/arguments.js






const kindOf = (setting) => setting in schema/* COMMAND_SHAPE */.YD ? values/* about */.Cv.get(schema/* COMMAND_SHAPE */.YD[setting])?.kind : undefined;
/** `--count-edge false` reads as the input of the same name does. */
function withSwitchValuesJoined(args) {
    const takesNext = (at) => kindOf(args[at]?.replace(/^--/, '')) === 'switch' && /^(true|false)$/.test(args[at + 1]);
    return args.flatMap((arg, at) => (takesNext(at) ? `${arg}=${args[at + 1]}` : takesNext(at - 1) ? [] : arg));
}
function parseInvocation(name, command, args) {
    const usage = (fault) => new core_errors/* SegEvalError */.YS(`${fault} See \`seg-eval ${name} --help\`.`);
    const known = [...Object.keys(command.flags), ...command.settings];
    const takesValue = (flag) => Object.hasOwn(command.flags, flag) ? command.flags[flag].value !== undefined : kindOf(flag) !== 'switch';
    const { tokens } = (0,external_node_util_.parseArgs)({
        args: withSwitchValuesJoined(args),
        options: Object.fromEntries(known.map((flag) => [flag, { type: takesValue(flag) ? 'string' : 'boolean' }])),
        strict: false,
        tokens: true,
    });
    const given = {};
    const operands = [];
    for (const token of tokens) {
        if (token.kind === 'positional')
            operands.push(token.value);
        if (token.kind !== 'option')
            continue;
        const { name: flag, value, inlineValue } = token;
        if (!known.includes(flag)) {
            throw usage(`Unknown flag ${(0,words/* quote */.hD)(token.rawName)}. The flags are ${known.map((each) => `--${each}`).join(', ')}.`);
        }
        if (takesValue(flag) && (!value || (!inlineValue && value.startsWith('--'))))
            throw usage(`\`--${flag}\` needs a value.`);
        if (!takesValue(flag) && value !== undefined && kindOf(flag) !== 'switch')
            throw usage(`\`--${flag}\` takes no value.`);
        if (flag in given && kindOf(flag) !== 'list')
            throw usage(`\`--${flag}\` is given twice.`);
        given[flag] = flag in given ? `${given[flag]}\n${value}` : (value ?? true);
    }
    const surplus = operands[command.operand ? 1 : 0];
    if (surplus !== undefined)
        throw usage(`Unexpected ${(0,words/* quote */.hD)(surplus)}. Give each path after its flag, and a glob in quotation marks.`);
    if (command.operand && operands.length === 0)
        throw usage(`\`${name}\` needs ${command.operand}.`);
    const settings = Object.fromEntries(Object.entries(given).filter(([flag]) => !Object.hasOwn(command.flags, flag)));
    return { settings: (0,validate/* validLayer */.e)(settings, schema/* COMMAND_SHAPE */.YD), flags: given, operand: operands[0] };
}

// EXTERNAL MODULE: ./dist/lib/formats/records/table.js + 3 modules
var table = __nccwpck_require__(5016);
// EXTERNAL MODULE: ./dist/lib/pipeline/load.js + 3 modules
var load = __nccwpck_require__(5887);
// EXTERNAL MODULE: ./dist/lib/pipeline/local-host.js
var local_host = __nccwpck_require__(7515);
// EXTERNAL MODULE: ./dist/lib/metrics/columns.js
var metrics_columns = __nccwpck_require__(4173);
;// CONCATENATED MODULE: ./dist/lib/gate/document-scores.js

function documentScores({ gold, options, columns }, compared) {
    const scoresAt = (of, row) => Object.fromEntries(options.metrics.map((id, index) => [id, (0,metrics_columns/* orNull */.Xd)(of[index].scores[row])]));
    const documents = gold.ids.map((id, row) => ({
        id,
        scores: scoresAt(columns, row),
    }));
    compared?.rows.forEach((row, at) => {
        documents[row].baseline = scoresAt(compared.before, at);
    });
    return documents;
}

// EXTERNAL MODULE: ./dist/lib/pipeline/save-baseline.js
var save_baseline = __nccwpck_require__(6332);
;// CONCATENATED MODULE: ./dist/lib/pipeline/run.js





async function runSuite(host, suite, mode, updatedPath) {
    const outcome = { suite, result: (0,gate_status/* emptySuite */.IQ)(suite.name) };
    try {
        const loaded = await (0,load/* loadSuite */.bu)(host.workspace, suite, host.progress);
        Object.assign(outcome, { loaded, result: loaded.evaluation.result });
        if (mode === 'score')
            return outcome;
        host.progress?.('Comparing with the baseline', 0);
        Object.assign(outcome, await (await Promise.all(/* import() */[__nccwpck_require__.e(453), __nccwpck_require__.e(213)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5213))).checkSuite(host, suite, loaded));
        if (updatedPath !== undefined)
            outcome.result = await (0,save_baseline/* updateBaseline */.Rz)(host.workspace, updatedPath, loaded.evaluation, outcome.result);
        return outcome;
    }
    catch (error) {
        // Whatever was learnt before the error is still reported.
        return { ...outcome, result: { ...outcome.result, status: 'error', errors: (0,core_errors/* problemsOf */.GW)(error) } };
    }
}
/** The one pipeline behind every door. One suite's bad input does not stop the others. */
async function runPlan(host, plan, request) {
    const { mode, perDocument, provenance = { name: plan.name }, notices = [] } = request;
    const updatedPaths = request.updatesBaseline ? (0,save_baseline/* baselinePaths */.Gl)(host.workspace, plan) : [];
    const outcomes = [];
    for (const [index, suite] of plan.suites.entries())
        outcomes.push(await runSuite(host, suite, mode, updatedPaths[index]));
    const suites = outcomes.map(({ result, loaded, compared }) => ({
        ...result,
        notices: [...notices, ...result.notices],
        ...(perDocument && loaded && { documents: documentScores(loaded.evaluation, compared) }),
    }));
    const run = { plan, outcomes, result: (0,gate_status/* resultOf */.Bg)(suites, provenance) };
    const folder = plan['report-dir'];
    if (folder !== undefined)
        await (await __nccwpck_require__.e(/* import() */ 388).then(__nccwpck_require__.bind(__nccwpck_require__, 2388))).writeReports(host.workspace, folder, run);
    return run;
}

// EXTERNAL MODULE: ./dist/lib/pipeline/suites.js
var suites = __nccwpck_require__(3638);
// EXTERNAL MODULE: ./dist/lib/report/markdown.js
var markdown = __nccwpck_require__(5842);
// EXTERNAL MODULE: ./dist/lib/report/numbers.js
var numbers = __nccwpck_require__(8985);
// EXTERNAL MODULE: ./dist/lib/report/outline.js
var outline = __nccwpck_require__(6713);
// EXTERNAL MODULE: ./dist/lib/cli/output.js + 1 modules
var output = __nccwpck_require__(5305);
;// CONCATENATED MODULE: ./dist/lib/cli/evaluate.js













async function run({ workspace, settings, flags }, mode) {
    if (flags.json && flags.markdown)
        throw new core_errors/* SegEvalError */.YS('Choose one of `--json` and `--markdown`.');
    const host = { ...(0,local_host/* localHost */.O)(workspace), progress: (0,output/* progressOnStderr */.tT)() };
    return runPlan(host, await (0,suites/* planRun */.nY)(workspace, settings), { mode, perDocument: flags['per-document'] === true });
}
function documentsTable(suite) {
    const ids = (0,gate_status/* metricsOf */.Ps)(suite).map(([id]) => id);
    const rows = suite.documents?.map(({ id, scores }) => [
        id,
        ...ids.map((metric) => (0,numbers/* scoreText */.QO)(scores[metric] ?? null)),
    ]);
    if (!rows)
        return [];
    const table = {
        kind: 'table',
        header: ['Document', ...ids.map(outline/* labelOf */.W)],
        rows,
        numeric: ids.map((_, at) => at + 1),
    };
    return [{ kind: 'heading', text: `Documents of ${(0,words/* quote */.hD)(suite.name)}` }, table];
}
async function deliver({ flags }, result, scoresOnly) {
    const isLoneError = result.status === 'error' && result.suites.length === 1;
    if (flags.json)
        (0,output/* print */.yy)((0,log_text/* jsonText */.s$)(result, 2));
    else if (flags.markdown)
        process.stdout.write((0,log_text/* withoutCommands */.Df)((0,markdown/* renderMarkdown */.Gc)(result, markdown/* COMMENT_BYTES */.GJ, scoresOnly)));
    else if (result.suites.some(({ documentCount }) => documentCount > 0) || !isLoneError) {
        // A lone suite's errors go to stderr alone.
        const blocks = (0,outline/* outline */.r)(result, { scoresOnly }).filter(({ kind }) => !isLoneError || (kind !== 'verdict' && kind !== 'list'));
        await (0,output/* printBlocks */.se)([...blocks, ...result.suites.flatMap(documentsTable)]);
    }
    for (const { name, errors } of result.suites) {
        for (const error of errors)
            (0,output/* tell */.qz)((0,log_text/* logLine */.BP)(`Error${isLoneError ? '' : ` in suite ${(0,words/* quote */.hD)(name)}`}: ${(0,core_errors/* located */.t4)(error)}`));
    }
    return result.status === 'error' ? 2 : result.status === 'failed' ? 1 : 0;
}
const score = async (invocation) => deliver(invocation, (await run(invocation, 'score')).result, true);
const check = async (invocation) => deliver(invocation, (await run(invocation, 'check')).result, false);
async function baseline(invocation) {
    const { workspace } = invocation;
    const { plan, outcomes, result } = await run(invocation, 'score');
    const paths = (0,save_baseline/* baselinePaths */.Gl)(workspace, plan);
    for (const [index, { loaded }] of outcomes.entries()) {
        if (!loaded)
            continue;
        (0,load/* refuseSelfComparison */.WR)(loaded);
        await (0,save_baseline/* saveBaseline */.XY)(workspace, paths[index], loaded.evaluation);
        (0,output/* tell */.qz)((0,log_text/* logLine */.BP)(`Wrote ${(0,words/* counted */.hS)(loaded.evaluation.gold.ids.length, 'document')} to ${(0,words/* quote */.hD)(paths[index])}.`));
    }
    return deliver(invocation, result, true);
}

;// CONCATENATED MODULE: ./dist/lib/cli/commands.js



const ALL = Object.keys(schema/* COMMAND_SHAPE */.YD);
const except = (...left) => ALL.filter((setting) => !left.includes(setting));
const json = { help: 'Print the result as JSON.' };
const reportFlags = {
    json,
    markdown: { help: 'Print the pull request comment.' },
    'per-document': { help: "Add each document's scores." },
};
/** The rarer commands load on demand, so that the usual ones start sooner. */
const COMMANDS = {
    score: {
        summary: 'Print the scores.',
        flags: reportFlags,
        settings: ALL,
        run: score,
    },
    check: {
        summary: 'Score, compare with the baseline, and apply the gate.',
        flags: reportFlags,
        settings: ALL,
        run: check,
    },
    baseline: {
        summary: 'Write the baseline file named by --baseline (default seg-eval.baseline.json).',
        flags: reportFlags,
        settings: ALL,
        run: baseline,
    },
    explain: {
        summary: 'Draw one document: gold, baseline and predicted.',
        operand: 'ID',
        flags: {},
        settings: except('report-dir'),
        run: async (invocation) => (await __nccwpck_require__.e(/* import() */ 214).then(__nccwpck_require__.bind(__nccwpck_require__, 214))).explain(invocation),
    },
    convert: {
        summary: 'Rewrite segmentations in another format.',
        operand: 'PATH',
        flags: {
            to: {
                value: 'FORMAT',
                help: `JSON Lines of ${table/* WRITABLE_FORMATS */.Wp.join(', ')}; or segeval-json; or segeval-tsv, a folder. Required.`,
            },
            out: { value: 'PATH', help: 'A new file or folder to write. Default: standard output.' },
            field: { value: 'NAME', help: 'The key, column or annotator to read. Default: detected.' },
        },
        settings: ['format', 'preset', 'id-field', 'unit', 'charset'],
        run: async (invocation) => (await __nccwpck_require__.e(/* import() */ 499).then(__nccwpck_require__.bind(__nccwpck_require__, 8499))).convert(invocation),
    },
    agreement: {
        summary: "Measure agreement between gold's annotators.",
        flags: { metric: { value: 'b|s', help: 'The similarity to pool. Default: b.' }, json },
        settings: [
            'gold',
            'near-miss',
            'format',
            'gold-format',
            'gold-field',
            'id-field',
            'unit',
            'charset',
            'config',
            'name',
        ],
        run: async (invocation) => (await __nccwpck_require__.e(/* import() */ 776).then(__nccwpck_require__.bind(__nccwpck_require__, 3776))).agreement(invocation),
    },
    history: {
        summary: "Show the scores over the baseline file's git history.",
        flags: { json },
        settings: ['baseline', 'config', 'name'],
        run: async (invocation) => (await __nccwpck_require__.e(/* import() */ 287).then(__nccwpck_require__.bind(__nccwpck_require__, 5287))).history(invocation),
    },
    init: {
        summary: 'Check the files, then write a config, a first baseline and a workflow.',
        flags: {},
        settings: except('baseline-ref', 'report-dir', 'config', 'name'),
        run: async (invocation) => (await Promise.all(/* import() */[__nccwpck_require__.e(815), __nccwpck_require__.e(453), __nccwpck_require__.e(861)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2861))).init(invocation),
    },
};

;// CONCATENATED MODULE: ./dist/lib/cli/help.js




const INDENT = 28;
const WIDTH = 100;
function entry(name, help) {
    const lines = help.replaceAll('`', '').match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?=\\s|$)`, 'g')) ?? [];
    return `  ${name.padEnd(INDENT - 3)} ${lines.join(`\n${' '.repeat(INDENT)}`)}`;
}
const generalHelp = () => [
    'seg-eval: scores text segmentations, and fails when they get worse.',
    '',
    'Usage: seg-eval COMMAND [flags]',
    '',
    ...Object.entries(COMMANDS).map(([name, { operand, summary }]) => entry(`${name} ${operand ?? ''}`, summary)),
    '',
    'Start with:  seg-eval score --gold gold.jsonl --predicted predicted.jsonl',
    'Flags:       seg-eval COMMAND --help. They override seg-eval.yml.',
    'Exit status: 0 passed, 1 the gate failed, 2 bad input or usage.',
].join('\n');
function commandHelp(name, { operand, summary, flags, settings }) {
    const setting = (key) => {
        const { description = '', accepts = '' } = values/* about */.Cv.get(schema/* COMMAND_SHAPE */.YD[key]) ?? {};
        return entry(`--${key}${kindOf(key) === 'switch' ? '' : ' VALUE'}`, key === 'format' ? `${description} It is ${accepts}.` : description);
    };
    return [
        `Usage: seg-eval ${name}${operand ? ` ${operand}` : ''} [flags]`,
        '',
        summary,
        '',
        ...Object.entries(flags).map(([flag, { value, help }]) => entry(`--${flag} ${value ?? ''}`, help)),
        ...settings.map(setting),
    ].join('\n');
}

;// CONCATENATED MODULE: ./dist/lib/cli/main.js










async function main_run([name, ...args]) {
    if (name === undefined) {
        (0,output/* tell */.qz)(generalHelp());
        return 2;
    }
    const commandNamed = (word) => Object.hasOwn(COMMANDS, word) ? COMMANDS[word] : undefined;
    const command = commandNamed(name);
    if (name === '--version' || name === '-v')
        (0,output/* print */.yy)(release/* RELEASE */.g);
    else if (name === 'help' && commandNamed(args[0]))
        (0,output/* print */.yy)(commandHelp(args[0], COMMANDS[args[0]]));
    else if (name === '--help' || name === '-h' || name === 'help')
        (0,output/* print */.yy)(generalHelp());
    else if (!command)
        throw new core_errors/* SegEvalError */.YS(`Unknown command ${(0,words/* quote */.hD)(name)}. The commands are ${Object.keys(COMMANDS).join(', ')}.`);
    else if (args.includes('--help') || args.includes('-h'))
        (0,output/* print */.yy)(commandHelp(name, command));
    else {
        const invocation = { ...parseInvocation(name, command, args), workspace: new Workspace(process.cwd()) };
        return command.run(invocation);
    }
    return 0;
}
function fail(error) {
    const problems = (0,core_errors/* allProblemsOf */.NY)(error);
    for (const problem of problems)
        (0,output/* tell */.qz)(`Error: ${(0,log_text/* logLine */.BP)((0,core_errors/* located */.t4)(problem))}`);
    if (process.argv.includes('--json'))
        (0,output/* print */.yy)((0,log_text/* jsonText */.s$)((0,gate_status/* errorResult */.WG)(problems, { name: 'default' }), 2));
    return 2;
}
// A reader such as `head` may close the pipe early; the exit status still gives the verdict.
process.stdout.on('error', (error) => {
    if (error.code !== 'EPIPE')
        process.exit(2);
});
void main_run(process.argv.slice(2))
    .catch(fail)
    .then((status) => {
    process.exitCode = status;
});

module.exports = __webpack_exports__;
/******/ })()
;