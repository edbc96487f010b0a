// What a cell or a key may hold, whatever the kind of file.

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Nearly every number in a table is a few bare digits, which this reads several times faster. Else -1. */
function plainWhole(text: string): number {
  let value = text.length > 0 && text.length < 10 ? 0 : -1;
  for (let at = 0; at < text.length && value >= 0; at++) {
    const digit = text.charCodeAt(at) - 48;
    value = digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
  }
  return value;
}

/** A number as JSON or a table cell writes it; NaN for anything else. */
export function numberOf(item: unknown): number {
  if (typeof item === 'number') return item;
  if (typeof item !== 'string') return Number.NaN;
  const whole = plainWhole(item);
  if (whole >= 0) return whole;
  if (/^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(item)) return Number(item);
  // East Asian keyboards type full-width digits.
  return /^[０-９]+$/.test(item) ? Number(item.normalize('NFKC')) : Number.NaN;
}

export const isBlank = (value: unknown): boolean => value === undefined || value === null || value === '';
