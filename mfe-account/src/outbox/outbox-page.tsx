export function OutboxPage(): null {
  return null;
}
