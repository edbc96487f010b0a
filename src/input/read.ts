import type { Gold, Run } from '../model/document.js';
import { SegEvalError } from '../model/errors.js';
import { type GoldReading, readGold } from './assemble/gold.js';
import type { PredictedContext } from './assemble/place-run.js';
import {
  checkForCopyOfGold,
  MovedMarkerError,
  refuseGoldWithoutBoundaries,
  refuseMilliseconds,
} from './assemble/plausibility.js';
import { type PredictedReading, readPredicted } from './assemble/predictions.js';
import { passagesKey, readPassages } from './assemble/questions.js';
import { SourceTexts } from './assemble/source-texts.js';
import { markUnknownWords } from './assemble/unknown-words.js';
import type { Choice } from './decode/plan.js';
import type { KnownToPartner } from './infer/ids.js';
import { isIdKey } from './infer/keys.js';
import { nameOf } from './infer/values.js';
import { type OpenFiles, readWithAllKeys } from './open/open.js';
import type { ReadOptions } from './read-options.js';
import type { SideReading } from './side-plan.js';

/** One side, from files or from a caller's own objects. */
export interface SideInput {
  opened: OpenFiles;
  options: ReadOptions;
}

export interface Inputs extends PredictedContext {
  gold: SideInput;
  predicted: SideInput;
  texts?: SourceTexts | undefined;
  vocabulary?: Set<string> | undefined;
}

/** Gold with its predictions, and how they were read. */
export interface Reading {
  gold: Gold;
  runs: Run[];
  sides: Record<'gold' | 'predicted', SideReading>;
  grouping: Choice<string>;
  /** Documents pair by their order, for want of ids. */
  byOrder: boolean;
  /** The ids of predictions for documents outside gold. */
  strays: string[];
  notices: string[];
}

export function readGoldAlone(
  { opened, options }: SideInput,
  texts?: SourceTexts,
  partner?: KnownToPartner,
): GoldReading {
  return readWithAllKeys(opened, (open) => {
    const holdsPassages = options.format === 'passages' || open.tables.some((table) => passagesKey(table, options));
    return holdsPassages ? readPassages(open, options, texts) : readGold(open, options, texts, partner);
  });
}

/** Predictions in text of no evident kind are times if gold is, so this is asked before they are opened. */
export function holdsTimes(gold: SideInput): boolean {
  const [{ sheets }] = gold.opened.tables;
  if (sheets[0].format !== undefined) return sheets[0].format === 'times';
  try {
    return readGoldAlone(gold).gold.task === 'times';
  } catch (error) {
    // It comes up again when gold is read with its text and beside the predictions.
    if (error instanceof SegEvalError) return false;
    throw error;
  }
}

const knownTo =
  ({ tables, files }: OpenFiles): KnownToPartner =>
  (key) => {
    const values = tables.flatMap((table) =>
      [key, ...table.keys.filter(isIdKey)].flatMap((each) => table.column(each)),
    );
    const given = tables.flatMap(({ sheets }) => sheets.flatMap(({ ids }) => ids ?? []));
    const names = new Set([...values.map(nameOf), ...files.map(({ id }) => id), ...given]);
    return (name) => names.has(name);
  };

/** Reads further predictions against gold that has been read already. */
export const readPredictions = (
  { opened, options }: SideInput,
  { gold }: Pick<Reading, 'gold' | 'sides'>,
  context: PredictedContext,
): PredictedReading => readPredicted(opened, options, gold, context);

export function readSides({ gold: goldInput, predicted, texts, vocabulary, ...context }: Inputs): Reading {
  const ofGold = readGoldAlone(goldInput, texts, knownTo(predicted.opened));
  if (vocabulary) markUnknownWords(ofGold.gold, vocabulary);
  let ofPredicted: PredictedReading;
  try {
    ofPredicted = readPredicted(predicted.opened, predicted.options, ofGold.gold, context);
  } catch (error) {
    // Gold without a boundary is the likelier cause, unless the error has found the marks that were missed.
    if (!(error instanceof MovedMarkerError)) refuseGoldWithoutBoundaries(ofGold.gold, ofGold.plans);
    throw error;
  }
  const { gold, runs, byOrder, strays } = ofPredicted;
  refuseGoldWithoutBoundaries(gold, ofGold.plans);
  if (gold.task === 'times') refuseMilliseconds(gold, runs[0]);
  const notices = [...ofGold.notices, ...ofPredicted.notices, ...checkForCopyOfGold(gold, runs[0], ofPredicted.plans)];
  const sideOf = ({ plans, chosen, notices: own }: SideReading): SideReading => ({ plans, chosen, notices: own });
  return {
    gold,
    runs,
    sides: { gold: sideOf(ofGold), predicted: sideOf(ofPredicted) },
    grouping: ofGold.grouping,
    byOrder,
    strays,
    notices,
  };
}
