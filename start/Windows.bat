@echo off
rem Double-click this to start the score keeper. Arguments go on to "scorekeeper serve".
rem It fetches Python and Pango unless they are here, and goes on to steps\launch.py.
rem steps\unix.sh takes the same steps. No block has brackets, since a path can have them too.
setlocal
title Opp og Ned Elva

set "STEPS=%~dp0steps"
set "WANTED=%~dp0environment.yml"
if not exist "%STEPS%\launch.py" goto inside_zip

rem The games are kept elsewhere, so this folder can be deleted at any time.
set "PROGRAM=%LOCALAPPDATA%\opp-og-ned-elva-program"
set "ENVIRONMENT=%PROGRAM%\environment"
set "PYTHON=%ENVIRONMENT%\python.exe"
rem A copy of the wanted list, made once all of it is in.
set "INSTALLED=%ENVIRONMENT%\installed.yml"

if not exist "%INSTALLED%" goto install
"%PYTHON%" -I -c "import filelock" >nul 2>nul
if not "%ERRORLEVEL%"=="0" goto install_again
fc /b "%WANTED%" "%INSTALLED%" >nul 2>nul
if not errorlevel 1 goto launch
"%PYTHON%" -I "%STEPS%\is_stopped.py"
if errorlevel 1 goto still_running
goto install

:install_again
echo A part of what the first start fetched is gone, so it is installed again.
rmdir /s /q "%ENVIRONMENT%"

:install
echo The first start fetches what the score keeper needs: about 150 MB, which takes a few minutes.
echo It is Python and Pango from conda-forge, micromamba to install them, and libraries from PyPI.
echo All of it goes in "%PROGRAM%"
echo.
if not exist "%ENVIRONMENT%\conda-meta" mkdir "%ENVIRONMENT%\conda-meta"
rem With this file, micromamba can go on after a broken try.
type nul >>"%ENVIRONMENT%\conda-meta\history"

set "MICROMAMBA=micromamba.exe"
"%MICROMAMBA%" --version >nul 2>nul
if "%ERRORLEVEL%"=="0" goto install_python_and_pango
set "MICROMAMBA=%PROGRAM%\micromamba.exe"
if exist "%MICROMAMBA%" goto install_python_and_pango

if not defined MICROMAMBA_RELEASE set "MICROMAMBA_RELEASE=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0"
rem It gets its real name only once it is known to be whole.
set "DRAFT=%PROGRAM%\micromamba.draft"
curl --fail --location --progress-bar --speed-time 60 --output "%DRAFT%" "%MICROMAMBA_RELEASE%/micromamba-win-64"
if errorlevel 1 goto download_failed
curl --fail --location --progress-bar --speed-time 60 --output "%DRAFT%.sha256" "%MICROMAMBA_RELEASE%/micromamba-win-64.sha256"
if errorlevel 1 goto download_failed
set "PUBLISHED=missing"
set /p PUBLISHED=<"%DRAFT%.sha256"
certutil -hashfile "%DRAFT%" SHA256 >"%DRAFT%.found"
rem By its full name, since Git and MSYS2 bring another "find".
"%SystemRoot%\System32\find.exe" "%PUBLISHED:~0,64%" <"%DRAFT%.found" >nul
if errorlevel 1 goto damaged
move /y "%DRAFT%" "%MICROMAMBA%" >nul
del "%DRAFT%.sha256" "%DRAFT%.found"

:install_python_and_pango
"%MICROMAMBA%" --version >nul
if not "%ERRORLEVEL%"=="0" goto no_runtime
set "CONDA_PKGS_DIRS=%PROGRAM%\packages"
"%MICROMAMBA%" install --yes --no-rc --log-level error --root-prefix "%PROGRAM%" --prefix "%ENVIRONMENT%" --file "%WANTED%"
if not "%ERRORLEVEL%"=="0" goto download_failed
copy /y "%WANTED%" "%INSTALLED%" >nul

:launch
rem Python's own libraries, such as SQLite and OpenSSL, are in this folder.
set "PATH=%ENVIRONMENT%\Library\bin;%PATH%"
rem -I keeps out the packages and settings of any other Python on the computer.
"%PYTHON%" -I "%STEPS%\launch.py" %*
if "%ERRORLEVEL%"=="0" exit /b 0
rem With 1, launch.py has said why and waited.
if "%ERRORLEVEL%"=="1" exit /b 1
echo The score keeper has stopped, with error %ERRORLEVEL%. Start it again.
goto stop

:still_running
echo Another version of the score keeper is running. Close its window, and start again.
goto stop

:inside_zip
echo This was started from inside the zip file. Right-click the zip, choose Extract All, and start it from there.
goto stop

:damaged
echo.
echo The download was damaged on its way, and will not be used. Start again.
goto stop

:no_runtime
echo.
echo micromamba does not run on this computer. It needs 64-bit Windows and Microsoft's Visual C++ runtime.
echo Install that from https://aka.ms/vs/17/release/vc_redist.x64.exe and start again.
goto stop

:download_failed
echo.
echo The installation did not finish. Check that this computer is on the internet and has room for 1 GB, and start again.

:stop
pause
exit /b 1
