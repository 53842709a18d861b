import { lazyComponent } from '@tern/shared/runtime';
import { LoadBoundary, Loading } from '@tern/shared/ui';
import { useEffect, useRef, type FocusEvent, type ReactElement } from 'react';
import { Panel } from '../screen/panel';
import { PanelHead } from '../screen/panel-head';
import type { NearMeBodyProps } from './near-me-body';
import type { NearMe } from './use-near-me';

const NearMeBody = lazyComponent(async () => (await import('./near-me-body')).NearMeBody);

export interface NearMePanelProps extends Omit<NearMeBodyProps, 'place' | 'isShown'> {
  nearMe: NearMe;
}

/** While another panel covers it, it waits as it is, to be returned to. */
export function NearMePanel({ nearMe, ...body }: NearMePanelProps): ReactElement {
  const { isShown, place, close } = nearMe;
  const heading = useRef<HTMLHeadingElement>(null);
  const lastFocused = useRef<HTMLElement>(null);

  useEffect(() => {
    if (!isShown) return;

    (lastFocused.current?.isConnected ? lastFocused : heading).current?.focus({
      preventScroll: true,
    });
  }, [isShown]);

  return (
    <Panel
      aria-label="Near me"
      h={{ base: 'calc(100% - 12px)', md: 'full' }}
      visibility={isShown ? undefined : 'hidden'}
      onFocus={({ target }: FocusEvent<HTMLElement>) => {
        lastFocused.current = target;
      }}
    >
      <PanelHead heading="Near me" headingRef={heading} onClose={close} pl={4} pr={2} />
      <LoadBoundary name="Near me" fallback={<Loading flex={1} />} errorStyle={{ flex: 1 }}>
        <NearMeBody place={place} isShown={isShown} {...body} />
      </LoadBoundary>
    </Panel>
  );
}
