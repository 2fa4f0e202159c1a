@echo off
rem Starts Plinth.
setlocal
for %%I in ("%~dp0..") do set "plinth_home=%%~fI"
rem A package has this script at its top, under the game's name. Options that the player
rem has set for other Java programs are not meant for the game.
if exist "%~dp0lib\game.json" for %%I in ("%~dp0.") do set "plinth_home=%%~fI"
if exist "%~dp0lib\game.json" for %%V in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do set "%%V="
call "%plinth_home%\lib\jdk.cmd"
if errorlevel 1 exit /b 2

rem A query ends before the optimising compiler would pay. A host that lives on keeps its heap small.
set "plinth_tuning=-Xmn16m -Xms32m"
for %%W in (platform config paths modules doctor attach log game services threads audit shader) do if "%~1"=="%%W" set "plinth_tuning=-XX:TieredStopAtLevel=1"
for %%W in (stage package export blueprint) do if "%~1"=="%%W" set "plinth_tuning="

set "plinth_flags=-XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable -XX:+ErrorFileToStderr -XX:-CreateCoredumpOnCrash -XX:-DumpReplayDataOnError --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"
"%plinth_jdk%\bin\java.exe" %plinth_flags% %plinth_tuning% %PLINTH_JAVA_OPTS% -cp "%plinth_home%\lib\plinth-launcher.jar" dev.plinth.launcher.Main %*
exit /b %errorlevel%
