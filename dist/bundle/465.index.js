"use strict";
exports.id = 465;
exports.ids = [465];
exports.modules = {

/***/ 1465:
/***/ ((__unused_webpack___webpack_module__, __unused_webpack___webpack_exports__, __webpack_require__) => {


// EXTERNAL MODULE: ./dist/lib/model/errors.js
var model_errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __webpack_require__(601);
// EXTERNAL MODULE: ./dist/lib/result/status.js
var result_status = __webpack_require__(9860);
// EXTERNAL MODULE: ./dist/lib/sources/workspace.js + 1 modules
var workspace = __webpack_require__(5160);
// EXTERNAL MODULE: ./dist/lib/support/release.js
var release = __webpack_require__(453);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./dist/lib/settings/schema.js + 1 modules
var schema = __webpack_require__(8571);
// EXTERNAL MODULE: ./dist/lib/settings/validate.js
var validate = __webpack_require__(5644);
// EXTERNAL MODULE: ./dist/lib/settings/values.js
var values = __webpack_require__(8668);
;// CONCATENATED MODULE: ./dist/lib/cli/arguments.js






const kindOf = (setting) => setting in schema/* COMMAND_SHAPE */.YD ? values/* about */.Cv.get(schema/* COMMAND_SHAPE */.YD[setting])?.kind : undefined;
/** `--count-edge false` reads as the input of the same name does. */
function withSwitchValuesJoined(args) {
    const takesNext = (at) => kindOf(args[at]?.replace(/^--/, '')) === 'switch' && /^(true|false)$/.test(args[at + 1]);
    return args.flatMap((arg, at) => (takesNext(at) ? `${arg}=${args[at + 1]}` : takesNext(at - 1) ? [] : arg));
}
function parseInvocation(name, command, args) {
    const usage = (fault) => new model_errors/* SegEvalError */.YS(`${fault} See \`seg-eval ${name} --help\`.`);
    const known = [...Object.keys(command.flags), ...command.settings];
    const takesValue = (flag) => Object.hasOwn(command.flags, flag) ? command.flags[flag].value !== undefined : kindOf(flag) !== 'switch';
    const { tokens } = (0,external_node_util_.parseArgs)({
        args: withSwitchValuesJoined(args),
        options: Object.fromEntries(known.map((flag) => [flag, { type: takesValue(flag) ? 'string' : 'boolean' }])),
        strict: false,
        tokens: true,
    });
    const given = {};
    const operands = [];
    for (const token of tokens) {
        if (token.kind === 'positional')
            operands.push(token.value);
        if (token.kind !== 'option')
            continue;
        const { name: flag, value, inlineValue } = token;
        if (!known.includes(flag)) {
            throw usage(`Unknown flag ${(0,wording/* quote */.hD)(token.rawName)}. The flags are ${known.map((each) => `--${each}`).join(', ')}.`);
        }
        if (takesValue(flag) && (!value || (!inlineValue && value.startsWith('--'))))
            throw usage(`\`--${flag}\` needs a value.`);
        if (!takesValue(flag) && value !== undefined && kindOf(flag) !== 'switch')
            throw usage(`\`--${flag}\` takes no value.`);
        if (flag in given && kindOf(flag) !== 'list')
            throw usage(`\`--${flag}\` is given twice.`);
        given[flag] = flag in given ? `${given[flag]}\n${value}` : (value ?? true);
    }
    if (given.json && given.markdown)
        throw new model_errors/* SegEvalError */.YS('Choose one of `--json` and `--markdown`.');
    const surplus = command.operand?.endsWith('...') ? undefined : operands[command.operand ? 1 : 0];
    if (surplus !== undefined)
        throw usage(`Unexpected ${(0,wording/* quote */.hD)(surplus)}. Give each path after its flag, and a glob in quotation marks.`);
    if (command.operand && operands.length === 0)
        throw usage(`\`${name}\` needs ${command.operand}.`);
    const settings = Object.fromEntries(Object.entries(given).filter(([flag]) => !Object.hasOwn(command.flags, flag)));
    return { settings: (0,validate/* validLayer */.e)(settings, schema/* COMMAND_SHAPE */.YD), flags: given, operands };
}

// EXTERNAL MODULE: ./dist/lib/input/encodings/registry.js + 3 modules
var registry = __webpack_require__(8282);
// EXTERNAL MODULE: ./dist/lib/report/markdown.js
var markdown = __webpack_require__(5842);
// EXTERNAL MODULE: ./dist/lib/report/numbers.js
var numbers = __webpack_require__(8985);
// EXTERNAL MODULE: ./dist/lib/report/outline.js + 1 modules
var outline = __webpack_require__(295);
// EXTERNAL MODULE: ./dist/lib/report/scores.js
var scores = __webpack_require__(7656);
// EXTERNAL MODULE: ./dist/lib/run/load.js + 7 modules
var load = __webpack_require__(5137);
// EXTERNAL MODULE: ./dist/lib/run/local-host.js
var local_host = __webpack_require__(212);
// EXTERNAL MODULE: ./dist/lib/run/pipeline.js + 1 modules
var pipeline = __webpack_require__(300);
// EXTERNAL MODULE: ./dist/lib/run/setup/suites.js
var suites = __webpack_require__(8687);
// EXTERNAL MODULE: ./dist/lib/cli/output.js
var output = __webpack_require__(5636);
;// CONCATENATED MODULE: ./dist/lib/cli/evaluate.js













async function run({ workspace, settings, flags }, mode) {
    const host = { ...(0,local_host/* localHost */.O)(workspace), progress: (0,output/* progressOnStderr */.tT)() };
    return (0,pipeline/* runPlan */.F)(host, await (0,suites/* planRun */.nY)(workspace, settings), { mode, perDocument: flags['per-document'] === true });
}
function documentsTable(suite) {
    const ids = (0,result_status/* metricsOf */.Ps)(suite).map(([id]) => id);
    const rows = suite.documents?.map(({ id, scores }) => [
        id,
        ...ids.map((metric) => (0,numbers/* scoreText */.QO)(scores[metric] ?? null)),
    ]);
    if (!rows)
        return [];
    const table = {
        kind: 'table',
        header: ['Document', ...ids.map(scores/* labelOf */.Wy)],
        rows,
        numeric: ids.map((_, at) => at + 1),
    };
    return [{ kind: 'heading', text: `Documents of ${(0,wording/* quote */.hD)(suite.name)}` }, table];
}
async function deliver({ flags }, result, scoresOnly) {
    const isLoneError = result.status === 'error' && result.suites.length === 1;
    if (flags.json)
        (0,output/* print */.yy)((0,log_text/* jsonText */.s$)(result, 2));
    else if (flags.markdown)
        (0,output/* write */.M9)((0,log_text/* withoutCommands */.Df)((0,markdown/* renderMarkdown */.Gc)(result, markdown/* COMMENT_BYTES */.GJ, scoresOnly)));
    else if (result.suites.some(({ documentCount }) => documentCount > 0) || !isLoneError) {
        // A lone suite's errors go to stderr alone.
        const blocks = (0,outline/* outline */.r)(result, { scoresOnly }).filter(({ kind }) => !isLoneError || (kind !== 'verdict' && kind !== 'list'));
        await (0,output/* printBlocks */.se)([...blocks, ...result.suites.flatMap(documentsTable)]);
    }
    for (const { name, errors } of result.suites) {
        for (const error of errors)
            (0,output/* tell */.qz)((0,log_text/* logLine */.BP)(`Error${isLoneError ? '' : ` in suite ${(0,wording/* quote */.hD)(name)}`}: ${(0,model_errors/* located */.t4)(error)}`));
    }
    return result.status === 'error' ? 2 : result.status === 'failed' ? 1 : 0;
}
const score = async (invocation) => deliver(invocation, (await run(invocation, 'score')).result, true);
const check = async (invocation) => deliver(invocation, (await run(invocation, 'check')).result, false);
async function baseline(invocation) {
    const { workspace } = invocation;
    const { baselinePaths, saveBaseline } = await Promise.all(/* import() */[__webpack_require__.e(453), __webpack_require__.e(889), __webpack_require__.e(934), __webpack_require__.e(865)]).then(__webpack_require__.bind(__webpack_require__, 2865));
    const { plan, outcomes, result } = await run(invocation, 'score');
    const paths = baselinePaths(workspace, plan);
    for (const [index, { loaded }] of outcomes.entries()) {
        if (!loaded)
            continue;
        (0,load/* refuseSelfComparison */.WR)(loaded);
        await saveBaseline(workspace, paths[index], loaded);
        (0,output/* tell */.qz)((0,log_text/* logLine */.BP)(`Wrote ${(0,wording/* counted */.hS)(loaded.result.documentCount, 'document')} to ${(0,wording/* quote */.hD)(paths[index])}.`));
    }
    return deliver(invocation, result, true);
}

;// CONCATENATED MODULE: ./dist/lib/cli/commands.js



const ALL = Object.keys(schema/* COMMAND_SHAPE */.YD);
const except = (...left) => ALL.filter((setting) => !left.includes(setting));
const json = { help: 'Print the result as JSON.' };
const reportFlags = {
    json,
    markdown: { help: 'Print the pull request comment.' },
    'per-document': { help: "Add each document's scores." },
};
/** The rarer commands load on demand, so that the usual ones start sooner. */
const COMMANDS = {
    score: {
        summary: 'Print the scores.',
        flags: reportFlags,
        settings: ALL,
        run: score,
    },
    check: {
        summary: 'Score, compare with the baseline, and apply the gate.',
        flags: reportFlags,
        settings: ALL,
        run: check,
    },
    baseline: {
        summary: 'Write the baseline file named by --baseline (default seg-eval.baseline.json).',
        flags: reportFlags,
        settings: ALL,
        run: baseline,
    },
    explain: {
        summary: 'Draw one document: gold, baseline and predicted.',
        operand: 'ID',
        flags: {},
        settings: except('report-dir'),
        run: async (invocation) => (await Promise.all(/* import() */[__webpack_require__.e(889), __webpack_require__.e(657), __webpack_require__.e(214)]).then(__webpack_require__.bind(__webpack_require__, 214))).explain(invocation),
    },
    inspect: {
        summary: 'Show how the files are read, and why.',
        flags: { json },
        settings: except('report-dir'),
        run: async (invocation) => (await __webpack_require__.e(/* import() */ 381).then(__webpack_require__.bind(__webpack_require__, 4381))).inspect(invocation),
    },
    compare: {
        summary: 'Set several systems side by side on one gold, each against the first.',
        operand: 'PATH...',
        flags: { json, markdown: { help: 'Print the table as Markdown.' } },
        settings: except('predicted', 'baseline', 'baseline-ref', 'limits', 'report-dir'),
        run: async (invocation) => (await Promise.all(/* import() */[__webpack_require__.e(453), __webpack_require__.e(486)]).then(__webpack_require__.bind(__webpack_require__, 7486))).compare(invocation),
    },
    convert: {
        summary: 'Rewrite segmentations in another format.',
        operand: 'PATH',
        flags: {
            to: {
                value: 'FORMAT',
                help: `JSON Lines of ${registry/* WRITABLE_FORMATS */.Wp.join(', ')}, times; or segeval-json; or segeval-tsv, a folder. Required.`,
            },
            out: { value: 'PATH', help: 'A new file or folder to write. Default: standard output.' },
            field: { value: 'NAME', help: 'The key, column or annotator to read. Default: detected.' },
        },
        settings: schema/* READING_SETTINGS */.xk,
        run: async (invocation) => (await __webpack_require__.e(/* import() */ 552).then(__webpack_require__.bind(__webpack_require__, 3171))).convert(invocation),
    },
    agreement: {
        summary: "Measure agreement between gold's annotators.",
        flags: { metric: { value: 'b|s', help: 'The similarity to pool. Default: b.' }, json },
        settings: ['gold', 'near-miss', 'time-step', 'gold-format', 'gold-field', ...schema/* READING_SETTINGS */.xk, 'config', 'name'],
        run: async (invocation) => (await __webpack_require__.e(/* import() */ 345).then(__webpack_require__.bind(__webpack_require__, 8345))).agreement(invocation),
    },
    history: {
        summary: 'Show the scores over the git history of the predictions, or of the baseline file.',
        flags: { json },
        settings: except('baseline-ref', 'report-dir'),
        run: async (invocation) => (await Promise.all(/* import() */[__webpack_require__.e(657), __webpack_require__.e(287)]).then(__webpack_require__.bind(__webpack_require__, 5287))).history(invocation),
    },
    init: {
        summary: 'Check the files, then write a config, a first baseline and a workflow.',
        flags: {},
        settings: except('baseline-ref', 'report-dir', 'config', 'name'),
        run: async (invocation) => (await Promise.all(/* import() */[__webpack_require__.e(453), __webpack_require__.e(815), __webpack_require__.e(889), __webpack_require__.e(934), __webpack_require__.e(289)]).then(__webpack_require__.bind(__webpack_require__, 1289))).init(invocation),
    },
};

;// CONCATENATED MODULE: ./dist/lib/cli/help.js




const INDENT = 28;
const WIDTH = 100;
function entry(name, help) {
    const lines = help.replaceAll('`', '').match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?=\\s|$)`, 'g')) ?? [];
    return `  ${name.padEnd(INDENT - 3)} ${lines.join(`\n${' '.repeat(INDENT)}`)}`;
}
const generalHelp = () => [
    'seg-eval: scores text segmentations, and fails when they get worse.',
    '',
    'Usage: seg-eval COMMAND [flags]',
    '',
    ...Object.entries(COMMANDS).map(([name, { operand, summary }]) => entry(`${name} ${operand ?? ''}`, summary)),
    '',
    'Start with:  seg-eval score --gold gold.jsonl --predicted predicted.jsonl',
    'Flags:       seg-eval COMMAND --help. They override seg-eval.yml.',
    'Exit status: 0 passed, 1 the gate failed, 2 bad input or usage.',
].join('\n');
function commandHelp(name, { operand, summary, flags, settings }) {
    const setting = (key) => {
        const { description = '', accepts = '' } = values/* about */.Cv.get(schema/* COMMAND_SHAPE */.YD[key]) ?? {};
        return entry(`--${key}${kindOf(key) === 'switch' ? '' : ' VALUE'}`, key === 'format' ? `${description} It is ${accepts}.` : description);
    };
    return [
        `Usage: seg-eval ${name}${operand ? ` ${operand}` : ''} [flags]`,
        '',
        summary,
        '',
        ...Object.entries(flags).map(([flag, { value, help }]) => entry(`--${flag} ${value ?? ''}`, help)),
        ...settings.map(setting),
    ].join('\n');
}

;// CONCATENATED MODULE: ./dist/lib/cli/main.js










async function main_run([name, ...args]) {
    if (name === undefined) {
        (0,output/* tell */.qz)(generalHelp());
        return 2;
    }
    const commandNamed = (word) => Object.hasOwn(COMMANDS, word) ? COMMANDS[word] : undefined;
    const command = commandNamed(name);
    if (name === '--version' || name === '-v')
        (0,output/* print */.yy)(release/* RELEASE */.g);
    else if (name === 'help' && commandNamed(args[0]))
        (0,output/* print */.yy)(commandHelp(args[0], COMMANDS[args[0]]));
    else if (name === '--help' || name === '-h' || name === 'help')
        (0,output/* print */.yy)(generalHelp());
    else if (!command)
        throw new model_errors/* SegEvalError */.YS(`Unknown command ${(0,wording/* quote */.hD)(name)}. The commands are ${Object.keys(COMMANDS).join(', ')}.`);
    else if (args.includes('--help') || args.includes('-h'))
        (0,output/* print */.yy)(commandHelp(name, command));
    else {
        const invocation = { ...parseInvocation(name, command, args), workspace: new workspace/* Workspace */.a(process.cwd()) };
        return command.run(invocation);
    }
    return 0;
}
function fail(error) {
    const problems = (0,model_errors/* allProblemsOf */.NY)(error);
    for (const problem of problems)
        (0,output/* tell */.qz)(`Error: ${(0,log_text/* logLine */.BP)((0,model_errors/* located */.t4)(problem))}`);
    if (process.argv.includes('--json'))
        (0,output/* print */.yy)((0,log_text/* jsonText */.s$)((0,result_status/* errorResult */.WG)(problems, { name: 'default' }), 2));
    return 2;
}
// A reader such as `head` may close the pipe early; the exit status still gives the verdict.
process.stdout.on('error', (error) => {
    if (error.code !== 'EPIPE')
        process.exit(2);
});
void main_run(process.argv.slice(2))
    .catch(fail)
    .then((status) => {
    process.exitCode = status;
});


/***/ }),

/***/ 5636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   qz: () => (/* binding */ tell),
/* harmony export */   se: () => (/* binding */ printBlocks),
/* harmony export */   tT: () => (/* binding */ progressOnStderr),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3767);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2047);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4500);





/** Into a file, Node's own stream takes a short write on a full disk for success. */
function write(text) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(1).isFile())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(1, text);
        else
            process.stdout.write(text);
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SegEvalError */ .YS(`The output cannot be written (${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))}). Free some space, and run the command again.`);
    }
}
const print = (text) => write(`${text}\n`);
const tell = (text) => void process.stderr.write(`${text}\n`);
/** Arrows and bars are ours and one column wide. Only other text needs the width tables, which are slow to load. */
const MAY_BE_WIDE = /[^ -~↑↓→▁-█]/;
async function printBlocks(blocks) {
    const coloured = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
    const isWide = blocks.some((block) => block.kind === 'table' && block.rows.some((cells) => MAY_BE_WIDE.test(cells.join())));
    const terminal = {
        paint: (style, text) => (coloured ? (0,node_util__WEBPACK_IMPORTED_MODULE_1__.styleText)(style, text, { validateStream: false }) : text),
        widthOf: isWide ? (await __webpack_require__.e(/* import() */ 668).then(__webpack_require__.bind(__webpack_require__, 4668))).default : (text) => text.length,
    };
    print((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .renderTerminal */ .b)(blocks, terminal));
}
const LONG_RUN_BYTES = 20_000_000;
/** Names each stage on stderr, once the input is large enough to keep the user waiting. */
function progressOnStderr() {
    let isLong = false;
    return (stage, bytes) => {
        isLong ||= bytes > LONG_RUN_BYTES;
        if (isLong)
            tell(`${stage}…`);
    };
}


/***/ }),

/***/ 212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ localHost)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3767);
/* harmony import */ var _support_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4500);


/** For the command and the library: there is a base commit only when `baseline-ref` names one. */
function localHost(workspace) {
    const commitAt = async (path, ref) => {
        const { git, commit } = workspace.checkout(path);
        const sha = git.commitOf(ref);
        if (sha)
            return commit(sha);
        git.throwIfRefused();
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS(`Git finds no commit named ${(0,_support_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(ref)} here, so nothing was compared. Fetch it, or correct \`baseline-ref\`.`);
    };
    return {
        workspace,
        baseCommit: async (path, ref) => (ref === undefined ? undefined : commitAt(path, ref)),
        headCommit: async (path) => commitAt(path, 'HEAD').catch(() => undefined),
    };
}


/***/ })

};
;