"use strict";
exports.id = 657;
exports.ids = [657];
exports.modules = {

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


/***/ }),

/***/ 3054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ isCommitted)
/* harmony export */ });
/** The commit under test holds some of these files. */
async function isCommitted(host, patterns) {
    const head = await host.headCommit(patterns[0]);
    for (const pattern of patterns)
        if (await head?.has(pattern))
            return true;
    return false;
}


/***/ }),

/***/ 3657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Zl: () => (/* binding */ baselineAt),
  Le: () => (/* binding */ baselineCommit),
  yv: () => (/* binding */ originOf),
  Q1: () => (/* binding */ predictionsAt),
  Pi: () => (/* binding */ readerAt),
  Dt: () => (/* binding */ sourceNotices),
  rI: () => (/* binding */ sourceText)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./dist/lib/settings/options.js
var options = __webpack_require__(386);
// EXTERNAL MODULE: ./dist/lib/sources/same-content.js
var same_content = __webpack_require__(9167);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/run/host.js
var run_host = __webpack_require__(3054);
// EXTERNAL MODULE: ./dist/lib/run/load.js + 7 modules
var load = __webpack_require__(5137);
// EXTERNAL MODULE: ./dist/lib/run/setup/at-commit.js
var at_commit = __webpack_require__(7397);
// EXTERNAL MODULE: ./dist/lib/run/setup/rules.js
var rules = __webpack_require__(8371);
// EXTERNAL MODULE: ./dist/lib/run/setup/suites.js
var suites = __webpack_require__(8687);
// EXTERNAL MODULE: ./dist/lib/run/lookup/open-baseline.js + 3 modules
var open_baseline = __webpack_require__(9017);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./dist/lib/sources/names.js
var names = __webpack_require__(3165);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var lists = __webpack_require__(5453);
;// CONCATENATED MODULE: ./dist/lib/run/lookup/removed-files.js





/** Each may cost a download. */
const MOST_TRIED = 12;
const DATA = /\.(jsonl?|csv|tsv|txt|parquet|gz)$/i;
const wordsOf = (path) => new Set(path.toLowerCase().match(/[\p{L}\p{N}]+/gu));
/** The share of their words that two paths have in common, with the last part counting twice. */
function likeness(path, others) {
    const shared = (one, other) => {
        const [a, b] = [wordsOf(one), wordsOf(other)];
        return [...a].filter((word) => b.has(word)).length / (new Set([...a, ...b]).size || 1);
    };
    return Math.max(...others.map((other) => shared(path, other) + shared(external_node_path_.posix.basename(path), external_node_path_.posix.basename(other))));
}
const foldersAbove = (path) => {
    const folder = external_node_path_.posix.dirname(path);
    return /(^|\/)\.\.?$/.test(folder) ? [] : [folder, ...foldersAbove(folder)];
};
const blobsIn = async (commit, patterns) => new Set((await Promise.all(patterns.map((pattern) => commit.blobsOf(pattern)))).flat());
/** Gold that moved, and was corrected on the way, would otherwise fit best of all. */
function isNearlyGold({ runs: [run], comparable }, { reading }) {
    const same = reading.gold.documents.filter(({ references }, row) => String(references[0].ends) === String(run[row]?.ends));
    return same.length >= 0.9 * comparable;
}
/** Files and folders that may have been the baseline, each with its files, the likeliest first. */
async function candidates(base, head, suite, loaded) {
    const [before, now] = [await base.blobs(), await head.blobs()];
    const own = [...suite.predicted, ...(0,suites/* baselinePathsOf */.XM)(suite)];
    const [ownBlobs, goldBlobs] = [await blobsIn(head, own), await blobsIn(base, suite.gold)];
    const movedBlobs = new Set([...now].filter(([path]) => !before.has(path)).map(([, blob]) => blob));
    const extension = external_node_path_.posix.extname(loaded.files.predicted[0].name);
    const isOurs = (path) => ownBlobs.has(before.get(path));
    const isOthers = (path) => goldBlobs.has(before.get(path)) || (!isOurs(path) && movedBlobs.has(before.get(path)));
    const removed = [...before.keys()].filter((path) => !now.has(path) && !(0,names/* isStray */.oA)(external_node_path_.posix.basename(path)) && (DATA.test(path) || external_node_path_.posix.extname(path) === extension));
    const places = removed.flatMap((path) => isOthers(path) ? [] : [path, ...foldersAbove(path)].map((place) => ({ place, path })));
    const rank = ([place, paths]) => likeness(place, own) +
        Number(paths.some(isOurs)) +
        4 * Number(paths.length > 1 === loaded.files.predicted.length > 1);
    return Array.from((0,lists/* groupBy */.$z)(places, ({ place }) => place), ([place, each]) => [place, each.map(({ path }) => path)])
        .filter(([place, paths]) => paths.length > 1 || place === paths[0])
        .map((candidate) => ({ candidate, rank: rank(candidate) }))
        .sort((a, b) => b.rank - a.rank)
        .slice(0, MOST_TRIED)
        .map(({ candidate }) => candidate);
}
/** A baseline file or predictions that the change removed, and that cover most of today's gold. `suite` has the base's gold. */
async function removedBaseline(base, head, suite, loaded) {
    const hasGoldMoved = !(await base.has(suite.gold[0]));
    let best;
    for (const [path, paths] of await candidates(base, head, suite, loaded)) {
        const baseline = await (0,open_baseline/* openOrExplain */.l$)(await base.pick(path, paths), suite, loaded, base);
        if ('unusable' in baseline ||
            baseline.comparable <= Math.max(baseline.added + baseline.edited, best?.baseline.comparable ?? 0))
            continue;
        if (hasGoldMoved && !baseline.isFile && isNearlyGold(baseline, loaded))
            continue;
        best = { path, baseline };
        if (baseline.added === 0)
            break;
    }
    return best;
}

