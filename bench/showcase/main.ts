import { FULL_HD, HD, type Size, withBrowser } from '../browser/harness';
import { runParts } from '../run-parts';
import { takeCampaignStills } from './campaign';
import { takeClassesStills } from './classes';
import { takeCrushStills } from './crush';
import { takeDuelStills } from './duel';
import { takeLiveStills } from './live';
import { record } from './recording';
import { takeStills } from './stills';

// This is the program behind `npm run showcase`, which makes screenshots and a recording of the
// games.

const STILLS_FOLDER = 'build/stills';
const RECORDING_FILE = 'docs/play.webp';

async function stills(size: Size): Promise<void> {
  await withBrowser(async (harness) => {
    for (const quality of ['lightest', 'light', 'high']) {
      await takeStills(harness, STILLS_FOLDER, quality, size);
    }
  });
  console.log(`Stills at ${size.width}x${size.height} are in ${STILLS_FOLDER}.`);
}

runParts({
  stills: (): Promise<void> => stills(HD),
  'large-stills': (): Promise<void> => stills(FULL_HD),
  campaign: (): Promise<void> =>
    withBrowser((harness) =>
      takeCampaignStills(harness, STILLS_FOLDER, HD, {
        boss: 'docs/campaign-boss.jpg',
        map: 'docs/campaign-map.jpg',
      }),
    ),
  classes: (): Promise<void> => takeClassesStills(STILLS_FOLDER),
  live: (): Promise<void> => withBrowser((harness) => takeLiveStills(harness, STILLS_FOLDER)),
  crush: (): Promise<void> =>
    withBrowser((harness) => takeCrushStills(harness, STILLS_FOLDER, HD, 'docs/crush.jpg')),
  duel: (): Promise<void> =>
    withBrowser((harness) => takeDuelStills(harness, STILLS_FOLDER, HD, 'docs/duel.jpg')),
  recording: async (): Promise<void> => {
    await withBrowser((harness) => record(harness, RECORDING_FILE));
    console.log(`The recording is ${RECORDING_FILE}.`);
  },
});
