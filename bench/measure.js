import { join } from 'node:path';
import { spawned } from '../test/support/doors.js';
import { CLEAN_ENV, ROOT } from '../test/support/folders.js';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const node = (cwd, ...args) => ({ program: process.execPath, args, cwd });

export const python = (cwd, ...args) => ({
  program: process.env.PYTHON ?? 'python3',
  args,
  cwd,
  env: { ...CLEAN_ENV, PYTHONPATH: process.env.PYTHONPATH },
});

/** Runs a whole process, and throws unless it ends as expected, so that no failure is timed as a success. */
export async function timed({ program, args, cwd, env = CLEAN_ENV, code = 0 }) {
  const started = performance.now();
  const run = await spawned(program, args, { cwd, env });
  if (![code].flat().includes(run.code))
    throw new Error(`${args.join(' ')} ended with ${run.code}:\n${run.stderr}${run.stdout.slice(0, 2000)}`);
  return { ...run, seconds: (performance.now() - started) / 1000 };
}

export async function peakMegabytes(job) {
  const { stderr } = await timed({ ...job, args: ['--require', join(ROOT, 'bench/peak.cjs'), ...job.args] });
  return Math.round((Number(/^peak (\d+)/m.exec(stderr)[1]) * 1024) / 1e6);
}

/** The middle one of a job's `repeats`. */
async function typical(job) {
  const runs = [];
  while (runs.length < (job.repeats ?? 1)) runs.push(await timed(job));
  return runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1];
}

/** Runs the two in turn, so that both meet the same load, and takes the median of the ratios. */
export async function inTurn(one, other, rounds, secondsOf = (run) => run.seconds) {
  const pairs = [];
  let outputs;
  for (let round = 0; round < rounds; round++) {
    const runs = [await typical(one), await typical(other)];
    pairs.push(runs.map(secondsOf));
    outputs = runs.map(({ stdout }) => stdout);
  }
  return {
    one: median(pairs.map(([a]) => a)),
    other: median(pairs.map(([, b]) => b)),
    ratio: median(pairs.map(([a, b]) => a / b)),
    outputs,
  };
}
