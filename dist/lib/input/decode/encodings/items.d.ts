import type { Conventions, Encoding, Fault } from './encoding.js';
export declare const isObject: (value: unknown) => value is Record<string, unknown>;
/** A number as JSON or a table cell writes it; NaN for anything else. */
export declare function numberOf(item: unknown): number;
export declare const isWhole: (value: number, least: number) => boolean;
export declare const isBlank: (value: unknown) => boolean;
/** The value of the first of these keys that an item has, there or in its `metadata`. */
export declare function fieldOf(item: Record<string, unknown>, keys: readonly string[]): unknown;
export declare const badItem: (items: readonly unknown[], index: number, expected: string) => Fault;
/** The items of a list, or of a string that holds one: JSON, Python's or numpy's print, or bare items. */
export declare function itemsOf(value: unknown, { spelled, split }: Pick<Encoding, 'spelled' | 'split'>, conventions?: Conventions): readonly unknown[] | undefined;
