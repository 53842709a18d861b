import type { ReactElement } from 'react';

const USUAL: Record<string, string> = {
  UTC: 'UTC',
  '-05:00': 'Eastern Standard Time all year (UTC−5)',
  '-04:00': 'Eastern Daylight Time all year (UTC−4)',
  'America/Detroit': 'Eastern, changing with daylight saving',
  '-06:00': 'Central Standard Time all year (UTC−6)',
  'America/Chicago': 'Central, changing with daylight saving',
};

export function ZoneOptions({ current }: { current: string | undefined }): ReactElement {
  const all = new Set([...(current ? [current] : []), ...Intl.supportedValuesOf('timeZone')]);

  return (
    <>
      {Object.entries(USUAL).map(([zone, label]) => (
        <option key={zone} value={zone}>
          {label}
        </option>
      ))}
      <optgroup label="Other zones">
        {[...all]
          .filter((zone) => !(zone in USUAL))
          .map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll('_', ' ')}
            </option>
          ))}
      </optgroup>
    </>
  );
}
