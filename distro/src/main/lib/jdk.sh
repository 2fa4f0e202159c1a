# Sourced. Sets $jdk to a JDK 25 or newer and $jdk_version to its version, or exits.
# It reads each candidate's release file, since starting a JVM to ask would double a query's time.

is_new_enough() {
  [ -x "$1/bin/java" ] && [ -r "$1/release" ] || return 1
  while IFS='=' read -r key value; do
    if [ "$key" = JAVA_VERSION ]; then
      jdk_version=${value#\"}
      jdk_version=${jdk_version%%\"*}
      [ "${jdk_version%%[!0-9]*}" -ge 25 ] 2>/dev/null && jdk=$1
      return
    fi
  done <"$1/release"
  return 1
}

find_jdk() {
  [ -n "${JAVA_HOME:-}" ] && is_new_enough "$JAVA_HOME" && return
  rest=$PATH:
  while [ -n "$rest" ]; do
    folder=${rest%%:*}
    rest=${rest#*:}
    is_new_enough "${folder%/bin}" && return
  done
  for folder in /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    is_new_enough "$folder" && return
  done
  folder=$(readlink -f "$(command -v java)" 2>/dev/null) && is_new_enough "${folder%/bin/java}"
}

# An installation or a game that has a runtime uses no other.
if [ -n "${home:-}" ] && [ -d "$home/runtime" ]; then
  if ! is_new_enough "$home/runtime"; then
    echo "error: $home/runtime is damaged, or may not be run; unpack the archive again, on a disk that allows programs" >&2
    exit 2
  fi
elif ! find_jdk; then
  echo "error: Plinth needs a JDK 25 or newer; install one (Temurin 25 will do) or set JAVA_HOME" >&2
  exit 2
fi
