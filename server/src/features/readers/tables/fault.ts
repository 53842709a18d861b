/** Why one line or cell is rejected. It is returned, not thrown: a file may have millions. */
export class Fault {
  constructor(readonly reason: string) {}
}
