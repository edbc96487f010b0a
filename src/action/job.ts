import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import * as core from '@actions/core';
import { checkoutBelow } from '../sources/git.js';
import { Workspace } from '../sources/workspace.js';
import { Api } from './api.js';
import { type Event, readEvent } from './event.js';

/** Where the action runs, which is known before any setting is validated. */
export interface Job {
  event: Event;
  api: Api;
  token: string | undefined;
  /** The runner's workspace, and the working directory within it. */
  top: string;
  workspace: Workspace;
  temporary: string;
}

export function startJob(env: NodeJS.ProcessEnv): Job {
  const event = readEvent(env);
  const token = core.getInput('github-token') || undefined;
  const top = resolve(env.GITHUB_WORKSPACE ?? process.cwd());
  const workspace = new Workspace(resolve(top, core.getInput('working-directory')));
  return {
    event,
    token,
    api: new Api(token, event.repository),
    top,
    workspace,
    temporary: env.RUNNER_TEMP ?? tmpdir(),
  };
}

/** The top of the checkout that holds a path. It may lie below the runner's workspace, and a job may have none. */
export const checkoutIn = ({ top, workspace }: Job, path: string): string =>
  checkoutBelow(top, workspace.absolute(path));
