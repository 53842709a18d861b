import { formatAge, formatTime } from '@tern/shared/domain';
import { useClock, usePreferences } from '@tern/shared/runtime';

type TimeText = Record<'dated' | 'date' | 'age', (isoTime: string) => string>;

export function useTimeText(): TimeText {
  const { timeZone } = usePreferences();
  const { nowSeconds } = useClock();

  return {
    dated: (time) => formatTime(Date.parse(time) / 1000, timeZone, 'dated'),
    date: (time) => formatTime(Date.parse(time) / 1000, timeZone, 'date'),
    age: (time) => formatAge(Date.parse(time) / 1000, nowSeconds),
  };
}
