package app.reversi.support

import app.reversi.core.AppView
import app.reversi.core.CueKind
import app.reversi.core.DeviceInfo
import app.reversi.core.ReversiCore
import app.reversi.core.RunOptions
import app.reversi.core.ShellKind
import app.reversi.core.SquareMark
import app.reversi.core.UserAction
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import java.io.File
import kotlin.time.Duration.Companion.minutes

/** Only turns a hang into a failure. No test should come near it. */
val PATIENCE = 3.minutes

val REPEATABLE = RunOptions(seed = 1uL, skipPauses = true)

fun deviceAt(folder: File) = DeviceInfo(folder.path, "en-GB", 0, ShellKind.ANDROID)

/** Drives the real core through the generated bindings, in the steps that tests/README.md defines. */
class CoreDriver(private val device: DeviceInfo, private val options: RunOptions = REPEATABLE) : AutoCloseable {
    var core = ReversiCore.withOptions(device, options)
        private set

    val view: AppView get() = core.view()

    fun settle() = runBlocking {
        withTimeout(PATIENCE) {
            core.flush()
            var seen = view
            while (seen.isBusy) seen = checkNotNull(core.nextView(seen.revision)) { "The core has shut down" }
            core.flush()
        }
    }

    fun restart() {
        close()
        core = ReversiCore.withOptions(device, options)
    }

    /** Leaves the handle to the garbage collector, as a store may still be asking it for a last view. */
    override fun close() = core.shutdown()

    fun run(vararg lines: String) {
        settle()
        lines.map(String::trim).forEachIndexed { index, line ->
            try {
                if (line.isNotEmpty() &&
                    !line.startsWith("#")
                ) {
                    step(line.substringBefore(' '), line.substringAfter(' ', ""))
                }
            } catch (failure: Throwable) {
                throw AssertionError(
                    "Line ${index + 1}, '$line': ${failure.message}\nOn show: ${view.visibleText}",
                    failure,
                )
            }
        }
    }

    private fun step(verb: String, argument: String) {
        val words = argument.split(' ').filter(String::isNotEmpty)
        when (verb) {
            "press" -> send(view.pressables.first { it.label == argument }.action)

            "press-row" -> send(view.links[argument.toInt() - 1].action)

            "tap" -> words.forEach(::tap)

            "tap-mark" -> tap(view.boardScreen.board.squares.first { it.mark == SquareMark.BEST }.name)

            "play-out" -> while (true) tap(view.dots.firstOrNull()?.name ?: break)

            "back" -> send(UserAction.CloseScreen(view.top.id))

            "paste" -> send(UserAction.ImportText(argument))

            "background" -> send(UserAction.EnterBackground)

            "foreground" -> send(UserAction.EnterForeground)

            "restart" -> restart().also { settle() }

            "title" -> assertEquals(argument, view.top.title)

            "see" -> assertTrue("no text has it", view.visibleText.any { argument in it })

            "miss" -> assertTrue("some text has it", view.visibleText.none { argument in it })

            "discs" -> assertEquals(words.map(String::toInt), view.discCounts)

            "dots" -> assertEquals(words, view.boardScreen.board.squares.filter { it.legal != null }.map { it.name })

            "copied" -> assertEquals(
                argument,
                view.cues.map {
                    it.kind
                }.filterIsInstance<CueKind.CopyText>().last().text,
            )

            else -> error("there is no such step")
        }
    }

    private fun tap(square: String) =
        send(checkNotNull(view.dots.find { it.name == square }?.legal) { "$square has no dot" }.action)

    private fun send(action: UserAction) {
        core.send(action)
        settle()
    }
}
