import { DEPTH_RAMP } from '@tern/shared/domain';
import {
  COUNTRY_LINE,
  INLAND_WATER,
  SHORELINE,
  STATE_LINE,
  shadeColor,
  type SheetLayer,
} from '@tern/shared/scene';
import Fill from 'ol/style/Fill';
import Stroke, { type Options as StrokeOptions } from 'ol/style/Stroke';
import Style from 'ol/style/Style';

const ROAD = '#FAF9F5';

export type Level = 'land' | 'lakes' | 'shore';

/** How one kind of thing is drawn at one level of the map. */
export interface Pen {
  level: Level;
  fromZoom?: number;
  style: Style;
}

function area(zIndex: number, color: string, stroke?: StrokeOptions): Style {
  return new Style({ zIndex, fill: new Fill({ color }), stroke: stroke && new Stroke(stroke) });
}

function line(zIndex: number, color: string, width: number, lineDash?: number[]): Style {
  return new Style({ zIndex, stroke: new Stroke({ color, width, lineDash }) });
}

export function pensFor({ kind, tone = 0 }: SheetLayer): Pen[] {
  switch (kind) {
    case 'urban':
      return [{ level: 'land', fromZoom: 5.5, style: area(0, '#E2DFD4') }];
    case 'byway':
      return [{ level: 'land', fromZoom: 7.5, style: line(1, ROAD, 1) }];
    case 'road':
      return [
        { level: 'land', fromZoom: 5.5, style: line(2, ROAD, 1) },
        { level: 'land', fromZoom: 8, style: line(2, ROAD, 2.25) },
      ];
    case 'state':
      return [{ level: 'land', style: line(3, STATE_LINE, 0.8) }];
    case 'river':
      return [{ level: 'land', fromZoom: 5.5, style: line(4, INLAND_WATER, 1.25) }];
    case 'water':
      return [{ level: 'land', style: area(5, INLAND_WATER) }];
    case 'strait':
      return [
        { level: 'land', style: line(7, SHORELINE, 2.75) },
        { level: 'land', style: line(8, DEPTH_RAMP[0], 1.5) },
      ];
    case 'lake':
      return [
        { level: 'land', style: line(6, '#FFFFFF', 3) },
        { level: 'land', fromZoom: 5.5, style: line(6, '#FFFFFF', 5) },
        { level: 'lakes', style: area(0, DEPTH_RAMP[0]) },
        { level: 'shore', style: line(0, SHORELINE, 0.9) },
      ];
    case 'shade':
      return [
        {
          level: 'lakes',
          style: area(1 + tone, shadeColor(tone), { color: '#FFFFFF40', width: 0.6 }),
        },
      ];
    case 'country':
      return [{ level: 'shore', style: line(1, COUNTRY_LINE, 0.9, [4, 4]) }];
  }
}