;// CONCATENATED MODULE: ./dist/lib/run/lookup/baseline.js











const originOf = (baseline) => 'isFile' in baseline && !baseline.isFile ? 'other-predictions' : 'baseline-file';
const sourceText = ({ paths, commit }) => `${(0,wording/* quoteAll */._R)(paths)} ${commit ? `at ${commit.shortSha}` : 'in the workspace'}`;
const sourceNotices = ({ paths, newSince }) => newSince
    ? [`The base commit ${newSince.shortSha} has no ${(0,wording/* quoteAll */._R)(paths)}, so the baseline is the workspace's.`]
    : [];
/** The commit from which a suite's baseline is read. */
const baselineCommit = async (host, suite) => suite['baseline-ref'] === 'workspace'
    ? undefined
    : host.baseCommit((suite.baseline ?? suite.predicted)[0], suite['baseline-ref']);
const comparableIn = ({ baseline }) => ('unusable' in baseline ? 0 : baseline.comparable);
/** The baseline that a suite's own paths name at a commit. */
async function namedAt(commit, reader, loaded) {
    const open = async (paths, known) => {
        const files = await (0,load/* findAll */.JW)(commit, paths);
        if (files.length === 0)
            return undefined;
        const baseline = await (0,open_baseline/* openOrExplain */.l$)(files, reader, loaded, commit);
        return { origin: known ?? originOf(baseline), baseline, paths, files, reader, commit };
    };
    if (reader.baseline && !(0,external_node_util_.isDeepStrictEqual)(reader.baseline, reader.predicted))
        return open(reader.baseline);
    // The file that `seg-eval baseline` writes comes second, or a change could add one to replace the committed predictions.
    const predictions = await open(reader.predicted, 'committed-predictions');
    const lacksDocuments = !predictions || ('added' in predictions.baseline && predictions.baseline.added > 0);
    const file = lacksDocuments && !reader.baseline ? await open([reader.defaultBaseline]) : undefined;
    // A committed sample of the predictions must not hide a file that holds them all.
    return file && (!predictions || comparableIn(file) > comparableIn(predictions)) ? file : predictions;
}
/** A suite's paths and formats at a commit, under its rules of today. Slices are today's gold's alone. */
async function readerAt(host, suite, commit) {
    const earlier = (await (0,at_commit/* setupAt */.t)(host, commit, suite.overrides)).counterparts.get(suite.name);
    return { ...(0,rules/* underRulesOf */.X)(earlier ?? suite, suite), name: suite.name, 'group-by': 'none' };
}
/** The predictions that a commit holds, whatever its baseline was. */
async function predictionsAt(host, suite, loaded, commit) {
    const reader = await readerAt(host, suite, commit);
    return namedAt(commit, { ...reader, baseline: reader.predicted }, loaded);
}
/** Follows a change of paths, so that moving a file cannot shed the baseline. */
async function atCommit(host, suite, loaded, commit) {
    const reader = await readerAt(host, suite, commit);
    const named = await namedAt(commit, reader, loaded);
    if (named)
        return named;
    const { gold, predicted, baseline, defaultBaseline } = suite;
    const withTodaysPaths = { ...reader, gold, predicted, baseline, defaultBaseline };
    const byToday = await namedAt(commit, withTodaysPaths, loaded);
    if (byToday)
        return byToday;
    // One that a step downloads is meant to be no part of any commit.
    if (baseline && !(await (0,run_host/* isCommitted */.z)(host, baseline)))
        return undefined;
    const byDefault = baseline && (await namedAt(commit, { ...reader, baseline: undefined }, loaded));
    if (byDefault)
        return byDefault;
    const head = await host.headCommit(predicted[0]);
    const removed = head && (await removedBaseline(commit, head, { ...withTodaysPaths, gold: reader.gold }, loaded));
    return (removed && {
        origin: originOf(removed.baseline),
        baseline: removed.baseline,
        paths: [removed.path],
        files: [],
        reader,
        commit,
    });
}
async function inWorkspace(host, suite, loaded) {
    const paths = (0,suites/* baselinePathsOf */.XM)(suite);
    const some = await (0,load/* findAll */.JW)(host.workspace, paths);
    if (some.length === 0 || (0,load/* shareAFile */.f3)(some, loaded.files.predicted))
        return undefined;
    const files = paths.length > 1 ? await (0,load/* findRequired */.ru)(host.workspace, paths, '`baseline`') : some;
    const baseline = await (0,open_baseline/* openBaseline */.Eg)(files, suite, loaded);
    return { origin: originOf(baseline), baseline, paths, files, reader: suite };
}
/** Finds the baseline where a change cannot have lowered it: at `commit` first. */
async function baselineAt(host, suite, loaded, commit) {
    const source = commit && (await atCommit(host, suite, loaded, commit));
    if (!source) {
        const own = await inWorkspace(host, suite, loaded);
        return own ? { ...own, newSince: commit } : { absentAt: commit };
    }
    const isItself = source.origin === 'committed-predictions' &&
        (await host.headCommit(source.paths[0]))?.sha === commit.sha &&
        (0,external_node_util_.isDeepStrictEqual)((0,options/* readOptions */.Tt)(source.reader, 'predicted'), {
            ...(0,options/* readOptions */.Tt)(suite, 'predicted'),
            groupBy: 'none',
        }) &&
        (0,same_content/* sameContent */.C)(source.files, await (0,load/* findAll */.JW)(host.workspace, suite.predicted));
    return isItself ? { absentAt: commit, isItself } : source;
}


