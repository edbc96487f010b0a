import type { Unit } from '../../model/text.js';
import type { Conventions } from './encodings/encoding.js';
import { type RecordFormatName } from './encodings/record-formats.js';
import { type LayoutName } from './layouts/text-layouts.js';
export type FormatName = RecordFormatName | LayoutName | 'passages';
export declare const FORMAT_NAMES: FormatName[];
/** A decision, with the reason that `seg-eval inspect` gives for it. */
export interface Choice<Value> {
    value: Value;
    reason: string;
}
export declare const choice: <const Value>(value: Value, reason: string) => Choice<Value>;
export declare const AS_SET = "as set";
/** For a decision that does not arise. `seg-eval inspect` leaves it out. */
export declare const NO_CHOICE: Choice<undefined>;
export type Container = 'JSON' | 'JSON Lines' | 'table' | 'Parquet' | 'value lines' | 'text';
/** How files became rows. */
export interface FileShape {
    container: Choice<Container>;
    delimiter?: Choice<string>;
    header?: Choice<string>;
    /** The path in a JSON file under which the rows stand. */
    wrapper?: string | undefined;
    /** The format that the file itself implies. In a text layout, the rows are decoded already. */
    impliedFormat?: FormatName;
    /** The JSON is a bare list. Such files may stand beside files that hold the list under a key. */
    isList?: boolean;
    /** The file is empty, is `[]` or does not parse. It has one row, which counts only if each file is a document. */
    holdsNoRows?: boolean;
}
/** Where a language model's answers stand. */
export interface Replies {
    /** The key or path of the whole replies. */
    column: string;
    /** The key in a reply's JSON that holds the answer, unless that JSON is a bare list. */
    key: string | undefined;
    /** A reply without that key may have its answer under another. */
    takesOtherKeys: boolean;
    /** The path runs through an API's list of choices, so each value is a list of replies. */
    areChoices?: boolean;
}
/** Which keys hold what, and so how rows make up documents. */
export interface Structure {
    /** What one row is. */
    rows: Choice<'document' | 'unit' | 'segment'>;
    /** None where the rows are bare values, or each row as a whole is a segment. */
    field: Choice<string | undefined>;
    /** Set if the field holds a language model's replies, or is a key in them. */
    replies?: Replies | undefined;
    /** None where documents go by their file's name or their order. */
    id: Choice<string | undefined>;
    /** A key that groups the rows but names no document, because it holds running text. */
    unnamedGroups?: string | undefined;
    /** The key by which a document's rows are sorted. */
    order: Choice<string | undefined>;
    /** The key that names an annotator or a system. */
    annotator?: string | undefined;
    /** The key that names a run. */
    run?: string | undefined;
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
    /** The numbers also count what the text has dropped: its carriage returns, or its blank lines. */
    countsDropped: Choice<boolean>;
    length?: string | undefined;
    duration?: string | undefined;
}
/** All that is decided about files of one kind. Decoding follows it, and guesses nothing. */
export interface ReadPlan extends FileShape, Structure, Notation {
    files: string[];
}
export declare function planText({ format, field, rows }: ReadPlan): string;
