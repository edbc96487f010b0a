"use strict";
exports.id = 287;
exports.ids = [287,209];
exports.modules = {

/***/ 5287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  history: () => (/* binding */ history_history)
});

// EXTERNAL MODULE: ./dist/lib/pipeline/history.js
var pipeline_history = __webpack_require__(7383);
// EXTERNAL MODULE: ./dist/lib/pipeline/suites.js
var suites = __webpack_require__(3638);
// EXTERNAL MODULE: ./dist/lib/core/words.js
var words = __webpack_require__(8727);
// EXTERNAL MODULE: ./dist/lib/metrics/table.js + 3 modules
var table = __webpack_require__(2314);
// EXTERNAL MODULE: ./dist/lib/report/numbers.js
var numbers = __webpack_require__(8985);
// EXTERNAL MODULE: ./dist/lib/report/outline.js
var outline = __webpack_require__(6713);
;// CONCATENATED MODULE: ./dist/lib/report/history.js




const BARS = '▁▂▃▄▅▆▇█';
function sparkline(values) {
    const present = values.filter((value) => value !== undefined);
    const least = Math.min(...present);
    const range = Math.max(...present) - least;
    const bar = (value) => BARS[range > 0 ? Math.round(((value - least) / range) * (BARS.length - 1)) : 3];
    return values.map((value) => (value === undefined ? ' ' : bar(value))).join('');
}
const LONGEST_SPARKLINE = 60;
function historyTables(points) {
    const ids = table/* METRIC_IDS */.Ah.filter((id) => points.some(({ scores }) => id in scores));
    const recent = points.slice(-LONGEST_SPARKLINE);
    const textAt = (point, id) => (0,numbers/* scoreText */.QO)(point?.scores[id] ?? null);
    return [
        {
            kind: 'table',
            header: ['Date', 'Commit', ...ids.map(outline/* labelOf */.W), 'Subject'],
            rows: points.map((point) => [
                point.date,
                point.commit.slice(0, 7),
                ...ids.map((id) => textAt(point, id)),
                (0,words/* shortened */.vI)(point.subject, 50),
            ]),
            numeric: ids.map((_, at) => at + 2),
        },
        {
            kind: 'table',
            header: ['Metric', 'From', 'Trend', 'To'],
            rows: ids.map((id) => [
                (0,outline/* labelOf */.W)(id),
                textAt(recent[0], id),
                sparkline(recent.map(({ scores }) => scores[id])),
                textAt(recent.at(-1), id),
            ]),
            numeric: [1, 3],
        },
    ];
}

// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __webpack_require__(601);
// EXTERNAL MODULE: ./dist/lib/cli/output.js + 1 modules
var output = __webpack_require__(5305);
;// CONCATENATED MODULE: ./dist/lib/cli/history.js





async function history_history({ workspace, settings, flags }) {
    const suite = (0,suites/* onlySuite */.DL)(await (0,suites/* layerSettings */.j)(workspace, settings));
    const baseline = suite.baseline?.[0] ?? suite.defaultBaseline;
    const points = (0,pipeline_history/* requireHistory */.O)(workspace, baseline);
    if (flags.json)
        (0,output/* print */.yy)((0,log_text/* jsonText */.s$)({ baseline, history: points }, 2));
    else
        await (0,output/* printBlocks */.se)(historyTables(points));
    return 0;
}


/***/ }),

/***/ 7383:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory),
/* harmony export */   O: () => (/* binding */ requireHistory)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6995);
/* harmony import */ var _gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9798);
/* harmony import */ var _sources_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1209);
/* harmony import */ var _sources_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3165);




const HEADER_BYTES = 16_384;
/** The scores recorded in each committed version of a baseline file, oldest first. To git, -1 is no limit. */
function readHistory(workspace, path, most = -1) {
    const top = (0,_sources_git_js__WEBPACK_IMPORTED_MODULE_2__.checkoutOf)(workspace, path);
    const git = new _sources_git_js__WEBPACK_IMPORTED_MODULE_2__.Git(top);
    const options = [
        '--follow',
        '--first-parent',
        '--raw',
        '--no-abbrev',
        '--no-show-signature',
        '--format=%x00%H %cs %s',
    ];
    const log = git.answer('log', ...options, `--max-count=${most}`, '--', (0,_sources_names_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .Iw)(top, workspace.absolute(path)));
    return (log ?? '')
        .split('\0')
        .flatMap((entry) => {
        const [, commit, date, subject, blob] = /^(\w+) (\S+) (.*)\n[^]*^:\d+ \d+ \w+ (?!0+ )(\w+)/m.exec(entry) ?? [];
        const scores = blob && (0,_gate_baseline_file_js__WEBPACK_IMPORTED_MODULE_1__/* .recordedScores */ .oi)(git.bytes(['cat-file', 'blob', blob], { mostBytes: HEADER_BYTES }).toString());
        return scores ? [{ commit, date, subject, scores }] : [];
    })
        .reverse();
}
function requireHistory(workspace, path) {
    const points = readHistory(workspace, path);
    if (points.length > 0)
        return points;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SegEvalError */ .YS({
        file: path,
        message: 'Has no committed version that is a baseline file. Commit one, or correct `baseline`.',
    });
}


/***/ }),

/***/ 1209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git),
/* harmony export */   checkoutOf: () => (/* binding */ checkoutOf)
/* harmony export */ });
/* unused harmony export checkoutBelow */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



const TIMEOUT_MS = 300_000;
const isTop = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.git'));
/** The top of the repository that holds a folder, whether or not git is installed. */
function repositoryAround(folder) {
    if (isTop(folder))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder) === folder ? undefined : repositoryAround((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder));
}
/**
 * The checkout that holds a path: the first on the way down from `start`, else `start`.
 * Looking up from the path instead would let a change pose as a checkout, with a link back to the top.
 */
function checkoutBelow(start, path) {
    const parts = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(start, path).split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep);
    const folders = parts[0] === '..' ? [] : parts.map((_, depth) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(start, ...parts.slice(0, depth)));
    return folders.find(isTop) ?? start;
}
/** For the command, which runs anywhere inside a checkout, or above one. */
const checkoutOf = ({ root }, path) => checkoutBelow(repositoryAround(root) ?? root, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, path));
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
        return header?.match(/(?<=^parent )\w+$/gm) ?? [];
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