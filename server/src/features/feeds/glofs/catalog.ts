import { HOUR_SECONDS, frameFolder } from '@tern/shared/domain';
import { CYCLE_SECONDS, type ModelName } from '../../forecast';

/** One fields file. Times are epoch seconds. */
export interface ListedFile {
  path: string;
  cycle: number;
  time: number;
  isNowcast: boolean;
}

function dayFolder(model: ModelName, day: number): string {
  return `NOAA/${model.toUpperCase()}/MODELS/${frameFolder(day).slice(0, 10)}`;
}

export function catalogPath(model: ModelName, day: number): string {
  return `/thredds/catalog/${dayFolder(model, day)}/catalog.xml`;
}

/** The fields files in a day's THREDDS catalogue. Their names say all that is needed. */
export function readCatalog(text: string, model: ModelName, day: number): ListedFile[] {
  if (!/<\/(\w+:)?catalog>\s*$/.test(text)) throw new Error('the reply is not a whole catalog');

  const date = frameFolder(day).slice(0, 10).replaceAll('/', '');
  const pattern = String.raw`\b${model}\.t(00|06|12|18)z\.${date}\.fields\.([nf])(\d{3})\.nc(?=["'])`;
  const files = new Map<string, ListedFile>();

  for (const [name, hour, kind, hours] of text.matchAll(new RegExp(pattern, 'g'))) {
    const cycle = day + Number(hour) * HOUR_SECONDS;
    const isNowcast = kind === 'n';
    const time = cycle + Number(hours) * HOUR_SECONDS - (isNowcast ? CYCLE_SECONDS : 0);

    files.set(name, {
      path: `/thredds/dodsC/${dayFolder(model, day)}/${name}`,
      cycle,
      time,
      isNowcast,
    });
  }

  return [...files.values()];
}
