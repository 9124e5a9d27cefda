# shellcheck shell=bash disable=SC2034
# What the tests of real processes share. Each runs in a scratch folder, and takes its background jobs with it.
set -uo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
archive=${ARCHIVE:-$(echo "$root"/dist/target/queens-*.tar.gz)}
library_jar() { echo "${JARS:-$root/$1/target}/queens-$1.jar"; }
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

# Prints the folder of a JDK from conda-forge, which is kept for later runs.
conda_jdk() { # platform, version
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/queens-ci/jdk-$2-$1
  [ -e "$folder/whole" ] || {
    rm -rf "$folder"
    CONDA_OVERRIDE_WIN=10 micromamba create -qy --platform "$1" -p "$folder" -c conda-forge --no-deps "openjdk=$2" >&2 &&
      touch "$folder/whole"
  } || exit
  find "$folder" -path '*/lib/jvm' -type d
}

# A checkout whose build is left to a mock of Maven, which copies the archive's jar.
mock_checkout() { # folder
  mkdir -p "$1"/{core,pictures}/src/main "$1/app/src/main"
  touch "$1"/{.,core,pictures,app}/pom.xml
  cp -r "$root/app/src/main/launch" "$1/app/src/main"
  cp "$root"/queens{,.cmd} "$1"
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
