// The words of the search behind `retrieved`. They are part of its definition, so they must not change between
// releases. Intl.Segmenter is not used for that reason: its dictionaries change with the version of Node.

/** Accents and the vowel signs of Indian scripts are marks, and belong to the letter before them. */
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

const UNSPACED_SCRIPT = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const HAS_UNSPACED = new RegExp(UNSPACED_SCRIPT, 'u');
const UNSPACED_RUN = new RegExp(String.raw`((?:${UNSPACED_SCRIPT}\p{M}*)+)`, 'u');
const CHARACTER = /.\p{M}*/gu;

/** Without spaces nothing shows where a word ends, so each character and each pair of neighbours stands for one. */
function charactersAndPairs(run: string): string[] {
  const characters = run.match(CHARACTER) ?? [];
  return [...characters, ...characters.slice(1).map((second, at) => characters[at] + second)];
}

export interface SearchWords {
  /** With their repeats. */
  words: string[];
  /** The number of runs. Counting characters and pairs would make a chunk with one Japanese name in it look long. */
  length: number;
}

/** Lower-cased runs of letters and digits. A run in a script without spaces is taken apart. */
export function searchWords(text: string): SearchWords {
  const lowered = text.normalize().toLowerCase();
  const runs = lowered.match(WORD) ?? [];
  if (!HAS_UNSPACED.test(lowered)) return { words: runs, length: runs.length };
  // `split` puts the runs that it matched at the odd places.
  const words = runs.flatMap((run) =>
    run.split(UNSPACED_RUN).flatMap((part, at) => (at % 2 === 1 ? charactersAndPairs(part) : part || [])),
  );
  return { words, length: runs.length };
}
