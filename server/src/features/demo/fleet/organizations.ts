export interface DemoOrganization {
  name: string;
  description: string;
  isVerified: boolean;
  id?: number;
}

function group(name: string, description: string, isVerified = true): DemoOrganization {
  return { name, description: `${description} This group is invented for the demo.`, isVerified };
}

export const ORGANIZATIONS = {
  openWater: group('Open Water Buoy Program', 'Keeps weather buoys in the middle of each lake.'),
  northShore: group(
    'Agate Coast Limnology Lab',
    'Studies how Lake Superior stores and loses heat.',
  ),
  dune: group('Dune Coast Boaters Alliance', 'Runs nearshore buoys for Lake Michigan harbors.'),
  sweetwater: group('Sweetwater Sea Institute', 'Watches Lake Huron, its bays and its currents.'),
  erie: {
    ...group('Erie Network', 'Towns, utilities and colleges that watch Lake Erie together.'),
    // The regional brand shows the platforms of the organisation with this id.
    id: 34,
  },
  bloom: group('Bloom Watch Cooperative', 'Samples the shallow bays for algae and their toxins.'),
  omics: group('Lake Genome Survey', 'Reads the DNA in water samples to see what lives there.'),
  ontario: group('Shale Bluff Field Station', 'Measures waves and upwelling on Lake Ontario.'),
  lights: group('Pierhead Weather Society', 'Volunteers who keep instruments on harbor lights.'),
  club: group('Whitecap Paddling Club', 'A new group that a site admin has yet to verify.', false),
};
