import { type Signal, signal } from '@preact/signals';
import {
  COMMANDS,
  STAGE_EVENT,
  type StageEvent,
  type StageFacts,
  StageGame,
  type StageSnapshot,
} from '../../../engine/campaign';
import { TICKS_PER_SECOND } from '../../../engine/core/tick';
import { decodeLog, encodeLog } from '../../../engine/field';
import { reviewDraft } from '../../../engine/memory/review';
import type { EventDraft } from '../../../engine/progress/event';
import { listedEntryOf } from '../../../engine/words/vocabulary';
import { owner } from '../../client/account';
import { record, recordAll } from '../../client/progress';
import { settings } from '../../core/settings/settings';
import { RunController } from '../../field/run-controller';
import { speak } from '../../stage/sound/speech';
import type { Stage } from '../../stage/stage';
import { keepStage, type SavedStage } from '../data/saved-stage';
import { StageView } from '../view/stage-view';
import { playStageSound } from './sounds';
import { StageNews } from './stage-news';
import { nextKeyOf, type StageStatus } from './status';

/** Puts a stage together: its game, its view and its sounds. It stores each answer as it is given. */
export class StageRun {
  readonly view: StageView;
  readonly controller: RunController<StageSnapshot>;
  readonly status: Signal<StageStatus>;
  readonly nextKey = signal<string | undefined>(undefined);
  readonly showsKeyboard: Signal<boolean>;
  readonly news: StageNews;
  /** This gives the stage with its result, once its closing effects have been shown. */
  readonly closed: Promise<SavedStage>;
  private readonly game: StageGame;
  private readonly who = owner.peek();

  constructor(
    readonly saved: SavedStage,
    stage: Stage,
  ) {
    const { setup, log } = saved;
    this.game = log ? StageGame.resume(setup, decodeLog(log)) : new StageGame(setup);
    this.view = new StageView(stage, saved);
    this.controller = new RunController(this.game, this.view, {
      opensAtOnce: true,
      onTick: (snapshot): void => this.step(snapshot),
    });
    this.news = new StageNews(this.game.snapshot());
    this.status = this.news.status;
    this.showsKeyboard = signal(saved.choices.showsKeyboard === true);
    if (log) this.controller.pause('player');
    const ended = this.controller.ended.then(() => this.recordEnd());
    this.closed = this.controller.closed.then(() => ended);
  }

  readonly hint = (): void => this.controller.input({ type: 'command', code: COMMANDS.hint });

  readonly skipCard = (): void =>
    this.controller.input({ type: 'command', code: COMMANDS.knowThis });

  readonly sayAgain = (): void => {
    const { echo, card } = this.status.peek();
    if (this.controller.phase.peek() === 'running') this.say(echo ?? card);
  };

  /** Stores what has happened since the last tick. Call it when the ticks stop. */
  readonly save = (): void => {
    if (!this.game.over) this.store(this.game.takeStageEvents(), true);
  };

  private step(snapshot: StageSnapshot): void {
    this.nextKey.value = nextKeyOf(snapshot);
    const events = this.game.takeStageEvents();
    this.news.step(snapshot, events);
    for (const event of events) {
      this.view.react(event, snapshot);
      playStageSound(event, this.saved.setup.mode === 'boss');
      this.speakOf(event);
    }
    // A browser keeps no change to a history entry that is made while the page is left, so the stage is saved all along.
    const hasNews = events.some(({ type }) => type !== 'tracer' && type !== 'upgradeActed');
    this.store(events, hasNews || snapshot.tick % TICKS_PER_SECOND === 0);
    // The game ignores this command unless the sound has just been turned off or on.
    this.game.input({
      type: 'command',
      code: settings.peek().muted ? COMMANDS.soundOff : COMMANDS.soundOn,
    });
  }

  /** A word is said when it is met, asked by ear, missed or recalled, but never over a waiting Echo. */
  private speakOf(event: StageEvent): void {
    if (!('kind' in event) || event.kind === 'piece') return;
    const isAnswer =
      event.type === 'exposed' ||
      (event.type === 'destroyed' && ['recalled', 'helped'].includes(event.ending));
    const isQuestion =
      event.type === 'launched' && (event.kind === 'briefing' || event.kind === 'echo');
    if (isQuestion || (isAnswer && this.status.peek().echo === undefined)) this.say(event.word);
  }

  private say(word: number | undefined): void {
    if (word !== undefined && !settings.peek().muted) speak(this.saved.setup.words[word]!.text);
  }

  private store(events: readonly StageEvent[], savesLog: boolean): void {
    const reviews = events.flatMap((event): EventDraft[] =>
      event.type === 'evidence'
        ? [reviewDraft(this.saved.details[event.word]!, event.evidence)]
        : [],
    );
    if (reviews.length > 0) void recordAll(reviews, this.who);
    if (savesLog) keepStage({ ...this.saved, log: encodeLog(this.game.log()) });
  }

  private recordEnd(): SavedStage {
    const { id, setup, place, choices, details } = this.saved;
    this.store(this.game.takeStageEvents(), false);
    const result = this.game.finishStage();
    const { stars, wpm, upgrades, knownShips, keys, seconds } = result;
    const lesson = setup.mode === 'lesson' ? { targetWpm: choices.targetWpm, keys } : undefined;
    const facts: StageFacts = {
      place,
      stars,
      wpm,
      upgrades,
      knownShips,
      lesson,
    };
    // A word that landed unmet is offered under "Words to meet".
    const landed = this.game.finish().missedWords;
    const missed = details.flatMap((word) =>
      word && landed.includes(word.word) ? [listedEntryOf(word)] : [],
    );
    if (seconds > 0)
      void record({ ...STAGE_EVENT, id, seconds, ...facts, words: { missed } }, this.who);
    const ended = { ...this.saved, result };
    keepStage(ended);
    return ended;
  }
}
