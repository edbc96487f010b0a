import type { Status } from '../result/schema.js';

/**
 * A report before it is Markdown, terminal text or HTML. Every string is plain text that may hold users' words,
 * so each renderer must escape all of it.
 */
export type Block =
  | { kind: 'verdict'; status: Status; text: string }
  | { kind: 'heading' | 'paragraph' | 'footer'; text: string }
  /** Aligned rows: of our own marks, or of corpus text. */
  | { kind: 'drawing' | 'excerpt'; text: string }
  | { kind: 'notices' | 'list'; items: string[]; links?: (Link | undefined)[] }
  | TableBlock
  | { kind: 'details'; summary: string; blocks: Block[] };

/** What an item or a row leads to, which only the page can follow. */
export type Link = { suite: string } | { slice: string } | { cause: string };

export type Tone = 'worse' | 'better';

export interface TableBlock {
  kind: 'table';
  header: string[];
  rows: string[][];
  /** The columns that hold numbers. */
  numeric: number[];
  /** For each row, whether its last cell is a verdict that deserves colour or an icon beside its words. */
  tones?: (Tone | undefined)[];
  links?: Link[];
}

/** Control characters, line separators and the marks that reorder text, spelled out. */
export const visible = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu, (character) =>
    character < ' '
      ? JSON.stringify(character).slice(1, -1)
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Messages put users' text in JSON's quotation marks, and names and commands in backticks. */
const LITERAL = /("(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4}|[\u007f-\u009f])*"|`[^`]+`)/u;

export const splitMessage = (message: string): { text: string; literal: boolean }[] =>
  message.split(LITERAL).map((part, index) => {
    const literal = index % 2 === 1;
    const text = !literal ? part : part.startsWith('"') ? (JSON.parse(part) as string) : part.slice(1, -1);
    return { text: visible(text), literal };
  });

export const toneAt = ({ header, tones }: TableBlock, row: number, column: number): Tone | undefined =>
  column === header.length - 1 ? tones?.[row] : undefined;
