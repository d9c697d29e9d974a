import { Command } from 'commander';
import type { DataSource } from 'typeorm';
import { Clock } from '../api/platform/clock';
import { messageOf } from '../api/platform/startup-error';
import { Courses } from '../api/study/courses/courses';
import { countChanges } from '../api/study/patch-all';
import { DOUBTS, listDoubts } from '../api/study/questions/doubts';
import { QuestionFiles } from '../api/study/questions/question-files';
import { planAgainst, type QuestionPlan } from '../api/study/questions/question-import';
import type { QuestionWithStatus } from '../api/study/questions/question-rows';
import { MAX_FILE_MEGABYTES } from '../formats/study/limits';
import { describeLeftOut } from '../formats/study/patches';
import { type QuestionsFile, readQuestions } from '../formats/study/questions-file';
import { openWith, readFileWith } from './files';
import { attempt, print, say } from './output';

interface ImportFlags {
  readonly course: string;
  readonly encoding?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

export function questionsCommand(): Command {
  const course = ['--course <id>', 'such as english or driving'] as const;
  const importing = new Command('import')
    .description('add or update questions, all or none; the server may be running')
    .argument('<file>', 'CSV, TSV, xlsx or JSON')
    .requiredOption(...course)
    .option('--encoding <name>', 'of text that is not UTF-8, such as windows-1251')
    .option('--dry-run', 'say what would change, and change nothing')
    .option('--json', 'print the accepted and the skipped as JSON')
    .action((file: string, flags: ImportFlags) =>
      attempt(`import ${file}`, () => importFile(file, flags)),
    );
  const exporting = new Command('export')
    .description("print a course's questions as CSV")
    .requiredOption(...course)
    .action((flags: { course: string }) =>
      attempt('export the questions', () => exportCourse(flags.course)),
    );
  return new Command('questions')
    .description("work with Study's questions")
    .addCommand(importing)
    .addCommand(exporting);
}

async function importFile(path: string, flags: ImportFlags): Promise<void> {
  const { course, encoding, dryRun = false } = flags;
  const file = await readFileWith(path, MAX_FILE_MEGABYTES, (bytes) =>
    readQuestions(bytes, encoding),
  );
  say(describeLeftOut(file));
  const { changes, topics, doubts, missingPictures } = await carryOut(course, file, dryRun);
  const drafts = changes.filter(({ question }) => question.status === 'draft').length;
  say([
    ...listDoubts(doubts).map(({ kind, about }) => `Warning. ${DOUBTS[kind]}: ${about.join(', ')}`),
    ...topics.added.map(({ id }) => `The topic ${JSON.stringify(id)} is new.`),
    ...missingPictures.map((name) => `The picture ${JSON.stringify(name)} is missing.`),
    ...(drafts > 0 ? [`Drafts: ${drafts}. Learners see them once they are published.`] : []),
  ]);

  const skipped = file.skipped.map(({ row, reason }) => ({ row, reason }));
  if (flags.json) {
    const accepted = changes.map(({ question }) => flattened(question));
    return print(`${JSON.stringify({ accepted, skipped })}\n`);
  }
  const { added, updated, unchanged } = countChanges(changes);
  return print(
    `${dryRun ? 'Nothing was written. It would be: ' : ''}${added} added, ${updated} updated, ` +
      `${unchanged} unchanged, ${skipped.length} skipped.\n`,
  );
}

/** A file can be checked where there is no database yet. */
async function carryOut(id: string, file: QuestionsFile, dryRun: boolean): Promise<QuestionPlan> {
  const dataSource = await open().catch((error: unknown) => {
    if (!dryRun) throw error;
    say(`${messageOf(error).replace(/\.$/, '')}. The file is checked against an empty course.`);
  });
  if (!dataSource) return planAgainst(file);
  return withCourse(dataSource, id, (files) => files.import(id, file, dryRun));
}

async function exportCourse(id: string): Promise<void> {
  const text = await withCourse(await open(), id, (files, fromBank) => {
    if (fromBank)
      say('Questions that are made from the word bank are left out: see `words export`.');
    return files.export(id);
  });
  await print(text);
}

function open(): Promise<DataSource> {
  return openWith('course', 'courses');
}

async function withCourse<T>(
  dataSource: DataSource,
  id: string,
  work: (files: QuestionFiles, fromBank: boolean) => Promise<T>,
): Promise<T> {
  try {
    const courses = new Courses(dataSource);
    const all = await courses.all();
    const course = all.find((one) => one.id === id);
    if (course)
      return await work(
        new QuestionFiles(dataSource, courses, new Clock()),
        course.settings.fromBank,
      );
    const others = all.map((one) => one.id).join(', ');
    throw new Error(
      `there is no course ${JSON.stringify(id)}. The database has ${others || 'none'}`,
    );
  } finally {
    await dataSource.destroy();
  }
}

/** With its first language's fields at the top, and any others as `translations`. */
function flattened({ wordings: [first, ...translations], ...shared }: QuestionWithStatus): object {
  return { ...shared, ...first, ...(translations.length > 0 && { translations }) };
}
