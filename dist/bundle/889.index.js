"use strict";
exports.id = 889;
exports.ids = [889];
exports.modules = {

/***/ 7317:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ passageOf),
/* harmony export */   SI: () => (/* binding */ isAboutChunks),
/* harmony export */   T5: () => (/* binding */ passagesOf),
/* harmony export */   wA: () => (/* binding */ chunkChange)
/* harmony export */ });
/* unused harmony export cutsIn */
/* harmony import */ var _metrics_chunks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9718);
/* harmony import */ var _model_segmentation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3098);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8195);
/* harmony import */ var _support_memoize_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6652);
/* harmony import */ var _excerpts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2113);
/* harmony import */ var _sides_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8583);
// What a change did to retrieval chunks, and to the passages or sections that they should keep whole.






const isAboutChunks = ({ options: { metrics }, documents, runs }) => documents[0].references[0].passages !== undefined ||
    metrics.includes('intact') ||
    metrics.includes('redundancy') ||
    runs[0].some(({ chunks }) => chunks);
const passagesOf = (gold) => gold.passages?.cores ?? (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_4__/* .chunksOf */ .U_)(gold);
/** The places inside a passage at which a chunk starts or ends. */
const cutsIn = (chunks, span) => [...new Set((0,_metrics_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .chunksTouching */ .EE)(chunks, span).flat())].filter((at) => at > span[0] && at < span[1]).sort((a, b) => a - b);
function passageOf(span, before, now, reader) {
    const holding = (chunks) => ({
        isIntact: (0,_metrics_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntact */ .kM)(chunks, span),
        chunks: (0,_metrics_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .chunksTouching */ .EE)(chunks, span).length,
    });
    const [from, to] = span;
    const cut = (0,_metrics_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntact */ .kM)(now, span) ? undefined : cutsIn(now, span).at(0);
    const quotation = reader && (cut ? (0,_excerpts_js__WEBPACK_IMPORTED_MODULE_2__/* .quotationAt */ .WS)(reader, cut) : { after: (0,_excerpts_js__WEBPACK_IMPORTED_MODULE_2__/* .quotationAt */ .WS)(reader, from).after });
    return { from, to, baseline: before && holding(before), now: holding(now), ...quotation };
}
function measure(sizes, chunks, text) {
    if (!text || text.unit === 'code point') {
        for (const [from, to] of chunks)
            sizes.push(to - from);
        return;
    }
    // One for each end, so that both only walk forward.
    const [startOf, endOf] = [(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .unitFinder */ .T2)(text), (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .unitFinder */ .T2)(text)];
    for (const [from, to] of chunks)
        sizes.push((0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .countCodePoints */ .sA)(text.content.slice(startOf(from), endOf(to)).trimEnd()));
}
function summary(sizes) {
    const sorted = Int32Array.from(sizes).sort();
    const at = (share) => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
    return { count: sorted.length, least: at(0), median: at(0.5), most: at(1) };
}
const MOST_EXAMPLES = 5;
function chunkChange(corpus, rows, runs) {
    const hasText = rows.every((row) => (0,_sides_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(corpus, row));
    const sizes = [[], []];
    const counts = { total: 0, newlyCut: 0, newlyIntact: 0 };
    const examples = [];
    const measured = (row) => [corpus.baseline[runs.baselineRun][row], corpus.runs[runs.run][row]].map((side, at) => {
        const chunks = (0,_model_segmentation_js__WEBPACK_IMPORTED_MODULE_4__/* .chunksOf */ .U_)(side);
        if (!side.invalid)
            measure(sizes[at], chunks, hasText ? (0,_sides_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(corpus, row) : undefined);
        return chunks;
    });
    // The questions on one text share its chunks.
    const firstRows = new Map(rows.toReversed().map((row) => [corpus.documents[row].source, row]));
    const ofSource = (0,_support_memoize_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .B)((source) => measured(firstRows.get(source)));
    for (const row of rows) {
        const { document, gold, text } = (0,_sides_js__WEBPACK_IMPORTED_MODULE_3__/* .sidesOf */ .Mm)(corpus, row, { ...runs, annotator: 0 });
        const [before, now] = document.source === undefined ? measured(row) : ofSource(document.source);
        for (const span of passagesOf(gold)) {
            counts.total++;
            const wasIntact = (0,_metrics_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntact */ .kM)(before, span);
            if (wasIntact === (0,_metrics_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .isIntact */ .kM)(now, span))
                continue;
            counts[wasIntact ? 'newlyCut' : 'newlyIntact']++;
            if (wasIntact && examples.length < MOST_EXAMPLES)
                examples.push({ id: document.id, ...passageOf(span, before, now, text && (0,_excerpts_js__WEBPACK_IMPORTED_MODULE_2__/* .readerOf */ .TC)(text)) });
        }
    }
    return {
        unit: hasText ? 'code point' : 'unit',
        baseline: summary(sizes[0]),
        now: summary(sizes[1]),
        ...counts,
        examples,
    };
}


/***/ }),

/***/ 889:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ diagnose),
  X: () => (/* binding */ runPairOf)
});

// EXTERNAL MODULE: ./dist/lib/metrics/edits.js + 1 modules
var metrics_edits = __webpack_require__(6863);
// EXTERNAL MODULE: ./dist/lib/metrics/matches.js
var matches = __webpack_require__(8435);
// EXTERNAL MODULE: ./dist/lib/metrics/registry.js + 2 modules
var registry = __webpack_require__(7088);
// EXTERNAL MODULE: ./dist/lib/model/document.js
var model_document = __webpack_require__(9881);
// EXTERNAL MODULE: ./dist/lib/result/status.js
var result_status = __webpack_require__(9860);
// EXTERNAL MODULE: ./dist/lib/scoring/columns.js
var columns = __webpack_require__(4005);
// EXTERNAL MODULE: ./dist/lib/scoring/evaluation.js
var scoring_evaluation = __webpack_require__(990);
// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var segmentation = __webpack_require__(3098);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var lists = __webpack_require__(5453);
;// CONCATENATED MODULE: ./dist/lib/analysis/chance.js
// Evidence is a log-likelihood ratio: chance gives as much with a probability of about e to the minus that, at most.
const weighed = (count, expected) => (count > 0 ? count * Math.log(count / expected) : 0);
/** That `hits` of `all` is more than this rate gives. */
const evidenceOver = (hits, all, rate) => hits > rate * all ? weighed(hits, rate * all) + weighed(all - hits, (1 - rate) * all) : 0;
/** That `hits` of `all` is a greater share than `otherHits` of `others`. */
function evidenceAgainst(hits, all, otherHits, others) {
    const rate = (hits + otherHits) / (all + others);
    return hits > rate * all ? evidenceOver(hits, all, rate) + evidenceOver(others - otherHits, others, 1 - rate) : 0;
}
/** Strict, since a report makes a few dozen such tests. */
const FALSE_ALARMS = 0.002;
/** Whether chance is ruled out, for the best of so many candidates. */
const isBeyondChance = (evidence, candidates = 1) => evidence > Math.log(candidates / FALSE_ALARMS);

