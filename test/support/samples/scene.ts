import type { Api, Member } from '../accounts';
import type { TestApp } from '../app';

export interface Scene {
  app: TestApp;
  admin: Api;
  /** Whose things the request is about. */
  player: Member;
}

/** The fields of a good request for each route, by the route's method and path. */
export type Samples = Record<string, (scene: Scene) => object | Promise<object>>;

let count = 0;

export const RUN = { playerName: 'ace', mode: 'classic', level: 1, rulesVersion: 1 };

export const unique = (start: string) => `${start}${++count}`;
export const nothing = () => ({});
export const page = () => ({ limit: 2 });
