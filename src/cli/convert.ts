import { join } from 'node:path';
import { WRITABLE_FORMATS } from '../input/decode/encodings/record-formats.js';
import { toJsonLines, toSegevalJson, toSegevalTables } from '../input/write.js';
import { SegEvalError } from '../model/errors.js';
import { logLine } from '../report/log-text.js';
import { readAlone } from '../run/load.js';
import { aloneOptions } from '../settings/to-options.js';
import { suiteSettings } from '../settings/validate.js';
import { counted, describeSetting, quote } from '../support/wording.js';
import type { Invocation } from './arguments.js';
import { tell, write } from './output.js';

const TARGETS = [...WRITABLE_FORMATS, 'times', 'segeval-json', 'segeval-tsv'] as const;

export async function convert({ workspace, settings, flags, operands }: Invocation): Promise<number> {
  const { out, field } = flags as Record<string, string | undefined>;
  const to = TARGETS.find((target) => target === flags.to);
  if (!to) throw new SegEvalError(`\`--to\` is ${describeSetting(flags.to)}. It must be one of ${TARGETS.join(', ')}.`);
  if (out === undefined && to === 'segeval-tsv')
    throw new SegEvalError('`segeval-tsv` writes one file for each document. Name a new folder with `--out`.');
  const given = suiteSettings(settings);
  const { gold, notices } = await readAlone(workspace, operands, given, aloneOptions(given, field));
  if (out !== undefined && (await workspace.find(out)).length > 0) {
    throw new SegEvalError({
      file: out,
      message: 'Exists already, and was left as it is. Name a new path with `--out`.',
    });
  }
  if (to !== 'sets' && gold.hasTypes) {
    notices.push('Only `sets` holds boundary types, so they are left out.');
  }
  if (to === 'segeval-tsv') {
    for (const [name, text] of await toSegevalTables(gold)) await workspace.write(join(out ?? '', name), text);
  } else {
    const text = to === 'segeval-json' ? toSegevalJson(gold) : toJsonLines(gold, to);
    if (out === undefined) write(text);
    else await workspace.write(out, text);
  }
  for (const notice of notices) tell(`Note: ${logLine(notice)}`);
  if (out !== undefined) tell(logLine(`Wrote ${counted(gold.documents.length, 'document')} to ${quote(out)}.`));
  return 0;
}