// EXTERNAL MODULE: ./dist/lib/analysis/places.js
var analysis_places = __webpack_require__(8711);
;// CONCATENATED MODULE: ./dist/lib/analysis/document-causes.js
// Causes that show in whole documents, with no need to pair their boundaries.




const isUndivided = (gold, before, now) => !now.invalid && (0,analysis_places/* placeCount */.Nt)(now) === 0 && (0,analysis_places/* placeCount */.Nt)(before) > 0 && (0,analysis_places/* placeCount */.Nt)(gold) > 0;
const document_causes_DOCUMENT_TESTS = {
    invalid: (_gold, _before, now) => now.invalid !== undefined,
    undivided: isUndivided,
    more: (_gold, before, now) => !before.invalid && (0,analysis_places/* placeCount */.Nt)(now) > (0,analysis_places/* placeCount */.Nt)(before),
    fewer: (_gold, before, now) => !now.invalid && (0,analysis_places/* placeCount */.Nt)(now) < (0,analysis_places/* placeCount */.Nt)(before),
};
function invalidCause({ documents, before, now, rows }) {
    const fresh = rows.find((row) => now[row].invalid && !before[row].invalid);
    if (fresh === undefined)
        return [];
    // The questions on one text share one prediction.
    const distinct = [...new Map(rows.map((row) => [documents[row].source ?? row, row])).values()];
    const invalid = distinct.flatMap((row) => now[row].invalid ?? []);
    return [
        {
            reason: 'invalid',
            count: invalid.length,
            of: distinct.length,
            baseline: distinct.filter((row) => before[row].invalid).length,
            terms: Array.from((0,lists/* groupBy */.$z)(invalid, (reason) => reason), ([text, { length }]) => ({ text, count: length })),
            example: { id: documents[fresh].id },
        },
    ];
}
/** More documents lost all their boundaries than the others' losses, or the reverse change, would lead one to expect. */
function undividedCause({ documents, before, now, rows, changed }) {
    const goldOf = (row) => documents[row].references[0];
    const emptied = changed.filter((row) => isUndivided(goldOf(row), before[row], now[row]));
    if (emptied.length === 0)
        return [];
    let [had, lost, expected] = [2, 1, 0];
    for (const row of rows) {
        if ((0,analysis_places/* placeCount */.Nt)(now[row]) === 0)
            continue;
        had += (0,analysis_places/* placeCount */.Nt)(before[row]);
        lost += Math.max(0, (0,analysis_places/* placeCount */.Nt)(before[row]) - (0,analysis_places/* placeCount */.Nt)(now[row]));
    }
    // Net losses understate how many boundaries were dropped.
    const dropRate = Math.min(0.9, (2 * lost) / had, 0.5 + lost / had / 2);
    for (const row of rows)
        if ((0,analysis_places/* placeCount */.Nt)(before[row]) > 0)
            expected += dropRate ** (0,analysis_places/* placeCount */.Nt)(before[row]);
    const filled = changed.filter((row) => isUndivided(goldOf(row), now[row], before[row])).length;
    const usual = Math.max(expected, filled, Number.MIN_VALUE);
    if (emptied.length < 2 * usual || !isBeyondChance(evidenceOver(emptied.length, rows.length, usual / rows.length)))
        return [];
    return [
        {
            reason: 'undivided',
            count: emptied.length,
            of: rows.length,
            terms: [],
            example: { id: documents[emptied[0]].id },
        },
    ];
}
const FEWEST_DOCUMENTS = 10;
/** The boundaries that one side has and the other lacks. */
function differing(one, other, collar) {
    const shared = one.times
        ? (0,matches/* countMatches */.b7)([...one.times, 0], [...(other.times ?? []), 0], collar)
        : (0,matches/* countMatches */.b7)(one.ends, other.ends, 0);
    return (0,analysis_places/* placeCount */.Nt)(one) + (0,analysis_places/* placeCount */.Nt)(other) - 2 * shared;
}
function amountCause({ documents, before, now, rows, changed }, collar) {
    let [net, squares, moves, most, least] = [0, 0, 0, changed[0], changed[0]];
    const gainIn = (row) => (0,analysis_places/* placeCount */.Nt)(now[row]) - (0,analysis_places/* placeCount */.Nt)(before[row]);
    for (const row of changed) {
        const gain = gainIn(row);
        net += gain;
        squares += gain ** 2;
        moves += differing(before[row], now[row], collar);
        if (gain > gainIn(most))
            most = row;
        if (gain < gainIn(least))
            least = row;
    }
    // Each boundary may come or go by chance, and so may many in one document together.
    const variance = Math.max(moves, changed.length < FEWEST_DOCUMENTS ? 0 : squares - net ** 2 / changed.length);
    if (4 * Math.abs(net) < moves || !isBeyondChance(net ** 2 / variance / 2))
        return [];
    const valid = rows.filter((row) => !before[row].invalid && !now[row].invalid);
    const count = (0,lists/* total */.X5)(valid.map((row) => (0,analysis_places/* placeCount */.Nt)(now[row])));
    const inGold = valid.map((row) => (0,lists/* total */.X5)(documents[row].references.map(analysis_places/* placeCount */.Nt)) / documents[row].references.length);
    const example = { id: documents[net > 0 ? most : least].id };
    return [
        {
            reason: net > 0 ? 'more' : 'fewer',
            count,
            baseline: count - net,
            of: Math.round((0,lists/* total */.X5)(inGold)),
            terms: [],
            example,
        },
    ];
}

