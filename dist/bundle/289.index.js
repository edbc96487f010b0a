"use strict";
exports.id = 289;
exports.ids = [289,865];
exports.modules = {

/***/ 1289:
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
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/report/outline.js + 1 modules
var outline = __webpack_require__(295);
// EXTERNAL MODULE: ./dist/lib/result/status.js
var result_status = __webpack_require__(9860);
// EXTERNAL MODULE: ./dist/lib/run/check/judge.js
var judge = __webpack_require__(2226);
// EXTERNAL MODULE: ./dist/lib/run/load.js + 7 modules
var load = __webpack_require__(5137);
// EXTERNAL MODULE: ./dist/lib/run/save-baseline.js
var save_baseline = __webpack_require__(2865);
// EXTERNAL MODULE: ./dist/lib/run/setup/suites.js
var suites = __webpack_require__(8687);
;// CONCATENATED MODULE: ./dist/lib/settings/pinned.js
/** A decision on which all of a side's kinds of file agree. */
function agreed({ plans }, name) {
    const values = new Set(plans.map((plan) => plan[name].value));
    return values.size === 1 ? [...values][0] : undefined;
}
/** The settings that say outright what was inferred, so that no guess can flip between runs. */
function pinnedSettings({ sides: { gold, predicted }, grouping }) {
    const fieldOf = (side) => {
        const [{ wrapper }] = side.plans;
        const field = agreed(side, 'field');
        return side.chosen ?? (field !== undefined && wrapper !== undefined ? `${wrapper}[].${field}` : field);
    };
    const ids = [gold, predicted].flatMap((side) => agreed(side, 'id') ?? []);
    const settings = {
        'gold-format': agreed(gold, 'format'),
        'gold-field': fieldOf(gold),
        'predicted-format': agreed(predicted, 'format'),
        'predicted-field': fieldOf(predicted),
        'id-field': [...new Set(ids)].join(', ') || undefined,
        unit: agreed(gold, 'unit') === 'word' ? 'word' : undefined,
        'group-by': grouping.value === 'none' ? undefined : grouping.value,
    };
    return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

// EXTERNAL MODULE: ./dist/lib/settings/schema.js + 1 modules
var schema = __webpack_require__(8571);
// EXTERNAL MODULE: ./dist/lib/settings/validate.js
var validate = __webpack_require__(5644);
// EXTERNAL MODULE: ./dist/lib/sources/names.js
var names = __webpack_require__(3165);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: ./dist/lib/cli/output.js
var output = __webpack_require__(5636);
;// CONCATENATED MODULE: ./dist/lib/cli/workflow.js
const PREDICTION_STEP = `      - name: Make the predictions
        run: |
          echo "Replace this step with the one that writes your predictions." >&2
          exit 1
`;
const UPLOAD_STEP = `      - name: Keep report.html and the candidate baseline
        # This version of upload-artifact does not run on GitHub Enterprise Server.
        if: >-
          !cancelled() && steps.gate.outputs.report-dir &&
          (github.server_url == 'https://github.com' || endsWith(github.server_url, '.ghe.com'))
        continue-on-error: true
        uses: actions/upload-artifact@v7
        with:
          name: seg-eval
          path: \${{ steps.gate.outputs.report-dir }}
`;
/** A required check goes by its job's name alone, so each folder's job needs its own. */
const jobName = (directory) => `seg-eval${directory && `-${directory.replace(/\W+/g, '-')}`}`;
/** Every folder's workflow has the same name, which is the one that the recipe for forks waits for. */
const workflowText = ({ defaultBranch, directory, needsPredictionStep, }) => `name: Segmentation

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
  ${jobName(directory)}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${needsPredictionStep ? PREDICTION_STEP : '      # If CI makes the predictions, do that here.\n'}      - id: gate
        uses: org/seg-eval-action@v1
${directory && `        with:\n          working-directory: ${JSON.stringify(directory)}\n`}${UPLOAD_STEP}`;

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
    throw new errors/* SegEvalError */.YS(`Nothing was written, since init overwrites nothing and found ${(0,wording/* quoteAll */._R)(existing)}. Edit what is there, or move it away.`);
}
/** The config with all that was inferred, as far as settings can say it and still read the files alike. */
async function withPlan(workspace, config, { reading, result }) {
    const all = Object.entries(pinnedSettings(reading));
    for (const pinned of [all, all.filter(([name]) => name !== 'id-field')]) {
        const candidate = { ...config, ...Object.fromEntries(pinned.filter(([name]) => config[name] === undefined)) };
        const again = await (0,load/* loadSuite */.bu)(workspace, (await (0,suites/* planRun */.nY)(workspace, candidate)).suites[0]).catch(errors/* problemsOf */.GW);
        if ('result' in again && JSON.stringify(again.result.metrics) === JSON.stringify(result.metrics))
            return candidate;
    }
    return config;
}
async function init({ workspace, settings }) {
    const { root } = workspace;
    const { git } = workspace.checkout('.');
    const top = git.directory;
    const directory = top === root ? '' : (0,names/* pathFrom */.Iw)(top, root);
    const workflow = (0,names/* pathFrom */.Iw)(root, (0,external_node_path_.join)(top, '.github', 'workflows', `${jobName(directory)}.yml`));
    refuseExisting(workspace, [...schema/* CONFIG_NAMES */.We, workflow]);
    // An absolute path would not exist on the runner.
    const portable = (path) => (0,names/* pathFrom */.Iw)(root, workspace.absolute(path));
    const given = (0,validate/* suiteSettings */._)(settings);
    const paths = Object.fromEntries(['gold', 'predicted', 'text', 'vocabulary', 'baseline'].map((key) => [
        key,
        given[key]?.map(portable).join('\n'),
    ]));
    const config = { ...settings, ...paths, baseline: paths.baseline ?? schema/* DEFAULT_BASELINE */.Mz };
    const plan = await (0,suites/* planRun */.nY)(workspace, config);
    const [baseline] = (0,save_baseline.baselinePaths)(workspace, plan);
    refuseExisting(workspace, [baseline]);
    const loaded = await (0,load/* loadSuite */.bu)(workspace, plan.suites[0], (0,output/* progressOnStderr */.tT)());
    (0,load/* refuseSelfComparison */.WR)(loaded);
    (0,judge/* requireSomethingToGate */.Q)(loaded);
    const needsPredictionStep = git.ignores(workspace.absolute(loaded.files.predicted[0].path));
    await (0,save_baseline.saveBaseline)(workspace, baseline, loaded);
    await workspace.write(schema/* DEFAULT_CONFIG */.PV, `${SCHEMA_LINE}\n${(0,dist/* stringify */.As)(await withPlan(workspace, config, loaded))}`);
    await workspace.write(workflow, workflowText({ defaultBranch: defaultBranchOf(git), directory, needsPredictionStep }));
    const written = [schema/* DEFAULT_CONFIG */.PV, baseline, workflow];
    const predictions = needsPredictionStep
        ? `Git ignores the predictions, so fill in the step that makes them in ${workflow}.`
        : 'Commit gold and the predictions too, or add a step to the workflow that makes them.';
    await (0,output/* printBlocks */.se)([
        ...(0,outline/* outline */.r)((0,result_status/* resultOf */.Bg)([loaded.result], { name: plan.name }), { scoresOnly: true }),
        { kind: 'paragraph', text: `Wrote ${(0,wording/* quoteAll */._R)(written)}. Next:` },
        {
            kind: 'list',
            items: [
                `Run \`git add ${written.map(suites/* shellWord */.r7).join(' ')}\`, commit, and open a pull request.`,
                predictions,
                `To block merges, require the status check \`${jobName(directory)}\`.`,
                'After any change to the predictions, `seg-eval check` gives the verdict here.',
            ],
        },
    ]);
    return 0;
}


/***/ }),

