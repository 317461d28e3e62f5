import fc from 'fast-check';

// A fixed seed keeps CI repeatable. For a long search, set SEED and RUNS.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 200) });