/***/ }),

/***/ 9017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Eg: () => (/* binding */ openBaseline),
  l$: () => (/* binding */ openOrExplain)
});

// UNUSED EXPORTS: openPredictions

// EXTERNAL MODULE: ./dist/lib/model/document.js
var model_document = __webpack_require__(9881);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var segmentation = __webpack_require__(3098);
// EXTERNAL MODULE: ./dist/lib/model/times.js
var model_times = __webpack_require__(8688);
// EXTERNAL MODULE: ./dist/lib/support/common-stretches.js
var common_stretches = __webpack_require__(95);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var lists = __webpack_require__(5453);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
;// CONCATENATED MODULE: ./dist/lib/baseline/splice.js



/** Fewer equal masses in a row than this may be chance. */
const FEWEST_IN_STRETCH = 5;
/** The parts of a document in which gold's segments are as they were. */
function keptUnits(goldMasses, gold) {
    const startsOf = (masses) => {
        let start = 0;
        return [0, ...masses.map((mass) => (start += mass))];
    };
    const masses = (0,segmentation/* massesOf */.GW)(gold);
    const [earlier, later] = [goldMasses, masses].map(startsOf);
    return (0,common_stretches/* commonStretches */.r)(goldMasses, masses)
        .filter(({ before, length }) => length >= FEWEST_IN_STRETCH || before === 0 || before + length === goldMasses.length)
        .map(({ before, after, length }) => ({
        before: earlier[before],
        after: later[after],
        length: earlier[before + length] - earlier[before],
    }));
}
/** The earlier boundaries where the document is as it was, and today's elsewhere, so that only the former can differ. */
function splice(earlier, today, kept) {
    const length = today.ends[today.ends.length - 1];
    const between = ({ ends }, from, to) => ends.slice((0,lists/* firstWhere */.U1)(ends.length, (at) => ends[at] >= from), (0,lists/* firstWhere */.U1)(ends.length, (at) => ends[at] > to));
    let reached = 0;
    const parts = kept.flatMap(({ before, after, length: size }) => {
        const edited = between(today, reached, after);
        reached = after + size;
        return [edited, between(earlier, before + 1, before + size - 1).map((end) => end - before + after)];
    });
    return { ends: (0,segmentation/* endsAt */.Ek)([...parts, between(today, reached, length)].flat(), length), invalid: earlier.invalid };
}

