import { formatNumber, formatValue, fromCanonical, withSymbol } from '@tern/shared/domain';
import { Swatch } from '@tern/shared/platform';
import { Flex, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { bandAt } from '../field/shapes';
import { isForecast } from '../kinds';
import { QUANTITIES } from '../quantities';
import type { ShownOverlay } from '../use-overlay';
import { useDepthUnit, useUnits } from '../use-units';

/** What the colour at a spot stands for: a contour's range, or a hexagon's depth. */
export function BandLine({
  shown,
  coordinate,
}: {
  shown: ShownOverlay;
  coordinate: number[];
}): ReactElement | null {
  const { overlay, picture, simulated, scale } = shown;
  const unitOf = useUnits();
  const depthUnit = useDepthUnit();

  const band = bandAt(picture?.bands ?? [], coordinate);
  const quantity = isForecast(overlay) ? QUANTITIES[overlay] : undefined;
  const unit = quantity ? unitOf(quantity.standardName) : depthUnit;
  if (!band || !scale || !unit) return null;

  const text = quantity
    ? [band.min, band.max].map((edge) => formatValue(edge + quantity.offset, unit)).join(' to ')
    : formatNumber(fromCanonical(band.min, unit), 0);

  return (
    <Flex mt={1} alignItems="center" columnGap={1.5} flexWrap="wrap" textStyle="caption">
      <Swatch color={scale.colorOf((band.min + band.max) / 2)} />
      {quantity ? 'Contour' : 'Mean depth'} <b>{withSymbol(text, unit)}</b>
      {!quantity && (
        <Span textStyle="fine" color="muted">
          {simulated && 'Simulated. '}Not for navigation
        </Span>
      )}
    </Flex>
  );
}
