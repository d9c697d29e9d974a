import './play.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_TEXT_CHARACTERS } from '../../../engine/typing';
import { t } from '../../app/translate';
import { startFrameLoop } from '../../stage/frame-loop';
import { bindControls, showText } from './controls';
import { FeverTimer, Hud } from './hud';
import { PauseDialog } from './pause-dialog';
import type { Run } from './run';

export function PlayScene({ run }: { readonly run: Run }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const phase = run.phase.value;
  const paused = phase === 'paused';

  useLayoutEffect(() => attach(run, host.current!, input.current!), [run]);
  useLayoutEffect(() => {
    if (!paused) input.current?.focus();
  }, [paused]);

  return (
    <main class="play">
      <Hud hud={run.hud} />
      <div class="arena">
        <div class="field" ref={host} />
        <FeverTimer hud={run.hud} />
        {(phase === 'opening' || phase === 'resuming') && <Countdown run={run} />}
        {phase === 'closing' && (
          <p class="banner closing">{t(`play.ended.${run.result().reason}`)}</p>
        )}
      </div>
      <footer class="console">
        <p class="label">
          {t('level', { level: run.setup.level })} · {t('classic')}
        </p>
        <input
          class="text-box"
          ref={input}
          aria-label={t('play.typeHere')}
          aria-invalid={run.hud.mistyped}
          placeholder={t('play.typeHere')}
          maxLength={MAX_TEXT_CHARACTERS}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
        />
        <button type="button" class="label" onClick={run.pause}>
          <kbd aria-hidden="true">{t('play.pauseKey')}</kbd> {t('play.pause')}
        </button>
      </footer>
      {paused && <PauseDialog run={run} />}
    </main>
  );
}

function Countdown({ run }: { readonly run: Run }): JSX.Element {
  const step = run.countdown.value;
  return (
    <p class="banner" key={step}>
      {step}
    </p>
  );
}

/** Puts the run on the page and sets it going. Returns what undoes that. */
function attach(run: Run, host: HTMLElement, field: HTMLInputElement): () => void {
  const listeners = new AbortController();
  bindControls(run, field, listeners.signal);
  run.view.mount(host);
  const stopFrames = startFrameLoop((elapsedMs) => {
    run.frame(elapsedMs);
    showText(run, field);
  });
  return (): void => {
    stopFrames();
    listeners.abort();
    run.view.destroy();
  };
}
