import { createStore } from '@tern/shared/runtime';
import { useState } from 'react';
import type { Band } from './field/shapes';
import { COLD_SCALE } from './scales';

/** The person's choice, which the map and its shared picture both follow. */
export const stretchesCold = createStore(true);

/**
 * Whether these temperatures fit the cold scale. After one warmer frame the answer stays no, so
 * that the colours do not flip back and forth as the forecast plays.
 */
export function useColdWater(bands: readonly Band[] | undefined): boolean {
  const [hasBeen, setHasBeen] = useState<'cold' | 'warm'>();
  if (!bands?.length) return hasBeen === 'cold';

  const isWarm = hasBeen === 'warm' || bands.some(({ min }) => min >= COLD_SCALE.top);
  const water = isWarm ? 'warm' : 'cold';

  if (water !== hasBeen) setHasBeen(water);
  return !isWarm;
}
