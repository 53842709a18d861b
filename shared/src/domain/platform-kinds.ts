export const PLATFORM_TYPES = [
  'moored_buoy',
  'tower',
  'fixed',
  'drifter',
  'glider',
  'sampling_location',
  'esp_site',
] as const;
export type PlatformType = (typeof PLATFORM_TYPES)[number];

export type PlatformTypeGroup = 'buoy' | 'tower' | 'moving' | 'sampling_location' | 'esp_site';

const KINDS: Record<PlatformType, { group: PlatformTypeGroup; label: string }> = {
  moored_buoy: { group: 'buoy', label: 'Buoy' },
  tower: { group: 'tower', label: 'Tower' },
  fixed: { group: 'tower', label: 'Fixed' },
  drifter: { group: 'moving', label: 'Drifter' },
  glider: { group: 'moving', label: 'Glider' },
  sampling_location: { group: 'sampling_location', label: 'Sampling Location' },
  esp_site: { group: 'esp_site', label: 'ESP Site' },
};

export function platformTypeGroup(type: PlatformType): PlatformTypeGroup {
  return KINDS[type].group;
}

export function platformTypeLabel(type: PlatformType): string {
  return KINDS[type].label;
}

/** Sampled sites report days apart, so their readings are never hidden for age. */
export function isSampledSite(type: PlatformType): boolean {
  return type === 'sampling_location' || type === 'esp_site';
}
