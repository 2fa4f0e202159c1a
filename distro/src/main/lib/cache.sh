# Sourced. Finds and makes the JVM's start-up caches for this build on this JDK. The JVM loads all of a
# cache at once, so queries have a small one of their own. Each takes a few seconds to make.

read -r build <"$home/lib/build.id"

# Takes "query" or "full", and sets $aot.
choose_cache() {
  trained=$1
  cache=${PLINTH_CACHE_DIR:-${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/plinth}$home/$1
  aot=$cache/$build-$jdk_version.aot
}

# The JVM also refuses a cache whose jars have other times, as they do after a copy.
cache_is_current() {
  [ -f "$aot" ] && ! [ "$launcher" -nt "$aot" ] && ! [ "$launcher" -ot "$aot" ]
}

# With an argument, it waits for another process that is making the same cache.
train_cache() (
  umask 077
  mkdir -p "$cache" && [ -w "$cache" ] &&
    exec "$jdk/bin/java" "@$home/lib/jvm.options" $query -cp "$launcher" \
      dev.plinth.launcher.StartupCache "$aot" "$trained" "$@"
) </dev/null >/dev/null 2>&1

# A packaged game is not trained: the JVM writes what its first play loaded as that ends, and checks
# the file on each later start. Takes the first argument, and sets $use.
use_game_cache() {
  choose_cache game
  jsa=${aot%.aot}.jsa
  if ! [ -f "$jsa" ]; then
    # Only a play loads what a play needs.
    case $1 in -h | --help | --version | [!-]*) return ;; esac
    [ -z "${PLINTH_NO_CACHE:-}" ] || return
    (umask 077 && mkdir -p "$cache" && rm -f "$cache"/*.jsa) 2>/dev/null || return
  fi
  [ -w "$cache" ] || return
  flags="-XX:+AutoCreateSharedArchive -XX:+VerifySharedSpaces"
  use=-XX:SharedArchiveFile=$jsa
}
