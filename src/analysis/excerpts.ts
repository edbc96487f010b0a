// The text around a place.
import type { Segmentation } from '../model/segmentation.js';
import { countCodePoints, isSpace, SPACE_RUNS, type Text, unitFinder } from '../model/text.js';
import type { Quotation, Strip } from '../result/diagnosis.js';
import { memoize } from '../support/memoize.js';
import { shortened } from '../support/wording.js';
import { type DocumentErrors, placesBetween } from './marks.js';
import { indexAt, neighboursOf } from './places.js';

/** Not the plain bar, which text may hold itself. */
export const CUT = '│';

/** A text to read by offsets. Reading in order is quickest. */
export interface IndexedText {
  text: Text;
  indexOf: (offset: number) => number;
}

const LONG_TEXT = 100_000;

/** A long text remembers its offsets, since each trait asks for the same ones and would walk all of it again. */
export const indexedText = (text: Text): IndexedText => ({
  text,
  indexOf: text.content.length > LONG_TEXT ? memoize(unitFinder(text), 500_000) : unitFinder(text),
});

/** Without the spaces that only stood for gold's boundaries. */
export const ownText = ({ content, spacing }: Text, from: number, to: number): string =>
  spacing === 'none' ? content.slice(from, to).replace(SPACE_RUNS, '') : content.slice(from, to);

const onOneLine = (text: string): string => text.replace(SPACE_RUNS, ' ');

const LONGEST_MEAN_WORD = 12;

export const isWords = ({ ends }: Segmentation, { unit, spacing }: Text): boolean =>
  unit === 'character' &&
  (spacing === 'none' || ends.length > 1) &&
  ends[ends.length - 1] <= LONGEST_MEAN_WORD * ends.length;

/** Text that was cut off at one end, with an ellipsis in place of a broken word. */
const cutAtStart = (text: string): string => `…${text.replace(/^\S{0,12} (?=\S)/u, '')}`;
const cutAtEnd = (text: string): string => `${text.replace(/(?<=\S) \S{0,12}$/u, '')}…`;

export function quotationAt({ text, indexOf }: IndexedText, offset: number, most = 40): Quotation {
  const index = indexOf(offset);
  const characters = (from: number, to: number): string[] =>
    Array.from(onOneLine(ownText(text, Math.max(0, from), to)).trim());
  const [before, after] = [characters(index - 8 * most, index), characters(index, index + 8 * most)];
  return {
    before: before.length > most ? cutAtStart(before.slice(-most).join('')) : before.join(''),
    after: after.length > most ? cutAtEnd(after.slice(0, most).join('')) : after.join(''),
  };
}

const LONGEST_PIECE = 200;

/** The text around a place as each side cuts it, with as many of the next new errors as fit. */
export function excerptAt(marked: DocumentErrors, { text, indexOf }: IndexedText, at: number, leastReach = 0): Strip {
  const { gold, baseline, predicted, newlyWrong, end } = marked;
  const byWords = isWords(gold, text);
  const reach = Math.max(leastReach, text.unit === 'word' ? 6 : byWords ? 5 : 30);
  let last = at;
  for (let next = indexAt(newlyWrong, at) + 1; next > 0 && newlyWrong[next] <= Math.min(last + reach, at + 3 * reach); )
    last = newlyWrong[next++];
  let [from, to] = [Math.max(0, at - reach), Math.min(end, last + reach)];
  if (byWords) {
    from = Math.max(from - LONGEST_MEAN_WORD, neighboursOf(gold.ends, from + 1, 0, end)[0]);
    to = Math.min(to + LONGEST_MEAN_WORD, neighboursOf(gold.ends, to - 1, 0, end)[1]);
  } else if (text.unit === 'character') {
    // Out to whole words, in a text that has spaces.
    const [start, stop] = [indexOf(from), indexOf(to)];
    from -= countCodePoints(
      /(?<=\s)\S*$/.exec(text.content.slice(Math.max(0, start - LONGEST_MEAN_WORD), start))?.[0] ?? '',
    );
    if (!isSpace(text.content.charCodeAt(stop - 1)))
      to += countCodePoints(/^\S*(?=\s)/.exec(text.content.slice(stop, stop + LONGEST_MEAN_WORD))?.[0] ?? '');
  }
  const places = [from, ...placesBetween(marked, from, to), to];
  const pieces = places
    .slice(1)
    .map((place, index) => shortened(onOneLine(ownText(text, indexOf(places[index]), indexOf(place))), LONGEST_PIECE));
  const final = pieces.length - 1;
  if (from > 0) pieces[0] = `…${pieces[0]}`;
  pieces[final] = pieces[final].trimEnd() + (to < end ? '…' : '');
  const row = ({ ends }: Segmentation): string =>
    pieces
      .map((piece, index) =>
        index < final && indexAt(ends, places[index + 1]) >= 0 ? piece.replace(/ ?$/, `${CUT}$&`) : piece,
      )
      .join('');
  return { from, to, gold: row(gold), baseline: baseline && row(baseline), predicted: row(predicted), carets: '' };
}

export function* excerptsOf(marked: DocumentErrors, reader: IndexedText): Generator<Strip, void> {
  let shownTo = 0;
  for (const at of marked.newlyWrong) {
    if (at < shownTo) continue;
    const excerpt = excerptAt(marked, reader, at);
    shownTo = excerpt.to;
    yield excerpt;
  }
}
