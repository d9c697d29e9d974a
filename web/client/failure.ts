import './locales';
import { hasText, t, untilTranslated } from '../core/translate';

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

/** A failure is an error that the player sees. Its `code` comes from the API or from the page. */
export class Failure extends Error {
  constructor(
    readonly code: string,
    message: string = code,
    /** A retry should wait for this many seconds. */
    readonly waitSeconds = 0,
    /** This names the request's invalid field, if there is one. */
    readonly field?: string,
  ) {
    super(message);
  }

  /** An error that is not already a `Failure` is a bug, so it is reported as well as converted. */
  static from(error: unknown): Failure {
    if (error instanceof Failure) return error;
    reportError(error);
    return new Failure('unexpected', String(error));
  }

  get isServerUnavailable(): boolean {
    return ['unreachable', 'database_unavailable'].includes(this.code);
  }

  get endsSession(): boolean {
    return ['signed_out', 'other_account'].includes(this.code);
  }

  /** Says whether a retry would fail in the same way. */
  get isFinal(): boolean {
    return FINAL_CODES.includes(this.code);
  }

  /** Describes the cause in the player's language. */
  describe(): string {
    const key = `errors.${this.code}`;
    const values = { message: this.message, minutes: Math.ceil(this.waitSeconds / 60) };
    return t((hasText(key) ? key : 'errors.other') as 'errors.other', values);
  }
}

/**
 * Waits for a dynamic import, and for its strings in the player's language. It gives a `Failure` when
 * the network is down, or when a new release has replaced the file.
 */
export async function fetchCode<T>(code: Promise<T>): Promise<T> {
  const module = await code.catch(async () => {
    const own = await fetch(import.meta.url, { method: 'HEAD', cache: 'no-store' }).catch(
      () => undefined,
    );
    throw new Failure(own?.status === 404 ? 'old_page' : 'unreachable');
  });
  await untilTranslated();
  return module;
}
