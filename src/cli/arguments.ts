import { parseArgs } from 'node:util';
import { SegEvalError } from '../model/errors.js';
import { COMMAND_SHAPE } from '../settings/schema.js';
import { type Layer, validLayer } from '../settings/validate.js';
import { type About, about } from '../settings/values.js';
import type { Workspace } from '../sources/workspace.js';
import { quote } from '../support/wording.js';

export interface Invocation {
  workspace: Workspace;
  /** The settings given as flags, valid. */
  settings: Layer;
  /** The command's own flags. */
  flags: Record<string, string | true | undefined>;
  operands: string[];
}

export interface Command {
  summary: string;
  /** The name of its operand, which ends in dots if it may be repeated. */
  operand?: string;
  /** Its own flags, each with the name of its value if it takes one, and its help. */
  flags: Record<string, { value?: string; help: string }>;
  /** The settings that it takes as flags. */
  settings: string[];
  /** Resolves to the exit status. */
  run: (invocation: Invocation) => Promise<number>;
}

export const kindOf = (setting: string): About['kind'] =>
  setting in COMMAND_SHAPE ? about.get(COMMAND_SHAPE[setting])?.kind : undefined;

/** `--count-edge false` reads as the input of the same name does. */
function withSwitchValuesJoined(args: string[]): string[] {
  const takesNext = (at: number): boolean =>
    kindOf(args[at]?.replace(/^--/, '')) === 'switch' && /^(true|false)$/.test(args[at + 1]);
  return args.flatMap((arg, at) => (takesNext(at) ? `${arg}=${args[at + 1]}` : takesNext(at - 1) ? [] : arg));
}

export function parseInvocation(name: string, command: Command, args: string[]): Omit<Invocation, 'workspace'> {
  const usage = (fault: string): SegEvalError => new SegEvalError(`${fault} See \`seg-eval ${name} --help\`.`);
  const known = [...Object.keys(command.flags), ...command.settings];
  const takesValue = (flag: string): boolean =>
    Object.hasOwn(command.flags, flag) ? command.flags[flag].value !== undefined : kindOf(flag) !== 'switch';
  const { tokens } = parseArgs({
    args: withSwitchValuesJoined(args),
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
    if (!takesValue(flag) && value !== undefined && kindOf(flag) !== 'switch')
      throw usage(`\`--${flag}\` takes no value.`);
    if (flag in given && kindOf(flag) !== 'list') throw usage(`\`--${flag}\` is given twice.`);
    given[flag] = flag in given ? `${given[flag]}\n${value}` : (value ?? true);
  }
  if (given.json && given.markdown) throw new SegEvalError('Choose one of `--json` and `--markdown`.');
  const surplus = command.operand?.endsWith('...') ? undefined : operands[command.operand ? 1 : 0];
  if (surplus !== undefined)
    throw usage(`Unexpected ${quote(surplus)}. Give each path after its flag, and a glob in quotation marks.`);
  if (command.operand && operands.length === 0) throw usage(`\`${name}\` needs ${command.operand}.`);
  const settings = Object.fromEntries(Object.entries(given).filter(([flag]) => !Object.hasOwn(command.flags, flag)));
  return { settings: validLayer(settings, COMMAND_SHAPE), flags: given, operands };
}
