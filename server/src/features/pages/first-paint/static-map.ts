import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PlatformMarker } from '@tern/shared/contract';
import { HEADLINES, MINUTE_SECONDS, displayUnit } from '@tern/shared/domain';
import {
  LAND_COLOR,
  MARKER_READINGS,
  parseCoords,
  shownReading,
  toPin,
  type Sheet as BaseMapSheet,
} from '@tern/shared/scene';
import { LRUCache } from 'lru-cache';
import { buildFolder } from '../../../infra/site-folder';
import { findParameterKind } from '../../parameters';
import { markup, style, type Markup } from './html';
import { drawGround } from './map-ground';
import { MARKER_STYLE, drawMarkers } from './map-markers';
import { sheetOf, viewRules, viewsOf } from './map-views';
import type { Visit } from './visit';

/** Any closer, and the sheet is too large for a browser to place things on it exactly. */
const CLOSEST_ZOOM = 16;

const CACHE_CHARACTERS = 4e6;

const MAP_STYLE = style(`
  .map{position:fixed;inset:var(--top) 0 0;overflow:clip;background:${LAND_COLOR}}
  .sheet{position:absolute;aspect-ratio:1}
  .ground{position:absolute;width:100%;height:100%;overflow:visible}
  path{vector-effect:non-scaling-stroke}
  symbol path{vector-effect:none}
  .sheet>svg{position:absolute}
  .map>p{position:absolute;right:0;bottom:0;padding:2px 8px;border-radius:6px 0 0;background:#fffc}
  .map>.key{inset:12px 12px auto auto;padding:6px 12px;border-radius:10px}`);

export type DrawMap = (
  visit: Visit,
  aim: { isLanding: boolean; selectedId?: number },
) => Promise<Markup | undefined>;

/** Draws the map as the app first will. Drawings are kept for as long as the list of markers is the same. */
export function createStaticMap(siteDir: string): DrawMap {
  const drawings = new LRUCache<string, Markup>({
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: ({ text }, key) => text.length + key.length,
  });
  let lakes: BaseMapSheet | undefined;

  function kept(parts: unknown[], draw: () => Markup): Markup {
    const key = JSON.stringify(parts);
    const drawing = drawings.get(key) ?? draw();

    drawings.set(key, drawing);
    return drawing;
  }

  return async (
    { ask, brand, site, query, units, favorites, clock },
    { isLanding, selectedId },
  ) => {
    const coords = parseCoords(query.get('coords'));
    const reading = shownReading(query.get('reading'), null);
    const configuration = findParameterKind(HEADLINES[reading])?.configuration;
    if (!configuration || (coords && coords.zoom > CLOSEST_ZOOM)) return undefined;

    const path = join(buildFolder(siteDir, 'shell'), 'basemap/lakes.json');
    const { layers } = (lakes ??= JSON.parse(await readFile(path, 'utf8')) as BaseMapSheet);
    const reply = await ask('v1/platform-markers');
    const unit = displayUnit(configuration, units);
    // A reading grows old with the clock alone.
    const minute = Math.floor(clock.nowSeconds / MINUTE_SECONDS);

    return kept(
      [reply.headers.etag, minute, reading, unit.id, coords, isLanding, selectedId, favorites],
      () => {
        const { defaultLake } = brand.filters;
        const isSelected = (platform: PlatformMarker): boolean =>
          platform.obs_dataset_id === selectedId;
        const platforms = reply
          .json<PlatformMarker[]>()
          .filter(
            (platform) =>
              !defaultLake || platform.body_of_water === defaultLake || isSelected(platform),
          );
        const pins = platforms.map((platform) => ({
          ...toPin(platform, unit, clock, reading),
          favorite: favorites.includes(platform.obs_dataset_id) ? { nickname: null } : undefined,
        }));
        const views = viewsOf(brand.map, {
          isLanding,
          coords,
          selected: platforms.find(isSelected),
        });
        const sheet = sheetOf(views);

        return markup`${MAP_STYLE}${MARKER_STYLE}${style(views.map((view) => viewRules(view, sheet)).join(''))}
        <div class="map" role="group" aria-label="Map of observing platforms"><div class="sheet">
        ${kept([views], () => drawGround(layers, views, sheet))}
        ${drawMarkers(pins, selectedId, { views, sheet, apiUrl: site.apiUrl })}</div>
        <p class="key label">${MARKER_READINGS[reading].legend}, ${unit.symbol}</p>
        <p class="fine muted">Not for navigation</p></div>`;
      },
    );
  };
}
