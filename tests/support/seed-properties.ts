import fc from 'fast-check';

// A fixed seed keeps property tests repeatable; set PROPERTY_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1225), numRuns: 200 });
