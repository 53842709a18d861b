import type { NewPlatform } from '../../platforms';

export const MEDIA_PATH = '/v1/demo-media';

const WITH_PICTURE = ['M01', 'M03', 'M04', 'M11', 'E01', 'E03', 'E09', 'S01', 'S08'];
const WITH_WEBCAM = ['M01', 'M03', 'M11', 'E03', 'S08'];

/** The addresses of a demo platform's picture and webcam, where it has them. */
export function mediaOf(platformId: string): Pick<NewPlatform, 'picture_url' | 'webcam_url'> {
  const among = (ids: string[], file: string): string | undefined =>
    ids.some((id) => platformId === `DEMO-${id}`)
      ? `/api${MEDIA_PATH}/${platformId}/${file}`
      : undefined;

  return {
    picture_url: among(WITH_PICTURE, 'picture.svg'),
    webcam_url: among(WITH_WEBCAM, 'webcam.svg'),
  };
}
