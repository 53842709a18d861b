/** Where a drawer's stand-in goes, while it loads or when it cannot. */
export const FLOATING_UNDER_BAR = {
  layerStyle: 'floating',
  position: 'fixed',
  top: 16,
  right: 3,
  zIndex: 'modal',
} as const;
