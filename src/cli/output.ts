/** What a shell reports for a program whose reader has gone, as after `| head`. */
const BROKEN_PIPE = 141;

let reported: Error | undefined;

/** The stream knows of a failure at once, but forgets it after telling its listeners. */
const failure = (): NodeJS.ErrnoException | null => reported ?? process.stdout.errored;

/** Makes lost output fail the command at its end. A running bot is not stopped for it. */
export function watchOutput(): void {
  process.stdout.on('error', (error: Error) => (reported ??= error));
  // There is nowhere left to report this one.
  process.stderr.on('error', () => {});
  process.on('exit', (code) => {
    const error = failure();
    if (error === null) return;
    if (error.code !== 'EPIPE') console.error(`Cannot write the output: ${error.message}`);
    process.exitCode = code || (error.code === 'EPIPE' ? BROKEN_PIPE : 1);
  });
}

/** For a command with more to work out, which is not worth doing once its output is lost. */
export function writeOrExit(text: string): void {
  process.stdout.write(text);
  if (failure() !== null) process.exit();
}
