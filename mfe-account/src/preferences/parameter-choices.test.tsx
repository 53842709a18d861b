import { parameterConfigurationsQuery, parameterGroupsQuery } from '@tern/shared/api';
import { QueryClientProvider, SiteContext, createQueryClient } from '@tern/shared/runtime';
import { ThemeProvider } from '@tern/shared/ui';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ParameterChoices } from './parameter-choices';

jest.mock('@tern/shared/runtime', () => ({
  ...jest.requireActual('@tern/shared/runtime'),
  useSearchParams: () => [new URLSearchParams(location.search)],
}));

const SITE = { brand: { colors: {}, fonts: {}, map: { markerColors: {} } }, site: {} };
const NAMES = ['Water', 'Wind', 'Waves', 'Diagnostics'];

function show(search = '') {
  const client = createQueryClient();

  client.setQueryData(
    parameterGroupsQuery().queryKey,
    NAMES.map((en) => ({ group_name: en, display_name: { en }, hidden: en === 'Diagnostics' })),
  );
  client.setQueryData(
    parameterConfigurationsQuery().queryKey,
    NAMES.map((name) => ({
      standard_name: name,
      group_name: name,
      display_name: { en: `${name} period` },
      canonical_unit_id: 'seconds',
      preferred_metric_unit_id: 'seconds',
      preferred_imperial_unit_id: 'seconds',
      units: [{ id: 'seconds', symbol: 's', scale: 1, offset: 0 }],
    })),
  );
  history.replaceState(null, '', `/${search}`);
  Element.prototype.scrollIntoView = jest.fn();
  render(
    <SiteContext value={SITE}>
      <QueryClientProvider client={client}>
        <ThemeProvider>
          <ParameterChoices />
        </ThemeProvider>
      </QueryClientProvider>
    </SiteContext>,
  );
}

const openRows = () => [...document.querySelectorAll('[open] li')].map((row) => row.textContent);

test('later groups start closed, and a fixed unit is not shown', () => {
  show();
  expect(openRows()).toEqual(['Water period', 'Wind period']);
});

test('the group of the parameter that the address names is open', () => {
  show('?parameter=Waves');
  expect(openRows()).toContain('Waves period');
});

test('a hidden group has a chip too, which opens it', async () => {
  show();
  await userEvent.click(screen.getByRole('button', { name: 'Diagnostics' }));
  expect(openRows()).toEqual(['Diagnostics period']);
});
