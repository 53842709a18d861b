import type { ObsDatasetSummary } from '@tern/shared/contract';
import { mediaUrl } from './media-url';

export type MediaKind = 'image' | 'video';

/** The webcam's address. One that is not on the web, such as `javascript:`, counts as none. */
export function webcamOf(summary: ObsDatasetSummary): URL | undefined {
  const address = mediaUrl(summary.obs_dataset_platform_assignment.platform.webcam_url);
  if (!address || !/^(https?:\/)?\//i.test(address)) return undefined;

  try {
    return new URL(address, location.origin);
  } catch {
    return undefined;
  }
}

/** Many cameras' addresses name no format, so the other kind is tried when the first fails. */
export function kindsToTry({ pathname }: URL): MediaKind[] {
  return /\.(mp4|m4v|mov|webm|ogv|m3u8)$/i.test(pathname) ? ['video', 'image'] : ['image', 'video'];
}
