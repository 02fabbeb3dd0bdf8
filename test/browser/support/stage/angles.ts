/** The nth of a spectator's views: all the way round, low and overhead, near and far. */
export function anyAngle(nth) {
  const [pitch, span] = [[0.2, 0.6, 1.35][nth % 3], [7, 14, 30, 45][nth % 4]];
  return { shot: { x: 0, y: 1, z: 0, yaw: nth * 0.37, pitch, span, fov: 38 }, cut: true, glideSpeed: 1 };
}
