package app.reversi.bindings

import app.reversi.support.CoreDriver
import app.reversi.support.deviceAt
import app.reversi.support.sharedTests
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.junit.runner.RunWith
import org.junit.runners.Parameterized

/** The scenarios that Rust and Swift run too. */
@RunWith(Parameterized::class)
class ScenarioTest(private val name: String) {
    @get:Rule
    val folder = TemporaryFolder()

    @Test
    fun passes() = CoreDriver(deviceAt(folder.root)).use { it.run(*scenarios.resolve(name).readLines().toTypedArray()) }

    companion object {
        private val scenarios = sharedTests.resolve("scenarios")

        @JvmStatic
        @Parameterized.Parameters(name = "{0}")
        fun names() = scenarios.list().orEmpty().filterNot {
            it.startsWith(".")
        }.sorted().ifEmpty { error("$scenarios is empty") }
    }
}
