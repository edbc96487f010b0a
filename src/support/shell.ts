/** Quotes a word for a POSIX shell, where it needs that. */
export const shellWord = (word: string): string =>
  /^[\w./@%+=:,][\w./@%+=:,-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
