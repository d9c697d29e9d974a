import { levelByLength } from '../../../engine/words/points';
import { bareEntry } from '../../../engine/words/vocabulary';
import type { Results } from '../../../formats/live/answers';
import { writeCsv } from '../../../formats/table/write-csv';
import { saveFile } from '../../client/files';
import { addList } from '../../client/own-lists';
import { t } from '../../core/translate';
import { teamName } from '../parts';
import type { RoomSession } from '../room/room-session';

export function exportResults({ board, ticket }: RoomSession): void {
  const { rows, teams, round: number } = board.peek()!;
  const heading = [
    t('live.place'),
    t('start.name'),
    t('play.score'),
    t('live.figures.hits'),
    t('live.figures.misses'),
    t('live.figures.accuracy'),
    t('live.figures.streak'),
    ...(teams ? [t('live.figures.team')] : []),
  ];
  const lines = rows.map(
    ({ place, name, isBot, score, hits, misses, accuracy, maxCombo, team }) => [
      place,
      isBot ? `${name} (${t('live.bot')})` : name,
      score,
      hits,
      misses,
      accuracy,
      maxCombo,
      ...(teams ? [teamName(team)] : []),
    ],
  );
  saveFile(
    `cybertyper-live-${ticket.code}-${number}.csv`,
    [writeCsv([heading, ...lines])],
    'text/csv',
  );
}

export async function saveHardestWords(title: string, { hardest }: Results): Promise<void> {
  const words = hardest.map(({ text, entry }) => ({
    level: levelByLength(text),
    ...(entry ?? bareEntry(text)),
  }));
  await addList(t('live.host.listName', { title }), words);
}
