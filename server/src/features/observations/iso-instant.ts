const ISO =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(?:[.,]\d+)? ?(Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?)?$/i;

function offsetSeconds(zone: string): number {
  const digits = zone.slice(1).replace(':', '');
  const minutes = Number(digits.slice(0, 2)) * 60 + Number(digits.slice(2));

  return (zone.startsWith('-') ? -60 : 60) * minutes;
}

/** Whole epoch seconds. `Date.parse` alone would guess a zone, and roll February 30 into March. */
export function parseIsoInstant(text: string): number | { fault: string } {
  const [, date, clock = '00:00', seconds = ':00', zone] = ISO.exec(text) ?? [];

  if (!date) return { fault: 'is not ISO 8601, such as 2026-07-01T14:00:00Z' };

  const wallClock = `${date}T${clock}${seconds}.000Z`;
  const asUtc = new Date(wallClock);

  if (asUtc.toJSON() !== wallClock) return { fault: 'is not a real date and time' };
  if (!zone) return { fault: 'has no time zone; end its time with Z or an offset such as -05:00' };

  return asUtc.getTime() / 1000 - offsetSeconds(zone);
}
