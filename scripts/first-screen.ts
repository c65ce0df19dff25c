// Bundles all that the first screen needs as one file, which gzips better than dozens.
import type { Plugin } from 'vite';

const KIT_ENTRY = /client-optimized\/app\.js$|runtime\/client\/entry\.js$/;
const FIRST_SCREEN = /src\/routes\/(\+layout|\+error|\(play\)\/\+page)\.svelte$/;

export function firstScreenChunk(): Plugin {
  const needed = new Set<string>();
  const groups = [{ name: 'play', test: (id: string) => needed.has(id) }];
  return {
    name: 'first-screen-chunk',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
    buildEnd() {
      const importsOf = (id: string): readonly string[] =>
        this.getModuleInfo(id)?.importedIds ?? [];
      // Kit wraps each layout and page in a numbered module of its own.
      const entries = [...this.getModuleIds()].filter(
        (id) => KIT_ENTRY.test(id) || importsOf(id).some((part) => FIRST_SCREEN.test(part)),
      );
      for (const id of entries) needed.add(id);
      for (const id of needed) {
        for (const imported of importsOf(id)) needed.add(imported);
      }
      for (const id of entries) needed.delete(id);
    },
  };
}
