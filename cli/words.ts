import { Command, Option } from 'commander';
import type { DataSource } from 'typeorm';
import { type Change, listChanges } from '../api/imports/changes';
import { latestImport } from '../api/imports/import-records';
import { EDITED_CHOICES } from '../api/imports/import.dto';
import type { UndoOptions } from '../api/imports/undo';
import { BANK_IMPORTS, importWords, undoWordImport } from '../api/words/bank-import';
import { countsOf, type ImportPlan, planImport } from '../api/words/import-plan';
import { readWords } from '../api/words/word-rows';
import { type Level, LEVELS, type WordEntry } from '../engine/words/word';
import type { TableChoices } from '../formats/table/layout';
import { describeReading, readWordList, type WordList } from '../formats/word-list';
import { toCells } from '../formats/word-list/entry/cells';
import { MAX_LIST_MEGABYTES } from '../formats/word-list/limits';
import { WORD_LIST_WRITERS, type WordListFormat } from '../formats/word-list/write';
import {
  DRY_RUN_HELP,
  openDatabaseWithTable,
  openForDryRun,
  readFileWith,
  startOfSummary,
  withTableOptions,
} from './files';
import {
  checkOutput,
  explainFailure,
  outputOption,
  print,
  printMessage,
  progressPrinter,
  writeOutput,
} from './output';

/** An import lists at most this many of its changes. A dry run lists them all. */
const MAX_LISTED_CHANGES = 20;

interface ImportFlags extends TableChoices {
  readonly level?: string;
  readonly replace?: boolean;
  readonly removeOthers?: boolean;
  readonly dryRun?: boolean;
  readonly json?: boolean;
  readonly output?: string;
}

interface ExportFlags {
  readonly format: WordListFormat;
  readonly output?: string;
}

export function wordsCommand(): Command {
  const importCommand = withTableOptions(new Command('import'), 'word,meaning,skip,ru')
    .description('add or update words, all or none; the server may be running')
    .argument('<file>', 'JSON, CSV, TSV, xlsx, plain lines, Anki, Quizlet and more')
    .addOption(new Option('--level <n>', 'for words that have none').choices(LEVELS.map(String)))
    .option('--remove-others', 'remove every word that the file does not have')
    .option('--replace', 'the same, and leave each word with only what the file gives')
    .option('--dry-run', DRY_RUN_HELP)
    .option('--json', 'print the accepted and the skipped as JSON')
    .addOption(outputOption())
    .action((file: string, flags: ImportFlags) =>
      explainFailure(`import ${file}`, () => importFile(file, flags)),
    );
  const edited = new Option('--edited <choice>', 'what to do with words that were edited since');
  const undoCommand = new Command('undo')
    .description('undo the newest import, as a whole')
    .addOption(edited.choices(EDITED_CHOICES))
    .option('--dry-run', DRY_RUN_HELP)
    .action((flags: UndoOptions) =>
      explainFailure('undo the import', () =>
        withImportTables((dataSource) => undoNewestImport(dataSource, flags)),
      ),
    );
  const format = new Option('--format <name>').choices(Object.keys(WORD_LIST_WRITERS));
  const exportCommand = new Command('export')
    .description('print the bank, or write it to a file')
    .addOption(format.default('json'))
    .addOption(outputOption())
    .action((flags: ExportFlags) => explainFailure('export the words', () => exportBank(flags)));
  return new Command('words')
    .description('work with the word bank')
    .addCommand(importCommand)
    .addCommand(undoCommand)
    .addCommand(exportCommand);
}

