import { SegEvalError } from '../../model/errors.js';
import type { Conventions } from '../decode/encodings/encoding.js';
import { scoreOf } from '../decode/encodings/flags.js';
import { itemsOf } from '../decode/encodings/items.js';
import { RECORD_FORMATS, type RecordFormatName } from '../decode/encodings/record-formats.js';
import { originOf } from '../decode/encodings/spans.js';
import type { ReadOptions } from '../read-options.js';
import type { Evidence } from './format.js';
import { type Items, isFraction } from './kinds.js';

/** What a format leaves open. */
export function inferConventions(
  format: RecordFormatName,
  { file, values }: Evidence,
  options: ReadOptions,
): Conventions {
  const { threshold, separator } = options;
  const itemsIn = (value: unknown): Items => itemsOf(value, RECORD_FORMATS[format]) ?? [];
  if (format === 'inclusive-spans')
    return {
      origin: originOf(
        values()
          .map(itemsIn)
          .filter(({ length }) => length > 0),
      ),
    };
  if (format !== 'gaps' && format !== 'ends' && format !== 'starts') return { separator };
  const scored = values(threshold === undefined ? 20 : undefined).find((value) => itemsIn(value).some(isFraction));
  if (scored === undefined || threshold !== undefined)
    return { threshold: scored === undefined ? undefined : threshold };
  const message = `Holds scores such as ${scoreOf(itemsIn(scored).find(isFraction))}, not flags. Set \`threshold\` to the least that marks a boundary, such as 0.5.`;
  throw new SegEvalError({ file, message });
}
