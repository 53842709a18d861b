import { readUnit } from '../../parameters';
import type { Variable } from './info';

/** Fresh water under standard gravity. */
const METERS_PER_DECIBAR = 1 / 0.980665;

export interface Vertical {
  variable: Variable;
  /** Metres down for each of its units. Undefined if its unit or its sense is not given. */
  scale: number | undefined;
}

const isPressure = ({ attributes }: Variable): boolean =>
  /^d(eci)?bars?$/i.test(attributes.units ?? '');

export function asVertical(variable: Variable): Vertical {
  const { name, attributes } = variable;
  const names = `${name} ${attributes.standard_name ?? ''}`;
  const implied = /depth|pressure/i.test(names) ? 'down' : /altitude|height/i.test(names) && 'up';
  const sense =
    (attributes.positive ?? attributes._CoordinateZisPositive)?.toLowerCase() ?? implied;
  const unit = readUnit(attributes.units ?? '', 'meters');
  const meters = 'reason' in unit ? undefined : unit.scale;
  const size = isPressure(variable) ? METERS_PER_DECIBAR : meters;

  if (size === undefined || (sense !== 'up' && sense !== 'down'))
    return { variable, scale: undefined };
  return { variable, scale: sense === 'up' ? -size : size };
}

const CANDIDATES: ((variable: Variable) => boolean)[] = [
  ({ name }) => name === 'depth',
  ({ attributes }) => attributes.axis === 'Z',
  ({ name }) => name === 'altitude' || name === 'z',
  ({ name, attributes }) => attributes.standard_name === 'depth' && !name.endsWith('_depth'),
];

/** The dataset's own vertical coordinate. A glider without one has its pressure. */
export function findVertical(variables: Variable[], isProfiling: boolean): Vertical | undefined {
  const tests = isProfiling ? [...CANDIDATES, isPressure] : CANDIDATES;
  const [found] = tests.flatMap((test) => variables.filter((one) => one.isNumeric && test(one)));

  return found && asVertical(found);
}
