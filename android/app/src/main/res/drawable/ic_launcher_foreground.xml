<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#40000000"
        android:pathData="M28,47.5a18,18 0,1 0,36 0a18,18 0,1 0,-36 0" />
    <path android:pathData="M28,46a18,18 0,1 0,36 0a18,18 0,1 0,-36 0">
        <aapt:attr name="android:fillColor">
            <gradient
                android:centerX="40"
                android:centerY="38"
                android:endColor="#0B0D0C"
                android:gradientRadius="28"
                android:startColor="#454B48"
                android:type="radial" />
        </aapt:attr>
    </path>
    <path
        android:fillColor="#40000000"
        android:pathData="M44,63.5a18,18 0,1 0,36 0a18,18 0,1 0,-36 0" />
    <path android:pathData="M44,62a18,18 0,1 0,36 0a18,18 0,1 0,-36 0">
        <aapt:attr name="android:fillColor">
            <gradient
                android:centerX="56"
                android:centerY="54"
                android:endColor="#DDDCD2"
                android:gradientRadius="28"
                android:startColor="#FFFFFF"
                android:type="radial" />
        </aapt:attr>
    </path>
</vector>
