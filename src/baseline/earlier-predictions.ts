// Earlier predictions that were read against today's gold. They are in gold's order already, and need no lining up.

import type { Predictions } from '../compare/test-set.js';
import type { Reading } from '../input/read.js';
import type { Segmentation } from '../model/segmentation.js';
import type { Baseline } from './align.js';
import { withEarlierCollection } from './earlier-collection.js';
import { type Target, targetsIn } from './stored.js';

type ReadPredictions = Pick<Reading, 'gold' | 'runs'>;

function withoutRows(
  earlier: ReadPredictions,
  today: ReadPredictions,
  isLeftOut: (row: number) => unknown,
): Predictions {
  const runs = earlier.runs.map(({ predictions }) =>
    predictions.map((each, row) => (isLeftOut(row) ? undefined : each)),
  );
  const earlierTexts = earlier.runs.map(
    ({ predictions }) => new Map(predictions[0].collection?.map(({ id, segmentation }) => [id, segmentation])),
  );
  return withEarlierCollection(runs, today, (id, run) => earlierTexts[run].get(id));
}

/** Gold is known to be unchanged. A document without a usable prediction is no part of the baseline, unless that is excused. */
export function baselineOnSameGold(
  earlier: ReadPredictions,
  today: ReadPredictions,
  excusesInvalid: boolean,
): Baseline {
  const isLeftOut = (row: number): boolean =>
    !excusesInvalid && earlier.runs.some(({ predictions }) => predictions[row].invalid);
  const runs = withoutRows(earlier, today, isLeftOut);
  const compared = runs[0].filter(Boolean).length;
  return {
    runs,
    held: { compared, total: compared },
    slices: new Map(),
    sliceOfRow: [],
    added: runs[0].length - compared,
    removed: 0,
    edited: 0,
    misfits: [],
    lostDurations: 0,
  };
}

/**
 * The gold of their time is not known. So a prediction that is missing or does not fit may be the model's fault, or a
 * sign that gold has changed.
 */
export function baselineWithoutItsGold(
  earlier: Pick<Reading, 'gold' | 'runs' | 'strays'>,
  today: Pick<Reading, 'gold' | 'runs' | 'strays'>,
  excusesInvalid: boolean,
): Baseline {
  const { documents } = today.gold;
  const stillFails = (row: number): boolean => today.runs.some(({ predictions }) => predictions[row].invalid);
  // A prediction that could not be read is the model's fault, and so is one that is unusable today as well.
  const gapIn = (row: number): Segmentation['invalid'] =>
    stillFails(row)
      ? undefined
      : earlier.runs.map(({ predictions }) => predictions[row].invalid).find((why) => why && why !== 'unreadable');
  const gaps = documents.map((_, row) => gapIn(row));

  const targets = targetsIn(today.gold);
  const [compared, missing, unfitting] = [undefined, 'missing', 'misfit'].map((gap) =>
    targets.filter(({ rows }) => gaps[rows[0]] === gap),
  );
  const outsideToday = new Set(today.strays);
  const removed = earlier.strays.filter((id) => !outsideToday.has(id)).length;
  const isModelsFault = excusesInvalid && unfitting.length < compared.length;
  const edited = isModelsFault ? [] : unfitting;
  const lostDuration = ({ rows: [row] }: Target): boolean =>
    earlier.gold.documents[row].duration !== undefined && documents[row].duration === undefined;
  return {
    runs: withoutRows(earlier, today, (row) => gaps[row]),
    held: { compared: compared.length, total: compared.length + edited.length + removed },
    slices: new Map(),
    sliceOfRow: [],
    added: missing.length,
    removed,
    edited: edited.length,
    misfits: edited.flatMap(({ rows }) => rows),
    lostDurations: compared.filter(lostDuration).length,
  };
}
