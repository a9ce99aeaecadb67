@echo off
rem Has Myst Desktop open .mystmat files for this user. Run it again after moving the folder.
reg add "HKCU\Software\Classes\.mystmat" /ve /d "MystDesktop.Scenario" /f
reg add "HKCU\Software\Classes\MystDesktop.Scenario" /ve /d "Myst Desktop scenario" /f
reg add "HKCU\Software\Classes\MystDesktop.Scenario\shell\open\command" /ve /d "\"%~dp0Myst Desktop.exe\" \"%%1\"" /f
