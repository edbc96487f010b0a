// Where one side is wrong. The metrics do the pairing, so a drawing always agrees with the scores.
import { countEdits } from '../metrics/edits.js';
import { countMatches } from '../metrics/matches.js';
import type { MetricOptions } from '../metrics/options.js';
import type { Segmentation } from '../model/segmentation.js';
import { ascending, holds, placeCount, placesOf, without } from './places.js';

/** How the boundaries of one side match gold's. Each list is in order, and has a place once for each wrong type there. */
export interface Matching {
  side: Segmentation;
  missed: number[];
  extra: number[];
  /** The side's own places, not gold's. */
  near: number[];
  wrongType: number[];
  /** From gold's place to the side's, for each near miss and for each time within the collar. */
  partners: Map<number, number>;
}

export function matchBoundaries(gold: Segmentation, side: Segmentation, options: MetricOptions): Matching {
  const matching: Matching = { side, missed: [], extra: [], near: [], wrongType: [], partners: new Map() };
  const { missed, extra, near, wrongType, partners } = matching;
  if (gold.times) {
    const times = side.times ?? [];
    countMatches([...gold.times, 0], [...times, 0], options.collar, 0, (inGold, own) => partners.set(inGold, own));
    return {
      ...matching,
      missed: without(gold.times, [...partners.keys()]),
      extra: without(times, [...partners.values()]),
    };
  }
  countEdits(gold, side, options.nearMiss, (edit) => {
    if (edit.kind === 'missed') missed.push(edit.gold.offset);
    else if (edit.kind === 'extra') extra.push(edit.predicted.offset);
    else if (edit.kind === 'substitution') wrongType.push(edit.predicted.offset);
    else {
      near.push(edit.predicted.offset);
      partners.set(edit.gold.offset, edit.predicted.offset);
    }
  });
  near.sort(ascending);
  return matching;
}

export type Mark = 'match' | 'extra' | 'missed' | 'near' | 'type';

/** What a side's row shows at a place. A missed boundary is marked where gold has it. */
export function markAt({ side, missed, extra, near, wrongType }: Matching, at: number): Mark | undefined {
  if (holds(wrongType, at)) return 'type';
  if (holds(near, at)) return 'near';
  if (holds(extra, at)) return 'extra';
  if (holds(missed, at)) return 'missed';
  const places = placesOf(side);
  return holds(places, at) && at !== places[placeCount(side)] ? 'match' : undefined;
}
