import { Failure } from '../client/failure';
import { tryStepUp } from './quality';
import { Stage } from './stage';
import { type Font, loadFonts } from './tokens';

/** Before a game: the stage, and the parts of the fonts that these texts need. */
export async function openStage(samples: Partial<Record<Font, string>>): Promise<Stage> {
  const [stage] = await Promise.all([
    Stage.open().catch(() => {
      throw new Failure('no_graphics');
    }),
    loadFonts(samples),
  ]);
  tryStepUp();
  return stage;
}
