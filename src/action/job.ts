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

/** Where the action runs, which is known before any setting is validated. */
export interface Job {
  event: WorkflowEvent;
  api: Api;
  /** The runner's workspace, and the working directory within it. */
  top: string;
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
    lastResort: apiStore(api),
  };
  // In a container the checkout belongs to another user, and actions/checkout marks it safe only for its own step.
  const checkoutAt = memoize((folder: string) => new Checkout(new Git(folder, '.git'), root, hosting));
  // A checkout may lie below the runner's workspace, and a job may have none.
  const workspace = new Workspace(root, (path) => checkoutAt(checkoutBelow(top, resolve(root, path))));
  return { event, api, top, workspace, temporary };
}
