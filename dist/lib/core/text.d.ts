export declare const UNITS: readonly ['line', 'word', 'character'];
export type Unit = (typeof UNITS)[number];
/** A document's text. With the unit `line` each piece is one unit; otherwise a piece holds any number. */
export interface Text {
    unit: Unit;
    pieces: string[];
}
export declare const isSpace: (code: number) => boolean;
/** A low surrogate belongs to the code point that began before it. */
export declare const beginsCharacter: (code: number) => boolean;
/** Counts the units of a piece, and reports the index at which each begins. */
export declare function countUnits(piece: string, unit: Unit, visit?: (index: number) => void): number;
/** The text of each unit, with the space that follows it. */
export declare function unitsOf({ unit, pieces }: Text): string[];
/** What each text holds around the first place where they differ, whitespace aside. */
export declare function firstDifference(one: Text, other: Text): [string, string] | undefined;
