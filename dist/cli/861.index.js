"use strict";
exports.id = 861;
exports.ids = [861,209];
exports.modules = {

/***/ 2861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./dist/lib/core/errors.js
var errors = __webpack_require__(6995);
// EXTERNAL MODULE: ./dist/lib/gate/baseline-file.js
var baseline_file = __webpack_require__(9798);
// EXTERNAL MODULE: ./dist/lib/gate/judge.js + 3 modules
var judge = __webpack_require__(3160);
// EXTERNAL MODULE: ./dist/lib/gate/status.js
var gate_status = __webpack_require__(2550);
// EXTERNAL MODULE: ./dist/lib/pipeline/load.js + 3 modules
var load = __webpack_require__(5887);
// EXTERNAL MODULE: ./dist/lib/pipeline/save-baseline.js
var save_baseline = __webpack_require__(6332);
// EXTERNAL MODULE: ./dist/lib/pipeline/suites.js
var suites = __webpack_require__(3638);
// EXTERNAL MODULE: ./dist/lib/report/outline.js
var outline = __webpack_require__(6713);
// EXTERNAL MODULE: ./dist/lib/settings/schema.js + 1 modules
var schema = __webpack_require__(8571);
// EXTERNAL MODULE: ./dist/lib/sources/git.js
var sources_git = __webpack_require__(1209);
// EXTERNAL MODULE: ./dist/lib/sources/names.js
var names = __webpack_require__(3165);
// EXTERNAL MODULE: ./dist/lib/cli/output.js + 1 modules
var output = __webpack_require__(5305);
;// CONCATENATED MODULE: ./dist/lib/cli/workflow.js
const PREDICTION_STEP = `      - name: Make the predictions
        run: |
          echo "Replace this step with the one that writes your predictions." >&2
          exit 1
`;
const workflowText = ({ defaultBranch, directory, needsPredictionStep, }) => `name: Segmentation${directory && ` (${directory.replace(/[^\w/.-]/g, '-')})`}

on:
  pull_request:
    # Adding or removing the accept-regression label runs the check again.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches: [${JSON.stringify(defaultBranch)}]

permissions:
  contents: read
  pull-requests: write

jobs:
  seg-eval:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${needsPredictionStep ? PREDICTION_STEP : '      # If CI makes the predictions, do that here.\n'}      - uses: org/seg-eval-action@v1
${directory && `        with:\n          working-directory: ${JSON.stringify(directory)}\n`}`;

;// CONCATENATED MODULE: ./dist/lib/cli/init.js















const SCHEMA_LINE = '# yaml-language-server: $schema=https://raw.githubusercontent.com/org/seg-eval-action/v1/dist/config.schema.json';
function defaultBranchOf(git) {
    const remote = git.answer('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '');
    const usual = ['main', 'master'].find((branch) => git.commitOf(`refs/heads/${branch}`));
    return remote ?? usual ?? git.answer('symbolic-ref', '--short', 'HEAD') ?? 'main';
}
function refuseExisting(workspace, paths) {
    const existing = paths.filter((path) => workspace.stat(path));
    if (existing.length === 0)
        return;
    throw new errors/* SegEvalError */.YS(`Nothing was written, since init overwrites nothing and found ${(0,errors/* quoteAll */._R)(existing)}. Edit what is there, or move it away.`);
}
async function init({ workspace, settings }) {
    const { root } = workspace;
    const top = (0,sources_git.repositoryAround)(root) ?? root;
    const directory = top === root ? '' : (0,names/* withSlashes */.sq)((0,external_node_path_.relative)(top, root));
    const workflowName = `seg-eval${directory && `-${directory.replace(/\W+/g, '-')}`}.yml`;
    const workflow = (0,names/* withSlashes */.sq)((0,external_node_path_.relative)(root, (0,external_node_path_.join)(top, '.github', 'workflows', workflowName)));
    refuseExisting(workspace, [schema/* DEFAULT_CONFIG */.PV, workflow]);
    // An absolute path would not exist on the runner.
    const portable = (key) => String(settings[key] ?? '')
        .split('\n')
        .filter(Boolean)
        .map((path) => (0,names/* withSlashes */.sq)((0,external_node_path_.relative)(root, workspace.absolute(path))));
    const paths = Object.fromEntries(['gold', 'predicted', 'baseline'].filter((key) => key in settings).map((key) => [key, portable(key).join('\n')]));
    const config = { ...settings, ...paths, baseline: paths.baseline ?? baseline_file/* DEFAULT_BASELINE */.Mz };
    const plan = await (0,suites/* planRun */.nY)(workspace, config);
    const [baseline] = (0,save_baseline.baselinePaths)(workspace, plan);
    refuseExisting(workspace, [baseline]);
    const loaded = await (0,load/* loadSuite */.bu)(workspace, plan.suites[0], (0,output/* progressOnStderr */.tT)());
    (0,load/* refuseSelfComparison */.WR)(loaded);
    (0,judge/* requireSomethingToGate */.Q)(loaded.evaluation);
    const git = new sources_git.Git(root);
    const needsPredictionStep = git.ignores(loaded.predictedFiles[0].path);
    await (0,save_baseline.saveBaseline)(workspace, baseline, loaded.evaluation);
    await workspace.write(schema/* DEFAULT_CONFIG */.PV, `${SCHEMA_LINE}\n${(0,dist/* stringify */.As)(config)}`);
    await workspace.write(workflow, workflowText({ defaultBranch: defaultBranchOf(git), directory, needsPredictionStep }));
    const written = [schema/* DEFAULT_CONFIG */.PV, baseline, workflow];
    const predictions = needsPredictionStep
        ? `Git ignores the predictions, so fill in the step that makes them in ${workflow}.`
        : 'Commit gold and the predictions too, or add a step to the workflow that makes them.';
    await (0,output/* printBlocks */.se)([
        ...(0,outline/* outline */.r)((0,gate_status/* resultOf */.Bg)([loaded.evaluation.result], { name: plan.name }), { scoresOnly: true }),
        { kind: 'paragraph', text: `Wrote ${(0,errors/* quoteAll */._R)(written)}. Next:` },
        {
            kind: 'list',
            items: [
                `Run \`git add ${written.map(suites/* shellWord */.r7).join(' ')}\`, commit, and open a pull request.`,
                predictions,
                'After any change to the predictions, `seg-eval check` gives the verdict here.',
            ],
        },
    ]);
    return 0;
}


/***/ }),

