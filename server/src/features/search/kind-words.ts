import { PLATFORM_TYPES, type PlatformType } from '@tern/shared/domain';

const KIND_WORDS = new Map<string, readonly PlatformType[]>([
  ['buoy', ['moored_buoy', 'drifter']],
  ['tower', ['tower', 'fixed']],
  ['glider', ['glider']],
  ['drifter', ['drifter']],
  ['station', PLATFORM_TYPES],
  ['platform', PLATFORM_TYPES],
]);

const LINKING_WORDS = new Set(['in', 'on', 'at', 'near', 'off']);

function typesOf(word: string): readonly PlatformType[] {
  return KIND_WORDS.get(word.replace(/s$/, '')) ?? [];
}

/** 'buoys near Chicago' asks for a kind of platform, and the rest says where. */
export function splitKind(text: string): { types: PlatformType[]; rest: string } | undefined {
  const words = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const types = words.flatMap(typesOf);
  const rest = words.filter((word) => typesOf(word).length === 0);
  if (types.length === 0) return undefined;

  return { types, rest: rest.slice(LINKING_WORDS.has(rest[0] ?? '') ? 1 : 0).join(' ') };
}
