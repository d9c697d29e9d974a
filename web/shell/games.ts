import { CRUSH } from '../crush/manifest';
import { DUEL } from '../duel/manifest';
import { STUDY } from '../study/manifest';
import { TYPE } from '../typing/manifest';

/** Every game, in the order of the top bar. The first has the main part of the Progress page. */
export const GAMES = [TYPE, CRUSH, DUEL, STUDY] as const;
