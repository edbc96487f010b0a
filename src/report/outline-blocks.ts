import type { Status } from '../result/result.js';

/**
 * A report before it is Markdown, terminal text or HTML. Every string is plain text that may hold users' words,
 * so each renderer must escape all of it.
 */
export type Block =
  | { kind: 'verdict'; status: Status; text: string }
  | { kind: 'heading' | 'paragraph' | 'footer'; text: string }
  /** Aligned rows of our own marks. */
  | { kind: 'drawing'; text: string }
  /** The same corpus text in a row for each side. */
  | { kind: 'excerpt'; rows: [side: string, text: string][] }
  | { kind: 'notices' | 'list'; items: string[]; links?: (Link | undefined)[] }
  | TableBlock
  | { kind: 'details'; summary: string; blocks: Block[] };

/** What an item or a row leads to. Only the HTML page can follow a link. */
export type Link = { suite: string } | { slice: string } | { cause: string; document?: string; at?: string };

export type Tone = 'worse' | 'better';

export interface TableBlock {
  kind: 'table';
  header: string[];
  rows: string[][];
  /** The columns that hold numbers. */
  numeric: number[];
  /** For each row, the colour or icon of the verdict in its last cell. */
  tones?: (Tone | undefined)[];
  links?: Link[];
}

/** Spells out control characters, line separators, and the controls that could reorder the text after them. */
export const visible = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, (character) =>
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

/** A row of a drawing or an excerpt, after the name of its side. */
export const labelledRow = (side: string, text: string): string => `${side.padEnd(10)}${text}`.trimEnd();
