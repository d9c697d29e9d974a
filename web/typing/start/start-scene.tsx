import './start.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MAX_NAME_CHARACTERS } from '../../../engine/player/name';
import { t } from '../../app/translate';
import { Icon } from '../../ui/icon';
import { RetryNotice } from '../../ui/retry-notice';
import { useFocus } from '../../ui/use-focus';
import type { Flow } from '../flow';
import { LevelChoice } from './level-choice';
import { WordRain } from './word-rain';

export function StartScene({ flow }: { readonly flow: Flow }): JSX.Element {
  const nameField = useFocus<HTMLInputElement>();
  const missing = flow.missing.value;
  const start = flow.start.state.value;
  const idleHint = missing
    ? t(`start.missing.${missing}`, { count: MAX_NAME_CHARACTERS })
    : t('start.ready');
  const isRude = start.status === 'failed' && start.failure.code === 'rude_name';
  useLayoutEffect(() => {
    if (!isRude) return;
    nameField.current?.focus();
    nameField.current?.select();
  }, [isRude, nameField]);

  return (
    <main class="start">
      <WordRain />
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
            onInput={(event) => flow.rename(event.currentTarget.value)}
            required
            aria-invalid={isRude || missing === 'tooLong' || missing === 'control'}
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
          <Icon name="enter" />
        </button>
        {isRude ? (
          <p id="start-hint" class="notice" role="alert">
            {t('errors.rude_name')}
          </p>
        ) : start.status === 'failed' && !missing ? (
          <RetryNotice message={start.failure.describe()} onRetry={flow.start.run} />
        ) : (
          <p id="start-hint" class="note" role="status">
            {start.status === 'pending' ? t('start.loading') : idleHint}
          </p>
        )}
      </form>
    </main>
  );
}
