import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { lexer, Marked } from 'marked';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const built = (path: string): string =>
  fileURLToPath(new URL(`../../build-web/${path}`, import.meta.url));

const bundledLicences = 'bundled-licences.md';

/** Adds the JavaScript libraries to the notices of the engine's. Workbox is bundled apart. */
const allNotices: Plugin = {
  name: 'all-notices',
  writeBundle() {
    const bundled = readFileSync(built(`site/${bundledLicences}`), 'utf8');
    const workbox = readFileSync(
      new URL('node_modules/workbox-core/LICENSE', import.meta.url),
      'utf8',
    );
    appendFileSync(built('site/NOTICES.txt'), `\n\n======== Workbox\n\n${workbox}\n\n${bundled}`);
    rmSync(built(`site/${bundledLicences}`));
  },
};

/** A page of the manual without its commands, and without the sentences and rows that name options. */
function withoutCommandLine(page: string): string {
  const isForShell = /`(--|oddsmith )/;
  return lexer(page)
    .map((token) => {
      if (token.type === 'code') return /^(% )?oddsmith /.test(String(token.text)) ? '' : token.raw;
      if (token.type === 'table') return token.raw.replaceAll(/^.*`--.*\n/gm, '');
      const sentences = token.raw.split(/(?<=\.\s)(?=[A-Z`])/);
      return sentences.filter((each) => !isForShell.test(each)).join('');
    })
    .join('');
}

/** The pages on the language, as HTML. Links go to pages that the site lacks, so only their text stays. */
const manual: Plugin = {
  name: 'manual',
  resolveId: (id) => (id === 'virtual:manual' ? '\0manual' : undefined),
  load(id) {
    if (id !== '\0manual') return undefined;
    const markdown = new Marked({
      renderer: {
        link({ tokens }) {
          return this.parser.parseInline(tokens);
        },
        heading({ tokens, depth }) {
          return `<h${depth + 2}>${this.parser.parseInline(tokens)}</h${depth + 2}>`;
        },
      },
    });
    const pages = ['language', 'whole-games', 'choices'].map((name) =>
      readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8'),
    );
    return `export default ${JSON.stringify(markdown.parse(pages.map(withoutCommandLine).join('\n')))};`;
  },
};

export default defineConfig({
  base: './',
  publicDir: built('public'),
  resolve: { alias: { '#engine': built('engine') } },
  build: {
    outDir: built('site'),
    emptyOutDir: true,
    target: ['chrome111', 'firefox115', 'safari16.4'],
    license: { fileName: bundledLicences },
  },
  worker: { format: 'es' },
  preview: { host: '127.0.0.1' },
  plugins: [
    allNotices,
    manual,
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,wasm,svg,png}'],
        maximumFileSizeToCacheInBytes: 8 << 20,
        clientsClaim: true,
        skipWaiting: true,
        navigateFallbackDenylist: [/\.(txt|xz)$/],
      },
      manifest: {
        name: 'oddsmith',
        short_name: 'oddsmith',
        description: 'The odds of combat dice',
        theme_color: '#16181b',
        background_color: '#16181b',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
        })),
      },
    }),
  ],
});
