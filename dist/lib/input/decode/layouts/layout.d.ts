import type { SavedText, Unit } from '../../../model/text.js';
import type { RawSegmentation } from '../encodings/encoding.js';
export interface TextDocument {
    decoded: RawSegmentation;
    line: number;
    id?: string | undefined;
}
export interface LayoutContext {
    file: string;
    unit: Unit | undefined;
    separator: RegExp | undefined;
    findReturns: SavedText['findReturns'];
}
/** One way of marking segments in running text. */
export interface Layout {
    /** Holds only for text in this layout. Without it, the layout must be named. */
    signature?: {
        test(head: string): boolean;
    };
    read(text: string, context: LayoutContext): TextDocument[] | Promise<TextDocument[]>;
}
/** For layouts in which a file is one document, or none if it has no units. */
export declare const wholeFile: (decoded: RawSegmentation | undefined) => TextDocument[];
