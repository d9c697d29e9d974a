import { t } from '../core/translate';
import type { GameManifest } from '../ui/game-manifest';

export const DUEL: GameManifest = {
  menuEntry: { path: 'duel', icon: 'swords', name: () => 'Duel', about: () => t('about.duel') },
  routes: [{ path: 'duel', load: () => import('./page') }],
  loadProgress: () => import('./progress'),
};
