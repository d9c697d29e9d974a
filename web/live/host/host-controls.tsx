import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomView } from '../../../formats/live/answers';
import { Link, navigate } from '../../core/router';
import { t } from '../../core/translate';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { FormDialog } from '../../ui/dialog';
import type { Values } from '../../ui/form';
import { MuteButton } from '../../ui/mute';
import { checkName, NameField } from '../entry/join-form';
import { prepareRoom, type RoomChoices } from '../entry/prepare-room';
import { RoomFields, useRoomChoices } from '../entry/room-fields';
import { Action, WatchButton } from '../parts';
import type { RoomSession } from '../room/room-session';
import { dropTicket, keyOfForm } from '../room/ticket';
import { exportResults, saveHardestWords } from './keep-results';
import { PlayersDialog } from './players-dialog';
import { RoundControls } from './round-controls';

interface Props {
  readonly session: RoomSession;
  readonly view: RoomView;
  readonly isUnderWay: boolean;
  readonly showsResults: boolean;
  readonly showLobby: (isShown: boolean) => void;
}

export function HostControls({
  session,
  view,
  isUnderWay,
  showsResults,
  showLobby,
}: Props): JSX.Element {
  const [dialog, setDialog] = useState<'players' | 'change' | 'play' | 'close'>();
  const [listedRound, setListedRound] = useState(0);
  const { round, seat } = view;
  const results = isUnderWay ? undefined : session.results.value;
  const onClose = (): void => setDialog(undefined);
  const opener = (name: NonNullable<typeof dialog>): JSX.Element => (
    <button type="button" class="button small" onClick={() => setDialog(name)}>
      {t(`live.host.${name}`)}
    </button>
  );
  const sit = async ({ name }: Values): Promise<void> => {
    const key = keyOfForm();
    await session.ask('join', { code: view.code, key, name: checkName(name) });
    await session.sit({ ...session.ticket, seatKey: key });
  };
  const close = async (): Promise<void> => {
    const { ticket } = session;
    await session.ask('close', {}).catch((error: unknown) => {
      if (!session.isClosed) throw error;
    });
    dropTicket(ticket);
    navigate('live', 'replaceState');
  };
  return (
    <footer class="buttons">
      {isUnderWay ? (
        <RoundControls session={session} />
      ) : (
        <>
          <Action
            class="button small primary"
            act={() => session.ask('start', { round: (round?.number ?? 0) + 1 })}
          >
            {t('live.host.start')}
          </Action>
          {opener('change')}
        </>
      )}
      {results && (
        <button type="button" class="button small" onClick={() => showLobby(showsResults)}>
          {t(showsResults ? 'live.host.lobby' : 'live.results.podium')}
        </button>
      )}
      {isUnderWay && <WatchButton session={session} />}
      {opener('players')}
      {!seat && opener('play')}
      {seat?.isElsewhere && <Action act={() => session.sit()}>{t('live.player.playHere')}</Action>}
      {results && showsResults && (
        <button type="button" class="button small" onClick={() => exportResults(session)}>
          {t('live.host.export')}
        </button>
      )}
      {results && results.hardest.length > 0 && listedRound !== results.round && (
        <Action
          act={() =>
            saveHardestWords(round!.title, results).then(() => setListedRound(results.round))
          }
        >
          {t('live.host.makeList')}
        </Action>
      )}
      {results?.round === listedRound && (
        <Link to="lists" class="button small">
          {t('live.host.listMade')}
        </Link>
      )}
      {!isUnderWay && opener('close')}
      <MuteButton />
      {dialog === 'players' && <PlayersDialog {...{ session, view, onClose }} />}
      {dialog === 'change' && <ChangeDialog {...{ session, view, showLobby, onClose }} />}
      {dialog === 'play' && (
        <FormDialog
          title={t('live.host.play')}
          action={t('live.join.action')}
          onSubmit={sit}
          onClose={onClose}
        >
          <p>{t('live.host.playText')}</p>
          <NameField />
        </FormDialog>
      )}
      {dialog === 'close' && (
        <ConfirmDialog
          title={t('live.host.close')}
          action={t('live.host.close')}
          onConfirm={close}
          onClose={onClose}
        >
          <p>{t('live.host.closeText')}</p>
        </ConfirmDialog>
      )}
    </footer>
  );
}

/** It begins from the room as it is, which may have been set up in another tab. */
function ChangeDialog({
  session,
  view,
  showLobby,
  onClose,
}: Pick<Props, 'session' | 'view' | 'showLobby'> & { readonly onClose: () => void }): JSX.Element {
  const stored = useRoomChoices();
  const [choices, setChoices] = useState<RoomChoices>({
    ...stored.value,
    ...view.settings,
    ...view.host!.choice,
    classId: view.host!.classId,
  });
  const save = async (): Promise<void> => {
    await session.ask('configure', await prepareRoom(choices));
    stored.set(choices);
    showLobby(true);
  };
  return (
    <FormDialog
      wide
      title={t('live.host.change')}
      action={t('live.host.save')}
      onSubmit={save}
      onClose={onClose}
    >
      <RoomFields choices={choices} onChange={setChoices} />
    </FormDialog>
  );
}
