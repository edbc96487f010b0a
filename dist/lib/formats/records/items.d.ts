import type { Fault, RecordFormat } from './format.js';
export declare const isObject: (value: unknown) => value is Record<string, unknown>;
/** A number as JSON or a table cell writes it; NaN for anything else. */
export declare function numberOf(item: unknown): number;
export declare const isWhole: (value: number, least: number) => boolean;
export declare const badItem: (items: unknown[], index: number, expected: string) => Fault;
export declare const looksLikeList: (value: unknown) => boolean;
/** The items of a list, or of a string that holds one: JSON, Python's or numpy's print, or bare items. */
export declare function itemsOf(value: unknown, format: Pick<RecordFormat, 'spelled' | 'holdsText'>): unknown[] | undefined;
