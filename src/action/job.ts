import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import * as core from '@actions/core';
import { Checkout } from '../sources/checkout.js';
import { checkoutBelow, Git } from '../sources/git.js';
import { Workspace } from '../sources/workspace.js';
import { memoize } from '../support/memoize.js';
import { Api } from './api.js';
import { apiStore } from './api-store.js';
import { readEvent, type WorkflowEvent } from './event.js';

/** What the action knows about its job before it validates any setting. */
export interface Job {
  event: WorkflowEvent;
  api: Api;
  /** The runner's workspace. */
  top: string;
  /** The files below `working-directory`. */
  workspace: Workspace;
  temporary: string;
}

export function startJob(env: NodeJS.ProcessEnv): Job {
  const event = readEvent(env);
  const token = core.getInput('github-token') || undefined;
  const top = resolve(env.GITHUB_WORKSPACE ?? process.cwd());
  const root = resolve(top, core.getInput('working-directory'));
  const api = new Api(token, event.repository);
  const temporary = env.RUNNER_TEMP ?? tmpdir();
  const hosting = {
    server: event.serverUrl,
    repository: event.repository,
    token,
    temporary,
    apiStore: apiStore(api),
  };
  // In a container, another user owns the checkout. Git reads it all the same when it is told where `.git` is.
  const checkoutAt = memoize((folder: string) => new Checkout(new Git(folder, '.git'), root, hosting));
  // A checkout may lie below the runner's workspace, and a job may have none.
  const workspace = new Workspace(root, (path) => checkoutAt(checkoutBelow(top, resolve(root, path))));
  return { event, api, top, workspace, temporary };
}
