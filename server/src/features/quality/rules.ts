import type { QartodLimits, QartodOverride } from '@tern/shared/contract';
import { failsOnlyOnRange } from '@tern/shared/domain';
import { findParameterKind, type Span } from '../parameters';
import type { BadSpan } from './bad-ranges';
import { DEFAULTS } from './defaults';

/** What is true of a quantity on every platform, in its canonical unit. */
export interface Nature {
  /** Values at which it really does stand still. */
  calm?: Span;
  /** A sensor that takes no smaller step than this is coarse. */
  coarseStep?: number;
  /** Its real extremes look like faults, and must never be hidden as such. */
  failsOnlyOnRange?: boolean;
  isBearing?: boolean;
}

/** All that decides one parameter's flags. */
export interface Rules {
  limits: QartodLimits;
  nature: Nature;
  /** The times that its owner has marked as bad. */
  badSpans?: BadSpan[];
}

export function rulesFor(standardName: string, override: QartodOverride = {}): Rules {
  const { failSpan, suspectSpan, configuration } = findParameterKind(standardName) ?? {};
  const { calm, coarseStep, ...tests } = DEFAULTS[standardName] ?? {};
  const range = failSpan && { fail_span: failSpan, suspect_span: suspectSpan };
  const limits = Object.entries({ gross_range_test: range, ...tests, ...override });

  return {
    limits: Object.fromEntries(limits.filter(([, test]) => test)),
    nature: {
      calm,
      coarseStep,
      isBearing: configuration?.canonical_unit_id === 'degree',
      failsOnlyOnRange: failsOnlyOnRange(standardName, configuration?.group_name),
    },
  };
}

/** A profile's next reading is from another depth, so it is no neighbour. */
export function forProfiling({ limits, nature }: Rules): Rules {
  return { limits: { gross_range_test: limits.gross_range_test }, nature };
}
