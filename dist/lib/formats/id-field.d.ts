import type { Sheet } from './containers/sheet.js';
/** The key that holds the ids, out of those that hold nothing else. */
export declare function chooseId(keys: string[], sheet: Sheet, file: string, idField: string | undefined): string | undefined;
