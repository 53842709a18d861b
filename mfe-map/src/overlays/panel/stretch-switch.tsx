import { useStore } from '@tern/shared/runtime';
import type { ReactElement } from 'react';
import { MapSwitch } from '../../screen/map-switch';
import { stretchesCold } from '../use-cold-water';

export function StretchSwitch(): ReactElement {
  return (
    <MapSwitch
      isOn={useStore(stretchesCold)}
      onChange={stretchesCold.set}
      w="full"
      px={0}
      justifyContent="space-between"
    >
      Stretch the colors over cold water
    </MapSwitch>
  );
}
