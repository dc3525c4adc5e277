<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="brand">#14573B</color>
    <color name="window">#F1F4EE</color>
</resources>
