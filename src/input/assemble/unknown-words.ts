import type { Gold } from '../../model/document.js';
import { Problems } from '../../model/errors.js';
import { chunksOf } from '../../model/segmentation.js';
import { countUnits, type Text, unitFinder, withoutSpaces } from '../../model/text.js';
import { faultOf } from '../decode/entries.js';

/** Marks each gold word that is not in the vocabulary. */
export function markUnknownWords({ documents }: Gold, vocabulary: Set<string>): void {
  const problems = new Problems();
  for (const document of documents) {
    const text = document.text as Text;
    if (!text || countUnits(text) === 0) {
      problems.add(
        document,
        faultOf(document.id, 'has no text, which `vocabulary` needs. Give gold as words, or set `text`.'),
      );
      continue;
    }
    const indexOf = unitFinder(text);
    for (const reference of document.references)
      reference.isUnknown = chunksOf(reference).map(
        ([start, end]) => !vocabulary.has(withoutSpaces(text.content.slice(indexOf(start), indexOf(end)))),
      );
  }
  problems.throwIfAny();
}
