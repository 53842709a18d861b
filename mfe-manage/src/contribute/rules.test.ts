import { datasetChange, fileQuery, newPlatform } from '@tern/shared/contract';
import fc from 'fast-check';
import { findFaults, toDraft, toFields } from './dataset/draft';
import { allowedName, withFiles } from './dataset/files';
import { placeRefusal } from './faults';
import { suggestId } from './platform/draft';

const anyText = fc.string({ unit: 'binary', maxLength: 200, size: 'max' });

test('a suggested id is one that the server takes', () => {
  expect(suggestId(' Baie du Doré #2 ')).toBe('baie-du-dore-2');
  fc.assert(
    fc.property(fc.oneof(anyText, fc.string()), (name) => {
      const id = suggestId(name);

      if (id) expect(newPlatform.shape.org_platform_id.parse(id)).toBe(id);
    }),
  );
});

test('any file gets a name that the catalog takes unchanged', () => {
  expect(['.a&b [1].csv', 'Été (2).nc', '...'].map(allowedName)).toEqual([
    'a_b _1_.csv',
    'Été (2).nc',
    'file',
  ]);
  fc.assert(
    fc.property(fc.oneof(anyText, fc.string()), (name) => {
      const filename = allowedName(name);

      expect(fileQuery.parse({ filename })).toEqual({ filename });
    }),
  );
});

test('a file takes the place of one of the same name', () => {
  const body = new File(['abc'], 'a.csv');
  const other = { filename: 'b.csv', size_bytes: 1 };

  expect(withFiles([{ filename: 'a.csv', size_bytes: 9 }, other], [body])).toEqual([
    { filename: 'a.csv', size_bytes: 3, body },
    other,
  ]);
});

test('the parts of a refusal go to their fields, and the rest is kept', () => {
  const error = new Error('title: is long; so cut it; keywords[2]: is empty; waters: is wrong');

  expect(placeRefusal(error, { title: 'Title', keywords: 'Keywords' })).toEqual({
    faults: { title: 'Title is long; so cut it', keywords: 'Keywords is empty' },
    rest: 'waters: is wrong',
  });
});

test('blank fields of a dataset are sent as none', () => {
  const links = [
    { label: '', url: ' https://example.org/a ' },
    { label: ' ', url: '' },
  ];
  const draft = { ...toDraft({ title: 'Survey', links }, '3'), keywords: 'ice, ,algae,' };

  expect(findFaults(draft)).toEqual({});
  expect(datasetChange.parse(toFields(draft))).toMatchObject({
    keywords: ['ice', 'algae'],
    links: [{ label: 'https://example.org/a', url: 'https://example.org/a' }],
    license: null,
    start_date: null,
  });
});

test('a dataset needs a group, a title, ordered days and web links', () => {
  const links = [{ label: 'Report', url: 'report.pdf' }];
  const draft = toDraft({ start_date: '2026-07-02', end_date: '2026-07-01', links }, '');

  expect(Object.keys(findFaults(draft))).toEqual(['organization_id', 'title', 'end_date', 'links']);
});
