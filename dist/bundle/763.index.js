"use strict";
exports.id = 763;
exports.ids = [763];
exports.modules = {

/***/ 2763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkDropped: () => (/* binding */ checkDropped),
  checkSuite: () => (/* binding */ checkSuite)
});

// EXTERNAL MODULE: ./dist/lib/result/status.js
var result_status = __webpack_require__(9860);
// EXTERNAL MODULE: ./dist/lib/sources/names.js
var names = __webpack_require__(3165);
// EXTERNAL MODULE: ./dist/lib/sources/same-content.js
var same_content = __webpack_require__(9167);
// EXTERNAL MODULE: ./dist/lib/run/history/drift.js
var drift = __webpack_require__(4934);
// EXTERNAL MODULE: ./dist/lib/run/load.js + 7 modules
var load = __webpack_require__(5137);
// EXTERNAL MODULE: ./dist/lib/run/lookup/baseline.js + 1 modules
var lookup_baseline = __webpack_require__(3657);
// EXTERNAL MODULE: ./dist/lib/run/setup/at-commit.js
var at_commit = __webpack_require__(7397);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
;// CONCATENATED MODULE: ./dist/lib/run/check/acceptance.js

async function differOnlyIn(one, other, isIgnored) {
    if (one.sha === other.sha)
        return true;
    const [before, after] = [await one.blobs(), await other.blobs()];
    return [...before.keys(), ...after.keys()].every((path) => before.get(path) === after.get(path) || isIgnored(path));
}
async function covers({ labelled, head, isAlone }, scope) {
    if (!labelled)
        return false;
    try {
        const isAsLabelled = await differOnlyIn(labelled, head, scope.mayUpdate);
        return (isAsLabelled && isAlone) || (await scope.holdsUpAgainst(isAsLabelled ? head : labelled));
    }
    catch (error) {
        // A force push may have lost that commit, and applying the label again then helps.
        if (error instanceof errors/* SegEvalError */.YS)
            return false;
        throw error;
    }
}
/** A label covers the commit that it was applied to, and later ones that pass the gate against that one. */
async function labelState(approvals, scope) {
    for (const approval of approvals)
        if (await covers(approval, scope))
            return 'covers';
    return approvals.some(({ isOwn }) => isOwn) ? 'outdated' : 'absent';
}

// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/run/host.js
var run_host = __webpack_require__(3054);
// EXTERNAL MODULE: ./dist/lib/run/setup/suites.js
var suites = __webpack_require__(8687);
// EXTERNAL MODULE: ./dist/lib/run/lookup/open-baseline.js + 3 modules
var open_baseline = __webpack_require__(9017);
;// CONCATENATED MODULE: ./dist/lib/run/lookup/next-baseline.js






/** Committed predictions become the next baseline by being merged. */
const followsByItself = ({ origin, needsUpdating }) => origin === 'committed-predictions' && !needsUpdating;
/** Where a step writes over the committed predictions, those are as much a file to keep up as a baseline file is. */
async function committedPredictions(host, suite, loaded, source) {
    const place = { origin: 'committed-predictions', paths: suite.predicted };
    const head = host.review && (await host.headCommit(suite.predicted[0]));
    const committed = head ? await (0,load/* findAll */.JW)(head, suite.predicted) : [];
    if (committed.length === 0 || (0,same_content/* sameContent */.C)(committed, await (0,load/* findAll */.JW)(host.workspace, suite.predicted)))
        return { ...place, needsUpdating: false };
    const edit = (0,same_content/* sameContent */.C)(committed, source.files) ? undefined : await (0,open_baseline/* openOrExplain */.l$)(committed, suite, loaded, head);
    return { ...place, needsUpdating: true, edit };
}
async function nextBaselineOf(host, suite, loaded, source) {
    const { origin, commit } = source;
    if (!commit)
        return {
            origin,
            paths: source.paths,
            needsUpdating: host.review !== undefined && (await (0,run_host/* isCommitted */.z)(host, source.paths)),
        };
    const paths = (0,suites/* baselinePathsOf */.XM)(suite);
    const files = await (0,load/* findAll */.JW)(host.workspace, paths);
    // Where the base has both, its file was taken because the committed predictions are only a sample.
    const isSample = origin === 'baseline-file' &&
        !source.reader.baseline &&
        files.length > 0 &&
        (await commit.has(source.reader.predicted[0]));
    const arePredictions = suite.baseline
        ? (0,load/* shareAFile */.f3)(files, loaded.files.predicted)
        : (!isSample && (await (0,run_host/* isCommitted */.z)(host, suite.predicted))) || (!host.review && origin === 'committed-predictions');
    if (arePredictions)
        return committedPredictions(host, suite, loaded, source);
    if (files.length === 0) {
        // Limits alone are a gate, so a change may be accepted that keeps only those.
        const needsUpdating = suite.baseline !== undefined || suite.limits.length === 0;
        return { origin: 'baseline-file', paths, needsUpdating, edit: { unusable: 'It is deleted.' } };
    }
    const edit = (0,same_content/* sameContent */.C)(files, source.files) ? undefined : await (0,open_baseline/* openOrExplain */.l$)(files, suite, loaded);
    return { origin: (0,lookup_baseline/* originOf */.yv)(edit ?? source.baseline), paths, needsUpdating: true, edit };
}

