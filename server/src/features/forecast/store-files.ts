import type { Blobs } from '../../infra/blobs';
import { fileKey, type FrameAddress } from './keys';
import type { Files } from './render/layer';

export async function storeFiles(blobs: Blobs, address: FrameAddress, files: Files): Promise<void> {
  for (const [name, bytes] of Object.entries(files)) {
    await blobs.put(fileKey(address, name), Buffer.from(bytes));
  }
}
