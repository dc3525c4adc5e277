<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:pathData="M29.5,46a16.5,16.5 0,1 0,33 0a16.5,16.5 0,1 0,-33 0"
        android:strokeWidth="3"
        android:strokeColor="#000000" />
    <path
        android:fillColor="#000000"
        android:pathData="M44,62a18,18 0,1 0,36 0a18,18 0,1 0,-36 0" />
</vector>
