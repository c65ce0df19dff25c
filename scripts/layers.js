// ESLint rules that see every import, relative and dynamic ones too: imports point down the
// layers, and never come back to the file that they started from.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/** From the top down. A folder imports the rows below its own, so no two import each other. */
export const LAYERS = [
  ['routes', 'cli'],
  ['lib/ui/shell', 'lib/ui/share'],
  ['lib/ui/coach'],
  ['lib/ui/board'],
  ['lib/ui/kit'],
  ['lib/ui/art'],
  ['lib/app'],
  ['lib/platform'],
  ['lib/console', 'lib/inspect', 'lib/importer'],
  ['lib/machine'],
  ['lib/text'],
  ['lib/progress'],
  ['lib/training'],
  ['lib/coach'],
  ['lib/formats'],
  ['lib/vision'],
  ['lib/record'],
  ['lib/solver'],
  ['lib/core'],
];

const SOURCE = resolve(import.meta.dirname, '../src');
/** @param {string} file */
const nameOf = (file) => relative(SOURCE, file).replaceAll(sep, '/');

/** @param {string} file */
const folderOf = (file) => LAYERS.flat().find((folder) => nameOf(file).startsWith(`${folder}/`));
/** @param {string} file */
const depthOf = (file) => LAYERS.findIndex((row) => row.includes(folderOf(file) ?? ''));

/**
 * The folder of the page that a file belongs to. What a route group shares belongs to none.
 * @type {(file: string) => string | undefined}
 */
function pageOf(file) {
  const folder = dirname(file);
  if (!nameOf(folder).startsWith('routes/')) return undefined;
  return existsSync(resolve(folder, '+page.svelte')) ? folder : pageOf(folder);
}

/**
 * A page imports its own files, and those that its route group shares.
 * @type {(file: string, target: string) => boolean}
 */
const isOwnRoute = (file, target) =>
  pageOf(target) ? pageOf(target) === pageOf(file) : file.startsWith(dirname(target) + sep);

/** @type {(file: string, specifier: string) => string | undefined} */
function targetOf(file, specifier) {
  if (/^[#$]lib\//.test(specifier)) return resolve(SOURCE, specifier.slice(1));
  return specifier.startsWith('.') ? resolve(dirname(file), specifier) : undefined;
}

/** @type {Map<string, string[]>} */
const imports = new Map();

/** @param {string} file */
function importsOf(file) {
  if (!imports.has(file)) {
    const text = /\.(ts|svelte)$/.test(file) && existsSync(file) ? readFileSync(file, 'utf8') : '';
    const found = ts.preProcessFile(text).importedFiles;
    imports.set(
      file,
      found.flatMap(({ fileName }) => targetOf(file, fileName) ?? []),
    );
  }
  return imports.get(file) ?? [];
}

/** @type {(from: string, to: string, seen?: Set<string>) => string[] | undefined} */
function wayBetween(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const way = wayBetween(next, to, seen);
    if (way) return [from, ...way];
  }
}

/**
 * A rule that reports what `faultOf` says of each import between our own files.
 * @param {(file: string, target: string) => string | false | undefined} faultOf
 * @returns {import('eslint').Rule.RuleModule}
 */
const importRule = (faultOf) => ({
  create(context) {
    /** @param {{ source?: import('eslint').Rule.Node & { value?: unknown } }} node */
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
      if (depthOf(target) < 0 || folderOf(target) === folderOf(file)) return undefined;
      return depthOf(target) <= depthOf(file) && 'Imports point down: see docs/architecture.md.';
    }),
    'own-route': importRule((file, target) => {
      const isForeign = folderOf(target) === 'routes' && !isOwnRoute(file, target);
      return isForeign && 'What two pages share belongs to their route group, or in lib.';
    }),
    'no-cycle': importRule((file, target) => {
      const way = wayBetween(target, file);
      return way && `An import cycle: ${way.map(nameOf).join(' → ')}`;
    }),
  },
};
