import type { Settings } from '.';

const LOOPBACK_HOST = /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/;

export function isLoopbackHost(host: string): boolean {
  return LOOPBACK_HOST.test(host);
}

/** Whether the settings let people on other machines in. */
export function isPublicSite({ publicUrl, trustedProxies, host }: Settings): boolean {
  return publicUrl !== undefined || trustedProxies > 0 || !isLoopbackHost(host);
}
