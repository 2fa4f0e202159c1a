# shellcheck shell=bash
# Sourced by wine-check and windows-check. Each part_ function starts in a fresh copy of the
# installation, and goes through plinth.cmd. The caller sets $jdk and gives three functions:
# windows PROGRAM..., script FILE.cmd... and nothing_is_open_in FOLDER.

portable_parts=(cache platforms text config shaders blueprints audit stage package live game)
top=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
built=$top/distro/target/plinth
work=$(mktemp -d)
export SDL_AUDIO_DRIVER=dummy PLINTH_NO_CACHE=1 PLINTH_CACHE_DIR='..\cache'

run_parts() {
  local part
  for part in "$@"; do
    declare -F "part_$part" >/dev/null || { echo "there is no part $part" >&2; exit 2; }
    mkdir -p "$work/$part"
    cp -r "$built" "$work/$part/Plinth gäme"
    cd "$work/$part/Plinth gäme" || exit
    rm -rf Samples/Bricks/{Saved,Platforms/Generic} Platforms/plinth-platform-generic.jar "$work/host"
    "part_$part"
    echo "ok: $part"
  done
}

fail() {
  echo "FAILED: $1" >&2
  cat "$work/out" "$work/err" "$work/host" >&2 2>/dev/null || true
  exit 1
}

await() {
  local end=$((SECONDS + ${patience:-120}))
  while ((SECONDS < end)); do
    "${@:2}" && return
    sleep 0.1
  done
  fail "$1"
}

# expect STATUS PATTERN ARGUMENT... runs a command, whose output or errors must match.
expect() {
  local status=0
  script "${launcher:-bin/plinth.cmd}" "${@:3}" >"$work/out" 2>"$work/err" <"${input:-/dev/null}" || status=$?
  sed -i '/^wine: .*FS volume label/d; /^Picked up JAVA_TOOL/d' "$work/err"
  [[ -z ${VERBOSE:-} ]] || { echo "> ${*:3}"; cat "$work/out" "$work/err"; }
  ((status == $1)) || fail "'${*:3}' exits $1, and not $status"
  [[ -z $2 ]] || grep -q -- "$2" "$work/out" "$work/err" || fail "'${*:3}' says $2"
  ! grep -q $'\r' "$work/out" || fail "'${*:3}' ends its lines as it does elsewhere"
}

# Starts a command that lives on, with its standard input on descriptor 4.
host() {
  : >"$work/host"
  exec 4> >(script bin/plinth.cmd "$@" >>"$work/host" 2>&1 && echo 'ended well' >>"$work/host")
}
host_said() { (($(grep -c -- "$1" "$work/host") >= ${2:-1})); }
end_host() {
  exec 4>&-
  await "the host ends" host_said 'ended well'
  ! host_said Exception || fail "the host ends cleanly"
}

# write FILE LINE... saves a file as Notepad does.
write() {
  mkdir -p "$(dirname "$1")"
  printf '%s\r\n' "${@:2}" >"$1"
}

project() {
  write Game/Game.uproject '{"FileVersion": 3, "EngineAssociation": "5.3",' \
    '"Modules": [{"Name": "Game", "Type": "Runtime"}], "Plugins": [{"Name": "Extra", "Enabled": true}]}'
  write Game/Plugins/Extra/Extra.uplugin '{"FileVersion": 3, "Modules": [{"Name": "Extra", "Type": "Runtime"}]}'
  write Game/Config/DefaultEngine.ini '[Video]' 'Size=1' '[SystemSettings]' 'r.Fog=1'
  write Game/Config/Windows/WindowsEngine.ini '[Video]' 'Size=2'
  write Game/Config/DefaultDeviceProfiles.ini '[Windows DeviceProfile]' 'DeviceType=Windows' '+CVars=r.Fog=3'
}

part_cache() {
  PLINTH_NO_CACHE='' expect 0 Windows platform list
  patience=600 await "the first run leaves a start-up cache" has_cache
  PLINTH_JAVA_OPTS="${PLINTH_JAVA_OPTS:-} -XX:AOTMode=on" expect 0 Windows platform list
  expect 0 '' --warm-up
}
has_cache() { [[ -n $(find ../cache -name '*-*.aot' 2>/dev/null) ]]; }

part_platforms() {
  local jar=../windows.jar
  expect 0 '[0-9]\.[0-9]' --version
  expect 0 'platform list' --help
  expect 0 'complete ' completion
  expect 0 JDK doctor
  expect 0 'Plinth gäme.Platforms' paths
  expect 0 'HAL Memory .* MiB free' platform info Windows
  expect 0 sdl platform wiring Windows
  expect 0 Linux platform diag Linux
  expect 0 LogWindows log list
  expect 0 PlatformRegistry services
  # Perforce leaves its files read-only, and a copy keeps that mark.
  cp Platforms/plinth-platform-windows.jar "$jar"
  windows attrib +r '..\windows.jar'
  expect 0 Windows platform verify "$jar"
  expect 0 'passed' platform conform "$jar" --timeout 200
  expect 0 Moved platform remove Windows
  expect 0 'Windows.* is active' platform add "$jar"
  expect 0 'Windows.* is active' platform wait Windows
  expect 0 '"state": "active"' platform list --json
  expect 0 Toy platform new Toy --out toy
  expect 0 Catch project new Catch --out catch
  ! grep -rq $'\r' toy catch || fail "generated projects are the same as elsewhere"
}

