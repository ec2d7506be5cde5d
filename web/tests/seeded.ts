/**
 * Runs in each page before its scripts, and makes its boards and the computer's moves repeat.
 * A cookie counts the loads, so that a reload or a second tab does not repeat a game's id.
 */
export function seedRandomness(seed: number): void {
  if (!location.protocol.startsWith('http')) return;
  const load = Number(/\bloads=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is too late, being asynchronous.
  document.cookie = `loads=${load}; path=/`;
  let state = (BigInt(seed) << 32n) + BigInt(load);
  const next = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n);
  };
  Object.assign(crypto, { getRandomValues: (words: Uint32Array) => words.map(next) });
}
