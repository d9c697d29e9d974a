import './locales';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIST_REMOVALS } from '../../../engine/progress/list-removals';
import { PREFERENCES } from '../../../engine/progress/preferences';
import { MAX_PROGRESS_MEGABYTES, readProgress, writeProgress } from '../../../formats/progress';
import { account } from '../../client/account';
import { bytesOf, describeFileError, saveFile } from '../../client/files';
import { readHistoryState, writeHistoryState } from '../../client/history-state';
import { allLists } from '../../client/own-lists';
import { allEvents } from '../../client/progress';
import { t } from '../../core/translate';
import { FileButton } from '../../ui/file-button';
import { Form } from '../../ui/form';
import type { GameProgress } from '../../ui/game-manifest';
import { ImportBar, ImportDialog } from './import-dialog';
import {
  type AppliedImport,
  type ImportPlan,
  type ImportRules,
  planImport,
  undoImport,
} from './import-plan';

/** The last import stays in the page's history entry, so it can be undone after a reload too. */
const LAST_IMPORT = 'progress.import.1';

interface Message {
  readonly text: string;
  readonly failed?: boolean;
  readonly isBusy?: boolean;
}

/** Exports the events and the word lists to a file, and imports a file after a preview. */
export function Transfer({ games }: { readonly games: readonly GameProgress[] }): JSX.Element {
  const rules = importRulesOf(games);
  const [message, setMessage] = useState<Message>();
  const [plan, setPlan] = useState<ImportPlan>();
  const [undoable, setUndoable] = useState(
    readHistoryState(LAST_IMPORT) as AppliedImport | undefined,
  );
  const isGuest = !account.value;
  const footer = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (message && !plan) footer.current?.scrollIntoView({ block: 'nearest' });
  }, [message, plan]);

  const offerUndo = (applied: AppliedImport | undefined): void => {
    writeHistoryState(LAST_IMPORT, applied);
    setUndoable(applied);
  };
  const show = (planned: ImportPlan): void => {
    const addsAnything = planned.events.length + planned.lists.length > 0;
    setPlan(addsAnything ? planned : undefined);
    setMessage(addsAnything ? undefined : { text: describeNothing(planned) });
  };
  const preview = async (file: File): Promise<void> => {
    setMessage({ text: t('files.reading'), isBusy: true });
    try {
      const bytes = await bytesOf(file, MAX_PROGRESS_MEGABYTES);
      const given = readProgress(bytes, rules.projections);
      show(await planImport(given, rules));
    } catch (error) {
      setMessage({ text: describeFileError(error), failed: true });
    }
  };
  const report = ({ events, lists }: ImportPlan, applied: AppliedImport | undefined): void => {
    const counts = { events: events.length, lists: lists.length };
    setMessage({
      text: applied ? t('progress.transfer.added', counts) : t('progress.transfer.cancelled'),
    });
    if (applied) offerUndo(applied);
  };
  const undo = async (applied: AppliedImport): Promise<void> => {
    const lists = await undoImport(applied);
    offerUndo(undefined);
    setMessage({
      text: t(lists > 0 ? 'progressImport.undoneButLists' : 'progressImport.undone', { lists }),
    });
  };

  return (
    <footer ref={footer}>
      <p class="note">{t(isGuest ? 'progress.transfer.note' : 'progress.transfer.synced')}</p>
      <button type="button" class="button small" onClick={() => void exportFile()}>
        {t('progress.transfer.export')}
      </button>
      <FileButton
        class="small"
        text={t('progress.transfer.import')}
        onFile={(file) => void preview(file)}
      />
      <div role="status">
        {message && <p class={message.failed ? 'notice' : 'notice good'}>{message.text}</p>}
      </div>
      {message?.isBusy && <ImportBar share={0} />}
      {undoable && (
        <Form action={t('progressImport.undo')} tone="plain" onSubmit={() => undo(undoable)} />
      )}
      {plan && (
        <ImportDialog
          {...{ plan, rules, games }}
          onReplan={show}
          onEnd={report}
          onClose={() => setPlan(undefined)}
        />
      )}
    </footer>
  );
}

function importRulesOf(games: readonly GameProgress[]): ImportRules {
  const ofGames = games.flatMap(({ projections, otherReaders = [] }) => [
    ...projections,
    ...otherReaders,
  ]);
  return {
    projections: [...ofGames, LIST_REMOVALS, PREFERENCES],
    guards: games.flatMap(({ importGuard }) => importGuard ?? []),
  };
}

function describeNothing({ leftOut }: ImportPlan): string {
  if (leftOut === 0) return t('progress.transfer.nothingNew');
  return `${t('progressImport.nothingToAdd')} ${t('progressImport.leftOut', { leftOut })}`;
}

async function exportFile(): Promise<void> {
  const parts = writeProgress({ events: await allEvents(), lists: await allLists() });
  saveFile(
    `cybertyper-progress-${new Date().toISOString().slice(0, 10)}.json`,
    parts,
    'application/json',
  );
}
