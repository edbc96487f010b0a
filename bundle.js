// Builds dist/ from src/: the library as tsc emits it, and the action and the command as ncc bundles.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';
import { minifySync } from 'oxc-minify';

const root = dirname(fileURLToPath(import.meta.url));
const dist = (...parts) => join(root, 'dist', ...parts);
const compile = (entry, options) =>
  ncc(dist('lib', entry, 'main.js'), { cache: false, quiet: true, assetBuilds: false, ...options });

rmSync(dist(), { recursive: true, force: true });
const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
const { status } = spawnSync(process.execPath, [join(typescript, 'bin', 'tsc')], { cwd: root, stdio: 'inherit' });
if (status !== 0) process.exit(1);

const viewer = await compile('viewer', { minify: true, license: 'licenses.txt' });
// Every report holds a copy of the viewer's libraries, and so their licences.
const script = `/*\n${viewer.assets['licenses.txt'].source}*/\n${viewer.code}`;
if (/<\/script|<!--/i.test(script)) throw new Error('The viewer cannot stand inside a script element.');
const assets = {
  script,
  scriptHash: createHash('sha256').update(script).digest('base64'),
  style: readFileSync(join(root, 'src', 'viewer', 'style.css'), 'utf8').replace(/\s+/g, ' '),
};
const exported = Object.entries(assets).map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`);
writeFileSync(dist('lib', 'report', 'viewer-assets.js'), exported.join(''));

// One bundle holds both doors, so that they share their libraries. It is CommonJS, which Node starts sooner.
const DOORS = ['action', 'cli'];
mkdirSync(dist('lib', 'doors'));
const starters = DOORS.map((door) => `export const ${door} = () => import('../${door}/main.js');\n`);
starters.push("export const thread = () => import('../input/open/cells-thread.js');\n");
writeFileSync(dist('lib', 'doors', 'main.js'), starters.join(''));
const { code, assets: files } = await compile('doors', { esm: false, license: 'licenses.txt' });
for (const folder of ['bundle', ...DOORS]) {
  mkdirSync(dist(folder));
  writeFileSync(dist(folder, 'package.json'), '{ "type": "commonjs" }\n');
}
const libraries = Object.values(files).flatMap(
  ({ source }) => String(source).match(/CONCATENATED MODULE: .*node_modules\/.*/g) ?? [],
);
if (libraries.length <= 20 || new Set(libraries).size < libraries.length)
  throw new Error("Each library must be in the bundle once, and ncc's comments must name them.");

/** ncc leaves the numbered files as they are. Minified, they are half the size and load sooner. */
function minified(name, source) {
  const options = { compress: { target: 'es2023' }, mangle: { keepNames: true }, codegen: { asciiOnly: true } };
  const { code: small, errors } = minifySync(name, source, options);
  if (errors.length > 0) throw new Error(`${name}: ${errors[0].message}`);
  return small;
}
for (const [name, { source }] of Object.entries(files))
  writeFileSync(dist('bundle', name), /^\d/.test(name) ? minified(name, String(source)) : source);
writeFileSync(dist('bundle', 'index.js'), code);
const start = (door) => `require('../bundle/index.js').${door}();\n`;
writeFileSync(dist('action', 'index.js'), start('action'));
// ncc copies a thread's script as it stands, without what it imports.
writeFileSync(dist('bundle', 'cells-thread.js'), start('thread'));
// Unlike the action, the command runs again on the same machine, where Node 22 and later can keep it compiled.
const command = `#!/usr/bin/env node\nrequire('node:module').enableCompileCache?.();\n${start('cli')}`;
writeFileSync(dist('cli', 'index.js'), command, { mode: 0o755 });

const { configJsonSchema } = await import('./dist/lib/settings/json-schema.js');
writeFileSync(dist('config.schema.json'), configJsonSchema());
const { actionFile } = await import('./dist/lib/settings/action-file.js');
writeFileSync(join(root, 'action.yml'), actionFile());
for (const bundled of [...DOORS, 'doors', 'viewer']) rmSync(dist('lib', bundled), { recursive: true });
