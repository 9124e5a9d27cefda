@echo off
rem JAVA_HOME picks the Java runtime, and QUEENS_OPTS adds JVM options, such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
call "%~dp0..\lib\check-java.cmd"
if errorlevel 1 exit /b 4
"%JAVA%" "@%~dp0..\lib\jvm.options" %QUEENS_OPTS% -jar "%~dp0..\lib\queens.jar" %*
exit /b %ERRORLEVEL%
