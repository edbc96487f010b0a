// Chooses the documents that fit into the page.
import { type Corpus, textOf } from '../analysis/sides.js';
import { sameSegmentation } from '../model/segmentation.js';
import { range } from '../support/lists.js';
import { type LeftOut, packDocument, type StoredScores } from './page-data.js';

/** JSON that can stand inside a script element. */
export const scriptJson = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

export interface RankedCorpus {
  corpus: Corpus;
  /** How much each document lost, or without a baseline how bad it is. */
  losses: Float64Array;
  stored: StoredScores;
}

interface FittedDocuments {
  leftOut: LeftOut;
  /** As JSON. */
  documents: string[];
}

/** The rows that changed, the worst first, and those that did not. Without a baseline all count as changed. */
function tiersOf({ corpus: { runs, baseline }, losses }: RankedCorpus): Record<'changed' | 'unchanged', number[]> {
  const tiers = { changed: [] as number[], unchanged: [] as number[] };
  // A question's score can change although its own text's chunks did not, because other texts compete in the search.
  const isUnchanged = (row: number): boolean =>
    !losses[row] &&
    baseline.length === runs.length &&
    baseline.every((run, at) => {
      const side = run[row];
      return side && sameSegmentation(side, runs[at][row]);
    });
  for (const row of range(losses.length)) tiers[isUnchanged(row) ? 'unchanged' : 'changed'].push(row);
  tiers.changed.sort((a, b) => (losses[b] || 0) - (losses[a] || 0));
  return tiers;
}

/** Each segment takes at least a byte. This rules out a huge document before its JSON is made. */
const leastBytes = ({ documents, runs }: Corpus, row: number): number =>
  documents[row].references[0].ends.length + runs[0][row].ends.length;

/** With fewer bytes left than this, the page counts as full. */
const FULL = 2000;

/** Suites take turns, so that one cannot crowd out the others. Unchanged documents get only the room that is left over. */
export function fitDocuments(corpora: (RankedCorpus | undefined)[], bytes: number): FittedDocuments[] {
  let room = bytes;
  const suites = corpora.map((ranked) => {
    const tiers = ranked ? tiersOf(ranked) : { changed: [], unchanged: [] };
    const leftOut = { changed: tiers.changed.length, unchanged: tiers.unchanged.length, texts: 0 };
    return { ...(ranked as RankedCorpus), tiers, leftOut, documents: [] as string[], sources: new Set<string>() };
  });

  function add(
    { corpus, stored, documents, sources, leftOut }: (typeof suites)[number],
    row: number,
    mayLoseText: boolean,
  ): boolean {
    const { source } = corpus.documents[row];
    const runs = source === undefined || !sources.has(source);
    if (runs && leastBytes(corpus, row) > room) return false;
    const textBytes = runs && corpus.showText ? Buffer.byteLength(textOf(corpus, row)?.content ?? '') : 0;
    const tries = textBytes === 0 ? [false] : [...(textBytes < room ? [true] : []), ...(mayLoseText ? [false] : [])];
    for (const text of tries) {
      const json = scriptJson(packDocument(corpus, stored, row, { runs, text }));
      const size = Buffer.byteLength(json) + 1;
      if (size > room) continue;
      room -= size;
      documents.push(json);
      if (source !== undefined) sources.add(source);
      if (textBytes > 0 && !text) leftOut.texts++;
      return true;
    }
    return false;
  }

  for (const tier of ['changed', 'unchanged'] as const) {
    const longest = Math.max(...suites.map(({ tiers }) => tiers[tier].length));
    for (let at = 0; at < longest && room > FULL; at++)
      for (const suite of suites)
        if (at < suite.tiers[tier].length && add(suite, suite.tiers[tier][at], tier === 'changed'))
          suite.leftOut[tier]--;
    if (suites.some(({ leftOut }) => leftOut.changed + leftOut.texts > 0)) break;
  }
  return suites;
}
