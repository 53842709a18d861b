import type { Qualifier } from '@tern/shared/domain';
import type { Place } from '../simulation/place';
import type { Fetch } from '../simulation/waves';

export interface Moment {
  place: Place;
  /** Epoch seconds. */
  time: number;
  fetchKm: Fetch;
  /** This platform's own measuring error, from -1 to 1. Each index gives another. */
  error: (index: number) => number;
}

export interface Sample {
  standardName: string;
  unit: string;
  value: number;
  depthMeters?: number;
  /** The depth belongs to this reading alone, as on a glider. */
  profiling?: boolean;
  qualifier?: Qualifier;
}

export type Instrument = (moment: Moment) => Sample[];

/** Rounded as a sensor would report it. */
export function sample(
  standardName: string,
  unit: string,
  value: number,
  decimals: number,
): Sample {
  return { standardName, unit, value: Math.round(value * 10 ** decimals) / 10 ** decimals + 0 };
}

export function bearingSample(standardName: string, degrees: number): Sample {
  return { standardName, unit: 'degree', value: Math.round(degrees + 360) % 360 };
}

export function atDepth(depthMeters: number, samples: Sample[]): Sample[] {
  return samples.map((one) => ({ ...one, depthMeters }));
}
