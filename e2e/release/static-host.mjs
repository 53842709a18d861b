import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../shared/tooling/processes.mjs';
import { startService } from '../production/programs.mjs';

/** nginx on a folder, configured as in docs/static-host.md but without TLS. It proxies nothing. */
export async function startStaticHost(scratch, root, port) {
  const folder = join(scratch, `nginx-${port}`);
  const site = /```nginx\n(.+?)```/s
    .exec(readFileSync(join(ROOT, 'docs/static-host.md'), 'utf8'))[1]
    .replace(/listen .+/, `listen 127.0.0.1:${port};`)
    .replace(/root .+/, `root ${root};`)
    .replace(/ssl_.+/g, '');
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const http = ['access_log off;', 'include /etc/nginx/mime.types;', ...paths, site].join('\n');

  mkdirSync(folder);
  writeFileSync(join(folder, 'nginx.conf'), `daemon off; pid nginx.pid; events {} http {${http}}`);

  return startService('/usr/sbin/nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    signal: 'SIGTERM',
    isReady: () => fetch(`http://127.0.0.1:${port}/`, { method: 'HEAD' }),
  });
}
