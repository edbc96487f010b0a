// The words of the search behind `retrieved`. They are part of its definition, so they must not change between
// releases. Intl.Segmenter is not used for that reason: its dictionaries change with the version of Node.

const SEPARATOR = 1;
/** A letter or a digit. */
const LETTER = 2;
/** A letter of a script that is written without spaces. */
const UNSPACED = 3;
/** An accent or a vowel sign, which belongs to the letter before it. */
const MARK = 4;

const UNSPACED_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

function kindOf(character: string): number {
  if (/\p{M}/u.test(character)) return MARK;
  if (!/[\p{L}\p{N}]/u.test(character)) return SEPARATOR;
  return UNSPACED_SCRIPTS.test(character) ? UNSPACED : LETTER;
}

/** The kind of each code point that has been met. */
const kinds = new Uint8Array(0x110000);

/**
 * Visits each word of a text as a place in its lower-cased copy. Making a string of each would take most of the time
 * of a search. A word is a run of letters and digits. In a script without spaces nothing shows where a word ends, so
 * there each character and each pair of neighbours is one.
 *
 * Returns the text's length, which is the number of runs. Counting characters and pairs would make a chunk with one
 * Japanese name in it look long.
 */
export function forEachWord(original: string, visit: (text: string, start: number, end: number) => void): number {
  const text = original.normalize().toLowerCase();
  let runs = 0;
  let kind = SEPARATOR;
  let start = 0;
  let pairStart = -1;
  for (let at = 0, code = 0; at <= text.length; at += code > 0xffff ? 2 : 1) {
    code = at < text.length ? (text.codePointAt(at) as number) : 0;
    const next = (kinds[code] ||= kindOf(String.fromCodePoint(code)));
    if (next === MARK || (next === kind && kind !== UNSPACED)) continue;
    if (kind === SEPARATOR) runs++;
    else visit(text, start, at);
    if (pairStart >= 0) visit(text, pairStart, at);
    pairStart = next === kind ? start : -1;
    start = at;
    kind = next;
  }
  return runs;
}