;// CONCATENATED MODULE: ./dist/lib/run/check/advice.js





const baselineFlags = ({ baseline = [] }) => baseline.map((path) => ` --baseline ${(0,suites/* shellWord */.r7)(path)}`).join('');
const baselineCommand = (suite) => `\`seg-eval baseline${suite.flags}${baselineFlags(suite)}\``;
function explainAdvice(suite, { comparison }, commit) {
    // Other ids could not be pasted from a report into a shell.
    const worst = comparison?.worst.find(({ id }) => !/^-|[`\p{Cc}]/u.test(id));
    const flags = suite.flags + baselineFlags(suite) + (commit ? ` --baseline-ref ${commit.shortSha}` : '');
    return worst ? [`To see a whole document, run \`seg-eval explain ${(0,suites/* shellWord */.r7)(worst.id)}${flags}\`.`] : [];
}
function refreshStep(suite, { origin, paths }) {
    if (origin === 'baseline-file')
        return `run ${baselineCommand(suite)}`;
    return origin === 'other-predictions'
        ? `copy the predictions to ${(0,wording/* quoteAll */._R)(paths)}`
        : `make ${(0,wording/* quoteAll */._R)(paths)} again`;
}
/** A baseline apart from the predictions guards only what it holds. */
function refreshAdvice(suite, result, nextBaseline) {
    const gated = (0,result_status/* metricsOf */.Ps)(result).flatMap(([, metric]) => ((0,result_status/* isGated */.m3)(metric) ? metric : []));
    const hasGain = gated.some(result_status/* isGain */.C9);
    const unguarded = [
        ...(hasGain && gated.every(({ verdict }) => verdict !== 'tolerated') ? ['this gain'] : []),
        ...((result.comparison?.compared ?? 0) < result.documentCount ? ['the documents that were not compared'] : []),
    ];
    if (unguarded.length === 0 || followsByItself(nextBaseline) || nextBaseline.edit)
        return [];
    return [`To guard ${unguarded.join(' and ')} from now on, ${refreshStep(suite, nextBaseline)} and commit the file.`];
}
function acceptAdvice(suite, { label, state, nextBaseline, isNextBaselineReady }) {
    const refresh = nextBaseline && refreshStep(suite, nextBaseline);
    if (label === undefined) {
        const step = nextBaseline?.origin === 'committed-predictions' ? undefined : refresh;
        return `If the change is intended, ${step ?? 'commit the predictions'} to make it the new baseline.`;
    }
    if (state === 'covers') {
        return `For the ${(0,wording/* quote */.hD)(label)} label to take effect, ${refresh} and commit the file. Otherwise every later change would fail for this one's drop.`;
    }
    const first = `If the change is intended, ${isNextBaselineReady ? '' : `${refresh}, commit the file and `}`;
    return state === 'absent'
        ? `${first}add the ${(0,wording/* quote */.hD)(label)} label to the pull request.`
        : `The ${(0,wording/* quote */.hD)(label)} label covers only the commit that it was applied to, and those shown to be no worse. ${first}remove the label and add it again.`;
}
const ITSELF = 'The base is the checked-out commit and the predictions are as committed there, so nothing can differ. Name an earlier commit with `baseline-ref`.';
const firstRunAdvice = (suite, isFirstCommit) => isFirstCommit
    ? `This change first commits ${(0,wording/* quoteAll */._R)(suite.predicted)}. Later changes will be compared with it.`
    : `To compare later changes with these predictions, commit the file that ${baselineCommand(suite)} writes.`;
function noBaselineError(suite, { absentAt }, exists) {
    const create = baselineCommand({ ...suite, baseline: exists ? undefined : suite.baseline });
    if (exists)
        return new errors/* SegEvalError */.YS(`The predictions cannot be their own baseline. Leave \`baseline\` out, and create one with ${create}.`);
    if (suite.baseline) {
        const atBase = absentAt ? ` or at the base commit ${absentAt.shortSha}` : '';
        return new errors/* SegEvalError */.YS(`There is no baseline ${(0,wording/* quoteAll */._R)(suite.baseline)} in the workspace${atBase}. Correct the path, or create it with ${create}.`);
    }
    const cause = absentAt
        ? `the predictions are not at the base commit ${absentAt.shortSha}`
        : 'no base commit applies (`baseline-ref` names one)';
    return new errors/* SegEvalError */.YS(`There is no baseline: ${cause}, and there is no ${(0,wording/* quote */.hD)(suite.defaultBaseline)}. Create that file with ${create}, and commit it.`);
}

// EXTERNAL MODULE: ./dist/lib/run/history/versions.js
var history_versions = __webpack_require__(4616);
// EXTERNAL MODULE: ./dist/lib/baseline/stored.js
var stored = __webpack_require__(8559);
// EXTERNAL MODULE: ./dist/lib/settings/options.js
var settings_options = __webpack_require__(386);
// EXTERNAL MODULE: ./dist/lib/support/lists.js
var lists = __webpack_require__(5453);
;// CONCATENATED MODULE: ./dist/lib/run/lookup/adoption.js







/** Most of today's documents were in a suite's gold at that commit. */
async function overlaps(commit, earlier, { reading }) {
    const options = { ...(0,settings_options/* readOptions */.Tt)(earlier, 'gold'), groupBy: 'none' };
    const then = await (0,errors/* unlessBadInput */.gC)((0,load/* readAlone */.U1)(commit, earlier.gold, earlier, options));
    // Gold that is there and cannot be read is not proven to be another.
    if (!then)
        return commit.has(earlier.gold[0]);
    const known = new Set(then.gold.documents.map(({ references }) => (0,stored/* fingerprint */.Rj)(references)));
    return (0,lists/* holdsForMost */.lb)(reading.gold.documents, ({ references }) => known.has((0,stored/* fingerprint */.Rj)(references)));
}
async function isNewGold(host, suite, loaded, { commit, suites }) {
    const head = await host.headCommit(suite.gold[0]);
    const blobs = (await Promise.all(suite.gold.map(async (pattern) => head?.blobsOf(pattern) ?? []))).flat();
    // Of gold that a step downloads, the base knows only the path.
    if (blobs.length === 0)
        return suites.length > 0 && suites.every(({ gold }) => String(gold) !== String(suite.gold));
    const known = new Set((await commit.blobs()).values());
    if (2 * blobs.filter((blob) => known.has(blob)).length > blobs.length)
        return false;
    for (const earlier of [suite, ...suites])
        if (await overlaps(commit, earlier, loaded))
            return false;
    return true;
}
/** A change may bring its own first baseline only where it cannot have shed another. */
async function adoptionFailures(host, suite, loaded, added) {
    const setup = await (0,at_commit/* setupAt */.t)(host, added.since, suite.overrides);
    const wasGated = setup.hasConfig || (!setup.lacksStep && (await host.workflows?.useActionAt(added.since)));
    if (!wasGated || (await isNewGold(host, suite, loaded, setup)))
        return [];
    return [
        `This change first adds ${(0,wording/* quoteAll */._R)(added.paths)}, though the gate and this gold were there at ${added.since.shortSha}. No earlier predictions were found to compare with.`,
    ];
}

// EXTERNAL MODULE: ./dist/lib/run/check/judge.js
var judge = __webpack_require__(2226);
// EXTERNAL MODULE: ./dist/lib/run/check/uncompared.js
var uncompared = __webpack_require__(5943);
;// CONCATENATED MODULE: ./dist/lib/run/check/against.js












/** Passes only where that is plainly meant, and says what would give later runs a baseline. */
async function withoutBaseline(host, suite, loaded, absence) {
    const { result } = loaded;
    const { absentAt: since, isItself } = absence;
    if (isItself)
        return { ...result, notices: [ITSELF, ...result.notices] };
    if (since && !suite.baseline && (await (0,run_host/* isCommitted */.z)(host, suite.predicted))) {
        const failures = await adoptionFailures(host, suite, loaded, { paths: suite.predicted, since });
        return { ...result, failures, advice: [firstRunAdvice(suite, true)] };
    }
    if (host.toleratesNoBaseline || (!suite.baseline && suite.limits.length > 0))
        return { ...result, advice: [firstRunAdvice(suite, false)] };
    throw noBaselineError(suite, absence, (await (0,load/* findAll */.JW)(host.workspace, suite.baseline ?? [])).length > 0);
}
async function checkAgainst(host, suite, loaded, source) {
    if ('absentAt' in source)
        return { result: await withoutBaseline(host, suite, loaded, source), isNextBaselineReady: true };
    const { result, judgement } = (0,judge/* judge */.S4)(loaded, source.baseline, (0,lookup_baseline/* sourceText */.rI)(source));
    const nextBaseline = await nextBaselineOf(host, suite, loaded, source);
    const edit = nextBaseline.edit && (0,judge/* judgeEdit */.qW)(loaded, judgement, nextBaseline.edit);
    const { paths, newSince: since } = source;
    const adoption = since && (await (0,run_host/* isCommitted */.z)(host, paths)) ? await adoptionFailures(host, suite, loaded, { paths, since }) : [];
    const kept = nextBaseline.edit ?? source.baseline;
    const outgrown = 'unusable' in kept || followsByItself(nextBaseline) || host.toleratesNoBaseline ? [] : (0,uncompared/* outgrownFailures */.L)(kept);
    return {
        result: {
            ...result,
            notices: [...(0,lookup_baseline/* sourceNotices */.Dt)(source), ...result.notices],
            failures: [...result.failures, ...(edit?.failures ?? []), ...adoption, ...outgrown],
        },
        judgement,
        source,
        nextBaseline,
        isNextBaselineReady: !nextBaseline.needsUpdating ||
            (outgrown.length === 0 && (edit ? edit.admitsPredictions : !(0,result_status/* failsComparison */.bG)(result))),
    };
}
const noting = (check, notice) => ({
    ...check,
    result: { ...check.result, notices: [notice, ...check.result.notices] },
});
const hasLoss = ({ comparison }) => [...comparison.movements.values()].some(({ worse }) => worse.length > 0);
/** A baseline that follows the change would let small drops add up, so its last real move is a baseline too. */
async function withDrift(host, loaded, check) {
    const { source, judgement, nextBaseline } = check;
    if (!source?.commit || (source.origin !== 'committed-predictions' && !nextBaseline?.edit))
        return check;
    if (!judgement || !hasLoss(judgement) || (0,result_status/* failsComparison */.bG)(check.result))
        return check;
    const versions = await (0,history_versions/* versionsOfPredictions */.B)(host, source.reader, {
        tip: source.commit,
        bytes: (0,load/* bytesOf */.$$)(loaded.files),
        mayFetch: true,
        paths: source.paths,
    });
    if (!versions)
        return noting(check, `Git could not fetch earlier versions of ${(0,wording/* quoteAll */._R)(source.paths)}, so only the base commit's was compared.`);
    const opened = versions.length > 1 ? await (0,history_versions/* openVersions */.k)(versions, loaded) : [];
    if (opened.length < 2)
        return check;
    const { version, baseline } = (0,drift/* replay */.eZ)(loaded, opened);
    const held = {
        ...source,
        baseline: { ...judgement.baseline, runs: baseline.runs, isFile: baseline.isFile },
        paths: version.reader.predicted,
        commit: version.files,
        tip: source.commit,
    };
    if (!(0,result_status/* failsComparison */.bG)((0,judge/* applyRules */.IU)(loaded, held.baseline)))
        return check;
    return noting({
        ...(0,judge/* judge */.S4)(loaded, held.baseline, (0,lookup_baseline/* sourceText */.rI)(held)),
        source: held,
        nextBaseline,
        isNextBaselineReady: !nextBaseline?.needsUpdating || (nextBaseline.edit !== undefined && check.isNextBaselineReady),
    }, `This change passes against ${source.commit.shortSha}, but small drops have added up since ${version.files.shortSha}, which is the baseline here.`);
}

// EXTERNAL MODULE: ./dist/lib/report/headline.js
var headline = __webpack_require__(1719);
// EXTERNAL MODULE: ./dist/lib/run/setup/rules.js
var rules = __webpack_require__(8371);
;// CONCATENATED MODULE: ./dist/lib/run/check/earlier-rules.js





/** Why a suite as it once was would not pass now. What was an error then is a failure here, which a label can accept. */
async function causeOfFailing(host, suite, checker) {
    try {
        const { result } = await checker(suite, await (0,load/* loadSuite */.bu)(host.workspace, suite));
        return (0,headline/* causesOf */.cZ)((0,result_status/* withStatus */.zC)(result))[0];
    }
    catch (error) {
        return (0,errors/* located */.t4)((0,errors/* problemsOf */.GW)(error)[0]);
    }
}
/** A change cannot pass by editing the rules: today's files are judged by those of `setup` too. */
async function failuresByEarlierRules(host, suite, setup, checker) {
    const earlier = setup?.counterparts.get(suite.name);
    const edited = earlier ? (0,rules/* editedRules */.D)(suite, earlier) : [];
    if (!setup || !earlier || edited.length === 0)
        return [];
    const cause = await causeOfFailing(host, (0,rules/* underRulesOf */.X)(suite, earlier), checker);
    const names = edited.map((name) => `\`${name}\``).join(', ');
    return cause === undefined
        ? []
        : [`This change edits ${names}, and fails by the rules at ${setup.commit.shortSha}: ${cause}`];
}

;// CONCATENATED MODULE: ./dist/lib/run/check/suite.js












/** Against the baseline at `commit`, which by default is the base. */
const againstBaseline = (host, commit) => async (suite, loaded) => {
    const source = await (0,lookup_baseline/* baselineAt */.Zl)(host, suite, loaded, commit ?? (await (0,lookup_baseline/* baselineCommit */.Le)(host, suite)));
    return withDrift(host, loaded, await checkAgainst(host, suite, loaded, source));
};
/** By today's rules, and by those of `setup` where they differ. */
async function byBothRules(host, suite, loaded, setup, checker) {
    const check = await checker(suite, loaded);
    const failures = [...check.result.failures, ...(await failuresByEarlierRules(host, suite, setup, checker))];
    return { ...check, result: { ...check.result, failures } };
}
/** Against what a commit predicted, if predictions are committed, and else against its baseline. */
async function againstCommit(host, suite, loaded, commit) {
    const head = await host.headCommit(suite.predicted[0]);
    const areCommitted = head && (0,same_content/* sameContent */.C)(await (0,load/* findAll */.JW)(head, suite.predicted), await (0,load/* findAll */.JW)(host.workspace, suite.predicted));
    const checker = async (each, scored) => {
        const predictions = areCommitted && (await (0,lookup_baseline/* predictionsAt */.Q1)(host, each, scored, commit));
        return checkAgainst(host, each, scored, predictions || (await (0,lookup_baseline/* baselineAt */.Zl)(host, each, scored, commit)));
    };
    return byBothRules(host, suite, loaded, await (0,at_commit/* setupAt */.t)(host, commit, suite.overrides), checker);
}
/** Which files the label lets a later commit change: the baseline, to one that is as good as these predictions. */
function updatableBy({ nextBaseline }, loaded) {
    const { edit, origin, paths = [] } = nextBaseline ?? {};
    if (edit && ('unusable' in edit || edit.added > 0 || (0,drift/* regresses */.ws)(loaded, (0,drift/* asBaseline */.SB)(loaded), edit)))
        return () => false;
    const own = origin === 'committed-predictions' ? [] : paths.map(names/* withSlashes */.sq);
    const data = new Set([...loaded.files.gold, ...loaded.files.predicted].map(({ path }) => (0,names/* withSlashes */.sq)(path)));
    // Another suite's baseline is for that suite to judge.
    return (path) => own.includes(path) || (/(^|[./])baseline\.json$/.test(path) && !data.has(path));
}
async function pendingChecks(host, suite, loaded) {
    const { review } = host;
    const [path] = suite.baseline ?? suite.predicted;
    const approvals = async () => (await review?.approvals(path)) ?? [];
    const whole = await byBothRules(host, suite, loaded, await review?.baseSetup(), againstBaseline(host));
    const ahead = suite['baseline-ref'] === undefined && whole.source?.commit ? review?.entryAhead(path) : undefined;
    if (!ahead || ahead.sha === (await (0,lookup_baseline/* baselineCommit */.Le)(host, suite))?.sha)
        return [{ check: whole, approvals }];
    // The gain of an entry ahead must not pay for this one's drop.
    const againstAhead = againstBaseline(host, ahead);
    const own = async () => (await approvals()).filter(({ isOwn }) => isOwn).map((approval) => ({ ...approval, isAlone: true }));
    return [
        { check: whole, approvals },
        {
            check: await byBothRules(host, suite, loaded, await (0,at_commit/* setupAt */.t)(host, ahead, suite.overrides), againstAhead),
            approvals: own,
        },
    ];
}
async function conclude(host, suite, loaded, { check, approvals }) {
    const { result, source, nextBaseline, isNextBaselineReady } = check;
    const concluded = (advice, isAccepted = false) => ({
        ...check,
        result: (0,result_status/* withStatus */.zC)({ ...result, advice }, isAccepted),
    });
    if (!(0,result_status/* failsComparison */.bG)(result))
        return concluded(nextBaseline ? refreshAdvice(suite, result, nextBaseline) : result.advice);
    const state = await labelState(await approvals(), {
        async holdsUpAgainst(commit) {
            const later = await againstCommit(host, suite, loaded, commit);
            return later.judgement !== undefined && !(0,result_status/* failsComparison */.bG)(later.result);
        },
        mayUpdate: updatableBy(check, loaded),
    });
    if (state === 'covers' && isNextBaselineReady)
        return concluded([], true);
    const accepting = acceptAdvice(suite, { label: host.review?.label, state, nextBaseline, isNextBaselineReady });
    return concluded([...explainAdvice(suite, result, source?.commit), accepting]);
}
/** Compares a scored suite with its baseline, and applies the gate. */
async function checkSuite(host, suite, loaded) {
    (0,load/* refuseSelfComparison */.WR)(loaded);
    (0,judge/* requireSomethingToGate */.Q)(loaded);
    const checks = [];
    for (const pending of await pendingChecks(host, suite, loaded))
        checks.push(await conclude(host, suite, loaded, pending));
    const withThe = (status) => checks.find(({ result }) => result.status === status);
    return withThe('failed') ?? withThe('accepted') ?? checks[0];
}
/** Judges a suite that the change drops as if it had stayed. Nothing if it passes, since no verdict then changes. */
async function checkDropped(host, suite, { commit }) {
    const cause = await causeOfFailing(host, suite, againstBaseline(host));
    if (cause === undefined)
        return undefined;
    const state = await labelState((await host.review?.approvals(suite.predicted[0])) ?? [], {
        holdsUpAgainst: async (labelled) => (await (0,at_commit/* setupAt */.t)(host, labelled, suite.overrides)).dropped.every(({ name }) => name !== suite.name),
        mayUpdate: () => false,
    });
    const failures = [`This change drops the suite, which fails by the rules at ${commit.shortSha}: ${cause}`];
    const advice = state === 'covers' ? [] : [acceptAdvice(suite, { label: host.review?.label, state, isNextBaselineReady: true })];
    return (0,result_status/* withStatus */.zC)({ ...(0,result_status/* emptySuite */.IQ)(suite.name), failures, advice }, state === 'covers');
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