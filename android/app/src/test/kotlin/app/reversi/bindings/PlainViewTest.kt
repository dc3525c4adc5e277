package app.reversi.bindings

import app.reversi.core.AppView
import app.reversi.core.BoardScreenView
import app.reversi.core.CueKind
import app.reversi.core.PageRow
import app.reversi.core.ReversiCore
import app.reversi.core.ScreenContent
import app.reversi.core.UserAction
import app.reversi.support.PATIENCE
import app.reversi.support.REPEATABLE
import app.reversi.support.deviceAt
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder

/** A program written against version 1.0, which has no scenes. Its `when`s have no `else`, so a new case breaks it. */
class PlainViewTest {
    @get:Rule
    val folder = TemporaryFolder()

    @Test
    fun `the released view types still play a whole game`() = runBlocking {
        ReversiCore.withOptions(deviceAt(folder.root), REPEATABLE).use { core ->
            val firstLink = core.view().rows.firstNotNullOf { (it as? PageRow.Link)?.link }
            assertEquals("Easy", firstLink.label)
            var view = core.answerTo(firstLink.action)
            assertEquals(listOf(2, 2), view.board.chips.map { it.count })
            while (true) {
                val move = view.board.board.squares.firstNotNullOfOrNull { it.legal } ?: break
                view = core.answerTo(move.action)
            }
            assertEquals("Game over", view.board.status)
            assertEquals(setOf("sound", "haptic", "speech"), view.cues.map { senseOf(it.kind) }.toSet())

            core.shutdown()
            assertNull(core.nextView(view.revision))
        }
    }

    private suspend fun ReversiCore.answerTo(action: UserAction) = withTimeout(PATIENCE) {
        var view = view()
        send(action)
        do view = checkNotNull(nextView(view.revision)) while (view.isBusy)
        view
    }

    private val AppView.board: BoardScreenView get() = (screens.last().content as ScreenContent.Board).screen

    private val AppView.rows
        get() = when (val content = screens.last().content) {
            is ScreenContent.Board -> content.screen.rows
            is ScreenContent.Page -> content.rows
        }

    private fun senseOf(cue: CueKind) = when (cue) {
        is CueKind.Sound -> "sound"
        CueKind.Haptic -> "haptic"
        is CueKind.Announce -> "speech"
        is CueKind.CopyText, is CueKind.ShareText, CueKind.PasteText, CueKind.PickFile -> null
    }
}
