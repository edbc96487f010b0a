"use strict";
exports.id = 66;
exports.ids = [66];
exports.modules = {

/***/ 2113:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LA: () => (/* binding */ excerptAt),
/* harmony export */   T6: () => (/* binding */ CUT),
/* harmony export */   TC: () => (/* binding */ readerOf),
/* harmony export */   U3: () => (/* binding */ ownText),
/* harmony export */   UO: () => (/* binding */ excerptsOf),
/* harmony export */   WS: () => (/* binding */ quotationAt),
/* harmony export */   yP: () => (/* binding */ isWords)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8195);
/* harmony import */ var _support_memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6652);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4500);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1433);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8711);





/** Not the plain bar, which text may hold itself. */
const CUT = '│';
const LONG_TEXT = 100_000;
/** A long text remembers its offsets, since each trait asks for the same ones and would walk all of it again. */
const readerOf = (text) => ({
    text,
    indexOf: text.content.length > LONG_TEXT ? (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .unitFinder */ .T2)(text), 500_000) : (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .unitFinder */ .T2)(text),
});
/** Without the spaces that only stood for gold's boundaries. */
const ownText = ({ content, spacing }, from, to) => spacing === 'none' ? content.slice(from, to).replace(_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .SPACE_RUNS */ .cZ, '') : content.slice(from, to);
const onOneLine = (text) => text.replace(_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .SPACE_RUNS */ .cZ, ' ');
const LONGEST_MEAN_WORD = 12;
const isWords = ({ ends }, { unit, spacing }) => unit === 'character' &&
    (spacing === 'none' || ends.length > 1) &&
    ends[ends.length - 1] <= LONGEST_MEAN_WORD * ends.length;
/** Text that was cut off at one end, with an ellipsis in place of a broken word. */
const cutAtStart = (text) => `…${text.replace(/^\S{0,12} (?=\S)/u, '')}`;
const cutAtEnd = (text) => `${text.replace(/(?<=\S) \S{0,12}$/u, '')}…`;
function quotationAt({ text, indexOf }, offset, most = 40) {
    const index = indexOf(offset);
    const characters = (from, to) => Array.from(onOneLine(ownText(text, Math.max(0, from), to)).trim());
    const [before, after] = [characters(index - 8 * most, index), characters(index, index + 8 * most)];
    return {
        before: before.length > most ? cutAtStart(before.slice(-most).join('')) : before.join(''),
        after: after.length > most ? cutAtEnd(after.slice(0, most).join('')) : after.join(''),
    };
}
const LONGEST_PIECE = 200;
/** The text around a place as each side cuts it, with as many of the next new errors as fit. */
function excerptAt(marked, { text, indexOf }, at, leastReach = 0) {
    const { gold, baseline, predicted, newlyWrong, end } = marked;
    const byWords = isWords(gold, text);
    const reach = Math.max(leastReach, text.unit === 'word' ? 6 : byWords ? 5 : 30);
    let last = at;
    for (let next = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .indexAt */ .G$)(newlyWrong, at) + 1; next > 0 && newlyWrong[next] <= Math.min(last + reach, at + 3 * reach);)
        last = newlyWrong[next++];
    let [from, to] = [Math.max(0, at - reach), Math.min(end, last + reach)];
    if (byWords) {
        from = Math.max(from - LONGEST_MEAN_WORD, (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .neighboursOf */ .YV)(gold.ends, from + 1, 0, end)[0]);
        to = Math.min(to + LONGEST_MEAN_WORD, (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .neighboursOf */ .YV)(gold.ends, to - 1, 0, end)[1]);
    }
    else if (text.unit === 'character') {
        // Out to whole words, in a text that has spaces.
        const [start, stop] = [indexOf(from), indexOf(to)];
        from -= (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .countCodePoints */ .sA)(/(?<=\s)\S*$/.exec(text.content.slice(Math.max(0, start - LONGEST_MEAN_WORD), start))?.[0] ?? '');
        if (!(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isSpace */ .xC)(text.content.charCodeAt(stop - 1)))
            to += (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .countCodePoints */ .sA)(/^\S*(?=\s)/.exec(text.content.slice(stop, stop + LONGEST_MEAN_WORD))?.[0] ?? '');
    }
    const places = [from, ...(0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .placesBetween */ .lF)(marked, from, to), to];
    const pieces = places
        .slice(1)
        .map((place, index) => (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .shortened */ .vI)(onOneLine(ownText(text, indexOf(places[index]), indexOf(place))), LONGEST_PIECE));
    const final = pieces.length - 1;
    if (from > 0)
        pieces[0] = `…${pieces[0]}`;
    pieces[final] = pieces[final].trimEnd() + (to < end ? '…' : '');
    const row = ({ ends }) => pieces
        .map((piece, index) => index < final && (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .indexAt */ .G$)(ends, places[index + 1]) >= 0 ? piece.replace(/ ?$/, `${CUT}$&`) : piece)
        .join('');
    return { from, to, gold: row(gold), baseline: baseline && row(baseline), predicted: row(predicted), carets: '' };
}
function* excerptsOf(marked, reader) {
    let shownTo = 0;
    for (const at of marked.newlyWrong) {
        if (at < shownTo)
            continue;
        const excerpt = excerptAt(marked, reader, at);
        shownTo = excerpt.to;
        yield excerpt;
    }
}


/***/ }),

/***/ 1433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FP: () => (/* binding */ isNewlyWrong),
/* harmony export */   Hf: () => (/* binding */ markAt),
/* harmony export */   ef: () => (/* binding */ placeAfter),
/* harmony export */   kV: () => (/* binding */ isInGold),
/* harmony export */   k_: () => (/* binding */ errorKindAt),
/* harmony export */   lF: () => (/* binding */ placesBetween),
/* harmony export */   vz: () => (/* binding */ markDocument)
/* harmony export */ });
/* harmony import */ var _new_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2789);
/* harmony import */ var _pairing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9579);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8711);



function markDocument(sides, leeway) {
    const { gold, baseline, predicted } = sides;
    const [before, now] = [baseline ?? gold, predicted].map((side) => (0,_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .pairUp */ .OM)(gold, side, leeway));
    const { missed, extra, type } = (0,_new_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .newErrors */ .K)(gold, before, now, leeway);
    const all = new Float64Array(extra.length + type.length + missed.length);
    all.set(extra);
    all.set(type, extra.length);
    let count = extra.length + type.length;
    const [inGold, inPredicted] = [(0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placesOf */ .ek)(gold), (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placesOf */ .ek)(predicted)];
    for (let at = 0, index = 0; at < missed.length; at++) {
        while (inGold[index] < missed[at])
            index++;
        const partner = now.ofGold[index];
        // A boundary that moved a little is one error, marked where it is now.
        if (partner === _pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .UNPAIRED */ .Pe || (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .indexAt */ .G$)(extra, inPredicted[partner]) < 0)
            all[count++] = missed[at];
    }
    const newlyWrong = all.subarray(0, count).sort();
    return { ...sides, end: (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .endOf */ .pJ)(sides), before: baseline && before, now, newlyWrong };
}
/** How a side fares at a place. A missed boundary is marked where gold has it, and any other where the side has. */
function markAt({ gold }, { side, ofGold, ofSide }, at) {
    const index = (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .indexAt */ .G$)((0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placesOf */ .ek)(side), at);
    if (index < 0)
        return ofGold[(0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .indexAt */ .G$)((0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placesOf */ .ek)(gold), at)] === _pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .UNPAIRED */ .Pe ? 'missed' : undefined;
    if (index >= ofSide.length)
        return undefined;
    const partner = ofSide[index];
    if (partner === _pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .UNPAIRED */ .Pe)
        return 'extra';
    if (gold.times)
        return 'match';
    if (gold.ends[partner] !== at)
        return 'near';
    return (0,_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .typesAt */ .rA)(gold, partner).join() === (0,_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .typesAt */ .rA)(side, index).join() ? 'match' : 'type';
}
function errorKindAt(marked, at) {
    const mark = markAt(marked, marked.now, at);
    return mark === undefined || mark === 'match' ? 'missed' : mark;
}
const isInGold = ({ gold, end }, at) => at < end && (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .indexAt */ .G$)((0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placesOf */ .ek)(gold), at) >= 0;
const isNewlyWrong = ({ newlyWrong }, at) => (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .indexAt */ .G$)(newlyWrong, at) >= 0;
/** The next place at which any side has a boundary, or the document's end. */
function placeAfter({ gold, baseline, predicted, end }, at) {
    let next = end;
    for (const side of [gold, baseline ?? gold, predicted]) {
        const index = (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .indexAfter */ .bS)((0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placesOf */ .ek)(side), at);
        if (index < (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placeCount */ .Nt)(side))
            next = Math.min(next, (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .placesOf */ .ek)(side)[index]);
    }
    return next;
}
/** Those places, between two others. */
function* placesBetween(marked, from, to) {
    for (let at = placeAfter(marked, from); at < Math.min(to, marked.end); at = placeAfter(marked, at))
        yield at;
}


/***/ }),

/***/ 2789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ newErrors)
/* harmony export */ });
/* harmony import */ var _pairing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9579);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8711);


function newTimeErrors(gold, before, now, collar) {
    const wasExtra = (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .placesOf */ .ek)(before.side).filter((_, index) => before.ofSide[index] === _pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPAIRED */ .Pe);
    let next = 0;
    // A wrong time that only wobbles is the same error.
    const isKnown = (time) => {
        while (wasExtra[next] < time - collar)
            next++;
        const isNear = wasExtra[next] <= time + collar;
        if (isNear)
            next++;
        return isNear;
    };
    return {
        missed: gold.filter((_, index) => before.ofGold[index] !== _pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPAIRED */ .Pe && now.ofGold[index] === _pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPAIRED */ .Pe),
        extra: (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .placesOf */ .ek)(now.side).filter((time, index) => now.ofSide[index] === _pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPAIRED */ .Pe && !isKnown(time)),
        type: [],
    };
}
const hasNewTypeError = (gold, before, now) => now.some((type) => !gold.includes(type) && !before.includes(type)) ||
    before.some((type) => gold.includes(type) && !now.includes(type));
/** Room for any list of errors, which is then copied at its exact size. */
let found = new Int32Array(0);
function firstFound(count) {
    const list = new Array(count);
    for (let at = 0; at < count; at++)
        list[at] = found[at];
    return list;
}
/** It compares boundaries, not marks: a cut that both sides make is no new error, whatever it pairs with now. */
function newErrors(gold, before, now, leeway) {
    if (gold.times)
        return newTimeErrors(gold.times, before, now, leeway.collar);
    const type = [];
    let count = 0;
    const g = gold.ends;
    const b = before.side.ends;
    const p = now.side.ends;
    if (found.length < Math.max(g.length, p.length))
        found = new Int32Array(2 * Math.max(g.length, p.length));
    const isTyped = gold.types !== undefined || now.side.types !== undefined;
    for (let index = 0; index < now.ofGold.length; index++) {
        const was = before.ofGold[index];
        const is = now.ofGold[index];
        const wasExact = was !== _pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPAIRED */ .Pe && b[was] === g[index];
        if (is !== _pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPAIRED */ .Pe && p[is] === g[index]) {
            if (isTyped &&
                hasNewTypeError((0,_pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .typesAt */ .rA)(gold, index), wasExact ? (0,_pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .typesAt */ .rA)(before.side, was) : [], (0,_pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .typesAt */ .rA)(now.side, is)))
                type.push(g[index]);
        }
        else if (wasExact || (leeway.creditsNear && was !== _pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPAIRED */ .Pe && is === _pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPAIRED */ .Pe && (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .indexAt */ .G$)(p, b[was]) < 0))
            found[count++] = g[index];
    }
    const missed = firstFound(count);
    count = 0;
    for (let index = 0, earlier = 0; index < now.ofSide.length; index++) {
        while (b[earlier] < p[index])
            earlier++;
        const partner = now.ofSide[index];
        if (b[earlier] !== p[index] && (partner === _pairing_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPAIRED */ .Pe || g[partner] !== p[index]))
            found[count++] = p[index];
    }
    return { missed, extra: firstFound(count), type };
}


/***/ }),

/***/ 9579:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OM: () => (/* binding */ pairUp),
/* harmony export */   Pe: () => (/* binding */ UNPAIRED),
/* harmony export */   Pf: () => (/* binding */ leewayOf),
/* harmony export */   rA: () => (/* binding */ typesAt)
/* harmony export */ });
/* harmony import */ var _metrics_hamming_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(633);
/* harmony import */ var _metrics_matches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8435);
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7088);
/* harmony import */ var _metrics_similarity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7943);
/* harmony import */ var _metrics_windows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9627);
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3098);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8711);
// The metrics only count pairs, or list them as objects. Reports need to know each one, for millions of boundaries.







function leewayOf({ collar, nearMiss, metrics }) {
    const reaches = [0];
    // Past 8 units the steps grow, so that a wide `near-miss` takes few sweeps.
    for (let reach = 0; reach < nearMiss; reaches.push(reach))
        reach = Math.min(nearMiss, reach + Math.max(1, Math.floor(reach / 4)));
    const lenient = [_metrics_windows_js__WEBPACK_IMPORTED_MODULE_4__/* .windows */ .K, _metrics_similarity_js__WEBPACK_IMPORTED_MODULE_3__/* .similarity */ .k, _metrics_similarity_js__WEBPACK_IMPORTED_MODULE_3__/* .credit */ ._, _metrics_matches_js__WEBPACK_IMPORTED_MODULE_1__/* .nearMatches */ .Y7, _metrics_hamming_js__WEBPACK_IMPORTED_MODULE_0__/* .hamming */ .k];
    return { collar, reaches, creditsNear: metrics.some((id) => lenient.includes(_metrics_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[id].counter)) };
}
const UNPAIRED = -1;
const typesAt = ({ types }, index) => types?.[index] ?? _model_segmentation_js__WEBPACK_IMPORTED_MODULE_5__/* .UNTYPED */ .iH;
function pairWithin(gold, { side, ofGold, ofSide }, reach) {
    const g = (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .placesOf */ .ek)(gold);
    const p = (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .placesOf */ .ek)(side);
    const needsType = reach > 0 && (gold.types !== undefined || side.types !== undefined);
    for (let i = 0, j = 0; i < ofGold.length && j < ofSide.length;) {
        if (ofGold[i] !== UNPAIRED)
            i++;
        else if (ofSide[j] !== UNPAIRED)
            j++;
        else if (Math.abs(g[i] - p[j]) <= reach && (!needsType || sharesType(typesAt(gold, i), typesAt(side, j)))) {
            ofGold[i] = j;
            ofSide[j++] = i++;
        }
        else if (g[i] < p[j])
            i++;
        else
            j++;
    }
}
const sharesType = (one, other) => one.some((type) => other.includes(type));
const SLAB = 4096;
let slab = new Int32Array(0);
let used = 0;
/** Cut from a shared slab, since a typed array of its own would cost a short document more than its pairing does. */
function unpaired(of) {
    const count = (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .placeCount */ .Nt)(of);
    if (count > SLAB)
        return new Int32Array(count).fill(UNPAIRED);
    if (used + count > slab.length)
        [slab, used] = [new Int32Array(SLAB).fill(UNPAIRED), 0];
    return slab.subarray(used, (used += count));
}
const HUGE = 500_000;
/** A huge document is sampled, counted and drawn from one pairing, since a discarded one is not freed in time. */
const ofHuge = new WeakMap();
function pairUp(gold, side, { collar, reaches }) {
    const isHuge = (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .placeCount */ .Nt)(gold) > HUGE;
    const known = isHuge ? ofHuge.get(side) : undefined;
    if (known?.gold === gold)
        return known.pairing;
    const pairing = { side, ofGold: unpaired(gold), ofSide: unpaired(side) };
    if (gold.times)
        pairWithin(gold, pairing, collar);
    else
        for (const reach of reaches)
            pairWithin(gold, pairing, reach);
    if (isHuge)
        ofHuge.set(side, { gold, pairing });
    return pairing;
}


/***/ }),

/***/ 8711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G$: () => (/* binding */ indexAt),
/* harmony export */   Nt: () => (/* binding */ placeCount),
/* harmony export */   YV: () => (/* binding */ neighboursOf),
/* harmony export */   bS: () => (/* binding */ indexAfter),
/* harmony export */   ek: () => (/* binding */ placesOf),
/* harmony export */   pJ: () => (/* binding */ endOf)
/* harmony export */ });
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5453);

/** Its boundaries in order. Offsets are followed by the document's end, since leaving that out would take a copy. */
const placesOf = ({ ends, times }) => times ?? ends;
const placeCount = ({ ends, times }) => times?.length ?? ends.length - 1;
/** The place at which a document ends, or for a recording one past its last time if that is later. */
function endOf({ document, gold, baseline, predicted }) {
    if (!gold.times)
        return document.length;
    const last = Math.max(...[gold, baseline, predicted].map((side) => side?.times?.at(-1) ?? 0));
    return Math.max(document.duration ?? 0, last + 1);
}
const indexAfter = (sorted, at) => (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .firstWhere */ .U1)(sorted.length, (index) => sorted[index] > at);
/** The index of a place, or -1. */
function indexAt(sorted, at) {
    const index = indexAfter(sorted, at) - 1;
    return index >= 0 && sorted[index] === at ? index : -1;
}
/** The places on both sides of one, which is itself passed over. */
function neighboursOf(sorted, at, start, end) {
    const next = indexAfter(sorted, at);
    const previous = next > 0 && sorted[next - 1] === at ? next - 2 : next - 1;
    return [previous < 0 ? start : sorted[previous], next < sorted.length ? sorted[next] : end];
}


/***/ }),

/***/ 2832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rR: () => (/* binding */ headerOf),
  MP: () => (/* binding */ isBaselineFile),
  mF: () => (/* binding */ readBaseline),
  t6: () => (/* binding */ recordedBasis),
  oi: () => (/* binding */ recordedScores),
  _$: () => (/* binding */ refuseNewer),
  uw: () => (/* binding */ refuseOnlyScores),
  B9: () => (/* binding */ writeBaseline)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 3 modules
var schemas = __webpack_require__(3619);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./dist/lib/input/containers/json-places.js
var json_places = __webpack_require__(6761);
// EXTERNAL MODULE: ./dist/lib/input/encodings/encoding.js
var encoding = __webpack_require__(545);
// EXTERNAL MODULE: ./dist/lib/input/encodings/items.js
var items = __webpack_require__(3426);
// EXTERNAL MODULE: ./dist/lib/input/encodings/masses.js
var masses = __webpack_require__(1552);
// EXTERNAL MODULE: ./dist/lib/input/entries.js
var entries = __webpack_require__(1943);
// EXTERNAL MODULE: ./dist/lib/metrics/registry.js + 2 modules
var registry = __webpack_require__(7088);
// EXTERNAL MODULE: ./dist/lib/model/document.js
var model_document = __webpack_require__(9881);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var model_segmentation = __webpack_require__(3098);
// EXTERNAL MODULE: ./dist/lib/model/times.js
var times = __webpack_require__(8688);
// EXTERNAL MODULE: ./dist/lib/result/status.js
var result_status = __webpack_require__(9860);
;// CONCATENATED MODULE: ./dist/lib/support/json-batches.js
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

// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/baseline/stored.js
var baseline_stored = __webpack_require__(8559);
;// CONCATENATED MODULE: ./dist/lib/baseline/file.js















const FORMAT = 'seg-eval-baseline';
const VERSION = 2;
const recordOf = (segmentation) => {
    const { times, types, chunks, invalid } = segmentation;
    return times
        ? { times: times.map((time) => time / 1000), invalid }
        : { masses: (0,model_segmentation/* massesOf */.GW)(segmentation), types, chunks, invalid };
};
/** The lines above the documents. */
function headerOf({ documents, byOrder }, result) {
    const header = {
        format: FORMAT,
        version: VERSION,
        scores: Object.fromEntries((0,result_status/* metricsOf */.Ps)(result).map(([id, { value }]) => [id, value])),
        settings: result.settings,
        gold: documents.reduce((all, { gold: mark = 0 }) => (all + mark) % 2 ** 30, 0),
        ...(byOrder && { byOrder }),
    };
    return Object.entries(header)
        .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`)
        .join('');
}
function writeBaseline(gold, runs, result) {
    const stored = (0,baseline_stored/* storedOf */.z2)(gold, runs);
    const { documents, byOrder } = stored;
    if (!byOrder)
        documents.sort((a, b) => (0,model_document/* compareIds */.q3)(a.id, b.id));
    const batches = jsonBatches(documents.length, (at) => {
        const { id, runs: own, gold: mark, goldMasses, duration } = documents[at];
        // A number for an id would make every later line of the file differ when one is taken out.
        return {
            id: byOrder ? '' : id,
            ...(own.length === 1 ? recordOf(own[0]) : { runs: own.map(recordOf) }),
            duration: duration && duration / 1000,
            gold: mark,
            goldMasses,
        };
    });
    // A bare quotation mark cannot stand in an id, so this matches only between documents.
    const lines = batches.map((batch) => batch.replaceAll(',{"id":', ',\n    {"id":'));
    return `{\n${headerOf(stored, result)}  "documents": [\n    ${lines.join(',\n    ')}\n  ]\n}\n`;
}
/** The header stands at the end once a tool has sorted the keys. */
const edgesOf = (text) => text.slice(0, 4096) + text.slice(-4096);
/** True of a damaged baseline file too. */
const isBaselineFile = (text) => /"format"\s*:\s*"seg-eval-baseline"/.test(edgesOf(text));
function parsedObject(text) {
    try {
        const value = JSON.parse(text);
        return (0,items/* isObject */.Gv)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
const headerObject = (text, key) => parsedObject(new RegExp(`"${key}"\\s*:\\s*(\\{[^{}]*\\})`).exec(text)?.[1] ?? '');
/** The scores at the top of a baseline file, for which its first lines are enough. */
function recordedScores(text) {
    const scores = isBaselineFile(text) && headerObject(text, 'scores');
    const isScore = ([id, value]) => (0,registry/* isMetricId */.qc)(id) && typeof value === 'number';
    return scores ? Object.fromEntries(Object.entries(scores).filter(isScore)) : undefined;
}
/** The settings and the gold behind those scores. Scores on another basis cannot be set beside them. */
const recordedBasis = (text) => JSON.stringify([headerObject(text, 'settings'), /^ +"gold": (\d+)/m.exec(text)?.[1]]);
const onlyScores = (file) => new errors/* SegEvalError */.YS({
    file,
    message: 'Holds scores but no predictions, so documents cannot be compared. To gate on fixed numbers use `limits`, as in `pk <= 0.25`; else write a baseline with `seg-eval baseline`.',
});
/** `b` and `s` may also be documents' ids, so it takes a value that no segmentation has. */
function refuseOnlyScores(text, file) {
    const value = text.length < 100_000 ? parsedObject(text) : undefined;
    if (!value)
        return;
    const isScore = (score) => typeof score === 'number' ? score <= 1 || score % 1 !== 0 : typeof score === 'string' && /^0?\.\d+$/.test(score);
    const holdsScores = (inner) => (0,items/* isObject */.Gv)(inner) && Object.entries(inner).some(([key, score]) => (0,registry/* isMetricId */.qc)(key.toLowerCase()) && isScore(score));
    const isResult = 'suites' in value && 'status' in value;
    if (isResult || (!text.includes('[') && !('id' in value) && [value, value.scores, value.metrics].some(holdsScores)))
        throw onlyScores(file);
}
const rises = (list) => list.every((value, at) => at === 0 || value > list[at - 1]);
const whole = (least) => schemas/* number */.aig().check(schemas/* refine */.YPB((value) => (0,items/* isWhole */.wP)(value, least)));
/** What only some documents have. */
const extrasSchema = schemas/* partial */.OH3(schemas/* object */.Ikc({
    types: schemas/* array */.YOg(schemas/* array */.YOg(whole(1)).check(api/* _minLength */.m9(1), schemas/* refine */.YPB(rises))),
    times: schemas/* array */.YOg(schemas/* number */.aig().check(api/* _gte */.qm(0))).check(schemas/* refine */.YPB(rises)),
    chunks: schemas/* array */.YOg(schemas/* tuple */.PVZ([whole(0), whole(1)])),
    invalid: schemas/* enum */.k5n(model_segmentation/* INVALID_REASONS */.Sr),
}));
function segmentationOf(record) {
    if (!(0,items/* isObject */.Gv)(record))
        return encoding/* EMPTY */.w;
    const decoded = record.times ? { ends: [1] } : Array.isArray(record.masses) ? masses/* masses */.n.decode(record.masses) : encoding/* EMPTY */.w;
    if (typeof decoded === 'string' || (record.types ?? record.times ?? record.chunks ?? record.invalid) === undefined)
        return decoded;
    const { data, error } = extrasSchema.safeParse(record);
    if (!data || (data.types && data.types.length !== decoded.ends.length - 1))
        return `has damaged \`${String(error?.issues[0].path[0] ?? 'types')}\`.`;
    return { ...decoded, ...data, times: data.times?.map(times/* milliseconds */.Rz) };
}
function documentOf(record) {
    if (!(0,items/* isObject */.Gv)(record) || typeof record.id !== 'string')
        return `Lists ${(0,wording/* describe */.q0)(record)} with no id as a document.`;
    const { id, gold, goldMasses, duration } = record;
    const runs = Array.isArray(record.runs) && record.runs.length > 0 ? record.runs.map(segmentationOf) : [segmentationOf(record)];
    for (const run of runs)
        if (typeof run === 'string')
            return (0,entries/* faultOf */.Kl)(id, run);
    const areMasses = Array.isArray(goldMasses) && typeof masses/* masses */.n.decode(goldMasses) !== 'string';
    return {
        id: (0,model_document/* normalizeId */.XB)(id),
        runs: runs,
        gold: typeof gold === 'number' ? gold : undefined,
        duration: typeof duration === 'number' ? (0,times/* milliseconds */.Rz)(duration) : undefined,
        goldMasses: areMasses ? goldMasses.map(Number) : undefined,
    };
}
function refuseNewer(text, file) {
    const version = Number(/"version"\s*:\s*(\d+)/.exec(edgesOf(text))?.[1]);
    if (!(version > VERSION))
        return;
    const message = `Has format version ${version}, from a newer release; this one reads up to ${VERSION}. Upgrade seg-eval.`;
    throw new errors/* SegEvalError */.YS({ file, message });
}
async function readBaseline(text, file) {
    refuseNewer(text, file);
    const content = parsedObject(text);
    if (!content)
        throw await (0,json_places/* syntaxError */.I)(text, file);
    const { version, documents, settings } = content;
    if (version !== 1 && version !== VERSION)
        throw new errors/* SegEvalError */.YS({
            file,
            message: `Has ${(0,wording/* describe */.q0)(version)} as its format version. Write the baseline again.`,
        });
    if (!Array.isArray(documents) || documents.length === 0)
        throw onlyScores(file);
    const problems = new errors/* Problems */.Zw();
    const read = documents.map(documentOf);
    const runCount = typeof read[0] === 'string' ? undefined : read[0].runs.length;
    for (const document of read) {
        const fault = typeof document === 'string'
            ? document
            : document.runs.length === (runCount ?? document.runs.length)
                ? undefined
                : (0,entries/* faultOf */.Kl)(document.id, 'has another number of runs than the first.');
        if (fault)
            problems.add({ file }, `${fault} \`seg-eval baseline\` writes the file again.`);
    }
    problems.throwIfAny();
    return {
        version,
        settings: (0,items/* isObject */.Gv)(settings) ? settings : {},
        documents: read,
        byOrder: content.byOrder === true,
    };
}


/***/ }),

/***/ 8559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ targetsIn),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   z2: () => (/* binding */ storedOf)
/* harmony export */ });
/* harmony import */ var _model_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9881);
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3098);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5453);



const mix = (hash, value) => {
    const product = Math.imul(hash ^ value, 0x9e3779b1);
    return product ^ (product >>> 15);
};
/** Tells that a document's gold changed. Baseline files hold it, so it can never change. */
function fingerprint(references) {
    let total = 0;
    for (const { ends, types, times, passages } of references) {
        // Negative, so that no offset cancels it.
        let hash = -0x61c88647;
        const places = times ?? ends;
        for (let at = 0; at < places.length; at++)
            hash = mix(hash, places[at]);
        if (types)
            for (const atBoundary of types)
                hash = atBoundary.reduce(mix, mix(hash, -1));
        if (passages)
            hash = passages.spans.flat().reduce(mix, hash);
        total += hash >>> 2;
    }
    return total % 2 ** 30;
}
function targetsIn({ task, documents }) {
    if (task !== 'passages')
        return documents.map((document, row) => ({
            id: document.id,
            document,
            references: document.references,
            rows: [row],
        }));
    return Array.from((0,_support_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(documents.keys(), (row) => (0,_model_document_js__WEBPACK_IMPORTED_MODULE_1__/* .predictionId */ .zd)(documents[row])), ([id, rows]) => ({
        id,
        document: documents[rows[0]],
        references: rows.flatMap((row) => documents[row].references),
        rows,
    }));
}
const FEW_DOCUMENTS = 10;
const MANY_SEGMENTS = 100;
function storedOf(gold, runs) {
    const isLong = ({ ends }) => gold.task === 'boundaries' &&
        ends.length >= (gold.documents.length < FEW_DOCUMENTS ? FEW_DOCUMENTS : MANY_SEGMENTS);
    const documents = targetsIn(gold).map(({ id, document, references, rows: [row] }) => ({
        id,
        runs: runs.map(({ predictions }) => predictions[row]),
        gold: fingerprint(references),
        duration: document.duration,
        goldMasses: isLong(references[0]) ? (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .massesOf */ .GW)(references[0]) : undefined,
    }));
    return { documents, byOrder: gold.byOrder };
}


/***/ }),

/***/ 7093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ scatterOf),
/* harmony export */   Yz: () => (/* binding */ FEWEST_FOR_TEST),
/* harmony export */   pc: () => (/* binding */ ofMean),
/* harmony export */   yX: () => (/* binding */ combined)
/* harmony export */ });
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7088);
/* harmony import */ var _scoring_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4005);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5453);



/** With fewer documents or blocks, a test's answer would rest on its assumptions more than on the data. */
const FEWEST_FOR_TEST = 10;
/** Of a sum of independent estimates, with Welch and Satterthwaite's degrees of freedom. */
function combined(parts) {
    const variance = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .total */ .X5)(parts.map((part) => part.variance));
    const weights = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .total */ .X5)(parts.map((part) => part.variance ** 2 / part.freedom));
    return parts.length === 1 || variance === 0 ? parts[0] : { variance, freedom: variance ** 2 / weights };
}
const STEP = 1e-5;
/**
 * Each row's pull on the average, or NaN if it has none. For a micro average this linearizes the score around the
 * pooled counts (the delta method), after which both averages take the same paired t test.
 */
function pullsOf({ scores, pooled }) {
    if (!pooled)
        return scores;
    const totals = pooled.map(_scoring_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz);
    const scoreAt = (term, step) => {
        const [part, whole, other] = totals.map((count, at) => (at === term ? count + step : count));
        return (0,_metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .ratioOf */ .pO)(part, whole, other);
    };
    const step = STEP * totals[1];
    const slopes = totals.map((_, term) => (step > 0 ? (scoreAt(term, step) - scoreAt(term, -step)) / (2 * step) : 0));
    const pulls = new Float64Array(scores.length);
    for (let row = 0; row < pulls.length; row++)
        if (Number.isNaN(scores[row]) && pooled[0][row] + pooled[1][row] === 0)
            pulls[row] = Number.NaN;
    const count = (0,_scoring_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .countScored */ .yt)(pulls);
    pooled.forEach((counts, term) => {
        for (let row = 0; row < pulls.length; row++)
            pulls[row] += count * slopes[term] * counts[row];
    });
    return pulls;
}
/** Of `now - beforeSign * before`, where each side has a column a run. */
function scatterOf(before, now, beforeSign = 1) {
    const [earlier, later] = [before, now].map((runs) => (0,_scoring_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .meanByRow */ .Nr)(runs.map(pullsOf)));
    let count = 0;
    let mean = 0;
    let squares = 0;
    for (let row = 0; row < later.length; row++) {
        const difference = later[row] - beforeSign * earlier[row];
        if (Number.isNaN(difference))
            continue;
        const step = difference - mean;
        mean += step / ++count;
        squares += step * (difference - mean);
    }
    return { count, squares };
}
/** Of the mean of the rows. */
const ofMean = ({ count, squares }) => ({
    variance: squares / (count - 1) / count,
    freedom: count - 1,
});


/***/ }),

/***/ 4949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ meets),
/* harmony export */   Y3: () => (/* binding */ ruleText),
/* harmony export */   cH: () => (/* binding */ breach),
/* harmony export */   s2: () => (/* binding */ NAMED_RULES),
/* harmony export */   sG: () => (/* binding */ ruleFor),
/* harmony export */   wZ: () => (/* binding */ LARGE_DROP),
/* harmony export */   z_: () => (/* binding */ gatedMetrics)
/* harmony export */ });
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7088);

const NAMED_RULES = ['auto', 'significant', 'every-document', 'off'];
/** Under `auto`, a drop beyond this fails even where the corpus is too small to prove it. */
const LARGE_DROP = 0.05;
/** Any change of chunk size costs one of these and gains another, so beside their balance they are only shown. */
const PARTS_OF_BALANCE = ['coverage', 'purity', 'intact'];
function ruleFor(id, { metrics, tolerance: { general, byMetric } }) {
    const isGated = _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id].gated && !(PARTS_OF_BALANCE.includes(id) && metrics.includes('coverage-purity'));
    return byMetric[id] ?? (isGated ? general : { kind: 'off' });
}
const gatedMetrics = (rules) => rules.metrics.filter((id) => ruleFor(id, rules).kind !== 'off');
const ruleText = (rule) => 'size' in rule ? `${rule.size}${rule.kind === 'percent' ? '%' : ''}` : rule.kind;
/** Why the rule fails the drop, if it does. `every-document` looks at documents instead. */
function breach(rule, { size, baseline, significant, runError, pureLoss }) {
    if ('size' in rule) {
        const allowed = rule.kind === 'percent' ? (rule.size / 100) * baseline : rule.size;
        return size > allowed + _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR ? 'over-tolerance' : undefined;
    }
    if (rule.kind === 'off' || rule.kind === 'every-document')
        return undefined;
    if (significant === undefined)
        return 'few-documents';
    if (significant)
        return 'significant';
    if (rule.kind === 'significant')
        return undefined;
    if (size > LARGE_DROP + runError + _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR)
        return 'large';
    return pureLoss ? 'pure-loss' : undefined;
}
function meets({ operator, bound }, value) {
    if (Math.abs(value - bound) <= _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR)
        return operator.endsWith('=');
    return operator.startsWith('<') ? value < bound : value > bound;
}


/***/ }),

/***/ 9439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readBytes),
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _support_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6735);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1367);



async function gunzip(bytes, file) {
    const { gunzipSync } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 8522, 19));
    try {
        return gunzipSync(bytes, { maxOutputLength: _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_BYTES */ .uZ, chunkSize: 1 << 20 });
    }
    catch (error) {
        if (error instanceof RangeError)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC('bytes', file);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, message: `Is a damaged gzip file (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}). Compress it again.` });
    }
}
async function decode(bytes, charset, file) {
    // Node misreads some legacy charsets. The library that does not is slow to load, and plain UTF-8 needs none of it.
    const library = charset === 'utf-8' && !(bytes[0] >= 0xfe) ? undefined : await __webpack_require__.e(/* import() */ 451).then(__webpack_require__.bind(__webpack_require__, 9451));
    const Decoder = library?.TextDecoder ?? TextDecoder;
    const encoding = library?.getBOMEncoding(bytes) ?? charset;
    try {
        return new Decoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        const replaced = new Decoder(encoding).decode(bytes);
        const message = `Holds bytes that are not valid ${encoding}. Save it as UTF-8 text, or set \`charset\` (such as windows-1252, gb18030 or big5), which applies to both sides.`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, line: (0,_support_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .lineAt */ .m)(replaced, replaced.indexOf('\ufffd')), message });
    }
}
function refuseNonData(text, file) {
    if (text.startsWith('version https://git-lfs.github.com/spec/')) {
        const message = 'Is a Git LFS pointer, not the file itself. Install git-lfs, or check out with `lfs: true`.';
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, message });
    }
    const conflict = text.includes('<<<<<<<') && /^>{7}( |$)/m.test(text) ? text.search(/^<{7}( |$)/m) : -1;
    if (conflict >= 0) {
        const message = 'Holds merge conflict markers. Resolve the conflict, or make the file again.';
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, line: (0,_support_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .lineAt */ .m)(text, conflict), message });
    }
    if (text.includes('\0')) {
        const message = 'Holds NUL bytes. Save it as UTF-8 text, or set `charset: utf-16le` if that is what it is.';
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, line: (0,_support_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .lineAt */ .m)(text, text.indexOf('\0')), message });
    }
}
async function readBytes({ path, size, read }) {
    if (size > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_BYTES */ .uZ)
        throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC('bytes', path);
    const bytes = read();
    return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes, path) : bytes;
}
/** A file's text, with `\n` for every line end. */
async function readText(file, charset) {
    const { path } = file;
    if (/\.(xlsx?|ods|parquet|zip)$/i.test(path))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file: path, message: 'Is not a text file. Export it as CSV or JSON Lines.' });
    const decoded = await decode(await readBytes(file), charset, path);
    const text = decoded.includes('\r') ? decoded.replace(/\r*\n|\r/g, '\n') : decoded;
    refuseNonData(text, path);
    return text;
}


/***/ }),

/***/ 6761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ syntaxError),
/* harmony export */   J: () => (/* binding */ membersIn)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _support_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6735);


/** Says where text that JSON.parse refused goes wrong, which that function does not. */
async function syntaxError(text, file) {
    const { printParseErrorCode, visit } = await __webpack_require__.e(/* import() */ 547).then(__webpack_require__.t.bind(__webpack_require__, 9547, 19));
    let [offset, reason] = [0, 'it is nested too deep'];
    try {
        const onError = (code, at) => {
            [offset, reason] = [
                at,
                printParseErrorCode(code)
                    .replace(/\B[A-Z]/g, ' $&')
                    .toLowerCase(),
            ];
            throw new Error(reason);
        };
        visit(text, { onError }, { disallowComments: true });
    }
    catch {
        // The first fault is all that is wanted.
    }
    const line = (0,_support_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .lineAt */ .m)(text, Math.min(offset, text.trimEnd().length));
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, line, message: `Is not valid JSON (${reason}). Correct it, or write it again.` });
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
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, line, message });
        }
        memberIsNext = (opens || code === 44) && level <= depth;
    }
    return open[0].members;
}


/***/ }),

/***/ 670:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B3: () => (/* binding */ idOfFile),
  Km: () => (/* binding */ openFiles),
  kt: () => (/* binding */ readWithAllKeys),
  wj: () => (/* binding */ withoutExtension)
});

// EXTERNAL MODULE: ./dist/lib/model/document.js
var model_document = __webpack_require__(9881);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var lists = __webpack_require__(5453);
// EXTERNAL MODULE: ./dist/lib/input/encodings/chapter-lines.js
var chapter_lines = __webpack_require__(3469);
// EXTERNAL MODULE: ./dist/lib/input/encodings/registry.js + 3 modules
var registry = __webpack_require__(8282);
// EXTERNAL MODULE: ./dist/lib/input/layouts/registry.js + 6 modules
var layouts_registry = __webpack_require__(6960);
// EXTERNAL MODULE: ./dist/lib/input/options.js
var input_options = __webpack_require__(8049);
// EXTERNAL MODULE: ./dist/lib/input/plan.js
var plan = __webpack_require__(696);
// EXTERNAL MODULE: ./dist/lib/input/infer/values.js
var values = __webpack_require__(64);
;// CONCATENATED MODULE: ./dist/lib/input/infer/container.js








const BY_EXTENSION = { json: 'JSON', jsonl: 'JSON Lines', ndjson: 'JSON Lines' };
const LAYOUT_BY_EXTENSION = {
    vtt: 'times',
    lab: 'times',
    md: 'markdown',
    markdown: 'markdown',
    mdx: 'markdown',
};
/** Whether the lines are rows of as many columns each, with a label or marked text in one of them. */
function columnsIn(lines) {
    const isTabbed = (0,lists/* holdsForMost */.lb)(lines, (line) => line.includes('\t'));
    const rows = lines.map((line) => line.trim().split(isTabbed ? '\t' : / +/)).filter(({ length }) => length > 1);
    const width = rows[0]?.length;
    const isLabelled = rows.length > 5 && new Set(rows.map((cells) => cells.at(-1))).size < rows.length / 3;
    return (isTabbed || isLabelled) && rows.every(({ length }) => length === width) ? width : undefined;
}
/** Offers only the readings that would find the boundaries in this text. */
function unmarkedText(file, head, options) {
    const body = head.trim();
    const lines = body.split('\n', 1000).filter((line) => line.trim() !== '');
    const [columns, marker] = [columnsIn(lines.slice(0, 200)), (0,values/* markerIn */.AF)(lines)];
    const ifMarked = marker === undefined ? '' : ` If \`${marker}\` marks them, set \`separator\` to it.`;
    if (columns !== undefined) {
        const message = `Has ${columns} columns and no header. Set \`gold-field\` and \`predicted-field\` to the number of the column that gives the boundaries, or \`format: tokens\` if each row is a segment.`;
        return new errors/* SegEvalError */.YS({ file, message: message + ifMarked });
    }
    const choices = Object.entries({
        // A model may have left its whole document on one line.
        lines: lines.length > 1 || options.side === 'predicted',
        words: /\S[^\S\n]+\S/.test(body),
        paragraphs: /\n\s*\n/.test(body),
        tokens: !/^[^\t\n]* /m.test(body) && lines.length > 1,
        markdown: /^#+ /m.test(body),
        times: (0,chapter_lines/* chapterLines */.V)(lines).length > 1,
    }).flatMap(([name, fits]) => (fits ? name : []));
    const found = 'Is text with no sign of how its segments are marked.';
    const [{ message }] = (0,input_options/* inDoubt */.aE)(file, options, found, choices.length > 0 ? choices : ['lines']).problems;
    return new errors/* SegEvalError */.YS({ file, message: message + ifMarked });
}
/** What holds a file's rows, or the layout of its text. `isTimed` says that gold holds times. */
async function inferContainer(file, text, options, isTimed) {
    const { format, field, separator } = options;
    const extension = /\.(\w+)(\.gz)?$/.exec(file.toLowerCase())?.[1] ?? '';
    const byExtension = (holder) => (0,plan/* choice */.Yq)(holder, 'by its extension');
    if (Object.hasOwn(BY_EXTENSION, extension))
        return byExtension(BY_EXTENSION[extension]);
    const head = text.slice(0, 1 << 20);
    // In a table without a header, the first column could be ids or the first mass.
    const isTable = (extension === 'csv' || extension === 'tsv') && !/^[\d \n]+$/.test(text);
    const hasHeader = async () => (await Promise.all(/* import() */[__webpack_require__.e(728), __webpack_require__.e(688)]).then(__webpack_require__.bind(__webpack_require__, 1688))).findHeader(text, field === undefined ? [] : [field]).knownNames > 0;
    const splitsText = format === 'words' ||
        format === 'times' ||
        format === 'separated' ||
        (!format && (separator !== undefined || isTimed));
    // A table read as running text would have its header and its ids scored as words.
    if (isTable && (extension === 'csv' || (splitsText && (await hasHeader()))))
        return byExtension('table');
    const looksLikeJson = /^\s*(\{\s*["}]|\[\s*([[\]{"-]|\d[\d.]*\s*[,\]]))/.test(head);
    if ((0,layouts_registry/* isLayout */.nW)(format) && !(format === 'times' && looksLikeJson))
        return (0,plan/* choice */.Yq)(format, plan/* AS_SET */.ce);
    if (/^[1-9]\d*$/.test(field ?? '') && !looksLikeJson)
        return (0,plan/* choice */.Yq)('table', 'the field is a column number');
    if (format === undefined) {
        const marked = layouts_registry/* LAYOUT_NAMES */.kX.find((name) => name !== 'times' && layouts_registry/* LAYOUTS */.my[name].signature?.test(head));
        if (separator !== undefined && !looksLikeJson)
            return (0,plan/* choice */.Yq)('separated', '`separator` is set');
        if (marked && !extension.startsWith('md'))
            return (0,plan/* choice */.Yq)(marked, 'by its marks');
        if (Object.hasOwn(LAYOUT_BY_EXTENSION, extension))
            return byExtension(LAYOUT_BY_EXTENSION[extension]);
        if (isTimed && !looksLikeJson)
            return (0,plan/* choice */.Yq)('times', 'gold holds times');
    }
    if (looksLikeJson && !isTable)
        return (0,plan/* choice */.Yq)('JSON', 'by its first characters');
    const isTimedText = format === undefined && layouts_registry/* LAYOUTS */.my.times.signature?.test(head);
    if (isTimedText && !(isTable && (await hasHeader())))
        return (0,plan/* choice */.Yq)('times', 'its lines hold times');
    if (isTable)
        return byExtension('table');
    if (format === undefined && /^1\t[^\t\n]*(\t[^\t\n]*){8}$/m.test(head))
        throw (0,input_options/* inDoubt */.aE)(file, options, 'Is CoNLL-U without discourse segments.', ['ud-tokens', 'ud-sentences']);
    if (!/[^\d\s,;.-]/.test(text))
        return (0,plan/* choice */.Yq)('value lines', 'it holds only numbers');
    if (await hasHeader())
        return (0,plan/* choice */.Yq)('table', 'it has a header');
    if ((0,registry/* isRecordFormat */.p9)(format))
        return (0,plan/* choice */.Yq)('value lines', 'it has no header');
    throw unmarkedText(file, head, options);
}

// EXTERNAL MODULE: ./dist/lib/input/limits.js
var limits = __webpack_require__(1367);
// EXTERNAL MODULE: ./dist/lib/input/containers/bytes.js
var containers_bytes = __webpack_require__(9439);
// EXTERNAL MODULE: ./dist/lib/input/containers/json-places.js
var json_places = __webpack_require__(6761);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/input/encodings/items.js
var encodings_items = __webpack_require__(3426);
// EXTERNAL MODULE: ./dist/lib/support/memoize.js
var memoize = __webpack_require__(6652);
// EXTERNAL MODULE: ./dist/lib/input/encodings/printed-lists.js
var printed_lists = __webpack_require__(9976);
;// CONCATENATED MODULE: ./dist/lib/input/containers/table.js




/** pandas leaves an object in a cell as Python prints it. */
const unprinted = (cell) => typeof cell === 'string' && /^\[?\{['"]/.test(cell) ? ((0,printed_lists/* parseList */.E)(`[${cell}]`)?.[0] ?? cell) : cell;
/** Follows keys through objects, and through the items of any list on the way. */
const valueAlong = (value, keys) => keys.reduce((outer, key) => {
    const step = (item) => ((0,encodings_items/* isObject */.Gv)(item) ? item[key] : undefined);
    return Array.isArray(outer) ? outer.flat().map(step) : step(outer);
}, value);
function pathsIn(value, depth) {
    const inner = Array.isArray(value) ? value[0] : value;
    if (depth === 0 || !(0,encodings_items/* isObject */.Gv)(inner))
        return [];
    const keys = Object.keys(inner).slice(0, 100);
    return keys.flatMap((key) => [key, ...pathsIn(inner[key], depth - 1).map((path) => `${key}.${path}`)]);
}
const SAMPLED_ROWS = 1000;
const keysOf = (sheets) => [...new Set(sheets.flatMap(({ keys }) => keys))];
/** The rows of files of one kind, one after the other. */
class Table {
    sheets;
    length;
    /** Those of the sampled rows, and of any others that were parsed when the table was made. */
    keys;
    /** The row at which each sheet starts. */
    starts = [];
    sheetOfRow;
    constructor(sheets) {
        this.sheets = sheets;
        this.length = sheets.reduce((start, { lines }) => this.starts.push(start) && start + lines.length, 0);
        this.sheetOfRow = new Int32Array(sheets.length > 1 ? this.length : 0);
        this.starts.forEach((start, at) => this.sheetOfRow.fill(at, start, start + sheets[at].lines.length));
        if (sheets.some(({ glance }) => glance))
            this.sample(undefined);
        this.keys = keysOf(sheets);
    }
    /** The same table, unless the rows that were not sampled have further keys. */
    withAllKeys() {
        for (const sheet of this.sheets)
            sheet.findAllKeys?.();
        return keysOf(this.sheets).length > this.keys.length ? new Table(this.sheets) : this;
    }
    /** Which of the sheets holds a row. */
    sheetIndex(row) {
        return this.sheets.length > 1 ? this.sheetOfRow[row] : 0;
    }
    glance(row) {
        const at = this.sheetIndex(row);
        this.sheets[at].glance?.(row - this.starts[at]);
    }
    get file() {
        return this.sheets[0].file;
    }
    /** Reads a key or a dotted path. Without one it reads whole rows. */
    reader(path) {
        return this.readerOf(path);
    }
    /** Kept, since making one visits every file. */
    readerOf = (0,memoize/* memoize */.B)((path) => {
        if (path !== undefined && !this.keys.includes(path) && path.includes('.')) {
            const [key, ...below] = path.split('.');
            const read = this.reader(key);
            return (row) => valueAlong(unprinted(read(row)), below);
        }
        const readers = this.sheets.map((sheet) => sheet.reader(path));
        const { sheetOfRow, starts } = this;
        return readers.length === 1 ? readers[0] : (row) => readers[sheetOfRow[row]](row - starts[sheetOfRow[row]]);
    });
    /** Whole rows. Those of a spreadsheet get plain keys, and what pandas printed into a cell is an object again. */
    recordReader(plainKey) {
        if (this.sheets[0].container.value !== 'table')
            return this.reader();
        const readers = this.keys.map((key) => [plainKey(key), this.reader(key)]);
        return (row) => Object.fromEntries(readers.map(([key, read]) => [key, key === 'metadata' ? unprinted(read(row)) : read(row)]));
    }
    column(path) {
        const read = this.reader(path);
        const values = new Array(this.length);
        for (let row = 0; row < values.length; row++)
            values[row] = read(row);
        return values;
    }
    /** Whether two rows of one file have the same value. Across files, so do the numbers of chapters. */
    repeats(path) {
        const read = this.reader(path);
        return this.sheets.some(({ lines }, sheet) => {
            const seen = new Set();
            for (let row = 0; row < lines.length; row++)
                if (seen.add(read(this.starts[sheet] + row)).size <= row)
                    return true;
            return false;
        });
    }
    /** The values that are not blank, in rows from all over the table. */
    sample = (0,memoize/* memoize */.B)((path) => {
        const read = this.reader(path);
        return (0,lists/* spreadOver */.aI)(this.length, SAMPLED_ROWS)
            .map((row) => read(row))
            .filter((value) => !(0,encodings_items/* isBlank */.z3)(value));
    });
    /** The dotted paths below the keys, as the first values show them. */
    nestedKeys() {
        return this.keys.flatMap((key) => pathsIn(unprinted(this.sample(key)[0]), 2).map((path) => `${key}.${path}`));
    }
}

// EXTERNAL MODULE: ./dist/lib/input/encodings/spans.js
var encodings_spans = __webpack_require__(463);
// EXTERNAL MODULE: ./dist/lib/input/encodings/times.js
var times = __webpack_require__(780);
// EXTERNAL MODULE: ./dist/lib/input/infer/keys.js
var infer_keys = __webpack_require__(6438);
;// CONCATENATED MODULE: ./dist/lib/input/infer/json-shape.js
// Where the documents are in one JSON value.










function isSegevalItems(value) {
    const isCodings = (codings) => (0,encodings_items/* isObject */.Gv)(codings) && !Object.keys(codings).some((key) => (0,infer_keys/* meaningOf */.Pr)(key).format);
    return (0,encodings_items/* isObject */.Gv)(value.items) && ('segmentation_type' in value || Object.values(value.items).every(isCodings));
}
const MOST_KEYS_IN_RECORD = 200;
const idKeyOf = (value) => Object.keys(value).find((key) => (0,infer_keys/* isIdKey */.p9)(key) && typeof value[key] !== 'object');
/** Tells a record from an object of id to value, in which an id may happen to be `name` or `labels`. */
function isOneRecord(value, field) {
    const keys = Object.keys(value);
    if (field !== undefined && (Object.hasOwn(value, field) || Object.hasOwn(value, field.split(/[.[]/)[0])))
        return true;
    if (keys.length > MOST_KEYS_IN_RECORD)
        return false;
    const isListInString = (key) => typeof value[key] === 'string' && (0,values/* looksLikeList */.ov)(value[key]);
    const idKey = idKeyOf(value);
    if (idKey !== undefined && (idKey === 'id' || !keys.every(isListInString)))
        return true;
    if ('page_content' in value || 'passages' in value || Array.isArray(value.chapters))
        return true;
    const prose = keys.filter((key) => typeof value[key] === 'string' && !isListInString(key));
    if (prose.some(infer_keys/* isKnownKey */.h3) ||
        prose.includes('query') ||
        (prose.length > 0 && keys.length - prose.length === 1 && prose[0] === keys[0]))
        return true;
    // Documents by id are alike, while a record's lists each hold something else.
    const firsts = Object.values(value).flatMap((list) => Array.isArray(list) && (0,encodings_items/* isObject */.Gv)(list[0]) ? [Object.keys(list[0])] : []);
    if (firsts.some((own) => !own.some((key) => firsts[0].includes(key))))
        return true;
    const others = keys.filter((key) => !(0,infer_keys/* isKnownKey */.h3)(key) && (typeof value[key] === 'object' || isListInString(key)));
    return (keys.some((key) => (0,infer_keys/* meaningOf */.Pr)(key).namesSegmentation && !(0,encodings_items/* isObject */.Gv)(value[key])) && 2 * others.length < keys.length);
}
const holdsList = (item) => (0,encodings_items/* isObject */.Gv)(item) && Object.values(item).some(Array.isArray);
const hasId = (item) => Object.keys(item).some((key) => (0,infer_keys/* isIdKey */.p9)(key) || key.endsWith('_id'));
/** The start of the field's path, if that leads to documents in which the rest of it is a list. */
function wrapperInField(top, field) {
    const steps = field.split('.');
    const keys = steps.map((step) => step.replace(/\[\]$/, ''));
    const depth = keys.findIndex((_, at) => Array.isArray(valueAlong(top, keys.slice(0, at + 1)))) + 1;
    const [path, rest] = [keys.slice(0, depth), keys.slice(depth)];
    const [first] = depth > 0 ? valueAlong(top, path) : [];
    if (!(0,encodings_items/* isObject */.Gv)(first) || idKeyOf(top) === 'id')
        return undefined;
    const leadsToLists = rest.length > 0 ? (0,values/* looksLikeList */.ov)(valueAlong(first, rest)) : holdsList(first);
    const isNamedSo = depth > 1 || steps[depth - 1].endsWith('[]') || /^(data|doc(ument)?s|test|dev|train)$/.test(path[0]);
    return leadsToLists && (hasId(first) || isNamedSo) ? path : undefined;
}
/** The paths to lists of objects, and to objects of several documents by id. */
function collections(value, depth) {
    if (Array.isArray(value))
        return (0,encodings_items/* isObject */.Gv)(value[0]) ? [[]] : [];
    if (!(0,encodings_items/* isObject */.Gv)(value) || depth === 0 || Object.keys(value).length > MOST_KEYS_IN_RECORD)
        return [];
    return Object.entries(value).flatMap(([key, inner]) => {
        const members = (0,encodings_items/* isObject */.Gv)(inner) ? Object.values(inner) : [];
        const isById = members.length > 1 && members.every((member) => (0,encodings_items/* isObject */.Gv)(member) && holdsList(member));
        return isById
            ? [[key]]
            : (0,encodings_items/* isObject */.Gv)(inner) && isOneRecord(inner, undefined)
                ? []
                : collections(inner, depth - 1).map((path) => [key, ...path]);
    });
}
/** The keys above the documents, as in `{"data": {"test": [...]}}`. */
function findWrapper(top, file, options) {
    if (!(0,encodings_items/* isObject */.Gv)(top))
        return [];
    const { field } = options;
    const named = field === undefined ? undefined : wrapperInField(top, field);
    if (named || isOneRecord(top, field))
        return named ?? [];
    const found = collections(top, 4);
    const isSoleHolder = (path) => Object.entries(top).every(([key, value]) => key === path[0] || !(holdsList(value) || Array.isArray(value)));
    const firstOf = (path) => Object.values(valueAlong(top, path))[0];
    // One key above a list of segments is that document's id.
    const wrappers = found.filter((path) => holdsList(firstOf(path)) || (path.length === 1 && /^(data|rows|records|nodes|doc(ument)?s)$/.test(path[0])));
    if (wrappers.length === 1 && (isSoleHolder(wrappers[0]) || hasId(firstOf(wrappers[0]))))
        return wrappers[0];
    if (wrappers.length < 2 || !wrappers.some((path) => /^(train|dev|test|valid)/.test(path[path.length - 1])))
        return [];
    const paths = (0,wording/* quoteAll */._R)(wrappers.map((path) => `${path.join('.')}[]`));
    throw new errors/* SegEvalError */.YS({
        file,
        message: `Holds several lists of documents: ${paths}. Choose one with \`${(0,input_options/* fieldSetting */.dg)(options)}\`.`,
    });
}
/** Tells one document's list from a list of documents or of rows. */
function isOneDocument(list, file, options) {
    const { format } = options;
    const [first] = list;
    if (list.length === 0 || (0,encodings_items/* isObject */.Gv)(first))
        return false;
    if (typeof first === 'string') {
        const isWholeValue = (item) => typeof item === 'string' && /^([\d\s,]{2,}|[BMESIO]{2,})$/.test(item);
        return format === 'positions' || format === 'chunks' || format === 'times' || !list.some(isWholeValue);
    }
    if (!Array.isArray(first))
        return true;
    const isDeeper = list.some((item) => Array.isArray(item) && typeof item[0] === 'object');
    const isLabelled = first.length === 3 && typeof first[2] === 'string' && !Number.isNaN((0,encodings_spans/* spanOf */.ee)(first)[1]);
    if (isLabelled || (first.length === 2 && (0,times/* looksTimed */.it)(first) && /\p{L}/u.test(first.join())))
        return true;
    if ((0,registry/* isRecordFormat */.p9)(format)) {
        const { nested, spelled } = registry/* RECORD_FORMATS */.ZN[format];
        const isTextAndFlag = spelled === true && first.length === 2 && typeof first[0] === 'string' && first[0].length > 1;
        return !isDeeper && (nested === true || isTextAndFlag);
    }
    const spans = list.map((item) => (0,encodings_spans/* spanOf */.ee)(item));
    if (spans.every(([start, end], index) => start <= end && (index === 0 || start >= spans[index - 1][1]))) {
        const message = `Could be one document's spans or several documents' masses. Set \`${(0,input_options/* formatSetting */.w_)(options)}\`.`;
        throw new errors/* SegEvalError */.YS({ file, message });
    }
    return !isDeeper && list.some((item) => Array.isArray(item) && item.length === 0);
}

// EXTERNAL MODULE: ./dist/lib/input/containers/sheet.js
var containers_sheet = __webpack_require__(3979);
;// CONCATENATED MODULE: ./dist/lib/input/containers/json-shapes.js





const membersOf = (value, depth) => depth > 0 && typeof value === 'object' && value !== null
    ? Object.entries(value).map(([key, inner]) => ({ key, line: undefined, members: membersOf(inner, depth - 1) }))
    : [];
function membersBelow(members, path, file) {
    if (path.length === 0)
        return members;
    const [first, second] = members.filter(({ key }) => key === path[0]);
    if (second)
        throw new errors/* SegEvalError */.YS({ file, line: second.line, message: `Has ${(0,wording/* quote */.hD)(path[0])} twice. Join the two.` });
    return membersBelow(first.members, path.slice(1), file);
}
function segevalSheet(items, documents) {
    const [lines, records, ids, annotators] = [[], [], [], []];
    const faults = new Map();
    const add = (id, { key, line }, record, fault) => {
        if (fault)
            faults.set(ids.length, fault);
        lines.push(line);
        records.push(record);
        ids.push(id);
        annotators.push(key);
    };
    for (const document of documents) {
        const { key: id, members } = document;
        const codings = items[id];
        if (!(0,encodings_items/* isObject */.Gv)(codings) || members.length === 0)
            add(id, document, undefined, 'has no annotator. Write it as `{"annotator": [2, 3, 6]}`.');
        // Of a document listed twice, parsing keeps only the later annotators.
        else
            for (const coding of members)
                add(id, coding, codings[coding.key], Object.hasOwn(codings, coding.key) ? undefined : 'is listed twice. Remove one.');
    }
    return {
        lines,
        keys: [],
        reader: () => (row) => records[row],
        faultAt: (row) => faults.get(row),
        ids,
        annotators,
        format: 'masses',
    };
}
/** Finds the rows in one JSON value. `outline` comes from its text, where there is one. */
function sheetOfValue(whole, file, options, outline = (depth) => membersOf(whole, depth)) {
    if ((0,encodings_items/* isObject */.Gv)(whole) && isSegevalItems(whole))
        return segevalSheet(whole.items, membersBelow(outline(3), ['items'], file));
    // LlamaIndex persists its nodes by their own ids, which are no documents'.
    const nodes = (0,encodings_items/* isObject */.Gv)(whole) && whole['docstore/data'];
    if ((0,encodings_items/* isObject */.Gv)(nodes)) {
        const records = Object.values(nodes).map((node) => ((0,encodings_items/* isObject */.Gv)(node) ? node.__data__ : node));
        return (0,containers_sheet/* sheetOfRecords */.Tb)(records, membersBelow(outline(2), ['docstore/data'], file).map(({ line }) => line));
    }
    const path = findWrapper(whole, file, options);
    const value = path.reduce((outer, key) => outer[key], whole);
    const isLone = path.length === 0 &&
        (Array.isArray(value)
            ? isOneDocument(value, file, options)
            : !(0,encodings_items/* isObject */.Gv)(value) || isOneRecord(value, options.field));
    if (isLone)
        return (0,containers_sheet/* sheetOfRecords */.Tb)([value], [1]);
    const members = membersBelow(outline(path.length + 1), path, file);
    const lines = members.map(({ line }) => line);
    const wrapper = path.join('.') || undefined;
    if (!(0,encodings_items/* isObject */.Gv)(value))
        return { ...(0,containers_sheet/* sheetOfRecords */.Tb)(value, lines), wrapper };
    const ids = members.map(({ key }) => key);
    return {
        ...(0,containers_sheet/* sheetOfRecords */.Tb)(ids.map((id) => value[id]), lines),
        ids,
        wrapper,
    };
}

// EXTERNAL MODULE: ./dist/lib/model/text.js
var model_text = __webpack_require__(8195);
// EXTERNAL MODULE: ./dist/lib/support/lazy-list.js
var lazy_list = __webpack_require__(641);
// EXTERNAL MODULE: ./dist/lib/support/lines.js
var support_lines = __webpack_require__(6735);
;// CONCATENATED MODULE: ./dist/lib/input/containers/lines.js






/** The numbers of the lines that are not blank, and a reader of those lines. */
function indexLines(text) {
    const count = (0,support_lines/* lineAt */.m)(text, text.length);
    const [starts, lines] = [new Int32Array(count + 1), new Int32Array(count)];
    let rows = 0;
    for (let line = 1, start = 0; line <= count; line++) {
        const end = line < count ? text.indexOf('\n', start) : text.length;
        if (start < end && (!(0,model_text/* isSpace */.xC)(text.charCodeAt(start)) || text.slice(start, end).trim() !== ''))
            lines[rows++] = line;
        starts[line] = start = end + 1;
    }
    return {
        lines: lines.subarray(0, rows),
        textOf: (row) => text.slice(starts[lines[row] - 1], starts[lines[row]] - 1),
    };
}
/** Parses rows, and notes their keys and which of them it has seen. */
function rowParser(textOf, recordOf, keys, isParsed) {
    const known = new Set();
    return (row) => {
        const record = recordOf(textOf(row));
        isParsed[row] = 1;
        if (!(0,encodings_items/* isObject */.Gv)(record))
            return record;
        let at = 0;
        for (const key in record) {
            // Most records have the keys of the first in its order, which spares the lookup.
            if (key === keys[at++] || known.has(key))
                continue;
            known.add(key);
            keys.push(key);
        }
        return record;
    };
}
/** Enough to tell records from bare values. */
const FIRST_SAMPLE = 20;
/**
 * A row a line, blank lines aside, each parsed when it is first read. `recordOf` gives nothing for a line that is
 * broken in the way that `fault` says.
 */
function sheetOfLines(text, recordOf, fault) {
    const { lines, textOf } = indexLines(text);
    const keys = [];
    const isParsed = new Uint8Array(lines.length);
    const records = new lazy_list/* LazyList */.V(lines.length, rowParser(textOf, recordOf, keys, isParsed));
    for (const row of (0,lists/* spreadOver */.aI)(lines.length, FIRST_SAMPLE))
        records.at(row);
    return {
        lines,
        keys,
        reader: (key) => (0,containers_sheet/* recordReader */.h9)((row) => records.at(row), key),
        faultAt: (row) => (records.at(row) === undefined ? fault : undefined),
        glance: (row) => void records.glance(row),
        findAllKeys() {
            for (let row = isParsed.indexOf(0); row >= 0; row = isParsed.indexOf(0, row))
                records.glance(row);
        },
    };
}

;// CONCATENATED MODULE: ./dist/lib/input/containers/json.js



/** Python writes NaN and Infinity, which JSON lacks. Files joined end to end also leave byte order marks in lines. */
const mended = (text) => text.trim().replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity)/g, (token, odd) => (odd ? 'null' : token));
/** Nothing, if the text is not JSON. */
function parsed(text, isMended = false) {
    try {
        return JSON.parse(text);
    }
    catch {
        return isMended ? undefined : parsed(mended(text), true);
    }
}
const BROKEN_LINE = 'is not valid JSON. Correct the line, or write the file again.';
/** Reads JSON or JSON Lines by what the text is, since either is often saved under the other's extension. */
async function sheetOfJson(saved, file, options, namedLines) {
    // A language model's reply may be saved with its code fence, whose lines stay as blank ones.
    const text = /^\s*```/.test(saved) ? saved.replace(/^ *```\w*$/gm, '') : saved;
    const body = text.trim();
    const firstEnd = body.indexOf('\n');
    const byLines = () => sheetOfLines(text, parsed, BROKEN_LINE);
    if (firstEnd >= 0 && parsed(body.slice(0, firstEnd)) !== undefined)
        return byLines();
    const value = parsed(text);
    if (value !== undefined)
        return sheetOfValue(value, file, options, (depth) => (0,json_places/* membersIn */.J)(text, depth, file));
    if (namedLines || /^\{.+\n\s*\{.*\}$/m.test(body.slice(0, 1 << 16)))
        return byLines();
    throw await (0,json_places/* syntaxError */.I)(mended(text) === body ? text : text.replace(/NaN|-?Infinity/g, 'null'), file);
}

;// CONCATENATED MODULE: ./dist/lib/input/containers/open.js












/** yt-dlp's two long extensions are extensions too. */
const withoutExtension = (name) => name.replace(/\.gz$/i, '').replace(/(?<=[^/])\.(description|info\.json|[a-z][a-z\d]{0,7})$/i, '');
async function sheetOfLayout(format, text, file, { unit, separator }) {
    const documents = await layouts_registry/* LAYOUTS */.my[format].read(text, { file, unit, separator });
    return {
        lines: documents.map(({ line }) => line),
        keys: [],
        reader: () => (row) => documents[row].decoded,
        ...(documents.every(({ id }) => id !== undefined) && { ids: documents.map(({ id }) => id) }),
        format,
    };
}
/** What ends a value in each kind of file. */
function marksOf(holder, { separator }) {
    if (holder === 'words' || holder === 'value lines')
        return ['\n', ' ', '\t', '\u3000', ...(holder === 'words' ? [] : [','])];
    if ((0,layouts_registry/* isLayout */.nW)(holder))
        return ['\n', ...(separator === undefined ? [] : [separator])];
    return ['\n', ',', '[', '{', ...(holder === 'table' ? ['\t', ';'] : [])];
}
/** Loaded on first use, and kept, since asking the loader for each of thousands of files is slow. */
let delimited;
async function openFile(source, options, isTimed, { bytes, values }) {
    const file = source.path;
    if (/\.parquet$/i.test(file)) {
        const { sheetOfParquet } = await Promise.all(/* import() */[__webpack_require__.e(180), __webpack_require__.e(996)]).then(__webpack_require__.bind(__webpack_require__, 8996));
        return [await sheetOfParquet(await (0,containers_bytes/* readBytes */.i)(source), file, bytes, values), (0,plan/* choice */.Yq)('Parquet', 'by its extension')];
    }
    const text = await (0,containers_bytes/* readText */.y)(source, options.charset);
    if (!/\S/.test(text))
        return undefined;
    const { value, reason } = await inferContainer(file, text, options, isTimed);
    bytes.spend(Math.max(0, text.length - source.size), file);
    // A smaller side cannot hold too many values, which spares counting them.
    if (bytes.used > limits/* MOST_VALUES */.xy / 2)
        values.spend((0,limits/* valuesIn */.aC)(text, marksOf(value, options)), file);
    if ((0,layouts_registry/* isLayout */.nW)(value))
        return [await sheetOfLayout(value, text, file, options), (0,plan/* choice */.Yq)('text', reason)];
    const container = (0,plan/* choice */.Yq)(value, reason);
    if (value === 'table')
        return [(delimited ??= await Promise.all(/* import() */[__webpack_require__.e(728), __webpack_require__.e(914)]).then(__webpack_require__.bind(__webpack_require__, 1914))).sheetOfDelimited(text, file, options), container];
    if (value !== 'value lines')
        return [await sheetOfJson(text, file, options, value === 'JSON Lines'), container];
    const sheet = sheetOfLines(text, (line) => line.trim());
    return [{ ...sheet, blocks: (0,containers_sheet/* blocksOf */.SH)(sheet.lines, text) }, container];
}
/** Files of one kind are read by one plan. Any JSON record may lack a key, so those are all of a kind. */
function kindOf({ container, format, keys, ids, wrapper }) {
    const family = container.value.startsWith('JSON') ? `JSON ${keys.length > 0}` : `${container.value} ${keys.join()}`;
    return `${family} ${format} ${ids !== undefined} ${wrapper}`;
}
/** Plans are made from a sample of the rows. Should the others have further keys, the side is read again knowing them. */
function readWithAllKeys(open, read) {
    const again = () => {
        const tables = open.tables.map((table) => table.withAllKeys());
        return tables.every((table, at) => table === open.tables[at]) ? undefined : read({ ...open, tables });
    };
    let reading;
    try {
        reading = read(open);
    }
    catch (error) {
        const second = error instanceof errors/* SegEvalError */.YS && !(error instanceof limits/* LimitError */.oC) ? again() : undefined;
        if (second === undefined)
            throw error;
        return second;
    }
    return again() ?? reading;
}
const idOfFile = ({ name }) => (0,model_document/* normalizeId */.XB)(withoutExtension(name));
/** Opens one side's files. `isTimed` says that gold holds times, so these must too. */
async function openFiles(sources, options, isTimed = false) {
    const sheets = [];
    const files = [];
    const problems = new errors/* Problems */.Zw();
    const allowance = { bytes: new limits/* Allowance */.b9('bytes'), values: new limits/* Allowance */.b9('values') };
    for (const { size, path } of sources)
        allowance.bytes.spend(size, path);
    for (const source of sources) {
        try {
            const [sheet, container] = (await openFile(source, options, isTimed, allowance)) ?? [];
            const isEmpty = !sheet?.lines.length;
            files.push({ path: source.path, id: idOfFile(source), isEmpty });
            if (sheet && container && !isEmpty)
                sheets.push({ ...sheet, container, file: source.path, fileId: idOfFile(source) });
        }
        catch (error) {
            if (error instanceof limits/* LimitError */.oC)
                throw error;
            for (const problem of (0,errors/* problemsOf */.GW)(error))
                problems.add(problem, problem.message);
        }
    }
    problems.throwIfAny();
    if (sheets.length === 0)
        throw new errors/* SegEvalError */.YS({ file: sources[0].path, message: 'Holds no documents. Check the step that writes it.' });
    return { tables: Array.from((0,lists/* groupBy */.$z)(sheets, kindOf).values(), (alike) => new Table(alike)), files };
}


/***/ }),

/***/ 3979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ sheetOfColumns),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   SH: () => (/* binding */ blocksOf),
/* harmony export */   Tb: () => (/* binding */ sheetOfRecords),
/* harmony export */   h9: () => (/* binding */ recordReader)
/* harmony export */ });
/* harmony import */ var _encodings_items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3426);

const NOTHING = () => undefined;
function recordReader(recordAt, key) {
    if (key === undefined)
        return recordAt;
    return (row) => {
        const record = recordAt(row);
        return (0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(record) ? record[key] : undefined;
    };
}
function sheetOfRecords(records, lines) {
    const keys = new Set();
    for (const record of records)
        if ((0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(record))
            for (const key in record)
                keys.add(key);
    return { lines, keys: [...keys], reader: (key) => recordReader((row) => records[row], key) };
}
function sheetOfColumns(columns, lines) {
    const whole = (row) => Object.fromEntries(Array.from(columns, ([name, read]) => [name, read(row)]));
    return {
        lines,
        keys: [...columns.keys()],
        reader: (key) => (key === undefined ? whole : (columns.get(key) ?? NOTHING)),
    };
}
/**
 * Numbers the runs of rows between blank lines, for rows of one line each. Those part documents where they look meant:
 * not after every row, and not a single one, unless another ends the file.
 */
function blocksOf(lines, text) {
    let block = 0;
    const blocks = Array.from(lines, (line = 0, row) => (row > 0 && line > (lines[row - 1] ?? 0) + 1 ? ++block : block));
    const areMeant = block + 1 < lines.length && (block > 1 || text.endsWith('\n\n'));
    return areMeant ? blocks : blocks.fill(0);
}


/***/ }),

/***/ 8799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ besideOf),
/* harmony export */   XM: () => (/* binding */ Decoder),
/* harmony export */   qr: () => (/* binding */ unitListOf)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3098);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8195);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4500);
/* harmony import */ var _encodings_chapter_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3469);
/* harmony import */ var _encodings_chunks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1982);
/* harmony import */ var _encodings_decode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7426);
/* harmony import */ var _encodings_items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3426);
/* harmony import */ var _encodings_registry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8282);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1943);









/** A list of sentences or tokens, also as a cell prints one. */
function unitListOf(value) {
    const items = typeof value === 'string' && !/^\[["'].*["']\]$/s.test(value) ? undefined : (0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(value, {});
    const units = items?.map((item) => ((0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(item) ? (item.utterance ?? (0,_encodings_chunks_js__WEBPACK_IMPORTED_MODULE_2__/* .chunkOf */ .Xe)(item)) : item));
    return units?.every((unit) => typeof unit === 'string') ? units : undefined;
}
/** What an entry has under a key: a list of its rows' values, if those are its units. */
const besideOf = (entry, read, areUnits) => areUnits && typeof entry.rows !== 'number' ? entry.rows.map((row) => read(row)) : read((0,_entries_js__WEBPACK_IMPORTED_MODULE_6__/* .firstRow */ .rI)(entry));
/** Decodes one table's entries, strictly as its plan says. */
class Decoder {
    notation;
    areUnits;
    /** None for a text layout, which has decoded its documents already. */
    encoding;
    read;
    bare;
    constructor(table, notation, areUnits, { side, timeStep, unit }) {
        this.notation = notation;
        this.areUnits = areUnits;
        const isLayout = table.sheets[0].container.value === 'text';
        this.encoding = isLayout ? undefined : _encodings_registry_js__WEBPACK_IMPORTED_MODULE_5__/* .RECORD_FORMATS */ .ZN[notation.format.value];
        const reader = (key) => (key === undefined ? undefined : table.reader(key));
        this.read = {
            text: reader(notation.text.value),
            length: reader(notation.length),
            duration: reader(notation.duration),
        };
        this.bare = { countsUnits: notation.countsUnits, timeStep, unit, mayOverlap: side === 'predicted' };
    }
    /** Where the entry's own labels are padded, whether each position is a unit. */
    unitsIn({ value }) {
        return this.encoding && (0,_encodings_decode_js__WEBPACK_IMPORTED_MODULE_3__/* .unitsAmong */ .m)(value, this.encoding);
    }
    decode({ value, fault }, isUnit) {
        if (fault !== undefined)
            return fault;
        return this.encoding ? (0,_encodings_decode_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeValue */ .w)(value, this.encoding, this.notation.conventions, isUnit) : value;
    }
    /** `source` is the document's text from the `text` setting. */
    placingOf(entry, source) {
        const { read, bare } = this;
        if (!read.text && !read.length && !read.duration && source === undefined)
            return bare;
        const row = (0,_entries_js__WEBPACK_IMPORTED_MODULE_6__/* .firstRow */ .rI)(entry);
        const [givenLength, givenDuration] = [read.length?.(row), read.duration?.(row)];
        const length = (0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isBlank */ .z3)(givenLength) ? undefined : (0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_4__/* .numberOf */ .rl)(givenLength);
        const duration = (0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isBlank */ .z3)(givenDuration) ? undefined : (0,_encodings_chapter_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .n)(givenDuration);
        if (length !== undefined && !(0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_4__/* .isWhole */ .wP)(length, 1))
            return length > _model_segmentation_js__WEBPACK_IMPORTED_MODULE_7__/* .MOST_UNITS */ .Yo
                ? _model_segmentation_js__WEBPACK_IMPORTED_MODULE_7__/* .TOO_LONG */ .ch
                : `has ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .describe */ .q0)(givenLength)} as its \`length\`. Give a whole number of 1 or more.`;
        if (Number.isNaN(duration))
            return `has ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .describe */ .q0)(givenDuration)} as its \`duration\`. Give seconds, or a clock such as 1:23:45.`;
        const { countsUnits, timeStep, unit, mayOverlap } = bare;
        return {
            countsUnits,
            timeStep,
            unit,
            mayOverlap,
            length,
            duration,
            text: this.textOf(read.text ? besideOf(entry, read.text, this.areUnits) : source),
        };
    }
    textOf(value) {
        const unit = this.notation.unit.value;
        const list = unit === 'line' ? unitListOf(value) : undefined;
        if (list)
            return list.length > 0 ? (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textOfUnits */ .wu)(list) : undefined;
        return unit && typeof value === 'string' && /\S/.test(value) ? (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .runningText */ .LQ)(value, unit) : undefined;
    }
}


/***/ }),

/***/ 3469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ chapterLines),
/* harmony export */   n: () => (/* binding */ timeOf)
/* harmony export */ });
/* harmony import */ var _model_times_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8688);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3426);


const CLOCK = String.raw `\d{1,3}(?::\d{1,2})?:[0-5]\d(?:[.,]\d{1,9})?`;
const IS_CLOCK = new RegExp(`^${CLOCK}$`);
const MOST_SECONDS = 2e6;
/** Seconds, `1:23:45` or `23:45.6` in milliseconds; NaN for anything else. */
function timeOf(value) {
    const isClock = typeof value === 'string' && IS_CLOCK.test(value.trim());
    const seconds = isClock
        ? value
            .replace(',', '.')
            .split(':')
            .reduce((sum, part) => 60 * sum + Number(part), 0)
        : (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl)(value);
    return seconds >= 0 && seconds <= MOST_SECONDS ? (0,_model_times_js__WEBPACK_IMPORTED_MODULE_1__/* .milliseconds */ .Rz)(seconds) : Number.NaN;
}
const TIMES = String.raw `(?<start>${CLOCK})(?:\s*(?:-+>?|–|—|~|to)\s*(?<end>${CLOCK}))?`;
const LEADING = new RegExp(String.raw `^[^\p{L}\p{N}]*(?:\d{1,3}[.)]\s+[^\p{L}\p{N}]*)?${TIMES}(?!:?\d|\s*[ap]\.?m\b)(?<title>.*)`, 'iu');
const TRAILING = new RegExp(String.raw `(?<![\d:])${TIMES}[\s)\]*]*$`, 'u');
const LONGEST_LINE = 500;
function chapterOfLine(whole) {
    const line = whole.slice(0, LONGEST_LINE).replaceAll('：', ':');
    const leading = LEADING.exec(line);
    const match = leading ?? TRAILING.exec(line);
    if (!match?.groups)
        return undefined;
    const { start, end, title = line.slice(0, match.index) } = match.groups;
    return {
        start: timeOf(start),
        end: timeOf(end),
        title: title.replace(/^[\s)\]*:|•–—-]+|[\s([*:|–—-]+$/g, ''),
        leads: leading !== null,
        isParted: /[([:|–—-]\s*$/.test(title),
    };
}
/** "Recorded at 10:30" ends in a time too. Where there is a list, a line must stand in it or lead with its time. */
function listedLines(lines) {
    const filled = lines.flatMap((line, number) => (line.trim() === '' ? [] : { number, chapter: chapterOfLine(line) }));
    const standsBeside = (at, other) => {
        const [own, neighbour] = [filled[at], filled[other]];
        if (!own.chapter || !neighbour?.chapter)
            return false;
        const isAlike = own.chapter.isParted || own.chapter.leads === neighbour.chapter.leads;
        return isAlike || Math.abs(own.number - neighbour.number) === 1;
    };
    const isListed = (at) => standsBeside(at, at - 1) || standsBeside(at, at + 1);
    const hasList = filled.some((_, at) => isListed(at));
    const kept = filled.flatMap(({ number, chapter }, at) => chapter && (chapter.leads || isListed(at) || !hasList) ? { number, chapter } : []);
    return kept.map(({ number, chapter }, at) => ({ ...chapter, distance: number - (kept[at - 1]?.number ?? number) }));
}
/** The chapters of a description, which has the time before or after each title, among other text. */
function chapterLines(lines) {
    const listed = listedLines(lines);
    const list = listed.slice(Math.max(0, listed.findIndex(({ start }) => start === 0)));
    // Lines that stand apart and go back in time are another list, such as corrections or the music used.
    const end = list.findIndex(({ start, distance }, at) => at > 1 && distance > list[1].distance && start <= list[at - 1].start);
    return end < 0 ? list : list.slice(0, end);
}


/***/ }),

/***/ 1982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VN: () => (/* binding */ chunks),
/* harmony export */   VX: () => (/* binding */ CHUNK_KEYS),
/* harmony export */   Xe: () => (/* binding */ chunkOf)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3098);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8195);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5453);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(545);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3426);
/* harmony import */ var _spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(463);






const CHUNK_KEYS = ['page_content', 'pageContent', 'text', 'content', 'chunk', 'chunk_text', 'sentence'];
/** LangChain's `dumpd` puts a document's fields under `kwargs`. */
const fieldsOf = (item) => ((0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item) && (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item.kwargs) ? item.kwargs : item);
function chunkOf(item) {
    const fields = fieldsOf(item);
    return (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(fields)
        ? ((0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(fields, CHUNK_KEYS) ?? (CHUNK_KEYS.some((key) => fields[key] === '') ? '' : item))
        : item;
}
function startOf(item) {
    const fields = fieldsOf(item);
    return (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(fields) ? (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)((0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(fields, _spans_js__WEBPACK_IMPORTED_MODULE_2__/* .START_KEYS */ .gb)) : Number.NaN;
}
const EXPECTED = 'the chunks are all strings or all lists of strings';
/** Each chunk lists its units. */
function listsOfUnits(items) {
    const bad = items.findIndex((item) => !Array.isArray(item) || item.some((unit) => typeof unit === 'object'));
    if (bad >= 0)
        return (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .badItem */ .De)(items, bad, EXPECTED);
    let length = 0;
    const offsets = items.map((units) => (length += units.length));
    return length === 0 ? _encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .EMPTY */ .w : { ends: (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_4__/* .endsAt */ .Ek)(offsets, length), text: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textOfUnits */ .wu)(items.flat().map(String)) };
}
const chunks = {
    split: (text, { separator }) => text.split(separator ?? _model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .SPACE_RUNS */ .cZ),
    decode(items) {
        const texts = items.map(chunkOf);
        if (Array.isArray(texts[0]))
            return listsOfUnits(texts);
        const bad = texts.findIndex((text) => typeof text !== 'string');
        if (bad >= 0)
            return (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .badItem */ .De)(items, bad, EXPECTED);
        const kept = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .range */ .y1)(items.length).filter((at) => texts[at].trim() !== '');
        if (kept.length === 0)
            return _encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .EMPTY */ .w;
        const starts = (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(items[0]) ? items.map(startOf) : [];
        // Offsets that repeat count from each section's start, and LangChain writes -1 for a chunk that it lost.
        const isPlaced = starts.length > 0 && starts.every((start) => start >= 0) && new Set(starts).size === starts.length;
        if (!isPlaced)
            return { pieces: kept.map((at) => texts[at]) };
        kept.sort((a, b) => starts[a] - starts[b]);
        return { pieces: kept.map((at) => texts[at]), starts: kept.map((at) => starts[at]) };
    },
};


/***/ }),

/***/ 7426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ unitsAmong),
/* harmony export */   w: () => (/* binding */ decodeValue)
/* harmony export */ });
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4500);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1367);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3426);



/** The label by which training code marks padding and the later pieces of a word. */
const isPadding = (item) => item === -100 || item === '-100' || item === '-100.0';
/** Whether each item stands for a unit, if any does not. */
function unitsAmong(value, encoding) {
    const items = encoding.itemAUnit && (typeof value !== 'string' || value.includes('-100')) && (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(value, encoding);
    return items && items.some(isPadding) ? items.map((item) => !isPadding(item)) : undefined;
}
/** `isUnit` leaves out the items at padded positions, if the value has one for every position. */
function decodeValue(value, encoding, conventions = {}, isUnit) {
    if (typeof value === 'string' && value.length > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_VALUES */ .xy)
        return 'has a string past the limit of 30 million characters. Write it as a list.';
    const items = (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(value, encoding, conventions);
    if (!items) {
        const remedy = typeof value === 'number' ? 'Write it as a list, or in quotation marks.' : 'Give it a list.';
        return `has ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0)(value)} where its segmentation should be. ${remedy}`;
    }
    // Batches are padded to different lengths, so only the positions up to the last unit need be there.
    const isPadded = isUnit && encoding.itemAUnit && items.length > isUnit.lastIndexOf(true);
    const fitsPadding = isPadded && (!isUnit[isUnit.length - 1] || items.length === isUnit.length);
    return encoding.decode(fitsPadding ? items.filter((_, at) => isUnit[at]) : items, conventions);
}


/***/ }),

/***/ 545:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ EMPTY)
/* harmony export */ });
const EMPTY = 'is empty. A document without boundaries is one segment of its whole length.';


/***/ }),

/***/ 6921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eK: () => (/* binding */ starts),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   rW: () => (/* binding */ ends),
/* harmony export */   sh: () => (/* binding */ gaps),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3098);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8195);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(545);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3426);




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
    const number = (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(flag);
    return number === 1 ? true : number === 0 || number === -1 || number === -100 ? false : undefined;
}
/** A model's score for a boundary: the item, or the last of its scores for each class. */
const scoreOf = (item) => (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(Array.isArray(item) ? item.at(-1) : item);
const reaches = (item, threshold) => Number.isNaN(scoreOf(item)) ? undefined : scoreOf(item) >= threshold;
const isTextAndFlag = (item) => Array.isArray(item) && item.length > 1 && typeof item[0] === 'string';
/** Flag i marks the boundary at i + `shift`, and a document has `surplus` more units than flags. */
const flags = (shift, surplus) => ({
    spelled: true,
    itemAUnit: true,
    decode(items, { threshold }) {
        const length = items.length + surplus;
        if (length === 0)
            return _encoding_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY */ .w;
        const ends = [];
        for (let index = 0; index < items.length; index++) {
            const flag = threshold === undefined ? flagOf(items[index]) : reaches(items[index], threshold);
            if (flag === undefined)
                return (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .badItem */ .De)(items, index, 'a flag is 0 or 1');
            if (flag && index + shift > 0 && index + shift < length)
                ends.push(index + shift);
        }
        ends.push(length);
        const hasText = surplus === 0 && items.every(isTextAndFlag);
        return { ends, text: hasText ? (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textOfUnits */ .wu)(items.map(([text]) => text)) : undefined };
    },
    encode(segmentation) {
        const items = new Array((0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_3__/* .lengthOf */ .Y5)(segmentation) - surplus).fill(0);
        for (const edge of [0, ...segmentation.ends])
            if (edge - shift in items)
                items[edge - shift] = 1;
        return surplus > 0 ? items.join('') : items;
    },
});
const gaps = flags(1, 1);
const ends = { ...flags(1, 0), synonyms: ['is_end', 'is_last'] };
const starts = { ...flags(0, 0), synonyms: ['is_start', 'is_first'] };


/***/ }),

/***/ 3426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   De: () => (/* binding */ badItem),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   rl: () => (/* binding */ numberOf),
/* harmony export */   wP: () => (/* binding */ isWhole),
/* harmony export */   z3: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3098);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4500);
/* harmony import */ var _printed_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9976);



const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** Nearly every number in a table is a few bare digits, which this reads several times faster. Else -1. */
function plainWhole(text) {
    let value = text.length > 0 && text.length < 10 ? 0 : -1;
    for (let at = 0; at < text.length && value >= 0; at++) {
        const digit = text.charCodeAt(at) - 48;
        value = digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
    }
    return value;
}
/** A number as JSON or a table cell writes it; NaN for anything else. */
function numberOf(item) {
    if (typeof item === 'number')
        return item;
    if (typeof item !== 'string')
        return Number.NaN;
    const whole = plainWhole(item);
    if (whole >= 0)
        return whole;
    if (/^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(item))
        return Number(item);
    // East Asian keyboards type full-width digits.
    return /^[０-９]+$/.test(item) ? Number(item.normalize('NFKC')) : Number.NaN;
}
const isWhole = (value, least) => value >= least && value <= _model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_UNITS */ .Yo && value % 1 === 0;
const isBlank = (value) => value === undefined || value === null || value === '';
/** The value of the first of these keys that an item has, there or in its `metadata`. */
function fieldOf(item, keys) {
    for (let at = 0; at < keys.length; at++)
        if (keys[at] in item && !isBlank(item[keys[at]]))
            return item[keys[at]];
    return isObject(item.metadata) ? fieldOf(item.metadata, keys) : undefined;
}
const badItem = (items, index, expected) => numberOf(items[index]) > _model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_UNITS */ .Yo
    ? _model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_LONG */ .ch
    : `has ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0)(items[index])} as item ${index + 1}, where ${expected}. Correct it, or set the format.`;
/** The items of a list, or of a string that holds one: JSON, Python's or numpy's print, or bare items. */
function itemsOf(value, { spelled, split }, conventions = {}) {
    if (Array.isArray(value))
        return value;
    // A number has lost any leading zeros, so it cannot stand for a spelled string.
    if (typeof value === 'number')
        return spelled ? undefined : [value];
    if (typeof value !== 'string')
        return undefined;
    const text = value.trim();
    // Text may start with a bracket of its own, as in "[Music] Hello".
    if (split && !/^[[(][\s[(]*(u?["'{]|[\d\s.,]*[\])]$|\d+\s*,).*/s.test(text))
        return split(value, conventions);
    if (!/^[[(]/.test(text))
        return spelled && /^([01]+|[BMESIOLU]+)$/i.test(text) ? text.split('') : splitItems(text);
    return (0,_printed_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .parseList */ .E)(text);
}
function splitItems(text) {
    // Plain whole numbers are most cells by far, and the JSON parser reads them fastest.
    const isPlain = text === '' || /^[1-9]\d*(,[1-9]\d*)*$/.test(text);
    return isPlain
        ? JSON.parse(`[${text}]`)
        : text
            .replace(/[,;|]$/, '')
            .trim()
            .split(/\s*[,;|]\s*|\s+/);
}


/***/ }),

/***/ 1552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ masses)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3098);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(545);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3426);



const masses = {
    synonyms: ['lengths', 'segment_lengths', 'segment_sizes', 'sizes'],
    decode(items) {
        if (items.length === 0)
            return _encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY */ .w;
        const ends = items.slice();
        let end = 0;
        for (let index = 0; index < items.length; index++) {
            const mass = (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl)(items[index]);
            if (!(0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)(mass, 1))
                return (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .badItem */ .De)(items, index, 'a mass is a whole number of 1 or more');
            end += mass;
            ends[index] = end;
        }
        return end > _model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_UNITS */ .Yo ? _model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .TOO_LONG */ .ch : { ends };
    },
    encode: _model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .massesOf */ .GW,
};


/***/ }),

/***/ 9976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseList)
/* harmony export */ });
// Lists as Python and numpy print them, which is what pandas leaves in a cell.
const TOKEN = /[\s,;]*(?:u?(?<quote>["'])(?<string>(?:\\.|(?!\k<quote>)[^\\])*)\k<quote>|(?<wrapper>(?:np\.\w+|array|tensor)\()|(?<open>[[({])|(?<close>[\])}])|:|dtype=[^)]*|(?<word>[^\s,;[\](){}"']+))/sy;
const ESCAPES = { n: '\n', t: '\t', r: '\r' };
const WORDS = { True: true, False: false, None: null };
const unescaped = (text) => text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/gs, (_, code) => code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code));
function closed(opening, items) {
    if (opening === '{')
        return Object.fromEntries(items.flatMap((key, at) => (at % 2 ? [] : [[key, items[at + 1]]])));
    return opening.length > 1 ? items[0] : items;
}
function parsePrinted(text) {
    const open = [{ opening: '', items: [] }];
    for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length;) {
        const token = TOKEN.exec(text)?.groups;
        if (!token || (token.close && open.length === 1))
            return undefined;
        const { opening, items } = open[open.length - 1];
        if (token.open ?? token.wrapper)
            open.push({ opening: token.open ?? token.wrapper, items: [] });
        else if (token.close)
            open[--open.length - 1].items.push(closed(opening, items));
        else if (token.quote)
            items.push(unescaped(token.string));
        else if (token.word && Object.hasOwn(WORDS, token.word))
            items.push(WORDS[token.word]);
        else if (token.word)
            items.push(Number.isNaN(Number(token.word)) ? token.word : Number(token.word));
    }
    if (open.length > 1)
        return undefined;
    // Python prints the items of a tuple of pairs with no bracket around them all.
    return open[0].items.length === 1 ? open[0].items[0] : open[0].items;
}
/** Nothing, if the text is no list. */
function parseList(text) {
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        value = parsePrinted(text);
    }
    return Array.isArray(value) ? value : undefined;
}


/***/ }),

/***/ 8282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ZN: () => (/* binding */ RECORD_FORMATS),
  r$: () => (/* binding */ RECORD_FORMAT_NAMES),
  Wp: () => (/* binding */ WRITABLE_FORMATS),
  p9: () => (/* binding */ isRecordFormat)
});

// EXTERNAL MODULE: ./dist/lib/input/encodings/chunks.js
var chunks = __webpack_require__(1982);
// EXTERNAL MODULE: ./dist/lib/input/encodings/flags.js
var flags = __webpack_require__(6921);
// EXTERNAL MODULE: ./dist/lib/input/encodings/masses.js
var masses = __webpack_require__(1552);
// EXTERNAL MODULE: ./dist/lib/input/encodings/items.js
var encodings_items = __webpack_require__(3426);
;// CONCATENATED MODULE: ./dist/lib/input/encodings/offsets.js

/** Item i stands for the boundary at i + `shift`. */
const listed = (shift) => ({
    needsLength: true,
    decode(items) {
        const offsets = [];
        let least = 0;
        for (let index = 0; index < items.length; index++) {
            const value = (0,encodings_items/* numberOf */.rl)(items[index]);
            if (!(0,encodings_items/* isWhole */.wP)(value, least))
                return (0,encodings_items/* badItem */.De)(items, index, 'each item is a whole number above the one before');
            offsets.push(value + shift);
            least = value + 1;
        }
        return { offsets };
    },
    encode: ({ ends }) => ends.slice(0, -1).map((end) => end - shift),
});
const offsets = listed(0);
const lastUnits = listed(1);

// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var model_segmentation = __webpack_require__(3098);
// EXTERNAL MODULE: ./dist/lib/input/encodings/encoding.js
var encoding = __webpack_require__(545);
;// CONCATENATED MODULE: ./dist/lib/input/encodings/positions.js



/** `3`, `"3"` and `"3.0"` are one label, but `"1.1"` and `"1.10"` are two. */
const spelling = (label) => String(label)
    .trim()
    .replace(/^(\d+)\.0+$/, '$1');
const positions = {
    synonyms: ['segment_ids', 'segment_id', 'topic_ids', 'topic_id', 'section_ids', 'section_id'],
    itemAUnit: true,
    decode(items) {
        if (items.length === 0)
            return encoding/* EMPTY */.w;
        const ends = [];
        for (let index = 0; index < items.length; index++) {
            const label = items[index];
            if (typeof label === 'string' ? label === '' : !Number.isFinite(label)) {
                return (0,encodings_items/* badItem */.De)(items, index, 'a position is a number or a string');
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
    encode: (segmentation) => (0,model_segmentation/* massesOf */.GW)(segmentation).flatMap((mass, index) => new Array(mass).fill(index + 1)),
};

;// CONCATENATED MODULE: ./dist/lib/input/encodings/sets.js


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
            const listed = Array.isArray(item) && item.length <= MOST_TYPES ? item.map(encodings_items/* numberOf */.rl) : [Number.NaN];
            if (!listed.every((type) => (0,encodings_items/* isWhole */.wP)(type, 0))) {
                return (0,encodings_items/* badItem */.De)(items, index, `a set is a list of at most ${MOST_TYPES} whole numbers`);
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
        const items = Array.from({ length: (0,model_segmentation/* lengthOf */.Y5)(segmentation) - 1 }, () => []);
        for (let index = 0; index < ends.length - 1; index++)
            items[ends[index] - 1] = [...(types?.[index] ?? model_segmentation/* UNTYPED */.iH)];
        return items;
    },
};

// EXTERNAL MODULE: ./dist/lib/input/encodings/spans.js
var spans = __webpack_require__(463);
// EXTERNAL MODULE: ./dist/lib/input/encodings/tags.js
var tags = __webpack_require__(1101);
// EXTERNAL MODULE: ./dist/lib/input/encodings/times.js
var times = __webpack_require__(780);
;// CONCATENATED MODULE: ./dist/lib/input/encodings/registry.js









const table = {
    masses: masses/* masses */.n,
    positions: positions,
    gaps: flags/* gaps */.sh,
    ends: flags/* ends */.rW,
    starts: flags/* starts */.eK,
    sets: sets,
    offsets: offsets,
    'last-units': lastUnits,
    spans: spans/* spans */.iV,
    'inclusive-spans': spans/* inclusiveSpans */.kA,
    tags: tags/* tags */._,
    chunks: chunks/* chunks */.VN,
    times: times/* times */.Hn,
};
const RECORD_FORMATS = table;
const RECORD_FORMAT_NAMES = Object.keys(table);
const isRecordFormat = (name) => typeof name === 'string' && Object.hasOwn(table, name);
const WRITABLE_FORMATS = RECORD_FORMAT_NAMES.filter((name) => RECORD_FORMATS[name].encode);


/***/ }),

/***/ 463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ END_KEYS),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   gb: () => (/* binding */ START_KEYS),
/* harmony export */   iV: () => (/* binding */ spans),
/* harmony export */   kA: () => (/* binding */ inclusiveSpans),
/* harmony export */   lE: () => (/* binding */ unnested),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3098);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3426);


const START_KEYS = [
    'start',
    'begin',
    'start_offset',
    'start_index',
    'start_char_idx',
    'start_char',
    'startIndex',
];
const END_KEYS = ['end', 'end_offset', 'end_index', 'end_char_idx', 'end_char', 'endIndex'];
/** The span's two numbers as written; `length` becomes an end of the given kind. NaN where there is none. */
function spanOf(item, inclusive = false) {
    const isLabelled = Array.isArray(item) && item.length === 3 && typeof item[2] !== 'number';
    if (Array.isArray(item) && (item.length === 2 || isLabelled))
        return [(0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl)(item[0]), (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl)(item[1])];
    if (!(0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item))
        return [Number.NaN, Number.NaN];
    const start = (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl)((0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldOf */ ._F)(item, START_KEYS));
    const end = (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldOf */ ._F)(item, END_KEYS);
    return [start, end === undefined ? start + (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl)(item.length) - Number(inclusive) : (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl)(end)];
}
const isListOfSpans = (item) => Array.isArray(item) && (item.length === 0 || typeof item[0] === 'object');
/** Spans may stand in lists of their own, as when a topic has several. */
const unnested = (items) => items.some(isListOfSpans) ? items.flatMap((item) => (isListOfSpans(item) ? item : [item])) : items;
const spansOf = (inclusive) => ({
    nested: true,
    decode(nested, { origin = 0 }) {
        const items = unnested(nested);
        const spans = [];
        for (let index = 0; index < items.length; index++) {
            const span = spanOf(items[index], inclusive);
            if (inclusive)
                [span[0], span[1]] = [span[0] - origin, span[1] - origin + 1];
            if (span[1] > _model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_UNITS */ .Yo)
                return _model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_LONG */ .ch;
            if (!(0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)(span[0], 0) || !(0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)(span[1], span[0]))
                return (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .badItem */ .De)(items, index, 'a span is a start and an end, in whole numbers');
            if (span[1] > span[0])
                spans.push(span);
        }
        const isInOrder = spans.every((span, at) => at === 0 || span[0] > spans[at - 1][0]);
        if (!isInOrder)
            spans.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
        return { spans };
    },
    encode: ({ ends }) => ends.map((end, index) => [(ends[index - 1] ?? 0) + Number(inclusive), end]),
});
const spans = spansOf(false);
const inclusiveSpans = spansOf(true);
/** Inclusive spans count from 1 only if every document's do. */
const originOf = (documents) => Number(documents.every((items) => unnested(items).reduce((least, item) => Math.min(least, spanOf(item)[0]), 2) === 1));


/***/ }),

/***/ 1101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ tags),
/* harmony export */   d: () => (/* binding */ isTag)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3098);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(545);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3426);



const BEGINS = 1;
const ENDS = 2;
const SINGLE = BEGINS | ENDS;
/** BMEO writes O for a single unit, where BMES writes S and BILOU writes U. */
const ROLES = new Map(Object.entries({ B: BEGINS, M: 0, I: 0, E: ENDS, L: ENDS, S: SINGLE, U: SINGLE, O: SINGLE }).flatMap(([tag, role]) => [
    [tag, role],
    [tag.toLowerCase(), role],
]));
/** `B-SEG` is a B of the type SEG. */
const roleOf = (item) => ROLES.get(item) ?? (typeof item === 'string' && /^.[-_]/.test(item) ? ROLES.get(item[0]) : undefined);
const isTag = (item) => roleOf(item) !== undefined;
const ILL_FORMED = 'ill-formed tag sequences, read with a boundary before each B or S and after each E or S';
const tags = {
    synonyms: ['tag'],
    spelled: true,
    itemAUnit: true,
    decode(items) {
        if (items.length === 0)
            return _encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY */ .w;
        const ends = [];
        let previous = ENDS;
        let previousType = '';
        let marksEnds = false;
        let unbegun = false;
        let unended = false;
        for (let index = 0; index < items.length; index++) {
            const role = roleOf(items[index]);
            if (role === undefined)
                return (0,_items_js__WEBPACK_IMPORTED_MODULE_0__/* .badItem */ .De)(items, index, 'a tag is one of B, M, I, E, L, S, U and O');
            const type = items[index].slice(2);
            const begins = (role & BEGINS) !== 0;
            const ended = (previous & ENDS) !== 0;
            const changesType = type !== previousType && type !== '' && previousType !== '';
            if (index > 0 && (begins || ended || changesType))
                ends.push(index);
            unbegun ||= ended && !begins;
            unended ||= begins && !ended;
            marksEnds ||= role === ENDS;
            previous = role;
            previousType = type;
        }
        ends.push(items.length);
        // BI never marks an end, so a missing one is ill-formed only in the other schemes.
        const illFormed = unbegun || (marksEnds && (unended || (previous & ENDS) === 0));
        return { ends, repair: illFormed ? ILL_FORMED : undefined };
    },
    encode: (segmentation) => (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .massesOf */ .GW)(segmentation)
        .map((mass) => (mass === 1 ? 'S' : `B${'M'.repeat(mass - 2)}E`))
        .join(''),
};


/***/ }),

/***/ 780:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ times),
/* harmony export */   KF: () => (/* binding */ boundariesAt),
/* harmony export */   N6: () => (/* binding */ TIME_KEYS),
/* harmony export */   _t: () => (/* binding */ boundariesOf),
/* harmony export */   it: () => (/* binding */ looksTimed)
/* harmony export */ });
/* harmony import */ var _model_times_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8688);
/* harmony import */ var _chapter_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3469);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3426);



/** ffprobe writes both `start_time` and `start`, which is in ticks. */
const keysOf = (edge) => [`${edge}_time`, `${edge}Time`, `${edge}_seconds`, `${edge}_sec`];
const TIME_KEYS = [...keysOf('start'), 'timestamp', 'time', 'seconds'];
const STARTS = [...TIME_KEYS, 'start', 'begin'];
const ENDS = [...keysOf('end'), 'end'];
function edgeOf(item, edge) {
    const exact = (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)((0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(item, [`${edge}_ms`, `${edge}Ms`, `${edge}_time_ms`]));
    return exact >= 0 ? Math.round(exact) : (0,_chapter_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .n)((0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(item, edge === 'start' ? STARTS : ENDS));
}
function chapterOf(item) {
    if (Array.isArray(item)) {
        const [start, end] = item.map(_chapter_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .n).filter((time) => time >= 0);
        return { start, end, title: item.find((each) => typeof each === 'string' && Number.isNaN((0,_chapter_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .n)(each))) };
    }
    if (!(0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item))
        return (0,_chapter_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .chapterLines */ .V)([String(item)])[0] ?? { start: Number.NaN };
    const start = edgeOf(item, 'start');
    const end = edgeOf(item, 'end');
    const title = (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)((0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item.tags) ? item.tags : item, ['title', 'label', 'name', 'headline']);
    return {
        start,
        end: end >= 0 ? end : start + (0,_model_times_js__WEBPACK_IMPORTED_MODULE_2__/* .milliseconds */ .Rz)((0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(item.duration)),
        title: typeof title === 'string' ? title : undefined,
    };
}
/** Whether an item says by its own look that it is a time: by a key's name, a clock's colon or a fraction. */
function looksTimed(item) {
    if ((0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item) && (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(item, [...TIME_KEYS, 'start_ms', 'startMs']) !== undefined)
        return true;
    const edges = (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item) ? [(0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(item, STARTS), (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(item, ENDS)] : Array.isArray(item) ? item : [item];
    const isClock = (edge) => typeof edge === 'string' && edge.includes(':') && (0,_chapter_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .n)(edge) >= 0;
    return edges.some((edge) => isClock(edge) || (typeof item === 'object' && (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(edge) % 1 > 0 && (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(edge) > 1));
}
/** The first start and the last end are the recording's edges. */
function boundariesOf(chapters) {
    const sorted = chapters.toSorted((a, b) => a.start - b.start);
    const later = sorted.filter(({ start }, at) => at > 0 && start > sorted[at - 1].start);
    const end = sorted.at(-1)?.end;
    return {
        times: later.map(({ start }) => start),
        titles: later.some(({ title }) => title) ? later.map(({ title }) => title ?? '') : undefined,
        duration: end !== undefined && end > 0 ? end : undefined,
    };
}
/** Bare times are all boundaries, so the recording's start stands before them. */
const boundariesAt = (points) => boundariesOf([{ start: 0 }, ...points]);
const times = {
    synonyms: ['timestamps', 'start_times', 'boundary_times', 'seconds'],
    split: (text) => (/\p{L}/u.test(text) ? [text] : text.split(/[\s,;|]+/).filter(Boolean)),
    decode(all) {
        const items = all.filter((item) => !((0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item) && item.toc === false));
        const points = items.map((item) => (typeof item === 'object' ? Number.NaN : (0,_chapter_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .n)(item)));
        if (points.every((time, at) => time > (at > 0 ? points[at - 1] : 0)))
            return { times: points };
        if (points.every((time) => time >= 0))
            return boundariesAt(points.map((start) => ({ start })));
        const isDescription = items.length === 1 && typeof items[0] === 'string';
        const described = isDescription ? (0,_chapter_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .chapterLines */ .V)(items[0].split('\n')) : [];
        const chapters = described.length > 0 ? described : items.map(chapterOf);
        const bad = chapters.findIndex(({ start }, at) => !(start >= 0) && !(points[at] >= 0));
        if (bad >= 0)
            return (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .badItem */ .De)(items.map((item) => ((0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item) ? (0,_items_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(item, STARTS) : item)), bad, 'a time is seconds, a clock such as 1:23:45, or a chapter with a `start`');
        return boundariesOf(chapters.map((chapter, at) => (points[at] >= 0 ? { start: points[at] } : chapter)));
    },
};


/***/ }),

/***/ 1943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ optionalReader),
/* harmony export */   Kl: () => (/* binding */ faultOf),
/* harmony export */   cU: () => (/* binding */ readersOf),
/* harmony export */   gf: () => (/* binding */ documentEntries),
/* harmony export */   js: () => (/* binding */ duplicateOf),
/* harmony export */   o3: () => (/* binding */ entriesByFile),
/* harmony export */   rD: () => (/* binding */ badId),
/* harmony export */   rI: () => (/* binding */ firstRow)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _support_lazy_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(641);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5453);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4500);
/* harmony import */ var _containers_sheet_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3979);
/* harmony import */ var _encodings_items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3426);
/* harmony import */ var _infer_keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6438);
/* harmony import */ var _infer_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64);








const firstRow = ({ rows }) => (typeof rows === 'number' ? rows : rows[0]);
const faultOf = (id, fault) => `${id === undefined ? 'This record' : `Document ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(id)}`} ${fault}`;
const duplicateOf = (id, first) => `Document ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(id ?? '')} is also at ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(first)}. Remove one, or tell them apart: by \`id-field\`, in gold by an \`annotator\` key, and in predictions by \`runs\`.`;
const optionalReader = (table, key) => key === undefined ? _containers_sheet_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$ : table.reader(key);
function runReader(table, { side, runs }) {
    if (side !== 'predicted' || runs === undefined || runs === 'file')
        return _containers_sheet_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$;
    const key = (0,_infer_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .keyNamed */ .dS)(runs, table);
    if (key !== undefined)
        return table.reader(key);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
        file: table.file,
        message: `Has no ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(runs)} for \`runs\`. It has ${(0,_infer_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .listOfKeys */ .w$)(table.keys)}. If each file is a run, set \`runs: file\`.`,
    });
}
const badId = (given) => `has ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .describe */ .q0)(given)} as its id. Give every record a string, or a number of at most 15 digits.`;
const readersOf = (table, { rows, field, id, annotator }, options) => ({
    id: optionalReader(table, id.value),
    annotator: optionalReader(table, annotator),
    run: runReader(table, options),
    value: field.value === undefined && rows.value === 'segment' ? table.recordReader(_infer_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .plainKey */ .y7) : table.reader(field.value),
});
/** For a table in which a row is a document. `byOrder` numbers them. */
function documentEntries(table, structure, options, byOrder) {
    const read = readersOf(table, structure, options);
    const { id: { value: idKey }, field: { value: field }, } = structure;
    const whole = table.reader();
    const lacking = (row) => {
        const record = whole(row);
        const found = (0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(record) ? `only ${(0,_infer_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .listOfKeys */ .w$)(Object.keys(record))}` : (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .describe */ .q0)(record);
        return `has no ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(field ?? '')}, but ${found}. Give every record the same keys.`;
    };
    const entryAt = (row) => {
        const sheet = table.sheetIndex(row);
        const { file, lines, ids, annotators, faultAt } = table.sheets[sheet];
        const at = row - table.starts[sheet];
        const given = ids ? ids[at] : read.id(row);
        const id = byOrder ? String(row + 1) : (0,_infer_values_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(given);
        const value = read.value(row);
        const lacksId = id === undefined && (ids !== undefined || (idKey !== undefined && lines.length > 1));
        const fault = faultAt?.(at) ??
            (lacksId && (0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(whole(row) ?? {})
                ? badId(given)
                : value === undefined && field !== undefined
                    ? lacking(row)
                    : undefined);
        const annotator = (0,_infer_values_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(annotators ? annotators[at] : read.annotator(row));
        return { id, annotator, run: (0,_infer_values_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(read.run(row)), file, line: lines[at], value, fault, table, rows: row };
    };
    return new _support_lazy_list_js__WEBPACK_IMPORTED_MODULE_1__/* .LazyList */ .V(table.length, entryAt, (row) => table.glance(row));
}
const entriesByFile = (entries) => (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(entries, ({ file }) => file);


/***/ }),

/***/ 1618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H_: () => (/* binding */ inferDocumentId),
/* harmony export */   _x: () => (/* binding */ groupIdOfGold),
/* harmony export */   e6: () => (/* binding */ idAsSet),
/* harmony export */   fI: () => (/* binding */ inferGroupId)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5453);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4500);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(696);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6438);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64);
// Which key says what document a row belongs to.






const { /* plainKey */ "y7": plainKey } = _keys_js__WEBPACK_IMPORTED_MODULE_1__;
/** Longer values are a document's text, which must stay out of baselines and reports. */
const LONGEST_GUESSED_ID = 100;
const isShort = (value) => typeof value === 'number' || (typeof value === 'string' && value.length <= LONGEST_GUESSED_ID);
const NO_IDS = /^(input|prompt|question|query|page_content|chunk|speaker(_id)?|role|seed|lang|language|domain|split|type|(n|num)_\w+|\w+_count|end(_\w+)?)$/;
/** The keys that hold one short value a row, and are not known to hold something else. */
function candidates(table, taken, isAll) {
    const isOther = [_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnnotatorKey */ .WX, _keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isTextKey */ .H9, _keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isLengthKey */ ._q, _keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isDurationKey */ .ig, _keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isScoreKey */ .qg];
    return [...table.keys, ...(isAll ? table.nestedKeys() : [])].filter((key) => {
        const isNamedOther = isOther.some((test) => test(key)) || NO_IDS.test(plainKey(key)) || _keys_js__WEBPACK_IMPORTED_MODULE_1__/* .meaningOf */ .Pr(key).namesSegmentation;
        if (taken.includes(key) || isNamedOther)
            return false;
        const values = table.sample(key);
        return (values.length > 0 &&
            (_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isIdKey */ .p9(key) && !/^doc(ument)?$/.test(plainKey(key)) ? values.some(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isScalar */ .jn) : values.every(isShort)));
    });
}
/** `id-field` is a list, of which a side uses the first that it has. */
function idAsSet(table, { idFields }) {
    if (!idFields || table.keys.length === 0 || table.sheets[0].ids)
        return undefined;
    const key = idFields
        .map((name) => _keys_js__WEBPACK_IMPORTED_MODULE_1__/* .keyNamed */ .dS(name, table))
        .find((each) => each !== undefined && table.sample(each).length > 0);
    if (key !== undefined)
        return (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(key, _plan_js__WEBPACK_IMPORTED_MODULE_3__/* .AS_SET */ .ce);
    if (table.length === table.sheets.length)
        return undefined;
    const message = `Has no ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)(idFields)} for \`id-field\`. It has ${_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .listOfKeys */ .w$(table.keys)}. List a key for each side, as in \`id-field: video, id\`.`;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file: table.file, message });
}
function sharedKey(table, among, partner) {
    for (const key of partner ? among : []) {
        const isKnown = partner?.(key);
        const names = [...new Set(table.sample(key).map(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb))];
        if ((0,_support_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsForMost */ .lb)(names, (name) => name !== undefined && isKnown?.(name)))
            return key;
    }
    return undefined;
}
/** For rows that are each a document. */
function inferDocumentId(table, taken, partner) {
    if (table.sheets[0].ids)
        return (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(undefined, 'the file names each document');
    const top = candidates(table, taken, false);
    const named = _keys_js__WEBPACK_IMPORTED_MODULE_1__/* .ID_KEYS */ .fx.flatMap((name) => top.filter((key) => plainKey(key) === name))[0];
    if (named !== undefined)
        return (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(named, 'by its name');
    if (table.length === table.sheets.length)
        return (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(undefined, "a file is a document, known by the file's name");
    const distinctShare = (key) => new Set(table.column(key)).size / table.length;
    const all = candidates(table, taken, true).filter((key) => !table.sample(key).every((value) => typeof value === 'string' && (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikeList */ .ov)(value) && /\D/.test(value)));
    const isLikely = (key) => /(_|^g?u+)id$|^(id|key|title|source|url|path|slug)$/.test(plainKey(key)) ||
        (key === table.keys[0] && table.sheets[0].container.value === 'table');
    // Mostly distinct is enough: a few repeats are duplicates to report, while many mean that it is no id.
    const likely = all.filter((key) => isLikely(key) && distinctShare(key) > Math.max(1 / table.length, 0.5));
    const isWhole = (key) => table.sample(key).every((value) => typeof value === 'string' || Number.isInteger(value));
    const distinct = all.filter((key) => !likely.includes(key) && isWhole(key) && distinctShare(key) === 1);
    const shared = likely.length === 1 && distinct.length === 0 ? undefined : sharedKey(table, [...likely, ...distinct], partner);
    if (shared !== undefined)
        return (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(shared, 'its values are distinct, and both sides have them');
    return likely.length > 0
        ? (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(likely[0], 'its values are distinct')
        : (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(undefined, 'no key holds ids, so documents go by order');
}
const DOCUMENT_KEYS = [
    /^(ref_)?(doc|document|dial|dialog|dialogue|conv|conversation|meeting|video|episode|article|transcript|corpus|text|file)_?(id|name|path|no)?$/,
    /^id$/,
    /^(source|path|url)$/,
    /_id$/,
];
/** Whether equal values stand together, in runs of more than one. */
function standsInRuns(values) {
    const starts = values.filter((value, row) => row === 0 || value !== values[row - 1]);
    return starts.length < values.length && new Set(starts).size === starts.length;
}
/** For rows that are each a unit or a segment. */
function inferGroupId(table, taken) {
    const all = candidates(table, taken, true).filter((key) => !_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isOrderKey */ .M2(key) || key === table.keys[0]);
    for (const [tier, pattern] of DOCUMENT_KEYS.entries()) {
        const isSure = tier % 2 === 0;
        const key = all.find((each) => pattern.test(plainKey(each)) && (isSure || (!_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isOrderKey */ .M2(each) && table.repeats(each))));
        if (key !== undefined)
            return (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(key, 'by its name');
    }
    // In a table of tokens, `sentence_id` names the document.
    const first = all.find((key) => key === table.keys[0] && !/^(title|name)$/.test(plainKey(key)) && standsInRuns(table.column(key)));
    return first === undefined
        ? (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(undefined, 'no key groups the rows, so a file is a document')
        : (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(first, 'its values stand in runs');
}
/** A key whose values are gold's ids groups the predictions' rows, whatever its name. */
function groupIdOfGold(table, taken, partner) {
    const key = sharedKey(table, candidates(table, taken, true).filter((each) => !_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .isOrderKey */ .M2(each)), partner);
    return key === undefined ? undefined : (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(key, "its values are gold's ids");
}


/***/ }),

/***/ 6438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ isTextKey),
/* harmony export */   M2: () => (/* binding */ isOrderKey),
/* harmony export */   Pr: () => (/* binding */ meaningOf),
/* harmony export */   WX: () => (/* binding */ isAnnotatorKey),
/* harmony export */   _q: () => (/* binding */ isLengthKey),
/* harmony export */   dS: () => (/* binding */ keyNamed),
/* harmony export */   er: () => (/* binding */ isBoundaryKey),
/* harmony export */   fx: () => (/* binding */ ID_KEYS),
/* harmony export */   h3: () => (/* binding */ isKnownKey),
/* harmony export */   ig: () => (/* binding */ isDurationKey),
/* harmony export */   p9: () => (/* binding */ isIdKey),
/* harmony export */   qg: () => (/* binding */ isScoreKey),
/* harmony export */   w$: () => (/* binding */ listOfKeys),
/* harmony export */   y7: () => (/* binding */ plainKey)
/* harmony export */ });
/* harmony import */ var _support_memoize_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6652);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4500);
/* harmony import */ var _encodings_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8282);
// What the names of keys and columns say.



/** A folder of thousands of files asks about the same few keys in each. */
const REMEMBERED_KEYS = 1000;
/** `docId`, `Doc ID` and `doc-id` are all `doc_id`, and so is `metadata.doc_id`. */
const plainKey = (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((key) => key
    .slice(key.lastIndexOf('.') + 1)
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[\s-]+/g, '_')
    .toLowerCase(), REMEMBERED_KEYS);
const named = (pattern) => (key) => pattern.test(plainKey(key));
/** In order of preference. */
const ID_KEYS = 'id doc_id document_id docid dial_id dialogue_id name doc document file filename'.split(' ');
const isIdKey = (key) => ID_KEYS.includes(plainKey(key));
const isAnnotatorKey = named(/^(annotator|coder|rater|system)$/);
const isLengthKey = named(/^length$/);
const isDurationKey = named(/^duration(_s|_sec|_seconds)?$/);
const isScoreKey = named(/(^|_)(probs?|proba|probabilit(y|ies)|scores?|logits?|confidence)(_|$)/);
const isOrderKey = named(/^(index|idx|i|position|pos|order|seq|turn|line|start|start_(index|offset|time)|(turn|utt|utterance|sent|sentence|token|word|line|unit|chunk|paragraph)_(id|idx|index|no|num|number))$/);
/** These say that there are boundaries, but not how they are written. */
const isBoundaryKey = named(/^boundaries$|(^|_)(boundary|cuts?|breaks?|splits?|breakpoints)(_|$)/);
const TEXT_KEYS = /^((sentence|utterance|token|word|line|unit|text|paragraph)s?|content|raw(_text)?|(source|full)_text|body|turns|(meeting_)?transcripts?)$/;
/** These name a segmentation without saying how it is written. */
const LOOSE_KEYS = ['segments', 'segmentation', 'labels', 'label', 'boundaries', 'chapters'];
const SIDE_WORDS = {
    gold: /(^|_)(gold|golden|references?|ref|true|(ground_)?truth|targets?|human)(_|$)/,
    predicted: /(^|_)(predicted|predictions?|preds?|hypothesis|hyp)(_|$)/,
};
const FORMAT_KEYS = new Map(_encodings_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .RECORD_FORMAT_NAMES */ .r$.flatMap((name) => [plainKey(name), ...(_encodings_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .RECORD_FORMATS */ .ZN[name].synonyms ?? [])].map((key) => [key, name])));
const meaningOf = (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((key) => {
    const plain = plainKey(key);
    const side = ['predicted', 'gold'].find((each) => SIDE_WORDS[each].test(plain));
    const stem = side ? plain.replace(SIDE_WORDS[side], '_').replace(/^_|_$/g, '') : plain;
    const format = FORMAT_KEYS.get(stem);
    const namesSegmentation = format !== undefined || LOOSE_KEYS.includes(stem) || (side !== undefined && /^y?$/.test(stem));
    return { stem, side, format, namesSegmentation };
}, REMEMBERED_KEYS);
const isTextKey = (key) => TEXT_KEYS.test(meaningOf(key).stem);
const isOtherKnownKey = named(/^(start|end)(_\w+)?$|^(page_content|question|passages|corpus_id|turn|prob)$/);
const isKnownKey = (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((key) => meaningOf(key).namesSegmentation ||
    [isIdKey, isAnnotatorKey, isTextKey, isLengthKey, isDurationKey, isOtherKnownKey].some((test) => test(key)), REMEMBERED_KEYS);
/** The key or path that a setting names, whatever its case in the file, and whether or not it starts at the wrapper. */
function keyNamed(setting, table) {
    const { wrapper } = table.sheets[0];
    const path = setting.replaceAll('[]', '');
    const name = wrapper !== undefined && path.startsWith(`${wrapper}.`) ? path.slice(wrapper.length + 1) : path;
    if (table.keys.includes(name))
        return name;
    if (!name.includes('.'))
        return table.keys.find((key) => !key.includes('.') && plainKey(key) === plainKey(name));
    return table
        .sample(name)
        .flat()
        .some((value) => value !== undefined)
        ? name
        : undefined;
}
const listOfKeys = (keys) => (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteAll */ ._R)(keys) || 'no keys';


/***/ }),

/***/ 7511:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ isOutputKey),
/* harmony export */   V6: () => (/* binding */ rivalsOf),
/* harmony export */   o$: () => (/* binding */ refuseRivals),
/* harmony export */   uL: () => (/* binding */ severalFields)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3098);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5453);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4500);
/* harmony import */ var _encodings_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7426);
/* harmony import */ var _encodings_items_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3426);
/* harmony import */ var _encodings_registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8282);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8049);
/* harmony import */ var _placing_extent_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7734);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6438);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(64);
// Other keys that may hold a segmentation too, where taking the wrong one would give a wrong score.












function severalFields(found, file, options) {
    const what = options.side === 'predicted' ? 'systems' : 'segmentations';
    const message = `May hold several ${what}: ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quoteAll */ ._R)(found)}. Choose one with \`${(0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldSetting */ .dg)(options)}\`.`;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, message });
}
/** Scripts often write their input back out beside their output, and the key that was chosen may be that input. */
function rivalsOf(field, eligible, table, options) {
    if (options.side !== 'predicted' || (0,_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .meaningOf */ .Pr)(field).side)
        return [];
    // A media file's other lists are its streams, tags and formats.
    if ((0,_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .meaningOf */ .Pr)(field).stem === 'chapters')
        return eligible.filter((key) => isOutputKey(key) || (0,_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .meaningOf */ .Pr)(key).side);
    const others = eligible.filter((key) => key !== field && !field.startsWith(`${key}.`));
    const rivals = others.filter((key) => isOutputKey(key) ||
        /error/.test((0,_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .plainKey */ .y7)(key)) ||
        (0,_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .isScoreKey */ .qg)(key) ||
        table.sample(key).some((each) => (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isSeveral */ .lR)(each) || (0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(each)));
    // A model that failed leaves `prediction: null` beside the copy of gold that was its input.
    const ownSide = others.filter((key) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .meaningOf */ .Pr)(key).side && ((0,_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .meaningOf */ .Pr)(key).namesSegmentation || rivals.includes(key)));
    if (ownSide.length > 0 && options.threshold === undefined)
        throw severalFields([field, ...ownSide], table.file, options);
    return rivals;
}
const isOutputKey = (key) => /output|result|response|answer|completion|generat/.test((0,_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .plainKey */ .y7)(key));
function sizeOf(decoded) {
    if ('ends' in decoded)
        return (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_9__/* .lengthOf */ .Y5)(decoded);
    if ('pieces' in decoded)
        return decoded.pieces.join('').replace(/\s/g, '').length;
    return 'spans' in decoded ? (0,_placing_extent_js__WEBPACK_IMPORTED_MODULE_5__/* .reachOf */ .xw)(decoded) : undefined;
}
/** A second list that reads as a segmentation of the same documents is a second system. */
function refuseRivals(table, { field, rivals, rows }, format, options) {
    if (field.value === undefined || rows.value !== 'document')
        return;
    const shapesOf = (key) => {
        const read = table.reader(key);
        return (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_10__/* .spreadOver */ .aI)(table.length, 20).map((row) => {
            const decoded = (0,_encodings_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeValue */ .w)(read(row), _encodings_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .RECORD_FORMATS */ .ZN[format]);
            if (typeof decoded === 'string')
                return undefined;
            return `${sizeOf(decoded)} ${typeof (0,_encodings_items_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(read(row), _encodings_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .RECORD_FORMATS */ .ZN[format])?.[0]}`;
        });
    };
    const own = rivals.length > 0 ? shapesOf(field.value) : [];
    const alike = rivals.filter((key) => 2 * shapesOf(key).filter((shape, at) => shape && shape === own[at]).length > own.filter(Boolean).length);
    if (alike.length > 0)
        throw severalFields([field.value, ...alike], table.file, options);
}


/***/ }),

/***/ 64:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ markerIn),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Y8: () => (/* binding */ areLists),
/* harmony export */   jn: () => (/* binding */ isScalar),
/* harmony export */   lR: () => (/* binding */ isSeveral),
/* harmony export */   ov: () => (/* binding */ looksLikeList)
/* harmony export */ });
/* harmony import */ var _model_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9881);
// What values look like.

const looksLikeList = (value) => Array.isArray(value) || (typeof value === 'string' && /^([[(]|[\d\s,;|.:-]+$|[BMESIO\s,]+$)/.test(value));
/** A lone number, clock time or tag is no list, unless it has the leading zero of a string of flags. */
const isSeveral = (value) => looksLikeList(value) &&
    !(typeof value === 'string' && /^\s*(-?(0|[1-9]\d*)(\.\d*)?|[\d.]+(:[\d.]+)+|[A-Z])\s*$/.test(value));
/** Whether these are each a document's list. Flags such as "1010" look like a number, until all are seen. */
const areLists = (values) => values.some(isSeveral) ||
    (values.every((value) => typeof value === 'string' && /^[01]+$/.test(value)) &&
        values.some((value) => value.length > 1));
const isScalar = (value) => typeof value !== 'object';
/** `7` and `"7"` are one name. A number too long for JSON to keep its digits is none. */
function nameOf(value) {
    if (typeof value === 'string')
        return value === '' ? undefined : (0,_model_document_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeId */ .XB)(value);
    return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : undefined;
}
/** A usual mark of boundaries that a third or more of the lines hold. */
const markerIn = (lines) => ['@@', '|', '<eob>', '+', '/'].find((marker) => 3 * lines.filter((line) => line.includes(marker)).length >= lines.length);


/***/ }),

/***/ 6960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  my: () => (/* binding */ LAYOUTS),
  kX: () => (/* binding */ LAYOUT_NAMES),
  nW: () => (/* binding */ isLayout)
});

// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var segmentation = __webpack_require__(3098);
// EXTERNAL MODULE: ./dist/lib/model/text.js
var model_text = __webpack_require__(8195);
// EXTERNAL MODULE: ./dist/lib/support/lines.js
var lines = __webpack_require__(6735);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/input/placing/sections.js
var placing_sections = __webpack_require__(3250);
;// CONCATENATED MODULE: ./dist/lib/input/layouts/layout.js
/** For layouts in which a file is one document, or none if it has no units. */
const wholeFile = (decoded) => (decoded ? [{ decoded, line: 1 }] : []);

;// CONCATENATED MODULE: ./dist/lib/input/layouts/conllu.js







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
            problems.add({ file, line }, `Found ${(0,wording/* describe */.q0)(row)}. ${remedy}`);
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
        let sections = [[]];
        let place = { line: 1 };
        const finish = () => {
            const decoded = (0,placing_sections/* joinSections */.lS)(sections, unit);
            if (decoded)
                documents.push({ decoded, ...place });
            sections = [[]];
        };
        visitRows(text, file, {
            token(id, form, row) {
                if (id.includes('-'))
                    return;
                if (BEGINS_SEGMENT.test(row))
                    sections.push([]);
                sections[sections.length - 1].push(form);
            },
            comment(row, line) {
                const start = /^#\s*newdoc(?:[ _]id\s*=\s*(.+))?$/.exec(row);
                if (!start)
                    return;
                finish();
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
        const pieces = [];
        const offsets = [];
        let length = 0;
        let rangeEnd = 0;
        visitRows(text, file, {
            token(id, form, row) {
                const dash = id.indexOf('-');
                if (dash >= 0)
                    rangeEnd = Number(id.slice(dash + 1));
                else if (rangeEnd > 0 && Number(id) <= rangeEnd)
                    return;
                pieces.push(form, row.includes('SpaceAfter=No') ? '' : ' ');
                length += (0,model_text/* countUnits */.jK)({ content: form, unit: 'character' });
                if (segments === 'tokens')
                    offsets.push(length);
            },
            blank() {
                rangeEnd = 0;
                offsets.push(length);
            },
        });
        const content = pieces.join('').trimEnd();
        return wholeFile(length > 0 ? { ends: (0,segmentation/* endsAt */.Ek)(offsets, length), text: { content, unit: 'character' } } : undefined);
    },
});
const udTokens = universalDependencies('tokens');
const udSentences = universalDependencies('sentences');

;// CONCATENATED MODULE: ./dist/lib/input/layouts/markdown.js



let parsing;
/** Finds the lines on which headings start. The parser is slow to load, so only Markdown pays for it. */
async function headingFinder() {
    const [{ default: MarkdownIt }, { default: frontMatter }] = await Promise.all([
        __webpack_require__.e(/* import() */ 251).then(__webpack_require__.bind(__webpack_require__, 5251)),
        __webpack_require__.e(/* import() */ 347).then(__webpack_require__.t.bind(__webpack_require__, 3347, 19)),
    ]);
    const parser = new MarkdownIt('commonmark').disable(['inline', 'text_join']);
    parser.use(frontMatter, () => undefined);
    let starts = [];
    const takeHeadings = (tokens) => {
        // A heading in a quotation or a list belongs to that, and starts no section.
        for (const { type, level, map } of tokens.splice(0))
            if (type === 'heading_open' && level === 0 && map)
                starts.push(map[0]);
        return false;
    };
    // Before each block, since all the tokens of a long file would not fit in memory.
    parser.block.ruler.before('code', 'take_headings', ({ tokens }) => takeHeadings(tokens));
    return (text) => {
        starts = [];
        takeHeadings(parser.parse(text, {}));
        return starts;
    };
}
/** A section starts at each heading. */
const markdown = {
    async read(content, { unit = 'character' }) {
        const starts = (await (parsing ??= headingFinder()))(content);
        const lines = content.split('\n');
        let length = 0;
        const offsets = [0, ...starts].map((start, at) => (length += (0,model_text/* countUnits */.jK)((0,model_text/* runningText */.LQ)(lines.slice(start, starts[at]).join('\n'), unit))));
        return wholeFile(length > 0 ? { ends: (0,segmentation/* endsAt */.Ek)(offsets, length), text: (0,model_text/* runningText */.LQ)(content, unit) } : undefined);
    },
};

;// CONCATENATED MODULE: ./dist/lib/input/layouts/sections.js



/** The lines between separator lines. */
function sectionsOf(text, isSeparator, isUnit = () => true) {
    const sections = [[]];
    (0,lines/* eachLine */.I)(text, (padded) => {
        const line = padded.trim();
        if (isSeparator(line))
            sections.push([]);
        else if (line !== '' && isUnit(line))
            sections[sections.length - 1].push(line);
    });
    return sections;
}
const layoutOf = (sections) => ({
    read: (text, { unit = 'line' }) => wholeFile((0,placing_sections/* joinSections */.lS)(sections(text), unit)),
});
const choi = {
    ...layoutOf((text) => sectionsOf(text, (line) => line === '==========')),
    signature: /^[^\S\n]*={10}[^\S\n]*$/m,
};
const paragraphs = layoutOf((text) => sectionsOf(text, (line) => line === ''));
const isHeading = (line) => line.startsWith('========,');
const wiki = {
    ...layoutOf((text) => sectionsOf(text, isHeading, (line) => line !== '***LIST***.')),
    signature: /^[^\S\n]*={8},\d+,/m,
};
/** As the corpus's authors evaluate: without the preface, the deeper headings, or lines that hold no word. */
const wiki727k = layoutOf((text) => {
    const hasWord = (line) => /[\p{L}\p{N}_]/u.test(line.replace(/\*{3}(LIST|formula|codice)\*{3}/g, ''));
    const sections = sectionsOf(text, (line) => /^={8},[12],/.test(line), (line) => !isHeading(line) && hasWord(line));
    // Predictions may be written with or without the preface.
    return sections.slice(/^\s*={8},1,preface/.test(text) ? 2 : 0);
});
/** A segment a line. */
const sections_lines = {
    read: (text) => wholeFile({
        pieces: text
            .split('\n')
            .map((line) => line.trim())
            .filter(Boolean),
    }),
};

// EXTERNAL MODULE: ./dist/lib/input/encodings/chapter-lines.js
var chapter_lines = __webpack_require__(3469);
// EXTERNAL MODULE: ./dist/lib/input/encodings/times.js
var times = __webpack_require__(780);
;// CONCATENATED MODULE: ./dist/lib/input/layouts/times.js





/** WebVTT and SubRip: a cue's times, and its title on the line below. */
const CUE = /^[^\S\n]*(\d[\d:.,]*)[^\S\n]*-->[^\S\n]*(\d[\d:.,]*).*\n?(.*)/gm;
const cuesIn = (text) => Array.from(text.matchAll(CUE), ([, start, end, title]) => ({
    start: (0,chapter_lines/* timeOf */.n)(start),
    end: (0,chapter_lines/* timeOf */.n)(end),
    title: title.trim(),
}));
/** Audacity and `.lab`: a start, perhaps an end, and a label. Some locales write a decimal comma. */
const LABEL = /^(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)(?:\s+(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?))?(?:\s+(.*))?$/i;
/** Audacity puts a label's frequencies on a line that starts with a backslash. */
const isComment = (line) => /^([#\\]|$)/.test(line);
function labelsIn(lines, file) {
    const labels = lines.flatMap((line, at) => {
        if (isComment(line))
            return [];
        const [, start, end, title] = LABEL.exec(line) ?? [];
        const label = { start: (0,chapter_lines/* timeOf */.n)(start?.replace(',', '.')), end: (0,chapter_lines/* timeOf */.n)(end?.replace(',', '.')), title };
        if (label.start >= 0)
            return [label];
        const message = `Found ${(0,wording/* describe */.q0)(line)}, and no chapter in the file. Write a time and a title on each line, as in "12:30 Budget" or "750.0 810.5 Budget".`;
        throw new errors/* SegEvalError */.YS({ file, line: at + 1, message });
    });
    const arePoints = labels.every(({ start, end = start }) => !(end > start));
    return arePoints ? (0,times/* boundariesAt */.KF)(labels.map(({ start, title }) => ({ start, title }))) : (0,times/* boundariesOf */._t)(labels);
}
const times_times = {
    read(text, { file }) {
        const cues = cuesIn(text).filter(({ start }) => start >= 0);
        if (cues.length > 0 || text.startsWith('WEBVTT'))
            return wholeFile((0,times/* boundariesOf */._t)(cues));
        const lines = text.split('\n').map((line) => line.trim());
        const chapters = lines.every((line) => isComment(line) || LABEL.test(line)) ? [] : (0,chapter_lines/* chapterLines */.V)(lines);
        if (chapters.length === 0)
            return wholeFile(labelsIn(lines, file));
        return wholeFile(/\p{L}/u.test(text) ? (0,times/* boundariesOf */._t)(chapters) : (0,times/* boundariesAt */.KF)(chapters));
    },
    signature: {
        test: (head) => /^(WEBVTT|\d+[.,]\d+\t\d+[.,]\d+\t)/.test(head) ||
            (/\b0:00|\b00:00/.test(head) && (0,chapter_lines/* chapterLines */.V)(head.split('\n'))[0]?.start === 0),
    },
};

;// CONCATENATED MODULE: ./dist/lib/input/layouts/words.js



/** One growing list, copied at its exact size for each document. */
const ends = [];
function splitAtSpaces(content) {
    let count = 0;
    let length = 0;
    let inWord = false;
    for (let index = 0; index < content.length; index++) {
        const code = content.charCodeAt(index);
        const space = (0,model_text/* isSpace */.xC)(code);
        if (space && inWord)
            ends[count++] = length;
        if ((0,model_text/* isCharacter */.E7)(code))
            length++;
        inWord = !space;
    }
    if (inWord)
        ends[count++] = length;
    const text = { content, unit: 'character', spacing: 'none' };
    return { ends: ends.slice(0, count), text };
}
function documentALine(text, split) {
    const documents = [];
    (0,lines/* eachLine */.I)(text, (content, line) => {
        const decoded = split(content);
        if (decoded.ends[0] > 0)
            documents.push({ decoded, line });
    });
    return documents;
}
/** SIGHAN: a document a line, with whitespace between its words. */
const words = {
    read: (text, { separator }) => documentALine(text, (line) => splitAtSpaces(separator === undefined ? line : line.replaceAll(separator, ' '))),
};
/** A document a line, with the `separator` between its segments. */
const separated = {
    read: (text, { separator = '\t', unit = 'character' }) => documentALine(text, (line) => (0,placing_sections/* joinChunks */.dR)(line.split(separator), unit)),
};
/** A token a line in the first column, as MeCab and CoNLL files have them. */
const tokens = {
    read(text) {
        const documents = [];
        let pieces = [];
        const finish = (next) => {
            if (pieces.length > 0)
                documents.push({ decoded: (0,placing_sections/* joinChunks */.dR)(pieces, 'character'), line: next - pieces.length });
            pieces = [];
        };
        const column = text.includes('\t') ? '\t' : ' ';
        (0,lines/* eachLine */.I)(`${text}\n\n`, (row, line) => {
            if (row.trim() === '' || row.trim() === 'EOS')
                finish(line);
            else
                pieces.push((column === ' ' ? row.trimStart() : row).split(column, 1)[0]);
        });
        return documents;
    },
    signature: /^[^\t\n]+\t.*\nEOS$/m,
};

;// CONCATENATED MODULE: ./dist/lib/input/layouts/registry.js





const layouts = {
    choi: choi,
    wiki: wiki,
    'wiki-727k': wiki727k,
    paragraphs: paragraphs,
    lines: sections_lines,
    markdown: markdown,
    words: words,
    separated: separated,
    disrpt: disrpt,
    'ud-tokens': udTokens,
    'ud-sentences': udSentences,
    tokens: tokens,
    times: times_times,
};
const LAYOUTS = layouts;
const LAYOUT_NAMES = Object.keys(layouts);
const isLayout = (name) => typeof name === 'string' && Object.hasOwn(layouts, name);


/***/ }),

/***/ 1367:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aC: () => (/* binding */ valuesIn),
/* harmony export */   b9: () => (/* binding */ Allowance),
/* harmony export */   oC: () => (/* binding */ LimitError),
/* harmony export */   uZ: () => (/* binding */ MOST_BYTES),
/* harmony export */   xy: () => (/* binding */ MOST_VALUES)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5453);
// Within these, a run fits Node's usual heap of 4 GB. Each is checked before the memory is spent.


const LIMITS = {
    bytes: [300e6, '300 MB'],
    documents: [1.5e6, '1.5 million documents'],
    values: [30e6, '30 million values'],
    segments: [30e6, '30 million segments'],
};
const MOST_BYTES = LIMITS.bytes[0];
const MOST_VALUES = LIMITS.values[0];
class LimitError extends _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS {
    constructor(kind, file) {
        const remedy = 'Divide the corpus among several suites, or leave out what is not scored.';
        super({ file, message: `Takes its side past the limit of ${LIMITS[kind][1]}. ${remedy}` });
    }
}
/** What one side has used of one limit. */
class Allowance {
    kind;
    used = 0;
    most;
    constructor(kind) {
        this.kind = kind;
        [this.most] = LIMITS[kind];
    }
    spend(amount, file) {
        this.used += amount;
        if (this.used > this.most)
            throw new LimitError(this.kind, file);
    }
}
/** A list or an object counts as this many values, beside those that it holds. */
const NESTING = 2;
/** A long text is counted in this many stretches from all over it, each of this length. */
const [STRETCHES, STRETCH] = [1000, 1000];
/** About how many values a text holds, which any of `marks` may end. */
function valuesIn(text, marks) {
    const stride = text.length / STRETCHES;
    const sample = stride > STRETCH
        ? (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .range */ .y1)(STRETCHES)
            .map((at) => text.slice(at * stride, at * stride + STRETCH))
            .join('')
        : text;
    let count = 0;
    for (const mark of marks) {
        const weight = mark === '[' || mark === '{' ? NESTING : 1;
        for (let at = sample.indexOf(mark); at >= 0; at = sample.indexOf(mark, at + 1))
            count += weight;
    }
    return (count * text.length) / sample.length;
}


/***/ }),

/***/ 4751:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Names)
/* harmony export */ });
/* harmony import */ var _containers_open_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(670);

/** A path with any of its leading folders left off, with and without its extension, the longest first. */
function shorterForms(id) {
    const parts = id.split(/[\\/]/);
    return parts.flatMap((_, at) => {
        const path = parts.slice(at).join('/');
        return [path, (0,_containers_open_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutExtension */ .wj)(path)];
    });
}
const AMBIGUOUS = -1;
/** Finds which of some named things an id means. A path means the file that it names, with or without folder and extension. */
class Names {
    ids;
    pathOf;
    exact;
    shortened;
    /** `pathOf` gives the file of a thing that is named after its file. */
    constructor(ids, pathOf) {
        this.ids = ids;
        this.pathOf = pathOf;
    }
    findExactly(id) {
        if (!this.exact) {
            this.exact = new Map();
            for (let at = 0; at < this.ids.length; at++)
                this.exact.set(this.ids[at], at);
        }
        return this.exact.get(id);
    }
    find(id) {
        for (const form of [id, ...shorterForms(id)]) {
            const found = this.findExactly(form);
            if (found !== undefined)
                return found;
        }
        if (!this.shortened) {
            this.shortened = new Map();
            for (const [at, own] of this.ids.entries()) {
                const ofPaths = [own, this.pathOf?.(at) ?? own].flatMap((path) => /[\\/.]/.test(path) ? shorterForms(path) : []);
                // yt-dlp names a file "Title [id]".
                for (const form of new Set([...ofPaths, ...(own.match(/(?<= \[)[\w-]+(?=\]$)/) ?? [])]))
                    this.shortened.set(form, this.shortened.has(form) ? AMBIGUOUS : at);
            }
        }
        const found = this.shortened.get(id.replaceAll('\\', '/'));
        return found === AMBIGUOUS ? undefined : found;
    }
}


/***/ }),

/***/ 8049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ FORMAT_NAMES),
/* harmony export */   aE: () => (/* binding */ inDoubt),
/* harmony export */   dg: () => (/* binding */ fieldSetting),
/* harmony export */   w_: () => (/* binding */ formatSetting)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _encodings_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8282);
/* harmony import */ var _layouts_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6960);



const FORMAT_NAMES = [...new Set([..._encodings_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .RECORD_FORMAT_NAMES */ .r$, ..._layouts_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .LAYOUT_NAMES */ .kX, 'passages'])];
const formatSetting = ({ side }) => (side ? `${side}-format` : 'format');
const fieldSetting = ({ side }) => (side ? `${side}-field` : 'field');
const inDoubt = (file, options, found, choices) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
    file,
    message: `${found} Set \`${formatSetting(options)}\` to ${choices.map((name) => `\`${name}\``).join(' or ')}.${options.side === 'gold' && options.sharedFormat ? ' `format` sets both sides.' : ''}`,
});


/***/ }),

/***/ 3760:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ placeRun)
/* harmony export */ });
/* harmony import */ var _model_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9881);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3098);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4500);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1943);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1367);
/* harmony import */ var _placing_extent_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7734);
/* harmony import */ var _placing_place_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3409);
/* harmony import */ var _plausibility_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3784);









/** Gold's padding says which positions are units. A prediction padded in another way says so itself. */
function decodeFor(document, entry, decoder) {
    const decoded = decoder.decode(entry, document.isUnit);
    const fits = typeof decoded !== 'string' && !('ends' in decoded && (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_6__/* .lengthOf */ .Y5)(decoded) !== document.length);
    const own = fits ? undefined : decoder.unitsIn(entry);
    return own ? decoder.decode(entry, own) : decoded;
}
function predictionOf({ ends, types, times, titles, chunks, text }, { file, line }, document) {
    const prediction = times ? { ends, times, titles, file, line } : { ends, file, line };
    if (types)
        prediction.types = types;
    if (chunks)
        prediction.chunks = chunks;
    if (text && !document.text)
        prediction.text = text;
    return prediction;
}
/** Lays one run's entries over their documents. The strays are the entries that have none. */
function placeRun(documents, pairing, decoders, { excused: asSet, areEarlier }, repairs) {
    const [problems, reaches, allowance] = [new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Problems */ .Zw(), new _plausibility_js__WEBPACK_IMPORTED_MODULE_5__/* .Reaches */ .CC(), new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .Allowance */ .b9('segments')];
    const excesses = [];
    let someFit = false;
    let firstMisfit;
    const unusable = (document, { file, line }, invalid, fault) => {
        if (!asSet.includes(invalid))
            problems.add({ file, line }, (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)((0,_model_document_js__WEBPACK_IMPORTED_MODULE_7__/* .predictionId */ .zd)(document), fault));
        return { ...(0,_model_document_js__WEBPACK_IMPORTED_MODULE_7__/* .unsegmented */ .ge)(document, invalid), file, line };
    };
    const predictionFor = (document, entry) => {
        const decoder = decoders.get(entry.table);
        const decoded = decodeFor(document, entry, decoder);
        const placing = typeof decoded === 'string' ? decoded : decoder.placingOf(entry);
        if (typeof decoded === 'string' || typeof placing === 'string')
            return unusable(document, entry, 'unreadable', placing);
        const placed = (0,_placing_place_js__WEBPACK_IMPORTED_MODULE_4__/* .place */ .i)(decoded, document, placing.mayOverlap === Boolean(document.text) || 'ends' in decoded ? placing : { ...placing, mayOverlap: false });
        if (typeof placed === 'string' || placed.repair)
            (0,_plausibility_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseMovedMarker */ .q1)(document, decoded, entry);
        if (typeof placed !== 'string') {
            someFit = true;
            allowance.spend(placed.ends.length, entry.file);
            repairs.add(placed.repair);
            reaches.add(decoded, placed, entry);
            return predictionOf(placed, entry, document);
        }
        const own = (0,_placing_extent_js__WEBPACK_IMPORTED_MODULE_3__/* .extentOf */ .OY)(decoded, { ...placing, text: undefined });
        if (typeof own !== 'string' && !(own.text && document.text))
            excesses.push(own.length - document.length);
        firstMisfit ??= { ...entry, id: document.id, length: document.length };
        return unusable(document, entry, 'misfit', placed);
    };
    const predictions = new Array(documents.length);
    const strays = pairing((entry, row) => (predictions[row] = predictionFor(documents[row], entry)));
    if (firstMisfit && !someFit)
        (0,_plausibility_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseOffByOne */ .XR)(excesses, firstMisfit, documents.length);
    const anyPaired = predictions.find(Boolean);
    const { file } = anyPaired ?? strays[0];
    const strayIds = strays.flatMap(({ id }) => id ?? []);
    // Ids that never pair are a fault of the setup, and excusing it would leave a gate that sees no prediction.
    const excused = !areEarlier && !anyPaired && strayIds.length > 0 ? [] : asSet;
    const hint = strayIds.length > 0 ? ` Predicted ids that gold lacks: ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .quoteAll */ ._R)(strayIds, 2)}.` : '';
    const remedy = anyPaired
        ? 'Add one, or set `on-invalid: unsegmented`.'
        : 'No id is on both sides: make them agree, or set `id-field`.';
    const missing = `has no prediction in ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)({ file })} or beside it. ${remedy}${hint}`;
    for (let row = 0; row < documents.length; row++) {
        if (predictions[row])
            continue;
        if (!excused.includes('missing'))
            problems.add(documents[row], (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)((0,_model_document_js__WEBPACK_IMPORTED_MODULE_7__/* .predictionId */ .zd)(documents[row]), missing));
        predictions[row] = { ...(0,_model_document_js__WEBPACK_IMPORTED_MODULE_7__/* .unsegmented */ .ge)(documents[row], 'missing'), file, line: undefined };
    }
    if (!excused.includes('unreadable'))
        for (const entry of strays)
            if (entry.fault)
                problems.add(entry, (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(entry.id, entry.fault));
    problems.throwIfAny();
    reaches.refuseIfShort(10);
    return { predictions, strays };
}


/***/ }),

/***/ 7734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OY: () => (/* binding */ extentOf),
/* harmony export */   wi: () => (/* binding */ extentOfGold),
/* harmony export */   xw: () => (/* binding */ reachOf)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3098);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8195);
/* harmony import */ var _model_times_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8688);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3250);




/** How far offsets or spans go. */
const reachOf = (decoded) => 'offsets' in decoded
    ? (decoded.offsets.at(-1) ?? 0)
    : decoded.spans.reduce((most, [, end]) => Math.max(most, end), 0);
const NO_LENGTH = 'lists its boundaries but not its length. Add a `length` field or its `text`.';
/** What a document consists of, by its own account. Its text, where it has one, sets its length. */
function extentOf(decoded, placing) {
    const { text, length, duration, timeStep, unit } = placing;
    if ('ends' in decoded && !text)
        return { length: (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(decoded), text: decoded.text };
    if ('times' in decoded && !('ends' in decoded)) {
        const known = duration ?? decoded.duration;
        return { length: (0,_model_times_js__WEBPACK_IMPORTED_MODULE_3__/* .gridLength */ .Tf)(known, timeStep), duration: known };
    }
    if (text)
        return { length: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .countUnits */ .jK)(text), text };
    if ('pieces' in decoded && decoded.starts)
        return extentOf(decoded, {
            ...placing,
            text: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .runningText */ .LQ)((0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .textAtStarts */ .YK)(decoded.pieces, decoded.starts), unit ?? 'character'),
        });
    if ('pieces' in decoded) {
        const joined = (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .joinChunks */ .dR)(decoded.pieces, unit ?? 'character');
        return { length: (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(joined), text: joined.text };
    }
    if (length !== undefined)
        return { length };
    return 'spans' in decoded && decoded.spans.length > 0 ? { length: reachOf(decoded) } : NO_LENGTH;
}
/** The same for gold, whose times must lie within it. */
function extentOfGold(decoded, placing) {
    const extent = extentOf(decoded, placing);
    if (typeof extent === 'string' || extent.duration === undefined)
        return extent;
    const last = ('times' in decoded && decoded.times?.at(-1)) || 0;
    return last > extent.duration
        ? `has a time of ${(0,_model_times_js__WEBPACK_IMPORTED_MODULE_3__/* .clockText */ .Yi)(last)}, past its end at ${(0,_model_times_js__WEBPACK_IMPORTED_MODULE_3__/* .clockText */ .Yi)(extent.duration)}. Give both in seconds.`
        : extent;
}


/***/ }),

/***/ 1484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ findChunks)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8195);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5453);


/**
 * Each needle starts after the start of the one before, and ends after its end. Where text repeats there is a choice,
 * and the one taken spreads the overlap that is left evenly over the needles that are left.
 * Returns the index of a needle that is not there.
 */
function findInOrder(text, needles) {
    const spans = [];
    let unplaced = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .total */ .X5)(needles.map(({ length }) => length));
    let [start, end] = [-1, 0];
    for (const [index, needle] of needles.entries()) {
        const least = Math.max(start + 1, end - needle.length + 1);
        const overlap = Math.floor(Math.max(0, unplaced - (text.length - end)) / (needles.length - index));
        const expected = Math.max(least, end - overlap);
        let next = end;
        while ((0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isSpace */ .xC)(text.charCodeAt(next)))
            next++;
        // Only this stretch can hold an overlap, so no search goes back over the text.
        const near = text.slice(least, next + needle.length);
        let found = near.indexOf(needle, expected - least);
        if (found < 0)
            found = near.lastIndexOf(needle);
        start = found < 0 ? text.indexOf(needle, next) : least + found;
        if (start < 0)
            return index;
        end = start + needle.length;
        unplaced -= needle.length;
        spans.push([start, end]);
    }
    return spans;
}
/** Chunkers count their offsets in code points, or in JavaScript in UTF-16. */
function atOwnOffsets(content, { pieces, starts }) {
    const spansBy = (indexOf) => {
        const spans = [];
        for (const [at, start] of (starts ?? []).entries()) {
            const index = indexOf(start);
            if (content.slice(index, index + pieces[at].length) !== pieces[at])
                return undefined;
            spans.push([index, index + pieces[at].length]);
        }
        return spans;
    };
    return starts && (spansBy((start) => start) ?? spansBy((0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .unitFinder */ .T2)({ content, unit: 'code point' })));
}
/** Finds text whose spaces were changed. */
function findWithoutSpaces(content, pieces) {
    const squeezed = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutSpaces */ .eC)(content);
    const spans = findInOrder(squeezed, pieces.map(_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutSpaces */ .eC));
    if (typeof spans === 'number')
        return spans;
    let [index, count] = [-1, -1];
    const indexOf = (wanted) => {
        for (const step = Math.sign(wanted - count); count !== wanted;) {
            index += step;
            if (!(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isSpace */ .xC)(content.charCodeAt(index)))
                count += step;
        }
        return index;
    };
    return spans.map(([start, end]) => [indexOf(start), indexOf(end - 1) + 1]);
}
/** Where each chunk lies in the content, or the index of one that is not there. */
function findChunks(content, chunks) {
    const placed = atOwnOffsets(content, chunks);
    if (placed)
        return placed;
    const { pieces } = chunks;
    const exact = findInOrder(content, pieces.map((piece) => piece.trim()));
    const spans = typeof exact === 'number' ? findWithoutSpaces(content, pieces) : exact;
    if (typeof spans === 'number')
        return spans;
    // A chunk keeps the spaces at its edges, as far as the text has them.
    for (const [at, span] of spans.entries()) {
        const piece = pieces[at];
        for (let left = piece.length - piece.trimStart().length; left > 0 && (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isSpace */ .xC)(content.charCodeAt(span[0] - 1)); left--)
            span[0]--;
        for (let left = piece.length - piece.trimEnd().length; left > 0 && (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isSpace */ .xC)(content.charCodeAt(span[1])); left--)
            span[1]++;
    }
    return spans;
}


/***/ }),

/***/ 5215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b1: () => (/* binding */ otherLength),
/* harmony export */   fn: () => (/* binding */ chunkNotFound),
/* harmony export */   mt: () => (/* binding */ movedMarker),
/* harmony export */   nk: () => (/* binding */ pastTheText),
/* harmony export */   rl: () => (/* binding */ unitsInGold),
/* harmony export */   s8: () => (/* binding */ otherText)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8195);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4500);



/** With gold's place, where that is in a file. */
const unitsInGold = (length, { file, line }) => `${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(length, 'unit')} in gold${file === undefined ? '' : ` (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)({ file, line })})`}`;
function otherLength(found, length, gold, own) {
    const unit = (own ?? gold.text)?.unit;
    const remedy = unit === undefined
        ? 'Correct the data, or set the format.'
        : `Text was counted by ${unit === 'character' ? 'character, whitespace aside' : unit}. Correct the data, or set \`unit\`, \`text\` or the format.`;
    return `has ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(found, 'unit')}, but ${unitsInGold(length, gold)}. ${remedy}`;
}
const around = (text, index) => (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text.slice(Math.max(0, index - 15), index + 25));
const MARKER = /^(<[^<>\s]{1,20}>|\[[A-Z_]{2,20}\]|([|@+/#_*^~=·‖▁¦\\])\2*)/;
/** The mark that two texts hold in different places, if that is all that tells them apart. */
function movedMarker(gold, predicted) {
    const at = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .firstDifference */ .at)(gold, predicted);
    const markers = at
        ? [gold, predicted].map((text, side) => MARKER.exec(text.slice(at[side], at[side] + 25))?.[0])
        : [];
    return markers.find((marker) => marker && !(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .firstDifference */ .at)(gold.replaceAll(marker, ''), predicted.replaceAll(marker, '')));
}
function otherText(gold, predicted, [inGold, inPrediction]) {
    const isSameText = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSpaces */ .eC)(gold).normalize() === (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSpaces */ .eC)(predicted).normalize();
    const remedy = isSameText ? 'Give both the same Unicode normalization.' : "Segment gold's exact text.";
    return `has another text than gold, which first differs where gold has ${around(gold, inGold)} and this ${around(predicted, inPrediction)}. ${remedy}`;
}
function chunkNotFound(pieces, index, gold, joined) {
    const chunk = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSpaces */ .eC)(pieces[index]);
    if ((0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSpaces */ .eC)(gold).includes(chunk))
        return `has ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0)(pieces[index])} as chunk ${index + 1}, out of the text's order. Put the chunks in order, or give each its \`start_index\`.`;
    const at = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .firstDifference */ .at)(gold, joined);
    const isFirstFault = at && at[1] >= pieces.slice(0, index).join('').length;
    return isFirstFault
        ? otherText(gold, joined, at)
        : `has ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .describe */ .q0)(pieces[index])} as chunk ${index + 1}, which its text does not hold. Split gold's exact text, and add nothing to the chunks.`;
}
function pastTheText(reach, content) {
    const counts = reach <= content.length
        ? 'UTF-16 code units'
        : reach <= new TextEncoder().encode(content).length
            ? 'bytes'
            : undefined;
    const remedy = counts
        ? `The offsets would fit its ${counts}: count code points instead.`
        : 'Correct the offsets or the text.';
    return `reaches ${reach}, past the ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .countCodePoints */ .sA)(content), 'code point')} of its text. ${remedy}`;
}


/***/ }),

/***/ 3409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ place)
});

// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var segmentation = __webpack_require__(3098);
// EXTERNAL MODULE: ./dist/lib/model/text.js
var model_text = __webpack_require__(8195);
// EXTERNAL MODULE: ./dist/lib/model/times.js
var model_times = __webpack_require__(8688);
// EXTERNAL MODULE: ./dist/lib/input/placing/extent.js
var placing_extent = __webpack_require__(7734);
// EXTERNAL MODULE: ./dist/lib/input/placing/find-chunks.js
var find_chunks = __webpack_require__(1484);
// EXTERNAL MODULE: ./dist/lib/input/placing/misfits.js
var misfits = __webpack_require__(5215);
;// CONCATENATED MODULE: ./dist/lib/input/placing/offsets.js




/** Turns offsets in a text's code points into offsets in its units, so that the side of a space never matters. */
function unitsBefore(text) {
    const [indexOf, countTo] = [(0,model_text/* unitFinder */.T2)({ content: text.content, unit: 'code point' }), (0,model_text/* unitCounter */.LH)(text)];
    return (offset) => countTo(indexOf(offset));
}
const HOLE = 'units that no span covers, which joined a neighbouring span';
/** A boundary is where a span starts, and the first start is the document's edge. */
function segmentationOf(spans, { length, text }) {
    const kept = spans.filter(([start, end]) => end > start);
    const ends = (0,segmentation/* endsAt */.Ek)(kept.map(([start]) => (start > kept[0][0] ? start : 0)), length);
    const tiles = kept.every(([start], at) => start === (kept[at - 1]?.[1] ?? 0)) && kept.at(-1)?.[1] === length;
    if (tiles || (kept.length === 0 && text?.unit !== 'code point'))
        return { ends };
    const coveredTo = kept.reduce((reached, [start, end]) => (start > reached ? reached : Math.max(reached, end)), 0);
    const isLeftOut = coveredTo < length && text?.unit !== 'code point';
    return { ends, chunks: text ? kept : undefined, repair: isLeftOut ? HOLE : undefined };
}
const UNSETTLED = "has offsets, while gold's segments have lost the spaces between them, so there is no telling what the offsets count. Give the source documents as `text`, or each record its `text`.";
/** The text whose code points a value's offsets count, if they do. */
function countedText(reach, { length, text }, placing) {
    const own = placing.text;
    if (placing.countsUnits)
        return undefined;
    const isSame = own?.unit === 'character' && (0,model_text/* countUnits */.jK)(own) === length && text?.unit !== 'code point';
    if (isSame && !(text && (0,model_text/* firstDifference */.at)(text.content, own.content)))
        return own;
    if (text?.unit !== 'character' || text.spacing === 'none')
        return undefined;
    // Segments joined by single spaces are the text, if the value's own length bears that out.
    return text.spacing && (0,model_text/* countCodePoints */.sA)(text.content) !== (placing.length ?? reach) ? UNSETTLED : text;
}
function placeOffsets(decoded, extent, placing) {
    const reach = (0,placing_extent/* reachOf */.xw)(decoded);
    const text = countedText(reach, extent, placing);
    if (typeof text === 'string')
        return text;
    const limit = text ? (0,model_text/* countCodePoints */.sA)(text.content) : extent.length;
    if (reach > (placing.length ?? reach))
        return `reaches ${reach}, past its \`length\` of ${placing.length}. Correct one of them.`;
    const content = (text ?? extent.text)?.content;
    if (reach > limit && content && (text ?? extent.text?.unit === 'code point'))
        return (0,misfits/* pastTheText */.nk)(reach, content);
    if (reach > limit && 'offsets' in decoded)
        return `has a boundary at ${reach}, but ${(0,misfits/* unitsInGold */.rl)(limit, extent)}. Correct the data, or set the format.`;
    // Without text, nothing but the spans themselves shows that they count what gold does.
    const stated = placing.length ?? ('spans' in decoded && reach > 0 && (!content || reach > limit) ? reach : limit);
    if (!text && stated !== limit)
        return (0,misfits/* otherLength */.b1)(stated, limit, extent, undefined);
    const unitsOf = text ? unitsBefore(text) : (offset) => offset;
    if ('offsets' in decoded)
        return { ends: (0,segmentation/* endsAt */.Ek)(decoded.offsets.map(unitsOf), extent.length) };
    const overlapping = placing.mayOverlap
        ? -1
        : decoded.spans.findIndex(([start], at) => start < decoded.spans[at - 1]?.[1]);
    if (overlapping >= 0) {
        return `has a span from ${decoded.spans[overlapping][0]}, before the end of the one before. Spans must not overlap, unless they are chunks of a \`text\`.`;
    }
    return segmentationOf(decoded.spans.map(([start, end]) => [unitsOf(start), unitsOf(end)]), extent);
}

// EXTERNAL MODULE: ./dist/lib/input/placing/sections.js
var sections = __webpack_require__(3250);
;// CONCATENATED MODULE: ./dist/lib/input/placing/place.js








const OTHER_TEXT = "the length of gold's text, but other characters";
function placePartition(partition, extent, own) {
    const { length, text } = extent;
    const written = partition.text;
    const differs = written && text && (0,model_text/* firstDifference */.at)(text.content, written.content);
    if ((0,segmentation/* lengthOf */.Y5)(partition) === length)
        return differs ? { ...partition, repair: OTHER_TEXT } : partition;
    if (differs)
        return (0,misfits/* otherText */.s8)(text.content, written.content, differs);
    const spaced = written
        ? undefined
        : [own, text].find((each) => each?.unit === 'character' && each.spacing !== 'none');
    const countsSpaces = spaced && (0,model_text/* countCodePoints */.sA)(spaced.content) === (0,segmentation/* lengthOf */.Y5)(partition) && (0,model_text/* countUnits */.jK)(spaced) === length;
    if (!countsSpaces || partition.types)
        return (0,misfits/* otherLength */.b1)((0,segmentation/* lengthOf */.Y5)(partition), length, extent, written);
    return { ends: (0,segmentation/* endsAt */.Ek)(partition.ends.map(unitsBefore(spaced)), length), repair: partition.repair };
}
function placeChunks(chunks, extent, placing) {
    const { text } = extent;
    const joined = () => (0,sections/* joinChunks */.dR)(chunks.pieces, text?.unit ?? placing.unit ?? 'character');
    if (!text)
        return placePartition(joined(), extent, undefined);
    const spans = (0,find_chunks/* findChunks */.w)(text.content, chunks);
    const unitsTo = (0,model_text/* unitCounter */.LH)(text);
    const found = typeof spans === 'number'
        ? undefined
        : segmentationOf(spans.map(([start, end]) => [unitsTo(start), unitsTo(end)]), extent);
    const addsUp = () => !(0,model_text/* firstDifference */.at)(text.content, chunks.pieces.join(''));
    if (found && (!found.chunks || chunks.starts || text.unit === 'code point' || !addsUp()))
        return found;
    // Chunks that add up to the document are its partition, even where a search would put one elsewhere.
    const whole = joined();
    if ((0,segmentation/* lengthOf */.Y5)(whole) === extent.length && text.unit !== 'code point')
        return placePartition(whole, extent, undefined);
    return found ?? (0,misfits/* chunkNotFound */.fn)(chunks.pieces, spans, text.content, whole.text.content);
}
const LATE = 'a time past the end, which counts as an extra boundary';
function placeTimes({ times, titles }, { length, duration = Infinity }, step) {
    const end = times.indexOf(duration);
    const own = end < 0 ? times : times.toSpliced(end, 1);
    const repair = times.length > 0 && times[times.length - 1] > duration ? LATE : undefined;
    return {
        ends: (0,model_times/* onGrid */.kj)(own, length, step).ends,
        times: own,
        titles: end < 0 ? titles : titles?.toSpliced(end, 1),
        repair,
    };
}
/** Lays a value over its document, or says why it does not fit. */
function place(decoded, extent, placing) {
    if ('ends' in decoded)
        return placePartition(decoded, extent, placing.text);
    if ('pieces' in decoded)
        return placeChunks(decoded, extent, placing);
    return 'times' in decoded ? placeTimes(decoded, extent, placing.timeStep) : placeOffsets(decoded, extent, placing);
}


/***/ }),

/***/ 3250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YK: () => (/* binding */ textAtStarts),
/* harmony export */   dR: () => (/* binding */ joinChunks),
/* harmony export */   lS: () => (/* binding */ joinSections)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3098);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8195);


/** Sections whose items are lines or tokens. Empty ones are dropped, and a document without units is nothing. */
function joinSections(sections, unit) {
    let length = 0;
    const offsets = sections.map((items) => (length += unit === 'line' ? items.length : (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .countUnits */ .jK)({ content: items.join('\n'), unit })));
    if (length === 0)
        return undefined;
    const text = { ...(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textOfUnits */ .wu)(sections.flat()), unit };
    return { ends: (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .endsAt */ .Ek)(offsets, length), text: unit === 'line' ? text : { ...text, spacing: 'lost' } };
}
/** Chunks as the whole of a text, one after the other. */
function joinChunks(pieces, unit) {
    let length = 0;
    const offsets = pieces.map((piece) => (length += (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .countUnits */ .jK)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .runningText */ .LQ)(piece, unit))));
    const ends = (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .endsAt */ .Ek)(offsets, length);
    if (unit === 'line' || unit === 'word')
        return { ends, text: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .runningText */ .LQ)(pieces.join('\n'), unit) };
    // A splitter that keeps any space at a chunk's edge keeps them all.
    const keepsSpaces = pieces.length === 1 || pieces.some((piece) => piece !== piece.trim());
    if (keepsSpaces)
        return { ends, text: { content: pieces.join(''), unit } };
    const spacing = pieces.some((piece) => piece.search(_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .SPACE_RUNS */ .cZ) >= 0) ? 'lost' : 'none';
    return { ends, text: { content: pieces.join(' '), unit, spacing } };
}
const LONGEST_GAP = 1000;
/** The text that chunks with offsets make up, with spaces where they leave something out. */
function textAtStarts(pieces, starts) {
    let reached = 0;
    const parts = pieces.map((piece, at) => {
        const gap = starts[at] - reached;
        reached = Math.max(reached, starts[at] + (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .countCodePoints */ .sA)(piece));
        return gap >= 0 ? ' '.repeat(Math.min(gap, LONGEST_GAP)) + piece : Array.from(piece).slice(-gap).join('');
    });
    return parts.join('');
}


/***/ }),

/***/ 696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   ce: () => (/* binding */ AS_SET)
/* harmony export */ });
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4500);

const choice = (value, reason) => ({ value, reason });
const AS_SET = 'as set';
function planText({ format, field, rows }) {
    const from = field.value === undefined || field.value === format.value ? '' : ` from ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(field.value)}`;
    return format.value + from + (rows.value === 'document' ? '' : `, a row a ${rows.value}`);
}


/***/ }),

/***/ 3784:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ Reaches),
/* harmony export */   W2: () => (/* binding */ MovedMarkerError),
/* harmony export */   XR: () => (/* binding */ refuseOffByOne),
/* harmony export */   q1: () => (/* binding */ refuseMovedMarker),
/* harmony export */   r2: () => (/* binding */ refuseGoldWithoutBoundaries),
/* harmony export */   wF: () => (/* binding */ checkForCopyOfGold),
/* harmony export */   zS: () => (/* binding */ refuseMilliseconds)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3098);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5453);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4500);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1943);
/* harmony import */ var _infer_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6438);
/* harmony import */ var _infer_rivals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7511);
/* harmony import */ var _placing_extent_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7734);
/* harmony import */ var _placing_misfits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5215);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(696);










/** Sentences or words counted against characters get no further than this into a document. */
const FAR_SHORT = 1 / 4;
/** Watches how far offsets and spans get into their documents. */
class Reaches {
    first;
    boundaries = 0;
    getsFar = false;
    add(decoded, placed, { id, file, line }) {
        if (this.getsFar || !('offsets' in decoded || 'spans' in decoded) || placed.ends.length === 1)
            return;
        const [reach, length] = [(0,_placing_extent_js__WEBPACK_IMPORTED_MODULE_4__/* .reachOf */ .xw)(decoded), (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_6__/* .lengthOf */ .Y5)(placed)];
        this.getsFar = reach >= FAR_SHORT * length;
        this.first ??= { id, file, line, reach, length };
        this.boundaries += (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_6__/* .boundaryCount */ .wo)(placed);
    }
    /** Fewer than `fewest` boundaries may all be early by chance. */
    refuseIfShort(fewest) {
        if (this.getsFar || !this.first || this.boundaries < fewest)
            return;
        const { id, file, line, reach, length } = this.first;
        const fault = `has a length of ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .grouped */ .zD)(length)} but no boundary past ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .grouped */ .zD)(reach)}, and every document is like it, so the two probably count different units. Correct the \`length\`, or say with \`unit\` what the offsets count in the text. If it is right, list the length as the last offset.`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file, line, message: (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(id, fault) });
    }
}
/** Against such gold, predicting nothing is perfect. */
function refuseGoldWithoutBoundaries({ task, documents }, [plan]) {
    const hasBoundary = ({ references }) => references.some(({ ends, times }) => ends.length > 1 || times?.length);
    if (task === 'passages' || documents.some(hasBoundary))
        return;
    const remedy = documents[0].text
        ? 'Set `gold-format` or `separator` to how its segments are marked.'
        : 'Check `gold-format`, `gold-field` and `id-field`; `seg-eval inspect` shows how it was read.';
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
        file: documents[0].file,
        message: `Has no boundary in any document when read as ${(0,_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .planText */ .Pt)(plan)}, so there is nothing to score. ${remedy}`,
    });
}
class MovedMarkerError extends _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS {
}
/** Read as text, the marks leave both sides with the same boundaries, whatever the model did. */
function refuseMovedMarker(document, decoded, place) {
    const own = 'ends' in decoded ? decoded.text?.content : 'pieces' in decoded ? decoded.pieces.join('') : undefined;
    const marker = own !== undefined && document.text && (0,_placing_misfits_js__WEBPACK_IMPORTED_MODULE_5__/* .movedMarker */ .mt)(document.text.content, own);
    if (!marker)
        return;
    const fault = `differs from gold only in where ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(marker)} stands. If that marks the boundaries, set \`separator\` to it.`;
    throw new MovedMarkerError({ ...place, message: (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(document.id, fault) });
}
/** A wrong format is not a bad prediction, so `on-invalid` does not excuse it. `excesses` has one for each prediction that decodes. */
function refuseOffByOne(excesses, first, documents) {
    const [excess] = excesses;
    if (Math.abs(excess) !== 1 || excesses.some((each) => each !== excess) || (excesses.length === 1 && documents > 1))
        return;
    const fault = `has ${first.length + excess} units, but ${first.length} in gold, and every document is off by one. A document of N units has N-1 \`gaps\`, but N \`ends\` or \`starts\`, and \`inclusive-spans\` reach one further than \`spans\`: check \`gold-format\` and \`predicted-format\`.`;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file: first.file, line: first.line, message: (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .faultOf */ .Kl)(first.id, fault) });
}
function refuseMilliseconds({ documents }, { predictions }) {
    const endOf = ({ duration, references }) => duration ?? references[0].times?.at(-1) ?? Infinity;
    const timed = documents
        .map((document, row) => [predictions[row].times?.[0], endOf(document)])
        .filter(([first]) => first !== undefined);
    if (!(0,_support_lists_js__WEBPACK_IMPORTED_MODULE_9__/* .holdsForMost */ .lb)(timed, ([first = 0, end = 0]) => first > 10 * end))
        return;
    const message = 'Has times far past the end of most recordings, so they are probably milliseconds. Write seconds, or name the key `start_ms`.';
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file: predictions[0].file, message });
}
/** On fewer documents than this, a good model may well be perfect. */
const TOO_MANY_TO_BE_PERFECT = 10;
/** Scripts often write their input back out beside their output, and the field that was read may be that input. */
function checkForCopyOfGold({ documents }, { predictions }, [{ field, rivals }]) {
    const isCopy = (document, row) => (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_6__/* .sameSegmentation */ .dG)(document.references[0], predictions[row]);
    const isLabel = /^labels?$/.test((0,_infer_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOf */ .Pr)(field.value ?? '').stem);
    const outputs = rivals.filter((key) => (0,_infer_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .isOutputKey */ .H0)(key) || (isLabel && (0,_infer_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .isScoreKey */ .qg)(key)));
    const isWhole = documents.every(isCopy);
    const suspects = isWhole
        ? rivals
        : outputs.length > 0 && 2 * documents.filter(isCopy).length > documents.length
            ? outputs
            : [];
    if (suspects.length > 0) {
        const message = `Has ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(field.value ?? '')} equal to gold in ${isWhole ? 'every document' : 'most documents'}, beside ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quoteAll */ ._R)(suspects)}. Say which holds the predictions with \`predicted-field\`.`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file: predictions[0].file, message });
    }
    return isWhole && documents.length >= TOO_MANY_TO_BE_PERFECT
        ? ['The predictions equal gold in every document. Check that they are not a copy of it.']
        : [];
}


/***/ }),

/***/ 4757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ readPredictions)
});

// EXTERNAL MODULE: ./dist/lib/model/document.js
var model_document = __webpack_require__(9881);
// EXTERNAL MODULE: ./dist/lib/model/times.js
var times = __webpack_require__(8688);
// EXTERNAL MODULE: ./dist/lib/support/common-stretches.js
var common_stretches = __webpack_require__(95);
// EXTERNAL MODULE: ./dist/lib/support/lazy-list.js
var lazy_list = __webpack_require__(641);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var lists = __webpack_require__(5453);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/input/containers/open.js + 6 modules
var containers_open = __webpack_require__(670);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/input/entries.js
var input_entries = __webpack_require__(1943);
// EXTERNAL MODULE: ./dist/lib/input/names.js
var input_names = __webpack_require__(4751);
;// CONCATENATED MODULE: ./dist/lib/input/pairing.js






function targetsOf({ task, documents: all, byOrder }) {
    const documents = task === 'passages' ? [...new Map(all.map((each) => [each.source, each])).values()] : all;
    let names;
    const pathOf = (at) => {
        const { id, file, source } = documents[at];
        return source === undefined && file.includes(id) ? file : undefined;
    };
    return { documents, names: () => (names ??= new input_names/* Names */.f(documents.map(model_document/* predictionId */.zd), pathOf)), byOrder };
}
/** Two lone documents pair whatever their names. */
const pairsByOrder = (targets, entries, byOrder) => byOrder || targets.byOrder || (targets.documents.length === 1 && entries.length === 1);
/** Most files list both sides in one order, which spares the lookup. */
const exactRow = ({ documents, names }, id, position) => id === undefined
    ? undefined
    : position < documents.length && id === (0,model_document/* predictionId */.zd)(documents[position])
        ? position
        : names().findExactly(id);
const systemsIn = (entries) => [...new Set((0,lazy_list/* listOf */.c)(entries).map(({ annotator }) => annotator ?? ''))];
const severalSystems = (entries, { file }) => new errors/* SegEvalError */.YS({
    file,
    message: `Holds several systems: ${(0,wording/* quoteAll */._R)(systemsIn(entries))}. Choose one with \`predicted-field\`.`,
});
/** Gives each target the entry at its place, if it has one. */
const pairingAt = (entries, places) => (meet) => {
    const isPaired = new Uint8Array(entries.length);
    places.forEach((at, row) => {
        if (at === undefined)
            return;
        isPaired[at] = 1;
        meet(entries[at], row);
    });
    return entries.filter((_, at) => !isPaired[at]);
};
/** Entries that pair by order may be of several systems only if those share no document. */
function refuseSeveralSystems(entries) {
    if (systemsIn(entries).length > 1 && new Set(entries.map(({ id }) => id)).size < entries.length)
        throw severalSystems(entries, entries[0]);
}
const pairingInOrder = (entries) => (meet) => {
    let namesSystems = false;
    entries.forEach((entry, row) => {
        namesSystems ||= entry.annotator !== undefined;
        meet(entry, row);
    });
    if (namesSystems)
        refuseSeveralSystems((0,lazy_list/* listOf */.c)(entries));
    return [];
};
const UNCLAIMED = -1;
/** Exact ids come first. The others then take what is left, by the shorter forms of a path. */
const pairingById = (targets, entries) => (meet) => {
    const problems = new errors/* Problems */.Zw();
    const refuseTwin = (entry, twin) => {
        if (twin.annotator !== entry.annotator)
            throw severalSystems(entries, entry);
        problems.add(entry, (0,input_entries/* duplicateOf */.js)(entry.id, twin));
    };
    const claimants = new Int32Array(targets.documents.length).fill(UNCLAIMED);
    const claim = (entry, position, row) => {
        if (claimants[row] !== UNCLAIMED)
            return refuseTwin(entry, entries.at(claimants[row]));
        claimants[row] = position;
        meet(entry, row);
    };
    const unmatched = [];
    entries.forEach((entry, position) => {
        const row = exactRow(targets, entry.id, position);
        if (row === undefined)
            unmatched.push([entry, position]);
        else
            claim(entry, position, row);
    });
    const exact = claimants.slice();
    const seen = new Map();
    const strays = [];
    for (const [entry, position] of unmatched) {
        const twin = entry.id === undefined ? undefined : seen.get(entry.id);
        const row = entry.id === undefined ? undefined : targets.names().find(entry.id);
        if (twin)
            refuseTwin(entry, twin);
        else if (row === undefined || exact[row] !== UNCLAIMED)
            strays.push(entry);
        else
            claim(entry, position, row);
        if (!twin)
            seen.set(entry.id, entry);
    }
    problems.throwIfAny();
    return strays;
};
/** `fits` says whether the entry in a place has the length of the document there. */
function unequalCounts({ documents }, entries, fits) {
    const last = Math.min(entries.length, documents.length) - 1;
    let row = 0;
    while (row < last && fits(row))
        row++;
    const counts = `${(0,wording/* counted */.hS)(entries.length, 'prediction')} for ${(0,wording/* counted */.hS)(documents.length, 'gold document')}`;
    const message = `Found ${counts}, and they fit up to about here. Records without ids pair by order, so add the missing ones or give both sides an \`id\`.`;
    return new errors/* SegEvalError */.YS({ file: entries[row].file, line: entries[row].line, message });
}

// EXTERNAL MODULE: ./dist/lib/input/place-run.js
var place_run = __webpack_require__(3760);
// EXTERNAL MODULE: ./dist/lib/input/placing/extent.js
var placing_extent = __webpack_require__(7734);
// EXTERNAL MODULE: ./dist/lib/input/repairs.js
var input_repairs = __webpack_require__(549);
// EXTERNAL MODULE: ./dist/lib/input/side.js + 4 modules
var input_side = __webpack_require__(7060);
// EXTERNAL MODULE: ./dist/lib/input/side-plan.js + 5 modules
var side_plan = __webpack_require__(5991);
;// CONCATENATED MODULE: ./dist/lib/input/predictions.js













const listing = (ids, noun, which) => ids.length === 0 ? [] : [`${(0,wording/* counted */.hS)(ids.length, noun)} ${which}: ${(0,wording/* quoteAll */._R)(ids, 3)}.`];
/** What an entry's document consists of, by its own account. */
function ownExtent(entry, decoders) {
    const decoder = decoders.get(entry.table);
    const [decoded, placing] = [decoder.decode(entry, decoder.unitsIn(entry)), decoder.placingOf(entry)];
    const extent = typeof decoded === 'string' || typeof placing === 'string' ? undefined : (0,placing_extent/* extentOf */.OY)(decoded, placing);
    return typeof extent === 'object' ? extent : undefined;
}
/** The duration is gold's, or else the predictions'. */
function withDurations(gold, pairing, decoders, step) {
    if (gold.task !== 'times' || gold.documents.every(({ duration }) => duration !== undefined))
        return gold;
    const documents = gold.documents.slice();
    pairing((entry, row) => {
        const document = documents[row];
        const duration = document.duration === undefined ? ownExtent(entry, decoders)?.duration : undefined;
        if (duration === undefined || !document.references.every((each) => (0,times/* holdsAll */.mA)(duration, each)))
            return;
        const length = (0,times/* gridLength */.Tf)(duration, step);
        const references = document.references.map((each) => ({ ...each, ...(0,times/* onGrid */.kj)(each.times ?? [], length, step) }));
        documents[row] = { ...document, duration, length, references };
    });
    return { ...gold, documents };
}
function pairingByOrder(targets, entries, decoders, context) {
    if (entries.length === targets.documents.length)
        return pairingInOrder(entries);
    const all = (0,lazy_list/* listOf */.c)(entries);
    refuseSeveralSystems(all);
    const lengths = targets.documents.map(({ length }) => length);
    const ownLength = (entry) => ownExtent(entry, decoders)?.length ?? -1;
    if (!context.areEarlier)
        throw unequalCounts(targets, all, (row) => ownLength(all[row]) === lengths[row]);
    // Earlier predictions may be for other lines than gold has now, and their lengths show which.
    return pairingAt(all, (0,common_stretches/* placesAfter */.X)(lengths, all.map(ownLength)));
}
const readPredictions = (opened, options, gold, context) => (0,containers_open/* readWithAllKeys */.kt)(opened, (open) => readRuns(open, options, gold, context));
function readRuns(open, options, given, context) {
    const targets = targetsOf(given);
    const isGoldId = (name) => !given.byOrder && targets.names().find(name) !== undefined;
    const side = (0,input_side/* readEntries */.$)(open, options, () => isGoldId);
    const byRun = options.runs === undefined
        ? [['', side.entries]]
        : [...(0,lists/* groupBy */.$z)((0,lazy_list/* listOf */.c)(side.entries), ({ run }) => run ?? '')].sort(([a], [b]) => (0,model_document/* compareIds */.q3)(a, b));
    const isByOrder = (entries) => pairsByOrder(targets, entries, side.byOrder);
    const goldOf = (entry) => {
        const [, entries] = byRun.find(([name]) => name === (entry.run ?? '')) ?? byRun[0];
        const position = entries.indexOf(entry);
        const row = isByOrder(entries)
            ? position
            : (exactRow(targets, entry.id, position) ?? targets.names().find(entry.id ?? '\0'));
        return row === undefined ? undefined : targets.documents[row];
    };
    const { plans, decoders } = (0,side_plan/* planTables */.Z)(side, options, { goldOf, isTimed: given.task === 'times' });
    const pairings = byRun.map(([, entries]) => isByOrder(entries) ? pairingByOrder(targets, entries, decoders, context) : pairingById(targets, entries));
    const gold = withDurations(given, pairings[0], decoders, options.timeStep);
    const documents = gold === given ? targets.documents : gold.documents;
    const repairs = new input_repairs/* Repairs */.t();
    const placed = pairings.map((pairing) => (0,place_run/* placeRun */.d)(documents, pairing, decoders, context, repairs));
    const runs = placed.map(({ predictions }, at) => {
        const shared = (document) => predictions[targets.names().findExactly((0,model_document/* predictionId */.zd)(document))];
        return { name: byRun[at][0], predictions: gold.task === 'passages' ? gold.documents.map(shared) : predictions };
    });
    const all = placed.flatMap(({ strays }) => strays);
    const strays = [...new Set(all.flatMap(({ id }) => id ?? []))];
    const nameless = all.filter(({ id }) => id === undefined).length;
    const isInvalid = (_, row) => runs.some(({ predictions }) => predictions[row].invalid);
    const invalid = context.excused.length > 0 ? gold.documents.filter(isInvalid) : [];
    const notices = [
        ...side.notices,
        ...repairs.notices(options),
        ...listing([...new Set(invalid.map(model_document/* predictionId */.zd))], 'document', 'with a missing or unusable prediction, scored as having no boundaries'),
        ...listing(strays, 'prediction', 'for documents outside gold, not scored'),
        ...(nameless > 0 ? [`${(0,wording/* counted */.hS)(nameless, 'broken record')} in the predictions could not be read.`] : []),
        ...(given.byOrder === side.byOrder
            ? []
            : [
                `Only ${given.byOrder ? 'the predictions have' : 'gold has'} ids, so documents are paired by order. If both sides have them, name their keys with \`id-field\`.`,
            ]),
    ];
    return {
        gold,
        runs,
        strays,
        plans,
        chosen: side.chosen,
        notices,
        byOrder: isByOrder(byRun[0][1]) && documents.length > 1,
    };
}


/***/ }),

/***/ 549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Repairs)
/* harmony export */ });
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4500);

/** Counts the documents with each kind of repair. */
class Repairs {
    counts = new Map();
    add(repair) {
        if (repair !== undefined)
            this.counts.set(repair, (this.counts.get(repair) ?? 0) + 1);
    }
    notices({ side }) {
        return Array.from(this.counts, ([repair, count]) => `${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, side ? `${side} document` : 'document')} with ${repair}.`);
    }
}


/***/ }),

/***/ 5991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ planTables)
});

// EXTERNAL MODULE: ./dist/lib/support/lazy-list.js
var lazy_list = __webpack_require__(641);
// EXTERNAL MODULE: ./dist/lib/input/decoder.js
var decoder = __webpack_require__(8799);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/model/text.js
var model_text = __webpack_require__(8195);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var support_lists = __webpack_require__(5453);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/input/encodings/decode.js
var decode = __webpack_require__(7426);
// EXTERNAL MODULE: ./dist/lib/input/encodings/items.js
var encodings_items = __webpack_require__(3426);
// EXTERNAL MODULE: ./dist/lib/input/encodings/registry.js + 3 modules
var registry = __webpack_require__(8282);
// EXTERNAL MODULE: ./dist/lib/input/entries.js
var entries = __webpack_require__(1943);
// EXTERNAL MODULE: ./dist/lib/input/placing/extent.js
var extent = __webpack_require__(7734);
// EXTERNAL MODULE: ./dist/lib/input/placing/place.js + 1 modules
var place = __webpack_require__(3409);
// EXTERNAL MODULE: ./dist/lib/input/plan.js
var plan = __webpack_require__(696);
// EXTERNAL MODULE: ./dist/lib/input/encodings/flags.js
var flags = __webpack_require__(6921);
// EXTERNAL MODULE: ./dist/lib/input/encodings/spans.js
var encodings_spans = __webpack_require__(463);
// EXTERNAL MODULE: ./dist/lib/input/options.js
var input_options = __webpack_require__(8049);
// EXTERNAL MODULE: ./dist/lib/input/encodings/times.js
var times = __webpack_require__(780);
// EXTERNAL MODULE: ./dist/lib/input/infer/keys.js
var infer_keys = __webpack_require__(6438);
// EXTERNAL MODULE: ./dist/lib/input/encodings/chapter-lines.js
var chapter_lines = __webpack_require__(3469);
// EXTERNAL MODULE: ./dist/lib/input/encodings/chunks.js
var chunks = __webpack_require__(1982);
// EXTERNAL MODULE: ./dist/lib/input/encodings/tags.js
var tags = __webpack_require__(1101);
;// CONCATENATED MODULE: ./dist/lib/input/infer/kinds.js
// What lists of values look like.










const isFraction = (item) => Math.abs((0,flags/* scoreOf */.uw)(item) % 1) > 0;
const isProbability = (item) => (0,flags/* scoreOf */.uw)(item) >= 0 && (0,flags/* scoreOf */.uw)(item) <= 1 && !(Array.isArray(item) && item.length > 2);
function kindOfObjects(items) {
    const texts = items.map(chunks/* chunkOf */.Xe);
    const spans = items.map((item) => (0,encodings_spans/* spanOf */.ee)(item));
    const areSpans = spans.every(([, end]) => !Number.isNaN(end));
    // A span's `text` is the chunk only if the span counts its characters.
    const isChunk = (text, at) => typeof text === 'string' &&
        (!areSpans || [text.length, (0,model_text/* countCodePoints */.sA)(text)].includes(spans[at][1] - spans[at][0]));
    return (areSpans ? texts.every(isChunk) : texts.some(isChunk)) ? 'chunks' : areSpans ? 'pairs' : 'lists';
}
function kindOf(all) {
    const [first] = all;
    const isFlag = (item) => (0,flags/* flagOf */.iP)(item) !== undefined && (!Array.isArray(item) || typeof item[0] === 'string');
    if (all.every(isFlag))
        return all.every((item) => (0,encodings_items/* numberOf */.rl)(item) === 1) ? 'ones' : 'flags';
    if (all.some(isFraction) && all.every((item) => isProbability(item) || (0,flags/* scoreOf */.uw)(item) === -100))
        return 'flags';
    const isChapterLine = (item) => typeof item === 'string' && item.includes(':') && (0,chapter_lines/* chapterLines */.V)([item]).length > 0;
    if (all.some(times/* looksTimed */.it) || all.every(isChapterLine))
        return 'times';
    if (!Number.isNaN((0,encodings_items/* numberOf */.rl)(first)))
        return 'numbers';
    if (typeof first === 'string')
        return all.every(tags/* isTag */.d) ? 'tags' : 'strings';
    const items = (0,encodings_spans/* unnested */.lE)(all);
    if ((0,encodings_items/* isObject */.Gv)(items[0]))
        return kindOfObjects(items);
    return items.length > 0 && items.every((item) => !Number.isNaN((0,encodings_spans/* spanOf */.ee)(item)[1])) ? 'pairs' : 'lists';
}
/** The commonest kind, so that one bad record is reported as such and does not sway the reading of the rest. */
function commonestKind(lists) {
    const counts = new Map();
    for (const kind of lists.map(kindOf))
        counts.set(kind, (counts.get(kind) ?? 0) + 1);
    // Lists of ones fit masses and flags alike, so they decide nothing. Times may be whole seconds in most documents.
    counts.delete('ones');
    if (counts.has('times') && !counts.has('strings') && !counts.has('flags'))
        return 'times';
    return ([...counts].sort((a, b) => b[1] - a[1] || Number(b[0] === 'numbers') - Number(a[0] === 'numbers'))[0]?.[0] ?? 'ones');
}
/** Fewer documents than this could all show a pattern by chance. */
const ENOUGH_DOCUMENTS = 20;
function flagsFormat(padded) {
    const lists = padded.map((items) => (items.includes(-100) ? items.filter((item) => item !== -100) : items));
    const allStart = lists.every((items) => (0,flags/* flagOf */.iP)(items[0]));
    const allEnd = lists.every((items) => (0,flags/* flagOf */.iP)(items.at(-1)));
    if (lists.length < ENOUGH_DOCUMENTS || allStart === allEnd)
        return undefined;
    return allStart ? (0,plan/* choice */.Yq)('starts', 'every document starts with 1') : (0,plan/* choice */.Yq)('ends', 'every document ends in 1');
}
function looksLikePositions(lists) {
    const counting = lists.filter((items) => items.every((item, at) => [0, 1].includes((0,encodings_items/* numberOf */.rl)(item) - (at === 0 ? 0 : (0,encodings_items/* numberOf */.rl)(items[at - 1])))));
    return counting.some((items) => new Set(items).size < items.length) && counting.length >= 0.9 * lists.length;
}
const rises = (items) => items.every((item, at) => at === 0 || (0,encodings_items/* numberOf */.rl)(item) > (0,encodings_items/* numberOf */.rl)(items[at - 1]));
/** A few lists of masses may rise by chance, as 2 3 6 does. */
const looksLikeOffsets = (lists) => lists.every(rises) && new Set(lists.filter(({ length }) => length > 1).map(String)).size >= ENOUGH_DOCUMENTS;
/** Inclusive spans, read as half-open ones, leave a hole of one unit after each, and those of one unit vanish. */
function looksInclusive(lists) {
    const all = lists.map((items) => items.map((item) => (0,encodings_spans/* spanOf */.ee)(item)));
    const holes = all.flatMap((spans) => spans.slice(1).map(([start], at) => start - spans[at][1]));
    const vanishes = all.some((spans) => spans.some(([start, end]) => start === end));
    return holes.length > 0 && (holes.every((hole) => hole === 1) || (vanishes && !holes.includes(0)));
}

// EXTERNAL MODULE: ./dist/lib/input/infer/values.js
var values = __webpack_require__(64);
;// CONCATENATED MODULE: ./dist/lib/input/infer/format.js
// How the values under one key are written.












function byName({ key, isTimed }, listsOf) {
    const { stem, format: named } = (0,infer_keys/* meaningOf */.Pr)(key ?? '');
    const mayHoldTimes = !named || ['starts', 'offsets', 'spans', 'chunks', 'positions'].includes(named);
    if (isTimed && mayHoldTimes)
        return (0,plan/* choice */.Yq)('times', 'gold holds times');
    // Some names are also in use for other things, so their values are looked at.
    if (named === 'spans' && listsOf().some((items) => items.some(times/* looksTimed */.it)))
        return undefined;
    if (named === 'positions' &&
        listsOf().every(rises) &&
        listsOf().some((items) => (0,encodings_items/* numberOf */.rl)(items.at(-1)) > items.length && items.length > 1))
        return ['Has positions that only rise, as the offsets of boundaries do.', 'offsets', 'last-units', 'positions'];
    const isBeginsAndOthers = (items) => items.every((item) => typeof item === 'string' && /^[BO](-|$)/i.test(item));
    if (named === 'tags' && listsOf().every(isBeginsAndOthers) && listsOf().some((items) => new Set(items).size > 1))
        return [
            'Has only the tags B and O, where O may be a segment of one unit or any unit but the first.',
            'starts',
            'tags',
        ];
    if (named)
        return (0,plan/* choice */.Yq)(named, "by the key's name");
    if (!(0,infer_keys/* isBoundaryKey */.er)(stem) ||
        listsOf().length === 0 ||
        ['flags', 'times', 'pairs', 'chunks', 'strings'].includes(commonestKind(listsOf())))
        return undefined;
    const found = `Has ${(0,wording/* quote */.hD)(key ?? '')}, which may count the units before each boundary, index the last unit, or be seconds.`;
    return [found, 'offsets', 'last-units', 'gaps', 'ends', 'starts', 'masses', 'times'];
}
/** A column in which hardly a value repeats is text, and as labels it would put a boundary in every gap. */
function labelsOrDoubt({ file, key }, lists) {
    const labels = lists.flat();
    const repeats = labels.filter((label, at) => label === labels[at - 1]).length;
    if (repeats > 0.05 * labels.length)
        return (0,plan/* choice */.Yq)('positions', 'its labels repeat');
    const marker = (0,values/* markerIn */.AF)(labels.slice(0, 100).map(String));
    const remedy = marker
        ? `If \`${marker}\` marks the boundaries in each, set \`separator\``
        : 'Name the field that holds the segmentation';
    const message = `Has another value in nearly every row of ${(0,wording/* quote */.hD)(key ?? '')}, such as ${(0,wording/* describe */.q0)(labels[0])}. ${remedy}, or set \`format: positions\` if they are labels.`;
    throw new errors/* SegEvalError */.YS({ file, message });
}
function byValues(evidence, lists, hasText) {
    const { stem } = (0,infer_keys/* meaningOf */.Pr)(evidence.key ?? '');
    // Each value is then an empty list of boundaries, or faulty in any format.
    if (lists.length === 0)
        return (0,plan/* choice */.Yq)('offsets', 'no value holds anything');
    const kind = commonestKind(lists);
    const byLook = (format) => (0,plan/* choice */.Yq)(format, 'by its values');
    if (stem === 'segments' && (kind === 'numbers' || kind === 'ones') && !looksLikeOffsets(lists))
        return byLook('masses');
    if (stem === 'segments' && (kind === 'strings' || kind === 'tags'))
        return byLook('chunks');
    switch (kind) {
        case 'ones':
        case 'flags': {
            const found = 'Holds flags, which may mark the gaps between units, the last unit of each segment or the first.';
            if (evidence.areLabels)
                return (flagsFormat(lists) ?? [
                    'Holds a flag a row, which may mark the last unit of each segment or the first, or be its label.',
                    'ends',
                    'starts',
                    'positions',
                ]);
            if (evidence.areGaps())
                return (0,plan/* choice */.Yq)('gaps', 'the list of sentences is one longer');
            return flagsFormat(lists) ?? [found, 'gaps', 'ends', 'starts', kind === 'ones' ? 'masses' : 'positions'];
        }
        case 'numbers':
            if (stem === 'chapters' || (lists.some((items) => items.some(isFraction)) && lists.every(rises)))
                return byLook('times');
            if (looksLikeOffsets(lists))
                return ['Holds numbers that rise in every document.', 'offsets', 'last-units', 'masses', 'times'];
            if (!evidence.areLabels && !/label|topic|cluster|speaker/.test(stem) && !looksLikePositions(lists))
                return byLook('masses');
            if (evidence.areLabels && looksLikePositions(lists))
                return byLook('positions');
            return ["Holds numbers that may be each unit's segment label or each segment's length.", 'positions', 'masses'];
        case 'strings':
            if (evidence.areLabels)
                return labelsOrDoubt(evidence, lists);
            return ["Holds strings that may be each unit's segment label or each segment's text.", 'positions', 'chunks'];
        case 'pairs':
            if (stem === 'chapters' && !hasText)
                return byLook('times');
            // Over text, the hole is the space between two sentences.
            if (hasText || !looksInclusive(lists.map(encodings_spans/* unnested */.lE)))
                return byLook('spans');
            return ['Holds spans whose ends may or may not belong to them.', 'inclusive-spans', 'spans'];
        case 'lists':
            if (stem === 'chapters')
                return byLook('times');
            if (lists.some((items) => items.some((item) => Array.isArray(item) && item.length === 0)))
                return byLook('sets');
            return [
                'Holds lists of lists or objects in no evident format.',
                ...registry/* RECORD_FORMAT_NAMES */.r$.filter((name) => name !== 'times'),
            ];
        case 'times':
        case 'tags':
        case 'chunks':
            return byLook(kind);
    }
}
/** Decides from the key's name or from the values. What stays in doubt is an error that names the formats that fit. */
function inferFormat(evidence, options, hasText) {
    const { file, key, values, fits } = evidence;
    const { format, sharedFormat, separator } = options;
    const named = (0,infer_keys/* meaningOf */.Pr)(key ?? '').format;
    if (sharedFormat && named !== format && [named, format].every((name) => name === 'ends' || name === 'starts'))
        throw (0,input_options/* inDoubt */.aE)(file, options, `Has a key that says ${named}, while \`format\` says ${format}.`, ['ends', 'starts']);
    if ((0,registry/* isRecordFormat */.p9)(format))
        return (0,plan/* choice */.Yq)(format, plan/* AS_SET */.ce);
    let lists;
    const listsOf = () => (lists ??= values()
        .map((value) => (0,encodings_items/* itemsOf */.S3)(value, { spelled: typeof value === 'string' }) ?? [])
        .filter(({ length }) => length > 0));
    const splitsText = separator !== undefined || format === 'words' || format === 'lines' || format === 'tokens';
    if (splitsText &&
        !named &&
        (0,support_lists/* holdsForMost */.lb)(values(100), (value) => !['numbers', 'flags', 'pairs'].includes(kindOf([value].flat()))))
        return (0,plan/* choice */.Yq)('chunks', 'the values are text to split');
    const finding = byName(evidence, listsOf) ?? byValues(evidence, listsOf(), hasText);
    if (!Array.isArray(finding))
        return finding;
    const [found, ...choices] = finding;
    const fitting = choices.filter(fits);
    if (fitting.length === 1 && options.side === 'predicted')
        return (0,plan/* choice */.Yq)(fitting[0], 'no other format fits gold');
    const example = listsOf()[0]?.slice(0, 6).map(wording/* describe */.q0).join(', ') ?? '';
    throw (0,input_options/* inDoubt */.aE)(file, options, `${found} The first starts ${example}.`, fitting.length > 0 ? fitting : choices);
}

;// CONCATENATED MODULE: ./dist/lib/input/infer/conventions.js








/** What a format leaves open. */
function inferConventions(format, { file, values }, options) {
    const { threshold, separator } = options;
    const itemsIn = (value) => (0,encodings_items/* itemsOf */.S3)(value, registry/* RECORD_FORMATS */.ZN[format]) ?? [];
    if (format === 'inclusive-spans')
        return {
            origin: (0,encodings_spans/* originOf */.yv)(values()
                .map(itemsIn)
                .filter(({ length }) => length > 0)),
        };
    if (format !== 'gaps' && format !== 'ends' && format !== 'starts')
        return { separator };
    const scored = values(threshold === undefined ? 20 : undefined).find((value) => itemsIn(value).some(isFraction));
    if (scored === undefined || threshold !== undefined)
        return { threshold: scored === undefined ? undefined : threshold };
    const message = `Holds scores such as ${(0,flags/* scoreOf */.uw)(itemsIn(scored).find(isFraction))}, not flags. Set \`threshold\` to the least that marks a boundary, such as 0.5.`;
    throw new errors/* SegEvalError */.YS({ file, message });
}

// EXTERNAL MODULE: ./dist/lib/input/infer/rivals.js
var rivals = __webpack_require__(7511);
// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var segmentation = __webpack_require__(3098);
;// CONCATENATED MODULE: ./dist/lib/input/infer/text.js
// Which text a value is laid over, and what its numbers count.





/** The length that a value states or reaches. */
function statedLength({ decoded, length }) {
    if ('ends' in decoded)
        return (0,segmentation/* lengthOf */.Y5)(decoded);
    return length ?? ('spans' in decoded ? (0,extent/* reachOf */.xw)(decoded) : undefined);
}
function inferText(specimens, keys, { unit }) {
    const none = { text: (0,plan/* choice */.Yq)(undefined, ''), unit: (0,plan/* choice */.Yq)(undefined, ''), countsUnits: false };
    const decoded = specimens[0]?.decoded;
    if (!decoded || ('times' in decoded && !('ends' in decoded)))
        return none;
    const isGiven = keys.running === undefined && specimens.some(({ running }) => running !== undefined);
    const over = (counted, reason, countsUnits = false) => ({
        text: (0,plan/* choice */.Yq)(keys.running, isGiven ? 'from `text`' : 'by its name'),
        unit: (0,plan/* choice */.Yq)(counted, unit === counted ? plan/* AS_SET */.ce : reason),
        countsUnits,
    });
    const mostly = (test) => (0,support_lists/* holdsForMost */.lb)(specimens, (specimen) => specimen.running !== undefined && test(specimen.running, specimen));
    if ('pieces' in decoded) {
        const holdsChunks = mostly((running, { decoded: own }) => 'pieces' in own && (0,model_text/* withoutSpaces */.eC)(running).includes((0,model_text/* withoutSpaces */.eC)(own.pieces[0])));
        return isGiven || holdsChunks ? over(unit ?? 'character', 'the chunks are found in it') : none;
    }
    if ('ends' in decoded && decoded.text) {
        const isSame = mostly((running, { decoded: own }) => 'ends' in own && own.text && !(0,model_text/* firstDifference */.at)(running, own.text.content));
        return decoded.text.unit === 'character' && (isGiven || isSame) ? over('character', 'it is the same text') : none;
    }
    const isOpen = !('ends' in decoded) && specimens.every(({ length }) => length === undefined);
    const fitsList = (specimen) => specimen.list !== undefined &&
        (statedLength(specimen) === specimen.list.length ||
            (isOpen && !specimen.running && (0,extent/* reachOf */.xw)(specimen.decoded) <= specimen.list.length));
    const staysInList = isOpen && specimens.every(({ decoded: own, list }) => list && (0,extent/* reachOf */.xw)(own) <= list.length);
    if ((0,support_lists/* holdsForMost */.lb)(specimens, fitsList) || staysInList)
        return {
            text: (0,plan/* choice */.Yq)(keys.list, 'it has an item a unit'),
            unit: (0,plan/* choice */.Yq)('line', 'an item of the list is a unit'),
            countsUnits: true,
        };
    const matches = (count) => mostly((running, specimen) => count(running) === statedLength(specimen));
    const byUnit = (counted) => (unit ?? counted) === counted && matches((running) => (0,model_text/* countUnits */.jK)((0,model_text/* runningText */.LQ)(running, counted)));
    if ((unit ?? 'character') === 'character' && matches(model_text/* countCodePoints */.sA))
        return over('character', 'the value counts its code points');
    const counted = ['character', 'word', 'line'].find(byUnit);
    if (counted)
        return over(counted, `the value is as long as it has ${counted}s`, true);
    const isThere = isGiven || (isOpen && mostly(() => true));
    return isThere ? over(unit ?? 'character', 'offsets and spans count its code points') : none;
}

;// CONCATENATED MODULE: ./dist/lib/input/infer/notation.js


















const SPECIMENS = 50;
function textKeysOf(table, { field, rows }, hasSources) {
    // A row that is a segment holds its own text, not the document's.
    if (rows.value === 'segment')
        return { list: undefined, running: undefined };
    const beside = field.value?.includes('.') ? field.value.slice(0, field.value.lastIndexOf('.') + 1) : undefined;
    const nested = table
        .nestedKeys()
        .filter((key) => key.startsWith('data.') || (beside !== undefined && key.startsWith(beside)));
    const keys = [...table.keys, ...nested].filter((key) => key !== field.value && (0,infer_keys/* isTextKey */.H9)(key));
    if (rows.value === 'unit')
        return { list: keys[0], running: undefined };
    const isList = (key) => table.sample(key).some(decoder/* unitListOf */.qr);
    const running = keys.filter((key) => !isList(key) && table.sample(key).some((value) => typeof value === 'string'));
    return {
        list: keys.find(isList),
        running: hasSources ? undefined : (running.find((key) => (0,infer_keys/* plainKey */.y7)(key) === 'text') ?? running[0]),
    };
}
/** Predicted offsets count gold's units where their own length says so, and not the code points of its text. */
function countsGoldUnits(pairs) {
    const telling = pairs.filter(([, gold]) => gold?.text && (0,model_text/* countCodePoints */.sA)(gold.text.content.trim()) !== gold.length);
    return (0,support_lists/* holdsForMost */.lb)(telling, ([{ decoded, length }, gold]) => (length ?? ('spans' in decoded ? (0,extent/* reachOf */.xw)(decoded) : undefined)) === gold?.length);
}
/** Decides how a table's values are written, and what text they are laid over. */
function inferNotation(table, structure, all, options, surroundings) {
    const { sourceOf, goldOf, isTimed = false } = surroundings;
    const isSound = ({ fault }) => fault === undefined;
    const sound = (most = all.length) => {
        const first = (0,lazy_list/* listOf */.c)(all, most);
        return first.every(isSound) ? first : (0,lazy_list/* listOf */.c)(all).filter(isSound).slice(0, most);
    };
    const sampleOf = (entries) => (0,support_lists/* spreadOver */.aI)(entries.length, SPECIMENS).map((at) => entries.at(at));
    const sample = sampleOf(sampleOf(all).every(isSound) ? all : sound());
    const areLabels = structure.rows.value === 'unit';
    const keys = textKeysOf(table, structure, sourceOf !== undefined);
    const lengthKey = structure.rows.value === 'document' ? table.keys.find(infer_keys/* isLengthKey */._q) : undefined;
    const beside = (entry, key) => key && (0,decoder/* besideOf */.A4)(entry, table.reader(key), areLabels);
    const specimenOf = (entry, decoded) => {
        const [running, length] = [
            sourceOf?.(entry) ?? beside(entry, keys.running),
            lengthKey && table.reader(lengthKey)((0,entries/* firstRow */.rI)(entry)),
        ];
        return {
            decoded,
            length: (0,encodings_items/* isBlank */.z3)(length) ? undefined : (0,encodings_items/* numberOf */.rl)(length),
            list: (0,decoder/* unitListOf */.qr)(beside(entry, keys.list)),
            running: typeof running === 'string' ? running : undefined,
        };
    };
    const decodeIn = (format, conventions, entry) => (0,decode/* decodeValue */.w)(entry.value, registry/* RECORD_FORMATS */.ZN[format], conventions, goldOf?.(entry)?.isUnit ?? (0,decode/* unitsAmong */.m)(entry.value, registry/* RECORD_FORMATS */.ZN[format]));
    const evidence = {
        file: table.file,
        key: structure.field.value,
        areLabels,
        isTimed,
        values: (most) => sound(most).map(({ value }) => value),
        areGaps: () => keys.list !== undefined &&
            sound().every((entry) => (0,decoder/* unitListOf */.qr)(beside(entry, keys.list))?.length === ((0,encodings_items/* itemsOf */.S3)(entry.value, { spelled: true })?.length ?? 0) + 1),
        fits: (format) => (!goldOf || (format === 'times') === isTimed) &&
            (0,support_lists/* holdsForMost */.lb)(sample, (entry) => {
                const decoded = decodeIn(format, {
                    threshold: /\.\d*[1-9]/.test(String(entry.value)) ? 0.5 : undefined,
                }, entry);
                const gold = goldOf?.(entry);
                return (typeof decoded !== 'string' &&
                    (!gold ||
                        typeof (0,place/* place */.i)(decoded, gold, { countsUnits: false, timeStep: options.timeStep, mayOverlap: true }) !==
                            'string'));
            }),
    };
    const [{ format: implied, container }] = table.sheets;
    const hasText = sourceOf !== undefined ||
        keys.running !== undefined ||
        sample.some((entry) => goldOf?.(entry)?.text?.unit === 'character');
    const isLayout = container.value === 'text';
    const format = implied && (isLayout || !(0,registry/* isRecordFormat */.p9)(options.format))
        ? (0,plan/* choice */.Yq)(implied, isLayout ? container.reason : "segeval's own layout")
        : inferFormat(evidence, options, hasText);
    const encoded = isLayout ? undefined : format.value;
    const conventions = encoded ? inferConventions(encoded, evidence, options) : {};
    if (encoded)
        (0,rivals/* refuseRivals */.o$)(table, structure, encoded, options);
    if (goldOf && (format.value === 'times') !== isTimed) {
        const message = `Was read as ${format.value}${structure.field.value ? ` from ${(0,wording/* quote */.hD)(structure.field.value)}` : ''}, while gold ${isTimed ? 'holds' : 'does not hold'} times. If both sides do, set \`format: times\`.`;
        throw new errors/* SegEvalError */.YS({ file: table.file, message });
    }
    const mayLieOverText = hasText || keys.list !== undefined || sample.some((entry) => goldOf?.(entry)?.text);
    const pairs = (mayLieOverText ? sample : []).flatMap((entry) => {
        const decoded = encoded ? decodeIn(encoded, conventions, entry) : entry.value;
        return typeof decoded === 'string' ? [] : [[specimenOf(entry, decoded), goldOf?.(entry)]];
    });
    const text = inferText(pairs.map(([specimen]) => specimen), keys, options);
    const isPositional = encoded !== undefined && (registry/* RECORD_FORMATS */.ZN[encoded].needsLength === true || encoded.endsWith('spans'));
    const isWhole = (key) => (0,infer_keys/* isDurationKey */.ig)(key) && (0,infer_keys/* meaningOf */.Pr)(key).side !== (options.side === 'gold' ? 'predicted' : 'gold');
    return {
        format,
        conventions,
        ...text,
        countsUnits: goldOf ? countsGoldUnits(pairs) : text.countsUnits,
        length: isPositional ? lengthKey : undefined,
        duration: encoded === 'times' && (structure.rows.value === 'document' || hasOneValueADocument(table, sample))
            ? [...table.keys, ...table.nestedKeys().filter((key) => /^(format|metadata|info)\./.test(key))].find(isWhole)
            : undefined,
    };
}
/** In rows that are chapters, a `duration` is the recording's only if it is the same in all of a document's rows. */
function hasOneValueADocument(table, sample) {
    const key = table.keys.find(infer_keys/* isDurationKey */.ig);
    const valuesOf = (entry) => (0,decoder/* besideOf */.A4)(entry, table.reader(key), true);
    const latest = (entry) => Math.max(...entry.value.map((row) => (0,encodings_items/* numberOf */.rl)(row?.start) || 0));
    return (key !== undefined &&
        sample.every((entry) => new Set(valuesOf(entry)).size === 1 && (0,encodings_items/* numberOf */.rl)(valuesOf(entry)[0]) > latest(entry)));
}

// EXTERNAL MODULE: ./dist/lib/input/side.js + 4 modules
var side = __webpack_require__(7060);
;// CONCATENATED MODULE: ./dist/lib/input/side-plan.js




/** Makes each table's plan, and the decoder that follows it. */
function planTables({ structures, entries }, options, surroundings) {
    const decoders = new Map();
    const plans = Array.from(structures, ([table, structure]) => {
        const own = structures.size === 1 ? entries : (0,lazy_list/* listOf */.c)(entries).filter((entry) => entry.table === table);
        const notation = inferNotation(table, structure, own, options, surroundings);
        decoders.set(table, new decoder/* Decoder */.XM(table, notation, structure.rows.value === 'unit', options));
        return { ...structure, ...notation, files: table.sheets.map(({ file }) => file) };
    });
    return { plans, decoders };
}


/***/ }),

/***/ 7060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ readEntries)
});

// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/support/lazy-list.js
var lazy_list = __webpack_require__(641);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var support_lists = __webpack_require__(5453);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/input/entries.js
var input_entries = __webpack_require__(1943);
// EXTERNAL MODULE: ./dist/lib/input/containers/sheet.js
var containers_sheet = __webpack_require__(3979);
// EXTERNAL MODULE: ./dist/lib/input/encodings/items.js
var items = __webpack_require__(3426);
// EXTERNAL MODULE: ./dist/lib/input/infer/values.js
var infer_values = __webpack_require__(64);
;// CONCATENATED MODULE: ./dist/lib/input/grouped-rows.js






/** The first row before `end` with another value than the row `first` has. */
function nextChange(read, first, end) {
    const value = read(first);
    let row = first + 1;
    while (row < end && read(row) === value)
        row++;
    return row;
}
/** Adds one sheet's rows to the groups. `scope` keeps them apart from the groups of other sheets. */
function groupRows(table, sheet, hasIds, read, groups, scope) {
    const { file, lines, blocks, faultAt } = table.sheets[sheet];
    const start = table.starts[sheet];
    const end = start + lines.length;
    const idAt = hasIds ? read.id : (row) => blocks?.[row - start];
    const parting = [idAt, read.annotator, read.run].filter((reader) => reader !== containers_sheet/* NOTHING */.K$);
    const changes = parting.map(() => start);
    for (let first = start; first < end;) {
        const [name, annotator, run] = [(0,infer_values/* nameOf */.Vb)(idAt(first)), (0,infer_values/* nameOf */.Vb)(read.annotator(first)), (0,infer_values/* nameOf */.Vb)(read.run(first))];
        const key = `${scope}\0${annotator ?? ''}\0${run ?? ''}\0${name ?? ''}`;
        let group = groups.get(key);
        if (!group) {
            const fault = hasIds && name === undefined ? (faultAt?.(first - start) ?? (0,input_entries/* badId */.rD)(idAt(first))) : undefined;
            group = { id: hasIds ? name : undefined, annotator, run, file, line: lines[first - start], fault, stretches: [] };
            groups.set(key, group);
        }
        let next = end;
        for (let at = 0; at < parting.length; at++) {
            if (changes[at] === first)
                changes[at] = nextChange(parting[at], first, end);
            next = Math.min(next, changes[at]);
        }
        for (let at = first - start; faultAt && group.fault === undefined && at < next - start; at++) {
            const fault = faultAt(at);
            if (fault !== undefined)
                Object.assign(group, { fault, line: lines[at] });
        }
        // A list made by `push` takes room for 17.
        if (group.stretches.length === 0)
            group.stretches = [[first, next]];
        else
            group.stretches.push([first, next]);
        first = next;
    }
}
function rowsIn(stretches) {
    const rows = new Array(stretches.reduce((count, [first, end]) => count + end - first, 0));
    let count = 0;
    for (const [first, end] of stretches)
        for (let row = first; row < end; row++)
            rows[count++] = row;
    return rows;
}
function areInOrder(rows, orderOf) {
    for (let at = 1, last = (0,items/* numberOf */.rl)(orderOf(rows[0])); at < rows.length; at++) {
        const place = (0,items/* numberOf */.rl)(orderOf(rows[at]));
        if (!(place > last))
            return false;
        last = place;
    }
    return true;
}
/** Sorts a document's rows by a key, and says what is wrong with that key's values. */
function sortRows(rows, orderOf, key) {
    const order = rows.map((row) => (0,items/* numberOf */.rl)(orderOf(row)));
    const sorted = order.map((_, at) => at).sort((a, b) => order[a] - order[b]);
    const inOrder = sorted.map((at) => rows[at]);
    const twice = sorted.find((at, index) => Number.isNaN(order[at]) || order[at] === order[sorted[index - 1]]);
    if (twice === undefined || (key.startsWith('start') && !Number.isNaN(order[twice])))
        return { rows: inOrder };
    const found = orderOf(rows[twice]);
    const fault = (0,items/* isBlank */.z3)(found)
        ? `has a row without its ${(0,wording/* quote */.hD)(key)}. Give every row one.`
        : `has ${(0,wording/* quote */.hD)(key)} ${(0,wording/* describe */.q0)(found)} in more than one row. Remove the copy, or say what tells the rows apart with \`id-field\` or \`runs\`.`;
    return { rows: inOrder, fault };
}
function groupedEntries(table, structure, options) {
    const read = (0,input_entries/* readersOf */.cU)(table, structure, options);
    const hasIds = structure.id.value !== undefined;
    // A document's rows may go on in the next shard, unless each file is a run.
    const spansFiles = hasIds && !(options.side === 'predicted' && options.runs === 'file');
    const byKey = new Map();
    table.sheets.forEach((_, sheet) => groupRows(table, sheet, hasIds, read, byKey, spansFiles ? '' : String(sheet)));
    const groups = [...byKey.values()];
    const { value: orderKey } = structure.order;
    const orderOf = table.reader(orderKey);
    return new lazy_list/* LazyList */.V(groups.length, (at) => {
        const { id, annotator, run, file, line, fault, stretches } = groups[at];
        const listed = rowsIn(stretches);
        const sorted = orderKey === undefined || areInOrder(listed, orderOf) ? undefined : sortRows(listed, orderOf, orderKey);
        const rows = sorted?.rows ?? listed;
        const value = rows.map((row) => read.value(row));
        return { id, annotator, run, file, line, value, fault: fault ?? sorted?.fault, table, rows };
    });
}

// EXTERNAL MODULE: ./dist/lib/input/infer/keys.js
var infer_keys = __webpack_require__(6438);
// EXTERNAL MODULE: ./dist/lib/support/memoize.js
var memoize = __webpack_require__(6652);
// EXTERNAL MODULE: ./dist/lib/input/options.js
var input_options = __webpack_require__(8049);
// EXTERNAL MODULE: ./dist/lib/input/plan.js
var plan = __webpack_require__(696);
// EXTERNAL MODULE: ./dist/lib/input/encodings/chunks.js
var chunks = __webpack_require__(1982);
// EXTERNAL MODULE: ./dist/lib/input/encodings/flags.js
var flags = __webpack_require__(6921);
// EXTERNAL MODULE: ./dist/lib/input/encodings/registry.js + 3 modules
var registry = __webpack_require__(8282);
// EXTERNAL MODULE: ./dist/lib/input/encodings/spans.js
var spans = __webpack_require__(463);
// EXTERNAL MODULE: ./dist/lib/input/infer/rivals.js
var rivals = __webpack_require__(7511);
// EXTERNAL MODULE: ./dist/lib/input/encodings/times.js
var times = __webpack_require__(780);
;// CONCATENATED MODULE: ./dist/lib/input/infer/rows.js
// Whether a row is a document, a segment or a unit.











const splitsText = ({ format, separator }) => format === 'chunks' || format === 'words' || format === 'separated' || separator !== undefined;
/** Whether a row says where a segment lies or what it says, as a chunker's and a chapter list's do. */
function areSegments(table) {
    const has = (names) => [...table.keys, ...table.nestedKeys()].some((key) => names.some((name) => (0,infer_keys/* plainKey */.y7)(name) === (0,infer_keys/* plainKey */.y7)(key)) && table.sample(key).every(infer_values/* isScalar */.jn));
    const isChunk = has(chunks/* CHUNK_KEYS */.VX.slice(0, 2)) || (has(chunks/* CHUNK_KEYS */.VX) && has([...spans/* START_KEYS */.gb, 'element_id', 'chunk_id', 'chunk_index']));
    return (isChunk ||
        has([...times/* TIME_KEYS */.N6, 'start_ms']) ||
        (has(spans/* START_KEYS */.gb) && (has([...spans/* END_KEYS */.HA, 'length', 'title']) || table.sample(undefined).some(times/* looksTimed */.it))));
}
function rowsOf(field, table, options, repeats) {
    const values = table.sample(field);
    const format = (0,registry/* isRecordFormat */.p9)(options.format) ? options.format : (0,infer_keys/* meaningOf */.Pr)(field ?? '').format;
    const whole = (0,plan/* choice */.Yq)('document', 'each holds a whole segmentation');
    const isLabel = (value) => (0,flags/* flagOf */.iP)(value) !== undefined;
    if (table.sheets[0].ids || table.sheets[0].format || values.length === 0 || !values.every(infer_values/* isScalar */.jn))
        return whole;
    if (splitsText(options) && values.some((value) => Number.isNaN((0,items/* numberOf */.rl)(value))))
        return options.format === 'chunks' &&
            options.separator === undefined &&
            !(0,infer_values/* areLists */.Y8)(values) &&
            (repeats() || !table.keys.some(infer_keys/* isIdKey */.p9))
            ? (0,plan/* choice */.Yq)('segment', 'each holds a chunk')
            : whole;
    // One odd cell among labels is a bad label, and no sign of lists.
    const isLoneOddity = !(0,support_lists/* holdsForMost */.lb)(values, infer_values/* isSeveral */.lR) && values.some(infer_values/* isSeveral */.lR) && repeats();
    if (((0,infer_values/* areLists */.Y8)(values) && !isLoneOddity) || values.some((value) => typeof value === 'string' && value.includes('\n')))
        return whole;
    if (format && !registry/* RECORD_FORMATS */.ZN[format].itemAUnit)
        return repeats() ? (0,plan/* choice */.Yq)('segment', 'ids repeat') : whole;
    if (field === undefined && !format && !values.every(isLabel))
        return whole;
    return table.length === table.sheets.length ? whole : (0,plan/* choice */.Yq)('unit', 'each holds one label');
}

;// CONCATENATED MODULE: ./dist/lib/input/infer/field.js











function mayHoldValue(key, options) {
    const { side, excludedField, idFields = [], runs, groupBy } = options;
    const isTaken = ['', excludedField, runs, groupBy, ...idFields].some((name) => name !== undefined && (0,infer_keys/* plainKey */.y7)(name) === (0,infer_keys/* plainKey */.y7)(key));
    const isOtherSide = side !== undefined && ((0,infer_keys/* meaningOf */.Pr)(key).side ?? side) !== side;
    const isOther = [infer_keys/* isIdKey */.p9, infer_keys/* isAnnotatorKey */.WX, infer_keys/* isLengthKey */._q, infer_keys/* isDurationKey */.ig].some((test) => test(key));
    return !(isTaken || isOtherSide || isOther || ((0,infer_keys/* isTextKey */.H9)(key) && !splitsText(options)));
}
/** Of several keys, those for this side come first, and then those named like the format that is set, or like any. */
function surest(found, { format }) {
    const narrowed = (among, test) => among.some(test) ? among.filter(test) : among;
    const ofSide = narrowed(found, (key) => (0,infer_keys/* meaningOf */.Pr)(key).side);
    const ofFormat = narrowed(ofSide, (key) => format !== undefined && (0,infer_keys/* meaningOf */.Pr)(key).format === format);
    return narrowed(ofFormat, (key) => (0,infer_keys/* meaningOf */.Pr)(key).format);
}
function holdsNestedSpans(table, path) {
    const firstItem = (key) => table.sample(key).filter(Array.isArray).flat()[0];
    const isSpan = (item) => !Number.isNaN((0,spans/* spanOf */.ee)((0,spans/* unnested */.lE)([item])[0])[1]);
    const [outer, inner] = [firstItem(path.split('.')[0]), firstItem(path)];
    return !isSpan(outer) && isSpan(inner) && ((0,items/* isObject */.Gv)(inner) || /spans?$/.test(path));
}
const WHOLE_ROWS = Symbol('a row is a segment, under no one key');
/** The places where a segmentation may be, the surest first. A later one is not looked for until it is needed. */
function* candidates(table, eligible, options, repeats) {
    const { sample } = table;
    const isNamed = (key) => (0,infer_keys/* meaningOf */.Pr)(key).namesSegmentation;
    const namesFormat = (key) => (0,infer_keys/* meaningOf */.Pr)(key).format !== undefined;
    const isList = (key) => (0,infer_values/* areLists */.Y8)(sample(key));
    const isLabel = (key) => sample(key).length > 0 && sample(key).every(infer_values/* isScalar */.jn) && !isList(key);
    const isFlag = (key) => isLabel(key) && sample(key).every((value) => (0,flags/* flagOf */.iP)(value) !== undefined);
    const isUnitFormat = (0,registry/* isRecordFormat */.p9)(options.format) && registry/* RECORD_FORMATS */.ZN[options.format].itemAUnit;
    yield ['it holds chapters', eligible.filter((key) => (0,infer_keys/* meaningOf */.Pr)(key).stem === 'chapters' && isList(key))];
    if (options.threshold !== undefined && options.side !== 'gold')
        yield ['`threshold` is set', eligible.filter(infer_keys/* isScoreKey */.qg)];
    yield ['by its name', eligible.filter((key) => isNamed(key) && (isList(key) || (namesFormat(key) && !isLabel(key))))];
    const labels = eligible.filter((key) => isLabel(key) && (isNamed(key) || (0,infer_keys/* isBoundaryKey */.er)(key)));
    // Beside a list, a lone label describes the document. In a row that is a segment, it is that segment's title.
    if (labels.length > 0 && (!eligible.some(isList) || repeats()))
        yield [
            'by its name',
            labels.filter((key) => isUnitFormat || isFlag(key) || namesFormat(key) || !areSegments(table)),
        ];
    const listsObjects = (key) => isList(key) && sample(key).some((value) => (0,items/* isObject */.Gv)(value[0]));
    if (areSegments(table) && !eligible.some(listsObjects))
        yield ['', WHOLE_ROWS];
    const nested = table.nestedKeys();
    const named = nested.filter((key) => isNamed(key) && (0,infer_keys/* meaningOf */.Pr)(key).stem !== '' && mayHoldValue(key, options));
    yield ['by its name', named.filter((key) => sample(key).some(infer_values/* looksLikeList */.ov))];
    yield ['it holds spans', nested.filter((key) => holdsNestedSpans(table, key))];
    yield ['it is the only list', eligible.filter(isList)];
    yield ['it holds text to split', eligible.filter(infer_keys/* isTextKey */.H9)];
    yield ['it is the only flag', eligible.filter(isFlag)];
    if (table.keys.some((key) => chunks/* CHUNK_KEYS */.VX.includes(key) && isLabel(key)) && repeats() && !isUnitFormat)
        yield ['', WHOLE_ROWS];
    const others = eligible.filter((key) => isLabel(key) && !(0,infer_keys/* isOrderKey */.M2)(key) && key !== table.keys[0]);
    yield [
        'it is the only other column',
        others.filter((key) => isUnitFormat || (0,infer_keys/* isScoreKey */.qg)(key) || table.keys.length === 2),
    ];
}
/** `repeats` tells whether several rows belong to one document. */
function inferField(table, options, repeats) {
    const chosen = (field, reason, rivals = []) => ({
        field: (0,plan/* choice */.Yq)(field, reason),
        rows: rowsOf(field, table, options, repeats),
        rivals,
    });
    if (table.keys.length === 0)
        return chosen(undefined, table.sheets[0].container.value === 'text' ? '' : 'the rows are bare values');
    const set = options.field === undefined ? undefined : (0,infer_keys/* keyNamed */.dS)(options.field, table);
    const isChunkKey = set !== undefined && chunks/* CHUNK_KEYS */.VX.includes(set) && options.separator === undefined && options.format !== 'words';
    const segments = {
        field: (0,plan/* choice */.Yq)(undefined, 'a row is read as a whole'),
        rows: (0,plan/* choice */.Yq)('segment', 'each holds a chunk, a span or a chapter'),
        rivals: [],
    };
    if (set !== undefined)
        return isChunkKey && areSegments(table) ? segments : chosen(set, plan/* AS_SET */.ce);
    const eligible = table.keys.filter((key) => mayHoldValue(key, options));
    for (const [reason, found] of candidates(table, eligible, options, repeats)) {
        if (found === WHOLE_ROWS)
            return segments;
        const fields = surest(found, options);
        if (fields.length > 1)
            throw (0,rivals/* severalFields */.uL)(fields, table.file, options);
        if (fields.length === 1)
            return chosen(fields[0], reason, (0,rivals/* rivalsOf */.V6)(fields[0], eligible, table, options));
    }
    return undefined;
}

// EXTERNAL MODULE: ./dist/lib/input/infer/ids.js
var ids = __webpack_require__(1618);
;// CONCATENATED MODULE: ./dist/lib/input/infer/structure.js










/** The annotators or systems that a table's rows name. */
const namesIn = (table, key) => new Set(table.sheets
    .flatMap(({ annotators }) => annotators ?? [])
    .map(infer_values/* nameOf */.Vb)
    .concat(key === undefined ? [] : table.column(key).map(infer_values/* nameOf */.Vb)));
function annotatorKey(table, { sharesFiles }) {
    const keys = table.keys.filter((key) => (0,infer_keys/* isAnnotatorKey */.WX)(key) ||
        (sharesFiles &&
            (0,infer_keys/* plainKey */.y7)(key) === 'model' &&
            table.sample(key).every((value) => /\p{L}/u.test(String(value)) && (0,infer_values/* isScalar */.jn)(value))));
    // Where there are both, it is the system that tells gold from predictions.
    return keys.find((key) => /system|model/.test((0,infer_keys/* plainKey */.y7)(key)) && new Set(table.sample(key)).size > 1) ?? keys[0];
}
/** A field setting that names no key may name the wrapper, an annotator or a system. */
function refuseUnknownField(table, annotator, options) {
    const { field } = options;
    if (field === undefined ||
        (0,infer_keys/* keyNamed */.dS)(field, table) !== undefined ||
        field.replaceAll('[]', '') === table.sheets[0].wrapper)
        return;
    const names = namesIn(table, annotator);
    if (names.has((0,infer_values/* nameOf */.Vb)(field)))
        return;
    const known = (0,infer_keys/* listOfKeys */.w$)([...table.keys, ...[...names].filter((name) => name !== undefined)]);
    throw new errors/* SegEvalError */.YS({
        file: table.file,
        message: `Has no ${(0,wording/* quote */.hD)(field)} for \`${(0,input_options/* fieldSetting */.dg)(options)}\`. It has ${known}.`,
    });
}
function inferOrder(table, { rows, id, field }) {
    if (rows.value === 'document')
        return (0,plan/* choice */.Yq)(undefined, '');
    // A segment's own start places it, and may count from the start of a section.
    const mayOrder = (key) => (0,infer_keys/* isOrderKey */.M2)(key) && (rows.value === 'unit' || !(0,infer_keys/* plainKey */.y7)(key).startsWith('start'));
    const key = [...table.keys, ...table.nestedKeys()].find((each) => each !== id.value &&
        each !== field.value &&
        mayOrder(each) &&
        new Set(table.sample(each)).size > 1 &&
        table.sample(each).every((value) => (0,items/* numberOf */.rl)(value) >= 0));
    return (0,plan/* choice */.Yq)(key, key === undefined ? "no key gives the rows' order, so it is the file's" : 'by its name');
}
/** Decides how a table's rows make up documents. */
function inferStructure(table, options, partner) {
    const annotator = annotatorKey(table, options);
    refuseUnknownField(table, annotator, options);
    const set = (0,ids/* idAsSet */.e6)(table, options);
    const taken = [annotator, ...[options.field, options.runs].map((name) => name && (0,infer_keys/* keyNamed */.dS)(name, table))];
    const groupId = (0,memoize/* memoize */.B)(() => set ?? (0,ids/* inferGroupId */.fI)(table, taken));
    const repeats = (0,memoize/* memoize */.B)(() => {
        const { value } = groupId(0);
        return value !== undefined && table.repeats(value);
    });
    // Gold that has only the predictions' field is read from it, and the gate then says that the two are the same.
    const fieldBy = (given) => inferField(table, given, () => repeats(0));
    const found = fieldBy(options) ?? fieldBy({ ...options, excludedField: undefined });
    if (!found) {
        const message = `Has no key that names a segmentation, only ${(0,infer_keys/* listOfKeys */.w$)(table.keys)}. Choose one with \`${(0,input_options/* fieldSetting */.dg)(options)}\`.`;
        throw new errors/* SegEvalError */.YS({ file: table.file, message });
    }
    taken.push(found.field.value);
    const grouped = () => {
        const own = groupId(0).value === found.field.value ? (0,ids/* inferGroupId */.fI)(table, taken) : groupId(0);
        if (options.side !== 'predicted' || !partner)
            return own;
        const isSure = own.value !== undefined && partner(own.value)?.((0,infer_values/* nameOf */.Vb)(table.sample(own.value)[0]) ?? '');
        return (!isSure && (0,ids/* groupIdOfGold */._x)(table, taken, partner)) || own;
    };
    const id = set ?? (found.rows.value === 'document' ? (0,ids/* inferDocumentId */.H_)(table, taken, partner) : grouped());
    return {
        ...found,
        container: table.sheets[0].container,
        wrapper: table.sheets[0].wrapper,
        id,
        order: inferOrder(table, { ...found, id }),
        annotator,
    };
}

// EXTERNAL MODULE: ./dist/lib/input/limits.js
var limits = __webpack_require__(1367);
;// CONCATENATED MODULE: ./dist/lib/input/side.js











const isGoldName = (name) => name !== undefined && (0,infer_keys/* meaningOf */.Pr)(name).side === 'gold';
/** The annotators or systems that belong to this side. */
function namesOfSide(entries, structures, options) {
    const { field, side, sharesFiles, excludedField } = options;
    const all = [
        ...new Set(entries.filter(({ annotator, fault }) => annotator !== undefined || !fault).map(({ annotator }) => annotator)),
    ];
    const [[table, { annotator: key }]] = structures;
    if (field !== undefined && all.includes((0,infer_values/* nameOf */.Vb)(field)) && (0,infer_keys/* keyNamed */.dS)(field, table) === undefined)
        return [(0,infer_values/* nameOf */.Vb)(field)];
    const others = all.length > 1 ? all.filter((name) => name === undefined || name !== (0,infer_values/* nameOf */.Vb)(excludedField)) : all;
    if (side === 'predicted')
        return sharesFiles && others.some((name) => !isGoldName(name))
            ? others.filter((name) => !isGoldName(name))
            : others;
    const areSystems = key !== undefined && ((0,infer_keys/* plainKey */.y7)(key) === 'system' || !(0,infer_keys/* isAnnotatorKey */.WX)(key));
    if (side === undefined || !(areSystems || sharesFiles))
        return others;
    if (others.some(isGoldName))
        return others.filter(isGoldName);
    const kept = entries.filter(({ annotator }) => others.includes(annotator));
    if (!areSystems || others.length < 2 || new Set(kept.map(({ id }) => id)).size === kept.length)
        return others;
    const message = `Holds several systems, and none is named as gold: ${(0,wording/* quoteAll */._R)(others.map((name) => name ?? ''))}. Choose one with \`${(0,input_options/* fieldSetting */.dg)(options)}\`, or name the key \`annotator\` if they all are gold.`;
    throw new errors/* SegEvalError */.YS({ file: table.file, message });
}
/** Gives each entry without an id its file's name, or else numbers them all. Returns whether it did the latter. */
function nameEntries(entries, { files }, structures) {
    if (entries.every(({ id }) => id !== undefined))
        return false;
    const byFile = (0,input_entries/* entriesByFile */.o3)(entries);
    const unnamed = [];
    let named;
    for (const { path, id } of files) {
        const own = byFile.get(path) ?? [];
        if (own.length === 0)
            continue;
        const hasKey = structures.get(own[0].table)?.id.value !== undefined && own.length > 1;
        const isOneDocument = new Set(own.map(({ annotator, run }) => `${annotator}\0${run}`)).size === own.length;
        if (hasKey || own.some((entry) => entry.id !== undefined))
            named = path;
        else if (isOneDocument)
            for (const entry of own)
                entry.id = id;
        else
            unnamed.push(path);
    }
    if (unnamed.length === 0)
        return false;
    if (named === undefined)
        return true;
    throw new errors/* SegEvalError */.YS({
        file: unnamed[0],
        message: `Has no ids, while ${(0,errors/* placeOf */.$t)({ file: named })} has. Give every record an \`id\`.`,
    });
}
/** Beside files of one document each, an empty file is an unusable one. Beside others it is a shard that got none. */
function emptyEntries(entries, { files }) {
    const empty = files.filter(({ isEmpty }) => isEmpty);
    const isOneDocument = (own) => own.every(({ id }) => id === own[0].id);
    if (empty.length === 0 || ![...(0,input_entries/* entriesByFile */.o3)(entries).values()].every(isOneDocument))
        return [];
    const fault = 'is a file with nothing in it. Write it again, or for a prediction set `on-invalid: unsegmented`.';
    return empty.map(({ path, id }) => ({ ...entries[0], id, annotator: undefined, file: path, line: undefined, fault }));
}
/** Runs of one file a document stand in a folder each. */
function nameRuns(entries, { files }) {
    const areFolders = entries.length === files.length && files.every(({ id }) => id.includes('/'));
    const idOf = new Map(files.map(({ path, id }) => [path, id]));
    for (const entry of entries) {
        const [folder, ...rest] = (idOf.get(entry.file) ?? '').split('/');
        entry.run = areFolders ? folder : entry.file;
        if (areFolders && entry.id === idOf.get(entry.file))
            entry.id = rest.join('/');
    }
}
function entriesOf(table, structure, options, byOrder = false) {
    const entries = structure.rows.value === 'document'
        ? (0,input_entries/* documentEntries */.gf)(table, structure, options, byOrder)
        : groupedEntries(table, structure, options);
    new limits/* Allowance */.b9('documents').spend(entries.length, table.file);
    return entries;
}
/** What names a table's entries, if its plan alone says so. They need not then be held together to find out. */
function namingOf({ sheets, length }, { id, annotator, rows }, { side, runs }) {
    if (annotator !== undefined ||
        sheets.some(({ annotators }) => annotators) ||
        (side === 'predicted' && runs !== undefined))
        return undefined;
    if (sheets.every(({ ids, lines }) => ids?.every(Boolean) ?? (id.value !== undefined && lines.length > 1)))
        return 'ids';
    const hasNoIds = id.value === undefined && !sheets[0].ids;
    return hasNoIds && rows.value === 'document' && length > sheets.length ? 'order' : undefined;
}
function readEntries(open, options, partner) {
    const structures = new Map(open.tables.map((table) => [table, inferStructure(table, options, partner)]));
    const [[table, structure]] = structures;
    const naming = table.sheets.length === open.files.length ? namingOf(table, structure, options) : undefined;
    if (naming === undefined)
        return gatherEntries(open, structures, options);
    const byOrder = naming === 'order';
    return {
        structures,
        entries: entriesOf(table, structure, options, byOrder),
        byOrder,
        chosen: undefined,
        notices: [],
    };
}
/** Names the entries by what they are together, and keeps those of this side. */
function gatherEntries(open, structures, options) {
    const lists = Array.from(structures, ([table, structure]) => (0,lazy_list/* listOf */.c)(entriesOf(table, structure, options)));
    const placeOfFile = new Map(open.files.map(({ path }, at) => [path, at]));
    const all = [].concat(...lists);
    if (lists.length > 1)
        all.sort((a, b) => (placeOfFile.get(a.file) ?? 0) - (placeOfFile.get(b.file) ?? 0));
    const byOrder = nameEntries(all, open, structures);
    if (options.side === 'predicted' && options.runs === 'file')
        nameRuns(all, open);
    if (byOrder) {
        for (const own of (0,support_lists/* groupBy */.$z)(all, ({ annotator, run }) => `${annotator}\0${run}`).values())
            own.forEach((entry, at) => (entry.id = String(at + 1)));
    }
    else
        all.push(...emptyEntries(all, open));
    if (all.every(({ annotator }) => annotator === undefined))
        return { structures, entries: all, byOrder, chosen: undefined, notices: [] };
    const names = namesOfSide(all, structures, options);
    const entries = all.filter(({ annotator, fault }) => names.includes(annotator) || (annotator === undefined && fault));
    const idCount = (among) => new Set(among.map(({ id }) => id)).size;
    const lost = entries.length < all.length ? idCount(all) - idCount(entries) : 0;
    const chosen = names.length === 1 && entries.length < all.length ? names[0] : undefined;
    const by = names.map((name) => (0,wording/* quote */.hD)(name ?? '')).join(' or ');
    return {
        structures,
        entries,
        byOrder,
        chosen,
        notices: lost > 0 ? [`${(0,wording/* counted */.hS)(lost, 'document')} not labelled by ${by}, left out.`] : [],
    };
}


/***/ }),

/***/ 9718:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ retrieval),
/* harmony export */   EE: () => (/* binding */ chunksTouching),
/* harmony export */   kM: () => (/* binding */ isIntact)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3098);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5453);
/* harmony import */ var _counter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7130);



/** Spans in order of their starts, with those that touch or overlap joined. */
function merged(spans) {
    const union = [];
    for (const [start, end] of spans) {
        const last = union.at(-1);
        if (last && start <= last[1])
            last[1] = Math.max(last[1], end);
        else
            union.push([start, end]);
    }
    return union;
}
const sizeOf = (spans) => spans.reduce((size, [start, end]) => size + end - start, 0);
const unionOf = (one, other) => merged([...one, ...other].sort((a, b) => a[0] - b[0]));
/** The questions on one text share its chunks, which are then walked once. */
const indexes = new WeakMap();
function indexOf(chunks) {
    let index = indexes.get(chunks);
    if (!index) {
        let reach = 0;
        const reaches = chunks.map(([, end]) => (reach = Math.max(reach, end)));
        index = { reaches, size: sizeOf(chunks), covered: sizeOf(merged(chunks)) };
        indexes.set(chunks, index);
    }
    return index;
}
/** Whether one chunk holds all of a span. */
function isIntact(chunks, [start, end]) {
    const startedBy = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .firstWhere */ .U1)(chunks.length, (at) => chunks[at][0] > start);
    return startedBy > 0 && indexOf(chunks).reaches[startedBy - 1] >= end;
}
/** The chunks that share a unit with a span. */
function chunksTouching(chunks, [start, end]) {
    const { reaches } = indexOf(chunks);
    const first = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .firstWhere */ .U1)(chunks.length, (at) => reaches[at] > start);
    const past = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .firstWhere */ .U1)(chunks.length, (at) => chunks[at][0] >= end);
    return chunks.slice(first, past).filter((chunk) => chunk[1] > start);
}
const retrieval = (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .counter */ .hJ)([
    'intact', // Gold's passages or sections that lie wholly inside one chunk.
    'passages',
    'found', // The units of a question's passages that chunks cover.
    'fetched', // The units of those passages and of all chunks that overlap them.
    'chunkUnits',
    'coveredUnits',
], (gold, predicted) => {
    const chunks = (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(predicted);
    const { spans = [], cores = (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOf */ .U_)(gold), share = 1 } = gold.passages ?? {};
    const { size, covered } = indexOf(chunks);
    const [passages, touching] = [
        merged(spans),
        unionOf(spans.flatMap((span) => chunksTouching(chunks, span)), []),
    ];
    const fetched = sizeOf(unionOf(passages, touching));
    const intact = cores.filter((core) => isIntact(chunks, core)).length;
    return [
        intact,
        cores.length,
        sizeOf(passages) + sizeOf(touching) - fetched,
        fetched,
        share * size,
        share * covered,
    ];
});


/***/ }),

/***/ 7130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lv: () => (/* binding */ reusedList),
/* harmony export */   hJ: () => (/* binding */ counter),
/* harmony export */   iV: () => (/* binding */ hitCounts),
/* harmony export */   v7: () => (/* binding */ HIT_NAMES)
/* harmony export */ });
const counter = (names, count) => ({
    names,
    count,
});
const latest = new Array(7).fill(Number.NaN);
/** Always the same list of seven, since making one for each pair would take a third of the time of the usual sweeps. */
function reusedList(a, b, c, d, e = 0, f = 0, g = 0) {
    latest[0] = a;
    latest[1] = b;
    latest[2] = c;
    latest[3] = d;
    latest[4] = e;
    latest[5] = f;
    latest[6] = g;
    return latest;
}
/** What precision, recall and F1 are made of. */
const HIT_NAMES = ['hits', 'gold', 'predicted', 'hitsOnBothSides', 'bothSides'];
const hitCounts = (hits, gold, predicted) => reusedList(hits, gold, predicted, 2 * hits, gold + predicted);


/***/ }),

/***/ 6863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RW: () => (/* binding */ countEdits)
});

// UNUSED EXPORTS: listEdits, offsetOf

// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var segmentation = __webpack_require__(3098);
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
    if (typed)
        for (let distance = 1; distance <= nearMiss && size > 1;)
            distance = findTypedShifts(distance, nearMiss, counts, edits);
    else
        while (findShifts(nearMiss, counts, edits) && nearMiss > 1)
            ;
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
/**
 * Pairing by distance, from the least up and then left to right, pairs two boundaries whenever each is the other's
 * nearest on the other side. One pass takes all such pairs, whatever their distances. Returns whether it found any.
 */
function findShifts(limit, counts, edits) {
    const before = size;
    // The offset of the last boundary of each side that was kept.
    let lastGold = -limit - 1;
    let lastPredicted = lastGold;
    size = 0;
    for (let at = 0; at < before; at++) {
        const side = sides[at];
        const distance = at + 1 < before && sides[at + 1] !== side ? offsets[at + 1] - offsets[at] : limit + 1;
        let isPair = distance <= limit && offsets[at] - (side === GOLD ? lastPredicted : lastGold) > distance;
        for (let next = at + 2; isPair && next < before && offsets[next] - offsets[at + 1] < distance; next++)
            isPair = sides[next] !== side;
        if (isPair) {
            counts.shifts++;
            counts.shiftDistance += distance;
            pair('shift', at, ++at, edits);
            continue;
        }
        if (side === GOLD)
            lastGold = offsets[at];
        else
            lastPredicted = offsets[at];
        addUnmatched(offsets[at], 1, side);
    }
    return size < before;
}
/** Types can block a shift, so these go a distance at a time. Returns the next distance up to `limit` worth trying. */
function findTypedShifts(distance, limit, counts, edits) {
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
        if (opposite && !(holdsBothSides(left) && holdsBothSides(right))) {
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
    if (distance < limit)
        dropPaired();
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

/***/ 633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ hamming)
/* harmony export */ });
/* harmony import */ var _counter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7130);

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
const hamming = (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .counter */ .hJ)(['distance', 'pairs'], (gold, predicted) => [hammingDistance(gold, predicted), 1]);


/***/ }),

/***/ 8435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nk: () => (/* binding */ exactMatches),
/* harmony export */   Y7: () => (/* binding */ nearMatches),
/* harmony export */   b7: () => (/* binding */ countMatches),
/* harmony export */   bg: () => (/* binding */ validity)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3098);
/* harmony import */ var _counter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7130);


/**
 * The size of a maximum one-to-one matching in which a predicted boundary, moved by `shift`, is within `reach` of
 * a gold one. On a line, pairing from the left is optimal; pairing the closest first is not.
 * The last of each list is the document's end, and no boundary.
 */
function countMatches(g, p, reach, shift = 0) {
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
    return (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .hitCounts */ .iV)(countMatches(gold.ends, predicted.ends, 0) + edge, (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .boundaryCount */ .wo)(gold) + edge, (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .boundaryCount */ .wo)(predicted) + edge);
});
const nearMatches = (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .counter */ .hJ)(_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .HIT_NAMES */ .v7, (gold, predicted, { nearMiss, collar }) => {
    const [g, p] = gold.times
        ? [
            [...gold.times, 0],
            [...(predicted.times ?? []), 0],
        ]
        : [gold.ends, predicted.ends];
    return (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .hitCounts */ .iV)(countMatches(g, p, gold.times ? collar : nearMiss), g.length - 1, p.length - 1);
});
const validity = (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .counter */ .hJ)(['invalid', 'documents'], (gold, { invalid }) => {
    const share = gold.passages?.share ?? 1;
    return [invalid ? share : 0, share];
});


/***/ }),

/***/ 7088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Cq: () => (/* binding */ DEFAULT_METRICS),
  Cb: () => (/* binding */ METRICS),
  Ah: () => (/* binding */ METRIC_IDS),
  yd: () => (/* binding */ PK_OF_NOTHING),
  fR: () => (/* binding */ ROUNDING),
  KF: () => (/* binding */ TASK_METRICS),
  qc: () => (/* binding */ isMetricId),
  je: () => (/* binding */ lossOf),
  pO: () => (/* binding */ ratioOf),
  yA: () => (/* binding */ scoreOfCounts)
});

// EXTERNAL MODULE: ./dist/lib/metrics/chunks.js
var chunks = __webpack_require__(9718);
// EXTERNAL MODULE: ./dist/lib/metrics/hamming.js
var hamming = __webpack_require__(633);
// EXTERNAL MODULE: ./dist/lib/metrics/matches.js
var matches = __webpack_require__(8435);
// EXTERNAL MODULE: ./dist/lib/metrics/counter.js
var counter = __webpack_require__(7130);
;// CONCATENATED MODULE: ./dist/lib/metrics/segments.js

/** How many units of a piece some chunk holds. Pieces come in order, and only the first chunk may start inside one. */
function heldByChunks(chunks) {
    let [next, reach] = [0, 0];
    return (start, end) => {
        while (next < chunks.length && chunks[next][0] < end)
            reach = Math.max(reach, chunks[next++][1]);
        return Math.max(0, Math.min(end, reach) - Math.max(start, chunks[0]?.[0] ?? end));
    };
}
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
    const heldIn = predicted.chunks && heldByChunks(predicted.chunks);
    for (let i = 0, j = 0; i < g.length;) {
        const end = Math.min(g[i], p[j]);
        const sharedEnd = g[i] === p[j];
        const size = end - start;
        if (sharedStart && sharedEnd)
            hits++;
        // A boundary on one side only changes the tags of the two units that touch it.
        else
            otherTags += Math.min(size, sharedStart || sharedEnd ? 1 : 2);
        // Or a splitter could lose text and score the same.
        const held = heldIn ? heldIn(start, end) : size;
        longestInGold = Math.max(longestInGold, held);
        longestInPredicted = Math.max(longestInPredicted, held);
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
    const ofHits = (0,counter/* hitCounts */.iV)(hits, g.length, p.length).slice(0, counter/* HIT_NAMES */.v7.length);
    return [...ofHits, start, start - otherTags, covered, pure, g.length - 1, p.length - 1];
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
var similarity = __webpack_require__(7943);
;// CONCATENATED MODULE: ./dist/lib/metrics/vocabulary.js

/** Gold's words with both ends right, apart for those outside the vocabulary and those in it. */
const vocabulary = (0,counter/* counter */.hJ)(['unknownHits', 'unknown', 'knownHits', 'known'], ({ ends: g, isUnknown }, { ends: p }) => {
    const counts = [0, 0, 0, 0];
    for (let i = 0, j = 0; i < g.length; i++) {
        while (p[j] < g[i])
            j++;
        const isHit = p[j] === g[i] && (j > 0 ? p[j - 1] : 0) === (i > 0 ? g[i - 1] : 0);
        const at = isUnknown?.[i] ? 0 : 2;
        counts[at] += Number(isHit);
        counts[at + 1]++;
    }
    return counts;
});

// EXTERNAL MODULE: ./dist/lib/metrics/windows.js
var windows = __webpack_require__(9627);
;// CONCATENATED MODULE: ./dist/lib/metrics/registry.js







/** With a second numerator, the harmonic mean of the two ratios. */
const ratioOf = (part, whole, other) => other === undefined ? part / whole : (2 * part * other) / ((part + other) * whole);
const USUAL = {
    better: 'higher',
    average: 'micro',
    gated: true,
    tasks: ['boundaries', 'times'],
    needsGrid: true,
    ifNoBoundaries: 1,
    ifOtherwiseEmpty: 0,
};
const WINDOWED = {
    better: 'lower',
    average: 'macro',
    ifNoBoundaries: Number.NaN,
    ifOtherwiseEmpty: Number.NaN,
};
const metric = (label, counter, terms, traits) => ({
    label,
    counter,
    terms: terms.map((name) => counter.names.indexOf(name)),
    ...USUAL,
    ...traits,
});
const traitsOf = (counter) => ({ needsGrid: counter !== matches/* nearMatches */.Y7 });
const OF_CHUNKS = { tasks: ['boundaries', 'passages'] };
const OF_WORDS = {
    tasks: ['boundaries'],
    gated: false,
    ifNoBoundaries: Number.NaN,
    ifOtherwiseEmpty: Number.NaN,
};
const precision = (label, counter) => metric(label, counter, ['hits', 'predicted'], { ...traitsOf(counter), gated: false });
const recall = (label, counter) => metric(label, counter, ['hits', 'gold'], { ...traitsOf(counter), gated: false });
const f1 = (label, counter) => metric(label, counter, ['hitsOnBothSides', 'bothSides'], traitsOf(counter));
const METRICS = {
    pk: metric('Pk', windows/* windows */.K, ['oneSided', 'windows'], WINDOWED),
    wd: metric('WindowDiff', windows/* windows */.K, ['unequal', 'windows'], WINDOWED),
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
    'wd-weighted': metric('Weighted WindowDiff', windows/* windows */.K, ['difference', 'windows'], { ...WINDOWED, unbounded: true }),
    'wd-lamprier': metric('Lamprier WindowDiff', windows/* windows */.K, ['paddedUnequal', 'paddedWindows'], WINDOWED),
    ghd: metric('GHD', hamming/* hamming */.k, ['distance', 'pairs'], {
        better: 'lower',
        average: 'macro',
        gated: false,
        unbounded: true,
        isPerDocument: true,
    }),
    coverage: metric('Coverage', segments, ['covered', 'units']),
    purity: metric('Purity', segments, ['pure', 'units']),
    'coverage-purity': metric('Coverage-purity', segments, ['covered', 'units', 'pure']),
    'boundary-ratio': metric('Boundary ratio', segments, ['predictedBoundaries', 'goldBoundaries'], {
        better: 'nearer 1',
        gated: false,
        unbounded: true,
        ifOtherwiseEmpty: Number.NaN,
    }),
    intact: metric('Intact', chunks/* retrieval */.$Q, ['intact', 'passages'], OF_CHUNKS),
    'chunk-precision': metric('Chunk precision', chunks/* retrieval */.$Q, ['found', 'fetched'], {
        tasks: ['passages'],
        average: 'macro',
    }),
    redundancy: metric('Redundancy', chunks/* retrieval */.$Q, ['chunkUnits', 'coveredUnits'], {
        ...OF_CHUNKS,
        better: 'lower',
        gated: false,
        unbounded: true,
        ifNoBoundaries: Number.NaN,
    }),
    'oov-recall': metric('OOV recall', vocabulary, ['unknownHits', 'unknown'], OF_WORDS),
    'iv-recall': metric('IV recall', vocabulary, ['knownHits', 'known'], OF_WORDS),
    invalid: metric('Invalid', matches/* validity */.bg, ['invalid', 'documents'], {
        better: 'lower',
        tasks: ['boundaries', 'times', 'passages'],
        needsGrid: false,
        isPerDocument: true,
    }),
};
const METRIC_IDS = Object.keys(METRICS);
const DEFAULT_METRICS = ['pk', 'wd', 's', 'b', 'precision', 'recall', 'f1'];
const TASK_METRICS = {
    boundaries: DEFAULT_METRICS,
    times: ['near-precision', 'near-recall', 'near-f1', 'pk', 'wd', 'b'],
    passages: ['intact', 'chunk-precision', 'redundancy'],
};
const isMetricId = (id) => typeof id === 'string' && Object.hasOwn(METRICS, id);
/** The Pk of predicting no boundaries at all. It rides along in Pk's sweep. */
const PK_OF_NOTHING = metric('Pk of no boundaries', windows/* windows */.K, ['occupied', 'windows'], WINDOWED);
/** One pair's score from its counts, or NaN if it has none. */
function scoreOfCounts(of, counts, gold, predicted) {
    const { terms } = of;
    const whole = counts[terms[1]];
    if (whole > 0)
        return ratioOf(counts[terms[0]], whole, terms.length > 2 ? counts[terms[2]] : undefined);
    const isUndivided = ({ ends, times }) => ends.length === 1 && (of.needsGrid || !times?.length);
    return isUndivided(gold) && isUndivided(predicted) ? of.ifNoBoundaries : of.ifOtherwiseEmpty;
}
/** How much worse `now` is than `before`; negative when it is better. */
function lossOf({ better }, before, now) {
    if (better === 'nearer 1')
        return Math.abs(now - 1) - Math.abs(before - 1);
    return better === 'lower' ? now - before : before - now;
}
/** Differences this small come from floating point, not from the predictions. */
const ROUNDING = 1e-12;


/***/ }),

/***/ 7943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ credit),
/* harmony export */   k: () => (/* binding */ similarity)
/* harmony export */ });
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3098);
/* harmony import */ var _counter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7130);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6863);



function typesIn(...sides) {
    const present = new Set();
    for (const { ends, types } of sides) {
        for (const atBoundary of types ?? (ends.length > 1 ? [_model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .UNTYPED */ .iH] : []))
            for (const type of atBoundary)
                present.add(type);
    }
    return [...present].sort((a, b) => a - b);
}
function countSimilarity(gold, predicted, { nearMiss }) {
    const edits = (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .countEdits */ .RW)(gold, predicted, nearMiss);
    const types = gold.types || predicted.types ? typesIn(gold, predicted) : _model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .UNTYPED */ .iH;
    const typeRange = types[types.length - 1] - types[0] + 1;
    const additions = edits.missed + edits.extra;
    const cost = additions + edits.shiftDistance / (nearMiss + 1) + edits.typeDistance / typeRange;
    const slots = ((0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_2__/* .lengthOf */ .Y5)(gold) - 1) * types.length;
    const pairs = additions + edits.matches + edits.shifts + edits.substitutions;
    return (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .reusedList */ .Lv)(slots, slots - cost, pairs, pairs - cost);
}
const similarity = (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .counter */ .hJ)([
    'slots', // S's denominator: the gaps, once for each type present.
    'slotsLessCost',
    'pairs', // B's denominator: matches and edits.
    'pairsLessCost',
], countSimilarity);
/** Hits with partial credit for near misses, whatever the boundaries' types. */
const credit = (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .counter */ .hJ)(_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .HIT_NAMES */ .v7, (gold, predicted, { nearMiss }) => {
    const edits = (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .countEdits */ .RW)({ ends: gold.ends }, { ends: predicted.ends }, nearMiss);
    const hits = edits.matches + edits.shifts - edits.shiftDistance / (nearMiss + 1);
    return (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .hitCounts */ .iV)(hits, hits + edits.missed, hits + edits.extra);
});


/***/ }),

/***/ 9627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ windows)
/* harmony export */ });
/* unused harmony export windowFor */
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3098);
/* harmony import */ var _counter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7130);


function roundHalfToEven(value) {
    const rounded = Math.round(value);
    return rounded - value === 0.5 && rounded % 2 === 1 ? rounded - 1 : rounded;
}
function windowFor(gold, rule) {
    if (typeof rule === 'number')
        return rule;
    const length = (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_1__/* .lengthOf */ .Y5)(gold);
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
    return (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .reusedList */ .Lv)(windows, oneSided, unequal, difference, occupied, paddedWindows, paddedUnequal);
}
const windows = (0,_counter_js__WEBPACK_IMPORTED_MODULE_0__/* .counter */ .hJ)([
    'windows', // N - k. Every count is 0 when no window fits.
    'oneSided', // Windows in which only one side has a boundary.
    'unequal', // Windows whose two boundary counts differ.
    'difference', // The sum of those differences.
    'occupied', // Windows that hold a gold boundary: what predicting nothing would get wrong.
    'paddedWindows', // With k empty units added at both ends.
    'paddedUnequal',
], countWindows);


/***/ }),

/***/ 9881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XB: () => (/* binding */ normalizeId),
/* harmony export */   ge: () => (/* binding */ unsegmented),
/* harmony export */   q3: () => (/* binding */ compareIds),
/* harmony export */   zd: () => (/* binding */ predictionId)
/* harmony export */ });
/** The id under which a document's predictions are found and kept. */
const predictionId = ({ id, source }) => source ?? id;
const normalizeId = (id) => (/[\u0300-\uffff]/.test(id) ? id.normalize() : id);
const compareIds = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
/** What stands in for a prediction that cannot be used. It holds no passage, or failing would keep them all intact. */
const unsegmented = ({ length, references }, invalid) => ({
    ends: [length],
    times: references[0].times && [],
    chunks: references[0].passages && [],
    invalid,
});


/***/ }),

/***/ 3767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   NY: () => (/* binding */ allProblemsOf),
/* harmony export */   YS: () => (/* binding */ SegEvalError),
/* harmony export */   Zw: () => (/* binding */ Problems),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   gC: () => (/* binding */ unlessBadInput),
/* harmony export */   t4: () => (/* binding */ located)
/* harmony export */ });
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4500);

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
const MOST_CAUSES = 20;
/** A message without the ids, values and places that differ from one document to the next. */
const causeOf = (message) => message.replace(/"(?:[^"\\]|\\.)*"|\([^)]*\)|\S*\d\S*/g, '');
/** Gathers problems, so that one run reports every cause, and each once. */
class Problems {
    causes = new Map();
    add({ file, line }, message) {
        const cause = causeOf(message);
        const known = this.causes.get(cause);
        if (!known)
            this.causes.set(cause, { first: { file, line, message }, count: 1 });
        else if (known.count++ === 1)
            known.second = { file, line, message };
    }
    throwIfAny() {
        if (this.causes.size === 0)
            return;
        const problems = [...this.causes.values()].slice(0, MOST_CAUSES).map(({ first, second, count }) => {
            const next = second?.file === undefined ? '' : `, next at ${placeOf(second)}`;
            const likewise = second ? ` Likewise in ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count - 1, 'more place')}${next}.` : '';
            return { ...first, message: first.message + likewise };
        });
        const rest = this.causes.size - problems.length;
        throw new SegEvalError(rest > 0 ? [...problems, { message: `And ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(rest, 'more cause')}.` }] : problems);
    }
}
function problemsOf(error) {
    if (error instanceof SegEvalError)
        return error.problems;
    throw error;
}
/** Nothing, if the work meets bad input. A fault of our own is still thrown. */
const unlessBadInput = (work) => work.catch((error) => {
    if (error instanceof SegEvalError)
        return undefined;
    throw error;
});
/** For a door's last resort, where a fault of our own must become a message too. */
const allProblemsOf = (error) => error instanceof SegEvalError
    ? error.problems
    : [{ message: `seg-eval itself failed; please report it: ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(messageOf(error))}` }];
const messageOf = (error) => (error instanceof Error ? error.message : String(error));
function placeOf({ file, line }) {
    if (file === undefined)
        return '';
    const shown = /^[\p{L}\p{N}_./@+-]+$/u.test(file) ? file : (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(file);
    return line === undefined ? shown : `${shown}:${line}`;
}
const located = (problem) => problem.file === undefined ? problem.message : `${placeOf(problem)}: ${problem.message}`;


/***/ }),

/***/ 3098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ek: () => (/* binding */ endsAt),
/* harmony export */   GW: () => (/* binding */ massesOf),
/* harmony export */   Sr: () => (/* binding */ INVALID_REASONS),
/* harmony export */   U_: () => (/* binding */ chunksOf),
/* harmony export */   Y5: () => (/* binding */ lengthOf),
/* harmony export */   Yo: () => (/* binding */ MOST_UNITS),
/* harmony export */   ch: () => (/* binding */ TOO_LONG),
/* harmony export */   dG: () => (/* binding */ sameSegmentation),
/* harmony export */   iH: () => (/* binding */ UNTYPED),
/* harmony export */   wo: () => (/* binding */ boundaryCount)
/* harmony export */ });
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4500);

const INVALID_REASONS = ['missing', 'unreadable', 'misfit'];
const MOST_UNITS = 2 ** 31 - 1;
const TOO_LONG = `has more than the limit of ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(MOST_UNITS)} units. Split it, or count a larger unit.`;
const UNTYPED = [1];
const lengthOf = ({ ends }) => ends[ends.length - 1];
const boundaryCount = ({ ends }) => ends.length - 1;
function massesOf({ ends }) {
    const masses = ends.slice();
    for (let index = 1; index < ends.length; index++)
        masses[index] -= ends[index - 1];
    return masses;
}
/** Its chunks, which are its segments unless it says otherwise. */
const chunksOf = ({ ends, chunks }) => chunks ?? ends.map((end, at) => [at > 0 ? ends[at - 1] : 0, end]);
/** The `ends` of a document cut at these offsets, which are in order. Its edges and repeats are no boundaries. */
function endsAt(offsets, length) {
    const ends = offsets.filter((offset, at) => offset > 0 && offset < length && (at === 0 || offset > offsets[at - 1]));
    ends.push(length);
    return ends;
}
function sameSegmentation(a, b) {
    if (a.ends.length !== b.ends.length || a.invalid !== b.invalid)
        return false;
    for (let index = 0; index < a.ends.length; index++)
        if (a.ends[index] !== b.ends[index])
            return false;
    const same = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);
    return same(a.types, b.types) && same(a.times, b.times) && same(a.chunks, b.chunks);
}


/***/ }),

/***/ 8195:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ isCharacter),
/* harmony export */   LH: () => (/* binding */ unitCounter),
/* harmony export */   LQ: () => (/* binding */ runningText),
/* harmony export */   QN: () => (/* binding */ UNITS),
/* harmony export */   T2: () => (/* binding */ unitFinder),
/* harmony export */   at: () => (/* binding */ firstDifference),
/* harmony export */   cZ: () => (/* binding */ SPACE_RUNS),
/* harmony export */   eC: () => (/* binding */ withoutSpaces),
/* harmony export */   jK: () => (/* binding */ countUnits),
/* harmony export */   sA: () => (/* binding */ countCodePoints),
/* harmony export */   wu: () => (/* binding */ textOfUnits),
/* harmony export */   xC: () => (/* binding */ isSpace)
/* harmony export */ });
const UNITS = ['line', 'word', 'character'];
const SPACE_RUNS = /[\s\u0085]+/g;
/** 1 for each UTF-16 code that is whitespace, and 2 for a low surrogate, which belongs to the code before it. */
const CLASSES = new Uint8Array(0x10000).fill(1, 0x2000, 0x200b).fill(2, 0xdc00, 0xe000);
for (const space of '\t\n\v\f\r \u0085\u00a0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff')
    CLASSES[space.charCodeAt(0)] = 1;
const isSpace = (code) => CLASSES[code] === 1;
const isCharacter = (code) => CLASSES[code] === 0;
const withoutSpaces = (text) => text.replace(SPACE_RUNS, '');
function beginsUnit({ content, unit }, index) {
    if (unit === 'line')
        return index === 0 || content.charCodeAt(index - 1) === 10;
    const code = content.charCodeAt(index);
    if (unit === 'code point')
        return CLASSES[code] !== 2;
    return isCharacter(code) && (unit === 'character' || index === 0 || isSpace(content.charCodeAt(index - 1)));
}
/** How many units begin between two indexes of the content. */
function countBetween(text, from, to) {
    const { content, unit } = text;
    let count = 0;
    // Most text is counted in characters, and that sum has no branch to mispredict.
    if (unit === 'character')
        for (let at = from; at < to; at++)
            count += +(CLASSES[content.charCodeAt(at)] === 0);
    else if (unit === 'code point' && !/[\udc00-\udfff]/.test(content.slice(from, to)))
        return to - from;
    else
        for (let at = from; at < to; at++)
            if (beginsUnit(text, at))
                count++;
    return count;
}
const countUnits = (text) => countBetween(text, 0, text.content.length);
const countCodePoints = (content) => countUnits({ content, unit: 'code point' });
/** Tells how many units begin before an index of the content. It walks on from the index last asked about. */
function unitCounter(text) {
    let [at, count] = [0, 0];
    return (index) => {
        count += index < at ? -countBetween(text, index, at) : countBetween(text, at, index);
        at = index;
        return count;
    };
}
/** The reverse: the index at which the unit after `offset` others begins, or the content's length if there is none. */
function unitFinder(text) {
    const { length } = text.content;
    if (text.unit === 'code point' && countUnits(text) === length)
        return (offset) => Math.min(offset, length);
    let [at, count] = [0, 0];
    return (offset) => {
        while (count > offset)
            if (beginsUnit(text, --at))
                count--;
        for (; at < length; at++)
            if (beginsUnit(text, at) && count++ === offset)
                break;
        if (at < length)
            count--;
        return at;
    };
}
/** Text in which each item is a unit, as in a list of sentences. */
const textOfUnits = (units) => ({
    unit: 'line',
    content: units.map((unit) => (unit.includes('\n') ? unit.replaceAll('\n', ' ') : unit) || ' ').join('\n'),
});
/** Running text, in which a blank line is no unit. */
const runningText = (content, unit) => unit === 'line' ? textOfUnits(content.split('\n').filter((line) => line.trim() !== '')) : { content, unit };
/** The index in each text at which they first differ, whitespace aside. */
function firstDifference(a, b) {
    if (a === b)
        return undefined;
    for (let i = 0, j = 0;; i++, j++) {
        while (i < a.length && isSpace(a.charCodeAt(i)))
            i++;
        while (j < b.length && isSpace(b.charCodeAt(j)))
            j++;
        if (i === a.length && j === b.length)
            return undefined;
        if (a.charCodeAt(i) !== b.charCodeAt(j))
            return [i, j];
    }
}


/***/ }),

/***/ 8688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P3: () => (/* binding */ lacksGrid),
/* harmony export */   Rz: () => (/* binding */ milliseconds),
/* harmony export */   Tf: () => (/* binding */ gridLength),
/* harmony export */   Yi: () => (/* binding */ clockText),
/* harmony export */   kj: () => (/* binding */ onGrid),
/* harmony export */   mA: () => (/* binding */ holdsAll)
/* harmony export */ });
/* harmony import */ var _segmentation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3098);

/** Times are whole milliseconds, since in floating point 4.4 - 1.4 is over 3. */
const milliseconds = (seconds) => Math.round(seconds * 1000);
/** The units of a recording on the grid: one more than its whole steps, which are the gaps. */
const gridLength = (duration, step) => Math.floor((duration ?? 0) / step) + 1;
/** As in chunkseg, a time marks the gap of its step. The very end of the last step marks that one, and a later time none. */
function onGrid(times, length, step) {
    const offsets = times.map((time) => (time === (length - 1) * step ? length - 1 : Math.floor(time / step) + 1));
    return { ends: (0,_segmentation_js__WEBPACK_IMPORTED_MODULE_0__/* .endsAt */ .Ek)(offsets, length), times };
}
/** A predicted duration that ends before a boundary of gold is not the recording's. */
const holdsAll = (duration, { times }) => (times?.at(-1) ?? 0) <= duration;
/** A recording without a duration has times, but no grid to count gaps on. */
const lacksGrid = (segmentation) => segmentation.times !== undefined && (0,_segmentation_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(segmentation) === 1;
/** `13:41`, or `1:03:41`. */
function clockText(time) {
    const seconds = Math.floor(time / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const padded = (part) => String(part).padStart(2, '0');
    return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}


/***/ }),

/***/ 3073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ legendOf),
/* harmony export */   DF: () => (/* binding */ worstBlock),
/* harmony export */   RT: () => (/* binding */ drawingBlocks),
/* harmony export */   Tj: () => (/* binding */ lossText),
/* harmony export */   W2: () => (/* binding */ runsText),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   gd: () => (/* binding */ NO_TEXT),
/* harmony export */   mL: () => (/* binding */ quotationText),
/* harmony export */   qP: () => (/* binding */ INVALID_WORDS),
/* harmony export */   wP: () => (/* binding */ passageText)
/* harmony export */ });
/* unused harmony exports ERROR_WORDS, stripBlock, invalidText */
/* harmony import */ var _analysis_excerpts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2113);
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7088);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3767);
/* harmony import */ var _model_times_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8688);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4500);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8985);
// Drawn documents, as blocks.






const NO_TEXT = '`show-text` is on, but these files hold no text to show. The `text` setting names the documents.';
const INVALID_WORDS = {
    missing: 'missing',
    unreadable: 'unreadable',
    misfit: 'of another length or text than gold',
};
const ERROR_WORDS = {
    near: 'near miss',
    type: 'wrong type',
    extra: 'extra',
    missed: 'missed',
};
const LEGENDS = {
    gaps: 'A column is a gap between units: `|` boundary, `~` near miss, `t` wrong type, `+` extra, `x` missed, `^` newly wrong, `(40)` that many more empty gaps.',
    times: "A time within the collar stands under gold's: `+` extra, `x` missed, `^` newly wrong.",
    text: `The text as each side cuts it, with \`${_analysis_excerpts_js__WEBPACK_IMPORTED_MODULE_0__/* .CUT */ .T6}\` at each boundary.`,
};
const legendOf = (drawings) => ({
    kind: 'footer',
    text: [...new Set(drawings.flatMap(({ style, strips }) => (strips.length > 0 ? LEGENDS[style] : [])))].join(' '),
});
const placeText = (at, isTime) => isTime ? `at ${(0,_model_times_js__WEBPACK_IMPORTED_MODULE_4__/* .clockText */ .Yi)(at)}` : `after unit ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(at)}`;
/** With the colon that introduces it. */
function quotationText({ before, after }) {
    if (after === undefined)
        return '';
    return before === undefined ? `: ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(after)}` : `: ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(before)} ‖ ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(after)}`;
}
function stripBlock(strip, { style, length }) {
    const { gold, baseline, predicted, carets, from, to } = strip;
    const isPart = style === 'gaps' && (from > 0 || to < length);
    const rows = [
        ...(isPart ? [`units     ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(from + 1)} to ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(to)} of ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(length)}`] : []),
        `gold      ${gold}`,
        ...(baseline === undefined ? [] : [`baseline  ${baseline}`]),
        `new       ${predicted}`,
        ...(carets ? [`          ${carets}`] : []),
    ];
    return { kind: style === 'text' ? 'excerpt' : 'drawing', text: rows.map((row) => row.trimEnd()).join('\n') };
}
const holdingText = ({ isIntact, chunks }) => isIntact
    ? 'whole'
    : chunks > 1
        ? `cut over ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(chunks)} chunks`
        : chunks === 1
            ? 'partly left out'
            : 'left out';
function passageText(passage) {
    const { from, to, baseline, now } = passage;
    const [was, is] = [baseline && holdingText(baseline), holdingText(now)];
    const fate = was === undefined ? is : was === is ? `still ${is}` : `was ${was}, now ${is}`;
    return `${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(from + 1)} to ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .grouped */ .zD)(to)}, ${fate}${quotationText(passage)}`;
}
const invalidText = (reason) => `The prediction is invalid: it is ${INVALID_WORDS[reason]}.`;
function drawingBlocks(drawing) {
    const { strips, errors, passages, question, invalid, style } = drawing;
    const items = [
        ...(invalid ? [invalidText(invalid)] : []),
        ...(question === undefined ? [] : [`Question: ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(question)}`]),
        ...passages.map((passage) => `Passage ${passageText(passage)}`),
        ...errors.map((error) => `${ERROR_WORDS[error.kind]} ${placeText(error.at, style === 'times')}${quotationText(error)}`),
    ];
    return [...strips.map((strip) => stripBlock(strip, drawing)), { kind: 'list', items }];
}
/** Names the runs of whichever sides have several. */
const runsText = ({ baseline, baselineCount, name }, runCount) => [runCount > 1 && `run ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)}`, baselineCount > 1 && `the baseline's run ${baseline + 1} of ${baselineCount}`]
    .filter(Boolean)
    .join(' and ');
const lossText = ({ metric }, { baseline, value }) => `${_metrics_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[metric].label} ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreText */ .QO)(baseline)} → ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreText */ .QO)(value)} (${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .changeText */ .k0)(value - baseline)})`;
function worstBlock(comparison, runCount) {
    const { worst } = comparison;
    if (worst.length === 0)
        return [];
    const blocks = worst.flatMap((document) => {
        const { id, annotator, runs, errorCount } = document;
        const facts = [
            `${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(id)}: ${lossText(comparison, document)}`,
            errorCount > 0 && (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(errorCount, 'new error'),
            `at ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(document)}`,
            annotator !== undefined && `drawn against annotator ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(annotator)}`,
            runs && `drawn from ${runsText(runs, runCount)}`,
        ];
        return [{ kind: 'paragraph', text: facts.filter(Boolean).join(', ') }, ...drawingBlocks(document)];
    });
    const summary = `The ${worst.length === 1 ? 'document' : (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(worst.length, 'document')} that lost most`;
    return [{ kind: 'details', summary, blocks: [...blocks, legendOf(worst)] }];
}


/***/ }),

/***/ 1719:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   V5: () => (/* binding */ suiteHeadline),
/* harmony export */   cZ: () => (/* binding */ causesOf),
/* harmony export */   ly: () => (/* binding */ STATUS_WORDS)
/* harmony export */ });
/* harmony import */ var _compare_statistics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7093);
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4949);
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7088);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3767);
/* harmony import */ var _result_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9860);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4500);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8985);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7656);








const STATUS_WORDS = {
    error: 'Error',
    failed: 'Failed',
    accepted: 'Accepted',
    'no-baseline': 'No baseline',
    passed: 'Passed',
};
function labelsOf(ids) {
    const labels = ids.map((id) => _metrics_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[id].label);
    if (labels.length > 4)
        return `${labels.length} metrics`;
    return labels.length > 1 ? `${labels.slice(0, -1).join(', ')} and ${labels.at(-1)}` : labels[0];
}
const metricsThat = (suite, test) => (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .metricsOf */ .Ps)(suite).flatMap(([id, metric]) => (test(metric) ? id : []));
const BROKEN_RULE = {
    'over-tolerance': (rule) => `more than the tolerance of ${rule}`,
    significant: (rule) => `a significant change (rule ${rule})`,
    large: (rule) => `more than the ${_gate_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .LARGE_DROP */ .wZ} that rule ${rule} allows`,
    'pure-loss': (rule) => `and no document got better (rule ${rule})`,
    'few-documents': (rule) => `and with under ${_compare_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .FEWEST_FOR_TEST */ .Yz} documents rule ${rule} allows no loss`,
    'every-document': (rule) => `which rule ${rule} forbids`,
};
function regression(judged, lead) {
    const { baseline, delta, rule, reason, worse } = judged.metrics[lead] ?? {};
    if (typeof baseline !== 'number' || typeof delta !== 'number' || !reason)
        return [];
    const now = baseline + delta;
    const named = worse && (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quoteAll */ ._R)(worse.ids.slice(0, 10)) + (worse.count > 10 ? ' and more' : '');
    const moved = worse
        ? `got worse in ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(worse.count, 'document')}, ${named}`
        : `${delta > 0 ? 'rose' : 'fell'} by ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .sizeText */ .lP)(delta)}, from ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .distinctText */ .sW)(baseline, now)} to ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .distinctText */ .sW)(now, baseline)}`;
    const others = (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .regressionsOf */ .W2)(judged).filter((id) => id !== lead);
    const rest = others.length > 0 ? `; ${labelsOf(others)} regressed too` : '';
    return [`${_metrics_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[lead].label} ${moved}, ${BROKEN_RULE[reason](`\`${rule}\``)}${rest}.`];
}
function regressions(suite) {
    const regressed = (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .regressionsOf */ .W2)(suite);
    // Scores that rise beside lost predictions are no gain.
    const lead = regressed.find((id) => id === 'invalid') ?? regressed.find((id) => id === suite.comparison?.metric) ?? regressed[0];
    const gains = regressed.includes('invalid') ? [] : metricsThat(suite, (metric) => (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isGated */ .m3)(metric) && (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isGain */ .C9)(metric));
    const tradeOff = gains.length > 0 ? ` It is a trade-off: ${labelsOf(gains)} improved.` : '';
    const overall = regression(suite, lead).map((sentence) => sentence + tradeOff);
    const slices = suite.slices.filter((slice) => (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .regressionsOf */ .W2)(slice).length > 0);
    if (slices.length === 0)
        return overall;
    const [worst] = regression(slices[0], (0,_scores_js__WEBPACK_IMPORTED_MODULE_5__/* .metricOfSlice */ .Q)(slices[0], suite));
    const more = slices.length > 1 ? ` ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(slices.length - 1, 'more slice')} regressed.` : '';
    // Where only some slices fell, naming them says more than the pooled score does.
    const isLocal = 2 * slices.length <= suite.slices.length;
    const inSlice = `In ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(slices[0].name)}, ${worst}${more}`;
    return isLocal ? [inSlice, ...overall] : overall.length > 0 ? overall : [inSlice];
}
const brokenLimits = (suite) => (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .metricsOf */ .Ps)(suite).flatMap(([id, { value, limits }]) => limits
    .filter(({ met }) => !met)
    .map(({ operator, bound }) => {
    const shown = value === null ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(value) : (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .distinctText */ .sW)(value, bound);
    return `${_metrics_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[id].label} is ${shown}, outside the limit \`${id} ${operator} ${bound}\`.`;
}));
/** Every reason why a suite did not simply pass, the weightiest first. */
const causesOf = (suite) => suite.status === 'error'
    ? suite.errors.map(_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .located */ .t4)
    : [...brokenLimits(suite), ...regressions(suite), ...suite.failures];
function suiteSentence(suite) {
    const [cause] = causesOf(suite);
    if (cause !== undefined)
        return cause;
    if (!suite.comparison) {
        const limits = (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .metricsOf */ .Ps)(suite).some(([, metric]) => metric.limits.length > 0) ? ', within the limits' : '';
        return `Scored ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(suite.documentCount, 'document')}${limits}; nothing was compared.`;
    }
    const documents = (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(suite.comparison.compared, 'document');
    const gains = metricsThat(suite, _result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isGain */ .C9);
    const losses = (gated) => metricsThat(suite, (metric) => metric.verdict === 'tolerated' && !metric.withinNoise && (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isGated */ .m3)(metric) === gated);
    const noise = metricsThat(suite, (metric) => metric.withinNoise && (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isGated */ .m3)(metric));
    const [tolerated, ungated] = [losses(true), losses(false)];
    const lead = noise.find((id) => id === suite.comparison?.metric) ?? noise[0];
    const [low = 0, high = 0] = suite.metrics[lead]?.interval ?? [];
    const changes = [
        gains.length > 0 && `${labelsOf(gains)} improved`,
        tolerated.length > 0 && `${labelsOf(tolerated)} got worse within tolerance`,
        ungated.length > 0 && tolerated.length === 0 && `${labelsOf(ungated)} got worse, ungated`,
        noise.length > 0 &&
            `${labelsOf(noise)} moved within noise (this corpus can detect a change of ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .sizeText */ .lP)((high - low) / 2)} in ${_metrics_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[lead].label})`,
    ].filter(Boolean);
    const hasFallen = metricsThat(suite, (metric) => (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isGated */ .m3)(metric) && metric.verdict === 'tolerated').length > 0;
    const isTradeOff = hasFallen && gains.some((id) => suite.metrics[id]?.rule !== 'off');
    if (changes.length > 0)
        return `No regression on ${documents}${isTradeOff ? ', in a trade-off' : ''}: ${changes.join('; ')}.`;
    return `No ${metricsThat(suite, ({ withinNoise }) => withinNoise).length > 0 ? 'gated ' : ''}score changed on ${documents}.`;
}
const suiteHeadline = (suite) => `${STATUS_WORDS[suite.status]}: ${suiteSentence(suite)}`;
/** The verdict and its cause, in one line. */
function headline({ status, suites }) {
    if (suites.length === 1)
        return suiteHeadline(suites[0]);
    if (status === 'passed')
        return `Passed: No regression in ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(suites.length, 'suite')}.`;
    const [gravest] = (0,_result_status_js__WEBPACK_IMPORTED_MODULE_6__/* .gravestFirst */ .Ln)(suites);
    const alike = suites.filter((suite) => suite.status === gravest.status).length;
    const failed = status === 'error' ? suites.filter((suite) => suite.status === 'failed').length : 0;
    return `${STATUS_WORDS[status]} in ${alike} of ${suites.length} suites${failed > 0 ? `, and ${failed} failed` : ''}. In ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(gravest.name)}: ${suiteSentence(gravest)}`;
}


/***/ }),

/***/ 601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ logLine),
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   s$: () => (/* binding */ jsonText)
/* harmony export */ });
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3073);

/** GitHub's runner obeys `##[command]` anywhere in a line of the log, and `::command::` at its start. */
const withoutCommands = (text) => text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::/gm, '$1\\::');
const logLine = (text) => withoutCommands((0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text));
/** The same for JSON, by escapes that leave its meaning alone. */
const jsonText = (value, indent) => JSON.stringify(value, null, indent).replace(/#(?=#\[)|[\u007f-\u009f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);


/***/ }),

/***/ 5842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GJ: () => (/* binding */ COMMENT_BYTES),
/* harmony export */   Gc: () => (/* binding */ renderMarkdown),
/* harmony export */   R$: () => (/* binding */ SUMMARY_BYTES),
/* harmony export */   Rz: () => (/* binding */ renderBlocks)
/* harmony export */ });
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4500);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3073);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(295);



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
const PLAIN_WORD = /^(?:[\p{L}\p{M}\p{N}.,;:()'%+±†…·‖→↑↓-]*|n\/a)$/u;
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
const prose = (text) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .splitMessage */ .kw)((0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(text, LONGEST_MESSAGE))
    .map((part) => (part.literal ? code(part.text) : words(part.text)))
    // Code spans that touch would run together into one longer fence.
    .reduce((line, part) => line + (line.endsWith('`') && part.startsWith('`') ? ' ' : '') + part, '')
    .trim();
function renderBlock(block) {
    switch (block.kind) {
        case 'verdict':
            return `${ICONS[block.status]} ${prose(block.text).replace(/^[\w ,]+[:.]/, '**$&**')}`;
        case 'heading':
            return `#### ${prose(block.text)}`;
        case 'paragraph':
            return prose(block.text);
        case 'footer':
            return block.text && `<sub>${prose(block.text)}</sub>`;
        case 'drawing':
        case 'excerpt': {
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
/** A pass needs no attention, so it takes one line. */
const folded = ([verdict, ...rest]) => [
    verdict,
    { kind: 'details', summary: 'Details', blocks: rest },
];
/** The report in at most `mostBytes`, which it reaches by dropping whole sections. */
function renderMarkdown(result, mostBytes = COMMENT_BYTES, scoresOnly = false) {
    let markdown = '';
    for (const detail of lessAndLess(result.suites.length)) {
        const blocks = (0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .outline */ .r)(result, { ...detail, scoresOnly });
        markdown = `${renderBlocks(result.status === 'passed' && !scoresOnly ? folded(blocks) : blocks)}\n`;
        if (new TextEncoder().encode(markdown).length <= mostBytes)
            break;
    }
    return markdown;
}


/***/ }),

/***/ 8985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GY: () => (/* binding */ NO_VALUE),
/* harmony export */   QO: () => (/* binding */ scoreText),
/* harmony export */   k0: () => (/* binding */ changeText),
/* harmony export */   lP: () => (/* binding */ sizeText),
/* harmony export */   sW: () => (/* binding */ distinctText)
/* harmony export */ });
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7088);

const NO_VALUE = 'n/a';
const DECIMALS = 4;
const scoreText = (score) => (score === null ? NO_VALUE : score.toFixed(DECIMALS));
/** Takes as many decimals as it needs not to look like zero. */
function sizeText(size) {
    const magnitude = Math.abs(size);
    if (magnitude <= _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR)
        return '0';
    return magnitude.toFixed(magnitude < 10 ** -DECIMALS ? 1 - Math.floor(Math.log10(magnitude)) : DECIMALS);
}
const changeText = (change) => (change > _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR ? '+' : change < -_metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR ? '-' : '') + sizeText(change);
/** Takes as many decimals as it needs not to look like the number it is set against. */
function distinctText(value, other) {
    let decimals = DECIMALS;
    while (decimals < 12 && Math.abs(value - other) > _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR && value.toFixed(decimals) === other.toFixed(decimals))
        decimals++;
    return value.toFixed(decimals);
}


/***/ }),

/***/ 295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ opening),
  r: () => (/* binding */ outline)
});

// EXTERNAL MODULE: ./dist/lib/result/status.js
var result_status = __webpack_require__(9860);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/metrics/registry.js + 2 modules
var registry = __webpack_require__(7088);
// EXTERNAL MODULE: ./dist/lib/report/documents.js
var report_documents = __webpack_require__(8457);
;// CONCATENATED MODULE: ./dist/lib/report/causes.js
// What a change did, in words: its causes, its chunks and its counts of errors.



const listed = (items, last) => items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : items.join('');
function errorsText({ count, of, errors, isFixed }) {
    const share = count === of ? `All ${(0,wording/* grouped */.zD)(of)}` : `${(0,wording/* grouped */.zD)(count)} of ${(0,wording/* grouped */.zD)(of)}`;
    if (isFixed)
        return `Fixed: ${share} ${errors === 'extra' ? 'extra boundaries that are gone' : 'boundaries that are no longer missed'}`;
    return `${share} ${errors === 'extra' ? 'new extra' : 'newly missed'} boundaries`;
}
function claimOf(cause, isTime) {
    const { reason, count, of, baseline = 0, size = 0, isFixed } = cause;
    const errors = errorsText(cause);
    const terms = listed(cause.terms.map((term, _, all) => (0,wording/* quote */.hD)(term.text) + (all.length > 1 ? ` (${(0,wording/* grouped */.zD)(term.count)})` : '')), 'or');
    const distance = isTime ? (0,wording/* counted */.hS)(Math.ceil(size / 100) / 10, 'second') : (0,wording/* counted */.hS)(size, 'unit');
    switch (reason) {
        case 'invalid': {
            const why = cause.terms.map((term) => `${(0,wording/* grouped */.zD)(term.count)} ${report_documents/* INVALID_WORDS */.qP[term.text]}`);
            return `${(0,wording/* grouped */.zD)(count)} of ${(0,wording/* counted */.hS)(of, 'prediction')} ${count === 1 ? 'is' : 'are'} invalid (${listed(why, 'and')}), where the baseline records ${(0,wording/* grouped */.zD)(baseline)}`;
        }
        case 'undivided':
            return `${(0,wording/* grouped */.zD)(count)} of ${(0,wording/* counted */.hS)(of, 'document')} now ${count === 1 ? 'has' : 'have'} no boundary at all`;
        case 'more':
        case 'fewer':
            return `There are ${reason} boundaries: ${(0,wording/* grouped */.zD)(count)}, where the baseline has ${(0,wording/* grouped */.zD)(baseline)} and gold ${(0,wording/* grouped */.zD)(of)}`;
        case 'later':
        case 'earlier':
            return `${errors} ${isFixed ? 'were' : 'are now'} placed ${reason} than in gold, typically by ${distance}`;
        case 'start':
        case 'end':
            return `${errors} are in the ${reason === 'start' ? 'first' : 'last'} tenth of their document`;
        case 'short':
            return `${errors} ${cause.errors === 'extra' ? 'cut off a' : 'border on a gold'} segment of at most ${distance}`;
        case 'after-word':
        case 'after-character':
            return `${errors} follow ${terms}`;
        case 'before-word':
        case 'before-character':
            return `${errors} come before ${terms}`;
        case 'split':
            return `${errors} split ${terms}`;
        case 'merged':
            return `${errors} ${isFixed ? 'separate' : 'merge'} ${terms}`;
    }
}
function causeText(cause, isTime) {
    const { example } = cause;
    const quotation = (0,report_documents/* quotationText */.mL)(example);
    const place = example.at === undefined || example.before !== undefined ? '' : ` ${(0,report_documents/* placeText */.Z9)(example.at, isTime)}`;
    return `${claimOf(cause, isTime)}. For example ${(0,wording/* quote */.hD)(example.id)}${place}${quotation || '.'}`;
}
const passageNoun = ({ read }) => (read?.task === 'passages' ? 'passage' : 'gold section');
function chunksText({ unit, baseline, now, total, newlyCut, newlyIntact }, noun) {
    const sizes = ({ least, median, most }) => `${(0,wording/* grouped */.zD)(median)} (${(0,wording/* grouped */.zD)(least)} to ${(0,wording/* grouped */.zD)(most)})`;
    return [
        `Chunks: ${(0,wording/* grouped */.zD)(baseline.count)} → ${(0,wording/* grouped */.zD)(now.count)}. Their median size in ${unit}s: ${sizes(baseline)} → ${sizes(now)}.`,
        `${(0,wording/* grouped */.zD)(newlyCut)} of ${(0,wording/* counted */.hS)(total, noun)} ${newlyCut === 1 ? 'is' : 'are'} newly cut, and ${(0,wording/* grouped */.zD)(newlyIntact)} newly whole.`,
    ];
}
/** Leads the report, and is empty when nothing stands out. */
function causesBlock(suite, { causes, chunks }) {
    const ofChunks = chunks ? chunksText(chunks, passageNoun(suite)) : [];
    return {
        kind: 'list',
        items: [...ofChunks, ...causes.map((cause) => causeText(cause, suite.read?.task === 'times'))],
        links: [
            ...ofChunks.map((_, at) => (at === 1 && chunks?.newlyCut ? { cause: 'cut' } : undefined)),
            ...causes.map((_, at) => ({ cause: String(at + 1) })),
        ],
    };
}
function newlyCutBlock(suite, { chunks }) {
    if (!chunks?.examples.length)
        return [];
    const { examples, newlyCut } = chunks;
    const summary = `${examples.length < newlyCut ? `The first ${examples.length}` : 'The'} newly cut ${passageNoun(suite)}s`;
    const items = examples.map((passage) => `${(0,wording/* quote */.hD)(passage.id)}, ${(0,report_documents/* passageText */.wP)(passage)}`);
    return [{ kind: 'details', summary, blocks: [{ kind: 'list', items }] }];
}
const ERROR_KINDS = [
    ['missed', 'missed'],
    ['extra', 'extra'],
    ['near', 'near misses'],
    ['wrongType', 'wrong types'],
];
function changesText({ read }, { metric, better, worse, compared, boundaries, runs }) {
    const isTime = read?.task === 'times';
    const kinds = ERROR_KINDS.flatMap(([kind, name]) => {
        const [before, now] = [boundaries?.baseline[kind], boundaries?.now[kind]];
        if ((before ?? now) === undefined || (isTime && kind === 'near'))
            return [];
        const change = (now ?? 0) - (before ?? 0);
        return `${name} ${(0,wording/* grouped */.zD)(now ?? 0)} (${change > 0 ? '+' : ''}${change === 0 ? 'same' : (0,wording/* grouped */.zD)(change)})`;
    });
    const documents = (0,wording/* counted */.hS)(compared, read?.task === 'passages' ? 'question' : 'document');
    return [
        `By ${registry/* METRICS */.Cb[metric].label}, ${(0,wording/* grouped */.zD)(worse)} of ${documents} got worse and ${(0,wording/* grouped */.zD)(better)} better.`,
        boundaries && `${isTime ? 'Times, by the collar' : 'Boundaries'}: ${kinds.join(', ')}.`,
        runs && `Errors are counted in ${(0,report_documents/* runsText */.W2)(runs, read?.runs ?? 1)}, nearest the mean score.`,
    ]
        .filter(Boolean)
        .join(' ');
}

// EXTERNAL MODULE: ./dist/lib/report/headline.js
var headline = __webpack_require__(1719);
// EXTERNAL MODULE: ./dist/lib/report/scores.js
var scores = __webpack_require__(7656);
;// CONCATENATED MODULE: ./dist/lib/report/outline.js






function provenance({ comparison, settings, documentCount, read }) {
    const signature = Object.entries(settings).map(([key, value]) => `${key} ${value}`);
    return [
        documentCount > 0 ? (0,wording/* counted */.hS)(documentCount, 'document') + (read?.byOrder ? ', paired by their order' : '') : '',
        read && read.annotators > 1 ? `up to ${(0,wording/* counted */.hS)(read.annotators, 'annotator')} a document` : '',
        read && read.runs > 1 ? (0,wording/* counted */.hS)(read.runs, 'run') : '',
        read ? `read as ${read.gold === read.predicted ? read.gold : `${read.gold} (gold) and ${read.predicted}`}` : '',
        comparison ? `baseline ${comparison.source}` : '',
        signature.join(', '),
    ].filter(Boolean);
}
const LIMITS_ADVICE = 'No label waives a limit: improve the predictions, or change `limits`.';
function suiteBlocks(suite, drawn, { scoresOnly, slices }) {
    const { comparison } = suite;
    const gated = !scoresOnly;
    const advice = gated && (0,result_status/* breaksLimit */.mo)(suite) ? [LIMITS_ADVICE, ...suite.advice] : suite.advice;
    const hasChanged = comparison && (0,result_status/* metricsOf */.Ps)(suite).some(([, { verdict }]) => verdict !== 'unchanged');
    const change = hasChanged && comparison.compared > 0 && comparison;
    const blocks = [
        { kind: 'list', items: gated || suite.status === 'error' ? (0,headline/* causesOf */.cZ)(suite).slice(1) : [] },
        change && causesBlock(suite, change),
        { kind: 'notices', items: comparison?.lacksText ? [...suite.notices, report_documents/* NO_TEXT */.gd] : suite.notices },
        (0,result_status/* metricsOf */.Ps)(suite).length > 0 && (0,scores/* metricsTable */.sQ)(suite, gated),
        ...(hasChanged || !comparison ? (0,scores/* slicesBlocks */.yC)(suite, slices) : []),
        change && { kind: 'paragraph', text: changesText(suite, change) },
        ...(comparison && drawn
            ? [...newlyCutBlock(suite, comparison), ...(0,report_documents/* worstBlock */.DF)(comparison, suite.read?.runs ?? 1)]
            : []),
        advice.length > 0 && { kind: 'paragraph', text: advice.join(' ') },
    ];
    return blocks.filter((block) => block !== false && block !== undefined);
}
const STATUS_TONES = {
    error: 'worse',
    failed: 'worse',
    passed: 'better',
};
/** The verdict, and for several suites a table of their statuses. */
function opening(result, { scoresOnly, listed = Infinity }) {
    const verdict = scoresOnly && result.status !== 'error' ? [] : [{ kind: 'verdict', status: result.status, text: (0,headline/* headline */.Pl)(result) }];
    const suites = (0,result_status/* gravestFirst */.Ln)(result.suites).slice(0, listed);
    if (result.suites.length === 1 || suites.length === 0)
        return verdict;
    const statusOf = ({ status }) => scoresOnly && status !== 'error' ? 'Scored' : headline/* STATUS_WORDS */.ly[status];
    const table = {
        kind: 'table',
        header: ['Suite', 'Score', 'Status'],
        rows: suites.map((suite) => [(0,wording/* quote */.hD)(suite.name), (0,scores/* leadingScore */.zh)(suite), statusOf(suite)]),
        tones: suites.map(({ status }) => STATUS_TONES[status]),
        links: suites.map(({ name }) => ({ suite: name })),
        numeric: [],
    };
    return [...verdict, table];
}
/** The whole report: a reviewer learns the verdict from the first line and the cause from the first screen. */
function outline(result, detail = {}) {
    const { scoresOnly, drawn = Infinity, sections = Infinity } = detail;
    const { run } = result;
    const suites = (0,result_status/* gravestFirst */.Ln)(result.suites);
    const footer = (parts) => ({ kind: 'footer', text: parts.filter(Boolean).join(' · ') });
    const ofRun = [
        run.commit ? `commit ${run.commit.slice(0, 7)}` : '',
        run.name === 'default' ? '' : `name ${(0,wording/* quote */.hD)(run.name)}`,
        run.directory ? `in ${(0,wording/* quote */.hD)(run.directory)}` : '',
        `seg-eval ${run.release}`,
    ];
    if (suites.length === 1 && sections > 0)
        return [
            ...opening(result, detail),
            ...suiteBlocks(suites[0], drawn > 0, detail),
            footer([...provenance(suites[0]), ...ofRun]),
        ];
    const shown = suites
        .slice(0, sections)
        .flatMap((suite, at) => [
        { kind: 'heading', text: `Suite ${(0,wording/* quote */.hD)(suite.name)}` },
        ...(scoresOnly && suite.status !== 'error' ? [] : [{ kind: 'paragraph', text: (0,headline/* suiteHeadline */.V5)(suite) }]),
        ...suiteBlocks(suite, at < drawn, detail),
        footer(provenance(suite)),
    ]);
    const rest = suites.length - sections;
    const leftOut = rest > 0
        ? [{ kind: 'heading', text: `${(0,wording/* counted */.hS)(rest, 'suite')} without room here, in full in \`result.json\`` }]
        : [];
    return [...opening(result, detail), ...shown, ...leftOut, footer(ofRun)];
}


/***/ }),

/***/ 7656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ metricOfSlice),
/* harmony export */   QI: () => (/* binding */ withSpread),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   sQ: () => (/* binding */ metricsTable),
/* harmony export */   yC: () => (/* binding */ slicesBlocks),
/* harmony export */   zh: () => (/* binding */ leadingScore)
/* harmony export */ });
/* unused harmony export intervalText */
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7088);
/* harmony import */ var _result_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9860);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4500);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8985);
// The scores of a suite and of its slices, as tables.




const DIRECTIONS = { lower: '↓', higher: '↑', 'nearer 1': '→1' };
const labelOf = (id) => `${_metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id].label} ${DIRECTIONS[_metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id].better]}`;
function verdictText({ verdict, withinNoise, rule, limits }) {
    const words = withinNoise
        ? 'within noise'
        : verdict === 'tolerated' && rule === 'off'
            ? 'worse, not gated'
            : (verdict ?? '');
    const bounds = limits.map(({ operator, bound, met }) => `${met ? 'meets' : 'breaks'} \`${operator} ${bound}\``);
    return [words, ...bounds].filter(Boolean).join(', ');
}
function toneOf(metric) {
    if (metric.verdict === 'regressed' || metric.limits.some(({ met }) => !met))
        return 'worse';
    return (0,_result_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isGain */ .C9)(metric) ? 'better' : undefined;
}
const withSpread = (score, spread) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreText */ .QO)(score) + (spread === undefined ? '' : ` ± ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreText */ .QO)(spread)}`);
function nowText({ value, spread, baseline, delta }) {
    const compared = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreText */ .QO)(baseline === null || delta === null ? value : baseline + delta);
    return compared === (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreText */ .QO)(value) ? withSpread(value, spread) : `${compared} (all: ${withSpread(value, spread)})`;
}
const intervalText = ({ interval }) => interval?.map(_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .changeText */ .k0).join(' to ') ?? _numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_VALUE */ .GY;
/** A row for each named result, with the columns that any of them needs. */
function resultsTable(heading, rows, gated, interval) {
    const has = (test) => rows.some(([, metric]) => test(metric));
    const compared = has(({ baseline }) => baseline !== null);
    const all = [
        ['Baseline', compared, ({ baseline, baselineSpread }) => withSpread(baseline, baselineSpread)],
        [compared ? 'Now' : 'Score', true, nowText],
        ['Change', compared, ({ delta }) => (delta === null ? _numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_VALUE */ .GY : (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .changeText */ .k0)(delta))],
        [interval, has((metric) => metric.interval?.some(Boolean)), intervalText],
        ['Average', !compared, ({ average }) => average],
        ['Verdict', gated && has(verdictText), verdictText],
    ];
    const columns = all.filter(([, shown]) => shown);
    return {
        kind: 'table',
        header: [heading, ...columns.map(([title]) => title)],
        rows: rows.map(([name, metric]) => [name, ...columns.map(([, , cell]) => cell(metric))]),
        tones: rows.map(([, metric]) => (gated ? toneOf(metric) : undefined)),
        numeric: columns.flatMap(([title], at) => (title === 'Verdict' || title === 'Average' ? [] : at + 1)),
    };
}
const metricsTable = (suite, gated) => resultsTable('Metric', (0,_result_status_js__WEBPACK_IMPORTED_MODULE_2__/* .metricsOf */ .Ps)(suite).map(([id, metric]) => [labelOf(id), metric]), gated, '95% interval');
/** The score that tells most about a suite, for a list of suites. */
function leadingScore(suite) {
    const metrics = (0,_result_status_js__WEBPACK_IMPORTED_MODULE_2__/* .metricsOf */ .Ps)(suite);
    const lead = metrics.find(([id]) => id === suite.comparison?.metric) ?? metrics.at(0);
    if (!lead)
        return _numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_VALUE */ .GY;
    const [id, { value, delta }] = lead;
    return `${labelOf(id)} ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreText */ .QO)(value)}${delta ? ` (${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .changeText */ .k0)(delta)})` : ''}`;
}
/** The metric on which a slice regressed, or else the suite's leading one. */
function metricOfSlice(slice, { comparison }) {
    const regressed = (0,_result_status_js__WEBPACK_IMPORTED_MODULE_2__/* .regressionsOf */ .W2)(slice);
    const lead = comparison?.metric ?? (0,_result_status_js__WEBPACK_IMPORTED_MODULE_2__/* .metricsOf */ .Ps)(slice)[0][0];
    return regressed.length === 0 || regressed.includes(lead) ? lead : regressed[0];
}
/** At most `most` slices: after a comparison the worst first by one metric, and else every metric of each. */
function slicesBlocks(suite, most = 10) {
    const slices = suite.slices.slice(0, most);
    if (slices.length === 0)
        return [];
    const heading = `Slice by ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(suite.read?.groupedBy ?? '')}`;
    const rest = suite.slices.length - slices.length;
    const more = rest > 0 ? [{ kind: 'footer', text: `And ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(rest, 'more slice')}, in \`result.json\`.` }] : [];
    const links = slices.map(({ name }) => ({ slice: name }));
    if (!suite.comparison) {
        const ids = (0,_result_status_js__WEBPACK_IMPORTED_MODULE_2__/* .metricsOf */ .Ps)(suite).map(([id]) => id);
        const rows = slices.map(({ name, documentCount, metrics }) => [
            (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name),
            (0,_support_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .grouped */ .zD)(documentCount),
            ...ids.map((id) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreText */ .QO)(metrics[id]?.value ?? null)),
        ]);
        return [
            {
                kind: 'table',
                header: [heading, 'Documents', ...ids.map(labelOf)],
                rows,
                links,
                numeric: [1, ...ids.map((_, at) => at + 2)],
            },
            ...more,
        ];
    }
    const rows = slices.flatMap((slice) => {
        const id = metricOfSlice(slice, suite);
        const metric = slice.metrics[id];
        return metric ? [[`${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(slice.name)} (${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .grouped */ .zD)(slice.documentCount)}), ${labelOf(id)}`, metric]] : [];
    });
    return [{ ...resultsTable(heading, rows, true, 'Joint interval'), links }, ...more];
}


/***/ }),

/***/ 2047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3073);
/* harmony import */ var _log_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(601);


const STATUS_STYLES = {
    error: 'red',
    failed: 'red',
    accepted: 'yellow',
    'no-baseline': 'yellow',
    passed: 'green',
};
function renderTable(table, { paint, widthOf }) {
    const { header, rows, numeric } = table;
    const all = [header, ...rows].map((cells) => cells.map(_log_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP));
    const widths = header.map((_, at) => all.reduce((most, cells) => Math.max(most, widthOf(cells[at])), 0));
    const lines = all.map((cells, row) => cells
        .map((cell, at) => {
        const pad = ' '.repeat(widths[at] - widthOf(cell));
        const tone = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .toneAt */ .M9)(table, row - 1, at);
        const shown = tone ? paint(tone === 'worse' ? 'red' : 'green', cell) : cell;
        return numeric.includes(at) ? pad + shown : shown + pad;
    })
        .join('  ')
        .trimEnd());
    return [paint('bold', lines[0]), ...lines.slice(1)].join('\n');
}
const indented = (text) => text
    .split('\n')
    .map((line) => `  ${(0,_log_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(line)}`)
    .join('\n');
function renderBlock(block, terminal) {
    const { paint } = terminal;
    switch (block.kind) {
        case 'verdict':
            return paint(STATUS_STYLES[block.status], (0,_log_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(block.text));
        case 'heading':
            return paint('bold', (0,_log_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(block.text));
        case 'paragraph':
            return (0,_log_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(block.text);
        case 'footer':
            return block.text && paint('dim', (0,_log_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(block.text));
        case 'drawing':
            return indented(block.text).replace(/[+x^]+(?![a-z])/g, (marks) => paint('red', marks));
        case 'excerpt':
            return indented(block.text);
        case 'notices':
            return block.items.map((item) => `${paint('yellow', 'Note:')} ${(0,_log_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(item)}`).join('\n');
        case 'list':
            return block.items.map((item) => `- ${(0,_log_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(item)}`).join('\n');
        case 'details':
            return `${paint('bold', (0,_log_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(block.summary))}\n\n${renderTerminal(block.blocks, terminal)}`;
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
    const gapBefore = (at) => at === 0
        ? ''
        : ['drawing', 'excerpt'].includes(parts[at].kind) && parts[at - 1].kind === 'paragraph'
            ? '\n'
            : '\n\n';
    return parts.map(({ text }, at) => gapBefore(at) + text).join('');
}


/***/ }),

/***/ 9860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   C9: () => (/* binding */ isGain),
/* harmony export */   IQ: () => (/* binding */ emptySuite),
/* harmony export */   Ln: () => (/* binding */ gravestFirst),
/* harmony export */   Ps: () => (/* binding */ metricsOf),
/* harmony export */   W2: () => (/* binding */ regressionsOf),
/* harmony export */   WG: () => (/* binding */ errorResult),
/* harmony export */   bG: () => (/* binding */ failsComparison),
/* harmony export */   m3: () => (/* binding */ isGated),
/* harmony export */   mW: () => (/* binding */ regressionsAnywhere),
/* harmony export */   mo: () => (/* binding */ breaksLimit),
/* harmony export */   zC: () => (/* binding */ withStatus)
/* harmony export */ });
/* harmony import */ var _support_release_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(453);

const GRAVEST_FIRST = ['error', 'failed', 'accepted', 'no-baseline', 'passed'];
const gravestFirst = (suites) => suites.toSorted((a, b) => GRAVEST_FIRST.indexOf(a.status) - GRAVEST_FIRST.indexOf(b.status));
const resultOf = (suites, run) => ({
    version: 1,
    status: gravestFirst(suites)[0].status,
    suites,
    run: { ...run, release: _support_release_js__WEBPACK_IMPORTED_MODULE_0__/* .RELEASE */ .g },
});
const emptySuite = (name, errors = []) => ({
    name,
    status: errors.length > 0 ? 'error' : 'no-baseline',
    documentCount: 0,
    notices: [],
    metrics: {},
    slices: [],
    failures: [],
    errors,
    advice: [],
    settings: {},
});
const errorResult = (errors, run) => resultOf([emptySuite(run.name, errors)], run);
const metricsOf = ({ metrics }) => Object.entries(metrics);
const isGain = ({ verdict, withinNoise }) => verdict === 'improved' && !withinNoise;
const isGated = ({ rule }) => rule !== 'off';
const breaksLimit = (suite) => metricsOf(suite).some(([, { limits }]) => limits.some(({ met }) => !met));
const regressionsOf = (judged) => metricsOf(judged).flatMap(([id, { verdict }]) => (verdict === 'regressed' ? id : []));
/** Overall or in any slice, each metric once. */
const regressionsAnywhere = (suite) => [
    ...new Set([suite, ...suite.slices].flatMap(regressionsOf)),
];
const failsComparison = (suite) => suite.failures.length > 0 || regressionsAnywhere(suite).length > 0;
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

/***/ 5137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $$: () => (/* binding */ bytesOf),
  zV: () => (/* binding */ excusedBy),
  JW: () => (/* binding */ findAll),
  ru: () => (/* binding */ findRequired),
  bu: () => (/* binding */ loadSuite),
  Ov: () => (/* binding */ openSide),
  U1: () => (/* binding */ readAlone),
  Ul: () => (/* binding */ readFiles),
  WR: () => (/* binding */ refuseSelfComparison),
  uk: () => (/* binding */ separateSides),
  f3: () => (/* binding */ shareAFile)
});

// EXTERNAL MODULE: ./dist/lib/baseline/file.js + 1 modules
var file = __webpack_require__(2832);
// EXTERNAL MODULE: ./dist/lib/input/containers/bytes.js
var bytes = __webpack_require__(9439);
// EXTERNAL MODULE: ./dist/lib/input/containers/open.js + 6 modules
var containers_open = __webpack_require__(670);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/model/document.js
var model_document = __webpack_require__(9881);
// EXTERNAL MODULE: ./dist/lib/support/lazy-list.js
var lazy_list = __webpack_require__(641);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var lists = __webpack_require__(5453);
;// CONCATENATED MODULE: ./dist/lib/support/repeats.js
/** FNV-1a. */
function hashOf(text) {
    let hash = 0x811c9dc5 | 0;
    for (let at = 0; at < text.length; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    return hash;
}
/** Whether any text occurs twice. Sorting their hashes is several times faster than filling a Set with them all. */
function hasRepeats(texts) {
    const hashes = new Int32Array(texts.length);
    for (let at = 0; at < texts.length; at++)
        hashes[at] = hashOf(texts[at]);
    const sorted = hashes.toSorted();
    const shared = new Set();
    for (let at = 1; at < sorted.length; at++)
        if (sorted[at] === sorted[at - 1])
            shared.add(sorted[at]);
    const suspects = shared.size > 0 ? texts.filter((_, at) => shared.has(hashes[at])) : [];
    return new Set(suspects).size < suspects.length;
}

// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/input/decoder.js
var decoder = __webpack_require__(8799);
// EXTERNAL MODULE: ./dist/lib/input/entries.js
var input_entries = __webpack_require__(1943);
// EXTERNAL MODULE: ./dist/lib/input/limits.js
var limits = __webpack_require__(1367);
// EXTERNAL MODULE: ./dist/lib/input/placing/extent.js
var placing_extent = __webpack_require__(7734);
// EXTERNAL MODULE: ./dist/lib/input/placing/place.js + 1 modules
var place = __webpack_require__(3409);
// EXTERNAL MODULE: ./dist/lib/input/plausibility.js
var plausibility = __webpack_require__(3784);
// EXTERNAL MODULE: ./dist/lib/input/repairs.js
var input_repairs = __webpack_require__(549);
// EXTERNAL MODULE: ./dist/lib/input/side.js + 4 modules
var input_side = __webpack_require__(7060);
// EXTERNAL MODULE: ./dist/lib/input/side-plan.js + 5 modules
var side_plan = __webpack_require__(5991);
// EXTERNAL MODULE: ./dist/lib/model/times.js
var times = __webpack_require__(8688);
// EXTERNAL MODULE: ./dist/lib/input/encodings/items.js
var items = __webpack_require__(3426);
// EXTERNAL MODULE: ./dist/lib/input/infer/keys.js
var infer_keys = __webpack_require__(6438);
// EXTERNAL MODULE: ./dist/lib/input/infer/values.js
var infer_values = __webpack_require__(64);
// EXTERNAL MODULE: ./dist/lib/input/plan.js
var plan = __webpack_require__(696);
;// CONCATENATED MODULE: ./dist/lib/input/slices.js








const USUAL_KEYS = ['lang', 'language', 'domain'];
const MOST_SLICES = 1000;
function byLength(documents) {
    const sizeOf = ({ duration, length }) => duration ?? length;
    const sizes = documents.map(sizeOf).sort((a, b) => a - b);
    const limits = [1, 2, 3, 4].map((quarter) => sizes[Math.ceil((quarter * sizes.length) / 4) - 1]);
    const text = (size) => (documents[0].duration === undefined ? (0,wording/* grouped */.zD)(size) : (0,times/* clockText */.Yi)(size));
    const names = limits.map((limit, at) => `${text(sizes.find((size) => at === 0 || size > limits[at - 1]) ?? limit)} to ${text(limit)}`);
    return documents.map((document) => names[limits.findIndex((limit) => sizeOf(document) <= limit)]);
}
function usualKeys(tables) {
    const keys = tables.flatMap((table) => [
        ...table.keys,
        ...table.nestedKeys().filter((key) => /^meta(data)?\./.test(key)),
    ]);
    return [...new Set(USUAL_KEYS.flatMap((name) => keys.filter((key) => (0,infer_keys/* plainKey */.y7)(key) === name)))];
}
function inferGrouping(documents, tables, labels) {
    if (documents[0].source !== undefined)
        return (0,plan/* choice */.Yq)('source', 'questions go by their source');
    const varying = labels.find(({ values }) => values.some((value) => value !== values[0]));
    if (varying)
        return (0,plan/* choice */.Yq)(varying.key, 'by its name');
    const files = tables.length > 1 || tables[0].sheets.length > 1 ? [...(0,lists/* groupBy */.$z)(documents, ({ file }) => file).values()] : [];
    const lone = files.filter(({ length }) => length === 1).length;
    return files.length - lone > 1 && 2 * lone < documents.length
        ? (0,plan/* choice */.Yq)('file', 'several files each hold several documents')
        : (0,plan/* choice */.Yq)('none', 'nothing groups the documents');
}
/** Divides gold into slices. */
class Slicer {
    tables;
    setting;
    labels;
    constructor(tables, setting) {
        this.tables = tables;
        this.setting = setting;
        const readersOf = (name) => tables.flatMap((table) => [(0,infer_keys/* keyNamed */.dS)(name, table) ?? []].flat().map((key) => [table, table.reader(key)]));
        this.labels = (setting === undefined ? usualKeys(tables) : [setting])
            .map((key) => ({ key, readers: new Map(readersOf(key)), values: [] }))
            .filter(({ readers }) => readers.size > 0);
    }
    /** Takes note of the next document's record, while that is at hand. */
    note(table, row) {
        for (const { readers, values } of this.labels)
            values.push(readers.get(table)?.(row));
    }
    /** Forgets all but the notes at these places. */
    keep(places) {
        for (const labels of this.labels)
            labels.values = places.map((at) => labels.values[at]);
    }
    /** Gives each document its slice, if there are several. */
    assign(documents) {
        const { tables, setting, labels } = this;
        const grouping = setting === undefined ? inferGrouping(documents, tables, labels) : (0,plan/* choice */.Yq)(setting, plan/* AS_SET */.ce);
        const { value } = grouping;
        if (value === 'none')
            return grouping;
        const isSource = value === 'source' && documents[0].source !== undefined;
        const names = value === 'length'
            ? byLength(documents)
            : value === 'file' || isSource
                ? documents.map(({ file, source = file }) => (isSource ? source : file))
                : this.byKey(value);
        const count = new Set(names).size;
        if (count > MOST_SLICES && setting !== undefined) {
            const message = `Has ${(0,wording/* grouped */.zD)(count)} values of ${(0,wording/* quote */.hD)(value)}, over the limit of ${(0,wording/* grouped */.zD)(MOST_SLICES)} slices. Choose another \`group-by\`.`;
            throw new errors/* SegEvalError */.YS({ file: tables[0].file, message });
        }
        if (count < 2 || count > MOST_SLICES)
            return (0,plan/* choice */.Yq)('none', `${(0,wording/* quote */.hD)(value)} gives ${count < 2 ? 'one slice' : 'too many slices'}`);
        documents.forEach((document, at) => (document.slice = names[at]));
        return grouping;
    }
    byKey(name) {
        const found = this.labels.find(({ key }) => key === name);
        if (!found) {
            const [{ keys, file }] = this.tables;
            const message = `Has no ${(0,wording/* quote */.hD)(name)} for \`group-by\`. It has ${(0,infer_keys/* listOfKeys */.w$)(keys)}. Choose one of those, \`file\`, \`length\` or \`none\`.`;
            throw new errors/* SegEvalError */.YS({ file, message });
        }
        return found.values.map((value) => (!(0,items/* isBlank */.z3)(value) && (0,infer_values/* isScalar */.jn)(value) ? (0,wording/* shortened */.vI)(String(value), 100) : '(none)'));
    }
}

;// CONCATENATED MODULE: ./dist/lib/input/gold.js
















/** `repairs` is told what was made good. */
function documentOver(entry, decoded, placing, repairs) {
    const extent = (0,placing_extent/* extentOfGold */.wi)(decoded, placing);
    if (typeof extent === 'string')
        return extent;
    const placed = (0,place/* place */.i)(decoded, extent, placing);
    if (typeof placed === 'string')
        return placed;
    const { ends, types, times, titles } = placed;
    const { length, text, duration } = extent;
    const { id = '', file, line, annotator } = entry;
    if (!times) {
        repairs?.add(placed.repair);
        const references = [types || annotator !== undefined ? { ends, types, annotator } : { ends }];
        return { id, file, line, length, text, references, slice: undefined };
    }
    return { id, file, line, length, duration, references: [{ ends, times, titles, annotator }], slice: undefined };
}
function documentOf(entry, decoder, source, repairs, reaches) {
    const isUnit = decoder.unitsIn(entry);
    const decoded = decoder.decode(entry, isUnit);
    if (typeof decoded === 'string')
        return decoded;
    const placing = decoder.placingOf(entry, source);
    if (typeof placing === 'string')
        return placing;
    const document = documentOver(entry, decoded, placing, repairs);
    // A value that counts its own units stands without the text beside it, as when that was cut short.
    if (typeof document === 'string')
        return 'ends' in decoded && placing.text && source === undefined
            ? documentOver(entry, decoded, { ...placing, text: undefined })
            : document;
    const reference = document.references[0];
    reaches.add(decoded, reference, entry);
    if (isUnit)
        document.isUnit = isUnit;
    if (isUnit || (placing.text && !('pieces' in decoded))) {
        const literal = isUnit ? decoder.decode(entry) : decoded;
        const written = typeof literal === 'string' ? literal : documentOver(entry, literal, { ...placing, text: undefined });
        if (typeof written === 'object' && written.length !== document.length)
            reference.written = written.references[0];
    }
    return document;
}
function addAnnotator(document, other, problems) {
    const [reference] = other.references;
    const { references } = document;
    if (references.some(({ annotator }) => annotator === reference.annotator || annotator === undefined || reference.annotator === undefined))
        return problems.add(other, (0,input_entries/* duplicateOf */.js)(document.id, document));
    if (other.length !== document.length) {
        const [one, first] = [other, document].map((each) => `${each.length} units from ${(0,wording/* quote */.hD)(each.references[0].annotator ?? '')}`);
        return problems.add(other, (0,input_entries/* faultOf */.Kl)(other.id, `has ${one} but ${first}. Make the lengths agree.`));
    }
    references.push(reference);
    // A fixed order keeps the order of rows from showing in any score.
    references.sort((a, b) => (0,model_document/* compareIds */.q3)(a.annotator ?? '', b.annotator ?? ''));
}
/** Makes one document of those that share an id, and gives the places of the first ones. */
function joinAnnotators(all, problems) {
    const byId = new Map();
    return (0,lists/* range */.y1)(all.length).filter((at) => {
        const first = byId.get(all[at].id);
        if (first)
            addAnnotator(first, all[at], problems);
        else
            byId.set(all[at].id, all[at]);
        return !first;
    });
}
function readGold(open, options, texts, partner) {
    const side = (0,input_side/* readEntries */.$)(open, options, partner);
    const { entries, byOrder, chosen } = side;
    const isLone = texts && new Set((0,lazy_list/* listOf */.c)(entries).map(({ id }) => id)).size === 1;
    const sourceOf = texts &&
        (({ id }) => (texts.find(id) ?? (isLone ? texts.find(undefined) : undefined))?.content);
    const { plans, decoders } = (0,side_plan/* planTables */.Z)(side, options, { ...(sourceOf && { sourceOf }) });
    const [problems, repairs, reaches] = [new errors/* Problems */.Zw(), new input_repairs/* Repairs */.t(), new plausibility/* Reaches */.CC()];
    const allowance = new limits/* Allowance */.b9('segments');
    const slicer = new Slicer(open.tables, options.groupBy);
    const all = new Array(entries.length);
    let count = 0;
    entries.forEach((entry) => {
        const source = sourceOf?.(entry);
        const lacksText = texts && source === undefined && entry.fault === undefined;
        const document = lacksText
            ? texts.lacking(entry.id)
            : documentOf(entry, decoders.get(entry.table), source, repairs, reaches);
        if (typeof document === 'string')
            return problems.add(entry, (0,input_entries/* faultOf */.Kl)(entry.id, document));
        allowance.spend(document.references[0].ends.length, entry.file);
        slicer.note(entry.table, (0,input_entries/* firstRow */.rI)(entry));
        all[count++] = document;
    });
    all.length = count;
    const firsts = hasRepeats(all.map(({ id }) => id)) ? joinAnnotators(all, problems) : undefined;
    const documents = firsts?.map((at) => all[at]) ?? all;
    if (firsts)
        slicer.keep(firsts);
    problems.throwIfAny();
    reaches.refuseIfShort(2);
    const grouping = slicer.assign(documents);
    const gold = { task: documents[0].references[0].times ? 'times' : 'boundaries', documents, byOrder };
    return { gold, plans, chosen, grouping, notices: [...side.notices, ...repairs.notices(options)] };
}

// EXTERNAL MODULE: ./dist/lib/model/text.js
var model_text = __webpack_require__(8195);
// EXTERNAL MODULE: ./dist/lib/support/memoize.js
var memoize = __webpack_require__(6652);
// EXTERNAL MODULE: ./dist/lib/input/encodings/chunks.js
var chunks = __webpack_require__(1982);
// EXTERNAL MODULE: ./dist/lib/input/encodings/printed-lists.js
var printed_lists = __webpack_require__(9976);
// EXTERNAL MODULE: ./dist/lib/input/encodings/spans.js
var spans = __webpack_require__(463);
// EXTERNAL MODULE: ./dist/lib/input/options.js
var input_options = __webpack_require__(8049);
// EXTERNAL MODULE: ./dist/lib/input/placing/find-chunks.js
var find_chunks = __webpack_require__(1484);
// EXTERNAL MODULE: ./dist/lib/input/placing/misfits.js
var misfits = __webpack_require__(5215);
;// CONCATENATED MODULE: ./dist/lib/input/passages.js

















const SOURCE_KEYS = [
    'source',
    'corpus_id',
    'doc_id',
    'document_id',
    'document',
    'doc',
    'file_path',
    'file',
    'filename',
    'path',
];
const firstKey = (table, names) => names.flatMap((name) => table.keys.filter((key) => (0,infer_keys/* plainKey */.y7)(key) === name))[0];
/** The key that holds the passages, if the table is one of questions. */
function passagesKey(table, { format, field }) {
    if (format !== undefined && format !== 'passages')
        return undefined;
    const isAsked = format === 'passages' || firstKey(table, ['question', 'query']) !== undefined;
    const others = format === 'passages' ? ['passage', 'quotes', 'quote', 'evidence', 'excerpts', 'spans', 'answers'] : [];
    const usual = firstKey(table, isAsked ? ['passages', 'references', 'snippets', 'reference_contexts', ...others] : ['passages']);
    return field !== undefined && (format === 'passages' || usual !== undefined) ? (0,infer_keys/* keyNamed */.dS)(field, table) : usual;
}
const sourceOf = (given) => {
    const text = { content: given.content, unit: 'code point' };
    const length = (0,model_text/* countUnits */.jK)(text);
    const offsetOf = length === given.content.length ? (index) => index : (0,model_text/* unitCounter */.LH)(text);
    return { ...given, text, length, indexOf: (0,model_text/* unitFinder */.T2)(text), offsetOf };
};
/** Where a passage lies in the content: at its offsets if its quote is there, else at the quote. */
function findPassage(passage, { content, length, indexOf }) {
    const quoted = (0,items/* isObject */.Gv)(passage) ? ((0,items/* fieldOf */._F)(passage, ['quote', 'answer']) ?? (0,chunks/* chunkOf */.Xe)(passage)) : passage;
    const [start, end] = (0,spans/* spanOf */.ee)((0,items/* isObject */.Gv)(passage) && Array.isArray(passage.span) ? passage.span : passage);
    if (typeof quoted !== 'string' || quoted.trim() === '') {
        if (!(0,items/* isWhole */.wP)(start, 0) || !(0,items/* isWhole */.wP)(end, start + 1))
            return `has ${(0,wording/* describe */.q0)(passage)} as a passage. Give a quote, or a start and a later end.`;
        return end > length ? (0,misfits/* pastTheText */.nk)(end, content) : [indexOf(start), indexOf(end)];
    }
    if (start >= 0 && content.startsWith(quoted, indexOf(start)))
        return [indexOf(start), indexOf(start) + quoted.length];
    const found = (0,find_chunks/* findChunks */.w)(content, { pieces: [quoted] });
    if (typeof found === 'number')
        return `quotes ${(0,wording/* describe */.q0)(quoted)}, which its text does not hold. Quote the text exactly, or correct the source.`;
    const [[from, to]] = found;
    const first = content.indexOf(content.slice(from, to));
    return content.includes(content.slice(from, to), first + 1)
        ? `quotes ${(0,wording/* describe */.q0)(quoted)}, which its text holds more than once. Quote more of it, or give its \`start_index\`.`
        : [from, to];
}
function questionOf(passages, source, place) {
    const found = passages.map((passage) => findPassage(passage, source));
    const fault = found.find((each) => typeof each === 'string');
    if (fault !== undefined)
        return fault;
    const core = ([start, end]) => {
        const passage = source.content.slice(start, end);
        return passage.trim() === '' ? [start, end] : [end - passage.trimStart().length, start + passage.trimEnd().length];
    };
    const sorted = found.sort((a, b) => a[0] - b[0]);
    const inCodePoints = (spans) => spans.map(([start, end]) => [source.offsetOf(start), source.offsetOf(end)]);
    const { length, text } = source;
    const reference = {
        ends: [length],
        passages: { spans: inCodePoints(sorted), cores: inCodePoints(sorted.map(core)), share: 1 },
    };
    return { ...place, length, text, source: source.id, references: [reference] };
}
function planOf(table, field, id, options) {
    const none = (0,plan/* choice */.Yq)(undefined, '');
    return {
        files: table.sheets.map(({ file }) => file),
        container: table.sheets[0].container,
        wrapper: table.sheets[0].wrapper,
        rows: (0,plan/* choice */.Yq)('document', 'each holds a question'),
        field: (0,plan/* choice */.Yq)(field, options.field === undefined ? 'by its name' : plan/* AS_SET */.ce),
        id: (0,plan/* choice */.Yq)(id, id === undefined ? 'questions are numbered within their source' : 'by its name'),
        order: none,
        annotator: undefined,
        rivals: [],
        format: (0,plan/* choice */.Yq)('passages', options.format ? plan/* AS_SET */.ce : "by the key's name"),
        conventions: {},
        text: (0,plan/* choice */.Yq)(undefined, 'from `text`'),
        unit: (0,plan/* choice */.Yq)(undefined, 'passages are measured in code points'),
        countsUnits: true,
        length: undefined,
        duration: undefined,
    };
}
function readPassages({ tables }, options, texts) {
    if (!texts)
        throw new errors/* SegEvalError */.YS({
            file: tables[0].file,
            message: 'Holds passages, but not the documents that they are from. Name those with `text`.',
        });
    const problems = new errors/* Problems */.Zw();
    const opened = (0,memoize/* memoize */.B)(sourceOf);
    const documents = new Map();
    const slicer = new Slicer(tables, options.groupBy);
    const counts = new Map();
    const plans = tables.map((table) => {
        const field = passagesKey(table, options);
        if (field === undefined)
            throw new errors/* SegEvalError */.YS({
                file: table.file,
                message: `Has no passages, only ${(0,infer_keys/* listOfKeys */.w$)(table.keys)}. Name their key with \`${(0,input_options/* fieldSetting */.dg)(options)}\`.`,
            });
        const id = firstKey(table, ['id', 'question_id', 'qid', 'query_id']);
        const [read, readId, readSource, readQuestion] = [
            field,
            id,
            firstKey(table, SOURCE_KEYS),
            firstKey(table, ['question', 'query']),
        ].map((key) => (0,input_entries/* optionalReader */.Iw)(table, key));
        table.sheets.forEach(({ file, lines, faultAt }, sheet) => Array.from(lines).forEach((line, at) => {
            const row = table.starts[sheet] + at;
            const value = read(row);
            const listed = typeof value === 'string' && /^\[\s*[[{"'\]]/.test(value)
                ? ((0,printed_lists/* parseList */.E)(value) ?? [value])
                : (0,items/* isBlank */.z3)(value)
                    ? []
                    : Array.isArray(value)
                        ? value
                        : [value];
            const passages = typeof listed[0] === 'number' ? [listed] : listed;
            const ownId = (0,infer_values/* nameOf */.Vb)(readId(row));
            if (passages.length === 0)
                problems.add({ file, line }, (0,input_entries/* faultOf */.Kl)(ownId, faultAt?.(at) ?? 'has no passage. Give it one, or remove the question.'));
            const bySource = (0,lists/* groupBy */.$z)(passages, (passage) => (0,infer_values/* nameOf */.Vb)(((0,items/* isObject */.Gv)(passage) ? (0,items/* fieldOf */._F)(passage, SOURCE_KEYS) : undefined) ?? readSource(row)));
            for (const [name, own] of bySource) {
                const given = texts.find(name);
                if (given)
                    counts.set(given.id, (counts.get(given.id) ?? 0) + 1);
                const numbered = `${given?.id}#${counts.get(given?.id ?? '')}`;
                const question = readQuestion(row);
                const place = {
                    id: ownId === undefined ? numbered : bySource.size > 1 ? `${ownId}#${name}` : ownId,
                    file,
                    line,
                    question: typeof question === 'string' ? question : undefined,
                };
                const document = given ? questionOf(own, opened(given), place) : texts.lacking(name);
                const twin = documents.get(place.id);
                if (typeof document === 'string')
                    problems.add(place, (0,input_entries/* faultOf */.Kl)(ownId, document));
                else if (twin)
                    problems.add(place, (0,input_entries/* duplicateOf */.js)(place.id, twin));
                else {
                    documents.set(place.id, document);
                    slicer.note(table, row);
                }
            }
        }));
        return planOf(table, field, id, options);
    });
    problems.throwIfAny();
    const gold = { task: 'passages', documents: [...documents.values()], byOrder: false };
    for (const { source = '', references: [{ passages }], } of gold.documents)
        if (passages)
            passages.share = 1 / (counts.get(source) ?? 1);
    const grouping = slicer.assign(gold.documents);
    return { gold, plans, grouping, chosen: undefined, notices: [] };
}

// EXTERNAL MODULE: ./dist/lib/input/predictions.js + 1 modules
var predictions = __webpack_require__(4757);
// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var segmentation = __webpack_require__(3098);
;// CONCATENATED MODULE: ./dist/lib/input/vocabulary.js





/** Marks each gold word that is not in the vocabulary. */
function markUnknownWords({ documents }, vocabulary) {
    const problems = new errors/* Problems */.Zw();
    for (const document of documents) {
        const text = document.text;
        if (!text || (0,model_text/* countUnits */.jK)(text) === 0) {
            problems.add(document, (0,input_entries/* faultOf */.Kl)(document.id, 'has no text, which `vocabulary` needs. Give gold as words, or set `text`.'));
            continue;
        }
        const indexOf = (0,model_text/* unitFinder */.T2)(text);
        for (const reference of document.references)
            reference.isUnknown = (0,segmentation/* chunksOf */.U_)(reference).map(([start, end]) => !vocabulary.has((0,model_text/* withoutSpaces */.eC)(text.content.slice(indexOf(start), indexOf(end)))));
    }
    problems.throwIfAny();
}

;// CONCATENATED MODULE: ./dist/lib/input/read.js










function readGoldAlone({ opened, options }, texts, partner) {
    return (0,containers_open/* readWithAllKeys */.kt)(opened, (open) => {
        const holdsPassages = options.format === 'passages' || open.tables.some((table) => passagesKey(table, options));
        return holdsPassages ? readPassages(open, options, texts) : readGold(open, options, texts, partner);
    });
}
/** Predictions in text of no evident kind are times if gold is, so this is asked before they are opened. */
function holdsTimes(gold) {
    const [{ sheets }] = gold.opened.tables;
    if (sheets[0].format !== undefined)
        return sheets[0].format === 'times';
    try {
        return readGoldAlone(gold).gold.task === 'times';
    }
    catch (error) {
        // It comes up again when gold is read with its text and beside the predictions.
        if (error instanceof errors/* SegEvalError */.YS)
            return false;
        throw error;
    }
}
const knownTo = ({ tables, files }) => (key) => {
    const values = tables.flatMap((table) => [key, ...table.keys.filter(infer_keys/* isIdKey */.p9)].flatMap((each) => table.column(each)));
    const given = tables.flatMap(({ sheets }) => sheets.flatMap(({ ids }) => ids ?? []));
    const names = new Set([...values.map(infer_values/* nameOf */.Vb), ...files.map(({ id }) => id), ...given]);
    return (name) => names.has(name);
};
function readSides({ gold: goldInput, predicted, texts, vocabulary, ...context }) {
    const ofGold = readGoldAlone(goldInput, texts, knownTo(predicted.opened));
    if (vocabulary)
        markUnknownWords(ofGold.gold, vocabulary);
    let ofPredicted;
    try {
        ofPredicted = (0,predictions/* readPredictions */.R)(predicted.opened, predicted.options, ofGold.gold, context);
    }
    catch (error) {
        // Gold without a boundary is the likelier cause, unless the error has found the marks that were missed.
        if (!(error instanceof plausibility/* MovedMarkerError */.W2))
            (0,plausibility/* refuseGoldWithoutBoundaries */.r2)(ofGold.gold, ofGold.plans);
        throw error;
    }
    const { gold, runs, byOrder, strays } = ofPredicted;
    (0,plausibility/* refuseGoldWithoutBoundaries */.r2)(gold, ofGold.plans);
    if (gold.task === 'times')
        (0,plausibility/* refuseMilliseconds */.zS)(gold, runs[0]);
    const notices = [...ofGold.notices, ...ofPredicted.notices, ...(0,plausibility/* checkForCopyOfGold */.wF)(gold, runs[0], ofPredicted.plans)];
    const sideOf = ({ plans, chosen, notices: own }) => ({ plans, chosen, notices: own });
    return {
        gold,
        runs,
        sides: { gold: sideOf(ofGold), predicted: sideOf(ofPredicted) },
        grouping: ofGold.grouping,
        byOrder,
        strays,
        notices,
    };
}

// EXTERNAL MODULE: ./dist/lib/input/infer/ids.js
var infer_ids = __webpack_require__(1618);
// EXTERNAL MODULE: ./dist/lib/input/names.js
var names = __webpack_require__(4751);
;// CONCATENATED MODULE: ./dist/lib/input/source-texts.js









/** The documents of the `text` setting. */
class SourceTexts {
    texts;
    names;
    constructor(texts) {
        this.texts = texts;
        this.names = new names/* Names */.f(texts.map(({ id }) => id), (at) => texts[at].file);
    }
    /** Without an id, the only text that there is. */
    find(id) {
        const at = id === undefined ? (this.texts.length === 1 ? 0 : undefined) : this.names.find(id);
        return at === undefined ? undefined : this.texts[at];
    }
    lacking(id) {
        const has = (0,wording/* quoteAll */._R)(this.names.ids, 3);
        return id === undefined
            ? `names no source among \`text\`, which has ${has}. Give it a \`source\`.`
            : `needs the text ${(0,wording/* quote */.hD)(id)}, but \`text\` has only ${has}. Add it, or correct the name.`;
    }
}
function textsOfTable(table, options) {
    const key = table.keys.find((each) => ((0,infer_keys/* isTextKey */.H9)(each) || each === 'page_content') && typeof table.sample(each)[0] === 'string');
    if (key === undefined)
        throw new errors/* SegEvalError */.YS({
            file: table.file,
            message: `Has no \`text\` key, only ${(0,infer_keys/* listOfKeys */.w$)(table.withAllKeys().keys)}. Give \`text\` files of plain text, or records with that key.`,
        });
    const { value: idKey } = (0,infer_ids/* idAsSet */.e6)(table, options) ?? (0,infer_ids/* inferDocumentId */.H_)(table, [key]);
    const [contents, ids] = [table.column(key), idKey === undefined ? [] : table.column(idKey)];
    return table.sheets.flatMap(({ lines, fileId, ids: own }, at) => (0,lists/* range */.y1)(lines.length).flatMap((row) => {
        const content = contents[table.starts[at] + row];
        const id = (0,infer_values/* nameOf */.Vb)(own?.[row] ?? ids[table.starts[at] + row]) ?? (lines.length === 1 ? fileId : String(row + 1));
        return typeof content === 'string' ? { id, content } : [];
    }));
}
function withoutRepeats(texts, anyFile) {
    return Array.from((0,lists/* groupBy */.$z)(texts, ({ id }) => id), ([id, [first, ...rest]]) => {
        const other = rest.find(({ content }) => content !== first.content);
        if (!other)
            return first;
        const message = `Gives \`text\` a second, different document named ${(0,wording/* quote */.hD)(id)}. Remove one, or leave it out with a glob such as \`docs/*.md\`.`;
        throw new errors/* SegEvalError */.YS({ file: other.file ?? anyFile, message });
    });
}
/** A file is a document, unless it is a table or JSON of records with a `text` each. */
async function readSourceTexts(files, { charset, idFields, timeStep }) {
    const options = { charset, idFields, timeStep };
    const holdsRecords = ({ path }) => /\.(jsonl?|ndjson|csv|parquet)(\.gz)?$/i.test(path);
    const lists = [];
    for (const file of files.filter((each) => !holdsRecords(each)))
        lists.push([{ id: (0,containers_open/* idOfFile */.B3)(file), file: file.path, content: await (0,bytes/* readText */.y)(file, charset) }]);
    const records = files.filter(holdsRecords);
    for (const table of records.length > 0 ? (await (0,containers_open/* openFiles */.Km)(records, options)).tables : [])
        lists.push(textsOfTable(table, options));
    return new SourceTexts(withoutRepeats(lists.flat(), files[0].path));
}

// EXTERNAL MODULE: ./dist/lib/settings/options.js
var settings_options = __webpack_require__(386);
// EXTERNAL MODULE: ./dist/lib/run/score.js
var score = __webpack_require__(8356);
;// CONCATENATED MODULE: ./dist/lib/run/load.js











const bytesOf = ({ gold, predicted, text }) => (0,lists/* total */.X5)([...gold, ...predicted, ...text].map(({ size }) => size));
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
const findRequired = (source, patterns, what) => findAll(source, patterns, (pattern) => {
    const remedy = 'Check the path, which is taken from the working directory, and the step that should write it.';
    return new errors/* SegEvalError */.YS(`No file matches ${(0,wording/* quote */.hD)(pattern)}, given as ${what}. ${remedy}`);
});
function without(files, others) {
    const identities = new Set(others.map(({ identity }) => identity));
    return files.filter(({ identity }) => !identities.has(identity));
}
const shareAFile = (one, other) => without(one, other).length < one.length;
const isOurs = ({ name, read }) => /(^|\/)seg-eval\.ya?ml$/.test(name) ||
    (/(^|[./])baseline\.json$/.test(name) && (0,file/* isBaselineFile */.MP)(new TextDecoder().decode(read())));
/** Predictions inside the gold folder are not gold, nor the reverse, and a baseline file or the config is neither. */
function separateSides({ gold, predicted, text }) {
    const orAll = (some, all) => (some.length > 0 ? some : all);
    const data = (files) => orAll(files.filter((file) => !isOurs(file)), files);
    const [goldData, predictedData] = [gold, predicted].map(data);
    const ownGold = orAll(without(goldData, predicted), goldData);
    const ownPredicted = orAll(without(predictedData, ownGold), predictedData);
    return {
        gold: ownGold,
        predicted: ownPredicted,
        text: orAll(without(without(text, ownPredicted), ownGold), without(text, ownPredicted)),
    };
}
/** `isTimed` says that gold holds times. */
const openSide = async (files, options, isTimed = false) => ({
    options,
    opened: await (0,containers_open/* openFiles */.Km)(files, options, isTimed),
});
const textsOf = async (files, settings) => files.length > 0 ? readSourceTexts(files, (0,settings_options/* readOptions */.Tt)(settings)) : undefined;
async function readFiles(files, settings, context) {
    const sharesFiles = shareAFile(files.gold, files.predicted);
    const excludedField = sharesFiles ? settings['predicted-field'] : undefined;
    const gold = await openSide(files.gold, { ...(0,settings_options/* readOptions */.Tt)(settings, 'gold'), sharesFiles, excludedField });
    const texts = await textsOf(files.text, settings);
    const options = { ...(0,settings_options/* readOptions */.Tt)(settings, 'predicted'), sharesFiles };
    const mayBeText = options.format === undefined && files.predicted.some(({ path }) => !/\.(jsonl?|csv|parquet)(\.gz)?$/i.test(path));
    const isTimed = mayBeText && holdsTimes(gold);
    return readSides({ ...context, gold, predicted: await openSide(files.predicted, options, isTimed), texts });
}
/** A word a line, in the first column. */
async function readVocabulary(source, { vocabulary, charset }) {
    if (!vocabulary)
        return undefined;
    const words = new Set();
    for (const file of await findRequired(source, vocabulary, '`vocabulary`'))
        for (const [word] of (await (0,bytes/* readText */.y)(file, charset)).matchAll(/(?<=^[^\S\n]*)\S+/gm))
            words.add(word);
    return words;
}
const excusedBy = (settings) => settings['on-invalid'] === 'unsegmented' ? segmentation/* INVALID_REASONS */.Sr : [];
async function loadSuite(workspace, suite, progress) {
    const files = separateSides({
        gold: await findRequired(workspace, suite.gold, '`gold`'),
        predicted: await findRequired(workspace, suite.predicted, '`predicted`'),
        text: await findRequired(workspace, suite.text ?? [], '`text`'),
    });
    const bytes = bytesOf(files);
    progress?.('Reading', bytes);
    const reading = await readFiles(files, suite, {
        excused: excusedBy(suite),
        vocabulary: await readVocabulary(workspace, suite),
    });
    progress?.('Scoring', bytes);
    const { gold, predicted } = reading.sides;
    const isSelfComparison = shareAFile(files.gold, files.predicted) &&
        gold.plans[0].field.value === predicted.plans[0].field.value &&
        (predicted.chosen === undefined ||
            reading.gold.documents.some(({ references }) => references.some(({ annotator }) => annotator === predicted.chosen)));
    return { ...(0,score/* scoreReading */.n)(reading, suite), files, isSelfComparison };
}
function refuseSelfComparison({ isSelfComparison, files }) {
    if (!isSelfComparison)
        return;
    const message = 'Is both gold and predicted, which would always pass. Name two files, or set `gold-field` and `predicted-field`.';
    throw new errors/* SegEvalError */.YS({ file: files.predicted[0].path, message });
}
/** Reads one side by itself, where every document must be whole. */
async function readAlone(source, patterns, settings, options) {
    const files = await findRequired(source, patterns, options.side ? `\`${options.side}\`` : 'the path');
    return readGoldAlone(await openSide(files, options), await textsOf(await findRequired(source, settings.text ?? [], '`text`'), settings));
}


/***/ }),

/***/ 300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ runPlan)
});

// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/result/status.js
var result_status = __webpack_require__(9860);
// EXTERNAL MODULE: ./dist/lib/scoring/columns.js
var scoring_columns = __webpack_require__(4005);
;// CONCATENATED MODULE: ./dist/lib/run/document-scores.js

function scoresByRow(table) {
    const columns = Array.from(table, ([id, runs]) => [id, (0,scoring_columns/* documentScores */.lh)(runs)]);
    return (row) => Object.fromEntries(columns.map(([id, scores]) => [id, (0,scoring_columns/* orNull */.Xd)(scores[row])]));
}
function document_scores_perDocument({ gold, table }, comparison) {
    const [now, before] = [scoresByRow(table), comparison && scoresByRow(comparison.before)];
    const compared = new Set(comparison?.rows);
    return gold.documents.map(({ id }, row) => ({
        id,
        scores: now(row),
        ...(before && compared.has(row) && { baseline: before(row) }),
    }));
}

// EXTERNAL MODULE: ./dist/lib/run/load.js + 7 modules
var load = __webpack_require__(5137);
;// CONCATENATED MODULE: ./dist/lib/run/pipeline.js




const bareOutcome = (suite, result) => ({ suite, result, history: async () => [] });
/** Goes on from an outcome. After bad input, whatever was learnt before it is still reported. */
const orReportError = (outcome, next) => next().catch((error) => ({
    ...outcome,
    result: { ...outcome.result, status: 'error', errors: (0,errors/* problemsOf */.GW)(error) },
}));
function runSuite(host, suite, mode, updatedPath) {
    return orReportError(bareOutcome(suite, (0,result_status/* emptySuite */.IQ)(suite.name)), async () => {
        const loaded = await (0,load/* loadSuite */.bu)(host.workspace, suite, host.progress);
        const scored = { ...bareOutcome(suite, loaded.result), loaded };
        if (mode === 'score')
            return scored;
        host.progress?.('Comparing with the baseline', 0);
        return orReportError(scored, async () => {
            const check = await (await Promise.all(/* import() */[__webpack_require__.e(453), __webpack_require__.e(889), __webpack_require__.e(657), __webpack_require__.e(934), __webpack_require__.e(763)]).then(__webpack_require__.bind(__webpack_require__, 2763))).checkSuite(host, suite, loaded);
            const history = async () => (await Promise.all(/* import() */[__webpack_require__.e(657), __webpack_require__.e(410)]).then(__webpack_require__.bind(__webpack_require__, 410))).trendOf(host, suite, loaded, check);
            const checked = { suite, loaded, result: check.result, judgement: check.judgement, history };
            if (updatedPath === undefined)
                return checked;
            return orReportError(checked, async () => ({
                ...checked,
                result: await (await Promise.all(/* import() */[__webpack_require__.e(453), __webpack_require__.e(889), __webpack_require__.e(934), __webpack_require__.e(865)]).then(__webpack_require__.bind(__webpack_require__, 2865))).updateBaseline(host.workspace, updatedPath, suite, loaded, check),
            }));
        });
    });
}
async function droppedSuites(host) {
    // Every other suite reports a failure to read the base.
    const setup = await host.review?.baseSetup().catch(() => undefined);
    if (!setup)
        return [];
    const outcomes = [];
    for (const suite of setup.dropped) {
        const result = await (await Promise.all(/* import() */[__webpack_require__.e(453), __webpack_require__.e(889), __webpack_require__.e(657), __webpack_require__.e(934), __webpack_require__.e(763)]).then(__webpack_require__.bind(__webpack_require__, 2763))).checkDropped(host, suite, setup);
        if (result)
            outcomes.push(bareOutcome(suite, result));
    }
    return outcomes;
}
/** The one pipeline behind every door. One suite's bad input does not stop the others. */
async function runPlan(host, plan, request) {
    const { mode, perDocument, provenance = { name: plan.name } } = request;
    const updatedPaths = request.updatesBaseline
        ? (await Promise.all(/* import() */[__webpack_require__.e(453), __webpack_require__.e(889), __webpack_require__.e(934), __webpack_require__.e(865)]).then(__webpack_require__.bind(__webpack_require__, 2865))).baselinePaths(host.workspace, plan)
        : [];
    const outcomes = [];
    for (const [index, suite] of plan.suites.entries())
        outcomes.push(await runSuite(host, suite, mode, updatedPaths[index]));
    outcomes.push(...(await droppedSuites(host)));
    const suites = outcomes.map(({ result, loaded, judgement }) => ({
        ...result,
        ...(perDocument && loaded && { documents: document_scores_perDocument(loaded.evaluation, judgement?.comparison) }),
    }));
    const run = { plan, outcomes, result: (0,result_status/* resultOf */.Bg)(suites, provenance) };
    const folder = plan['report-dir'];
    if (folder !== undefined)
        await (await __webpack_require__.e(/* import() */ 708).then(__webpack_require__.bind(__webpack_require__, 708))).writeReports(host.workspace, folder, run, mode === 'score');
    return run;
}


/***/ }),

/***/ 8356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ scoreReading)
/* harmony export */ });
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4949);
/* harmony import */ var _input_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(696);
/* harmony import */ var _result_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9860);
/* harmony import */ var _scoring_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4005);
/* harmony import */ var _scoring_evaluation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(990);
/* harmony import */ var _settings_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(386);






function metricResult(id, runs, rules) {
    const { value, spread } = (0,_scoring_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreOver */ .V1)(runs);
    return {
        value: (0,_scoring_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .orNull */ .Xd)(value),
        ...(spread !== undefined && Number.isFinite(spread) && { spread }),
        average: runs[0].pooled ? 'micro' : 'macro',
        baseline: null,
        delta: null,
        interval: null,
        verdict: null,
        rule: (0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleText */ .Y3)((0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleFor */ .sG)(id, rules)),
        limits: rules.limits
            .filter(({ metric }) => metric === id)
            .map((limit) => ({ operator: limit.operator, bound: limit.bound, met: (0,_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .meets */ .D)(limit, value) })),
    };
}
function scoreReading(reading, settings) {
    const { gold, runs, sides } = reading;
    const options = (0,_settings_options_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluationOptions */ .Pm)(settings, gold.task);
    const rules = { metrics: options.metrics, tolerance: settings.tolerance, limits: settings.limits };
    const evaluation = (0,_scoring_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._3)(gold, runs, options);
    const metricsBy = (resultOf) => Object.fromEntries(Array.from(evaluation.table, ([id, columns]) => [id, resultOf(id, columns)]));
    const result = {
        ...(0,_result_status_js__WEBPACK_IMPORTED_MODULE_4__/* .emptySuite */ .IQ)(settings.name),
        documentCount: gold.documents.length,
        notices: [...reading.notices, ...evaluation.notices],
        metrics: metricsBy((id, columns) => metricResult(id, columns, rules)),
        slices: evaluation.slices.map(({ name, rows }) => ({
            name,
            documentCount: rows.length,
            metrics: metricsBy((id, columns) => metricResult(id, columns.map((column) => (0,_scoring_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .onRows */ .j5)(column, rows)), { ...rules, limits: [] })),
        })),
        settings: (0,_settings_options_js__WEBPACK_IMPORTED_MODULE_3__/* .signatureOf */ .yK)(settings, gold.task),
        read: {
            gold: (0,_input_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .planText */ .Pt)(sides.gold.plans[0]),
            predicted: (0,_input_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .planText */ .Pt)(sides.predicted.plans[0]),
            task: gold.task,
            annotators: gold.documents.reduce((most, { references }) => Math.max(most, references.length), 0),
            runs: runs.length,
            byOrder: reading.byOrder,
            ...(evaluation.slices.length > 0 && { groupedBy: reading.grouping.value }),
        },
    };
    return { reading, evaluation, rules, showText: settings['show-text'], result };
}


/***/ }),

/***/ 8687:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ onlySuite),
/* harmony export */   U: () => (/* binding */ notSet),
/* harmony export */   XM: () => (/* binding */ baselinePathsOf),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   Z9: () => (/* binding */ loadConfig),
/* harmony export */   hg: () => (/* binding */ configPaths),
/* harmony export */   j: () => (/* binding */ layerSettings),
/* harmony export */   nY: () => (/* binding */ planRun),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   tG: () => (/* binding */ allSuites),
/* harmony export */   u0: () => (/* binding */ findConfig)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _input_containers_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9439);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3767);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8571);
/* harmony import */ var _settings_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4865);
/* harmony import */ var _settings_validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5644);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3165);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4500);








const configPaths = (overrides) => {
    const { config } = _settings_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .runSchema */ .Lx.parse(overrides);
    return config === undefined ? _settings_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_NAMES */ .We : [config];
};
/** The first of these paths that is a file. */
async function findConfig(source, paths) {
    for (const path of paths) {
        const [file] = await source.find(path);
        if (file?.name === (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)((0,_sources_names_js__WEBPACK_IMPORTED_MODULE_6__/* .withSlashes */ .sq)(path)))
            return file;
    }
    return undefined;
}
async function readConfig(file) {
    if (!file)
        return { top: {}, suites: [] };
    const { parseConfig } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(472)]).then(__webpack_require__.bind(__webpack_require__, 5472));
    return { ...parseConfig(await (0,_input_containers_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(file, 'utf-8'), file.path), file: file.path };
}
async function loadConfig(workspace, overrides) {
    const paths = configPaths(overrides);
    const file = await findConfig(workspace, paths);
    if (file || overrides.config === undefined)
        return readConfig(file);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS({ file: paths[0], message: 'Does not exist as a file. Correct `config`, or leave it out.' });
}
/** File systems take names of up to 255 bytes. */
function baselineOf(suite) {
    const name = suite.replace(/[^\w-]/gu, (odd) => `+${odd.codePointAt(0)?.toString(16)}`);
    const digest = () => process.getBuiltinModule('node:crypto').createHash('sha256').update(suite).digest('hex').slice(0, 16);
    return `seg-eval.${name.length > 200 ? `${name.slice(0, 180)}+${digest()}` : name}.baseline.json`;
}
const shellWord = (word) => /^[\w./@%+=:,][\w./@%+=:,-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
function flagsOf(overrides) {
    const isRepeated = (key) => key === 'config' || (key in _settings_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .suiteSchema */ .Y9.shape && !key.startsWith('baseline'));
    return Object.entries(overrides)
        .filter(([key]) => isRepeated(key))
        .flatMap(([key, value]) => (0,_settings_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)([value].flat().map(String)).map((each) => /^(true|false)$/i.test(each) ? ` --${key}=${each}` : ` --${key} ${shellWord(each)}`))
        .join('');
}
/** These say which data a suite is about. */
const OWN_TO_A_SUITE = ['gold', 'predicted', 'baseline', 'gold-field', 'predicted-field'];
function refuseMergingSuites(suites, overrides, file) {
    const key = OWN_TO_A_SUITE.find((each) => each in overrides && suites.some(([, own]) => each in own));
    if (key === undefined)
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS({
        file,
        message: `Gives its suites their own \`${key}\`, which the input or flag \`${key}\` would replace in all of them. Leave that out, or choose one suite with \`name\`.`,
    });
}
/** Every suite of a config file beneath the inputs or flags, whichever of them `name` picks. */
function allSuites(config, overrides) {
    const { name: only } = _settings_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .runSchema */ .Lx.parse({ ...config.top, ...overrides });
    const isPicking = config.suites.some(([name]) => name === overrides.name);
    return (config.suites.length > 0 ? config.suites : [[only, {}]]).map(([name, own]) => {
        const isPicked = !isPicking || name === overrides.name;
        return {
            ...(0,_settings_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .suiteSettings */ ._)({ ...config.top, ...own, ...(isPicked && overrides) }),
            name,
            defaultBaseline: config.suites.length > 1 ? baselineOf(name) : _settings_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_BASELINE */ .Mz,
            isPicked,
        };
    });
}
/** Lays valid inputs or flags over the config file. A suite may still lack `gold` or `predicted`. */
async function layerSettings(workspace, overrides) {
    const config = await loadConfig(workspace, overrides);
    const given = { ...config.top, ...overrides };
    const suites = allSuites(config, overrides).filter(({ isPicked }) => isPicked);
    if (suites.length > 1)
        refuseMergingSuites(config.suites, overrides, config.file);
    return { ..._settings_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .runSchema */ .Lx.parse(given), given, configFile: config.file, suites, isOneOfMany: config.suites.length > 1 };
}
function notSet(setting, suite) {
    const where = suite === undefined ? '' : ` for suite ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(suite)}`;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS(`\`${setting}\` is not set${where}. Give it as an input or a flag, or in ${_settings_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_CONFIG */ .PV}.`);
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
            overrides,
            flags: flagsOf(overrides) + (plan.isOneOfMany ? ` --name ${shellWord(name)}` : ''),
        };
    });
    return { ...plan, suites };
}
function onlySuite({ suites }) {
    if (suites.length === 1)
        return suites[0];
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS(`The config file has several suites: ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quoteAll */ ._R)(suites.map(({ name }) => name))}. Choose one with \`--name\`.`);
}
/** Where a baseline that is kept apart from the predictions is, or would be. */
const baselinePathsOf = ({ baseline, defaultBaseline, }) => baseline ?? [defaultBaseline];


/***/ }),

/***/ 4005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ scoreDocuments),
/* harmony export */   Nr: () => (/* binding */ meanByRow),
/* harmony export */   V1: () => (/* binding */ scoreOver),
/* harmony export */   Xd: () => (/* binding */ orNull),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   j5: () => (/* binding */ onRows),
/* harmony export */   lh: () => (/* binding */ documentScores),
/* harmony export */   pQ: () => (/* binding */ averageOf),
/* harmony export */   yt: () => (/* binding */ countScored)
/* harmony export */ });
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7088);
/* harmony import */ var _model_times_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8688);


/** Scores one run. A document for which it has nothing gets no score. */
function scoreDocuments(documents, predicted, metrics, options) {
    const rows = () => new Float64Array(documents.length);
    const columns = metrics.map((metric) => {
        const isPooled = (options.average ?? metric.average) === 'micro';
        return { metric, scores: rows().fill(Number.NaN), pooled: isPooled ? metric.terms.map(rows) : undefined };
    });
    const familiesOf = (among) => [...new Set(among.map(({ metric }) => metric.counter))].map((counter) => ({
        counter,
        members: among.filter(({ metric }) => metric.counter === counter),
    }));
    const [all, gridless] = [familiesOf(columns), familiesOf(columns.filter(({ metric }) => !metric.needsGrid))];
    // A document at a time, while it is in the processor's cache.
    for (let row = 0; row < documents.length; row++) {
        const { references } = documents.at(row);
        const prediction = predicted.at(row);
        if (!prediction)
            continue;
        const families = (0,_model_times_js__WEBPACK_IMPORTED_MODULE_1__/* .lacksGrid */ .P3)(references[0]) ? gridless : all;
        if (references.length === 1)
            tally(families, row, references[0], prediction, options);
        else
            tallyAnnotators(families, row, references, prediction, options);
    }
    return columns;
}
function tally(families, row, gold, predicted, options) {
    for (let family = 0; family < families.length; family++) {
        const { counter, members } = families[family];
        const counts = counter.count(gold, predicted, options);
        for (let member = 0; member < members.length; member++) {
            const { metric, scores, pooled } = members[member];
            const { terms } = metric;
            scores[row] = (0,_metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOfCounts */ .yA)(metric, counts, gold, predicted);
            if (pooled)
                for (let term = 0; term < terms.length; term++)
                    pooled[term][row] += counts[terms[term]];
        }
    }
}
/** A document's score is the mean over its annotators, or comes from their pooled counts. */
function tallyAnnotators(families, row, references, predicted, options) {
    const columns = families.flatMap(({ members }) => members);
    const byAnnotator = references.map((reference) => {
        tally(families, row, reference, predicted, options);
        return columns.map(({ scores }) => scores[row]);
    });
    columns.forEach(({ scores, pooled }, index) => {
        const own = new Float64Array(byAnnotator.map((each) => each[index]));
        scores[row] = pooled
            ? pooledScore(pooled.map((counts) => counts[row]), own)
            : mean(own);
    });
}
/** With nothing to divide by, the pool is as good as its worst member: 1 only if no member has a boundary. */
const pooledScore = ([part, whole, other], scores) => whole > 0
    ? (0,_metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .ratioOf */ .pO)(part, whole, other)
    : scores.reduce((least, score) => (score < least || Number.isNaN(least) ? score : least), Number.NaN);
const DIGIT = 2 ** 26;
/** Adds in three digits of fixed point, which is exact, so the order of documents never shows in a score. Skips NaN. */
function digitsOfSum(values) {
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
    return digits;
}
/** Apart from the loop, whose compiled code is otherwise undone at each return. */
function sum(values) {
    const [whole, high, low] = digitsOfSum(values);
    return whole + (high + low / DIGIT) / DIGIT;
}
function countScored(scores) {
    let count = 0;
    for (let index = 0; index < scores.length; index++)
        if (!Number.isNaN(scores[index]))
            count++;
    return count;
}
const mean = (scores) => sum(scores) / countScored(scores);
/** The column with only these of its rows, which are in order. */
function onRows(column, rows) {
    if (rows.length === column.scores.length)
        return column;
    const pick = (values) => {
        const picked = new Float64Array(rows.length);
        for (let at = 0; at < rows.length; at++)
            picked[at] = values[rows[at]];
        return picked;
    };
    return { metric: column.metric, scores: pick(column.scores), pooled: column.pooled?.map(pick) };
}
/** The corpus's score, or NaN if no document has one. */
const averageOf = ({ scores, pooled }) => pooled ? pooledScore(pooled.map(sum), scores) : mean(scores);
function scoreOver(runs) {
    const averages = Float64Array.from(runs, averageOf);
    if (runs.length === 1)
        return { value: averages[0], spread: undefined };
    const value = mean(averages);
    return {
        value,
        spread: Math.sqrt(averages.reduce((squares, each) => squares + (each - value) ** 2, 0) / (runs.length - 1)),
    };
}
/** Each row's mean over the lists. */
const meanByRow = (lists) => lists.length === 1
    ? lists[0]
    : lists[0].map((_, row) => lists.reduce((all, list) => all + list[row], 0) / lists.length);
/** Each document's mean score over the runs. */
const documentScores = (runs) => meanByRow(runs.map(({ scores }) => scores));
const orNull = (value) => (Number.isFinite(value) ? value : null);


/***/ }),

/***/ 990:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jb: () => (/* binding */ columnsIn),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   lX: () => (/* binding */ scoreRuns)
/* harmony export */ });
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7088);
/* harmony import */ var _model_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9881);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5453);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4005);
/* harmony import */ var _notices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6115);





/** For each metric, a column a run. */
function columnsOf(documents, runs, metrics, options) {
    const byRun = runs.map((run) => (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreDocuments */ .Lx)(documents, run, metrics, options));
    return metrics.map((_, index) => byRun.map((columns) => columns[index]));
}
const tableOf = (ids, columns) => new Map(ids.map((id, index) => [id, columns[index]]));
const scoreRuns = (documents, runs, options) => tableOf(options.metrics, columnsOf(documents, runs, options.metrics.map((id) => _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id]), options));
const columnsIn = (table, id) => table.get(id);
function slicesOf({ documents }) {
    if (documents[0].slice === undefined)
        return [];
    const groups = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)((0,_support_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .range */ .y1)(documents.length), (row) => documents[row].slice ?? '');
    return Array.from(groups, ([name, rows]) => ({ name, rows })).sort((a, b) => (0,_model_document_js__WEBPACK_IMPORTED_MODULE_4__/* .compareIds */ .q3)(a.name, b.name));
}
function evaluate(gold, runs, options) {
    const { metrics } = options;
    const hasPk = metrics.includes('pk');
    const chosen = [...metrics.map((id) => _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id]), ...(hasPk ? [_metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .PK_OF_NOTHING */ .yd] : [])];
    const columns = columnsOf(gold.documents, runs.map(({ predictions }) => predictions), chosen, options);
    const table = tableOf(metrics, columns);
    const notices = [
        ...(0,_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .leftOutNotices */ .bN)(gold, Array.from(table.values(), ([first]) => first)),
        ...(hasPk ? (0,_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .pkNotice */ .qu)((0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreOver */ .V1)(columnsIn(table, 'pk')).value, (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreOver */ .V1)(columns[metrics.length]).value) : []),
        ...(gold.task === 'boundaries' ? [...(0,_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .shiftNotice */ .$e)(gold, runs[0]), ...(0,_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .typesNotice */ .Mm)(gold, runs[0], metrics)] : []),
    ];
    return { gold, runs, options, table, slices: slicesOf(gold), notices };
}


/***/ }),

/***/ 6115:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ shiftNotice),
/* harmony export */   Ex: () => (/* binding */ hasTypes),
/* harmony export */   Mm: () => (/* binding */ typesNotice),
/* harmony export */   bN: () => (/* binding */ leftOutNotices),
/* harmony export */   qu: () => (/* binding */ pkNotice)
/* harmony export */ });
/* harmony import */ var _metrics_matches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8435);
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7088);
/* harmony import */ var _model_times_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8688);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4500);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4005);





function leftOutNotices({ task, documents }, columns) {
    const gridless = task === 'times' ? documents.filter(({ references }) => (0,_model_times_js__WEBPACK_IMPORTED_MODULE_3__/* .lacksGrid */ .P3)(references[0])).length : 0;
    const notice = (among, cause) => {
        const count = among.length === 0 ? 0 : among[0].scores.length - (0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .countScored */ .yt)(among[0].scores) - gridless;
        const labels = among.map(({ metric }) => metric.label).join(' or ');
        return count === 0
            ? []
            : [`${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(count, 'document')} ${cause}, so without ${labels}, left out of that average.`];
    };
    const windowed = columns.filter(({ metric }) => metric.counter === _metrics_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb.pk.counter);
    const ratios = columns.filter(({ metric, pooled }) => metric === _metrics_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb['boundary-ratio'] && !pooled);
    const onGrid = columns.filter(({ metric }) => metric.needsGrid).map(({ metric }) => metric.label);
    const lacking = `${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(gridless, 'recording')} without a \`duration\` or an end, so left out of ${onGrid.join(', ')}.`;
    return [
        ...(gridless > 0 && onGrid.length > 0 ? [lacking] : []),
        ...notice(windowed, 'no longer than the window'),
        ...notice(ratios, 'with no gold boundary'),
    ];
}
const pkNotice = (pk, ofNothing) => ofNothing < pk - _metrics_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .ROUNDING */ .fR
    ? [
        `Predicting no boundaries at all would get a better Pk (${ofNothing.toFixed(4)} against ${pk.toFixed(4)}). Pk favours too few boundaries, so judge by B or F1 too.`,
    ]
    : [];
/** A mix-up of labels moves every boundary, so the first ones show it as well as all would. */
const SAMPLED_BOUNDARIES = 10_000;
/** Start labels read as end labels, or the reverse, put every boundary one unit off. */
function shiftNotice({ documents }, { predictions }) {
    const head = ({ ends }) => ends.slice(0, SAMPLED_BOUNDARIES);
    let [boundaries, earlier, unmoved, later] = [0, 0, 0, 0];
    for (let row = 0; row < predictions.length && boundaries < SAMPLED_BOUNDARIES; row++) {
        const gold = head(documents[row].references[0]);
        const prediction = head(predictions[row]);
        boundaries += gold.length + prediction.length - 2;
        earlier += (0,_metrics_matches_js__WEBPACK_IMPORTED_MODULE_0__/* .countMatches */ .b7)(gold, prediction, 0, -1);
        unmoved += (0,_metrics_matches_js__WEBPACK_IMPORTED_MODULE_0__/* .countMatches */ .b7)(gold, prediction, 0);
        later += (0,_metrics_matches_js__WEBPACK_IMPORTED_MODULE_0__/* .countMatches */ .b7)(gold, prediction, 0, 1);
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
const hasTypes = ({ documents }) => documents.some(({ references }) => references.some(({ types }) => types));
function typesNotice(gold, { predictions }, metrics) {
    const [inGold, inPredictions] = [hasTypes(gold), predictions.some(({ types }) => types)];
    if (inGold === inPredictions || !(metrics.includes('s') || metrics.includes('b')))
        return [];
    return [
        `Only ${inGold ? 'gold has' : 'the predictions have'} boundary types. S and B take the other side's boundaries as type 1.`,
    ];
}


/***/ }),

/***/ 386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ aloneOptions),
/* harmony export */   Pm: () => (/* binding */ evaluationOptions),
/* harmony export */   Tt: () => (/* binding */ readOptions),
/* harmony export */   yK: () => (/* binding */ signatureOf)
/* harmony export */ });
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7088);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3767);
/* harmony import */ var _model_times_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8688);



const readOptions = (settings, side) => {
    const format = (side && settings[`${side}-format`]) ?? settings.format;
    return {
        side,
        // Only gold can be passages.
        format: side === 'predicted' && format === 'passages' ? undefined : format,
        sharedFormat: side !== undefined && settings[`${side}-format`] === undefined,
        field: side && settings[`${side}-field`],
        idFields: settings['id-field'],
        unit: settings.unit,
        separator: settings.separator,
        threshold: settings.threshold,
        timeStep: (0,_model_times_js__WEBPACK_IMPORTED_MODULE_2__/* .milliseconds */ .Rz)(settings['time-step']),
        runs: settings.runs,
        groupBy: settings['group-by'],
        charset: settings.charset,
    };
};
const TASK_NAMES = {
    boundaries: 'boundaries',
    times: 'times',
    passages: 'questions with passages',
};
const OF_VOCABULARY = ['oov-recall', 'iv-recall'];
function chosenMetrics(settings, task) {
    const { metrics = _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_METRICS */ .KF[task], tolerance, limits, vocabulary } = settings;
    const implied = [
        ...(vocabulary ? OF_VOCABULARY : []),
        ...(settings['on-invalid'] === 'unsegmented' ? ['invalid'] : []),
    ];
    const applicable = _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRIC_IDS */ .Ah.filter((id) => _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id].tasks.includes(task) && (vocabulary !== undefined || !OF_VOCABULARY.includes(id)));
    const listed = metrics.flatMap((id) => (id === 'all' ? applicable.filter((each) => each !== 'invalid') : id));
    const chosen = [
        ...new Set([
            ...listed,
            ...implied,
            ...Object.keys(tolerance.byMetric),
            ...limits.map(({ metric }) => metric),
        ]),
    ];
    const unfit = chosen.find((id) => !applicable.includes(id));
    if (unfit === undefined)
        return chosen;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS(_metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[unfit].tasks.includes(task)
        ? `\`${unfit}\` needs a word list. Name one with \`vocabulary\`.`
        : `\`${unfit}\` does not apply to gold that holds ${TASK_NAMES[task]}. Choose from ${applicable.join(', ')}.`);
}
const evaluationOptions = (settings, task) => ({
    metrics: chosenMetrics(settings, task),
    window: settings.window,
    average: settings.average,
    nearMiss: settings['near-miss'],
    countEdge: settings['count-edge'],
    collar: (0,_model_times_js__WEBPACK_IMPORTED_MODULE_2__/* .milliseconds */ .Rz)(settings.collar),
    timeStep: (0,_model_times_js__WEBPACK_IMPORTED_MODULE_2__/* .milliseconds */ .Rz)(settings['time-step']),
});
const OF_GAPS = ['window', 'near-miss', 'average', 'count-edge'];
const SCORING_KEYS = {
    boundaries: OF_GAPS,
    times: ['collar', 'time-step', ...OF_GAPS],
    passages: ['average'],
};
/** The settings that a score depends on, so that a figure can be reproduced. */
const signatureOf = (settings, task) => Object.fromEntries(['preset', 'unit', 'threshold', ...SCORING_KEYS[task], 'on-invalid'].flatMap((key) => settings[key] === undefined ? [] : [[key, String(settings[key])]]));
/** For files that are read by themselves, as neither side. A preset's format is gold's. */
const aloneOptions = (settings, field) => ({
    ...readOptions(settings),
    format: settings['gold-format'] ?? settings.format,
    groupBy: 'none',
    field,
});


/***/ }),

/***/ 5552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ PRESET_NAMES),
/* harmony export */   f: () => (/* binding */ PRESETS)
/* harmony export */ });
const SPAN_METRICS = 'span-precision, span-recall, span-f1';
/** The usual settings of a task, or those that reproduce an official scorer. Explicit settings override them. */
const PRESETS = {
    choi: { unit: 'word', window: 'half-up' },
    'wiki-727k': { 'gold-format': 'wiki-727k' },
    sentences: { format: 'lines', metrics: 'precision, recall, f1' },
    sections: { 'gold-format': 'markdown', metrics: 'coverage-purity, coverage, purity, intact, redundancy' },
    sighan: { format: 'words', metrics: SPAN_METRICS },
    disrpt: { format: 'disrpt', 'count-edge': true, metrics: 'precision, recall, f1' },
    'ud-tokens': { format: 'ud-tokens', metrics: SPAN_METRICS },
    'ud-sentences': { format: 'ud-sentences', metrics: SPAN_METRICS },
};
const PRESET_NAMES = Object.keys(PRESETS);


/***/ }),

/***/ 8571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bn: () => (/* binding */ ACTION_SHAPE),
  YD: () => (/* binding */ COMMAND_SHAPE),
  We: () => (/* binding */ CONFIG_NAMES),
  XP: () => (/* binding */ CONFIG_SHAPE),
  Mz: () => (/* binding */ DEFAULT_BASELINE),
  PV: () => (/* binding */ DEFAULT_CONFIG),
  xk: () => (/* binding */ READING_SETTINGS),
  wh: () => (/* binding */ actionSchema),
  Lx: () => (/* binding */ runSchema),
  Y9: () => (/* binding */ suiteSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 3 modules
var schemas = __webpack_require__(3619);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./dist/lib/input/options.js
var options = __webpack_require__(8049);
;// CONCATENATED MODULE: ./dist/lib/metrics/options.js
const WINDOW_RULES = ['auto', 'half-up', 'nltk'];
const AVERAGES = ['macro', 'micro'];
const DEFAULT_OPTIONS = {
    window: 'auto',
    nearMiss: 1,
    countEdge: false,
    collar: 3000,
    timeStep: 6000,
};

// EXTERNAL MODULE: ./dist/lib/metrics/registry.js + 2 modules
var registry = __webpack_require__(7088);
// EXTERNAL MODULE: ./dist/lib/model/text.js
var model_text = __webpack_require__(8195);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/settings/presets.js
var presets = __webpack_require__(5552);
// EXTERNAL MODULE: ./dist/lib/settings/syntax.js
var syntax = __webpack_require__(4865);
// EXTERNAL MODULE: ./dist/lib/settings/values.js
var values = __webpack_require__(8668);
;// CONCATENATED MODULE: ./dist/lib/settings/schema.js









const DEFAULT_BASELINE = 'seg-eval.baseline.json';
const DEFAULT_CONFIG = 'seg-eval.yml';
const CONFIG_NAMES = [DEFAULT_CONFIG, 'seg-eval.yaml'];
const paths = (0,values/* parsed */.Yz)(values/* strings */.P$, 'a path, or a list of paths', (value) => {
    if ((0,syntax/* linesOf */.Dx)(value).length === 0)
        throw new syntax/* Malformed */.sG('is empty. Name a file, folder or glob.');
    return (0,syntax/* linesOf */.Dx)(value);
}, 'list');
const keys = (0,values/* parsed */.Yz)(schemas/* union */.KCZ([values/* strings */.P$, schemas/* number */.aig()]), 'a key, or a list of keys', (value) => (0,syntax/* itemsOf */.S3)(typeof value === 'number' ? String(value) : value), 'list');
/** Neither a flag nor an input can easily hold a tab or a line end. */
const separator = (0,values/* parsed */.Yz)(schemas/* string */.YjP().check(api/* _minLength */.m9(1)), 'text', (value) => value.replaceAll('\\t', '\t').replaceAll('\\n', '\n'));
const format = (0,values/* oneOf */.yL)(options/* FORMAT_NAMES */.BU);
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
        throw new syntax/* Malformed */.sG(`names the unknown charset ${(0,wording/* quote */.hD)(label)}. Choose one such as utf-8, windows-1252, gb18030 or big5.`);
    }
});
/** The settings that each suite may have to itself. */
const suiteSchema = schemas/* object */.Ikc({
    gold: (0,values/* optional */.lq)(paths, 'The reference segmentations: a file, folder or glob, or several. Required.'),
    predicted: (0,values/* optional */.lq)(paths, 'The segmentations to judge: a file, folder or glob, or several. Required.'),
    text: (0,values/* optional */.lq)(paths, 'The source documents, where the records do not hold their text: a file, folder or glob.'),
    baseline: (0,values/* optional */.lq)(paths, 'A baseline file, or any earlier predictions. Default: `predicted` at the base commit, else `seg-eval.baseline.json`.'),
    'baseline-ref': (0,values/* optional */.lq)(values/* text */.Qq, "Where to read the baseline: a git ref, or `workspace`. Default: the event's base commit."),
    metrics: (0,values/* optional */.lq)((0,values/* parsed */.Yz)(values/* strings */.P$, 'a list of metrics', syntax/* parseMetrics */.Bm, 'list'), `Metric ids, or \`all\`. Default: ${registry/* DEFAULT_METRICS */.Cq.join(', ')}; times and passages have their own.`),
    tolerance: (0,values/* withDefault */.IQ)(tolerance, 'auto', 'When a drop fails: one rule, or one a metric, as in `b: 0.005, pk: 2%, wd: significant, s: off`.'),
    limits: (0,values/* withDefault */.IQ)((0,values/* parsed */.Yz)(values/* strings */.P$, 'a list of bounds', syntax/* parseLimits */.kd, 'list'), '', 'Bounds that hold whatever the baseline, as in `pk <= 0.25, b >= 0.6`.'),
    'group-by': (0,values/* optional */.lq)(values/* text */.Qq, "What slices the documents: a key of gold's records, `file`, `length` or `none`. Default: `lang`, `language`, `domain` or `file`, where gold has them."),
    runs: (0,values/* optional */.lq)(values/* text */.Qq, 'Take the predictions as runs of one system: `file`, or a key such as `seed`.'),
    window: (0,values/* withDefault */.IQ)(schema_window, DEFAULT_OPTIONS.window, 'The window of Pk and WindowDiff: `auto`, `half-up`, `nltk` or a number.'),
    'near-miss': (0,values/* withDefault */.IQ)((0,values/* wholeNumber */.rD)(0), DEFAULT_OPTIONS.nearMiss, 'How many units off a boundary may be and still be near.'),
    collar: (0,values/* withDefault */.IQ)((0,values/* decimal */._)('a number of seconds', (seconds) => seconds >= 0 && seconds < 1e6), DEFAULT_OPTIONS.collar / 1000, 'How many seconds off a time may be and still be near.'),
    'time-step': (0,values/* withDefault */.IQ)((0,values/* decimal */._)('0.001 seconds or more', (seconds) => seconds >= 0.001 && seconds < 1e6), DEFAULT_OPTIONS.timeStep / 1000, 'The seconds in a step of the grid on which times become gaps.'),
    vocabulary: (0,values/* optional */.lq)(paths, 'A list of known words, which adds `oov-recall` and `iv-recall`.'),
    average: (0,values/* optional */.lq)((0,values/* oneOf */.yL)(AVERAGES), '`macro` or `micro`, for all metrics. Default: by metric.'),
    'count-edge': (0,values/* withDefault */.IQ)(values/* flag */.Jt, DEFAULT_OPTIONS.countEdge, 'Count one edge of each document as a matched boundary in `precision`, `recall` and `f1`.'),
    preset: (0,values/* optional */.lq)((0,values/* oneOf */.yL)(presets/* PRESET_NAMES */.d), `The settings of a task or an official scorer: ${presets/* PRESET_NAMES */.d.map((name) => `\`${name}\``).join(', ')}.`),
    format: (0,values/* optional */.lq)(format, 'How both sides write their segmentations. Default: detected.'),
    'gold-format': (0,values/* optional */.lq)(format, 'The format of gold alone.'),
    'predicted-format': (0,values/* optional */.lq)(format, 'The format of the predictions alone.'),
    'gold-field': (0,values/* optional */.lq)(values/* text */.Qq, "The key, column, column's number or annotator that holds gold. Default: detected."),
    'predicted-field': (0,values/* optional */.lq)(values/* text */.Qq, 'The key, column or system that holds the predictions. Default: detected.'),
    'id-field': (0,values/* optional */.lq)(keys, 'The key or column that holds the ids. Of a list, each side uses the first that it has. Default: detected.'),
    separator: (0,values/* optional */.lq)(separator, 'What marks the boundaries in a line or a string of text, such as `|`.'),
    threshold: (0,values/* optional */.lq)((0,values/* decimal */._)('a number', Number.isFinite), "Where the flags are a model's scores, the least that marks a boundary."),
    unit: (0,values/* optional */.lq)((0,values/* oneOf */.yL)(model_text/* UNITS */.QN), '`line`, `word` or `character`, for files that hold text. Default: by format.'),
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
    'working-directory': (0,values/* optional */.lq)(values/* text */.Qq, 'The folder from which all paths are read. Default: the top of the workspace.'),
    'fail-on-regression': (0,values/* withDefault */.IQ)(values/* flag */.Jt, true, 'With `false`, report without failing. Bad input fails regardless.'),
    comment: (0,values/* withDefault */.IQ)((0,values/* oneOf */.yL)(['always', 'on-change', 'on-failure', 'never']), 'always', 'When to start a comment: `always`, `on-change`, `on-failure` or `never`.'),
    'accept-label': (0,values/* withDefault */.IQ)(values/* text */.Qq, 'accept-regression', 'The pull request label that accepts a drop.'),
    'update-baseline': (0,values/* withDefault */.IQ)(values/* flag */.Jt, false, 'Rewrite the baseline file in the workspace when it is safe to.'),
    publish: (0,values/* optional */.lq)(values/* text */.Qq, 'A `result.json` to post as a comment, from a `workflow_run` job.'),
});
/** These decide where the config file is, or are secret, so they cannot stand in it. */
const NOT_IN_CONFIG = ['config', 'github-token', 'working-directory', 'publish'];
/** The settings that say how to read files of one side. */
const READING_SETTINGS = ['format', 'preset', 'id-field', 'separator', 'threshold', 'text', 'unit', 'charset'];
const COMMAND_SHAPE = { ...suiteSchema.shape, ...runSchema.shape };
const ACTION_SHAPE = { ...COMMAND_SHAPE, ...actionSchema.shape };
const CONFIG_SHAPE = Object.fromEntries(Object.entries(ACTION_SHAPE).filter(([key]) => !NOT_IN_CONFIG.includes(key)));


/***/ }),

/***/ 4865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ parseTolerance),
/* harmony export */   Bm: () => (/* binding */ parseMetrics),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   kd: () => (/* binding */ parseLimits),
/* harmony export */   sG: () => (/* binding */ Malformed)
/* harmony export */ });
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4949);
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7088);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4500);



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
    if ((0,_metrics_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .isMetricId */ .qc)(id))
        return id;
    throw new Malformed(`names the unknown metric ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}. Choose from ${_metrics_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .METRIC_IDS */ .Ah.join(', ')}.`);
}
function parseMetrics(value) {
    const ids = itemsOf(value).map((name) => (name.toLowerCase() === 'all' ? 'all' : metricOf(name)));
    if (ids.length === 0)
        throw new Malformed(`is empty. Choose from ${_metrics_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .METRIC_IDS */ .Ah.join(', ')}.`);
    return [...new Set(ids)];
}
const NUMBER = String.raw `(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?`;
/** Papers print these scores from 0 to 100, and a rule on that scale could never fail. */
function requireFraction(id, size, alternative = '') {
    if (size <= 1 || (id !== undefined && _metrics_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[id].unbounded))
        return;
    throw new Malformed(`has ${size}, but scores run from 0 to 1. Write ${size / 100}${alternative}.`);
}
function ruleOf(text) {
    const word = text.toLowerCase();
    const kind = _gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMED_RULES */ .s2.find((name) => name === word);
    if (kind)
        return { kind };
    const match = new RegExp(`^(${NUMBER}) ?(%?)$`).exec(word);
    if (match)
        return { kind: match[2] ? 'percent' : 'amount', size: Number(match[1]) };
    throw new Malformed(`has the unknown rule ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)}. Choose ${_gate_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMED_RULES */ .s2.join(', ')}, an amount such as 0.005, or a share such as 2%.`);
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
        throw new Malformed(`has ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(item)}. Write a metric, a comparison and a number, such as \`pk <= 0.25\`.`);
    requireFraction(metricOf(match[1]), Number(match[3]));
    return { metric: metricOf(match[1]), operator: match[2], bound: Number(match[3]) };
});


/***/ }),

/***/ 5644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ suiteSettings),
/* harmony export */   e: () => (/* binding */ validLayer)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3945);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3619);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4500);
/* harmony import */ var _presets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5552);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8571);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8668);






/** Refuses unknown keys and values, and drops what is left blank. */
function validLayer(layer, shape, locate = () => ({})) {
    const problems = new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Problems */ .Zw();
    const given = Object.entries(layer).filter(([, value]) => value !== undefined && value !== null && value !== '');
    for (const [key, value] of given) {
        if (!Object.hasOwn(shape, key)) {
            problems.add(locate(key), `Unknown setting ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(key)}. The settings are ${Object.keys(shape).join(', ')}.`);
            continue;
        }
        const issue = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .safeParse */ .xL(shape[key], value).error?.issues[0];
        if (!issue)
            continue;
        const fault = issue.code === 'custom' ? issue.message : `is ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .describe */ .q0)(value)}. It must be ${_values_js__WEBPACK_IMPORTED_MODULE_3__/* .about */ .Cv.get(shape[key])?.accepts}.`;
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ about),
/* harmony export */   IQ: () => (/* binding */ withDefault),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   P$: () => (/* binding */ strings),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Yz: () => (/* binding */ parsed),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9396);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3619);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8532);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3759);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4865);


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
const decimal = (accepts, isValid) => parsed(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._regex */ .Fk(/^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/))]), accepts, (value) => {
    if (!isValid(Number(value)))
        throw new _syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .Malformed */ .sG(`is ${value}. It must be ${accepts}.`);
    return Number(value);
});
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

/***/ 1605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Checkout)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _support_memoize_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6652);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1312);
/* harmony import */ var _fetched_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7024);
/* harmony import */ var _lfs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7594);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3165);








/** A repository's working tree, and the ways to get what a shallow, partial, sparse or LFS checkout leaves out. */
class Checkout {
    git;
    workingDirectory;
    hosting;
    largeFiles;
    skipped;
    constructor(git, workingDirectory, hosting) {
        this.git = git;
        this.workingDirectory = workingDirectory;
        this.hosting = hosting;
        this.largeFiles = new _lfs_js__WEBPACK_IMPORTED_MODULE_5__/* .LargeFiles */ .J(git, () => this.remotes().at(-1));
    }
    commit = (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .B)((sha) => {
        const fetched = this.remotes().map((remote) => new _fetched_store_js__WEBPACK_IMPORTED_MODULE_4__/* .FetchedStore */ .B(remote, sha));
        return this.commitIn(sha, [...fetched, ...(this.hosting ? [this.hosting.lastResort] : [])]);
    });
    /** A commit whose objects come from these stores, where the checkout lacks them. */
    commitIn(sha, stores) {
        const { git, workingDirectory, largeFiles } = this;
        return new _commit_js__WEBPACK_IMPORTED_MODULE_3__/* .Commit */ .g({ sha, stores: [git, ...stores], largeFiles, top: git.directory, workingDirectory });
    }
    /** The job's repository first, and the checkout's own last: it may be another one, such as a corpus's. */
    remotes() {
        const origin = this.git.answer('remote', 'get-url', 'origin');
        if (!this.hosting) {
            if (!origin)
                return [];
            const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(this.git.directory, origin);
            return [{ url: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? `file://${folder}` : origin, temporary: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)() }];
        }
        const { server, repository, token, temporary } = this.hosting;
        const own = origin?.startsWith(`${server}/`) ? [origin.replace(/\.git$/, '')] : [];
        const login = token === undefined ? undefined : { server, token };
        return Array.from(new Set([`${server}/${repository}`, ...own]), (url) => ({ url, login, temporary }));
    }
    /** The files of `pattern` that a sparse checkout keeps off the disk, as they are committed. */
    async omitted(pattern) {
        this.skipped ??= this.skippedPaths();
        const { skipped, git } = this;
        const head = skipped.size > 0 && !this.isWhole(pattern, skipped) ? git.commitOf('HEAD') : undefined;
        if (head === undefined)
            return [];
        return this.commit(head).find(pattern, (path) => skipped.has(path) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.directory, path)));
    }
    /** All on disk, where it may lie in a submodule, which the commit could not show. */
    isWhole(pattern, skipped) {
        const base = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(this.workingDirectory, (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .splitGlob */ .VK)(pattern)?.base ?? pattern);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(base))
            return false;
        const folder = (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .pathFrom */ .Iw)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(this.git.directory), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(base));
        return folder !== '.' && ![...skipped].some((path) => path.startsWith(`${folder}/`));
    }
    skippedPaths() {
        const dotGit = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.git.directory, '.git');
        // Spares most runs a child process. In a linked work tree, `.git` is a file.
        const maySkip = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(dotGit, { throwIfNoEntry: false })?.isFile() || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dotGit, 'info', 'sparse-checkout'));
        const isSparse = maySkip && this.git.answer('config', '--bool', 'core.sparseCheckout') === 'true';
        const entries = isSparse ? this.git.bytes(['ls-files', '-t', '-z']).toString().split('\0') : [];
        return new Set(entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice(2)));
    }
}


/***/ }),

/***/ 1312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ UNREACHABLE_REMEDY),
/* harmony export */   g: () => (/* binding */ Commit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3767);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4500);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3165);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7983);





const UNREACHABLE_REMEDY = 'If a second run fails too, grant `contents: read`, check out with `fetch-depth: 0`, or name another commit with `baseline-ref`.';
const FOLDER = '040000';
const LINK = '120000';
const SUBMODULE = '160000';
const MOST_LINKS = 20;
/** The files of one commit, found by the paths that name them in the workspace. */
class Commit {
    place;
    listings = new Map();
    constructor(place) {
        this.place = place;
    }
    get sha() {
        return this.place.sha;
    }
    get shortSha() {
        return this.place.sha.slice(0, 7);
    }
    /** `isWanted` picks among the files by their real paths from the top, before any is read. */
    async find(pattern, isWanted = () => true) {
        const matches = (await this.match(pattern)).filter(({ entry }) => isWanted(entry.path));
        const blobs = await this.read(matches.map(({ entry }) => entry.id));
        const { top, workingDirectory, largeFiles } = this.place;
        const shownTop = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .Iw)(workingDirectory, top);
        const prefix = `${(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .Iw)(top, workingDirectory)}/`;
        const files = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .inNaturalOrder */ .LB)(matches).map(({ entry, path, name }) => {
            const bytes = blobs.get(entry.id);
            const shown = path.startsWith(prefix) ? path.slice(prefix.length) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(shownTop, path);
            return { path: shown, name, size: bytes.length, identity: path, read: () => bytes };
        });
        return largeFiles.filled(files);
    }
    async has(pattern) {
        return (await this.match(pattern)).length > 0;
    }
    /** Takes a path from the top. */
    async isFile(path) {
        const entry = await this.resolve(path);
        return entry?.path === path && entry.mode !== FOLDER;
    }
    /** The id of each file's content, by its path from the working directory. `folder` is from the top. No file is read. */
    async blobs(folder = '.') {
        const tree = await this.resolve(folder);
        const entries = tree?.mode === FOLDER ? await this.list(tree.id, true) : [];
        return new Map(entries
            .filter(({ mode }) => mode.startsWith('100'))
            .map(({ path, id }) => [this.fromHere(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, path)), id]));
    }
    /** The ids of the content that a pattern names. */
    async blobsOf(pattern) {
        return (await this.match(pattern)).map(({ entry }) => entry.id);
    }
    /** The files at these paths from the working directory, named below `folder`. */
    async pick(folder, paths) {
        const wanted = new Set(Array.from(paths, (path) => this.fromTop(path)));
        return wanted.size === 0 ? [] : this.find(folder, (path) => wanted.has(path));
    }
    fromTop(path) {
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .Iw)(this.place.top, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(this.place.workingDirectory, (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(path)));
    }
    /** The reverse of `fromTop`. */
    fromHere(path) {
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .Iw)(this.place.workingDirectory, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(this.place.top, path));
    }
    async match(typed) {
        const { workingDirectory } = this.place;
        // The working directory's own name is no part of a glob.
        const pattern = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .Iw)(workingDirectory, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workingDirectory, (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(typed)));
        // Listing the root proves that the commit is there, even for a path outside the repository.
        await this.list(this.place.sha, false);
        const literal = await this.resolve(this.fromTop(pattern));
        const glob = literal ? undefined : (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .splitGlob */ .VK)(pattern);
        const base = this.fromTop(glob?.base ?? pattern);
        if (literal && literal.mode !== FOLDER)
            return [{ entry: literal, path: base, name: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(base) }];
        const folder = literal ?? (glob && (await this.resolve(base)));
        if (folder?.mode !== FOLDER)
            return [];
        const files = await this.filesBelow(folder, '', glob ? await (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .globSelection */ .n)(glob.rest) : _selection_js__WEBPACK_IMPORTED_MODULE_3__/* .WHOLE_FOLDER */ .F, 0);
        return files.map((file) => ({ ...file, path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(base, file.name) }));
    }
    async filesBelow(folder, prefix, selection, links) {
        const files = [];
        for (const child of await this.list(folder.id, true)) {
            const name = prefix + child.path;
            if (child.mode === FOLDER || child.mode === SUBMODULE || !selection.reaches(name))
                continue;
            const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder.path, child.path);
            const entry = child.mode === LINK ? await this.resolve(path, links) : { ...child, path };
            if (entry?.mode === FOLDER) {
                for (const file of await this.filesBelow(entry, `${name}/`, selection, links + 1))
                    files.push(file);
            }
            else if (entry && selection.takes(name))
                files.push({ entry, name });
        }
        return files;
    }
    /** Follows a path from the top, through any links, to its entry under its real path. */
    async resolve(path, links = 0) {
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) || /^\.\.(\/|$)/.test(path))
            return undefined;
        const parts = path === '.' ? [] : path.split('/');
        let entry = { mode: FOLDER, id: this.place.sha, path: '.' };
        for (const [depth, part] of parts.entries()) {
            const child = entry.mode === FOLDER && (await this.list(entry.id, false)).find((each) => each.path === part);
            if (!child)
                return undefined;
            if (child.mode === SUBMODULE || (child.mode === LINK && links >= MOST_LINKS)) {
                const obstacle = child.mode === LINK ? 'a loop of links' : 'a submodule';
                const message = `Lies behind ${obstacle} at commit ${this.shortSha}. Keep the baseline in this repository, or set \`baseline-ref: workspace\`.`;
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file: path, message });
            }
            if (child.mode === LINK) {
                const target = Buffer.from((await this.read([child.id])).get(child.id)).toString();
                return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(target)
                    ? undefined
                    : this.resolve((0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .withSlashes */ .sq)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(entry.path, target, ...parts.slice(depth + 1))), links + 1);
            }
            entry = { ...child, path: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(entry.path, part) };
        }
        return entry;
    }
    async list(tree, recursive) {
        const key = `${tree} ${recursive}`;
        if (!this.listings.has(key)) {
            await this.askInTurn(async (store) => this.listings.set(key, await store.list(tree, recursive)).has(key));
        }
        return this.listings.get(key);
    }
    async read(ids) {
        const blobs = new Map();
        let wanted = [...new Set(ids)];
        if (wanted.length === 0)
            return blobs;
        await this.askInTurn(async (store) => {
            for (const [id, bytes] of await store.read(wanted))
                blobs.set(id, bytes);
            wanted = wanted.filter((id) => !blobs.has(id));
            return wanted.length === 0;
        });
        return blobs;
    }
    /** Fails when no store answers, since that must never pass for a file's absence. */
    async askInTurn(isAnswered) {
        const reasons = [];
        for (const store of this.place.stores) {
            try {
                if (await isAnswered(store))
                    return;
            }
            catch (error) {
                reasons.push((0,_support_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)));
            }
        }
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS(`Cannot read commit ${this.shortSha}, so nothing was compared (${reasons.join('; ') || 'objects are missing'}). ${UNREACHABLE_REMEDY}`);
    }
}


/***/ }),

/***/ 7024:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ FetchedStore)
/* harmony export */ });
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8587);

const SETTINGS = [
    // Old git does not set this itself, and refuses a filter without it.
    'remote.origin.promisor=true',
    'http.lowSpeedLimit=1',
    'http.lowSpeedTime=10',
    'fetch.negotiationAlgorithm=noop',
    'maintenance.auto=false',
    'gc.auto=0',
];
/** What fits on a command line; git before 2.29 cannot take them on stdin. */
const IDS_A_FETCH = process.platform === 'win32' ? 700 : 10_000;
/** Fetches a commit's trees, and only the blobs that are wanted. That takes no API request. */
class FetchedStore {
    remote;
    sha;
    depth;
    scratch;
    hasTrees = false;
    fetched = new Set();
    constructor(remote, sha, depth = 1) {
        this.remote = remote;
        this.sha = sha;
        this.depth = depth;
    }
    async list(tree, recursive) {
        return this.withTrees().list(tree, recursive);
    }
    /** A repository that has the commits and their trees. */
    withTrees() {
        if (!this.hasTrees)
            this.fetch([`--depth=${this.depth}`, this.sha]);
        this.hasTrees = true;
        return this.open().git;
    }
    async read(ids) {
        return this.holding(ids).read(ids);
    }
    /** A repository that has these blobs. */
    holding(ids) {
        const missing = [...new Set(ids)].filter((id) => !this.fetched.has(id));
        for (let at = 0; at < missing.length; at += IDS_A_FETCH)
            this.fetch(missing.slice(at, at + IDS_A_FETCH));
        for (const id of missing)
            this.fetched.add(id);
        return this.open().git;
    }
    open() {
        this.scratch ??= new _scratch_js__WEBPACK_IMPORTED_MODULE_0__/* .Scratch */ .f(this.remote);
        return this.scratch;
    }
    fetch(wanted) {
        this.open().download(['fetch', '--quiet', '--no-tags', '--filter=blob:none', 'origin', ...wanted], SETTINGS);
    }
}


/***/ }),

/***/ 1209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QG: () => (/* binding */ checkoutBelow),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   o5: () => (/* binding */ checkoutOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3767);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4500);




const TIMEOUT_MS = 300_000;
const isTop = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git'));
/** The top of the repository that holds a folder, whether or not git is installed. */
function repositoryAround(folder) {
    if (isTop(folder))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? undefined : repositoryAround((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
}
/**
 * The checkout that holds a path: the first on the way down from `start`, else `start`.
 * Looking up from the path instead would let a change pose as a checkout, with a link back to the top.
 */
function checkoutBelow(start, path) {
    const parts = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(start, path).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    const folders = parts[0] === '..' ? [] : parts.map((_, depth) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(start, ...parts.slice(0, depth)));
    return folders.find(isTop) ?? start;
}
/** For the command, which runs anywhere inside a checkout, or above one. */
const checkoutOf = ({ root }, path) => checkoutBelow(repositoryAround(root) ?? root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path));
/** Git ends with advice, so the reason is the last line that says what failed. */
function reasonIn(stderr) {
    const lines = stderr.trim().split('\n');
    return lines.filter((line) => /^(fatal:|batch |\[\w+\])/.test(line)).at(-1) ?? lines.at(-1);
}
/** One repository on disk. */
class Git {
    directory;
    gitDirectory;
    constructor(directory, 
    /** Naming it vouches for the repository: git checks who owns one only when it has to search. */
    gitDirectory) {
        this.directory = directory;
        this.gitDirectory = gitDirectory;
    }
    bytes(args, { input, env, mostBytes } = {}) {
        const named = this.gitDirectory === undefined ? [] : [`--git-dir=${this.gitDirectory}`];
        // Not imported, since loading it would slow the start of runs that need no git.
        const { spawnSync } = process.getBuiltinModule('node:child_process');
        const { status, stdout, stderr, error } = spawnSync('git', [...named, ...args], {
            cwd: this.directory,
            input,
            maxBuffer: mostBytes ?? Number.POSITIVE_INFINITY,
            timeout: TIMEOUT_MS,
            // A partial clone would otherwise fetch into the checkout, an object at a time.
            env: {
                ...process.env,
                GIT_TERMINAL_PROMPT: '0',
                GIT_NO_LAZY_FETCH: '1',
                GIT_ALLOW_PROTOCOL: '',
                GIT_LITERAL_PATHSPECS: '1',
                ...env,
            },
        });
        if (status === 0 || (mostBytes !== undefined && stdout?.length > 0))
            return stdout;
        throw new Error(`git: ${error?.message ?? reasonIn(stderr.toString())}`);
    }
    /** The output, or nothing if git fails or is not there. */
    answer(...args) {
        try {
            return this.bytes(args).toString().trim();
        }
        catch {
            return undefined;
        }
    }
    /** A checkout that git will not read must not pass for a machine without git. */
    throwIfRefused() {
        if (!isTop(this.directory) || this.answer('version') === undefined)
            return;
        try {
            this.bytes(['rev-parse', '--git-dir']);
        }
        catch (error) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS(`Git refuses to read the checkout (${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))}). Run \`git status\` there, and do as it says.`);
        }
    }
    commitOf(ref) {
        // Not `--end-of-options`, which git before 2.30 lacks.
        return ref.startsWith('-') ? undefined : this.answer('rev-parse', '--verify', '--quiet', `${ref}^{commit}`);
    }
    /** Whether the last fetch, or else the clone, brought this branch or tag of the remote. */
    lastFetchBrought(name) {
        const record = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.directory, this.answer('rev-parse', '--git-path', 'FETCH_HEAD') ?? '.git/FETCH_HEAD');
        return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(record) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(record, 'utf8').includes(` '${name}' of `);
    }
    isPartial() {
        return this.answer('config', '--get-regexp', '^(remote\\..*\\.promisor|extensions\\.partialclone)$') !== undefined;
    }
    ignores(path) {
        return Boolean(this.answer('ls-files', '--others', '--ignored', '--exclude-standard', '--', path));
    }
    /** From the commit itself, since a shallow clone hides them from `rev-parse`. */
    parentsOf(commit) {
        const header = this.answer('cat-file', 'commit', commit)?.split('\n\n')[0];
        return header?.match(/(?<=^parent )\w+$/gm) ?? [];
    }
    async list(tree, recursive) {
        const lines = this.bytes(['ls-tree', '-z', '--full-tree', ...(recursive ? ['-r'] : []), tree])
            .toString()
            .split('\0');
        return lines.slice(0, -1).map((line) => {
            const [mode, , id] = line.split(/[ \t]/, 3);
            return { mode, id, path: line.slice(line.indexOf('\t') + 1) };
        });
    }
    async read(ids) {
        const output = this.bytes(['cat-file', '--batch'], { input: `${ids.join('\n')}\n` });
        const blobs = new Map();
        for (let at = 0; at < output.length;) {
            const start = output.indexOf(10, at) + 1;
            const [id, type, size] = output.toString('latin1', at, start - 1).split(' ');
            if (type === 'blob')
                blobs.set(id, output.subarray(start, start + Number(size)));
            at = type === 'missing' ? start : start + Number(size) + 1;
        }
        return blobs;
    }
}


/***/ }),

/***/ 7594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ LargeFiles),
/* harmony export */   Z: () => (/* binding */ pointerIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3767);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4500);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8587);





const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid sha256:([\da-f]{64})\nsize (\d+)\n$/;
/** Known from its size, which saves reading nearly every file twice. */
const mayBePointer = (size) => size >= 126 && size <= 144;
function pointerIn(bytes) {
    if (!mayBePointer(bytes.length))
        return undefined;
    const [text, id, size] = POINTER.exec(Buffer.from(bytes).toString().replaceAll('\r', '')) ?? [];
    return text === undefined ? undefined : { id, size: Number(size), text };
}
const SETTINGS = [
    'lfs.storage=lfs',
    'lfs.fetchinclude=',
    'lfs.fetchexclude=',
    'lfs.dialtimeout=10',
    'lfs.activitytimeout=10',
    'lfs.transfer.maxretries=2',
];
/** For `git fast-import`: git-lfs downloads in batches only what a commit points to. */
const commitOf = (pointers) => `commit refs/heads/wanted\ncommitter seg-eval <> 0 +0000\ndata 0\n${pointers
    .map(({ id, text }) => `M 100644 inline ${id}\ndata ${text.length}\n${text}`)
    .join('')}`;
/** The content of files in Git LFS: from the checkout's own store, or else downloaded by the machine's git-lfs. */
class LargeFiles {
    git;
    remote;
    stores;
    constructor(git, remote) {
        this.git = git;
        this.remote = remote;
    }
    /** The same files, with each pointer replaced by what it points to. */
    filled(files) {
        const pointers = files.map((file) => (mayBePointer(file.size) ? pointerIn(file.read()) : undefined));
        const first = pointers.findIndex((pointer) => pointer && !this.placeOf(pointer));
        // Now and not on reading, where a failure could pass for a damaged file, which a label accepts.
        if (first >= 0)
            this.download(pointers, files[first].path);
        return files.map((file, at) => {
            const pointer = pointers[at];
            return pointer ? { ...file, size: pointer.size, read: () => this.read(pointer) } : file;
        });
    }
    /** Nothing if it is not on this machine. */
    read(pointer) {
        const place = this.placeOf(pointer);
        return place === undefined ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(place);
    }
    /** Gets those that are not on this machine. An error names `file`. */
    download(pointers, file) {
        const missing = pointers.filter((pointer) => pointer !== undefined && !this.placeOf(pointer));
        if (missing.length === 0)
            return;
        const refusal = (reason) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS({ file, message: `Is a Git LFS pointer, and ${reason}` });
        const remote = this.remote();
        if (!remote)
            throw refusal('there is no remote `origin` to get its content from. Put the file itself here.');
        if (this.git.answer('lfs', 'version') === undefined)
            throw refusal('git-lfs is not installed. Install it, or keep the file out of LFS.');
        try {
            const scratch = new _scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .Scratch */ .f(remote);
            const server = this.git.answer('config', 'lfs.url') ?? this.git.answer('config', '--file', '.lfsconfig', 'lfs.url');
            scratch.git.bytes(['fast-import', '--quiet'], { input: commitOf(missing) });
            scratch.download(['lfs', 'fetch', 'origin', 'wanted'], [...SETTINGS, ...(server ? [`lfs.url=${server}`] : [])]);
            this.stores?.push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch.git.directory, 'lfs'));
            if (!missing.every((pointer) => this.placeOf(pointer)))
                throw new Error('the server did not send it');
        }
        catch (error) {
            throw refusal(`its content cannot be downloaded (${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))}). Check that it was pushed, and that the token has \`contents: read\`.`);
        }
    }
    placeOf({ id, size }) {
        this.stores ??= [
            (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.git.directory, this.git.answer('rev-parse', '--git-common-dir') ?? '.git', this.git.answer('config', 'lfs.storage') ?? 'lfs'),
        ];
        return this.stores
            .map((store) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store, 'objects', id.slice(0, 2), id.slice(2, 4), id))
            .find((place) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(place, { throwIfNoEntry: false })?.size === size);
    }
}


/***/ }),

/***/ 3165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   LB: () => (/* binding */ inNaturalOrder),
/* harmony export */   VK: () => (/* binding */ splitGlob),
/* harmony export */   oA: () => (/* binding */ isStray),
/* harmony export */   sq: () => (/* binding */ withSlashes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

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
    return { base: parts.slice(0, first).join('/') || (first > 0 ? '/' : '.'), rest: parts.slice(first).join('/') };
}


/***/ }),

/***/ 8587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Scratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1209);



/** The variable's name must not start with `GIT_`, since git-lfs copies those into its error logs. */
const TOKEN_HELPER = '!answer() { echo username=x-access-token; echo "password=$SEG_EVAL_TOKEN"; }; answer';
const folders = [];
/** An empty repository to download into, so that the checkout is untouched. It lasts as long as the process. */
class Scratch {
    remote;
    git;
    failure;
    constructor(remote) {
        this.remote = remote;
        const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(remote.temporary, 'seg-eval-git-'));
        if (folders.push(folder) === 1)
            process.on('exit', () => {
                for (const each of folders)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(each, { recursive: true, force: true });
            });
        this.git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(folder, '.');
        this.git.bytes(['init', '--quiet', '--bare', '--template=']);
    }
    /** Runs a command that talks to `origin`. The token is neither on disk nor in the list of processes. */
    download(args, settings) {
        // A server that hangs must cost one wait, not one a suite.
        if (this.failure !== undefined)
            throw this.failure;
        const { url, login } = this.remote;
        const helper = login ? ['credential.helper=', `credential.${login.server}.helper=${TOKEN_HELPER}`] : [];
        const config = [`remote.origin.url=${url}`, ...helper, ...settings].flatMap((setting) => ['-c', setting]);
        try {
            this.git.bytes([...config, ...args], {
                env: { GIT_ALLOW_PROTOCOL: 'https:http:ssh:file', SEG_EVAL_TOKEN: login?.token ?? '' },
            });
        }
        catch (error) {
            this.failure = error;
            throw error;
        }
    }
}


/***/ }),

/***/ 7983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ WHOLE_FOLDER),
/* harmony export */   n: () => (/* binding */ globSelection)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3165);


const isData = (name) => !(0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isStray */ .oA)(name);
const WHOLE_FOLDER = { takes: isData, reaches: isData };
const ANY_DEPTH = '**';
/** Braces with a comma of their own. Those inside may only be ranges, such as `{1..3}`. */
const CHOICE = /\{((?:[^{},]|\{[^{},]*\})*(?:,(?:[^{},]|\{[^{},]*\})*)+)\}/;
/** Expanded first, since a choice may hold a slash. */
function choicesOf(glob) {
    const [braces, choices] = CHOICE.exec(glob) ?? [];
    return braces ? choices.split(',').flatMap((choice) => choicesOf(glob.replace(braces, () => choice))) : [glob];
}
function fits([step, ...steps], parts, mayGoOn) {
    // A folder that matches brings its files.
    if (step === undefined)
        return true;
    if (parts.length === 0)
        return mayGoOn;
    if (step === ANY_DEPTH)
        return fits(steps, parts, mayGoOn) || fits([step, ...steps], parts.slice(1), mayGoOn);
    return step(parts[0]) && fits(steps, parts.slice(1), mayGoOn);
}
async function globSelection(glob) {
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 4006, 19));
    const routes = choicesOf(glob).map((choice) => choice
        // `**.txt` goes to any depth, as in a workflow's `paths`.
        .replace(/(?<=^|\/)\*\*(?=[^/*])/g, '**/*')
        .split('/')
        .filter((part) => part !== '' && part !== '.')
        .map((part) => (part === ANY_DEPTH ? part : picomatch(part, { posix: true, nonegate: true }))));
    // A README that the glob names is meant.
    const named = choicesOf(glob).map((choice) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(choice));
    const isMeant = (name) => isData(name) || (named.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(name)) && isData(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(name).replace(/^\.$/, '')));
    const test = (mayGoOn) => (name) => isMeant(name) && routes.some((steps) => fits(steps, name.split('/'), mayGoOn));
    return { takes: test(false), reaches: test(true) };
}


/***/ }),

/***/ 5160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Workspace)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/support/memoize.js
var memoize = __webpack_require__(6652);
// EXTERNAL MODULE: ./dist/lib/sources/checkout.js
var checkout = __webpack_require__(1605);
// EXTERNAL MODULE: ./dist/lib/sources/git.js
var git = __webpack_require__(1209);
// EXTERNAL MODULE: ./dist/lib/sources/names.js
var names = __webpack_require__(3165);
// EXTERNAL MODULE: ./dist/lib/sources/selection.js
var selection = __webpack_require__(7983);
;// CONCATENATED MODULE: ./dist/lib/sources/write-whole.js


/** Where a chain of links ends, whether or not a file is there yet. */
function linkTarget(path) {
    if (!(0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
        return path;
    return linkTarget((0,external_node_path_.resolve)((0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(path)), (0,external_node_fs_.readlinkSync)(path)));
}
/** Writes a neighbour and renames it, so that a full disk leaves the old file as it was. */
function writeWhole(path, text) {
    const old = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false });
    // A device or a pipe must not be replaced.
    if (old && !old.isFile())
        return (0,external_node_fs_.writeFileSync)(path, text);
    const target = linkTarget(path);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
    const neighbour = (0,external_node_path_.join)((0,external_node_path_.dirname)(target), `.seg-eval-${Math.random().toString(36).slice(2)}.tmp`);
    try {
        // Some file systems report a full disk only on a flush, which is worth its time when there is a file to lose.
        (0,external_node_fs_.writeFileSync)(neighbour, text, { flag: 'wx', mode: old?.mode, flush: old !== undefined });
        // Root in a container would otherwise take the file from its owner.
        if (old && process.getuid?.() === 0)
            (0,external_node_fs_.chownSync)(neighbour, old.uid, old.gid);
        if (old)
            (0,external_node_fs_.chmodSync)(neighbour, old.mode);
        (0,external_node_fs_.renameSync)(neighbour, target);
    }
    finally {
        (0,external_node_fs_.rmSync)(neighbour, { force: true });
    }
}

;// CONCATENATED MODULE: ./dist/lib/sources/workspace.js









const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];
function attempt(file, verb, action) {
    try {
        return action();
    }
    catch (error) {
        const { code } = error;
        if (code === undefined)
            throw error;
        const remedy = NO_ROOM.includes(code)
            ? 'It is left as it was. Free some disk space, or raise the limit on file size.'
            : 'Check the path and its permissions.';
        throw new errors/* SegEvalError */.YS({ file, message: `Cannot be ${verb} (${code}). ${remedy}` });
    }
}
function localCheckouts(root) {
    const at = (0,memoize/* memoize */.B)((top) => new checkout/* Checkout */.R(new git/* Git */.TU(top), root));
    return (path) => at((0,git/* checkoutOf */.o5)({ root }, path));
}
/** The files on disk. Paths are taken from `root`, which is a parameter so that no bundler can resolve them early. */
class Workspace {
    root;
    checkout;
    constructor(root, 
    /** The checkout that holds a path. */
    checkout = localCheckouts(root)) {
        this.root = root;
        this.checkout = checkout;
    }
    absolute(path) {
        return (0,external_node_path_.resolve)(this.root, path);
    }
    stat(path) {
        return attempt(path, 'read', () => (0,external_node_fs_.statSync)(this.absolute(path), { bigint: true, throwIfNoEntry: false }));
    }
    /** Gives what a full checkout would hold, whether this one is sparse or has pointers to Git LFS. */
    async find(typed) {
        const inside = (0,external_node_path_.isAbsolute)(typed) && !(0,external_node_path_.relative)(this.root, typed).startsWith('..');
        const pattern = (0,names/* withSlashes */.sq)(inside ? (0,external_node_path_.relative)(this.root, typed) : typed);
        const checkout = this.checkout(pattern);
        const onDisk = checkout.largeFiles.filled(await this.onDisk(pattern));
        return (0,names/* inNaturalOrder */.LB)([...onDisk, ...(await checkout.omitted(pattern))]);
    }
    /** Writes whole or not at all. */
    async write(path, text) {
        attempt(path, 'written', () => writeWhole(this.absolute(path), text));
    }
    async onDisk(pattern) {
        const stats = this.stat(pattern);
        if (stats?.isDirectory())
            return this.walk(pattern, '', selection/* WHOLE_FOLDER */.F);
        if (stats)
            return [this.file(pattern, external_node_path_.posix.basename(pattern), stats)];
        const glob = (0,names/* splitGlob */.VK)(pattern);
        return glob && this.stat(glob.base)?.isDirectory() ? this.walk(glob.base, '', await (0,selection/* globSelection */.n)(glob.rest)) : [];
    }
    file(path, name, { size, dev, ino }) {
        const read = () => attempt(path, 'read', () => (0,external_node_fs_.readFileSync)(this.absolute(path)));
        return { path, name, size: Number(size), identity: ino > 0 ? `${dev}:${ino}` : this.absolute(path), read };
    }
    walk(base, folder, selection) {
        const here = external_node_path_.posix.join(base, folder);
        return attempt(here, 'read', () => (0,external_node_fs_.readdirSync)(this.absolute(here))).flatMap((entry) => {
            const name = folder ? `${folder}/${entry}` : entry;
            if (!selection.reaches(name))
                return [];
            const path = base === '.' ? name : `${base}/${name}`;
            const stats = attempt(path, 'read', () => (0,external_node_fs_.statSync)(this.absolute(path), { bigint: true }));
            if (stats.isDirectory())
                return this.walk(base, name, selection);
            return selection.takes(name) ? [this.file(path, name, stats)] : [];
        });
    }
}


/***/ }),

/***/ 95:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ placesAfter),
/* harmony export */   r: () => (/* binding */ commonStretches)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7551);

/** The search costs the square of the edits, so past this many only the shared start and end are found. */
const MOST_EDITS = 2000;
/** What is left of a list after insertions, deletions and edits, in order. */
function commonStretches(before, after) {
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && before[head] === after[head])
        head++;
    while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail))
        tail++;
    const middle = (list) => list.slice(head, list.length - tail);
    const changes = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .diffArrays */ .E)(middle(before), middle(after), { maxEditLength: MOST_EDITS }) ?? [];
    const stretches = [{ before: 0, after: 0, length: head }];
    const at = { before: head, after: head };
    for (const { added, removed, count } of changes) {
        if (!added && !removed)
            stretches.push({ ...at, length: count });
        if (!added)
            at.before += count;
        if (!removed)
            at.after += count;
    }
    stretches.push({ before: before.length - tail, after: after.length - tail, length: tail });
    return stretches.filter(({ length }) => length > 0);
}
/** For each item of `before`, its place in `after` if it is still there. */
function placesAfter(before, after) {
    const places = new Array(before.length).fill(undefined);
    for (const stretch of commonStretches(before, after)) {
        for (let step = 0; step < stretch.length; step++)
            places[stretch.before + step] = stretch.after + step;
    }
    return places;
}


/***/ }),

/***/ 641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ LazyList),
/* harmony export */   c: () => (/* binding */ listOf)
/* harmony export */ });
const UNMADE = Symbol('unmade');
/**
 * Makes each item when it is first asked for. `at` keeps what it makes, and `forEach` and `glance` do not, since an
 * object that outlives a garbage collection costs several times one that does not.
 */
class LazyList {
    length;
    make;
    beforeGlance;
    kept;
    keptCount = 0;
    glanced = -1;
    glancedItem;
    /** `beforeGlance` lets what an item is made from be passed over too. */
    constructor(length, make, beforeGlance) {
        this.length = length;
        this.make = make;
        this.beforeGlance = beforeGlance;
        this.kept = new Array(length).fill(UNMADE);
    }
    at(index) {
        if (index === this.glanced)
            return this.glancedItem;
        const known = this.kept[index];
        if (known !== UNMADE)
            return known;
        const item = (this.kept[index] = this.make?.(index));
        // What the items were made from may be as large as they are, and can now go.
        if (++this.keptCount === this.length)
            this.make = undefined;
        return item;
    }
    /** Holds the item only until the next glance. */
    glance(index) {
        this.beforeGlance?.(index);
        const item = this.kept[index];
        this.glancedItem = item === UNMADE ? this.make?.(index) : item;
        this.glanced = index;
        return this.glancedItem;
    }
    /** Of an item that it still holds. */
    indexOf(item) {
        return item === this.glancedItem ? this.glanced : this.kept.indexOf(item);
    }
    forEach(visit) {
        for (let index = 0; index < this.length; index++)
            visit(this.glance(index), index);
    }
}
function listOf(items, most = items.length) {
    const list = new Array(Math.min(most, items.length));
    for (let index = 0; index < list.length; index++)
        list[index] = items.at(index);
    return list;
}


/***/ }),

/***/ 6735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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

/***/ 5453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   U1: () => (/* binding */ firstWhere),
/* harmony export */   X5: () => (/* binding */ total),
/* harmony export */   aI: () => (/* binding */ spreadOver),
/* harmony export */   i2: () => (/* binding */ mean),
/* harmony export */   lb: () => (/* binding */ holdsForMost),
/* harmony export */   y1: () => (/* binding */ range)
/* harmony export */ });
const range = (length) => Array.from({ length }, (_, at) => at);
const total = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => total(values) / values.length;
/** At most this many indexes below `length`, evenly spread. */
const spreadOver = (length, most) => range(Math.min(length, most)).map((at) => Math.floor((at * length) / Math.min(length, most)));
/** The items by their key, in order. Map.groupBy does this from Node 21 on. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Whether the test holds for more than half, so that a few bad items sway no decision. */
const holdsForMost = (items, test) => 2 * items.filter(test).length > items.length;
/** The first index below `length` at which the test holds, given that it holds from there on. */
function firstWhere(length, test) {
    let [low, high] = [0, length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (test(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}


/***/ }),

/***/ 6652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize)
/* harmony export */ });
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


/***/ }),

/***/ 453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ RELEASE)
/* harmony export */ });
/** The version in package.json; a test keeps the two equal. */
const RELEASE = '1.1.0';


/***/ }),

/***/ 4500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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


/***/ })

};
;