import {
  FLAG,
  HEADLINES,
  HEADLINE_MAX_DEPTH_METERS,
  defaultUnitPreferences,
  displayUnit,
  formatBearing,
  formatMomentAge,
  formatValue,
  isOld,
  isShownAsCurrent,
  leadingReading,
  pathSegments,
  withSymbol,
} from '@tern/shared/domain';
import type { Services } from '../../infra/services';
import { VISITOR } from '../access';
import { listLatest, type LatestReading } from '../observations';
import { findParameterKind } from '../parameters';
import { findPlatforms, type PlatformFilter } from '../platforms';

/** A platform's current readings, in plain words. */
export interface Summary {
  name: string;
  lines: string[];
  /** For link previews. They outlive any reading, so it holds none. */
  description: string;
}

export interface PageRequest {
  pathname: string;
  searchParams: URLSearchParams;
  language: string;
}

function platformNamedBy({ pathname, searchParams }: PageRequest): PlatformFilter | undefined {
  const [first, second = ''] = pathSegments(pathname);
  const ownId = first === 'map' ? searchParams.get('platform') : null;

  if (first === 'data-console' && /^\d{1,9}$/.test(second))
    return { obsDatasetIds: [Number(second)] };
  return ownId ? { orgPlatformId: ownId } : undefined;
}

function describe(reading: LatestReading, language: string, nowSeconds: number): string[] {
  const configuration = findParameterKind(reading.standard_name)?.configuration;
  if (!configuration) return [];

  const unit = displayUnit(configuration, defaultUnitPreferences(language));
  const value = configuration.sense
    ? formatBearing(reading.value, configuration.sense)
    : withSymbol(formatValue(reading.value, unit, reading.qualifier), unit);
  const notes = [
    formatMomentAge(reading, nowSeconds),
    isOld(reading.timestamp, reading.interval_seconds, nowSeconds) && 'old',
    reading.qartod === FLAG.suspect && 'unconfirmed',
  ];

  return [`${configuration.display_name.en}: ${value} (${notes.filter(Boolean).join(', ')})`];
}

async function readSummary(
  { db, settings }: Services,
  request: PageRequest,
): Promise<Summary | undefined> {
  const filter = platformNamedBy(request);
  const [platform] = filter ? await findPlatforms(db, VISITOR, filter) : [];
  if (!platform) return undefined;

  const clock = { nowSeconds: Date.now() / 1000, cutoffHours: settings.oldDataCutoffHours };
  const standardNames = Object.values(HEADLINES);
  const latest = await listLatest(db, VISITOR, {
    obsDatasetIds: [platform.obs_dataset_id],
    standardNames,
  });
  const usable = latest
    .filter(
      ({ qartod, depth }) => qartod !== FLAG.fail && (depth ?? 0) <= HEADLINE_MAX_DEPTH_METERS,
    )
    .filter(({ timestamp }) => isShownAsCurrent(platform.platform_type, timestamp, clock));

  const lines = standardNames.flatMap((name) => {
    const reading = leadingReading(usable.filter(({ standard_name }) => standard_name === name));
    return reading ? describe(reading, request.language, clock.nowSeconds) : [];
  });
  const description = `Current readings and charts from ${platform.platform_name} (${platform.org_platform_id}).`;

  return { name: platform.platform_name, lines, description };
}

/** What a signed-out visitor may see of the page's platform. The page works without it. */
export function summarize(services: Services, request: PageRequest): Promise<Summary | undefined> {
  return readSummary(services, request).catch((error: unknown) => {
    services.log.warn({ err: error }, 'A page was sent without its readings');
    return undefined;
  });
}
