/** The version in package.json; a test keeps the two equal. */
export const RELEASE = '1.2.0';
