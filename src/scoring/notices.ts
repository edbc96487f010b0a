import { countMatches } from '../metrics/matches.js';
import { METRICS, type MetricId, ROUNDING } from '../metrics/registry.js';
import type { Gold, Run } from '../model/document.js';
import type { Segmentation } from '../model/segmentation.js';
import { lacksGrid } from '../model/times.js';
import { counted } from '../support/wording.js';
import { type Column, countScored } from './columns.js';

export function leftOutNotices({ task, documents }: Gold, columns: Column[]): string[] {
  const gridless = task === 'times' ? documents.filter(({ references }) => lacksGrid(references[0])).length : 0;
  const notice = (among: Column[], cause: string): string[] => {
    const count = among.length === 0 ? 0 : among[0].scores.length - countScored(among[0].scores) - gridless;
    const labels = among.map(({ metric }) => metric.label).join(' and ');
    return count === 0 ? [] : [`The average of ${labels} leaves out ${counted(count, 'document')} ${cause}.`];
  };
  const windowed = columns.filter(({ metric }) => metric.counter.names.includes('windows'));
  const ratios = columns.filter(({ metric, pooled }) => metric === METRICS['boundary-ratio'] && !pooled);
  const onGrid = columns.filter(({ metric }) => metric.needsGrid).map(({ metric }) => metric.label);
  const lacking = `The average of ${onGrid.join(', ')} leaves out ${counted(gridless, 'recording')} without a \`duration\` or an end.`;
  return [
    ...(gridless > 0 && onGrid.length > 0 ? [lacking] : []),
    ...notice(windowed, 'too short for the window'),
    ...notice(
      columns.filter(({ metric }) => metric === METRICS.retrieved),
      'with no question to search for',
    ),
    ...notice(ratios, 'with no gold boundary'),
  ];
}

export const pkNotice = (pk: number, ofNothing: number): string[] =>
  ofNothing < pk - ROUNDING
    ? [
        `Predicting no boundaries at all would get a better Pk (${ofNothing.toFixed(4)} against ${pk.toFixed(4)}). Pk favours too few boundaries, so judge by B or F1 too.`,
      ]
    : [];

/** A mix-up of labels moves every boundary, so the first ones show it as well as all would. */
const SAMPLED_BOUNDARIES = 10_000;

/** Start labels read as end labels, or the reverse, put every boundary one unit off. */
export function shiftNotice({ documents }: Gold, { predictions }: Run): string[] {
  const head = ({ ends }: Segmentation): number[] => ends.slice(0, SAMPLED_BOUNDARIES);
  let [boundaries, earlier, unmoved, later] = [0, 0, 0, 0];
  for (let row = 0; row < predictions.length && boundaries < SAMPLED_BOUNDARIES; row++) {
    const gold = head(documents[row].references[0]);
    const prediction = head(predictions[row]);
    boundaries += gold.length + prediction.length - 2;
    earlier += countMatches(gold, prediction, 0, -1);
    unmoved += countMatches(gold, prediction, 0);
    later += countMatches(gold, prediction, 0, 1);
  }
  const best = Math.max(earlier, later);
  // Far better is twice as many matches, and a gain of 0.2 in F1.
  if (best < Math.max(2 * unmoved, unmoved + 0.1 * boundaries, unmoved + 2)) return [];
  const f1 = (matches: number): string => ((2 * matches) / boundaries).toFixed(2);
  return [
    `Moving every predicted boundary one unit ${earlier > later ? 'earlier' : 'later'} would raise F1 from about ${f1(unmoved)} to ${f1(best)}. Start and end labels may be mixed up: check \`gold-format\` and \`predicted-format\`.`,
  ];
}

export function typesNotice(
  { hasTypes: inGold }: Gold,
  { hasTypes: inPredictions }: Run,
  metrics: MetricId[],
): string[] {
  if (inGold === inPredictions || !(metrics.includes('s') || metrics.includes('b'))) return [];
  return [
    `Only ${inGold ? 'gold has' : 'the predictions have'} boundary types. S and B take the other side's boundaries as type 1.`,
  ];
}
