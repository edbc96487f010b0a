// Runs the gate on sixty made-up documents whose model has regressed. The demo succeeds when the gate fails.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const command = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
console.log('$ seg-eval check    # in __fixtures__/demo\n');
const { status } = spawnSync(process.execPath, [command, 'check'], { cwd: new URL('.', import.meta.url), stdio: 'inherit' });
console.log(`\nThe command ended with status ${status}. In a workflow, 1 fails the check.`);
process.exitCode = status === 1 ? 0 : 1;
