import { CHUNK_KEYS, SegEvalError, quoteKeys, range } from "./metrics.js";
import { Doubt, UNNAMED_INDEX, blocksOf, choice, eachLine, isAnnotatorKey, isColumnNumber, isIdKey, isIndexKey, isKnownKey, isNamedBySettings, isScoreKey, isTextKey, lineAt, meaningOf, plainKey, sheetOfRecords, textTrials } from "./score.js";
import Papa from "papaparse";
// build/input/open/delimited.js
const RECENT_TEXTS = 4096;
/** The cells of one column. A text that recurs is kept once, so that a million rows are not a million strings. */
var CellColumn = class {
	texts = [""];
	/** Each row's place in `texts`. */
	codes;
	/** The code of the latest text that ended in each way. */
	recent;
	constructor(expectedRows) {
		this.codes = new Int32Array(expectedRows);
		this.recent = new Int32Array(Math.min(RECENT_TEXTS, 2 ** Math.ceil(Math.log2(expectedRows))));
	}
	set(row, text) {
		if (row >= this.codes.length) {
			const known = this.codes;
			this.codes = new Int32Array(2 * row);
			this.codes.set(known);
		}
		let slot = 0;
		for (let at = Math.max(0, text.length - 3); at < text.length; at++) slot = 10 * slot + text.charCodeAt(at);
		slot &= this.recent.length - 1;
		if (this.texts[this.recent[slot]] !== text) this.recent[slot] = this.texts.push(text) - 1;
		this.codes[row] = this.recent[slot];
	}
	cells(length) {
		const cells = new Array(length);
		for (let row = 0; row < length; row++) cells[row] = this.texts[row < this.codes.length ? this.codes[row] : 0];
		return cells;
	}
};
/** In characters. The parser makes a list for each row, and the lists of a whole file would not fit in memory. */
const BATCH = 4e3;
/** Parses a text some rows at a time. A batch stops before a row with a misplaced quotation mark. */
function* batchesOf(text, parser) {
	for (let start = 0, size = BATCH; start < text.length;) {
		const end = text.indexOf("\n", start + size) + 1 || text.length;
		const isLast = end === text.length;
		const { data, errors, meta } = parser.parse(text.slice(start, end), start, !isLast);
		yield {
			rows: errors.length > 0 ? data.slice(0, errors[0].row) : data,
			isBroken: errors.length > 0
		};
		size = meta.cursor > start ? BATCH : 2 * (end - start);
		start = isLast ? end : meta.cursor;
	}
}
const parserOf = ({ delimiter, isQuoted }, preview = 0) => new Papa.Parser({
	delimiter,
	newline: "\n",
	fastMode: !isQuoted,
	preview
});
/** The first rows of a text, as they are written. */
const firstRows = (text, dialect, count) => parserOf(dialect, count).parse(text.slice(0, 65536), 0, false).data;
/** Without the padding, and without the empty cells that spreadsheets add at the end of a row. */
function trimmedCells(row) {
	const cells = row.map((cell) => cell.trim());
	return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}
