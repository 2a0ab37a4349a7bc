import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes as Code } from 'discord.js';

export type Failure =
  | 'already-answered'
  | 'token-dead'
  | 'message-gone'
  | 'channel-gone'
  /** Trying again would not help: a permission, an archived thread, a body that Discord refuses. */
  | 'refused'
  /** The network, or a fault at Discord. */
  | 'passing';

const FAILURES: Readonly<Record<string | number, Failure>> = {
  [Code.InteractionHasAlreadyBeenAcknowledged]: 'already-answered',
  [Code.UnknownInteraction]: 'token-dead',
  [Code.UnknownWebhook]: 'token-dead',
  [Code.InvalidWebhookToken]: 'token-dead',
  [Code.UnknownMessage]: 'message-gone',
  [Code.UnknownChannel]: 'channel-gone',
  [Code.UnknownGuild]: 'channel-gone',
};

/** The bot has no live token for a message, and cannot use its channel. */
export class OutOfReach extends Error {
  override readonly name = 'OutOfReach';
}

export function failureOf(error: unknown): Failure {
  if (error instanceof OutOfReach) return 'refused';
  return error instanceof DiscordAPIError ? (FAILURES[error.code] ?? 'refused') : 'passing';
}

export function hasCode(error: unknown, ...codes: (string | number)[]): error is DiscordAPIError {
  return error instanceof DiscordAPIError && codes.includes(error.code);
}

/** Whether Discord found fault with the body that was sent. */
export function isInvalidBody(error: unknown): error is DiscordAPIError {
  return hasCode(error, Code.InvalidFormBodyOrContentType);
}

/** Whatever the permissions: by a limit on the server, or by the recipient's filter. */
export function isUploadRefused(error: unknown): boolean {
  return hasCode(
    error,
    Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
    Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
  );
}

/** By Discord's own list of words, by AutoMod, or by the rules of a server in Discovery. */
export function isNameRefused(error: unknown): boolean {
  return hasCode(
    error,
    Code.StageTopicServerNameServerDescriptionOrChannelNamesContainDisallowedWords,
    Code.TitleWasBlockedByAutomaticModeration,
    Code.InvalidFormBodyOrContentType,
  );
}

/** The milliseconds that Discord asked us to wait, if that is what the error is. */
export function waitAskedBy(error: unknown): number {
  return error instanceof RateLimitError ? error.retryAfter : 0;
}
