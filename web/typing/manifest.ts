import type { GameManifest } from '../ui/game-manifest';
import { TypeGame } from './type-game';

export const TYPE: GameManifest = {
  menuEntry: { path: '', icon: 'keyboard', name: () => 'Type' },
  routes: [{ path: '', Page: TypeGame }],
  loadProgress: () => import('./progress/panel'),
};
