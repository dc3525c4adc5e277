// Turns the APK's dex back into classes that a JVM can run, for the tests in :shipped.
plugins {
    alias(libs.plugins.kotlin.jvm)
}

dependencies {
    implementation(libs.asm)
    implementation(libs.dex.translator)
}
