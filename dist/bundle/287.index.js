"use strict";
exports.id = 287;
exports.ids = [287,410];
exports.modules = {

/***/ 5287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  history: () => (/* binding */ history_history)
});

// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/metrics/registry.js + 2 modules
var registry = __webpack_require__(7088);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/report/numbers.js
var numbers = __webpack_require__(8985);
// EXTERNAL MODULE: ./dist/lib/report/scores.js
var scores = __webpack_require__(7656);
;// CONCATENATED MODULE: ./dist/lib/report/history.js




/** The points in stretches that can be compared. */
function stretchesOf(points) {
    const starts = points.flatMap(({ basis }, at) => (at === 0 || basis !== points[at - 1].basis ? at : []));
    return starts.map((start, at) => points.slice(start, starts[at + 1]));
}
const BREAK = '┊';
const BARS = '▁▂▃▄▅▆▇█';
/** Each stretch has a scale of its own, or a change of settings would look like a gain. */
function sparkline(values) {
    const present = values.filter((value) => value !== undefined);
    const least = Math.min(...present);
    const range = Math.max(...present) - least;
    const bar = (value) => BARS[range > 0 ? Math.round(((value - least) / range) * (BARS.length - 1)) : 3];
    return values.map((value) => (value === undefined ? ' ' : bar(value))).join('');
}
const LONGEST_SPARKLINE = 60;
function historyTables(points) {
    const ids = registry/* METRIC_IDS */.Ah.filter((id) => points.some(({ scores }) => id in scores));
    const recent = points.slice(-LONGEST_SPARKLINE);
    const stretches = stretchesOf(recent);
    const note = stretches.length > 1
        ? [
            {
                kind: 'footer',
                text: `Gold or the settings changed at each ${BREAK}, so scores do not compare across it. From is the first score since.`,
            },
        ]
        : [];
    const textAt = (point, id) => (0,numbers/* scoreText */.QO)(point?.scores[id] ?? null);
    return [
        {
            kind: 'table',
            header: ['Date', 'Commit', ...ids.map(scores/* labelOf */.Wy), 'Subject'],
            rows: points.map((point) => [
                point.date,
                point.commit.slice(0, 7),
                ...ids.map((id) => textAt(point, id)),
                (0,wording/* shortened */.vI)(point.subject, 50),
            ]),
            numeric: ids.map((_, at) => at + 2),
        },
        {
            kind: 'table',
            header: ['Metric', 'From', 'Trend', 'To'],
            rows: ids.map((id) => [
                (0,scores/* labelOf */.Wy)(id),
                textAt(stretches.at(-1)?.[0], id),
                stretches.map((stretch) => sparkline(stretch.map(({ scores }) => scores[id]))).join(BREAK),
                textAt(recent.at(-1), id),
            ]),
            numeric: [1, 3],
        },
        ...note,
    ];
}

// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __webpack_require__(601);
// EXTERNAL MODULE: ./dist/lib/run/history/baseline-file.js
var baseline_file = __webpack_require__(469);
// EXTERNAL MODULE: ./dist/lib/run/history/trend.js
var trend = __webpack_require__(410);
// EXTERNAL MODULE: ./dist/lib/run/history/versions.js
var history_versions = __webpack_require__(4616);
// EXTERNAL MODULE: ./dist/lib/run/host.js
var run_host = __webpack_require__(3054);
// EXTERNAL MODULE: ./dist/lib/run/load.js + 7 modules
var load = __webpack_require__(5137);
// EXTERNAL MODULE: ./dist/lib/run/local-host.js
var local_host = __webpack_require__(212);
// EXTERNAL MODULE: ./dist/lib/run/setup/suites.js
var suites = __webpack_require__(8687);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var lists = __webpack_require__(5453);
// EXTERNAL MODULE: ./dist/lib/cli/output.js
var output = __webpack_require__(5636);
;// CONCATENATED MODULE: ./dist/lib/cli/history.js












