import fc from 'fast-check';

// Fixed, so that a run fails or passes for a reason. Set TEST_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 2026) });
