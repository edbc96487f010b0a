// Builds dist/ and action.yml from src/. tsc compiles into build/, and every bundle is made from that.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';
import { build } from 'rolldown';
import { minifySync, parseSync } from 'rolldown/utils';

const root = dirname(fileURLToPath(import.meta.url));
const built = (...parts) => join(root, 'build', ...parts);
const dist = (...parts) => join(root, 'dist', ...parts);
const read = (path) => readFileSync(path, 'utf8');

function write(path, text, options) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, options);
}

function compile() {
  const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
  const { status } = spawnSync(process.execPath, [join(typescript, 'bin', 'tsc')], { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exit(1);
}

/** The comments of a library's file that name a copyright or a licence. Minifying drops them from the code. */
function noticesIn(file) {
  const code = read(file);
  const isNotice = (text) => /copyright|licen[cs]e|\bApache-2|\bMIT\b/i.test(text);
  if (!isNotice(code)) return [];
  const blocks = [];
  for (const { start, end } of parseSync(file, code).comments) {
    const last = blocks.at(-1);
    if (last && /^\r?\n[ \t]*$/.test(code.slice(last.end, start))) last.end = end;
    else blocks.push({ start, end });
  }
  return blocks.map(({ start, end }) => code.slice(start, end)).filter(isNotice);
}

/** The licence files in a file's folder, and in each folder above it within its package. */
function licencesAbove(file, packageFolder) {
  const licences = [];
  for (let folder = dirname(file); folder.length >= packageFolder.length; folder = dirname(folder))
    for (const name of readdirSync(folder).sort())
      if (/^(licen[cs]e|notice|copying)(?!.*\.[cm]?js$)/i.test(name)) licences.unshift(read(join(folder, name)));
  if (licences.length === 0) throw new Error(`${packageFolder} has no licence file to ship.`);
  return licences;
}

/** The licences and notices of the libraries among some bundled files, as one text. */
function licencesOf(files) {
  const byPackage = new Map();
  for (const file of files.map((path) => path.replaceAll('\\', '/')).sort()) {
    const [packageFolder, name] = /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)(?=\/.*\.[cm]?js$)/.exec(file) ?? [];
    if (name === undefined || name === '@vercel/ncc') continue;
    const texts = [...(byPackage.get(name) ?? []), ...licencesAbove(file, packageFolder), ...noticesIn(file)];
    byPackage.set(name, new Set(texts.map((text) => text.replaceAll('\r', '').trim())));
  }
  return Array.from(byPackage, ([name, texts]) => `===== ${name} =====\n\n${[...texts].join('\n\n')}\n`).join('\n');
}

/** The script and the style that each HTML report holds. The source imports them as `#viewer-assets`. */
async function bundleViewer() {
  const { output } = await build({
    input: built('viewer', 'main.js'),
    write: false,
    transform: { target: 'es2023' },
    output: { minify: true },
  });
  const [{ code, moduleIds }] = output;
  const script = `/*\n${licencesOf(moduleIds).replaceAll('*/', '* /')}*/\n${code}`;
  if (/<\/script|<!--/i.test(script)) throw new Error('The viewer cannot stand inside a script element.');
  const assets = {
    script,
    scriptHash: createHash('sha256').update(script).digest('base64'),
    style: read(join(root, 'src', 'viewer', 'style.css')).replace(/\s+/g, ' '),
  };
  const exported = Object.entries(assets).map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`);
  write(built('viewer-assets.js'), exported.join(''));
}

/** The library's own code in a few modules. npm installs the packages that it imports. */
async function bundleLibrary() {
  const entries = ['library/index', 'library/metrics'];
  await build({
    cwd: root,
    input: Object.fromEntries(entries.map((entry) => [entry, built(`${entry}.js`)])),
    external: (name, _, isResolved) => !isResolved && /^[@a-z][^:\\]|^node:/.test(name),
    platform: 'neutral',
    preserveEntrySignatures: 'strict',
    output: {
      dir: dist('lib'),
      // Without a hash in its name, a file keeps its name when it changes.
      chunkFileNames: 'parts/[name].js',
      minifyInternalExports: false,
      // Each group takes what its modules import. The metrics come first, so that they stay free of Node's modules.
      codeSplitting: {
        groups: [
          { name: 'metrics', test: /library[\\/]metrics\.js$/, priority: 2 },
          { name: 'score', test: /library[\\/]index\.js$/, priority: 1 },
          { name: 'compare', test: /build[\\/](baseline|compare|gate|run[\\/](check|history|lookup))[\\/]/ },
        ],
      },
    },
  });
  // Only the declarations that the entry points lead to are shipped.
  const declarations = new Set(entries.map((entry) => built(`${entry}.d.ts`)));
  for (const file of declarations) {
    const text = read(file);
    write(dist('lib', relative(built(), file)), text);
    for (const [, target] of text.matchAll(/(?:from |import ?\(?)["'](\.[^"']+)\.js["']/g))
      declarations.add(join(dirname(file), `${target}.d.ts`));
  }
}

/** ncc leaves the numbered files as they are. Minified, they are half the size and load sooner. */
function minified(name, source) {
  const options = { compress: { target: 'es2023' }, mangle: { keepNames: true }, codegen: { asciiOnly: true } };
  const { code, errors } = minifySync(name, source, options);
  if (errors.length > 0) throw new Error(`${name}: ${errors[0].message}`);
  return code;
}

/** One bundle holds the action and the command, so they share their libraries. Node starts CommonJS sooner. */
async function bundleActionAndCommand() {
  const doors = ['action', 'cli'];
  write(built('doors.js'), doors.map((door) => `export const ${door} = () => import('./${door}/main.js');\n`).join(''));
  const { code, assets, stats } = await ncc(built('doors.js'), {
    cache: false,
    quiet: true,
    assetBuilds: false,
    esm: false,
  });
  const libraries = Object.values(assets).flatMap(
    ({ source }) => String(source).match(/CONCATENATED MODULE: .*node_modules\/.*/g) ?? [],
  );
  if (libraries.length <= 20 || new Set(libraries).size < libraries.length)
    throw new Error("Each library must be in the bundle once, and ncc's comments must name them.");

  for (const [name, { source }] of Object.entries(assets))
    write(dist('bundle', name), /^\d/.test(name) ? minified(name, String(source)) : source);
  write(dist('bundle', 'index.js'), code);
  write(dist('bundle', 'licenses.txt'), licencesOf([...stats.compilation.fileDependencies]));
  for (const folder of ['bundle', ...doors]) write(dist(folder, 'package.json'), '{ "type": "commonjs" }\n');
  const start = (door) => `require('../bundle/index.js').${door}();\n`;
  write(dist('action', 'index.js'), start('action'));
  // Unlike the action, the command runs again on the same machine, where Node 22 and later can keep it compiled.
  const command = `#!/usr/bin/env node\nrequire('node:module').enableCompileCache?.();\n${start('cli')}`;
  write(dist('cli', 'index.js'), command, { mode: 0o755 });
}

async function writeSettingsFiles() {
  const { configJsonSchema } = await import('./build/settings/json-schema.js');
  write(dist('config.schema.json'), configJsonSchema());
  const { actionFile } = await import('./build/settings/action-file.js');
  write(join(root, 'action.yml'), actionFile());
}

for (const folder of [built(), dist()]) rmSync(folder, { recursive: true, force: true });
compile();
await bundleViewer();
await bundleLibrary();
await bundleActionAndCommand();
await writeSettingsFiles();
