import type { Socket } from 'node:net';
import type { App } from './app-type';

declare module 'fastify' {
  interface FastifyInstance {
    /** Once it has begun, the server still answers, but asks to be sent no more. */
    drain: { hasBegun: boolean };
  }
}

const REQUEST_GRACE_MS = 5000;
const SWEEP_MS = 50;

/**
 * Makes `app.close()` give requests in hand a few seconds, and wait for nothing else. Node alone
 * would wait for connections that go idle later, and for those that browsers open in advance.
 */
export function closePromptly(app: App): void {
  const sockets = new Set<Socket>();

  app.decorate('drain', { hasBegun: false });
  app.addHook('onSend', (_request, reply, _payload, done) => {
    if (app.drain.hasBegun) reply.header('connection', 'close');
    done();
  });

  app.server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });

  app.addHook('preClose', (done) => {
    const deadline = performance.now() + REQUEST_GRACE_MS;
    const sweep = setInterval(() => {
      app.server.closeIdleConnections();

      for (const socket of sockets) {
        if (socket.bytesRead === 0 || performance.now() > deadline) socket.destroy();
      }
      if (sockets.size === 0) clearInterval(sweep);
    }, SWEEP_MS).unref();

    done();
  });
}
