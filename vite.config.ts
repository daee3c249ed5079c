import { existsSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

const editor: ViteUserConfig = {
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: { outDir: 'dist/editor', chunkSizeWarningLimit: 1000 },
  test: { include: ['src/**/*.test.ts'], testTimeout: 60_000 },
};

const nodeEntries = ['src/index.ts', 'src/cli/gridwright.ts', 'src/cli/sprinkler-layout.ts'];

/** The two commands and the library. All files land side by side in dist/, next to editor/. */
const node: ViteUserConfig = {
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    emptyOutDir: false,
    rolldownOptions: {
      input: nodeEntries.filter((file) => existsSync(file)),
      output: { entryFileNames: '[name].js', chunkFileNames: 'part-[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'node' ? node : editor));
