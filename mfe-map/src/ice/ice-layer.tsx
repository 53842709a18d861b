import { recentIceReportsQuery } from '@tern/shared/api';
import { useQuery } from '@tern/shared/runtime';
import type OlMap from 'ol/Map';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { SpotCard } from '../popups/spot-card';
import { onViewChange } from '../view/movement';
import { IceMarker } from './ice-marker';
import { IcePanel } from './ice-panel';
import { IcePopup } from './ice-popup';
import { pileUp, type Pile } from './piles';

interface Opened {
  /** That of the pile's first report. */
  id: number;
  marker: HTMLElement;
  spot: { x: number; y: number };
}

const idOf = ({ reports: [first] }: Pile): number => first.ice_report_id;

function viewOf(map: OlMap): { extent: number[]; resolution: number } | undefined {
  const view = map.getView();
  const resolution = view.getResolution();

  return resolution && view.getCenter()
    ? { extent: view.calculateExtent(), resolution }
    : undefined;
}

export function IceLayer({ map }: { map: OlMap }): ReactElement {
  const result = useQuery(recentIceReportsQuery());
  const reports = result.data?.reports;
  const [view, setView] = useState(() => viewOf(map));
  const [opened, setOpened] = useState<Opened>();

  useEffect(() => {
    const look = (): void => setView(viewOf(map));
    const close = (): void => setOpened(undefined);
    const stopWatching = onViewChange(map, close);

    map.on('moveend', look);
    map.once('postrender', look);
    map.on('click', close);
    map.render();

    return () => {
      map.un(['moveend', 'postrender'], look);
      map.un('click', close);
      stopWatching();
    };
  }, [map]);

  const piles = useMemo(
    () => (reports && view ? pileUp(reports, view.extent, view.resolution) : []),
    [reports, view],
  );
  const shown = piles.find((pile) => idOf(pile) === opened?.id);

  const toggle = (pile: Pile, marker: HTMLElement): void => {
    const { x, y, width, height } = marker.getBoundingClientRect();
    const spot = { x: x + width / 2, y: y + height / 2 };

    setOpened(pile === shown ? undefined : { id: idOf(pile), marker, spot });
  };

  return (
    <>
      <IcePanel result={result} inView={piles.flatMap((pile) => pile.reports).length} />

      {piles.map((pile) => (
        <IceMarker
          key={idOf(pile)}
          map={map}
          pile={pile}
          isOpen={pile === shown}
          onChoose={(marker) => toggle(pile, marker)}
        />
      ))}

      {shown &&
        opened &&
        createPortal(
          <SpotCard
            key={opened.id}
            label="Volunteer ice report"
            spot={opened.spot}
            gapPx={28}
            onClose={() => {
              setOpened(undefined);
              opened.marker.focus({ preventScroll: true });
            }}
          >
            <IcePopup reports={shown.reports} />
          </SpotCard>,
          document.body,
        )}
    </>
  );
}
