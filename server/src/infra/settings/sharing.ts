import { bytes, wholeNumber } from './fields';

/** The pictures of shared links, which anyone may upload. */
export const SHARING_SETTINGS = {
  maxShareBytes: bytes.default(2 * 1024 * 1024),
  maxSharePixels: wholeNumber().default(4_000_000),
  maxSharesPerSender: wholeNumber().default(30),
  shareStorageBytes: bytes.default(1024 * 1024 * 1024),
  shareRetentionDays: wholeNumber(1, 3650).default(90),
};
