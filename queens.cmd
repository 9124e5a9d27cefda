@echo off
rem Runs queens from a checkout, building it first if the sources have changed.
rem JAVA_HOME picks the JDK, and QUEENS_OPTS adds JVM options, such as -Xmx8g.
setlocal
set "QUEENS_ROOT=%~dp0"
set "BUILT=%QUEENS_ROOT%app\target\launcher"

if defined JAVA_HOME goto found
rem The newest JDK among the one on the PATH and those in the usual folders.
for /f "usebackq delims=" %%h in (`powershell -NoProfile -Command "@(Get-Command javac.exe -ErrorAction Ignore | ForEach-Object Source) + @(Resolve-Path ($env:ProgramFiles + '\*\*\bin\javac.exe'), ($env:USERPROFILE + '\.jdks\*\bin\javac.exe') -ErrorAction Ignore | ForEach-Object Path) | Get-Item | Where-Object { $_.VersionInfo.FileMajorPart -ge 17 -and (Test-Path ($_.Directory.Parent.FullName + '\release')) } | Sort-Object { $_.VersionInfo.FileMajorPart } | Select-Object -Last 1 | ForEach-Object { $_.Directory.Parent.FullName }"`) do set "JAVA_HOME=%%h"
:found
if not defined JAVA_HOME (
  echo queens: found no JDK 17 or newer; install one, or set JAVA_HOME 1>&2
  exit /b 4
)
set "JAVA=%JAVA_HOME%\bin\java.exe"
call "%QUEENS_ROOT%app\src\main\launch\check-java.cmd"
if errorlevel 1 exit /b 4

rem Spark is a large download, so its job is built only for a count that asks for it.
rem Another program searches the arguments, as cmd would take a bracket or a quote among them for its own.
set "MODULE=app"
set QUEENS_ARGUMENTS=queens %*
set QUEENS_ARGUMENTS| "%SystemRoot%\System32\find.exe" " --spark" >nul
if not errorlevel 1 set "MODULE=spark"
if "%MODULE%"=="spark" goto build
if not exist "%BUILT%\current.jar" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:QUEENS_ROOT; $built = (Get-Item app\target\launcher\current.jar).LastWriteTime; if (@(Get-Item pom.xml, core\pom.xml, pictures\pom.xml, app\pom.xml) + @(Get-ChildItem -Recurse core\src\main, pictures\src\main, app\src\main) | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
call mvn -v <nul >nul 2>&1
if errorlevel 1 goto nomaven
echo queens: building... 1>&2
if not exist "%BUILT%" mkdir "%BUILT%"
pushd "%QUEENS_ROOT%"
call mvn -B -q -Dlauncher -pl %MODULE% -am package <nul >"%BUILT%\build.log" 2>&1
set "FAILED=%ERRORLEVEL%"
popd
if not "%FAILED%"=="0" goto failed
move /y "%BUILT%\queens.jar" "%BUILT%\current.jar" >nul
if errorlevel 1 goto failed
if "%MODULE%"=="spark" move /y "%QUEENS_ROOT%spark\target\launcher\queens-spark.jar" "%BUILT%" >nul
if errorlevel 1 goto failed

:run
"%JAVA%" "@%QUEENS_ROOT%app\src\main\launch\jvm.options" %QUEENS_OPTS% -jar "%BUILT%\current.jar" %*
exit /b %ERRORLEVEL%

:nomaven
echo queens: the first run builds the program, which needs Maven on the PATH 1>&2
exit /b 4

:failed
echo queens: the build failed; its log is "%BUILT%\build.log" 1>&2
exit /b 4
