import type { Services } from '../../../infra/services';
import { OPERATOR } from '../../access';
import { addParameterMessage, listParameterMessages, listParameters } from '../../parameters';
import type { Seeded } from '../seed';

/** By platform. */
const NOTES: Record<string, { standardName: string; message: string }> = {
  'DEMO-M01': {
    standardName: 'wind_speed',
    message: 'The anemometer stands 2 m above the water, and reads less than one at a masthead.',
  },
  'DEMO-E01': {
    standardName: 'phycocyanin_fluorescence',
    message: 'Fluorescence shows pigment, not toxin. Only a laboratory test finds microcystin.',
  },
};

export async function addParameterNote(
  services: Services,
  { member, platform }: Seeded,
): Promise<void> {
  const note = NOTES[member.id];
  if (!note) return;

  const platformIds = [platform.platform_id];
  const parameters = await listParameters(services.db, OPERATOR, { platformIds });
  const noted = parameters.find(({ standard_name }) => standard_name === note.standardName);

  if (noted && (await listParameterMessages(services.db, [noted])).length === 0) {
    await addParameterMessage(services, noted.parameter_id, note.message);
  }
}
