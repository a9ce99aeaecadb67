<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mystmat">
    <comment>Myst Desktop scenario</comment>
    <comment xml:lang="it">Scenario di Myst Desktop</comment>
    <sub-class-of type="application/zip"/>
    <icon name="myst-desktop"/>
    <glob pattern="*.mystmat"/>
  </mime-type>
</mime-info>
