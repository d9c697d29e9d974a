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
        <div key={keyOf(ticket)} class="notice good">
          <p>
            {t(ticket.hostKey ? 'live.join.lastHost' : 'live.join.lastSeat', {
              code: ticket.code,
              name: ticket.name ?? '',
            })}
          </p>
          <button type="button" class="button small" onClick={() => enterRoom(ticket)}>
            {t('live.join.goBack')}
          </button>
        </div>
      ))}
      {withoutTicket.map((other) => (
        <div key={other} class="notice good">
          <p>{t('live.join.lastHost', { code: other })}</p>
          <Action act={() => reclaim(other)}>{t('live.join.goBack')}</Action>
        </div>
      ))}
    </>
  );
}

async function reclaim(code: string): Promise<void> {
  const key = randomId();
  await askOnce('reclaim', { code, key });
  enterRoom({ code, hostKey: key });
}
