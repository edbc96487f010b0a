"use strict";
exports.id = 682;
exports.ids = [682];
exports.modules = {

/***/ 7682:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  baseline: () => (/* binding */ baseline),
  check: () => (/* binding */ check),
  score: () => (/* binding */ score)
});

// EXTERNAL MODULE: ./dist/lib/core/errors.js
var core_errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/gate/status.js
var gate_status = __webpack_require__(2550);
// EXTERNAL MODULE: ./dist/lib/pipeline/load.js + 3 modules
var load = __webpack_require__(5887);
// EXTERNAL MODULE: ./dist/lib/pipeline/local-host.js
var local_host = __webpack_require__(7515);
// EXTERNAL MODULE: ./dist/lib/metrics/columns.js
var metrics_columns = __webpack_require__(4173);
;// CONCATENATED MODULE: ./dist/lib/gate/document-scores.js

function documentScores({ gold, options, columns }, compared) {
    const scoresAt = (of, row) => Object.fromEntries(options.metrics.map((id, index) => [id, (0,metrics_columns/* orNull */.Xd)(of[index].scores[row])]));
    const documents = gold.ids.map((id, row) => ({
        id,
        scores: scoresAt(columns, row),
    }));
    compared?.rows.forEach((row, at) => {
        documents[row].baseline = scoresAt(compared.before, at);
    });
    return documents;
}

;// CONCATENATED MODULE: ./dist/lib/pipeline/run.js




async function runSuite(host, suite, mode) {
    let loaded;
    try {
        loaded = await (0,load/* loadSuite */.bu)(host.workspace, suite, host.progress);
        if (mode === 'score')
            return { suite, loaded, result: loaded.evaluation.result };
        host.progress?.('Comparing with the baseline', 0);
        const { checkSuite } = await Promise.all(/* import() */[__webpack_require__.e(453), __webpack_require__.e(483), __webpack_require__.e(303)]).then(__webpack_require__.bind(__webpack_require__, 4303));
        return { suite, loaded, ...(await checkSuite(host, suite, loaded)) };
    }
    catch (error) {
        const scored = loaded?.evaluation.result ?? (0,gate_status/* emptySuite */.IQ)(suite.name);
        return { suite, loaded, result: { ...scored, status: 'error', errors: (0,core_errors/* problemsOf */.GW)(error) } };
    }
}
/** The one pipeline behind every door. One suite's bad input does not stop the others. */
async function runPlan(host, plan, { mode, perDocument, provenance }) {
    const outcomes = [];
    for (const suite of plan.suites)
        outcomes.push(await runSuite(host, suite, mode));
    const suites = outcomes.map(({ result, loaded, compared }) => perDocument && loaded ? { ...result, documents: documentScores(loaded.evaluation, compared) } : result);
    const run = { plan, outcomes, result: (0,gate_status/* resultOf */.Bg)(suites, { name: plan.name, ...provenance }) };
    const folder = plan['report-dir'];
    if (folder !== undefined)
        await (await __webpack_require__.e(/* import() */ 388).then(__webpack_require__.bind(__webpack_require__, 2388))).writeReports(host.workspace, folder, run);
    return run;
}

// EXTERNAL MODULE: ./dist/lib/pipeline/suites.js
var suites = __webpack_require__(3638);
// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __webpack_require__(601);
// EXTERNAL MODULE: ./dist/lib/report/markdown.js
var markdown = __webpack_require__(5842);
// EXTERNAL MODULE: ./dist/lib/report/numbers.js
var numbers = __webpack_require__(8985);
// EXTERNAL MODULE: ./dist/lib/report/outline.js
var outline = __webpack_require__(6713);
// EXTERNAL MODULE: ./dist/lib/cli/output.js + 1 modules
var output = __webpack_require__(5305);
;// CONCATENATED MODULE: ./dist/lib/cli/evaluate.js











