import { z } from 'zod';
import { idList } from './common';

const parameterUnits = z
  .string()
  .regex(/^\w+:\w+(,\w+:\w+)*$/, 'must be pairs such as wind_speed:knots, with commas between them')
  .transform((text) =>
    text.split(',').map((pair) => {
      const [name = '', value = ''] = pair.split(':');

      return { name, value };
    }),
  );

/** The query of `GET v1/obs-datasets/{id}/obs.csv`, besides the dates that `v2/obs` takes too. */
export const downloadChoices = z.object({
  parameterIds: z
    .preprocess((given) => (Array.isArray(given) ? given.join(',') : given), idList)
    .optional()
    .describe('With commas between. Without it, every parameter that has readings.'),
  units: z.enum(['metric', 'imperial', 'canonical']).default('metric'),
  temperature: z
    .enum(['celsius', 'fahrenheit'])
    .optional()
    .describe("Without it, the unit system's own scale"),
  parameterUnits: parameterUnits
    .optional()
    .describe(
      'Units for single standard names, which win: wind_speed:knots,air_temperature:kelvin',
    ),
});
export type DownloadChoices = z.infer<typeof downloadChoices>;
