import { availableParallelism } from 'node:os';
import { reportBossFight } from './browser/campaign';
import { reportMegaBlast } from './browser/crush';
import { reportDuelFrames } from './browser/duel';
import { reportFrameRate } from './browser/frame-rate';
import { withBrowser } from './browser/harness';
import { reportKeyLatency } from './browser/key-latency';
import { reportLists } from './browser/lists';
import { reportLongRun } from './browser/long-run';
import { reportMyWords } from './browser/my-words';
import { reportParticleCost } from './browser/particle-cost';
import { reportProgress } from './browser/progress';
import { reportStudy } from './browser/study';
import { reportWeight } from './browser/weight';
import { reportCards } from './classes/cards';
import { reportKilledTest } from './classes/killed-test';
import { reportClassReport } from './classes/report';
import { reportBalance } from './engine/balance';
import { reportCampaign, reportUpgrades } from './engine/campaign';
import { reportSolver } from './engine/crush';
import { reportBots, reportLoadouts } from './engine/duel';
import { reportDocuments } from './engine/duel-document';
import { reportLearning } from './engine/learning';
import { reportReading } from './engine/reading';
import { reportLiveCrowd } from './live/crowd';
import { reportFairness } from './live/fairness';
import { reportHostFrames } from './live/host-frames';
import { reportKilledRound } from './live/killed-round';
import { runParts } from './run-parts';
import { reportAdminLists } from './service/admin-lists';
import { onEachBackend } from './service/backends';
import { reportClassSignIn } from './service/class-sign-in';
import { reportCrowd } from './service/crowd';
import { reportImporting } from './service/importing';
import { reportLargeBoard } from './service/large-board';
import { reportThroughput } from './service/throughput';
import { reportVerifying } from './service/verifying';
import { reportAccount } from './stalls/account';
import { reportBodies } from './stalls/bodies';
import { reportQuestionImport, reportWordImport } from './stalls/imports';
import { reportCourseRush, reportSignInRush } from './stalls/rushes';

// This is the program behind `npm run bench`. docs/performance.md describes each part.

console.log(`Node ${process.version}, ${availableParallelism()} cores`);

// Each browser part has a browser of its own, so that none inherits another's load.
runParts({
  balance: reportBalance,
  frames: (): Promise<void> => withBrowser(reportFrameRate),
  particles: (): Promise<void> => withBrowser(reportParticleCost),
  keys: (): Promise<void> => withBrowser(reportKeyLatency),
  memory: (): Promise<void> => withBrowser(reportLongRun),
  weight: (): Promise<void> => withBrowser(reportWeight),
  progress: reportProgress,
  lists: (): Promise<void> => withBrowser(reportLists),
  reading: reportReading,
  learning: reportLearning,
  words: reportMyWords,
  campaign: reportCampaign,
  upgrades: reportUpgrades,
  boss: (): Promise<void> => withBrowser(reportBossFight),
  solver: reportSolver,
  blast: (): Promise<void> => withBrowser(reportMegaBlast),
  bots: reportBots,
  kits: reportLoadouts,
  document: reportDocuments,
  thinking: (): Promise<void> => withBrowser(reportDuelFrames),
  study: reportStudy,
  reads: (): Promise<void> => onEachBackend(reportThroughput),
  boards: (): Promise<void> => onEachBackend(reportLargeBoard),
  verify: (): Promise<void> => onEachBackend(reportVerifying),
  crowd: (): Promise<void> => onEachBackend(reportCrowd),
  admin: (): Promise<void> => onEachBackend(reportAdminLists),
  'sign-in': (): Promise<void> => onEachBackend(reportClassSignIn),
  cards: (): Promise<void> => onEachBackend(reportCards),
  report: (): Promise<void> => onEachBackend(reportClassReport),
  'killed-test': (): Promise<void> => onEachBackend(reportKilledTest),
  'live:fair': reportFairness,
  'live:crowd': (): Promise<void> => onEachBackend(reportLiveCrowd),
  'live:killed': reportKilledRound,
  'live:frames': (): Promise<void> => withBrowser(reportHostFrames),
  import: (): Promise<void> => onEachBackend(reportImporting),
  'stalls:bodies': (): Promise<void> => onEachBackend(reportBodies),
  'stalls:words': (): Promise<void> => onEachBackend(reportWordImport),
  'stalls:questions': (): Promise<void> => onEachBackend(reportQuestionImport),
  'stalls:account': (): Promise<void> => onEachBackend(reportAccount),
  'stalls:sign-in': (): Promise<void> => onEachBackend(reportSignInRush),
  'stalls:course': (): Promise<void> => onEachBackend(reportCourseRush),
});
