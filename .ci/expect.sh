# shellcheck shell=bash disable=SC2034
# What the tests of real processes share. Each runs in a scratch folder, and takes its background jobs with it.
set -uo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
archive=${ARCHIVE:-$(echo "$root"/dist/target/queens-*.tar.gz)}
passed=0
failed=0
set -m # gives each background job a process group, and lets it hear SIGINT

clean_up() {
  for job in $(jobs -p); do kill -9 -- "-$job" 2>/dev/null; done
  wait 2>/dev/null
  rm -rf "$scratch"
}
trap clean_up EXIT
cd "$scratch" || exit 1

unpack() { # folder
  mkdir -p "$1" && tar xf "$archive" -C "$1" --strip-components 1 || exit
}

expect() { # what, expected, actual
  if [ "$2" = "$3" ]; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    echo "FAILED: $1: expected '$2', got '$3'"
  fi
}

wait_until() { # command...
  for _ in $(seq 900); do
    "$@" 2>/dev/null && return
    sleep 0.1
  done
  echo "FAILED: gave up waiting for: $*"
  tail -n 20 ./*.{log,out,err} 2>/dev/null
  exit 1
}

has_lines() { # file, count
  [ "$(wc -l <"$1")" -ge "$2" ]
}

conclude() {
  echo "$(basename "$0"): $passed passed, $failed failed, in $SECONDS s"
  [ "$failed" -eq 0 ]
}
