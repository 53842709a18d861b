packages:
  - shell
  - mfe-*
  - shared
  - server
  - e2e

# One version of everything that the shell and the remotes must agree on.
catalog:
  '@types/react': ^19.2.0
  lucide-react: ^1.95.0
  ol: ^10.11.0
  react: ^19.3.1
  react-dom: ^19.3.1
  zod: ^4.6.7

# Their binaries come in platform packages, so no install script has to run.
ignoredBuiltDependencies:
  - '@swc/core'
  - '@parcel/watcher'
  - core-js-pure
  - es5-ext
  - esbuild
  - unrs-resolver
