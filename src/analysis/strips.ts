// Draws a document as aligned rows. Each column is a gap between units, or for a recording a time.
import type { Strip } from '../result/diagnosis.js';
import { isInGold, type MarkedDocument, placeAfter, placesBetween } from './marks.js';
import { type Mark, type Matching, markAt } from './matching.js';
import { holds, indexAfter, neighboursOf, timeText } from './places.js';

export const SYMBOLS: Record<Mark, string> = { match: '|', near: '~', type: 't', extra: '+', missed: 'x' };

/** A longer run of empty gaps is drawn as its count, so that a near miss shows at any length of document. */
export const LONGEST_RUN = 19;

/** The characters that each row gains up to a place. A new error gets a caret under the last of them. */
type StripColumn = Pick<Strip, 'to' | 'gold' | 'baseline' | 'predicted'> & { isNew: boolean };

function* gapColumns(marked: MarkedDocument, from: number, width: number): Generator<StripColumn, void> {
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
      baseline: before && cell(markAt(before, to)),
      predicted: cell(markAt(now, to)),
      isNew: holds(marked.highlighted, to),
    };
    last = to;
  }
}

/** Each time of gold has a column, which also holds the times within its collar. Each extra time has its own. */
function* timeColumns(marked: MarkedDocument, from: number): Generator<StripColumn, void> {
  const { before, now, errors } = marked;
  function column(to: number, inGold: string, cellOf: (side: Matching) => string, isNew: boolean): StripColumn {
    const cells = [inGold, before ? cellOf(before) : '', cellOf(now)];
    const width = Math.max(...cells.map(({ length }) => length));
    const [gold, baseline, predicted] = cells.map((text) => text.padStart(width + 2));
    return { to, gold, baseline: before && baseline, predicted, isNew };
  }
  for (const at of placesBetween(marked, from, marked.end)) {
    const partnerCell = ({ partners }: Matching): string => {
      const partner = partners.get(at);
      return partner === undefined ? SYMBOLS.missed : timeText(partner);
    };
    const extraCell = ({ extra }: Matching): string => (holds(extra, at) ? SYMBOLS.extra + timeText(at) : '');
    if (isInGold(marked, at)) yield column(at, timeText(at), partnerCell, holds(errors.missed, at));
    if (extraCell(now) || extraCell(before ?? now)) yield column(at, '', extraCell, holds(errors.extra, at));
  }
}

/** Draws a document from a place on, in strips of at most `width` characters. */
export function* stripsOf(marked: MarkedDocument, from: number, width: number): Generator<Strip, void> {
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

/** The start of the stretch of `reach` units that holds most of the places. */
function densest(places: number[], reach: number): number | undefined {
  let [first, most] = [places[0], 0];
  for (let left = 0, right = 0; left < places.length; left++) {
    while (right < places.length && places[right] < places[left] + reach) right++;
    if (right - left > most) [first, most] = [places[left], right - left];
  }
  return first;
}

/** The whole document if it fits, else the stretch that starts just before its densest cluster of new errors. */
export function croppedStrip(marked: MarkedDocument, width: number): Strip {
  const { gold, highlighted, end } = marked;
  const stripFrom = (from: number): Strip => stripsOf(marked, Math.max(0, from), width).next().value as Strip;
  if (gold.times) {
    const whole = stripFrom(0);
    if (whole.to >= (highlighted.at(-1) ?? 0)) return whole;
    const early = stripFrom((gold.times[indexAfter(gold.times, highlighted[0] - 1) - 1] ?? 0) - 1);
    return early.carets ? early : stripFrom(highlighted[0] - 1);
  }
  const first = densest(highlighted, width - 10) ?? 0;
  // A near miss needs its gold boundary in view, however many units away that is.
  const partner = markAt(marked.now, first) === 'near' ? neighboursOf(gold.ends, first, first, end)[0] : first;
  const strip = stripFrom(Math.min(first - partner > 8 ? partner - 3 : first - 8, end - width + 1));
  return strip.to >= first ? strip : stripFrom(first - 8);
}
