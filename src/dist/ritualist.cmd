@echo off
rem Starts Ritualist with the flags in lib\jvm.options, and then those in JAVA_OPTS.
setlocal DisableDelayedExpansion
set "jar=%~dp0lib\ritualist.jar"
set "options=%~dp0lib\jvm.options"
if exist "%jar%" goto findJava
>&2 echo Ritualist's files are missing. Right-click the zip, choose Extract All, and start it from the new folder.
goto failed

:findJava
set "java="
set "found=none was found"
if defined JAVA_HOME call :consider "%JAVA_HOME:"=%\bin\java"
if not defined java call :consider java
if defined java goto findArchive
>&2 echo Ritualist needs Java 17 or newer, and %found%.
>&2 echo Install it from https://adoptium.net, and start Ritualist again.
>&2 echo If you have it already, set JAVA_HOME to its folder.
goto failed

rem An archive of classes shortens the start. It fits one Java, one jar and one set of flags.
:findArchive
set "cache=%~dp0cache"
if defined RITUALIST_CACHE set "cache=%RITUALIST_CACHE%"
set "archive=%cache%\classes.jsa"
set sharing="-XX:SharedArchiveFile=%archive%"
if not exist "%archive%" goto makeArchive
"%java%" "@%options%" -Xshare:on %sharing% -cp "%jar%" -version >nul 2>&1
if not errorlevel 1 goto run

:makeArchive
set "sharing="
mkdir "%cache%" >nul 2>&1
start "" /b /low "%java%" "@%options%" -cp "%jar%" dev.ritualist.cli.ClassArchive "%options%" "%archive%" <nul >nul 2>&1

:run
rem An import is over before the optimizing compiler or a collection could repay its work.
if "%~1"=="import" set "JAVA_OPTS=-XX:TieredStopAtLevel=1 -Xmn64m %JAVA_OPTS%"
"%java%" "@%options%" %JAVA_OPTS% %sharing% -jar "%jar%" %*
if errorlevel 1 if "%~1"=="" goto failed
exit /b %errorlevel%

rem After a double-click, the window would close before the reason could be read.
:failed
if "%~1"=="" pause
exit /b 1

:consider
set "version="
for /f "tokens=2,4" %%a in ('call "%~1" -fullversion 2^>^&1') do if "%%a"=="full" set "version=%%~b"
if not defined version exit /b
set "found=this computer has Java %version%"
for /f "delims=.+-" %%m in ("%version%") do if %%m geq 17 set "java=%~1"
exit /b
