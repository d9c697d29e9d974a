import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { HD, type Rig, startRun } from '../browser/rig';
import { FRAME_MS, Studio } from './studio';

const FILMED_FROM_COMBO = 18;
const FILMED_HITS = 4;

/** Films the way into Fever as an animated WebP. */
export async function record(rig: Rig, file: string): Promise<void> {
  const encoder = spawn(
    'ffmpeg',
    [
      '-loglevel',
      'error',
      '-y',
      '-f',
      'image2pipe',
      '-framerate',
      String(1000 / FRAME_MS),
      '-i',
      '-',
      '-vf',
      'scale=800:-1:flags=lanczos',
      '-c:v',
      'libwebp',
      '-quality',
      '50',
      '-loop',
      '0',
      file,
    ],
    { stdio: ['pipe', 'inherit', 'inherit'] },
  );
  await once(encoder, 'spawn').catch(() => {
    throw new Error('The recording needs ffmpeg on the PATH.');
  });

  const studio = await Studio.open(rig, HD, { quality: 'high' });
  await startRun(studio.page, 3);
  await studio.until(({ hp }) => hp < 100);
  for (let hits = 0; hits < FILMED_FROM_COMBO; hits++) await studio.shoot();
  await studio.nextWord(200);

  studio.camera = async (): Promise<boolean> =>
    encoder.stdin.write(await studio.page.screenshot({ type: 'jpeg', quality: 95 }));
  for (let hits = 0; hits < FILMED_HITS; hits++) await studio.shoot(200);
  await studio.frames(22);
  encoder.stdin.end();
  const [code] = (await once(encoder, 'close')) as [number];
  if (code !== 0) throw new Error(`ffmpeg failed with exit code ${code}.`);
  await studio.page.close();
}
