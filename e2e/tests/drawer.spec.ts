import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, openOutbox, test, uniqueWord } from '../support';
import { startStandIn } from '../support/stand-in';

const drawerOf = (page: Page) => page.getByRole('region', { name: 'Platform details' });

/** Goes to another platform as Back and Forward do, with no page load. */
const openPlatform = (page: Page, id: string) =>
  page.evaluate((platform) => {
    history.pushState(null, '', `/map?platform=${platform}`);
    dispatchEvent(new PopStateEvent('popstate'));
  }, id);

test("a visitor uses a platform's drawer and all of its actions", async ({
  page,
  demo,
  isMobile,
}) => {
  const drawer = drawerOf(page);
  const dialog = page.getByRole('dialog');
  const action = (name: string) =>
    drawer.getByRole('group', { name: 'Actions' }).getByRole('button', { name });
  const close = async () => {
    await dialog.getByRole('button', { name: 'Close' }).click();
    await expect(dialog).toBeHidden();
  };

  await test.step('warnings stand above the readings, also on the collapsed sheet', async () => {
    await page.goto(`${demo.url}/map?platform=DEMO-M11`);
    if (isMobile) await drawer.getByRole('button', { name: /\(simulated\)/ }).click();

    const warning = drawer.getByText('Beach Hazards Statement');
    await warning.click();
    await expect(drawer.getByText('Stay out of the water')).toBeVisible();
    await expect(drawer).toContainText(/Beach Hazards Statement.*Wind speed/);
    await expect(drawer.getByRole('link', { name: 'Pierhead Weather Society' })).toHaveAttribute(
      'href',
      /groups\/\d+$/,
    );

    const picture = drawer.getByRole('img', { name: 'Picture of Grand Haven Pier' });
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toHaveJSProperty('naturalWidth', 960);
  });

  await test.step('every action lies inside the drawer’s margins', async () => {
    const bar = drawer.getByRole('group', { name: 'Actions' });
    const [outer, first, last] = await Promise.all(
      [bar, bar.getByRole('link'), bar.getByRole('button').last()].map((one) => one.boundingBox()),
    );

    expect(first.x - outer.x).toBeGreaterThanOrEqual(12);
    expect(outer.x + outer.width - last.x - last.width).toBeGreaterThanOrEqual(11);
  });

  await test.step('the webcam', async () => {
    await drawer.getByRole('button', { name: 'View Webcam' }).click();
    await expect(dialog.frameLocator('iframe').getByRole('img')).toHaveJSProperty(
      'naturalWidth',
      960,
    );
    expect((await dialog.boundingBox())!.width).toBe(isMobile ? 300 : 767);
    await page.keyboard.press('Escape');
    await expect(drawer.getByRole('button', { name: 'View Webcam' })).toBeFocused();
  });

  await test.step("this season's CSV, and ERDDAP", async () => {
    if (!isMobile) {
      await expect(action('Download Data').getByText('Download Data')).toBeHidden();
      await action('Download Data').hover();
      await expect(action('Download Data').getByText('Download Data')).toBeVisible();
    }
    await action('Download Data').click();

    const download = page.waitForEvent('download');
    await dialog.getByRole('link', { name: "This season's data" }).click();
    expect((await download).suggestedFilename()).toMatch(
      /^SIMULATED_DEMO-M11_from_\d{4}-03-01\.csv$/,
    );
    expect(await text(await (await download).createReadStream())).toContain('wind_speed (knots)');

    const erddap = await dialog.getByRole('link', { name: 'Open in ERDDAP' }).getAttribute('href');
    expect(await (await page.request.get(demo.url + erddap)).text()).toContain('Grand Haven Pier');
    await expectAccessible(page);
    await close();
  });

  await test.step("another host's webcam is asked only on request, within the security policy", async () => {
    const camera = await startStandIn();
    const link = drawer.getByRole('button', { name: 'View Webcam' });

    await page.route('**/obs-dataset-summaries*', async (route) => {
      const json = await (await route.fetch()).json();

      json[0].obs_dataset_platform_assignment.platform.webcam_url = `${camera.url}/pier.mp4`;
      await route.fulfill({ json });
    });
    await openPlatform(page, 'DEMO-M02');
    await expect(drawer).toContainText(/Pentwater Buoy.*View Webcam/);
    expect(camera.callsTo('/pier.mp4')).toEqual([]);
    await link.click();

    // The stand-in's reply is neither a video nor a picture.
    await expect(dialog).toContainText('The webcam cannot be shown here');
    expect(camera.callsTo('/pier.mp4').map(({ headers }) => headers['sec-fetch-dest'])).toEqual([
      'video',
      'image',
    ]);
    await close();
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await camera.stop();
  });

  await test.step("an ESP site's depths and limits", async () => {
    await openPlatform(page, 'DEMO-E10');
    await expect(drawer).toContainText(
      /SHALLOW.*Microcystin.*Detectable from.*DEEP.*Microcystin.*Detectable from/,
    );
    await expect(drawer.getByRole('link', { name: 'Dive Deeper' })).toBeHidden();
  });

  await test.step('a recovered platform leads to its past data', async () => {
    await openPlatform(page, 'DEMO-E07');
    await expect(drawer).toContainText(
      'It looks like this platform has been recovered for the season.',
    );
    await expect(drawer.getByRole('link', { name: 'View non-real-time data' })).toBeVisible();
  });

  await test.step('a report survives closing its dialog, and reaches the owner', async () => {
    const word = uniqueWord();

    await openPlatform(page, 'DEMO-E03');
    await expect(drawer).toContainText('The sensors are cleaned every other week.');
    await action('Report an Issue').click();
    await dialog.getByLabel('Message').fill(`<b>${word}</b>`);
    await page.goBack();
    await action('Report an Issue').click();
    await dialog.getByLabel('Topic').selectOption('damage');
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Send' }).click();
    await expect(dialog).toContainText('Your message went to the admins of Erie Network.');
    await dialog.getByRole('button', { name: 'Done' }).click();

    const mails = (await openOutbox(demo).read()).filter((mail) =>
      mail.text.includes(`> <b>${word}</b>`),
    );
    expect(mails.map(({ to }) => to)).toEqual([expect.stringMatching(/^group-admin@/)]);
  });

  await test.step('Compare', async () => {
    await action('Compare').click();
    await expect(dialog.getByRole('button', { name: 'Compare' })).toBeDisabled();
    await dialog.getByRole('searchbox').fill('kelleys');
    await dialog.getByRole('checkbox', { name: 'Kelleys Island Buoy' }).check();
    await dialog.getByRole('button', { name: 'Compare' }).click();
    await expect(page).toHaveURL(/data-console-compare\?ids=\d+,\d+$/);
    await expect(page.getByRole('main')).toContainText(/Avon Point Buoy.*Kelleys Island Buoy/);
  });
});
