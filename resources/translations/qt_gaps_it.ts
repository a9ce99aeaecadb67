<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>Alias</source>
      <translation>Alias</translation>
    </message>
    <message>
      <source>Drive</source>
      <translation>Unità</translation>
    </message>
    <message>
      <source>File</source>
      <translation>File</translation>
    </message>
    <message>
      <source>File Folder</source>
      <translation>Cartella di file</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Cartella</translation>
    </message>
    <message>
      <source>Shortcut</source>
      <translation>Collegamento</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Sconosciuto</translation>
    </message>
  </context>
  <context>
    <name>QCupsJobWidget</name>
    <message>
      <source>&amp;Billing information:</source>
      <translation>Dati di &amp;fatturazione:</translation>
    </message>
    <message>
      <source>&amp;End:</source>
      <translation>Fi&amp;ne:</translation>
    </message>
    <message>
      <source>&amp;Start:</source>
      <translation>&amp;Inizio:</translation>
    </message>
    <message>
      <source>Job &amp;priority:</source>
      <translation>&amp;Priorità:</translation>
    </message>
    <message>
      <source>Scheduled &amp;printing:</source>
      <translation>Stampa p&amp;rogrammata:</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>&amp;Cerca in:</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>&amp;Tipo di file:</translation>
    </message>
  </context>
  <context>
    <name>QPageSetupWidget</name>
    <message>
      <source>Page &amp;order:</source>
      <translation>&amp;Ordine delle pagine:</translation>
    </message>
    <message>
      <source>Pages &amp;per sheet:</source>
      <translation>&amp;Pagine per foglio:</translation>
    </message>
  </context>
  <context>
    <name>QPrintDialog</name>
    <message>
      <source>%1 does not follow the correct syntax. Please use ',' to separate ranges and pages, '-' to define ranges and make sure ranges do not intersect with each other.</source>
      <translation>%1 non è un elenco di pagine. Separa le pagine con «,» e scrivi gli intervalli con «-», senza sovrapporli.</translation>
    </message>
    <message>
      <source>Duplex Settings Conflicts</source>
      <translation>Conflitti nel fronte-retro</translation>
    </message>
    <message>
      <source>Invalid Pages Definition</source>
      <translation>Pagine non valide</translation>
    </message>
    <message>
      <source>There are conflicts in duplex settings. Do you want to fix them?</source>
      <translation>Le impostazioni del fronte-retro sono in conflitto. Vuoi correggerle?</translation>
    </message>
  </context>
  <context>
    <name>QPrintPropertiesDialog</name>
    <message>
      <source>Advanced Option Conflicts</source>
      <translation>Conflitti nelle opzioni avanzate</translation>
    </message>
    <message>
      <source>Custom value for %1</source>
      <translation>Valore personalizzato per %1</translation>
    </message>
    <message>
      <source>Page Setup Conflicts</source>
      <translation>Conflitti nelle impostazioni di pagina</translation>
    </message>
    <message>
      <source>There are conflicts in page setup options. Do you want to fix them?</source>
      <translation>Le impostazioni di pagina sono in conflitto. Vuoi correggerle?</translation>
    </message>
    <message>
      <source>There are conflicts in some advanced options. Do you want to fix them?</source>
      <translation>Alcune opzioni avanzate sono in conflitto. Vuoi correggerle?</translation>
    </message>
  </context>
  <context>
    <name>QPrintPropertiesWidget</name>
    <message>
      <source>Advanced</source>
      <translation>Avanzate</translation>
    </message>
    <message>
      <source>There are conflicts in some options. Please fix them.</source>
      <translation>Alcune opzioni sono in conflitto. Correggile.</translation>
    </message>
  </context>
  <context>
    <name>QPrintSettingsOutput</name>
    <message>
      <source>Double Sided Printing</source>
      <translation>Fronte-retro</translation>
    </message>
    <message>
      <source>Long side binding</source>
      <translation>Sul lato lungo</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>No</translation>
    </message>
    <message>
      <source>Page &amp;Set:</source>
      <translation>&amp;Quali pagine:</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Pagine</translation>
    </message>
    <message>
      <source>Short side binding</source>
      <translation>Sul lato corto</translation>
    </message>
    <message>
      <source>Specify pages or ranges separated by commas. Ranges are specified by two numbers separated by a hyphen. E.g: 3,5-7,9 prints pages 3, 5, 6, 7 and 9.</source>
      <translation>Scrivi pagine o intervalli separati da virgole: 3,5-7,9 stampa le pagine 3, 5, 6, 7 e 9.</translation>
    </message>
  </context>
  <context>
    <name>QShortcut</name>
    <message>
      <source>Shift</source>
      <translation>Maiusc</translation>
    </message>
  </context>
</TS>
