import { scoreOn } from '../../src/compare/test-set.js';
import { memoryOf } from '../../src/gate/memory.js';
import { candidateOf, measure } from '../../src/run/check/measure.js';
import { evaluate as scoreRuns } from '../../src/scoring/evaluation.js';
import { evaluationOptions } from '../../src/settings/to-options.js';
import { suiteSettings } from '../../src/settings/validate.js';
import { endsOf } from './corpora.js';
import { evaluate } from './library.js';

/** Makes the gate's facts for one gold, with no file and no git. Every system is a list of masses for each document. */
export function gateOn(masses, given = {}) {
  const settings = suiteSettings(given);
  const predictionsOf = (system) => system.map((each) => ({ ends: endsOf(each) }));
  const documents = predictionsOf(masses).map((reference, at) => ({
    id: `d${at}`,
    length: reference.ends.at(-1),
    references: [reference],
  }));
  const gold = { task: 'boundaries', documents, annotators: 1 };
  const options = evaluationOptions(settings, gold);
  const rules = { metrics: options.metrics, tolerance: settings.tolerance, limits: settings.limits };
  const candidate = (system) =>
    candidateOf({ evaluation: scoreRuns(gold, [{ predictions: predictionsOf(system) }], options), rules }, settings);
  const { testSet } = candidate(masses);
  const version = (system) => scoreOn(testSet, [predictionsOf(system)]);
  const memory = (systems, latest) => ({
    ...memoryOf(systems.map(version)),
    ...(latest && { latest: version(latest) }),
  });
  const whole = {
    held: { compared: masses.length, total: masses.length },
    slices: new Map(),
    sliceOfRow: [],
    misfits: [],
    lostDurations: 0,
  };

  /** Today's predictions beside the remembered versions. The base is the last of those, unless `base` is given. */
  function facts(versions, now, base) {
    const remembered = memory(versions, base);
    const baseline = measure(candidate(now), { ...whole, runs: remembered.latest.runs }, remembered);
    return { rules, scores: evaluate({ gold: masses, predicted: now, format: 'masses', ...given }), baseline };
  }
  return { testSet, rules, version, memory, facts };
}
