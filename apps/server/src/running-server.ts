export interface RunningServer {
  readonly port: number;
  /** Its address from this machine. */
  readonly url: string;
  /** Its address for other devices, if there is one. */
  readonly shareUrl: string | undefined;
  /** Stops listening, and resolves once every move under way is stored. */
  close(): Promise<void>;
}
