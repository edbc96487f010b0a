"use strict";
exports.id = 914;
exports.ids = [914,688];
exports.modules = {

/***/ 1914:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sheetOfDelimited: () => (/* binding */ sheetOfDelimited)
});

// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __webpack_require__(8728);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var model_errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/model/text.js
var model_text = __webpack_require__(8195);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var lists = __webpack_require__(5453);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/input/infer/keys.js
var keys = __webpack_require__(6438);
// EXTERNAL MODULE: ./dist/lib/input/options.js
var input_options = __webpack_require__(8049);
;// CONCATENATED MODULE: ./dist/lib/input/containers/columns.js
/** Whole numbers by row, in half the room of a list. A row that was never set holds 0. */
class NumberColumn {
    numbers = new Int32Array(16);
    set(row, number) {
        if (row >= this.numbers.length) {
            const grown = new Int32Array(2 * row);
            grown.set(this.numbers);
            this.numbers = grown;
        }
        this.numbers[row] = number;
    }
    at(row) {
        return row < this.numbers.length ? this.numbers[row] : 0;
    }
    /** Of rows that were all set. */
    first(count) {
        return this.numbers.subarray(0, count);
    }
}
const MOST_SLOTS = 4096;
/** The cells under one heading. A text that recurs is held once, so that a million rows are few strings to collect. */
class TextColumn {
    codes = new NumberColumn();
    texts = [''];
    /** The code of the latest text that ended in each way. */
    latest;
    /** `size` is about how many characters it will hold. */
    constructor(size) {
        this.latest = new Int32Array(Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(size + 1))));
    }
    set(row, text) {
        const { latest, texts } = this;
        let slot = 0;
        for (let at = Math.max(0, text.length - 4); at < text.length; at++)
            slot = 10 * slot + text.charCodeAt(at);
        slot &= latest.length - 1;
        if (texts[latest[slot]] !== text)
            latest[slot] = texts.push(text) - 1;
        this.codes.set(row, latest[slot]);
    }
    at = (row) => this.texts[this.codes.at(row)];
    rewrite(change) {
        this.texts = this.texts.map(change);
    }
}

// EXTERNAL MODULE: ./dist/lib/input/containers/sheet.js
var sheet = __webpack_require__(3979);
// EXTERNAL MODULE: ./dist/lib/input/containers/table-header.js
var table_header = __webpack_require__(1688);
;// CONCATENATED MODULE: ./dist/lib/input/containers/delimited.js










