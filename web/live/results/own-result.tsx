import type { JSX } from 'preact';
import type { Results } from '../../../formats/live/answers';
import { formatNumber, t } from '../../core/translate';

export function OwnResult({
  own,
  of,
}: {
  readonly own: NonNullable<Results['own']>;
  readonly of: number;
}): JSX.Element {
  const figures = [
    [t('live.place'), `${own.place} / ${of}`],
    [t('play.score'), formatNumber(own.score)],
    [t('live.figures.hits'), `${own.hits} / ${own.hits + own.misses}`],
    [t('live.figures.accuracy'), t('percent', { value: own.accuracy })],
    [t('live.figures.streak'), formatNumber(own.maxCombo)],
  ];
  return (
    <section class="panel own-result" aria-label={t('live.results.own')}>
      <dl class="summary">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt class="label">{label}</dt>
            <dd class="figure">{figure}</dd>
          </div>
        ))}
      </dl>
      {own.hardWords.length > 0 && (
        <>
          <h2 class="label">{t('live.results.toPractise')}</h2>
          <ul class="own-words">
            {own.hardWords.map(({ text, clue }, place) => (
              <li key={place}>
                <b lang="en">{text}</b> <bdi class="note">{clue?.text}</bdi>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
