import { setPreferences, useBrand, usePreferences } from '@tern/shared/runtime';
import { Switch } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';

export function AdsSwitch(): ReactElement {
  const { name } = useBrand();

  return (
    <Switch
      label="Show ads"
      hint={`They help to pay for ${name}.`}
      isOn={usePreferences().showsAds}
      onChange={(showsAds) => setPreferences({ showsAds })}
    />
  );
}
