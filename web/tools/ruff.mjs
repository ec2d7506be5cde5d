// Lints the trainer and checks its formatting (or fixes that, with --write). Debian 12 has no ruff,
// so this runs ruff's own WebAssembly build with the settings in train/pyproject.toml.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import ruff from '@astral-sh/ruff-wasm-nodejs';
import { parse } from 'smol-toml';

const folder = new URL('../../train/', import.meta.url);
const settings = parse(readFileSync(new URL('pyproject.toml', folder), 'utf8')).tool.ruff;
const workspace = new ruff.Workspace(structuredClone(settings), ruff.PositionEncoding.Utf16);

function complain(place, text) {
  console.error(`train/${place}: ${text}`);
  process.exitCode = 1;
}

for (const name of readdirSync(folder).filter((file) => file.endsWith('.py'))) {
  const source = readFileSync(new URL(name, folder), 'utf8');
  const formatted = workspace.format(source);
  if (process.argv.includes('--write')) writeFileSync(new URL(name, folder), formatted);
  else if (formatted !== source) complain(name, 'not formatted; run ./run format');
  for (const { code, message, start_location } of workspace.check(formatted)) {
    complain(`${name}:${start_location.row}`, `${code} ${message}`);
  }
}