// EXTERNAL MODULE: ./dist/lib/baseline/stored.js
var baseline_stored = __webpack_require__(8559);
;// CONCATENATED MODULE: ./dist/lib/baseline/align.js









/** For each stored document, the place of the one with its gold, if no other has that on either side. */
function byGold(documents, marks) {
    const [then, now] = [
        (0,lists/* groupBy */.$z)(documents, ({ gold }) => gold),
        (0,lists/* groupBy */.$z)(marks.keys(), (at) => marks[at]),
    ];
    return documents.map(({ gold }) => then.get(gold)?.length === 1 && now.get(gold)?.length === 1 ? now.get(gold)?.[0] : undefined);
}
/** For each stored document, its place among today's. */
function placesOf({ documents, byOrder }, targets, marks, goldByOrder) {
    if (documents.length === 1 && targets.length === 1)
        return [0];
    if (byOrder || goldByOrder) {
        // Without ids only its gold tells a document, so one that is not found again counts as removed.
        const places = (0,common_stretches/* placesAfter */.X)(documents.map(({ gold }) => gold ?? -1), marks);
        const taken = new Set(places);
        const isUnmoved = (at) => !taken.has(at) && documents[at].gold === marks[at];
        if (byOrder)
            return places.map((place, at) => place ?? (isUnmoved(at) ? at : undefined));
        return byGold(documents, marks);
    }
    const byId = new Map(targets.map(({ id }, at) => [id, at]));
    const places = documents.map(({ id }) => byId.get(id));
    if (!places.includes(undefined))
        return places;
    // Or a document could leave the comparison by a new id.
    const [taken, renamed] = [new Set(places), byGold(documents, marks)];
    return places.map((place, at) => place ?? (taken.has(renamed[at]) ? undefined : renamed[at]));
}
/** A stored document's runs over today's document, and the share of it that they cover. */
function fit({ runs, goldMasses }, document, today, timeStep) {
    const isTimed = document.references[0].times !== undefined;
    if (runs.some(({ times, invalid }) => !invalid && (times !== undefined) !== isTimed))
        return undefined;
    if (isTimed)
        return [runs.map(({ times = [], invalid }) => ({ ...(0,model_times/* onGrid */.kj)(times, document.length, timeStep), invalid })), 1];
    if (runs.every((run) => (0,segmentation/* lengthOf */.Y5)(run) === document.length))
        return [runs.map((run) => (run.invalid ? (0,model_document/* unsegmented */.ge)(document, run.invalid) : run)), 1];
    if (!goldMasses || [...runs, ...today].some(({ types, chunks }) => types ?? chunks))
        return undefined;
    const kept = keptUnits(goldMasses, document.references[0]);
    const share = (0,lists/* total */.X5)(kept.map(({ length }) => length)) / (0,lists/* total */.X5)(goldMasses);
    return share > 0.5 ? [runs.map((run, at) => splice(run, today[at % today.length], kept)), share] : undefined;
}
function alignBaseline(stored, { gold, runs, timeStep }, file) {
    const { documents } = stored;
    const targets = (0,baseline_stored/* targetsIn */.A6)(gold);
    const marks = targets.map(({ references }) => (0,baseline_stored/* fingerprint */.Rj)(references));
    const places = placesOf(stored, targets, marks, gold.byOrder);
    const aligned = (documents[0]?.runs ?? [undefined]).map(() => new Array(gold.documents.length).fill(undefined));
    const isSeen = new Uint8Array(targets.length);
    const removed = places.filter((place) => place === undefined).length;
    const misfits = [];
    let [comparable, edited, lostDurations] = [0, 0, 0];
    documents.forEach((earlier, at) => {
        const place = places[at];
        if (place === undefined)
            return;
        if (isSeen[place]++)
            throw new errors/* SegEvalError */.YS({ file, message: `Lists document ${(0,wording/* quote */.hD)(earlier.id)} twice. Write the baseline again.` });
        const { document, rows } = targets[place];
        const fitted = fit(earlier, document, runs.map(({ predictions }) => predictions[rows[0]]), timeStep);
        if (!fitted || (earlier.gold ?? marks[place]) !== marks[place])
            edited++;
        if (!fitted)
            misfits.push(rows[0]);
        if (earlier.duration !== undefined && document.duration === undefined)
            lostDurations++;
        comparable += fitted?.[1] ?? 0;
        fitted?.[0].forEach((segmentation, run) => rows.forEach((row) => (aligned[run][row] = segmentation)));
    });
    const added = targets.length - (documents.length - removed);
    return {
        runs: aligned,
        total: documents.length,
        comparable,
        added,
        removed,
        edited,
        misfits,
        lostDurations,
        notices: [],
    };
}
/**
 * Earlier predictions that were read against today's gold, for want of the gold of their time. One that is missing or
 * does not fit may be the model's fault, or a sign that gold has changed.
 */
