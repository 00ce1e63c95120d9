@echo off
rem Has Windows open projects with the Playbench.exe beside this file, for this user only.
rem Windows goes by a name's last extension, so a double click opens NAME.playbench,
rem and NAME.playbench.json gets an entry in its right-click menu. Other .json files are left alone.
set "classes=HKCU\Software\Classes"
set "menu=%classes%\SystemFileAssociations\.json\shell\Playbench"
reg add "%classes%\.playbench" /f /ve /d Playbench.Project
reg add "%classes%\Playbench.Project\DefaultIcon" /f /ve /d "%~dp0Playbench.exe"
for %%k in ("%classes%\Playbench.Project\shell\open" "%menu%") do reg add "%%~k\command" /f /ve /d "\"%~dp0Playbench.exe\" \"%%1\""
reg add "%menu%" /f /v AppliesTo /d "System.FileName:~>.playbench.json"
