package app.reversi.ui

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.assertContentDescriptionEquals
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.assertIsNotEnabled
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.onNodeWithContentDescription
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.performTouchInput
import app.reversi.support.AppTest
import app.reversi.support.TO_A_PASS
import app.reversi.support.boardScreen
import app.reversi.support.discCounts
import app.reversi.support.discs
import app.reversi.support.dots
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotEquals
import org.junit.Test

/** Play by touch. */
class GameTest : AppTest() {
    @Test
    fun `a whole game by taps on the dots ends in a result and a record`() {
        launch()
        press("Easy")
        while (scene.dots.isNotEmpty()) tap(scene.dots.first().name)

        text(checkNotNull(scene.boardScreen.banner?.title)).assertIsDisplayed()
        compose.onNodeWithContentDescription("Your record against Easy", substring = true).assertIsDisplayed()
        scene.boardScreen.chips.forEach { compose.onNodeWithContentDescription(it.spoken).assertIsDisplayed() }
        press("Play again")
        assertEquals(listOf(2, 2), scene.discCounts)
    }

    @Test
    fun `a pass shows a banner, and nothing else moves`() {
        launch("press Two players")
        val places = {
            listOf(square("a1"), square("h8"), text("to move"), text("Undo")).map {
                it.fetchSemanticsNode().boundsInRoot
            }
        }
        val before = places()
        tap(TO_A_PASS)

        text("Black has no move, so White plays again").assertIsDisplayed()
        assertEquals(before, places())
    }

    @Test
    fun `undo takes back the move and the reply, and redo brings them back`() {
        launch("press Medium")
        compose.onNodeWithText("Undo").assertIsNotEnabled()
        tap("d3")
        val afterReply = scene.discs

        press("Undo")
        square("d3").assertContentDescriptionEquals("d3, empty, legal move, flips 1")
        assertEquals(listOf(2, 2), scene.discCounts)
        press("Redo")
        assertEquals(afterReply, scene.discs)
    }

    @Test
    fun `a tap without a dot changes nothing, even at the edge of a square that has one`() {
        launch("press Two players")
        tap("a1 d4")
        square("c3").performTouchInput { click(centerRight - Offset(1f, 0f)) }
        settle()
        assertEquals(listOf(2, 2), scene.discCounts)
    }

    @Test
    fun `a double tap plays once`() {
        launch("press Two players")
        square("d3").performTouchInput { repeat(2) { click() } }
        settle()
        assertEquals(listOf(4, 1), scene.discCounts)
    }

    @Test
    fun `a new game asks first`() {
        launch("press Two players", "tap d3")
        press("New game")
        text("Start a new game?").assertIsDisplayed()
        press("Cancel")
        assertFalse(isShown(hasText("Start a new game?")))
        assertEquals(listOf(4, 1), scene.discCounts)

        press("New game")
        press(checkNotNull(scene.dialog?.confirm).label)
        assertEquals(listOf(2, 2), scene.discCounts)
    }

    @Test
    fun `the theme setting overrides the system's`() {
        launch("press Easy", "press Home", "press Settings")
        val light = screenshot().getPixel(1, 1)
        press("Dark")
        assertNotEquals(light, screenshot().getPixel(1, 1))
        press("System")
        assertEquals(light, screenshot().getPixel(1, 1))
    }
}
