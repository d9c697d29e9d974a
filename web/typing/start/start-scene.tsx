import './start.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { MAX_NAME_CHARACTERS } from '../../../engine/player/name';
import { t } from '../../app/translate';
import { RetryNotice } from '../../ui/retry-notice';
import { useFocus } from '../../ui/use-focus';
import type { Flow } from '../flow';
import { preloadPlayCode } from '../play/load';
import { LevelChoice } from './level-choice';

export function StartScene({ flow }: { readonly flow: Flow }): JSX.Element {
  const nameField = useFocus<HTMLInputElement>();
  useEffect(preloadPlayCode, []);
  const missing = flow.missing.value;
  const start = flow.start.state.value;
  const idleHint = missing
    ? t(`start.missing.${missing}`, { max: MAX_NAME_CHARACTERS })
    : t('start.ready');

  return (
    <main class="start">
      <h1>
        {t('title.name')} <span>{t('title.year')}</span>
      </h1>
      <p class="tagline">{t('start.tagline')}</p>
      <form
        class="panel"
        onSubmit={(event) => {
          event.preventDefault();
          flow.start.run();
        }}
      >
        <div>
          <label class="label" for="player-name">
            {t('start.name')}
          </label>
          <input
            id="player-name"
            class="text-box"
            ref={nameField}
            value={flow.name.value}
            onInput={(event) => (flow.name.value = event.currentTarget.value)}
            required
            aria-invalid={missing === 'tooLong' || missing === 'control'}
            aria-describedby="start-hint"
            autocomplete="off"
            spellcheck={false}
          />
        </div>
        <LevelChoice chosen={flow.level} />
        <button
          class="button primary"
          disabled={missing !== undefined}
          aria-describedby="start-hint"
        >
          {t('start.start')}
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M14 2v7H3m4-4L3 9l4 4" />
          </svg>
        </button>
        {start.status === 'failed' && !missing ? (
          <RetryNotice message={start.cause} onRetry={flow.start.run} />
        ) : (
          <p id="start-hint" class="note" role="status">
            {start.status === 'pending' ? t('start.loading') : idleHint}
          </p>
        )}
      </form>
    </main>
  );
}
