import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'rolldown';

const PAGE = 'src/playground/page';
const COPIED = [
  ...['index.html', 'frame.css', 'messages.css', 'controls.css'].map((name) => `${PAGE}/${name}`),
  ...[400, 600].map((it) => `node_modules/@fontsource/inter/files/inter-latin-${it}-normal.woff2`),
];

// Bundles the playground's page with its libraries and font, so that it needs no network.
await build({
  input: `${PAGE}/main.ts`,
  platform: 'browser',
  logLevel: 'warn',
  output: { dir: `dist/${PAGE}`, minify: true, comments: { legal: true } },
  plugins: [
    {
      name: 'copy',
      buildStart() {
        for (const path of COPIED) {
          this.emitFile({ type: 'asset', fileName: basename(path), source: readFileSync(path) });
        }
      },
    },
  ],
});
