import * as z from 'zod/mini';
import { type Fault, ok } from '../input/decode/decoded.js';
import { EMPTY } from '../input/decode/encodings/encoding.js';
import { isWhole } from '../input/decode/encodings/items.js';
import { masses } from '../input/decode/encodings/masses.js';
import { faultOf } from '../input/decode/entries.js';
import { isObject } from '../input/open/cell-values.js';
import { syntaxError } from '../input/open/json-places.js';
import { isMetricId, type MetricId } from '../metrics/registry.js';
import { compareIds, type Gold, normalizeId, type Run } from '../model/document.js';
import { Problems, SegEvalError } from '../model/errors.js';
import { INVALID_REASONS, massesOf, type Segmentation } from '../model/segmentation.js';
import { milliseconds } from '../model/times.js';
import type { SuiteResult } from '../result/result.js';
import { metricsOf } from '../result/status.js';
import { jsonBatches } from '../support/json-batches.js';
import { describe } from '../support/wording.js';
import { edgesOf, FORMAT, isBaselineFile } from './marker.js';
import { fingerprintOfAll, type StoredBaseline, type StoredDocument, storedOf } from './stored.js';

const VERSION = 2;

const recordOf = (segmentation: Segmentation, keepsLongest: boolean): object => {
  const { times, firstStart = 0, types, chunks, writtenChunks, invalid } = segmentation;
  const longest = keepsLongest ? segmentation.longest : undefined;
  return times
    ? {
        times: times.filter((time) => time > firstStart).map((time) => time / 1000),
        firstStart: firstStart / 1000,
        invalid,
      }
    : { masses: massesOf(segmentation), types, chunks: writtenChunks ?? chunks, longest, invalid };
};

/** The lines above the documents. */
function headerOf(stored: StoredBaseline, result: SuiteResult): string {
  const header = {
    format: FORMAT,
    version: VERSION,
    scores: Object.fromEntries(metricsOf(result).map(([id, { value }]) => [id, value])),
    settings: result.settings,
    gold: fingerprintOfAll(stored),
    ...(stored.byOrder && { byOrder: true }),
  };
  return Object.entries(header)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`)
    .join('');
}

/** A JSON list with a line for each document. */
function listOf(documents: StoredDocument[], byOrder: boolean, keepsLongest: boolean, runCount: number): string {
  if (!byOrder) documents.sort((a, b) => compareIds(a.id, b.id));
  const batches = jsonBatches(documents.length, (at) => {
    const { id, runs, gold, goldMasses, duration, slice } = documents[at];
    const own = runs.map((run) => recordOf(run, keepsLongest));
    // Documents without ids are not numbered, since removing one would then change every later line of the file.
    return {
      id: byOrder ? '' : id,
      ...(runCount === 1 ? own[0] : { runs: own.slice(0, runCount) }),
      latest: own[runCount],
      duration: duration && duration / 1000,
      slice,
      gold,
      goldMasses,
    };
  });
  // A bare quotation mark cannot stand in an id, so this matches only between documents.
  const lines = batches.map((batch) => batch.replaceAll(',{"id":', ',\n    {"id":'));
  return `[\n    ${lines.join(',\n    ')}\n  ]`;
}

/** `latest` is the newest version of the predictions, where that is not the last of `runs`. */
export function writeBaseline(gold: Gold, runs: Run[], result: SuiteResult, latest?: Run): string {
  const stored = storedOf(gold, latest ? [...runs, latest] : runs);
  const { documents, otherTexts = [], byOrder } = stored;
  const keepsLongest = 'longest' in result.metrics;
  const others =
    otherTexts.length > 0 ? `,\n  "otherTexts": ${listOf(otherTexts, false, keepsLongest, runs.length)}` : '';
  return `{\n${headerOf(stored, result)}  "documents": ${listOf(documents, byOrder, keepsLongest, runs.length)}${others}\n}\n`;
}

function parsedObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

const headerObject = (text: string, key: string): Record<string, unknown> | undefined =>
  parsedObject(new RegExp(`"${key}"\\s*:\\s*(\\{[^{}]*\\})`).exec(text)?.[1] ?? '');

/** The scores at the top of a baseline file, for which its first lines are enough. */
export function recordedScores(text: string): Partial<Record<MetricId, number>> | undefined {
  const scores = isBaselineFile(text) && headerObject(text, 'scores');
  const isScore = ([id, value]: [string, unknown]): boolean => isMetricId(id) && typeof value === 'number';
  return scores ? Object.fromEntries(Object.entries(scores).filter(isScore)) : undefined;
}

/** The settings and the gold behind those scores. Scores on another basis cannot be set beside them. */
export const recordedBasis = (text: string): string =>
  JSON.stringify([headerObject(text, 'settings'), /^ +"gold": (\d+)/m.exec(text)?.[1]]);

const onlyScores = (file: string): SegEvalError =>
  new SegEvalError({
    file,
    message:
      'Holds scores but no predictions, so documents cannot be compared. To gate on fixed numbers, use `limits`, as in `pk <= 0.25`. Otherwise write a baseline with `seg-eval baseline`.',
  });

/** Refuses a file of scores. `b` and `s` may also be ids of documents, so the value must look like a score too. */
export function refuseOnlyScores(text: string, file: string): void {
  const value = text.length < 100_000 ? parsedObject(text) : undefined;
  if (!value) return;
  const isScore = (score: unknown): boolean =>
    typeof score === 'number' ? score <= 1 || score % 1 !== 0 : typeof score === 'string' && /^0?\.\d+$/.test(score);
  const holdsScores = (inner: unknown): boolean =>
    isObject(inner) && Object.entries(inner).some(([key, score]) => isMetricId(key.toLowerCase()) && isScore(score));
  const isResult = 'suites' in value && 'status' in value;
  if (isResult || (!text.includes('[') && !('id' in value) && [value, value.scores, value.metrics].some(holdsScores)))
    throw onlyScores(file);
}

const rises = (list: number[]): boolean => list.every((value, at) => at === 0 || value > list[at - 1]);
const whole = (least: number): z.ZodMiniNumber => z.number().check(z.refine((value) => isWhole(value, least)));

/** What only some documents have. */
const extrasSchema = z.partial(
  z.object({
    types: z.array(z.array(whole(1)).check(z.minLength(1), z.refine(rises))),
    times: z.array(z.number().check(z.gte(0))).check(z.refine(rises)),
    firstStart: z.number().check(z.gte(0)),
    chunks: z.array(z.tuple([whole(0), whole(1)])),
    longest: whole(1),
    invalid: z.enum(INVALID_REASONS),
  }),
);

function segmentationOf(record: unknown): Segmentation | Fault {
  if (!isObject(record)) return EMPTY.fault;
  const read = record.times ? ok({ ends: [1] }) : Array.isArray(record.masses) ? masses.decode(record.masses) : EMPTY;
  if (!read.ok) return read.fault;
  const decoded = read.value;
  if ((record.types ?? record.times ?? record.chunks ?? record.longest ?? record.invalid) === undefined) return decoded;
  const { data, error } = extrasSchema.safeParse(record);
  if (!data || (data.types && data.types.length !== decoded.ends.length - 1))
    return `has damaged \`${String(error?.issues[0].path[0] ?? 'types')}\`.`;
  return {
    ...decoded,
    ...data,
    times: data.times?.map(milliseconds),
    firstStart: data.firstStart && milliseconds(data.firstStart),
  };
}

