import { SegEvalError } from '../../model/errors.js';
/** Says where text that JSON.parse refused goes wrong, which that function does not. */
export declare function syntaxError(text: string, file: string): Promise<SegEvalError>;
/** An object's key or a list's item. */
export interface Member {
    key: string;
    line: number | undefined;
    members: Member[];
}
/** What parsing valid JSON loses, down to `depth`: each member's line, their order, and keys given twice. */
export declare function membersIn(text: string, depth: number, file: string): Member[];
