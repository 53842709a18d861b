import type { Settings } from '../../../infra/settings';
import { connect, fetchAs } from '../../feeds';
import { readAlerts } from './alerts';
import { readGrid } from './grid';
import { coordinates, readPoint } from './point';

/** Lake Michigan, off Muskegon. */
const POSITION = coordinates({ latitude: 43.2, longitude: -86.5 });

/** Asks for one position's forecast and warnings, as a visitor's page would. */
export async function probeNws(settings: Settings, signal: AbortSignal): Promise<string> {
  const client = connect(settings, { baseUrl: settings.nwsUrl });
  const { gridPath } = await fetchAs(client, `/points/${POSITION}`, signal, readPoint);
  if (!gridPath) throw new Error(`it has no forecast for ${POSITION}`);

  const { hours } = await fetchAs(client, gridPath, signal, readGrid);
  const alerts = await fetchAs(client, `/alerts/active?point=${POSITION}`, signal, readAlerts);

  return `forecast hours off Muskegon: ${hours.length}, warnings: ${alerts.length}`;
}
