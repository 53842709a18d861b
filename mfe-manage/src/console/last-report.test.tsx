import {
  latestObservationsQuery,
  parameterConfigurationsQuery,
  parametersQuery,
} from '@tern/shared/api';
import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  createQueryClient,
} from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { render } from '@testing-library/react';
import { ConnectionCard } from '../dashboard/connection-card';
import { ParametersTab } from '../parameters/parameters-tab';
import { StatusStrip } from './status-strip';

const SITE = {
  brand: { colors: {}, fonts: {}, map: { markerColors: {} } },
  site: { oldDataCutoffHours: 24 },
};
const WIND = {
  standard_name: 'wind_speed',
  display_name: { en: 'Wind speed' },
  canonical_unit_id: 'meters_per_second',
  preferred_imperial_unit_id: 'meters_per_second',
  preferred_metric_unit_id: 'meters_per_second',
  units: [{ id: 'meters_per_second', symbol: 'm/s' }],
};

const hoursAgo = (hours: number) => Math.floor(Date.now() / 1000) - hours * 3600 - 60;

/** The text of an element whose calls have these replies. Other calls are still on their way. */
function textOf(element, replies = []) {
  const client = createQueryClient();

  client.setDefaultOptions({
    queries: { gcTime: Infinity, persister: () => new Promise(() => {}) },
  });
  for (const [{ queryKey }, reply] of replies) client.setQueryData(queryKey, reply);

  return render(
    <SiteContext value={SITE}>
      <ThemeProvider>
        <QueryClientProvider client={client}>
          <BrowserRouter>{element}</BrowserRouter>
        </QueryClientProvider>
      </ThemeProvider>
    </SiteContext>,
  ).container.textContent;
}

function windReplies(timestamp: number, status?) {
  const observations = [{ timestamp, value: 5, qartod: 1 }];

  return [
    [parameterConfigurationsQuery(), [WIND]],
    [
      parametersQuery(7),
      [{ parameter_id: 1, standard_name: 'wind_speed', depth: null, parent_parameter_id: null }],
    ],
    [latestObservationsQuery(7, status), [{ parameters: [{ parameter_id: 1, observations }] }]],
  ];
}

function strip(fields, replies?) {
  const platform = {
    obs_dataset_id: 7,
    platform_id: 7,
    platform_type: 'moored_buoy',
    platform_event: 'activated',
    obs_dataset_platform_assignment: { platform: { platform_event: null } },
    ...fields,
  };

  return textOf(<StatusStrip platform={platform} />, replies);
}

test.each([
  ['moored_buoy', 3, /ConnectionOnline updated 3 h/],
  ['moored_buoy', 30, /ConnectionDelayed/],
  ['moored_buoy', 240, /ConnectionOffline updated 10 days ago$/],
  ['moored_buoy', null, /no observations yet$/],
  ['sampling_location', 240, /Last sample10 days ago$/],
  ['esp_site', 240, /Last sample10 days ago$/],
  ['sampling_location', null, /Last sampleNone yet$/],
])('the header of a %s last heard %s hours ago', (platform_type, hours, text) => {
  expect(strip({ platform_type, last_updated: hours && hoursAgo(hours) })).toMatch(text);
});

describe('a platform under test', () => {
  const platform = {
    platform_event: 'testing',
    collectionStatus: 'testing',
    last_updated: hoursAgo(2400),
  };

  test('is not called offline while its test readings load', () => {
    expect(strip(platform)).toMatch(/Connection–$/);
  });

  test('is online by its test readings', () => {
    expect(strip(platform, windReplies(hoursAgo(3), 'testing'))).toMatch(
      /ConnectionOnline updated 3 h/,
    );
  });
});

test.each([
  [240, /longest gap–last report10 days ago/],
  [null, /longest gap–last report–/],
])('a range with no reports, after a last one %s hours ago', (hours, text) => {
  const range = { start: hoursAgo(24), end: hoursAgo(0) };
  const data = {
    ...range,
    report_count: 0,
    last_report: null,
    ticks: [],
    gaps: [[hoursAgo(1), range.end]],
  };

  expect(textOf(<ConnectionCard call={{ data }} lastReport={hours && hoursAgo(hours)} />)).toMatch(
    text,
  );
});

test.each([
  ['moored_buoy', /1 offline and not shown/],
  ['sampling_location', /1 of 1 public\..*Wind speed/],
])('the parameters of a %s last heard 10 days ago', (platform_type, text) => {
  const platform = { obs_dataset_id: 7, platform_id: 7, platform_type };

  expect(
    textOf(<ParametersTab platform={platform} access={{}} />, windReplies(hoursAgo(240))),
  ).toMatch(text);
});
