import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { createAccount, expect, expectAccessible, signIn, signInDrawer, test } from '../support';

const UPLOAD = '**/v1/sharing/upload-file';
const MAP = { x: 384, y: 0, width: 800, height: 666 };
const PANEL = { x: 0, y: 0, width: 384, height: 666 };
const MIDDLE = { x: 724, y: 303, width: 120, height: 60 };

function controls(page: Page) {
  const dialog = page.getByRole('dialog');

  return {
    dialog,
    button: (name: string) => dialog.getByRole('button', { name, exact: true }),
    link: dialog.getByRole('textbox', { name: 'Link' }),
    share: page.getByRole('main').getByRole('button', { name: 'Share', exact: true }),
    offer: page.getByRole('dialog', { name: 'Unlock the Full Power of the Great Lakes!' }),
  };
}

/** How many pixels of each '#RRGGBB' the dialog's picture has in an area. */
function colorsIn(page: Page, area: typeof MAP): Promise<Record<string, number>> {
  return page
    .getByRole('dialog')
    .locator('img[alt]:not([alt=""])')
    .evaluate(async (image: HTMLImageElement, { x, y, width, height }) => {
      const pen = new OffscreenCanvas(width, height).getContext('2d')!;
      const counts = new Map<number, number>();

      pen.drawImage(await createImageBitmap(await image.decode().then(() => image)), -x, -y);
      const { data } = pen.getImageData(0, 0, width, height);
      for (let at = 0; at < data.length; at += 4) {
        const color = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
        counts.set(color, (counts.get(color) ?? 0) + 1);
      }

      const name = (color) => `#${color.toString(16).padStart(6, '0').toUpperCase()}`;
      return Object.fromEntries(
        [...counts].filter(([, count]) => count > 20).map(([color, count]) => [name(color), count]),
      );
    }, area);
}

/** Only the wind's ramp has more blue than red, and more red than green. */
const purples = (colors: Record<string, number>) =>
  Object.keys(colors).filter((color) => {
    const [red, green, blue] = color.match(/\w\w/g)!;

    return blue > red && red > green;
  });

/** Collects all that is written on a share picture. */
async function watchWords(page: Page) {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;

    window.words = [];
    CanvasRenderingContext2D.prototype.fillText = function (...call) {
      if (this.canvas.width === 1184) window.words.push(call[0]);
      fillText.apply(this, call);
    };
  });
  return () => page.evaluate(() => window.words.splice(0).join(' '));
}

test('a map is shared as a picture, and its link restores the view', async ({
  page,
  context,
  demo,
  isMobile,
}) => {
  const { dialog, button, link, share, offer } = controls(page);
  const words = await watchWords(page);
  let address: string;

  await test.step('an overlay and a spot are chosen', async () => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto(`${demo.url}/map?coords=-86.8,43,7&status=active&platform=DEMO-M01`);
    if (isMobile) await page.getByRole('button', { name: 'Show all readings' }).click();
    await page.getByRole('button', { name: 'Share Platform' }).click();

    await expect(dialog).toContainText('Drag around and zoom in to the spot you want to capture');
    await button('Wind Speed').click();
    await expectAccessible(page);
  });

  await test.step('a failed upload leaves the picture to download', async () => {
    await page.route(UPLOAD, (route) => route.abort(), { times: 1 });
    await button('Next').click();
    await expect(dialog.getByRole('alert')).toContainText('The link could not be made.');
    await expect(link).toBeHidden();

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button('Download PNG').click(),
    ]);
    const file = readFileSync(await download.path());
    expect(download.suggestedFilename()).toBe('saugatuck-buoy.png');
    expect([file.readUInt32BE(16), file.readUInt32BE(20)]).toEqual([1184, 666]);
  });

  await test.step('it has land, the overlay, the marker, and its words', async () => {
    const [map, panel, middle] = await Promise.all(
      [MAP, PANEL, MIDDLE].map((area) => colorsIn(page, area)),
    );

    expect(map['#EEECE4']).toBeGreaterThan(20_000);
    expect(purples(map).reduce((sum, color) => sum + map[color], 0)).toBeGreaterThan(50_000);
    expect(purples(panel).length).toBeGreaterThan(5);
    // The pill, its status and the ring of the shared platform.
    expect(Object.keys(middle)).toEqual(expect.arrayContaining(['#FFFFFF', '#157F4B', '#C8401B']));
    expect(await words()).toMatch(
      /Demo: simulated data Saugatuck Buoy Model: .*m [A-Z]{3} .*Tern .*Natural Earth.*, kt .*Active/,
    );
  });

  await test.step('Retry gives the link, which is Copied for a while', async () => {
    await button('Retry').click();
    await button('Copy Link').click();
    await expect(button('Copied')).toBeVisible();

    address = await page.evaluate(() => navigator.clipboard.readText());
    await expect(link).toHaveValue(address);
    expect(address).toMatch(
      /&platform=DEMO-M01&status=active&tags=overlay:wind_current&share=\w+$/,
    );
    await expectAccessible(page);
    await expect(button('Copy Link')).toBeVisible();
  });

  await test.step('Back keeps the choice, and closing invites to sign up', async () => {
    await button('Back').click();
    await expect(button('Wind Speed')).toHaveAttribute('aria-pressed', 'true');
    await button('Cancel').click();

    await expect(offer).toContainText('Pinned locations');
    await expectAccessible(page);
    await button('Log In').click();
    await expect(signInDrawer(page)).toBeVisible();
  });

  await test.step('the recipient gets the picture, and then the view', async () => {
    await page.goto(address);
    await expect(dialog).toHaveAccessibleName('Dive Deep with Tern');
    await expect(dialog.getByRole('img')).toHaveJSProperty('naturalWidth', 1184);
    await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
      'content',
      demo.url + (await dialog.getByRole('img').getAttribute('src')),
    );
    await expectAccessible(page);

    await button('View Current Conditions').click();
    await expect(page).toHaveURL(address.replace(/&(share|width)=\w+/g, ''));
    await expect(page.getByRole('heading', { name: 'Saugatuck Buoy' })).toBeVisible();
  });

  await test.step('moving the small map moves the link, and no second invitation comes', async () => {
    const zoomOf = (url: string) => Number(new URL(url).searchParams.get('coords')!.split(',')[2]);

    await share.click();
    await button('Zoom out').click();
    await button('Next').click();
    expect(zoomOf(await link.inputValue())).toBeCloseTo(zoomOf(address) - 1, 1);

    await page.keyboard.press('Escape');
    await expect(share).toBeFocused();
    await expect(offer).toBeHidden();
  });
});

