"use strict";
exports.id = 248;
exports.ids = [248,872];
exports.modules = {

/***/ 7872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cellsOf: () => (/* binding */ cellsOf),
/* harmony export */   findHeader: () => (/* binding */ findHeader)
/* harmony export */ });
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8728);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2875);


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
    const { data } = papaparse__WEBPACK_IMPORTED_MODULE_0__.parse(head, { delimiter, newline: '\n', preview: MOST_PREAMBLE });
    const padded = data.map((cells) => cells.some((cell) => cell.startsWith(' ')));
    const rows = data.map(cellsOf);
    const isName = (cell) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnownKey */ .h3)(cell) || /^coder\w*$/i.test(cell) || fields.includes(cell);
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


/***/ }),

/***/ 2248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sheetOfTable: () => (/* binding */ sheetOfTable)
/* harmony export */ });
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8728);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8727);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2875);
/* harmony import */ var _sheet_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8979);
/* harmony import */ var _table_header_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7872);






/** The rows below the header, each made into a record as it comes, since the parser's own rows take far more memory. */
function readRows(text, file, header, rowOf) {
    const { delimiter, cells: names } = header;
    const table = { records: [], lines: [] };
    let row = 0;
    let line = 1;
    const step = ({ data, errors }) => {
        if (errors.length > 0) {
            const message = `Has a misplaced quotation mark (${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(errors[0].message)}). Inside a quoted cell, write it twice.`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file, line, message });
        }
        const start = line++;
        for (const cell of data)
            if (cell.includes('\n'))
                line += cell.split('\n').length - 1;
        const cells = (0,_table_header_js__WEBPACK_IMPORTED_MODULE_3__.cellsOf)(data);
        // Joining files repeats their header.
        if (row++ <= header.row || cells.length === 0 || (cells[0] === names[0] && cells.join() === names.join()))
            return;
        table.records.push(rowOf(cells));
        table.lines.push(start);
    };
    // The parser takes a quotation mark as one only right after the delimiter.
    const unpadded = header.isPadded ? text.replace(new RegExp(`(^|[${delimiter}]) +"(?!")`, 'gm'), '$1"') : text;
    papaparse__WEBPACK_IMPORTED_MODULE_0__.parse(unpadded, { delimiter, newline: '\n', step });
    return table;
}
function segevalSheet(text, file, header, margin) {
    const names = header.cells.slice(margin);
    const isCoder = /^coder/i.test(names[0]) || (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isAnnotatorKey */ .WX)(names[0]);
    if (names.some((name) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdKey */ .p9)(name) || (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(name).side) || (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(names[0]).namesSegmentation)
        return undefined;
    const { records: rows, lines } = readRows(text, file, header, (cells) => cells.slice(margin));
    if (!isCoder && rows.every((cells) => cells.length <= names.length))
        return undefined;
    return {
        records: rows.map((cells) => (cells.length === 2 ? cells[1] : cells.slice(1))),
        lines,
        annotators: rows.map((cells) => cells[0]),
        format: names.some((name) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(name).format === 'positions') ? 'positions' : 'masses',
    };
}
/** Reads CSV or TSV. `fields` are the columns that settings name. */
function sheetOfTable(text, file, fields) {
    const header = (0,_table_header_js__WEBPACK_IMPORTED_MODULE_3__.findHeader)(text, fields);
    if (header.row < 0) {
        const message = 'Has no header row. Put one above the data, such as `id,masses` or `Coder,Masses`.';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file, line: 1, message });
    }
    // An empty margin, or the index column of pandas and R.
    const margin = header.cells.some(_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnownKey */ .h3) ? header.cells.findIndex((name) => name !== '') : 0;
    return segevalSheet(text, file, header, margin) ?? recordsSheet(text, file, header, margin);
}
function recordsSheet(text, file, header, margin) {
    const names = header.cells.slice(margin);
    const repeated = names.filter((name, at) => name !== '' && names.indexOf(name) !== at);
    if (repeated.length > 0) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({
            file,
            message: `Has more than one column named ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)(repeated)}. Rename or remove one.`,
        });
    }
    // An unquoted list may run on from the last column, which is safe only if no other column holds one.
    const spills = names.slice(0, -1).every((name) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdKey */ .p9)(name) || (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isAnnotatorKey */ .WX)(name));
    const recordOf = (cells) => {
        const isWider = cells.length > header.cells.length;
        if (isWider && !spills) {
            return new _sheet_js__WEBPACK_IMPORTED_MODULE_5__/* .BrokenRecord */ .N(`has ${cells.length} cells under ${header.cells.length} headings. Put each list in quotation marks.`);
        }
        const record = {};
        for (let at = 0; at < names.length; at++)
            record[names[at]] = cells[margin + at] ?? '';
        if (isWider)
            record[names[names.length - 1]] = cells
                .slice(header.cells.length - 1)
                .join()
                .replace(/^"(.*)"$/, '$1');
        return record;
    };
    return { ...readRows(text, file, header, recordOf), firstColumn: names[0] };
}


/***/ })

};
;