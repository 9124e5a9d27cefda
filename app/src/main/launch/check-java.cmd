@echo off
rem Fails with a message unless the program in JAVA is Java 17 or newer, and starts with QUEENS_OPTS.
rem A JVM that cannot run the jar exits with 1, which would read as "no solution".
setlocal
set "VERSION=0"
rem It prints, for example: openjdk full version "17.0.2+8"
for /f "tokens=2-4 delims=.+- " %%a in ('call "%JAVA%" -fullversion 2^>^&1') do if "%%a %%b"=="full version" set VERSION=%%c
set VERSION=%VERSION:"=%
if %VERSION% equ 0 goto absent
if %VERSION% lss 17 goto old
if not defined QUEENS_OPTS if not defined JAVA_TOOL_OPTIONS if not defined JDK_JAVA_OPTIONS if not defined _JAVA_OPTIONS exit /b 0
"%JAVA%" %QUEENS_OPTS% -version >nul 2>&1
if "%ERRORLEVEL%"=="0" exit /b 0
echo queens: Java refuses the options in QUEENS_OPTS or its own variables 1>&2
exit /b 4

:absent
echo queens: cannot run "%JAVA%"; install Java 17 or newer, or set JAVA_HOME 1>&2
exit /b 4

:old
echo queens: "%JAVA%" is older than Java 17; install a newer one, or set JAVA_HOME 1>&2
exit /b 4
