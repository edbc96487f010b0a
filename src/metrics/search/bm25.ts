import { firstWhere, total } from '../../support/lists.js';
import { searchWords } from './search-words.js';

const K1 = 1.2;
const B = 0.75;

/** Weights are scaled to whole numbers. Sums of those are exact, so the order of the words cannot break a tie. */
const SCALE = 2 ** 40;

/** What one word adds to the score of each chunk that holds it. */
export interface WordWeights {
  /** In rising order. */
  chunks: Int32Array;
  weights: Float64Array;
  highest: number;
}

function weightIn({ chunks, weights }: WordWeights, chunk: number): number {
  const at = firstWhere(chunks.length, (each) => chunks[each] >= chunk);
  return chunks[at] === chunk ? weights[at] : 0;
}

/** A BM25 search over chunks, which are numbered in the order that settles ties. */
export class Bm25Search {
  /** For each word, the number of its chunk once for each time that it occurs. */
  private readonly occurrences = new Map<string, number[]>();
  private readonly weighed = new Map<string, WordWeights>();
  private readonly wordCounts: number[];
  private readonly meanWordCount: number;
  /** Room for the scores of one question. It is all zeros between questions. */
  private readonly scores: Float64Array;

  /** `sizes` holds each chunk's size in code points. */
  constructor(
    texts: string[],
    private readonly sizes: number[],
  ) {
    this.wordCounts = texts.map((text, chunk) => {
      const { words, length } = searchWords(text);
      for (const word of words) {
        const known = this.occurrences.get(word);
        if (known) known.push(chunk);
        else this.occurrences.set(word, [chunk]);
      }
      return length;
    });
    this.meanWordCount = total(this.wordCounts) / texts.length;
    this.scores = new Float64Array(texts.length);
  }

  /** The distinct words of a question that some chunk holds, the weightiest first. */
  query(question: string): WordWeights[] {
    const words = [...new Set(searchWords(question).words)].filter((word) => this.occurrences.has(word));
    return words.map((word) => this.weighed.get(word) ?? this.weigh(word)).sort((a, b) => b.highest - a.highest);
  }

  private weigh(word: string): WordWeights {
    const chunks: number[] = [];
    const repeats: number[] = [];
    for (const chunk of this.occurrences.get(word) ?? []) {
      if (chunk === chunks.at(-1)) repeats[repeats.length - 1]++;
      else {
        chunks.push(chunk);
        repeats.push(1);
      }
    }
    const idf = Math.log(1 + (this.sizes.length - chunks.length + 0.5) / (chunks.length + 0.5));
    const weights = new Float64Array(chunks.length);
    let highest = 0;
    for (let at = 0; at < chunks.length; at++) {
      const damping = K1 * (1 - B + (B * this.wordCounts[chunks[at]]) / this.meanWordCount);
      weights[at] = Math.ceil((SCALE * idf * repeats[at] * (K1 + 1)) / (repeats[at] + damping));
      highest = Math.max(highest, weights[at]);
    }
    const weighed = { chunks: Int32Array.from(chunks), weights, highest };
    this.weighed.set(word, weighed);
    return weighed;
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
