export const UNITS = ['line', 'word', 'character'] as const;
export type Unit = (typeof UNITS)[number];

export interface Text {
  /** With the unit `line`, every line of it is one. */
  content: string;
  /** A `character` is a code point other than whitespace. Passages are measured in every `code point`. */
  unit: Unit | 'code point';
  /**
   * Set on text that was pieced together from segments, so that the spaces between those are not its own:
   * `none` where no segment holds a space, as with words, and `lost` where some do.
   */
  spacing?: 'none' | 'lost' | undefined;
  /**
   * What the saved text has and the content lacks, in order and counted from 0: the numbers of its blank lines where
   * the unit is `line`, and else the offsets of its carriage returns.
   */
  dropped?: number[] | undefined;
}

/** A text as a file or a record holds it. A file's content has `\n` for every line end. */
export interface SavedText {
  content: string;
  /** Where the file had carriage returns, gives their offsets in it. */
  findReturns?: (() => number[]) | undefined;
}

export const SPACE_RUNS = /[\s\u0085]+/g;

/** 1 for each UTF-16 code that is whitespace, and 2 for a low surrogate, which belongs to the code before it. */
const CLASSES = new Uint8Array(0x10000).fill(1, 0x2000, 0x200b).fill(2, 0xdc00, 0xe000);
for (const space of '\t\n\v\f\r \u0085\u00a0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff')
  CLASSES[space.charCodeAt(0)] = 1;

export const isSpace = (code: number): boolean => CLASSES[code] === 1;
export const isCharacter = (code: number): boolean => CLASSES[code] === 0;
export const withoutSpaces = (text: string): string => text.replace(SPACE_RUNS, '');

function beginsUnit({ content, unit }: Text, index: number): boolean {
  if (unit === 'line') return index === 0 || content.charCodeAt(index - 1) === 10;
  const code = content.charCodeAt(index);
  if (unit === 'code point') return CLASSES[code] !== 2;
  return isCharacter(code) && (unit === 'character' || index === 0 || isSpace(content.charCodeAt(index - 1)));
}

/** How many units begin between two indexes of the content. */
function countBetween(text: Text, from: number, to: number): number {
  const { content, unit } = text;
  let count = 0;
  // Most text is counted in characters, and that sum has no branch to mispredict.
  if (unit === 'character') for (let at = from; at < to; at++) count += +(CLASSES[content.charCodeAt(at)] === 0);
  else if (unit === 'code point' && !/[\udc00-\udfff]/.test(content.slice(from, to))) return to - from;
  else for (let at = from; at < to; at++) if (beginsUnit(text, at)) count++;
  return count;
}

export const countUnits = (text: Text): number => countBetween(text, 0, text.content.length);
export const countCodePoints = (content: string): number => countUnits({ content, unit: 'code point' });

/** Tells how many units begin before an index of the content. It walks on from the index last asked about. */
export function unitCounter(text: Text): (index: number) => number {
  let [at, count] = [0, 0];
  return (index) => {
    count += index < at ? -countBetween(text, index, at) : countBetween(text, at, index);
    at = index;
    return count;
  };
}

/** The reverse: the index at which the unit after `offset` others begins, or the content's length if there is none. */
export function unitFinder(text: Text): (offset: number) => number {
  const { length } = text.content;
  if (text.unit === 'code point' && countUnits(text) === length) return (offset) => Math.min(offset, length);
  let [at, count] = [0, 0];
  return (offset) => {
    while (count > offset) if (beginsUnit(text, --at)) count--;
    for (; at < length; at++) if (beginsUnit(text, at) && count++ === offset) break;
    if (at < length) count--;
    return at;
  };
}

/** Text in which each item is a unit, as in a list of sentences. */
export const textOfUnits = (units: string[]): Text => ({
  unit: 'line',
  content: units.map((unit) => (unit.includes('\n') ? unit.replaceAll('\n', ' ') : unit) || ' ').join('\n'),
});

/** Running text, in which a blank line is no unit. */
export const runningText = (content: string, unit: Text['unit']): Text =>
  unit === 'line' ? textOfUnits(content.split('\n').filter((line) => line.trim() !== '')) : { content, unit };

/** The same for a whole document, to which offsets may refer as it was saved. */
export function documentText({ content, findReturns }: SavedText, unit: Text['unit']): Text {
  const blankLines = (): number[] =>
    content
      .replace(/\n$/, '')
      .split('\n')
      .flatMap((line, number) => (line.trim() === '' ? number : []));
  const dropped = unit === 'line' ? blankLines() : unit === 'word' ? undefined : findReturns?.();
  return dropped?.length ? { ...runningText(content, unit), dropped } : runningText(content, unit);
}

/** The index in each text at which they first differ, whitespace aside. */
export function firstDifference(a: string, b: string): [number, number] | undefined {
  if (a === b) return undefined;
  for (let i = 0, j = 0; ; i++, j++) {
    while (i < a.length && isSpace(a.charCodeAt(i))) i++;
    while (j < b.length && isSpace(b.charCodeAt(j))) j++;
    if (i === a.length && j === b.length) return undefined;
    if (a.charCodeAt(i) !== b.charCodeAt(j)) return [i, j];
  }
}
