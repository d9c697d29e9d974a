import { batch, computed, signal } from '@preact/signals';
import type { Refusal } from '../../../engine/duel';
import { isWrongLayout } from '../../../engine/words/alphabet';
import { foldTyped } from '../../../engine/words/fold';
import { playSound } from '../../stage/sound/sound';
import type { TypingFault } from '../../ui/typing-help';
import { type Actor, type ChoiceKey, choicesIn, type Intent, intentOf } from '../choices';
import type { Tag } from './choice-words';
import type { DuelTable } from './table';

export const SPEEDS = [0, 1, 4] as const;

const ALPHABETS_OF_TAGS = new Set(['latin']);

type InputRefusal = Refusal | 'not_your_turn' | NonNullable<Intent['refusal']>;

/** Holds the choices that a person can make now, and their unfinished input. */
export class Controls {
  readonly actor = signal<Actor | undefined>(undefined);
  readonly text = signal('');
  readonly refusal = signal<InputRefusal | undefined>(undefined);
  /** This is the word that was typed to make the last choice. */
  readonly lastWord = signal<Tag | undefined>(undefined);
  readonly dialog = signal<'guide' | 'leave' | undefined>(undefined);
  /** This is the speed of a game between two bots. A speed of 0 pauses them. */
  readonly speed = signal<(typeof SPEEDS)[number]>(1);
  /**
   * This names the round and turn for which a friend has confirmed that they are at the keyboard.
   */
  private readonly readyFor = signal('');
  private readonly turnName = computed(() => {
    const { round, turn } = this.controller.match.value.duel;
    return `${round} ${turn}`;
  });

  readonly phase = computed((): 'over' | 'wait' | 'handOver' | 'play' => {
    const { controller } = this;
    if (controller.outcome.value) return 'over';
    if (!controller.humans.includes(controller.match.value.duel.turn)) return 'wait';
    return controller.humans.length === 2 && this.readyFor.value !== this.turnName.value
      ? 'handOver'
      : 'play';
  });

  /** This maps the key of each legal choice to the word that selects it. */
  readonly tags = computed((): ReadonlyMap<string, Tag> => {
    const { match, choiceWords, endingChoices } = this.controller;
    const keys = { over: endingChoices, handOver: ['ready'], wait: [], play: undefined }[
      this.phase.value
    ];
    return choiceWords.assign(keys ?? choicesIn(match.value.duel, this.actor.value));
  });

  /** If no choice's word begins with the typed text, this says why. */
  readonly fault = computed((): TypingFault | undefined => {
    const text = this.text.value;
    const words = [...this.tags.value.values()].map(({ word }) => word);
    if (text === '' || words.some((word) => word.startsWith(text))) return undefined;
    return isWrongLayout(text, ALPHABETS_OF_TAGS) ? 'wrongLayout' : 'strayLetter';
  });

  constructor(readonly controller: DuelTable) {}

  type(typed: string): void {
    const text = foldTyped(typed).replaceAll(' ', '');
    const [key, tag] = [...this.tags.peek()].find(([, { word }]) => word === text) ?? [];
    if (!key || !tag) {
      // Text typed during the opponent's turn is dropped, because it would spoil the next word.
      this.text.value = this.phase.peek() === 'wait' ? '' : text;
      playSound(this.fault.peek() ? 'slip' : 'key', { semitones: Math.min(text.length, 12) / 2 });
      return;
    }
    this.controller.choiceWords.release(key);
    this.controller.noteTyped?.(text);
    this.choose(key as ChoiceKey);
    this.lastWord.value = tag;
  }

  choose(key: ChoiceKey): void {
    batch(() => {
      this.text.value = '';
      this.lastWord.value = undefined;
      this.refusal.value = undefined;
      if (key === 'again' || key === 'set-up') {
        this.controller.chooseEnding(key);
      } else if (key === 'ready') {
        this.readyFor.value = this.turnName.peek();
      } else if (this.phase.peek() === 'play') {
        this.act(key);
      } else if (this.phase.peek() === 'wait' && this.controller.humans.length > 0) {
        this.refuse('not_your_turn');
      }
    });
  }

  /** Cancels the unfinished input. If there is none, it asks whether the player wants to leave. */
  escape(): void {
    if (this.text.peek() !== '') this.text.value = '';
    else if (this.actor.peek()) this.choose('cancel');
    else if (this.phase.peek() !== 'over') this.dialog.value = 'leave';
  }

  private act(key: ChoiceKey): void {
    const intent = intentOf(this.controller.match.peek().duel, this.actor.peek(), key);
    const { move, actor } = intent;
    const refusal = move ? this.controller.move(move) : intent.refusal;
    if (refusal) this.refuse(refusal);
    else this.actor.value = actor;
    if (actor) playSound('select');
  }

  private refuse(refusal: InputRefusal): void {
    this.refusal.value = refusal;
    playSound('refuse');
  }
}
