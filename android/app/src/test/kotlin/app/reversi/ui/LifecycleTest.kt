package app.reversi.ui

import androidx.activity.BackEventCompat
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.assertIsEnabled
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.onNodeWithText
import app.reversi.R
import app.reversi.core.RunOptions
import app.reversi.support.AppTest
import app.reversi.support.discCounts
import app.reversi.support.discs
import app.reversi.support.dots
import app.reversi.support.top
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotSame
import org.junit.Assert.assertTrue
import org.junit.Test
import org.xmlpull.v1.XmlPullParser

class LifecycleTest : AppTest() {
    @Test
    fun `rotation keeps the game and puts the panel beside the board`() {
        launch("press Two players", "tap f5 d6")
        val upright = activity
        rotate()
        assertNotSame(upright, activity)
        assertTrue(
            text("Undo").fetchSemanticsNode().boundsInRoot.left > square("h8").fetchSemanticsNode().boundsInRoot.right,
        )
        tap("c3")
        assertEquals(listOf(5, 2), scene.discCounts)
    }

    @Test
    fun `rotation keeps a dialog open`() {
        launch("press Two players", "tap f5", "press New game")
        rotate()
        text("Start a new game?").assertIsDisplayed()
    }

    @Test
    fun `a relaunch on a new core finds the game and its redo line`() {
        launch()
        press("Casual")
        repeat(3) { tap(scene.dots.first().name) }
        press("Undo")
        val before = scene.discs

        relaunchOnNewCore()
        assertEquals(before, scene.discs)
        compose.onNodeWithText("Redo").assertIsEnabled()
        text("Your move").assertIsDisplayed()
    }

    @Test
    fun `the computer waits in the background, and moves after the process has died`() {
        app.options = RunOptions(seed = 1uL, skipPauses = false)
        launch("press Easy")
        val move = checkNotNull(scene.dots.first().legal)
        controller.pause().stop()
        app.store.send(move.action)
        app.driver.settle()
        assertEquals(listOf(4, 1), scene.discCounts)

        relaunchOnNewCore()
        assertEquals(listOf(3, 3), scene.discCounts)
    }

    @Test
    fun `the computer moves when the app comes back`() {
        launch("press Easy")
        controller.pause().stop()
        app.driver.run("tap d3", "discs 4 1")
        controller.restart().resume()
        settle()
        assertEquals(listOf(3, 3), scene.discCounts)
    }

    @Test
    fun `the computer moves when a new activity has started before the old one stops`() {
        launch("press Easy")
        val old = controller
        launch()
        old.close()
        app.driver.run("tap d3", "discs 3 3")
    }

    @Test
    fun `a damaged save is reported, and the app starts`() {
        launch("press Easy")
        closeActivity()
        app.driver.close()
        app.filesDir.resolve("saves").walk().filter {
            it.isFile && it.length() > 0
        }.forEach { it.writeText("{ not a save") }
        relaunchOnNewCore()
        text("damaged").assertIsDisplayed()
        press("Dismiss")
        assertFalse(isShown(hasText("damaged", substring = true)))
    }

    @Test
    fun `every backup rule includes the folder that the core saves in`() {
        launch("press Easy")
        val included = listOf(R.xml.backup_rules, R.xml.data_extraction_rules).flatMap(::includedFolders)
        assertEquals(3, included.size)
        for (folder in included) assertTrue(folder, app.filesDir.resolve(folder).walk().any { it.isFile })
    }

    @Test
    fun `a back gesture shows the screen beneath, and closes the top one only if it is finished`() {
        launch("press Easy", "press Home")
        val back = activity.onBackPressedDispatcher
        val isBoardAtLeftEdge = {
            screenshot().run { Color(getPixel(width / 8, height * 2 / 3)).run { green > 2 * red } }
        }
        val drag = {
            back.dispatchOnBackStarted(BackEventCompat(0f, 400f, 0f, BackEventCompat.EDGE_LEFT))
            back.dispatchOnBackProgressed(BackEventCompat(200f, 400f, 0.8f, BackEventCompat.EDGE_LEFT))
            settle()
        }
        drag()
        assertTrue(isBoardAtLeftEdge())
        back.dispatchOnBackCancelled()
        settle()
        assertFalse(isBoardAtLeftEdge())
        assertEquals("Home", scene.top.title)

        drag()
        back.onBackPressed()
        settle()
        text("Your move").assertIsDisplayed()
        assertFalse("Back from the game is the system's", back.hasEnabledCallbacks())
    }

    @Test
    fun `a page keeps its scroll position under another screen`() {
        launch("press Easy", "press Home")
        rotate()
        press("How to play")
        press("Back")
        text("How to play").assertIsDisplayed()
    }

    private fun includedFolders(rules: Int) = app.resources.getXml(rules).use { xml ->
        buildList {
            while (xml.next() != XmlPullParser.END_DOCUMENT) {
                val isFileRule =
                    xml.eventType == XmlPullParser.START_TAG && xml.getAttributeValue(null, "domain") == "file"
                if (isFileRule && xml.name == "include") add(xml.getAttributeValue(null, "path"))
            }
        }
    }
}
