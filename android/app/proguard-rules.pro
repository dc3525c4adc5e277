# JNA finds classes, fields and native methods by name, from Java and from C.
-keep class com.sun.jna.** { *; }
-keep class * implements com.sun.jna.** { *; }
-keep class app.reversi.core.** { *; }
-keepattributes RuntimeVisibleAnnotations

# JNA's desktop helpers, which the app never calls.
-dontwarn java.awt.**
