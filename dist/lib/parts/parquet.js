import { parquetMetadata, parquetRead, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { Allowance, LimitError, SegEvalError, isObject, messageOf, quoteCorpus, quoteKey, total } from "./metrics.js";
// build/input/open/parquet.js
/**
* Whole numbers arrive as a BigInt each, which doubles the time. Declared as decimals they arrive as numbers, so that is
* done for the columns whose statistics show that they fit.
*/
function askForNumbers({ schema, row_groups }) {
	const fits = (value) => typeof value === "bigint" && Number.isSafeInteger(Number(value));
	schema.filter(({ type }) => type !== void 0).forEach((element, at) => {
		if (row_groups.every(({ columns }) => {
			const { min_value, max_value } = columns[at].meta_data?.statistics ?? {};
			return fits(min_value) && fits(max_value);
		}) && !element.logical_type && (element.converted_type ?? "INT_64") === "INT_64") element.converted_type = "DECIMAL";
	});
}
/** Reads one column as plain values. A dictionary stores a string once, so the size of each use is counted here. */
async function readColumn(source, name) {
	let size = 0;
	const plain = (value) => {
		if (typeof value === "string") size += value.length;
		if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
		if (typeof value !== "object") return value;
		if (Array.isArray(value)) return value.map(plain);
		return isObject(value) && !(value instanceof Date || ArrayBuffer.isView(value)) ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)])) : value;
	};
	const cells = new Array(Number(source.metadata.num_rows));
	await parquetRead({
		...source,
		columns: [name],
		onChunk({ columnData, rowStart }) {
			for (let at = 0; at < columnData.length; at++) cells[rowStart + at] = plain(columnData[at]);
		}
	});
	return {
		cells,
		size
	};
}
/** A folder that is partitioned by a column, as in `doc_id=a/part-0.parquet`, holds that column in its paths. */
const partitionsIn = (path) => Array.from(path.matchAll(/([^/=]+)=([^/]*)(?=\/)/g), ([, key, value]) => [key, new URLSearchParams(`value=${value.replace(/[+&]/g, encodeURIComponent)}`).get("value") ?? ""]);
function damaged(error, file, what) {
	if (error instanceof SegEvalError) return error;
	return new SegEvalError({
		file,
		message: `${what} (${quoteCorpus(messageOf(error))}). Write the file again.`
	});
}
/** A column that cannot be decoded is left out, unless `isNeeded` holds for its name. */
async function sheetOfParquet(bytes, { path, name }, allowances, isNeeded) {
	const file = new Uint8Array(bytes).buffer;
	let [metadata, names] = [void 0, []];
	try {
		metadata = parquetMetadata(file);
		names = parquetSchema(metadata).children.map(({ element }) => element.name);
		askForNumbers(metadata);
	} catch (error) {
		throw damaged(error, path, "Is a damaged Parquet file");
	}
	const length = Number(metadata.num_rows);
	const chunks = metadata.row_groups.flatMap(({ columns }) => columns);
	allowances.values.spend(Math.max(length, total(chunks.map(({ meta_data }) => Number(meta_data?.num_values ?? 0)))), path);
	const unpacked = new Allowance("bytes");
	const counting = Object.entries(compressors).map(([codec, unpack]) => [codec, (page, size) => {
		unpacked.spend(size, path);
		return unpack(page, size);
	}]);
	const source = {
		file,
		metadata,
		compressors: Object.fromEntries(counting)
	};
	const columns = new Map(partitionsIn(name).map(([key, value]) => [key, new Array(length).fill(value)]));
	for (const key of names) try {
		const { cells, size } = await readColumn(source, key);
		allowances.bytes.spend(size, path);
		columns.set(key, cells);
	} catch (error) {
		if (error instanceof LimitError || isNeeded(key)) throw damaged(error, path, `Has a column ${quoteKey(key)} that cannot be decoded`);
	}
	return {
		lines: { length },
		keys: [...columns.keys()],
		column: (key) => columns.get(key) ?? []
	};
}
export { sheetOfParquet };
