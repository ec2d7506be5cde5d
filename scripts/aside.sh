# shellcheck shell=bash
# Runs a task on whatever processor time the other steps leave idle.

declare -A ASIDE_JOBS=()

stop_asides() {
  local job
  for job in "${ASIDE_JOBS[@]}"; do kill -- "-$job" 2>/dev/null || true; done
}

# start_aside FUNCTION. Nothing that watches a clock belongs here: it may be starved for minutes.
start_aside() {
  trap stop_asides EXIT
  # Job control gives the task a process group, so that it can be stopped with its children.
  set -m
  (
    renice -n 19 -p "$BASHPID" >/dev/null
    "$1"
  ) </dev/null >"build/$1.log" 2>&1 &
  set +m
  ASIDE_JOBS[$1]=$!
}

# finish_aside FUNCTION: waits for it, prints its output, and fails if it did.
finish_aside() {
  local status=0
  wait "${ASIDE_JOBS[$1]}" || status=$?
  unset "ASIDE_JOBS[$1]"
  cat "build/$1.log"
  return $status
}
