/** The canonical units as UDUNITS spells them. One that is not here goes by its id. */
const SPELLINGS: Record<string, string> = {
  kelvin: 'K',
  pa: 'Pa',
  meters: 'm',
  seconds: 's',
  volts: 'V',
  meters_per_second: 'm s-1',
  kilograms_per_cubic_meter: 'kg m-3',
  micrograms_per_liter: 'ug L-1',
  siemens_per_meter: 'S m-1',
  watts_per_square_meter: 'W m-2',
  micromoles_per_square_meter_per_second: 'umol m-2 s-1',
  cells_per_milliliter: 'cells mL-1',
  ntu: 'NTU',
  rfu: 'RFU',
  psu: 'PSU',
  ph: '1',
  boolean: '1',
};

export function udunits(unitId: string): string {
  return SPELLINGS[unitId] ?? unitId;
}
