import './field-screen.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isRunInPlay } from '../client/sync-state';
import { t } from '../core/translate';
import { startFrameLoop } from '../stage/frame-loop';
import { shake } from '../stage/shake';
import { refocusField } from '../ui/keys';
import { useLeaveWarning } from '../ui/use-leave-warning';
import { usePlayerHold } from '../ui/use-player-hold';
import { Console } from './console';
import { Hud, Splashes, Vignette } from './hud';
import type { ConnectMoves } from './move-source';
import { PauseDialog } from './pause-dialog';
import type { RunController } from './run-controller';

interface Props {
  readonly run: RunController;
  readonly connectMoves: ConnectMoves;
  /** The legend says, beside the text box, what is being played. */
  readonly legend: ComponentChildren;
  /** The pause dialog says with this text what ending the run would do. Without it, the player cannot pause, and leaving loses nothing. */
  readonly endingNote?: string;
  /** This takes the place of the HUD's WPM. */
  readonly status?: ComponentChildren;
  /** This takes the place of the HUD's HP. */
  readonly gauge?: ComponentChildren;
  /** These stand before the console's own buttons. */
  readonly buttons?: ComponentChildren;
  /** These are shown in the arena, behind the words. */
  readonly children?: ComponentChildren;
}

/** This is the whole screen of a run: the HUD, the field, the console and the pause dialog. */
export function FieldScreen(props: Props): JSX.Element {
  const { run, connectMoves, legend, endingNote, status, gauge, buttons, children } = props;
  const host = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const phase = run.phase.value;
  const paused = phase === 'paused';

  const canPause = endingNote !== undefined;
  usePlayerHold();
  useLeaveWarning(canPause && phase !== 'closing');
  useLayoutEffect(() => {
    isRunInPlay.value = true;
    return (): void => void (isRunInPlay.value = false);
  }, []);
  useLayoutEffect(() => startRun(run, connectMoves, host.current!, input.current!), [run]);
  useLayoutEffect(() => {
    if (!paused) refocusField(input.current);
  }, [paused]);

  return (
    <main class="play">
      <Vignette hud={run.hud} />
      <Hud hud={run.hud} status={status} gauge={gauge} />
      <div class="arena">
        {children}
        <Splashes hud={run.hud} />
        {(phase === 'opening' || phase === 'resuming') && <Countdown run={run} />}
        <div class="field" ref={host} />
        <div aria-live="polite">
          {phase === 'closing' && (
            <p class="banner closing">{t(`play.ended.${run.result().reason}`)}</p>
          )}
        </div>
      </div>
      <Console run={run} input={input} {...{ legend, buttons, canPause }} />
      <p class="spoken" aria-live="polite">
        {run.hud.news}
      </p>
      <p class="spoken" aria-live="polite" lang="en">
        {run.hud.nextWord}
      </p>
      {paused && canPause && <PauseDialog run={run} endingNote={endingNote} />}
    </main>
  );
}

function Countdown({ run }: Pick<Props, 'run'>): JSX.Element {
  const step = run.countdown.value;
  return (
    <p class="banner" key={step}>
      {step}
    </p>
  );
}

/** Puts the run on the page and starts its frames. Returns a function that undoes that. */
function startRun(
  run: RunController,
  connectMoves: ConnectMoves,
  host: HTMLElement,
  input: HTMLInputElement,
): () => void {
  const listeners = new AbortController();
  run.view.mount(host, () => run.pause('graphics'));
  const moves = connectMoves(run, input, listeners.signal);
  const stopShaking = run.hud.miss.subscribe((miss) => {
    if (miss) shake(host.closest('main'));
  });
  const stopFrames = startFrameLoop((elapsedMs) => {
    run.frame(elapsedMs);
    moves.afterFrame();
  });
  return (): void => {
    stopFrames();
    stopShaking();
    listeners.abort();
    run.view.destroy();
  };
}
