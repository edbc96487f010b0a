"use strict";
exports.id = 996;
exports.ids = [996];
exports.modules = {

/***/ 8996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sheetOfParquet: () => (/* binding */ sheetOfParquet)
/* harmony export */ });
/* harmony import */ var hyparquet__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6367);
/* harmony import */ var hyparquet__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2123);
/* harmony import */ var hyparquet_compressors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(138);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3767);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5453);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4500);
/* harmony import */ var _encodings_items_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3426);
/* harmony import */ var _sheet_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3979);







/**
 * Whole numbers arrive as a BigInt each, which doubles the time. Declared as decimals they arrive as numbers, so that is
 * done for the columns whose statistics show that they fit.
 */
function askForNumbers({ schema, row_groups }) {
    const fits = (value) => typeof value === 'bigint' && Number.isSafeInteger(Number(value));
    schema
        .filter(({ type }) => type !== undefined)
        .forEach((element, at) => {
        const isSmall = row_groups.every(({ columns }) => {
            const { min_value, max_value } = columns[at].meta_data?.statistics ?? {};
            return fits(min_value) && fits(max_value);
        });
        if (isSmall && !element.logical_type && (element.converted_type ?? 'INT_64') === 'INT_64')
            element.converted_type = 'DECIMAL';
    });
}
/** A whole number that a number cannot hold is an id, and keeps its digits as a string. */
function plain(value) {
    if (typeof value === 'bigint') {
        const number = Number(value);
        return Number.isSafeInteger(number) ? number : String(value);
    }
    if (typeof value !== 'object')
        return value;
    if (Array.isArray(value))
        return value.map(plain);
    const isStruct = (0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) && !(value instanceof Date || ArrayBuffer.isView(value));
    return isStruct ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)])) : value;
}
/** Leaves the cells in their pages, so that those of columns which nobody reads cost nothing more. */
function pageReader(pages) {
    pages.sort((a, b) => a.rowStart - b.rowStart);
    let [page] = pages;
    return (row) => {
        if (row < page.rowStart || row >= page.rowEnd)
            page = pages[(0,_support_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .firstWhere */ .U1)(pages.length - 1, (at) => pages[at].rowEnd > row)];
        return plain(page.columnData[row - page.rowStart]);
    };
}
async function readColumns(file, path, size, values) {
    const metadata = (0,hyparquet__WEBPACK_IMPORTED_MODULE_5__/* .parquetMetadata */ .m5)(file);
    const length = Number(metadata.num_rows);
    const names = (0,hyparquet__WEBPACK_IMPORTED_MODULE_5__/* .parquetSchema */ .YR)(metadata)
        .children.map(({ element }) => element.name)
        .filter((name) => !name.startsWith('__index_level_'));
    for (const group of metadata.row_groups) {
        size.spend(Number(group.total_byte_size), path);
        for (const { meta_data } of group.columns)
            values.spend(Number(meta_data?.num_values ?? 0), path);
    }
    askForNumbers(metadata);
    const pages = new Map(names.map((name) => [name, []]));
    await (0,hyparquet__WEBPACK_IMPORTED_MODULE_6__/* .parquetRead */ .bA)({
        file,
        metadata,
        compressors: hyparquet_compressors__WEBPACK_IMPORTED_MODULE_0__/* .compressors */ .Vm,
        columns: names,
        onChunk: (page) => pages.get(page.columnName)?.push(page),
    });
    return (0,_sheet_js__WEBPACK_IMPORTED_MODULE_3__/* .sheetOfColumns */ .Aj)(new Map(Array.from(pages, ([name, own]) => [name, pageReader(own)])), { length });
}
async function sheetOfParquet(bytes, file, size, values) {
    try {
        return await readColumns(new Uint8Array(bytes).buffer, file, size, values);
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS)
            throw error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({
            file,
            message: `Is a damaged Parquet file (${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error))}). Write it again.`,
        });
    }
}


/***/ })

};
;