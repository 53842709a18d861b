import { expect, test } from '../support';

function addInlineScript() {
  const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });

  document.head.append(script);
  return 'ran' in window;
}

test('@desktop no document runs a script put into it, and any tab that tries fails its test', async ({
  browser,
  server,
  pageErrors,
}) => {
  const other = await browser.newPage();

  for (const path of ['/legal', '/api/docs', '/erddap/index.html', '/webcam/frame', '/site.json']) {
    await other.goto(server.url + path);
    expect(pageErrors).toEqual([]);

    expect(await other.evaluate(addInlineScript)).toBe(false);
    await expect.poll(() => pageErrors.join()).toContain('script-src-elem blocked inline');
    pageErrors.length = 0;
  }
  await other.close();
});
