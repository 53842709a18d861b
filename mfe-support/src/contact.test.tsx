import {
  BrowserRouter,
  QueryClientProvider,
  SiteContext,
  createQueryClient,
} from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { render, screen } from '@testing-library/react';
import { FeatureYourBusiness } from './donation/feature-your-business';

jest.mock('./art/beacon', () => ({ Beacon: () => null }));

const BRAND = { name: 'Tern', colors: {}, fonts: {}, map: { markerColors: {} }, switches: {} };

function show(mode: string, url: string | null) {
  const site = { mode, homeOrganizationId: 34, links: { social: [] } };
  const groups = [{ organization_id: 34, name: 'Harbor Lab', url }];

  AbortSignal.timeout ??= () => undefined;
  globalThis.fetch = async () => ({ ok: true, json: async () => groups });
  render(
    <SiteContext value={{ brand: BRAND, site }}>
      <QueryClientProvider client={createQueryClient()}>
        <ThemeProvider>
          <BrowserRouter>
            <FeatureYourBusiness />
          </BrowserRouter>
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>,
  );
}

test('a demo with no contact names the setting that adds one', () => {
  show('demo', null);
  expect(screen.getByText(/Pricing is on request/)).toHaveTextContent(/demo.*TERN_CONTACT_URL/);
});

test.each([
  ['https://example.org/', 'their website', 'https://example.org/'],
  [null, 'Harbor Lab', '/data-console/groups/34'],
])(
  'a real site with no contact leads to its home group, whose URL is %s',
  async (url, text, href) => {
    show('live', url);
    expect(await screen.findByText(text)).toHaveAttribute('href', href);
  },
);
