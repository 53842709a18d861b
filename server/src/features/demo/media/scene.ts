import { markup, type Markup } from '../../../infra/http';

export interface Scene {
  /** The sine of the sun's height. */
  sunHeight: number;
  /** From 0 to 1. */
  cloudCover: number;
  windMetersPerSecond: number;
  /** What stands in the foreground. */
  subject?: 'buoy' | 'light';
  caption: string;
}

const WIDTH = 960;
const HEIGHT = 540;
const HORIZON = 270;

/** The sky at the top and at the horizon, the clouds, and the water far and near. */
const PALETTES = {
  day: ['#7DB8E0', '#E3F1F5', '#FFFFFF', '#66A3CB', '#1C5C8F'],
  overcast: ['#93A5B1', '#DCE2E4', '#EEF1F2', '#7695A6', '#35586E'],
  twilight: ['#3C5488', '#F5B985', '#E8C4B8', '#6A7BA0', '#1F3560'],
  night: ['#0B1730', '#2A4268', '#3B5075', '#1F3A5F', '#0A1A33'],
} as const;

const SUBJECTS = {
  buoy: markup`<g transform="translate(600 410) rotate(-5)">
<path d="M-44-44-14-210h28L44-44M-34-100h68M-24-156h48M0-210v-56M-30-250h60" fill="none" stroke="#33454F" stroke-width="7" stroke-linejoin="round"/>
<path d="M-40-138h80l10 56H-50Z" fill="#14346B" stroke="#E3F1F5" stroke-width="3"/>
<circle cx="-30" cy="-256" r="9" fill="#F7F5EF"/><circle cx="30" cy="-256" r="9" fill="#F7F5EF"/>
<rect x="-100" y="-48" width="200" height="84" rx="22" fill="#F2BE22"/><path d="M-100-14h200" stroke="#B85A0A" stroke-width="10"/></g>`,
  light: markup`<g transform="translate(620 400)">
<path d="M-90-34H340v70H-90Z" fill="#8B9498"/><path d="M-90-34H340v12H-90Z" fill="#C3C2B8"/>
<path d="M-44-34-28-220h56L44-34Z" fill="#C8401B"/><path d="M-20-262h40v42h-40Z" fill="#F6EBA6"/>
<path d="M-42-228h84v10h-84ZM-30-260 0-290l30 30Z" fill="#10283A"/><path d="M-9-80H9v46H-9Z" fill="#10283A"/></g>`,
};

function paletteOf({ sunHeight, cloudCover }: Scene): readonly string[] {
  if (sunHeight < -0.12) return PALETTES.night;
  if (sunHeight < 0.1) return PALETTES.twilight;
  return cloudCover > 0.75 ? PALETTES.overcast : PALETTES.day;
}

function cloud(index: number): Markup {
  const at = `${(index * 397 + 130) % WIDTH} ${70 + ((index * 67) % 140)}`;

  return markup`<path transform="translate(${at})" d="M-90 0a26 26 0 0 1 36-24 42 42 0 0 1 80-6 32 32 0 0 1 56 30Z"/>`;
}

/** Rows of waves grow longer and taller toward the viewer. */
function waveRow(row: number, { windMetersPerSecond }: Scene, color: string | undefined): Markup {
  const length = 30 + row * 22;
  const rise = (row * Math.min(2 + windMetersPerSecond, 14)) / 4;
  const crests = `q${length / 2} ${rise} ${length} 0`.repeat(Math.ceil(WIDTH / length) + 1);
  const path = `M${-((row * 53) % length)} ${HORIZON + row * row * 4 + row * 6}${crests}V${HEIGHT}H0Z`;

  return markup`<path d="${path}" fill="${color}" fill-opacity="${row < 6 ? '0.22' : '0.9'}" stroke="#FFFFFF" stroke-opacity="0.25"/>`;
}

/** A drawing of the lake, as SVG, that says on its face that it is simulated. */
export function drawScene(scene: Scene): string {
  const [top, low, cloudColor, far, near] = paletteOf(scene);
  const clouds = Array.from({ length: Math.round(scene.cloudCover * 8) }, (_, at) => cloud(at));
  const rows = (numbers: number[]): Markup[] => numbers.map((row) => waveRow(row, scene, near));

  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="960" height="540" viewBox="0 0 960 540">
<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${low}"/></linearGradient>
<path d="M0 0h960v270H0Z" fill="url(#sky)"/>
<g fill="${cloudColor}" opacity="0.8">${clouds}</g>
<path d="M0 270v-20q70-18 150-4t190 24Z" fill="${near}" opacity="0.5"/>
<path d="M0 270h960v270H0Z" fill="${far}"/>
${rows([1, 2, 3, 4, 5])}${scene.subject && SUBJECTS[scene.subject]}
<g transform="translate(0 -28)">${rows([6])}</g>${rows([7])}
<path d="M0 484h960v56H0Z" fill="#10283A"/>
<text x="24" y="523" font-family="system-ui,Arial,sans-serif" font-size="32" font-weight="600" fill="#FFFFFF">${scene.caption}</text>
</svg>`.text;
}
