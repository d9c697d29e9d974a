import type { Level, WordEntry } from '../../engine/words/word';
import { type Answer, client, PATIENTLY, type Schemas, unwrap } from '../client/api';
import { Failure } from '../client/failure';
import { saveFile } from '../client/files';
import type { paths } from '../client/schema';
import type { Change } from './change';
import {
  announceSignOut,
  isSignOutOwed,
  noteSessionEnded,
  sessionState,
  setSignOutOwed,
} from './session';

export const ADMIN = '/module_c/api/admin';
const PLAYER = `${ADMIN}/players/{accountId}` as const;
export const AS_FILE = { parseAs: 'blob', ...PATIENTLY } as const;

export interface Page<T> {
  readonly items: readonly T[];
  readonly next: string | null;
}

export interface Search {
  readonly search?: string;
  readonly after?: string;
}

/** The options with which a request lets the page follow its progress. */
export interface Followed {
  readonly headers: Readonly<Record<'X-Job-Id', string>>;
}

/** A record as its author saw it. */
interface Seen {
  readonly id: number;
  readonly version: number;
}

export type Player = Schemas['PlayerResponse'];
export type Word = Schemas['ManagedWord'];
export type WordsPreview = Schemas['ImportResponse'] & { changes: Change<WordEntry>[] };
export type ClassList = Schemas['ClassListSummary'];
export type Ranking = Schemas['ModeratedRanking'];
export type RankingsQuery = NonNullable<
  paths['/module_c/api/admin/rankings']['get']['parameters']['query']
>;
export type ImportQuery = NonNullable<
  paths['/module_c/api/admin/words/import']['post']['parameters']['query']
>;
type UndoQuery = NonNullable<
  paths['/module_c/api/admin/imports/{id}/undo']['post']['parameters']['query']
>;

/** Any answer may be the one that says the session has ended. */
export async function ask<T = void>(request: Promise<Answer<T>>): Promise<T> {
  try {
    return await unwrap(request);
  } catch (error) {
    if (Failure.from(error).code !== 'signed_out') throw error;
    noteSessionEnded();
    // The admin reads this after signing in again, and can then retry.
    throw new Failure('session_ended');
  }
}

/** The options that send a file as the body. */
export function uploading(file: Blob, followed?: Followed): { body: string } {
  const headers = { 'Content-Type': 'application/octet-stream', ...followed?.headers };
  // The document has no word for bytes but "string".
  const request = { body: '', headers, bodySerializer: (): Blob => file, ...PATIENTLY };
  return request;
}

function of(accountId: string): { path: { accountId: string } } {
  return { path: { accountId } };
}

function deleting({ id, version }: Seen): {
  params: { path: { id: number }; query: { version: number } };
} {
  return { params: { path: { id }, query: { version } } };
}

export const session = {
  async check(): Promise<void> {
    if (isSignOutOwed()) return sendSignOut();
    try {
      await ask(client.GET(`${ADMIN}/session`));
      sessionState.value = 'signedIn';
    } catch (error) {
      if (Failure.from(error).code !== 'session_ended') throw error;
    }
  },
  async open(login: string, password: string): Promise<void> {
    const body = { login, password, remember: false };
    await ask(client.POST(`${ADMIN}/session`, { body }));
    setSignOutOwed(false);
    sessionState.value = 'signedIn';
  },
  close(): Promise<void> {
    setSignOutOwed(true);
    announceSignOut();
    return sendSignOut();
  },
};

/** The page cannot delete the cookie, so a sign-out that the server has not heard is tried again. */
async function sendSignOut(): Promise<void> {
  try {
    await unwrap(client.DELETE(`${ADMIN}/session`, { keepalive: true }));
    setSignOutOwed(false);
  } catch (error) {
    if (Failure.from(error).endsSession) setSignOutOwed(false);
  }
}

export const journal = {
  list: (query: Search): Promise<Page<Schemas['JournalEntryResponse']>> =>
    ask(client.GET(`${ADMIN}/journal`, { params: { query } })),
};

