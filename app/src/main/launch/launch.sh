# shellcheck shell=sh disable=SC2154
# What the launchers of a checkout and of the archive share.

fail() {
  echo "queens: $1" >&2
  exit 4
}

# Sets version to the feature release of the JDK in a folder, or to 0.
read_version() {
  version=0
  [ -x "$1/bin/java" ] || return 0
  if [ -r "$1/release" ]; then
    while IFS='="' read -r key _ value _; do
      [ "$key" = JAVA_VERSION ] && version=${value%%[!0-9]*}
    done <"$1/release"
  else
    version=$("$1/bin/java" -version 2>&1 | sed -n 's/.* version "\([0-9]*\).*/\1/p')
  fi
  version=${version:-0}
}

find_newest() {
  newest=0
  on_path=$(command -v "$1") && on_path=$(readlink -f "$on_path" 2>/dev/null)
  for home in "${on_path%/bin/*}" /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    if [ -z "$home" ] || [ ! -x "$home/bin/$1" ]; then continue; fi
    read_version "$home"
    if [ "$version" -gt "$newest" ]; then
      newest=$version
      JAVA_HOME=$home
    fi
  done
  version=$newest
}

# Sets java and version. The arguments are a program that the JDK or runtime must have, and what to call that.
choose_java() {
  if [ -n "${JAVA_HOME:-}" ]; then
    read_version "$JAVA_HOME"
    [ "$version" -ge 17 ] || fail "JAVA_HOME is $JAVA_HOME, which holds no $2 17 or newer"
  else
    find_newest "$1"
    [ "$version" -ge 17 ] || fail "found no $2 17 or newer; install one, or set JAVA_HOME"
  fi
  java=$JAVA_HOME/bin/java
}

# Runs $jar with $jvm_options, the archive $classes if there is one, and these arguments.
launch() {
  terminal=none
  width=0
  [ -t 1 ] && terminal=out
  [ -t 2 ] && terminal=$terminal,err
  if [ "$terminal" != none ]; then
    width=$({ stty size </dev/tty; } 2>/dev/null) && width=${width#* }
  fi

  # The counter's tables are aligned only under G1, which a small machine would not pick by itself.
  options=${QUEENS_OPTS:-}
  inherited=${JAVA_TOOL_OPTIONS:-}${JDK_JAVA_OPTIONS:-}${_JAVA_OPTIONS:-}
  case $options$inherited in
    *+Use*GC*) collector= ;;
    *) collector=-XX:+UseG1GC ;;
  esac

  archive=
  [ -f "${classes:-}" ] && archive=-XX:SharedArchiveFile=$classes

  set -f
  # A JVM that cannot start exits with 1, which would read as "no solution".
  if [ -n "$options$inherited" ]; then
    # shellcheck disable=SC2086
    refusal=$("$java" $options -version 2>&1) ||
      fail "Java refuses the options in QUEENS_OPTS or its own variables: $(echo "$refusal" | head -n 2 | tr '\n' ' ')"
  fi
  # shellcheck disable=SC2086
  exec "$java" "@$jvm_options" $collector ${archive:+"$archive"} "-Dqueens.terminal=$terminal" "-Dqueens.width=$width" \
    $options -jar "$jar" "$@"
}
