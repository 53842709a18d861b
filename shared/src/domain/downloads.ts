/** Only parameters that are named in these vocabularies can be downloaded. */
export const DOWNLOAD_VOCABULARIES: readonly string[] = ['cf', 'ioos', 'glos'];
