"use strict";
exports.id = 303;
exports.ids = [303];
exports.modules = {

/***/ 9879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ lookUpBaseline),
/* harmony export */   z: () => (/* binding */ isCommitted)
/* harmony export */ });
/* harmony import */ var _core_corpus_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8883);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6995);
/* harmony import */ var _formats_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5696);
/* harmony import */ var _formats_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6163);
/* harmony import */ var _gate_baseline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2099);
/* harmony import */ var _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9798);
/* harmony import */ var _settings_options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(386);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5887);








const sameFiles = (one, other) => one.length === other.length &&
    one.every((file, at) => file.name === other[at].name &&
        file.size === other[at].size &&
        Buffer.compare(file.read(), other[at].read()) === 0);
async function goldAt(commit, suite, loaded) {
    // Gold from a submodule or from LFS cannot be had at another commit, which costs only the count of its edits.
    try {
        const files = await (0,_load_js__WEBPACK_IMPORTED_MODULE_6__/* .findAll */ .JW)(commit, suite.gold);
        if (files.length === 0)
            return undefined;
        return sameFiles(files, loaded.goldFiles)
            ? loaded.evaluation.gold
            : (0,_core_corpus_js__WEBPACK_IMPORTED_MODULE_0__/* .groupGold */ .kA)(await (0,_formats_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readFiles */ .U)(files, loaded.goldOptions));
    }
    catch (error) {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .problemsOf */ .GW)(error);
        return undefined;
    }
}
async function open(files, suite, loaded, commit) {
    const { gold } = loaded.evaluation;
    const [{ path }] = files;
    // A baseline file is UTF-8 whatever the charset of the data.
    const text = files.length === 1
        ? await (0,_formats_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .y)(files[0], 'utf-8').catch((error) => (suite.charset === 'utf-8' ? Promise.reject(error) : ''))
        : '';
    if ((0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_5__/* .isBaselineFile */ .MP)(text))
        return (0,_gate_baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .alignBaseline */ .Ju)((0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readBaseline */ .mF)(text, path), gold, path);
    (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseOnlyScores */ .uw)(text, path);
    const corpus = await (0,_formats_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readFiles */ .U)(files, (0,_settings_options_js__WEBPACK_IMPORTED_MODULE_7__/* .readOptions */ .Tt)(suite, 'predicted'), suite.charset === 'utf-8' ? text || undefined : undefined);
    const goldThen = commit && (await goldAt(commit, suite, loaded));
    return (0,_gate_baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .baselineFromPredictions */ .y)({ corpus, goldThen, alwaysOutside: loaded.outside, onInvalid: suite['on-invalid'] }, gold);
}
const orUnusable = (opening) => opening.catch((error) => ({ unusable: (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .located */ .t4)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .problemsOf */ .GW)(error)[0]) }));
async function isCommitted(host, patterns) {
    const head = await host.headCommit(patterns[0]);
    for (const pattern of patterns)
        if (await head?.has(pattern))
            return true;
    return false;
}
/** Finds the baseline where a change cannot have lowered it: at the base commit first. */
async function lookUpBaseline(host, suite, loaded) {
    const patterns = suite.baseline ?? suite.predicted;
    const ref = suite['baseline-ref'];
    const commit = ref === 'workspace' ? undefined : await host.baseCommit(patterns[0], ref);
    const here = suite.baseline ? await (0,_load_js__WEBPACK_IMPORTED_MODULE_6__/* .findAll */ .JW)(host.workspace, suite.baseline) : loaded.predictedFiles;
    const isApart = !(0,_load_js__WEBPACK_IMPORTED_MODULE_6__/* .shareAFile */ .f3)(here, loaded.predictedFiles);
    const atBase = commit ? await (0,_load_js__WEBPACK_IMPORTED_MODULE_6__/* .findAll */ .JW)(commit, patterns) : [];
    if (commit && atBase.length > 0) {
        const baseline = await orUnusable(open(atBase, suite, loaded, commit));
        const editOf = async () => {
            if (here.length === 0)
                return { unusable: 'It is deleted.' };
            return sameFiles(atBase, here) ? undefined : orUnusable(open(here, suite, loaded));
        };
        const kept = isApart ? { edit: await editOf() } : undefined;
        return { baseline, source: `${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteAll */ ._R)(patterns)} at ${commit.shortSha}`, commit, notices: [], kept };
    }
    if (!isApart || here.length === 0)
        return { absentAt: commit };
    const files = patterns.length > 1 ? await (0,_load_js__WEBPACK_IMPORTED_MODULE_6__/* .findRequired */ .ru)(host.workspace, patterns, '`baseline`') : here;
    return {
        baseline: await open(files, suite, loaded),
        source: `${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteAll */ ._R)(patterns)} in the workspace`,
        notices: commit
            ? [`The base commit ${commit.shortSha} has no ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteAll */ ._R)(patterns)}, so the baseline is the workspace's.`]
            : [],
        kept: host.acceptance && (await isCommitted(host, patterns)) ? { edit: undefined } : undefined,
    };
}


/***/ }),

/***/ 4303:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkSuite: () => (/* binding */ checkSuite)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9798);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3160);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2550);
/* harmony import */ var _baseline_lookup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9879);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5887);
/* harmony import */ var _suites_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3638);







