<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="@MIME_TYPE@">
    <comment>Woundbook game</comment>
    <sub-class-of type="application/json"/>
    <icon name="woundbook"/>
    <glob pattern="*.woundbook"/>
  </mime-type>
</mime-info>
