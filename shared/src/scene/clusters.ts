import { STATUS_PRIORITY } from '@tern/shared/domain';
import { overlaps, type Box } from './boxes';
import { Grid } from './grid';
import { pillSize } from './pill-size';
import type { Pin } from './pins';
import { metersPerPixelAt } from './zoom';

export const CLUSTER_RADIUS_PX = 40;

/** Clear space between markers, which also holds the selected one's ring. */
const GAP_PX = 10;

/** A click on a cluster zooms no closer, as there is little to see there but water. */
export const CLOSEST_CLUSTER_ZOOM = 13;

/** Markers are grouped anew this many times in each zoom level. */
export const STEPS_PER_ZOOM = 4;

/** Rounded down, so that the markers stay apart between two steps of a pinch. */
export function clusterZoom(zoom: number): number {
  return Math.floor(zoom * STEPS_PER_ZOOM + 1e-6) / STEPS_PER_ZOOM;
}

/** One marker. It stands where its lead does, and shows that platform's own status and reading. */
export interface Cluster {
  lead: Pin;
  others: Pin[];
  isSelected: boolean;
}

function readingRank({ reading }: Pin): number {
  return reading ? Number(reading.isOld) + Number(reading.isUnconfirmed) : 3;
}

/** The omics layer's donuts come first. The id decides ties, so that new readings do not shuffle the markers. */
function compareClaims(a: Pin, b: Pin): number {
  return (
    Number(Boolean(b.sample)) - Number(Boolean(a.sample)) ||
    STATUS_PRIORITY.indexOf(a.status) - STATUS_PRIORITY.indexOf(b.status) ||
    Number(Boolean(b.favorite)) - Number(Boolean(a.favorite)) ||
    readingRank(a) - readingRank(b) ||
    a.platform.obs_dataset_id - b.platform.obs_dataset_id
  );
}

/**
 * In order of claim, each pin gets a marker if there is room, or else joins the nearest one in its
 * way. The markers do not overlap at this zoom or at any closer one. They are listed west to east.
 */
export function clusterPins(pins: readonly Pin[], zoom: number, selectedId?: number): Cluster[] {
  const scale = metersPerPixelAt(zoom);
  const isSelected = (pin: Pin): boolean => pin.platform.obs_dataset_id === selectedId;
  const ranked = [...pins].sort(
    (a, b) => Number(isSelected(b)) - Number(isSelected(a)) || compareClaims(a, b),
  );
  const placed = new Grid<{ cluster: Cluster; room: Box }>();

  for (const pin of ranked) {
    // Its count is not known yet, so it takes the room of the largest that it could reach.
    const { width, height } = pillSize(pin, pins.length - 1, isSelected(pin));
    const room = {
      x: pin.x / scale,
      y: pin.y / scale,
      width: width + GAP_PX,
      height: height + GAP_PX,
    };
    const distanceTo = (other: Box): number => Math.hypot(other.x - room.x, other.y - room.y);

    const [nearest] = placed
      .near(room)
      .filter((other) => overlaps(room, other.room) || distanceTo(other.room) < CLUSTER_RADIUS_PX)
      .sort((a, b) => distanceTo(a.room) - distanceTo(b.room));

    if (nearest) nearest.cluster.others.push(pin);
    else
      placed.add(room, { cluster: { lead: pin, others: [], isSelected: isSelected(pin) }, room });
  }

  return placed
    .all()
    .map(({ cluster }) => cluster)
    .sort((a, b) => a.lead.x - b.lead.x || b.lead.y - a.lead.y);
}

export function membersOf({ lead, others }: Cluster): Pin[] {
  return [lead, ...others];
}

/** False when its platforms stand so close together that they must be listed instead. */
export function partsOnZoom(cluster: Cluster, zoom: number): boolean {
  return (
    zoom < CLOSEST_CLUSTER_ZOOM - 0.5 &&
    clusterPins(membersOf(cluster), CLOSEST_CLUSTER_ZOOM).length > 1
  );
}
