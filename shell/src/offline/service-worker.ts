import { answer } from './answer';

interface FetchEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript's own types for a worker cannot share a program with the DOM's. */
declare const self: {
  origin: string;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: () => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

// It names no build's files, so a new one can take over open tabs at once.
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', () => void self.clients.claim());

self.addEventListener('fetch', (event) => {
  const response = answer(event.request, self.origin);

  if (response) event.respondWith(response);
});
