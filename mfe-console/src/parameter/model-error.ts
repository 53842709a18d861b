import type { ModelError } from '@tern/shared/contract';
import { differenceFromCanonical, formatNumber, withSymbol, type Unit } from '@tern/shared/domain';

/** Below this share of the error, the model missed both ways and leans neither. */
const LEANING_SHARE = 0.5;

/** How far the model was from the platform, as a difference in the viewer's unit. */
export function describeModelError(error: ModelError | null, unit: Unit): string {
  if (!error) return 'There are no readings from the last 24 hours to check the model against.';

  const { count, mean_absolute: mean, bias } = error;
  const size = withSymbol(formatNumber(differenceFromCanonical(mean, unit)), unit);
  const leaning =
    Math.abs(bias) > mean * LEANING_SHARE ? `, mostly too ${bias > 0 ? 'high' : 'low'}` : '';

  return `In the last 24 hours the model was ${size} from this platform on average${leaning} (${count} ${count === 1 ? 'comparison' : 'comparisons'}).`;
}