async function ofPredictions(host, suite) {
    const tip = await host.headCommit(suite.predicted[0]);
    const bytes = (0,lists/* total */.X5)((await (0,load/* findAll */.JW)(host.workspace, [...suite.gold, ...suite.predicted])).map(({ size }) => size));
    const versions = tip && (await (0,history_versions/* versionsOfPredictions */.B)(host, suite, { tip, bytes, mayFetch: true }));
    const points = await (0,trend.scoreVersions)(host.workspace, versions ?? []);
    if (points.length > 0)
        return points;
    const message = versions
        ? 'Has no committed version that can be scored. `seg-eval score` says why.'
        : 'Has versions that this clone cannot fetch. Check that `origin` can be reached.';
    throw new errors/* SegEvalError */.YS({ file: suite.predicted[0], message });
}
async function history_history({ workspace, settings, flags }) {
    const host = (0,local_host/* localHost */.O)(workspace);
    const suite = (0,suites/* onlySuite */.DL)(await (0,suites/* layerSettings */.j)(workspace, settings));
    const [file] = (0,suites/* baselinePathsOf */.XM)(suite);
    const predicted = suite.baseline || (await (0,run_host/* isCommitted */.z)(host, [file])) ? undefined : suite.predicted;
    const arePredictions = predicted !== undefined && (await (0,run_host/* isCommitted */.z)(host, predicted));
    const points = arePredictions
        ? await ofPredictions(host, (0,suites/* onlySuite */.DL)(await (0,suites/* planRun */.nY)(workspace, settings)))
        : (0,baseline_file/* requireHistory */.O)(workspace, file);
    if (flags.json)
        (0,output/* print */.yy)((0,log_text/* jsonText */.s$)({ baseline: arePredictions ? predicted[0] : file, history: points }, 2));
    else
        await (0,output/* printBlocks */.se)(historyTables(points));
    return 0;
}


/***/ }),

/***/ 469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory),
/* harmony export */   O: () => (/* binding */ requireHistory)
/* harmony export */ });
/* harmony import */ var _baseline_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2832);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3767);
/* harmony import */ var _sources_fetched_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7024);
/* harmony import */ var _sources_lfs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7594);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3165);
/* harmony import */ var _sources_versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4152);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4500);







const HEADER_BYTES = 16_384;
function headerOf(git, blob) {
    try {
        return git.bytes(['cat-file', 'blob', blob], { mostBytes: HEADER_BYTES });
    }
    catch {
        return undefined;
    }
}
/** Oldest first. */
const versionsOf = ({ git }, file, most) => ((0,_sources_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .revisionsOf */ .O)(git, 'HEAD', [(0,_sources_names_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .Iw)(git.directory, file)], true) ?? [])
    .slice(0, most)
    .flatMap(({ changes: [change], ...revision }) => change?.blob ? [{ ...revision, blob: change.blob, header: headerOf(git, change.blob) }] : [])
    .reverse();