async function run({ workspace, settings, flags }, mode) {
    if (flags.json && flags.markdown)
        throw new core_errors/* SegEvalError */.YS('Choose one of `--json` and `--markdown`.');
    const host = { ...(0,local_host/* localHost */.O)(workspace), progress: (0,output/* progressOnStderr */.tT)() };
    return runPlan(host, await (0,suites/* planRun */.nY)(workspace, settings), { mode, perDocument: flags['per-document'] === true });
}
function documentsTable(suite) {
    const ids = (0,gate_status/* metricsOf */.Ps)(suite).map(([id]) => id);
    const rows = suite.documents?.map(({ id, scores }) => [
        id,
        ...ids.map((metric) => (0,numbers/* scoreText */.QO)(scores[metric] ?? null)),
    ]);
    if (!rows)
        return [];
    const table = {
        kind: 'table',
        header: ['Document', ...ids.map(outline/* labelOf */.W)],
        rows,
        numeric: ids.map((_, at) => at + 1),
    };
    return [{ kind: 'heading', text: `Documents of ${(0,core_errors/* quote */.hD)(suite.name)}` }, table];
}
async function deliver({ flags }, result, scoresOnly) {
    const isLoneError = result.status === 'error' && result.suites.length === 1;
    if (flags.json)
        (0,output/* print */.yy)((0,log_text/* jsonText */.s$)(result, 2));
    else if (flags.markdown)
        process.stdout.write((0,log_text/* withoutCommands */.Df)((0,markdown/* renderMarkdown */.Gc)(result, markdown/* COMMENT_BYTES */.GJ, scoresOnly)));
    else if (!isLoneError)
        await (0,output/* printBlocks */.se)([...(0,outline/* outline */.r)(result, { scoresOnly }), ...result.suites.flatMap(documentsTable)]);
    else if (result.suites[0].documentCount > 0) {
        await (0,output/* printBlocks */.se)((0,outline/* outline */.r)({ ...result, status: 'no-baseline', suites: [{ ...result.suites[0], status: 'no-baseline' }] }, { scoresOnly: true }));
    }
    for (const { name, errors } of result.suites) {
        for (const error of errors)
            (0,output/* tell */.qz)((0,log_text/* logLine */.BP)(`Error${isLoneError ? '' : ` in suite ${(0,core_errors/* quote */.hD)(name)}`}: ${(0,core_errors/* located */.t4)(error)}`));
    }
    return result.status === 'error' ? 2 : result.status === 'failed' ? 1 : 0;
}
const score = async (invocation) => deliver(invocation, (await run(invocation, 'score')).result, true);
const check = async (invocation) => deliver(invocation, (await run(invocation, 'check')).result, false);
async function baseline(invocation) {
    const { workspace } = invocation;
    const { baselinePaths, saveBaseline } = await __webpack_require__.e(/* import() */ 332).then(__webpack_require__.bind(__webpack_require__, 6332));
    const { plan, outcomes, result } = await run(invocation, 'score');
    const paths = baselinePaths(workspace, plan);
    for (const [index, { loaded }] of outcomes.entries()) {
        if (!loaded)
            continue;
        (0,load/* refuseSelfComparison */.WR)(loaded);
        await saveBaseline(workspace, paths[index], loaded.evaluation);
        (0,output/* tell */.qz)((0,log_text/* logLine */.BP)(`Wrote ${(0,core_errors/* counted */.hS)(loaded.evaluation.gold.ids.length, 'document')} to ${(0,core_errors/* quote */.hD)(paths[index])}.`));
    }
    return deliver(invocation, result, true);
}


/***/ }),

/***/ 7515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ localHost)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);

/** For the command and the library: there is a base commit only when `baseline-ref` names one. */
function localHost(workspace) {
    const commitAt = async (path, ref) => {
        const { Git, repositoryAround } = await __webpack_require__.e(/* import() */ 209).then(__webpack_require__.bind(__webpack_require__, 1209));
        const { Commit, Unreachable } = await __webpack_require__.e(/* import() */ 312).then(__webpack_require__.bind(__webpack_require__, 1312));
        const top = repositoryAround(workspace.absolute(path)) ?? repositoryAround(workspace.root) ?? workspace.root;
        const git = new Git(top);
        const sha = git.commitOf(ref);
        if (sha)
            return new Commit({ sha, stores: [git], top, workingDirectory: workspace.root });
        throw new Unreachable(`Git finds no commit named ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(ref)} here, so nothing was compared. Fetch it, or correct \`baseline-ref\`.`);
    };
    return {
        workspace,
        baseCommit: async (path, ref) => (ref === undefined ? undefined : commitAt(path, ref)),
        headCommit: async (path) => commitAt(path, 'HEAD').catch(() => undefined),
    };
}


