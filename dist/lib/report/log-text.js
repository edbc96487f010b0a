import { visible } from './blocks.js';
/** GitHub's runner obeys `##[command]` anywhere in a line of the log, and `::command::` at its start. */
export const withoutCommands = (text) => text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::/gm, '$1\\::');
export const logLine = (text) => withoutCommands(visible(text));
/** The same for JSON, by escapes that leave its meaning alone. */
export const jsonText = (value, indent) => JSON.stringify(value, null, indent).replace(/#(?=#\[)|[\u007f-\u009f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
