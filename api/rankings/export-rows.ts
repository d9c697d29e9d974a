import type { ModeratedRanking } from './moderation.dto';

export const EXPORT_COLUMNS = [
  'id',
  'playerName',
  'score',
  'maxCombo',
  'level',
  'mode',
  'wpm',
  'verified',
  'hidden',
  'createdAt',
] as const;

export function toCells(row: ModeratedRanking): (string | number)[] {
  return EXPORT_COLUMNS.map((column) => row[column] ?? '').map((value) =>
    typeof value === 'boolean' ? String(value) : value,
  );
}
