import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { CLEAN_ENV, git, gitBytes } from './folders.js';

export const TOKEN = 'ghs_0123456789abcdefFakeToken';
export const BASIC = Buffer.from(`x-access-token:${TOKEN}`).toString('base64');
export const BOT = { login: 'github-actions[bot]', type: 'Bot' };

const json = (status, body, headers = {}) => ({
  status,
  body: JSON.stringify(body),
  headers: { 'content-type': 'application/json', ...headers },
});
export const refusal = (status, headers) => json(status, { message: `Refused with ${status}` }, headers);

/** A secondary rate limit need not have `retry-after`, and leaves the primary limit's headers as they were. */
export const SECONDARY_LIMIT = json(
  403,
  { message: 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.' },
  { 'x-ratelimit-remaining': '900', 'x-ratelimit-reset': '1' },
);

const commitOf = (hub, ref) => git(hub.repository, 'rev-parse', '--verify', `${decodeURIComponent(ref)}^{commit}`);

function saveComment(comment, { body }, status) {
  if (body.length > 65_536) return refusal(422);
  return json(status, Object.assign(comment, { body }));
}

function pageOf(items, query) {
  const size = Math.min(100, Number(query.get('per_page') ?? 30));
  const start = (Number(query.get('page') ?? 1) - 1) * size;
  return items.slice(start, start + size);
}

/** GitHub's answer when a reply needs a diff of large files. */
const DIFF_TIMED_OUT = json(422, {
  message: 'Server Error: Sorry, this diff is taking too long to generate.',
  errors: [{ field: 'diff', code: 'not_available' }],
});

/** While a list lags, it lacks its newest item. `hub.lag` says for how many more requests each list does. */
const lagging = (hub, list, items) => (hub.lag[list]-- > 0 ? items.slice(0, -1) : items);

/** The pushes to a branch, newest first. */
const activityIn = (hub, repository, query) =>
  json(
    200,
    pageOf(
      lagging(
        hub,
        'activity',
        hub.pushes.filter((push) => push.repository === repository && push.ref === query.get('ref')),
      ).reverse(),
      query,
    ),
  );

const ROUTES = {
  'GET pulls/(\\d+)': (hub, [number]) => {
    const pull = hub.pulls.find((each) => each.number === Number(number));
    return pull ? json(200, pull) : refusal(404);
  },
  'GET pulls': (hub, _, { query }) =>
    json(
      200,
      hub.pulls.filter(({ state, head }) => state === query.get('state') && head.label === query.get('head')),
    ),
  'GET commits/(\\w+)/pulls': (hub, [sha]) =>
    json(
      200,
      lagging(
        hub,
        'pulls',
        hub.pulls.filter(
          (pull) => [pull.merge_commit_sha, pull.head.sha].includes(sha) || hub.rebased.get(sha) === pull,
        ),
      ),
    ),
  'GET commits/(.+)': (hub, [ref], { headers }) => {
    try {
      const sha = commitOf(hub, ref);
      if (headers.accept === 'application/vnd.github.sha')
        return { status: 200, body: sha, headers: { 'content-type': 'application/vnd.github.sha; charset=utf-8' } };
      return hub.hasLargeDiffs ? DIFF_TIMED_OUT : json(200, { sha });
    } catch {
      return json(422, { message: `No commit found for SHA: ${ref}` });
    }
  },
  'GET git/matching-refs/(.+)': (hub, [prefix]) => {
    const lines = git(hub.repository, 'for-each-ref', '--format=%(refname) %(objectname)', `refs/${prefix}`);
    return json(
      200,
      Array.from(lines.matchAll(/(\S+) (\w+)/g), ([, ref, sha]) => ({ ref, object: { sha } })),
    );
  },
  'GET compare/(.+)\\.\\.\\.(.+)': (hub, refs) =>
    hub.hasLargeDiffs
      ? DIFF_TIMED_OUT
      : json(200, {
          merge_base_commit: { sha: git(hub.repository, 'merge-base', ...refs.map((ref) => commitOf(hub, ref))) },
        }),
  'GET git/commits/(\\w+)': (hub, [sha]) =>
    json(200, {
      parents: git(hub.repository, 'log', '-1', '--format=%P', sha)
        .split(' ')
        .map((parent) => ({ sha: parent })),
    }),
  'GET git/trees/(\\w+)': (hub, [id], { query }) => {
    const lines = git(hub.repository, 'ls-tree', '-z', ...(query.has('recursive') ? ['-r', '-t'] : []), id)
      .split('\0')
      .slice(0, -1);
    const tree = lines.map((line) => /^(?<mode>\d+) (?<type>\w+) (?<sha>\w+)\t(?<path>.*)/s.exec(line).groups);
    return json(200, { truncated: false, tree });
  },
  'GET git/blobs/(\\w+)': (hub, [id], { headers }) => {
    const bytes = gitBytes(hub.repository, 'cat-file', 'blob', id);
    return headers.accept.includes('raw')
      ? { status: 200, body: bytes }
      : json(200, { content: bytes.toString('base64') });
  },
  'GET issues/(\\d+)/events': (hub, [number], { query }) =>
    json(
      200,
      pageOf(
        lagging(
          hub,
          'events',
          hub.events.filter(({ issue }) => issue === Number(number)),
        ),
        query,
      ),
    ),
  'GET activity': (hub, _, { query }) => activityIn(hub, 'org/repo', query),
  'GET issues/(\\d+)/comments': (hub, [number], { query }) =>
    json(
      200,
      pageOf(
        hub.comments.filter(({ issue }) => issue === Number(number)),
        query,
      ),
    ),
  'POST issues/(\\d+)/comments': (hub, [number], { body }) => {
    const comment = { id: 1000 + hub.requests.length, issue: Number(number), user: hub.user };
    const answer = saveComment(comment, JSON.parse(body), 201);
    if (answer.status === 201) hub.comments.push(comment);
    return answer;
  },
  'PATCH issues/comments/(\\d+)': (hub, [id], { body }) =>
    saveComment(
      hub.comments.find((each) => each.id === Number(id)),
      JSON.parse(body),
      200,
    ),
  'DELETE issues/comments/(\\d+)': (hub, [id]) => {
    hub.comments = hub.comments.filter((each) => each.id !== Number(id));
    return { status: 204 };
  },
};

/** A fork's token only reads, whatever the workflow asks for. Dependabot's only reads unless the workflow asks. */
const mayWrite = ({ readOnly, actor, permissions }) =>
  !readOnly && (permissions ? permissions['pull-requests'] === 'write' : actor !== 'dependabot[bot]');

/** What a workflow must grant for the lists that tell which commit a label covers. */
function mayRead({ permissions }, path) {
  const needed = path.endsWith('/activity') ? 'contents' : path.endsWith('/events') ? 'pull-requests' : undefined;
  return !permissions || !needed || needed in permissions;
}

function answerApi(hub, request) {
  if (request.headers.authorization !== `token ${TOKEN}`) return refusal(401);
  if (request.path === '/api/graphql')
    return json(200, { data: { viewer: { login: hub.user.login.replace('[bot]', '') } } });
  if (!mayWrite(hub) && request.method !== 'GET') return refusal(403);
  if (!mayRead(hub, request.path)) return refusal(403);
  if (request.path === '/api/v3/repos/fork/repo/activity' && hub.fork === 'public')
    return activityIn(hub, 'fork/repo', request.query);
  for (const [route, handle] of Object.entries(ROUTES)) {
    const match = new RegExp(`^${route.replace(' ', ' /api/v3/repos/org/repo/')}$`).exec(
      `${request.method} ${request.path}`,
    );
    try {
      if (match) return handle(hub, match.slice(1), request);
    } catch {
      break;
    }
  }
  return refusal(404);
}

const lfsObject = (hub, id) => join(hub.repository, '.git/lfs/objects', id.slice(0, 2), id.slice(2, 4), id);

/** The batch API of Git LFS, which names another address for each object. */
function answerLfs(hub, { body }) {
  const objects = JSON.parse(body).objects.map(({ oid, size }) =>
    existsSync(lfsObject(hub, oid))
      ? { oid, size, authenticated: true, actions: { download: { href: `${hub.url}/storage/${oid}` } } }
      : { oid, size, error: { code: 404, message: 'Object does not exist on the server' } },
  );
  return json(200, { transfer: 'basic', objects }, { 'content-type': 'application/vnd.git-lfs+json' });
}

/** Git's own server. */
function answerGit(hub, { method, path, query, headers, body }) {
  const { stdout } = spawnSync(
    'git',
    ['-c', 'uploadpack.allowFilter=true', '-c', 'uploadpack.allowAnySHA1InWant=true', 'http-backend'],
    {
      input: headers['content-encoding'] === 'gzip' ? gunzipSync(body) : body,
      maxBuffer: 2 ** 30,
      env: {
        ...CLEAN_ENV,
        GIT_PROJECT_ROOT: hub.repository,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: headers['git-protocol'],
        PATH_INFO: path.replace('/org/repo', '/.git'),
        QUERY_STRING: String(query),
        REQUEST_METHOD: method,
        CONTENT_TYPE: headers['content-type'],
      },
    },
  );
  const split = stdout.indexOf('\r\n\r\n');
  const fields = Object.fromEntries(
    stdout
      .subarray(0, split)
      .toString()
      .split('\r\n')
      .map((line) => line.split(': ')),
  );
  return { status: Number.parseInt(fields.Status ?? '200', 10), headers: fields, body: stdout.subarray(split + 4) };
}

/** Everything but the signed addresses of LFS objects is behind the token, as for a private repository. */
function answerTo(hub, request) {
  const { path, headers } = request;
  if (path.startsWith('/api/')) return answerApi(hub, request);
  if (path.startsWith('/storage/')) return { status: 200, body: readFileSync(lfsObject(hub, path.slice(-64))) };
  if (headers.authorization?.replace(/^basic /i, '') !== BASIC)
    return refusal(401, { 'www-authenticate': 'Basic realm="GitHub"' });
  return path === '/org/repo.git/info/lfs/objects/batch' ? answerLfs(hub, request) : answerGit(hub, request);
}

/**
 * GitHub on loopback, with its limits, for the repository `org/repo`.
 * `hub.fault(request, answer)` may return another answer, or 'hang'; calling `answer` makes the request take effect.
 */
export async function startGitHub(repository) {
  const hub = {
    repository,
    pulls: [],
    rebased: new Map(),
    comments: [],
    events: [],
    pushes: [],
    minutes: 0,
    /** Where pull requests come from a fork: 'public' or 'private'. */
    fork: undefined,
    lag: { pulls: 0, activity: 0, events: 0 },
    hasLargeDiffs: false,
    requests: [],
    user: BOT,
    readOnly: false,
    fault: undefined,
  };
  const serve = async (incoming, response) => {
    const { pathname: path, searchParams: query } = new URL(incoming.url, hub.url);
    const request = { method: incoming.method, path, query, headers: incoming.headers, body: await buffer(incoming) };
    hub.requests.push(request);
    const answer = () => answerTo(hub, request);
    const reply = (await hub.fault?.(request, answer)) ?? answer();
    if (reply !== 'hang') response.writeHead(reply.status, reply.headers).end(reply.body);
  };
  const server = createServer((incoming, response) => void serve(incoming, response));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  hub.url = `http://127.0.0.1:${server.address().port}`;
  hub.close = () => server.close().closeAllConnections();
  return hub;
}