// EXTERNAL MODULE: ./dist/lib/analysis/drawing.js + 1 modules
var drawing = __webpack_require__(1344);
// EXTERNAL MODULE: ./dist/lib/model/text.js
var model_text = __webpack_require__(8195);
// EXTERNAL MODULE: ./dist/lib/support/memoize.js
var memoize = __webpack_require__(6652);
// EXTERNAL MODULE: ./dist/lib/analysis/pairing.js
var pairing = __webpack_require__(9579);
// EXTERNAL MODULE: ./dist/lib/analysis/excerpts.js
var excerpts = __webpack_require__(2113);
// EXTERNAL MODULE: ./dist/lib/analysis/new-errors.js
var new_errors = __webpack_require__(2789);
;// CONCATENATED MODULE: ./dist/lib/analysis/traits.js




/** Pairs a document's boundaries once, for its new errors and its fixed ones. */
function traits_contrastsOf(sides, leeway) {
    const { gold, text } = sides;
    const before = (0,pairing/* pairUp */.OM)(gold, sides.baseline ?? gold, leeway);
    const now = (0,pairing/* pairUp */.OM)(gold, sides.predicted, leeway);
    const contrast = (wrong, right) => ({
        sides,
        wrong,
        right,
        errors: (0,new_errors/* newErrors */.K)(gold, right, wrong, leeway),
        end: (0,analysis_places/* endOf */.pJ)(sides),
        reader: text && !gold.times ? (0,excerpts/* readerOf */.TC)(text) : undefined,
    });
    let fresh;
    let fixed;
    return (isFixed) => (isFixed ? (fixed ??= contrast(before, now)) : (fresh ??= contrast(now, before)));
}
/** How far a missed boundary has moved: to the nearest extra one, unless that is nearer another of gold's. */
function shiftOf({ sides, errors }, at) {
    const [earlier, later] = (0,analysis_places/* neighboursOf */.YV)(errors.extra, at, -Infinity, Infinity);
    const [previous, next] = (0,analysis_places/* neighboursOf */.YV)((0,analysis_places/* placesOf */.ek)(sides.gold), at, -Infinity, Infinity);
    const [back, on] = [
        2 * earlier >= previous + at ? at - earlier : Infinity,
        2 * later <= at + next ? later - at : Infinity,
    ];
    return back === on ? undefined : on < back ? on : -back;
}
const when = (holds) => (holds ? '' : undefined);
const moved = (sign) => (contrast, at, { size = 0 }) => {
    const distance = sign * (shiftOf(contrast, at) ?? 0);
    return when(distance > 0 && distance <= 2 * size);
};
const LONGEST_TERM = 24;
const generalized = (term) => term?.replace(/\p{Nd}+/gu, '<number>');
function beside(direction, pattern, suitsWords) {
    return ({ reader, sides }, at) => {
        if (!reader || (!suitsWords && (0,excerpts/* isWords */.yP)(sides.gold, reader.text)))
            return undefined;
        const { content } = reader.text;
        const index = reader.indexOf(at);
        const text = direction === 'before'
            ? content.slice(index, index + LONGEST_TERM + 1)
            : content
                .slice(Math.max(0, index - 3 * LONGEST_TERM), index)
                .trimEnd()
                .slice(-LONGEST_TERM - 1);
        const term = pattern.exec(text)?.[0];
        return term && term.length <= LONGEST_TERM ? generalized(term) : undefined;
    };
}
/** The gold word that holds an extra boundary, or the two that a missed one should part. */
const goldWords = (kind) => ({ reader, sides: { gold }, end }, at, { errors }) => {
    if (!reader || errors !== kind || !(0,excerpts/* isWords */.yP)(gold, reader.text))
        return undefined;
    const [from, to] = (0,analysis_places/* neighboursOf */.YV)(gold.ends, at, 0, end);
    if (to - from > 2 * LONGEST_TERM)
        return undefined;
    const word = (start, stop) => (0,excerpts/* ownText */.U3)(reader.text, reader.indexOf(start), reader.indexOf(stop)).trim();
    return generalized(kind === 'extra' ? word(from, to) : word(from, at) + excerpts/* CUT */.T6 + word(at, to));
};
function shortestBeside(side, at, end) {
    const [from, to] = (0,analysis_places/* neighboursOf */.YV)((0,analysis_places/* placesOf */.ek)(side), at, 0, end);
    return Math.min(at - from, to - at);
}
const TRAITS = {
    later: moved(1),
    earlier: moved(-1),
    start: ({ end }, at) => when(10 * at <= end),
    end: ({ end }, at) => when(10 * at >= 9 * end),
    short: ({ sides, wrong, end }, at, { errors, size = 0 }) => when(shortestBeside(errors === 'extra' ? wrong.side : sides.gold, at, end) <= size),
    'after-word': beside('after', /\S+$/u, false),
    'before-word': beside('before', /^\S+/u, false),
    'after-character': beside('after', /\S$/u, true),
    'before-character': beside('before', /^\S/u, true),
    split: goldWords('extra'),
    merged: goldWords('missed'),
};
/** Calls `visit` for each of a document's errors that belongs to the group. */
function traits_eachMember(group, contrast, visit) {
    const { reason, errors, terms } = group;
    for (const at of contrast.errors[errors]) {
        const found = TRAITS[reason](contrast, at, group);
        if (found === undefined)
            continue;
        const term = terms.findIndex(({ text }) => text === found);
        if (term >= 0 || terms.length === 0)
            visit(at, term);
    }
}

;// CONCATENATED MODULE: ./dist/lib/analysis/groups.js
// Finds the traits that are commoner among errors than among the places where an error could have been.







const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** At most about `most` of the indexes below `length`, spread evenly but with no period that data could share. */
function spread(length, most) {
    const step = Math.max(1, length / most);
    const count = Math.floor(length / step);
    return Array.from({ length: count }, (_, at) => Math.floor(step === 1 ? at : (at + ((at * GOLDEN) % 1)) * step));
}
/** A sample of the places that the documents offer. Those for which `placeAt` has nothing are left out. */
function sample(contrasts, most, countIn, placeAt) {
    const counts = contrasts.map(countIn);
    const sites = [];
    let [document, passed] = [0, 0];
    for (const index of spread((0,lists/* total */.X5)(counts), most)) {
        while (index >= passed + counts[document])
            passed += counts[document++];
        const at = placeAt(contrasts[document], index - passed);
        if (at !== undefined)
            sites.push({ contrast: contrasts[document], at });
    }
    return sites;
}
const MOST_ERRORS = 3000;
const FEWEST_CONTROLS = 10;
/**
 * The places to hold errors against. For missed ones those are the boundaries that were kept. Extra ones must differ
 * both from any gap and from the boundaries that are made anyway, or following a full stop would count as a cause.
 */
