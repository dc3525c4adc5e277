// Tests of the release APK, for the faults that would show only on a phone or in a store's review.
plugins {
    alias(libs.plugins.kotlin.jvm)
}

dependencies {
    testImplementation(libs.apksig)
    testImplementation(libs.commons.compress)
    testImplementation(libs.dexlib)
    testImplementation(libs.jelf)
    testImplementation(libs.junit)
}

tasks.test { dependsOn(":app:assembleRelease") }
