// Whether a file's numbers count the carriage returns of a text. Python's `open` drops those, and JavaScript keeps them.

import { codePointsOf } from '../../../model/code-points.js';
import { SegEvalError } from '../../../model/errors.js';
import { countCodePoints, countUnits, type Text } from '../../../model/text.js';
import { holdsForMost } from '../../../support/lists.js';
import { withoutDropped } from '../../decode/dropped.js';
import { type Choice, choice } from '../../decode/plan.js';

/** The numbers that one document gives for a text which has dropped something. */
export interface NumbersOverText {
  text: Text;
  length: number | undefined;
  /** Where it cuts, with the words that start there if it quotes them. */
  cuts: { offset: number; quoted?: string | undefined }[];
}

export const COUNTS_CONTENT = choice(false, '');

/** The share of the telling cuts that must fall between words. By chance, about a third do. */
const CONFIRMING_SHARE = 0.9;

/** For each cut that the two counts put in different places, whether it is a likely place without and with the returns. */
function tellingCuts({ text, cuts }: NumbersOverText): [without: boolean, withReturns: boolean][] {
  const { content } = text;
  const { length, indexOf } = codePointsOf(content);
  const isLikely = (offset: number, quoted: string | undefined): boolean => {
    const index = indexOf(offset);
    if (quoted !== undefined) return content.startsWith(quoted.replaceAll('\r\n', '\n'), index);
    return (
      offset === length ||
      (offset < length && /^(.\s|[\s\p{P}])/su.test(content.slice(Math.max(0, index - 1), index + 1)))
    );
  };
  return cuts.flatMap(({ offset, quoted }) => {
    const other = withoutDropped(offset, text);
    const isSamePlace = offset <= length && content.slice(indexOf(other), indexOf(offset)).trim() === '';
    return (quoted === undefined ? isSamePlace : other === offset)
      ? []
      : [[isLikely(offset, quoted), isLikely(other, quoted)]];
  });
}

export function inferCountsDropped(documents: NumbersOverText[], file: string): Choice<boolean> {
  if (documents.length === 0) return COUNTS_CONTENT;
  const isByLine = documents[0].text.unit === 'line';
  const lengthsMatch = (extra: (text: Text) => number): boolean =>
    holdsForMost(
      documents,
      ({ text, length }) => length === (isByLine ? countUnits(text) : countCodePoints(text.content)) + extra(text),
    );
  if (isByLine)
    return lengthsMatch(() => 0)
      ? choice(false, 'the lengths leave blank lines out')
      : choice(true, 'line numbers count blank lines');
  const cuts = documents.flatMap(tellingCuts);
  const [without, withReturns] = [0, 1].map((count) => cuts.filter((likely) => likely[count]).length);
  if (without !== withReturns && Math.max(without, withReturns) >= CONFIRMING_SHARE * cuts.length)
    return choice(withReturns > without, 'only then do the offsets fall between words, or on what they quote');
  if (lengthsMatch(({ dropped = [] }) => dropped.length)) return choice(true, 'the lengths count the carriage returns');
  if (cuts.length === 0 || lengthsMatch(() => 0)) return choice(false, 'nothing counts the carriage returns');
  const message =
    'Has offsets into text with CRLF line ends, and nothing shows whether they count a line end as one character or as two. Save the text with LF line ends and make the offsets again, or give each record its `length`.';
  throw new SegEvalError({ file, message });
}