function controlsOf(contrasts, kind, most) {
    const goldOf = ({ sides }) => (0,analysis_places/* placesOf */.ek)(sides.gold);
    if (kind === 'missed') {
        const kept = (contrast, index) => {
            const at = goldOf(contrast)[index];
            return contrast.right.ofGold[index] !== pairing/* UNPAIRED */.Pe && (0,analysis_places/* indexAt */.G$)(contrast.errors.missed, at) < 0 ? at : undefined;
        };
        return [sample(contrasts, most, ({ sides }) => (0,analysis_places/* placeCount */.Nt)(sides.gold), kept)];
    }
    const step = contrasts[0].sides.gold.times ? 1000 : 1;
    const gap = (contrast, index) => {
        const at = (index + 1) * step;
        const taken = [goldOf(contrast), (0,analysis_places/* placesOf */.ek)(contrast.right.side), contrast.errors.extra];
        return taken.some((places) => (0,analysis_places/* indexAt */.G$)(places, at) >= 0) ? undefined : at;
    };
    const made = sample(contrasts, most, ({ right }) => (0,analysis_places/* placeCount */.Nt)(right.side), ({ right }, index) => (0,analysis_places/* placesOf */.ek)(right.side)[index]);
    const gaps = sample(contrasts, most, ({ end }) => Math.ceil(end / step) - 1, gap);
    return made.length < FEWEST_CONTROLS ? [gaps] : [gaps, made];
}
/** Gaps between words are held only against their like, or every common word would stand out. */
const isAtSpace = ({ contrast: { reader }, at }) => reader?.text.unit === 'character' &&
    reader.text.spacing !== 'none' &&
    (0,model_text/* isSpace */.xC)(reader.text.content.charCodeAt(reader.indexOf(at) - 1));
const FEWEST_MEMBERS = 3;
const LEAST_LIFT = 2;
const MOST_TERMS = 5;
function standsOut(term, errors, errorCount, controls, controlCount, candidates) {
    const [hits, usual] = [errors, controls].map((tally) => tally.get(term)?.length ?? 0);
    return (hits * controlCount >= LEAST_LIFT * usual * errorCount &&
        isBeyondChance(evidenceAgainst(hits, errorCount, usual, controlCount), candidates));
}
/** For one trait, the terms that stand out among some errors, each with its errors, the commonest first. */
function termFinder(termOf, controls) {
    const tallies = (0,memoize/* memoize */.B)((at) => (0,lists/* groupBy */.$z)(controls[at], termOf));
    return (errors) => {
        const tally = (0,lists/* groupBy */.$z)(errors, termOf);
        const frequent = [...tally].filter((entry) => entry[0] !== undefined && entry[1].length >= FEWEST_MEMBERS);
        if (frequent.length === 0)
            return [];
        // Only a term that occurs often enough could have stood out.
        const candidates = frequent.length + [...tallies(0)].filter(([term, sites]) => term && sites.length >= FEWEST_MEMBERS).length;
        return frequent.filter(([term]) => controls.every((sites, at) => standsOut(term, tally, errors.length, tallies(at), sites.length, candidates)));
    };
}
/** With what each counts for: a word says more than a character, and text more than a position. */
const WEIGHTS = [
    ['split', 3],
    ['merged', 3],
    ['after-word', 2.5],
    ['before-word', 2],
    ['after-character', 1.2],
    ['before-character', 1.1],
    ['start', 1],
    ['end', 1],
    ['short', 0.8],
];
const LEAST_SHARE = 0.1;
/** Words are many, so the commonest are worth naming at a smaller share. */
const LEAST_SHARE_OF_WORDS = 0.02;
function shiftGroup(missed, isFixed) {
    const shifts = missed.flatMap(({ contrast, at }) => shiftOf(contrast, at) ?? []);
    return ['later', 'earlier'].flatMap((reason) => {
        const sizes = shifts
            .filter((shift) => shift > 0 === (reason === 'later'))
            .map(Math.abs)
            .sort((a, b) => a - b);
        const isSystematic = sizes.length >= Math.max(0.75 * shifts.length, 0.25 * missed.length) &&
            isBeyondChance(evidenceOver(sizes.length, shifts.length, 0.5));
        return isSystematic ? [{ reason, errors: 'missed', isFixed, size: sizes[sizes.length >> 1], terms: [] }] : [];
    });
}
/** The groups that explain most of one kind of error. Each is found among the errors that the earlier ones leave. */
function groupsOf(all, kind, isFixed) {
    const contrasts = all.filter(({ errors }) => errors[kind].length > 0);
    const errors = sample(contrasts, MOST_ERRORS, (each) => each.errors[kind].length, (each, index) => each.errors[kind][index]);
    if (errors.length < FEWEST_MEMBERS)
        return [];
    const hasText = contrasts.some(({ reader }) => reader);
    const meanSegment = (0,lists/* total */.X5)(contrasts.map(({ end }) => end)) / (0,lists/* total */.X5)(contrasts.map(({ sides }) => (0,analysis_places/* placeCount */.Nt)(sides.gold) + 1));
    // An extra boundary cuts off a piece at either end of a segment, so it is held to half the size.
    const size = Math.max(1, Math.floor(meanSegment / (kind === 'extra' ? 8 : 4)));
    const controls = controlsOf(contrasts, kind, hasText ? 10 * MOST_ERRORS : MOST_ERRORS).map((sites) => (0,lists/* groupBy */.$z)(sites, isAtSpace));
    const finderFor = (reason) => (0,memoize/* memoize */.B)((atSpace) => termFinder(({ contrast, at }) => TRAITS[reason](contrast, at, { errors: kind, size }), controls
        .map((strata) => strata.get(atSpace) ?? [])
        .filter((sites, at) => at === 0 || sites.length >= FEWEST_CONTROLS)));
    let traits = WEIGHTS.filter(([, weight]) => hasText || weight <= 1).map(([reason, weight]) => ({
        reason,
        weight,
        finder: finderFor(reason),
    }));
    const groups = kind === 'missed' ? shiftGroup(errors, isFixed) : [];
    for (let left = errors;;) {
        const strata = [...(0,lists/* groupBy */.$z)(left, isAtSpace)];
        const [best] = traits
            .map(({ reason, weight, finder }) => {
            const terms = strata
                .flatMap(([atSpace, sites]) => finder(atSpace)(sites))
                .sort((a, b) => b[1].length - a[1].length)
                .slice(0, MOST_TERMS);
            return { reason, weight, terms, members: new Set(terms.flatMap(([, sites]) => sites)) };
        })
            .filter(({ members, weight }) => members.size >= (weight === 3 ? LEAST_SHARE_OF_WORDS : LEAST_SHARE) * errors.length)
            .sort((a, b) => b.members.size * b.weight - a.members.size * a.weight);
        if (!best)
            return groups;
        const terms = [...new Set(best.terms.map(([text]) => text))].filter(Boolean).map((text) => ({ text, count: 0 }));
        groups.push({
            reason: best.reason,
            errors: kind,
            isFixed,
            size: best.reason === 'short' ? size : undefined,
            terms,
        });
        traits = traits.filter(({ reason }) => reason !== best.reason);
        left = left.filter((site) => !best.members.has(site));
    }
}

