import { FLAG } from '@tern/shared/domain';
import { plainValue, type Row, type Series } from '../../exports';
import type { Reading } from '../../observations';
import { aggregateFlag } from '../../quality';
import type { Variable } from './coordinates';
import { udunits } from './udunits';

export function flagsName(standardName: string): string {
  return `${standardName}_qc_agg`;
}

/** A standard name's values, in its canonical unit, and their flags. */
export function valuesAndFlags(series: [Series, ...Series[]]): Variable[] {
  const { configuration } = series[0];
  const { standard_name: name, canonical_unit_id: unitId, display_name, sense } = configuration;
  const unit = { id: unitId, symbol: '', scale: 1, offset: 0 };
  const flags = flagsName(name);

  function readingIn({ readings }: Row): Reading | undefined {
    for (const { parameterId } of series) {
      const reading = readings.get(parameterId);
      if (reading) return reading;
    }
    return undefined;
  }

  return [
    {
      name,
      type: 'double',
      series,
      attributes: {
        _FillValue: [NaN],
        ancillary_variables: flags,
        comment: `A value that failed quality control is NaN, unless ${flags} is asked for too.`,
        long_name: sense ? `${display_name.en} (${sense})` : display_name.en,
        standard_name: name,
        standard_name_vocabulary: configuration.name_vocabulary,
        units: udunits(unitId),
      },
      read(row, shown) {
        const reading = readingIn(row);

        if (!reading) return null;
        if (aggregateFlag(reading.flags) === FLAG.fail && !shown.has(flags)) return null;

        const value = plainValue(reading.value, unit);
        return reading.qualifier ? { qualifier: reading.qualifier, value } : value;
      },
    },
    {
      name: flags,
      type: 'byte',
      series,
      attributes: {
        flag_meanings: 'PASS NOT_EVALUATED SUSPECT FAIL MISSING',
        flag_values: Object.values(FLAG),
        ioos_category: 'Quality',
        long_name: `${display_name.en}, QARTOD aggregate flag`,
        standard_name: 'aggregate_quality_flag',
      },
      read(row) {
        const reading = readingIn(row);

        return reading ? aggregateFlag(reading.flags) : FLAG.missing;
      },
    },
  ];
}
