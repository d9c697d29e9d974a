import type { JSX } from 'preact';
import { type GameFacts, languageOf } from '../../../engine/crush';
import { t } from '../../app/translate';
import { Word } from '../word';

/** Its grid, moves and language. */
export function describeGame({ setup, day }: Pick<GameFacts, 'setup' | 'day'>): string {
  return [
    t('crush.size', { side: setup.side }),
    t('crush.moves', { count: setup.moves }),
    t(day ? 'modes.crush-daily' : `crush.languages.${languageOf(setup.dictionary)}`),
  ].join(' · ');
}

export function LongestWord({ game }: { readonly game: GameFacts | undefined }): JSX.Element {
  if (!game?.totals.longestWord) return <>{t('none')}</>;
  return <Word text={game.totals.longestWord} language={languageOf(game.setup.dictionary)} />;
}
