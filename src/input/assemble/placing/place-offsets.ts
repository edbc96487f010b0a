import type { Extent } from '../../../model/document.js';
import { endsAt, type Span } from '../../../model/segmentation.js';
import {
  countCodePoints,
  countUnits,
  firstDifference,
  type Text,
  unitCounter,
  unitFinder,
} from '../../../model/text.js';
import { type Decoded, failed, ok } from '../../decode/decoded.js';
import type { OffsetsOrSpans } from '../../decode/encodings/encoding.js';
import { type Placed, type Placing, reachOf } from './extent.js';
import { otherLength, pastTheText, unitsInGold } from './misfits.js';

/** Turns offsets in a text's code points into offsets in its units, so that the side of a space never matters. */
export function unitsBefore(text: Text): (offset: number) => number {
  const [indexOf, countTo] = [unitFinder({ content: text.content, unit: 'code point' }), unitCounter(text)];
  return (offset) => countTo(indexOf(offset));
}

const HOLE = 'units that no span covers, which joined a neighbouring span';

/** A boundary is where a span starts, and the first start is the document's edge. */
export function segmentationOf(spans: Span[], { length, text }: Extent): Placed {
  const kept = spans.filter(([start, end]) => end > start);
  const ends = endsAt(
    kept.map(([start]) => (start > kept[0][0] ? start : 0)),
    length,
  );
  const tiles = kept.every(([start], at) => start === (kept[at - 1]?.[1] ?? 0)) && kept.at(-1)?.[1] === length;
  if (tiles || (kept.length === 0 && text?.unit !== 'code point')) return { ends };
  const coveredTo = kept.reduce((reached, [start, end]) => (start > reached ? reached : Math.max(reached, end)), 0);
  const isLeftOut = coveredTo < length && text?.unit !== 'code point';
  return { ends, chunks: text ? kept : undefined, repair: isLeftOut ? HOLE : undefined };
}

const UNSETTLED =
  "has offsets, but gold's segments do not include the spaces between them, so the offsets cannot be placed. Name the source documents with `text`, or add a `text` key to each record.";

/** The text whose code points a value's offsets count, if they do. */
function countedText(reach: number, { length, text }: Extent, placing: Placing): Decoded<Text | undefined> {
  const own = placing.text;
  if (placing.countsUnits) return ok(undefined);
  const isSame = own?.unit === 'character' && countUnits(own) === length && text?.unit !== 'code point';
  if (isSame && !(text && firstDifference(text.content, own.content))) return ok(own);
  if (text?.unit !== 'character' || text.spacing === 'none') return ok(undefined);
  // Segments joined by single spaces are the text, if the value's own length bears that out.
  return text.spacing && countCodePoints(text.content) !== (placing.length ?? reach) ? failed(UNSETTLED) : ok(text);
}

export function placeOffsets(decoded: OffsetsOrSpans, extent: Extent, placing: Placing): Decoded<Placed> {
  const reach = reachOf(decoded);
  const counted = countedText(reach, extent, placing);
  if (!counted.ok) return counted;
  const text = counted.value;
  const limit = text ? countCodePoints(text.content) : extent.length;
  if (reach > (placing.length ?? reach))
    return failed(`reaches ${reach}, past its \`length\` of ${placing.length}. Correct one of them.`);
  const content = (text ?? extent.text)?.content;
  if (reach > limit && content && (text ?? extent.text?.unit === 'code point')) return pastTheText(reach, content);
  if (reach > limit && 'offsets' in decoded)
    return failed(
      `has a boundary at ${reach}, but ${unitsInGold(limit, extent)}. Correct the data, or set the format.`,
    );
  // Without text, nothing but the spans themselves shows that they count what gold does.
  const stated = placing.length ?? ('spans' in decoded && reach > 0 && (!content || reach > limit) ? reach : limit);
  if (!text && stated !== limit) return otherLength(stated, limit, extent, undefined);
  const unitsOf = text ? unitsBefore(text) : (offset: number) => offset;
  if ('offsets' in decoded) return ok({ ends: endsAt(decoded.offsets.map(unitsOf), extent.length) });
  const overlapping = placing.mayOverlap
    ? -1
    : decoded.spans.findIndex(([start], at) => start < decoded.spans[at - 1]?.[1]);
  if (overlapping >= 0) {
    return failed(
      `has a span from ${decoded.spans[overlapping][0]}, which starts before the previous span ends. Spans must not overlap, unless they are chunks of a \`text\`.`,
    );
  }
  const spans = decoded.spans.map(([start, end]): Span => [unitsOf(start), unitsOf(end)]);
  return ok(segmentationOf(spans, extent));
}
