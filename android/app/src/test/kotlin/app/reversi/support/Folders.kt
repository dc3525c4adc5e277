package app.reversi.support

import java.io.File

/** The repository's `tests` folder. */
val sharedTests get() = fileFromGradle("reversi.tests")

/** Empties and returns a folder under `app/build`, for what a test leaves to be looked at. */
fun freshOutputFolder(path: String) = fileFromGradle("reversi.output").resolve(path).apply {
    deleteRecursively()
    mkdirs()
}

fun fileFromGradle(property: String) =
    File(checkNotNull(System.getProperty(property)) { "Gradle sets $property. Run this test through it." })