/***/ 2865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   baselinePaths: () => (/* binding */ baselinePaths),
/* harmony export */   saveBaseline: () => (/* binding */ saveBaseline),
/* harmony export */   updateBaseline: () => (/* binding */ updateBaseline)
/* harmony export */ });
/* harmony import */ var _baseline_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2832);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1367);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3767);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3165);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4500);
/* harmony import */ var _history_drift_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4934);
/* harmony import */ var _score_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8356);
/* harmony import */ var _setup_suites_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8687);








/** Where each suite's baseline is to be written. */
function baselinePaths(workspace, plan) {
    const owners = new Map();
    return plan.suites.map((suite) => {
        const [path, ...more] = (0,_setup_suites_js__WEBPACK_IMPORTED_MODULE_6__/* .baselinePathsOf */ .XM)(suite);
        if (more.length > 0 || (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_3__/* .splitGlob */ .VK)(path) || /\.gz$/i.test(path)) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS(`A baseline is written to one plain JSON file. Set \`baseline\` to a path such as ${suite.defaultBaseline}.`);
        }
        const owner = owners.get(workspace.absolute(path));
        if (owner !== undefined) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS({
                file: path,
                message: `Is the baseline of both ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(owner)} and ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(suite.name)}. Give each suite its own.`,
            });
        }
        owners.set(workspace.absolute(path), suite.name);
        return path;
    });
}
/** Writes only to a new path or over a baseline file, so that no data is lost to a mistyped path. */
async function saveBaseline(workspace, path, scored) {
    const stats = workspace.stat(path);
    if (stats) {
        const [file] = stats.isFile() && stats.size <= _input_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_BYTES */ .uZ ? await workspace.find(path) : [];
        const text = file ? new TextDecoder().decode(file.read()) : undefined;
        if (text === undefined || (text.trim() !== '' && !(0,_baseline_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isBaselineFile */ .MP)(text))) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS({
                file: path,
                message: 'Is not a baseline file, so it was left as it is. Set `baseline` to a new path.',
            });
        }
        (0,_baseline_file_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseNewer */ ._$)(text, path);
    }
    await workspace.write(path, (0,_baseline_file_js__WEBPACK_IMPORTED_MODULE_0__/* .writeBaseline */ .B9)(scored.reading.gold, scored.reading.runs, scored.result));
}
/** The predictions that the baseline should hold from now on. Nothing if it should stay as it is. */
function advancedBaseline(suite, scored, { result, judgement }) {
    if (result.status === 'no-baseline' || result.status === 'accepted')
        return scored;
    if (result.status !== 'passed' || !judgement)
        return undefined;
    const { baseline: old } = judgement;
    const { runs } = scored.reading;
    const today = (0,_history_drift_js__WEBPACK_IMPORTED_MODULE_4__/* .asBaseline */ .SB)(scored);
    if ((0,_history_drift_js__WEBPACK_IMPORTED_MODULE_4__/* .isRealGain */ .AC)(scored, old, today))
        return scored;
    if (old.added + old.removed + old.edited === 0)
        return undefined;
    const kept = (0,_history_drift_js__WEBPACK_IMPORTED_MODULE_4__/* .withNewGold */ .ph)(old, today).runs.map((segmentations, at) => {
        const { name, predictions } = runs[at % runs.length];
        return {
            name,
            predictions: predictions.map(({ file, line }, row) => ({ ...segmentations[row], file, line })),
        };
    });
    return (0,_score_js__WEBPACK_IMPORTED_MODULE_5__/* .scoreReading */ .n)({ ...scored.reading, runs: kept }, suite);
}
/** Rewrites the baseline if the check allows, and says which in the result. */
async function updateBaseline(workspace, path, suite, scored, check) {
    const { result } = check;
    const noting = (what) => ({
        ...result,
        notices: [...result.notices, `The baseline ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(path)} ${what}.`],
    });
    const isMissing = result.status === 'passed' && (await workspace.find(path)).length === 0;
    const next = advancedBaseline(suite, scored, check) ?? (isMissing ? scored : undefined);
    if (!next)
        return noting(`was not updated, since ${result.status === 'passed' ? 'there is no real gain and gold is the same' : 'the gate failed'}`);
    await saveBaseline(workspace, path, next);
    return {
        ...noting(`now ${next === scored ? 'holds these predictions' : "covers today's gold"}, in the workspace`),
        advice: [],
    };
}


/***/ })

};
;