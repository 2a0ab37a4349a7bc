/** A Japanese keyboard gives `／` for the slash. */
export const isCommand = (line: string): boolean => /^\s*[/／]/.test(line);

/** A command with its full-width letters, digits and signs as their plain forms. */
export const plainCommand = (line: string): string =>
  line.trimStart().replaceAll(/[\u3000！-～]/g, (wide) => wide.normalize('NFKC'));
