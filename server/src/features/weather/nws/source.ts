import type { WeatherForecast, WeatherWarning, WeatherWarnings } from '@tern/shared/contract';
import { DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS } from '@tern/shared/domain';
import type { Settings } from '../../../infra/settings';
import { connect, type FeedReport } from '../../feeds';
import { toForecast } from '../forecast';
import { gap, noOutlook, type Position, type WeatherSource } from '../source';
import { surroundingsOf } from '../surroundings';
import { stillInForce } from '../warnings';
import { readAlerts } from './alerts';
import { cachesOver, type Copy, type Moment } from './cached-get';
import { readGrid, withoutLandWaves } from './grid';
import { coordinates, readPoint, type Point } from './point';
import { asHours, readWorded } from './worded';

const TIMEOUT_MS = 15_000;
const DEADLINE_MS = 8000;

const POINTS = { freshSeconds: DAY_SECONDS, keptSeconds: 30 * DAY_SECONDS, copiesKept: 5000 };
const FORECASTS = {
  freshSeconds: 30 * MINUTE_SECONDS,
  keptSeconds: 12 * HOUR_SECONDS,
  copiesKept: 400,
};
const ALERTS = { freshSeconds: 2 * MINUTE_SECONDS, keptSeconds: DAY_SECONDS, copiesKept: 2000 };

type Alerts = Copy<WeatherWarning[]> | undefined;

/** Asks the National Weather Service when a visitor asks, and remembers its answers. */
export function createNwsSource(
  settings: Settings,
  report: FeedReport,
  deadlineMs = DEADLINE_MS,
): WeatherSource {
  const client = connect(settings, { baseUrl: settings.nwsUrl, timeoutMs: TIMEOUT_MS });
  const cache = cachesOver(client, report);
  const getPoint = cache({ read: readPoint, ...POINTS });
  const getGrid = cache({ read: readGrid, ...FORECASTS });
  const getWorded = cache({ read: readWorded, ...FORECASTS });
  const getAlerts = cache({ read: readAlerts, ...ALERTS });

  const pointAt = (position: Position, moment: Moment): Promise<Copy<Point> | undefined> =>
    getPoint(`/points/${coordinates(position)}`, moment);

  async function forecastFor(point: Point, moment: Moment): Promise<WeatherForecast> {
    const { gridPath, wordedPath, hourlyPath, isMarine, timeZone } = point;

    if (!gridPath && !wordedPath) return gap('forecast', 'not_covered');

    // The service words no forecast for the water.
    const [grid, worded] = await Promise.all([
      gridPath ? getGrid(gridPath, moment) : undefined,
      wordedPath && !isMarine ? getWorded(wordedPath, moment) : undefined,
    ]);
    const gridHours = grid?.value?.hours ?? [];
    const hourly =
      gridHours.length === 0 && hourlyPath ? await getWorded(hourlyPath, moment) : undefined;
    const hours = hourly?.value ? asHours(hourly.value) : gridHours;
    const copies = [grid, worded, hourly];
    const issueTimes = copies.flatMap((copy) => copy?.value?.issuedAt ?? []);

    return toForecast(
      {
        issuedAt: issueTimes.length > 0 ? Math.min(...issueTimes) : null,
        isStale: copies.some((copy) => copy?.value && copy.isStale),
        timeZone,
        hours: isMarine ? hours : withoutLandWaves(hours),
        worded: worded?.value?.periods ?? [],
      },
      moment.now,
    );
  }

  const alertsAt = (position: Position, moment: Moment): Promise<Alerts> =>
    getAlerts(`/alerts/active?point=${coordinates(position)}`, moment);

  /** Nothing is asked about a neighbour that turns out to be across the border. */
  async function alertsBeside(position: Position | undefined, moment: Moment): Promise<Alerts> {
    const none = { value: [], fetchedAt: moment.now, isStale: false };

    if (!position) return none;

    const point = await pointAt(position, moment);

    return point && !point.value?.hasZone ? none : alertsAt(position, moment);
  }

  async function warningsFor(
    position: Position,
    point: Point | undefined,
    moment: Moment,
  ): Promise<WeatherWarnings> {
    if (point && !point.hasZone) return gap('warnings', 'not_covered');

    const { water, shore } = surroundingsOf(position);
    const copies = await Promise.all([
      alertsAt(position, moment),
      alertsBeside(water, moment),
      alertsBeside(shore, moment),
    ]);
    const [here, onWater, onShore] = copies;
    const found = stillInForce(
      [
        ...(here?.value ?? []),
        ...borrow(onWater, 'marine', 'nearby_water'),
        ...borrow(onShore, 'beach', 'nearby_shore'),
      ],
      moment.now,
    );

    // Without the point, an empty list may only mean that the position is in Canada.
    if (!point || !copies.every((copy) => copy?.value && !copy.isStale)) {
      return { ...gap('warnings', 'outage'), ...(found.length > 0 && { last_known: found }) };
    }

    const checked_at = Math.min(...copies.flatMap((copy) => copy?.fetchedAt ?? []));

    return { status: 'available', checked_at, in_force: found };
  }

  return async (position, now) => {
    let timer: NodeJS.Timeout | undefined;
    const deadline = new Promise<void>((resolve) => (timer = setTimeout(resolve, deadlineMs)));
    const moment = { now, deadline };

    try {
      const point = (await pointAt(position, moment))?.value;

      if (point === null) return noOutlook('not_covered');

      // Warnings are asked for first, and so are first in the queue.
      const [warnings, forecast] = await Promise.all([
        warningsFor(position, point, moment),
        point ? forecastFor(point, moment) : gap('forecast', 'outage'),
      ]);

      return { forecast, warnings };
    } finally {
      clearTimeout(timer);
    }
  };
}

function borrow(
  alerts: Alerts,
  kind: WeatherWarning['kind'],
  applies_to: WeatherWarning['applies_to'],
): WeatherWarning[] {
  return (alerts?.value ?? [])
    .filter((one) => one.kind === kind)
    .map((one) => ({ ...one, applies_to }));
}
