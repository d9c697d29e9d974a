import { characters } from '../../../engine/core/text';
import type { Card } from '../../../engine/study';
import { MAX, MAX_FEEDBACK_ANSWERS } from '../../../formats/study/limits';
import { owner, ownKey } from '../../client/account';
import { client, type Schemas, unwrap } from '../../client/api';
import { randomId } from '../../client/database';
import { Failure } from '../../client/failure';
import { listLocal, readLocal, removeLocal, writeLocal } from '../../client/local-store';

// Tallies of answers for the error rates, and reports. They go with no name, and wait in
// localStorage while the server is away.

const KEY_START = 'study-outbox.';
const VERSION = 1;
/** Of a long time offline, only so many tallies are kept. */
const MAX_WAITING = 200;
const SEND_EVERY_MS = 30_000;

type Letter = { readonly course: string } & (
  | { readonly kind: 'answers'; readonly body: Schemas['AnswersRequest'] }
  | { readonly kind: 'reports'; readonly body: Schemas['ReportRequest'] }
);

/** The tally that answers are being added to. */
let open: (Letter & { kind: 'answers' }) | undefined;
let isSending = false;

window.addEventListener('online', () => void sendFeedback());
setInterval(() => void sendFeedback(), SEND_EVERY_MS);

export function tallyAnswer(course: string, question: string, isRight: boolean): void {
  // Another tab may have sent it.
  if (open?.course !== course || readLocal(keyOf(open)) === null) {
    if (waiting().length >= MAX_WAITING) return;
    open = { course, kind: 'answers', body: { receipt: randomId(), right: [], wrong: [] } };
  }
  const { right, wrong } = open.body;
  (isRight ? right : wrong).push(question);
  keep(open);
  if (right.length + wrong.length < MAX_FEEDBACK_ANSWERS) return;
  open = undefined;
  void sendFeedback();
}

/** Says whether it has gone. If not, it goes when the server is back. */
export async function reportQuestion(course: string, card: Card, note: string): Promise<boolean> {
  const options = card.options.map((text, at) => (at === card.right ? `[${text}]` : text));
  const shown = oneLine([card.text, ...options].join(' · '), MAX.shown);
  const body = { receipt: randomId(), question: card.id, note: oneLine(note, MAX.report), shown };
  const letter = { course, kind: 'reports', body } as const;
  try {
    await send(letter);
    return true;
  } catch (error) {
    if (Failure.from(error).isServerAway && keep(letter)) return false;
    throw error;
  }
}

export async function sendFeedback(): Promise<void> {
  if (isSending) return;
  isSending = true;
  try {
    for (const key of waiting()) {
      // Once it may have arrived, nothing more can go under its receipt.
      if (open && key === keyOf(open)) open = undefined;
      const letter = read(key);
      // What the server will never take is dropped.
      if (letter) await send(letter).catch(stopIfPassing);
      removeLocal(key);
    }
  } catch {
    // The rest waits for the next chance.
  } finally {
    isSending = false;
  }
}

function send({ course, kind, body }: Letter): Promise<void> {
  const params = { path: { courseId: course } };
  return unwrap(client.POST(`/module_c/api/courses/{courseId}/${kind}`, { params, body }));
}

function stopIfPassing(error: unknown): void {
  const { isServerAway, code } = Failure.from(error);
  if (isServerAway || ['too_many_requests', 'internal_error'].includes(code)) throw error;
}

function waiting(): string[] {
  return listLocal(ownKey(owner.peek(), KEY_START));
}

function keyOf({ body }: Letter): string {
  return ownKey(owner.peek(), KEY_START + body.receipt);
}

function keep(letter: Letter): boolean {
  return writeLocal(keyOf(letter), JSON.stringify({ version: VERSION, ...letter }));
}

function read(key: string): Letter | undefined {
  try {
    const letter = JSON.parse(readLocal(key) ?? '') as Letter & { version: number };
    return letter.version === VERSION ? letter : undefined;
  } catch {
    return undefined;
  }
}

function oneLine(text: string, max: number): string {
  const plain = text.replace(/[\s\p{Cc}\p{Cs}\p{Cf}]+/gu, ' ').trim();
  return characters(plain).slice(0, max).join('');
}
