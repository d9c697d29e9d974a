import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { AutosavedGame } from '../../client/autosaved-game';
import type { InPlay } from '../../client/saved-game-store';
import { t } from '../../core/translate';
import { startFrameLoop } from '../../stage/frame-loop';
import { isTouchScreen, refocusField } from '../../ui/keys';
import { LeaveDialog } from '../../ui/leave-dialog';
import { Screen } from '../../ui/screen';
import { useOpenGame } from '../../ui/use-open-game';
import { Guide } from '../guide';
import { ArenaView } from '../view/arena-view';
import { MoveAnimator } from '../view/move-animator';
import { Arena } from './arena';
import { Controls } from './controls';
import { InputBar } from './input-bar';
import { MoveLog } from './move-log';
import { HandOver } from './overlays';
import './play.css';

/** After a slow frame, the animations advance by no more than this. */
const LONGEST_STEP_MS = 500;

interface Props {
  readonly controls: Controls;
  /** A game that is kept in this browser is saved while the screen is open. */
  readonly autosaved?: Pick<AutosavedGame<InPlay>, 'open'>;
  /** `mayMove` is false during an animation or a dialog. */
  readonly onFrame?: (elapsedMs: number, stepMs: number, mayMove: boolean) => void;
  /** This is shown once the last move has been. */
  readonly ending: ComponentChildren;
  /** The note says what leaving does. With no note, it needs no confirmation. */
  readonly leave: { readonly note?: string; readonly onLeave: () => void };
  /** The children stand under the log. */
  readonly children?: ComponentChildren;
}

/** This is the whole screen of a duel. */
export function TableScene({
  controls,
  autosaved,
  onFrame,
  ending,
  leave,
  children,
}: Props): JSX.Element {
  const { controller } = controls;
  const animator = useMemo(() => new MoveAnimator(controller.match.peek()), [controller]);
  const host = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const shown = animator.shown.value;
  const phase = controls.phase.value;
  const dialog = controls.dialog.value;
  const goal = <p class="note goal">{t('duel.guide.goal')}</p>;
  const open = (name: typeof dialog): void => void (controls.dialog.value = name);

  useLayoutEffect(() => animate(controls, animator, host.current!, onFrame), [controller]);
  useLayoutEffect(() => {
    if (!dialog && !isTouchScreen()) refocusField(input.current);
  }, [dialog]);
  // A pressed button may have been removed, and then the text field takes the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body && !isTouchScreen()) refocusField(input.current);
  }, [controls.tags.value, shown]);
  useLayoutEffect(() => {
    if (dialog === 'leave' && !leave.note) leave.onLeave();
  }, [dialog]);
  useOpenGame(autosaved, (event) => pressKey(controls, input.current!, event));

  return (
    <Screen mood="rest" hasTopBar>
      <main class="duel duel-table">
        <h1 class="spoken">{t('duel.title')}</h1>
        {goal}
        <Arena controls={controls} duel={shown.duel} stageHost={host}>
          {phase === 'handOver' && <HandOver controls={controls} />}
          {phase === 'over' && shown === controller.match.value && ending}
        </Arena>
        <InputBar controls={controls} input={input} />
        <div class="panel side">
          <p class="round">
            <span class="label">{t('duel.play.round')}</span>{' '}
            <b class="figure">{shown.duel.round}</b>
          </p>
          {goal}
          <MoveLog controller={controller} shown={shown} />
          {children}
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
        {dialog === 'leave' && leave.note && (
          <LeaveDialog note={leave.note} onLeave={leave.onLeave} onClose={() => open(undefined)} />
        )}
      </main>
    </Screen>
  );
}

/** Starts the animations. Returns a function that stops them. */
function animate(
  controls: Controls,
  animator: MoveAnimator,
  host: HTMLElement,
  onFrame: Props['onFrame'],
): () => void {
  const { controller } = controls;
  const view = new ArenaView(controller.stage, host);
  animator.view = view;
  const stopFollowing = controller.match.subscribe((match) => animator.follow(match));
  const stopFrames = startFrameLoop((elapsedMs) => {
    const stepMs = Math.min(elapsedMs, LONGEST_STEP_MS);
    animator.frame(stepMs * Math.max(1, controls.speed.peek()));
    onFrame?.(elapsedMs, stepMs, !animator.isBusy && !controls.dialog.peek());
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
    // Without this, the browser would close the dialog that the same key press opens.
    event.preventDefault();
    if (!event.repeat) controls.escape();
  } else if (event.key === 'Enter') {
    controls.text.value = '';
  } else if (event.key.length === 1 || event.key === 'Backspace') {
    // The focus moves before the key takes effect, so the character goes into the field.
    field.focus({ preventScroll: true });
  }
}
