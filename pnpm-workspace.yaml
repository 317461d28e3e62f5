packages:
  - packages/*
  - apps/*
  - bench
  - examples
  - tests

# Any pnpm 10 will do. Otherwise pnpm fetches the exact release in `packageManager`, which turbo requires, and that fails
# behind a mirror that keeps no signatures.
managePackageManagerVersions: false

# Lets `pnpm start` and `pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install

# Their binaries come as optional dependencies, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
  - sharp

# poppygl, a peer in the benchmarks, imports this without declaring it.
packageExtensions:
  poppygl:
    dependencies:
      "@tscircuit/alphabet": "*"
