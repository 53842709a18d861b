import { platformTypeLabel, type PlatformType } from '@tern/shared/domain';

/** A type as an owner chooses it. The public pages just say Buoy. */
export function typeName(type: PlatformType): string {
  return type === 'moored_buoy' ? 'Moored Buoy' : platformTypeLabel(type);
}