function documentOf(record: unknown): StoredDocument | string {
  if (!isObject(record) || typeof record.id !== 'string') return `Has a document with no id: ${describe(record)}.`;
  const { id, gold, goldMasses, duration, slice } = record;
  const listed: unknown[] = Array.isArray(record.runs) && record.runs.length > 0 ? record.runs : [record];
  const runs = (record.latest ? [...listed, record.latest] : listed).map(segmentationOf);
  for (const run of runs) if (typeof run === 'string') return faultOf(id, run);
  const areMasses = Array.isArray(goldMasses) && masses.decode(goldMasses).ok;
  return {
    id: normalizeId(id),
    runs: runs as Segmentation[],
    gold: typeof gold === 'number' ? gold : undefined,
    duration: typeof duration === 'number' ? milliseconds(duration) : undefined,
    slice: typeof slice === 'string' ? slice : undefined,
    goldMasses: areMasses ? goldMasses.map(Number) : undefined,
  };
}

export function refuseNewer(text: string, file: string): void {
  const version = Number(/"version"\s*:\s*(\d+)/.exec(edgesOf(text))?.[1]);
  if (!(version > VERSION)) return;
  const message = `Has format version ${version}, from a newer release. This release reads versions up to ${VERSION}. Upgrade seg-eval.`;
  throw new SegEvalError({ file, message });
}

interface BaselineFile extends StoredBaseline {
  version: 1 | 2;
  settings: Record<string, unknown>;
  /** The last of each document's runs is its `latest`. */
  endsWithLatest: boolean;
}

export async function readBaseline(text: string, file: string): Promise<BaselineFile> {
  refuseNewer(text, file);
  const content = parsedObject(text);
  if (!content) throw await syntaxError(text, file);
  const { version, documents, settings } = content;
  if (version !== 1 && version !== VERSION)
    throw new SegEvalError({
      file,
      message: `Has ${describe(version)} as its format version. Write the baseline again.`,
    });
  if (!Array.isArray(documents) || documents.length === 0) throw onlyScores(file);
  const problems = new Problems();
  const read = documents.map(documentOf);
  const others = Array.isArray(content.otherTexts) ? content.otherTexts.map(documentOf) : [];
  const runCount = typeof read[0] === 'string' ? undefined : read[0].runs.length;
  for (const document of [...read, ...others]) {
    const fault =
      typeof document === 'string'
        ? document
        : document.runs.length === (runCount ?? document.runs.length)
          ? undefined
          : faultOf(document.id, 'has a different number of runs from the first document.');
    if (fault) problems.add({ file }, `${fault} Run \`seg-eval baseline\` to write the file again.`);
  }
  problems.throwIfAny();
  return {
    version,
    settings: isObject(settings) ? settings : {},
    documents: read as StoredDocument[],
    otherTexts: others as StoredDocument[],
    byOrder: content.byOrder === true,
    endsWithLatest: isObject(documents[0]) && Boolean(documents[0].latest),
  };
}
