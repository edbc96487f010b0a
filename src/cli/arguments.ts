import { parseArgs } from 'node:util';
import { quote, SegEvalError } from '../core/errors.js';
import { COMMAND_SHAPE } from '../settings/schema.js';
import { type Layer, validLayer } from '../settings/validate.js';
import type { Workspace } from '../sources/workspace.js';

export interface Invocation {
  workspace: Workspace;
  /** The settings given as flags, valid. */
  settings: Layer;
  /** The command's own flags. */
  flags: Record<string, string | true | undefined>;
  operand: string;
}

export interface Command {
  summary: string;
  /** The name of its one operand, if it takes one. */
  operand?: string;
  /** Its own flags, each with the name of its value if it takes one, and its help. */
  flags: Record<string, { value?: string; help: string }>;
  /** The settings that it takes as flags. */
  settings: string[];
  /** Resolves to the exit status. */
  load(): Promise<(invocation: Invocation) => Promise<number>>;
}

export const SWITCHES = ['count-edge', 'show-text'];

/** A repeated flag adds to these; for any other it is a mistake. */
const LISTS = ['gold', 'predicted', 'baseline', 'metrics', 'tolerance', 'limits'];

export function parseInvocation(name: string, command: Command, args: string[]): Omit<Invocation, 'workspace'> {
  const usage = (fault: string): SegEvalError => new SegEvalError(`${fault} See \`seg-eval ${name} --help\`.`);
  const known = [...Object.keys(command.flags), ...command.settings];
  const takesValue = (flag: string): boolean =>
    Object.hasOwn(command.flags, flag) ? command.flags[flag].value !== undefined : !SWITCHES.includes(flag);
  // `--count-edge false` reads as the input of the same name does.
  const joined = args
    .join('\0')
    .replace(new RegExp(`(^|\0)(--(?:${SWITCHES.join('|')}))\0(true|false)(?=\0|$)`, 'g'), '$1$2=$3');
  const { tokens } = parseArgs({
    args: args.length > 0 ? joined.split('\0') : [],
    options: Object.fromEntries(known.map((flag) => [flag, { type: takesValue(flag) ? 'string' : 'boolean' }])),
    strict: false,
    tokens: true,
  });

  const given: Record<string, string | true> = {};
  const operands: string[] = [];
  for (const token of tokens) {
    if (token.kind === 'positional') operands.push(token.value);
    if (token.kind !== 'option') continue;
    const { name: flag, value, inlineValue } = token;
    if (!known.includes(flag)) {
      throw usage(
        `Unknown flag ${quote(token.rawName)}. The flags are ${known.map((each) => `--${each}`).join(', ')}.`,
      );
    }
    if (takesValue(flag) && (!value || (!inlineValue && value.startsWith('--'))))
      throw usage(`\`--${flag}\` needs a value.`);
    if (!takesValue(flag) && value !== undefined && !SWITCHES.includes(flag))
      throw usage(`\`--${flag}\` takes no value.`);
    if (flag in given && !LISTS.includes(flag)) throw usage(`\`--${flag}\` is given twice.`);
    given[flag] = flag in given ? `${given[flag]}\n${value}` : (value ?? true);
  }
  const surplus = operands[command.operand ? 1 : 0];
  if (surplus !== undefined)
    throw usage(`Unexpected ${quote(surplus)}. Put a glob in quotation marks, so that the shell leaves it alone.`);
  if (command.operand && operands.length === 0) throw usage(`\`${name}\` needs ${command.operand}.`);
  const settings = Object.fromEntries(Object.entries(given).filter(([flag]) => !Object.hasOwn(command.flags, flag)));
  return { settings: validLayer(settings, COMMAND_SHAPE), flags: given, operand: operands[0] };
}
