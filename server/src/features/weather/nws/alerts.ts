import { weatherWarning, type WeatherWarning } from '@tern/shared/contract';
import { z } from 'zod';
import { readJson } from '../../feeds';
import { instant, optionalText } from './fields';

const BEACH = /beach|rip current|surf|lakeshore|seiche/i;
const MARINE =
  /marine|small craft|gale|^storm w|hurricane force|seas\b|spray|low water|brisk wind/i;
const MARINE_ZONE = /^(L[SMHCEO]|SL)Z/;

const alert = z.object({
  id: z.string(),
  event: z.string(),
  status: optionalText,
  messageType: optionalText,
  severity: optionalText,
  headline: optionalText,
  description: optionalText,
  instruction: optionalText,
  areaDesc: optionalText,
  senderName: optionalText,
  geocode: z.object({ UGC: z.array(z.string()).optional() }).nullish(),
  effective: instant.nullish(),
  onset: instant.nullish(),
  expires: instant.nullish(),
  ends: instant.nullish(),
});
type Alert = z.infer<typeof alert>;

const reply = z.object({ features: z.array(z.object({ properties: alert })) });

function kindOf({ event, geocode }: Alert): WeatherWarning['kind'] {
  if (BEACH.test(event)) return 'beach';

  const isForWater = geocode?.UGC?.some((zone) => MARINE_ZONE.test(zone));

  return isForWater || MARINE.test(event) ? 'marine' : 'weather';
}

function toWarning(given: Alert): WeatherWarning {
  return {
    id: given.id,
    event: given.event,
    kind: kindOf(given),
    applies_to: 'position',
    severity:
      weatherWarning.shape.severity.safeParse(given.severity?.toLowerCase()).data ?? 'unknown',
    headline: given.headline,
    description: given.description,
    instruction: given.instruction,
    area: given.areaDesc,
    sender: given.senderName,
    starts: given.onset ?? given.effective ?? null,
    // `expires` is only when the next bulletin is due. The hazard itself may last longer.
    ends: given.ends ?? given.expires ?? null,
  };
}

/** Throws if any alert is unreadable, as a list without it could pass for "none in force". */
export function readAlerts(text: string): WeatherWarning[] {
  return readJson(text, reply)
    .features.map(({ properties }) => properties)
    .filter(
      ({ status, messageType }) => (status ?? 'Actual') === 'Actual' && messageType !== 'Cancel',
    )
    .map(toWarning);
}
