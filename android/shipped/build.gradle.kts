// Runs the release APK's own shrunk code and resources under Robolectric. It depends on no source of the app's.
plugins {
    alias(libs.plugins.android.library)
}

android {
    namespace = "app.reversi.shipped"
    compileSdk = 36
    defaultConfig.minSdk = 30
}

val converter: Configuration by configurations.creating
val desktopJna: Configuration by configurations.creating

dependencies {
    converter(project(":dex-to-jar"))
    desktopJna(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
}

val apk: File = layout.settingsDirectory.file("app/build/outputs/apk/release/app-release.apk").asFile
val classesJar: File = layout.buildDirectory.file("apk-classes.jar").get().asFile
val settingsFolder: File = layout.buildDirectory.dir("robolectric-settings").get().asFile

val convertDex = tasks.register<JavaExec>("convertDex") {
    dependsOn(":app:assembleRelease")
    inputs.file(apk)
    outputs.file(classesJar)
    classpath = converter
    mainClass = "app.reversi.dex.DexToJarKt"
    val androidJar = androidComponents.sdkComponents.bootClasspath.map { it.first().asFile.path }
    argumentProviders += CommandLineArgumentProvider { listOf(apk.path, androidJar.get(), classesJar.path) }
}

val pointRobolectricAtApk = tasks.register<WriteProperties>("pointRobolectricAtApk") {
    destinationFile = settingsFolder.resolve("com/android/tools/test_config.properties")
    property("android_resource_apk", apk.path)
}

// The plugin sets the class path after this script has run.
afterEvaluate {
    tasks.named<Test>("testDebugUnitTest") {
        dependsOn(convertDex, pointRobolectricAtApk, ":app:buildRustHostLibrary")
        // JNA's classes are the APK's. Its desktop jar comes last, to add only the native half for this machine.
        classpath = files(classesJar, settingsFolder) + classpath + desktopJna
        jvmArgs("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote")
        jvmArgs("--add-opens=java.base/java.io=ALL-UNNAMED")
        val policy = "REVERSI_PRIVACY_POLICY_URL"
        val address = providers.gradleProperty(policy).orElse(providers.environmentVariable(policy))
        systemProperty("reversi.privacyPolicy", address.getOrElse(""))
    }
}
