// A message never holds corpus text itself. It holds a numbered mark, and the text stays in this module until
// `showCorpusText` puts it in. So code that forgets about the marks publishes a mark, and never the text.

/** What stands in a message in place of the text. */
export const HIDDEN_TEXT = '[text hidden]';

const MARK_START = '[text hidden #';
const MARK = /\[text hidden #(\d+)\]/g;

/**
 * Memory is bounded, since a program may use the library for days. A run reports its first faults, and a long-lived
 * program its latest, so this many of each are kept. The texts in between stay hidden.
 */
const MOST_KEPT = 50_000;
const slotOf = (number: number): number => (number < MOST_KEPT ? number : MOST_KEPT + (number % MOST_KEPT));

const kept: { number: number; text: string }[] = [];
let count = 0;

/** Keeps a piece of corpus text, and returns the mark that stands for it in a message. */
export function markCorpusText(text: string): string {
  const number = count++;
  kept[slotOf(number)] = { number, text };
  return `${MARK_START}${number}]`;
}

function textOfMark(number: number): string {
  const entry = kept[slotOf(number)];
  return entry?.number === number ? entry.text : HIDDEN_TEXT;
}

/** Copies plain data, and replaces the marks in each of its strings. */
function replaceMarks<T>(value: T, replacement: (number: number) => string): T {
  if (typeof value === 'string')
    return value.includes(MARK_START) ? (value.replace(MARK, (_, number) => replacement(Number(number))) as T) : value;
  if (Array.isArray(value)) return value.map((item: unknown) => replaceMarks(item, replacement)) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, replaceMarks(item, replacement)])) as T;
}

/** Puts the corpus text into a message, or into every message of a result. Call it before the message is escaped. */
export const showCorpusText = <T>(value: T): T => replaceMarks(value, textOfMark);

/** Turns every mark into the same words, so that a message does not depend on what ran before it. */
export const hideCorpusText = <T>(value: T): T => replaceMarks(value, () => HIDDEN_TEXT);
