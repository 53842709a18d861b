import { links } from '@tern/shared/domain';
import { useBrand, useSite } from '@tern/shared/runtime';
import { Link } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { HowToReach } from '../contact';
import { Notice, Topic } from './notice';

function Credits(): ReactElement {
  const { mode, mapStyleUrl } = useSite();

  return (
    <ul>
      {mode === 'demo' ? (
        <li>
          This is a demo. Its stations and groups are invented, and its readings are simulated.
        </li>
      ) : (
        <li>
          Readings come from the <Link to={links.groups()}>groups</Link> that run the platforms.
          Each platform’s page names its group: please credit it when you use its data.
        </li>
      )}
      {mode === 'live' && (
        <li>
          Public feeds come from the US National Oceanic and Atmospheric Administration (NOAA),
          which does not endorse this site.
        </li>
      )}
      {mapStyleUrl && <li>This site’s own base map shows its credits in the map’s corner.</li>}
      <li>
        The built-in map is made with{' '}
        <Link to="https://www.naturalearthdata.com/">Natural Earth</Link> and the US Census Bureau’s
        gazetteer, both in the public domain. Its towns are a selection from{' '}
        <Link to="https://www.geonames.org/">GeoNames</Link>, under{' '}
        <Link to="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</Link>.
      </li>
    </ul>
  );
}

export function LegalPage(): ReactElement {
  const { name } = useBrand();

  return (
    <Notice
      title="Legal"
      summary={`What ${name} is for, what it is not for, and where its data comes from.`}
      ownUrl={useSite().links.legal}
    >
      <Topic title="Not for navigation">
        <p>
          The map is not a nautical chart. Its shoreline can be a kilometer off, and its shading is
          not depth. Use official charts, forecasts and warnings, and your own judgment.
        </p>
        <p>
          {name} does not report beach closures or bacteria, and cannot tell you that water is safe
          to swim in or drink. In an emergency, call 911 or the coast guard on VHF channel 16.
        </p>
      </Topic>

      <Topic title="Readings can be wrong">
        <p>
          Instruments drift, foul and fall silent, and a reading describes one place at one moment.
          Automatic checks flag doubtful values, but do not catch every fault. Look at each
          reading’s age. Everything here is offered as it is, with no warranty.
        </p>
      </Topic>

      <Topic title="Credits">
        <Credits />
      </Topic>

      <Topic title="Questions">
        <p>
          <HowToReach />
        </p>
      </Topic>
    </Notice>
  );
}
