package app.reversi.ui

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.onNodeWithContentDescription
import androidx.compose.ui.test.performTouchInput
import app.reversi.core.SceneRow
import app.reversi.support.AppTest
import app.reversi.support.boardScreen
import app.reversi.support.named
import app.reversi.support.rows
import app.reversi.support.top
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.annotation.Config

/** Home and Progress, for a player with a history. */
@Config(sdk = [36])
class ProgressTest : AppTest() {
    @Test
    fun `a card with a button answers a touch anywhere on it`() {
        relaunchOn("lived-in")
        press("Home")
        text("Against Hard").performTouchInput { click() }
        settle()
        assertEquals("Your move", scene.boardScreen.status)
    }

    @Test
    fun `the chart is told in words, and a bar leads to its lesson`() {
        relaunchOn("lived-in")
        press("Home")
        press("Progress")
        compose.onNodeWithContentDescription("Your rating is", substring = true).assertIsDisplayed()
        val bar = scene.rows.filterIsInstance<SceneRow.Bars>().single().bars.bars.first()
        compose.onNode(named(bar.label) and named(bar.value) and hasClickAction()).performTouchInput { click() }
        settle()
        assertTrue(scene.top.title, scene.boardScreen.detail.startsWith("Step 1 of"))
    }

    @Test
    fun `the board takes the colour that was chosen`() {
        launch("press Two players")
        val isBlue = { colorAt(square("a1").fetchSemanticsNode().boundsInWindow.center).run { blue > green } }
        val before = isBlue()
        listOf("Home", "Settings", "Blue", "Back", "Back").forEach(::press)
        assertEquals(false to true, before to isBlue())
    }

    private fun colorAt(place: Offset) = Color(screenshot().getPixel(place.x.toInt(), place.y.toInt()))
}