/***/ 6332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ defaultBaselinePath),
/* harmony export */   baselinePaths: () => (/* binding */ baselinePaths),
/* harmony export */   saveBaseline: () => (/* binding */ saveBaseline)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9798);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3165);



const defaultBaselinePath = ({ isOneOfMany }, { name }) => isOneOfMany
    ? `seg-eval.${name.replace(/[^\w-]/gu, (odd) => `+${odd.codePointAt(0)?.toString(16)}`)}.baseline.json`
    : _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_BASELINE */ .Mz;
/** Where each suite's baseline is to be written. */
function baselinePaths(workspace, plan) {
    const owners = new Map();
    return plan.suites.map((suite) => {
        const [path, ...more] = suite.baseline ?? [defaultBaselinePath(plan, suite)];
        if (more.length > 0 || (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_2__/* .splitGlob */ .VK)(path) || /\.gz$/i.test(path)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`A baseline is written to one plain JSON file. Set \`baseline\` to a path such as ${_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_BASELINE */ .Mz}.`);
        }
        const owner = owners.get(workspace.absolute(path));
        if (owner !== undefined) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
                file: path,
                message: `Is the baseline of both ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(owner)} and ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(suite.name)}. Give each suite its own.`,
            });
        }
        owners.set(workspace.absolute(path), suite.name);
        return path;
    });
}
/** Writes only to a new path or over a baseline file, so that no data is lost to a mistyped path. */
async function saveBaseline(workspace, path, evaluation) {
    const stats = workspace.stat(path);
    if (stats) {
        const [file] = stats.isFile() && stats.size < 500e6 ? await workspace.find(path) : [];
        const text = file ? new TextDecoder().decode(file.read()) : undefined;
        if (text === undefined || (text.trim() !== '' && !(0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isBaselineFile */ .MP)(text))) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
                file: path,
                message: 'Is not a baseline file, so it was left as it is. Set `baseline` to a new path.',
            });
        }
        (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseNewer */ ._$)(text, path);
    }
    await workspace.write(path, (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeBaseline */ .B9)(evaluation));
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


/***/ }),

/***/ 1209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git),
/* harmony export */   repositoryAround: () => (/* binding */ repositoryAround)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



const TIMEOUT_MS = 300_000;
/** The top of the repository that holds a path, whether or not the path exists or git is installed. */
function repositoryAround(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, '.git')))
        return path;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path) === path ? undefined : repositoryAround((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path));
}
/** One repository on disk. */
class Git {
    directory;
    constructor(directory) {
        this.directory = directory;
    }
    bytes(args, { input, env, mostBytes } = {}) {
        const { status, stdout, stderr, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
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
        throw new Error(`git: ${error?.message ?? stderr.toString().trim().split('\n').at(-1)}`);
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
    commitOf(ref) {
        return this.answer('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
    }
    ignores(path) {
        return Boolean(this.answer('ls-files', '--others', '--ignored', '--exclude-standard', '--', path));
    }
    /** From the commit itself, since a shallow clone hides them from `rev-parse`. */
    parentsOf(commit) {
        const header = this.answer('cat-file', 'commit', commit)?.split('\n\n')[0];
        return header?.match(/(?<=^parent )\w+$/gm) ?? (header === undefined ? undefined : []);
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


/***/ })

};
;