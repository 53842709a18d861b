const LABELS: Record<string, string> = {
  platform_name: 'Platform Name',
  ndbc_id: 'NDBC ID',
  wmo_platform_code: 'WMO Platform Code',
  webcam_url: 'Webcam URL',
};

/** A refusal in the form's words: the server names each field as the API does. */
export function explain({ message }: Error): string {
  return message.replace(/\b(\w+):/g, (whole, field: string) => LABELS[field] ?? whole);
}
