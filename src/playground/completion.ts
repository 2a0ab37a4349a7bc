import { ApplicationCommandOptionType as Type, type LocalizationMap } from 'discord-api-types/v10';
import { autocompleteAct, readLine, runnablesFor } from '../stand-in/command-acts.js';
import {
  findRunnable,
  nameOfRunnable,
  type Option,
  type Runnable,
  runnablesLike,
} from '../stand-in/command-line.js';
import { deliver, type Seat } from '../stand-in/deliver.js';
import { channelsBeside } from '../stand-in/option-values.js';
import { isSlipOf } from '../stand-in/slips.js';
import type { Completion, Suggestion } from './protocol.js';

interface Choice {
  readonly name: string;
  readonly name_localizations?: LocalizationMap | null | undefined;
  readonly value: string | number;
}

const contains = (text: string, part: string): boolean =>
  text.toLowerCase().includes(part.toLowerCase());

const describe = ({ user }: Seat, part: Runnable | Option): string =>
  part.description_localizations?.[user.locale] ?? part.description;

const nameOf = ({ user }: Seat, choice: Choice): string =>
  choice.name_localizations?.[user.locale] ?? choice.name;

function fixedChoices({ hub: { world }, channel }: Seat, option: Option): readonly Choice[] {
  const plain = (name: string): Choice => ({ name, value: name });
  switch (option.type) {
    case Type.Boolean:
      return ['true', 'false'].map(plain);
    case Type.User:
      return [...world.users.values()].map(({ name }) => plain(`@${name}`));
    case Type.Channel:
      return channelsBeside(world, channel, option.channel_types).map((it) => plain(`#${it.name}`));
    default:
      return ('choices' in option && option.choices) || [];
  }
}

async function choicesFor(
  seat: Seat,
  line: string,
  option: Option,
  typed: string,
): Promise<readonly Choice[]> {
  if ('autocomplete' in option && option.autocomplete) {
    return (await deliver(seat, autocompleteAct(seat, line))).choices;
  }
  return fixedChoices(seat, option).filter((choice) =>
    contains(`${nameOf(seat, choice)} ${choice.value}`, typed),
  );
}

/** What the command box offers for the end of a line: commands, then values and option names. */
export async function complete(seat: Seat, line: string): Promise<Completion> {
  const runnables = runnablesFor(seat);
  if (findRunnable(runnables, line) === undefined) {
    const matching = runnables.filter((it) => contains(nameOfRunnable(it), line.slice(1).trim()));
    const suggestions = (matching.length > 0 ? matching : runnablesLike(runnables, line)).map(
      (it) => {
        const label = nameOfRunnable(it);
        // What follows a misspelt command is kept.
        const rest = matching.length > 0 ? [] : line.split(/\s+/).slice(it.path.length);
        return { label, detail: describe(seat, it), line: `${label} ${rest.join(' ')}` };
      },
    );
    return { suggestions };
  }

  const { runnable, texts, focus: last } = readLine(seat, line);
  // With nothing typed, an optional option is offered by its name, like the others.
  const focus = last && (last.option.required || texts.has(last.option.name)) ? last : undefined;
  const typed = focus ? line.slice(focus.start) : '';
  const choices = focus ? await choicesFor(seat, line, focus.option, typed.trim()) : [];
  const values = choices.map((choice) => ({
    label: nameOf(seat, choice),
    line: `${line.slice(0, focus?.start)}${choice.value} `,
  }));

  const word = /\S*$/.exec(line)?.[0] ?? '';
  const stem = line.slice(0, line.length - word.length);
  const before = findRunnable(runnables, stem) && readLine(seat, stem).texts;
  const [label = '', ...value] = word.split(':');
  const isMeant = (name: string): boolean =>
    name.startsWith(word.toLowerCase()) ||
    (isSlipOf(label, name) && !runnable.options.some((it) => it.name === label.toLowerCase()));
  const names = runnable.options
    .filter(({ name }) => before && !before.has(name) && isMeant(name))
    .filter((option) => !(option.required && option === focus?.option))
    .map((option): Suggestion => {
      const wantsFile = option.type === Type.Attachment;
      const next = wantsFile ? stem : `${stem}${option.name}:${value.join(':')}`;
      return { label: option.name, detail: describe(seat, option), line: next, wantsFile };
    });

  return {
    suggestions: [...values.filter((it) => it.line !== line), ...names],
    usage: {
      command: nameOfRunnable(runnable),
      hint: describe(seat, focus?.option ?? runnable),
      options: runnable.options.map((option) => ({
        name: option.name,
        required: option.required ?? false,
        focused: option === focus?.option,
      })),
    },
  };
}