part_text() {
  project
  expect 0 'DefaultGame.ini' --project Game config set Game 'My Game' City 'Łódź & 東京!' --new
  grep -q 'City=.*Łódź & 東京!' Game/Config/DefaultGame.ini || fail "an argument is stored as it was typed"
  expect 0 'Łódź & 東京!' --project Game config get Game 'My Game' City --json
  mv Game 東京
  expect 0 '^2$' --project 東京 config get Engine Video Size --platform Win64
  expect 2 Łódź --project Łódź config dump Engine
  write lines 'echo Łódź'
  input=lines expect 0 '^Łódź$' shell
  expect 0 '^+Size=5' --project 東京 config set Game Video Size 5 --new --dry-run
}

part_config() {
  project
  export PLINTH_PROJECT=Game
  expect 0 'WindowsEngine.ini:2' config explain Engine Video Size --platform Windows
  expect 0 'Size=2' config dump Engine --platform Windows
  expect 0 'WindowsEngine.ini' config files Engine --platform Windows --read
  expect 0 Size config find Size
  expect 0 3 config cvar r.Fog --platform Windows
  expect 0 r.Fog config profile Windows --platform Windows
  expect 1 Size config diff Engine --platform Windows --to-platform Linux
  expect 0 matrix.html config matrix Engine --html matrix.html
  expect 0 Extra modules --platform Windows
  write Game/Config/DefaultGame.ini '[A]' 'Key=1' 'Key=2' 'no equals sign'
  expect 1 DefaultGame.ini config lint --sarif
  grep -q '"uri": "[^\\:]*Config/DefaultGame.ini"' "$work/out" || fail "SARIF names a file by a relative URI"
  windows attrib +r 'Game\Config\Windows\WindowsEngine.ini'
  expect 0 Platforms.Windows platform extract Windows --apply
  [[ -f Game/Platforms/Windows/Config/WindowsEngine.ini ]] || fail "extract moves a read-only file"
  unset PLINTH_PROJECT
}

part_shaders() {
  expect 0 PCD3D_SM6 shader list
  expect 0 bSupportsRayTracing shader info PCD3D_SM6
  expect 0 bSupportsRayTracing shader compare PCD3D_SM5 PCD3D_SM6
  expect 0 ' compiled' shader compile 'Samples\Gradient\Shaders\*.frag' --platform Windows --out spv --depfile deps
  compgen -G 'spv/Windows/PCVULKAN_SM5/Gradient.frag*.spv' >/dev/null || fail "a wildcard names shaders"
  write Bad/Bad.frag '#version 450' '#include "what?.glsl"'
  expect 1 'Bad.frag:2' shader compile Bad --platform Windows --out spv
}

part_blueprints() {
  local graph=Samples/Bricks/Content/Scoring asset='Game\Content\Training.uasset'
  project
  mkdir Game/Content
  cp "$top/launcher/src/main/resources/dev/plinth/launcher/Training.uasset" Game/Content
  expect 0 Training blueprint check "$graph" "$asset"
  expect 0 '[0-9]' blueprint run "$graph" --call ForBrick --arg Streak=2 --json
  expect 0 Count blueprint show "$asset" --textconv
  expect 0 Training --project Game blueprint find Count
  expect 1 Count blueprint diff "$asset" "$graph"
}

secret_project() {
  project
  write Game/Platforms/Hush/Config/DataDrivenPlatformInfo.ini '[DataDrivenPlatformInfo]' 'bIsConfidential=true'
}

part_audit() {
  secret_project
  write Game/Source/Hush/Notes.txt 'for Hush'
  expect 1 'Notes.txt' --project Game audit Game/Source Platforms/plinth-platform-linux.jar --sarif audit.sarif
  grep -q '"uri": "[^\\:]*\*\*\*/Notes.txt"' audit.sarif || fail "SARIF holds a masked name"
  expect 1 '2 found' --project Game audit Game/Source --write-baseline accepted
  expect 0 Audited --project Game audit Game/Source --baseline accepted
}

