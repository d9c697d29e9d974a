import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Failure } from '../../client/failure';
import { warnBeforeLeaving } from '../../client/leave-warning';
import { t } from '../../core/translate';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import type { GameProgress } from '../../ui/game-manifest';
import {
  type AppliedImport,
  applyImport,
  haveSameEffect,
  type ImportPlan,
  type ImportRules,
  updatePlan,
} from './import-plan';
import { ImportPreview } from './import-preview';

interface Props {
  readonly plan: ImportPlan;
  readonly rules: ImportRules;
  readonly games: readonly GameProgress[];
  /** The player's progress has changed, and this plan replaces the one that is shown. */
  readonly onReplan: (plan: ImportPlan) => void;
  /** `applied` is undefined if the import was cancelled. */
  readonly onEnd: (plan: ImportPlan, applied: AppliedImport | undefined) => void;
  readonly onClose: () => void;
}

/** Shows what an import would do, and does only what it has shown. Closing it cancels the import. */
export function ImportDialog({ plan, rules, games, onReplan, onEnd, onClose }: Props): JSX.Element {
  const [share, setShare] = useState<number>();
  const [cancel] = useState(() => new AbortController());
  const isAdding = share !== undefined;
  useLayoutEffect(() => (): void => cancel.abort(), []);
  useLayoutEffect(() => (isAdding ? warnBeforeLeaving() : undefined), [isAdding]);
  const add = async (): Promise<void> => {
    setShare(0);
    try {
      const current = await updatePlan(plan, rules);
      if (!haveSameEffect(current, plan)) {
        if (!cancel.signal.aborted) onReplan(current);
        throw new Failure('import_outdated');
      }
      onEnd(current, await applyImport(current, { onProgress: setShare, signal: cancel.signal }));
    } finally {
      setShare(undefined);
    }
  };
  return (
    <ConfirmDialog
      tone="primary"
      title={t('progressImport.title')}
      action={t('progressImport.action')}
      disabled={isAdding}
      onConfirm={add}
      onClose={onClose}
    >
      <ImportPreview plan={plan} games={games} />
      <p class="note">{t('progressImport.undoable')}</p>
      {isAdding && <ImportBar share={share} />}
    </ConfirmDialog>
  );
}

/** The bar has no value while the share is 0, because some steps cannot tell how far they are. */
export function ImportBar({ share }: { readonly share: number }): JSX.Element {
  const label = t('progress.transfer.import');
  return share > 0 ? (
    <progress aria-label={label} value={share} />
  ) : (
    <progress key="unknown" aria-label={label} />
  );
}
