// A module's `*.samples.ts` uses these types to describe itself to the test suites that check every
// route and every table.
import type { Api, TestPlayer } from './accounts';
import type { TestApp } from './app';

export interface Scene {
  app: TestApp;
  admin: Api;
  /** This player owns the things that the request is about. */
  player: TestPlayer;
}

/** This gives the fields of a valid request for each route, by the route's method and path. */
export type Samples = Record<string, (scene: Scene) => object | Promise<object>>;

/** This describes a guard that a module defines itself, and puts on routes with `Guarded`. */
export interface OwnGuard {
  routes: string[];
  /** Gives the headers of a request that the guard accepts. */
  headers: (scene: Scene) => Record<string, string> | Promise<Record<string, string>>;
  /**
   * Every other request gets this status and code, as in `401 wrong_key`. A function gives the refusal
   * of each kind of visitor at a route, and leaves out those who are let in.
   */
  refusal: string | ((route: string) => Record<string, string | undefined>);
}

export interface ModuleSamples {
  routes?: Samples;
  /** A route is open to everybody only if it is marked `@Public()` and is named here too. */
  publicRoutes?: string[];
  /** Each key is the name that the guard gives to `Guarded`. */
  guards?: Record<string, OwnGuard>;
  /** The module's routes need these settings. */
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
