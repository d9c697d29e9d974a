import './start.css';
import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { MAX_NAME_CHARACTERS } from '../../../engine/player/name';
import { offline } from '../../client/connection';
import { fetchCode } from '../../client/failure';
import { t } from '../../core/translate';
import { playSound } from '../../stage/sound/sound';
import { Icon } from '../../ui/icon';
import { NextStepsContext } from '../../ui/next-steps-slot';
import { RetryNotice } from '../../ui/retry-notice';
import { Task } from '../../ui/task';
import { type Choices, PLAY_MODES } from '../choices';
import type { SceneFlow } from '../flow';
import { needsLevel } from '../practice/choice';
import { LevelChoice } from './level-choice';
import { NameField } from './name-field';
import { StartFailure } from './start-failure';
import { WordRain } from './word-rain';

export function StartScene({ flow }: { readonly flow: SceneFlow }): JSX.Element {
  const NextSteps = useContext(NextStepsContext);
  const { choices } = flow;
  const mode = choices.mode.value;
  const missing = choices.missing.value;
  const start = flow.start.state.value;
  const idleHint = missing
    ? t(`start.missing.${missing}`, { count: MAX_NAME_CHARACTERS })
    : t('start.ready');
  const failure = start.status === 'failed' ? start.failure : undefined;
  const isNameRefused = failure?.code === 'rude_name' || failure?.code === 'name_taken';
  const isPractice = mode === 'practice';

  return (
    <main class="start">
      <WordRain />
      <h1>
        {t('title.name')} <span>{t('title.year')}</span>
      </h1>
      <p class="tagline" aria-live="polite">
        {t(`start.taglines.${mode}`)}
      </p>
      <ModeChoice choices={choices} />
      <form
        class="panel"
        onSubmit={(event) => {
          event.preventDefault();
          flow.start.run();
        }}
      >
        {isPractice ? (
          <LazyPracticeForm choices={choices} />
        ) : (
          <NameField choices={choices} isRefused={isNameRefused} />
        )}
        {(!isPractice || needsLevel(choices.practice.value)) && (
          <LevelChoice chosen={choices.level} withPace={!isPractice} />
        )}
        <button
          class="button primary"
          disabled={missing !== undefined}
          aria-describedby="start-hint"
        >
          {t('start.start')}
          <Icon name="enter" />
        </button>
        {failure && !missing ? (
          <StartFailure flow={flow} failure={failure} />
        ) : (
          <p id="start-hint" class="note" role="status">
            {offline.value && <strong>{t('start.offline')} </strong>}
            {start.status === 'pending' ? t('start.loading') : idleHint}
          </p>
        )}
      </form>
      <NextSteps />
    </main>
  );
}

/**
 * The modes are buttons, so that the page's only radio inputs are the three levels, of which none
 * is preselected.
 */
function ModeChoice({ choices }: { readonly choices: Choices }): JSX.Element {
  return (
    <div class="modes" role="group" aria-label={t('leaderboard.filters.mode')}>
      {PLAY_MODES.map((mode) => (
        <button
          key={mode}
          type="button"
          aria-pressed={mode === choices.mode.value}
          onClick={() => {
            choices.mode.value = mode;
            playSound('select');
          }}
        >
          {t(`modes.${mode}`)}
        </button>
      ))}
    </div>
  );
}

function LazyPracticeForm({ choices }: { readonly choices: Choices }): JSX.Element {
  const code = useMemo(
    () => Task.started(() => fetchCode(import('../practice/practice-form'))),
    [],
  );
  const state = code.state.value;
  if (state.status === 'done') return <state.value.PracticeForm choices={choices} />;
  if (state.status === 'failed') {
    return <RetryNotice message={state.failure.describe()} onRetry={code.run} />;
  }
  return <p class="note">{t('loading')}</p>;
}
