import { DAY_SECONDS } from '@tern/shared/domain';
import type { ReadSeries } from '../../readers';
import type { FileValue, Scan } from './rows';

/** What is held of the first value at a place. */
export type First = Pick<FileValue, 'depth' | 'value' | 'line'> & { unit: string };

const SLOT_BITS = 19;
const SLOTS = 2 ** SLOT_BITS;
/** About 50 MB. */
const MAX_HELD = 300_000;

function mix(hash: number, number: number): number {
  const product = Math.imul(hash ^ number, 0x9e3779b1);

  return product ^ (product >>> 15);
}

/** The earliest and latest time in each slot. */
class Extents {
  private readonly earliest = new Float64Array(SLOTS).fill(Infinity);
  private readonly latest = new Float64Array(SLOTS).fill(-Infinity);

  /** Says whether the time lay within them already. */
  take(slot: number, time: number): boolean {
    const low = this.earliest[slot] ?? time;
    const high = this.latest[slot] ?? time;

    if (time < low) this.earliest[slot] = time;
    if (time > high) this.latest[slot] = time;
    return time >= low && time <= high;
  }
}

/**
 * Finds the values that share a site, parameter, time and depth, in fixed memory. Each series' day
 * has a slot. One whose times only ever move outward holds no two, so an ordered file is read once.
 * The other slots are looked at in further reads, as many at a time as fit.
 */
export class Meetings {
  private readonly bySensor = new Extents();
  private readonly byParameter = new Extents();
  private readonly counts = new Uint32Array(SLOTS);
  private readonly isInDoubt = new Uint8Array(SLOTS);
  private readonly ids = new Map<string, number>();
  private last?: { series: ReadSeries; id: number };

  constructor(
    private readonly depthOf: (one: FileValue) => number,
    private readonly maxHeld = MAX_HELD,
  ) {}

  /** Takes each value of the first read. */
  add(one: FileValue): void {
    const slot = this.slotOf(one);
    const isInSensors = this.bySensor.take(slot, one.time);
    // A glider's many depths crowd the slots, and a string's share their times.
    const isInParameters = this.byParameter.take(this.slotOf(one, 0), one.time);

    if (isInSensors && isInParameters) this.isInDoubt[slot] = 1;
    this.counts[slot] = (this.counts[slot] ?? 0) + 1;
  }

  /** Calls `meet` for each value whose place an earlier one has. */
  async find(scan: Scan, meet: (first: First, later: FileValue) => void): Promise<void> {
    for (const [from, to] of this.shares()) {
      const held = new Map<string, First>();

      await scan((one) => {
        const slot = this.slotOf(one);
        if (slot < from || slot > to || !this.isInDoubt[slot]) return;

        const { depth, value, line, series } = one;
        const place = [this.idOf(one), one.time, this.depthOf(one)].join(' ');
        const first = held.get(place);

        if (first) meet(first, one);
        else held.set(place, { depth, value, line, unit: series.unit });
      });
    }
  }

  private shares(): [from: number, to: number][] {
    const shares: [number, number][] = [];
    let held = 0;

    this.counts.forEach((count, slot) => {
      if (!this.isInDoubt[slot]) return;

      const share = shares.at(-1);

      held += count;
      if (share && held <= this.maxHeld) share[1] = slot;
      else {
        shares.push([slot, slot]);
        held = count;
      }
    });
    return shares;
  }

  private idOf({ series, site }: FileValue): number {
    if (this.last?.series !== series) {
      const name = `${series.standardName} ${site}`;
      const id = this.ids.get(name) ?? this.ids.size;

      this.ids.set(name, id);
      this.last = { series, id };
    }
    return this.last.id;
  }

  private slotOf(one: FileValue, depth = this.depthOf(one)): number {
    const sensor = mix(mix(1, this.idOf(one)), Math.round(depth * 1000));

    // A series' days take slots in turn, so that they never share one.
    return (sensor + Math.floor(one.time / DAY_SECONDS)) & (SLOTS - 1);
  }
}
