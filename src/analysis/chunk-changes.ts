// What a change did to retrieval chunks, and to the passages or sections that they should keep whole.
import { chunksTouching, isIntact } from '../metrics/chunks.js';
import type { Reference } from '../model/document.js';
import { chunksOf, type Segmentation, type Span } from '../model/segmentation.js';
import { countCodePoints, type Text, unitFinder } from '../model/text.js';
import type { ChunkChange, ChunkSizes, Passage } from '../result/diagnosis.js';
import { memoize } from '../support/memoize.js';
import { type IndexedText, indexedText, quotationAt } from './excerpts.js';
import { type Corpus, type SideChoice, sidesOf, textOf } from './sides.js';

export const isAboutChunks = ({ options: { metrics }, documents, runs }: Corpus): boolean =>
  documents[0].references[0].passages !== undefined ||
  metrics.includes('intact') ||
  metrics.includes('redundancy') ||
  runs[0].some(({ chunks }) => chunks);

export const passagesOf = (gold: Reference): Span[] => gold.passages?.cores ?? chunksOf(gold);

/** The places inside a passage at which a chunk starts or ends. */
export const cutsIn = (chunks: Span[], span: Span): number[] =>
  [...new Set(chunksTouching(chunks, span).flat())].filter((at) => at > span[0] && at < span[1]).sort((a, b) => a - b);

export function passageOf(
  span: Span,
  before: Span[] | undefined,
  now: Span[],
  reader: IndexedText | undefined,
): Passage {
  const holding = (chunks: Span[]): Passage['now'] => ({
    isIntact: isIntact(chunks, span),
    chunks: chunksTouching(chunks, span).length,
  });
  const [from, to] = span;
  const cut = isIntact(now, span) ? undefined : cutsIn(now, span)[0];
  const quotation = reader && (cut ? quotationAt(reader, cut) : { after: quotationAt(reader, from).after });
  return { from, to, baseline: before && holding(before), now: holding(now), ...quotation };
}

function measure(sizes: number[], chunks: Span[], text: Text | undefined): void {
  if (!text || text.unit === 'code point') {
    for (const [from, to] of chunks) sizes.push(to - from);
    return;
  }
  // One for each end, so that both only walk forward.
  const [startOf, endOf] = [unitFinder(text), unitFinder(text)];
  for (const [from, to] of chunks) sizes.push(countCodePoints(text.content.slice(startOf(from), endOf(to)).trimEnd()));
}

function summary(sizes: number[]): ChunkSizes {
  const sorted = Int32Array.from(sizes).sort();
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
  return { count: sorted.length, least: at(0), median: at(0.5), most: at(1) };
}

const MOST_EXAMPLES = 5;

export function chunkChange(corpus: Corpus, rows: number[], runs: Omit<SideChoice, 'annotator'>): ChunkChange {
  const hasText = rows.every((row) => textOf(corpus, row));
  const sizes: [number[], number[]] = [[], []];
  const counts = { total: 0, newlyCut: 0, newlyIntact: 0 };
  const examples: ChunkChange['examples'] = [];
  const measured = (row: number): Span[][] =>
    [corpus.baseline[runs.baselineRun][row] as Segmentation, corpus.runs[runs.run][row]].map((side, at) => {
      const chunks = chunksOf(side);
      if (!side.invalid) measure(sizes[at], chunks, hasText ? textOf(corpus, row) : undefined);
      return chunks;
    });
  // The questions on one text share its chunks.
  const firstRows = new Map(rows.toReversed().map((row) => [corpus.documents[row].source, row]));
  const ofSource = memoize((source: string) => measured(firstRows.get(source) as number));
  for (const row of rows) {
    const { document, gold, text } = sidesOf(corpus, row, { ...runs, annotator: 0 });
    const [before, now] = document.source === undefined ? measured(row) : ofSource(document.source);
    for (const span of passagesOf(gold)) {
      counts.total++;
      const wasIntact = isIntact(before, span);
      if (wasIntact === isIntact(now, span)) continue;
      counts[wasIntact ? 'newlyCut' : 'newlyIntact']++;
      if (wasIntact && examples.length < MOST_EXAMPLES)
        examples.push({ id: document.id, ...passageOf(span, before, now, text && indexedText(text)) });
    }
  }
  return {
    unit: hasText ? 'code point' : 'unit',
    baseline: summary(sizes[0]),
    now: summary(sizes[1]),
    ...counts,
    examples,
  };
}
