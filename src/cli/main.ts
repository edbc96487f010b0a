import { parseArgs } from 'node:util';
import { allProblemsOf, SegEvalError } from '../model/errors.js';
import { jsonText } from '../report/log-text.js';
import type { Result } from '../result/result.js';
import { errorResult } from '../result/status.js';
import { keepNurserySmall } from '../run/small-nursery.js';
import { Workspace } from '../sources/workspace.js';
import { RELEASE } from '../support/release.js';
import { quote } from '../support/wording.js';
import { parseInvocation } from './arguments.js';
import { COMMANDS } from './commands.js';
import { commandHelp, generalHelp } from './help.js';
import { print, tell, tellError } from './output.js';

async function run([name, ...args]: string[]): Promise<number> {
  if (name === undefined) {
    tell(generalHelp());
    return 2;
  }
  const commandNamed = (word: string): (typeof COMMANDS)[string] | undefined =>
    Object.hasOwn(COMMANDS, word) ? COMMANDS[word] : undefined;
  const command = commandNamed(name);
  if (name === '--version' || name === '-v') print(RELEASE);
  else if (name === 'help' && commandNamed(args[0])) print(commandHelp(args[0], COMMANDS[args[0]]));
  else if (name === '--help' || name === '-h' || name === 'help') print(generalHelp());
  else if (!command)
    throw new SegEvalError(`Unknown command ${quote(name)}. The commands are ${Object.keys(COMMANDS).join(', ')}.`);
  else if (args.includes('--help') || args.includes('-h')) print(commandHelp(name, command));
  else {
    const invocation = { ...parseInvocation(name, command, args), workspace: new Workspace(process.cwd()) };
    return command.run(invocation);
  }
  return 0;
}

/** Reads the two flags by itself, since the error may be that the command line is invalid. */
async function replaceEarlierReports(result: Result, [name, ...args]: string[]): Promise<void> {
  if (!['score', 'check', 'baseline'].includes(name)) return;
  const options = { 'report-dir': { type: 'string' }, config: { type: 'string' } } as const;
  const { 'report-dir': reportDir, config } = parseArgs({ args, options, strict: false }).values;
  // In `--report-dir --json`, the folder was forgotten.
  if (typeof reportDir === 'string' && reportDir.startsWith('--')) return;
  const { replaceReports } = await import('../run/report-folder.js');
  await replaceReports(new Workspace(process.cwd()), { reportDir, config }, result);
}

async function fail(error: unknown): Promise<number> {
  const problems = allProblemsOf(error);
  for (const problem of problems) tellError(problem);
  const result = errorResult(problems, { name: 'default' });
  await replaceEarlierReports(result, process.argv.slice(2));
  if (process.argv.includes('--json')) print(jsonText(result, 2));
  return 2;
}

// A reader such as `head` may close the pipe early; the exit status still gives the verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exit(2);
});

keepNurserySmall();
void run(process.argv.slice(2))
  .catch(fail)
  .then((status) => {
    process.exitCode = status;
  });