function baselineWithoutItsGold(earlier, today, excusesInvalid) {
    const { documents } = today.gold;
    const stillFails = (row) => today.runs.some(({ predictions }) => predictions[row].invalid);
    // A prediction that could not be read is the model's fault, and so is one that is unusable today as well.
    const gapIn = (row) => stillFails(row)
        ? undefined
        : earlier.runs.map(({ predictions }) => predictions[row].invalid).find((why) => why && why !== 'unreadable');
    const gaps = documents.map((_, row) => gapIn(row));
    const runs = earlier.runs.map(({ predictions }) => predictions.map((each, row) => (gaps[row] ? undefined : each)));
    const firstRows = (0,baseline_stored/* targetsIn */.A6)(today.gold).map(({ rows }) => rows[0]);
    const [compared, missing, unfitting] = [undefined, 'missing', 'misfit'].map((gap) => firstRows.filter((row) => gaps[row] === gap));
    const outsideToday = new Set(today.strays);
    const removed = earlier.strays.filter((id) => !outsideToday.has(id)).length;
    const isModelsFault = excusesInvalid && unfitting.length > 0 && unfitting.length < compared.length;
    const misfits = isModelsFault ? [] : unfitting;
    const hadDuration = (row) => earlier.gold.documents[row].duration !== undefined;
    return {
        runs,
        total: compared.length + misfits.length + removed,
        comparable: compared.length,
        added: missing.length,
        removed,
        edited: misfits.length,
        misfits,
        lostDurations: compared.filter((row) => hadDuration(row) && documents[row].duration === undefined).length,
        notices: isModelsFault
            ? [`${(0,wording/* counted */.hS)(unfitting.length, 'document')} whose earlier prediction does not fit gold, not compared.`]
            : [],
    };
}

// EXTERNAL MODULE: ./dist/lib/baseline/file.js + 1 modules
var baseline_file = __webpack_require__(2832);
// EXTERNAL MODULE: ./dist/lib/input/encodings/decode.js
var decode = __webpack_require__(7426);
// EXTERNAL MODULE: ./dist/lib/input/encodings/encode.js
var encode = __webpack_require__(4678);
// EXTERNAL MODULE: ./dist/lib/input/encodings/registry.js + 3 modules
var registry = __webpack_require__(8282);
// EXTERNAL MODULE: ./dist/lib/input/placing/place.js + 1 modules
var place = __webpack_require__(3409);
;// CONCATENATED MODULE: ./dist/lib/baseline/version-1.js
// Version 1 counted padding and, in offsets and spans, the spaces of a text. It did not say which predictions were invalid.







