import { GUEST, type Owner, owner } from '../client/account';
import type { Ranking } from '../client/api';
import { Outcome, type Report } from './result/outcome';

const ENTRY_VERSION = 2;

/** What a history entry holds. Start's holds nothing. */
type Entry = { readonly version: number; readonly owner?: Owner } & (
  | { readonly scene: 'play' }
  | { readonly scene: 'result'; readonly report: Report; readonly ranking: Ranking | undefined }
);

/**
 * Keeps the scenes in the browser's history, so that Back from a run does not leave the page, and a
 * Result is still there after Back, Forward or a reload. It works where storage is blocked.
 */
export class SceneHistory {
  /** Those of this load of the page, which know more than their entries: a save may be under way. */
  private readonly outcomes = new Map<string, Outcome>();
  private wasAtPlay = false;

  /** Takes note of a Back or Forward, and says whether it went from a run's entry or to one. */
  followMove(): boolean {
    const cameFromPlay = this.wasAtPlay;
    this.wasAtPlay = read()?.scene === 'play';
    return cameFromPlay || this.wasAtPlay;
  }

  /** The outcome in the entry that the browser is at. */
  current(): Outcome | undefined {
    const entry = read();
    if (entry?.scene !== 'result') return undefined;
    const { report, ranking } = entry;
    const outcome = this.outcomes.get(report.id) ?? new Outcome(report, ranking);
    this.markResult(outcome);
    return outcome;
  }

  /** Opening the address anew is a wish to play, whatever entry the browser has kept for it. */
  onLoad(): Outcome | undefined {
    const [navigation] = performance.getEntriesByType(
      'navigation',
    ) as PerformanceNavigationTiming[];
    if (navigation?.type !== 'navigate' && read()?.scene === 'result') return this.current();
    history.replaceState(null, '');
    return undefined;
  }

  markPlay(): void {
    this.wasAtPlay = true;
    if (read()?.scene !== 'play') history.pushState({ version: ENTRY_VERSION, scene: 'play' }, '');
  }

  /** Takes the place of its run's entry. */
  markResult(outcome: Outcome): void {
    if (read()?.scene === 'play' || isAt(outcome)) history.replaceState(entryOf(outcome), '');
    else history.pushState(entryOf(outcome), '');
    if (this.outcomes.get(outcome.report.id) === outcome) return;
    this.outcomes.set(outcome.report.id, outcome);
    outcome.parcel?.delivery.subscribe(() => {
      if (isAt(outcome)) history.replaceState(entryOf(outcome), '');
    });
  }
}

function read(): Entry | undefined {
  const entry = history.state as Entry | null;
  // Back must not show a player's results to whoever comes after.
  const isOpen = [GUEST, owner.peek()].includes(entry?.owner ?? GUEST);
  return entry?.version === ENTRY_VERSION && isOpen ? entry : undefined;
}

function isAt({ report }: Outcome): boolean {
  const entry = read();
  return entry?.scene === 'result' && entry.report.id === report.id;
}

function entryOf({ report, ranking }: Outcome): Entry {
  return { version: ENTRY_VERSION, owner: owner.peek(), scene: 'result', report, ranking };
}
