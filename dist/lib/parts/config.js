import { LineCounter, isMap, isNode, parseDocument } from "yaml";
import { SegEvalError, isObject, messageOf, quote } from "./metrics.js";
import { CONFIG_SHAPE, suiteSchema, validLayer } from "./score.js";
// build/settings/config.js
function parseConfig(text, file) {
	const lineCounter = new LineCounter();
	const document = parseDocument(text, {
		schema: "failsafe",
		customTags: ["null"],
		lineCounter,
		prettyErrors: false,
		merge: true,
		logLevel: "error"
	});
	const invalid = (reason, offset = 0) => {
		const message = `Is not valid YAML (${quote(reason)}). Put quotation marks around a value that starts with \`*\` or holds a colon.`;
		return new SegEvalError({
			file,
			line: lineCounter.linePos(offset).line,
			message
		});
	};
	if (document.errors.length > 0) throw invalid(document.errors[0].message, document.errors[0].pos[0]);
	let content;
	try {
		content = document.toJS() ?? {};
	} catch (error) {
		throw invalid(messageOf(error), Math.max(0, text.search(/(?<=[:-] +)\*/)));
	}
	const within = (...path) => (key) => {
		const parent = document.getIn(path, true);
		const node = isMap(parent) ? parent.items.find((pair) => String(pair.key) === key)?.key : void 0;
		return {
			file,
			line: isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : void 0
		};
	};
	const asMap = (value, place, what) => {
		if (isObject(value)) return value;
		throw new SegEvalError({
			...place,
			message: `${what} must be a map, with a \`name: value\` on each line.`
		});
	};
	const { suites, ...top } = asMap(content, { file }, "The file");
	return {
		top: validLayer(top, CONFIG_SHAPE, within()),
		suites: Object.entries(asMap(suites ?? {}, within()("suites"), "`suites`")).map(([name, settings]) => [name, validLayer(asMap(settings ?? {}, within("suites")(name), `Suite ${quote(name)}`), suiteSchema.shape, within("suites", name))])
	};
}
export { parseConfig };
