import { isMap, isNode, LineCounter, parseDocument } from 'yaml';
import { isObject } from '../input/open/cell-values.js';
import { messageOf, SegEvalError } from '../model/errors.js';
import { quote } from '../support/wording.js';
import { CONFIG_SHAPE, suiteSchema } from './schema.js';
import { type Layer, type Locate, validLayer } from './validate.js';

export interface Config {
  top: Layer;
  suites: [name: string, settings: Layer][];
}

export function parseConfig(text: string, file: string): Config {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    // Every value stays as typed, like an input or a flag: as a number, the tag 1.10 would become 1.1.
    schema: 'failsafe',
    customTags: ['null'],
    lineCounter,
    prettyErrors: false,
    merge: true,
    logLevel: 'error',
  });
  const invalid = (reason: string, offset = 0): SegEvalError => {
    const remedy = 'Put quotation marks around a value that starts with `*` or holds a colon.';
    const message = `Is not valid YAML (${quote(reason)}). ${remedy}`;
    return new SegEvalError({ file, line: lineCounter.linePos(offset).line, message });
  };
  if (document.errors.length > 0) throw invalid(document.errors[0].message, document.errors[0].pos[0]);
  let content: unknown;
  try {
    content = document.toJS() ?? {};
  } catch (error) {
    throw invalid(messageOf(error), Math.max(0, text.search(/(?<=[:-] +)\*/)));
  }

  const within =
    (...path: string[]): Locate =>
    (key) => {
      const parent = document.getIn(path, true);
      const node = isMap(parent) ? parent.items.find((pair) => String(pair.key) === key)?.key : undefined;
      return { file, line: isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : undefined };
    };
  const asMap = (value: unknown, place: ReturnType<Locate>, what: string): Layer => {
    if (isObject(value)) return value;
    throw new SegEvalError({ ...place, message: `${what} must be a map, with a \`name: value\` on each line.` });
  };
  const { suites, ...top } = asMap(content, { file }, 'The file');
  return {
    top: validLayer(top, CONFIG_SHAPE, within()),
    suites: Object.entries(asMap(suites ?? {}, within()('suites'), '`suites`')).map(([name, settings]) => [
      name,
      validLayer(
        asMap(settings ?? {}, within('suites')(name), `Suite ${quote(name)}`),
        suiteSchema.shape,
        within('suites', name),
      ),
    ]),
  };
}