/** Cells lose the spaces around them, except in the columns that hold text, since offsets count those spaces. */
function readCells(text, file, dialect, holdsText) {
	const { delimiter, names, headerRow } = dialect;
	const mostRows = lineAt(text, text.length);
	const { columns, beyond, lines } = {
		columns: names.map(() => new CellColumn(Math.min(mostRows, Math.ceil(text.length / names.length)))),
		beyond: /* @__PURE__ */ new Map(),
		lines: new Int32Array(mostRows)
	};
	const hasQuotes = dialect.isQuoted && text.includes("\"");
	const isData = (cells) => {
		const first = cells[0].trim();
		if (first === names[0] && headerRow >= 0 && names.every((name, at) => name === cells[at]?.trim())) return false;
		return first !== "" || cells.some((cell) => cell.trim() !== "");
	};
	let [row, line, count] = [
		0,
		1,
		0
	];
	const store = (cells) => {
		if (row++ > headerRow && isData(cells)) {
			for (let at = 0; at < cells.length && at < columns.length; at++) columns[at].set(count, cells[at]);
			const rest = cells.length > names.length ? trimmedCells(cells.slice(names.length)) : void 0;
			if (rest?.length) beyond.set(count, rest);
			lines[count++] = line;
		}
		line++;
		if (hasQuotes) for (const cell of cells) line += lineAt(cell, cell.length) - 1;
	};
	const padding = new RegExp(`([${delimiter}]|^) *((?:"[^"]*")*)`, "gm");
	const unpadded = dialect.isPadded ? text.replace(padding, "$1$2") : text;
	for (const { rows, isBroken } of batchesOf(unpadded, parserOf(dialect))) {
		for (const cells of rows) store(cells);
		const message = "Has a misplaced quotation mark. Inside a quoted cell, write each quotation mark twice.";
		if (isBroken) throw new SegEvalError({
			file,
			line,
			message
		});
	}
	for (const [at, column] of columns.entries()) if (!holdsText?.(names[at])) column.texts = column.texts.map((cell) => cell.trim());
	else if (dialect.isPadded) column.texts = column.texts.map((cell) => cell.trimEnd());
	return {
		columns,
		beyond,
		lines: lines.subarray(0, count)
	};
}
// build/input/infer/files/dialect.js
const DELIMITERS = [
	"	",
	",",
	";",
	"|"
];
const isNumeric = (cell) => /^[[(]*\s*-?\d[\d\s.,;[\]()-]*$/.test(cell);
function headerUnder(delimiter, text, options) {
	const written = firstRows(text, {
		delimiter,
		isQuoted: true
	}, 30);
	const rows = written.map(trimmedCells);
	const isName = (cell) => isKnownKey(cell) || /^coder\w*$/i.test(cell) || !isNumeric(cell) && isNamedBySettings(cell, options);
	const known = rows.map((cells) => cells.some(isNumeric) && !/^coder$/i.test(cells[0]) ? 0 : cells.filter(isName).length);
	const knownNames = Math.max(0, ...known);
	const firstData = rows.findIndex((cells) => cells.length > 1 && isNumeric(cells[cells.length - 1]));
	const headerRow = knownNames > 0 ? known.indexOf(knownNames) : rows.findLastIndex((cells, at) => at < firstData && cells.length > 0);
	const splits = rows.some((cells, at) => at >= headerRow && cells.length > 1);
	const isPadded = written[headerRow]?.some((cell) => cell.startsWith(" ")) ?? false;
	const fit = 4 * knownNames + 2 * Number(headerRow >= 0) + Number(splits);
	return {
		delimiter,
		headerRow,
		names: rows[headerRow] ?? [],
		isPadded,
		knownNames,
		fit
	};
}
/** The delimiter is the one that yields a header, since a row's width says little in ragged tables. */
function inferHeader(text, options) {
	const head = text.slice(0, 65536);
	const present = DELIMITERS.filter((delimiter) => head.includes(delimiter));
	return (present.length > 0 ? present : [","]).map((delimiter) => headerUnder(delimiter, head, options)).reduce((best, header) => header.fit > best.fit ? header : best);
}
/**
* Quotation marks are ordinary characters if one opens a cell that its line does not close, and yet the lines are whole
* rows. In a table of tokens, a parser would otherwise swallow the rows between two such marks.
*/
function isQuoted(text, { delimiter, names }) {
	if (!text.includes("\"")) return true;
	const isUnclosed = (cell) => cell.startsWith("\"") && !/^"[^"]*"$/.test(`"${cell.slice(1).replaceAll("\"\"", "").trimEnd()}`);
	let [hasUnclosed, areWhole] = [false, true];
	eachLine(text, (line) => {
		if (!areWhole || !(delimiter === "	" ? line.includes("\"") : line !== "") || line.startsWith("# ")) return;
		const cells = line.split(delimiter);
		areWhole = cells.length === names.length;
		hasUnclosed ||= cells.some(isUnclosed);
	});
	return !(hasUnclosed && areWhole && names.length > 1);
}
// build/input/infer/files/table-rows.js
const hasHeader = (text, options) => inferHeader(text, options).knownNames > 0;
/** A key in the plural, such as `sentences`, holds a printed list and no text. */
const holdsText = (name) => isTextKey(name) && !name.toLowerCase().endsWith("s") || [...CHUNK_KEYS, "context"].includes(plainKey(name));
/** A row an annotator, whose masses fill the rest of the row. */
function segevalSheet(names, { columns, beyond, lines }) {
	const namesRecords = names.some((name) => isIdKey(name) || isIndexKey(name) || meaningOf(name).side) || meaningOf(names[0]).namesSegmentation;
	const namesCoder = /^coder/i.test(names[0]) || isAnnotatorKey(names[0]);
	const runsOn = beyond.size > 0 && !(names.length > 2 && names.some(isKnownKey));
	if (namesRecords || !(namesCoder || runsOn)) return void 0;
	const [annotators, ...rest] = columns.map((column) => column.cells(lines.length));
	const records = annotators.map((_, row) => {
		const cells = trimmedCells([...rest.map((column) => column[row]), ...beyond.get(row) ?? []]);
		return cells.length === 1 ? cells[0] : cells;
	});
	return {
		...sheetOfRecords(records, lines),
		annotators
	};
}
function recordsSheet(names, { columns, beyond, lines }, file, delimiter) {
	const repeated = names.filter((name, at) => name !== "" && names.indexOf(name) !== at);
	if (repeated.length > 0) throw new SegEvalError({
		file,
		message: `Has more than one column named ${quoteKeys(repeated)}. Rename or remove one.`
	});
	const mayRunOn = names.slice(0, -1).every((name) => name === "" || isIdKey(name) || isIndexKey(name) || isAnnotatorKey(name));
	const last = columns[columns.length - 1];
	const lastCells = mayRunOn && beyond.size > 0 ? last.cells(lines.length) : [];
	const faults = /* @__PURE__ */ new Map();
	for (const [row, cells] of beyond) if (mayRunOn) last.set(row, [lastCells[row], ...cells].join().replace(/^"(.*)"$/, "$1"));
	else faults.set(row, `has ${names.length + cells.length} cells under ${names.length} headings. Put each list in quotation marks.`);
	const mayHaveDecimals = (name) => delimiter === ";" && (isScoreKey(name) || /^(start|end|duration)(_time|_seconds)?$/.test(plainKey(name)));
	for (const column of columns.filter((_, at) => mayHaveDecimals(names[at]))) column.texts = column.texts.map((cell) => cell.replace(/^(-?\d+),(\d+)$/, "$1.$2"));
	const columnOf = (key) => columns[names.indexOf(key)];
	return {
		lines,
		keys: names.filter(Boolean),
		column: (key) => columnOf(key).cells(lines.length),
		valuesOf: (key) => beyond.size > 0 ? columnOf(key).cells(lines.length) : columnOf(key).texts,
		faults
	};
}
/** A table without a header: its columns are named by their numbers, and a blank line ends a document. */
function numberedTable(text, file, header, column) {
	const delimiter = text.includes("	") ? "	" : /\.csv(\.gz)?$/i.test(file) ? header.delimiter : " ";
	const rows = text.replace(delimiter === " " ? /^(#\S+|-DOCSTART-.*)$/gm : /^(#[^\t,;\n]*|# \w+ = .*|-DOCSTART-.*)$/gm, "");
	const body = delimiter === " " ? rows.replace(/^ +/gm, "").replace(/ +/g, " ") : rows;
	const isCsv = delimiter !== "	" && delimiter !== " ";
	const top = firstRows(body, {
		delimiter,
		isQuoted: isCsv
	}, 30);
	const names = range(Math.max(...top.map(({ length }) => length))).map((at) => String(at + 1));
	const [first, ...below] = top.map((cells) => cells[column - 1]?.trim() ?? "").filter(Boolean);
	const isHeading = first !== void 0 && !isNumeric(first) && below.length > 0 && below.every(isNumeric);
	const headerRow = header.knownNames > 1 ? header.headerRow : isHeading ? 0 : -1;
	const dialect = {
		...header,
		delimiter,
		headerRow,
		names,
		isQuoted: isCsv && isQuoted(body, {
			delimiter,
			names
		})
	};
	const cells = readCells(body, file, dialect);
	const sheet = recordsSheet(names, isCsv ? cells : {
		...cells,
		beyond: /* @__PURE__ */ new Map()
	}, file, delimiter);
	return [isCsv ? sheet : {
		...sheet,
		blocks: blocksOf(cells.lines, text)
	}, dialect];
}
function shapeOf(container, { delimiter, headerRow, isQuoted: quoted }, header) {
	const name = {
		"	": "tab",
		",": "comma",
		";": "semicolon",
		"|": "bar",
		" ": "space"
	}[delimiter] ?? delimiter;
	const why = header.knownNames > 0 ? "it holds known names" : "it stands above the first numbers";
	return {
		container,
		delimiter: choice(name, `it separates the columns${quoted ? "" : ", and quotation marks are ordinary characters"}`),
		header: headerRow < 0 ? choice("none", "the columns go by number") : choice(`row ${headerRow + 1}`, why)
	};
}
function tableRows(text, file, container, options) {
	const { field = "" } = options;
	const header = inferHeader(text, options);
	const namesField = /^coder/i.test(header.names[0] ?? "") || header.knownNames > 0 && header.names.includes(field);
	if (isColumnNumber(field) && !namesField) {
		const [sheet, dialect] = numberedTable(text, file, header, Number(field));
		return {
			sheet,
			shape: shapeOf(container, dialect, header)
		};
	}
	if (header.headerRow < 0) {
		const remedy = "Put one above the data, such as `id,masses` or `Coder,Masses`.";
		const tabbed = text.slice(0, 1 << 20).replaceAll(header.delimiter, "	");
		throw new Doubt({
			file,
			line: 1,
			message: "Has no header row."
		}, options.side, textTrials(tabbed), remedy);
	}
	const dialect = {
		...header,
		isQuoted: isQuoted(text, header)
	};
	const all = readCells(text, file, dialect, holdsText);
	const margin = header.names.findIndex(Boolean);
	const names = [...margin > 0 && !header.names.includes("Unnamed: 0") && all.columns[margin - 1].texts.some(Boolean) ? [UNNAMED_INDEX] : [], ...header.names.slice(margin)];
	const cells = {
		...all,
		columns: all.columns.slice(-names.length)
	};
	const shape = shapeOf(container, dialect, header);
	const segeval = segevalSheet(names, cells);
	if (!segeval) return {
		sheet: recordsSheet(names, cells, file, header.delimiter),
		shape
	};
	const impliedFormat = names.some((name) => meaningOf(name).format === "positions") ? "positions" : "masses";
	return {
		sheet: segeval,
		shape: {
			...shape,
			impliedFormat
		}
	};
}
export { hasHeader, tableRows };
