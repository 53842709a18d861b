import type { IngestResult } from '@tern/shared/contract';
import { platformTypeGroup, type CollectionStatus, type PlatformType } from '@tern/shared/domain';
import type { Reading, TrackPoint } from '../observations';
import type { ParameterKind, Sensor } from '../parameters';
import { NO_FLAGS } from '../quality';
import { checkReading, type SentReading } from './check-reading';
import type { Present } from './read-time';
import { Refusal } from './refusal';
import type { Source } from './source';

/** What ingest has to know about the platform that readings are for. */
export interface Destination {
  type: PlatformType;
  statusAt: (time: number) => CollectionStatus;
  sensors: Sensor[];
}

export interface SensorReadings {
  sensor: Sensor;
  readings: Reading[];
}

/** Each depth is a parameter of its own, so a drifting depth would otherwise make thousands. */
const MAX_PARAMETERS = 2000;

export function sensorKey({ standard_name, depth, profiling }: Sensor): string {
  return `${standard_name} ${depth} ${profiling}`;
}

/** Checks readings one by one, and sorts the good ones by sensor, in canonical units. */
export class Intake {
  readonly rejected: IngestResult['rejected'] = [];
  readonly track = new Map<number, TrackPoint>();
  missing = 0;
  /** A moored buoy's newest position while deployed. */
  fix: TrackPoint | undefined;

  private readonly byKind = new Map<ParameterKind, Map<number | null, SensorReadings>>();
  private readonly sensorKeys: Set<string>;
  private index = -1;

  constructor(
    private readonly destination: Destination,
    private readonly present: Present,
    private readonly importId: number | null = null,
  ) {
    this.sensorKeys = new Set(destination.sensors.map(sensorKey));
  }

  get series(): SensorReadings[] {
    return [...this.byKind.values()].flatMap((byDepth) => [...byDepth.values()]);
  }

  reject(refusal: Refusal): void {
    this.rejected.push({ index: ++this.index, reason: refusal.reason });
  }

  add(sent: SentReading, source: Source | Refusal): void {
    const refusal = source instanceof Refusal ? source : this.take(sent, source);

    if (refusal) this.reject(refusal);
    else this.index += 1;
  }

  private take(sent: SentReading, source: Source): Refusal | undefined {
    const checked = checkReading(sent, source, this.present);
    if (checked instanceof Refusal) return checked;

    const { time, measured, position, depthMeters } = checked;
    const status = this.destination.statusAt(time);

    if (measured) {
      const series = this.seriesFor(source.kind, depthMeters);
      if (series instanceof Refusal) return series;

      const { value, qualifier } = measured;
      const depth = series.sensor.profiling ? depthMeters : null;

      series.readings.push({
        time,
        value,
        depth,
        flags: NO_FLAGS,
        status,
        qualifier,
        importId: this.importId,
      });
    } else {
      this.missing += 1;
    }

    if (position && platformTypeGroup(this.destination.type) === 'moving') {
      this.track.set(time, { time, status, ...position });
    } else if (position && this.destination.type === 'moored_buoy' && status === 'active') {
      if (time >= (this.fix?.time ?? time)) this.fix = { time, status, ...position };
    }
    return undefined;
  }

  private seriesFor(kind: ParameterKind, depthMeters: number | null): SensorReadings | Refusal {
    const profiling = kind.submerged && this.destination.type === 'glider';
    const depth = profiling ? null : depthMeters;
    const known = this.byKind.get(kind)?.get(depth);

    if (known) return known;

    const { name_vocabulary, standard_name } = kind.configuration;
    const sensor = { name_vocabulary, standard_name, depth, profiling };
    const series = { sensor, readings: [] };

    if (this.sensorKeys.size >= MAX_PARAMETERS && !this.sensorKeys.has(sensorKey(sensor))) {
      return new Refusal(
        `the platform has its limit of ${MAX_PARAMETERS} parameters; send each sensor's nominal depth`,
      );
    }

    this.sensorKeys.add(sensorKey(sensor));
    this.byKind.set(kind, (this.byKind.get(kind) ?? new Map()).set(depth, series));
    return series;
  }
}
