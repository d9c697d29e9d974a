import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { ADMIN_COOKIE, PLAYER_COOKIE } from '../platform/http/cookies';
import { Settings } from '../platform/settings/settings';
import { Session } from './session.entity';
import { Sessions } from './sessions';

export const PLAYER_REALM = 'player';
/** An account that has the admin's role gets a session of this realm from the panel's own form. */
export const PANEL_REALM = 'panel';

export const STAFF_ROLES = ['teacher', 'admin'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];
export type Role = 'player' | StaffRole;

/** These are the fields of an account that decide what it may do. */
interface Person {
  readonly id: string;
  readonly name: string;
  readonly role?: StaffRole | null;
  readonly blocked: boolean;
}

/** The entity is named here, because the accounts module builds on this one. */
const ACCOUNT_ENTITY = 'Account';

/** A user is the person who sends a request. One browser may be signed in with several roles. */
export interface User {
  readonly roles: readonly Role[];
  /** Each role is proved by a session. The holder of a player's session is the account's id. */
  readonly sessions: Readonly<Partial<Record<Role, Session | null>>>;
  /** This is the account of the player's session. */
  readonly account?: Person;
  /** The journal records this name. It is the admin's, if the user is one. */
  readonly name?: string;
}

/** This may be an Express request, or the request that opens a socket. */
export type UserRequest = IncomingMessage & { user?: User };

interface Proof {
  readonly session: Session;
  readonly name: string;
}

@Injectable()
export class Authenticator {
  constructor(
    private readonly sessions: Sessions,
    private readonly settings: Settings,
    private readonly dataSource: DataSource,
  ) {}

  /** This realm is made from `ADMIN_LOGIN` and `ADMIN_PASSWORD`, so changing either ends its sessions. */
  get adminRealm(): string {
    return JSON.stringify(this.settings.admin ?? null);
  }

  /** Finds who sent a request, and puts the result in `request.user`. A guest has no roles. */
  async authenticate(request: UserRequest): Promise<User> {
    const player = await this.sessions.find(PLAYER_REALM, PLAYER_COOKIE.read(request));
    const account = await this.holderOf(player);
    const admin =
      proofOfAdmin(player, account) ?? (await this.findPanelSession(ADMIN_COOKIE.read(request)));
    const sessions = {
      player: account && player,
      teacher: account?.role && !account.blocked ? player : null,
      admin: admin?.session,
    };
    const roles = (['player', 'teacher', 'admin'] as const).filter((role) => sessions[role]);
    request.user = { roles, sessions, account, name: admin?.name ?? account?.name };
    return request.user;
  }

  async hasAdmin(): Promise<boolean> {
    if (this.settings.admin) return true;
    return this.dataSource.manager.existsBy<Person>(ACCOUNT_ENTITY, { role: 'admin' });
  }

  private async findPanelSession(token: string | undefined): Promise<Proof | undefined> {
    const { admin } = this.settings;
    const ofSettings = admin && (await this.sessions.find(this.adminRealm, token));
    if (admin && ofSettings) return { session: ofSettings, name: admin.login };
    const session = await this.sessions.find(PANEL_REALM, token);
    return proofOfAdmin(session, await this.holderOf(session));
  }

  private async holderOf(session: Session | null): Promise<Person | undefined> {
    if (!session) return undefined;
    return (
      (await this.dataSource.manager.findOneBy<Person>(ACCOUNT_ENTITY, { id: session.holder })) ??
      undefined
    );
  }
}

function proofOfAdmin(session: Session | null, account: Person | undefined): Proof | undefined {
  return session && account?.role === 'admin' && !account.blocked
    ? { session, name: account.name }
    : undefined;
}
