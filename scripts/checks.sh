# shellcheck shell=bash
# What `./run test` and `./run format` do.

cpp_sources() { find src apps tests bench fuzz \( -name '*.cpp' -o -name '*.h' \) -print0; }

format_sources() {
  cpp_sources | xargs -0 clang-format-19 -i
  node web/tools/ruff.mjs --write
  (cd web && npx biome check --write .)
}

# Each target is one translation unit, so the linter reads the units that the build generates.
lint_cpp() {
  local units
  units=$(node -p "require('./build/native/compile_commands.json').map((unit) => unit.file).join('\n')")
  xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
    clang-tidy-19 --quiet --config-file=.clang-tidy -p build/native <<<"$units" 2>&1 |
    { grep -v 'warnings\? generated' || true; }
  clang-tidy-19 --quiet -p build/wasm apps/wasm/exports.cpp
}

test_core() {
  configure "$1"
  compile "$1" masume_tests
  ctest --test-dir "build/$1" --verbose --no-tests=error --timeout 900 --parallel 2
}

check_everything() {
  step 'Formatting'
  cpp_sources | xargs -0 clang-format-19 --dry-run --Werror
  step 'Shell scripts'
  shellcheck run .ci/run scripts/*.sh bench/*.sh
  step 'ruff and mypy'
  node web/tools/ruff.mjs
  mypy --config-file train/pyproject.toml --cache-dir build/mypy train
  step 'Biome and tsc'
  npm --prefix web run --silent lint
  npm --prefix web run --silent types
  step 'C++ tests'
  test_core native
  step 'C++ tests under ASan and UBSan'
  test_core sanitize
  step 'A short, seeded fuzzing of each parser'
  fuzz_briefly
  step 'clang-tidy'
  lint_cpp
  step 'Unit tests of the page, and WebAssembly against native'
  npm --prefix web run --silent unit
  step 'Browser tests'
  npm --prefix web run --silent browser
}
