// Readings that decode and line up, but whose score would say nothing about the model.
import type { Document, Gold, Run } from '../../model/document.js';
import { SegEvalError } from '../../model/errors.js';
import { sameSegmentation } from '../../model/segmentation.js';
import { holdsForMost } from '../../support/lists.js';
import { quoteKey, quoteKeys } from '../../support/wording.js';
import { planText, type ReadPlan } from '../decode/plan.js';
import { Doubt, fieldTrials, formatTrials } from '../read-options.js';
import { isOutputKey, isScoreKey, meaningOf } from './keys.js';
import { separatorTrials } from './trials.js';

export const hasBoundaries = ({ task, documents }: Gold): boolean =>
  task === 'passages' ||
  documents.some(({ references }) => references.some(({ ends, times }) => ends.length > 1 || times?.length));

/** Against such gold, predicting nothing is perfect. Where gold has text, its marks may have been read as text. */
export function refuseGoldWithoutBoundaries(gold: Gold, [plan]: ReadPlan[]): void {
  if (hasBoundaries(gold)) return;
  const [{ file, text }] = gold.documents;
  const message = `Has no boundary in any document when read as ${planText(plan)}, so there is nothing to score.`;
  if (!text)
    throw new SegEvalError({ file, message: `${message} Check \`gold-format\`, \`gold-field\` and \`id-field\`.` });
  const layouts = plan.container.value === 'text' ? (['lines', 'words', 'paragraphs', 'markdown'] as const) : [];
  const texts = gold.documents.map((document) => document.text?.content);
  throw new Doubt({ file, message }, 'gold', [...separatorTrials(texts), ...formatTrials(layouts)]);
}

export function refuseMilliseconds({ documents }: Gold, { predictions }: Run): void {
  const endOf = ({ duration, references }: Document): number => duration ?? references[0].times?.at(-1) ?? Infinity;
  const timed = documents
    .map((document, row) => [predictions[row].times?.[0], endOf(document)])
    .filter(([first]) => first !== undefined);
  if (!holdsForMost(timed, ([first = 0, end = 0]) => first > 10 * end)) return;
  const message =
    'Has times far past the end of most recordings, so they are probably milliseconds. Write seconds, or name the key `start_ms`.';
  throw new SegEvalError({ file: predictions[0].file, message });
}

/** On fewer documents than this, a good model may well be perfect. */
const TOO_MANY_TO_BE_PERFECT = 10;

/** Scripts often write their input back out beside their output, and the field that was read may be that input. */
export function checkForCopyOfGold(
  { documents }: Gold,
  { predictions }: Run,
  [{ field, rivals }]: ReadPlan[],
): string[] {
  const isCopy = (document: Document, row: number): boolean =>
    sameSegmentation(document.references[0], predictions[row]);
  const isLabel = /^labels?$/.test(meaningOf(field.value ?? '').stem);
  const outputs = rivals.filter((key) => isOutputKey(key) || (isLabel && isScoreKey(key)));
  const isWhole = documents.every(isCopy);
  const suspects = isWhole
    ? rivals
    : outputs.length > 0 && 2 * documents.filter(isCopy).length > documents.length
      ? outputs
      : [];
  if (suspects.length > 0) {
    const message = `Has ${quoteKey(field.value ?? '')} equal to gold in ${isWhole ? 'every document' : 'most documents'}. It also has ${quoteKeys(suspects)}.`;
    // Beside a model's output, the copy of gold is not offered, since it would always pass.
    const fields = rivals.some((key) => isOutputKey(key) || isScoreKey(key) || /error/i.test(key))
      ? suspects
      : [field.value ?? '', ...suspects];
    throw new Doubt(
      { file: predictions[0].file, message },
      'predicted',
      fieldTrials(fields),
      'Say which holds the predictions with `predicted-field`.',
    );
  }
  return isWhole && documents.length >= TOO_MANY_TO_BE_PERFECT
    ? ['The predictions equal gold in every document. Check that they are not a copy of it.']
    : [];
}
