import type { PlatformMarker } from '@tern/shared/contract';
import { HEADLINES, type Headline } from '@tern/shared/domain';
import type { ReadingSources } from './readings';

type Sources = Omit<ReadingSources, 'configurations'>;

/** Adds a marker's readings to those that a browser has kept, where it has none or older ones. */
export function withHeadlines(
  kept: Sources,
  { platform_id, readings }: Pick<PlatformMarker, 'platform_id' | 'readings'>,
): Sources {
  const parameters = [...kept.parameters];
  const latest = new Map(kept.latest.map((entry) => [entry.parameter_id, entry]));

  for (const [headline, reading] of Object.entries(readings)) {
    const [parameter_id, timestamp, value, qartod, interval_seconds] = reading;
    const standard_name = HEADLINES[headline as Headline];

    if ((latest.get(parameter_id)?.observations[0]?.timestamp ?? 0) < timestamp) {
      const observations = [{ timestamp, value, qartod }];

      latest.set(parameter_id, { parameter_id, interval_seconds, observations });
    }

    // A marker's readings speak for the surface, and it does not say how deep their sensors are.
    if (!parameters.some((known) => known.parameter_id === parameter_id)) {
      parameters.push({
        parameter_id,
        platform_id,
        parameter_name: standard_name,
        standard_name,
        name_vocabulary: 'cf',
        depth: null,
        profiling: false,
        hide_in_ui: false,
        parent_parameter_id: null,
      });
    }
  }

  return { parameters, latest: [...latest.values()] };
}
