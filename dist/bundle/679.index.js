"use strict";
exports.id = 679;
exports.ids = [679];
exports.modules = {

/***/ 7679:
/***/ ((__unused_webpack___webpack_module__, __unused_webpack___webpack_exports__, __webpack_require__) => {


// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./dist/lib/model/errors.js
var errors = __webpack_require__(3767);
// EXTERNAL MODULE: ./dist/lib/result/status.js
var result_status = __webpack_require__(9860);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./dist/lib/metrics/registry.js + 2 modules
var registry = __webpack_require__(7088);
// EXTERNAL MODULE: ./dist/lib/report/documents.js
var documents = __webpack_require__(8457);
// EXTERNAL MODULE: ./dist/lib/report/headline.js
var headline = __webpack_require__(1719);
// EXTERNAL MODULE: ./dist/lib/report/log-text.js
var log_text = __webpack_require__(601);
// EXTERNAL MODULE: ./dist/lib/report/markdown.js
var markdown = __webpack_require__(5842);
// EXTERNAL MODULE: ./dist/lib/report/outline.js + 1 modules
var outline = __webpack_require__(295);
// EXTERNAL MODULE: ./dist/lib/report/terminal.js
var terminal = __webpack_require__(2047);
// EXTERNAL MODULE: ./dist/lib/sources/names.js
var names = __webpack_require__(3165);
// EXTERNAL MODULE: ./dist/lib/support/wording.js
var wording = __webpack_require__(4500);
;// CONCATENATED MODULE: ./dist/lib/action/log.js


const note = (message) => core/* info */.pq((0,log_text/* logLine */.BP)(message));
const warn = (message, place) => core/* warning */.$e((0,log_text/* logLine */.BP)(message), place);
const reportError = (message, place) => core/* error */.z3((0,log_text/* logLine */.BP)(message), place);

;// CONCATENATED MODULE: ./dist/lib/action/deliver.js














/** A job's outputs may hold 1 MB, counted in UTF-16. */
const MOST_OUTPUT_CHARACTERS = 400_000;
function resultOutput(result) {
    const versions = [
        result.suites.map((suite) => ({ ...suite, comparison: suite.comparison && { ...suite.comparison, worst: [] } })),
        result.suites.map(({ name, status, documentCount }) => ({ name, status, documentCount, notices: [], metrics: {} })),
        [],
    ].map((suites) => (0,log_text/* jsonText */.s$)({ ...result, suites }));
    return versions.find(({ length }) => length <= MOST_OUTPUT_CHARACTERS);
}
function setOutputs(result, reportDir) {
    const { status, suites } = result;
    core/* setOutput */.uH('status', status);
    core/* setOutput */.uH('regressed', status === 'failed' || status === 'accepted');
    if (suites.length === 1)
        for (const id of registry/* DEFAULT_METRICS */.Cq)
            core/* setOutput */.uH(id, suites[0].metrics[id]?.value ?? '');
    core/* setOutput */.uH('result', resultOutput(result));
    if (reportDir !== undefined)
        core/* setOutput */.uH('report-dir', reportDir);
}
function writeSummary(result) {
    core/* info */.pq((0,terminal/* renderTerminal */.b)((0,outline/* outline */.r)(result)));
    const path = process.env.GITHUB_STEP_SUMMARY;
    try {
        if (path)
            (0,external_node_fs_.appendFileSync)(path, (0,markdown/* renderMarkdown */.Gc)(result, markdown/* SUMMARY_BYTES */.R$));
    }
    catch (error) {
        warn(`Could not write the job summary (${(0,errors/* messageOf */.bD)(error)}).`);
    }
}
/** GitHub shows 10 annotations of a kind for a step, and the verdict takes one. */
const MOST_ANNOTATIONS = 9;
/** Where GitHub can show an annotation: in a file that the repository holds. */
function placeInRepository(job, { file, line }) {
    if (file === undefined)
        return undefined;
    const { git } = job.workspace.checkout(file);
    const path = (0,names/* pathFrom */.Iw)(git.directory, job.workspace.absolute(file));
    const isTracked = git.answer('ls-files', '--', path);
    return isTracked && path === (0,log_text/* logLine */.BP)(path)
        ? { file: path, startLine: /\.gz$/i.test(path) ? undefined : line }
        : undefined;
}
function annotateVerdict(result, fails) {
    if (fails)
        reportError((0,headline/* headline */.Pl)(result), { title: 'seg-eval' });
    else if (result.status === 'failed' || result.status === 'accepted')
        warn((0,headline/* headline */.Pl)(result), { title: 'seg-eval' });
}
/** Marks the lines of errors and of the documents that lost most. */
function annotatePlaces(job, result) {
    const suites = (0,result_status/* gravestFirst */.Ln)(result.suites);
    for (const error of suites.flatMap(({ errors }) => errors).slice(0, MOST_ANNOTATIONS)) {
        const place = placeInRepository(job, error);
        if (place)
            reportError((0,errors/* located */.t4)(error), place);
    }
    const losses = suites.flatMap(({ status, comparison }) => comparison && status !== 'passed' ? comparison.worst.map((document) => ({ document, comparison })) : []);
    for (const { document, comparison } of losses.slice(0, MOST_ANNOTATIONS)) {
        const place = placeInRepository(job, document);
        if (place)
            warn(`${(0,wording/* quote */.hD)(document.id)} got worse: ${(0,documents/* lossText */.Tj)(comparison, document)}`, { ...place, title: 'seg-eval' });
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./dist/lib/run/pipeline.js + 1 modules
var pipeline = __webpack_require__(300);
// EXTERNAL MODULE: ./dist/lib/run/report-folder.js + 5 modules
var report_folder = __webpack_require__(708);
// EXTERNAL MODULE: ./dist/lib/run/setup/suites.js
var suites = __webpack_require__(8687);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./dist/lib/action/api.js


const TIMEOUT_MS = 8000;
const DOWNLOAD_TIMEOUT_MS = 25_000;
const ATTEMPTS = 3;
/** The most that a run spends on failed requests and on waiting, so that a sick API cannot hold up the verdict. */
const PATIENCE_MS = 34_000;
class ApiError extends Error {
    status;
    waitMs;
    constructor(message, 
    /** Absent if no answer came. */
    status, 
    /** How long a rate limit asks us to wait. */
    waitMs) {
        super(message);
        this.status = status;
        this.waitMs = waitMs;
    }
    /** The request may or may not have taken effect. */
    get isUnclear() {
        return this.status === undefined || this.status >= 500;
    }
    get isForbidden() {
        return (this.status === 403 || this.status === 404) && this.waitMs === undefined;
    }
}
/** Advice on permissions, for an error that they can explain. */
const ifForbidden = (error, advice) => error instanceof ApiError && error.isForbidden ? ` ${advice}` : '';
/** What GitHub asks for when a rate limit names no time. */
const DEFAULT_WAIT_SECONDS = 60;
function apiError(error) {
    const { response } = error;
    if (!response)
        return new ApiError(`no answer from GitHub: ${(0,errors/* messageOf */.bD)(error)}`, undefined);
    const { status, headers } = response;
    const isSpent = headers['x-ratelimit-remaining'] === '0';
    // A secondary limit may show in nothing but the message.
    const isLimited = status === 429 || (status === 403 && (isSpent || headers['retry-after'] || /rate limit/i.test((0,errors/* messageOf */.bD)(error))));
    if (!isLimited)
        return new ApiError(`GitHub answered ${status}`, status);
    const untilReset = isSpent ? Number(headers['x-ratelimit-reset']) - Date.now() / 1000 : undefined;
    const seconds = Number(headers['retry-after'] ?? untilReset);
    const waitMs = (Number.isNaN(seconds) ? DEFAULT_WAIT_SECONDS : Math.max(1, seconds)) * 1000;
    return new ApiError(`GitHub answered ${status}, a rate limit; run the job again later`, status, waitMs);
}
const isRateLimit = (error) => error.waitMs !== undefined;
/** Trying again may help. */
const isTransient = (error) => isRateLimit(error) || error.isUnclear;
/** One repository's REST API, with bounded retries. The client loads on first use, since it is slow to. */
class Api {
    token;
    repository;
    client;
    patience = PATIENCE_MS;
    constructor(token, repository) {
        this.token = token;
        this.repository = repository;
    }
    get hasToken() {
        return this.token !== undefined;
    }
    async request(method, path, body, repository = this.repository) {
        // Repeating an unclear POST could post twice, so that is left to a caller who can look first.
        const repeats = method === 'POST' ? isRateLimit : isTransient;
        return this.attempt(TIMEOUT_MS, repeats, async (client, signal) => {
            const { data } = await client.request({
                method,
                url: `/repos/${repository}/${path}`,
                data: body,
                request: { signal },
            });
            // The client swallows a body that breaks off, and an empty list would then look like an answer.
            if (method === 'GET' && (typeof data !== 'object' || data === null))
                throw new Error('the body broke off');
            return data;
        });
    }
    /** From another repository, such as a fork. */
    async read(repository, path) {
        return this.request('GET', path, undefined, repository);
    }
    async download(path) {
        return this.attempt(DOWNLOAD_TIMEOUT_MS, isTransient, async (client, signal) => {
            const { data } = await client.request({
                method: 'GET',
                url: `/repos/${this.repository}/${path}`,
                headers: { accept: 'application/vnd.github.raw' },
                request: { signal, parseSuccessResponseBody: false },
            });
            return new Uint8Array(await new Response(data).arrayBuffer());
        });
    }
    /** The token's own login. `GET /user` would fail for the workflow's token. */
    async viewer() {
        return this.attempt(TIMEOUT_MS, isRateLimit, async (client, signal) => {
            const answer = await client.graphql('query { viewer { login } }', {
                request: { signal },
            });
            return answer.viewer.login;
        });
    }
    /** Waits out of the run's patience, or returns false if too little is left. */
    async wait(milliseconds) {
        if (milliseconds >= this.patience)
            return false;
        this.patience -= milliseconds;
        await (0,promises_.setTimeout)(milliseconds);
        return true;
    }
    async attempt(timeout, repeats, call) {
        if (this.token === undefined)
            throw new ApiError('there is no `github-token`', 401);
        const silent = () => undefined;
        // The client's own log would print the server's words unescaped.
        this.client ??= (await __webpack_require__.e(/* import() */ 413).then(__webpack_require__.bind(__webpack_require__, 2413))).getOctokit(this.token, {
            log: { debug: silent, info: silent, warn: silent, error: silent },
        });
        for (let attempt = 1;; attempt++) {
            if (this.patience <= 0)
                throw new ApiError('GitHub has failed for too long', 408);
            const started = Date.now();
            try {
                return await call(this.client, AbortSignal.timeout(Math.min(timeout, Math.max(this.patience, 2000))));
            }
            catch (cause) {
                this.patience -= Date.now() - started;
                const error = apiError(cause);
                if (attempt === ATTEMPTS || !repeats(error) || !(await this.wait(error.waitMs ?? 250 * attempt)))
                    throw error;
            }
        }
    }
}

;// CONCATENATED MODULE: ./dist/lib/action/comment.js






const PAGE = 100;
const MOST_POSTS = 3;
/** Hashed, so that no name can end the HTML comment. */
const markerOf = ({ run }) => `<!-- seg-eval:${(0,external_node_crypto_.createHash)('sha256')
    .update(run.key ?? run.name)
    .digest('hex')
    .slice(0, 16)} -->`;
function deservesComment({ status, suites }, mode) {
    if (mode === 'always' || status === 'failed' || status === 'error')
        return true;
    const hasMoved = suites.some((suite) => (0,result_status/* metricsOf */.Ps)(suite).some(([, { verdict }]) => verdict !== null && verdict !== 'unchanged'));
    return mode === 'on-change' && (status !== 'passed' || hasMoved);
}
async function findOurs(api, number, marker) {
    const marked = [];
    for (let page = 1;; page++) {
        const comments = await api.request('GET', `issues/${number}/comments?per_page=${PAGE}&page=${page}`);
        marked.push(...comments.filter(({ body }) => body?.startsWith(marker)));
        if (comments.length < PAGE)
            break;
    }
    if (marked.length === 0)
        return [];
    // Anyone can copy the marker, so the author decides. GraphQL may leave `[bot]` off an app's login.
    const login = await api.viewer().catch(() => undefined);
    return marked.filter(({ user }) => login === undefined ? user?.type === 'Bot' : user?.login === login || user?.login === `${login}[bot]`);
}
async function upsert(api, number, marker, body, mayCreate) {
    for (let posts = 0;; posts++) {
        const [ours, ...copies] = await findOurs(api, number, marker);
        if (ours) {
            if (ours.body !== body)
                await api.request('PATCH', `issues/comments/${ours.id}`, { body });
            for (const { id, user } of copies)
                if (user?.login === ours.user?.login)
                    await api.request('DELETE', `issues/comments/${id}`);
            return;
        }
        if (!mayCreate)
            return;
        try {
            await api.request('POST', `issues/${number}/comments`, { body });
            // After a repeated POST, look once more: the unclear one may have landed late.
            if (posts === 0)
                return;
            mayCreate = false;
        }
        catch (error) {
            if (!(error instanceof ApiError && error.isUnclear && posts < MOST_POSTS - 1 && (await api.wait(1000))))
                throw error;
        }
    }
}
/** Keeps one comment up to date. A failure is a warning, and never changes the verdict. */
async function postComment(api, result, { number, head, mode }) {
    if (mode === 'never')
        return;
    if (!api.hasToken)
        return note('No comment was posted, since there is no `github-token`.');
    try {
        // If only this lookup fails, a fresh comment matters more than the small chance of a newer head.
        const pull = await api.request('GET', `pulls/${number}`).catch(() => undefined);
        if (pull && pull.head.sha !== head)
            return note('No comment was posted, since the pull request has a newer commit.');
        const marker = markerOf(result);
        await upsert(api, number, marker, `${marker}\n${(0,markdown/* renderMarkdown */.Gc)(result)}`, deservesComment(result, mode));
    }
    catch (error) {
        const permission = 'It needs `permissions: pull-requests: write`. Forks do not get that: comment on theirs with `publish`.';
        warn(`Could not comment (${(0,errors/* messageOf */.bD)(error)}); the report is in the job summary.${ifForbidden(error, permission)}`);
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 3 modules
var schemas = __webpack_require__(3619);
;// CONCATENATED MODULE: ./dist/lib/action/event.js



const event_text = schemas/* string */.YjP();
/** Events reuse each other's keys for null or for other things. Whoever needs a part reports its absence. */
const ifValid = (type) => schemas/* catch */.MfU(schemas/* optional */.lqM(type), undefined);
const end = schemas/* object */.Ikc({ sha: event_text, ref: ifValid(event_text) });
/** The parts of GitHub's payloads that the action reads. */
const payloadSchema = schemas/* object */.Ikc({
    action: ifValid(event_text),
    label: ifValid(schemas/* object */.Ikc({ name: event_text })),
    pull_request: ifValid(schemas/* object */.Ikc({
        number: schemas/* number */.aig(),
        head: end,
        base: end,
        updated_at: ifValid(event_text),
        merged_at: ifValid(event_text),
        merge_commit_sha: ifValid(event_text),
        commits: ifValid(schemas/* number */.aig()),
    })),
    merge_group: ifValid(schemas/* object */.Ikc({ base_sha: event_text, base_ref: ifValid(event_text), head_ref: ifValid(event_text) })),
    before: ifValid(event_text),
    ref: ifValid(event_text),
    commits: ifValid(schemas/* array */.YOg(schemas/* object */.Ikc({ id: event_text }))),
    repository: ifValid(schemas/* object */.Ikc({ default_branch: event_text })),
    workflow_run: ifValid(schemas/* object */.Ikc({
        head_sha: event_text,
        head_branch: ifValid(event_text),
        head_repository: ifValid(schemas/* object */.Ikc({ owner: ifValid(schemas/* object */.Ikc({ login: event_text })), full_name: ifValid(event_text) })),
    })),
});
function readEvent(env) {
    const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: path } = env;
    let content;
    try {
        content = path ? JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8')) : {};
    }
    catch {
        content = undefined;
    }
    const { data: payload } = payloadSchema.safeParse(content);
    if (!payload)
        throw new errors/* SegEvalError */.YS({ file: path, message: `Is not the payload of a ${name} event. Run the job again.` });
    const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
    return { name, payload, sha: env.GITHUB_SHA, repository: env.GITHUB_REPOSITORY ?? '', serverUrl };
}
const isOnDefaultBranch = ({ payload }) => payload.ref === `refs/heads/${payload.repository?.default_branch}`;
/** These run on the default branch, so gating there would compare it with itself and always pass. */
function refuseBlindEvent({ name }) {
    if (name !== 'pull_request_target' && name !== 'workflow_run')
        return;
    throw new errors/* SegEvalError */.YS(`A ${name} job checks out the default branch, not the change, so the gate would always pass. Gate on pull_request, and comment on forks with \`publish\` in a workflow_run job.`);
}

// EXTERNAL MODULE: ./dist/lib/run/setup/at-commit.js
var at_commit = __webpack_require__(7397);
// EXTERNAL MODULE: ./dist/lib/settings/schema.js + 1 modules
var schema = __webpack_require__(8571);
// EXTERNAL MODULE: ./dist/lib/sources/commit.js
var sources_commit = __webpack_require__(1312);
// EXTERNAL MODULE: ./dist/lib/support/memoize.js
var memoize = __webpack_require__(6652);
;// CONCATENATED MODULE: ./dist/lib/action/lookups.js




function notFound(what, error, remedy = sources_commit/* UNREACHABLE_REMEDY */._) {
    const isLimited = error instanceof ApiError && error.waitMs !== undefined;
    throw new errors/* SegEvalError */.YS(`Cannot find ${what}, so nothing was compared (${(0,wording/* quote */.hD)((0,errors/* messageOf */.bD)(error))}).${isLimited ? '' : ` ${remedy}`}`);
}
const inPath = (ref) => ref.split('/').map(encodeURIComponent).join('/');
const isSha = (ref) => /^[\da-f]{40}$/.test(ref);
/** `branch` may be a commit too. */
async function mergeBase({ git, api }, branch, head) {
    try {
        return (await api.request('GET', `compare/${inPath(branch)}...${head}?per_page=1`)).merge_base_commit
            .sha;
    }
    catch (error) {
        // A shallow history would give a wrong answer or none.
        const isWhole = git.answer('rev-parse', '--is-shallow-repository') === 'false';
        const tip = isSha(branch) ? branch : git.lastFetchBrought(branch) && `refs/remotes/origin/${branch}`;
        return ((isWhole && tip && git.answer('merge-base', tip, head)) || notFound(`the merge base with ${(0,wording/* quote */.hD)(branch)}`, error));
    }
}
async function parentsOf({ git, api }, commit) {
    const local = git.parentsOf(commit);
    if (local.length > 0)
        return local;
    const { parents } = await api
        .request('GET', `git/commits/${commit}`)
        .catch((error) => notFound(`the parent of ${commit.slice(0, 7)}`, error));
    return parents.map(({ sha }) => sha);
}
/** Whether merging this pull request put the commit on its branch. */
async function cameWith({ api }, commit, pull) {
    const pulls = await api
        .request('GET', `commits/${commit}/pulls`)
        .catch((error) => notFound('where this merged pull request began', error, 'Grant `pull-requests: read`.'));
    return pulls.some(({ number }) => number === pull);
}
/** The name on GitHub of the branch or tag that `ref` starts from, if an earlier job may have left it here. */
function leftOver(git, ref) {
    const [start] = ref.split(/[~^]/);
    const fullName = (name) => git.answer('rev-parse', '--verify', '--symbolic-full-name', name);
    const [, kind, name] = /^refs\/(tags|remotes\/origin)\/(.+)/.exec(fullName(start) ?? fullName(`origin/${start}`) ?? '') ?? [];
    // actions/checkout deletes every local branch, so one that is here is this job's, and was fetched for it.
    return name === undefined || git.commitOf(`refs/heads/${name}`) ? undefined : { name, isTag: kind === 'tags' };
}
/** GitHub's answer for a name that it does not know. */
const NO_SUCH_REF = 422;
async function commitNamed({ git, api }, ref) {
    if (isSha(ref))
        return git.commitOf(ref) ?? ref;
    const local = git.commitOf(ref) ?? git.commitOf(`refs/remotes/origin/${ref}`);
    const doubted = local === undefined ? undefined : leftOver(git, ref);
    if (local && !doubted)
        return local;
    // The API would take HEAD for the default branch.
    const remote = ref
        .replace(/^HEAD(?=[~^]|$)/, (name) => git.commitOf(name) ?? name)
        .replace(/^(refs\/remotes\/)?origin\//, '');
    try {
        return (await api.request('GET', `commits/${inPath(remote)}?per_page=1`)).sha;
    }
    catch (error) {
        const isUnknown = error instanceof ApiError && error.status === NO_SUCH_REF;
        // A tag that GitHub lacks was made by this job.
        if (local && doubted && (isUnknown ? doubted.isTag : git.lastFetchBrought(doubted.name)))
            return local;
        const remedy = 'Correct it. In a workflow, put quotation marks around a name such as 1.10.';
        return notFound(`\`baseline-ref\` ${(0,wording/* quote */.hD)(ref)}`, error, isUnknown ? remedy : undefined);
    }
}

;// CONCATENATED MODULE: ./dist/lib/action/merge-queue.js

/** An entry's branch is named after its pull request and the commit that it was built on. */
const ENTRY = /^(?:refs\/heads\/)?(gh-readonly-queue\/.+\/)pr-(\d+)-(\w+)$/;
/** The numbers of the pull requests that a merge group holds: its own first, then those still ahead of it. */
async function pullRequestsInGroup({ payload }, api) {
    const own = ENTRY.exec(payload.merge_group?.head_ref ?? '');
    if (!own)
        return [];
    const branches = await api.request('GET', `git/matching-refs/heads/${inPath(own[1])}?per_page=100`);
    const entryAt = new Map(branches.map(({ ref, object }) => [object.sha, ENTRY.exec(ref)]));
    const entries = [own];
    // The loop goes on to each entry that it adds.
    for (const [, , , parent] of entries) {
        const ahead = entryAt.get(parent);
        if (ahead && !entries.includes(ahead))
            entries.push(ahead);
    }
    return entries.map(([, , number]) => Number(number));
}

;// CONCATENATED MODULE: ./dist/lib/action/acceptance.js






/** A merge queue pushes several pull requests at once, and each commit costs a request. */
const MOST_PUSHED_COMMITS = 10;
const acceptance_PAGE = 100;
const MOST_PAGES = 10;
async function pushedBy(event, api, sha) {
    const isMerged = isOnDefaultBranch(event);
    const pushed = isMerged ? (event.payload.commits ?? []).map(({ id }) => id).reverse() : [];
    const lists = [];
    for (const commit of [...new Set([sha, ...pushed])].slice(0, MOST_PUSHED_COMMITS)) {
        const pulls = await api.request('GET', `commits/${commit}/pulls`);
        lists.push(pulls.filter((pull) => (isMerged ? Boolean(pull.merged_at) : pull.head.sha === sha)));
    }
    const pulls = [...new Map(lists.flat().map((pull) => [pull.number, pull])).values()];
    return { pulls, isComplete: lists.every(({ length }) => length > 0) };
}
/** From the API, since a re-run replays the old payload and a merge group's has no labels. */
async function contentsOf(event, api) {
    const { name, payload, sha } = event;
    if (name === 'push' && sha)
        return pushedBy(event, api, sha);
    const numbers = payload.pull_request ? [payload.pull_request.number] : await pullRequestsInGroup(event, api);
    const pulls = [];
    for (const number of numbers)
        pulls.push(await api.request('GET', `pulls/${number}`));
    return { pulls, isComplete: true };
}
const isNamed = (label, name) => label?.name.toLowerCase() === name.toLowerCase();
/** When the label was last applied, in milliseconds. */
async function timeOfLabel(api, number, label) {
    let latest = 0;
    for (let page = 1; page <= MOST_PAGES; page++) {
        const events = await api.request('GET', `issues/${number}/events?per_page=${acceptance_PAGE}&page=${page}`);
        for (const each of events)
            if (each.event === 'labeled' && isNamed(each.label, label))
                latest = Math.max(latest, Date.parse(each.created_at));
        if (events.length < acceptance_PAGE)
            break;
    }
    return latest;
}
/** By GitHub's record of pushes. A commit's own date would not do: it is set by its author, before any push. */
async function headAt(api, { head: { ref, repo } }, time) {
    if (!repo)
        return undefined;
    try {
        const path = `activity?per_page=${acceptance_PAGE}&ref=${encodeURIComponent(`refs/heads/${ref}`)}`;
        const pushes = await api.read(repo.full_name, path);
        return pushes.find(({ timestamp, after }) => Date.parse(timestamp) < time && !/^0+$/.test(after))?.after;
    }
    catch (error) {
        // A private fork is closed to the token.
        if (error instanceof ApiError && error.isForbidden)
            return undefined;
        throw error;
    }
}
/** The pull request's head when the label was last applied, where that can be told. */
async function labelledHead({ payload }, api, pull, label) {
    const own = payload.pull_request;
    if (own && payload.action === 'labeled' && isNamed(payload.label, label))
        return own.head.sha;
    const time = await timeOfLabel(api, pull.number, label);
    const isSinceThisRun = own?.head.sha === pull.head.sha && time > Date.parse(own.updated_at ?? '');
    // A queue admits only a head whose own check has passed.
    return (await headAt(api, pull, time)) ?? (isSinceThisRun || payload.merge_group ? pull.head.sha : undefined);
}
/** Those of the run's pull requests that carry the label. */
async function labelledPulls(event, api, label) {
    try {
        const { pulls, isComplete } = await contentsOf(event, api);
        const labelled = [];
        for (const pull of pulls.filter(({ labels }) => labels.some((each) => isNamed(each, label)))) {
            labelled.push({
                labelled: await labelledHead(event, api, pull, label),
                head: (event.payload.pull_request ?? pull).head.sha,
                isAlone: isComplete && pulls.length === 1,
                isOwn: pull === pulls[0],
            });
        }
        return labelled;
    }
    catch (error) {
        if (api.hasToken)
            warn(`Could not read labels, so ${(0,wording/* quote */.hD)(label)} has no effect (${(0,errors/* messageOf */.bD)(error)}).${ifForbidden(error, 'It needs `pull-requests: read`.')}`);
        return [];
    }
}

;// CONCATENATED MODULE: ./dist/lib/action/base.js



/** Before a repository's first commit there is a base, in which every file is absent. */
const NOTHING_YET = 'nothing yet';
/** The commit that a pull request was merged onto. A rebase puts several commits between the two. */
async function beforeMerge(lookups, pull, merge) {
    let parents = await parentsOf(lookups, merge);
    for (let left = (pull.commits ?? Number.POSITIVE_INFINITY) - 1; left > 0 && parents.length === 1; left--) {
        if (!(await cameWith(lookups, parents[0], pull.number)))
            break;
        parents = await parentsOf(lookups, parents[0]);
    }
    return parents[0];
}
/** Not `base.sha`, which can lag and would then blame this pull request for what others merged. */
async function pullRequestBase(lookups, pull) {
    const { head, base } = pull;
    const { git, event, checkedOut = head.sha } = lookups;
    const holds = (commit) => commit === checkedOut || git.answer('merge-base', '--is-ancestor', commit, 'HEAD') !== undefined;
    if (event.sha && event.sha !== head.sha && holds(event.sha)) {
        return pull.merged_at
            ? beforeMerge(lookups, pull, pull.merge_commit_sha ?? event.sha)
            : (await parentsOf(lookups, event.sha))[0];
    }
    const parents = git.parentsOf(checkedOut);
    if (parents[1] === head.sha)
        return parents[0];
    if (!holds(head.sha)) {
        throw new errors/* SegEvalError */.YS(`The checkout, ${checkedOut.slice(0, 7)}, is neither this pull request's head nor its test merge, so the gate would judge other code. Check out one of those.`);
    }
    const found = await mergeBase(lookups, base.ref ?? base.sha, head.sha);
    // Once merged, the head is its own merge base.
    return found === head.sha ? mergeBase(lookups, base.sha, head.sha) : found;
}
/** Not `base_sha` while that is an entry ahead: a queue may merge every entry on the last one's check alone. */
async function mergeGroupBase(lookups, { base_ref, base_sha }) {
    return mergeBase(lookups, base_ref?.replace(/^refs\/heads\//, '') ?? base_sha, base_sha);
}
/** The commit that the event's change starts from, or nothing if the event has none. */
async function eventBase(lookups) {
    const { name, payload, sha } = lookups.event;
    if (payload.pull_request)
        return pullRequestBase(lookups, payload.pull_request);
    if (payload.merge_group)
        return mergeGroupBase(lookups, payload.merge_group);
    if (name === 'push' && payload.before && payload.ref && sha) {
        const defaultBranch = payload.repository?.default_branch;
        if (defaultBranch && !isOnDefaultBranch(lookups.event))
            return mergeBase(lookups, defaultBranch, sha);
        return /^0+$/.test(payload.before) ? NOTHING_YET : payload.before;
    }
    if (!['pull_request', 'merge_group', 'push'].includes(name))
        return undefined;
    throw new errors/* SegEvalError */.YS(`The payload of this ${name} event names no base commit, so nothing was compared. Name one with \`baseline-ref\`.`);
}
/** The commit that `ref` names, or else the event's base. A `ref` that names the checkout gives way to that base. */
async function baseOf(lookups, ref) {
    const { event, checkedOut } = lookups;
    const named = ref === undefined ? undefined : await commitNamed(lookups, ref);
    if (named !== undefined && named !== checkedOut)
        return named;
    const base = await eventBase(lookups);
    if (base !== undefined && base === checkedOut && base !== event.sha) {
        throw new errors/* SegEvalError */.YS(`The checkout is the base commit ${base.slice(0, 7)} itself, so the gate would always pass. Check out the change.`);
    }
    return base ?? named;
}

// EXTERNAL MODULE: ./dist/lib/input/encodings/items.js
var items = __webpack_require__(3426);
;// CONCATENATED MODULE: ./dist/lib/action/workflows.js




const FOLDER = '.github/workflows';
const valuesOf = (map) => ((0,items/* isObject */.Gv)(map) ? Object.entries(map) : []);
function isOurs(uses) {
    const repository = process.env.GITHUB_ACTION_REPOSITORY;
    return typeof uses === 'string' && (/seg-eval/i.test(uses) || uses.startsWith(`${repository}@`));
}
async function jobsIn(workflow) {
    const { parse } = await __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19));
    try {
        return valuesOf(parse(new TextDecoder().decode(workflow), { logLevel: 'error' })?.jobs);
    }
    catch {
        // GitHub does not run a damaged workflow either.
        return [];
    }
}
async function stepsIn(commit, paths) {
    const workflows = paths.filter((path) => /\.ya?ml$/.test(path));
    const steps = [];
    for (const { path: file, read } of await commit.pick(commit.fromHere(FOLDER), workflows)) {
        for (const [job, body] of await jobsIn(read())) {
            for (const step of (0,items/* isObject */.Gv)(body) && Array.isArray(body.steps) ? body.steps : []) {
                if (!(0,items/* isObject */.Gv)(step) || !isOurs(step.uses))
                    continue;
                const texts = valuesOf(step.with).map(([name, value]) => [
                    name.toLowerCase(),
                    String(value ?? '').trim(),
                ]);
                const inputs = Object.fromEntries(texts.filter(([name, text]) => text !== '' && name in schema/* ACTION_SHAPE */.bn && name !== 'github-token'));
                if (!('publish' in inputs))
                    steps.push({ file, job, inputs });
            }
        }
    }
    return steps;
}
const isExpression = (value) => value?.includes('${{') === true;
const differences = (one, other) => Object.keys({ ...one, ...other }).filter((name) => one[name] !== other[name]);
const distance = (one, other) => 2 * differences(one.inputs, other.inputs).length + Number(one.job !== other.job) + Number(one.file !== other.file);
const nearest = (steps, to) => steps.toSorted((a, b) => distance(a, to) - distance(b, to))[0];
const except = (steps, others) => steps.filter((step) => others.every((other) => distance(step, other) > 0));
/** These tell the jobs of a matrix apart, so the one value that they had before it says nothing of each job. */
const PLACES = ['name', 'config', 'working-directory', 'gold', 'predicted', 'baseline', 'text'];
/** Only the runner can evaluate an expression, so today's value stands in for it, as it does for one that is invalid. */
function earlierInputs(then, now, given) {
    const valueOf = (name) => {
        const value = then.inputs[name];
        const isUnknown = isExpression(value) || (PLACES.includes(name) && now.inputs[name]?.includes('matrix.'));
        return isUnknown || !schema/* ACTION_SHAPE */.bn[name].safeParse(value).success ? given[name] : value;
    };
    const entries = Object.keys({ ...then.inputs, ...now.inputs }).map((name) => [name, valueOf(name)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
/** `given` are this step's inputs, and `headOf` gives the commit under test. */
function workflowsOf({ top, workspace }, given, headOf) {
    const { 'github-token': _, ...own } = given;
    const isRunning = ({ job, inputs }) => job === (process.env.GITHUB_JOB ?? job) && differences(inputs, own).every((name) => isExpression(inputs[name]));
    async function inputsAt(commit) {
        const head = (await headOf()) ?? commit;
        const [before, after] = [await commit.blobs(FOLDER), await head.blobs(FOLDER)];
        const edited = [...before.keys(), ...after.keys()].filter((path) => before.get(path) !== after.get(path));
        const [earlier, later] = [await stepsIn(commit, edited), await stepsIn(head, edited)];
        const [gone, added] = [except(earlier, later), except(later, earlier)];
        const step = added.find(isRunning);
        if (!step)
            return own;
        const then = nearest(gone.filter((each) => nearest(added, each) === step), step);
        // Where one step became several, each runs only some of its suites.
        return (then && {
            ...earlierInputs(then, step, own),
            ...(added.length > gone.length && own.name !== undefined && { name: own.name }),
        });
    }
    return {
        async inputsAt(commit) {
            const inputs = await inputsAt(commit);
            const folder = inputs?.['working-directory'];
            const absolute = (0,external_node_path_.resolve)(top, typeof folder === 'string' ? folder : '.');
            return inputs && { ...inputs, 'working-directory': (0,names/* pathFrom */.Iw)(workspace.root, absolute) };
        },
        useActionAt: async (commit) => (await stepsIn(commit, [...(await commit.blobs(FOLDER)).keys()])).length > 0,
    };
}

;// CONCATENATED MODULE: ./dist/lib/action/host.js








const EMPTY = { list: async () => [], read: async () => new Map() };
function commitsHost(job, inputs) {
    const { event, api, workspace } = job;
    // Suites share every answer, failures included.
    const commitsOf = (0,memoize/* memoize */.B)(({ git, commit, largeFiles }) => {
        const head = git.commitOf('HEAD');
        if (head === undefined)
            git.throwIfRefused();
        const lookups = { event, api, git, checkedOut: head ?? event.sha };
        const base = (0,memoize/* memoize */.B)(async (ref) => {
            const sha = await baseOf(lookups, ref);
            if (sha !== NOTHING_YET)
                return sha === undefined ? undefined : commit(sha);
            const place = { top: git.directory, workingDirectory: workspace.root };
            return new sources_commit/* Commit */.g({ ...place, sha: '0000000', stores: [EMPTY], largeFiles });
        });
        return { base, head: lookups.checkedOut === undefined ? undefined : commit(lookups.checkedOut) };
    });
    const headCommit = async (path) => commitsOf(workspace.checkout(path)).head;
    return {
        workspace,
        baseCommit: async (path, ref) => commitsOf(workspace.checkout(path)).base(ref),
        headCommit,
        workflows: workflowsOf(job, inputs, () => headCommit((0,suites/* configPaths */.hg)(inputs)[0])),
    };
}
function reviewOf({ event, api, workspace }, label, baseSetup) {
    const pulls = (0,memoize/* memoize */.B)((name) => labelledPulls(event, api, name));
    const group = event.payload.merge_group;
    return {
        label,
        baseSetup,
        entryAhead: (path) => group && workspace.checkout(path).commit(group.base_sha),
        async approvals(path) {
            const { commit } = workspace.checkout(path);
            return (await pulls(label)).map(({ labelled, head, ...place }) => ({
                ...place,
                labelled: labelled === undefined ? undefined : commit(labelled),
                head: commit(head),
            }));
        },
    };
}
async function baseSetupOf({ event }, host, plan, inputs) {
    try {
        const commit = await host.baseCommit((0,suites/* configPaths */.hg)(inputs)[0], undefined);
        return commit && (await (0,at_commit/* setupAt */.t)(host, commit, inputs));
    }
    catch (error) {
        // `baseline-ref` is the remedy for a force push that lost the commit before it.
        if (event.name === 'push' && plan.suites.every((suite) => suite['baseline-ref'] !== undefined))
            return undefined;
        throw error;
    }
}
/** The settings are those in force: a change can neither switch the check off nor choose the label that accepts it. */
async function actionHost(job, plan, inputs) {
    const { name, payload } = job.event;
    const host = commitsHost(job, inputs);
    const isChange = name === 'push' || payload.pull_request || payload.merge_group;
    const baseSetup = isChange ? baseSetupOf(job, host, plan, inputs) : Promise.resolve(undefined);
    // Each suite reports a failure to read the base.
    const setup = await baseSetup.catch(() => undefined);
    const own = schema/* actionSchema */.wh.parse(plan.given);
    const earlier = setup && setup.suites.length > 0 ? schema/* actionSchema */.wh.parse(setup.given) : own;
    const label = earlier['accept-label'];
    const fails = own['fail-on-regression'] || earlier['fail-on-regression'];
    // Rules that failed nothing then have no say now.
    const rules = async () => earlier['fail-on-regression'] || !setup ? baseSetup : undefined;
    return {
        host: {
            ...host,
            review: isChange ? reviewOf(job, label, rules) : undefined,
            toleratesNoBaseline: own['update-baseline'] || !fails,
        },
        settings: { ...own, 'fail-on-regression': fails },
    };
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./dist/lib/settings/validate.js
var validate = __webpack_require__(5644);
;// CONCATENATED MODULE: ./dist/lib/action/inputs.js






const NAMES = Object.keys(schema/* ACTION_SHAPE */.bn);
const lettersOf = (name) => name.split('').sort().join('');
function isSlipFor(typed, name) {
    const [one, other] = [typed, name].map((each) => each.replace(/[-_]/g, ''));
    // Two edits turn a short name into another word, unless they only swap letters.
    return (0,mod/* distance */.Io)(one, other) <= (other.length >= 8 || lettersOf(one) === lettersOf(other) ? 2 : 1);
}
/** A misspelled rule must not go unheeded. Other `INPUT_*` variables may be the job's own, and are left alone. */
function readInputs() {
    const given = Object.keys(process.env)
        .flatMap((variable) => /^INPUT_(.+)/.exec(variable)?.[1].toLowerCase() ?? [])
        .filter((name) => core/* getInput */.V4(name) !== '');
    const slips = given.flatMap((typed) => {
        const meant = NAMES.includes(typed) ? undefined : NAMES.find((name) => isSlipFor(typed, name));
        const remedy = `Write \`${meant}\`. If it is a variable in the job's \`env\`, set it to '' for this step.`;
        return meant ? [{ message: `Unknown setting ${(0,wording/* quote */.hD)(typed)}. ${remedy}` }] : [];
    });
    if (slips.length > 0)
        throw new errors/* SegEvalError */.YS(slips);
    const ours = given.filter((name) => NAMES.includes(name));
    return (0,validate/* validLayer */.e)(Object.fromEntries(ours.map((name) => [name, core/* getInput */.V4(name)])), schema/* ACTION_SHAPE */.bn);
}
/** The defaults, and the wish for no comment if that much is valid. */
const settingsDespiteErrors = () => schema/* actionSchema */.wh.safeParse({ comment: core/* getInput */.V4('comment') }).data ?? schema/* actionSchema */.wh.parse({});

;// CONCATENATED MODULE: ./dist/lib/action/gate.js















/** From the inputs alone, so that an error in the config file still reaches the same comment. */
function provenanceOf({ event, workspace, top }) {
    const directory = workspace.root === top ? undefined : (0,names/* pathFrom */.Iw)(top, workspace.root);
    const name = core/* getInput */.V4('name') || 'default';
    const key = JSON.stringify([name, directory, core/* getInput */.V4('config')]);
    return { name, directory, key, commit: event.payload.pull_request?.head.sha ?? event.sha };
}
const reportFolder = ({ workspace, temporary }, given) => workspace.absolute(given || (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temporary, 'seg-eval-')));
async function gate(job) {
    const inputs = readInputs();
    refuseBlindEvent(job.event);
    const provenance = provenanceOf(job);
    if (!job.workspace.stat('.')) {
        throw new errors/* SegEvalError */.YS(`\`working-directory\` ${(0,wording/* quote */.hD)(provenance.directory ?? '.')} does not exist. Check out the repository first, or correct it.`);
    }
    const plan = await (0,suites/* planRun */.nY)(job.workspace, inputs);
    const reportDir = reportFolder(job, plan['report-dir']);
    const { host, settings } = await actionHost(job, plan, inputs);
    const { result } = await (0,pipeline/* runPlan */.F)(host, { ...plan, 'report-dir': reportDir }, {
        mode: 'check',
        updatesBaseline: settings['update-baseline'],
        provenance: { ...provenance, name: plan.name },
    });
    return { result, settings, reportDir };
}
async function afterError(job, error) {
    const result = (0,result_status/* errorResult */.WG)((0,errors/* allProblemsOf */.NY)(error), provenanceOf(job));
    const reportDir = reportFolder(job, core/* getInput */.V4('report-dir'));
    // The folder may be what failed, and the error reaches the summary and the comment regardless.
    await (0,report_folder.writeReports)(job.workspace, reportDir, { result, outcomes: [] }, false).catch(() => undefined);
    return { result, settings: settingsDespiteErrors(), reportDir };
}
/** Gates, and delivers the result: the comment last, since it alone may be slow or fail. */
async function runGate(job) {
    const { result, settings, reportDir } = await gate(job).catch((error) => afterError(job, error));
    const fails = result.status === 'error' || (result.status === 'failed' && settings['fail-on-regression']);
    setOutputs(result, reportDir);
    writeSummary(result);
    annotateVerdict(result, fails);
    annotatePlaces(job, result);
    const pull = job.event.payload.pull_request;
    if (pull)
        await postComment(job.api, result, { number: pull.number, head: pull.head.sha, mode: settings.comment });
    return !fails;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./dist/lib/sources/checkout.js
var checkout = __webpack_require__(1605);
// EXTERNAL MODULE: ./dist/lib/sources/git.js
var git = __webpack_require__(1209);
// EXTERNAL MODULE: ./dist/lib/sources/workspace.js + 1 modules
var sources_workspace = __webpack_require__(5160);
;// CONCATENATED MODULE: ./dist/lib/action/api-store.js
/** The workflow's token has 1,000 requests an hour, so a corpus is never read a file at a time. */
const MOST_FILES_BY_API = 10;
/** For machines without git. */
const apiStore = (api) => ({
    async list(tree, recursive) {
        const listing = await api.request('GET', `git/trees/${tree}${recursive ? '?recursive=1' : ''}`);
        if (listing.truncated)
            throw new Error('the folder is too large for the API; install git');
        return listing.tree.map(({ mode, sha, path }) => ({ mode, id: sha, path }));
    },
    async read(ids) {
        if (ids.length > MOST_FILES_BY_API)
            throw new Error(`${ids.length} files are too many for the API; install git, or use a baseline file`);
        const blobs = new Map();
        for (const id of ids)
            blobs.set(id, await api.download(`git/blobs/${id}`));
        return blobs;
    },
});

;// CONCATENATED MODULE: ./dist/lib/action/job.js










function startJob(env) {
    const event = readEvent(env);
    const token = core/* getInput */.V4('github-token') || undefined;
    const top = (0,external_node_path_.resolve)(env.GITHUB_WORKSPACE ?? process.cwd());
    const root = (0,external_node_path_.resolve)(top, core/* getInput */.V4('working-directory'));
    const api = new Api(token, event.repository);
    const temporary = env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)();
    const hosting = {
        server: event.serverUrl,
        repository: event.repository,
        token,
        temporary,
        lastResort: apiStore(api),
    };
    // In a container the checkout belongs to another user, and actions/checkout marks it safe only for its own step.
    const checkoutAt = (0,memoize/* memoize */.B)((folder) => new checkout/* Checkout */.R(new git/* Git */.TU(folder, '.git'), root, hosting));
    // A checkout may lie below the runner's workspace, and a job may have none.
    const workspace = new sources_workspace/* Workspace */.a(root, (path) => checkoutAt((0,git/* checkoutBelow */.QG)(top, (0,external_node_path_.resolve)(root, path))));
    return { event, api, top, workspace, temporary };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./dist/lib/model/segmentation.js
var segmentation = __webpack_require__(3098);
;// CONCATENATED MODULE: ./dist/lib/result/diagnosis.js



const count = schemas/* int */.Whr();
/** An offset in units, or for a recording a time in milliseconds. */
const place = schemas/* number */.aig();
/** Corpus text, which is there only under `show-text`. */
const corpusText = schemas/* optional */.lqM(schemas/* string */.YjP());
/** A stretch of a document, as gold, the baseline and the new predictions divide it. */
const strip = schemas/* object */.Ikc({
    from: place,
    to: place,
    gold: schemas/* string */.YjP(),
    baseline: schemas/* optional */.lqM(schemas/* string */.YjP()),
    predicted: schemas/* string */.YjP(),
    /** A caret under each newly wrong boundary. */
    carets: schemas/* string */.YjP(),
});
/** The text on both sides of a place. A time has only the title that follows it. */
const quotation = schemas/* object */.Ikc({ before: corpusText, after: corpusText });
const newError = schemas/* object */.Ikc({ kind: schemas/* enum */.k5n(['extra', 'missed', 'near', 'type']), at: place, ...quotation.shape });
/** The chunks that share a unit with a passage. */
const holding = schemas/* object */.Ikc({ isIntact: schemas/* boolean */.zMY(), chunks: count });
/** A gold passage or section. The quotation is of the place where it is cut, or else of its start. */
const passage = schemas/* object */.Ikc({
    from: place,
    to: place,
    baseline: schemas/* optional */.lqM(holding),
    now: holding,
    ...quotation.shape,
});
const drawing = schemas/* object */.Ikc({
    length: count,
    /** What the strips are made of: a column a gap, the text itself, or a column a time. */
    style: schemas/* enum */.k5n(['gaps', 'text', 'times']),
    strips: schemas/* array */.YOg(strip),
    errorCount: count,
    /** Those that the strips do not explain. */
    errors: schemas/* array */.YOg(newError),
    passages: schemas/* array */.YOg(passage),
    question: corpusText,
    invalid: schemas/* optional */.lqM(schemas/* enum */.k5n(segmentation/* INVALID_REASONS */.Sr)),
});
/** One run of each side, by its place among that side's runs, counted from 0. */
const runPair = schemas/* object */.Ikc({ baseline: count, baselineCount: count, now: count, name: schemas/* string */.YjP() });
const worseDocument = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    line: schemas/* optional */.lqM(count),
    annotator: schemas/* optional */.lqM(schemas/* string */.YjP()),
    runs: schemas/* optional */.lqM(runPair),
    baseline: schemas/* number */.aig(),
    value: schemas/* number */.aig(),
    ...drawing.shape,
});
/** What some documents, or some errors, have in common. */
const cause = schemas/* object */.Ikc({
    reason: schemas/* enum */.k5n([
        'invalid',
        'undivided',
        'more',
        'fewer',
        'later',
        'earlier',
        'start',
        'end',
        'short',
        'after-word',
        'before-word',
        'after-character',
        'before-character',
        'split',
        'merged',
    ]),
    /** The errors that it groups. Without this it counts documents, or for `more` and `fewer` all boundaries. */
    errors: schemas/* optional */.lqM(schemas/* enum */.k5n(['extra', 'missed'])),
    /** They are errors of the baseline that the change fixed. */
    isFixed: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    count,
    /** All errors of that kind; for `more` and `fewer`, gold's boundaries; else the documents. */
    of: count,
    /** The baseline's `count`. */
    baseline: schemas/* optional */.lqM(count),
    /** The median of a shift, or the most that a short segment measures. */
    size: schemas/* optional */.lqM(place),
    /** The words or characters, or why predictions are invalid. */
    terms: schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP(), count })),
    example: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), at: schemas/* optional */.lqM(place), ...quotation.shape }),
});
const boundaryErrors = schemas/* object */.Ikc({ missed: count, extra: count, near: count, wrongType: schemas/* optional */.lqM(count) });
const chunkSizes = schemas/* object */.Ikc({ count, least: count, median: count, most: count });
const chunkChange = schemas/* object */.Ikc({
    unit: schemas/* enum */.k5n(['code point', 'unit']),
    baseline: chunkSizes,
    now: chunkSizes,
    /** Of gold's passages or sections. */
    total: count,
    newlyCut: count,
    newlyIntact: count,
    examples: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), ...passage.shape })),
});
/** What changed, and where. */
const diagnosis = schemas/* object */.Ikc({
    /** The metric by which documents are better or worse. */
    metric: schemas/* enum */.k5n(registry/* METRIC_IDS */.Ah),
    better: count,
    worse: count,
    /** With several runs, those that `boundaries`, `chunks` and `causes` count. */
    runs: schemas/* optional */.lqM(runPair),
    /** Passages have none. */
    boundaries: schemas/* optional */.lqM(schemas/* object */.Ikc({ baseline: boundaryErrors, now: boundaryErrors })),
    chunks: schemas/* optional */.lqM(chunkChange),
    causes: schemas/* array */.YOg(cause),
    worst: schemas/* array */.YOg(worseDocument),
    /** `show-text` is on, but the files hold no text. */
    lacksText: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
});

