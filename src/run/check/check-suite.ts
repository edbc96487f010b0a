// Checks one suite: gathers the facts against each commit that the change must hold up against, and asks the gate.

import { decide, decideDropped, needsLabel } from '../../gate/decide.js';
import type { Facts, FactsOrError } from '../../gate/facts.js';
import { problemsOf, unlessBadInput } from '../../model/errors.js';
import type { SuiteResult } from '../../result/result.js';
import { emptySuite, gravestFirst, regressionsAnywhere } from '../../result/status.js';
import type { Commit } from '../../sources/commit.js';
import { sameContent } from '../../sources/same-content.js';
import { shellWord } from '../../support/shell.js';
import type { Host, LabelledChange } from '../host.js';
import { findAll, type LoadedSuite, loadSuite, refuseSelfComparison } from '../load.js';
import { baselineAt, baselineCommit, predictionsAt } from '../lookup/find-baseline.js';
import { setupAt } from '../setup/at-commit.js';
import { editedRules, underRulesOf } from '../setup/rule-settings.js';
import type { PlannedSuite, Setup } from '../setup/suites.js';
import { approvalOf, baselineFilesOf } from './approvals.js';
import { baselineFlags, type Gathered, gather } from './gather.js';
import { requireSomethingToGate } from './something-to-gate.js';
import { suiteResult } from './suite-result.js';

/** Gathers the facts against one commit, for a suite under any rules. */
type Gatherer = (suite: PlannedSuite, loaded: LoadedSuite) => Promise<Gathered>;

/** Against the baseline at `commit`, which by default is the base. */
const againstBaseline =
  (host: Host, commit?: Commit): Gatherer =>
  async (suite, loaded) => {
    const source = await baselineAt(host, suite, loaded, commit ?? (await baselineCommit(host, suite)));
    return gather(host, suite, loaded, source, true);
  };

/** Against what a commit of the pull request predicted, if predictions are committed, and else against its baseline. */
const againstOwnCommit =
  (host: Host, commit: Commit): Gatherer =>
  async (suite, loaded) => {
    const head = await host.headCommit(suite.predicted[0]);
    const areCommitted =
      head && sameContent(await findAll(head, suite.predicted), await findAll(host.workspace, suite.predicted));
    const predictions = areCommitted && (await predictionsAt(host, suite, loaded, commit));
    return gather(host, suite, loaded, predictions || (await baselineAt(host, suite, loaded, commit)), false);
  };

/** Reads today's files again, with settings that an earlier commit had. */
async function underOtherSettings(host: Host, suite: PlannedSuite, gatherer: Gatherer): Promise<FactsOrError> {
  try {
    return (await gatherer(suite, await loadSuite(host.workspace, suite))).facts;
  } catch (error) {
    return { error: problemsOf(error)[0] };
  }
}

/** Gathers the facts under today's rules, and also under the rules of `setup` if they differ. */
async function byBothRules(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  setup: Setup | undefined,
  gatherer: Gatherer,
): Promise<Gathered> {
  const gathered = await gatherer(suite, loaded);
  const earlier = setup?.counterparts.get(suite.name);
  const edited = earlier ? editedRules(suite, earlier) : [];
  if (!setup || !earlier || edited.length === 0) return gathered;
  const facts = await underOtherSettings(host, underRulesOf(suite, earlier), gatherer);
  return { ...gathered, facts: { ...gathered.facts, baseRules: { commit: setup.commit.shortSha, edited, facts } } };
}

async function withLabel(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  gathered: Gathered,
  labelledChanges: () => Promise<LabelledChange[]>,
): Promise<Gathered> {
  const { facts } = gathered;
  if (!host.review || !needsLabel(facts)) return gathered;
  const factsAgainst = async (commit: Commit): Promise<Facts> => {
    const setup = await setupAt(host, commit, suite.overrides);
    return (await byBothRules(host, suite, loaded, setup, againstOwnCommit(host, commit))).facts;
  };
  const approvals = [];
  for (const change of await labelledChanges())
    approvals.push(await approvalOf(change, baselineFilesOf(facts, loaded), factsAgainst));
  return { ...gathered, facts: { ...facts, label: { name: host.review.label, approvals } } };
}

/** Gathers against the base commit. In a merge queue it also gathers against the entry ahead, whose gain could hide a drop. */
async function gatherAll(host: Host, suite: PlannedSuite, loaded: LoadedSuite): Promise<Gathered[]> {
  const { review } = host;
  const [path] = suite.baseline ?? suite.predicted;
  const labelled = async (): Promise<LabelledChange[]> => (await review?.labelledChanges(path)) ?? [];
  const whole = await byBothRules(host, suite, loaded, await review?.baseSetup(), againstBaseline(host));
  const all = [await withLabel(host, suite, loaded, whole, labelled)];
  const ahead = suite['baseline-ref'] === undefined && whole.source?.commit ? review?.entryAhead(path) : undefined;
  if (!ahead || ahead.sha === whole.source?.commit?.sha) return all;
  const setup = await setupAt(host, ahead, suite.overrides);
  const own = await byBothRules(host, suite, loaded, setup, againstBaseline(host, ahead));
  const ownLabelled = async (): Promise<LabelledChange[]> =>
    (await labelled()).filter(({ isOwn }) => isOwn).map((change) => ({ ...change, isAlone: true }));
  return [...all, await withLabel(host, suite, loaded, own, ownLabelled)];
}

function explainAdvice(suite: PlannedSuite, { comparison }: SuiteResult, commit: Commit | undefined): string[] {
  // An id with a leading dash, a backtick or a control character cannot be pasted from a report into a shell.
  const worst = comparison?.worst.find(({ id }) => !/^-|[`\p{Cc}]/u.test(id));
  const flags = suite.flags + baselineFlags(suite) + (commit ? ` --baseline-ref ${commit.shortSha}` : '');
  return worst ? [`To see a whole document, run \`seg-eval explain ${shellWord(worst.id)}${flags}\`.`] : [];
}

export interface CheckedSuite extends Gathered {
  result: SuiteResult;
}

export async function checkSuite(host: Host, suite: PlannedSuite, loaded: LoadedSuite): Promise<CheckedSuite> {
  refuseSelfComparison(loaded);
  requireSomethingToGate(loaded);
  const all = await gatherAll(host, suite, loaded);
  const decisions = all.map(({ facts }) => decide(facts));
  const [decision] = gravestFirst(decisions);
  const gathered = all[decisions.indexOf(decision)];
  const result = suiteResult(loaded, decision, gathered.compared);
  const explaining =
    result.status === 'failed' && regressionsAnywhere(result).length > 0
      ? explainAdvice(suite, result, gathered.source?.commit)
      : [];
  return { ...gathered, result: { ...result, advice: [...result.advice, ...explaining] } };
}

/** Checks a suite that the change removes from the config, as if it had stayed. */
export async function checkDropped(
  host: Host,
  suite: PlannedSuite,
  { commit }: Setup,
): Promise<SuiteResult | undefined> {
  const dropped = { commit: commit.shortSha, facts: await underOtherSettings(host, suite, againstBaseline(host)) };
  if (!host.review || !decideDropped(dropped)) return undefined;
  const labels = [];
  for (const { labelled, isOwn } of await host.review.labelledChanges(suite.predicted[0])) {
    const setup = labelled && (await unlessBadInput(setupAt(host, labelled, suite.overrides)));
    labels.push({ isOwn, wasDropped: setup?.dropped.every(({ name }) => name !== suite.name) === true });
  }
  return { ...emptySuite(suite.name), ...decideDropped({ ...dropped, label: { name: host.review.label, labels } }) };
}
