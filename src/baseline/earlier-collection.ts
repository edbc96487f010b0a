import type { Predictions } from '../compare/test-set.js';
import { withCollection } from '../model/collection.js';
import type { Gold, Run } from '../model/document.js';
import { lengthOf, type Segmentation } from '../model/segmentation.js';

/**
 * Gives a baseline's predictions for questions the chunks over which their searches go. Both sides must search the
 * same texts, or adding a text would look like a worse chunker. So these are today's texts, each with the baseline's
 * chunks where it has some that fit, and with today's where it has none.
 */
export function withEarlierCollection(
  baseline: Predictions,
  today: { gold: Gold; runs: Run[] },
  storedChunks: (textId: string, run: number) => Segmentation | undefined,
): Predictions {
  if (today.gold.task !== 'passages') return baseline;
  return baseline.map((rows, run) => {
    const compared = new Map(rows.map((row, at) => [today.gold.documents[at].source, row]));
    const { collection = [] } = today.runs[run % today.runs.length].predictions[0];
    const earlierTexts = collection.map((text) => {
      const stored = storedChunks(text.id, run);
      const fits = stored && !stored.invalid && lengthOf(stored) === lengthOf(text.segmentation);
      return { ...text, segmentation: compared.get(text.id) ?? (fits ? stored : text.segmentation) };
    });
    return withCollection(rows, earlierTexts);
  });
}
