import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import Bowser from 'bowser';
import type { Request } from 'express';
import { clientAddress } from './client-address';

export const MAX_ADDRESS_CHARACTERS = 45;
export const MAX_DEVICE_CHARACTERS = 60;
/**
 * The User-Agent header is cut to this length, because the parser's patterns are slow on long text.
 */
const MAX_AGENT_CHARACTERS = 300;

/** A visitor says where a request comes from. Either field is '' if it is unknown. */
export interface Visitor {
  readonly address: string;
  /** The device is text such as "Chrome, Windows". It is only what the browser claims to be. */
  readonly device: string;
  /** On a guarded route, `@From()` adds the name of the person who is signed in. */
  readonly actor?: string;
}

export function visitorOf(request: Request): Visitor {
  const agent = request.headers['user-agent']?.slice(0, MAX_AGENT_CHARACTERS);
  const { browser, os } = agent ? Bowser.parse(agent) : {};
  const known = [browser?.name, os?.name].filter(Boolean).join(', ');
  const device = (known === '' ? (agent ?? '') : known).slice(0, MAX_DEVICE_CHARACTERS);
  return { address: clientAddress(request), device };
}

/** Gives a route's parameter the `Visitor`. */
export const From = createParamDecorator((_data: unknown, context: ExecutionContext): Visitor => {
  const request = context.switchToHttp().getRequest<Request & { user?: { name?: string } }>();
  return { ...visitorOf(request), actor: request.user?.name };
});
