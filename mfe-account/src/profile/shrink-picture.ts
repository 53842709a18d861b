/** Twice what the server keeps. */
const SIDE_PX = 768;
const SMALL_BYTES = 500_000;

async function middleOf(file: Blob): Promise<Blob> {
  const image = await createImageBitmap(file);
  const side = Math.min(image.width, image.height);
  const [left, top] = [(image.width - side) / 2, (image.height - side) / 2];
  const canvas = new OffscreenCanvas(SIDE_PX, SIDE_PX);
  const context = canvas.getContext('2d');
  if (!context) return file;

  context.imageSmoothingQuality = 'high';
  context.drawImage(image, left, top, side, side, 0, 0, SIDE_PX, SIDE_PX);
  image.close();

  // JPEG would turn a transparent background black.
  const type = file.type === 'image/jpeg' ? file.type : 'image/webp';
  return canvas.convertToBlob({ type, quality: 0.9 });
}

/**
 * A phone's photo takes minutes to send on a weak signal. What the browser cannot read goes as it
 * is, so that the server can say what is wrong with it.
 */
export async function shrinkPicture(file: Blob): Promise<Blob> {
  return file.size <= SMALL_BYTES ? file : middleOf(file).catch(() => file);
}
