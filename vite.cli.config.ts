import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

// The command ships bundled, so that the installed package needs no dependencies.
export default defineConfig({
  publicDir: false,
  // libarchive looks for its WebAssembly beside itself.
  define: { __dirname: 'import.meta.dirname' },
  plugins: [
    {
      name: 'libarchive',
      generateBundle() {
        const source = readFileSync('node_modules/libarchive-wasm/dist/libarchive.wasm');
        this.emitFile({ type: 'asset', fileName: 'libarchive.wasm', source });
      },
    },
  ],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist',
    rolldownOptions: { output: { entryFileNames: 'tuanzi.js', chunkFileNames: '[name].js' } },
  },
});
