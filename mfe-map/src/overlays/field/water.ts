import { fetchSheet, unpack } from '@tern/shared/basemap';
import { useQuery, type UseQueryResult } from '@tern/shared/runtime';
import { toShape, type Shape } from './shapes';

async function loadWater(): Promise<Shape[]> {
  const { layers } = await fetchSheet('lakes');

  return layers
    .filter(({ kind }) => kind === 'lake')
    .flatMap(({ shapes, stepMeters }) =>
      shapes.map((rings) => {
        let end = 0;

        return toShape(
          rings.flatMap((ring) => unpack(ring, stepMeters)),
          rings.map((ring) => (end += ring.length)),
        );
      }),
    );
}

/** The built-in map's lakes, to which overlays are clipped on any base map. */
export function useWater(): UseQueryResult<Shape[]> {
  return useQuery({ queryKey: ['overlay', 'water'], queryFn: loadWater, staleTime: Infinity });
}
