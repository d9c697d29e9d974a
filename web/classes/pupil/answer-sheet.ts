import { signal } from '@preact/signals';
import { owner } from '../../client/account';
import { client, type Schemas } from '../../client/api';
import { dropDraft, readDraft, workDraftsOf, writeDraft } from '../../client/drafts';
import { Failure } from '../../client/failure';
import { at, ATTEMPT, call } from '../api';

// An answer is kept as a draft from the moment it is given until the server has stored it.

const DRAFT_PREFIX = 'test.';
/** Typing is sent after a pause, so that a whole school stays within its address's rate limit. */
const TYPING_PAUSE_MS = 1500;
const RETRY_MS = 3000;

type Given = Schemas['SavedAnswer'];
/** The keys are the questions' positions. */
type Answers = Readonly<Record<string, Given | undefined>>;
export type AttemptPath = Record<'classId' | 'testId' | 'attemptId', number>;

/** Holds a pupil's answers in one attempt, and sends them until each is stored. */
export class AnswerSheet {
  readonly answers = signal<Answers>({});
  readonly unsentCount = signal(0);
  /** The last answer arrived after the end, as when the test was handed in from another tab. */
  readonly isLate = signal(false);
  readonly failure = signal<Failure | undefined>(undefined);
  private readonly who = owner.peek();
  private readonly key: string;
  private sending: Promise<void> | undefined;
  private timer: number | undefined;

  constructor(private readonly path: AttemptPath) {
    this.key = `${DRAFT_PREFIX}${path.classId}.${path.testId}.${path.attemptId}`;
    this.merge([]);
  }

  /** Takes in the server's answers and another tab's. Of two answers, the later one stands. */
  merge(stored: readonly Given[]): void {
    const unsent = this.readUnsent();
    const answers = { ...this.answers.peek() };
    for (const [position, given] of [...Object.entries(stored), ...Object.entries(unsent)]) {
      if (given!.order > (answers[position]?.order ?? -1)) answers[position] = given;
    }
    this.answers.value = answers;
    this.unsentCount.value = Object.keys(unsent).length;
  }

  /** `msSpent` orders the answers of all the pupil's computers by the server's clock. */
  give(position: number, text: string, msSpent: number, isTyping: boolean): void {
    const given = {
      text,
      order: Math.max(msSpent, (this.answers.peek()[position]?.order ?? 0) + 1),
    };
    this.answers.value = { ...this.answers.peek(), [position]: given };
    this.writeUnsent({ ...this.readUnsent(), [position]: given });
    this.sendAfter(isTyping ? TYPING_PAUSE_MS : 0);
  }

  /** Resolves when every answer has been stored, or when sending has failed and will be tried again. */
  readonly send = (): Promise<void> => {
    this.sending ??= this.sendAll()
      .then(
        () => (this.failure.value = undefined),
        (error: unknown) => {
          this.failure.value = Failure.from(error);
          // An archived class may be brought back, so its answers wait for `sendLeftoverAnswers`.
          if (this.failure.value.code !== 'not_found')
            this.sendAfter(RETRY_MS * (1 + Math.random()));
        },
      )
      .then(() => (this.sending = undefined));
    return this.sending;
  };

  private sendAfter(ms: number): void {
    clearTimeout(this.timer);
    if (ms === 0) void this.send();
    else this.timer = window.setTimeout(() => void this.send(), ms);
  }

  private async sendAll(): Promise<void> {
    while (owner.peek() === this.who) {
      const [position, given] = Object.entries(this.readUnsent())[0] ?? [];
      if (position === undefined) break;
      const body = { position: Number(position), ...given! };
      try {
        const receipt = await call(client.PUT(`${ATTEMPT}/answers`, { ...at(this.path), body }));
        this.isLate.value = receipt.isLate;
      } catch (error) {
        if (Failure.from(error).code !== 'invalid_field') throw error;
      }
      if (owner.peek() !== this.who) return;
      const isUnsent = ([other, answer]: [string, Given | undefined]): boolean =>
        other !== position || answer!.order > body.order;
      this.writeUnsent(Object.fromEntries(Object.entries(this.readUnsent()).filter(isUnsent)));
    }
    this.unsentCount.value = Object.keys(this.readUnsent()).length;
  }

  /** It is read each time, because another tab may have added to it. */
  private readUnsent(): Answers {
    return (readDraft(this.key, this.who) ?? {}) as Answers;
  }

  private writeUnsent(unsent: Answers): void {
    this.unsentCount.value = Object.keys(unsent).length;
    if (this.unsentCount.peek() > 0) writeDraft(this.key, unsent, this.who);
    else dropDraft(this.key, this.who);
  }
}

/** Sends the answers that were left unsent when a test's page was closed. */
export function sendLeftoverAnswers(): void {
  for (const key of workDraftsOf(owner.peek()).filter((one) => one.startsWith(DRAFT_PREFIX))) {
    const [classId, testId, attemptId] = key.slice(DRAFT_PREFIX.length).split('.').map(Number) as [
      number,
      number,
      number,
    ];
    void new AnswerSheet({ classId, testId, attemptId }).send();
  }
}