part_git() {
  secret_project
  git init -q Game
  git -C Game add .
  git -C Game -c user.name=check -c user.email=check@example.invalid commit -qm First
  write Game/Config/DefaultEngine.ini '[Video]' 'Size=7'
  expect 1 Size --project Game config diff Engine --since HEAD
  expect 1 'Platforms/\*\*\*' --project Game audit Game
  write Game/.gitignore 'Ignored/'
  write Game/Ignored/Notes.txt 'mine'
  git clone -q Game clone
  find clone -mindepth 1 -maxdepth 1 ! -name .git -exec rm -r {} +
  expect 0 clone --project Game export --out clone
  [[ -f clone/Game.uproject && ! -e clone/Ignored ]] || fail "export asks git what it ignores"
}

part_stage() {
  local out round
  secret_project
  for out in public staged; do
    write "$out/.git/objects/pack" ''
    windows attrib +r "$out\\.git\\objects\\pack"
  done
  for round in 1 2; do
    write Game/Content/Round.txt "$round"
    write Samples/Bricks/Content/Round.txt "$round"
    expect 0 public --project Game export --out public
    expect 0 staged stage --platform Windows --out staged
  done
  [[ -f public/.git/objects/pack && -f staged/.git/objects/pack ]] || fail "a clone keeps its objects"
  ! compgen -G '.plinth-*' >/dev/null || fail "nothing is left beside the output"
  launcher=staged/bin/plinth.cmd expect 0 '' run --frames 5 --fast --screenshot staged.png
  [[ -s staged.png ]] || fail "the staged game draws"
}

part_package() {
  expect 0 'Bricks-Windows' package --platform Windows --out dist
  unzip -q dist/Bricks-Windows-*.zip -d 'A player'
  jdk=$work/none JAVA_HOME=none launcher='A player/Bricks/Bricks.cmd' expect 0 '' --frames 5 --fast --screenshot played.png
  [[ -s played.png ]] || fail "the packaged game draws"
}

part_live() {
  host shell
  echo platform:list >&4
  await "the shell starts" host_said Windows
  write Toy/Config/DataDrivenPlatformInfo.ini '[DataDrivenPlatformInfo]' 'bIsConfidential=false'
  write Toy/Config/ToyGame.ini '[S]' 'Key=first'
  mv Toy Platforms
  printf '%s\n' 'platform:wait Toy' 'config:get Game S Key --platform Toy' >&4
  await "a folder platform arrives" host_said first
  write Platforms/Toy/Config/ToyGame.ini '[S]' 'Key=second'
  await "an edit deep in it is seen" shell_says second 'config:get Game S Key --platform Toy'
  nothing_is_open_in Platforms/Toy || fail "the host holds nothing open in a platform's folder"
  mv Platforms/Toy Away || fail "the folder can be moved"

  cat >Copier.java <<'JAVA'
import static java.nio.file.StandardOpenOption.*;
import java.nio.file.*;

class Copier {
  public static void main(String[] files) throws Exception {
    try (var out = Files.newOutputStream(Path.of(files[1]), CREATE, WRITE, com.sun.nio.file.ExtendedOpenOption.NOSHARE_READ)) {
      Files.copy(Path.of(files[0]), out);
      while (!Files.exists(Path.of("let-go"))) Thread.sleep(50);
    }
  }
}
JAVA
  cp "$built/Platforms/plinth-platform-generic.jar" generic.jar
  windows "$jdk/bin/java.exe" -XX:TieredStopAtLevel=1 Copier.java generic.jar Platforms/generic.jar >/dev/null 2>&1 4>&- &
  await "a locked jar is noticed" shell_says bundle-unreadable platform:diag
  echo 'platform:wait generic.jar --timeout 100' >&4
  sleep 3
  touch let-go
  await "it is read once its copier lets go" host_said 'Generic.* is active'
  end_host

  host platform watch --count 1
  await "watch starts" host_said Watching
  rm Platforms/generic.jar
  await "watch tells of a removal" host_said Generic
  end_host
}

part_game() {
  host run --shell
  ask 'platform  *Windows' game:stats
  ask 'state  *paused' game:pause game:stats
  ask '"score"' game:state
  ask 'state  *running' 'game:screenshot shot.png' game:resume game:restart game:stats
  [[ -s shot.png ]] || fail "a screenshot is written"
  ask 'LogWindows  *Verbose' 'log:level LogWindows Verbose'
  ask 'PLATFORM  *THREAD' threads
  ask 'Log[A-Za-z]*: ' 'log:tail --count 0'
  end_host
}

# ask PATTERN LINE... types into the host's shell, and waits for an answer that matches.
ask() {
  : >"$work/host"
  printf '%s\n' "${@:2}" >&4
  await "'${*:2}' says $1" host_said "$1"
}

shell_says() {
  echo "$2" >&4
  sleep 0.5
  host_said "$1"
}

part_attach() {
  host run --shell
  echo game:stats >&4
  await "the sample starts" host_said 'platform  *Windows'
  expect 0 run attach --list
  write lines platform:list
  input=lines expect 0 Windows attach
  expect 0 Windows game stats
  end_host
}