/** Gets the versions that a partial clone lacks. */
function completed(checkout, versions) {
    const missing = versions.flatMap(({ blob, header }) => (header ? [] : blob));
    const remote = missing.length > 0 && checkout.remotes().at(-1);
    if (!remote)
        return versions;
    const git = new _sources_fetched_store_js__WEBPACK_IMPORTED_MODULE_2__/* .FetchedStore */ .B(remote, versions[0].commit).holding(missing);
    return versions.map((version) => ({ ...version, header: version.header ?? headerOf(git, version.blob) }));
}
const pointsOf = ({ largeFiles }, versions) => versions.flatMap(({ commit, date, subject, header }) => {
    const pointer = header && (0,_sources_lfs_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerIn */ .Z)(header);
    const bytes = pointer ? largeFiles.read(pointer) : header;
    const text = bytes?.toString('utf8', 0, HEADER_BYTES) ?? '';
    const scores = (0,_baseline_file_js__WEBPACK_IMPORTED_MODULE_0__/* .recordedScores */ .oi)(text);
    return scores ? [{ commit, date, subject, scores, basis: (0,_baseline_file_js__WEBPACK_IMPORTED_MODULE_0__/* .recordedBasis */ .t6)(text) }] : [];
});
/** The scores in a baseline file's last versions, for a report. It downloads nothing from LFS, whose traffic is billed. */
function readHistory(workspace, path, most) {
    const checkout = workspace.checkout(path);
    const versions = versionsOf(checkout, workspace.absolute(path), most);
    try {
        return pointsOf(checkout, completed(checkout, versions));
    }
    catch {
        // A chart is no reason to lose the verdict.
        return pointsOf(checkout, versions);
    }
}
/** The scores in every committed version of a baseline file. */
function requireHistory(workspace, path) {
    const checkout = workspace.checkout(path);
    checkout.git.throwIfRefused();
    let versions = versionsOf(checkout, workspace.absolute(path));
    try {
        versions = completed(checkout, versions);
    }
    catch (error) {
        const message = `Has versions that this partial clone cannot fetch (${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error))}). Check that \`origin\` can be reached.`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({ file: path, message });
    }
    const pointers = versions.map(({ header }) => header && (0,_sources_lfs_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerIn */ .Z)(header));
    checkout.largeFiles.download(pointers, path);
    const points = pointsOf(checkout, versions);
    if (points.length > 0)
        return points;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SegEvalError */ .YS({
        file: path,
        message: 'Has no committed version that is a baseline file. Commit one, or correct `baseline`.',
    });
}


/***/ }),

/***/ 410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scoreVersions: () => (/* binding */ scoreVersions),
/* harmony export */   trendOf: () => (/* binding */ trendOf)
/* harmony export */ });
/* harmony import */ var _baseline_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2832);
/* harmony import */ var _baseline_stored_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8559);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3767);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5137);
/* harmony import */ var _setup_suites_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8687);
/* harmony import */ var _baseline_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(469);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4616);







const MOST_POINTS = 50;
/** Scores each version against the gold of its time, or today's where that was not committed. */
async function scoreVersions(workspace, versions) {
    const points = [];
    for (const { commit, date, subject, files, reader } of versions) {
        const find = async (pattern) => reader.predicted.includes(pattern) || (await files.has(pattern)) ? files.find(pattern) : workspace.find(pattern);
        const loaded = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessBadInput */ .gC)((0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSuite */ .bu)({ find }, reader));
        if (!loaded)
            continue;
        const text = (0,_baseline_file_js__WEBPACK_IMPORTED_MODULE_0__/* .headerOf */ .rR)((0,_baseline_stored_js__WEBPACK_IMPORTED_MODULE_6__/* .storedOf */ .z2)(loaded.reading.gold, loaded.reading.runs), loaded.result);
        points.push({ commit, date, subject, scores: (0,_baseline_file_js__WEBPACK_IMPORTED_MODULE_0__/* .recordedScores */ .oi)(text) ?? {}, basis: (0,_baseline_file_js__WEBPACK_IMPORTED_MODULE_0__/* .recordedBasis */ .t6)(text) });
    }
    return points;
}
/** The baseline's scores over time, for a report. Unchanged predictions are worth no download. */
async function trendOf(host, suite, loaded, check) {
    const { source, judgement } = check;
    if (source?.origin === 'baseline-file')
        return (0,_baseline_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readHistory */ .L)(host.workspace, (0,_setup_suites_js__WEBPACK_IMPORTED_MODULE_3__/* .baselinePathsOf */ .XM)(suite)[0], MOST_POINTS);
    if (source?.origin !== 'committed-predictions' || !source.commit || !judgement)
        return [];
    const mayFetch = [...judgement.comparison.movements.values()].some(({ worse, better }) => worse.length + better > 0);
    const request = { tip: source.tip ?? source.commit, bytes: (0,_load_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(loaded.files), mayFetch };
    // A chart is no reason to lose the verdict.
    const versions = await (0,_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .versionsOfPredictions */ .B)(host, source.reader, request).catch(() => []);
    return scoreVersions(host.workspace, versions ?? []);
}


/***/ }),

