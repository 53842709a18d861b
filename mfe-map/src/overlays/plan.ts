import type { ForecastFrame, ForecastIndex } from '@tern/shared/contract';
import { GREAT_LAKES, type ForecastLayer, type GreatLake } from '@tern/shared/domain';

/** What the index has of one layer at one hour. */
export interface FramePlan {
  parts: { lake: GreatLake; frame: ForecastFrame }[];
  missing: GreatLake[];
  /** Of the oldest run that is drawn. */
  issuedAt: number | null;
  isOld: boolean;
}

/** Only that very hour will do: a neighbour never stands in for one that is missing. */
export function planFrame(index: ForecastIndex, layer: ForecastLayer, time: number): FramePlan {
  const found = index.lakes.flatMap(({ lake, frames, is_old }) =>
    frames
      .filter((frame) => frame.time === time && frame.layers.includes(layer))
      .map((frame) => ({ lake, frame, is_old })),
  );

  return {
    parts: found.map(({ lake, frame }) => ({ lake, frame })),
    missing: GREAT_LAKES.filter((lake) => !found.some((part) => part.lake === lake)),
    issuedAt: found.length > 0 ? Math.min(...found.map(({ frame }) => frame.issued_at)) : null,
    isOld: found.some((part) => part.is_old),
  };
}
