export const CLASSROOM_COMMAND = 'npm start -- --classroom';
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Gives the origins to show to a class. At `localhost`, the page's own would be of no use on another computer. */
export function reachableOrigins(ofServer: readonly string[]): readonly string[] {
  return LOOPBACK.test(location.hostname) && ofServer.length > 0 ? ofServer : [location.origin];
}

export function isOnlyLocal(ofServer: readonly string[]): boolean {
  return LOOPBACK.test(location.hostname) && ofServer.length === 0;
}