/***/ 4616:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ versionsOfPredictions),
/* harmony export */   k: () => (/* binding */ openVersions)
/* harmony export */ });
/* harmony import */ var _sources_versions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4152);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5137);
/* harmony import */ var _lookup_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3657);
/* harmony import */ var _lookup_open_baseline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9017);
/* harmony import */ var _setup_suites_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8687);





const MOST_VERSIONS = 20;
const MOST_BYTES = 100_000_000;
const known = new WeakMap();
/** The last versions up to `tip`, oldest first, where `suite` has the paths that apply at `tip`. */
async function versionsOfPredictions(host, suite, { tip, bytes, mayFetch, paths = suite.predicted }) {
    const fromTop = (some) => some.map((path) => tip.fromTop(path)).filter((path) => !path.startsWith('..'));
    const request = {
        tip: tip.sha,
        patterns: fromTop(paths),
        companions: fromTop([
            ...suite.gold,
            ...(suite.text ?? []),
            ...(0,_setup_suites_js__WEBPACK_IMPORTED_MODULE_4__/* .configPaths */ .hg)(suite.overrides),
            tip.fromHere('.github/workflows'),
        ]),
        most: Math.max(2, Math.min(MOST_VERSIONS, Math.floor(MOST_BYTES / bytes))),
        mayFetch,
    };
    const lookups = known.get(tip) ?? new Map();
    const key = String(paths);
    const lookup = lookups.get(key) ?? (0,_sources_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .lastVersions */ .e)(host.workspace.checkout(paths[0]), request);
    if (mayFetch)
        known.set(tip, lookups.set(key, lookup));
    const versions = await lookup;
    if (!versions)
        return undefined;
    const read = [];
    for (const version of versions.toReversed()) {
        const reader = await (0,_lookup_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .readerAt */ .Pi)(host, suite, version.files);
        const named = String(paths) === String(suite.predicted) ? reader.predicted : paths;
        // Git may have followed the file to another name.
        const followed = version.changes.length === 1 ? [tip.fromHere(version.changes[0].path)] : paths;
        read.push({ ...version, reader: { ...reader, predicted: (await version.files.has(named[0])) ? named : followed } });
    }
    return read;
}
/** Lines versions up with today's gold, and leaves out those that cannot be read. */
async function openVersions(versions, loaded) {
    const opened = [];
    for (const version of versions) {
        const files = await (0,_load_js__WEBPACK_IMPORTED_MODULE_1__/* .findAll */ .JW)(version.files, version.reader.predicted);
        const baseline = files.length > 0 ? await (0,_lookup_open_baseline_js__WEBPACK_IMPORTED_MODULE_3__/* .openOrExplain */ .l$)(files, version.reader, loaded, version.files) : undefined;
        if (baseline && !('unusable' in baseline) && baseline.comparable > 0)
            opened.push({ version, baseline });
    }
    return opened;
}


/***/ }),

/***/ 4152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ revisionsOf),
/* harmony export */   e: () => (/* binding */ lastVersions)
/* harmony export */ });
/* harmony import */ var _fetched_store_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7024);
/* harmony import */ var _lfs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7594);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3165);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7983);




