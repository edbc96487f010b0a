// Why a change passes or fails. Every door decides here, from facts alone. A change fails if it breaks a limit, if a
// metric regressed (rules.ts and verdicts.ts), or for one of the other failures that `findingsOf` lists.

import { METRICS } from '../metrics/registry.js';
import { located } from '../model/errors.js';
import { reasonsOf, regressionReasons } from '../result/reasons.js';
import type { Status, SuiteResult } from '../result/result.js';
import { breaksLimit, regressionsAnywhere } from '../result/status.js';
import { counted, quote, quoteAll } from '../support/wording.js';
import * as advice from './advice.js';
import type { Approval, EditedBaseline, Facts, FactsOrError, FoundBaseline, MissingBaseline } from './facts.js';
import { isRealGain, judge, regresses } from './memory.js';
import { remarksOn } from './remarks.js';
import { gatedMetrics } from './rules.js';
import { coverageFailure } from './uncompared.js';
import { regressedIn, verdictsOf } from './verdicts.js';
import { withVerdicts } from './with-verdicts.js';

export interface Decision
  extends Pick<SuiteResult, 'status' | 'metrics' | 'slices' | 'failures' | 'remarks' | 'errors' | 'advice'> {
  /** The verdicts are about the mean of earlier versions, and not about the base alone. */
  isAgainstEarlierVersions: boolean;
}

export function decide(facts: Facts): Decision {
  const findings = findingsOf(facts);
  const { baseline, next } = facts;
  const lacksBaseline = baseline.kind === 'missing' && !mayLackBaseline(facts, baseline);
  const errors = lacksBaseline && next ? [advice.noBaseline(baseline, next)] : [];
  const fails = failsComparison(findings);
  const label = fails ? labelState(facts) : 'absent';
  const isNextReady = !fails || isNextBaselineReady(facts);
  const isAccepted = label === 'covers' && isNextReady;
  const status = (): Status => {
    if (lacksBaseline) return 'error';
    // The label waives the comparison, and never a limit.
    if (breaksLimit(findings) || (fails && !isAccepted)) return 'failed';
    if (fails) return 'accepted';
    return baseline.kind === 'found' ? 'passed' : 'no-baseline';
  };
  const whatToDo = (): string[] => {
    if (lacksBaseline || isAccepted) return [];
    if (!fails) return advice.afterPassing(facts);
    // If the change would pass with a baseline that updates itself, its only fault is that the baseline lacks new gold.
    const lacksOnlyNewGold = next && !needsLabel({ ...facts, next: { ...next, updatesItself: true } });
    if (lacksOnlyNewGold) return [advice.addNewGold(next)];
    return [...advice.aboutSeeds(facts, findings), ...advice.howToAccept(facts, label, isNextReady)];
  };
  return { ...findings, status: status(), errors, remarks: remarksOn(facts, findings), advice: whatToDo() };
}

/** Whether a label could change the decision. Looking labels up costs requests. */
export const needsLabel = (facts: Facts): boolean => failsComparison(findingsOf(facts));

type Findings = Pick<Decision, 'metrics' | 'slices' | 'failures' | 'isAgainstEarlierVersions'>;

const failsComparison = (findings: Findings): boolean =>
  findings.failures.length > 0 || regressionsAnywhere(findings).length > 0;

/** The verdict on each metric, and every other reason to fail. The label can accept each of these. */
function findingsOf(facts: Facts): Findings {
  const { baseline, rules, scores } = facts;
  const judgement = baseline.kind === 'found' ? judge(baseline.comparisons, rules) : undefined;
  const hasRegressed = judgement !== undefined && regressedIn(judgement).length > 0;
  const failures = [
    baseline.kind === 'unusable' && `The baseline, ${baseline.source}, cannot be used. ${baseline.reason}`,
    baseline.kind === 'found' && tooLittleCompared(facts, baseline, bringsBaselineUpToDate(facts)),
    baseline.kind === 'found' && !hasRegressed && failureOnBaseGold(facts, baseline),
    failureOfEdit(facts, hasRegressed),
    failureOfReplacement(facts),
    failureByBaseRules(facts),
  ];
  return {
    ...(judgement ? withVerdicts(scores, judgement) : { metrics: scores.metrics, slices: scores.slices }),
    failures: failures.filter((failure) => typeof failure === 'string'),
    isAgainstEarlierVersions: judgement?.against === 'earlierVersions',
  };
}

