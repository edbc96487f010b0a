/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Whether any text occurs twice. Sorting their hashes is several times faster than filling a Set with them all. */
export function hasRepeats(texts: string[]): boolean {
  const hashes = new Int32Array(texts.length);
  for (let at = 0; at < texts.length; at++) hashes[at] = hashOf(texts[at]);
  const sorted = hashes.toSorted();
  const shared = new Set<number>();
  for (let at = 1; at < sorted.length; at++) if (sorted[at] === sorted[at - 1]) shared.add(sorted[at]);
  const suspects = shared.size > 0 ? texts.filter((_, at) => shared.has(hashes[at])) : [];
  return new Set(suspects).size < suspects.length;
}
