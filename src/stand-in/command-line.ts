import {
  type APIApplicationCommand,
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  ApplicationCommandOptionType as Type,
  type LocalizationMap,
} from 'discord-api-types/v10';
import { isSlipOf, refusalWithGuess } from './slips.js';

export type Option = APIApplicationCommandBasicOption;

/** One thing that can be run: a bare command or a subcommand. */
export interface Runnable {
  readonly command: APIApplicationCommand;
  /** Such as `['othello', 'move']`. */
  readonly path: readonly string[];
  readonly description: string;
  readonly description_localizations?: LocalizationMap | null | undefined;
  readonly options: readonly Option[];
}

export interface CommandLine {
  readonly runnable: Runnable;
  /** What was typed for each option, by name. */
  readonly texts: ReadonlyMap<string, string>;
  /** Words that no option took. */
  readonly extra: string;
  /** Each `name:` that is no option's. It counts as text, since a value may hold a colon. */
  readonly strangeLabels: readonly string[];
  /** The name of an option that is given twice. */
  readonly repeated: string | undefined;
  /** The option that the end of the line belongs to, and where its text starts. */
  readonly focus: { readonly option: Option; readonly start: number } | undefined;
}

export function runnablesOf(command: APIApplicationCommand): Runnable[] {
  const walk = (
    node: APIApplicationCommand | APIApplicationCommandOption,
    above: readonly string[],
  ): Runnable[] => {
    const path = [...above, node.name];
    const options = ('options' in node && node.options) || [];
    if (options.some(({ type }) => type <= Type.SubcommandGroup)) {
      return options.flatMap((option) => walk(option, path));
    }
    const { description, description_localizations } = node;
    return [
      { command, path, description, description_localizations, options: options as Option[] },
    ];
  };
  return walk(command, []);
}

export function findRunnable(runnables: readonly Runnable[], line: string): Runnable | undefined {
  const words = line.trim().toLowerCase().split(/\s+/);
  return runnables.find(({ path }) =>
    path.every((name, index) => words[index] === (index === 0 ? `/${name}` : name)),
  );
}

/** The commands that the line would name but for a slip in its words. */
export function runnablesLike(runnables: readonly Runnable[], line: string): Runnable[] {
  const words = line.trim().slice(1).split(/\s+/);
  return runnables.filter(({ path }) =>
    path.every((name, index) => words[index] === name || isSlipOf(words[index] ?? '', name)),
  );
}

export const nameOfRunnable = ({ path }: Runnable): string => `/${path.join(' ')}`;

const isFreeText = (option: Option): boolean =>
  option.type === Type.String && !option.choices?.length;

/**
 * Reads `/command subcommand value name:value`. Bare words fill the options in order, skipping an
 * optional one that `fits` says cannot take the word. Free text takes all the rest, unless a required option
 * is still to come.
 */
export function parseCommandLine(
  runnables: readonly Runnable[],
  line: string,
  fits: (option: Option, text: string) => boolean,
): CommandLine {
  const runnable = findRunnable(runnables, line);
  if (runnable === undefined) {
    const [meant] = runnablesLike(runnables, line).map(nameOfRunnable);
    throw refusalWithGuess((t) => t('client.no-command', { line: line.trim() }), meant);
  }
  const { options, path } = runnable;
  const from = new RegExp(`^(\\s*\\S+){${path.length}}`).exec(line)?.[0].length ?? 0;

  const strangeLabels: string[] = [];
  const labels = [...line.matchAll(/(?<=\s)([^\s:]+):\s*/g)].flatMap((match) => {
    const [whole, label = ''] = match;
    const option = options.find(({ name }) => name === label.toLowerCase());
    if (option === undefined && /^\p{L}+$/u.test(label)) strangeLabels.push(label);
    const start = match.index + whole.length;
    // As in a pasted "The whole game: f5d6".
    const isProse =
      option?.type === Type.Integer && /^:\s+[^\s\d-]/.test(line.slice(match.index + label.length));
    return option && !(isProse && options.some(isFreeText))
      ? { option, at: match.index, start }
      : [];
  });
  const repeated = labels
    .map(({ option }) => option.name)
    .find((name, index, all) => all.indexOf(name) < index);
  const texts = new Map<string, string>();
  let focus: CommandLine['focus'];
  const take = (option: Option, start: number, end: number | undefined): void => {
    texts.set(option.name, line.slice(start, end).trim());
    focus = { option, start };
  };

  const bareEnd = labels[0]?.at ?? line.length;
  const open = options.filter(
    (option) => option.type !== Type.Attachment && !labels.some((it) => it.option === option),
  );
  let extra = '';
  for (const word of line.slice(from, bareEnd).matchAll(/\S+/g)) {
    const start = from + word.index;
    const rest = line.slice(start, bareEnd).trim();
    const fitting = open.findIndex((it) => it.required || fits(it, word[0]) || fits(it, rest));
    const [option] = open.splice(Math.max(fitting, 0), 1);
    if (option === undefined) {
      extra = rest;
      break;
    }
    const greedy = isFreeText(option) && !open.some((it) => it.required);
    const whole = greedy || (!isFreeText(option) && rest !== word[0] && fits(option, rest));
    take(option, start, whole ? bareEnd : start + word[0].length);
    if (whole) break;
  }
  labels.forEach(({ option, start }, index) => take(option, start, labels[index + 1]?.at));

  const finished = focus && !isFreeText(focus.option) && texts.get(focus.option.name) !== '';
  if (/\s$/.test(line) && (focus === undefined || finished)) {
    const option = labels.length === 0 ? open[0] : undefined;
    focus = option && { option, start: line.length };
  }
  return { runnable, texts, extra, strangeLabels, repeated, focus };
}
