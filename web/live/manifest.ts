import { t } from '../core/translate';
import type { GameManifest } from '../ui/game-manifest';

export const LIVE: GameManifest = {
  menuEntry: { path: 'live', icon: 'signal', name: () => 'Live', about: () => t('about.live') },
  routes: [{ path: 'live', load: () => import('./page') }],
  loadProgress: () => import('./progress'),
};
