import address from '../../../build/wasm/masume.wasm?url';

/** Compiles from bytes, since streaming fails on a server that sends the wrong content type. */
export async function downloadCore(): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}
