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
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __webpack_require__(8727);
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

// EXTERNAL MODULE: ./dist/lib/pipeline/save-baseline.js
var save_baseline = __webpack_require__(6332);
;// CONCATENATED MODULE: ./dist/lib/pipeline/run.js





async function runSuite(host, suite, mode, updatedPath) {
    const outcome = { suite, result: (0,gate_status/* emptySuite */.IQ)(suite.name) };
    try {
        const loaded = await (0,load/* loadSuite */.bu)(host.workspace, suite, host.progress);
        Object.assign(outcome, { loaded, result: loaded.evaluation.result });
        if (mode === 'score')
            return outcome;
        host.progress?.('Comparing with the baseline', 0);
        Object.assign(outcome, await (await Promise.all(/* import() */[__webpack_require__.e(453), __webpack_require__.e(213)]).then(__webpack_require__.bind(__webpack_require__, 5213))).checkSuite(host, suite, loaded));
        if (updatedPath !== undefined)
            outcome.result.notices.push(await (0,save_baseline/* updateBaseline */.R)(host.workspace, updatedPath, loaded.evaluation, outcome.result));
        return outcome;
    }
    catch (error) {
        // Whatever was learnt before the error is still reported.
        return { ...outcome, result: { ...outcome.result, status: 'error', errors: (0,core_errors/* problemsOf */.GW)(error) } };
    }
}
/** The one pipeline behind every door. One suite's bad input does not stop the others. */
async function runPlan(host, plan, request) {
    const { mode, perDocument, provenance = { name: plan.name }, notices = [] } = request;
    const updatedPaths = request.updatesBaseline ? (0,save_baseline.baselinePaths)(host.workspace, plan) : [];
    const outcomes = [];
    for (const [index, suite] of plan.suites.entries())
        outcomes.push(await runSuite(host, suite, mode, updatedPaths[index]));
    const suites = outcomes.map(({ result, loaded, compared }) => ({
        ...result,
        notices: [...notices, ...result.notices],
        ...(perDocument && loaded && { documents: documentScores(loaded.evaluation, compared) }),
    }));
    const run = { plan, outcomes, result: (0,gate_status/* resultOf */.Bg)(suites, provenance) };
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
    return [{ kind: 'heading', text: `Documents of ${(0,words/* quote */.hD)(suite.name)}` }, table];
}
async function deliver({ flags }, result, scoresOnly) {
    const isLoneError = result.status === 'error' && result.suites.length === 1;
    if (flags.json)
        (0,output/* print */.yy)((0,log_text/* jsonText */.s$)(result, 2));
    else if (flags.markdown)
        process.stdout.write((0,log_text/* withoutCommands */.Df)((0,markdown/* renderMarkdown */.Gc)(result, markdown/* COMMENT_BYTES */.GJ, scoresOnly)));
    else if (result.suites.some(({ documentCount }) => documentCount > 0) || !isLoneError) {
        // A lone suite's errors go to stderr alone.
        const blocks = (0,outline/* outline */.r)(result, { scoresOnly }).filter(({ kind }) => !isLoneError || (kind !== 'verdict' && kind !== 'list'));
        await (0,output/* printBlocks */.se)([...blocks, ...result.suites.flatMap(documentsTable)]);
    }
    for (const { name, errors } of result.suites) {
        for (const error of errors)
            (0,output/* tell */.qz)((0,log_text/* logLine */.BP)(`Error${isLoneError ? '' : ` in suite ${(0,words/* quote */.hD)(name)}`}: ${(0,core_errors/* located */.t4)(error)}`));
    }
    return result.status === 'error' ? 2 : result.status === 'failed' ? 1 : 0;
}
const score = async (invocation) => deliver(invocation, (await run(invocation, 'score')).result, true);
const check = async (invocation) => deliver(invocation, (await run(invocation, 'check')).result, false);
async function baseline(invocation) {
    const { workspace } = invocation;
    const { baselinePaths, saveBaseline } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 6332));
    const { plan, outcomes, result } = await run(invocation, 'score');
    const paths = baselinePaths(workspace, plan);
    for (const [index, { loaded }] of outcomes.entries()) {
        if (!loaded)
            continue;
        (0,load/* refuseSelfComparison */.WR)(loaded);
        await saveBaseline(workspace, paths[index], loaded.evaluation);
        (0,output/* tell */.qz)((0,log_text/* logLine */.BP)(`Wrote ${(0,words/* counted */.hS)(loaded.evaluation.gold.ids.length, 'document')} to ${(0,words/* quote */.hD)(paths[index])}.`));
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
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8727);


