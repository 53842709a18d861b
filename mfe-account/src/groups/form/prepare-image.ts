const TYPES = /^image\/(jpeg|png|webp|gif|avif)$/;
const SMALL_BYTES = 500_000;

export const IMAGE_FORMATS = 'JPEG, PNG, WebP, GIF or AVIF';

/**
 * The image, shrunk if a side is longer than this: a phone's photo takes minutes to send on a weak
 * signal. It throws, with the file's name, for anything else.
 */
export async function prepareImage(file: File, sidePx: number): Promise<Blob> {
  if (!TYPES.test(file.type)) throw new Error(`${file.name} is not a ${IMAGE_FORMATS} image.`);

  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is damaged or cut short.`);
  });

  try {
    if (file.size <= SMALL_BYTES) return file;

    const scale = Math.min(1, sidePx / Math.max(image.width, image.height));
    const scaled = (px: number): number => Math.max(1, Math.round(px * scale));
    const canvas = new OffscreenCanvas(scaled(image.width), scaled(image.height));
    const context = canvas.getContext('2d');
    if (!context) return file;

    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);

    // JPEG would turn a transparent background black.
    const type = file.type === 'image/jpeg' ? file.type : 'image/webp';
    return await canvas.convertToBlob({ type, quality: 0.9 });
  } finally {
    image.close();
  }
}
