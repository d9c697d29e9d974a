import type { Route } from '../ui/game-manifest';
import { GAMES } from './games';

const SHARED_ROUTES: readonly Route[] = [
  { path: 'leaderboard', load: () => import('../leaderboard/page') },
  { path: 'progress', load: async () => (await import('./progress/page')).loadPage() },
  { path: 'words', load: () => import('../words/page') },
  { path: 'lists', load: () => import('../lists/page') },
  { path: 'classes', load: () => import('../classes/page') },
  { path: 'account', load: () => import('../account/page') },
  { path: 'admin', load: () => import('../admin/admin-page') },
];

/** The longest path is first, so that the first route that fits an address is the right one. */
const ROUTES = [...SHARED_ROUTES, ...GAMES.flatMap(({ routes }) => routes)].sort(
  (one, other) => other.path.length - one.path.length,
);

export function findRoute(address: string): Route {
  return ROUTES.find(({ path }) => path === '' || `${address}/`.startsWith(`${path}/`))!;
}

/** The admin is not a player, so these pages stay as they are when the player changes. */
export function isAdminRoute({ path }: Route): boolean {
  return path.startsWith('admin');
}
