import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

// From the top down. A layer may import its own row and the rows below it.
const LAYERS = [
  ['ui'],
  ['platform'],
  ['machine'],
  ['text'],
  ['coach', 'formats'],
  ['record', 'solver'],
  ['core'],
];
const FIRST_LAYER_WITHOUT_DOM = 2;

const layerRules = LAYERS.map((folders, depth) => {
  const above = LAYERS.slice(0, depth).flat();
  const patterns = [
    {
      group: ['../../routes/**', '../../cli/**'],
      message: 'The library knows no page or command.',
    },
    ...above.map((name) => ({
      regex: `^(#lib|\\.\\.)/${name}/`,
      message: 'Imports point down the layers: see docs/architecture.md.',
    })),
  ];
  const withoutDom = depth >= FIRST_LAYER_WITHOUT_DOM;
  if (withoutDom)
    patterns.push({ regex: '^(svelte|\\$app/)', message: 'This layer runs in Node.' });
  return {
    files: folders.map((name) => `src/lib/${name}/**`),
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': withoutDom
        ? ['error', 'window', 'document', 'navigator', 'localStorage', 'indexedDB']
        : 'off',
    },
  };
});

export default ts.config(
  { ignores: ['.svelte-kit', 'build', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  ...layerRules,
  {
    files: ['src/lib/{core,record,solver}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seeded Random.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
        { object: 'performance', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
);
