import { MAX_CLAIMED_RUNS } from '../../formats/score-claims';
import { GUEST } from '../client/account';
import { client, unwrap } from '../client/api';
import { forgetGuestScore, guestScoresOf, noteGuestScore } from './guest-scores';

/** Gives the guest's scores to the account in this browser. `sendScoreClaims` tells the server. */
export function keepGuestScores(accountId: string): void {
  for (const runId of guestScoresOf(GUEST)) {
    if (noteGuestScore(runId, accountId)) forgetGuestScore(runId, GUEST);
  }
}

/** It makes no request if nothing is owed. */
export async function sendScoreClaims(accountId: string): Promise<void> {
  const owed = guestScoresOf(accountId);
  while (owed.length > 0) {
    const runIds = owed.splice(0, MAX_CLAIMED_RUNS);
    await unwrap(
      client.POST('/module_c/api/accounts/{accountId}/scores', {
        params: { path: { accountId } },
        body: { runIds },
      }),
    );
    for (const runId of runIds) forgetGuestScore(runId, accountId);
  }
}
