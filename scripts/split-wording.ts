// Takes the first screen's wording out of its script, into a file for each language.
//
// `shell.ts` is left with an empty dictionary. `shell.ts?only=zh` is a copy that keeps the Chinese
// half and adds it to that dictionary. The bundler drops whatever either no longer uses.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, Visitor, type ESTree, type Plugin } from 'vite';

const pathOf = (name: string): string => normalizePath(resolve('src/lib/text', name));
const LIST = pathOf('first-screen.ts');
const LISTED = /^import ['"](.*)['"];/gm;
const ARGUMENTS = ['en', 'zh'];

export function splitWording(): Plugin {
  const files = [...readFileSync(LIST, 'utf8').matchAll(LISTED)].map(([, name]) => pathOf(name));
  return {
    name: 'split-wording',
    apply: 'build',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === 'client',
    transform(code, id) {
      const [file, language] = id.split('?only=');
      if (file === LIST) return files.map((path) => `import '${path}?only=${language}';`).join('');
      if (!files.includes(file)) return undefined;
      const calls: ESTree.CallExpression[] = [];
      new Visitor({
        CallExpression(call) {
          if (call.callee.type === 'Identifier' && call.callee.name === 'dictionary')
            calls.push(call);
        },
      }).visit(this.parse(code));
      const rewritten = calls.reduceRight((text, call, index) => {
        const kept = call.arguments[ARGUMENTS.indexOf(language)];
        const half = kept ? `{ ${language}: ${code.slice(kept.start, kept.end)} }` : '';
        const key = `${files.indexOf(file)}.${index}`;
        return `${text.slice(0, call.start)}splitDictionary('${key}', ${half})${text.slice(call.end)}`;
      }, code);
      return `import { splitDictionary } from '${pathOf('dictionary.ts')}';${rewritten}`;
    },
  };
}
