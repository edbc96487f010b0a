import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from './support/doors.js';
import { ROOT, readIn, readProject } from './support/folders.js';

test.each(readdirSync(join(ROOT, '__fixtures__/guides')))(
  'the guide to %s shows its files, and the comment that they give',
  async (name) => {
    const [page, folder] = [readProject(`docs/guides/${name}.md`), join(ROOT, '__fixtures__/guides', name)];
    const excerpts = Array.from(page.matchAll(/^```\w+ from=(.*)\n([^]*?)^```/gm));
    expect(excerpts.length).toBeGreaterThan(1);
    for (const [, file, text] of excerpts) expect(readIn(folder, file).slice(0, text.length), file).toBe(text);
    const quoted = page
      .match(/^>.*\n/gm)
      .join('')
      .replace(/^> ?/gm, '');
    const flags = /`seg-eval check ([^`]+)`/.exec(page)?.[1].split(' ') ?? [];
    const { code, stdout } = await cli(folder, 'check', '--markdown', ...flags);
    expect([code, stdout.slice(0, quoted.length)]).toEqual([1, quoted]);
  },
);
