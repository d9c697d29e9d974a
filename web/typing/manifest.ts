import { MODES } from '../../engine/typing';
import { t } from '../core/translate';
import type { GameManifest } from '../ui/game-manifest';
import { startType, TypeGame } from './type-game';

export const TYPE: GameManifest = {
  menuEntry: { path: '', icon: 'keyboard', name: () => 'Type', about: () => t('about.typing') },
  routes: [{ path: '', Page: TypeGame }],
  boards: { modes: MODES, dailyMode: 'daily', hasLevels: true, replaysPath: 'replays' },
  start: startType,
  loadProgress: () => import('./progress/panel'),
};
