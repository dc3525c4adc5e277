package app.reversi

import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasScrollToNodeAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.junit4.v2.createAndroidComposeRule
import androidx.compose.ui.test.performClick
import androidx.compose.ui.test.performScrollToNode
import org.junit.Assert.assertFalse
import org.junit.FixMethodOrder
import org.junit.Rule
import org.junit.Test
import org.junit.runners.MethodSorters

/** Runs on an emulator, from a fresh install. The orchestrator starts each step in a new process. */
@FixMethodOrder(MethodSorters.NAME_ASCENDING)
class ResumeTest {
    @get:Rule
    val compose = createAndroidComposeRule<MainActivity>()

    @Test
    fun step1PlayAMove() {
        playedInThisProcess = true
        waitFor(hasScrollToNodeAction()).performScrollToNode(hasText("Two players"))
        waitFor(hasText("Two players")).performClick()
        square("d3, empty, legal move").performClick()
        square("d4, black")
    }

    @Test
    fun step2FindItAfterARelaunch() {
        assertFalse("The process was not restarted", playedInThisProcess)
        square("d3, black")
        square("d4, black")
        square("c3, empty, legal move")
    }

    private fun square(spoken: String) = waitFor(hasContentDescription(spoken, substring = true))

    private fun waitFor(matcher: SemanticsMatcher): SemanticsNodeInteraction {
        compose.waitUntil(matcher.description, PATIENCE_MILLIS) {
            compose.onAllNodes(matcher).fetchSemanticsNodes().isNotEmpty()
        }
        return compose.onNode(matcher)
    }

    private companion object {
        const val PATIENCE_MILLIS = 30_000L
        var playedInThisProcess = false
    }
}
