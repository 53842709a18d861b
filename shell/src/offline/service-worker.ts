import { answer } from './answer';
import { compileScripts } from './compile-scripts';

interface LifeEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript's own types for a worker cannot share a program with the DOM's. */
declare const self: {
  origin: string;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: LifeEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

self.addEventListener('install', (event) => {
  // It names no build's files, so a new one can take over open tabs at once.
  void self.skipWaiting();
  if (!self.registration.active) event.waitUntil(compileScripts().catch(console.warn));
});
self.addEventListener('activate', () => void self.clients.claim());

self.addEventListener('fetch', (event) => {
  const response = answer(event.request, self.origin);

  if (response) event.respondWith(response);
});
