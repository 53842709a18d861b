import { addBusiness } from '../featured-businesses';
import type { FeedContext } from '../feeds';
import { savePartnerLogo } from '../partners';
import { drawLogo } from './annotations/emblem';

const SEEDED = 'businesses';

const BUSINESSES = [
  {
    name: 'Make-Believe Marina',
    about: 'Transient slips, fuel and a pump-out.',
    latitude: 42.11,
    longitude: -86.49,
    color: '#0B5C8A',
    emblem: 'M24 16v21M18 21h12M12 28a12 10 0 0 0 24 0M24 10a3 3 0 1 0 .01 0',
  },
  {
    name: 'Tall Tale Bait & Tackle',
    about: 'Minnows, lures and advice, from five in the morning.',
    latitude: 41.51,
    longitude: -82.94,
    color: '#B2401A',
    emblem: 'M9 24q11-13 22 0-11 13-22 0ZM31 24l7-6v12ZM16 23v.1',
  },
  {
    name: 'Pretend Paddle Rentals',
    about: 'Kayaks and paddleboards, by the hour or the day.',
    latitude: 46.78,
    longitude: -92.09,
    color: '#1B8A6B',
    emblem: 'M8 27q16-7 32 0-16 7-32 0ZM15 37l18-24',
  },
];

/** Once, so that those which a site admin removes stay away. */
export async function seedBusinesses({ services, cursors }: FeedContext): Promise<void> {
  if ((await cursors.load(SEEDED)).size > 0) return;

  await cursors.save(SEEDED, true);
  for (const { about, color, emblem, ...business } of BUSINESSES) {
    await addBusiness(services, {
      ...business,
      details: `${about} This business is invented for the demo.`,
      logo_path: await savePartnerLogo(services.blobs, await drawLogo({ color, emblem })),
      url: null,
      first_day: null,
      last_day: null,
    });
  }
}