export const players = {
  list: (query: Search): Promise<Page<Player>> =>
    ask(client.GET(`${ADMIN}/players`, { params: { query } })),
  progress: (id: string): Promise<Schemas['ProgressResponse']> =>
    ask(client.GET(`${PLAYER}/progress`, { params: of(id), ...PATIENTLY })),
  signIns: (id: string, after?: string): Promise<Page<Schemas['SignInResponse']>> =>
    ask(client.GET(`${PLAYER}/sign-ins`, { params: { ...of(id), query: { after, limit: 10 } } })),
  block: (id: string, blocked: boolean): Promise<void> =>
    ask(client.PUT(`${PLAYER}/blocked`, { params: of(id), body: { blocked } })),
  resetPassword: (id: string): Promise<Schemas['NewPasswordResponse']> =>
    ask(client.POST(`${PLAYER}/password`, { params: of(id), ...PATIENTLY })),
  delete: (id: string): Promise<void> =>
    ask(client.DELETE(PLAYER, { params: of(id), ...PATIENTLY })),
};

export const words = {
  list: (query: Search & { level?: Level }): Promise<Page<Word>> =>
    ask(client.GET(`${ADMIN}/words`, { params: { query } })),
  missed: (after?: string): Promise<Page<Schemas['MissedWordResponse']>> =>
    ask(client.GET(`${ADMIN}/words/missed`, { params: { query: { after } } })),
  find: (id: number): Promise<Word> =>
    ask(client.GET(`${ADMIN}/words/{id}`, { params: { path: { id } } })),
  save(entry: WordEntry, seen: Seen | undefined): Promise<Word> {
    if (!seen) return ask(client.POST(`${ADMIN}/words`, { body: entry }));
    const body = { ...entry, version: seen.version };
    return ask(client.PUT(`${ADMIN}/words/{id}`, { params: { path: { id: seen.id } }, body }));
  },
  delete: (seen: Seen): Promise<void> => ask(client.DELETE(`${ADMIN}/words/{id}`, deleting(seen))),
  async import(file: Blob, query: ImportQuery, followed: Followed): Promise<WordsPreview> {
    const options = { params: { query }, ...uploading(file, followed) };
    return (await ask(client.POST(`${ADMIN}/words/import`, options))) as WordsPreview;
  },
  async export(format: 'xlsx' | 'csv' | 'json'): Promise<void> {
    const params = { query: { format } };
    const file = await ask(client.POST(`${ADMIN}/words/export`, { params, ...AS_FILE }));
    saveFile(`cybertyper-words.${format}`, [file], file.type);
  },
};

export const jobs = {
  list: (): Promise<Schemas['JobResponse'][]> => ask(client.GET(`${ADMIN}/jobs`)),
};

export const imports = {
  list: (kind: string, scope: string): Promise<Schemas['ImportRecordResponse'][]> =>
    ask(client.GET(`${ADMIN}/imports`, { params: { query: { kind, scope } } })),
  undo: (id: number, query: UndoQuery, followed: Followed): Promise<Schemas['UndoResponse']> =>
    ask(
      client.POST(`${ADMIN}/imports/{id}/undo`, {
        params: { path: { id }, query },
        ...followed,
        ...PATIENTLY,
      }),
    ),
};

export const classLists = {
  save(list: Schemas['ClassListRequest'], seen: Seen | undefined): Promise<ClassList> {
    if (!seen) return ask(client.POST(`${ADMIN}/class-lists`, { body: list, ...PATIENTLY }));
    const params = { path: { id: seen.id } };
    const body = { ...list, version: seen.version };
    return ask(client.PUT(`${ADMIN}/class-lists/{id}`, { params, body, ...PATIENTLY }));
  },
  delete: (seen: Seen): Promise<void> =>
    ask(client.DELETE(`${ADMIN}/class-lists/{id}`, deleting(seen))),
};

export const rankings = {
  list: (query: RankingsQuery): Promise<Page<Ranking>> =>
    ask(client.GET(`${ADMIN}/rankings`, { params: { query } })),
  hide: (ids: number[], hidden: boolean): Promise<Schemas['HideResponse']> =>
    ask(client.PATCH(`${ADMIN}/rankings`, { body: { ids, hidden } })),
  async export(query: RankingsQuery, format: 'xlsx' | 'csv'): Promise<void> {
    const params = { query: { ...query, format } };
    const file = await ask(client.POST(`${ADMIN}/rankings/export`, { params, ...AS_FILE }));
    saveFile(`cybertyper-rankings.${format}`, [file], file.type);
  },
};
