// Bundles all that the first screen needs as one file, which gzips better than dozens.
import type { Plugin } from 'vite';

const KIT_ENTRY = /client-optimized\/app\.js$|runtime\/client\/entry\.js$/;
const FIRST_SCREEN = /src\/routes\/(\+layout|\+error|\(play\)\/\+page)\.svelte$/;
const USED_IN_PART = /node_modules\/(svelte\/src\/internal\/client|lucide)\//;

export function firstScreenChunk(): Plugin {
  const needed = new Set<string>();
  const groups = [{ name: 'play', test: (id: string) => needed.has(id) }];
  return {
    name: 'first-screen-chunk',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    // This lets the bundler take only those files of Svelte and of the icons that the first screen uses.
    transform: (_, id) => (USED_IN_PART.test(id) ? { moduleSideEffects: false } : undefined),
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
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
        for (const imported of importsOf(id)) {
          if (!USED_IN_PART.test(imported)) needed.add(imported);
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
