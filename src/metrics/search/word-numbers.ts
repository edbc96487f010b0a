/** A slot holds the two halves of a word's hash, and then the word's number. */
const SLOT = 3;
const FREE = -1;

/** The slot that holds a hash, or else the free slot where it belongs. */
function slotOf(slots: Int32Array, low: number, high: number): number {
  const mask = slots.length / SLOT - 1;
  for (let place = low & mask; ; place = (place + 1) & mask) {
    const slot = SLOT * place;
    if (slots[slot + 2] === FREE || (slots[slot] === low && slots[slot + 1] === high)) return slot;
  }
}

/**
 * Numbers distinct words from 0, in the order in which they are met. A Map would need a string for every word of the
 * corpus, which takes several times as long. This table knows a word by a hash of 64 bits. Among a million distinct
 * words, the chance that any two share one is about 1 in 40 million.
 */
export class WordNumbers {
  size = 0;
  /** At most half of the slots are in use. */
  private slots = new Int32Array(SLOT * 1024).fill(FREE);

  /** The number of the word that stands between two places of a text. A new word gets the next number. */
  numberOf(text: string, start: number, end: number): number {
    let low = 0x811c9dc5 | 0;
    let high = 0x27d4eb2f;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      low = Math.imul(low ^ code, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ code, 0x85ebca6b);
      high ^= high >>> 13;
    }
    const slot = slotOf(this.slots, low, high);
    if (this.slots[slot + 2] !== FREE) return this.slots[slot + 2];
    this.slots.set([low, high, this.size], slot);
    if (2 * SLOT * ++this.size > this.slots.length) this.grow();
    return this.size - 1;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length).fill(FREE);
    for (let slot = 0; slot < old.length; slot += SLOT)
      if (old[slot + 2] !== FREE)
        this.slots.set(old.subarray(slot, slot + SLOT), slotOf(this.slots, old[slot], old[slot + 1]));
  }
}
