// The definition of `retrieved` in docs/metrics.md, with no thought for speed. It shares no code with src/.
import { sum } from './corpora.js';

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** `texts` and `chunks` are by source. Offsets count code points, and each passage is `{ source, start, end }`. */
export function plainRetrieved({ texts, chunks, questions, budget = 4000 }) {
  const cut = (source, start, end) => Array.from(texts[source]).slice(start, end).join('');
  const all = Object.keys(chunks)
    .sort()
    .flatMap((source) =>
      chunks[source].map(([start, end]) => ({ source, start, end, words: wordsOf(cut(source, start, end)) })),
    );
  const meanLength = sum(all.map(({ words }) => words.length)) / all.length;
  const weight = (word, { words }) => {
    const holders = all.filter((chunk) => chunk.words.includes(word)).length;
    const repeats = words.filter((each) => each === word).length;
    const idf = Math.log(1 + (all.length - holders + 0.5) / (holders + 0.5));
    return repeats && (idf * repeats * 2.2) / (repeats + 1.2 * (0.25 + (0.75 * words.length) / meanLength));
  };
  const shares = questions.map(({ question, passages }) => {
    const ranked = all
      .map((chunk) => ({ ...chunk, score: sum([...new Set(wordsOf(question))].map((word) => weight(word, chunk))) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => (Math.abs(a.score - b.score) < 1e-9 ? 0 : b.score - a.score));
    let left = budget;
    const returned = ranked.map(({ source, start, end }) => {
      const size = Math.min(left, end - start);
      left -= size;
      return { source, start, end: start + size };
    });
    const found = passages.filter(({ source, start, end }) => {
      const quote = cut(source, start, end);
      const from = start + quote.length - quote.trimStart().length;
      const to = end - quote.length + quote.trimEnd().length;
      return returned.some((chunk) => chunk.source === source && chunk.start <= from && to <= chunk.end);
    });
    return found.length / passages.length;
  });
  return sum(shares) / shares.length;
}
