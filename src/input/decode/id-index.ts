import { normalizeId } from '../../model/document.js';
import type { SourceFile } from '../../sources/source.js';

/** yt-dlp's two long extensions are extensions too. */
const withoutExtension = (name: string): string =>
  name.replace(/\.gz$/i, '').replace(/(?<=[^/])\.(description|info\.json|[a-z][a-z\d]{0,7})$/i, '');

export const idOfFile = ({ name }: SourceFile): string => normalizeId(withoutExtension(name));

/** A path with any of its leading folders left off, with and without its extension, the longest first. */
function shorterForms(id: string): string[] {
  const parts = id.split(/[\\/]/);
  return parts.flatMap((_, at) => {
    const path = parts.slice(at).join('/');
    return [path, withoutExtension(path)];
  });
}

const AMBIGUOUS = -1;
const LONGEST_PATH = 4096;

/** Finds which of some named things an id means. A path means the file that it names, with or without folder and extension. */
export class IdIndex {
  private exact: Map<string, number> | undefined;
  private shortened: Map<string, number> | undefined;

  /** `pathOf` gives the file of a thing that is named after its file. */
  constructor(
    readonly ids: string[],
    private readonly pathOf?: (at: number) => string | undefined,
  ) {}

  findExactly(id: string): number | undefined {
    if (!this.exact) {
      this.exact = new Map();
      for (let at = 0; at < this.ids.length; at++) this.exact.set(this.ids[at], at);
    }
    return this.exact.get(id);
  }

  find(id: string): number | undefined {
    if (id.length > LONGEST_PATH) return this.findExactly(id);
    for (const form of [id, ...shorterForms(id)]) {
      const found = this.findExactly(form);
      if (found !== undefined) return found;
    }
    if (!this.shortened) {
      this.shortened = new Map();
      for (const [at, own] of this.ids.entries()) {
        const ofPaths = [own, this.pathOf?.(at) ?? own].flatMap((path) =>
          /[\\/.]/.test(path) ? shorterForms(path) : [],
        );
        // yt-dlp names a file "Title [id]".
        for (const form of new Set([...ofPaths, ...(own.match(/(?<= \[)[\w-]+(?=\]$)/) ?? [])]))
          this.shortened.set(form, this.shortened.has(form) ? AMBIGUOUS : at);
      }
    }
    const found = this.shortened.get(id.replaceAll('\\', '/'));
    return found === AMBIGUOUS ? undefined : found;
  }
}
