// The text around an error, in a row for each side.
import type { Segmentation } from '../model/segmentation.js';
import { countUnits, withoutSpaces } from '../model/text.js';
import type { Strip } from '../result/diagnosis.js';
import { firstWords, wordAround } from './clipping.js';
import { type MarkedDocument, placesBetween } from './marks.js';
import { holds, indexAfter, neighboursOf } from './places.js';
import { CUT, type IndexedText, isWords, LONGEST_MEAN_WORD, onOneLine, textBetween } from './quotations.js';

/** Widens a stretch of characters, so that it neither starts nor ends inside a word. */
export function wholeWords(text: IndexedText, from: number, to: number): [number, number] {
  const [start, stop] = [text.indexOf(from), text.indexOf(to)];
  const unitsBetween = (a: number, b: number): number =>
    countUnits({ content: text.content.slice(a, b), unit: text.unit });
  return [
    from - unitsBetween(wordAround(text.content, start)[0], start),
    to + unitsBetween(stop, wordAround(text.content, stop - 1)[1]),
  ];
}

const LONGEST_PIECE = 200;

/** The stretch to show for an error. It takes in the next errors if they are close. */
function stretchAround(
  { gold, highlighted, end }: MarkedDocument,
  text: IndexedText,
  at: number,
  leastReach: number,
): [number, number] {
  const byWords = isWords(gold, text);
  const reach = Math.max(leastReach, text.unit === 'word' ? 6 : byWords ? 5 : 30);
  let last = at;
  for (let next = indexAfter(highlighted, at); highlighted[next] <= Math.min(last + reach, at + 3 * reach); next++)
    last = highlighted[next];
  const [from, to] = [Math.max(0, at - reach), Math.min(end, last + reach)];
  if (text.unit === 'word') return [from, to];
  if (!byWords) return wholeWords(text, from, to);
  return wholeWords(
    text,
    Math.max(from - LONGEST_MEAN_WORD, neighboursOf(gold.ends, from + 1, 0, end)[0]),
    Math.min(to + LONGEST_MEAN_WORD, neighboursOf(gold.ends, to - 1, 0, end)[1]),
  );
}

/** The text around a place, as each side cuts it. */
export function excerptAt(marked: MarkedDocument, text: IndexedText, at: number, leastReach = 0): Strip {
  const { gold, baseline, predicted, end } = marked;
  const [from, to] = stretchAround(marked, text, at, leastReach);
  const places = [from, ...placesBetween(marked, from, to), to];
  const pieces = places.slice(1).map((place, index) => {
    const piece = textBetween(text, text.indexOf(places[index]), text.indexOf(place));
    // In a file of words a space is a boundary of gold, so it must not show in the rows of the other sides.
    return firstWords(text.spacing === 'none' ? withoutSpaces(piece) : onOneLine(piece), LONGEST_PIECE);
  });
  const final = pieces.length - 1;
  if (from > 0) pieces[0] = `…${pieces[0]}`;
  pieces[final] = pieces[final].trimEnd() + (to < end ? '…' : '');
  const row = ({ ends }: Segmentation): string =>
    pieces
      .map((piece, index) =>
        index < final && holds(ends, places[index + 1]) ? piece.replace(/ ?$/, `${CUT}$&`) : piece,
      )
      .join('');
  return { from, to, gold: row(gold), baseline: baseline && row(baseline), predicted: row(predicted), carets: '' };
}

export function* excerptsOf(marked: MarkedDocument, text: IndexedText): Generator<Strip, void> {
  let shownTo = 0;
  for (const at of marked.highlighted) {
    if (at < shownTo) continue;
    const excerpt = excerptAt(marked, text, at);
    shownTo = excerpt.to;
    yield excerpt;
  }
}
