import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import Bowser from 'bowser';
import type { Request } from 'express';
import { clientAddress } from './client-address';

export const MAX_ADDRESS_CHARACTERS = 45;
export const MAX_DEVICE_CHARACTERS = 60;
/** The parser's patterns are slow on long text. */
const MAX_AGENT_CHARACTERS = 300;

/** Where a request comes from. Either is '' if it cannot be told. */
export interface Visitor {
  readonly address: string;
  /** As in "Chrome, Windows". It is the browser's own claim. */
  readonly device: string;
}

export function visitorOf(request: Request): Visitor {
  const agent = request.headers['user-agent']?.slice(0, MAX_AGENT_CHARACTERS);
  const { browser, os } = agent ? Bowser.parse(agent) : {};
  const known = [browser?.name, os?.name].filter(Boolean).join(', ');
  const device = (known === '' ? (agent ?? '') : known).slice(0, MAX_DEVICE_CHARACTERS);
  return { address: clientAddress(request), device };
}

/** Gives a route's parameter the `Visitor`. */
export const From = createParamDecorator((_data: unknown, context: ExecutionContext): Visitor =>
  visitorOf(context.switchToHttp().getRequest()),
);