/** A run without a baseline is an error, unless this change adds the first one or the user turned the comparison off. */
function mayLackBaseline({ rules }: Facts, { cause, isOptional, named }: MissingBaseline): boolean {
  const isExpected = cause !== 'not-found' && cause !== 'is-the-predictions';
  // A suite with limits still has a gate when it has no baseline.
  return isExpected || isOptional || (!named && rules.limits.length > 0);
}

function tooLittleCompared(
  { rules }: Facts,
  { comparisons, coverage, dissolvedSlice }: EditedBaseline['predictions'],
  excusesAdded: boolean,
): string | undefined {
  const failure = coverageFailure(coverage, excusesAdded);
  if (failure !== undefined) return failure;
  if (dissolvedSlice !== undefined)
    return `Gold no longer marks the slice ${quote(dissolvedSlice)}, so that slice could break unnoticed. If its key was renamed, name the new key with \`group-by\`. To turn slices off, set \`group-by: none\`.`;
  const gated = gatedMetrics(rules);
  const hasValue = gated.length === 0 || gated.some((id) => comparisons.base.changes.has(id));
  return hasValue ? undefined : 'No gated metric has a value on the documents that could be compared.';
}

const usableEdit = ({ next }: Facts): EditedBaseline | undefined =>
  next?.edit && 'predictions' in next.edit ? next.edit : undefined;

function bringsBaselineUpToDate(facts: Facts): boolean {
  const edit = usableEdit(facts);
  const coversGold = edit !== undefined && coverageFailure(edit.predictions.coverage, false) === undefined;
  return facts.next?.updatesItself === true || coversGold;
}

/** A change cannot pass by bringing gold nearer to worse predictions. */
function failureOnBaseGold({ rules, scores }: Facts, { baseGold }: FoundBaseline): string | undefined {
  if (!baseGold) return undefined;
  const { base, earlierVersions = base } = baseGold.comparisons;
  // A prediction that follows a correction of gold is a pure loss against the old gold, and is no fault.
  const [againstBase, verdicts] = [base, earlierVersions].map((comparison) => verdictsOf(comparison, rules, false));
  const isUnchanged = Object.values(againstBase.metrics).every(({ verdict }) => verdict === 'unchanged');
  if (isUnchanged || regressedIn(verdicts).length === 0) return undefined;
  const slices = Array.from(verdicts.slices.keys(), (name) => ({ name, documentCount: 0, metrics: scores.metrics }));
  const [reason] = regressionReasons(withVerdicts({ ...scores, slices }, verdicts));
  return `This change edits both gold and the predictions, so it must also pass against the old gold at ${baseGold.commit}. It does not: ${reason}`;
}

/** An edited baseline must hold up against the old one, and today's predictions against the edited one. */
function failureOfEdit({ next, rules }: Facts, hasRegressed: boolean): string | undefined {
  const edit = next?.edit;
  if (!edit) return undefined;
  if ('unusable' in edit) return `This change leaves no usable baseline. ${edit.unusable}`;
  const worseOn = new Set(edit.newVersions.flatMap((version) => regressedIn(judge(version, rules))));
  const faults = [
    worseOn.size > 0 && `is worse on ${Array.from(worseOn, (id) => METRICS[id].label).join(', ')}`,
    edit.droppedDocuments > 0 && `lacks ${counted(edit.droppedDocuments, 'document')}`,
  ].filter(Boolean);
  if (faults.length > 0) return `This change lowers the baseline itself: the edited baseline ${faults.join(', and ')}.`;
  return !hasRegressed && regresses(edit.predictions.comparisons, rules)
    ? 'This change edits the baseline, and its own predictions fail against the edited baseline.'
    : undefined;
}

