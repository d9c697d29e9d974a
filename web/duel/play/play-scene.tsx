import './play.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../../core/translate';
import { startFrameLoop } from '../../stage/frame-loop';
import { giveCaret, isTouchScreen } from '../../ui/keys';
import { LeaveDialog } from '../../ui/leave-dialog';
import { Screen } from '../../ui/screen';
import { Segments } from '../../ui/segments';
import { useOpenGame } from '../../ui/use-open-game';
import { Guide } from '../guide';
import { nameOf } from '../names';
import { ArenaView } from '../view/arena-view';
import { Director } from '../view/director';
import { Arena } from './arena';
import { BotDriver } from './bot-driver';
import { Console } from './console';
import type { DuelController } from './controller';
import { Controls, SPEEDS } from './controls';
import { Ending, HandOver } from './curtains';
import { MoveLog } from './move-log';

/** After a stall the effects skip ahead by no more than this. */
const LONGEST_STEP_MS = 500;

export function PlayScene({ controller }: { readonly controller: DuelController }): JSX.Element {
  const [controls, director, bots] = useMemo(
    () =>
      [
        new Controls(controller),
        new Director(controller.match.peek()),
        new BotDriver(controller),
      ] as const,
    [controller],
  );
  const host = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const shown = director.shown.value;
  const phase = controls.phase.value;
  const dialog = controls.dialog.value;
  const isWatched = controller.humans.length === 0;
  const goal = <p class="note goal">{t('duel.guide.goal')}</p>;
  const open = (name: typeof dialog): void => void (controls.dialog.value = name);

  useLayoutEffect(() => animate(controls, director, bots, host.current!), [controller]);
  useLayoutEffect(() => {
    if (!dialog && !isTouchScreen()) giveCaret(input.current);
  }, [dialog]);
  // A button that was pressed may be gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body && !isTouchScreen()) giveCaret(input.current);
  }, [controls.tags.value, shown]);
  useOpenGame(controller, (event) => pressKey(controls, input.current!, event));

  return (
    <Screen mood="rest" hasTopBar>
      <main class="duel duel-table">
        <h1 class="spoken">{t('duel.title')}</h1>
        {goal}
        <Arena controls={controls} duel={shown.duel} stageHost={host}>
          {phase === 'curtain' && <HandOver controls={controls} />}
          {phase === 'over' && shown === controller.match.value && <Ending controls={controls} />}
        </Arena>
        <Console controls={controls} input={input} />
        <div class="panel side">
          <p class="round">
            <span class="label">{t('duel.play.round')}</span>{' '}
            <b class="figure">{shown.duel.round}</b>
          </p>
          {goal}
          <MoveLog controller={controller} shown={shown} />
          {isWatched && (
            <Segments
              legend={t('replay.speed')}
              choices={SPEEDS}
              chosen={controls.speed.value}
              textOf={(speed) => (speed === 0 ? t('play.pause') : `×${speed}`)}
              onChoose={(speed) => (controls.speed.value = speed)}
            />
          )}
          <div class="buttons">
            <button type="button" class="button small" onClick={() => open('guide')}>
              {t('duel.guide.short')}
            </button>
            <button
              type="button"
              class="button small"
              disabled={phase === 'over'}
              onClick={() => open('leave')}
            >
              {t('leave.button')}
            </button>
          </div>
        </div>
        {dialog === 'guide' && <Guide onClose={() => open(undefined)} />}
        {dialog === 'leave' && (
          <LeaveDialog
            note={leavingMeans(controller)}
            onLeave={() => {
              controller.leave();
              if (!controller.hasPersonMoved) controls.choose('set-up');
            }}
            onClose={() => open(undefined)}
          />
        )}
      </main>
    </Screen>
  );
}

function leavingMeans({ humans, saved, match, hasPersonMoved }: DuelController): string {
  if (humans.length === 0) return t('duel.play.leaveWatched');
  if (!hasPersonMoved) return t('duel.play.leaveUnplayed');
  if (humans.length === 1) return t('duel.play.leave');
  return t('duel.play.leaveFriend', { name: nameOf(saved.choice.seats, match.value.duel.turn) });
}

/** Sets the stage and the bots going. Returns what stops them. */
function animate(
  controls: Controls,
  director: Director,
  bots: BotDriver,
  host: HTMLElement,
): () => void {
  const { controller } = controls;
  const view = (director.view = new ArenaView(controller.stage, host));
  const stopFollowing = controller.match.subscribe((match) => director.follow(match));
  const stopFrames = startFrameLoop((elapsedMs) => {
    const stepMs = Math.min(elapsedMs, LONGEST_STEP_MS);
    controller.passTime(elapsedMs);
    director.frame(stepMs * Math.max(1, controls.speed.peek()));
    bots.frame(stepMs * controls.speed.peek(), !director.isBusy && !controls.dialog.peek());
    view.draw(stepMs);
  });
  return (): void => {
    stopFrames();
    stopFollowing();
    view.destroy();
  };
}

function pressKey(controls: Controls, field: HTMLInputElement, event: KeyboardEvent): void {
  if (event.key === 'Escape') {
    // Or the browser would close the dialog that this very press opens.
    event.preventDefault();
    if (!event.repeat) controls.escape();
  } else if (event.key === 'Enter') controls.text.value = '';
  // Done before the key takes effect, so its character lands in the field.
  else if (event.key.length === 1 || event.key === 'Backspace')
    field.focus({ preventScroll: true });
}
