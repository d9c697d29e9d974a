import { CAMPAIGN } from '../campaign/manifest';
import { CRUSH } from '../crush/manifest';
import { DUEL } from '../duel/manifest';
import { LIVE } from '../live/manifest';
import { STUDY } from '../study/manifest';
import { TYPE } from '../typing/manifest';

/** The games are in the order of the top bar. The first gets the main part of the Progress page. */
export const GAMES = [TYPE, CAMPAIGN, LIVE, CRUSH, DUEL, STUDY] as const;

/** Start sends a newcomer to this game to learn words. */
export const TEACHING_GAME = CAMPAIGN;