// EXTERNAL MODULE: ./dist/lib/analysis/sides.js
var sides = __webpack_require__(8583);
;// CONCATENATED MODULE: ./dist/lib/analysis/causes.js








/** Each document counts once, against the annotator that it is drawn against. */
const sidesFor = (corpus, row, id, runs) => (0,sides/* sidesOf */.Mm)(corpus, row, {
    run: runs.run,
    baselineRun: runs.baselineRun,
    annotator: (0,sides/* harshestAnnotator */.Rj)(corpus, row, id, runs),
});
// Groups are found in a sample of the changed documents, and then counted in all.
const SAMPLED_DOCUMENTS = 1000;
const SAMPLED_UNITS = 3_000_000;
function groupsIn(corpus, { changed }, id, runs) {
    const leeway = (0,pairing/* leewayOf */.Pf)(corpus.options);
    const units = (0,lists/* total */.X5)(changed.map((row) => corpus.documents[row].length));
    const most = Math.min(SAMPLED_DOCUMENTS, Math.ceil((changed.length * SAMPLED_UNITS) / units));
    const sampled = spread(changed.length, most || 1).map((at) => traits_contrastsOf(sidesFor(corpus, changed[at], id, runs), leeway));
    return [false, true].flatMap((isFixed) => {
        const contrasts = sampled.map((contrastOf) => contrastOf(isFixed));
        return ['extra', 'missed'].flatMap((kind) => groupsOf(contrasts, kind, isFixed));
    });
}
function countGroups(corpus, { changed }, id, runs, groups) {
    if (groups.length === 0)
        return [];
    const leeway = (0,pairing/* leewayOf */.Pf)(corpus.options);
    const tallies = groups.map((group) => ({ group, count: 0, of: 0, examples: [] }));
    for (const row of changed) {
        const sides = sidesFor(corpus, row, id, runs);
        const contrastOf = traits_contrastsOf(sides, leeway);
        for (const tally of tallies) {
            const { group, examples } = tally;
            const contrast = contrastOf(group.isFixed);
            tally.of += contrast.errors[group.errors].length;
            traits_eachMember(group, contrast, (at, term) => {
                tally.count++;
                if (term >= 0)
                    group.terms[term].count++;
                examples[Math.max(0, term)] ??= { sides, at };
            });
        }
    }
    return tallies.map(({ group, count, of, examples: [{ sides, at }] }) => ({
        ...group,
        count,
        of,
        terms: group.terms.toSorted((a, b) => b.count - a.count),
        example: { id: sides.document.id, at, ...(0,drawing/* quoter */.Vv)(corpus, sides)(at) },
    }));
}
function changeIn({ documents, baseline, runs }, rows, { run, baselineRun }) {
    const [before, now] = [baseline[baselineRun], runs[run]];
    const changed = rows.filter((row) => !before[row].invalid && !now[row].invalid && !(0,segmentation/* sameSegmentation */.dG)(before[row], now[row]));
    return { documents, before, now, rows, changed };
}
const MOST_CAUSES = 5;
const MOST_OF_THE_LESSER = 2;
/** How many errors it explains. The mere number of boundaries says least, so it counts half. */
const weightOf = ({ errors, count, baseline = 0, reason }) => errors ? count : reason === 'undivided' ? Number.MAX_VALUE : Math.abs(count - baseline) / 2;
/** The few causes that explain most. Those of the new errors lead, unless the change is a gain. */
function findCauses(corpus, rows, id, typical, isGain) {
    const change = changeIn(corpus, rows, typical);
    if (corpus.documents[0].references[0].passages)
        return invalidCause(change);
    const foundIn = (each, runs) => [
        [...undividedCause(each), ...amountCause(each, corpus.options.collar)],
        groupsIn(corpus, each, id, runs),
    ];
    const [ofDocuments, groups] = foundIn(change, typical);
    const causes = [...ofDocuments, ...countGroups(corpus, change, id, typical, groups)];
    // What other runs do not show is chance between runs.
    const keyOf = ({ reason, errors, isFixed }) => `${reason} ${errors} ${isFixed}`;
    const inOtherRuns = (0,lists/* range */.y1)(causes.length > 0 ? Math.max(corpus.runs.length, corpus.baseline.length) - 1 : 0).map((at) => {
        const runs = {
            run: (typical.run + at + 1) % corpus.runs.length,
            baselineRun: (typical.baselineRun + at + 1) % corpus.baseline.length,
        };
        return foundIn(changeIn(corpus, rows, runs), runs)
            .flat()
            .map(keyOf);
    });
    const steady = causes
        .filter((cause) => inOtherRuns.every((keys) => keys.includes(keyOf(cause))))
        .sort((a, b) => weightOf(b) - weightOf(a));
    const isLesser = ({ errors, isFixed }) => errors !== undefined && isFixed !== isGain;
    const leading = [...invalidCause(change), ...steady.filter((cause) => !isLesser(cause))];
    return [...leading.slice(0, MOST_CAUSES - 1), ...steady.filter(isLesser).slice(0, MOST_OF_THE_LESSER)].slice(0, MOST_CAUSES);
}
/** The places at which a document shows a cause. One that is true of the whole document stands at 0. */
function placesOfCause(corpus, row, id, runs, cause) {
    const sides = sidesFor(corpus, row, id, runs);
    const { gold, baseline, predicted } = sides;
    if (!baseline)
        return [];
    if (!cause.errors)
        return DOCUMENT_TESTS[cause.reason](gold, baseline, predicted) ? [0] : [];
    if (baseline.invalid || predicted.invalid || sameSegmentation(baseline, predicted))
        return [];
    const places = [];
    eachMember(cause, contrastsOf(sides, leewayOf(corpus.options))(cause.isFixed), (at) => places.push(at));
    return places;
}

