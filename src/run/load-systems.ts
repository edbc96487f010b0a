// Several systems on one gold, which is read once.

import { type Reading, readBothSides, type SideInput, systemsIn } from '../input/read.js';
import { SegEvalError } from '../model/errors.js';
import type { Suite } from '../settings/schema.js';
import { readOptions } from '../settings/to-options.js';
import type { Source } from '../sources/source.js';
import { quote } from '../support/wording.js';
import {
  excusedBy,
  findRequired,
  type LoadedSuite,
  loadSuite,
  openSide,
  type Progress,
  separateSides,
} from './load.js';
import { type Scored, scoreReading } from './score.js';

interface ScoredSystem extends Scored {
  name: string;
}

/** Reads one more system against the gold that the first was read with. */
function readBeside(first: LoadedSuite, suite: Suite, input: SideInput, name: string): ScoredSystem {
  const { gold, sides, grouping } = first.reading;
  const ofGold = { ...sides.gold, gold, grouping, notices: [], unnamed: [] };
  const reading: Reading = readBothSides(ofGold, input, { excused: excusedBy(suite) });
  if (reading.gold.documents.some(({ length }, row) => length !== gold.documents[row].length))
    throw new SegEvalError({
      message: `${quote(name)} gives durations that the first system lacks, so the two cannot be compared. Give gold its \`duration\`.`,
    });
  return { ...scoreReading(reading, suite), name };
}

/** The systems that one table names in a `model` or `system` column, in the order of their first rows. */
async function systemsOfTable(workspace: Source, suite: Suite, progress?: Progress): Promise<ScoredSystem[]> {
  const input = await openSide(
    await findRequired(workspace, suite.predicted, 'a system'),
    readOptions(suite, 'predicted'),
  );
  const names = systemsIn(input).filter((name) => name !== (suite['gold-field'] ?? 'gold'));
  if (names.length < 2)
    throw new SegEvalError(
      '`compare` needs two or more systems. Give a file, a folder or a quoted glob for each, or one table with a `model` or `system` column.',
    );
  const first = await loadSuite(workspace, { ...suite, 'predicted-field': names[0] }, progress);
  const others = names
    .slice(1)
    .map((name) => readBeside(first, suite, { ...input, options: { ...input.options, field: name } }, name));
  return [{ ...first, name: names[0] }, ...others];
}

/** `suite` has the first of the paths as its predictions. */
export async function loadSystems(
  workspace: Source,
  suite: Suite,
  paths: string[],
  progress?: Progress,
): Promise<ScoredSystem[]> {
  if (paths.length === 1) return systemsOfTable(workspace, suite, progress);
  const first = await loadSuite(workspace, suite, progress);
  const systems: ScoredSystem[] = [{ ...first, name: paths[0] }];
  for (const path of paths.slice(1)) {
    try {
      const { predicted } = separateSides({
        ...first.files,
        predicted: await findRequired(workspace, [path], 'a system'),
      });
      const input = await openSide(predicted, readOptions(suite, 'predicted'), first.reading.gold.task === 'times');
      systems.push(readBeside(first, suite, input, path));
    } catch (error) {
      // Reading it as a suite of its own fails too, but tries the settings that might help and names them.
      await loadSuite(workspace, { ...suite, predicted: [path] });
      throw error;
    }
  }
  return systems;
}
