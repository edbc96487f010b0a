// A pass speaks for all of gold, so nearly all of gold and of the baseline must have been compared.

import type { Coverage, GoldShare, Share } from '../compare/coverage.js';
import { ROUNDING } from '../metrics/registry.js';
import { counted, grouped, quote } from '../support/wording.js';

const LEAST_COMPARED = 0.9;

const isNearlyAll = ({ compared, total }: Share): boolean => compared >= LEAST_COMPARED * total - ROUNDING;
const isMost = ({ compared, total }: Share): boolean => total === 0 || 2 * compared > total;

function onlyPart({ compared, total }: Share, whose: string, place = ''): string {
  const part = Number.isInteger(compared) ? grouped(compared) : `${Math.floor((100 * compared) / total)}%`;
  const needed = place === '' ? `${100 * LEAST_COMPARED}%` : 'more than half';
  return `${compared === 0 ? 'None' : `Only ${part}`} of ${whose} ${counted(total, 'document')}${place} could be compared, and the gate needs ${needed}.`;
}

/** Why too little was compared, if it was. With `excusesAdded`, documents that are newer than the baseline do not count. */
export function coverageFailure(coverage: Coverage, excusesAdded: boolean): string | undefined {
  const { baseline, lostDurations } = coverage;
  const required = ({ compared, total, added }: GoldShare): Share => ({
    compared,
    total: excusesAdded ? total - added : total,
  });
  if (baseline.total === 0) return 'The baseline has no prediction for any gold document.';
  const usable = { ...baseline, compared: baseline.compared - lostDurations };
  const durations = ` The predictions no longer give the duration of ${counted(lostDurations, 'recording')}. Give gold a \`duration\`.`;
  if (!isNearlyAll(usable)) return onlyPart(usable, "the baseline's") + (lostDurations > 0 ? durations : '');
  if (!isNearlyAll(required(coverage.gold))) return onlyPart(required(coverage.gold), "gold's");
  for (const [name, share] of coverage.goldSlices)
    if (!isMost(required(share))) return onlyPart(required(share), "gold's", ` in slice ${quote(name)}`);
  for (const [name, share] of coverage.baselineSlices)
    if (!isMost(share)) return onlyPart(share, "the baseline's", ` in slice ${quote(name)}`);
  return undefined;
}

/** Counts what was left out of a comparison. Returns nothing if everything was compared. */
export function uncomparedRemark({ baseline, gold, lostDurations }: Coverage): string | undefined {
  const gone = baseline.total - baseline.compared - (gold.total - gold.compared - gold.added);
  const parts = [
    gold.compared < gold.total && `${grouped(gold.total - gold.compared)} of gold's ${counted(gold.total, 'document')}`,
    gone > ROUNDING &&
      (Number.isInteger(gone)
        ? `${counted(gone, 'document')} that only the baseline has`
        : `${Math.ceil((100 * gone) / baseline.total)}% of the baseline, where gold was edited`),
    lostDurations > 0 && `${counted(lostDurations, 'recording')} without a duration, on the metrics that need one`,
  ].filter(Boolean);
  return parts.length > 0 ? `Not compared: ${parts.join(', and ')}.` : undefined;
}
