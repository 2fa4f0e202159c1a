@echo off
rem Starts Plinth.
setlocal DisableDelayedExpansion
for %%I in ("%~dp0..") do set "plinth_home=%%~fI"
rem A package has this script at its top, under the game's name. Options that the player
rem has set for other Java programs are not meant for the game.
if exist "%~dp0lib\game.json" for %%I in ("%~dp0.") do set "plinth_home=%%~fI"
if exist "%~dp0lib\game.json" for %%V in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do set "%%V="
call "%plinth_home%\lib\jdk.cmd"
if errorlevel 1 exit /b 2

rem A query ends before the optimising compiler would pay. A host that lives on keeps its heap small.
set "plinth_tuning=-Xmn16m -Xms32m"
for %%W in (--version -V --help -h help platform config paths modules doctor attach log game services threads audit shader blueprint) do if "%~1"=="%%W" set "plinth_tuning=-XX:TieredStopAtLevel=1 -Djdk.reflect.useNativeAccessorOnly=true"
for %%W in (stage package export) do if "%~1"=="%%W" set "plinth_tuning=-XX:FreqInlineSize=35"
if "%~1"=="blueprint" if "%~2"=="run" set "plinth_tuning="

set "plinth_cache="
set "plinth_use="
if not exist "%plinth_home%\lib\build.id" goto start
for /f "usebackq delims=" %%B in ("%plinth_home%\lib\build.id") do set "plinth_build=%%B"
for /f "usebackq tokens=1,2 delims==" %%A in ("%plinth_jdk%\release") do if "%%A"=="JAVA_VERSION" set plinth_version=%%B
set plinth_version=%plinth_version:"=%
set "plinth_cache=%LOCALAPPDATA%\Plinth\.cache"
if defined PLINTH_CACHE_DIR set "plinth_cache=%PLINTH_CACHE_DIR%"
rem The launcher makes this file when it finds that it is missing or stale.
set "plinth_cache=%plinth_cache%\%plinth_home:~0,1%%plinth_home:~2%\%plinth_build%-%plinth_version%.aot"
if not exist "%plinth_cache%" goto start
set plinth_use="-XX:AOTCache=%plinth_cache%"
if not "%plinth_version:~0,2%"=="24" set plinth_use=%plinth_use% "@%plinth_home%\lib\aot.options"

:start
rem The JVM's own arguments lose the letters that the ANSI code page lacks, and a variable does not.
set PLINTH_ARGUMENTS=%*
"%plinth_jdk%\bin\java.exe" "@%plinth_home%\lib\jvm.options" %plinth_tuning% %plinth_use% -Dplinth.cmd=true -Djdk.console=java.base %PLINTH_JAVA_OPTS% -cp "%plinth_home%\lib\plinth-launcher.jar" dev.plinth.launcher.Main
exit /b %errorlevel%
