// The one way through the reader: each side's tables get a plan, become entries, and are assembled.

import type { Document, Gold } from '../model/document.js';
import { type AssembledGold, assembleGold, sourceFinder } from './assemble/gold.js';
import { matchRuns, targetsOf } from './assemble/match-entries.js';
import type { PredictedContext } from './assemble/place-run.js';
import type { PlannedSide } from './assemble/planned-side.js';
import { type AssembledRuns, assembleRuns } from './assemble/predictions.js';
import { assembleQuestions } from './assemble/question-gold.js';
import { SourceTexts } from './assemble/source-texts.js';
import type { Entry } from './decode/entries.js';
import type { Choice, ReadPlan } from './decode/plan.js';
import { checkForCopyOfGold, refuseGoldWithoutBoundaries, refuseMilliseconds } from './infer/empty-scores.js';
import type { OpenFiles } from './infer/files/open-files.js';
import { isSystemKey } from './infer/keys.js';
import { holdsQuestions, planQuestions } from './infer/questions.js';
import type { OtherSide } from './infer/rows/ids.js';
import { refuseOtherOrder } from './infer/rows/other-side.js';
import { type NamedEntries, nameEntries } from './infer/rows/owners.js';
import { indexLabels, inGoldOrder } from './infer/rows/row-labels.js';
import { inferSlices } from './infer/slices.js';
import { planSide } from './infer/values/notation.js';
import { nameOf } from './open/cell-values.js';
import type { ReadOptions, Side } from './read-options.js';

/** One side, from files or from a caller's own objects. */
export interface SideInput {
  opened: OpenFiles;
  options: ReadOptions;
}

/** How one side was read. */
export interface SideReading {
  /** One for each kind of file. */
  plans: ReadPlan[];
  /** The annotator or system that was picked out, if one was. */
  chosen: Choice<string> | undefined;
  /** Where gold's documents go by order, their labels in pandas' index. */
  labels?: string[] | undefined;
}

export interface GoldReading extends SideReading {
  gold: Gold;
  grouping: Choice<string>;
  notices: string[];
  /** Where documents go by order, their entries, by which the order of the predictions is checked. */
  unnamed: Entry[];
}

/** Gold with its predictions, and how they were read. */
export interface Reading extends AssembledRuns {
  sides: Record<Side, SideReading>;
  grouping: Choice<string>;
  /** Documents pair by their order, for want of ids. */
  byOrder: boolean;
}

/** Files without rows have a plan too, which says nothing of the side. */
function plansOf({ decoders }: PlannedSide): ReadPlan[] {
  const plans = Array.from(decoders.values(), ({ plan }) => plan);
  return plans.filter(({ holdsNoRows }, at) => at === 0 || !holdsNoRows);
}

/** `other` is what is known of the predictions, which may show which of gold's keys holds the ids. */
export function planGold(
  { opened, options }: SideInput,
  texts?: SourceTexts,
  other?: OtherSide,
): PlannedSide & Pick<NamedEntries, 'chosen' | 'notices'> {
  const named = nameEntries(opened, options, other);
  return {
    ...planSide(named, options, { sourceOf: texts && sourceFinder(named, texts) }),
    chosen: named.chosen,
    notices: named.notices,
  };
}

export function readGold(input: SideInput, texts?: SourceTexts, other?: OtherSide): GoldReading {
  const { opened, options } = input;
  const sliced = (
    { gold, rows, notices }: AssembledGold,
    before: string[] = [],
  ): Pick<GoldReading, 'gold' | 'grouping' | 'notices'> => {
    const { grouping, slices, notice = [] } = inferSlices(gold.documents, rows, opened.tables, options.groupBy);
    return { gold: { ...gold, slices }, grouping, notices: [before, notices, notice].flat() };
  };
  if (holdsQuestions(opened, options)) {
    const { plans, entries, texts: sources } = planQuestions(opened, options, texts);
    return { ...sliced(assembleQuestions(entries, sources)), plans, chosen: undefined, unnamed: [] };
  }
  const side = planGold(input, texts, other);
  const unnamed = side.byOrder ? side.entries : [];
  return {
    ...sliced(assembleGold(side, texts), side.notices),
    plans: plansOf(side),
    chosen: side.chosen,
    unnamed,
    labels: indexLabels(unnamed),
  };
}

/** Reads predictions against gold that has been read already. Any number of systems or versions may share that gold. */
export function readPredictions(
  { opened, options }: SideInput,
  { gold, sides }: { gold: Gold; sides: { gold: SideReading } },
  context: PredictedContext,
  unnamedGold: Entry[] = [],
): Omit<Reading, 'grouping'> {
  const { documents, index } = targetsOf(gold);
  const hasId = (name: string): boolean => !gold.byOrder && index.find(name) !== undefined;
  const named = nameEntries(opened, options, { hasId, namesUnder: () => new Set() });
  const runs = matchRuns(gold, named, options.runs !== undefined).map((run) => {
    if (!run.byOrder) return run;
    const ofGold = gold.byOrder ? sides.gold.labels : index.ids;
    const own = named.byOrder ? indexLabels(run.entries) : ofGold && run.entries.map(({ id = '' }) => id);
    return inGoldOrder(run, own, ofGold);
  });
  for (const { entries } of runs) refuseOtherOrder(unnamedGold, entries, named);
  let goldOf: Map<Entry | undefined, Document> | undefined;
  const documentOf = (entry: Entry): Document | undefined =>
    (goldOf ??= new Map(
      runs.flatMap(({ matched }) => matched.map((each, row) => [each, documents[row]] as const)),
    )).get(entry);
  const side = planSide(named, options, { gold: { gold, plan: sides.gold.plans[0], documentOf } });
  const assembled = assembleRuns(gold, runs, side, context);
  return {
    ...assembled,
    notices: [...named.notices, ...assembled.notices],
    sides: { gold: sides.gold, predicted: { plans: plansOf(side), chosen: named.chosen } },
    byOrder: runs[0].byOrder && documents.length > 1,
  };
}

/** Reads today's predictions, and refuses a pair of sides whose score would say nothing. */
export function readBothSides(ofGold: GoldReading, predicted: SideInput, context: PredictedContext): Reading {
  const { gold, plans, chosen, labels, grouping, unnamed } = ofGold;
  refuseGoldWithoutBoundaries(gold, plans);
  const reading = readPredictions(predicted, { gold, sides: { gold: { plans, chosen, labels } } }, context, unnamed);
  const [run] = reading.runs;
  if (gold.task === 'times') refuseMilliseconds(reading.gold, run);
  const ofCopy = gold.task === 'passages' ? [] : checkForCopyOfGold(reading.gold, run, reading.sides.predicted.plans);
  return { ...reading, grouping, notices: [...ofGold.notices, ...reading.notices, ...ofCopy] };
}

/** The systems that the predictions hold under a `system` or `model` key, each of which `predicted-field` can choose. */
export const systemsIn = ({ opened }: SideInput): string[] => [
  ...new Set(
    opened.tables.flatMap((table) =>
      table.keys.filter(isSystemKey).flatMap((key) => table.values(key).flatMap((name) => nameOf(name) ?? [])),
    ),
  ),
];
