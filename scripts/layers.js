// ESLint rules that see every import, relative and dynamic ones too: imports point down the
// layers, and never come back to the file that they started from.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/** From the top down. A folder may import its own row and the rows below it. */
export const LAYERS = [
  ['routes', 'cli'],
  ['lib/ui'],
  ['lib/app'],
  ['lib/platform'],
  ['lib/console', 'lib/inspect', 'lib/importer'],
  ['lib/machine'],
  ['lib/text'],
  ['lib/coach', 'lib/progress', 'lib/formats', 'lib/vision'],
  ['lib/record', 'lib/solver'],
  ['lib/core'],
];

const SOURCE = resolve(import.meta.dirname, '../src');
const nameOf = (file) => relative(SOURCE, file).replaceAll(sep, '/');

const depthOf = (file) =>
  LAYERS.findIndex((folders) => folders.some((folder) => nameOf(file).startsWith(`${folder}/`)));

function targetOf(file, specifier) {
  if (/^[#$]lib\//.test(specifier)) return resolve(SOURCE, specifier.slice(1));
  return specifier.startsWith('.') ? resolve(dirname(file), specifier) : undefined;
}

const imports = new Map();

function importsOf(file) {
  if (!imports.has(file)) {
    const text = /\.(ts|svelte)$/.test(file) && existsSync(file) ? readFileSync(file, 'utf8') : '';
    const found = ts.preProcessFile(text).importedFiles;
    imports.set(
      file,
      found.flatMap(({ fileName }) => targetOf(file, fileName) ?? []),
    );
  }
  return imports.get(file);
}

function wayBetween(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const way = wayBetween(next, to, seen);
    if (way) return [from, ...way];
  }
}

/** A rule that reports what `faultOf` says of each import between our own files. */
const importRule = (faultOf) => ({
  create(context) {
    function check({ source }) {
      const target = typeof source?.value === 'string' && targetOf(context.filename, source.value);
      const message = target && faultOf(context.filename, target);
      if (message) context.report({ node: source, message });
    }
    return {
      'ImportDeclaration, ImportExpression, TSImportType': check,
      'ExportNamedDeclaration, ExportAllDeclaration': check,
    };
  },
});

export const layersPlugin = {
  rules: {
    downward: importRule((file, target) => {
      if (nameOf(file).startsWith('lib/') && depthOf(file) < 0) return 'This folder has no layer.';
      const pointsUp = depthOf(target) >= 0 && depthOf(target) < depthOf(file);
      return pointsUp && 'Imports point down the layers: see docs/architecture.md.';
    }),
    'no-cycle': importRule((file, target) => {
      const way = wayBetween(target, file);
      return way && `An import cycle: ${way.map(nameOf).join(' → ')}`;
    }),
  },
};
