import type { Ranking } from '../client/api';

type Mode = Ranking['mode'];

export const BOARD_MODES = ['classic', 'surge', 'daily', 'crush-daily'] as const satisfies Mode[];

export function isDaily(mode: Mode): boolean {
  return mode === 'daily' || mode === 'crush-daily';
}

/** The UTC day by this computer's clock, as in 2026-03-04. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** Type's modes have levels, a WPM and ghosts to race. */
export function hasLevels(mode: Mode): boolean {
  return mode !== 'crush-daily';
}

/** Each game shows its own replays. */
export function replayPath({ id, mode }: Pick<Ranking, 'id' | 'mode'>): string {
  return `${mode === 'crush-daily' ? 'crush/' : ''}replays/${id}`;
}