/***/ }),

/***/ 3638:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ onlySuite),
/* harmony export */   U: () => (/* binding */ notSet),
/* harmony export */   j: () => (/* binding */ layerSettings),
/* harmony export */   nY: () => (/* binding */ planRun),
/* harmony export */   r7: () => (/* binding */ shellWord)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8571);
/* harmony import */ var _settings_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5644);




async function loadConfig(workspace, path) {
    const [file] = await workspace.find(path ?? _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV);
    if (file)
        return (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(472)]).then(__webpack_require__.bind(__webpack_require__, 5472))).parseConfig(await (0,_formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .y)(file, 'utf-8'), file.path);
    if (path === undefined)
        return { top: {}, suites: [] };
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({ file: path, message: 'Does not exist. Correct `config`, or leave it out.' });
}
const shellWord = (word) => /^[\w./@%+=:,][\w./@%+=:,-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
function flagsOf(overrides) {
    const isRepeated = (key) => key === 'config' || (key in _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .suiteSchema */ .Y9.shape && !key.startsWith('baseline'));
    const words = Object.entries(overrides)
        .filter(([key]) => isRepeated(key))
        .flatMap(([key, value]) => [value]
        .flat()
        .flatMap((each) => String(each).split('\n'))
        .filter((each) => each.trim() !== '')
        .map((each) => (/^(true|false)$/i.test(each) ? `--${key}=${each}` : `--${key} ${shellWord(each.trim())}`)));
    return words.map((word) => ` ${word}`).join('');
}
/** Lays valid inputs or flags over the config file. A suite may still lack `gold` or `predicted`. */
async function layerSettings(workspace, overrides) {
    const config = await loadConfig(workspace, _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .runSchema */ .Lx.parse(overrides).config);
    const given = { ...config.top, ...overrides };
    const run = _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .runSchema */ .Lx.parse(given);
    const picked = config.suites.filter(([name]) => name === overrides.name);
    const chosen = picked.length > 0 ? picked : config.suites.length > 0 ? config.suites : [[run.name, {}]];
    const suites = chosen.map(([name, own]) => ({ ...(0,_settings_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .suiteSettings */ ._)({ ...config.top, ...own, ...overrides }), name }));
    return { ...run, given, suites, isOneOfMany: config.suites.length > 1 };
}
function notSet(setting, suite) {
    const where = suite === undefined ? '' : ` for suite ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(suite)}`;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`\`${setting}\` is not set${where}. Give it as an input or a flag, or in ${_settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV}.`);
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
            flags: flagsOf(overrides) + (plan.isOneOfMany ? ` --name ${shellWord(name)}` : ''),
        };
    });
    return { ...plan, suites };
}
function onlySuite({ suites }) {
    if (suites.length === 1)
        return suites[0];
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`The config file has several suites: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteAll */ ._R)(suites.map(({ name }) => name))}. Choose one with \`--name\`.`);
}


/***/ }),

/***/ 8457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ worstBlock),
/* harmony export */   Ix: () => (/* binding */ LEGEND),
/* harmony export */   Sr: () => (/* binding */ stripBlock),
/* harmony export */   vO: () => (/* binding */ quotationsBlock)
/* harmony export */ });
/* unused harmony export lossText */
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2314);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8985);



