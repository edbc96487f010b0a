export const EMPTY = 'is empty. A document without boundaries is one segment of its whole length.';
