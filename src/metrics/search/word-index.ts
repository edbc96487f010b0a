import { forEachWord } from './search-words.js';
import { WordNumbers } from './word-numbers.js';

/** Which chunks hold each word. */
export interface WordIndex {
  numbers: WordNumbers;
  /** Each chunk's length in words. */
  lengths: number[];
  /** The chunks that hold a word, in rising order. A chunk is listed once for each time that it has the word. */
  occurrencesOf: (word: number) => Int32Array;
}

export function indexWords(chunks: string[]): WordIndex {
  const numbers = new WordNumbers();
  const wordsByChunk: Int32Array[] = [];
  let count = 0;
  let met = new Int32Array(0);
  const note = (text: string, start: number, end: number): void => {
    // Each character gives two words at most: itself and a pair.
    if (met.length < 2 * text.length) met = new Int32Array(4 * text.length);
    met[count++] = numbers.numberOf(text, start, end);
  };
  const lengths = chunks.map((chunk) => {
    count = 0;
    const length = forEachWord(chunk, note);
    wordsByChunk.push(met.slice(0, count));
    return length;
  });
  // A counting sort puts all occurrences in one list, in which those of each word stand together.
  const starts = new Int32Array(numbers.size + 1);
  for (const words of wordsByChunk) for (let at = 0; at < words.length; at++) starts[words[at] + 1]++;
  for (let word = 0; word < numbers.size; word++) starts[word + 1] += starts[word];
  const occurrences = new Int32Array(starts[numbers.size]);
  const nextFree = starts.slice();
  wordsByChunk.forEach((words, chunk) => {
    for (let at = 0; at < words.length; at++) occurrences[nextFree[words[at]]++] = chunk;
  });
  const occurrencesOf = (word: number): Int32Array =>
    word + 1 < starts.length ? occurrences.subarray(starts[word], starts[word + 1]) : new Int32Array(0);
  return { numbers, lengths, occurrencesOf };
}
