package app.reversi.support

import java.io.File

/** The repository's `tests` folder. */
val sharedTests get() = folderFromGradle("reversi.tests")

/** Empties and returns a folder under `app/build`, for what a test leaves to be looked at. */
fun freshOutputFolder(path: String) = folderFromGradle("reversi.output").resolve(path).apply {
    deleteRecursively()
    mkdirs()
}

private fun folderFromGradle(property: String) =
    File(checkNotNull(System.getProperty(property)) { "Gradle sets $property. Run this test through it." })
