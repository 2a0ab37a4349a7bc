import { setTimeout as pause } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import { attempt, lineOf, type Findings } from '../doctor/finding.js';
import { checkMachine } from '../doctor/machine.js';
import { readEnvironment } from './environment.js';

/** People also paste a mention, or a link to the channel or to a message in it. */
function parseChannel(text: string): string {
  const id = /^(?:<#|https:\/\/[\w.]+\/channels\/\d+\/)?(\d{17,20})(?:>|\/\d*)?$/.exec(text.trim());
  if (id?.[1] !== undefined) return id[1];
  throw new InvalidArgumentError('Right-click the channel in Discord, and choose Copy Link.');
}

type Options = Readonly<{ channel?: string; voice?: string }>;

async function* checkBot({ channel: channelId, voice }: Options): Findings {
  // Loaded late, so that a package that does not load is a finding too.
  const { examine } = await import('../doctor/doctor.js');
  const { commandsFor, GAMES } = await import('../../commands/index.js');
  const { sampleBoard } = await import('../doctor/sample.js');
  const trial = channelId === undefined ? null : { board: sampleBoard(GAMES, channelId), pause };
  const audition = voice === undefined ? undefined : { channelId: voice, pause };
  yield* examine({ environment: readEnvironment(), commands: commandsFor(GAMES), trial, audition });
}

export const doctorCommand = new Command('doctor')
  .description('Check the machine, settings, database and application; safe beside a running bot')
  .option('--channel <id>', 'also post, animate and delete a board there', parseChannel)
  .option('--voice <id>', 'also log in, and play a sound there; stop the bot first', parseChannel)
  .action(async (options: Options) => {
    const bot = attempt(checkBot(options), 'Pinflip does not load', 'Install it again.');
    // The same fault can stop two checks.
    const said = new Set<string>();
    for (const findings of [checkMachine(), bot]) {
      for await (const finding of findings) {
        if (!said.has(finding.text)) console.log(lineOf(finding));
        said.add(finding.text);
        if (finding.grade === 'fail') process.exitCode = 1;
      }
    }
  });
