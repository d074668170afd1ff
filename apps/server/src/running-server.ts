export interface RunningServer {
  readonly port: number;
  /** Its address from this machine, with the base path. */
  readonly url: string;
  /** Its address for other devices, if there is one. */
  readonly shareUrl: string | undefined;
  /** Where Prometheus reads, if a port for that was given. */
  readonly metricsUrl: string | undefined;
  /** Refuses new requests, answers those under way, and then stops listening. */
  close(): Promise<void>;
}
