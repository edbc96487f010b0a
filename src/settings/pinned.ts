import type { ReadPlan } from '../input/decode/plan.js';
import type { Reading, SideReading } from '../input/read.js';
import type { SuiteSettings } from './schema.js';
import { readOptions } from './to-options.js';
import type { Layer } from './validate.js';

/** A decision on which all of a side's kinds of file agree. */
function agreed(
  { plans }: SideReading,
  name: keyof Pick<ReadPlan, 'format' | 'field' | 'id' | 'unit'>,
): string | undefined {
  const values = new Set(plans.map((plan) => plan[name].value));
  return values.size === 1 ? [...values][0] : undefined;
}

/** The settings that say outright what was inferred, so that no guess can flip between runs. */
export function pinnedSettings({ sides: { gold, predicted }, grouping }: Reading, given: SuiteSettings): Layer {
  const fieldOf = (side: SideReading): string | undefined => {
    const [{ wrapper }] = side.plans;
    const field = agreed(side, 'field');
    return side.chosen?.value ?? (field !== undefined && wrapper !== undefined ? `${wrapper}[].${field}` : field);
  };
  const ids = [gold, predicted].flatMap((side) => agreed(side, 'id') ?? []);
  // A format that a setting or a preset gives already is not written again.
  const goldFormat = readOptions(given, 'gold').format ? undefined : agreed(gold, 'format');
  const predictedFormat = readOptions(given, 'predicted').format ? undefined : agreed(predicted, 'format');
  const settings = {
    ...(goldFormat === predictedFormat
      ? { format: goldFormat }
      : { 'gold-format': goldFormat, 'predicted-format': predictedFormat }),
    'gold-field': fieldOf(gold),
    'predicted-field': fieldOf(predicted),
    'id-field': [...new Set(ids)].join(', ') || undefined,
    unit: agreed(gold, 'unit') === 'word' ? 'word' : undefined,
    'group-by': grouping.value === 'none' ? undefined : grouping.value,
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
