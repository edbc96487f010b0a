// Files from release 1.1.0 have no `firstStart`. That release never scored the start of a first chapter, and it scored
// a closing row as a boundary. Neither difference is a change in the model or in gold.
import type { Document } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import { fingerprint, type StoredDocument } from './stored.js';

/** The file does not say where the earlier prediction started and ended, so it is taken to have done as today's does. */
export function withEdgesOf(today: Segmentation, stored: Segmentation, collar: number): Segmentation {
  if (stored.firstStart !== undefined || stored.invalid) return stored;
  const { firstStart = 0, lastEnd } = today;
  const times = (stored.times ?? []).filter((time) => time !== lastEnd);
  // Today's first chapter may be what was the second, if the model has stopped writing the first.
  const isSameStart = times.length === 0 || times[0] === firstStart || times[0] > firstStart + collar;
  return { ...stored, times, firstStart: isSameStart ? firstStart : 0 };
}

/** The fingerprints that release 1.1.0 may have taken of a recording's gold. */
function earlierFingerprints({ references, duration }: Document): number[] {
  const readings = [false, true].flatMap((hasStart) => [false, true].map((hasEnd) => ({ hasStart, hasEnd })));
  return readings.map(({ hasStart, hasEnd }) =>
    fingerprint(
      references.map(({ ends, times = [], firstStart = 0, lastEnd = duration }) => ({
        ends,
        times: [
          ...(hasStart && firstStart > 0 ? [firstStart] : []),
          ...times.filter((time) => time > firstStart),
          ...(hasEnd && lastEnd ? [lastEnd] : []),
        ],
      })),
    ),
  );
}

/** Replaces the fingerprints of gold that has not changed, but is now read with other edges. */
export function withTodaysFingerprints(stored: StoredDocument[], documents: Document[]): StoredDocument[] {
  const lacksEdges = ({ runs }: StoredDocument): boolean =>
    runs.some((run) => run.times && run.firstStart === undefined);
  if (!stored.some(lacksEdges)) return stored;
  const fingerprints = documents.map(({ references }) => fingerprint(references));
  const todays = new Map<number | undefined, number>([
    ...documents.flatMap((document, row) =>
      earlierFingerprints(document).map((each) => [each, fingerprints[row]] as const),
    ),
    ...fingerprints.map((each) => [each, each] as const),
  ]);
  return stored.map((document) => ({ ...document, gold: todays.get(document.gold) ?? document.gold }));
}
