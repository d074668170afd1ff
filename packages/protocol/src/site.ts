import * as z from 'zod';

/** `GET /api/site`: what a page needs in order to make links that work on other devices. */
export const siteSchema = z.object({
  publicUrl: z.string().optional(),
  /** The server's address on its network, if it listens there. */
  lanHost: z.string().optional(),
});

export type Site = z.infer<typeof siteSchema>;
