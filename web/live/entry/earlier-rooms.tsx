import type { JSX } from 'preact';
import { account } from '../../client/account';
import { randomId } from '../../client/database';
import { t } from '../../core/translate';
import { useTask } from '../../ui/task';
import { Action } from '../parts';
import { askOnce } from '../room/connection';
import { enterRoom, keyOf, readLastTickets } from '../room/ticket';

/** Offers the rooms that this browser has a ticket for, and those that the account hosts. A `code` leaves only that room. */
export function EarlierRooms({ code }: { readonly code?: string }): JSX.Element {
  const hosted = useTask(async () => (account.peek() ? (await askOnce('hosted', {})).codes : []))
    .state.value;
  const isWanted = (other: string): boolean => code === undefined || other === code;
  const tickets = readLastTickets().filter((ticket) => isWanted(ticket.code));
  const withoutTicket = (hosted.status === 'done' ? hosted.value : [])
    .filter(isWanted)
    .filter((other) => !tickets.some((ticket) => ticket.hostKey && ticket.code === other));
  return (
    <>
      {tickets.map((ticket) => (
        <EarlierRoom
          key={keyOf(ticket)}
          text={t(ticket.hostKey ? 'live.join.lastHost' : 'live.join.lastSeat', {
            code: ticket.code,
            name: ticket.name ?? '',
          })}
          enter={() => Promise.resolve(ticket).then(enterRoom)}
        />
      ))}
      {withoutTicket.map((other) => (
        <EarlierRoom
          key={other}
          text={t('live.join.lastHost', { code: other })}
          enter={() => reclaim(other)}
        />
      ))}
    </>
  );
}

interface RoomProps {
  readonly text: string;
  readonly enter: () => Promise<void>;
}

function EarlierRoom({ text, enter }: RoomProps): JSX.Element {
  return (
    <div class="notice good">
      <p>{text}</p>
      <Action act={enter}>{t('live.join.goBack')}</Action>
    </div>
  );
}

async function reclaim(code: string): Promise<void> {
  const key = randomId();
  await askOnce('reclaim', { code, key });
  enterRoom({ code, hostKey: key });
}
