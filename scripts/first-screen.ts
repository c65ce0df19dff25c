// Bundles all that the first screen needs as one file, which gzips better than dozens.
import type { Plugin } from 'vite';

/** Kit's entries, and its first three nodes: the layout, the error page and the game. */
const ENTRY = /client-optimized\/(app|nodes\/[012])\.js$|runtime\/client\/entry\.js$/;

export function firstScreenChunk(): Plugin {
  const needed = new Set<string>();
  const groups = [{ name: 'play', test: (id: string) => needed.has(id) }];
  return {
    name: 'first-screen-chunk',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
    buildEnd() {
      const entries = [...this.getModuleIds()].filter((id) => ENTRY.test(id));
      for (const id of entries) needed.add(id);
      for (const id of needed) {
        for (const imported of this.getModuleInfo(id)?.importedIds ?? []) needed.add(imported);
      }
      for (const id of entries) needed.delete(id);
    },
  };
}
