import { deserialize, serialize } from 'node:v8';
import type { Blobs } from '../../../infra/blobs';
import type { Dataset } from '../../../infra/netcdf/dataset';
import { identifyModel, meshSizeIn, readMesh, type Mesh, type ModelName } from '../../forecast';

/** A model's mesh, fetched from the given file only if none of its size is stored. */
export async function meshOf(blobs: Blobs, model: ModelName, file: Dataset): Promise<Mesh> {
  const { nodes, triangles } = meshSizeIn(file);
  const key = `forecast-meshes/${model}/${nodes}-${triangles}.bin`;
  const stored = await blobs.read(key);
  if (stored) return deserialize(stored) as Mesh;

  const mesh = await readMesh(file);
  if (identifyModel(mesh) !== model) throw new Error("its mesh is another lake's");

  await blobs.deleteFolder(`forecast-meshes/${model}`);
  await blobs.put(key, serialize(mesh));
  return mesh;
}
