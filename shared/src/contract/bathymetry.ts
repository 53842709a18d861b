import { z } from 'zod';

export const bathymetry = z.object({
  simulated: z.boolean().describe("The demo's, and no survey's"),
  tiles: z
    .string()
    .nullable()
    .describe("A path under the API's address, with {z}, {x} and {y}. Null with no depths."),
  max_zoom: z.number(),
  max_depth: z.number().describe('Metres'),
  sources: z.array(z.object({ name: z.string(), kind: z.enum(['import', 'model', 'demo']) })),
});
export type Bathymetry = z.infer<typeof bathymetry>;

export const bathymetryImport = z.object({
  path: z.string().min(1).describe("A NetCDF file or ESRI ASCII grid on the server's own disk"),
  variable: z.string().optional(),
  positive: z.enum(['up', 'down'], 'must be up or down').optional(),
  water_level: z.number('must be a number of meters').optional(),
  unit: z.enum(['m', 'ft'], 'must be m or ft').optional(),
});
export type BathymetryImport = z.infer<typeof bathymetryImport>;

export const bathymetryImportResult = z.object({
  name: z.string(),
  width: z.number(),
  height: z.number(),
  stride: z.number().describe('Above 1, only every so many rows and columns were kept'),
  water_cells: z.number(),
  max_depth: z.number(),
});
export type BathymetryImportResult = z.infer<typeof bathymetryImportResult>;
