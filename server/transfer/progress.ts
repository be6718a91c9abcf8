/** Names a stage of a job. What it returns is told how far that has got. */
export type Progress = (stage: string) => (done: number, total: number) => void
