"use strict";
exports.id = 499;
exports.ids = [499];
exports.modules = {

/***/ 8499:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  convert: () => (/* binding */ convert)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __webpack_require__(8727);
// EXTERNAL MODULE: ./dist/lib/formats/records/table.js + 3 modules
var table = __webpack_require__(5016);
// EXTERNAL MODULE: ./dist/lib/core/rows.js
var rows = __webpack_require__(1749);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var core_segmentation = __webpack_require__(6622);
;// CONCATENATED MODULE: ./dist/lib/formats/records/encode.js



/** Spelled out unit by unit, a longer document would not fit in memory. */
const MOST_SPELLED_UNITS = 20_000_000;
function encode(segmentation, format) {
    if (table/* RECORD_FORMATS */.ZN[format].itemAUnit && (0,core_segmentation/* lengthOf */.Y5)(segmentation) > MOST_SPELLED_UNITS) {
        throw new errors/* SegEvalError */.YS(`A document of over 20 million units is too long to write as ${format}. Choose \`masses\`.`);
    }
    const written = table/* RECORD_FORMATS */.ZN[format].encode?.(segmentation);
    if (written === undefined)
        throw new errors/* SegEvalError */.YS(`Cannot write ${format}. Choose ${table/* WRITABLE_FORMATS */.Wp.join(', ')}.`);
    return written;
}

;// CONCATENATED MODULE: ./dist/lib/formats/write.js






/** A record whose key names its format, so that it reads back with no settings. */
const recordOf = (entry, format, byOrder) => ({
    ...(!byOrder && { id: entry.id }),
    ...(entry.annotator !== undefined && { annotator: entry.annotator }),
    [format]: encode(entry, format),
    ...(table/* RECORD_FORMATS */.ZN[format].needsLength && { length: (0,core_segmentation/* lengthOf */.Y5)(entry) }),
});
function toJsonLines({ annotations, byOrder }, format) {
    const line = (entry) => JSON.stringify(recordOf(entry, format, byOrder));
    return (0,rows/* listOf */.c3)(annotations)
        .flatMap((entries) => entries.map((entry) => `${line(entry)}\n`))
        .join('');
}
const coderOf = ({ annotator }) => annotator ?? 'default';
function toSegevalJson({ ids, annotations }) {
    const items = (0,rows/* listOf */.c3)(annotations).map((entries, row) => {
        const codings = Object.fromEntries(entries.map((entry) => [coderOf(entry), (0,core_segmentation/* massesOf */.GW)(entry)]));
        return `    ${JSON.stringify(ids[row])}: ${JSON.stringify(codings)}`;
    });
    return `{\n  "segmentation_type": "linear",\n  "items": {\n${items.join(',\n')}\n  }\n}\n`;
}
/** A file a document, by its path below the folder. */
async function toSegevalTables({ ids, annotations }) {
    const { default: Papa } = await __webpack_require__.e(/* import() */ 728).then(__webpack_require__.t.bind(__webpack_require__, 8728, 19));
    const files = new Map();
    const taken = new Set();
    (0,rows/* listOf */.c3)(annotations).forEach((entries, row) => {
        const id = ids[row];
        // Dotfiles and READMEs would be skipped on reading; the rest cannot be names on every system.
        const isUnfit = /(^|\/)(\.|\/|$|readme(\.|$))|[\\:*?"<>|\p{Cc}]|[^/]{200}/iu.test(id);
        if (isUnfit || taken.has(id.toLowerCase())) {
            const message = `The id ${(0,words/* quote */.hD)(id)} cannot be a file's name. Convert to \`segeval-json\`, or change the id.`;
            throw new errors/* SegEvalError */.YS({ file: entries[0].file, line: entries[0].line, message });
        }
        taken.add(id.toLowerCase());
        const rows = [['Coder', 'Masses'], ...entries.map((entry) => [coderOf(entry), ...(0,core_segmentation/* massesOf */.GW)(entry)])];
        files.set(`${id}.tsv`, `${Papa.unparse(rows, { delimiter: '\t', newline: '\n', escapeFormulae: true })}\n`);
    });
    return files;
}

// EXTERNAL MODULE: ./dist/lib/pipeline/load.js + 3 modules
var load = __webpack_require__(5887);
// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __webpack_require__(601);
// EXTERNAL MODULE: ./dist/lib/settings/options.js
var settings_options = __webpack_require__(386);
// EXTERNAL MODULE: ./dist/lib/settings/validate.js
var validate = __webpack_require__(5644);
// EXTERNAL MODULE: ./dist/lib/cli/output.js + 1 modules
var output = __webpack_require__(5305);
;// CONCATENATED MODULE: ./dist/lib/cli/convert.js










const TARGETS = [...table/* WRITABLE_FORMATS */.Wp, 'segeval-json', 'segeval-tsv'];
async function convert({ workspace, settings, flags, operand }) {
    const { out, field } = flags;
    const to = TARGETS.find((target) => target === flags.to);
    if (!to)
        throw new errors/* SegEvalError */.YS(`\`--to\` is ${(0,words/* describe */.q0)(flags.to)}. It must be one of ${TARGETS.join(', ')}.`);
    if (out === undefined && to === 'segeval-tsv')
        throw new errors/* SegEvalError */.YS('`segeval-tsv` writes a file a document. Name a new folder with `--out`.');
    const options = { ...(0,settings_options/* readOptions */.Tt)((0,validate/* suiteSettings */._)(settings)), field };
    const gold = await (0,load/* readAlone */.U1)(workspace, [operand], options);
    const { notices } = gold;
    if (out !== undefined && (await workspace.find(out)).length > 0) {
        throw new errors/* SegEvalError */.YS({
            file: out,
            message: 'Exists already, and was left as it is. Name a new path with `--out`.',
        });
    }
    if (to !== 'sets' && gold.hasTypes) {
        notices.push('Only `sets` holds boundary types, so they are left out.');
    }
    if (to === 'segeval-tsv') {
        for (const [name, text] of await toSegevalTables(gold))
            await workspace.write((0,external_node_path_.join)(out ?? '', name), text);
    }
    else {
        const text = to === 'segeval-json' ? toSegevalJson(gold) : toJsonLines(gold, to);
        if (out === undefined)
            process.stdout.write(text);
        else
            await workspace.write(out, text);
    }
    for (const notice of notices)
        (0,output/* tell */.qz)(`Note: ${(0,log_text/* logLine */.BP)(notice)}`);
    if (out !== undefined)
        (0,output/* tell */.qz)((0,log_text/* logLine */.BP)(`Wrote ${(0,words/* counted */.hS)(gold.ids.length, 'document')} to ${(0,words/* quote */.hD)(out)}.`));
    return 0;
}


/***/ })

};
;