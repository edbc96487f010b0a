import { type Block } from './blocks.js';
export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow';
export interface Terminal {
    paint: (style: Style, text: string) => string;
    /** The columns that text takes up. */
    widthOf: (text: string) => number;
}
export declare function renderTerminal(blocks: Block[], terminal?: Terminal): string;
