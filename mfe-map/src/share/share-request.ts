import type { PlatformMarker } from '@tern/shared/contract';
import { createStore } from '@tern/shared/runtime';

/** Set while the dialog is open. With a platform, the picture is centred on that. */
export const shareRequest = createStore<{ platform?: PlatformMarker } | null>(null);
