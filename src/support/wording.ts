import { markCorpusText } from './corpus-text.js';

export const shortened = (text: string, most = 200): string => (text.length > most ? `${text.slice(0, most)}…` : text);

/** Quotes a name, such as an id, a path or a setting. Every report may show it. */
export const quote = (text: string): string => JSON.stringify(shortened(text));

/** Quotes a piece of the corpus. A report shows it only under `show-text`. */
export const quoteCorpus = (text: string): string => markCorpusText(quote(text));

/** Up to four characters of any script, or one or two words of a script that puts spaces between its words. */
const LOOKS_LIKE_KEY = /^(?:.{0,4}|[!-~\u00c0-\u052f]{1,40}(?: [!-~\u00c0-\u052f]{1,20})?)$/u;

/** Quotes a key or a column name from a file. A file without a header may have a line of the corpus in that place. */
export const quoteKey = (key: string): string => (LOOKS_LIKE_KEY.test(key) ? quote(key) : quoteCorpus(key));

export function quoteAll(texts: Iterable<string>, most = 10, quoteOne = quote): string {
  const all = [...texts];
  return all.slice(0, most).map(quoteOne).join(', ') + (all.length > most ? ` and ${all.length - most} more` : '');
}

export const quoteKeys = (keys: Iterable<string>, most = 10): string => quoteAll(keys, most, quoteKey);

/** Names the value of a setting or an option. It does not look inside a list or an object, which may be huge. */
export function describeSetting(value: unknown): string {
  if (typeof value === 'string') return quote(shortened(value, 40));
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  if (value === undefined) return 'nothing';
  return Array.isArray(value) ? 'a list' : 'an object';
}

/** A table holds its numbers as strings, such as "-1", "0.5" or "1:75". */
const SHORT_NUMBER = /^[\d .,:+-]{0,8}$/;

/** Names a value from a data file. A string is corpus text, unless it is only a short number. */
export const describe = (value: unknown): string =>
  typeof value === 'string' && !SHORT_NUMBER.test(value) ? quoteCorpus(shortened(value, 40)) : describeSetting(value);

// Not toLocaleString, whose first call loads locale data for longer than a small run takes.
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;
