import { signal } from '@preact/signals';
import { sessionState } from '../admin/session';
import { type Answer, client, type Schemas, unwrap } from '../client/api';
import { announceChange } from '../client/database';
import { Failure } from '../client/failure';

export const CLASSES = '/module_c/api/classes';
export const CLASS = `${CLASSES}/{classId}` as const;
export const PUPIL = `${CLASS}/pupils/{pupilId}` as const;
export const TEST = `${CLASS}/tests/{testId}` as const;
export const ATTEMPT = `${TEST}/attempts/{attemptId}` as const;
export const OWN_CLASSES = '/module_c/api/accounts/{accountId}/classes';

export type SchoolClass = Schemas['ClassDetails'];
export type Member = Schemas['MemberResponse'];
export type Card = Schemas['CardResponse'];
export type Assignment = Schemas['AssignmentResponse'];
export type Test = Schemas['TestResponse'];
export type Question = Schemas['QuestionWithAnswers'];
export type Cell = Schemas['ReportCell'];

/** This is `none` unless a teacher's page is open. Such a page stays, hidden, when its session ends. */
export const teacherSession = signal<'none' | 'live' | 'ended'>('none');

/** This is true while a teacher's page is open under the panel's session, and not an account's. */
export const usesPanelSession = signal(false);

/** Works like `unwrap`. If the session has ended, it starts a sync, which resumes it or shows the sign-in. */
export async function call<T = void>(request: Promise<Answer<T>>): Promise<T> {
  try {
    return await unwrap(request);
  } catch (error) {
    const failure = Failure.from(error);
    if (!failure.endsSession && !(await isRefusalOfEndedAdmin(failure))) throw error;
    announceChange();
    if (teacherSession.peek() === 'none') throw error;
    teacherSession.value = 'ended';
    // The teacher reads this after signing in again, and can then retry.
    throw new Failure('session_ended');
  }
}

/** An admin whose session has ended is refused as a pupil would be, if a pupil is signed in at that browser. */
async function isRefusalOfEndedAdmin({ code }: Failure): Promise<boolean> {
  if (sessionState.peek() === 'signedOut' || !['not_teacher', 'not_found'].includes(code))
    return false;
  return unwrap(client.GET('/module_c/api/admin/session')).then(
    () => false,
    (error: unknown) => Failure.from(error).endsSession,
  );
}

/** Gives the options of a request whose address has these parameters. */
export function at<Path>(path: Path): { params: { path: Path } } {
  return { params: { path } };
}
