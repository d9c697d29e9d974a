import { MEGABYTE } from '../../formats/sync';
import { MAX_LIST_ENTRIES, MAX_LIST_MEGABYTES } from '../../formats/word-list/limits';
import { questionsOf } from '../samples';
import { type Client, succeeded } from '../service/client';
import type { Backend } from '../service/rig';
import { addCourse, COURSE, fitting, MANAGED_COURSE, QUESTION_COUNT, wordsOf } from './content';
import { NEW_RUN, reportStalls, type Rig } from './rig';

/** The import, and then all that reads or rewrites a bank of that size. */
export function reportWordImport(backend: Backend): Promise<void> {
  const words = fitting(wordsOf(MAX_LIST_ENTRIES), MAX_LIST_MEGABYTES * MEGABYTE);
  const file = Buffer.from(JSON.stringify(words));
  const title = `${MAX_LIST_MEGABYTES} MB of words, which is ${words.length},`;
  return reportStalls(title, backend, async (rig) => {
    const admin = await rig.admin();
    const pupil = rig.stranger();
    await recordImport(rig, admin, 'admin/words/import', file);
    for (const level of [1, 2, 3]) await rig.recordRequest(pupil, 'GET', `words?level=${level}`);
    await rig.recordRequest(pupil, 'POST', 'runs', JSON.stringify(NEW_RUN));
    await rig.recordRequest(pupil, 'GET', 'offline-words');
    await rig.recordRequest(pupil, 'GET', 'courses');
    await rig.recordRequest(pupil, 'GET', 'courses/english');
    await rig.recordRequest(admin, 'GET', 'admin/courses');
    await rig.recordRequest(admin, 'GET', "admin/words?search=no'such");
    await rig.recordRequest(admin, 'POST', 'admin/words', JSON.stringify({ word: 'onemore' }));
    await rig.recordRequest(admin, 'POST', 'admin/words/export?format=csv');
    await recordUndo(rig, admin, 'kind=words');
  });
}

/** The import, and then all that reads or rewrites a course of that size. */
export function reportQuestionImport(backend: Backend): Promise<void> {
  const file = Buffer.from(JSON.stringify(questionsOf(QUESTION_COUNT)));
  const questions = `${MANAGED_COURSE}/questions`;
  return reportStalls(`${QUESTION_COUNT} questions`, backend, async (rig) => {
    const admin = await rig.admin();
    await addCourse(admin);
    await recordImport(rig, admin, `${questions}/import`, file);
    await rig.recordRequest(rig.stranger(), 'GET', `courses/${COURSE}`);
    await rig.recordRequest(admin, 'GET', 'admin/courses');
    await rig.recordRequest(admin, 'GET', `${questions}?search=no'such`);
    await rig.recordRequest(admin, 'GET', `${MANAGED_COURSE}/pictures`);
    await rig.recordRequest(admin, 'GET', `${MANAGED_COURSE}/error-rates`);
    await rig.recordRequest(admin, 'POST', `${questions}/export`);
    await rig.recordRequest(admin, 'POST', `${questions}/import?dryRun=true`, file);
    const change = { status: 'archived', search: '' };
    await rig.recordRequest(admin, 'PATCH', questions, JSON.stringify(change));
    await rig.recordRequest(admin, 'DELETE', MANAGED_COURSE);
  });
}

/** A player goes on starting runs meanwhile, and each of those is a write that must not fail. */
async function recordImport(rig: Rig, admin: Client, path: string, file: Buffer): Promise<void> {
  await rig.recordRequest(admin, 'POST', `${path}?dryRun=true`, file);
  await rig.record(`POST ${path}`, async () => {
    const importing = admin.exchange('POST', path, file);
    const longestWriteMs = await rig.writeDuring(importing);
    const { status } = succeeded(await importing, path);
    return `${status}; a write waited ${Math.round(longestWriteMs)} ms`;
  });
}

async function recordUndo(rig: Rig, admin: Client, query: string): Promise<void> {
  const { body } = await admin.get<{ id: number }[]>(`admin/imports?${query}`);
  await rig.recordRequest(admin, 'POST', `admin/imports/${body[0]!.id}/undo`);
}
