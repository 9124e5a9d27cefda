@echo off
rem JAVA_HOME picks the Java runtime, and QUEENS_OPTS adds JVM options, such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" %QUEENS_OPTS% --version >nul 2>&1
if errorlevel 1 (
  echo queens: cannot start Java; install version 17 or newer, or check JAVA_HOME and QUEENS_OPTS 1>&2
  exit /b 4
)
"%JAVA%" "@%~dp0..\lib\jvm.options" %QUEENS_OPTS% -jar "%~dp0..\lib\queens.jar" %*
exit /b %ERRORLEVEL%
