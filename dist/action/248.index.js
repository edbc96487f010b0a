"use strict";
exports.id = 248;
exports.ids = [248];
exports.modules = {

/***/ 2248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hasKnownHeader: () => (/* binding */ hasKnownHeader),
/* harmony export */   sheetOfTable: () => (/* binding */ sheetOfTable)
/* harmony export */ });
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8728);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8727);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2875);
/* harmony import */ var _sheet_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8979);





const DELIMITERS = ['\t', ',', ';', '|'];
/** How many rows of titles and notes may stand above the header. */
const MOST_PREAMBLE = 30;
function cellsOf(row) {
    let length = row.length;
    for (let index = 0; index < length; index++)
        row[index] = row[index].trim();
    while (length > 0 && row[length - 1] === '')
        length--;
    return row.slice(0, length);
}
const isNumeric = (cell) => /^[[(]*\s*-?\d[\d\s.,;[\]()-]*$/.test(cell);
const isCoderColumn = (cell) => /^coder/i.test(cell) || (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isAnnotatorKey */ .WX)(cell);
function headerUnder(delimiter, head, fields) {
    const rows = papaparse__WEBPACK_IMPORTED_MODULE_0__.parse(head, { delimiter, newline: '\n', preview: MOST_PREAMBLE }).data.map(cellsOf);
    const isName = (cell) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnownKey */ .h3)(cell) || /^coder\w*$/i.test(cell) || fields.includes(cell);
    // A row with numbers in it is data, even if an id there is `name`. Only segeval's header may number its columns.
    const known = rows.map((cells) => cells.some(isNumeric) && !/^coder$/i.test(cells[0]) ? 0 : cells.filter(isName).length);
    const knownNames = Math.max(0, ...known);
    const firstData = rows.findIndex((cells) => cells.length > 1 && isNumeric(cells[cells.length - 1]));
    const row = knownNames > 0
        ? known.indexOf(knownNames)
        : rows.slice(0, Math.max(firstData, 0)).findLastIndex((cells) => cells.length > 0);
    return {
        delimiter,
        row,
        knownNames,
        widest: Math.max(0, ...rows.slice(Math.max(row, 0)).map(({ length }) => length)),
    };
}
/** The delimiter is the one that yields a header, since a row's width says little in ragged tables. */
function findHeader(text, fields) {
    const head = text.slice(0, 1 << 16);
    const present = DELIMITERS.filter((delimiter) => head.includes(delimiter));
    const headers = (present.length > 0 ? present : [',']).map((delimiter) => headerUnder(delimiter, head, fields));
    const rank = ({ knownNames, row, widest }) => 4 * knownNames + 2 * Number(row >= 0) + Number(widest > 1);
    return headers.reduce((best, header) => (rank(header) > rank(best) ? header : best));
}
const hasKnownHeader = (text) => findHeader(text, []).knownNames > 0;
/** Row by row, since the parser's own rows take several times the memory. */
function parseRows(text, delimiter, file) {
    const table = { rows: [], lines: [] };
    let line = 1;
    const step = ({ data, errors }) => {
        if (errors.length > 0) {
            const message = `Has a misplaced quotation mark (${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(errors[0].message)}). Inside a quoted cell, write it twice.`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file, line, message });
        }
        table.lines.push(line++);
        for (const cell of data)
            if (cell.includes('\n'))
                line += cell.split('\n').length - 1;
        table.rows.push(cellsOf(data));
    };
    papaparse__WEBPACK_IMPORTED_MODULE_0__.parse(text, { delimiter, newline: '\n', step });
    return table;
}
/** Reads CSV or TSV. `fields` are the columns that settings name. */
function sheetOfTable(text, file, fields) {
    const { delimiter, row } = findHeader(text, fields);
    if (row < 0) {
        const message = 'Has no header row. Put one above the data, such as `id,masses` or `Coder,Masses`.';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file, line: 1, message });
    }
    let table = parseRows(text, delimiter, file);
    // The parser takes a quotation mark as one only right after the delimiter.
    if (delimiter !== '\t' && text.split('\n', table.lines[row]).at(-1)?.includes(`${delimiter} `)) {
        table = parseRows(text.replace(new RegExp(`(^|[${delimiter}]) +"(?!")`, 'gm'), '$1"'), delimiter, file);
    }
    const fullHeader = table.rows[row];
    // Joining files repeats their header.
    const isData = (cells, at) => at > row && cells.length > 0 && !(cells[0] === fullHeader[0] && cells.join() === fullHeader.join());
    const lines = table.lines.filter((_, at) => isData(table.rows[at], at));
    const fullRows = table.rows.filter(isData);
    // An empty margin, or the index column of pandas and R.
    const margin = fullHeader.findIndex((name) => name !== '');
    const header = fullHeader.slice(margin);
    const rows = margin > 0 && header.some(_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnownKey */ .h3) ? fullRows.map((cells) => cells.slice(margin)) : fullRows;
    const names = rows === fullRows ? fullHeader : header;
    const isWider = rows.some((cells) => cells.length > names.length);
    const namesSides = names.some((name) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(name).side !== undefined);
    if (!names.some(_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdKey */ .p9) &&
        !namesSides &&
        (isCoderColumn(names[0]) || (isWider && !(0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(names[0]).namesSegmentation))) {
        return {
            records: rows.map((cells) => (cells.length === 2 ? cells[1] : cells.slice(1))),
            lines,
            annotators: rows.map((cells) => cells[0]),
            format: names.some((name) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(name).format === 'positions') ? 'positions' : 'masses',
        };
    }
    const repeated = names.filter((name, at) => name !== '' && names.indexOf(name) !== at);
    if (repeated.length > 0) {
        const message = `Has more than one column named ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteAll */ ._R)(repeated)}. Rename or remove one.`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file, line: table.lines[row], message });
    }
    const spills = names.slice(0, -1).every((name) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdKey */ .p9)(name) || (0,_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isAnnotatorKey */ .WX)(name));
    return { records: rows.map((cells) => recordOfRow(cells, names, spills)), lines, firstColumn: names[0] };
}
/** `spills` lets an unquoted list run on from the last column, which is safe only if no other column holds one. */
function recordOfRow(cells, names, spills) {
    if (cells.length > names.length && !spills) {
        return new _sheet_js__WEBPACK_IMPORTED_MODULE_4__/* .BrokenRecord */ .N(`has ${cells.length} cells under ${names.length} headings. Put each list in quotation marks.`);
    }
    const record = {};
    for (let at = 0; at < names.length; at++)
        record[names[at]] = cells[at] ?? '';
    if (cells.length > names.length) {
        record[names[names.length - 1]] = cells
            .slice(names.length - 1)
            .join()
            .replace(/^"(.*)"$/, '$1');
    }
    return record;
}


/***/ })

};
;