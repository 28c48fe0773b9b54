import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { blueprintTheme } from './build/blueprint-theme.ts';

const DEV_PORT = 5178;

export default defineConfig({
  // Everything that runs on Node is one flat folder, so that each entry finds the others beside itself.
  main: {
    build: {
      outDir: 'out/node',
      // Hundreds of small files that every start would otherwise find and load one by one.
      externalizeDeps: { exclude: ['kysely', 'luxon', 'uuid', 'zod'] },
      rolldownOptions: {
        input: {
          main: resolve('main/index.ts'),
          embedded: resolve('server/embedded.ts'),
          restorer: resolve('server/restorer.ts'),
          cli: resolve('server/cli.ts'),
          'document-worker': resolve('server/documents/document-worker.ts'),
          'reading-worker': resolve('server/db/reading-worker.ts'),
          'insights-worker': resolve('server/insights/insights-worker.ts'),
        },
        output: { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  // A sandboxed preload script must be CommonJS.
  preload: {
    build: {
      outDir: 'out/preload',
      rolldownOptions: {
        input: resolve('preload/index.ts'),
        output: { format: 'cjs', entryFileNames: 'index.cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [
      react(),
      blueprintTheme(),
      // electron-vite builds relative links, which break under history routing.
      { name: 'absolute-links', enforce: 'post', config: () => ({ base: '/' }) },
    ],
    // In development the page comes through app://, so it must be told where the hot-reload socket is.
    server: {
      port: DEV_PORT,
      strictPort: true,
      hmr: { protocol: 'ws', host: 'localhost', clientPort: DEV_PORT },
    },
    build: {
      outDir: resolve('out/renderer'),
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1300,
      rolldownOptions: { input: resolve('renderer/index.html') },
    },
  },
});
