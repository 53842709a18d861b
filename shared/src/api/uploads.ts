import { callApi, type Method, type QueryParams } from '@tern/shared/runtime';

export interface Upload {
  params?: QueryParams;
  /** Gets the share of the file that has left the browser, from 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

/** Only XMLHttpRequest tells how much of a body has been sent. */
function sendWithProgress(url: string, init: RequestInit, upload: Upload): Promise<Response> {
  const { onProgress, signal } = upload;

  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();

    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => request.abort());
    request.open(init.method ?? 'POST', url);
    new Headers(init.headers).forEach((value, name) => request.setRequestHeader(name, value));

    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total > 0 ? loaded / total : 1);
    request.upload.onload = () => onProgress?.(1);
    request.onloadend = () => {
      const { status, responseText } = request;

      if (status === 0) reject(new Error('No answer came.'));
      else resolve(new Response(responseText || null, { status }));
    };
    request.send(init.body as Blob);
  });
}

/** Sends a file as the body of a call, for as long as that takes. */
export function uploadFile<Reply>(
  method: Method,
  path: string,
  file: Blob,
  upload: Upload = {},
): Promise<Reply> {
  return callApi(method, path, {
    params: upload.params,
    body: file,
    transport: (url, init) => sendWithProgress(url, init, upload),
  });
}
