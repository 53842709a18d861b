import { placeLabel } from '@tern/shared/domain';
import { findPlaces } from './find-places';

const labels = (text, near?) => findPlaces(text, near).map(({ item }) => placeLabel(item));

test.each([
  ['holland', 'Holland, MI'],
  ['HOLLND', 'Holland, MI'],
  ['holland ohio', 'Holland, OH'],
  ['Sault Ste Marie, MI', 'Sault Ste. Marie, MI'],
  ['put in bay', 'Put-in-Bay, OH'],
  ['putinbay', 'Put-in-Bay, OH'],
  ['montreal', 'Montréal, QC'],
  ['chicgao', 'Chicago, IL'],
  ['tober', 'Tobermory, ON'],
  ['lake michigan', 'Lake Michigan'],
  ['lake saint clair', 'Lake St. Clair'],
  ['benton harbour', 'Benton Harbor, MI'],
])('%j means %s', (text, label) => {
  expect(labels(text)[0]).toBe(label);
});

test('the nearest of the towns with one name comes first', () => {
  expect(labels('holland', { latitude: 41.6, longitude: -83.5 })[0]).toBe('Holland, OH');
});

test.each(['', '  ', '-', '45029', 'zzzzqq'])('%j is no place', (text) => {
  expect(labels(text)).toEqual([]);
});
