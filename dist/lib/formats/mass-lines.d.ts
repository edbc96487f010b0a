import { Entries } from '../core/entries.js';
/**
 * Reads the commonest large file, lines such as `{"id":"a","masses":[2,3,6]}`, in a third of the time that
 * JSON.parse takes. It knows no errors: if any line is otherwise, it leaves the whole file to the general reader.
 */
export declare function readMassLines(text: string, file: string): Entries | undefined;
