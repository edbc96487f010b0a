const MOST_SLOTS = 4096;

/** The cells under one heading. A text that recurs is held once, so that a million rows are few strings to collect. */
export class TextColumn {
  private readonly codes: Int32Array;
  private texts = [''];
  /** The code of the latest text that ended in each way. */
  private readonly latest: Int32Array;

  constructor(mostRows: number) {
    this.codes = new Int32Array(mostRows);
    this.latest = new Int32Array(Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(mostRows + 1))));
  }

  set(row: number, text: string): void {
    const { latest, texts } = this;
    let slot = 0;
    for (let at = Math.max(0, text.length - 4); at < text.length; at++) slot = 10 * slot + text.charCodeAt(at);
    slot &= latest.length - 1;
    if (texts[latest[slot]] !== text) latest[slot] = texts.push(text) - 1;
    this.codes[row] = latest[slot];
  }

  readonly at = (row: number): string => this.texts[this.codes[row]];

  rewrite(change: (text: string) => string): void {
    this.texts = this.texts.map(change);
  }
}
