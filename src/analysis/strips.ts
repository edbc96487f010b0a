// Documents as aligned rows: a column a gap, or for a recording a column a time.
import { clockText } from '../model/times.js';
import type { Strip } from '../result/diagnosis.js';
import { type DocumentErrors, isInGold, isNewlyWrong, type Mark, markAt, placeAfter, placesBetween } from './marks.js';
import { type Pairing, UNPAIRED } from './matching.js';
import { indexAfter, indexAt, neighboursOf, placesOf } from './places.js';

export const SYMBOLS: Record<Mark, string> = { match: '|', near: '~', type: 't', extra: '+', missed: 'x' };

/** A longer run of empty gaps is drawn as its count, so that a near miss shows at any length of document. */
export const LONGEST_RUN = 19;

/** What each row gains up to a place. A caret would stand under the last character. */
type StripColumn = Pick<Strip, 'to' | 'gold' | 'baseline' | 'predicted'> & { isNew: boolean };

function* gapColumns(marked: DocumentErrors, from: number, width: number): Generator<StripColumn, void> {
  const { before, now, end } = marked;
  for (let last = from; last < end; ) {
    const to = placeAfter(marked, last);
    const empty = to - last - 1;
    const run =
      (last === 0 ? '[' : '') + (empty > LONGEST_RUN && end > width ? `..(${empty - 4})..` : '.'.repeat(empty));
    const cell = (mark: Mark | undefined): string => run + (to === end ? ']' : mark ? SYMBOLS[mark] : '.');
    yield {
      to,
      gold: cell(isInGold(marked, to) ? 'match' : undefined),
      baseline: before && cell(markAt(marked, before, to)),
      predicted: cell(markAt(marked, now, to)),
      isNew: isNewlyWrong(marked, to),
    };
    last = to;
  }
}

/** A time within the collar stands under gold's. */
function* timeColumns(marked: DocumentErrors, from: number): Generator<StripColumn, void> {
  for (const to of placesBetween(marked, from, marked.end)) {
    const index = indexAt(placesOf(marked.gold), to);
    const cell = (pairing: Pairing | undefined): string => {
      if (!pairing) return '';
      if (index < 0) return markAt(marked, pairing, to) === 'extra' ? SYMBOLS.extra + clockText(to) : '';
      const partner = pairing.ofGold[index];
      return partner === UNPAIRED ? SYMBOLS.missed : clockText(placesOf(pairing.side)[partner]);
    };
    const cells = [index < 0 ? '' : clockText(to), cell(marked.before), cell(marked.now)];
    const width = Math.max(...cells.map(({ length }) => length));
    const [gold, baseline, predicted] = cells.map((text) => text.padStart(width + 2));
    if (width > 0) yield { to, gold, baseline: marked.before && baseline, predicted, isNew: isNewlyWrong(marked, to) };
  }
}

/** Draws a document from a place on, in strips of at most `width` characters. */
export function* stripsOf(marked: DocumentErrors, from: number, width: number): Generator<Strip, void> {
  const start = (at: number): Strip => ({
    from: at,
    to: at,
    gold: '',
    baseline: marked.before && '',
    predicted: '',
    carets: '',
  });
  let strip = start(from);
  for (const column of marked.gold.times ? timeColumns(marked, from) : gapColumns(marked, from, width)) {
    if (strip.gold !== '' && strip.gold.length + column.gold.length > width) {
      yield strip;
      strip = start(strip.to);
    }
    strip.to = column.to;
    strip.gold += column.gold;
    strip.predicted += column.predicted;
    if (column.baseline) strip.baseline += column.baseline;
    if (column.isNew) strip.carets = `${strip.carets.padEnd(strip.gold.length - 1)}^`;
  }
  yield strip;
}

/** The first of the most places that lie within `reach` of each other. */
function densest(places: Float64Array, reach: number): number | undefined {
  let [first, most] = [places[0], 0];
  for (let left = 0, right = 0; left < places.length; left++) {
    while (right < places.length && places[right] < places[left] + reach) right++;
    if (right - left > most) [first, most] = [places[left], right - left];
  }
  return first;
}

/** The whole document if it fits, else the stretch that starts just before its densest cluster of new errors. */
export function croppedStrip(marked: DocumentErrors, width: number): Strip {
  const { gold, newlyWrong, end } = marked;
  const stripFrom = (from: number): Strip => stripsOf(marked, Math.max(0, from), width).next().value as Strip;
  if (gold.times) {
    const whole = stripFrom(0);
    if (whole.to >= (newlyWrong.at(-1) ?? 0)) return whole;
    const early = stripFrom((gold.times[indexAfter(gold.times, newlyWrong[0] - 1) - 1] ?? 0) - 1);
    return early.carets ? early : stripFrom(newlyWrong[0] - 1);
  }
  const first = densest(newlyWrong, width - 10) ?? 0;
  // A near miss needs its gold boundary in view, however many units away that is.
  const partner = markAt(marked, marked.now, first) === 'near' ? neighboursOf(gold.ends, first, first, end)[0] : first;
  const strip = stripFrom(Math.min(first - partner > 8 ? partner - 3 : first - 8, end - width + 1));
  return strip.to >= first ? strip : stripFrom(first - 8);
}
