# Sourced by ./plinth and ./check, with $top as the working directory.

stamp=$top/distro/target/built

# Folders count too, since deleting a source changes nothing but its folder.
is_stale() {
  [ -f "$stamp" ] || return 0
  set --
  for path in pom.xml bnd.bnd cnf Engine ./*/pom.xml ./*/bnd.bnd ./*/src/main ./*/src/assembly samples/*/*; do
    case $path in
      */target | */Saved | */Binaries | */Platforms | ./bench/*) ;;
      *) [ -e "$path" ] && set -- "$@" "$path" ;;
    esac
  done
  [ -n "$(find "$@" -newer "$stamp" -print -quit)" ]
}

# Runs Maven on the project and then on each port that the root POM does not list. Those build
# against the installation, as an outsider's would, and their jars stay in their own folders.
build_all() {
  . "$top/distro/src/main/lib/jdk.sh"
  export JAVA_HOME="$jdk"
  command -v mvn >/dev/null || { echo "error: Plinth is built with Maven 3.8 or newer; install it" >&2; return 2; }
  mkdir -p distro/target && touch "$stamp.new" || return
  mvn -B -ntp -Dstyle.color=never "$@" || return
  distro/target/plinth/bin/plinth --warm-up
  for pom in platform-*/pom.xml; do
    if ! grep -q "<module>${pom%/pom.xml}</module>" pom.xml; then
      mvn -B -ntp -Dstyle.color=never -f "$pom" "-Dplinth.home=$top/distro/target/plinth" "$@" || return
    fi
  done
  place_public_platforms && mv "$stamp.new" "$stamp"
}

# A jar is replaced only while it is the one that the last build put there. One that the user has
# changed or taken out is theirs.
place_public_platforms() {
  mkdir -p Platforms/.built || return
  for jar in distro/target/plinth/Platforms/plinth-platform-*.jar; do
    name=${jar##*/}
    last=Platforms/.built/$name
    if cmp -s "$last" "Platforms/$name" || { [ ! -e "$last" ] && [ ! -e "Platforms/$name" ]; }; then
      cp "$jar" "$last" && cp "$jar" "Platforms/$name.part" && mv "Platforms/$name.part" "Platforms/$name" || return
    fi
  done
}
