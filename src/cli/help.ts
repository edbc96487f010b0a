import { COMMAND_SHAPE } from '../settings/schema.js';
import { about } from '../settings/values.js';
import { type Command, kindOf } from './arguments.js';
import { COMMANDS } from './commands.js';

const INDENT = 28;
const WIDTH = 100;

function entry(name: string, help: string): string {
  const lines = help.replaceAll('`', '').match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?=\\s|$)`, 'g')) ?? [];
  return `  ${name.padEnd(INDENT - 3)} ${lines.join(`\n${' '.repeat(INDENT)}`)}`;
}

export const generalHelp = (): string =>
  [
    'seg-eval: scores text segmentations, and fails when they get worse.',
    '',
    'Usage: seg-eval COMMAND [flags]',
    '',
    ...Object.entries(COMMANDS).map(([name, { operand, summary }]) => entry(`${name} ${operand ?? ''}`, summary)),
    '',
    'Start with:  seg-eval score --gold gold.jsonl --predicted predicted.jsonl',
    'Flags:       seg-eval COMMAND --help. They override seg-eval.yml.',
    'Exit status: 0 passed, 1 the gate failed, 2 bad input or usage.',
  ].join('\n');

export function commandHelp(name: string, { operand, summary, flags, settings }: Command): string {
  const setting = (key: string): string => {
    const { description = '', accepts = '' } = about.get(COMMAND_SHAPE[key]) ?? {};
    return entry(
      `--${key}${kindOf(key) === 'switch' ? '' : ' VALUE'}`,
      key === 'format' ? `${description} It is ${accepts}.` : description,
    );
  };
  return [
    `Usage: seg-eval ${name}${operand ? ` ${operand}` : ''} [flags]`,
    '',
    summary,
    '',
    ...Object.entries(flags).map(([flag, { value, help }]) => entry(`--${flag} ${value ?? ''}`, help)),
    ...settings.map(setting),
  ].join('\n');
}
