import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import type { FeedContext } from '../feed';
import type { Task } from '../schedule';
import { PATIENCE, followFile, type Download } from './download';
import { readActiveStations, readStationTable, type ListedStation } from './readers/station-lists';
import { lakeStations, type Station } from './stations';

interface List {
  path: string;
  stations: ListedStation[];
  readAt: number;
  dueAt: number;
  isSettled: boolean;
  refresh: () => Promise<void>;
}

/** Knows the stations on the lakes, from NDBC's two lists, which it reads daily. */
export class Directory {
  stations = new Map<string, Station>();

  private readonly table: List;
  private readonly active: List;

  constructor(
    private readonly context: FeedContext,
    private readonly download: Download,
    /** Told of the stations whenever both lists have been read. */
    private readonly onComplete: (stations: Station[]) => Promise<void>,
  ) {
    this.table = this.list('/data/stations/station_table.txt', readStationTable);
    this.active = this.list('/activestations.xml', readActiveStations);
  }

  get isReady(): boolean {
    return this.table.isSettled && this.active.isSettled && this.stations.size > 0;
  }

  get isComplete(): boolean {
    return this.table.stations.length > 0 && this.active.stations.length > 0;
  }

  /** For a station that reports from the lakes and is in neither list. */
  readAgainSoon(): void {
    for (const list of [this.table, this.active]) {
      list.dueAt = Math.min(list.dueAt, list.readAt + HOUR_SECONDS);
    }
  }

  tasks(): Task[] {
    return [this.table, this.active].map((list) => ({
      name: list.path,
      dueAt: list.dueAt,
      pending: list.readAt === 0 ? 1 : 0,
      run: async (failures) => {
        try {
          await list.refresh();
        } finally {
          list.isSettled ||= failures + 1 >= PATIENCE;
        }

        list.readAt = this.context.now();
        list.dueAt = list.readAt + DAY_SECONDS;
        list.isSettled = true;
        await this.context.report.success();
      },
    }));
  }

  private list(path: string, read: (text: string) => ListedStation[]): List {
    const refresh = followFile(this.download, path, async (text) => {
      list.stations = read(text);
      await this.merge();
    });
    const list: List = { path, stations: [], readAt: 0, dueAt: 0, isSettled: false, refresh };

    return list;
  }

  private async merge(): Promise<void> {
    const stations = lakeStations(this.table.stations, this.active.stations);

    this.stations = new Map(stations.map((station) => [station.id, station]));
    if (this.isComplete) await this.onComplete(stations);
  }
}