/** Looking first is quicker, since few cells have spaces around them. */
const trimmed = (cell) => cell !== '' && ((0,model_text/* isSpace */.xC)(cell.charCodeAt(0)) || (0,model_text/* isSpace */.xC)(cell.charCodeAt(cell.length - 1))) ? cell.trim() : cell;
/** By column, since a list a row takes several times the memory. */
function readCells(text, file, header, isQuoted = true) {
    const { delimiter, cells: names } = header;
    const columns = names.map(() => new TextColumn(text.length / names.length));
    const beyond = new Map();
    const lines = new NumberColumn();
    let count = 0;
    const hasQuotes = isQuoted && text.includes('"');
    let row = 0;
    let line = 1;
    const step = ({ data: rows, errors }) => {
        const data = rows[0];
        if (errors.length > 0) {
            const message = `Has a misplaced quotation mark (${(0,wording/* quote */.hD)(errors[0].message)}). Inside a quoted cell, write it twice.`;
            throw new model_errors/* SegEvalError */.YS({ file, line, message });
        }
        const start = line++;
        let width = 0;
        for (let at = 0; at < data.length; at++) {
            if (hasQuotes && data[at].includes('\n'))
                line += data[at].split('\n').length - 1;
            data[at] = trimmed(data[at]);
            if (data[at] !== '')
                width = at + 1;
        }
        // Joining files repeats their header.
        const isHeader = header.row >= 0 && data[0] === names[0] && names.every((name, at) => name === data[at]);
        if (row++ <= header.row || width === 0 || isHeader)
            return;
        if (width > names.length)
            beyond.set(count, data.slice(names.length, width));
        for (let at = 0; at < names.length && at < width; at++)
            columns[at].set(count, data[at]);
        lines.set(count++, start);
    };
    // The parser takes a quotation mark as one only right after the delimiter.
    const unpadded = header.isPadded ? text.replace(new RegExp(`(^|[${delimiter}]) +"(?!")`, 'gm'), '$1"') : text;
    // `Papa.parse` adds a layer that takes a fifth of the time, for features that are not used here.
    new papaparse.Parser({ delimiter, newline: '\n', step, fastMode: !isQuoted }).parse(unpadded, 0, false);
    return { columns, beyond, lines: lines.first(count) };
}
/** A row an annotator, whose masses fill the rest of the row. */
function segevalSheet(names, { columns: [coders, ...rest], beyond, lines }) {
    if (names.some((name) => (0,keys/* isIdKey */.p9)(name) || (0,keys/* meaningOf */.Pr)(name).side) || (0,keys/* meaningOf */.Pr)(names[0]).namesSegmentation)
        return undefined;
    if (!(/^coder/i.test(names[0]) || (0,keys/* isAnnotatorKey */.WX)(names[0])) &&
        (beyond.size === 0 || (names.length > 2 && names.some(keys/* isKnownKey */.h3))))
        return undefined;
    const rows = (0,lists/* range */.y1)(lines.length);
    const records = rows.map((row) => {
        const cells = [...rest.map((column) => column.at(row)), ...(beyond.get(row) ?? [])];
        cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
        return cells.length === 1 ? cells[0] : cells;
    });
    const format = names.some((name) => (0,keys/* meaningOf */.Pr)(name).format === 'positions') ? 'positions' : 'masses';
    return { ...(0,sheet/* sheetOfRecords */.Tb)(records, lines), annotators: rows.map(coders.at), format };
}
function recordsSheet(names, { columns, beyond, lines }, file, delimiter) {
    const repeated = names.filter((name, at) => name !== '' && names.indexOf(name) !== at);
    if (repeated.length > 0)
        throw new model_errors/* SegEvalError */.YS({
            file,
            message: `Has more than one column named ${(0,wording/* quoteAll */._R)(repeated)}. Rename or remove one.`,
        });
    // An unquoted list may run on from the last column, which is safe only if no other column holds one.
    const spills = names.slice(0, -1).every((name) => (0,keys/* isIdKey */.p9)(name) || (0,keys/* isAnnotatorKey */.WX)(name));
    const last = columns[columns.length - 1];
    const faults = new Map();
    for (const [row, cells] of beyond) {
        if (spills)
            last.set(row, [last.at(row), ...cells].join().replace(/^"(.*)"$/, '$1'));
        else
            faults.set(row, `has ${names.length + cells.length} cells under ${names.length} headings. Put each list in quotation marks.`);
    }
    // Where a comma is the decimal mark, a score or a time would look like a list.
    const mayHaveDecimals = (name) => delimiter === ';' && ((0,keys/* isScoreKey */.qg)(name) || /^(start|end|duration)(_time|_seconds)?$/.test((0,keys/* plainKey */.y7)(name)));
    for (const column of columns.filter((_, at) => mayHaveDecimals(names[at])))
        column.rewrite((cell) => cell.replace(/^(-?\d+),(\d+)$/, '$1.$2'));
    return {
        ...(0,sheet/* sheetOfColumns */.Aj)(new Map(names.map((name, at) => [name, columns[at].at])), lines),
        faultAt: faults.size > 0 ? (row) => faults.get(row) : undefined,
    };
}
/** The columns are named by their numbers, and a blank line ends a document. */
function numberedSheet(text, file, header, column) {
    const delimiter = text.includes('\t') ? '\t' : /\.csv(\.gz)?$/i.test(file) ? header.delimiter : ' ';
    // A line of its own such as `###123`, `# text = …` or `-DOCSTART-` stands between documents, and is no row.
    const rows = text.replace(delimiter === ' ' ? /^(#\S+|-DOCSTART-.*)$/gm : /^(#[^\t,;\n]*|# \w+ = .*|-DOCSTART-.*)$/gm, '');
    const body = delimiter === ' ' ? rows.replace(/^ +/gm, '').replace(/ +/g, ' ') : rows;
    const isQuoted = delimiter !== '\t' && delimiter !== ' ';
    const firstRows = papaparse.parse(body.slice(0, 1 << 16), { delimiter, preview: 30, fastMode: !isQuoted }).data;
    const names = (0,lists/* range */.y1)(Math.max(...firstRows.map(({ length }) => length))).map((at) => String(at + 1));
    const [first, ...below] = firstRows.map((cells) => cells[column - 1]?.trim() ?? '').filter(Boolean);
    const isHeading = first !== undefined && !(0,table_header.isNumeric)(first) && below.length > 0 && below.every(table_header.isNumeric);
    const row = header.knownNames > 1 ? header.row : isHeading ? 0 : -1;
    const cells = readCells(body, file, { ...header, delimiter, row, cells: names }, isQuoted);
    return { ...recordsSheet(names, cells, file, delimiter), ...(!isQuoted && { blocks: (0,sheet/* blocksOf */.SH)(cells.lines, text) }) };
}
/** Reads CSV or TSV. */
function sheetOfDelimited(text, file, options) {
    const { field, idFields = [] } = options;
    const named = [field ?? [], idFields].flat().filter((name) => !(0,table_header.isNumeric)(name));
    const header = (0,table_header.findHeader)(text, named);
    const isNumbered = /^[1-9]\d*$/.test(field ?? '') && !/^coder/i.test(header.cells[0] ?? '');
    if (isNumbered && !(header.knownNames > 0 && header.cells.includes(field ?? '')))
        return numberedSheet(text, file, header, Number(field));
    if (header.row < 0) {
        const message = `Has no header row. Put one above the data, such as \`id,masses\` or \`Coder,Masses\`, or set \`${(0,input_options/* fieldSetting */.dg)(options)}\` to a column's number.`;
        throw new model_errors/* SegEvalError */.YS({ file, line: 1, message });
    }
    // An empty margin, or the index column of pandas and R.
    const margin = header.cells.some(keys/* isKnownKey */.h3) ? header.cells.findIndex((name) => name !== '') : 0;
    const all = readCells(text, file, header);
    const [names, cells] = [header.cells.slice(margin), { ...all, columns: all.columns.slice(margin) }];
    return segevalSheet(names, cells) ?? recordsSheet(names, cells, file, header.delimiter);
}


/***/ }),

