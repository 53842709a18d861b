import { openTab } from './tab.mjs';

const DAY_SECONDS = 86_400;

/** The demo's accounts start with nothing of their own, and an empty list has little to judge. */
export async function addRecords(browser, server, { buoy }) {
  const { obs_dataset_id, organization_id } = buoy;
  const callerFor = async (account) => {
    const { page, logIn } = await openTab(browser, {}, server.url);
    const token = await logIn(account);

    await page.close();
    return (path, body) => server.call(path, body, 'POST', token);
  };
  const [owner, visitor] = await Promise.all(['Group Admin', 'Visitor'].map(callerFor));
  const applicant = await visitor('v1/organizations', { name: 'Pier Club', description: 'Buoys.' });
  const ice = { parameter_id: 1, value: 0.2, raw_value: 20, raw_unit: 'cm' };

  await visitor(`v1/organizations/${applicant.organization_id}/verifications`, { years: 4 });
  await visitor(`v1/organizations/${organization_id}/join-requests`, {});
  await visitor('v1/independent-obs', {
    obs: [{ ...ice, obs_timestamp: Date.now() / 1000 - 60, latitude: 41.6, longitude: -82.8 }],
  });
  await owner('v1/obs-dataset-favorites', { obs_dataset_id });
  await owner('v1/obs-alerts', {
    obs_dataset_id,
    parameter_standard_name: 'wind_speed',
    obs_threshold_alert_configuration: { min_threshold: 25 },
  });
  await server.call('v1/announcements', {
    announcement_title: 'Buoys come out in November',
    announcement_text: '<p>They are back in <b>May</b>.</p>',
    announcement_delay_s: DAY_SECONDS,
    expiration_time: new Date(Date.now() + DAY_SECONDS * 1000).toISOString(),
  });
}