/** Reads the segmentation again, as if it were a prediction in that format. */
function reread(written, document, format) {
    const flags = format === 'gaps' || format === 'ends' || format === 'starts' ? format : 'positions';
    const decoded = document.isUnit
        ? (0,decode/* decodeValue */.w)((0,encode/* encode */.l)(written, flags), registry/* RECORD_FORMATS */.ZN[flags], {}, document.isUnit)
        : { offsets: written.ends.slice(0, -1) };
    const placed = typeof decoded === 'string'
        ? decoded
        : (0,place/* place */.i)(decoded, document, { countsUnits: false, timeStep: 1, mayOverlap: false });
    return typeof placed === 'string' ? written : { ends: placed.ends };
}
/** `format` is that of today's predictions, and `excusedInvalid` says that the file was written under `on-invalid: unsegmented`. */
function fromVersion1({ documents: listed }, { gold, runs }, format, excusedInvalid) {
    const targets = (0,baseline_stored/* targetsIn */.A6)(gold);
    const ids = new Set(targets.map(({ id }) => id));
    // Documents without ids were numbered, and some of those are now known by a key that both sides share.
    const areNumbered = listed.every(({ id }) => /^[1-9]\d*$/.test(id) && Number(id) <= listed.length);
    const byOrder = areNumbered &&
        (gold.byOrder || 2 * listed.filter(({ id }) => ids.has(id)).length < Math.min(listed.length, ids.size));
    const stored = { documents: byOrder ? listed.toSorted((a, b) => Number(a.id) - Number(b.id)) : listed, byOrder };
    const marks = targets.map(({ references }) => (0,baseline_stored/* fingerprint */.Rj)(references.map((each) => each.written ?? each)));
    const places = placesOf(stored, targets, marks, gold.byOrder);
    const documents = stored.documents.map((earlier, at) => {
        const found = places[at];
        if (found === undefined)
            return earlier;
        const { document, references, rows } = targets[found];
        const [{ written }] = references;
        const [run] = earlier.runs;
        const moved = written && (0,segmentation/* lengthOf */.Y5)(written) === (0,segmentation/* lengthOf */.Y5)(run) ? reread(run, document, format) : run;
        const invalid = excusedInvalid && run.ends.length === 1 ? runs[0].predictions[rows[0]].invalid : undefined;
        return {
            ...earlier,
            runs: [{ ...moved, invalid }],
            gold: earlier.gold === marks[found] ? (0,baseline_stored/* fingerprint */.Rj)(references) : earlier.gold,
        };
    });
    return { documents, byOrder };
}

// EXTERNAL MODULE: ./dist/lib/input/containers/bytes.js
var bytes = __webpack_require__(9439);
// EXTERNAL MODULE: ./dist/lib/input/place-run.js
var place_run = __webpack_require__(3760);
// EXTERNAL MODULE: ./dist/lib/input/predictions.js + 1 modules
var predictions = __webpack_require__(4757);
// EXTERNAL MODULE: ./dist/lib/settings/options.js
var options = __webpack_require__(386);
// EXTERNAL MODULE: ./dist/lib/sources/same-content.js
var same_content = __webpack_require__(9167);
// EXTERNAL MODULE: ./dist/lib/run/load.js + 7 modules
var load = __webpack_require__(5137);
;// CONCATENATED MODULE: ./dist/lib/run/lookup/open-baseline.js











/** Earlier predictions need not cover gold, or fit it. */
const excusedEarlier = (settings) => ['missing', 'misfit', ...(0,load/* excusedBy */.zV)(settings)];
const readEarlier = ({ opened, options }, { gold }, settings) => (0,predictions/* readPredictions */.R)(opened, options, gold, { excused: excusedEarlier(settings), areEarlier: true });
const openEarlier = (files, settings, { gold }) => (0,load/* openSide */.Ov)(files, (0,options/* readOptions */.Tt)(settings, 'predicted'), gold.task === 'times');
/** Earlier predictions for which the gold of their time is not to be had. */
const openPredictions = (input, settings, { reading }) => baselineWithoutItsGold(readEarlier(input, reading, settings), reading, settings['on-invalid'] === 'unsegmented');
/** The predictions with the gold that they were made for, if the commit has it. */
async function readAtCommit(commit, predicted, suite, { files, reading }) {
    const find = (patterns) => (0,errors/* unlessBadInput */.gC)((0,load/* findAll */.JW)(commit, patterns));
    const [gold = [], text = []] = [await find(suite.gold), await find(suite.text ?? [])];
    if (gold.length === 0)
        return undefined;
    const then = (0,load/* separateSides */.uk)({ gold, predicted, text: text.length > 0 || !suite.text ? text : files.text });
    const isSameGold = (0,same_content/* sameContent */.C)(then.gold, files.gold) && (0,same_content/* sameContent */.C)(then.text, files.text) && !(0,load/* shareAFile */.f3)(then.gold, predicted);
    if (isSameGold)
        return readEarlier(await openEarlier(then.predicted, suite, reading), reading, suite);
    return (0,errors/* unlessBadInput */.gC)((0,load/* readFiles */.Ul)(then, suite, { excused: excusedEarlier(suite), areEarlier: true }));
}
/**
 * Reads a baseline file or earlier predictions, and lines them up with the loaded suite's gold.
 * `commit` is where they came from, if not from the workspace, and `suite` holds the paths and formats that apply there.
 */