const LEGEND = 'A column is a gap between units: `|` boundary, `~` near miss, `+` extra, `x` missed, `^` newly wrong, `(40)` that many more empty gaps.';
function stripBlock({ gold, baseline, predicted, carets, from, to }, length) {
    const rows = [
        ...(from > 0 || to < length ? [`units     ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(from + 1)} to ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(to)} of ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(length)}`] : []),
        `gold      ${gold}`,
        ...(baseline === undefined ? [] : [`baseline  ${baseline}`]),
        `new       ${predicted}`,
        ...(carets ? [`          ${carets}`] : []),
    ];
    return { kind: 'drawing', text: rows.join('\n') };
}
const quotationsBlock = (quotations) => ({
    kind: 'list',
    items: quotations.map(({ kind, offset, before, after }) => `${kind === 'near' ? 'near miss' : kind} after unit ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(offset)}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(before)} ‖ ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(after)}`),
});
const lossText = ({ metric }, { baseline, value }) => `${_metrics_table_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[metric].label} ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .scoreText */ .QO)(baseline)} → ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .scoreText */ .QO)(value)} (${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .changeText */ .k0)(value - baseline)})`;
function worstBlock(comparison) {
    if (comparison.worst.length === 0)
        return [];
    const blocks = comparison.worst.flatMap((document) => {
        const annotator = document.annotator === undefined ? '' : `, drawn against annotator ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(document.annotator)}`;
        return [
            {
                kind: 'paragraph',
                text: `${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(document.id)}: ${lossText(comparison, document)}, at ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(document)}${annotator}`,
            },
            stripBlock(document.strip, document.length),
            quotationsBlock(document.quotations),
        ];
    });
    const { length } = comparison.worst;
    const summary = `The ${length === 1 ? 'document' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(length, 'document')} that lost most`;
    return [{ kind: 'details', summary, blocks: [...blocks, { kind: 'footer', text: LEGEND }] }];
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
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _gate_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4949);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2550);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2314);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8985);





const STATUS_WORDS = {
    error: 'Error',
    failed: 'Failed',
    accepted: 'Accepted',
    'no-baseline': 'No baseline',
    passed: 'Passed',
};
function labelsOf(ids) {
    const labels = ids.map((id) => _metrics_table_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[id].label);
    if (labels.length > 4)
        return `${labels.length} metrics`;
    return labels.length > 1 ? `${labels.slice(0, -1).join(', ')} and ${labels.at(-1)}` : labels[0];
}
const withVerdict = (suite, wanted) => (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .metricsOf */ .Ps)(suite).flatMap(([id, { verdict }]) => (verdict === wanted ? id : []));
const BROKEN_RULE = {
    'over-tolerance': (rule) => `more than the tolerance of ${rule}`,
    significant: (rule) => `a significant change (rule ${rule})`,
    large: (rule) => `more than the ${_gate_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .LARGE_DROP */ .wZ} that rule ${rule} allows`,
    'pure-loss': (rule) => `and no document got better (rule ${rule})`,
    'few-documents': (rule) => `and with under 10 documents rule ${rule} allows no loss`,
};
function regression(suite) {
    const regressed = withVerdict(suite, 'regressed');
    const lead = regressed.find((id) => id === suite.comparison?.metric) ?? regressed[0];
    const { baseline, delta, rule, reason } = suite.metrics[lead] ?? {};
    if (typeof baseline !== 'number' || typeof delta !== 'number' || !reason)
        return [];
    const now = baseline + delta;
    const moved = `${_metrics_table_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[lead].label} ${delta > 0 ? 'rose' : 'fell'} by ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .sizeText */ .lP)(delta)}`;
    const others = regressed.filter((id) => id !== lead);
    const rest = others.length > 0 ? `; ${labelsOf(others)} regressed too` : '';
    const range = `from ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctText */ .sW)(baseline, now)} to ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctText */ .sW)(now, baseline)}`;
    return [`${moved}, ${range}, ${BROKEN_RULE[reason](`\`${rule}\``)}${rest}.`];
}
const brokenLimits = (suite) => (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .metricsOf */ .Ps)(suite).flatMap(([id, { value, limits }]) => limits
    .filter(({ met }) => !met)
    .map(({ operator, bound }) => {
    const shown = value === null ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreText */ .QO)(value) : (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctText */ .sW)(value, bound);
    return `${_metrics_table_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[id].label} is ${shown}, outside the limit \`${id} ${operator} ${bound}\`.`;
}));
/** Every reason why a suite did not simply pass, the weightiest first. */
const causesOf = (suite) => suite.status === 'error'
    ? suite.errors.map(_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .located */ .t4)
    : [...brokenLimits(suite), ...regression(suite), ...suite.failures];
