import type { JSX } from 'preact';
import { MODES, type TypingRecord } from '../../../engine/typing';
import { LEVELS } from '../../../engine/words/word';
import { formatNumber, t } from '../../core/translate';
import { Summary } from '../../ui/summary';

export function Bests({ record }: { readonly record: TypingRecord }): JSX.Element {
  const shown = (value: number | undefined): string => (value ? formatNumber(value) : t('none'));
  return (
    <section class="panel bests">
      <h2 id="bests-title">{t('progress.bests')}</h2>
      <table aria-labelledby="bests-title">
        <thead>
          <tr>
            <th class="label" scope="col">
              {t('play.score')}
            </th>
            {LEVELS.map((level) => (
              <th key={level} class="label" scope="col">
                {t('level', { level })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {MODES.map((mode) => (
            <tr key={mode}>
              <th scope="row">{t(`modes.${mode}`)}</th>
              {LEVELS.map((level) => (
                <td key={level}>{shown(record.bestScores[`${mode} ${level}`])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Summary
        figures={[
          [t('result.maxCombo'), shown(record.bestCombo)],
          [t('result.typingSpeed'), shown(record.bestSpeed), t('play.wpm')],
        ]}
      />
    </section>
  );
}
