import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives a run one folder for all that it writes, and returns the function that removes it. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'seg-eval-run-'));
  process.env.SCRATCH = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
