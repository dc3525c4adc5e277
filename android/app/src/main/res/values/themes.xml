<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:tools="http://schemas.android.com/tools">
    <style name="Theme.Reversi" parent="android:Theme.Material.Light.NoActionBar">
        <item name="android:forceDarkAllowed">false</item>
        <item name="android:windowBackground">@color/window</item>
        <!-- Green suits either theme, and the player's choice is not known until the save is read. -->
        <item name="android:windowSplashScreenBackground" tools:targetApi="31">@color/brand</item>
    </style>
</resources>
