import { useMapState } from '../view/use-map-state';

/** Whether the ice reports show, which `ice=1` in the map's address says. */
export function useIceSwitch(): [isOn: boolean, set: (isOn: boolean) => void] {
  const { query, setParameters } = useMapState();

  return [query.get('ice') === '1', (isOn) => setParameters({ ice: isOn ? '1' : null })];
}
