import { randomId } from '../../client/database';
import { dropDraft, readDraft, writeDraft } from '../../client/drafts';
import { readHistoryState, writeHistoryState } from '../../client/history-state';
import { address, navigate } from '../../core/router';

// A ticket lives in its tab's history entry, so two tabs are two players, and a reload keeps the
// seat. The player's latest tickets as a host and on a seat are also stored, and offered if the tab has been closed.

const TICKET_STATE = 'live.ticket.1';
const KEY_STATE = 'live.key.1';
const LOG_STATE = 'live.log.1';
const LAST_TICKETS = { host: 'choice.liveHost', seat: 'choice.liveSeat' };
const REMOVED_TICKET = 'choice.liveRemoved';
const LAST_LOGS = 'choice.liveLogs';

export interface Ticket {
  readonly code: string;
  readonly hostKey?: string;
  readonly seatKey?: string;
  readonly name?: string;
}

export function readTicket(): Ticket | undefined {
  return readHistoryState(TICKET_STATE) as Ticket | undefined;
}

export function readLastTickets(): Ticket[] {
  return Object.values(LAST_TICKETS).flatMap((key) => (readDraft(key) as Ticket | undefined) ?? []);
}

export function keepTicket(ticket: Ticket): void {
  writeHistoryState(TICKET_STATE, ticket);
  writeDraft(draftKeyOf(ticket), ticket);
}

export function enterRoom(ticket: Ticket): void {
  writeHistoryState(KEY_STATE, undefined);
  const path = `live/${ticket.code}`;
  navigate(path, address.peek().path === path ? 'replaceState' : 'pushState');
  keepTicket(ticket);
}

export function dropTicket(ticket: Ticket): void {
  const last = readDraft(draftKeyOf(ticket)) as Ticket | undefined;
  if (last && keyOf(last) === keyOf(ticket)) dropDraft(draftKeyOf(ticket));
}

export function keyOf({ hostKey, seatKey }: Ticket): string {
  return hostKey ?? seatKey!;
}

function draftKeyOf({ hostKey }: Ticket): string {
  return LAST_TICKETS[hostKey ? 'host' : 'seat'];
}

/** A form keeps its key until it succeeds, so that trying again gives the same room or seat. */
export function keyOfForm(): string {
  const key = (readHistoryState(KEY_STATE) as string | undefined) ?? randomId();
  writeHistoryState(KEY_STATE, key);
  return key;
}

/** A guest is known only by their key, so a browser whose seat was removed joins that room with the same key. */
export function noteRemoval(ticket: Ticket, isRemoved: boolean): void {
  if (isRemoved) {
    writeDraft(REMOVED_TICKET, ticket);
    dropTicket(ticket);
  } else if (removedKeyIn(ticket.code) === ticket.seatKey) {
    dropDraft(REMOVED_TICKET);
    keepTicket(ticket);
  }
}

export function removedKeyIn(code: string): string | undefined {
  const removed = readDraft(REMOVED_TICKET) as Ticket | undefined;
  return removed?.code === code ? removed.seatKey : undefined;
}

/** The keys are the rounds' numbers. */
export type Logs = Readonly<Record<number, string | undefined>>;

/** A tab that has been opened anew goes on from the logs of the one that was closed. */
export function readLogs({ seatKey }: Ticket): Logs {
  const last = readDraft(LAST_LOGS) as { seatKey?: string; logs: Logs } | undefined;
  return (
    (readHistoryState(LOG_STATE) as Logs | undefined) ??
    (last && last.seatKey === seatKey ? last.logs : {})
  );
}

/** Does nothing if the player has already gone to another entry. */
export function keepLogs({ seatKey }: Ticket, logs: Logs): void {
  if (readTicket()?.seatKey !== seatKey) return;
  writeHistoryState(LOG_STATE, logs);
  writeDraft(LAST_LOGS, { seatKey, logs });
}
