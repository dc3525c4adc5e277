package app.reversi.ui

import android.view.View
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.text.style.ResolvedTextDirection
import androidx.compose.ui.unit.LayoutDirection
import app.reversi.support.AppTest
import app.reversi.support.textLayouts
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.annotation.Config

/** No language of the app runs right to left, so the phone's must not turn it round. */
@Config(qualifiers = "+ar-ldrtl")
class RightToLeftTest : AppTest() {
    @Test
    fun `pages, boards and dialogs run left to right`() {
        launch()
        assertEquals(View.LAYOUT_DIRECTION_RTL, activity.resources.configuration.layoutDirection)
        assertRunsLeftToRight()
        for (step in listOf("press Two players", "tap f5", "press New game")) {
            play(step)
            assertRunsLeftToRight()
        }
    }

    @Test
    @Config(qualifiers = "+iw-ldrtl")
    fun `Previous stays to the left of Next`() {
        launch("press Two players", "paste f5 d6 c3")
        val (previous, next) = listOf("Previous", "Next").map { text(it).fetchSemanticsNode().boundsInRoot }
        assertTrue("$previous, $next", previous.right <= next.left)
    }

    private fun assertRunsLeftToRight() {
        val texts = compose.onAllNodes(SemanticsMatcher.keyIsDefined(SemanticsActions.GetTextLayoutResult), true)
            .fetchSemanticsNodes()
        assertEquals(setOf(LayoutDirection.Ltr), texts.map { it.layoutInfo.layoutDirection }.toSet())
        assertEquals(
            setOf(ResolvedTextDirection.Ltr),
            compose.textLayouts().map { it.getParagraphDirection(0) }.toSet(),
        )
    }
}
