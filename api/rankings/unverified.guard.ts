import { type CanActivate, type ExecutionContext, HttpStatus, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { ApiError } from '../platform/http/api-error';
import { Settings } from '../platform/settings/settings';

const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip)$/;

const DESCRIPTIONS: Record<Settings['unverifiedScores'], string> = {
  all: 'unverified ones are accepted from anybody (ACCEPT_UNVERIFIED_SCORES=true)',
  direct:
    'unverified ones are accepted from this machine, unless forwarded (ACCEPT_UNVERIFIED_SCORES is unset)',
  none: 'only verified ones are accepted (ACCEPT_UNVERIFIED_SCORES=true would take any)',
};

export function describeUnverified({ unverifiedScores }: Settings): string {
  return DESCRIPTIONS[unverifiedScores];
}

/** Lets a score without a run through only where the settings allow it. */
@Injectable()
export class UnverifiedGuard implements CanActivate {
  constructor(private readonly settings: Settings) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<Request>();
    const { run = null } = (request.body ?? {}) as { run?: unknown };
    const { unverifiedScores } = this.settings;
    if (run !== null || unverifiedScores === 'all') return true;
    const isForwarded = Object.keys(request.headers).some((name) => FORWARDING_HEADER.test(name));
    if (unverifiedScores === 'direct' && !isForwarded) return true;

    const what = unverifiedScores === 'direct' ? 'A forwarded score' : 'A score';
    const message = `${what} needs a run, unless ACCEPT_UNVERIFIED_SCORES is set to true.`;
    throw new ApiError(HttpStatus.FORBIDDEN, 'run_required', message, 'run');
  }
}
