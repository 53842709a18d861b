import { ChakraProvider, createSystem, defineConfig, type SystemContext } from '@chakra-ui/react';
import { defaultBaseConfig } from '@chakra-ui/react/preset-base';
import type { Brand } from '@tern/shared/contract';
import { useBrand } from '@tern/shared/runtime';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { LAYER_STYLES, TEXT_STYLES, themeTokens } from './tokens';

function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function asTokens<T>(record: Record<string, T>): Record<string, { value: T }> {
  return mapValues(record, (value) => ({ value }));
}

// Chakra's default theme is left out: it is a fifth of the shell's size, and none of it is ours.
function createTheme(brand: Brand): SystemContext {
  const config = defineConfig({
    preflight: true,
    cssVarsPrefix: 'tern',
    cssVarsRoot: ':root',
    globalCss: {
      html: {
        bg: 'paper',
        color: 'ink',
        fontFamily: 'body',
        '--global-font-mono': 'ui-monospace, monospace',
      },
      body: { fontSize: '15px', fontWeight: 500, lineHeight: 1.4 },
      '*': { borderColor: 'divider' },
      ':focus-visible': {
        outline: '2px solid',
        outlineColor: 'var(--focus-color, var(--tern-colors-primary))',
        outlineOffset: '2px',
      },
      '*::placeholder': { color: 'muted' },
    },
    theme: {
      breakpoints: { sm: '480px', md: '768px', lg: '1024px', xl: '1280px' },
      keyframes: {
        spin: { to: { transform: 'rotate(360deg)' } },
        appear: { from: { opacity: 0 } },
      },
      tokens: mapValues(themeTokens(brand), asTokens),
      textStyles: asTokens(TEXT_STYLES),
      layerStyles: asTokens(LAYER_STYLES),
    },
  });

  return createSystem(defaultBaseConfig, config);
}

export function ThemeProvider({ children }: { children: ReactNode }): ReactElement {
  const brand = useBrand();
  const system = useMemo(() => createTheme(brand), [brand]);

  return <ChakraProvider value={system}>{children}</ChakraProvider>;
}