;// CONCATENATED MODULE: ./dist/lib/result/schema.js



// A schema and not only a type, because `publish` reads a result that a fork may have written.
const schema_status = schemas/* enum */.k5n(['error', 'failed', 'accepted', 'no-baseline', 'passed']);
const score = schemas/* nullable */.mee(schemas/* number */.aig());
const schema_count = schemas/* int */.Whr();
const scores = schemas/* partialRecord */.jgl(schemas/* enum */.k5n(registry/* METRIC_IDS */.Ah), score);
const problem = schemas/* object */.Ikc({ message: schemas/* string */.YjP(), file: schemas/* optional */.lqM(schemas/* string */.YjP()), line: schemas/* optional */.lqM(schema_count) });
/** Over the compared documents. */
const metricChange = schemas/* object */.Ikc({
    baseline: score,
    baselineSpread: schemas/* optional */.lqM(schemas/* number */.aig()),
    delta: score,
    /** Of 95%. A slice's is wider, since the slices share their false alarms. */
    interval: schemas/* nullable */.mee(schemas/* tuple */.PVZ([schemas/* number */.aig(), schemas/* number */.aig()])),
    verdict: schemas/* nullable */.mee(schemas/* enum */.k5n(['regressed', 'tolerated', 'unchanged', 'improved'])),
    /** The interval holds zero, and documents moved both ways. */
    withinNoise: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    /** Which part of the rule a regression broke. */
    reason: schemas/* optional */.lqM(schemas/* enum */.k5n(['over-tolerance', 'significant', 'large', 'pure-loss', 'few-documents', 'every-document'])),
    /** Under `every-document`, those that got worse, and the first of their ids. */
    worse: schemas/* optional */.lqM(schemas/* object */.Ikc({ count: schema_count, ids: schemas/* array */.YOg(schemas/* string */.YjP()) })),
});
const metricResult = schemas/* object */.Ikc({
    /** Over all documents, and the mean over the runs. */
    value: score,
    /** The standard deviation between runs. */
    spread: schemas/* optional */.lqM(schemas/* number */.aig()),
    average: schemas/* enum */.k5n(['macro', 'micro']),
    ...metricChange.shape,
    /** The rule in force, as `tolerance` writes it. */
    rule: schemas/* string */.YjP(),
    limits: schemas/* array */.YOg(schemas/* object */.Ikc({ operator: schemas/* enum */.k5n(['<', '<=', '>', '>=']), bound: schemas/* number */.aig(), met: schemas/* boolean */.zMY() })),
});
const metrics = schemas/* partialRecord */.jgl(schemas/* enum */.k5n(registry/* METRIC_IDS */.Ah), metricResult);
const sliceResult = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), documentCount: schema_count, metrics });
const comparison = schemas/* object */.Ikc({
    /** Where the baseline came from. */
    source: schemas/* string */.YjP(),
    compared: schema_count,
    gold: schemas/* object */.Ikc({ added: schema_count, removed: schema_count, edited: schema_count }),
    ...diagnosis.shape,
});
const read = schemas/* object */.Ikc({
    /** How each side was read. */
    gold: schemas/* string */.YjP(),
    predicted: schemas/* string */.YjP(),
    task: schemas/* enum */.k5n(['boundaries', 'times', 'passages']),
    /** The most that any document has. */
    annotators: schema_count,
    runs: schema_count,
    /** Documents pair by their order, for want of ids. */
    byOrder: schemas/* boolean */.zMY(),
    groupedBy: schemas/* optional */.lqM(schemas/* string */.YjP()),
});
const suiteResult = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    status: schema_status,
    documentCount: schema_count,
    notices: schemas/* array */.YOg(schemas/* string */.YjP()),
    metrics,
    /** After a comparison, the worst first. */
    slices: schemas/* array */.YOg(sliceResult),
    /** Why the comparison failed, where no one metric is the cause. */
    failures: schemas/* array */.YOg(schemas/* string */.YjP()),
    errors: schemas/* array */.YOg(problem),
    /** What to do next. */
    advice: schemas/* array */.YOg(schemas/* string */.YjP()),
    settings: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    read: schemas/* optional */.lqM(read),
    comparison: schemas/* optional */.lqM(comparison),
    documents: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), scores, baseline: schemas/* optional */.lqM(scores) }))),
});
const resultSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    status: schema_status,
    suites: schemas/* array */.YOg(suiteResult).check(api/* _minLength */.m9(1)),
    run: schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        /** Tells this job's comment from those of others. */
        key: schemas/* optional */.lqM(schemas/* string */.YjP()),
        directory: schemas/* optional */.lqM(schemas/* string */.YjP()),
        commit: schemas/* optional */.lqM(schemas/* string */.YjP()),
        release: schemas/* string */.YjP(),
    }),
});

