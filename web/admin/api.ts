import type { Level, WordEntry } from '../../engine/words/word';
import type { TableChoices } from '../../formats/table/layout';
import { type Answer, client, LONG_TIMEOUT, type Schemas, unwrap } from '../client/api';
import { announceChange } from '../client/database';
import { Failure } from '../client/failure';
import { saveFile } from '../client/files';
import type { paths } from '../client/schema';
import type { Change } from './change';
import {
  announceSignOut,
  isSignOutPending,
  noteSessionEnded,
  sessionState,
  setSignOutPending,
} from './session';

export const ADMIN = '/module_c/api/admin';
const PLAYER = `${ADMIN}/players/{accountId}` as const;
export const AS_FILE = { parseAs: 'blob', ...LONG_TIMEOUT } as const;

export interface Page<T> {
  readonly items: readonly T[];
  readonly next: string | null;
}

export interface Search {
  readonly search?: string;
  readonly after?: string;
}

/** A request with these options lets the page follow its progress. */
export interface JobOptions {
  readonly headers: Readonly<Record<'X-Job-Id', string>>;
}

/** This identifies the version of a record that the admin was looking at. */
interface VersionedRecord {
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

/** Works like `unwrap` for an admin request, and also notices when the session has ended. */
export async function unwrapAdmin<T = void>(request: Promise<Answer<T>>): Promise<T> {
  try {
    return await unwrap(request);
  } catch (error) {
    if (Failure.from(error).code !== 'signed_out') throw error;
    noteSessionEnded();
    // The admin reads this after signing in again, and can then retry.
    throw new Failure('session_ended');
  }
}

/** Gives the request options that send a file as the body. */
export function uploadOptions(file: Blob, jobOptions?: JobOptions): { body: string } {
  const headers = { 'Content-Type': 'application/octet-stream', ...jobOptions?.headers };
  // The body is typed as a string, because OpenAPI describes bytes as a string.
  const request = { body: '', headers, bodySerializer: (): Blob => file, ...LONG_TIMEOUT };
  return request;
}

/** Gives a preview's choices as an import's query parameters. */
export function choicesQuery<Choices extends TableChoices>({
  columns,
  ...others
}: Choices): Omit<Choices, 'columns'> & { columns?: string } {
  return { ...others, columns: columns?.join() };
}

function playerParams(accountId: string): { path: { accountId: string } } {
  return { path: { accountId } };
}

function deleteOptions({ id, version }: VersionedRecord): {
  params: { path: { id: number }; query: { version: number } };
} {
  return { params: { path: { id }, query: { version } } };
}

export const session = {
  async check(): Promise<void> {
    if (isSignOutPending()) return sendSignOut();
    try {
      await unwrapAdmin(client.GET(`${ADMIN}/session`));
      sessionState.value = 'signedIn';
    } catch (error) {
      if (Failure.from(error).code !== 'session_ended') throw error;
    }
  },
  async open(login: string, password: string): Promise<void> {
    const body = { login, password, remember: false };
    await unwrapAdmin(client.POST(`${ADMIN}/session`, { body, ...LONG_TIMEOUT }));
    setSignOutPending(false);
    sessionState.value = 'signedIn';
  },
  close(): Promise<void> {
    setSignOutPending(true);
    announceSignOut();
    return sendSignOut();
  },
};

/** The page cannot delete the cookie, so a sign-out is retried until the server confirms it. */
async function sendSignOut(): Promise<void> {
  try {
    await unwrap(client.DELETE(`${ADMIN}/session`, { keepalive: true }));
    setSignOutPending(false);
    // An admin's own account has been signed out too, which a sync will find.
    announceChange();
  } catch (error) {
    if (Failure.from(error).endsSession) setSignOutPending(false);
  }
}

export const journal = {
  list: (query: Search): Promise<Page<Schemas['JournalEntryResponse']>> =>
    unwrapAdmin(client.GET(`${ADMIN}/journal`, { params: { query } })),
};

export const players = {
  list: (query: Search): Promise<Page<Player>> =>
    unwrapAdmin(client.GET(`${ADMIN}/players`, { params: { query } })),
  progress: (id: string): Promise<Schemas['ProgressResponse']> =>
    unwrapAdmin(client.GET(`${PLAYER}/progress`, { params: playerParams(id), ...LONG_TIMEOUT })),
  signIns: (id: string, after?: string): Promise<Page<Schemas['SignInResponse']>> =>
    unwrapAdmin(
      client.GET(`${PLAYER}/sign-ins`, {
        params: { ...playerParams(id), query: { after, limit: 10 } },
      }),
    ),
  block: (id: string, blocked: boolean): Promise<void> =>
    unwrapAdmin(client.PUT(`${PLAYER}/blocked`, { params: playerParams(id), body: { blocked } })),
  resetPassword: (id: string): Promise<Schemas['NewPasswordResponse']> =>
    unwrapAdmin(client.POST(`${PLAYER}/password`, { params: playerParams(id), ...LONG_TIMEOUT })),
  delete: (id: string): Promise<void> =>
    unwrapAdmin(client.DELETE(PLAYER, { params: playerParams(id), ...LONG_TIMEOUT })),
};

const TEACHER = `${ADMIN}/teachers/{accountId}` as const;

export const staff = {
  list: (): Promise<Schemas['StaffResponse'][]> => unwrapAdmin(client.GET(`${ADMIN}/teachers`)),
  add: (body: Schemas['NewTeacherRequest']): Promise<Schemas['StaffResponse']> =>
    unwrapAdmin(client.POST(`${ADMIN}/teachers`, { body, ...LONG_TIMEOUT })),
  setRole: (id: string, role: Schemas['RoleRequest']['role']): Promise<void> =>
    unwrapAdmin(client.PUT(TEACHER, { params: playerParams(id), body: { role } })),
  removeRole: (id: string): Promise<void> =>
    unwrapAdmin(client.DELETE(TEACHER, { params: playerParams(id) })),
};

export const words = {
  list: (query: Search & { level?: Level }): Promise<Page<Word>> =>
    unwrapAdmin(client.GET(`${ADMIN}/words`, { params: { query } })),
  missed: (after?: string): Promise<Page<Schemas['MissedWordResponse']>> =>
    unwrapAdmin(client.GET(`${ADMIN}/words/missed`, { params: { query: { after } } })),
  find: (id: number): Promise<Word> =>
    unwrapAdmin(client.GET(`${ADMIN}/words/{id}`, { params: { path: { id } } })),
  save(entry: WordEntry, record: VersionedRecord | undefined): Promise<Word> {
    if (!record) return unwrapAdmin(client.POST(`${ADMIN}/words`, { body: entry }));
    const body = { ...entry, version: record.version };
    return unwrapAdmin(
      client.PUT(`${ADMIN}/words/{id}`, { params: { path: { id: record.id } }, body }),
    );
  },
  delete: (record: VersionedRecord): Promise<void> =>
    unwrapAdmin(client.DELETE(`${ADMIN}/words/{id}`, deleteOptions(record))),
  async import(file: Blob, query: ImportQuery, jobOptions: JobOptions): Promise<WordsPreview> {
    const options = { params: { query }, ...uploadOptions(file, jobOptions) };
    return (await unwrapAdmin(client.POST(`${ADMIN}/words/import`, options))) as WordsPreview;
  },
  async export(format: 'xlsx' | 'csv' | 'json'): Promise<void> {
    const params = { query: { format } };
    const file = await unwrapAdmin(client.POST(`${ADMIN}/words/export`, { params, ...AS_FILE }));
    saveFile(`cybertyper-words.${format}`, [file], file.type);
  },
};

export const jobs = {
  list: (): Promise<Schemas['JobResponse'][]> => unwrapAdmin(client.GET(`${ADMIN}/jobs`)),
};

export const imports = {
  list: (kind: string, scope: string): Promise<Schemas['ImportRecordResponse'][]> =>
    unwrapAdmin(client.GET(`${ADMIN}/imports`, { params: { query: { kind, scope } } })),
  undo: (id: number, query: UndoQuery, jobOptions: JobOptions): Promise<Schemas['UndoResponse']> =>
    unwrapAdmin(
      client.POST(`${ADMIN}/imports/{id}/undo`, {
        params: { path: { id }, query },
        ...jobOptions,
        ...LONG_TIMEOUT,
      }),
    ),
};

export const classLists = {
  draftPrefix: 'admin.sharedList',
  save(list: Schemas['ClassListRequest'], record: VersionedRecord | undefined): Promise<ClassList> {
    if (!record)
      return unwrapAdmin(client.POST(`${ADMIN}/class-lists`, { body: list, ...LONG_TIMEOUT }));
    const params = { path: { id: record.id } };
    const body = { ...list, version: record.version };
    return unwrapAdmin(client.PUT(`${ADMIN}/class-lists/{id}`, { params, body, ...LONG_TIMEOUT }));
  },
  delete: (record: VersionedRecord): Promise<void> =>
    unwrapAdmin(client.DELETE(`${ADMIN}/class-lists/{id}`, deleteOptions(record))),
};

export const rankings = {
  list: (query: RankingsQuery): Promise<Page<Ranking>> =>
    unwrapAdmin(client.GET(`${ADMIN}/rankings`, { params: { query } })),
  hide: (ids: number[], hidden: boolean): Promise<Schemas['HideResponse']> =>
    unwrapAdmin(client.PATCH(`${ADMIN}/rankings`, { body: { ids, hidden } })),
  async export(query: RankingsQuery, format: 'xlsx' | 'csv'): Promise<void> {
    const params = { query: { ...query, format } };
    const file = await unwrapAdmin(client.POST(`${ADMIN}/rankings/export`, { params, ...AS_FILE }));
    saveFile(`cybertyper-rankings.${format}`, [file], file.type);
  },
};
