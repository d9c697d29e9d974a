import { Command, Option } from 'commander';
import type { DataSource } from 'typeorm';
import { TableChanges } from '../api/platform/database/table-changes';
import { messageOf } from '../api/platform/startup-error';
import { countsOf, type ImportPlan, planImport } from '../api/words/import-plan';
import { WordBank } from '../api/words/word-bank';
import { WordImporter } from '../api/words/word-importer';
import { readWords } from '../api/words/word-rows';
import { type Level, LEVELS } from '../engine/words/word';
import { describeLeftOut, readWordList, type WordList } from '../formats/word-list';
import { MAX_LIST_MEGABYTES } from '../formats/word-list/limits';
import { WORD_LIST_WRITERS } from '../formats/word-list/write';
import { openWith, readFileWith } from './files';
import { attempt, print, say, showProgress } from './output';

interface ImportFlags {
  readonly level?: string;
  readonly replace?: boolean;
  readonly encoding?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

type Format = keyof typeof WORD_LIST_WRITERS;

export function wordsCommand(): Command {
  const importing = new Command('import')
    .description('add or update words, all or none; the server may be running')
    .argument('<file>', 'JSON, CSV, TSV, xlsx, plain lines, Anki, Quizlet and more')
    .addOption(new Option('--level <n>', 'for words that have none').choices(LEVELS.map(String)))
    .option('--replace', "leave the bank with the file's words and no others")
    .option('--encoding <name>', 'of text that is not UTF-8, such as windows-1251')
    .option('--dry-run', 'say what would change, and change nothing')
    .option('--json', 'print the accepted and the skipped as JSON')
    .action((file: string, flags: ImportFlags) =>
      attempt(`import ${file}`, () => importFile(file, flags)),
    );
  const format = new Option('--format <name>').choices(Object.keys(WORD_LIST_WRITERS));
  const exporting = new Command('export')
    .description('print the bank')
    .addOption(format.default('json'))
    .action((flags: { format: Format }) =>
      attempt('export the words', () => exportBank(flags.format)),
    );
  return new Command('words')
    .description('work with the word bank')
    .addCommand(importing)
    .addCommand(exporting);
}

async function importFile(file: string, flags: ImportFlags): Promise<void> {
  const { replace = false, dryRun = false } = flags;
  const list = await readList(file, flags);
  say(describeLeftOut(list));
  const plan = dryRun
    ? await tryOut(list, replace)
    : await withBank((dataSource) => {
        const importer = new WordImporter(new WordBank(dataSource, new TableChanges(dataSource)));
        return importer.import(list, { replace, onProgress: showProgress('Storing words') });
      });
  say(
    plan.emptyLevels.map(
      (level) => `Warning: level ${level} is left with no words, so it cannot be played.`,
    ),
  );

  const skipped = list.skipped.map(({ row, reason }) => ({ row, reason }));
  if (flags.json) return print(`${JSON.stringify({ accepted: plan.accepted, skipped })}\n`);
  const { added, updated, unchanged, removed } = countsOf(plan);
  return print(
    `${dryRun ? 'Nothing was written. It would be: ' : ''}${added} added, ${updated} updated, ` +
      `${unchanged} unchanged, ${removed} removed, ${skipped.length} skipped.\n`,
  );
}

function readList(file: string, { level, encoding }: ImportFlags): Promise<WordList> {
  const options = { level: level ? (Number(level) as Level) : undefined, encoding };
  return readFileWith(file, MAX_LIST_MEGABYTES, (bytes) => readWordList(bytes, options));
}

/** A file can be checked where there is no database yet. */
async function tryOut(list: WordList, replace: boolean): Promise<ImportPlan> {
  const bank = await withBank(({ manager }) => readWords(manager)).catch((error: unknown) => {
    say(`${messageOf(error).replace(/\.$/, '')}. The file is checked against an empty bank.`);
    return [];
  });
  return planImport(bank, list, replace);
}

async function exportBank(format: Format): Promise<void> {
  await print(WORD_LIST_WRITERS[format](await withBank(({ manager }) => readWords(manager))));
}

async function withBank<T>(work: (dataSource: DataSource) => Promise<T>): Promise<T> {
  const dataSource = await openWith('word_revision', 'word bank');
  return work(dataSource).finally(() => dataSource.destroy());
}
