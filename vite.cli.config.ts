import { defineConfig } from 'vite';

// The command ships bundled, so that the installed package needs no dependencies.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist',
    rolldownOptions: { output: { entryFileNames: 'tuanzi.js', chunkFileNames: '[name].js' } },
  },
});
