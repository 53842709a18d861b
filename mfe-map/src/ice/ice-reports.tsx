import { lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary } from '@tern/shared/ui';
import { Snowflake } from 'lucide-react';
import type OlMap from 'ol/Map';
import type { ReactElement } from 'react';
import { MapButton } from '../screen/map-button';
import { Slot } from '../screen/slots';
import { useIceSwitch } from './use-ice-switch';

const IceLayer = lazyComponent(async () => (await import('./ice-layer')).IceLayer);

/** The layer's button. Its code and data are fetched once it is on. */
export function IceReports({ map }: { map: OlMap }): ReactElement {
  const [isOn, set] = useIceSwitch();

  return (
    <>
      <Slot name="topLeft">
        <MapButton
          icon={Snowflake}
          label="Ice reports"
          compact
          aria-pressed={isOn}
          onClick={() => set(!isOn)}
        />
      </Slot>
      {isOn && (
        <Slot name="panels">
          <LoadBoundary
            name="The ice reports"
            fallback={null}
            errorStyle={{ layerStyle: 'floating' }}
          >
            <IceLayer map={map} />
          </LoadBoundary>
        </Slot>
      )}
    </>
  );
}
