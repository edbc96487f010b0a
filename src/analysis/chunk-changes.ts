// What a change did to retrieval chunks, and to the passages or sections that they should keep whole.
import { chunksTouching, isIntact } from '../metrics/chunks.js';
import type { PassageOutcome } from '../metrics/retrieved.js';
import { segmentSizes } from '../metrics/sizes.js';
import { chunksOf, type Segmentation, type Span } from '../model/segmentation.js';
import type { ChunkChange, ChunkSizes, Passage } from '../result/diagnosis.js';
import { memoizeWeakly } from '../support/memoize.js';
import { firstWords } from './clipping.js';
import { ascending } from './places.js';
import { type IndexedText, indexedText, quotationAt, textBetween } from './quotations.js';
import { type Corpus, type RunChoice, type SideChoice, type Sides, sidesOf, textOf } from './sides.js';

export const isAboutChunks = ({ options: { metrics }, documents, runs }: Corpus): boolean =>
  documents[0].references[0].passages !== undefined ||
  metrics.includes('intact') ||
  metrics.includes('redundancy') ||
  runs[0].some(({ chunks }) => chunks);

/** The questions on one text share its prediction, so its list of chunks is made once for all of them. */
export const sharedChunksOf = memoizeWeakly(chunksOf);

/** How both sides hold each of a question's passages, or each of gold's sections. It quotes no text. */
export function passagesIn(corpus: Corpus, row: number, choice: SideChoice): Passage[] {
  const { gold, baseline, predicted } = sidesOf(corpus, row, choice);
  const holder = (side: Segmentation, outcomes: PassageOutcome[] = []) => {
    const chunks = sharedChunksOf(side);
    return (span: Span, index: number): Passage['now'] => ({
      isIntact: isIntact(chunks, span),
      chunks: chunksTouching(chunks, span).length,
      ...(index < outcomes.length && { isRetrieved: outcomes[index] === 'retrieved' }),
    });
  };
  const before = baseline && holder(baseline, corpus.searchOutcomes?.(row, 'baseline', choice.baselineRun));
  const now = holder(predicted, corpus.searchOutcomes?.(row, 'runs', choice.run));
  return (gold.passages?.cores ?? chunksOf(gold)).map((span, index) => ({
    from: span[0],
    to: span[1],
    ...(!gold.passages && { section: index + 1 }),
    baseline: before?.(span, index),
    now: now(span, index),
  }));
}

type PassageLoss = Exclude<PassageOutcome, 'retrieved'>;

/** Why the new chunks lose a passage that the baseline had. Without a baseline, why they do not have it. */
export function lossOfPassage({ baseline, now }: Passage): PassageLoss | undefined {
  const has = ({ isRetrieved, isIntact: isWhole }: Passage['now']): boolean => isRetrieved ?? isWhole;
  if (has(now) || (baseline && !has(baseline))) return undefined;
  return now.isIntact ? 'not found' : 'cut';
}

const LONGEST_HEADING = 40;

function headingOf(text: IndexedText, { from, to }: Passage): string {
  const start = text.indexOf(from);
  const [firstLine] = textBetween(text, start, Math.min(start + 4 * LONGEST_HEADING, text.indexOf(to))).split('\n');
  return firstWords(firstLine.trim(), LONGEST_HEADING);
}

/** Adds the text, if it may be shown: a section's heading, and the words at the first cut or else at the start. */
export function withQuotations(passages: Passage[], sides: Sides): Passage[] {
  if (!sides.text || passages.length === 0) return passages;
  const text = indexedText(sides.text);
  return passages.map((passage) => {
    const { from, to, now, section } = passage;
    const edges = now.isIntact ? [] : chunksTouching(sharedChunksOf(sides.predicted), [from, to]).flat();
    const [cut] = edges.filter((at) => at > from && at < to).sort(ascending);
    const quotation = cut ? quotationAt(text, cut) : { after: quotationAt(text, from).after?.trimStart() };
    return { ...passage, ...(section && { heading: headingOf(text, passage) }), ...quotation };
  });
}

function sizesIn(corpus: Corpus, run: Corpus['baseline'][number], rows: number[], hasText: boolean): ChunkSizes {
  // The questions on one text share its chunks, which count once.
  const distinct = new Map(rows.map((row) => [corpus.documents[row].source ?? row, row])).values();
  const sizes = [...distinct].flatMap((row) => {
    const side = run[row] as Segmentation;
    return side.invalid ? [] : segmentSizes({ ...side, text: undefined }, hasText ? { text: textOf(corpus, row) } : {});
  });
  const sorted = Int32Array.from(sizes).sort();
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
  return { count: sorted.length, least: at(0), median: at(0.5), most: at(1) };
}

const MOST_EXAMPLES = 5;

export function chunkChange(corpus: Corpus, rows: number[], runs: RunChoice): ChunkChange {
  const hasText = rows.every((row) => textOf(corpus, row));
  const choice = { ...runs, annotator: 0 };
  const counts = { total: 0, newlyCut: 0, newlyIntact: 0 };
  const search = { cut: 0, notFound: 0 };
  const examples: ChunkChange['examples'] = [];
  for (const row of rows) {
    for (const passage of passagesIn(corpus, row, choice)) {
      counts.total++;
      const loss = lossOfPassage(passage);
      if (loss) search[loss === 'cut' ? 'cut' : 'notFound']++;
      if (passage.baseline?.isIntact === passage.now.isIntact) continue;
      counts[passage.now.isIntact ? 'newlyIntact' : 'newlyCut']++;
      if (!passage.now.isIntact && examples.length < MOST_EXAMPLES)
        examples.push({ id: corpus.documents[row].id, ...withQuotations([passage], sidesOf(corpus, row, choice))[0] });
    }
  }
  return {
    unit: hasText ? 'code point' : 'unit',
    baseline: sizesIn(corpus, corpus.baseline[runs.baselineRun], rows, hasText),
    now: sizesIn(corpus, corpus.runs[runs.run], rows, hasText),
    ...counts,
    ...(corpus.searchOutcomes && { search }),
    examples,
  };
}
