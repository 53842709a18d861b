import type { FileSite } from '@tern/shared/contract';
import { FileRefusal } from '../refusal';
import type { Position } from '../batches';

const MAX_SITES = 1000;
const POSITIONS_KEPT = 300;
/** About 25 km. */
const STRAY_DEGREES = 0.25;

interface Site {
  name: string;
  rows: number;
  positions: (Position & { line: number })[];
}

function median(values: number[]): number | undefined {
  return values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

function summarise({ name, rows, positions }: Site): FileSite {
  return {
    name,
    rows,
    latitude: median(positions.map(({ latitude }) => latitude)),
    longitude: median(positions.map(({ longitude }) => longitude)),
  };
}

export class Sites {
  private readonly byKey = new Map<string, Site>();

  /** Answers with the site's name as it was first spelled. */
  add(written: string, line: number, position: Position | undefined): string {
    const key = written.toLowerCase();
    let site = this.byKey.get(key);

    if (!site) {
      if (this.byKey.size >= MAX_SITES) {
        throw new FileRefusal(
          'too-large',
          `The file names more than ${MAX_SITES} sites. Split it.`,
        );
      }
      site = { name: structuredClone(written), rows: 0, positions: [] };
      this.byKey.set(structuredClone(key), site);
    }

    site.rows += 1;
    if (position && site.positions.length < POSITIONS_KEPT)
      site.positions.push({ ...position, line });
    return site.name;
  }

  get list(): FileSite[] {
    return [...this.byKey.values()].map(summarise);
  }

  /** A file's only site may be a platform that moves, so it has no strays. */
  get notes(): string[] {
    return [...(this.byKey.size > 1 ? this.byKey.values() : [])].flatMap((site) => {
      const { latitude = 0, longitude = 0 } = summarise(site);
      const lines = site.positions
        .filter(
          (one) =>
            Math.hypot(one.latitude - latitude, (one.longitude - longitude) * 0.73) > STRAY_DEGREES,
        )
        .map(({ line }) => line);

      return lines.length > 0
        ? [
            `The position of ${site.name} is far from its usual one in line ${lines.slice(0, 5).join(', ')}.`,
          ]
        : [];
    });
  }
}
