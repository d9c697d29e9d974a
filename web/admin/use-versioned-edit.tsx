import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Failure } from '../client/failure';
import { useDraft } from '../ui/use-draft';
import type { FieldsOf } from './change-table';
import { ConflictNotice } from './conflict-notice';
import { mergeEdits } from './merge-edits';

interface Options<Stored, Values> {
  /** This is the draft's key, which names the record. */
  readonly draft: string;
  /** This is the record as the page has it, or undefined for a new one. */
  readonly stored: Stored | undefined;
  /** Gives the form's values as a plain JSON object. */
  readonly valuesOf: (stored: Stored | undefined) => Values;
  /** Fetches the record's current state from the server. */
  readonly fetch: (began: Stored) => Promise<Stored>;
  readonly fieldsOf: FieldsOf<Stored>;
  /** If somebody has deleted the record, its text may be saved as a new one. */
  readonly canAddAgain?: boolean;
}

export interface VersionedEdit<Stored, Values> {
  readonly values: Values;
  /** This is the record as it was when the edit began. */
  readonly began: Stored | undefined;
  /** This is true once anything has been typed. Pass it to the dialog, which then guards Escape. */
  readonly hasWork: boolean;
  readonly change: (changes: Partial<Values>) => void;
  /** `send` must send the version of `began`, or add a new record if that is undefined. */
  readonly save: <Result>(
    send: (values: Values, began: Stored | undefined) => Promise<Result>,
  ) => Promise<Result>;
  /** Call it when the author gives the edit up. */
  readonly drop: () => void;
  /** Put this notice in the form. After a conflict, it shows the other person's change. */
  readonly notice: JSX.Element | undefined;
}

interface Edit<Stored, Values> {
  readonly began: Stored | undefined;
  readonly values: Values;
}

/** Keeps a form's values as a draft, together with the version of the record that was opened. */
export function useVersionedEdit<
  Stored extends { readonly version: number },
  Values extends object,
>(options: Options<Stored, Values>): VersionedEdit<Stored, Values> {
  const { stored, valuesOf, fetch, fieldsOf, canAddAgain } = options;
  const draft = useDraft<Edit<Stored, Values> | undefined>(options.draft, undefined);
  const [conflict, setConflict] = useState<{ began: Stored; now: Stored | undefined }>();
  // Two changes may come before the next render, and the second must see the first.
  const edit = useRef<Edit<Stored, Values>>(undefined as never);
  edit.current = draft.value ?? { began: stored, values: valuesOf(stored) };
  const keep = (next: Edit<Stored, Values>): void => {
    edit.current = next;
    draft.set(next);
  };
  const drop = (): void => {
    draft.drop();
    setConflict(undefined);
  };

  const showConflict = async (began: Stored, error: unknown): Promise<void> => {
    const code = error instanceof Failure ? error.code : undefined;
    if (code === 'edited_meanwhile') setConflict({ began, now: await fetch(began) });
    if (code === 'not_found' && canAddAgain) setConflict({ began, now: undefined });
  };
  const continueEditing = (began: Stored, now: Stored | undefined): void => {
    const { values } = edit.current;
    keep({ began: now, values: now ? mergeEdits(valuesOf(began), values, valuesOf(now)) : values });
    setConflict(undefined);
  };

  return {
    ...edit.current,
    hasWork: draft.exists,
    change: (changes): void =>
      keep({ ...edit.current, values: { ...edit.current.values, ...changes } }),
    async save<Result>(
      send: (values: Values, began: Stored | undefined) => Promise<Result>,
    ): Promise<Result> {
      const { values, began } = edit.current;
      try {
        const result = await send(values, began);
        drop();
        return result;
      } catch (error) {
        if (began) await showConflict(began, error);
        throw error;
      }
    },
    drop,
    notice: conflict && (
      <ConflictNotice
        began={conflict.began}
        now={conflict.now}
        fieldsOf={fieldsOf}
        onContinue={() => continueEditing(conflict.began, conflict.now)}
      />
    ),
  };
}
