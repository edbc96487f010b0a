export interface TreeEntry {
  mode: string;
  id: string;
  path: string;
}

/** Somewhere to get git objects. An object's id comes from its content, so any store that has the id will do. */
export interface ObjectStore {
  /** Throws if the store does not have the tree or commit. */
  list(tree: string, recursive: boolean): Promise<TreeEntry[]>;
  /** Returns those of the blobs that the store has. */
  read(ids: string[]): Promise<Map<string, Uint8Array>>;
}

/** Whether the text is a whole object id, which has 40 digits under SHA-1 and 64 under SHA-256. */
export const isObjectId = (text: string): boolean => /^(?:[\da-f]{40}|[\da-f]{64})$/.test(text);
