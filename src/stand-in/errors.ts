import { type Translate, translator } from '../i18n/translate.js';

const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: Not Found'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownServer: [404, 10004, 'Unknown Guild'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  unknownVoice: [404, 10065, 'Unknown Voice State'],
  unknownSound: [404, 10097, 'Unknown Sound'],
  filtered: [400, 20009, 'Explicit content cannot be sent to the desired recipient(s)'],
  badWord: [400, 20031, 'Your channel name contains words that are not allowed'],
  boardFull: [400, 30045, 'Maximum number of soundboard sounds reached'],
  tooLarge: [413, 40005, 'Request entity too large'],
  acknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  noMoreFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow-ups'],
  noAccess: [403, 50001, 'Missing Access'],
  notAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  noPermission: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  badToken: [401, 50027, 'Invalid Webhook Token'],
  invalid: [400, 50035, 'Invalid Form Body'],
  unknownEmoji: [400, 50035, 'Invalid Form Body: Invalid emoji'],
  discoveryWord: [400, 50035, 'Invalid Form Body: name: Not allowed in Server Discovery'],
  archived: [400, 50083, 'Thread is archived'],
  silenced: [400, 50167, 'Cannot send voice effect when muted, deafened or suppressed'],
  notInVoice: [400, 50168, 'User must be in voice channel to send voice channel effect'],
  entryPoint: [400, 50240, 'A bulk update cannot remove the Entry Point command'],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
  locked: [403, 160005, 'Thread is locked'],
  threadCap: [400, 160006, 'Maximum number of active threads reached'],
  autoMod: [400, 200001, 'Title was blocked by automatic moderation'],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild'],
  serverError: [502, 0, 'Bad Gateway'],
} as const;

export type Reason = keyof typeof ERRORS;

/** A refusal in Discord's terms. Routes throw it and the HTTP layer sends it. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(
    readonly reason: Reason,
    detail?: string,
  ) {
    const [status, code, message] = ERRORS[reason];
    super(detail === undefined ? message : `${message}: ${detail}`);
    this.status = status;
    this.code = code;
  }
}

export function found<Value>(value: Value | undefined, reason: Reason): Value {
  if (value === undefined) throw new ApiError(reason);
  return value;
}

export type Words = (t: Translate) => string;

/** Something that Discord's own client would not let a member do. The bot never hears of it. */
export class ClientRefusal extends Error {
  override readonly name = 'ClientRefusal';
  /** For a member to read. Without them, the message is for whoever wrote the test. */
  readonly words: Words | undefined;

  constructor(reason: string | Words) {
    super(typeof reason === 'string' ? reason : reason(translator('en')));
    this.words = typeof reason === 'string' ? undefined : reason;
  }
}
