import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/core/package.js';
import { scratchFolder, strictStandIn } from '../support/table.js';

const LIST_SCRIPTS = `import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector';
process.on('exit', () => {
  const session = new Session();
  const urls = [];
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => urls.push(params.url));
  session.post('Debugger.enable');
  writeFileSync('loaded', urls.join('\\n'));
});`;

/** The files that the program has loaded by the time it ends. */
function loadedBy(args: string[], env = {}) {
  const cwd = scratchFolder();
  const listing = `--import=data:text/javascript,${encodeURIComponent(LIST_SCRIPTS)}`;
  spawnSync(process.execPath, [listing, packageFile('dist/src/cli/main.js'), ...args], {
    cwd,
    env,
  });
  // A bundle names the modules that it is made of.
  return readFileSync(join(cwd, 'loaded'), 'utf8')
    .split('\n')
    .flatMap((url) =>
      url.includes('/dist/program/')
        ? (readFileSync(new URL(url), 'utf8').match(/(?<=^\/\/ )dist\/.*/gm) ?? [])
        : url,
    );
}

const matching = (files: string[], pattern: RegExp) => files.filter((file) => pattern.test(file));

test('--version loads no command', () => {
  const files = loadedBy(['--version']);
  expect(matching(files, /cli\/program\.js/)).toHaveLength(1);
  expect(matching(files, /dist\/src\/(?!cli|core)|node_modules\/(?!commander)/)).toEqual([]);
});

test('othello check loads neither the engine nor a library of the bot', () => {
  const files = loadedBy(['othello', 'check', 'absent.txt']);
  expect(matching(files, /transcript\/reader\.js/)).toHaveLength(1);
  expect(matching(files, /othello\/engine\/|node_modules\/(?!commander)/)).toEqual([]);
});

test('the bot loads no metrics, PostgreSQL or reader of records until it needs them', async () => {
  const { token, apiUrl } = await strictStandIn();
  // It loads, and then finds a folder where its database should be.
  const env = { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_URL: '.' };
  const files = loadedBy(['start'], env);
  expect(matching(files, /dist\/src\/app\.js/)).toHaveLength(1);
  expect(matching(files, /node_modules\/(prom-client|pg)\/|transcript\/reader\.js/)).toEqual([]);
});
