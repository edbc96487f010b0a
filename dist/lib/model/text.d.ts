export declare const UNITS: readonly ['line', 'word', 'character'];
export type Unit = (typeof UNITS)[number];
export interface Text {
    /** With the unit `line`, every line of it is one. */
    content: string;
    /** A `character` is a code point other than whitespace. Passages are measured in every `code point`. */
    unit: Unit | 'code point';
    /**
     * Set on text that was pieced together from segments, so that the spaces between those are not its own:
     * `none` where no segment holds a space, as with words, and `lost` where some do.
     */
    spacing?: 'none' | 'lost' | undefined;
    /**
     * What the saved text has and the content lacks, in order and counted from 0: the numbers of its blank lines where
     * the unit is `line`, and else the offsets of its carriage returns.
     */
    dropped?: number[] | undefined;
}
/** A text as a file or a record holds it. A file's content has `\n` for every line end. */
export interface SavedText {
    content: string;
    /** Where the file had carriage returns, gives their offsets in it. */
    findReturns?: (() => number[]) | undefined;
}
export declare const SPACE_RUNS: RegExp;
export declare const isSpace: (code: number) => boolean;
export declare const isCharacter: (code: number) => boolean;
export declare const withoutSpaces: (text: string) => string;
export declare const countUnits: (text: Text) => number;
export declare const countCodePoints: (content: string) => number;
/** Tells how many units begin before an index of the content. It walks on from the index last asked about. */
export declare function unitCounter(text: Text): (index: number) => number;
/** The reverse: the index at which the unit after `offset` others begins, or the content's length if there is none. */
export declare function unitFinder(text: Text): (offset: number) => number;
/** Text in which each item is a unit, as in a list of sentences. */
export declare const textOfUnits: (units: string[]) => Text;
/** Running text, in which a blank line is no unit. */
export declare const runningText: (content: string, unit: Text['unit']) => Text;
/** The same for a whole document, to which offsets may refer as it was saved. */
export declare function documentText({ content, findReturns }: SavedText, unit: Text['unit']): Text;
/** The index in each text at which they first differ, whitespace aside. */
export declare function firstDifference(a: string, b: string): [number, number] | undefined;
