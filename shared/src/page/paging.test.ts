import { pageOf } from './paging';

test.each([
  [null, 1, 'ab'],
  ['3', 3, 'e'],
  ['99', 3, 'e'],
  ['-1', 1, 'ab'],
  ['2.5', 2, 'cd'],
  ['two', 1, 'ab'],
])('asking for page %s gives page %d', (asked, number, items) => {
  expect(pageOf([...'abcde'], asked, 2)).toMatchObject({ number, count: 3, items: [...items] });
});

test('an empty list has one empty page', () => {
  expect(pageOf([], '2', 5)).toMatchObject({ number: 1, count: 1, total: 0 });
});
