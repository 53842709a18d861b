import type { ShareReceipt } from '@tern/shared/contract';
import { callApi, type ApiQuery } from '@tern/shared/runtime';

/** Takes a PNG as a data: URL, and gives its id. The server is not told who sends it. */
export async function uploadSharePicture(png: string): Promise<string> {
  const call = { body: { png }, token: null };
  const { message } = await callApi<ShareReceipt>('POST', 'v1/sharing/upload-file', call);

  return message.join('');
}

/** What a signed-out visitor gets for a query. The cache may hold more, so it is passed by. */
export function fetchAsVisitor<Reply>({ queryKey }: ApiQuery<Reply>): Promise<Reply> {
  const [, path, params] = queryKey;

  return callApi('GET', path, { params, token: null });
}
