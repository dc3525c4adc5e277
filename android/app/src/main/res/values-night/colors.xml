<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="window">#0E1411</color>
</resources>
