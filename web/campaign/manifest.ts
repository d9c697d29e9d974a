import { t } from '../core/translate';
import type { GameManifest } from '../ui/game-manifest';

export const CAMPAIGN: GameManifest = {
  menuEntry: {
    path: 'campaign',
    icon: 'flag',
    name: () => 'Campaign',
    about: () => t('about.campaign'),
  },
  routes: [{ path: 'campaign', load: () => import('./page') }],
  loadProgress: () => import('./progress'),
};
