import './result.css';
import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../engine/core/tick';
import type { RunResult } from '../../../engine/typing';
import { formatDuration, formatNumber, t } from '../../app/translate';
import { RetryNotice } from '../../ui/retry-notice';
import { useFocus } from '../../ui/use-focus';
import type { Flow } from '../flow';
import { Board } from './board';
import { MissedWords } from './missed-words';
import type { Outcome } from './outcome';

interface Props {
  readonly flow: Flow;
  readonly outcome: Outcome;
}

export function ResultScene({ flow, outcome }: Props): JSX.Element {
  // Not a button: a player who is still typing would press it with the next Enter.
  const heading = useFocus<HTMLHeadingElement>();
  const { playerName, level, result } = outcome;
  const start = flow.start.state.value;

  return (
    <main class="result">
      <h1 ref={heading} tabIndex={-1}>
        <span class="label">
          {t('result.finalScore')} · {t('level', { level })} · {t('classic')} ·{' '}
          <bdi>{playerName}</bdi>
        </span>{' '}
        <span class="final-score">{formatNumber(result.score)}</span>
      </h1>
      <Summary result={result} />
      <MissedWords words={outcome.missedWords} />
      <Board outcome={outcome} />
      <div class="actions">
        <button
          type="button"
          class="button primary"
          disabled={start.status === 'pending'}
          onClick={flow.newGame}
        >
          {t('result.newGame')}
        </button>
        <button type="button" class="button" onClick={flow.start.run}>
          {t('result.playAgain')}
        </button>
        {start.status === 'pending' && (
          <p class="note" role="status">
            {t('start.loading')}
          </p>
        )}
        {start.status === 'failed' && (
          <RetryNotice message={start.cause} onRetry={flow.start.run} />
        )}
      </div>
    </main>
  );
}

function Summary({ result }: { readonly result: RunResult }): JSX.Element {
  const { maxCombo, wpm, typingSpeedWpm, accuracyPercent: accuracy, ticks } = result;
  const figures = [
    [t('result.maxCombo'), formatNumber(maxCombo)],
    [t('play.wpm'), formatNumber(wpm)],
    [t('result.typingSpeed'), formatNumber(typingSpeedWpm), t('play.wpm')],
    [t('result.accuracy'), accuracy === null ? t('none') : t('percent', { value: accuracy })],
    [t('result.time'), formatDuration(ticks / TICKS_PER_SECOND)],
  ];
  return (
    <dl class="summary">
      {figures.map(([label, figure, unit]) => (
        <div key={label}>
          <dt class="label">{label}</dt>
          <dd class="figure">
            {figure}
            {unit && <small class="label">{unit}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
