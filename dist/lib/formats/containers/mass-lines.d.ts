import type { Sheet } from './sheet.js';
/**
 * Reads the commonest large file, lines such as `{"id":"a","masses":[2,3,6]}`, in half the time that JSON.parse takes
 * and with no object a record. Nothing if any line is otherwise; the general reader then takes the whole file.
 */
export declare function sheetOfMassLines(text: string): Sheet | undefined;