function suiteSentence(suite) {
    const [cause] = causesOf(suite);
    if (cause !== undefined)
        return cause;
    if (!suite.comparison) {
        const limits = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .metricsOf */ .Ps)(suite).some(([, metric]) => metric.limits.length > 0) ? ', within the limits' : '';
        return `Scored ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(suite.documentCount, 'document')}${limits}; nothing was compared.`;
    }
    const documents = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(suite.comparison.compared, 'document');
    const improved = withVerdict(suite, 'improved');
    const worse = withVerdict(suite, 'tolerated');
    const tolerated = worse.filter((id) => suite.metrics[id]?.rule !== 'off');
    const changes = [
        ...(improved.length > 0 ? [`${labelsOf(improved)} improved`] : []),
        ...(tolerated.length > 0 ? [`${labelsOf(tolerated)} got worse within tolerance`] : []),
        ...(tolerated.length === 0 && worse.length > 0 ? [`${labelsOf(worse)} got worse, ungated`] : []),
    ];
    return changes.length > 0
        ? `No regression on ${documents}: ${changes.join('; ')}.`
        : `No score changed on ${documents}.`;
}
const suiteHeadline = (suite) => `${STATUS_WORDS[suite.status]}: ${suiteSentence(suite)}`;
/** The verdict and its cause, in one line. */
function headline({ status, suites }) {
    if (suites.length === 1)
        return suiteHeadline(suites[0]);
    if (status === 'passed')
        return `Passed: No regression in ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(suites.length, 'suite')}.`;
    const [gravest] = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_4__/* .gravestFirst */ .Ln)(suites);
    const alike = suites.filter((suite) => suite.status === gravest.status).length;
    return `${STATUS_WORDS[status]} in ${alike} of ${suites.length} suites. In ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(gravest.name)}: ${suiteSentence(gravest)}`;
}


/***/ }),

/***/ 5842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GJ: () => (/* binding */ COMMENT_BYTES),
/* harmony export */   Gc: () => (/* binding */ renderMarkdown),
/* harmony export */   R$: () => (/* binding */ SUMMARY_BYTES)
/* harmony export */ });
/* unused harmony export renderBlocks */
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3073);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6713);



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
const PLAIN_WORD = /^(?:[\p{L}\p{M}\p{N}.,;:()'%+…·‖→↑↓-]*|n\/a)$/u;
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
const prose = (text) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .splitMessage */ .kw)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(text, LONGEST_MESSAGE))
    .map((part) => (part.literal ? code(part.text) : words(part.text)))
    // Code spans that touch would run together into one longer fence.
    .reduce((line, part) => line + (line.endsWith('`') && part.startsWith('`') ? ' ' : '') + part, '')
    .trim();
