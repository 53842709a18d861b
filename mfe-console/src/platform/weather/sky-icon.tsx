import {
  Cloud,
  CloudFog,
  CloudLightning,
  CloudMoon,
  CloudRain,
  CloudSnow,
  CloudSun,
  Moon,
  Sun,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';

/** The first that matches a summary wins, so the worse weather stands higher. */
const SKIES: [words: RegExp, byDay: LucideIcon, byNight?: LucideIcon][] = [
  [/thunder|t-storm/i, CloudLightning],
  [/snow|sleet|flurr|blizzard|\bice\b/i, CloudSnow],
  [/rain|shower|drizzle/i, CloudRain],
  [/fog|haze|smoke/i, CloudFog],
  [/partly/i, CloudSun, CloudMoon],
  [/cloud|overcast/i, Cloud],
  [/clear|sunny/i, Sun, Moon],
];

export function SkyIcon({
  summary,
  isNight,
}: {
  summary: string;
  isNight: boolean;
}): ReactElement | null {
  const [, byDay, byNight = byDay] = SKIES.find(([words]) => words.test(summary)) ?? [];
  const Icon = isNight ? byNight : byDay;

  return Icon ? <Icon size={24} color="var(--tern-colors-primary)" /> : null;
}
