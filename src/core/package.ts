import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

// The package finds itself by name, which works from src/, from dist/ and once installed.
const root = dirname(require.resolve('pinflip/package.json'));

export const VERSION: string = (require('pinflip/package.json') as { version: string }).version;

/** The absolute path of a file shipped in the package, such as `assets/…` or `dist/…`. */
export function packageFile(path: string): string {
  return join(root, path);
}
