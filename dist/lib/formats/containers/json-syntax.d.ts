import { SegEvalError } from '../../core/errors.js';
/** V8's reason, without the position or the excerpt of the input that follows it. */
export declare const reasonOf: (error: unknown) => string;
export declare function syntaxError(error: unknown, text: string, file: string): SegEvalError;
/** An object's key or a list's item. */
export interface Member {
    key: string;
    line: number | undefined;
    members: Member[];
}
/** What parsing valid JSON loses, down to `depth`: each member's line, their order, and keys given twice. */
export declare function membersIn(text: string, depth: number, file: string): Member[];
