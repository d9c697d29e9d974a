import { COMMANDS, type StageEvent, type StageSnapshot } from '../../../engine/campaign';
import type { Input } from '../../../engine/field';
import { type SeatGame, stageSetupOf } from '../../../engine/live';
import { reviewDraft } from '../../../engine/memory/review';
import { bareEntry, type DetailedWord } from '../../../engine/words/vocabulary';
import type { OpenSeat } from '../../../formats/live/seat-link';
import { playStageSound } from '../../campaign/play/sounds';
import { StageNews } from '../../campaign/play/stage-news';
import { StageView } from '../../campaign/view/stage-view';
import { owner } from '../../client/account';
import { record } from '../../client/progress';
import { RunController, STALL_MS } from '../../field/run-controller';
import type { Stage } from '../../stage/stage';
import type { OwnSeat } from '../room/own-seat';
import type { RoomSession } from '../room/room-session';

/** Runs a seat's field while the room's clock runs. A key is judged here, and the network never stands in its way. */
export class SeatRun extends RunController<StageSnapshot> {
  readonly news: StageNews;
  declare readonly view: StageView;
  private readonly seatGame: SeatGame;
  private readonly who = owner.peek();

  constructor(
    private readonly session: RoomSession,
    private readonly seat: OwnSeat,
    private readonly open: OpenSeat,
    stage: Stage,
    /** Only the words that are asked by their picture have these. */
    details: readonly (DetailedWord | undefined)[],
  ) {
    const { game } = open.feed;
    super(game, new StageView(stage, { setup: stageSetupOf(open.setup), details }), {
      opensAtOnce: true,
      onTick: (snapshot) => this.showTick(snapshot),
    });
    this.seatGame = game;
    this.news = new StageNews(game.snapshot());
    if (!this.mayPlay()) this.phase.value = 'paused';
  }

  readonly hint = (): void => this.input({ type: 'command', code: COMMANDS.hint });

  override frame(elapsedMs: number): void {
    if (!this.mayPlay()) this.pause('player');
    else this.phase.value = 'running';
    // After a long frame the seat's clock falls behind the room's, so that no word lands unseen.
    super.frame(Math.min(elapsedMs, STALL_MS));
  }

  override input(input: Input): void {
    super.input(input);
    if (input.type !== 'edit') this.seat.send();
  }

  private mayPlay(): boolean {
    return (
      this.session.phase.peek() === 'playing' ||
      (this.seat.isSending.peek() && this.session.addedSecondsOf(this.open) > 0)
    );
  }

  private showTick(snapshot: StageSnapshot): void {
    const events = this.seatGame.takeStageEvents();
    this.news.step(snapshot, events);
    for (const event of events) {
      this.view.react(event, snapshot);
      playStageSound(event, false);
      this.recordReview(event);
    }
  }

  /** On a shared seat nobody knows whose answer it was, so it is no review. */
  private recordReview(event: StageEvent): void {
    if (event.type !== 'evidence' || this.session.view.peek()?.seat?.isShared) return;
    const { text, entry } = this.open.setup.words[event.word]!;
    void record(reviewDraft({ ...bareEntry(text), listed: entry }, event.evidence), this.who);
    this.seat.keep();
  }
}
