import { KEYBOARD_SOURCE } from '../../engine/classes/goals';
import { markOf } from '../../engine/memory/school-tests';
import { wallTimeOf } from '../../formats/time-zone';
import { nameOf } from '../client/word-sources';
import { formatDayOfMonth, t } from '../core/translate';
import type { Assignment, Cell, Test } from './api';

export function titleOf({ source, title }: Assignment | Test): string {
  return source === KEYBOARD_SOURCE ? t('classes.keyboard') : nameOf(title);
}

export function describeGoal({ goal, amount, targetCount, tickets }: Assignment): string {
  return t(`classes.demands.${goal}` as 'none', {
    amount,
    words: targetCount,
    tickets: tickets.join(', '),
  });
}

export function describeCell(
  cell: Cell,
  { test, isOver }: { test?: Test; isOver?: boolean } = {},
): string {
  const { status, percent, right, mark, score } = cell;
  if (score !== undefined) return t('classes.gameResult', { score, percent });
  if (test)
    return mark === undefined
      ? t(`classes.states.${status === 'partly' ? 'running' : isOver ? 'missed' : 'ready'}`)
      : describeMark(right!, test);
  return status === 'partly'
    ? t('classes.statuses.partly', { percent })
    : t(`classes.statuses.${status}`);
}

export function describeMark(right: number, { questionCount: total }: Test): string {
  return t('classes.mark', { right, total, mark: markOf({ right, total }).mark });
}

/** Formats a day such as `2026-03-06`, with its day of the week. */
export function formatDueDay(day: string): string {
  const weekday = t(`classes.weekdays.${new Date(day).getUTCDay()}` as 'none');
  return `${weekday} ${formatDayOfMonth(Date.parse(day))}`;
}

/** Formats a time as the clocks of the class's time zone show it. */
export function formatClassTime(time: string, timeZone: string): string {
  const [day, clock] = wallTimeOf(Date.parse(time), timeZone).split('T');
  return `${formatDueDay(day!)}, ${clock!}`;
}