async function openBaseline(files, suite, loaded, commit) {
    const { reading, evaluation } = loaded;
    const today = { ...reading, timeStep: evaluation.options.timeStep };
    const [{ path }] = files;
    // A baseline file is UTF-8 whatever the charset of the data. Any fault shows again when it is read as predictions.
    const text = files.length === 1 ? await (0,errors/* unlessBadInput */.gC)((0,bytes/* readText */.y)(files[0], 'utf-8')) : undefined;
    if (text !== undefined && (0,baseline_file/* isBaselineFile */.MP)(text)) {
        const file = await (0,baseline_file/* readBaseline */.mF)(text, path);
        const format = reading.sides.predicted.plans[0].format.value;
        const stored = file.version === 1 ? fromVersion1(file, today, format, file.settings['on-invalid'] === 'unsegmented') : file;
        return { ...alignBaseline(stored, today, path), isFile: true };
    }
    if (text !== undefined)
        (0,baseline_file/* refuseOnlyScores */.uw)(text, path);
    const then = commit && (await readAtCommit(commit, files, suite, loaded));
    if (!then)
        return {
            ...openPredictions(await openEarlier(files, suite, reading), suite, loaded),
            isFile: false,
        };
    const stored = (0,baseline_stored/* storedOf */.z2)(then.gold, then.runs);
    // A document that had no usable prediction then was no part of the baseline, unless that was excused.
    const documents = suite['on-invalid'] === 'unsegmented'
        ? stored.documents
        : stored.documents.filter(({ runs }) => runs.every(({ invalid }) => !invalid));
    return { ...alignBaseline({ ...stored, documents }, today), isFile: false };
}
const openOrExplain = (...parameters) => openBaseline(...parameters).catch((error) => ({ unusable: (0,errors/* located */.t4)((0,errors/* problemsOf */.GW)(error)[0]) }));


/***/ }),

/***/ 7397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ setupAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3767);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3165);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3054);
/* harmony import */ var _suites_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8687);






