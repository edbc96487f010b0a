import { chunkedText, withCollection } from '../../model/collection.js';
import {
  type Document,
  type Extent,
  type Gold,
  type Prediction,
  predictionId,
  type Run,
} from '../../model/document.js';
import { gridLength, holdsAll, onRecording } from '../../model/times.js';
import { counted, quoteAll } from '../../support/wording.js';
import type { Entry } from '../decode/entries.js';
import { type MatchedRun, type Matches, matchById, matchByLengths, targetsOf } from './match-entries.js';
import { type PredictedContext, placeRun } from './place-run.js';
import { extentOf } from './placing/extent.js';
import { decoderOf, type PlannedSide, readyToPlace } from './planned-side.js';
import { Repairs } from './repairs.js';

export interface AssembledRuns {
  /** The same gold, with the durations that only the predictions knew. */
  gold: Gold;
  runs: Run[];
  /** The ids of predictions for documents outside gold. */
  strays: string[];
  notices: string[];
}

const listing = (ids: string[], noun: string, which: string): string[] =>
  ids.length === 0 ? [] : [`${counted(ids.length, noun)} ${which}: ${quoteAll(ids, 3)}.`];

/** What an entry's document consists of, by its own account. */
function ownExtent(side: PlannedSide, entry: Entry | undefined): Extent | undefined {
  const ready = entry && readyToPlace(side, entry, decoderOf(side, entry).unitsIn(entry));
  const extent = ready?.ok ? extentOf(ready.value.raw, ready.value.placing) : undefined;
  return extent?.ok ? extent.value : undefined;
}

/** A recording's duration is gold's, or else the predictions'. */
function withDurations(gold: Gold, { matched }: Matches, side: PlannedSide): Gold {
  if (gold.task !== 'times' || gold.documents.every(({ duration }) => duration !== undefined)) return gold;
  const documents = gold.documents.map((document, row) => {
    const duration = document.duration === undefined ? ownExtent(side, matched[row])?.duration : undefined;
    if (duration === undefined || !document.references.every((each) => holdsAll(duration, each))) return document;
    const extent = { length: gridLength(duration, side.options.timeStep), duration };
    const references = document.references.map((each) => {
      const placed = onRecording(each, extent, side.options);
      return { ...each, ...placed, titles: each.titles?.slice(0, placed.times.length) };
    });
    return { ...document, ...extent, references };
  });
  return { ...gold, documents };
}

/**
 * Gives each question the prediction for its text. A search for a question goes over the chunks of all texts, so those
 * of the texts without questions are placed too. Such a text may have no chunks at all.
 */
function forQuestions(
  gold: Gold,
  ofTexts: Prediction[],
  left: Entry[],
  place: (texts: Document[], matches: Matches) => Prediction[],
): { predictions: Prediction[]; strays: Entry[] } {
  const { documents: asked, index } = targetsOf(gold);
  const { otherTexts = [] } = gold;
  const matches = matchById(targetsOf({ ...gold, documents: otherTexts }), left);
  const ofOthers = matches.matched.some(Boolean) ? place(otherTexts, matches) : [];
  const collection = [
    ...ofTexts.map((prediction, row) => chunkedText(asked[row], prediction, true)),
    ...ofOthers.flatMap((prediction, row) =>
      prediction.invalid ? [] : chunkedText(otherTexts[row], prediction, false),
    ),
  ];
  const rows = gold.documents.map((question) => ofTexts[index.findExactly(predictionId(question)) as number]);
  return { predictions: withCollection(rows, collection), strays: matches.strays };
}

export function assembleRuns(
  given: Gold,
  matchedRuns: MatchedRun[],
  side: PlannedSide,
  context: PredictedContext,
): AssembledRuns {
  const targets = targetsOf(given).documents;
  const matches = matchedRuns.map((run): Matches => {
    if (!run.byOrder || run.entries.length === targets.length) return run;
    const lengths = run.entries.map((entry) => ownExtent(side, entry)?.length ?? -1);
    return matchByLengths(targets, run.entries, lengths, context.areEarlier ?? false);
  });
  const gold = withDurations(given, matches[0], side);
  const repairs = new Repairs();
  const mayBeMissing: PredictedContext = { ...context, excused: [...context.excused, 'missing'] };
  const placed = matches.map((own) => {
    const predictions = placeRun(gold === given ? targets : gold.documents, own, side, context, repairs);
    if (gold.task !== 'passages') return { predictions, strays: own.strays };
    return forQuestions(gold, predictions, own.strays, (texts, others) =>
      placeRun(texts, others, side, mayBeMissing, repairs),
    );
  });
  const runs = placed.map(({ predictions }, at) => ({
    name: matchedRuns[at].name,
    predictions,
    hasTypes: predictions.some(({ types }) => types),
  }));

  const leftOver = placed.flatMap(({ strays }) => strays);
  const strays = [...new Set(leftOver.flatMap(({ id }) => id ?? []))];
  const nameless = leftOver.filter(({ id }) => id === undefined).length;
  const invalid = gold.documents.filter((_, row) => runs.some(({ predictions }) => predictions[row].invalid));
  const withIds = given.byOrder ? 'the predictions have' : 'gold has';
  const notices = [
    ...repairs.notices(side.options),
    ...listing(
      [...new Set(invalid.map(predictionId))],
      'document',
      'with a missing or unusable prediction, scored as having no boundaries',
    ),
    ...listing(strays, 'prediction', 'for documents outside gold, not scored'),
    ...(nameless > 0 ? [`${counted(nameless, 'broken record')} in the predictions could not be read.`] : []),
    ...(given.byOrder === side.byOrder
      ? []
      : [
          `Only ${withIds} ids, so documents are paired by order. If both sides have them, name their keys with \`id-field\`.`,
        ]),
  ];
  return { gold, runs, strays, notices };
}