function failureOfReplacement({ replacement }: Facts): string | undefined {
  if (!replacement) return undefined;
  return `This change adds ${quoteAll(replacement.paths)} for the first time, so there are no earlier predictions to compare with. But the gate already ran on this gold at ${replacement.commit}, so the old baseline may have been lost.`;
}

/** The first reason why a change does not pass, if there is one. */
function firstReason(facts: FactsOrError): string | undefined {
  return 'error' in facts ? located(facts.error) : reasonsOf(decide(facts))[0];
}

/** A change cannot pass by editing the rules. What the old rules call an error is a failure, which a label can accept. */
function failureByBaseRules({ baseRules }: Facts): string | undefined {
  if (!baseRules) return undefined;
  const { facts } = baseRules;
  // Setting `group-by` is the remedy for a dissolved slice, so the old rules cannot ask for it again.
  const reason = firstReason(
    'baseline' in facts && facts.baseline.kind === 'found'
      ? { ...facts, baseline: { ...facts.baseline, dissolvedSlice: undefined } }
      : facts,
  );
  if (!reason) return undefined;
  const names = baseRules.edited.map((name) => `\`${name}\``).join(', ');
  return `This change edits ${names}, so it must also pass with the old settings at ${baseRules.commit}. It does not: ${reason}`;
}

/** Today's predictions would pass against the next baseline, so later changes will not fail for this one's drop. */
function isNextBaselineReady(facts: Facts): boolean {
  const { next, baseline, rules } = facts;
  if (!next?.mustBeCommitted || baseline.kind === 'missing') return true;
  const againstNext = next.edit ? usableEdit(facts)?.predictions : baseline.kind === 'found' && baseline;
  if (!againstNext) return false;
  return !regresses(againstNext.comparisons, rules) && !tooLittleCompared(facts, againstNext, next.updatesItself);
}

/** A label covers the commit that it was applied to, and later commits that pass the gate against that one. */
function covers(facts: Facts, { hasOnlyUpdatedBaseline, sinceLabel }: Approval): boolean {
  const edited = usableEdit(facts)?.predictions;
  // The label was given for these predictions, and not for a baseline that is lower than they are.
  const isLowered =
    edited !== undefined && (isRealGain(edited.comparisons, facts.rules) || edited.coverage.gold.added > 0);
  if (sinceLabel === 'unknown' || (hasOnlyUpdatedBaseline && isLowered)) return false;
  return sinceLabel === 'same' || (sinceLabel.baseline.kind === 'found' && !needsLabel(sinceLabel));
}

function labelState(facts: Facts): advice.LabelState {
  const approvals = facts.label?.approvals ?? [];
  if (approvals.some((approval) => covers(facts, approval))) return 'covers';
  return approvals.some(({ isOwn }) => isOwn) ? 'outdated' : 'absent';
}

/** A suite that the change removes from the config. It is judged once more, as if it had stayed. */
interface DroppedSuite {
  commit: string;
  facts: FactsOrError;
  /** For each pull request with the label: whether the suite was already gone when the label was applied. */
  label?: { name: string; labels: { isOwn: boolean; wasDropped: boolean }[] } | undefined;
}

/** Returns nothing if the suite would have passed, since removing it then hides no failure. */
export function decideDropped({
  commit,
  facts,
  label,
}: DroppedSuite): Pick<Decision, 'status' | 'failures' | 'advice'> | undefined {
  const reason = firstReason(facts);
  if (reason === undefined) return undefined;
  const failures = [`This change removes the suite, but the suite fails with its old settings at ${commit}: ${reason}`];
  if (label?.labels.some(({ wasDropped }) => wasDropped)) return { status: 'accepted', failures, advice: [] };
  const state = label?.labels.some(({ isOwn }) => isOwn) ? 'outdated' : 'absent';
  return { status: 'failed', failures, advice: label ? [advice.aboutTheLabel(label.name, state)] : [] };
}
