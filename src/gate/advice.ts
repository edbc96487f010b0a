// The sentences that tell a user what to do about a verdict. `decide` chooses among them.

import type { Problem } from '../model/errors.js';
import type { SuiteScores } from '../result/result.js';
import { metricsOf } from '../result/status.js';
import { quote, quoteAll } from '../support/wording.js';
import type { Facts, MissingBaseline, NextBaseline } from './facts.js';
import { isRealGain } from './memory.js';
import { LARGE_DROP } from './rules.js';

/** `outdated` means that the label was applied to an earlier commit, and does not cover this one. */
export type LabelState = 'absent' | 'outdated' | 'covers';

function updateStep({ origin, paths, command }: NextBaseline): string {
  if (origin === 'baseline-file') return `run \`${command}\``;
  return origin === 'other-predictions'
    ? `copy the predictions to ${quoteAll(paths)}`
    : `regenerate ${quoteAll(paths)}`;
}

function afterNoBaseline({ cause }: MissingBaseline, { paths, command }: NextBaseline): string {
  if (cause === 'nothing-can-differ')
    return 'The base commit is the one that is checked out, and the predictions have not changed since, so nothing can differ. Name an earlier commit with `baseline-ref`.';
  return cause === 'first-commit'
    ? `This change commits ${quoteAll(paths)} for the first time. Later changes will be compared with it.`
    : `To compare later changes with these predictions, commit the file that \`${command}\` writes.`;
}

/** A baseline file does not update itself, so a passing run asks the user to add any gain or new documents to it. */
export function afterPassing({ baseline, next, rules }: Facts): string[] {
  if (!next || baseline.kind === 'unusable') return [];
  if (baseline.kind === 'missing') return [afterNoBaseline(baseline, next)];
  if (next.updatesItself || next.edit || baseline.hasJumpedToGold) return [];
  const { compared, total } = baseline.coverage.gold;
  const unguarded = [
    isRealGain(baseline.comparisons, rules) && 'this gain',
    compared < total && 'the documents that were not compared',
  ].filter(Boolean);
  if (unguarded.length === 0) return [];
  return [`The baseline lacks ${unguarded.join(' and ')}. To update it, ${updateStep(next)} and commit the file.`];
}

export const addNewGold = (next: NextBaseline): string =>
  `To add the new documents to the baseline, ${updateStep(next)} and commit the file.`;

/** Two trainings that differ only in their seed can be this far apart, and one run cannot show it. */
export function aboutSeeds({ baseline }: Facts, judged: SuiteScores): string[] {
  if (baseline.kind !== 'found' || !baseline.isOneRun) return [];
  const regressed = [judged, ...judged.slices].flatMap(metricsOf).filter(([, { reason }]) => reason !== undefined);
  const movedBothWays = regressed.some(([id]) => (baseline.comparisons.base.movements.get(id)?.better ?? 0) > 0);
  const areSmall = regressed.every(
    ([, { reason, delta }]) => reason === 'large' || (reason === 'significant' && Math.abs(delta ?? 0) <= LARGE_DROP),
  );
  if (!movedBothWays || !areSmall) return [];
  return [
    'The baseline is one run, so if the model was trained again, its random seed may explain this drop. To find out, predict with three or more seeds, and set `runs: file` or `runs: seed`.',
  ];
}

/** `firstStep` is what the user must do before the label can take effect. */
export function aboutTheLabel(label: string, state: LabelState, firstStep = ''): string {
  const start = `If the change is intended, ${firstStep}`;
  return state === 'outdated'
    ? `The ${quote(label)} label covers only the commit that it was applied to. A later commit must pass a comparison with that one. ${start}remove the label and add it again.`
    : `${start}add the ${quote(label)} label to the pull request.`;
}

export function howToAccept({ label, next }: Facts, state: LabelState, isNextBaselineReady: boolean): string[] {
  if (!next) return [];
  if (!label) {
    const step = next.origin === 'committed-predictions' ? 'commit the predictions' : updateStep(next);
    return [`If the change is intended, ${step} to make it the new baseline.`];
  }
  if (state === 'covers')
    return [
      `For the ${quote(label.name)} label to take effect, ${updateStep(next)} and commit the file. Otherwise every later change would fail because of this drop.`,
    ];
  return [aboutTheLabel(label.name, state, isNextBaselineReady ? '' : `${updateStep(next)}, commit the file and `)];
}

export function noBaseline({ cause, commit, named }: MissingBaseline, { paths, command }: NextBaseline): Problem {
  if (cause === 'is-the-predictions')
    return {
      message: `The predictions cannot be their own baseline. Leave \`baseline\` out, and create one with \`${command}\`.`,
    };
  if (named) {
    const atBase = commit ? ` or at the base commit ${commit}` : '';
    return {
      message: `There is no baseline ${quoteAll(named)} in the workspace${atBase}. Correct the path, or create it with \`${command}\`.`,
    };
  }
  const why = commit
    ? `the predictions are not at the base commit ${commit}`
    : 'this run has no base commit (you can name one with `baseline-ref`)';
  return {
    message: `There is no baseline: ${why}, and there is no ${quoteAll(paths)}. Create that file with \`${command}\`, and commit it.`,
  };
}
