import { memoize } from '../../support/memoize.js';

/** A folder of thousands of files asks about the same few keys in each. */
export const REMEMBERED_KEYS = 1000;

/** `docId`, `Doc ID` and `doc-id` are all `doc_id`, and so is `metadata.doc_id`. */
export const plainKey = memoize(
  (key: string): string =>
    key
      .slice(key.lastIndexOf('.') + 1)
      .trim()
      .replace(/([a-z])([A-Z])/g, '$1_$2')
      .replace(/[\s-]+/g, '_')
      .toLowerCase(),
  REMEMBERED_KEYS,
);