// EXTERNAL MODULE: ./dist/lib/analysis/chunks.js
var chunks = __webpack_require__(7317);
;// CONCATENATED MODULE: ./dist/lib/analysis/diagnosis.js











const MOST_WORST = 5;
const ROOM = { width: 72, most: 3 };
/** The metric that tells the story: a regressed one before a gated one, and then the one that lost most. */
function leadMetric(verdicts) {
    const inSlices = verdicts.slices.flatMap(result_status/* regressionsOf */.W2);
    const weight = ([id, { verdict, rule, baseline, delta }]) => [
        Number(verdict === 'regressed'),
        Number(inSlices.includes(id)),
        Number(verdict !== null),
        Number(rule !== 'off'),
        Math.max(0, (0,registry/* lossOf */.je)(registry/* METRICS */.Cb[id], baseline ?? 0, (baseline ?? 0) + (delta ?? 0))),
        Math.abs(delta ?? 0),
    ];
    const heavier = (a, b) => a.map((value, at) => b[at] - value).find(Boolean) ?? 0;
    return (0,result_status/* metricsOf */.Ps)(verdicts).sort((a, b) => heavier(weight(a), weight(b)))[0][0];
}
/** Times count by the collar, within which they are simply right. */
function countErrors({ documents, options }, run, rows) {
    const errors = { missed: 0, extra: 0, near: 0 };
    let wrongType = 0;
    for (const row of rows) {
        for (const reference of documents[row].references) {
            if (reference.times) {
                const [hits, inGold, predicted] = matches/* nearMatches */.Y7.count(reference, run[row] ?? reference, options);
                errors.missed += inGold - hits;
                errors.extra += predicted - hits;
                continue;
            }
            const edits = (0,metrics_edits/* countEdits */.RW)(reference, run[row] ?? reference, options.nearMiss);
            errors.missed += edits.missed;
            errors.extra += edits.extra;
            errors.near += edits.shifts;
            wrongType += edits.substitutions;
        }
    }
    return wrongType > 0 ? { ...errors, wrongType } : errors;
}
const runPairOf = ({ runs }, { baseline }, { run, baselineRun }) => runs.length > 1 || baseline.length > 1
    ? { baseline: baselineRun, baselineCount: baseline.length, now: run, name: runs[run].name }
    : undefined;
function worstDocuments({ evaluation, comparison }, corpus, metric) {
    const { documents } = evaluation.gold;
    const [before, now] = [comparison.before, comparison.now].map((table) => (0,columns/* documentScores */.lh)((0,scoring_evaluation/* columnsIn */.Jb)(table, metric)));
    const lossAt = (row) => (0,registry/* lossOf */.je)(registry/* METRICS */.Cb[metric], before[row], now[row]);
    const worstFirst = (a, b) => lossAt(b) - lossAt(a) || (0,model_document/* compareIds */.q3)(documents[a].id, documents[b].id);
    let worst = [];
    for (const row of comparison.movements.get(metric)?.worse ?? []) {
        if (worst.length < MOST_WORST || worstFirst(row, worst[MOST_WORST - 1]) < 0)
            worst = [...worst, row].sort(worstFirst).slice(0, MOST_WORST);
    }
    return worst.map((row) => {
        const { id, references } = documents[row];
        const choice = (0,sides/* choiceFor */.d2)(corpus, row, metric);
        const { file, line } = evaluation.runs[choice.run].predictions[row];
        return {
            id,
            file,
            line,
            annotator: references.length > 1 ? references[choice.annotator].annotator : undefined,
            runs: runPairOf(evaluation, corpus, choice),
            baseline: before[row],
            value: now[row],
            ...(0,drawing/* drawDocument */.o_)(corpus, row, choice, ROOM),
        };
    });
}
/** Says which documents changed, how, and what their errors share. */
function diagnose(change) {
    const { evaluation, comparison } = change;
    const { rows } = comparison;
    const corpus = (0,sides/* corpusOf */.MH)(evaluation, change.baseline, change.showText);
    const metric = leadMetric(change.verdicts);
    const [baselineRun, run] = [comparison.before, comparison.now].map((table) => (0,sides/* typicalRun */.o9)((0,scoring_evaluation/* columnsIn */.Jb)(table, metric).map((column) => (0,columns/* averageOf */.pQ)((0,columns/* onRows */.j5)(column, rows)))));
    const runs = { run, baselineRun };
    const { worse = [], better = 0 } = comparison.movements.get(metric) ?? {};
    const hasRegressed = (0,result_status/* regressionsAnywhere */.mW)(change.verdicts).length > 0;
    const isGain = !hasRegressed && (comparison.changes.get(metric)?.loss ?? 0) < 0;
    const { task } = evaluation.gold;
    return {
        metric,
        better,
        worse: worse.length,
        runs: runPairOf(evaluation, corpus, runs),
        boundaries: task === 'passages'
            ? undefined
            : {
                baseline: countErrors(corpus, corpus.baseline[baselineRun], rows),
                now: countErrors(corpus, corpus.runs[run], rows),
            },
        chunks: task !== 'times' && (0,chunks/* isAboutChunks */.SI)(corpus) ? (0,chunks/* chunkChange */.wA)(corpus, rows, runs) : undefined,
        causes: findCauses(corpus, rows, metric, runs, isGain),
        worst: worstDocuments(change, corpus, metric),
        lacksText: (0,sides/* lacksText */.il)(corpus) || undefined,
    };
}


/***/ }),

/***/ 1344:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o_: () => (/* binding */ drawDocument),
  Ff: () => (/* binding */ passagesIn),
  Vv: () => (/* binding */ quoter)
});

