import type { ComponentType, JSX } from 'preact';
import { address } from '../core/router';
import { ClassLists } from './class-lists';
import { AdminFrame } from './frame';
import { Journal } from './journal';
import { MissedWords } from './missed-words';
import { Players } from './players';
import { Rankings } from './rankings';
import { Teachers } from './teachers';
import { Words } from './words';

const TABS = {
  players: Players,
  teachers: Teachers,
  words: Words,
  missed: MissedWords,
  lists: ClassLists,
  rankings: Rankings,
  journal: Journal,
} satisfies Record<string, ComponentType>;
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export function Page(): JSX.Element {
  const chosen = TAB_NAMES.find((name) => address.value.path === `admin/${name}`) ?? 'players';
  const Tab = TABS[chosen];
  return (
    <AdminFrame tab={chosen}>
      <Tab />
    </AdminFrame>
  );
}
