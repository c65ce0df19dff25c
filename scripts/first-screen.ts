// Bundles all that the first screen needs as one file, which gzips better than dozens.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Plugin } from 'vite';

const KIT_ENTRY = /client-optimized\/app\.js$|runtime\/client\/entry\.js$/;
const FIRST_SCREEN = /src\/routes\/(\+layout|\+error|\(play\)\/\+page)\.svelte$/;
const SVELTE_INDEX = /svelte\/src\/internal\/client\/index\.js$/;

/** The files behind Svelte's index that hold something which this compiled code calls. */
function svelteParts(index: string, code: string): string[] {
  const called = new Set([...code.matchAll(/\$\.(\w+)/g)].map(([, name]) => name));
  return [...readFileSync(index, 'utf8').matchAll(/export \{([^}]*)\} from '(\..*?)'/g)]
    .filter(([, names]) => names.split(/\W+/).some((name) => called.has(name)))
    .map(([, , path]) => posix.join(posix.dirname(index), path));
}

export function firstScreenChunk(): Plugin {
  const needed = new Set<string>();
  const groups = [{ name: 'play', test: (id: string) => needed.has(id) }];
  return {
    name: 'first-screen-chunk',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    // The bundler requires this of a group that does not take in its dependencies.
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    outputOptions: (options) => ({ ...options, codeSplitting: { groups, includeDependenciesRecursively: false } }),
    buildEnd() {
      const importsOf = (id: string): readonly string[] =>
        this.getModuleInfo(id)?.importedIds ?? [];
      const codeOf = (id: string): string => this.getModuleInfo(id)?.code ?? '';
      // Kit wraps each layout and page in a numbered module of its own.
      const entries = [...this.getModuleIds()].filter(
        (id) => KIT_ENTRY.test(id) || importsOf(id).some((part) => FIRST_SCREEN.test(part)),
      );
      for (const id of entries) needed.add(id);
      for (const id of needed) {
        // Svelte's index imports what any page could use.
        if (SVELTE_INDEX.test(id)) continue;
        for (const imported of importsOf(id)) {
          const parts = SVELTE_INDEX.test(imported) ? svelteParts(imported, codeOf(id)) : [];
          for (const part of [imported, ...parts]) needed.add(part);
        }
      }
      for (const id of entries) needed.delete(id);
      for (const id of needed) {
        if (/\bdictionary\(/.test(codeOf(id))) {
          this.error(`${id} is on the first screen: list it in src/lib/text/first-screen.ts.`);
        }
      }
    },
  };
}
