import './locales';
import { hasText, t } from '../core/translate';

const FINAL_CODES = [
  'no_replay',
  'replay_hidden',
  'old_page',
  'blocked',
  'signed_out',
  'nothing_due',
  'no_weak_letters',
  'no_clues',
  'no_list',
  'no_course',
  'no_game',
];

/** Something that the player is told about. `code` is the API's, or one of the page's own. */
export class Failure extends Error {
  constructor(
    readonly code: string,
    message: string = code,
    /** Before it is worth trying again. */
    readonly waitSeconds = 0,
    /** Of the request, if one is at fault. */
    readonly field?: string,
  ) {
    super(message);
  }

  /** Anything but a `Failure` is a bug, and is reported too. */
  static from(error: unknown): Failure {
    if (error instanceof Failure) return error;
    reportError(error);
    return new Failure('unexpected', String(error));
  }

  get isServerAway(): boolean {
    return ['unreachable', 'database_unavailable'].includes(this.code);
  }

  get endsSession(): boolean {
    return ['signed_out', 'other_account'].includes(this.code);
  }

  /** A retry cannot help. */
  get isFinal(): boolean {
    return FINAL_CODES.includes(this.code);
  }

  /** The cause, in the player's language. */
  describe(): string {
    const key = `errors.${this.code}`;
    const values = { message: this.message, minutes: Math.ceil(this.waitSeconds / 60) };
    return t((hasText(key) ? key : 'errors.other') as 'errors.other', values);
  }
}

/** For a dynamic import. It fails when the network does, or when a new release has replaced its file. */
export function fetchCode<T>(code: Promise<T>): Promise<T> {
  return code.catch(async () => {
    const own = await fetch(import.meta.url, { method: 'HEAD', cache: 'no-store' }).catch(
      () => undefined,
    );
    throw new Failure(own?.status === 404 ? 'old_page' : 'unreachable');
  });
}
