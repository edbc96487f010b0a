import type { SourceFile } from '../../sources/source.js';
import type { ReadOptions } from '../options.js';
import { Table } from './table.js';
/** yt-dlp's two long extensions are extensions too. */
export declare const withoutExtension: (name: string) => string;
export interface OpenFiles {
    tables: Table[];
    /** In the order given, with the id that each has if it is one document. */
    files: {
        path: string;
        id: string;
        isEmpty: boolean;
    }[];
}
/** Plans are made from a sample of the rows. Should the others have further keys, the side is read again knowing them. */
export declare function readWithAllKeys<Reading>(open: OpenFiles, read: (open: OpenFiles) => Reading): Reading;
export declare const idOfFile: ({ name }: SourceFile) => string;
/** Opens one side's files. `isTimed` says that gold holds times, so these must too. */
export declare function openFiles(sources: SourceFile[], options: ReadOptions, isTimed?: boolean): Promise<OpenFiles>;
