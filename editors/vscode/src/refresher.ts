/**
 * Runs a job one at a time, and once more if it was asked for meanwhile. So the last run sees the
 * last change, and requests never pile up behind a slow server.
 */
export class Refresher {
  private isRunning = false;
  private isWanted = false;

  constructor(
    private readonly job: () => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  readonly request = (): void => {
    this.isWanted = true;
    if (this.isRunning) return;
    this.isRunning = true;
    // The client hears of an edit in the same turn as we do, and must send it first.
    setTimeout(() => void this.run());
  };

  private async run(): Promise<void> {
    while (this.isWanted) {
      this.isWanted = false;
      await this.job().catch(this.onError);
    }
    this.isRunning = false;
  }
}
