// Properties run on a fixed seed, so a failure repeats. TERN_TEST_SEED explores other inputs.
require('fast-check').configureGlobal({ seed: Number(process.env.TERN_TEST_SEED ?? 45029) });
