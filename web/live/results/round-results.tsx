import type { JSX } from 'preact';
import type { Results } from '../../../formats/live/answers';
import { formatNumber, t } from '../../core/translate';
import { coloured, teamName } from '../parts';
import { Hardest } from './hardest';
import './results.css';

const MEDALS = ['amber', 'cyan', 'pink'];

/** Shows the podium, the awards and the room's hardest words. */
export function RoundResults({ results }: { readonly results: Results }): JSX.Element {
  const { podium, teams, boss, awards, hardest, isSettled } = results;
  const steps = podium.filter((row, rank) => row.place !== podium[rank - 1]?.place);
  const [best, second] = teams ?? [];
  return (
    <div class="round-results">
      <section class="winners" aria-label={t('live.results.podium')}>
        {boss && (
          <h2 class={boss.left === 0 ? 'verdict won' : 'verdict'}>
            {t(boss.left === 0 ? 'live.results.bossBeaten' : 'live.results.bossEscaped')}
          </h2>
        )}
        {best && (
          <h2 class="verdict" style={coloured(best.team)}>
            {best.score === second?.score
              ? t('live.results.draw')
              : t('live.results.teamWins', { team: teamName(best.team) })}
          </h2>
        )}
        {teams && (
          <p class="team-scores">
            {teams.map(({ team, score }) => (
              <span key={team} style={coloured(team)}>
                {teamName(team)} {formatNumber(score)}
              </span>
            ))}
          </p>
        )}
        <p class="note unsettled" role="status">
          {!isSettled && t('live.results.unsettled')}
        </p>
        {podium.length === 0 && <p>{t('live.results.noScores')}</p>}
        <ol class="podium">
          {steps.map(({ score, place }) => (
            <li
              key={place}
              style={{ '--colour': `var(--${MEDALS[place - 1]!})`, '--place': place }}
            >
              <p>
                {podium
                  .filter((row) => row.place === place)
                  .map(({ seatId, name }) => (
                    <bdi key={seatId}>{name}</bdi>
                  ))}
              </p>
              <span class="figure">{formatNumber(score)}</span>
              <b>{place}</b>
            </li>
          ))}
        </ol>
        <dl class="awards">
          {awards.map(({ award, name, figure }) => (
            <div key={award} class="panel">
              <dt class="label">{t(`live.awards.${award}`)}</dt>
              <dd>
                <bdi>{name}</bdi>{' '}
                <span>
                  {award === 'accurate'
                    ? t('percent', { value: figure })
                    : award === 'improved'
                      ? `+${figure}`
                      : figure}
                </span>
              </dd>
            </div>
          ))}
        </dl>
      </section>
      {hardest.length > 0 && <Hardest title={t('live.results.hardest')} words={hardest} />}
    </div>
  );
}
