import ipaddr from 'ipaddr.js';
import { clientAddress } from '../http/client-address.ts';

/** The address that limits count by. In IPv6 that is the /64, since one device may use any address in it. */
export function limitedAddress(...client: Parameters<typeof clientAddress>): string {
  const address = clientAddress(...client);
  if (!ipaddr.IPv6.isValid(address)) return address;
  return new ipaddr.IPv6([...ipaddr.IPv6.parse(address).parts.slice(0, 4), 0, 0, 0, 0]).toString();
}
