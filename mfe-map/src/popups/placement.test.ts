import { placePopup } from './placement';

const WINDOW = { width: 1400, height: 900, mapTop: 84 };
const at = (left, top) => ({ left, top, right: left + 60, bottom: top + 30 });

test.each([
  ['on the roomier side', at(700, 500), [], { left: 586, bottom: 410 }],
  ['clear of a marker above', at(700, 500), [at(700, 400)], { left: 586, top: 540 }],
  ['clear of both', at(700, 500), [at(700, 400), at(700, 600)], { left: 770, top: 500 }],
  ['under the banners', at(700, 350), [at(700, 500), at(800, 500)], { left: 402, top: 350 }],
  ['inside the window', at(1330, 860), [at(1330, 700)], { left: 1032, bottom: 10 }],
])('a popup stands %s', (_, anchor, others, place) => {
  expect(placePopup(anchor, [anchor, ...others], WINDOW)).toEqual(place);
});
