export interface SourceFile {
  /** The path from the working directory, as messages show it. */
  path: string;
  /** The path below the folder that the user named. A file that is one document takes its id from this. */
  name: string;
  size: number;
  /** Within one source, this is the same for every spelling of a file's path and every link to it. */
  identity: string;
  read: () => Uint8Array;
}

/** The workspace, or one commit. */
export interface Source {
  /** The files that a path, folder or glob names, in natural order. Empty only if it is proven that there are none. */
  find(pattern: string): Promise<SourceFile[]>;
}
