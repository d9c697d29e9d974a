import { useApp } from '../support/app';
import { Player } from '../support/browser';

const app = useApp();
const SILENT = { effectsVolume: 0, keysVolume: 0, musicVolume: 0 };

/** Listens to what really reaches the speakers, and notes each sound and note that is started. */
function listen(page) {
  return page.addInitScript(() => {
    const ear = (window['ear'] = { analyser: undefined, sounds: [], notes: [] });
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode) {
        ear.analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 8192 }));
      }
      return connect.call(this, target, ...rest);
    };
    for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
      const { start } = prototype;
      prototype.start = function (when) {
        if (when === undefined)
          ear.sounds.push({ length: this.buffer.length, detune: this.detune.value });
        else ear.notes.push(when);
        start.call(this, when);
      };
    }
  });
}

const peak = () => {
  const samples = new Float32Array(8192);
  window['ear'].analyser?.getFloatTimeDomainData(samples);
  return Math.max(...samples.map(Math.abs));
};

/** Sound runs on the real clock, whatever the page's does. */
async function hear({ page }: Player, wanted: 'sound' | 'silence', meanwhile = async () => {}) {
  for (let tries = 0; tries < 300; tries++) {
    await meanwhile();
    const level = await page.evaluate(peak);
    if (wanted === 'sound' ? level > 0.005 : level < 0.0001) return wanted;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return `no ${wanted}`;
}

const started = ({ page }: Player, kind: 'sounds' | 'notes') =>
  page.evaluate((list) => window['ear'][list].splice(0), kind);

/** Lets the audio clock run on, past the time in which a sound is not repeated. */
async function audioPasses({ page }: Player, seconds: number) {
  await page.waitForFunction(() => window['ear'].analyser !== undefined);
  await page.evaluate(async (wanted) => {
    const { context } = window['ear'].analyser;
    const until = context.currentTime + wanted;
    while (context.currentTime < until) await fetch(location.href);
  }, seconds);
}

async function playing(settings) {
  const player = await Player.playing(app, 3, {
    prepare: listen,
    settings: { ...SILENT, ...settings },
  });
  expect(await hear(player, 'silence')).toBe('silence');
  await audioPasses(player, 0.05);
  await started(player, 'sounds');
  return player;
}

test('music waits for the first gesture, and the mute key stops and starts it', async () => {
  const player = await Player.open(app.url, { prepare: listen, realTime: true });
  await player.page.waitForLoadState('networkidle');
  expect(await player.page.evaluate(() => window['ear'].analyser)).toBeUndefined();
  await player.page.keyboard.type('a');
  expect(await hear(player, 'sound')).toBe('sound');
  await player.page.keyboard.press('F2');
  expect(await hear(player, 'silence')).toBe('silence');
  await player.page.keyboard.press('F2');
  expect(await hear(player, 'sound')).toBe('sound');
  expect(await player.nameField.inputValue()).toBe('a');
});

test('key ticks have a volume of their own', async () => {
  const player = await playing({ keysVolume: 100 });
  const { keyboard } = player.page;
  expect(await hear(player, 'sound', () => keyboard.type('q'))).toBe('sound');
  await started(player, 'sounds');
  await keyboard.press('Enter');
  await player.until(({ hp }) => hp < 100, 900);
  expect([await started(player, 'sounds'), await started(player, 'notes')]).toEqual([[], []]);
});

test("a hit's pitch climbs with the combo, and starts again after a miss", async () => {
  const player = await playing({ effectsVolume: 100 });
  const pitchOfHit = async () => {
    await audioPasses(player, 0.03);
    await started(player, 'sounds');
    await player.hit();
    const sounds = await started(player, 'sounds');
    // The shot, the shatter and the chime; the keys are turned down.
    expect(sounds).toHaveLength(3);
    return sounds[2].detune;
  };
  expect([await pitchOfHit(), await pitchOfHit(), await pitchOfHit()]).toEqual([0, 200, 300]);
  await player.until(({ hp }) => hp < 100);
  expect(await started(player, 'sounds')).toHaveLength(1);
  expect(await pitchOfHit()).toBe(0);
  expect(await hear(player, 'sound', async () => void (await player.hit()))).toBe('sound');
});

test('the music lifts in Fever', async () => {
  const player = await Player.playing(app, 3, { prepare: listen });
  const sixteenthSeconds = async () => {
    await audioPasses(player, 0.3);
    await started(player, 'notes');
    const times = new Set<number>();
    while (times.size < 6) {
      await player.wait(60);
      await audioPasses(player, 0.06);
      for (const time of await started(player, 'notes')) times.add(time);
    }
    const sorted = [...times].sort((a, b) => a - b);
    return Math.min(...sorted.slice(1).map((time, index) => time - sorted[index]));
  };
  expect(await sixteenthSeconds()).toBeGreaterThan(0.13);
  while (!(await player.snapshot()).fever) await player.hit();
  expect(await sixteenthSeconds()).toBeCloseTo(60 / 136 / 4, 2);
});
