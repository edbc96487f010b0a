import * as core from '@actions/core';
import { allProblemsOf } from '../model/errors.js';
import { errorResult } from '../result/status.js';
import { keepNurserySmall } from '../run/small-nursery.js';
import { annotateVerdict, setOutputs, writeSummary } from './deliver.js';
import { startJob } from './job.js';
import { runPublish } from './publish.js';
import { runGate } from './run-gate.js';

/** Resolves to whether the step passes. */
async function main(): Promise<boolean> {
  try {
    const job = startJob(process.env);
    return await (core.getInput('publish') ? runPublish(job) : runGate(job));
  } catch (error) {
    const result = errorResult(allProblemsOf(error), { name: 'default' });
    setOutputs(result);
    writeSummary(result);
    annotateVerdict(result, true);
    return false;
  }
}

// The step starts as failed, so that a run which ends without a verdict cannot pass.
process.exitCode = 1;
keepNurserySmall();
void main().then((passes) => {
  if (passes) process.exitCode = 0;
});
