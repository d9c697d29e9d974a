import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { owner } from '../client/account';
import { dropDraft, readDraft, writeDraft } from '../client/drafts';

export interface DraftState<Value> {
  /** The draft if there is one, and else the `initial` of this render. */
  readonly value: Value;
  readonly exists: boolean;
  readonly set: (value: Value) => void;
  /** Call it when the value has been saved, or the person has chosen to drop it. */
  readonly drop: () => void;
}

/** Like `useState`, but the value outlives the component and a reload. client/drafts.ts has the keys. */
export function useDraft<Value>(key: string, initial: Value): DraftState<Value> {
  const draft = useMemo(() => new OpenDraft<Value>(key), [key]);
  useLayoutEffect(() => draft.keepUntilClosed(), [draft]);
  const stored = draft.value.value;
  return {
    value: stored ?? initial,
    exists: stored !== undefined,
    set: draft.set,
    drop: draft.drop,
  };
}

/** A draft while its form is on the screen. */
export class OpenDraft<Value> {
  readonly value = signal<Value | undefined>(undefined);
  private readonly who = owner.peek();
  private isTypedHere = false;

  constructor(private readonly key: string) {
    this.value.value = readDraft(key) as Value | undefined;
  }

  readonly set = (value: Value): void => {
    this.isTypedHere = true;
    this.value.value = value;
    writeDraft(this.key, value, this.who);
  };

  readonly drop = (): void => {
    this.isTypedHere = false;
    this.value.value = undefined;
    dropDraft(this.key, this.who);
  };

  /** Another tab may have the same form open. A reload must bring back this tab's own text. */
  keepUntilClosed(): () => void {
    const keep = (): void => {
      const own = this.value.peek();
      // What was only restored here is not brought back once another tab has saved it.
      const isWanted = this.isTypedHere || readDraft(this.key, this.who) !== undefined;
      if (own !== undefined && isWanted) writeDraft(this.key, own, this.who);
    };
    window.addEventListener('pagehide', keep);
    return (): void => window.removeEventListener('pagehide', keep);
  }
}
