import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Random } from '../../../engine/core/random';
import { WORD_MEMORY } from '../../../engine/memory/word-memory';
import { getCachedBank } from '../../client/cached-bank';
import { randomSeed } from '../../client/database';
import { derive } from '../../client/progress';
import { t } from '../../core/translate';
import { ChoiceButton } from '../../duel/play/choice-button';
import { ChoiceWords } from '../../duel/play/choice-words';
import { Controls } from '../../duel/play/controls';
import { Ending } from '../../duel/play/overlays';
import { TableScene } from '../../duel/play/table-scene';
import { openStage } from '../../stage/open-stage';
import { RoundControls } from '../host/round-controls';
import type { RoomSession } from '../room/room-session';
import { RemoteTable } from './remote-table';
import '../../duel/duel.css';
import '../../duel/locales';

export async function openDuelScene(
  session: RoomSession,
  onLeave: () => void,
): Promise<JSX.Element> {
  const [stage, bank = [], [memory]] = await Promise.all([
    openStage({ mono: 'A' }),
    getCachedBank(),
    derive(WORD_MEMORY),
  ]);
  const words = new ChoiceWords(bank, 1, memory, new Random(randomSeed()), []);
  return (
    <DuelScene session={session} create={() => new RemoteTable(session, stage, words, onLeave)} />
  );
}

function DuelScene({
  session,
  create,
}: {
  readonly session: RoomSession;
  readonly create: () => RemoteTable;
}): JSX.Element {
  const [table] = useState(create);
  const [controls] = useState(() => new Controls(table));
  useLayoutEffect(() => table.follow(), []);
  const leave =
    table.humans.length > 0
      ? { note: t('live.duel.concede'), onLeave: (): Promise<unknown> => table.concede() }
      : { onLeave: table.chooseEnding };
  const ending = table.outcome.value && (
    <Ending controls={controls}>
      <ChoiceButton controls={controls} choice="set-up" class="button primary">
        {t('live.duel.toRoom')}
      </ChoiceButton>
    </Ending>
  );
  return (
    <TableScene {...{ controls, ending, leave }}>
      {session.view.value?.host && !ending && (
        <div class="buttons">
          <RoundControls session={session} />
          <span class="note">{t('live.join.room', { code: session.ticket.code })}</span>
        </div>
      )}
    </TableScene>
  );
}