/***/ 1688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findHeader: () => (/* binding */ findHeader),
/* harmony export */   isNumeric: () => (/* binding */ isNumeric)
/* harmony export */ });
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8728);
/* harmony import */ var _infer_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6438);


const DELIMITERS = ['\t', ',', ';', '|'];
/** How many rows of titles and notes may stand above the header. */
const MOST_PREAMBLE = 30;
/** Trimmed, and without the empty cells that spreadsheets add at the end. */
function cellsOf(row) {
    let length = row.length;
    for (let index = 0; index < length; index++)
        row[index] = row[index].trim();
    while (length > 0 && row[length - 1] === '')
        length--;
    return row.slice(0, length);
}
const isNumeric = (cell) => /^[[(]*\s*-?\d[\d\s.,;[\]()-]*$/.test(cell);
function headerUnder(delimiter, head, fields) {
    const parser = new papaparse__WEBPACK_IMPORTED_MODULE_0__.Parser({ delimiter, newline: '\n', preview: MOST_PREAMBLE, fastMode: false });
    const { data } = parser.parse(head, 0, false);
    const padded = data.map((cells) => cells.some((cell) => cell.startsWith(' ')));
    const rows = data.map(cellsOf);
    const isName = (cell) => (0,_infer_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnownKey */ .h3)(cell) || /^coder\w*$/i.test(cell) || fields.includes(cell);
    // A row with numbers in it is data, even if an id there is `name`. Only segeval's header may number its columns.
    const known = rows.map((cells) => cells.some(isNumeric) && !/^coder$/i.test(cells[0]) ? 0 : cells.filter(isName).length);
    const knownNames = Math.max(0, ...known);
    const firstData = rows.findIndex((cells) => cells.length > 1 && isNumeric(cells[cells.length - 1]));
    const row = knownNames > 0 ? known.indexOf(knownNames) : rows.findLastIndex((cells, at) => at < firstData && cells.length > 0);
    const splits = rows.some((cells, at) => at >= row && cells.length > 1);
    const fit = 4 * knownNames + 2 * Number(row >= 0) + Number(splits);
    return { delimiter, row, cells: rows[row] ?? [], isPadded: padded[row], knownNames, fit };
}
/**
 * The delimiter is the one that yields a header, since a row's width says little in ragged tables.
 * `fields` are the columns that settings name.
 */
function findHeader(text, fields) {
    const head = text.slice(0, 1 << 16);
    const present = DELIMITERS.filter((delimiter) => head.includes(delimiter));
    const headers = (present.length > 0 ? present : [',']).map((delimiter) => headerUnder(delimiter, head, fields));
    return headers.reduce((best, header) => (header.fit > best.fit ? header : best));
}


/***/ })

};
;