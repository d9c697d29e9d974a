import { randomId } from '../../client/database';
import { dropDraft, readDraft, writeDraft } from '../../client/drafts';
import { readHistoryState, writeHistoryState } from '../../client/history-state';
import { address, navigate } from '../../core/router';

// A ticket lives in its tab's history entry, so two tabs are two players, and a reload keeps the
// seat. The player's latest ticket is also stored, and offered if the tab has been closed.

const TICKET_STATE = 'live.ticket.1';
const KEY_STATE = 'live.key.1';
const LOG_STATE = 'live.log.1';
const LAST_TICKET = 'choice.liveTicket';

export interface Ticket {
  readonly code: string;
  readonly hostKey?: string;
  readonly seatKey?: string;
  readonly name?: string;
}

export function readTicket(): Ticket | undefined {
  return readHistoryState(TICKET_STATE) as Ticket | undefined;
}

export function readLastTicket(): Ticket | undefined {
  return readDraft(LAST_TICKET) as Ticket | undefined;
}

export function keepTicket(ticket: Ticket): void {
  writeHistoryState(TICKET_STATE, ticket);
  writeDraft(LAST_TICKET, ticket);
}

export function enterRoom(ticket: Ticket): void {
  writeHistoryState(KEY_STATE, undefined);
  const path = `live/${ticket.code}`;
  navigate(path, address.peek().path === path ? 'replaceState' : 'pushState');
  keepTicket(ticket);
}

export function dropTicket({ hostKey, seatKey }: Ticket): void {
  const last = readLastTicket();
  if (last && last.hostKey === hostKey && last.seatKey === seatKey) dropDraft(LAST_TICKET);
}

/** A form keeps its key until it succeeds, so that trying again gives the same room or seat. */
export function keyOfForm(): string {
  const key = (readHistoryState(KEY_STATE) as string | undefined) ?? randomId();
  writeHistoryState(KEY_STATE, key);
  return key;
}

/** The keys are the rounds' numbers. */
export type Logs = Readonly<Record<number, string | undefined>>;

export function readLogs(): Logs {
  return (readHistoryState(LOG_STATE) ?? {}) as Logs;
}

/** Does nothing if the player has already gone to another entry. */
export function keepLogs({ seatKey }: Ticket, logs: Logs): void {
  if (readTicket()?.seatKey === seatKey) writeHistoryState(LOG_STATE, logs);
}
