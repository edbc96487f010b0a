/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Whether any text occurs twice. Only the few that share a hash go into a Set, which is several times slower to fill. */
export function hasRepeats(texts: string[]): boolean {
  const shift = Math.clz32(16 * texts.length);
  const slots = new Int32Array(texts.length);
  const counts = new Uint8Array(2 ** (32 - shift));
  const note = (text: string, at: number): void => {
    const slot = (slots[at] = hashOf(text) >>> shift);
    counts[slot] = counts[slot] === 0 ? 1 : 2;
  };
  texts.forEach(note);
  const suspects = texts.filter((_, at) => counts[slots[at]] > 1);
  return new Set(suspects).size < suspects.length;
}
