import { freePort, Service, serviceFolder } from './service.ts';

/** It keeps nothing across a restart. */
export async function startRedis() {
  const [folder, port] = [await serviceFolder(), await freePort()];
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const service = new Service({ port, folder, program: 'redis-server', args, ready: /Ready to accept connections/ });
  return Object.assign(await service.start(), { url: `redis://127.0.0.1:${port}` });
}
