import { en } from '../app/locales/en';
import { t } from '../app/translate';

/** Something that the player is told about. `code` is the API's, or one of the page's own. */
export class Failure extends Error {
  constructor(
    readonly code: string,
    message: string = code,
  ) {
    super(message);
  }

  /** Anything but a `Failure` is a bug, and is reported too. */
  static from(error: unknown): Failure {
    if (error instanceof Failure) return error;
    reportError(error);
    return new Failure('unexpected', String(error));
  }

  /** The cause, in the player's language. */
  describe(): string {
    const { code, message } = this;
    return t(`errors.${isTranslated(code) ? code : 'other'}`, { message });
  }
}

/** For a dynamic import, which fails only when the network does. */
export function fetchCode<T>(code: Promise<T>): Promise<T> {
  return code.catch(() => {
    throw new Failure('unreachable');
  });
}

function isTranslated(code: string): code is keyof typeof en.errors {
  return Object.hasOwn(en.errors, code);
}
