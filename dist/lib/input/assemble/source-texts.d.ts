import type { SourceFile } from '../../sources/source.js';
import type { ReadOptions } from '../options.js';
export interface SourceText {
    id: string;
    content: string;
    file?: string;
}
/** The documents of the `text` setting. */
export declare class SourceTexts {
    private readonly texts;
    private readonly names;
    constructor(texts: SourceText[]);
    /** Without an id, the only text that there is. */
    find(id: string | undefined): SourceText | undefined;
    lacking(id: string | undefined): string;
}
/** A file is a document, unless it is a table or JSON of records with a `text` each. */
export declare function readSourceTexts(files: SourceFile[], { charset, idFields, timeStep }: ReadOptions): Promise<SourceTexts>;
