import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';

type Cost = readonly [N: number, r: number, p: number];

/** One of OWASP's settings for scrypt; it takes 32 MB. A hash names its own, so this may rise. */
const COST: Cost = [2 ** 15, 8, 3];
const SALT_BYTES = 16;
const KEY_BYTES = 32;

/** None that a pupil could misread. */
const READABLE = 'abcdefghjkmnpqrstuvwxyz23456789';

/** As `scrypt$N$r$p$salt$key`. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const key = await derive(password, salt, COST);
  return ['scrypt', ...COST, salt.toString('base64'), key.toString('base64')].join('$');
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const cost: Cost = [Number(N), Number(r), Number(p)];
  const derived = await derive(password, Buffer.from(salt, 'base64'), cost);
  return timingSafeEqual(derived, Buffer.from(key, 'base64'));
}

/** As in `k7mq-x2fd-9tpa`. */
export function drawPassword(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => READABLE[randomInt(READABLE.length)]).join('');
  return [group(), group(), group()].join('-');
}

function derive(password: string, salt: Buffer, [N, r, p]: Cost): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose a letter with an accent.
    const text = password.normalize('NFKC');
    scrypt(text, salt, KEY_BYTES, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
