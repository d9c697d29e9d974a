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
}

function isTranslated(code: string): code is keyof typeof en.errors {
  return Object.hasOwn(en.errors, code);
}

/** The cause, in the player's language. Anything but a `Failure` is a bug, and is reported too. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Failure)) {
    reportError(error);
    return t('errors.unexpected', { message: String(error) });
  }
  return t(`errors.${isTranslated(error.code) ? error.code : 'other'}`, { message: error.message });
}