// EXTERNAL MODULE: ./dist/lib/metrics/chunks.js
var chunks = __webpack_require__(9718);
// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var segmentation = __webpack_require__(3098);
// EXTERNAL MODULE: ./dist/lib/analysis/chunks.js
var analysis_chunks = __webpack_require__(7317);
// EXTERNAL MODULE: ./dist/lib/analysis/excerpts.js
var excerpts = __webpack_require__(2113);
// EXTERNAL MODULE: ./dist/lib/analysis/marks.js
var marks = __webpack_require__(1433);
// EXTERNAL MODULE: ./dist/lib/analysis/pairing.js
var analysis_pairing = __webpack_require__(9579);
// EXTERNAL MODULE: ./dist/lib/analysis/places.js
var places = __webpack_require__(8711);
// EXTERNAL MODULE: ./dist/lib/analysis/sides.js
var analysis_sides = __webpack_require__(8583);
// EXTERNAL MODULE: ./dist/lib/model/times.js
var times = __webpack_require__(8688);
;// CONCATENATED MODULE: ./dist/lib/analysis/strips.js
// Documents as aligned rows: a column a gap, or for a recording a column a time.




const SYMBOLS = { match: '|', near: '~', type: 't', extra: '+', missed: 'x' };
/** A longer run of empty gaps is drawn as its count, so that a near miss shows at any length of document. */
const LONGEST_RUN = 19;
function* gapColumns(marked, from, width) {
    const { before, now, end } = marked;
    for (let last = from; last < end;) {
        const to = (0,marks/* placeAfter */.ef)(marked, last);
        const empty = to - last - 1;
        const run = (last === 0 ? '[' : '') + (empty > LONGEST_RUN && end > width ? `..(${empty - 4})..` : '.'.repeat(empty));
        const cell = (mark) => run + (to === end ? ']' : mark ? SYMBOLS[mark] : '.');
        yield {
            to,
            gold: cell((0,marks/* isInGold */.kV)(marked, to) ? 'match' : undefined),
            baseline: before && cell((0,marks/* markAt */.Hf)(marked, before, to)),
            predicted: cell((0,marks/* markAt */.Hf)(marked, now, to)),
            isNew: (0,marks/* isNewlyWrong */.FP)(marked, to),
        };
        last = to;
    }
}
/** A time within the collar stands under gold's. */
function* timeColumns(marked, from) {
    for (const to of (0,marks/* placesBetween */.lF)(marked, from, marked.end)) {
        const index = (0,places/* indexAt */.G$)((0,places/* placesOf */.ek)(marked.gold), to);
        const cell = (pairing) => {
            if (!pairing)
                return '';
            if (index < 0)
                return (0,marks/* markAt */.Hf)(marked, pairing, to) === 'extra' ? SYMBOLS.extra + (0,times/* clockText */.Yi)(to) : '';
            const partner = pairing.ofGold[index];
            return partner === analysis_pairing/* UNPAIRED */.Pe ? SYMBOLS.missed : (0,times/* clockText */.Yi)((0,places/* placesOf */.ek)(pairing.side)[partner]);
        };
        const cells = [index < 0 ? '' : (0,times/* clockText */.Yi)(to), cell(marked.before), cell(marked.now)];
        const width = Math.max(...cells.map(({ length }) => length));
        const [gold, baseline, predicted] = cells.map((text) => text.padStart(width + 2));
        if (width > 0)
            yield { to, gold, baseline: marked.before && baseline, predicted, isNew: (0,marks/* isNewlyWrong */.FP)(marked, to) };
    }
}
/** Draws a document from a place on, in strips of at most `width` characters. */
function* stripsOf(marked, from, width) {
    const start = (at) => ({
        from: at,
        to: at,
        gold: '',
        baseline: marked.before && '',
        predicted: '',
        carets: '',
    });
    let strip = start(from);
    for (const column of marked.gold.times ? timeColumns(marked, from) : gapColumns(marked, from, width)) {
        if (strip.gold !== '' && strip.gold.length + column.gold.length > width) {
            yield strip;
            strip = start(strip.to);
        }
        strip.to = column.to;
        strip.gold += column.gold;
        strip.predicted += column.predicted;
        if (column.baseline)
            strip.baseline += column.baseline;
        if (column.isNew)
            strip.carets = `${strip.carets.padEnd(strip.gold.length - 1)}^`;
    }
    yield strip;
}
/** The first of the most places that lie within `reach` of each other. */
function densest(places, reach) {
    let [first, most] = [places.at(0), 0];
    for (let left = 0, right = 0; left < places.length; left++) {
        while (right < places.length && places[right] < places[left] + reach)
            right++;
        if (right - left > most)
            [first, most] = [places[left], right - left];
    }
    return first;
}
/** The whole document if it fits, else the stretch that starts just before its densest cluster of new errors. */
function croppedStrip(marked, width) {
    const { gold, newlyWrong, end } = marked;
    const stripFrom = (from) => stripsOf(marked, Math.max(0, from), width).next().value;
    if (gold.times) {
        const whole = stripFrom(0);
        if (whole.to >= (newlyWrong.at(-1) ?? 0))
            return whole;
        const early = stripFrom((gold.times[(0,places/* indexAfter */.bS)(gold.times, newlyWrong[0] - 1) - 1] ?? 0) - 1);
        return early.carets ? early : stripFrom(newlyWrong[0] - 1);
    }
    const first = densest(newlyWrong, width - 10) ?? 0;
    // A near miss needs its gold boundary in view, however many units away that is.
    const partner = (0,marks/* markAt */.Hf)(marked, marked.now, first) === 'near' ? (0,places/* neighboursOf */.YV)(gold.ends, first, first, end)[0] : first;
    const strip = stripFrom(Math.min(first - partner > 8 ? partner - 3 : first - 8, end - width + 1));
    return strip.to >= first ? strip : stripFrom(first - 8);
}

;// CONCATENATED MODULE: ./dist/lib/analysis/drawing.js
// Shows a document in the way that suits its data, for the comment, `explain` and the page alike.









