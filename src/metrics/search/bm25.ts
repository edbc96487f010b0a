import { firstWhere, mean, total } from '../../support/lists.js';
import { memoize } from '../../support/memoize.js';
import { forEachWord } from './search-words.js';
import { indexWords } from './word-index.js';
import type { WordNumbers } from './word-numbers.js';

const K1 = 1.2;
const B = 0.75;

/** Weights are scaled to whole numbers. Sums of those are exact, so the order of the words cannot break a tie. */
const SCALE = 2 ** 40;

/** What one word adds to the score of each chunk that holds it. */
export interface WordWeights {
  /** In rising order. */
  chunks: number[];
  weights: number[];
  highest: number;
}

function weightIn({ chunks, weights }: WordWeights, chunk: number): number {
  const at = firstWhere(chunks.length, (each) => chunks[each] >= chunk);
  return chunks[at] === chunk ? weights[at] : 0;
}

/** `dampings` holds each chunk's share of BM25's denominator, which grows with its length. */
function weigh(occurrences: Int32Array, dampings: number[]): WordWeights {
  let count = 0;
  for (let at = 0; at < occurrences.length; at++) if (at === 0 || occurrences[at] !== occurrences[at - 1]) count++;
  const idf = Math.log(1 + (dampings.length - count + 0.5) / (count + 0.5));
  const word: WordWeights = { chunks: [], weights: [], highest: 0 };
  for (let at = 0; at < occurrences.length; ) {
    const chunk = occurrences[at];
    let repeats = 0;
    for (; at < occurrences.length && occurrences[at] === chunk; at++) repeats++;
    const weight = Math.ceil((SCALE * idf * repeats * (K1 + 1)) / (repeats + dampings[chunk]));
    word.chunks.push(chunk);
    word.weights.push(weight);
    word.highest = Math.max(word.highest, weight);
  }
  return word;
}

/** A BM25 search over chunks, which are numbered in the order that settles ties. */
export class Bm25Search {
  private readonly numbers: WordNumbers;
  private readonly weightsOf: (word: number) => WordWeights;
  /** Room for the scores of one question. It is all zeros between questions. */
  private readonly scores: Float64Array;

  /** `sizes` holds each chunk's size in code points. */
  constructor(
    texts: string[],
    private readonly sizes: number[],
  ) {
    const { numbers, lengths, occurrencesOf } = indexWords(texts);
    const meanLength = mean(lengths);
    const dampings = lengths.map((length) => K1 * (1 - B + (B * length) / meanLength));
    this.numbers = numbers;
    this.weightsOf = memoize((word) => weigh(occurrencesOf(word), dampings));
    this.scores = new Float64Array(texts.length);
  }

  /** The distinct words of a question, the weightiest first. */
  query(question: string): WordWeights[] {
    const words = new Set<number>();
    forEachWord(question, (text, start, end) => words.add(this.numbers.numberOf(text, start, end)));
    return Array.from(words, (word) => this.weightsOf(word)).sort((a, b) => b.highest - a.highest);
  }

  /**
   * Whether the search returns the chunk after at most `room` code points of other chunks.
   *
   * Scoring every chunk would be slow, since common words such as "the" are in all of them. But common words weigh
   * little, so they are only looked up for the chunks that the rarer words have brought close to the target's score.
   */
  returnsWithin(query: WordWeights[], target: number, room: number): boolean {
    const targetScore = total(query.map((word) => weightIn(word, target)));
    if (targetScore === 0 || room < 0) return false;
    const { scores, sizes } = this;
    const scoreToGetAhead = (chunk: number): number => (chunk < target ? targetScore : targetScore + 1);
    let roomLeft = room;
    // The most that the words from `next` on can still add to a score.
    let mostToCome = total(query.map(({ highest }) => highest));
    let next = 0;
    const met: number[] = [];
    for (; mostToCome >= targetScore && roomLeft >= 0; next++) {
      const { chunks, weights, highest } = query[next];
      for (let at = 0; at < chunks.length && roomLeft >= 0; at++) {
        const chunk = chunks[at];
        const before = scores[chunk];
        if (before === 0) met.push(chunk);
        scores[chunk] += weights[at];
        if (scores[chunk] >= scoreToGetAhead(chunk) && before < scoreToGetAhead(chunk)) roomLeft -= sizes[chunk];
      }
      mostToCome -= highest;
    }
    for (const chunk of met) {
      let lacking = scoreToGetAhead(chunk) - scores[chunk];
      scores[chunk] = 0;
      if (lacking <= 0 || roomLeft < 0) continue;
      for (let word = next, possible = mostToCome; lacking > 0 && lacking <= possible; word++) {
        lacking -= weightIn(query[word], chunk);
        possible -= query[word].highest;
      }
      if (lacking <= 0) roomLeft -= sizes[chunk];
    }
    return roomLeft >= 0;
  }
}
