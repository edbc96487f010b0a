"use strict";
exports.id = 887;
exports.ids = [887];
exports.modules = {

/***/ 8979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ BrokenRecord),
/* harmony export */   w: () => (/* binding */ sheetOfLines)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3832);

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
var table = __webpack_require__(5016);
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

/***/ 9235:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ readFiles)
});

// EXTERNAL MODULE: ./dist/lib/core/corpus.js + 1 modules
var core_corpus = __webpack_require__(8883);
// EXTERNAL MODULE: ./dist/lib/core/entries.js
var core_entries = __webpack_require__(4182);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __webpack_require__(8727);
// EXTERNAL MODULE: ./dist/lib/core/segmentation.js
var segmentation = __webpack_require__(6622);
// EXTERNAL MODULE: ./dist/lib/formats/containers/sheet.js
var containers_sheet = __webpack_require__(8979);
// EXTERNAL MODULE: ./dist/lib/formats/keys.js + 1 modules
var formats_keys = __webpack_require__(5353);
// EXTERNAL MODULE: ./dist/lib/formats/records/items.js
var records_items = __webpack_require__(9962);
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
var flags = __webpack_require__(3921);
// EXTERNAL MODULE: ./dist/lib/formats/records/spans.js
var records_spans = __webpack_require__(1911);
// EXTERNAL MODULE: ./dist/lib/formats/records/table.js + 3 modules
var table = __webpack_require__(5016);
// EXTERNAL MODULE: ./dist/lib/formats/records/tags.js
var tags = __webpack_require__(9173);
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
    const rivals = others.filter((key) => holds(key, (each) => isSeveral(each) || (0,records_items/* isObject */.Gv)(each)));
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
var bytes = __webpack_require__(5696);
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
    const others = keys.filter((key) => !(0,formats_keys/* isKnownKey */.h3)(key) && (typeof value[key] === 'object' || (0,records_items/* looksLikeList */.ov)(value[key])));
    const hasId = keys.some((key) => (0,formats_keys/* isIdKey */.p9)(key) && typeof value[key] !== 'object');
    if (hasId && others.some((key) => (0,records_items/* looksLikeList */.ov)(value[key])))
        return true;
    const isNamed = keys.some((key) => (0,formats_keys/* meaningOf */.Pr)(key).namesSegmentation && !(0,records_items/* isObject */.Gv)(value[key]));
    return isNamed && (hasId || 2 * others.length < keys.length);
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
var json_syntax = __webpack_require__(9730);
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
var layouts_table = __webpack_require__(1916);
;// CONCATENATED MODULE: ./dist/lib/formats/detect-container.js



async function detectContainer(file, text, options) {
    const { format } = options;
    const extension = /\.(\w+)(\.gz)?$/.exec(file.toLowerCase())?.[1];
    if (extension === 'json')
        return 'json';
    if (extension === 'jsonl' || extension === 'ndjson')
        return 'json-lines';
    const isTable = extension === 'csv' || extension === 'tsv';
    const hasHeader = async () => (await Promise.all(/* import() */[__webpack_require__.e(728), __webpack_require__.e(248)]).then(__webpack_require__.bind(__webpack_require__, 2248))).hasKnownHeader(text);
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
async function sheetOf(container, text, file, options) {
    if (container === 'value-lines')
        return (0,containers_sheet/* sheetOfLines */.w)(text, (line) => line);
    if (container !== 'table')
        return sheetOfJson(text, shapeHints(file, options), container === 'json-lines');
    const { sheetOfTable } = await Promise.all(/* import() */[__webpack_require__.e(728), __webpack_require__.e(248)]).then(__webpack_require__.bind(__webpack_require__, 2248));
    return sheetOfTable(text, file, [options.field, options.idField].filter((name) => name !== undefined));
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
  kk: () => (/* binding */ sameFiles),
  f3: () => (/* binding */ shareAFile)
});

// EXTERNAL MODULE: ./dist/lib/core/corpus.js + 1 modules
var core_corpus = __webpack_require__(8883);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/core/rows.js
var rows = __webpack_require__(1749);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __webpack_require__(8727);
// EXTERNAL MODULE: ./dist/lib/formats/read.js + 13 modules
var read = __webpack_require__(9235);
// EXTERNAL MODULE: ./dist/lib/settings/options.js
var options = __webpack_require__(386);
// EXTERNAL MODULE: ./dist/lib/core/pairing.js + 1 modules
var pairing = __webpack_require__(6507);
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