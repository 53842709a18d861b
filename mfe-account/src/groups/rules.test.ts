import { groupApplication, groupFields } from '@tern/shared/contract';
import { NAME_SORTS, arrangeGroups, readSort } from './arrange';
import {
  NO_APPLICATION,
  checkApplication,
  checkDetails,
  hasErrors,
  toApplicationBody,
} from './form/rules';
import { initialsOf } from './initials';

const GROUPS = ['Lab 10', 'lab 2', 'Érié Watch'].map((name) => ({ name }));
const names = (search: string, sort) => arrangeGroups(GROUPS, search, sort).map(({ name }) => name);

test('groups are found and sorted whatever their case, accents and numbers', () => {
  expect(names('', 'name_asc')).toEqual(['Érié Watch', 'lab 2', 'Lab 10']);
  expect(names('LAB', 'name_desc')).toEqual(['Lab 10', 'lab 2']);
  expect(names('erie', 'name_asc')).toEqual(['Érié Watch']);
  expect(readSort(new URLSearchParams('sort=size'), NAME_SORTS)).toBe('name_asc');
});

test.each([
  [{}, true],
  [{ name: '  ' }, false],
  [{ description: 'a'.repeat(10_000) }, true],
  [{ description: 'a'.repeat(10_001) }, false],
  [{ url: ' example.org/a ' }, true],
  [{ url: 'example' }, false],
  [{ url: 'ftp://example.org' }, false],
])('the form and the server agree on details, case %#', (change, isValid) => {
  const details = { name: 'Lab', description: '<p>a</p>', url: '', ...change };

  expect(!hasErrors(checkDetails(details))).toBe(isValid);
  expect(groupFields.safeParse(details).success).toBe(isValid);
});

test.each([
  [{ position: ' ' }, true],
  [{ years: '200' }, true],
  [{ years: '201' }, false],
  [{ years: '1.5' }, false],
  [{ years: 'ten' }, false],
  [{ phone: '+1 (216) 555-0123 ext. 4' }, true],
  [{ phone: '555' }, false],
])('the form and the server agree on an application of %j', (change, isValid) => {
  const application = { ...NO_APPLICATION, ...change };

  expect(!hasErrors(checkApplication(application))).toBe(isValid);
  expect(groupApplication.safeParse(toApplicationBody(application)).success).toBe(isValid);
});

test('zero years is an answer', () => {
  expect(toApplicationBody({ ...NO_APPLICATION, years: '0' })).toEqual({ years: 0 });
});

test.each([
  ['Visitor (demo)', 'VD'],
  ['érié & "Huron" Watch', 'ÉH'],
  ['3M', '3'],
])('the initials of %s are letters or digits', (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