/** The corpus text at a place, if it may be shown. */
function quoter(corpus, sides, most) {
    const { gold, predicted, text } = sides;
    if (!corpus.showText)
        return () => ({});
    if (gold.times) {
        const titleAt = (at, { times = [], titles }) => titles?.[(0,places/* indexAt */.G$)(times, at)] || undefined;
        return (at) => ({
            after: titleAt(at, gold) ?? titleAt(at, predicted) ?? (sides.baseline && titleAt(at, sides.baseline)),
        });
    }
    const reader = text && (0,excerpts/* readerOf */.TC)(text);
    return (at) => (reader ? (0,excerpts/* quotationAt */.WS)(reader, at, (0,excerpts/* isWords */.yP)(gold, reader.text) ? 16 : most) : {});
}
function firstOf(items, most) {
    const first = [];
    for (const item of items)
        if (first.push(item) >= most)
            break;
    return first;
}
/** All of a question's passages, or the sections that are newly cut. */
function passagesIn({ gold, baseline, predicted, text }, most) {
    const [before, now] = [baseline && (0,segmentation/* chunksOf */.U_)(baseline), (0,segmentation/* chunksOf */.U_)(predicted)];
    const reader = text && (0,excerpts/* readerOf */.TC)(text);
    return (0,analysis_chunks/* passagesOf */.T5)(gold)
        .filter((span) => gold.passages ?? (!(0,chunks/* isIntact */.kM)(now, span) && (!before || (0,chunks/* isIntact */.kM)(before, span))))
        .slice(0, most)
        .map((span) => (0,analysis_chunks/* passageOf */.E2)(span, before, now, reader));
}
function stripsIn(corpus, row, marked, { width, most }) {
    const { gold, end } = marked;
    // Counts of the characters between sentences would tell nothing.
    const isSparseText = (0,analysis_sides/* textOf */.b6)(corpus, row)?.unit === 'character' && end > Math.max(width, LONGEST_RUN * gold.ends.length);
    if (isSparseText)
        return [];
    return most === Infinity ? [...stripsOf(marked, 0, width)] : [croppedStrip(marked, width)];
}
/** In units. Where there is room, a text this short is shown whole and not only around its errors. */
const SHORT_TEXT = 200;
function drawDocument(corpus, row, choice, room) {
    const sides = (0,analysis_sides/* sidesOf */.Mm)(corpus, row, choice);
    const { document, gold, predicted, text } = sides;
    const blank = {
        length: document.length,
        style: gold.times ? 'times' : 'gaps',
        strips: [],
        errorCount: 0,
        errors: [],
        passages: [],
        question: corpus.showText ? document.question : undefined,
        invalid: predicted.invalid,
    };
    if (predicted.invalid)
        return blank;
    if (gold.passages)
        return { ...blank, passages: passagesIn(sides, room.most) };
    const marked = (0,marks/* markDocument */.vz)(sides, (0,analysis_pairing/* leewayOf */.Pf)(corpus.options));
    const { newlyWrong } = marked;
    const errorCount = newlyWrong.length;
    const reader = text && text.unit !== 'line' && (0,excerpts/* readerOf */.TC)(text);
    if (reader) {
        const isWhole = room.most === Infinity && document.length <= SHORT_TEXT;
        const strips = isWhole
            ? [(0,excerpts/* excerptAt */.LA)(marked, reader, 0, SHORT_TEXT)]
            : firstOf((0,excerpts/* excerptsOf */.UO)(marked, reader), room.most);
        return { ...blank, errorCount, style: 'text', strips };
    }
    const strips = stripsIn(corpus, row, marked, room);
    const quotationOf = quoter(corpus, sides);
    const first = (0,places/* indexAfter */.bS)(newlyWrong, strips.at(0)?.from ?? 0);
    const errors = [...newlyWrong.subarray(first, first + room.most)]
        .map((at) => ({ kind: (0,marks/* errorKindAt */.k_)(marked, at), at, ...quotationOf(at) }))
        .filter(({ after }) => after !== undefined || strips.length === 0);
    return { ...blank, errorCount, strips, errors };
}


/***/ }),

/***/ 8583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ corpusOf),
/* harmony export */   Mm: () => (/* binding */ sidesOf),
/* harmony export */   Rj: () => (/* binding */ harshestAnnotator),
/* harmony export */   ZM: () => (/* binding */ usualMetric),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   d2: () => (/* binding */ choiceFor),
/* harmony export */   il: () => (/* binding */ lacksText),
/* harmony export */   o9: () => (/* binding */ typicalRun)
/* harmony export */ });
/* harmony import */ var _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7088);
/* harmony import */ var _scoring_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4005);
/* harmony import */ var _support_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5453);



const corpusOf = ({ gold, runs, options }, baseline, showText) => ({
    documents: gold.documents,
    runs: runs.map(({ predictions }) => predictions),
    baseline,
    options,
    showText,
});
const textOf = ({ documents, runs }, row) => documents[row].text ?? runs[0][row].text;
const lacksText = (corpus) => corpus.showText &&
    corpus.documents.every(({ references }, row) => !textOf(corpus, row) && !references[0].titles && !corpus.runs[0][row].titles);
/** The metric to go by where no comparison leads to one. */
const usualMetric = ({ metrics }) => metrics.find((id) => id === 'b') ?? metrics.find((id) => _metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id].gated) ?? metrics[0];
const sidesOf = (corpus, row, { run, baselineRun, annotator }) => ({
    document: corpus.documents[row],
    gold: corpus.documents[row].references[annotator],
    baseline: corpus.baseline[baselineRun]?.[row],
    predicted: corpus.runs[run][row],
    text: corpus.showText ? textOf(corpus, row) : undefined,
});
const indexOfLeast = (values) => values.reduce((best, value, at) => (value < values[best] || Number.isNaN(values[best]) ? at : best), 0);
/** The run whose score is nearest the mean, which is what the gate judged. */
function typicalRun(scores) {
    const middle = (0,_support_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .mean */ .i2)(scores);
    return indexOfLeast(scores.map((score) => Math.abs(score - middle)));
}
const scoreOf = (references, side, id, options) => (0,_scoring_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreDocuments */ .Lx)([{ references }], [side], [_metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id]], options)[0].scores[0];
/** The annotator against whom a document lost most; without a baseline, against whom it is worst. */
function harshestAnnotator(corpus, row, id, runs) {
    const { references } = corpus.documents[row];
    if (references.length === 1)
        return 0;
    const gains = references.map((reference) => {
        const [before, now] = [corpus.baseline[runs.baselineRun]?.[row] ?? reference, corpus.runs[runs.run][row]].map((side) => scoreOf([reference], side, id, corpus.options));
        return -(0,_metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .lossOf */ .je)(_metrics_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .METRICS */ .Cb[id], before, now);
    });
    return indexOfLeast(gains);
}
/** What best shows how a document's score came about. */
function choiceFor(corpus, row, id) {
    const { references } = corpus.documents[row];
    const [run, baselineRun] = [corpus.runs, corpus.baseline].map((runs) => runs.length > 1 ? typicalRun(runs.map((each) => scoreOf(references, each[row], id, corpus.options))) : 0);
    return { run, baselineRun, annotator: harshestAnnotator(corpus, row, id, { run, baselineRun }) };
}


/***/ })

};
;