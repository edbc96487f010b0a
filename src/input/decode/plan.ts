import type { Unit } from '../../model/text.js';
import { quote } from '../../support/wording.js';
import type { Container } from '../open/sheet.js';
import type { FormatName } from '../read-options.js';
import type { Conventions } from './encodings/encoding.js';

/** A decision, with the reason that `seg-eval inspect` gives for it. */
export interface Choice<Value> {
  value: Value;
  reason: string;
}

export const choice = <const Value>(value: Value, reason: string): Choice<Value> => ({ value, reason });
export const AS_SET = 'as set';

/** Which keys hold what, and so how rows make up documents. */
export interface Structure {
  container: Choice<Container>;
  /** The path in a JSON file under which the rows stand. */
  wrapper: string | undefined;
  /** What one row is. */
  rows: Choice<'document' | 'unit' | 'segment'>;
  /** None where the rows are bare values, or each is a segment as a whole. */
  field: Choice<string | undefined>;
  /** None where documents go by their file's name or their order. */
  id: Choice<string | undefined>;
  /** The key by which a document's rows are sorted. */
  order: Choice<string | undefined>;
  /** The key that names an annotator or a system. */
  annotator: string | undefined;
  /** Where `field` is a guess, the other keys that may be the real predictions. */
  rivals: string[];
}

/** How a document's value is written. */
export interface Notation {
  format: Choice<FormatName>;
  conventions: Conventions;
  /** The key of the text beside the value. */
  text: Choice<string | undefined>;
  /** What the text is counted in. None where the value is not laid over a text. */
  unit: Choice<Unit | undefined>;
  /** Offsets and spans count those units, and not the text's code points. */
  countsUnits: boolean;
  length: string | undefined;
  duration: string | undefined;
}

/** All that is decided about files of one kind. Decoding follows it, and guesses nothing. */
export interface ReadPlan extends Structure, Notation {
  files: string[];
}

export function planText({ format, field, rows }: ReadPlan): string {
  const from = field.value === undefined || field.value === format.value ? '' : ` from ${quote(field.value)}`;
  return format.value + from + (rows.value === 'document' ? '' : `, a row a ${rows.value}`);
}
