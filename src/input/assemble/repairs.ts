import { counted } from '../../support/wording.js';
import type { ReadOptions } from '../read-options.js';

/** Counts the documents with each kind of repair. */
export class Repairs {
  private readonly counts = new Map<string, number>();

  add(repair: string | undefined): void {
    if (repair !== undefined) this.counts.set(repair, (this.counts.get(repair) ?? 0) + 1);
  }

  notices({ side }: ReadOptions): string[] {
    return Array.from(
      this.counts,
      ([repair, count]) => `${counted(count, side ? `${side} document` : 'document')} with ${repair}.`,
    );
  }
}
