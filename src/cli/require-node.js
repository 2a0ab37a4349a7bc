// @ts-check
// Plain JavaScript with no imports, so that any Node can run it, and before anything is built.

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  // An earlier 20 or 22 has been seen to run the bot, so it is only warned.
  const isTooOld = major < 20;
  const line =
    'Pinflip needs Node 20.19 or a later 20, or 22.12 or newer, and this is ' +
    `${process.versions.node}. Install one from https://nodejs.org.`;
  if (process.argv[2] === 'doctor') console.log(`${isTooOld ? 'fail' : 'warn'} ${line}`);
  else console.error(line);
  if (isTooOld) process.exit(1);
}
