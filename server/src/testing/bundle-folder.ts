/** Stands in for infra/bundle-folder. Jest's global set-up builds the server here. */
export const BUNDLE_FOLDER = process.env.TERN_TEST_BUNDLE!;
