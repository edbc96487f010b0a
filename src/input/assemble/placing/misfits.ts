// Why a value does not fit its document, in words that point at the cause.
import type { Extent, Place } from '../../../model/document.js';
import { placeOf } from '../../../model/errors.js';
import { countCodePoints, firstDifference, type Text, withoutSpaces } from '../../../model/text.js';
import { counted, describe, quoteCorpus } from '../../../support/wording.js';
import { type Failed, failed } from '../../decode/decoded.js';

/** With gold's place, where that is in a file. */
export const unitsInGold = (length: number, { file, line }: Extent & Partial<Place>): string =>
  `${counted(length, 'unit')} in gold${file === undefined ? '' : ` (${placeOf({ file, line })})`}`;

export function otherLength(found: number, length: number, gold: Extent, own: Text | undefined): Failed {
  const unit = (own ?? gold.text)?.unit;
  const remedy =
    unit === undefined
      ? 'Correct the data, or set the format.'
      : `Text was counted by ${unit === 'character' ? 'character, without whitespace' : unit}. Correct the data, or set \`unit\`, \`text\` or the format.`;
  return failed(`has ${counted(found, 'unit')}, but ${unitsInGold(length, gold)}. ${remedy}`);
}

const around = (text: string, index: number): string => quoteCorpus(text.slice(Math.max(0, index - 15), index + 25));

const MARKER = /^(<[^<>\s]{1,20}>|\[[A-Z_]{2,20}\]|([|@+/#_*^~=·‖▁¦\\])\2*)/;

/** The mark that two texts hold in different places, if that is all that tells them apart. */
export function movedMarker(gold: string, predicted: string): string | undefined {
  const at = firstDifference(gold, predicted);
  const markers = at
    ? [gold, predicted].map((text, side) => MARKER.exec(text.slice(at[side], at[side] + 25))?.[0])
    : [];
  return markers.find(
    (marker) => marker && !firstDifference(gold.replaceAll(marker, ''), predicted.replaceAll(marker, '')),
  );
}

export function otherText(gold: string, predicted: string, [inGold, inPrediction]: [number, number]): Failed {
  const isSameText = withoutSpaces(gold).normalize() === withoutSpaces(predicted).normalize();
  const remedy = isSameText
    ? 'Give both the same Unicode normalization.'
    : 'Run the model on exactly the text that gold has.';
  return failed(
    `has a different text from gold. The first difference is at character ${countCodePoints(predicted.slice(0, inPrediction)) + 1}: gold has ${around(gold, inGold)}, and the prediction has ${around(predicted, inPrediction)}. ${remedy}`,
  );
}

export function chunkNotFound(pieces: string[], index: number, gold: string, joined: string): Failed {
  const chunk = withoutSpaces(pieces[index]);
  const first = pieces.indexOf(pieces[index]);
  if (first < index)
    return failed(
      `has chunk ${first + 1} again as chunk ${index + 1}, but its text does not repeat it there. Remove the copy, and check that the file was not written twice.`,
    );
  if (withoutSpaces(gold).includes(chunk))
    return failed(
      `has ${describe(pieces[index])} as chunk ${index + 1}, out of the text's order. Put the chunks in order, or give each its \`start_index\`.`,
    );
  const at = firstDifference(gold, joined);
  const isFirstFault = at && at[1] >= pieces.slice(0, index).join('').length;
  return isFirstFault
    ? otherText(gold, joined, at)
    : failed(
        `has ${describe(pieces[index])} as chunk ${index + 1}, which is not in the document's text. Run the splitter on exactly the text that gold has, and add nothing to the chunks.`,
      );
}

export function pastTheText(reach: number, content: string): Failed {
  const counts =
    reach <= content.length
      ? 'UTF-16 code units'
      : reach <= new TextEncoder().encode(content).length
        ? 'bytes'
        : undefined;
  const remedy = counts
    ? `The offsets would fit its ${counts}: count code points instead.`
    : 'Correct the offsets or the text.';
  return failed(`reaches ${reach}, past the ${counted(countCodePoints(content), 'code point')} of its text. ${remedy}`);
}
