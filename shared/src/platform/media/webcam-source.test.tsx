import { setApiUrl } from '@tern/shared/runtime';
import { kindsToTry, webcamOf } from './webcam-source';

const webcam = (webcam_url) =>
  webcamOf({ obs_dataset_platform_assignment: { platform: { webcam_url } } });

test.each([
  null,
  '',
  'javascript:alert(1)',
  'data:text/html,x',
  'rtsp://example.org/1',
  'https://',
  'camera',
])('%j is no webcam', (address) => {
  expect(webcam(address)).toBeUndefined();
});

test.each([
  ['https://example.org/pier.MP4?at=1', 'video'],
  ['https://example.org/pier.jpg', 'image'],
  ['/api/camera?file=a.mp4', 'image'],
])('%s is first tried as %s', (address, kind) => {
  expect(kindsToTry(webcam(address))[0]).toBe(kind);
});

test("the site's own media are asked of the API, wherever that is", () => {
  setApiUrl('https://api.example.org/api/');
  const found = ['/api/v1/pier.svg', 'https://example.org/api/pier.jpg'].map(webcam).map(String);
  setApiUrl('/api/');

  expect(found).toEqual([
    'https://api.example.org/api/v1/pier.svg',
    'https://example.org/api/pier.jpg',
  ]);
});
