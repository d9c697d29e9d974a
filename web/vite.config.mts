import { env } from 'node:process';
import { defineConfig } from 'vite';

export default defineConfig({
  base: '/module_c/',
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
  },
  // `npm run dev` sets API_ORIGIN.
  server: { proxy: { '/module_c/api': env.API_ORIGIN ?? 'http://127.0.0.1:3000' } },
});
