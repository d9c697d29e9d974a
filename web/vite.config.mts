import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { env } from 'node:process';
import { fileURLToPath } from 'node:url';
import { defineConfig, normalizePath, type Plugin, runnerImport } from 'vite';
import { VitePWA, type VitePWAOptions } from 'vite-plugin-pwa';
import type * as Duel from '../engine/duel';
import { compressFiles } from './build-steps/compress-files.mjs';
import { leaveOutPixiParts } from './build-steps/leave-out-pixi-parts.mjs';
import { lowerColorMix } from './build-steps/lower-color-mix.mjs';
import { workerLicenses } from './build-steps/worker-licenses.mjs';

const ENGINE = normalizePath(fileURLToPath(new URL('../engine/', import.meta.url)));
const LICENSES_FILE = 'licenses.txt';
const WORKER_LICENSES = workerLicenses(LICENSES_FILE);
const NIGHT = '#070818';

const PWA: Partial<VitePWAOptions> = {
  // shell/updates.tsx registers the worker, and lets a new one take over when the player says so.
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'CyberTyper 2026',
    short_name: 'CyberTyper',
    description: 'Learn English words by typing them.',
    display: 'standalone',
    theme_color: NIGHT,
    background_color: NIGHT,
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  workbox: {
    globPatterns: [
      '**/*.{html,js,css,svg,png}',
      '**/*-{latin,cyrillic}-*.woff2',
      'assets/en-*.txt',
    ],
    // The admin panel is not cached, because players do not use it and it needs the server.
    // SQLite is large and few need it, so it is cached once an Anki package has been opened.
    globIgnores: ['**/admin-*', '**/sql-wasm-*'],
    navigateFallbackDenylist: [/\/api\//, /\.\w+$/],
    runtimeCaching: [
      // Crush's English dictionary is precached. Another dictionary is cached once it is chosen.
      { urlPattern: /\/assets\/.+\.txt$/, handler: 'CacheFirst' },
      { urlPattern: /\/assets\/sql-wasm-/, handler: 'CacheFirst' },
      // Study caches its courses' pictures itself.
      {
        urlPattern: /\/api\/pictures\//,
        handler: async ({ request }): Promise<Response> =>
          (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
      },
    ],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // With integrity hashes, a download fails if the release changes during it, so the cache never
    // mixes two releases.
    manifestTransforms: [
      (entries): { manifest: typeof entries } => ({
        manifest: entries.map((entry) => ({ ...entry, integrity: integrityOf(entry.url) })),
      }),
    ],
  },
};

function integrityOf(file: string): string {
  const bytes = readFileSync(new URL(`../dist/web/${file}`, import.meta.url));
  return `sha256-${createHash('sha256').update(bytes).digest('base64')}`;
}

/** Gives the outlines of the pictures that Duel's cards use, out of thousands in the package. */
async function cardArt(): Promise<Record<string, string>> {
  const { HEROES, MINIONS } = (await runnerImport<typeof Duel>(`${ENGINE}duel/cards.ts`)).module;
  const file = new URL('../node_modules/@iconify-json/game-icons/icons.json', import.meta.url);
  const { icons } = JSON.parse(readFileSync(file, 'utf8')) as {
    icons: Record<string, { body: string } | undefined>;
  };
  return Object.fromEntries(
    [...Object.values(MINIONS), ...Object.values(HEROES)].map(({ art }) => {
      const outline = / d="([^"]+)"/.exec(icons[art]?.body ?? '')?.[1];
      if (outline === undefined) throw new Error(`game-icons has no picture "${art}".`);
      return [art, outline];
    }),
  );
}

export default defineConfig({
  base: '/module_c/',
  define: { CARD_ART: JSON.stringify(await cardArt()) },
  css: { postcss: { plugins: [lowerColorMix] } },
  plugins: [leaveOutPixiParts(), VitePWA(PWA), WORKER_LICENSES.append, compressFiles()],
  // As a module, a file reader's worker loads SQLite only when it meets an Anki package.
  // SQLite asks for Node's modules only when it runs in Node.
  worker: {
    format: 'es',
    plugins: (): Plugin[] => [WORKER_LICENSES.collect],
    rolldownOptions: { external: [/^node:/] },
  },
  build: {
    target: ['chrome109', 'firefox115', 'safari16.4'],
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    // The engine is declared free of side effects. Otherwise the entry script, which imports a few
    // constants from a game's index.ts, would include that game's whole engine.
    rolldownOptions: { treeshake: { moduleSideEffects: (id): boolean => !id.startsWith(ENGINE) } },
    license: { fileName: LICENSES_FILE },
  },
  // `npm run dev` sets API_ORIGIN.
  server: {
    proxy: {
      '/module_c/api': {
        target: env.API_ORIGIN ?? 'http://127.0.0.1:3000',
        ws: true,
      },
    },
  },
});
