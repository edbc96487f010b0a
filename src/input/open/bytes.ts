import { codePointsOf } from '../../model/code-points.js';
import { messageOf, SegEvalError } from '../../model/errors.js';
import type { SavedText } from '../../model/text.js';
import type { SourceFile } from '../../sources/source.js';
import { lineAt } from '../../support/lines.js';
import { LimitError, MOST_BYTES } from './limits.js';
import type { Sheet } from './sheet.js';

async function gunzip(bytes: Uint8Array, file: string): Promise<Uint8Array> {
  const { gunzipSync } = await import('node:zlib');
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_BYTES, chunkSize: 1 << 20 });
  } catch (error) {
    if (error instanceof RangeError) throw new LimitError('bytes', file);
    throw new SegEvalError({ file, message: `Is a damaged gzip file (${messageOf(error)}). Compress it again.` });
  }
}

async function decode(bytes: Uint8Array, charset: string, file: string): Promise<string> {
  // Node misreads some legacy charsets. The library that does not is slow to load, and plain UTF-8 needs none of it.
  const library = charset === 'utf-8' && !(bytes[0] >= 0xfe) ? undefined : await import('@exodus/bytes/encoding.js');
  const Decoder = library?.TextDecoder ?? TextDecoder;
  const encoding = library?.getBOMEncoding(bytes) ?? charset;
  try {
    return new Decoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const replaced = new Decoder(encoding).decode(bytes);
    const message = `Holds bytes that are not valid ${encoding}. Save it as UTF-8 text, or set \`charset\` (such as windows-1252, gb18030 or big5), which applies to both sides.`;
    throw new SegEvalError({ file, line: lineAt(replaced, replaced.indexOf('\ufffd')), message });
  }
}

function refuseNonData(text: string, bytes: Uint8Array, file: string): void {
  if (text.startsWith('version https://git-lfs.github.com/spec/')) {
    const message = 'Is a Git LFS pointer, not the file itself. Install git-lfs, or check out with `lfs: true`.';
    throw new SegEvalError({ file, message });
  }
  const conflict = text.includes('<<<<<<<') && /^>{7}( |$)/m.test(text) ? text.search(/^<{7}( |$)/m) : -1;
  if (conflict >= 0) {
    const message = 'Holds merge conflict markers. Resolve the conflict, or make the file again.';
    throw new SegEvalError({ file, line: lineAt(text, conflict), message });
  }
  // The bytes are asked first, since in two-byte text the search stops at every other byte.
  if (bytes.includes(0) && text.includes('\0')) {
    const message = 'Holds NUL bytes. Save it as UTF-8 text, or set `charset: utf-16le` if that is what it is.';
    throw new SegEvalError({ file, line: lineAt(text, text.indexOf('\0')), message });
  }
}

export async function readBytes({ path, size, read }: SourceFile): Promise<Uint8Array> {
  if (size > MOST_BYTES) throw new LimitError('bytes', path);
  const bytes = read();
  return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes, path) : bytes;
}

/** The offsets, in code points, of the carriage returns that stand before a line feed. */
export function returnsIn(text: string): number[] {
  const { offsetOf } = codePointsOf(text);
  return Array.from(text.matchAll(/\r(?=\r{0,9}\n)/g), ({ index }) => offsetOf(index));
}

export type FileText = SavedText & Pick<Sheet, 'endsInReturn'>;

/** A file's text, with `\n` for every line end. */
export async function readSavedText(file: SourceFile, charset: string): Promise<FileText> {
  const { path } = file;
  if (/\.(xlsx?|ods|parquet|zip)$/i.test(path))
    throw new SegEvalError({ file: path, message: 'Is not a text file. Export it as CSV or JSON Lines.' });
  const bytes = await readBytes(file);
  const decoded = await decode(bytes, charset, path);
  const hasReturns = decoded.includes('\r');
  const content = hasReturns ? decoded.replace(/\r{1,10}\n|\r/g, '\n') : decoded;
  refuseNonData(content, bytes, path);
  if (!hasReturns) return { content };
  let lines: string[] | undefined;
  const endsInReturn = (line: number): boolean => (lines ??= decoded.split('\n'))[line - 1]?.endsWith('\r') ?? false;
  return { content, findReturns: () => returnsIn(decoded), endsInReturn };
}

export const readText = async (file: SourceFile, charset: string): Promise<string> =>
  (await readSavedText(file, charset)).content;
