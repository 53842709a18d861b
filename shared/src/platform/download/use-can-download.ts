import type { PlatformType } from '@tern/shared/domain';
import { useSwitch } from '@tern/shared/runtime';

export function useCanDownload(type: PlatformType): boolean {
  return useSwitch('downloadData') && type !== 'sampling_location';
}
