import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../../src/core/package.js';

const SAMPLE_MS = 25;
/** The heap that Node gives itself where it finds 512 MB. */
export const SMALL_HEAP = ['--max-old-space-size=256', '--max-semi-space-size=1'];

/** Of a process and all its descendants. Pages of files are left out, since a small host drops them. */
function residentMb(pid: string): number {
  try {
    const kb = /RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0;
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' '))
      .filter((child) => child !== '')
      .reduce((sum, child) => sum + residentMb(child), (Number(kb) * 1024) / 1e6);
  } catch {
    // It ended while it was being read.
    return 0;
  }
}

function copyCheckout(folder: string): void {
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const files = execFileSync('git', listing, { cwd: packageFile(''), encoding: 'utf8' });
  for (const file of files.split('\0')) {
    if (file !== '' && existsSync(packageFile(file))) cpSync(packageFile(file), join(folder, file));
  }
}

/** Runs `npm ci` in a fresh copy of the checkout, with an empty cache. Gives its peak memory in MB. */
export async function peakOfInstall(...options: string[]): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'pinflip-install-'));
  let sampler: NodeJS.Timeout | undefined;
  try {
    copyCheckout(folder);
    const npm = spawn('npm', ['ci', `--cache=${join(folder, 'cache')}`, ...options], {
      cwd: folder,
      env: { ...process.env, NODE_OPTIONS: SMALL_HEAP.join(' ') },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    let peak = 0;
    sampler = setInterval(() => (peak = Math.max(peak, residentMb(String(npm.pid)))), SAMPLE_MS);
    const [code] = (await once(npm, 'exit')) as [number | null];
    if (code !== 0) throw new Error(`npm ci failed with status ${code}`);
    if (peak === 0) throw new Error('/proc does not list the children of a process here');
    return peak;
  } finally {
    clearInterval(sampler);
    rmSync(folder, { recursive: true, force: true });
  }
}
