import { createHmac, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

export function isToken(text: string | undefined): text is string {
  return text !== undefined && /^[\w-]{43}$/.test(text);
}

/** What is stored in the place of a token. It is found again only for the same `subject`. */
export function digestOf(subject: string, token: string): string {
  return createHmac('sha256', token).update(subject).digest('hex');
}
