@echo off
rem Called. Sets plinth_jdk to a JDK 24 or newer, or exits 2.
rem The other script asks for 25, since it makes the start-up cache in one step.
rem An installation or a game that has a runtime uses no other.
set "plinth_jdk="
if exist "%~dp0..\runtime\release" for %%I in ("%~dp0..\runtime") do set "plinth_jdk=%%~fI"
if defined plinth_jdk exit /b 0
if defined JAVA_HOME call :try "%JAVA_HOME%"
for %%J in (java.exe) do if not "%%~$PATH:J"=="" call :try "%%~dp$PATH:J.."
for /d %%D in ("%ProgramFiles%\Eclipse Adoptium\*" "%ProgramFiles%\Java\*" "%ProgramFiles%\Microsoft\jdk*" "%USERPROFILE%\.jdks\*") do call :try "%%~D"
if defined plinth_jdk exit /b 0
echo error: Plinth needs a JDK 24 or newer; install one, such as Temurin 25, or set JAVA_HOME 1>&2
exit /b 2

:try
if defined plinth_jdk exit /b 0
if not exist "%~1\bin\java.exe" exit /b 0
if not exist "%~1\release" exit /b 0
set "plinth_version=0"
for /f "usebackq tokens=1,2 delims==" %%A in ("%~1\release") do if "%%A"=="JAVA_VERSION" set plinth_version=%%B
set plinth_version=%plinth_version:"=%
for /f "delims=.-+" %%V in ("%plinth_version%") do if %%V GEQ 24 set "plinth_jdk=%~f1"
exit /b 0