async function importFile(file: string, flags: ImportFlags): Promise<void> {
  checkOutput(flags.output, file);
  const list = await readList(file, flags);
  printMessage(describeReading(list));
  const plan = await (flags.dryRun ? planDryRun(list, flags) : storeList(list, flags));
  printMessage(
    plan.emptyLevels.map(
      (level) => `Warning: level ${level} is left with no words, so it cannot be played.`,
    ),
  );

  const changes = flags.dryRun ? listChanges(plan.changes, fieldsOf) : [];
  const skipped = list.skipped.map(({ row, reason }) => ({ row, reason }));
  if (flags.json) {
    printMessage(changes);
    return writeOutput(`${JSON.stringify({ accepted: plan.accepted, skipped })}\n`, flags.output);
  }
  const { added, updated, unchanged, removed } = countsOf(plan);
  const summary =
    `${startOfSummary(flags)}${added} added, ${updated} updated, ` +
    `${unchanged} unchanged, ${removed} removed, ${skipped.length} skipped.`;
  return writeOutput(`${[...changes, summary].join('\n')}\n`, flags.output);
}

function readList(file: string, { level, ...choices }: ImportFlags): Promise<WordList> {
  const options = { ...choices, level: level ? (Number(level) as Level) : undefined };
  return readFileWith(file, MAX_LIST_MEGABYTES, (bytes) => readWordList(bytes, options));
}

async function planDryRun(list: WordList, flags: ImportFlags): Promise<ImportPlan> {
  const dataSource = await openForDryRun('word_revision', 'word bank');
  const bank = await (dataSource &&
    readWords(dataSource.manager).finally(() => dataSource.destroy()));
  const plan = planImport(bank ?? [], list, flags);
  // Without a word bank, we cannot know whether the levels that the file lacks would be empty.
  return bank ? plan : { ...plan, emptyLevels: [] };
}

async function storeList(
  list: WordList,
  { replace, removeOthers }: ImportFlags,
): Promise<ImportPlan> {
  const options = { replace, removeOthers, onProgress: progressPrinter('Storing words') };
  const plan = await withImportTables((dataSource) =>
    importWords(dataSource, list, new Date(), options),
  );
  const changes = listChanges(plan.changes, fieldsOf);
  printMessage(changes.slice(0, MAX_LISTED_CHANGES));
  if (changes.length > MAX_LISTED_CHANGES) {
    printMessage(`There are ${changes.length - MAX_LISTED_CHANGES} more.`);
  }
  if (changes.length > 0) printMessage('To put all this back, run: cybertyper words undo');
  return plan;
}

async function undoNewestImport(dataSource: DataSource, flags: UndoOptions): Promise<void> {
  const { kind, scope } = BANK_IMPORTS;
  const record = await latestImport(dataSource.manager, kind, scope, new Date());
  if (!record) throw new Error('there is no import to undo');
  printMessage(`The newest import is that of ${record.importedAt.toISOString()}.`);
  const dryRunResult = await undoWordImport(dataSource, record.id, { ...flags, dryRun: true });
  if (dryRunResult.edited > 0) {
    printMessage(
      `Words edited since: ${dryRunResult.edited}. To undo those too would change them so:`,
    );
    printMessage(listChanges(dryRunResult.edits as Change<WordEntry>[], fieldsOf));
    if (!flags.dryRun && !flags.edited) throw new Error('add --edited keep or --edited overwrite');
  }
  const options = { ...flags, preview: dryRunResult.preview };
  const { added, updated, removed } = flags.dryRun
    ? dryRunResult
    : await undoWordImport(dataSource, record.id, options, progressPrinter('Storing words'));
  await print(
    `${startOfSummary(flags)}${added} brought back, ${updated} changed back, ${removed} removed.\n`,
  );
}

async function exportBank({ format, output }: ExportFlags): Promise<void> {
  const dataSource = await openDatabaseWithTable('word_revision', 'word bank');
  const words = await readWords(dataSource.manager).finally(() => dataSource.destroy());
  await writeOutput(WORD_LIST_WRITERS[format](words), output);
}

/** Runs `work` on a database that has the tables for undoing imports, and then closes it. */
async function withImportTables<T>(work: (dataSource: DataSource) => Promise<T>): Promise<T> {
  const dataSource = await openDatabaseWithTable('import_part', "word bank in this release's form");
  return work(dataSource).finally(() => dataSource.destroy());
}

function fieldsOf(entry: WordEntry): Record<string, string> {
  return Object.fromEntries(
    Object.entries(toCells(entry)).map(([role, text = '']) => [role, text]),
  );
}
