import { signal } from '@preact/signals';
import {
  answerDraft,
  type Card,
  type GivenAnswer,
  type Learner,
  type Marks,
  RIGHT_TO_CLEAR,
  studyDraft,
} from '../../../engine/study';
import { record } from '../../client/progress';
import { sendFeedback, tallyAnswer } from '../data/feedback';
import { studyLanguage } from '../texts';
import { placesOf, type Test } from './test';

/** A test outside the exam. Each answer is stored as it is given. */
export class Sitting implements Test {
  readonly size: number;
  private readonly given = signal<ReadonlyMap<string, Omit<GivenAnswer, 'turn'>>>(new Map());
  /** An answered one stays as it was. Any other follows the language. */
  private readonly cards = new Map<number, { language?: string; card: Card }>();
  private readonly resumed: ReadonlyMap<string, GivenAnswer>;

  /** With a `name` it is taken up where it was left, and ticked when it is finished. */
  constructor(
    readonly learner: Learner,
    private readonly ids: readonly string[],
    private readonly seed: number,
    private readonly name?: string,
  ) {
    this.size = ids.length;
    this.resumed =
      (name === undefined ? undefined : learner.record.underWay.get(name)) ?? new Map();
    this.given.value = this.resumed;
    // Its last open questions have been archived, or answered on another device.
    if (this.size > 0 && this.isFinished) this.finish();
  }

  get isFinished(): boolean {
    return this.ids.every((id) => this.given.value.has(id));
  }

  get isResumed(): boolean {
    return this.resumed.size > 0;
  }

  cardAt(place: number): Card {
    const [id, language] = [this.ids[place]!, studyLanguage.value];
    const kept = this.cards.get(place);
    if (kept && (kept.language ?? language) === language) return kept.card;
    const card = this.learner.card(id, language, this.seed + place, this.resumed.get(id)?.turn);
    this.cards.set(place, { language, card });
    return card;
  }

  verdictAt(place: number): boolean | undefined {
    return this.given.value.get(this.ids[place]!)?.isRight;
  }

  /** None, too, for a wrong answer that an edit has since taken away or made right. */
  optionAt(place: number): number | undefined {
    const { isRight, chose = '' } = this.given.value.get(this.ids[place]!) ?? {};
    const { options, right } = this.cardAt(place);
    const option = options.indexOf(chose);
    if (isRight) return right;
    return option < 0 || option === right ? undefined : option;
  }

  /** The right answers that it still needs to leave the mistakes list, if it was in it. */
  toClearAt(place: number): number | undefined {
    const before = this.learner.knowledgeOf(this.ids[place]!)?.toClear ?? 0;
    if (before === 0 || this.resumed.has(this.ids[place]!)) return undefined;
    return this.verdictAt(place) ? before - 1 : RIGHT_TO_CLEAR;
  }

  answer(place: number, option: number, seconds: number): void {
    const [card, { id: course }] = [this.cardAt(place), this.learner.deck.course];
    const isRight = option === card.right;
    this.cards.set(place, { card });
    this.given.value = new Map(this.given.value).set(card.id, {
      isRight,
      chose: card.options[option],
    });
    void record(answerDraft(course, card, option, seconds, { test: this.name }));
    tallyAnswer(course, card.id, isRight);
    if (this.isFinished) this.finish();
  }

  /** Forgets where it was left. */
  async restart(): Promise<void> {
    const { name: test } = this;
    if (test !== undefined)
      await record(studyDraft('study.restart', this.learner.deck.course.id, { test }));
  }

  private finish(): void {
    void sendFeedback();
    if (this.name === undefined) return;
    const marks: Marks = {
      right: placesOf(this).filter((place) => this.verdictAt(place)).length,
      total: this.size,
    };
    void record(
      studyDraft('study.finish', this.learner.deck.course.id, { test: this.name, ...marks }),
    );
  }
}
