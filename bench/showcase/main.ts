import { FULL_HD, HD, type Size, withRig } from '../browser/rig';
import { runParts } from '../run-parts';
import { takeCrushStills } from './crush';
import { takeDuelStills } from './duel';
import { record } from './recording';
import { takeStills } from './stills';

const STILLS_FOLDER = 'build/stills';
const RECORDING_FILE = 'docs/play.webp';

async function stills(size: Size): Promise<void> {
  await withRig(async (rig) => {
    for (const quality of ['lightest', 'light', 'high']) {
      await takeStills(rig, STILLS_FOLDER, quality, size);
    }
  });
  console.log(`Stills at ${size.width}x${size.height} are in ${STILLS_FOLDER}.`);
}

runParts({
  stills: (): Promise<void> => stills(HD),
  'large-stills': (): Promise<void> => stills(FULL_HD),
  crush: (): Promise<void> =>
    withRig((rig) => takeCrushStills(rig, STILLS_FOLDER, HD, 'docs/crush.jpg')),
  duel: (): Promise<void> =>
    withRig((rig) => takeDuelStills(rig, STILLS_FOLDER, HD, 'docs/duel.jpg')),
  recording: async (): Promise<void> => {
    await withRig((rig) => record(rig, RECORDING_FILE));
    console.log(`The recording is ${RECORDING_FILE}.`);
  },
});
