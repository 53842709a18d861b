import type { ReactElement } from 'react';
import { MapSwitch } from '../screen/map-switch';
import { useMapState } from '../view/use-map-state';

export function PathsSwitch(): ReactElement {
  const { showsPaths, change } = useMapState();

  return (
    <MapSwitch isOn={showsPaths} onChange={(isOn) => change({ showsPaths: isOn })}>
      Paths
    </MapSwitch>
  );
}
