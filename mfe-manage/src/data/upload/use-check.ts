import { importFile, type ImportChoices } from '@tern/shared/api';
import type { ColumnReport, FileNeed, ImportResult } from '@tern/shared/contract';
import { ApiError } from '@tern/shared/runtime';
import { useEffect, useState } from 'react';

/** Each check sends the whole file, so a larger one is checked again only on request. */
const RECHECKED_BYTES = 2 * 1024 * 1024;
const SETTLE_MS = 350;

interface Verdict {
  /** What the file was checked with. */
  choices?: ImportChoices;
  result?: ImportResult;
  error?: Error;
  /** What would settle the file, if it was refused. */
  needs: FileNeed[];
  /** Every question that the file has raised, so that an answer can be changed. */
  asked: FileNeed[];
  columns: ColumnReport[];
}

export interface Check extends Verdict {
  isChecking: boolean;
  /** Whether the verdict is on the present choices. */
  isCurrent: boolean;
  sentShare: number;
  again: () => void;
}

function refused(before: Verdict, error: Error): Verdict {
  const problem: Partial<Verdict> = (error instanceof ApiError && error.problem) || {};
  const { needs = [], columns = [] } = problem;
  const earlier = before.asked.filter(
    ({ option }) => !needs.some((need) => need.option === option),
  );

  return {
    error,
    needs,
    asked: [...earlier, ...needs],
    columns: columns.length > 0 ? columns : before.columns,
  };
}

/** Has the server read the file without storing it, and again as the choices change. */
export function useCheck(obsDatasetId: number, file: File, choices: ImportChoices): Check {
  const [verdict, setVerdict] = useState<Verdict>({ needs: [], asked: [], columns: [] });
  const [request, setRequest] = useState({ choices, delayMs: 0 });
  const [answered, setAnswered] = useState<object>();
  const [sentShare, setSentShare] = useState(0);

  if (file.size <= RECHECKED_BYTES && request.choices !== choices) {
    setRequest({ choices, delayMs: SETTLE_MS });
  }

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;

    const settle = (next: (before: Verdict) => Verdict): void => {
      if (signal.aborted) return;

      setVerdict((before) => ({ ...next(before), choices: request.choices }));
      setAnswered(request);
      setSentShare(0);
    };
    const timer = setTimeout(() => {
      importFile(
        obsDatasetId,
        file,
        { ...request.choices, dryRun: true },
        { signal, onProgress: setSentShare },
      ).then(
        (result) => settle(({ asked }) => ({ result, needs: [], asked, columns: result.columns })),
        (error: Error) => settle((before) => refused(before, error)),
      );
    }, request.delayMs);

    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [obsDatasetId, file, request]);

  return {
    ...verdict,
    isChecking: answered !== request,
    isCurrent: answered === request && verdict.choices === choices,
    sentShare,
    again: () => setRequest({ choices, delayMs: 0 }),
  };
}
