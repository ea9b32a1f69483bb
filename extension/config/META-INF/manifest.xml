<?xml version="1.0" encoding="UTF-8"?>
<manifest:manifest xmlns:manifest="http://openoffice.org/2001/manifest">
  <manifest:file-entry manifest:full-path="calclife.rdb" manifest:media-type="application/vnd.sun.star.uno-typelibrary;type=RDB"/>
  <manifest:file-entry manifest:full-path="Settings.xcs" manifest:media-type="application/vnd.sun.star.configuration-schema"/>
@COMPONENT_ENTRIES@@CONFIGURATION_ENTRIES@</manifest:manifest>