const LOG = ['log', '--first-parent', '-m', '--root', '--raw', '-z', '--no-abbrev', '--no-show-signature'];
/** Newest first, along the branch itself: what a merged branch tried on the way was never its state. */
function revisionsOf(git, tip, paths, follows) {
    const log = (...renames) => git.answer(...LOG, ...renames, '--format=%x01%H %cs %s', tip, '--', ...paths);
    // A partial clone lacks the blobs by which git would follow a file that changed as it moved.
    const text = follows ? (log('--follow') ?? log('--follow', '--find-renames=100%')) : log('--no-renames');
    return text
        ?.split('\x01')
        .slice(1)
        .map((entry) => {
        const [, commit, date, subject] = /^(\w+) (\S+) ([^\0]*)/.exec(entry) ?? [];
        const changes = Array.from(entry.matchAll(/:\d+ \d+ \w+ (\w+) (?:[RC]\d+\0[^\0]*|\w)\0([^\0]*)/g), ([, blob, path]) => ({ path, blob: /^0+$/.test(blob) ? undefined : blob }));
        return { commit, date, subject, changes };
    });
}
/** How far a shallow checkout looks back. Commits and trees are small, and come in one request. */
const MOST_COMMITS = 1000;
async function matcherOf(pattern) {
    const { base, rest } = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .splitGlob */ .VK)(pattern) ?? { base: pattern, rest: '**' };
    const selection = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .globSelection */ .n)(rest);
    const prefix = base === '.' ? '' : `${base}/`;
    return (path) => path === pattern || (path.startsWith(prefix) && selection.takes(path.slice(prefix.length)));
}
const foldersOf = (patterns) => patterns.map((pattern) => (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .splitGlob */ .VK)(pattern)?.base ?? pattern);
/** Downloads in one request, and not one a version, each file that a version changed and that will be read. */
async function prefetch(store, revisions, patterns) {
    const matchers = await Promise.all(patterns.map(matcherOf));
    const steps = revisions.slice(1).map(({ commit }, at) => `${commit} ${revisions[at].commit}\n`);
    const paths = new Set(foldersOf(patterns));
    const changed = store
        .withTrees()
        .bytes(['diff-tree', '--stdin', '-r', '-z', '--no-renames', '--', ...paths], { input: steps.join('') });
    const files = Array.from(changed.toString().matchAll(/:\d+ 100\d+ \w+ (\w+) \w\0([^\0]*)/g));
    store.holding(files.filter(([, , path]) => matchers.some((matches) => matches(path))).map(([, blob]) => blob));
}
function isInLfs(git, [latest]) {
    const blob = latest?.changes.find((change) => change.blob)?.blob;
    return blob !== undefined && (0,_lfs_js__WEBPACK_IMPORTED_MODULE_1__/* .pointerIn */ .Z)(git.bytes(['cat-file', 'blob', blob], { mostBytes: 1024 })) !== undefined;
}
/** The last versions of some files, newest first. Nothing if their history is not to be had. */
async function lastVersions(checkout, request) {
    const { tip, patterns, companions, most, mayFetch } = request;
    const isOneFile = patterns.length === 1 && (await checkout.commit(tip).isFile(patterns[0]));
    const matchers = await Promise.all(patterns.map(matcherOf));
    const revisionsIn = (git) => revisionsOf(git, tip, foldersOf(patterns), isOneFile)
        ?.filter(({ changes }) => isOneFile || changes.some(({ path }) => matchers.some((matches) => matches(path))))
        .slice(0, most);
    const { git } = checkout;
    const local = revisionsIn(git);
    const localVersions = local?.map((revision) => ({ ...revision, files: checkout.commit(revision.commit) }));
    if (!mayFetch)
        return local && !git.isPartial() && !isInLfs(git, local) ? localVersions : undefined;
    const remote = checkout.remotes().at(-1);
    const isWhole = local && git.answer('rev-parse', '--is-shallow-repository') === 'false' && !git.isPartial();
    if (isWhole || !remote)
        return localVersions;
    try {
        const store = new _fetched_store_js__WEBPACK_IMPORTED_MODULE_0__/* .FetchedStore */ .B(remote, tip, MOST_COMMITS);
        const revisions = revisionsIn(store.withTrees());
        const followed = isOneFile ? revisions?.flatMap(({ changes }) => changes.map(({ path }) => path)) : [];
        if (revisions)
            await prefetch(store, revisions, [...patterns, ...companions, ...(followed ?? [])]);
        return revisions?.map((revision) => ({ ...revision, files: checkout.commitIn(revision.commit, [store]) }));
    }
    catch {
        return undefined;
    }
}


/***/ })

};
;