// EXTERNAL MODULE: ./dist/lib/run/load.js + 7 modules
var load = __webpack_require__(5137);
;// CONCATENATED MODULE: ./dist/lib/action/publish.js











const MOST_BYTES = 5_000_000;
/** Each may start a comment, and a fork decides how many there are. */
const MOST_RESULTS = 20;
/** The file may come from a fork, so it is only data to render afresh. */
function readResult(file, head) {
    const refusal = (fault) => new errors/* SegEvalError */.YS({
        file: file.path,
        message: `${fault} Publish the \`result.json\` from the gate's \`report-dir\`.`,
    });
    if (file.size === 0 || file.size > MOST_BYTES)
        throw refusal('Is empty, or over the limit of 5 MB.');
    let content;
    try {
        content = JSON.parse(new TextDecoder().decode(file.read()));
    }
    catch {
        throw refusal('Is not JSON.');
    }
    const { data, error } = resultSchema.safeParse(content);
    if (!data)
        throw refusal(`Is not a result, at ${(0,wording/* quote */.hD)(error.issues[0].path.join('.'))}.`);
    return (0,result_status/* resultOf */.Bg)(data.suites, { ...data.run, commit: head });
}
async function readResults({ workspace, event }, pattern) {
    const head = event.name === 'workflow_run' ? event.payload.workflow_run?.head_sha : undefined;
    if (head === undefined)
        throw new errors/* SegEvalError */.YS('`publish` works only in a workflow_run job. Leave it out here.');
    const files = await (0,load/* findRequired */.ru)(workspace, [pattern], '`publish`');
    if (files.length <= MOST_RESULTS)
        return files.map((file) => readResult(file, head));
    throw new errors/* SegEvalError */.YS({
        file: pattern,
        message: `Names more than ${MOST_RESULTS} files. Publish them in several steps.`,
    });
}
/** Comments on the pull requests whose head is the run's commit. The file has no say in which those are. */
async function publish({ event, api }, results, mode) {
    const { head_sha: head = '', head_branch: branch, head_repository: fork } = event.payload.workflow_run ?? {};
    const owner = fork?.owner?.login ?? fork?.full_name?.split('/')[0];
    try {
        // GitHub's list of a commit's pull requests leaves out those from forks.
        const open = await api.request('GET', `pulls?state=open&per_page=100&head=${encodeURIComponent(`${owner}:${branch}`)}`);
        const pulls = open.filter((pull) => pull.head.sha === head);
        if (pulls.length === 0)
            note(`No open pull request has ${head.slice(0, 7)} as its head, so no comment was posted.`);
        for (const { number } of pulls)
            for (const result of results)
                await postComment(api, result, { number, head, mode });
    }
    catch (error) {
        const advice = ifForbidden(error, 'It needs `permissions: pull-requests: write`.');
        warn(`Could not find the pull request (${(0,errors/* messageOf */.bD)(error)}).${advice}`);
    }
}
/** Passes whatever the result says, since the gate's own run holds the verdict. */
async function runPublish(job) {
    const settings = schema/* actionSchema */.wh.parse(readInputs());
    const results = await readResults(job, settings.publish ?? '');
    const whole = (0,result_status/* resultOf */.Bg)(results.flatMap(({ suites }) => suites), results[0].run);
    setOutputs(whole);
    writeSummary(whole);
    await publish(job, results, settings.comment);
    return true;
}

;// CONCATENATED MODULE: ./dist/lib/action/main.js







/** Resolves to whether the step passes. */
async function main() {
    try {
        const job = startJob(process.env);
        return await (core/* getInput */.V4('publish') ? runPublish(job) : runGate(job));
    }
    catch (error) {
        const result = (0,result_status/* errorResult */.WG)((0,errors/* allProblemsOf */.NY)(error), { name: 'default' });
        setOutputs(result);
        writeSummary(result);
        annotateVerdict(result, true);
        return false;
    }
}
// Until a verdict is reached the check fails, whatever stops the run.
process.exitCode = 1;
void main().then((passes) => {
    if (passes)
        process.exitCode = 0;
});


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


/***/ })

};
;