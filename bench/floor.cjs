// The least that any scorer must do: read the same files, split or parse them, and keep the result.
const { readdirSync, readFileSync, statSync } = require('node:fs');

const lines = (text) => text.split('\n').filter(Boolean);

function recordsById(text) {
  const records = new Map();
  for (const line of text.split('\n')) {
    if (line === '') continue;
    const record = JSON.parse(line);
    records.set(record.id, record);
  }
  return records;
}

const SPLITS = {
  jsonl: recordsById,
  json: (text) => JSON.parse(text),
  lines,
  commas: (text) => lines(text).map((line) => line.split(',')),
  tabs: (text) => lines(text).map((line) => line.split('\t')),
  spaces: (text) => lines(text).map((line) => line.split(' ')),
};

const [split, ...paths] = process.argv.slice(2);
const files = paths.flatMap((path) =>
  statSync(path).isDirectory() ? readdirSync(path).map((name) => `${path}/${name}`) : path,
);
const read = (file) =>
  file.endsWith('.gz') ? require('node:zlib').gunzipSync(readFileSync(file)).toString() : readFileSync(file, 'utf8');
console.log(files.map((file) => SPLITS[split](read(file))).length);
