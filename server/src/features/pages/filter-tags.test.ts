import { brand } from '@tern/shared/contract';
import { PLATFORM_TYPES } from '@tern/shared/domain';
import { filterTags } from './filter-tags';

const BAY = { name: 'Bay Watch', slug: 'bay-watch', icons: { logo: 'logo.svg' } };
const tagsOf = (fields = {}) =>
  Object.values(filterTags(brand.parse({ ...BAY, ...fields }))).flat();

test('every type of platform has exactly one tag', () => {
  expect(
    tagsOf()
      .flatMap((tag) => tag.platform_types ?? [])
      .sort(),
  ).toEqual([...PLATFORM_TYPES].sort());
});

test('every tag fits in an address, and none can never match', () => {
  for (const { key, standard_names } of tagsOf()) {
    expect(key).toMatch(/^[a-z_]+$/);
    expect(standard_names).not.toEqual([]);
  }
});

test('only a brand with platforms of its own has the nest tag', () => {
  const nest = (fields?) => tagsOf(fields).find(({ key }) => key === 'nest');

  expect(nest()).toBeUndefined();
  expect(nest({ filters: { isNest: true, organizationId: 7 } })).toMatchObject({
    label: 'Bay Watch Platforms',
    organization_id: 7,
  });
});
