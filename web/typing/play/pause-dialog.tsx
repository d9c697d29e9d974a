import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../app/translate';
import type { Run } from './run';

export function PauseDialog({ run }: { readonly run: Run }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog class="panel pause" ref={dialog} aria-labelledby="pause-title" onClose={run.resume}>
      <h2 id="pause-title">{t('play.paused')}</h2>
      <button type="button" class="button primary" onClick={run.resume}>
        {t('play.resume')}
      </button>
      <button type="button" class="button" onClick={run.end}>
        {t('play.endRun')}
      </button>
      <p class="note">{t('play.pausedNote')}</p>
    </dialog>
  );
}
