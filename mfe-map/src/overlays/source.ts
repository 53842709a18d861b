import type { GreatLake } from '@tern/shared/domain';
import type { Picture } from './frames';

/** What an overlay has to show, and how far it can be trusted. */
export interface Source {
  status: 'loading' | 'ready' | 'failed';
  retry: () => void;
  /** While the next one loads, this is still the last. Undefined leaves the base map alone. */
  picture: Picture | undefined;
  simulated: boolean;
  /** When the model ran. Null for depths, and when there is no forecast. */
  issuedAt: number | null;
  isOld: boolean;
  missing: readonly GreatLake[];
}

/** Drawn as hatched water, so that the last picture is not taken for the one that failed. */
export const BLANK: Picture = { bands: [], flows: [] };
