import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ACTION_SHAPE, COMMAND_SHAPE, CONFIG_SHAPE } from '../src/settings/schema.js';
import { about } from '../src/settings/values.js';
import { cli } from './support/doors.js';
import { ROOT, readProject } from './support/folders.js';

const namesIn = (text) => text.match(/(?<=`)[\w-]+(?=`)/g) ?? [];

const sourceFilesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));

test('imports run one way, as docs/architecture.md lists them', () => {
  const rows = Array.from(readProject('docs/architecture.md').matchAll(/^\| (`\w.*?) \|.*\|(.*)\|$/gm));
  const allowed = new Map(
    rows.flatMap(([, folders, imports]) =>
      namesIn(folders).map((folder) => [folder, [folder, 'support', 'model', ...namesIn(imports)]]),
    ),
  );
  const files = sourceFilesIn('src');
  const breaches = files.flatMap((file) => {
    const [folder] = file.split('/');
    const isAllowed = (target) => {
      if (target.startsWith('.')) return allowed.get(folder).includes(join(dirname(file), target).split('/')[0]);
      if (target.startsWith('node:'))
        return ![
          'support',
          'model',
          'metrics',
          'scoring',
          'compare',
          'gate',
          'result',
          'analysis',
          'report',
          'viewer',
        ].includes(folder);
      return folder === 'action' || !target.startsWith('@actions/');
    };
    const targets = readProject(`src/${file}`).match(/(?<=(from |import\()')[^']+/g) ?? [];
    return targets.filter((target) => !isAllowed(target)).map((target) => `${file} imports ${target}`);
  });
  expect([files.length > 50, breaches]).toEqual([true, []]);
});

test("the reader's steps import only earlier steps", () => {
  const STEPS = ['open', 'decode', 'read-options.ts', 'assemble', 'infer', 'read.ts', 'tried-settings.ts', 'write.ts'];
  const stepOf = (file) => STEPS.indexOf(file.split('/')[0]);
  const files = sourceFilesIn('src/input');
  const importsOf = (file) =>
    (readProject(`src/input/${file}`).match(/(?<=(from |import\()')\.[^']+/g) ?? [])
      .map((target) => join(dirname(file), target).replace(/js$/, 'ts'))
      .filter((target) => files.includes(target));
  const breaches = files.flatMap((file) =>
    importsOf(file)
      .filter((target) => stepOf(target) < 0 || stepOf(target) > stepOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect([files.length > 30, breaches]).toEqual([true, []]);
});

test('no two source files share a name, except main.ts', () => {
  const names = sourceFilesIn('src').map((file) => basename(file));
  expect(names.filter((name, at) => name !== 'main.ts' && names.indexOf(name) < at)).toEqual([]);
});

test('every file and folder that docs/architecture.md names exists', () => {
  const paths = readProject('docs/architecture.md').match(/(?<=`)[\w-]+\/[\w./-]*(?=`)/g);
  const exists = (path) => ['.', 'src'].some((folder) => existsSync(join(ROOT, folder, path)));
  expect([paths.length > 30, paths.filter((path) => !exists(path))]).toEqual([true, []]);
});

test('action.yml declares the settings of the schema, with no default that would override the config file', () => {
  const { inputs, runs } = parse(readProject('action.yml'));
  const expected = Object.fromEntries(
    Object.entries(ACTION_SHAPE).map(([name, schema]) => [name, { description: about.get(schema).description }]),
  );
  expected['github-token'].default = '${{ github.token }}';
  expect([inputs, runs]).toEqual([expected, { using: 'node24', main: 'dist/action/index.js' }]);
});

test('the docs, the JSON Schema and the library name the same settings and outputs', () => {
  const [settings, outputs] = readProject('docs/settings.md').split(/^## (?:Outputs|The result)/m);
  const firstCells = (text) => text.match(/(?<=^\| )`.*?(?= \|)/gm).flatMap(namesIn);
  expect(new Set(firstCells(settings))).toEqual(new Set(Object.keys(ACTION_SHAPE)));
  expect(firstCells(outputs)).toEqual(Object.keys(parse(readProject('action.yml')).outputs));
  const { properties, additionalProperties } = JSON.parse(readProject('dist/config.schema.json'));
  expect([Object.keys(properties), additionalProperties]).toEqual([[...Object.keys(CONFIG_SHAPE), 'suites'], false]);
  expect(properties.suites.additionalProperties.properties.unit).toMatchObject({
    enum: ['line', 'word', 'character'],
    description: expect.any(String),
  });
  const typed = readProject('src/library/settings.ts').match(/(?<=^ {2})\w+(?=\?:)/gm);
  expect(new Set(typed.map((name) => name.replace(/[A-Z]/g, '-$&').toLowerCase()))).toEqual(
    new Set(Object.keys(COMMAND_SHAPE)),
  );
});

test('the bundle holds only code and licences', () => {
  const names = readdirSync(join(ROOT, 'dist/bundle'));
  const isPart = (name) => /^\d+\.index\.js$/.test(name);
  expect(names.filter((name) => !isPart(name)).sort()).toEqual(['index.js', 'licenses.txt', 'package.json']);
});

test('dist is small enough to leave a diff readable', () => {
  const entries = readdirSync(join(ROOT, 'dist'), { recursive: true, withFileTypes: true });
  expect(entries.filter((entry) => entry.isFile()).length).toBeLessThan(100);
});

test.each([
  'Copyright 2013 Google Inc',
  'Copyright 2015 Devon Govett',
  'Apache License\n                           Version 2.0',
  'fflate Copyright (c) 2023 Arjun Barrett',
  'Copyright (c) 2016 Zhipeng Jia',
  'Copyright (c) 2020 Ethan Arrowood',
  'formdata-polyfill. MIT License',
  'Copyright (c) 2011 Einar Otto Stangvik',
  'Copyright (c) Matteo Collina and Undici contributors',
])('the bundle ships the notice %j', (notice) => {
  expect(readProject('dist/bundle/licenses.txt')).toContain(notice);
});

test('the command, the package and the changelog agree on the version', async () => {
  const { version } = JSON.parse(readProject('package.json'));
  expect([(await cli(ROOT, '--version')).stdout.trim(), /^## (.*)/m.exec(readProject('CHANGELOG.md'))[1]]).toEqual([
    version,
    version,
  ]);
});
