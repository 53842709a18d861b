import type { ColumnRole, ParameterConfiguration } from '@tern/shared/contract';
import { compareText } from '@tern/shared/domain';
import { memo, type ReactElement } from 'react';

export const ROLE_LABELS: Record<Exclude<ColumnRole, 'ignore'>, string> = {
  time: 'Date or time',
  depth: 'Depth of the row',
  height: 'Height of the row (positive up)',
  latitude: 'Latitude',
  longitude: 'Longitude',
  site: 'Site',
  zone: 'Time zone of the row',
  year: 'Year',
  month: 'Month',
  day: 'Day',
  hour: 'Hour',
  minute: 'Minute',
  second: 'Second',
  parameter: 'Parameter of the row',
  value: 'Value of that parameter',
  unit: 'Unit of that parameter',
  qualifier: 'Limit of detection (< or >)',
};

/** A wide file has these in each of its rows, so they are rendered once. */
export const ParameterOptions = memo(function ParameterOptions(props: {
  parameters: readonly ParameterConfiguration[];
}): ReactElement[] {
  return props.parameters
    .toSorted((a, b) => compareText(a.display_name.en, b.display_name.en))
    .map(({ standard_name, display_name }) => (
      <option key={standard_name} value={standard_name}>
        {display_name.en}
      </option>
    ));
});

/** A file may be in a unit that is read, though never shown. */
export function unitLabel(parameter: ParameterConfiguration | undefined, id: string): string {
  return parameter?.units.find((unit) => unit.id === id)?.symbol || id.replaceAll('_', ' ');
}

export function UnitOptions(props: {
  parameter?: ParameterConfiguration;
  current?: string;
}): ReactElement {
  const { parameter, current } = props;
  const ids = parameter?.units.map(({ id }) => id) ?? ['meters', 'feet'];

  return (
    <>
      {!current && <option value="">{parameter ? 'Choose' : 'As in file'}</option>}
      {[...new Set([...ids, ...(current ? [current] : [])])].map((id) => (
        <option key={id} value={id}>
          {unitLabel(parameter, id)}
        </option>
      ))}
    </>
  );
}
