/** For layouts in which a file is one document, or none if it has no units. */
export const wholeFile = (decoded) => (decoded ? [{ decoded, line: 1 }] : []);
