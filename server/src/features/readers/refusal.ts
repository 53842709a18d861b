import type { ColumnReport, FileNeed } from '@tern/shared/contract';

/** A file of which nothing may be stored. The message names the cause, and the cure if it has one. */
export class FileRefusal extends Error {
  override readonly name = 'FileRefusal';

  constructor(
    readonly kind: 'too-large' | 'unreadable' | 'ambiguous' | 'nothing-usable',
    message: string,
    readonly needs: FileNeed[] = [],
    readonly columns: ColumnReport[] = [],
  ) {
    super(message);
  }
}

export function unreadable(message: string): FileRefusal {
  return new FileRefusal('unreadable', message);
}

export function ambiguous(needs: FileNeed[], columns: ColumnReport[] = []): FileRefusal {
  return new FileRefusal('ambiguous', needs.map((need) => need.message).join(' '), needs, columns);
}
