import { KnownBrowser } from './known-browser.entity';
import { Lockout } from './lockout.entity';
import { Session } from './session.entity';

export const AUTH_ENTITIES = [Session, Lockout, KnownBrowser];