/** For the command and the library: there is a base commit only when `baseline-ref` names one. */
function localHost(workspace) {
    const commitAt = async (path, ref) => {
        const { checkoutOf, Git } = await __webpack_require__.e(/* import() */ 209).then(__webpack_require__.bind(__webpack_require__, 1209));
        const { Commit } = await __webpack_require__.e(/* import() */ 312).then(__webpack_require__.bind(__webpack_require__, 1312));
        const top = checkoutOf(workspace, path);
        const git = new Git(top);
        const sha = git.commitOf(ref);
        if (sha)
            return new Commit({ sha, stores: [git], top, workingDirectory: workspace.root });
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`Git finds no commit named ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(ref)} here, so nothing was compared. Fetch it, or correct \`baseline-ref\`.`);
    };
    return {
        workspace,
        baseCommit: async (path, ref) => (ref === undefined ? undefined : commitAt(path, ref)),
        headCommit: async (path) => commitAt(path, 'HEAD').catch(() => undefined),
    };
}


/***/ }),

/***/ 6332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ updateBaseline),
/* harmony export */   baselinePaths: () => (/* binding */ baselinePaths),
/* harmony export */   saveBaseline: () => (/* binding */ saveBaseline)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8727);
/* harmony import */ var _formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5696);
/* harmony import */ var _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9798);
/* harmony import */ var _gate_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2550);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3165);






/** Where each suite's baseline is to be written. */
function baselinePaths(workspace, plan) {
    const owners = new Map();
    return plan.suites.map((suite) => {
        const [path, ...more] = suite.baseline ?? [suite.defaultBaseline];
        if (more.length > 0 || (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_3__/* .splitGlob */ .VK)(path) || /\.gz$/i.test(path)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`A baseline is written to one plain JSON file. Set \`baseline\` to a path such as ${suite.defaultBaseline}.`);
        }
        const owner = owners.get(workspace.absolute(path));
        if (owner !== undefined) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
                file: path,
                message: `Is the baseline of both ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(owner)} and ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(suite.name)}. Give each suite its own.`,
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
        const [file] = stats.isFile() && stats.size <= _formats_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_BYTES */ .u ? await workspace.find(path) : [];
        const text = file ? new TextDecoder().decode(file.read()) : undefined;
        if (text === undefined || (text.trim() !== '' && !(0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__/* .isBaselineFile */ .MP)(text))) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
                file: path,
                message: 'Is not a baseline file, so it was left as it is. Set `baseline` to a new path.',
            });
        }
        (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseNewer */ ._$)(text, path);
    }
    await workspace.write(path, (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_2__/* .writeBaseline */ .B9)(evaluation));
}
/** A tolerated drop leaves the baseline alone, so that such drops cannot pile up. */
const mayBecomeBaseline = (suite) => suite.status === 'no-baseline' ||
    suite.status === 'accepted' ||
    (suite.status === 'passed' &&
        (0,_gate_status_js__WEBPACK_IMPORTED_MODULE_5__/* .metricsOf */ .Ps)(suite).every(([, { verdict, rule }]) => verdict !== 'tolerated' || rule === 'off'));
/** Rewrites the baseline if the result allows, and returns a notice that says which. */
async function updateBaseline(workspace, path, evaluation, result) {
    if (!mayBecomeBaseline(result))
        return `The baseline ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(path)} was not updated, since a gated metric or the comparison got worse.`;
    await saveBaseline(workspace, path, evaluation);
    return `The baseline ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(path)} now holds these predictions, in the workspace.`;
}


/***/ }),

/***/ 5842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GJ: () => (/* binding */ COMMENT_BYTES),
/* harmony export */   Gc: () => (/* binding */ renderMarkdown),
/* harmony export */   R$: () => (/* binding */ SUMMARY_BYTES)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8727);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3073);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6713);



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
const prose = (text) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .splitMessage */ .kw)((0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)(text, LONGEST_MESSAGE))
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
/** The report in at most `mostBytes`, which it reaches by dropping whole sections. */
function renderMarkdown(result, mostBytes = COMMENT_BYTES, scoresOnly = false) {
    let markdown = '';
    for (const detail of lessAndLess(result.suites.length)) {
        markdown = `${renderBlocks((0,_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .outline */ .r)(result, { ...detail, scoresOnly }))}\n`;
        if (new TextEncoder().encode(markdown).length <= mostBytes)
            break;
    }
    return markdown;
}


/***/ })

};
;