import { SHARE_PARAMETER, parseShareToken, sharePicturePath } from '@tern/shared/domain';
import type { Services } from '../../infra/services';
import { findSharePicture } from '../sharing';

/** What a chat app shows for a link. */
export interface PreviewPicture {
  url: string;
  width: number;
  height: number;
}

export interface PreviewRequest {
  searchParams: URLSearchParams;
  /** The site's, against which `apiUrl` is resolved. */
  origin: string;
  apiUrl: string;
}

/** The PNG that a link's share token names. The page works without it. */
export async function findPreviewPicture(
  services: Services,
  { searchParams, origin, apiUrl }: PreviewRequest,
): Promise<PreviewPicture | undefined> {
  const id = parseShareToken(searchParams.get(SHARE_PARAMETER));
  if (!id) return undefined;

  try {
    const { png_width: width, png_height: height } = (await findSharePicture(services, id)) ?? {};
    const { href: url } = new URL(apiUrl + sharePicturePath(id, 'png'), origin);

    return width && height ? { url, width, height } : undefined;
  } catch (error) {
    services.log.warn({ err: error }, 'A page was sent without its shared picture');
    return undefined;
  }
}
