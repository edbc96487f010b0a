import type { Host, Review } from '../run/host.js';
import { setupAt } from '../run/setup/at-commit.js';
import { configPaths, type Plan, type Setup } from '../run/setup/suites.js';
import { type ActionSettings, actionSchema } from '../settings/schema.js';
import type { Layer } from '../settings/validate.js';
import type { Checkout } from '../sources/checkout.js';
import { Commit, ObjectCache } from '../sources/commit.js';
import type { ObjectStore } from '../sources/object-store.js';
import { memoize } from '../support/memoize.js';
import { EMPTY_BASE, findBaseCommit } from './base-commit.js';
import type { Job } from './job.js';
import { labelledPulls } from './labels.js';
import { workflowsOf } from './workflows.js';

const EMPTY: ObjectStore = { list: async () => [], read: async () => new Map() };

function commitsHost(job: Job, inputs: Layer): Host {
  const { event, api, workspace } = job;
  // Suites share every answer, failures included.
  const commitsOf = memoize((checkout: Checkout) => {
    const { git, commit, largeFiles } = checkout;
    const head = git.commitOf('HEAD');
    if (head === undefined) git.throwIfRefused();
    const sources = { event, api, git, remote: () => checkout.remotes()[0], checkedOut: head ?? event.sha };
    const base = memoize(async (ref: string | undefined) => {
      const sha = await findBaseCommit(sources, ref);
      if (sha !== EMPTY_BASE) return sha === undefined ? undefined : commit(sha);
      const place = { top: git.directory, workingDirectory: workspace.root };
      return new Commit({ ...place, sha: '0000000', stores: [EMPTY], cache: new ObjectCache(), largeFiles });
    });
    return { base, head: sources.checkedOut === undefined ? undefined : commit(sources.checkedOut) };
  });
  const headCommit: Host['headCommit'] = async (path) => commitsOf(workspace.checkout(path)).head;
  return {
    workspace,
    baseCommit: async (path, ref) => commitsOf(workspace.checkout(path)).base(ref),
    headCommit,
    workflows: workflowsOf(job, inputs, () => headCommit(configPaths(inputs)[0])),
  };
}

function reviewOf({ event, api, workspace }: Job, label: string, baseSetup: Review['baseSetup']): Review {
  const pulls = memoize((name: string) => labelledPulls(event, api, name));
  const group = event.payload.merge_group;
  return {
    label,
    baseSetup,
    entryAhead: (path) => group && workspace.checkout(path).commit(group.base_sha),
    async labelledChanges(path) {
      const { commit } = workspace.checkout(path);
      return (await pulls(label)).map(({ labelled, pushedSince, head, ...place }) => ({
        ...place,
        labelled: labelled === undefined ? undefined : commit(labelled),
        pushedSince: pushedSince.map((sha) => commit(sha)),
        head: commit(head),
      }));
    },
  };
}

async function baseSetupOf({ event }: Job, host: Host, plan: Plan, inputs: Layer): Promise<Setup | undefined> {
  try {
    const commit = await host.baseCommit(configPaths(inputs)[0], undefined);
    return commit && (await setupAt(host, commit, inputs));
  } catch (error) {
    // `baseline-ref` is the remedy for a force push that lost the commit before it.
    if (event.name === 'push' && plan.suites.every((suite) => suite['baseline-ref'] !== undefined)) return undefined;
    throw error;
  }
}

/** The settings are those in force: a change can neither switch the check off nor choose the label that accepts it. */
export async function actionHost(
  job: Job,
  plan: Plan,
  inputs: Layer,
): Promise<{ host: Host; settings: ActionSettings }> {
  const { name, payload } = job.event;
  const host = commitsHost(job, inputs);
  const isChange = name === 'push' || payload.pull_request || payload.merge_group;
  const baseSetup = isChange ? baseSetupOf(job, host, plan, inputs) : Promise.resolve(undefined);
  // Each suite reports a failure to read the base.
  const setup = await baseSetup.catch(() => undefined);
  const own = actionSchema.parse(plan.given);
  const earlier = setup && setup.suites.length > 0 ? actionSchema.parse(setup.given) : own;
  const label = earlier['accept-label'];
  const fails = own['fail-on-regression'] || earlier['fail-on-regression'];
  // If the base commit had `fail-on-regression: false`, its rules could fail nothing, so they are not applied now.
  const rules = async (): Promise<Setup | undefined> =>
    earlier['fail-on-regression'] || !setup ? baseSetup : undefined;
  return {
    host: {
      ...host,
      review: isChange ? reviewOf(job, label, rules) : undefined,
      toleratesNoBaseline: own['update-baseline'] || !fails,
      updatesBaseline: own['update-baseline'],
    },
    settings: { ...own, 'fail-on-regression': fails },
  };
}
