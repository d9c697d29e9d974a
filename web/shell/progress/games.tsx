import type { ComponentType, JSX } from 'preact';
import { CRUSH_RECORD, summarise } from '../../../engine/crush';
import { againstBots, DUEL_RECORD } from '../../../engine/duel';
import type { ProgressEvent } from '../../../engine/progress/event';
import { fold } from '../../../engine/progress/repeats';
import { countAnswers, EXAMS, STUDY_RECORD } from '../../../engine/study';
import { STUDY_GUARD } from '../../../formats/study/progress-guard';
import { derive } from '../../client/progress';
import { loadProgressPage } from '../../typing';
import { GuestStorageNotice } from '../../ui/guest-storage-notice';
import '../../ui/locales';
import { Link } from '../../core/router';
import { formatNumber, t } from '../../core/translate';
import { Summary } from '../../ui/summary';
import { useStored } from '../../ui/use-stored';

const SHOWN = [CRUSH_RECORD, DUEL_RECORD, STUDY_RECORD] as const;
const IMPORT_RULES = { readers: [...SHOWN, EXAMS], guards: [STUDY_GUARD], figuresOf };

/** Type's Progress page with the other games in it. They cannot be its own, since games are apart. */
export async function load(): Promise<{ Page: ComponentType }> {
  const { ProgressPage } = await loadProgressPage();
  return {
    Page: (): JSX.Element => (
      <ProgressPage importRules={IMPORT_RULES}>
        <OtherGames />
        <GuestStorageNotice />
      </ProgressPage>
    ),
  };
}

/** The other games' figures in the preview of an import. */
function figuresOf(events: readonly ProgressEvent[]): [string, number][] {
  const { games, gold } = fold(CRUSH_RECORD, events);
  const { won, lost, drawn } = againstBots(fold(DUEL_RECORD, events));
  return [
    [t('progressImport.crushGames'), games.size],
    [t('progressImport.gold'), gold],
    [t('progressImport.duels'), won + lost + drawn],
    [t('progressImport.answers'), answersIn(fold(STUDY_RECORD, events))],
  ];
}

function answersIn({ courses }: ReturnType<typeof STUDY_RECORD.empty>): number {
  return [...courses.values()].reduce((sum, record) => sum + countAnswers({ record }), 0);
}

function OtherGames(): JSX.Element | null {
  const states = useStored(() => derive(...SHOWN));
  if (!states) return null;
  const [crush, duel, study] = states;
  const { games, bestScore } = summarise(crush);
  const panels = [
    ['crush', { played: games, best: bestScore }],
    ['duel', againstBots(duel)],
    ['study', { answers: answersIn(study) }],
  ] as const;
  return (
    <div class="other-games">
      {panels.map(([game, figures]) => (
        <section key={game} class="panel">
          <h2>
            <Link to={game}>{t(`nav.${game}`)}</Link>
          </h2>
          <Summary
            figures={Object.entries<number>(figures).map(([name, figure]) => [
              t(`progress.others.${name as 'played'}`),
              formatNumber(figure),
            ])}
          />
          {game === 'duel' && <p class="note">{t('onlyBots')}</p>}
        </section>
      ))}
    </div>
  );
}
