import { DAY_MS } from '../../../engine/core/time';
import { wallDayOf } from '../../../formats/time-zone';
import { type Member, type SchoolClass, usesPanelSession } from '../api';

/** Every part of a class's page gets these. */
export interface TabProps {
  readonly schoolClass: SchoolClass;
  /** This is the pupil or the test that the address names. */
  readonly itemId: string;
  /** Call it when the class or its members have changed. */
  readonly onChange: () => void;
}

export function pupilsOf({ members }: SchoolClass): Member[] {
  return members.filter(({ role }) => role === 'pupil');
}

/** Gives the day that comes so many days after the class's today, by the server's clock. */
export function dayFromToday({ now, timeZone }: SchoolClass, days: number): string {
  return wallDayOf(Date.parse(now) + days * DAY_MS, timeZone);
}

export function draftKeyIn({ id }: SchoolClass, form: string): string {
  // The panel's admin must not leave drafts for the next guest, or for a pupil who is signed in here.
  return `${usesPanelSession.peek() ? 'admin.' : ''}class.${id}.${form}`;
}
