// Vitest reads an imported name through a getter at every use, which keeps the solver's loops from
// being optimised. Reading each once, as the module starts, is the same where imports have no cycle.
import type { Plugin } from 'vite';

const OWN_MODULE = /\/(src\/lib|tests\/support)\/.*(?<!\.test|\.svelte)\.ts$/;
const OWN_IMPORT = /^import (\{[^}]*\}) from (["'][#.][^"']*\.ts["']);/gm;

export const boundImports = (): Plugin => ({
  name: 'bound-imports',
  enforce: 'post',
  apply: (_, { mode }) => mode === 'test',
  transform(code, id) {
    if (!OWN_MODULE.test(id)) return undefined;
    const bind = (_: string, names: string, source: string, at: number): string =>
      `import * as module${at} from ${source}; const ${names.replaceAll(' as ', ': ')} = module${at};`;
    // Every line stays where it was, so the source map holds.
    return { code: code.replace(OWN_IMPORT, bind), map: null };
  },
});
