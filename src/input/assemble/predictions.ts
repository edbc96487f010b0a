import { chunkedText, withCollection } from '../../model/collection.js';
import {
  compareIds,
  type Document,
  type Extent,
  type Gold,
  type Prediction,
  predictionId,
  type Run,
} from '../../model/document.js';
import { gridLength, holdsAll, onGrid } from '../../model/times.js';
import { placesAfter } from '../../support/common-stretches.js';
import { listOf } from '../../support/lazy-list.js';
import { groupBy } from '../../support/lists.js';
import { counted, quoteAll } from '../../support/wording.js';
import { Decoder } from '../decode/decoder.js';
import type { Entries, Entry } from '../decode/entries.js';
import { type OpenFiles, readWithAllKeys } from '../open/open.js';
import type { ReadOptions } from '../read-options.js';
import { Repairs } from '../repairs.js';
import { readEntries } from '../side.js';
import { planTables, type SideReading } from '../side-plan.js';
import { placeOtherTexts } from './other-texts.js';
import {
  exactRow,
  type Pairing,
  pairingAt,
  pairingById,
  pairingInOrder,
  pairsByOrder,
  refuseSeveralSystems,
  type Targets,
  targetsOf,
  unequalCounts,
} from './pairing.js';
import { type Decoders, type PredictedContext, placeRun } from './place-run.js';
import { extentOf } from './placing/extent.js';

export interface PredictedReading extends SideReading {
  /** The same gold, with the durations that only the predictions knew. */
  gold: Gold;
  runs: Run[];
  /** The ids of predictions for documents outside gold. */
  strays: string[];
  byOrder: boolean;
}

const listing = (ids: string[], noun: string, which: string): string[] =>
  ids.length === 0 ? [] : [`${counted(ids.length, noun)} ${which}: ${quoteAll(ids, 3)}.`];

/** What an entry's document consists of, by its own account. */
function ownExtent(entry: Entry, decoders: Decoders): Extent | undefined {
  const decoder = decoders.get(entry.table) as Decoder;
  const [decoded, placing] = [decoder.decode(entry, decoder.unitsIn(entry)), decoder.placingOf(entry)];
  const extent = decoded.ok && placing.ok ? extentOf(decoded.value, placing.value) : undefined;
  return extent?.ok ? extent.value : undefined;
}

/** The duration is gold's, or else the predictions'. */
function withDurations(gold: Gold, pairing: Pairing, decoders: Decoders, step: number): Gold {
  if (gold.task !== 'times' || gold.documents.every(({ duration }) => duration !== undefined)) return gold;
  const documents = [...gold.documents];
  pairing((entry, row) => {
    const document = documents[row];
    const duration = document.duration === undefined ? ownExtent(entry, decoders)?.duration : undefined;
    if (duration === undefined || !document.references.every((each) => holdsAll(duration, each))) return;
    const length = gridLength(duration, step);
    const references = document.references.map((each) => ({ ...each, ...onGrid(each.times ?? [], length, step) }));
    documents[row] = { ...document, duration, length, references };
  });
  return { ...gold, documents: documents };
}

function pairingByOrder(targets: Targets, entries: Entries, decoders: Decoders, context: PredictedContext): Pairing {
  if (entries.length === targets.documents.length) return pairingInOrder(entries);
  const all = listOf(entries);
  refuseSeveralSystems(all);
  const lengths = targets.documents.map(({ length }) => length);
  const ownLength = (entry: Entry): number => ownExtent(entry, decoders)?.length ?? -1;
  if (!context.areEarlier) throw unequalCounts(targets, all, (row) => ownLength(all[row]) === lengths[row]);
  // Earlier predictions may be for other lines than gold has now, and their lengths show which.
  return pairingAt(all, placesAfter(lengths, all.map(ownLength)));
}

export const readPredicted = (
  opened: OpenFiles,
  options: ReadOptions,
  gold: Gold,
  context: PredictedContext,
): PredictedReading => readWithAllKeys(opened, (open) => readRuns(open, options, gold, context));

function readRuns(open: OpenFiles, options: ReadOptions, given: Gold, context: PredictedContext): PredictedReading {
  const targets = targetsOf(given);
  const rowOf = (id: string | undefined, position: number): number | undefined =>
    exactRow(targets, id, position) ?? targets.names().find(id ?? '\0');
  const isGoldId = (name: string): boolean => !given.byOrder && rowOf(name, 0) !== undefined;
  const side = readEntries(open, options, () => isGoldId);
  const byRun: [name: string, entries: Entries][] =
    options.runs === undefined
      ? [['', side.entries]]
      : [...groupBy(listOf(side.entries), ({ run }) => run ?? '')].sort(([a], [b]) => compareIds(a, b));
  const isByOrder = (entries: Entries): boolean => pairsByOrder(targets, entries, side.byOrder);
  const goldOf = (entry: Entry): Document | undefined => {
    const [, entries] = byRun.find(([name]) => name === (entry.run ?? '')) ?? byRun[0];
    const position = entries.indexOf(entry);
    const row = isByOrder(entries) ? position : rowOf(entry.id, position);
    return row !== undefined && row >= 0 && row < targets.documents.length ? targets.documents[row] : undefined;
  };
  const { plans, decoders } = planTables(side, options, { goldOf, isTimed: given.task === 'times' });

  const pairings = byRun.map(([, entries]) =>
    isByOrder(entries) ? pairingByOrder(targets, entries, decoders, context) : pairingById(targets, entries),
  );
  const gold = withDurations(given, pairings[0], decoders, options.timeStep);
  const documents = gold === given ? targets.documents : gold.documents;
  const repairs = new Repairs();
  const placed = pairings.map((pairing) => placeRun(documents, pairing, decoders, context, repairs));
  const others = placed.map(({ strays }) => placeOtherTexts(gold, strays, decoders, context, repairs));
  const runs = placed.map(({ predictions, hasTypes }, at): Run => {
    const shared = (document: Document): Prediction =>
      predictions[targets.names().findExactly(predictionId(document)) as number];
    return {
      name: byRun[at][0],
      hasTypes,
      predictions:
        gold.task === 'passages'
          ? withCollection(gold.documents.map(shared), [
              ...documents.map((document, row) => chunkedText(document, predictions[row], true)),
              ...others[at].texts,
            ])
          : predictions,
    };
  });

  const all = others.flatMap(({ strays }) => strays);
  const strays = [...new Set(all.flatMap(({ id }) => id ?? []))];
  const nameless = all.filter(({ id }) => id === undefined).length;
  const isInvalid = (_: Document, row: number): boolean => runs.some(({ predictions }) => predictions[row].invalid);
  const invalid = context.excused.length > 0 ? gold.documents.filter(isInvalid) : [];
  const notices = [
    ...side.notices,
    ...repairs.notices(options),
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
          `Only ${given.byOrder ? 'the predictions have' : 'gold has'} ids, so documents are paired by order. If both sides have them, name their keys with \`id-field\`.`,
        ]),
  ];
  return {
    gold,
    runs,
    strays,
    plans,
    chosen: side.chosen,
    notices,
    byOrder: isByOrder(byRun[0][1]) && documents.length > 1,
  };
}
