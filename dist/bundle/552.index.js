"use strict";
exports.id = 552;
exports.ids = [552];
exports.modules = {

/***/ 3171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  convert: () => (/* binding */ convert)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./dist/lib/input/encodings/registry.js + 3 modules
var registry = __webpack_require__(8282);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var segmentation = __webpack_require__(3098);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/input/encodings/encode.js
var encode = __webpack_require__(4678);
;// CONCATENATED MODULE: ./dist/lib/input/write.js





/** A record whose key names its format, so that it reads back with no settings. */
const recordOf = (document, reference, format, byOrder) => ({
    ...(!byOrder && { id: document.id }),
    ...(reference.annotator !== undefined && { annotator: reference.annotator }),
    [format]: format === 'times' ? reference.times?.map((time) => time / 1000) : (0,encode/* encode */.l)(reference, format),
    ...(registry/* RECORD_FORMATS */.ZN[format].needsLength && { length: document.length }),
    ...(format === 'times' && document.duration !== undefined && { duration: document.duration / 1000 }),
});
function recordsOf({ task, documents, byOrder }, format) {
    if (task === 'passages' || (format === 'times' && task !== 'times'))
        throw new errors/* SegEvalError */.YS({
            file: documents[0].file,
            message: `Holds ${task}, which cannot be written as ${format}.`,
        });
    return documents.flatMap((document) => document.references.map((reference) => recordOf(document, reference, format, byOrder)));
}
const toJsonLines = (gold, format) => recordsOf(gold, format)
    .map((record) => `${JSON.stringify(record)}\n`)
    .join('');
const coderOf = ({ annotator }) => annotator ?? 'default';
function toSegevalJson({ documents }) {
    const items = documents.map(({ id, references }) => {
        const codings = Object.fromEntries(references.map((reference) => [coderOf(reference), (0,segmentation/* massesOf */.GW)(reference)]));
        return `    ${JSON.stringify(id)}: ${JSON.stringify(codings)}`;
    });
    return `{\n  "segmentation_type": "linear",\n  "items": {\n${items.join(',\n')}\n  }\n}\n`;
}
/** A file a document, by its path below the folder. */
async function toSegevalTables({ documents }) {
    const { default: Papa } = await __webpack_require__.e(/* import() */ 728).then(__webpack_require__.t.bind(__webpack_require__, 8728, 19));
    const files = new Map();
    const taken = new Set();
    documents.forEach(({ id, file, line, references }) => {
        // Dotfiles and READMEs would be skipped on reading; the rest cannot be names on every system.
        const isUnfit = /(^|\/)(\.|\/|$|readme(\.|$))|[\\:*?"<>|\p{Cc}]|[^/]{200}/iu.test(id);
        if (isUnfit || taken.has(id.toLowerCase())) {
            const message = `The id ${(0,wording/* quote */.hD)(id)} cannot be a file's name. Convert to \`segeval-json\`, or change the id.`;
            throw new errors/* SegEvalError */.YS({ file, line, message });
        }
        taken.add(id.toLowerCase());
        const rows = [['Coder', 'Masses'], ...references.map((reference) => [coderOf(reference), ...(0,segmentation/* massesOf */.GW)(reference)])];
        files.set(`${id}.tsv`, `${Papa.unparse(rows, { delimiter: '\t', newline: '\n', escapeFormulae: true })}\n`);
    });
    return files;
}

// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __webpack_require__(601);
// EXTERNAL MODULE: ./dist/lib/run/load.js + 7 modules
var load = __webpack_require__(5137);
// EXTERNAL MODULE: ./dist/lib/scoring/notices.js
var scoring_notices = __webpack_require__(6115);
// EXTERNAL MODULE: ./dist/lib/settings/options.js
var options = __webpack_require__(386);
// EXTERNAL MODULE: ./dist/lib/settings/validate.js
var validate = __webpack_require__(5644);
// EXTERNAL MODULE: ./dist/lib/cli/output.js
var output = __webpack_require__(5636);
;// CONCATENATED MODULE: ./dist/lib/cli/convert.js











const TARGETS = [...registry/* WRITABLE_FORMATS */.Wp, 'times', 'segeval-json', 'segeval-tsv'];
async function convert({ workspace, settings, flags, operands }) {
    const { out, field } = flags;
    const to = TARGETS.find((target) => target === flags.to);
    if (!to)
        throw new errors/* SegEvalError */.YS(`\`--to\` is ${(0,wording/* describe */.q0)(flags.to)}. It must be one of ${TARGETS.join(', ')}.`);
    if (out === undefined && to === 'segeval-tsv')
        throw new errors/* SegEvalError */.YS('`segeval-tsv` writes a file a document. Name a new folder with `--out`.');
    const given = (0,validate/* suiteSettings */._)(settings);
    const { gold, notices } = await (0,load/* readAlone */.U1)(workspace, operands, given, (0,options/* aloneOptions */.IQ)(given, field));
    if (out !== undefined && (await workspace.find(out)).length > 0) {
        throw new errors/* SegEvalError */.YS({
            file: out,
            message: 'Exists already, and was left as it is. Name a new path with `--out`.',
        });
    }
    if (to !== 'sets' && (0,scoring_notices/* hasTypes */.Ex)(gold)) {
        notices.push('Only `sets` holds boundary types, so they are left out.');
    }
    if (to === 'segeval-tsv') {
        for (const [name, text] of await toSegevalTables(gold))
            await workspace.write((0,external_node_path_.join)(out ?? '', name), text);
    }
    else {
        const text = to === 'segeval-json' ? toSegevalJson(gold) : toJsonLines(gold, to);
        if (out === undefined)
            (0,output/* write */.M9)(text);
        else
            await workspace.write(out, text);
    }
    for (const notice of notices)
        (0,output/* tell */.qz)(`Note: ${(0,log_text/* logLine */.BP)(notice)}`);
    if (out !== undefined)
        (0,output/* tell */.qz)((0,log_text/* logLine */.BP)(`Wrote ${(0,wording/* counted */.hS)(gold.documents.length, 'document')} to ${(0,wording/* quote */.hD)(out)}.`));
    return 0;
}


/***/ }),

/***/ 4678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ encode)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3098);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8282);



/** Spelled out unit by unit, a longer document would not fit in memory. */
const MOST_SPELLED_UNITS = 20_000_000;
function encode(segmentation, format) {
    if (_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .RECORD_FORMATS */ .ZN[format].itemAUnit && (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(segmentation) > MOST_SPELLED_UNITS) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`A document of over 20 million units is too long to write as ${format}. Choose \`masses\`.`);
    }
    const written = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .RECORD_FORMATS */ .ZN[format].encode?.(segmentation);
    if (written === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`Cannot write ${format}. Choose ${_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .WRITABLE_FORMATS */ .Wp.join(', ')}.`);
    return written;
}


/***/ })

};
;