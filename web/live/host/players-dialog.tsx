import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_BOTS } from '../../../engine/live';
import { findNameFault } from '../../../engine/player/name';
import type { RoomView, SeatView } from '../../../formats/live/answers';
import { t } from '../../core/translate';
import { Dialog, FormDialog } from '../../ui/dialog';
import { checkName, NameField } from '../entry/join-form';
import { Action } from '../parts';
import type { RoomSession } from '../room/room-session';

interface Props {
  readonly session: RoomSession;
  readonly view: RoomView;
  readonly onClose: () => void;
}

export function PlayersDialog({ session: { ask }, view, onClose }: Props): JSX.Element {
  const [renamed, setRenamed] = useState<SeatView>();
  const { seats, isLocked, hasGeneratedNames } = view.host!;
  const bots = seats.filter(({ isBot, isRemoved }) => isBot && !isRemoved).length;
  const people = seats.filter(({ isBot }) => !isBot).sort((a, b) => a.name.localeCompare(b.name));
  return (
    <Dialog wide title={t('live.host.players')} onClose={onClose}>
      {(close) => (
        <>
          <div class="buttons">
            <Action act={() => ask('lock', { isLocked: !isLocked })}>
              {t(isLocked ? 'live.host.unlock' : 'live.host.lock')}
            </Action>
            <Action act={() => ask('generateNames', { isOn: !hasGeneratedNames })}>
              {t(hasGeneratedNames ? 'live.host.ownNames' : 'live.host.generateNames')}
            </Action>
            {bots < MAX_BOTS && (
              <Action isRepeatable act={() => ask('bots', { count: bots + 1 })}>
                {t('live.host.addBot')}
              </Action>
            )}
            {bots > 0 && (
              <Action isRepeatable act={() => ask('bots', { count: bots - 1 })}>
                {t('live.host.removeBot', { bots })}
              </Action>
            )}
          </div>
          <div class="seat-list">
            {people.map((seat) => (
              <div key={seat.id} role="group" aria-label={seat.name}>
                <bdi class={seat.isRemoved ? 'removed' : undefined}>{seat.name}</bdi>
                <button type="button" class="quiet-button" onClick={() => setRenamed(seat)}>
                  {t('live.host.rename')}
                </button>
                <Action
                  class="quiet-button"
                  act={() => ask('remove', { seatId: seat.id, isRemoved: !seat.isRemoved })}
                >
                  {t(seat.isRemoved ? 'live.host.letBack' : 'live.host.remove')}
                </Action>
              </div>
            ))}
          </div>
          <div class="buttons">
            <button type="button" class="button small primary" onClick={close}>
              {t('settings.done')}
            </button>
          </div>
          {renamed && (
            <FormDialog
              title={t('live.host.rename')}
              action={t('live.host.save')}
              onSubmit={async ({ name }) =>
                ask('rename', { seatId: renamed.id, name: checkName(name) })
              }
              onClose={() => setRenamed(undefined)}
            >
              <NameField name={findNameFault(renamed.name) ? '' : renamed.name} />
            </FormDialog>
          )}
        </>
      )}
    </Dialog>
  );
}
