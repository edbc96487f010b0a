import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOKEN } from './fake-github.js';
import { CLEAN_ENV, folderWith, ROOT } from './folders.js';

export const CLI = join(ROOT, 'dist/cli/index.js');
export const ACTION = join(ROOT, 'dist/action/index.js');
const SHORT_WAITS = join(ROOT, 'test/support/short-waits.cjs');

export const spawned = (program, args, options) =>
  new Promise((resolve) => {
    execFile(program, args, { env: CLEAN_ENV, maxBuffer: 2 ** 30, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });

export const flagsOf = (settings) =>
  Object.entries(settings).map(([key, value]) => (value === true ? `--${key}` : `--${key}=${value}`));

/** Runs the built command. An object among the arguments becomes flags. */
export const cli = (cwd, ...args) =>
  spawned(process.execPath, [CLI, ...args.flatMap((arg) => (typeof arg === 'string' ? arg : flagsOf(arg)))], { cwd });

/** The same with `--json`, adding the result and its first suite. */
export async function cliJson(cwd, ...args) {
  const run = await cli(cwd, ...args, '--json');
  const result = JSON.parse(run.stdout);
  return { ...run, result, suite: result.suites?.[0] };
}

/** What the runner sets for a step. Every address is the fake server's. */
export function runnerEnv(hub, { workspace, event = 'workflow_dispatch', payload = {}, sha, inputs }) {
  const temporary = folderWith({ 'event.json': JSON.stringify(payload), output: '', summary: '' });
  const given = Object.entries({ 'github-token': TOKEN, ...inputs });
  return {
    ...CLEAN_ENV,
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
    GITHUB_API_URL: `${hub.url}/api/v3`,
    GITHUB_GRAPHQL_URL: `${hub.url}/api/graphql`,
    GITHUB_SERVER_URL: hub.url,
    GITHUB_REPOSITORY: 'org/repo',
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(temporary, 'event.json'),
    GITHUB_OUTPUT: join(temporary, 'output'),
    GITHUB_STEP_SUMMARY: join(temporary, 'summary'),
    GITHUB_SHA: sha,
    RUNNER_TEMP: temporary,
  };
}

/** Runs the built action as the runner would, but with shorter pauses between its requests. */
export async function action(hub, job, inputs, env) {
  const variables = { ...runnerEnv(hub, { ...job, inputs }), ...env };
  const { code, stdout, stderr } = await spawned(process.execPath, ['--require', SHORT_WAITS, ACTION], {
    cwd: job.workspace,
    env: variables,
    timeout: job.timeout,
  });
  const written = readFileSync(variables.GITHUB_OUTPUT, 'utf8').matchAll(/^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm);
  const outputs = Object.fromEntries(Array.from(written, ([, name, , value]) => [name, value]));
  return {
    code,
    log: stdout + stderr,
    outputs,
    status: outputs.status,
    suite: JSON.parse(outputs.result).suites[0],
    summary: readFileSync(variables.GITHUB_STEP_SUMMARY, 'utf8'),
    temporary: variables.RUNNER_TEMP,
  };
}
