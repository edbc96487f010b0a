/** Control characters, line separators and the marks that reorder text, spelled out. */
export const visible = (text) => text.replace(/[\p{Cc}\p{Cs}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu, (character) => character < ' '
    ? JSON.stringify(character).slice(1, -1)
    : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
/** Messages put users' text in JSON's quotation marks, and names and commands in backticks. */
const LITERAL = /("(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4}|[\u007f-\u009f])*"|`[^`]+`)/u;
export const splitMessage = (message) => message.split(LITERAL).map((part, index) => {
    const literal = index % 2 === 1;
    const text = !literal ? part : part.startsWith('"') ? JSON.parse(part) : part.slice(1, -1);
    return { text: visible(text), literal };
});
export const toneAt = ({ header, tones }, row, column) => column === header.length - 1 ? tones?.[row] : undefined;
