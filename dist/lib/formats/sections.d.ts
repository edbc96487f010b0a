import type { Segmentation } from '../core/segmentation.js';
import { type Text, type Unit } from '../core/text.js';
/** Builds a segmentation from pieces of text and the cuts between them. Empty sections are dropped. */
export declare class SectionBuilder {
    private readonly ends;
    private readonly text;
    private length;
    private lastCut;
    constructor(unit: Unit);
    add(piece: string): void;
    cut(): void;
    /** Nothing, if the document has no units. */
    finish(): (Segmentation & {
        text: Text;
    }) | undefined;
}