const baselineCommand = ({ flags, baseline }) => `\`seg-eval baseline${flags}${baseline?.length === 1 ? ` --baseline ${(0,_suites_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(baseline[0])}` : ''}\``;
/** Compares a scored suite with its baseline, and applies the gate. */
async function checkSuite(host, suite, loaded) {
    const { evaluation } = loaded;
    (0,_load_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseSelfComparison */ .WR)(loaded);
    (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .requireSomethingToGate */ .Q)(evaluation);
    const found = await (0,_baseline_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .lookUpBaseline */ .s)(host, suite, loaded);
    if ('absentAt' in found)
        return { result: await withoutBaseline(host, suite, evaluation.result, found) };
    const { baseline, source, kept } = found;
    const { result, compared } = 'unusable' in baseline
        ? {
            result: { ...evaluation.result, failures: [`The baseline, ${source}, cannot be used. ${baseline.unusable}`] },
        }
        : (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S4)(evaluation, baseline, source);
    result.notices = [...found.notices, ...result.notices];
    const edit = kept?.edit;
    const followsChange = edit !== undefined && !('unusable' in edit) && (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .passesAgainst */ .f4)(evaluation, edit);
    if (edit)
        result.failures.push(...editFailures(evaluation, compared, edit, followsChange));
    const failed = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_6__/* .failsComparison */ .bG)(result);
    const isLabelled = failed && (await host.acceptance?.isGiven()) === true;
    const isAccepted = isLabelled && (!kept || followsChange);
    result.status = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_6__/* .breaksLimit */ .mo)(result) || (failed && !isAccepted) ? 'failed' : isAccepted ? 'accepted' : 'passed';
    if (failed && !isAccepted)
        result.advice = adviceOn(host, suite, result, { ...found, isLabelled, followsChange });
    return { result, compared };
}
function editFailures(evaluation, old, edit, followsChange) {
    if ('unusable' in edit)
        return [`This change leaves no usable baseline. ${edit.unusable}`];
    const faults = old ? (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .weakenings */ .rm)(evaluation, old, edit) : [];
    if (faults.length > 0)
        return [`This change lowers the baseline itself: ${faults.join(', and ')}.`];
    const isNews = !followsChange && !(old && (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_6__/* .failsComparison */ .bG)(old));
    return isNews ? ['This change edits the baseline to one that its own predictions fail against.'] : [];
}
function adviceOn({ acceptance }, suite, { comparison }, { baseline, kept, commit, isLabelled, followsChange }) {
    const label = `the ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteAll */ ._R)([acceptance?.label ?? ''])} label`;
    const isPredictions = 'isFile' in baseline && !baseline.isFile;
    const refresh = isPredictions
        ? `copy the predictions to ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteAll */ ._R)(suite.baseline ?? [])}`
        : `run ${baselineCommand(suite)}`;
    const worst = comparison?.worst[0];
    const baselineFlags = [
        ...(suite.baseline ?? []).map((path) => ` --baseline ${(0,_suites_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(path)}`),
        commit ? ` --baseline-ref ${commit.shortSha}` : '',
    ].join('');
    const advice = worst
        ? [`To see a whole document, run \`seg-eval explain ${(0,_suites_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(worst.id)}${suite.flags}${baselineFlags}\`.`]
        : [];
    if (isLabelled)
        return [
            ...advice,
            `For ${label} to take effect, ${refresh} and commit the file. Otherwise every later change would fail for this one's drop.`,
        ];
    if (!acceptance)
        return [
            ...advice,
            `If the change is intended, ${suite.baseline ? refresh : 'commit the predictions'} to make it the new baseline.`,
        ];
    const steps = kept && !followsChange ? `${refresh}, commit the file and add ${label}` : `add ${label}`;
    return [...advice, `If the change is intended, ${steps} to the pull request.`];
}
async function withoutBaseline(host, suite, scored, { absentAt }) {
    const isMeant = host.toleratesNoBaseline ||
        (!suite.baseline &&
            (suite.limits.length > 0 || (absentAt !== undefined && (await (0,_baseline_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .isCommitted */ .z)(host, suite.predicted)))));
    if (isMeant)
        return { ...scored, status: (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_6__/* .breaksLimit */ .mo)(scored) ? 'failed' : 'no-baseline' };
    const atBase = absentAt ? `at the base commit ${absentAt.shortSha}` : '';
    if (suite.baseline) {
        const where = `${atBase && `${atBase} or `}in the workspace, apart from the predictions themselves`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`There is no baseline ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteAll */ ._R)(suite.baseline)} ${where}. Correct the path, or create it with ${baselineCommand(suite)}.`);
    }
    const cause = absentAt
        ? `the predictions are not committed ${atBase}`
        : 'no base commit applies (`baseline-ref` names one)';
    const create = host.workspace.stat(_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_BASELINE */ .Mz)
        ? 'To use the file that is here,'
        : `Create one with ${baselineCommand(suite)}, commit it, and`;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`There is no baseline: \`baseline\` is not set, and ${cause}. ${create} set \`baseline\` to ${_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_BASELINE */ .Mz}.`);
}


/***/ })

};
;