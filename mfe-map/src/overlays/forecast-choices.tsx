import type { ReactElement } from 'react';
import { OverlayCards } from './panel/overlay-cards';
import { useOverlayChoice } from './use-overlay-choice';

/** The cards of the phone's filter drawer. */
export function ForecastChoices(): ReactElement {
  return <OverlayCards {...useOverlayChoice()} />;
}
