import { CAMPAIGN } from './campaign/manifest';
import { CRUSH } from './crush/manifest';
import { DUEL } from './duel/manifest';
import type { GameManifest } from './games/game-manifest';
import { LIVE } from './live/manifest';
import { STUDY } from './study/manifest';
import { TYPE } from './typing/manifest';

/** This is the server's one list of games. The first is the main game. */
export const GAMES: readonly GameManifest[] = [TYPE, CAMPAIGN, LIVE, CRUSH, DUEL, STUDY];
