import type { Brand, Site } from '@tern/shared/contract';
import type { Switch } from '@tern/shared/domain';
import { createContext, use, useEffect } from 'react';

export interface SiteConfig {
  brand: Brand;
  site: Site;
}

export const SiteContext = createContext<SiteConfig | null>(null);

function useSiteConfig(): SiteConfig {
  const config = use(SiteContext);

  if (!config) throw new Error('The shell has not provided the brand and the site settings');
  return config;
}

export function useBrand(): Brand {
  return useSiteConfig().brand;
}

export function useSite(): Site {
  return useSiteConfig().site;
}

export function useSwitch(name: Switch): boolean {
  return useBrand().switches[name];
}

/** Names the page in the tab and in the history. Without a name it is the brand's own title. */
export function usePageTitle(name: string | undefined): void {
  const brand = useBrand();

  useEffect(() => {
    document.title = name ? `${name} · ${brand.name}` : brand.title;

    return () => {
      document.title = brand.title;
    };
  }, [name, brand]);
}