test('a platform and its chart are shared without what only members see', async ({
  page,
  demo,
}) => {
  const { dialog, button, link, share, offer } = controls(page);
  const words = await watchWords(page);
  const markers = await demo.call('v1/platform-markers');
  const buoy = markers.find(({ org_platform_id }) => org_platform_id === 'DEMO-M01');
  const parameters = await demo.call(`v1/parameters?platformId=${buoy.platform_id}`);
  const hidden = parameters.find(({ hide_in_ui }) => hide_in_ui);
  const platformUrl = `${demo.url}/data-console/${buoy.obs_dataset_id}`;

  await test.step('a bad token is harmless', async () => {
    await signIn(page, demo, await createAccount(demo, { admin: true }));
    await page.goto(`${platformUrl}?share=../../site.json`);
    await expect(dialog).toContainText('The picture is not available');
    await button('View Current Conditions').click();
    await expect(page).toHaveURL(platformUrl);
  });

  await test.step("the platform's picture asks for its readings signed out", async () => {
    const asked = page.waitForRequest(
      (request) => request.url().includes('v2/obs-latest') && !request.headers().authorization,
    );

    await share.click();
    await asked;
    await expect(link).toHaveValue(new RegExp(`^${platformUrl}\\?share=\\w+$`));
    expect(await words()).toMatch(/simulated data Saugatuck Buoy .*Water temperature [\d.]+ °F/i);
    await button('Close').click();
  });

  await test.step('a hidden parameter is refused', async () => {
    await page.locator(`a[href$="/parameter/${hidden.parameter_id}"]`).first().click();
    await expect(page).toHaveURL(/parameter/);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/battery/i);
    await share.click();
    await expect(dialog.getByRole('alert')).toContainText('is a hidden parameter.');
    await expect(link).toBeHidden();
  });

  await test.step('a public chart is drawn', async () => {
    const wind = parameters.find(({ standard_name }) => standard_name === 'wind_speed');
    const chartUrl = `${platformUrl}/parameter/${wind.parameter_id}?period=24+hours`;

    await page.goto(chartUrl);
    await share.click();
    await expect(dialog).toHaveAccessibleName('Share with your fellow lake enthusiasts');
    expect((await link.inputValue()).split('&share=')[0]).toBe(chartUrl);
    expect((await colorsIn(page, { ...MAP, y: 140, height: 400 }))['#0B5C8A']).toBeGreaterThan(200);

    await button('Close').click();
    await expect(share).toBeFocused();
    await expect(offer).toBeHidden();
  });
});
