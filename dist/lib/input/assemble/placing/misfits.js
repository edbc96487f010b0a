import { placeOf } from '../../../model/errors.js';
import { countCodePoints, firstDifference, withoutSpaces } from '../../../model/text.js';
import { counted, describe, quoteCorpus } from '../../../support/wording.js';
/** With gold's place, where that is in a file. */
export const unitsInGold = (length, { file, line }) => `${counted(length, 'unit')} in gold${file === undefined ? '' : ` (${placeOf({ file, line })})`}`;
export function otherLength(found, length, gold, own) {
    const unit = (own ?? gold.text)?.unit;
    const remedy = unit === undefined
        ? 'Correct the data, or set the format.'
        : `Text was counted by ${unit === 'character' ? 'character, whitespace aside' : unit}. Correct the data, or set \`unit\`, \`text\` or the format.`;
    return `has ${counted(found, 'unit')}, but ${unitsInGold(length, gold)}. ${remedy}`;
}
const around = (text, index) => quoteCorpus(text.slice(Math.max(0, index - 15), index + 25));
const MARKER = /^(<[^<>\s]{1,20}>|\[[A-Z_]{2,20}\]|([|@+/#_*^~=·‖▁¦\\])\2*)/;
/** The mark that two texts hold in different places, if that is all that tells them apart. */
export function movedMarker(gold, predicted) {
    const at = firstDifference(gold, predicted);
    const markers = at
        ? [gold, predicted].map((text, side) => MARKER.exec(text.slice(at[side], at[side] + 25))?.[0])
        : [];
    return markers.find((marker) => marker && !firstDifference(gold.replaceAll(marker, ''), predicted.replaceAll(marker, '')));
}
export function otherText(gold, predicted, [inGold, inPrediction]) {
    const isSameText = withoutSpaces(gold).normalize() === withoutSpaces(predicted).normalize();
    const remedy = isSameText ? 'Give both the same Unicode normalization.' : "Segment gold's exact text.";
    return `has another text than gold, which first differs where gold has ${around(gold, inGold)} and this ${around(predicted, inPrediction)}. ${remedy}`;
}
export function chunkNotFound(pieces, index, gold, joined) {
    const chunk = withoutSpaces(pieces[index]);
    if (withoutSpaces(gold).includes(chunk))
        return `has ${describe(pieces[index])} as chunk ${index + 1}, out of the text's order. Put the chunks in order, or give each its \`start_index\`.`;
    const at = firstDifference(gold, joined);
    const isFirstFault = at && at[1] >= pieces.slice(0, index).join('').length;
    return isFirstFault
        ? otherText(gold, joined, at)
        : `has ${describe(pieces[index])} as chunk ${index + 1}, which its text does not hold. Split gold's exact text, and add nothing to the chunks.`;
}
export function pastTheText(reach, content) {
    const counts = reach <= content.length
        ? 'UTF-16 code units'
        : reach <= new TextEncoder().encode(content).length
            ? 'bytes'
            : undefined;
    const remedy = counts
        ? `The offsets would fit its ${counts}: count code points instead.`
        : 'Correct the offsets or the text.';
    return `reaches ${reach}, past the ${counted(countCodePoints(content), 'code point')} of its text. ${remedy}`;
}
