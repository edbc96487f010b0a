import { boundaryCount } from '../model/segmentation.js';
import { bit, counter, HIT_NAMES, hitCounts } from './counter.js';

/**
 * The size of a maximum one-to-one matching in which a predicted boundary, moved by `shift`, is within `reach` of
 * a gold one. On a line, pairing from the left is optimal; pairing the closest first is not.
 * The last of each list is the document's end, and no boundary. `onMatch` is given the places of each pair.
 */
export function countMatches(
  g: number[],
  p: number[],
  reach: number,
  shift = 0,
  onMatch?: (gold: number, predicted: number) => void,
): number {
  let matches = 0;
  for (let i = 0, j = 0; i < g.length - 1 && j < p.length - 1; ) {
    const ahead = p[j] + shift - g[i];
    const passesGold = bit(ahead >= -reach);
    const passesPredicted = bit(ahead <= reach);
    if (onMatch && passesGold & passesPredicted) onMatch(g[i], p[j]);
    i += passesGold;
    j += passesPredicted;
    matches += passesGold & passesPredicted;
  }
  return matches;
}

export const exactMatches = counter(HIT_NAMES, (gold, predicted, { countEdge }) => {
  const edge = countEdge ? 1 : 0;
  return hitCounts(
    countMatches(gold.ends, predicted.ends, 0) + edge,
    boundaryCount(gold) + edge,
    boundaryCount(predicted) + edge,
  );
});

export const nearMatches = counter(HIT_NAMES, (gold, predicted, { nearMiss, collar }) => {
  const [g, p] = gold.times
    ? [
        [...gold.times, 0],
        [...(predicted.times ?? []), 0],
      ]
    : [gold.ends, predicted.ends];
  return hitCounts(countMatches(g, p, gold.times ? collar : nearMiss), g.length - 1, p.length - 1);
});

export const validity = counter(['invalid', 'documents'], (gold, { invalid }) => {
  const share = gold.passages?.share ?? 1;
  return [invalid ? share : 0, share];
});
