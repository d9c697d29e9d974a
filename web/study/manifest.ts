import { ownTranslation } from '../core/translate';
import type { GameManifest } from '../ui/game-manifest';

export const STUDY: GameManifest = {
  menuEntry: {
    path: 'study',
    icon: 'book',
    name: () => ownTranslation({ uz: 'Oʻqish', ru: 'Учёба' }) ?? 'Study',
  },
  routes: [
    { path: 'study', load: () => import('./page') },
    { path: 'admin/study', load: () => import('./admin/admin-page') },
  ],
  loadProgress: () => import('./progress'),
};
