import { visible } from './outline-blocks.js';

/** GitHub's runner obeys `##[command]` anywhere in a line of the log, and `::command::` at its start. */
export const withoutCommands = (text: string): string =>
  text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::/gm, '$1\\::');

export const logLine = (text: string): string => withoutCommands(visible(text));

/** JSON that is safe in the log. The escapes do not change what it means. */
export const jsonText = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(
    /#(?=#\[)|[\u007f-\u009f]/g,
    (character) => `\\u00${character.charCodeAt(0).toString(16)}`,
  );