function renderBlock(block) {
    switch (block.kind) {
        case 'verdict':
            return `${ICONS[block.status]} ${prose(block.text).replace(/^[\w ]+[:.]/, '**$&**')}`;
        case 'heading':
            return `#### ${prose(block.text)}`;
        case 'paragraph':
            return prose(block.text);
        case 'footer':
            return block.text && `<sub>${prose(block.text)}</sub>`;
        case 'drawing': {
            const text = block.text.split('\n').map(_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK).join('\n');
            return `${fenceFor(text, 3)}text\n${text}\n${fenceFor(text, 3)}`;
        }
        case 'notices':
            return block.items.length === 0
                ? ''
                : `> [!NOTE]\n${block.items.map((item) => `> ${prose(item)}`).join('\n>\n')}`;
        case 'list':
            return block.items.map((item) => `- ${prose(item)}`).join('\n');
        case 'details':
            return `<details><summary>${block.summary}</summary>\n\n${renderBlocks(block.blocks)}\n\n</details>`;
        case 'table': {
            const cell = (text) => TONE_ICONS[(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .toneOf */ .YV)(text) ?? 'none'] + prose(text).replaceAll('|', '\\|');
            const row = (cells) => `| ${cells.join(' | ')} |`;
            const rule = block.header.map((_, at) => (block.numeric.includes(at) ? '--:' : ':--'));
            return [row(block.header.map(cell)), row(rule), ...block.rows.map((cells) => row(cells.map(cell)))].join('\n');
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
/** The report in at most `mostBytes`, which it reaches by dropping whole sections. */
function renderMarkdown(result, mostBytes = COMMENT_BYTES, scoresOnly = false) {
    let markdown = '';
    for (const detail of lessAndLess(result.suites.length)) {
        markdown = `${renderBlocks((0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outline */ .r)(result, { ...detail, scoresOnly }))}\n`;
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
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2314);

const NO_VALUE = 'n/a';
const DECIMALS = 4;
const scoreText = (score) => (score === null ? NO_VALUE : score.toFixed(DECIMALS));
/** Takes as many decimals as it needs not to look like zero. */
function sizeText(size) {
    const magnitude = Math.abs(size);
    if (magnitude <= _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR)
        return '0';
    return magnitude.toFixed(magnitude < 10 ** -DECIMALS ? 1 - Math.floor(Math.log10(magnitude)) : DECIMALS);
}
const changeText = (change) => (change > _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR ? '+' : change < -_metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR ? '-' : '') + sizeText(change);
/** Takes as many decimals as it needs not to look like the number it is set against. */
function distinctText(value, other) {
    let decimals = DECIMALS;
    while (decimals < 12 && Math.abs(value - other) > _metrics_table_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR && value.toFixed(decimals) === other.toFixed(decimals))
        decimals++;
    return value.toFixed(decimals);
}


/***/ }),

/***/ 6713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ labelOf),
/* harmony export */   r: () => (/* binding */ outline)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2550);
/* harmony import */ var _metrics_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2314);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8457);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1719);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8985);






