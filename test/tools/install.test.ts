import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { spawned } from '../support/doors.js';
import { commit, folderWith, git, ROOT, repositoryWith } from '../support/folders.js';

const PROGRAM = `
import { check, evaluate, readCorpus, type Result, SegEvalError } from 'seg-eval-action';
import { b, boundaryEdits, convert, pk, scores } from 'seg-eval-action/metrics';

const pair = { gold: [2, 3, 6], predicted: [5, 6] };
const similarity: number = b(pair);
const gaps: string = convert(pair.gold, { to: 'gaps' });
const s: number | null = scores({ ...pair, metrics: ['s'] }).s;
const missed = boundaryEdits(pair).flatMap((edit) => (edit.kind === 'missed' ? edit.gold.offset : []));
const result: Result = await check({ tolerance: { b: '2%' } });
const gold = await readCorpus('gold.jsonl');
const itself = evaluate({ gold, predicted: gold }).metrics.f1?.value;
let isTyped = false;
try {
  // @ts-expect-error The sides are passed by name.
  pk([2, 3, 6], [5, 6]);
} catch (error) {
  isTyped = error instanceof SegEvalError;
}
console.log(JSON.stringify([similarity, gaps, s, missed, result.status, itself, isTyped]));
`;

// npm needs the machine's own settings to reach its registry.
const run = (cwd, program, ...args) => spawned(program, args, { cwd, env: process.env });

const SOURCES = {
  async 'a tarball'() {
    const folder = folderWith();
    return join(folder, (await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder)).stdout.trim());
  },
  'a git URL'() {
    const repository = repositoryWith({});
    for (const name of new Set(git(ROOT, 'ls-files').match(/^[^/\n]+/gm)))
      cpSync(join(ROOT, name), join(repository, name), { recursive: true });
    commit(repository, {});
    return `git+file://${repository}`;
  },
};

test.each(Object.keys(SOURCES))(
  'installed from %s, the command gates and strict TypeScript compiles and runs',
  async (source) => {
    const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [] };
    const cwd = folderWith({
      'package.json': '{ "type": "module" }',
      'main.ts': PROGRAM,
      'tsconfig.json': JSON.stringify({ compilerOptions, files: ['main.ts'] }),
    });
    expect(await run(cwd, 'npm', 'install', await SOURCES[source]())).toMatchObject({ code: 0 });
    cpSync(join(ROOT, '__fixtures__/demo'), cwd, { recursive: true });
    expect(await run(cwd, 'npx', '--no', 'seg-eval', 'check')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Failed: B fell'),
    });
    expect(await run(cwd, join(ROOT, 'node_modules/.bin/tsc'))).toMatchObject({ code: 0, stdout: '' });
    expect(JSON.parse((await run(cwd, process.execPath, 'main.js')).stdout)).toEqual([
      0.5,
      '0100100000',
      0.9,
      [2],
      'failed',
      1,
      true,
    ]);
  },
);
