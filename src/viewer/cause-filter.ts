// The cause that the address names, and where each document shows it.
import { isAboutChunks, lossOfPassage, passagesIn } from '../analysis/chunk-changes.js';
import { placesOfCause } from '../analysis/find-causes.js';
import { type Corpus, scopeTest } from '../analysis/sides.js';
import { claimOf } from '../report/cause-text.js';
import type { PageCorpus } from '../report/page-data.js';

export interface CauseFilter {
  claim: string;
  /** Its places are those of errors that the change fixed. */
  isFixed: boolean;
  /** Its places are the starts of passages or sections. */
  isOfPassages: boolean;
  /** Nothing if the document does not show the cause. The list is empty if the whole document shows it. */
  placesIn: (row: number) => number[] | undefined;
}

const PASSAGE_CLAIMS = new Map([
  ['cut', 'Newly cut'],
  ['not found', 'No longer found within the budget'],
]);

/** A cause is named by its number in the result. Lost passages are named by why they are lost. */
export function causeFilter(
  corpus: Corpus,
  { causes, search, inSlices }: PageCorpus,
  name: string,
): CauseFilter | undefined {
  const cause = causes[Number(name) - 1];
  if (cause) {
    const isInScope = scopeTest(corpus, inSlices);
    return {
      claim: claimOf(cause, corpus.documents[0].references[0].times !== undefined),
      isFixed: cause.isFixed === true,
      isOfPassages: false,
      placesIn: (row) => (isInScope(row) ? placesOfCause(corpus, row, search, causes, cause) : undefined),
    };
  }
  const claim = PASSAGE_CLAIMS.get(name);
  if (claim === undefined || !isAboutChunks(corpus)) return undefined;
  function placesIn(row: number): number[] | undefined {
    const passages = passagesIn(corpus, row, { ...search, annotator: 0 });
    const lost = passages.filter((passage) => passage.baseline && lossOfPassage(passage) === name);
    return lost.length > 0 ? lost.map(({ from }) => from) : undefined;
  }
  return { claim, isFixed: false, isOfPassages: true, placesIn };
}