const DIRECTIONS = { lower: '↓', higher: '↑', 'nearer 1': '→1' };
const labelOf = (id) => `${_metrics_table_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[id].label} ${DIRECTIONS[_metrics_table_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[id].better]}`;
function verdictText({ verdict, rule, limits }) {
    const words = verdict === 'tolerated' && rule === 'off' ? 'worse, not gated' : (verdict ?? '');
    const bounds = limits.map(({ operator, bound, met }) => `${met ? 'meets' : 'breaks'} \`${operator} ${bound}\``);
    return [words, ...bounds].filter(Boolean).join(', ');
}
function nowText({ value, baseline, delta }) {
    const compared = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(baseline === null || delta === null ? value : baseline + delta);
    return compared === (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(value) ? compared : `${compared} (all: ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(value)})`;
}
const intervalText = ({ interval }) => interval?.map(_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .changeText */ .k0).join(' to ') ?? _numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_VALUE */ .GY;
function metricsTable(suite, gated) {
    const metrics = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_5__/* .metricsOf */ .Ps)(suite);
    const has = (test) => metrics.some(([, metric]) => test(metric));
    const compared = has(({ baseline }) => baseline !== null);
    const all = [
        ['Baseline', compared, ({ baseline }) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreText */ .QO)(baseline)],
        [compared ? 'Now' : 'Score', true, nowText],
        ['Change', compared, ({ delta }) => (delta === null ? _numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_VALUE */ .GY : (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .changeText */ .k0)(delta))],
        ['95% interval', has(({ interval }) => interval?.some(Boolean)), intervalText],
        ['Average', !compared, ({ average }) => average],
        ['Verdict', gated && has(verdictText), verdictText],
    ];
    const columns = all.filter(([, shown]) => shown);
    return {
        kind: 'table',
        header: ['Metric', ...columns.map(([title]) => title)],
        rows: metrics.map(([id, metric]) => [labelOf(id), ...columns.map(([, , cell]) => cell(metric))]),
        numeric: columns.flatMap(([title], at) => (title === 'Verdict' || title === 'Average' ? [] : at + 1)),
    };
}
function changesText({ metric, better, worse, compared, boundaries: { baseline, now } }) {
    const kinds = [
        ['missed', 'missed'],
        ['extra', 'extra'],
        ['near', 'near misses'],
    ].map(([kind, name]) => {
        const change = now[kind] - baseline[kind];
        return `${name} ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(now[kind])} (${change > 0 ? '+' : ''}${change === 0 ? 'same' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(change)})`;
    });
    const documents = `${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(worse)} of ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(compared, 'document')} got worse and ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(better)} better`;
    return `By ${_metrics_table_js__WEBPACK_IMPORTED_MODULE_1__/* .METRICS */ .Cb[metric].label}, ${documents}. Boundaries: ${kinds.join(', ')}.`;
}
function provenance({ comparison, settings, documentCount }) {
    const signature = Object.entries(settings).map(([key, value]) => `${key} ${value}`);
    return [
        documentCount > 0 ? (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(documentCount, 'document') : '',
        comparison ? `baseline ${comparison.source}` : '',
        signature.join(', '),
    ].filter(Boolean);
}
function suiteBlocks(suite, drawn, gated) {
    const { comparison } = suite;
    const hasChanged = comparison && (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_5__/* .metricsOf */ .Ps)(suite).some(([, { verdict }]) => verdict !== 'unchanged');
    const blocks = [
        { kind: 'list', items: gated || suite.status === 'error' ? (0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .causesOf */ .cZ)(suite).slice(1) : [] },
        { kind: 'notices', items: suite.notices },
        (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_5__/* .metricsOf */ .Ps)(suite).length > 0 && metricsTable(suite, gated),
        hasChanged && comparison.compared > 0 && { kind: 'paragraph', text: changesText(comparison) },
        ...(comparison && drawn ? (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .worstBlock */ .DF)(comparison) : []),
        suite.advice.length > 0 && { kind: 'paragraph', text: suite.advice.join(' ') },
    ];
    return blocks.filter((block) => block !== false && block !== undefined);
}
/** The whole report: a reviewer learns the verdict from the first line and the cause from the first screen. */
function outline(result, detail = {}) {
    const { scoresOnly, drawn = Infinity, sections = Infinity, listed = Infinity } = detail;
    const { status, run } = result;
    const suites = (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_5__/* .gravestFirst */ .Ln)(result.suites);
    const verdict = scoresOnly && status !== 'error' ? [] : [{ kind: 'verdict', status, text: (0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(result) }];
    const footer = (parts) => ({ kind: 'footer', text: parts.filter(Boolean).join(' · ') });
    const ofRun = [
        run.commit ? `commit ${run.commit.slice(0, 7)}` : '',
        run.name === 'default' ? '' : `name ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(run.name)}`,
        run.directory ? `in ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(run.directory)}` : '',
        `seg-eval ${run.release}`,
    ];
    if (suites.length === 1 && sections > 0) {
        return [
            ...verdict,
            ...suiteBlocks(suites[0], drawn > 0, !scoresOnly),
            footer([...provenance(suites[0]), ...ofRun]),
        ];
    }
    const shown = suites
        .slice(0, sections)
        .flatMap((suite, at) => [
        { kind: 'heading', text: `Suite ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(suite.name)}` },
        ...(scoresOnly && suite.status !== 'error' ? [] : [{ kind: 'paragraph', text: (0,_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .suiteHeadline */ .V5)(suite) }]),
        ...suiteBlocks(suite, at < drawn, !scoresOnly),
        footer(provenance(suite)),
    ]);
    const rest = suites.slice(sections);
    const overview = [
        { kind: 'heading', text: `${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(rest.length, 'suite')} without room here, in full in \`result.json\`` },
        { kind: 'list', items: rest.slice(0, listed).map(({ name, status }) => `${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)}: ${_headline_js__WEBPACK_IMPORTED_MODULE_3__/* .STATUS_WORDS */ .ly[status]}`) },
    ];
    return [...verdict, ...shown, ...(rest.length > 0 ? overview : []), footer(ofRun)];
}


/***/ })

};
;