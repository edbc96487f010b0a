import type { MetricOptions } from '../metrics/options.js';
import { METRICS } from '../metrics/registry.js';
import type { Gold, Reference } from '../model/document.js';
import { Problems, SegEvalError } from '../model/errors.js';
import { boundaryCount, lengthOf } from '../model/segmentation.js';
import { mean, total } from '../support/lists.js';
import { quote } from '../support/wording.js';
import { averageOf, orNull, scoreDocuments } from './columns.js';

export interface Coefficients {
  actual: number | null;
  pi: number | null;
  kappa: number | null;
  bias: number | null;
}

export interface Agreement extends Coefficients {
  metric: 'b' | 's';
  documentCount: number;
  annotators: string[];
  pairs: (Coefficients & { annotators: [string, string] })[];
}

const pairsOf = <T>(items: T[]): [T, T][] =>
  items.flatMap((one, index) => items.slice(index + 1).map((other): [T, T] => [one, other]));

/** Each annotator's references, one a document. */
function byAnnotator({ documents }: Gold): Reference[][] {
  const names = new Set([...documents].flatMap(({ references }) => references.map(({ annotator }) => annotator)));
  if (names.size < 2) {
    const message =
      "Holds one annotator, and agreement needs two or more. Use segeval's JSON or TSV, or an `annotator` key.";
    throw new SegEvalError({ file: documents[0].file, message });
  }
  const problems = new Problems();
  for (const document of documents) {
    for (const name of names) {
      if (document.references.some(({ annotator }) => annotator === name)) continue;
      const remedy = 'Agreement needs every annotator on every document.';
      problems.add(document, `Document ${quote(document.id)} lacks annotator ${quote(name ?? '')}. ${remedy}`);
    }
  }
  problems.throwIfAny();
  return [...names].map((_, index) => documents.map(({ references }) => references[index]));
}

function coefficients(annotators: Reference[][], metric: 'b' | 's', options: MetricOptions): Coefficients {
  const pairs = pairsOf(annotators);
  const [column] = scoreDocuments(
    pairs.flatMap(([one]) => one.map((reference) => ({ references: [reference] }))),
    pairs.flatMap(([, other]) => other),
    [METRICS[metric]],
    { ...options, average: 'micro' },
  );
  const actual = averageOf(column);
  const gaps = (reference: Reference): number => lengthOf(reference) - 1;
  const rate = (references: Reference[]): number => total(references.map(boundaryCount)) / total(references.map(gaps));
  const withGaps = annotators.flat().filter((reference) => gaps(reference) > 0);
  const piChance = mean(withGaps.map((reference) => rate([reference]))) ** 2;
  const kappaChance = mean(pairs.map(([one, other]) => rate(one) * rate(other)));
  const corrected = (chance: number): number | null => orNull((actual - chance) / (1 - chance));
  return {
    actual: orNull(actual),
    pi: corrected(piChance),
    kappa: corrected(kappaChance),
    bias: orNull(piChance - kappaChance),
  };
}

export function measureAgreement(gold: Gold, metric: 'b' | 's', options: MetricOptions): Agreement {
  const annotators = byAnnotator(gold);
  const nameOf = ([{ annotator }]: Reference[]): string => annotator ?? '';
  return {
    metric,
    documentCount: gold.documents.length,
    annotators: annotators.map(nameOf),
    ...coefficients(annotators, metric, options),
    pairs: pairsOf(annotators).map((pair) => ({
      annotators: [nameOf(pair[0]), nameOf(pair[1])],
      ...coefficients(pair, metric, options),
    })),
  };
}
