// All that the gate needs to know about a change. Gathering these reads git and GitHub. Deciding on them does not.

import type { Coverage } from '../compare/coverage.js';
import type { Problem } from '../model/errors.js';
import type { SuiteScores } from '../result/result.js';
import type { Comparisons } from './memory.js';
import type { Rules } from './rules.js';

export interface Facts {
  rules: Rules;
  /** Today's scores, with their limits. */
  scores: SuiteScores;
  baseline: FoundBaseline | UnusableBaseline | MissingBaseline;
  /** Absent where nothing keeps a baseline, as in the library's `evaluate`. */
  next?: NextBaseline | undefined;
  /** Files that the change commits as a first baseline, although the gate already ran on this gold at `commit`. */
  replacement?: { paths: string[]; commit: string } | undefined;
  /** Present where the change edits the rules: the same change, under the rules of its base commit. */
  baseRules?: { commit: string; edited: string[]; facts: FactsOrError } | undefined;
  /** Present where there is a pull request to put a label on. */
  label?: LabelFacts | undefined;
}

/** Settings that once worked may not be able to read today's files. */
export type FactsOrError = Facts | { error: Problem };

export interface FoundBaseline {
  kind: 'found';
  comparisons: Comparisons;
  coverage: Coverage;
  /** A slice that gold had for the baseline and no longer tells apart, although `group-by` does not ask for that. */
  dissolvedSlice: string | undefined;
  /** Every prediction equals gold, which was not so in the baseline. */
  hasJumpedToGold: boolean;
  /** The baseline is one run, so nothing is known of how much the model varies. */
  isOneRun: boolean;
  /** Present where the change edits gold: the same comparisons, scored against the gold of its base commit. */
  baseGold?: { commit: string; comparisons: Comparisons } | undefined;
}

interface UnusableBaseline {
  kind: 'unusable';
  /** Its paths and its commit. */
  source: string;
  reason: string;
}

export interface MissingBaseline {
  kind: 'missing';
  cause:
    | 'none-given'
    /** The base is the checked-out commit, and the predictions are as committed there. */
    | 'nothing-can-differ'
    /** This change is the first to commit the predictions. */
    | 'first-commit'
    | 'is-the-predictions'
    | 'not-found';
  /** The user has said that having no baseline is no error. */
  isOptional: boolean;
  /** The base commit, if one applies. */
  commit?: string | undefined;
  /** What `baseline` names, if it is set. */
  named?: string[] | undefined;
}

/** `other-predictions` are earlier ones that are kept apart from today's. */
export type BaselineOrigin = 'committed-predictions' | 'baseline-file' | 'other-predictions';

/** What later changes will be compared with, once this one has merged. */
export interface NextBaseline {
  origin: BaselineOrigin;
  paths: string[];
  /** The `seg-eval baseline` command for this suite. */
  command: string;
  /** Today's predictions become the baseline with no step by the user: they are committed, or `update-baseline` is on. */
  updatesItself: boolean;
  /** It is a committed file other than today's predictions, so an accepted change has to commit it again. */
  mustBeCommitted: boolean;
  /** Present where the change edits, replaces or deletes the baseline. */
  edit?: EditedBaseline | { unusable: string } | undefined;
}

export interface EditedBaseline {
  /** Each version that the edit brings, against the old baseline. */
  newVersions: Comparisons[];
  /** How many documents of gold the old baseline held, and this one does not. */
  droppedDocuments: number;
  /** Today's predictions against the edited baseline. */
  predictions: Pick<FoundBaseline, 'comparisons' | 'coverage' | 'dissolvedSlice'>;
}

interface LabelFacts {
  name: string;
  /** The pull requests in this run that carry the label. They are only looked up for a change that fails. */
  approvals: Approval[];
}

export interface Approval {
  /** In a merge queue, this pull request is the entry under test and not one ahead of it. */
  isOwn: boolean;
  /** Since the label was applied, the pull request has committed a baseline and nothing else. */
  hasOnlyUpdatedBaseline: boolean;
  /**
   * What is being judged, compared with the last commit that the label covers. It is `same` if there is no difference
   * to judge, and `unknown` if that commit cannot be told or read.
   */
  sinceLabel: Facts | 'same' | 'unknown';
}
