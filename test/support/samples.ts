// What a module's `*.samples.ts` tells the suites that walk every route and every table.
import type { Api, Member } from './accounts';
import type { TestApp } from './app';

export interface Scene {
  app: TestApp;
  admin: Api;
  /** Whose things the request is about. */
  player: Member;
}

/** The fields of a good request for each route, by the route's method and path. */
export type Samples = Record<string, (scene: Scene) => object | Promise<object>>;

/** A guard that the module has written itself, and put on routes with `Guarded`. */
export interface OwnGuard {
  routes: string[];
  /** The headers of a request that it lets in. */
  headers: (scene: Scene) => Record<string, string> | Promise<Record<string, string>>;
  /** The status and code that everybody else gets, as in `401 wrong_key`. */
  refusal: string;
}

export interface ModuleSamples {
  routes?: Samples;
  /** A route is open to everybody only if it is marked `@Public()` and is named here too. */
  publicRoutes?: string[];
  /** Each goes by the name that it gives to `Guarded`. */
  guards?: Record<string, OwnGuard>;
  /** The settings that the module's routes need. */
  settings?: Record<string, string>;
  /** Puts a row into each of the module's tables, as the scene's player if rows have an owner. */
  fillTables?: (scene: Scene) => Promise<unknown>;
}

let count = 0;

export const RUN = { playerName: 'ace', mode: 'classic', level: 1, rulesVersion: 1 };

export const unique = (start: string) => `${start}${++count}`;
export const nothing = () => ({});
export const page = () => ({ limit: 2 });

/** Sends a request that creates something, and gives the new thing's id as a field. */
export const idOf = async (request) => ({ id: (await request.expect(201)).body.id });
