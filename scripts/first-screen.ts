// Bundles all that the first screen needs as one file, which gzips better than a dozen.
import type { Plugin, Rolldown } from 'vite';

/** Kit numbers its nodes: the layout, the error page, then the pages from the root on. */
const FIRST_SCREEN_NODE = /client-optimized\/nodes\/[012]\.js$/;
const ENTRY = /client-optimized\/app\.js$|runtime\/client\/entry\.js$/;
/** Svelte's index reaches these, but only the other pages use them. */
const FORM_BINDINGS = /svelte\/src\/internal\/client\/dom\/elements\/bindings\/(input|select)\.js$/;
const KIT_CLIENT = /kit\/src\/runtime\/client\/client\.js$/;
const SVELTE_INTERNALS = /svelte\/src\/internal\/client\//;

/** Kit destructures Svelte's namespace, which would keep every export of it in the bundle. */
const withNamedImports = (code: string): string =>
  code.replace('const { onMount, tick } = svelte;', "import { onMount, tick } from 'svelte';");

export function firstScreenChunk(): Plugin {
  const needed = new Set<string>();
  const groups: Rolldown.CodeSplittingGroup[] = [
    {
      name: 'play',
      test: (id) => needed.has(id),
      includeDependenciesRecursively: false,
    },
  ];
  return {
    name: 'first-screen-chunk',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    transform(code, id) {
      if (KIT_CLIENT.test(id)) return { code: withNamedImports(code), map: null };
      return SVELTE_INTERNALS.test(id) ? { moduleSideEffects: false } : null;
    },
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
    buildEnd() {
      const roots = [...this.getModuleIds()].filter(
        (id) => FIRST_SCREEN_NODE.test(id) || ENTRY.test(id),
      );
      for (const id of roots) needed.add(id);
      for (const id of needed) {
        for (const imported of this.getModuleInfo(id)?.importedIds ?? []) {
          if (!FORM_BINDINGS.test(imported)) needed.add(imported);
        }
      }
      for (const id of roots) needed.delete(id);
    },
  };
}
