# Sourced. Sets $aot to the JVM's start-up cache for this build on this JDK, and defines train_cache.
# A query is twice as fast with it. Making it takes a few seconds, so that happens beside the first run.

read -r build <"$home/lib/build.id"
cache=${PLINTH_CACHE_DIR:-${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/plinth}$home/cache
aot=$cache/$build-$jdk_version.aot

# The JVM also refuses a cache whose jars have other times, as they do after unpacking again.
cache_is_current() {
  [ -f "$aot" ] && ! [ "$launcher" -nt "$aot.time" ] && ! [ "$launcher" -ot "$aot.time" ]
}

train_cache() (
  umask 077
  mkdir -p "$cache" || exit
  # What a killed run left is cleared after ten minutes.
  find "$cache" -name training -prune -mmin +10 -exec rm -rf {} +
  mkdir "$cache/training" || exit
  trap 'rm -rf "$cache/training"' EXIT
  unset PLINTH_ROOT PLINTH_PROJECT
  cd "$cache/training" && mkdir root || exit
  "$jdk/bin/java" $flags -XX:AOTCacheOutput=new.aot -cp "$launcher" dev.plinth.distro.cli.Training "$PWD/root" &&
    rm -f ../*.aot ../*.aot.time && touch -r "$launcher" "$aot.time" && mv new.aot "$aot"
) </dev/null >/dev/null 2>&1
