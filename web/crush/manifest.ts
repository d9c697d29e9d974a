import { t } from '../core/translate';
import type { GameManifest } from '../ui/game-manifest';

export const CRUSH: GameManifest = {
  menuEntry: { path: 'crush', icon: 'gem', name: () => 'Crush', about: () => t('about.crush') },
  routes: [{ path: 'crush', load: () => import('./page') }],
  boards: {
    modes: ['crush-daily'],
    dailyMode: 'crush-daily',
    hasLevels: false,
    replaysPath: 'crush/replays',
  },
  loadProgress: () => import('./progress'),
};
