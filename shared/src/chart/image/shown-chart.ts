import type { Brand, DepthGrid } from '@tern/shared/contract';
import { dayAt, type UnitSystem } from '@tern/shared/domain';
import { useBrand, usePreferences, useSite } from '@tern/shared/runtime';
import type { Reading } from '@tern/shared/scene';
import { useEffect } from 'react';
import type { ChartModel } from '../figure/model';
import type { PeriodView } from '../period/use-period';

/** The heat map beneath a chart. */
export interface ShownColumn {
  parameterIds: number[];
  grid: DepthGrid;
  reading: Reading;
}

/** A round figure that belongs to a chart, such as a wind rose. */
export interface ShownAside {
  parameterIds: number[];
  title: string;
  note: string;
  /** SVG that is centred on the origin, and fits a square of 250. */
  markup: string;
  key: { color: string; label: string }[];
}

export interface ChartExtras {
  column?: ShownColumn;
  aside?: ShownAside;
}

/** All that a picture of a chart needs. */
export interface ShownChart extends ChartExtras {
  title: string;
  model: ChartModel;
  view: PeriodView;
  brand: Brand;
  system: UnitSystem;
  isDemo: boolean;
}

export interface ChartNaming {
  /** Names the chart for screen readers, and heads its picture. */
  title: string;
  /** Gets what is drawn, or undefined while nothing is. It must keep its identity. */
  onShown?: (chart: ShownChart | undefined) => void;
}

export type ImageFormat = 'png' | 'svg';

export function useShownChart(
  model: ChartModel | undefined,
  { title, onShown, state }: ChartNaming & { state: PeriodView },
  { column, aside }: ChartExtras,
): void {
  const brand = useBrand();
  const { system } = usePreferences();
  const isDemo = useSite().mode === 'demo';

  const { period, time, collectionStatus } = state;

  useEffect(() => {
    const view = { period, time, collectionStatus };

    onShown?.(model && { title, model, view, brand, system, isDemo, column, aside });

    return () => onShown?.(undefined);
  }, [onShown, title, model, period, time, collectionStatus, brand, system, isDemo, column, aside]);
}

/** 'chart-wind-speed-at-holland-buoy-2026-07-01.png'. */
export function chartFileName(
  title: string,
  { nowSeconds, timeZone }: ChartModel,
  extension: string,
  suffix = '',
): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

  return `chart-${words.join('-').slice(0, 80)}-${dayAt(nowSeconds, timeZone)}${suffix}.${extension}`;
}

/** A picture of 1184x666, with its header and legend. `scale` multiplies a PNG's pixels. */
export async function renderChartImage(
  chart: ShownChart,
  format: ImageFormat,
  scale = 1,
): Promise<Blob> {
  const { render } = await import('./render');

  return render(chart, format, scale);
}
