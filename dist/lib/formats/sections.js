import { countUnits } from '../core/text.js';
/** Builds a segmentation from pieces of text and the cuts between them. Empty sections are dropped. */
export class SectionBuilder {
    ends = [];
    text;
    length = 0;
    lastCut = 0;
    constructor(unit) {
        this.text = { unit, pieces: [] };
    }
    add(piece) {
        this.text.pieces.push(piece);
        this.length += countUnits(piece, this.text.unit);
    }
    cut() {
        if (this.length > this.lastCut)
            this.ends.push(this.length);
        this.lastCut = this.length;
    }
    /** Nothing, if the document has no units. */
    finish() {
        this.cut();
        return this.length > 0 ? { ends: this.ends, text: this.text } : undefined;
    }
}
