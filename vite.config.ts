import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';
import { SECURITY_POLICY } from './src/cli/security-policy.ts';

/** In the page itself, so that it holds on any static host. The dev server needs inline script. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: SECURITY_POLICY } },
  ],
};

/** The display face is a font, so the page fetches it as a file, as it does the interface's own. */
const typefaceAsFile: Plugin = {
  name: 'typeface-as-file',
  apply: 'build',
  enforce: 'pre',
  resolveId: (source) => (source === './eczar.json' ? '\0typeface' : null),
  load: (id) =>
    id === '\0typeface'
      ? `import url from '/src/draw/lettering/eczar.json?url';
         export default await (await fetch(url)).json();`
      : null,
};

const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Gridwright',
    short_name: 'Gridwright',
    theme_color: '#ffffff',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    ],
  },
  workbox: {
    // Everything, the on-demand parts too. The build fails if a file is too large to be kept.
    globPatterns: ['**/*'],
    globIgnores: ['manifest.webmanifest'],
    maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

/** Each with all that it imports. Left alone they are fifty files, which compress far worse. */
const CHUNKS = [
  { name: 'start', tags: ['$initial' as const], priority: 3 },
  { name: 'editor', test: /shell.EditorView/, priority: 2 },
  { name: 'paint', test: /workspaces.paint.workspace/, priority: 1 },
];

/** These folders are pure, so their tests can share loaded modules. */
const CORE_TESTS = 'src/{grid,model,plan,dungeon,farm,draw,formats,api}/**/*.test.ts';

const editor: ViteUserConfig = {
  base: './',
  plugins: [react(), contentSecurityPolicy, typefaceAsFile, offline],
  // The solver imports the first only in Node, and jsPDF the others for features not used here.
  worker: {
    format: 'es',
    rolldownOptions: { external: ['node:module', 'canvg', 'dompurify', 'html2canvas'] },
  },
  build: {
    outDir: 'dist/editor',
    chunkSizeWarningLimit: 1000,
    // The lists of what to preload are hashed names, which cost more than the wait that they save.
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  // Browsers keep games by address, so `npm start` uses the one that `gridwright serve` does.
  preview: {
    host: '127.0.0.1',
    port: 4173,
    headers: { 'Content-Security-Policy': SECURITY_POLICY },
  },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'core', include: [CORE_TESTS], isolate: false } },
      {
        extends: true,
        test: { name: 'page', include: ['src/**/*.test.ts'], exclude: [CORE_TESTS] },
      },
    ],
  },
};

/** The two commands and the library. All files land side by side in dist/, next to editor/. */
const node: ViteUserConfig = {
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    emptyOutDir: false,
    rolldownOptions: {
      input: ['src/index.ts', 'src/cli/gridwright.ts', 'src/cli/sprinkler-layout.ts'],
      output: { entryFileNames: '[name].js', chunkFileNames: 'part-[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'node' ? node : editor));
