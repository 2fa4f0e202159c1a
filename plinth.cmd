@echo off
rem Builds Plinth if a source has changed, then runs it with this checkout as its root.
setlocal
for %%I in ("%~dp0.") do set "plinth_top=%%~fI"
call "%plinth_top%\distro\src\main\lib\jdk.cmd"
if errorlevel 1 exit /b 2
set "JAVA_HOME=%plinth_jdk%"

"%plinth_jdk%\bin\java.exe" -XX:TieredStopAtLevel=1 -Dscript.suffix=.cmd "%plinth_top%\cnf\Build.java" "%plinth_top%" 1>&2
if errorlevel 1 exit /b 2

set "PLINTH_CHECKOUT=%plinth_top%"
rem Handed over without "call", which would expand the arguments a second time.
"%plinth_top%\distro\target\plinth\bin\plinth.cmd" %*