/** A config file of the same name that has been removed since, as when its project's folder moved. */
async function movedConfig(host, commit, path) {
    const head = await host.headCommit(path);
    if (!head)
        return undefined;
    const [before, now] = [await commit.blobs(), await head.blobs()];
    const removed = [...before.keys()].filter((each) => !now.has(each) && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(each) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
    const same = removed.length > 1 ? removed.filter((each) => before.get(each) === now.get(path)) : removed;
    if (same.length !== 1)
        return undefined;
    const folder = same[0].endsWith(`/${path}`) ? same[0].slice(0, -path.length) : '.';
    return { file: await (0,_suites_js__WEBPACK_IMPORTED_MODULE_4__/* .findConfig */ .u0)(commit, same), folder };
}
const within = (folder, path) => folder === '.' || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) ? path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_3__/* .withSlashes */ .sq)(path));
async function configAt(host, commit, inputs, today) {
    const folder = typeof inputs['working-directory'] === 'string' ? inputs['working-directory'] : '.';
    const file = await (0,_suites_js__WEBPACK_IMPORTED_MODULE_4__/* .findConfig */ .u0)(commit, (0,_suites_js__WEBPACK_IMPORTED_MODULE_4__/* .configPaths */ .hg)(inputs).map((path) => within(folder, path)));
    if (file || today === undefined)
        return { file, folder };
    if (!(await (0,_host_js__WEBPACK_IMPORTED_MODULE_5__/* .isCommitted */ .z)(host, [today])))
        return { file: await (0,_suites_js__WEBPACK_IMPORTED_MODULE_4__/* .findConfig */ .u0)(host.workspace, [today]), folder, isUncommitted: true };
    return (await movedConfig(host, commit, today)) ?? { file, folder };
}
function planned(suite, folder, overrides) {
    const moved = (paths) => paths?.map((path) => within(folder, path));
    const [gold, predicted] = [moved(suite.gold), moved(suite.predicted)];
    if (!gold || !predicted)
        return [];
    const paths = { text: moved(suite.text), baseline: moved(suite.baseline), vocabulary: moved(suite.vocabulary) };
    const defaultBaseline = within(folder, suite.defaultBaseline);
    return [{ ...suite, ...paths, gold, predicted, defaultBaseline, overrides, flags: '' }];
}
/** The surest sign first that two suites are one, since a change may rename a suite or move its files. */
const SIGNS = [
    ['name', 'predicted'],
    ['gold', 'predicted', 'predicted-field'],
    ['name'],
    ['predicted'],
    ['gold'],
];
/** Pairs each of today's suites with the earlier one that it continues. */
function pairUp(earlier, today) {
    const pairs = new Map();
    for (const keys of SIGNS) {
        for (const then of earlier) {
            const now = today.find((each) => !pairs.has(each) && keys.every((key) => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(each[key], then[key])));
            if (now && ![...pairs.values()].includes(then))
                pairs.set(now, then);
        }
    }
    return pairs;
}
async function readSetup(host, commit, overrides) {
    const ownConfig = await (0,_suites_js__WEBPACK_IMPORTED_MODULE_4__/* .loadConfig */ .Z9)(host.workspace, overrides);
    const ownInputs = { ...overrides, 'working-directory': '.' };
    const inputs = host.workflows ? await host.workflows.inputsAt(commit) : ownInputs;
    const { file, folder, isUncommitted } = await configAt(host, commit, inputs ?? ownInputs, ownConfig.file);
    const facts = { commit, hasConfig: file !== undefined && !isUncommitted, lacksStep: inputs === undefined };
    const config = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessBadInput */ .gC)((0,_suites_js__WEBPACK_IMPORTED_MODULE_4__/* .readConfig */ .Xg)(file));
    // A damaged config judged nothing, and must not block its repair.
    if (!config || (!file && !inputs))
        return { ...facts, given: {}, suites: [], counterparts: new Map(), dropped: [] };
    const earlier = (0,_suites_js__WEBPACK_IMPORTED_MODULE_4__/* .allSuites */ .tG)(config, inputs ?? overrides);
    const pairs = [...pairUp(earlier, (0,_suites_js__WEBPACK_IMPORTED_MODULE_4__/* .allSuites */ .tG)(ownConfig, overrides))];
    const plan = (suite) => planned(suite, folder, overrides);
    // With the same `name`, a suite that this job leaves out is another job's.
    const isNarrowed = inputs !== undefined && inputs.name !== overrides.name;
    const stillRuns = (suite) => pairs.some(([now, then]) => then === suite && (!isNarrowed || now.isPicked || !then.isPicked));
    return {
        ...facts,
        given: { ...config.top, ...(inputs ?? overrides) },
        suites: earlier.flatMap(plan),
        counterparts: new Map(pairs.flatMap(([now, then]) => plan(then).map((suite) => [now.name, suite]))),
        dropped: earlier.filter((suite) => !stillRuns(suite)).flatMap(plan),
    };
}
const setups = new WeakMap();
/** `overrides` are today's inputs or flags. */
function setupAt(host, commit, overrides) {
    const setup = setups.get(commit) ?? readSetup(host, commit, overrides);
    setups.set(commit, setup);
    return setup;
}


/***/ }),

/***/ 8371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ editedRules),
/* harmony export */   X: () => (/* binding */ underRulesOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);

/** The settings that decide a verdict. All others say where one commit's files are, and how they are written. */
const RULES = [
    'metrics',
    'tolerance',
    'limits',
    'window',
    'near-miss',
    'collar',
    'time-step',
    'average',
    'count-edge',
    'group-by',
    'on-invalid',
    'baseline-ref',
];
const editedRules = (one, other) => [
    ...RULES.filter((key) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(one[key], other[key])),
    ...(!one.vocabulary === !other.vocabulary ? [] : ['vocabulary']),
];
/** One suite's files under another's rules. A vocabulary is a file, and also what adds two metrics. */
const underRulesOf = (files, rules) => ({
    ...files,
    ...Object.fromEntries(RULES.map((key) => [key, rules[key]])),
    vocabulary: rules.vocabulary && (files.vocabulary ?? rules.vocabulary),
});


/***/ }),

/***/ 9167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ sameContent)
/* harmony export */ });
/** Git may check a text file out with other line ends than it keeps. */
function withoutCarriageReturns(bytes) {
    return bytes.includes(13) && !bytes.includes(0) ? bytes.filter((byte) => byte !== 13) : bytes;
}
function isSame(one, other) {
    if (Buffer.compare(one, other) === 0)
        return true;
    return (one.length !== other.length && Buffer.compare(withoutCarriageReturns(one), withoutCarriageReturns(other)) === 0);
}
/** The same files by name and content, whatever their line ends. */
const sameContent = (one, other) => one.length === other.length &&
    one.every((file, at) => file.name === other[at].name && isSame(file.read(), other[at].read()));


/***/ })

};
;